"""A position as an SVG picture, for files and notebooks.

Only SVG Tiny 1.2 is used, so that Qt draws the same picture as a browser does.
"""

from __future__ import annotations

import html
import re
import unicodedata
from collections.abc import Iterator, Mapping
from typing import Literal, Protocol

from connect6_core.checks import whole
from connect6_core.point import COLUMNS, Color, Point

Numbers = bool | Literal["stones", "turns"]
_Points = tuple[Point, ...]


class Drawable(Protocol):
    """What a picture reads of a `Game`, which imports this module to show itself in a notebook."""

    def __getitem__(self, point: Point, /) -> Color | None: ...
    @property
    def size(self) -> int: ...
    @property
    def setup(self) -> tuple[_Points, _Points]: ...
    @property
    def turns(self) -> tuple[_Points, ...]: ...
    @property
    def stones(self) -> _Points: ...
    @property
    def last_turn(self) -> _Points: ...
    @property
    def winning_line(self) -> _Points: ...


class Svg(str):
    """The text of an SVG file. A notebook draws it."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(self)


_STEP = 40
_MARGIN = 54
_CAPTION_HEIGHT = 44
_RADIUS = 19
_INK = "#4a3012"
_BLUE = "#2f8cff"
_GLOW = "#e8402a"
_PAPER = "#fff4d6"
# Outlines around a point's centre. Many fonts lack these characters.
_SHAPES = {
    "△": "m0 -11l10 17h-20z",
    "□": "m-8 -8h16v16h-16z",
    "○": "m-9 0c0 -12 18 -12 18 0c0 12 -18 12 -18 0z",
    "×": "m-8 -8l16 16m0 -16l-16 16",
}
_LONGEST_LABEL = 8
_FONT = "Helvetica, Arial, 'DejaVu Sans', sans-serif"
_NOT_IN_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")

# Pictures in one notebook share their ids, which does no harm as these never differ.
_DEFINITIONS = """<defs>
<linearGradient id="c6-wood" x1="0" y1="0" x2="1" y2="1">
<stop offset="0" stop-color="#f1cf8e"/><stop offset=".55" stop-color="#e6bb72"/>
<stop offset="1" stop-color="#d9a658"/></linearGradient>
<radialGradient id="c6-black" cx=".36" cy=".3" r=".72">
<stop offset="0" stop-color="#666b75"/><stop offset=".45" stop-color="#24262b"/>
<stop offset="1" stop-color="#08080a"/></radialGradient>
<radialGradient id="c6-white" cx=".36" cy=".3" r=".78">
<stop offset="0" stop-color="#ffffff"/><stop offset=".55" stop-color="#f2f0ec"/>
<stop offset="1" stop-color="#bdb9b1"/></radialGradient>
<radialGradient id="c6-shadow" cx=".5" cy=".5" r=".5">
<stop offset=".7" stop-color="#2a1400" stop-opacity=".45"/>
<stop offset="1" stop-color="#2a1400" stop-opacity="0"/></radialGradient>
</defs>"""


def svg(
    game: Drawable,
    numbers: Numbers = False,
    *,
    marks: Mapping[Point, str] | None = None,
    caption: str = "",
    width: int = 560,
) -> Svg:
    """The picture that `Game.svg` describes.

    Set-up stones have no number. The last turn is marked in blue and a winning line in red.
    """
    if numbers not in (False, True, "stones", "turns"):
        raise ValueError(f"numbers must be True, False, 'stones' or 'turns', not {numbers!r}")
    whole("width", width, 1)
    side = _side(game.size)
    height = side + (_CAPTION_HEIGHT if caption else 0)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" version="1.2" baseProfile="tiny" '
        f'width="{width}" height="{round(width * height / side)}" viewBox="0 0 {side} {height}" '
        f'font-family="{_FONT}" text-anchor="middle">',
        f"<title>{_as_text(caption or 'A Connect6 position')}</title>",
        _DEFINITIONS,
        *_board(game.size, height),
        *_stones(game),
        *_labels(game, {**_numbers(game, numbers), **(marks or {})}),
        *_caption(caption, side),
        "</svg>\n",
    ]
    return Svg("\n".join(parts))


def star_points(size: int) -> list[Point]:
    """The points that a board marks with a dot, as on Go boards."""
    edge = 3 if size >= 12 else 2
    corners = [edge, size - 1 - edge] if size >= 8 else []
    middle = [size // 2] if size % 2 else []
    groups = [corners + middle] if size >= 17 else [corners, middle]
    return [Point(column, row) for lines in groups for column in lines for row in lines]


def _side(size: int) -> int:
    return 2 * _MARGIN + (size - 1) * _STEP


def _centre(point: Point, size: int) -> tuple[int, int]:
    return _MARGIN + point.column * _STEP, _MARGIN + (size - 1 - point.row) * _STEP


def _circle(centre: tuple[int, int], radius: float, style: str, shift: int = 0) -> str:
    x, y = centre
    return f'<circle cx="{x + shift}" cy="{y + shift * 1.5:g}" r="{radius}" {style}/>'


def _text(x: float, y: float, text: str, height: float, style: str = "") -> str:
    """Text centred on a spot. SVG Tiny cannot centre vertically, so the baseline is lowered."""
    place = f'x="{x:g}" y="{y + 0.36 * height:g}"'
    return f'<text {place} font-size="{height:g}"{style}>{_as_text(text)}</text>'


def _board(size: int, height: int) -> Iterator[str]:
    side, span = _side(size), (size - 1) * _STEP
    yield (
        f'<rect x="1" y="1" width="{side - 2}" height="{height - 2}" rx="12" '
        'fill="url(#c6-wood)" stroke="#9c6a2e" stroke-width="2"/>'
    )
    places = range(_MARGIN, _MARGIN + span + 1, _STEP)
    grid = "".join(f"M{_MARGIN} {at}h{span}M{at} {_MARGIN}v{span}" for at in places[1:-1])
    yield f'<g fill="none" stroke="{_INK}">'
    yield f'<path d="{grid}" stroke-width="1.2" stroke-opacity=".75"/>'
    yield f'<rect x="{_MARGIN}" y="{_MARGIN}" width="{span}" height="{span}" stroke-width="2.4"/>'
    yield f'</g>\n<g fill="{_INK}">'
    yield from (_circle(_centre(star, size), 4.2, "") for star in star_points(size))
    for index, at in enumerate(places):
        for edge in (20, side - 20):
            yield _text(at, edge, COLUMNS[index], 16)
            yield _text(edge, at, str(size - index), 16)
    yield "</g>"


def _stones(game: Drawable) -> Iterator[str]:
    stones = {at: _centre(at, game.size) for at in (*game.setup[0], *game.setup[1], *game.stones)}
    for centre in stones.values():
        yield _circle(centre, _RADIUS + 3, 'fill="url(#c6-shadow)"', 2)
    for stone, centre in stones.items():
        yield _circle(centre, _RADIUS, f'fill="url(#c6-{game[stone]})"')
    ring = f'fill="none" stroke="{_GLOW}" stroke-width="3.5"'
    yield from (_circle(stones[stone], _RADIUS - 0.5, ring) for stone in game.winning_line)


def _numbers(game: Drawable, numbers: Numbers) -> dict[Point, str]:
    if not numbers:
        return {}
    groups = game.turns if numbers == "turns" else [(stone,) for stone in game.stones]
    return {stone: str(number) for number, group in enumerate(groups, 1) for stone in group}


def _labels(game: Drawable, labels: Mapping[Point, str]) -> Iterator[str]:
    last = game.last_turn
    for stone in last:
        # The dot grows to carry a label.
        yield _circle(_centre(stone, game.size), 14 if stone in labels else 6, f'fill="{_BLUE}"')
    for point, label in labels.items():
        x, y = centre = _centre(point, game.size)
        if game[point] is None:
            yield _circle(centre, 16, f'fill="{_PAPER}" stroke="{_INK}" stroke-width="1.2"')
        ink = "#ffffff" if game[point] is Color.BLACK or point in last else "#1c1c1c"
        if label in _SHAPES:
            outline = f'fill="none" stroke="{ink}" stroke-width="2.5"'
            yield f'<path d="M{x} {y}{_SHAPES[label]}" {outline}/>'
        else:
            text = _shortened(label, _LONGEST_LABEL)
            yield _text(x, y, text, _fitting(text, 24, 17), f' font-weight="bold" fill="{ink}"')


def _caption(caption: str, side: int) -> Iterator[str]:
    if caption:
        text = _shortened(caption, 120)
        yield _text(side / 2, side + 14, text, _fitting(text, side - 40, 20), f' fill="{_INK}"')


def _shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def _fitting(text: str, room: float, most: float) -> float:
    """The height of letters, up to `most`, at which `text` is no wider than `room`."""
    ems = sum(1.0 if unicodedata.east_asian_width(char) in "WF" else 0.6 for char in text)
    return round(min(most, room / max(ems, 1)), 1)


def _as_text(text: str) -> str:
    return html.escape(_NOT_IN_XML.sub(" ", text))
