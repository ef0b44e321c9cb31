"""A position as an SVG or PNG file."""

from __future__ import annotations

import os
from itertools import product

from connect6_cli.output import complain
from connect6_core import Node, Point
from connect6_core.records.notation import lettered

FORMATS = ("svg", "png")
ENDINGS = tuple(f".{format}" for format in FORMATS)
WIDTH = 1000
_SHAPES = {"TR": "△", "SQ": "□", "CR": "○", "MA": "×"}


def encode(svg: str, format: str) -> bytes:
    """The picture as the contents of a file."""
    return _png(svg.encode()) if format == "png" else svg.encode()


def marks_of(node: Node) -> dict[Point, str]:
    """The shapes and labels that SGF puts on the position after a turn."""
    points = {name: point for point, name in lettered(node.tree.size).items()}
    marks = {}
    for name in (*_SHAPES, "LB"):
        for value in filter(None, node.properties.get(name, ())):
            first, _, rest = value.partition(":")
            # A shape may fill a rectangle, which is given by two corners.
            corners = first, first if name == "LB" else rest or first
            start, end = (points.get(corner.strip().lower()) for corner in corners)
            if start is None or end is None:
                complain(f"warning: the mark {name}[{value[:20]}] is on no point, and is not drawn")
                continue
            for column, row in product(_span(start.column, end.column), _span(start.row, end.row)):
                marks[Point(column, row)] = _SHAPES.get(name, rest)
    return {point: label for point, label in marks.items() if label}


def _span(one: int, other: int) -> range:
    return range(min(one, other), max(one, other) + 1)


def _png(svg: bytes) -> bytes:
    try:
        from PySide6.QtCore import QBuffer, QByteArray, Qt
        from PySide6.QtGui import QGuiApplication, QImage, QImageWriter, QPainter
        from PySide6.QtSvg import QSvgRenderer
    except ImportError as error:
        raise OSError(f"PNG needs Qt, which did not load ({error}); SVG does not") from None

    if QGuiApplication.instance() is None:
        # Fonts need an application, but no display. Windows has its fonts only in its own plugin.
        QGuiApplication(["connect6", "-platform", "windows" if os.name == "nt" else "offscreen"])
    renderer = QSvgRenderer(QByteArray(svg))
    image = QImage(renderer.defaultSize(), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        renderer.render(painter)
    buffer = QBuffer()
    writer = QImageWriter(buffer, QByteArray(b"png"))
    if not writer.write(image):
        raise OSError(f"the picture could not be made: {writer.errorString()}")
    return bytes(buffer.data().data())
