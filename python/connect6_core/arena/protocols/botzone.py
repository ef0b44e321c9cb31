"""Host a bot as Botzone does, in its simple or its JSON form."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import msgspec

from connect6_core.arena.link import EngineError, ExitedError, Link
from connect6_core.arena.protocols.host import Host, TimeLeft, checked
from connect6_core.arena.traffic import quote
from connect6_core.errors import PointError
from connect6_core.game import Game, Turn, after, dealt
from connect6_core.point import Point

_SIZE = 15
_KEEP_RUNNING = ">>>BOTZONE_REQUEST_KEEP_RUNNING<<<"
_DATA = ("data", "globaldata")
_PATIENCE_SECONDS = 0.5


class _Response(msgspec.Struct):
    x0: int
    y0: int
    x1: int
    y1: int


_KEYS = _Response.__struct_fields__


class Botzone(Host):
    """Starts the bot for each turn and sends the whole game, unless it asks to keep running."""

    title = "Botzone"
    sizes = (_SIZE,)
    takes_init = False
    farewell = None

    def __init__(self, link: Link) -> None:
        super().__init__(link)
        self._data: dict[str, Any] = {}
        # None until the bot's first answer shows it.
        self._keeps_running: bool | None = None
        self._is_input_open = False
        # The game after the bot's last answer.
        self._known: Game | None = None

    @staticmethod
    def is_whole(text: str) -> bool:
        return text.endswith(_KEEP_RUNNING)

    def greet(self, init: Sequence[str], size: int) -> None:
        """A bot has no greeting, so its first turn starts it."""

    def turn(self, game: Game, clock: TimeLeft | None) -> Turn:
        game, lines = dealt(game), None
        if self._known is None or self._known.turns != game.turns[:-1]:
            self._data.pop("data", None)
        elif self._keeps_running:
            self._link.send(self._request(game.last_turn))
            with suppress(ExitedError):  # It has left after all.
                lines = self._output()
        turn = checked(game, self._answer(lines or self._run(game)), _read)
        self._known = after(game, turn)
        return turn

    def _run(self, game: Game) -> list[str]:
        """The output of a new run of the bot."""
        # Black's first request holds no stone.
        turns = game.turns if len(game.turns) % 2 else ((), *game.turns)
        self._link.end()
        self._link.send("\n".join(self._history(turns)))  # All at once, as from a file.
        self._is_input_open = True
        if self._keeps_running is False:
            self._end_input()
        lines = self._output()
        if self._keeps_running and not self._is_input_open:
            self._link.renew()
            return self._run(game)
        return lines

    def _output(self) -> list[str]:
        """What the bot writes until it leaves, or asks to keep running."""
        lines: list[str] = []
        request = ""
        try:
            while not request:
                line, request, _ = self._next_line().partition(_KEEP_RUNNING)
                if lines or line.strip():
                    lines.append(line)
        except ExitedError:
            if not lines:
                raise
        self._keeps_running = bool(request)
        return lines or [""]

    def _next_line(self) -> str:
        """A line of output.

        Some bots read to the end of their input, which one that keeps running must never find. So
        the first input ends only if the bot is slow to answer. If it then asks to keep running,
        `_run` starts it again.
        """
        if self._keeps_running is None and self._is_input_open:
            line = self._link.read_within(min(_PATIENCE_SECONDS, self._link.allowed / 4))
            if line is not None:
                return line
            self._end_input()
        return self._link.read()

    def _end_input(self) -> None:
        self._link.end_input()
        self._is_input_open = False

    def _history(self, turns: Sequence[Turn]) -> list[str]:
        """Requests and responses by turns, from a request to a request."""
        data = [self._data.get(key, "") for key in _DATA]
        while data and not data[-1]:
            data.pop()
        return [str((len(turns) + 1) // 2), *map(self._request, turns), *data]

    def _request(self, turn: Turn) -> str:
        return " ".join(map(str, _numbers(turn)))

    def _answer(self, lines: Sequence[str]) -> str:
        """The turn as four numbers. After a line of debugging text may come the bot's data."""
        self._keep({"data": "".join(lines[2:3]), "globaldata": "\n".join(lines[3:]).rstrip()})
        return lines[0].strip()

    def _keep(self, output: dict[str, Any]) -> None:
        self._data.pop("data", None)
        self._data |= {key: output[key] for key in _DATA if output.get(key) not in (None, "")}


class BotzoneJson(Botzone):
    """The same, with one line of JSON each way."""

    title = "Botzone JSON"

    def _history(self, turns: Sequence[Turn]) -> list[str]:
        named = [dict(zip(_KEYS, _numbers(turn), strict=True)) for turn in turns]
        return [json.dumps({"requests": named[::2], "responses": named[1::2], **self._data})]

    def _request(self, turn: Turn) -> str:
        return json.dumps(dict(zip(_KEYS, _numbers(turn), strict=True)))

    def _answer(self, lines: Sequence[str]) -> str:
        text = " ".join(lines).strip()
        try:
            output = msgspec.json.decode(text, type=dict[str, Any])
            response = msgspec.convert(output.get("response", output), _Response)
        except (ValueError, RecursionError):
            reason = f"which is not JSON with a response of {', '.join(_KEYS)}"
            raise EngineError(f"answered {quote(text)}, {reason}") from None
        self._keep(output)
        return " ".join(map(str, msgspec.structs.astuple(response)))


def _numbers(turn: Turn) -> list[int]:
    numbers = [number for point in turn for number in (point.column, _SIZE - 1 - point.row)]
    return [*numbers, -1, -1, -1, -1][:4]


def _read(text: str) -> Turn:
    if not re.fullmatch(r"-?[0-9]{1,9}(\s+-?[0-9]{1,9}){3}", text):
        raise PointError("a turn is four numbers, x0 y0 x1 y1")
    x0, y0, x1, y1 = map(int, text.split())
    pairs = [(x0, y0)] if (x1, y1) == (-1, -1) else [(x0, y0), (x1, y1)]
    if not all(0 <= number < _SIZE for pair in pairs for number in pair):
        raise PointError(f"x and y run from 0 to {_SIZE - 1}")
    return tuple(Point(x, _SIZE - 1 - y) for x, y in pairs)
