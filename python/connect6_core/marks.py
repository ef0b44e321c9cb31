"""The shapes and labels that SGF puts on the position after a turn."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from itertools import product

from connect6_core.point import Point
from connect6_core.records import Node
from connect6_core.records.notation import lettered

SHAPES = {"TR": "△", "SQ": "□", "CR": "○", "MA": "×"}
"""Each property, and the character that stands for its shape. Any other text is a label."""
_LABEL = "LB"


def marks_of(node: Node, on_stray: Callable[[str], object] | None = None) -> dict[Point, str]:
    """A turn's marks. `on_stray` is told of each that is on no point, such as "TR[zz]"."""
    marks = {}
    for name, value, points, mark in _values(node):
        marks.update(dict.fromkeys(points, mark))
        if not points and on_stray is not None:
            on_stray(f"{name}[{value[:20]}]")
    return {point: mark for point, mark in marks.items() if mark}


def set_marks(node: Node, marks: Mapping[Point, str]) -> None:
    """Replaces a turn's marks, on the points where they differ from `marks_of`.

    So a shape under a label stays, and so does a mark that is on no point.
    """
    values: dict[str, list[str]] = {name: [] for name in (*SHAPES, _LABEL)}
    letters, names = lettered(node.tree.size), {shape: name for name, shape in SHAPES.items()}
    changed = {point for point, _ in marks_of(node).items() ^ marks.items()}
    for name, value, points, _ in _values(node):
        rest = [letters[point] for point in points if point not in changed]
        values[name] += [value] if len(rest) == len(points) else rest
    for point, mark in marks.items():
        if point in changed:
            name = names.get(mark, _LABEL)
            values[name].append(f"{letters[point]}:{mark}" if name == _LABEL else letters[point])
    for name, listed in values.items():
        if listed:
            node.properties[name] = tuple(listed)
        else:
            node.properties.pop(name, None)


def _values(node: Node) -> Iterator[tuple[str, str, list[Point], str]]:
    """Each value of a mark's property, with the points that it covers and the mark."""
    names = [name for name in (*SHAPES, _LABEL) if name in node.properties]
    named = {name: point for point, name in lettered(node.tree.size).items()} if names else {}
    for name in names:
        for value in filter(None, node.properties[name]):
            first, _, rest = value.partition(":")
            # A shape may fill a rectangle, which is given by two corners.
            corners = first, first if name == _LABEL else rest or first
            start, end = (named.get(corner.strip().lower()) for corner in corners)
            points = []
            if start is not None and end is not None:
                places = product(_span(start.column, end.column), _span(start.row, end.row))
                points = [Point(column, row) for column, row in places]
            yield name, value, points, SHAPES.get(name, rest)


def _span(one: int, other: int) -> range:
    return range(min(one, other), max(one, other) + 1)
