"""Host a program in the Go Text Protocol, one stone at a time."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence

from connect6_core.arena.link import EngineError, ResignedError
from connect6_core.arena.protocols.host import Host, TimeLeft, checked
from connect6_core.arena.traffic import quote
from connect6_core.errors import PointError
from connect6_core.game import Game, Turn, after, all_stones, color_of_stone
from connect6_core.point import SIZES, Color, Point

GTP_COLUMNS = "ABCDEFGHJKLMNOPQRST"
_VERTEX = re.compile(r"([A-HJ-T])(0?[1-9]|1\d)", re.ASCII | re.IGNORECASE)
_ANSWER = re.compile(r"\s*([=?])(?![=?])\s*(.*)")


def vertex(point: Point) -> str:
    """A point in GTP's lettering, which has no I."""
    return f"{GTP_COLUMNS[point.column]}{point.row + 1}"


def read_vertices(text: str) -> Turn:
    """The stone, or the stones joined by a comma, that `text` names."""
    stones = []
    for word in re.split(r"[\s,]+", text):
        if not (found := _VERTEX.fullmatch(word)):
            raise PointError("a vertex is a column from A to T without I, and a row, as K10")
        stones.append(Point(GTP_COLUMNS.index(found[1].upper()), int(found[2]) - 1))
    return tuple(stones)


class Gtp(Host):
    """Sends the stones that the program lacks, after clearing its board if it has others."""

    title = "GTP"
    sizes = SIZES

    _size = 0
    _stones: tuple[Point, ...] = ()
    """Those on the program's board."""
    _increment: float | None = None
    """That of the clock which the program was told of, if it was."""
    _takes_fractions = False

    def greet(self, init: Sequence[str], size: int) -> None:
        self._try("name")
        for line in init:
            if line.partition("#")[0].strip():  # A comment gets no answer.
                self._ask(line)
        self._clear(size)

    def check(self, game: Game) -> None:
        """Any position can be sent."""

    def turn(self, game: Game, clock: TimeLeft | None) -> Turn:
        stones = all_stones(game)
        if self._size != game.size or stones[: len(self._stones)] != self._stones:
            self._clear(game.size)
        for count in range(len(self._stones), len(stones)):
            self._ask(f"play {_letter(color_of_stone(count))} {vertex(stones[count])}")
        if clock is not None:
            self._tell_clock(game.to_move, clock)
        answer = self._generate(game)
        if _lacks_a_stone(game, answer):
            answer += f",{self._generate(game)}"
        turn = checked(game, answer, read_vertices)
        self._stones = (*stones, *turn)
        return turn

    def _clear(self, size: int) -> None:
        self._ask(f"boardsize {size}")
        self._ask("clear_board")
        self._size, self._stones, self._increment = size, (), None

    def _tell_clock(self, color: Color, clock: TimeLeft) -> None:
        """GTP has whole seconds and no increment. KataGo's extension has fractions and one."""
        left, increment = clock
        if increment != self._increment:
            self._try(f"time_settings {math.ceil(left)} 0 0")
            self._takes_fractions = self._try("known_command kata-time_settings") == "true"
            if self._takes_fractions and increment:
                self._try(f"kata-time_settings fischer {left:.3f} {increment / 2:.3f}")
            self._increment = increment
        seconds = f"{left:.3f}" if self._takes_fractions else math.floor(left)
        self._try(f"time_left {_letter(color)} {seconds} 0")

    def _generate(self, game: Game) -> str:
        answer = self._ask(f"genmove {_letter(game.to_move)}")
        if answer.lower() == "resign":
            raise ResignedError("resigned")
        if answer.lower() == "pass":
            raise EngineError("passed, which the rules do not allow")
        return answer

    def _ask(self, command: str) -> str:
        """The first line of the answer to a command that the program must carry out."""
        sign, text = self._exchange(command)
        if sign == "?":
            raise EngineError(f"refused {quote(command)}, saying {quote(text)}")
        return text

    def _try(self, command: str) -> str:
        """The same for a command that the program need not know."""
        return self._exchange(command)[1]

    def _exchange(self, command: str) -> tuple[str, str]:
        self._link.send(command)
        # This passes over a banner, and over the rest of the answer before.
        while not (found := _ANSWER.match(self._link.read())):
            pass
        return found[1], found[2]


def _letter(color: Color) -> str:
    return "B" if color is Color.BLACK else "W"


def _lacks_a_stone(game: Game, answer: str) -> bool:
    """Whether `answer` is a legal first stone, after which the turn goes on."""
    try:
        stones = read_vertices(answer)
        return len(stones) < game.stones_left and after(game, stones).outcome is None
    except ValueError:
        return False
