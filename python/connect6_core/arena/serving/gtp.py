"""Our engine behind the Go Text Protocol, with GoGui's rules commands and `lz-analyze`."""

from __future__ import annotations

import inspect
import math
import re
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from connect6_core import __version__
from connect6_core.arena.options import EngineOptions
from connect6_core.arena.protocols.gtp import GTP_COLUMNS, read_vertices, vertex
from connect6_core.arena.serving.gtp_analysis import AnalysisStream
from connect6_core.arena.serving.gtp_clock import GtpClock
from connect6_core.engine import FULL_STRENGTH, Engine
from connect6_core.errors import IllegalStoneError, PointError
from connect6_core.game import Game, after
from connect6_core.point import SIZE, SIZES, Color, Outcome, Point

_NAME = "Connect6"
_SYNTAX_ERROR = "syntax error"
_COLORS = {"b": Color.BLACK, "black": Color.BLACK, "w": Color.WHITE, "white": Color.WHITE}
_RESULTS = {Outcome.BLACK: "Black wins", Outcome.WHITE: "White wins", Outcome.DRAW: "Draw"}
_SCORES = {Outcome.BLACK: "B+", Outcome.WHITE: "W+", Outcome.DRAW: "0"}
_LINES, _MOST_LINES = 5, 50
_CENTISECONDS = 100
_LARGEST_NUMBER = 1e9


