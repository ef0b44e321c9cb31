"""A position as an SVG picture, for files and notebooks.

Only SVG Tiny 1.2 is used, so that Qt draws the same picture as a browser does.
"""

from __future__ import annotations

import html
import re
import unicodedata
from collections.abc import Iterator
from typing import Literal, Protocol

from connect6_core.point import COLUMNS, SIZE, Color, Point

Numbers = bool | Literal["stones", "turns"]
_Points = tuple[Point, ...]


class Drawable(Protocol):
    """What a picture reads of a `Game`, which imports this module to show itself in a notebook."""

    def __getitem__(self, point: Point, /) -> Color | None: ...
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


_STEP = 40
_MARGIN = 54
_SIDE = 2 * _MARGIN + (SIZE - 1) * _STEP
_CAPTION_HEIGHT = 44
_RADIUS = 19
_INK = "#4a3012"
_BLUE = "#2f8cff"
_GLOW = "#e8402a"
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


def svg(game: Drawable, numbers: Numbers = False, *, caption: str = "", size: int = 560) -> str:
    """The position of `game` as the text of an SVG file, `size` pixels wide.

    `numbers` is True or "stones" to number the stones in the order played, or "turns" to give
    both stones of a turn its number. Set-up stones have none. The last turn is marked in blue
    and a winning line in red. `caption` is plain text, shown under the board.
    """
    if numbers not in (False, True, "stones", "turns"):
        raise ValueError(f"numbers must be True, False, 'stones' or 'turns', not {numbers!r}")
    if size < 1:
        raise ValueError(f"size must be at least 1, not {size}")
    height = _SIDE + (_CAPTION_HEIGHT if caption else 0)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" version="1.2" baseProfile="tiny" '
        f'width="{size}" height="{round(size * height / _SIDE)}" viewBox="0 0 {_SIDE} {height}" '
        f'font-family="{_FONT}" text-anchor="middle">',
        f"<title>{_as_text(caption or 'A Connect6 position')}</title>",
        _DEFINITIONS,
        *_board(height),
        *_stones(game),
        *_marks(game, numbers),
        *_caption(caption),
        "</svg>\n",
    ]
    return "\n".join(parts)


def _centre(point: Point) -> tuple[int, int]:
    return _MARGIN + point.column * _STEP, _SIDE - _MARGIN - point.row * _STEP


def _circle(point: Point, radius: float, style: str, shift: int = 0) -> str:
    x, y = _centre(point)
    return f'<circle cx="{x + shift}" cy="{y + shift * 1.5:g}" r="{radius}" {style}/>'


def _label(x: float, y: float, text: str, size: float, style: str = "") -> str:
    """Text centred on a spot. SVG Tiny cannot centre vertically, so the baseline is lowered."""
    return f'<text x="{x:g}" y="{y + 0.36 * size:g}" font-size="{size:g}"{style}>{text}</text>'


def _board(height: int) -> Iterator[str]:
    yield (
        f'<rect x="1" y="1" width="{_SIDE - 2}" height="{height - 2}" rx="12" '
        'fill="url(#c6-wood)" stroke="#9c6a2e" stroke-width="2"/>'
    )
    span = (SIZE - 1) * _STEP
    places = range(_MARGIN, _MARGIN + span + 1, _STEP)
    grid = "".join(f"M{_MARGIN} {at}h{span}M{at} {_MARGIN}v{span}" for at in places[1:-1])
    yield f'<g fill="none" stroke="{_INK}">'
    yield f'<path d="{grid}" stroke-width="1.2" stroke-opacity=".75"/>'
    yield f'<rect x="{_MARGIN}" y="{_MARGIN}" width="{span}" height="{span}" stroke-width="2.4"/>'
    yield f'</g>\n<g fill="{_INK}">'
    stars = (3, 9, 15)
    yield from (_circle(Point(column, row), 4.2, "") for column in stars for row in stars)
    for index, at in enumerate(places):
        for edge in (20, _SIDE - 20):
            yield _label(at, edge, COLUMNS[index], 16)
            yield _label(edge, at, str(SIZE - index), 16)
    yield "</g>"


def _stones(game: Drawable) -> Iterator[str]:
    stones = [*game.setup[0], *game.setup[1], *game.stones]
    yield from (_circle(stone, _RADIUS + 3, 'fill="url(#c6-shadow)"', 2) for stone in stones)
    yield from (_circle(stone, _RADIUS, f'fill="url(#c6-{game[stone]})"') for stone in stones)
    for stone in game.winning_line:
        yield _circle(stone, _RADIUS - 0.5, f'fill="none" stroke="{_GLOW}" stroke-width="3.5"')


def _marks(game: Drawable, numbers: Numbers) -> Iterator[str]:
    last = game.last_turn
    for stone in last:
        # With numbers, the dot grows to carry one.
        yield _circle(stone, 14 if numbers else 6, f'fill="{_BLUE}"')
    if not numbers:
        return
    groups = game.turns if numbers == "turns" else [(stone,) for stone in game.stones]
    for number, group in enumerate(groups, 1):
        for stone in group:
            light = game[stone] is Color.BLACK or stone in last
            style = f' font-weight="bold" fill="{"#ffffff" if light else "#1c1c1c"}"'
            yield _label(*_centre(stone), str(number), 17 if number < 100 else 14, style)


def _caption(caption: str) -> Iterator[str]:
    if not caption:
        return
    if len(caption) > 120:
        caption = caption[:119] + "…"
    ems = sum(1.0 if unicodedata.east_asian_width(char) in "WF" else 0.6 for char in caption)
    size = min(20, int((_SIDE - 40) / ems))
    yield _label(_SIDE / 2, _SIDE + 14, _as_text(caption), size, f' fill="{_INK}"')


def _as_text(text: str) -> str:
    return html.escape(_NOT_IN_XML.sub(" ", text))