class GtpServer:
    """Each command is a method that takes its words. It returns its answer or raises ValueError."""

    def __init__(
        self, options: EngineOptions, send: Callable[[str], None], size: int = SIZE
    ) -> None:
        self._options = options
        self._engine = options.create()
        self._send = send
        self._game = Game(size=size)
        self._clocks: dict[Color, GtpClock] = {}
        # The position after the first stone of our latest turn, and its second stone.
        self._planned: tuple[Game, Point] | None = None
        self._analysis: AnalysisStream | None = None
        self._commands: dict[str, Callable[..., str | Callable[[], AnalysisStream] | None]] = {
            "protocol_version": lambda: "2",
            "name": lambda: _NAME,
            "version": lambda: __version__,
            "known_command": lambda name: str(name in self._commands).lower(),
            "list_commands": lambda: "\n".join(self._commands),
            "quit": lambda: None,
            "boardsize": self._boardsize,
            "clear_board": self._clear_board,
            "komi": lambda points: None,
            "play": self._play,
            "genmove": self._genmove,
            "undo": self._undo,
            "showboard": self._showboard,
            "final_score": self._final_score,
            "time_settings": self._time_settings,
            "kata-time_settings": self._kata_time_settings,
            "time_left": self._time_left,
            "lz-analyze": self._analyze,
            "gogui-analyze_commands": lambda: "string/Result/gogui-rules_final_result",
            "gogui-rules_game_id": lambda: _NAME,
            "gogui-rules_board": lambda: "\n".join(row[3:] for row in self._rows()),
            "gogui-rules_board_size": lambda: str(self._game.size),
            "gogui-rules_legal_moves": self._legal_moves,
            "gogui-rules_side_to_move": lambda: str(self._game.to_move),
            "gogui-rules_final_result": self._final_result,
        }

    def handle(self, line: str) -> bool:
        """Carry out one line. Returns whether to go on."""
        self.close()
        words = re.sub(r"#.*|[\0-\x08\x0a-\x1f\x7f]", "", line).lower().split()
        if not words:
            return True
        number = words.pop(0) if re.fullmatch("[0-9]+", words[0]) else ""
        name, *arguments = words or [""]
        try:
            if name not in self._commands:
                raise ValueError("unknown command")
            answer = _call(self._commands[name], arguments)
        except ValueError as error:
            self._send(f"?{number} {error}\n")
            return True
        if callable(answer):
            self._send(f"={number} ")
            self._analysis = answer()
        else:
            self._send(f"={number} {answer or ''}\n")
        return name != "quit"

    def refuse(self, reason: str) -> None:
        """Answer a line that could not be read."""
        self.close()
        self._send(f"? {reason}\n")

    def close(self) -> None:
        """End the analysis and its answer, if one is under way."""
        analysis, self._analysis = self._analysis, None
        if analysis is not None:
            analysis.close()
            self._send("")

    def _boardsize(self, size: str) -> None:
        if _whole(size) not in SIZES:
            raise ValueError("unacceptable size")
        self._game = Game(size=int(size))
        self._clear_board()

    def _clear_board(self) -> None:
        self._game, self._planned = Game(size=self._game.size), None
        for clock in self._clocks.values():
            clock.restart()

    def _play(self, color: str, stones: str) -> None:
        if self._game.outcome is not None and stones == "pass":
            return
        game, side = self._game.copy(), _color(color)
        try:
            if stones == "pass":
                raise IllegalStoneError
            points = _points(stones)
            for point in points:
                if game.to_move is not side:
                    raise IllegalStoneError
                game.place(point)
                if game.outcome is not None:
                    break
        except IllegalStoneError:
            raise ValueError("illegal move") from None
        self._game = game

    def _genmove(self, color: str) -> str:
        side, game, started = _color(color), self._game, time.monotonic()
        if game.outcome is not None:
            # A host that does not know the rules goes on asking.
            return "resign" if game.outcome.winner is side.opponent else "pass"
        self._require_turn_of(side)
        if self._planned is not None and self._planned[0] == game:
            point = self._planned[1]
        else:
            seconds, clock = None, None
            if side in self._clocks:
                seconds, clock = self._clocks[side].limits(game.stones_left)
            limits = [limit for limit in (seconds, self._options.time) if limit is not None]
            point, *rest = self._engine.search(
                game, time=min(limits, default=None), clock=clock
            ).turn
            self._planned = (after(game, [point]), rest[0]) if rest else None
        game.place(point)
        if side in self._clocks:
            self._clocks[side].spend(time.monotonic() - started)
        return vertex(point)

    def _require_turn_of(self, side: Color) -> None:
        if side is not self._game.to_move:
            raise ValueError(f"it is {self._game.to_move}'s turn")

    def _undo(self) -> None:
        if not self._game.stones:
            raise ValueError("cannot undo")
        self._game.undo()

    def _rows(self) -> list[str]:
        return str(self._game).splitlines()[:-1]

    def _showboard(self) -> str:
        return "\n".join(["", *self._rows(), f"   {' '.join(GTP_COLUMNS[: self._game.size])}"])

    def _legal_moves(self) -> str:
        return " ".join(map(vertex, () if self._game.outcome else self._game.empty_points()))

    def _final_result(self) -> str:
        return _RESULTS[self._game.outcome] if self._game.outcome else "The game is not over"

    def _final_score(self) -> str:
        if self._game.outcome is None:
            raise ValueError("cannot score")
        return _SCORES[self._game.outcome]

    def _time_settings(self, main: str, period: str, stones: str) -> None:
        clock = GtpClock(_number(main), _number(period), _whole(stones))
        if not clock.period:
            clock = GtpClock(clock.main)
        # A period for no stones means that there is no limit, and so does no time at all.
        self._set_clocks(clock if clock.stones or (clock.main and not clock.period) else None)

    def _kata_time_settings(self, kind: str, *numbers: str) -> None:
        match kind, numbers:
            case "none", ():
                self._set_clocks(None)
            case "absolute", (main,):
                self._time_settings(main, "0", "0")
            case "canadian", (main, period, stones):
                self._time_settings(main, period, stones)
            case "byoyomi", (main, period, _):
                self._time_settings(main, period, "1")
            case "fischer", (main, increment):
                self._set_clocks(GtpClock(_number(main), increment=_number(increment)))
            case _:
                raise ValueError(_SYNTAX_ERROR)

    def _set_clocks(self, clock: GtpClock | None) -> None:
        self._clocks = {side: replace(clock) for side in Color} if clock else {}

    def _time_left(self, color: str, seconds: str, stones: str) -> None:
        side, count = _color(color), _whole(stones)
        left = max(0.0, _number(seconds, least=-_LARGEST_NUMBER))
        self._clocks.setdefault(side, GtpClock(left)).set_left(left, count)

    def _analyze(self, *words: str) -> Callable[[], AnalysisStream]:
        rest = list(words)
        if rest and rest[0] in _COLORS:
            side = _color(rest.pop(0))
            if self._game.outcome is None:
                self._require_turn_of(side)
        if len(rest) % 2:
            rest.insert(0, "interval")
        given = dict(zip(rest[::2], map(_whole, rest[1::2]), strict=True))
        if given.keys() - {"interval", "minmoves", "maxmoves"}:
            raise ValueError(_SYNTAX_ERROR)
        lines = max(1, given.get("maxmoves") or max(_LINES, given.get("minmoves", 0)))
        interval = max(1, given.get("interval", _CENTISECONDS)) / _CENTISECONDS
        engine, game = self._analyst, self._game.copy()
        return lambda: AnalysisStream(engine, game, min(lines, _MOST_LINES), interval, self._send)

    @cached_property
    def _analyst(self) -> Engine:
        """An engine that neither a level nor the book cuts short."""
        options = replace(self._options, level=FULL_STRENGTH, book=False)
        try:
            return self._engine if options == self._options else options.create()
        except (OSError, MemoryError) as error:
            raise ValueError(f"cannot analyze: {error}") from None


def _call(
    command: Callable[..., str | Callable[[], AnalysisStream] | None], arguments: list[str]
) -> str | Callable[[], AnalysisStream] | None:
    try:
        inspect.signature(command).bind(*arguments)
    except TypeError:
        raise ValueError(_SYNTAX_ERROR) from None
    return command(*arguments)


def _color(word: str) -> Color:
    if word not in _COLORS:
        raise ValueError(_SYNTAX_ERROR)
    return _COLORS[word]


def _points(word: str) -> tuple[Point, ...]:
    try:
        return read_vertices(word)
    except PointError as error:
        raise ValueError(f"{_SYNTAX_ERROR}: {error}") from None


def _number(word: str, least: float = 0.0) -> float:
    number = math.nan
    with suppress(ValueError):
        number = float(word)
    if not least <= number <= _LARGEST_NUMBER:
        raise ValueError(_SYNTAX_ERROR)
    return number


def _whole(word: str) -> int:
    if not re.fullmatch("[0-9]{1,9}", word):
        raise ValueError(_SYNTAX_ERROR)
    return int(word)
