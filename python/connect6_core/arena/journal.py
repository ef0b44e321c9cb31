"""Save a match or a tournament as it goes, so that it can be resumed after any interruption.

There are two files. The SGF holds the games for people and other programs. Beside it, the
journal has a line of JSON for the settings and one for each game; resuming reads only that.
"""

from __future__ import annotations

import datetime
import json
import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import fields
from pathlib import Path
from typing import Any

from connect6_core.arena.results import DEAD_DRAW, FULL_BOARD, SIX, PlayedGame, Sides
from connect6_core.files import naming, write_atomically
from connect6_core.game import Game
from connect6_core.point import Color, Outcome
from connect6_core.records import Record, format_games

MATCH, TOURNAMENT = "match", "tournament"

_VERSION = 1
_LONGEST_SECONDS = 1e12


def journal_of(path: Path) -> Path:
    """The journal that goes with the SGF file at `path`."""
    return path.with_name(f"{path.name}.journal")


class Journal:
    """The files of one match or tournament, which the caller has reserved.

    `games` holds what earlier runs saved for each of the `pairs`. Nothing is written before the
    first game is added, so a match that cannot start leaves no file.
    """

    def __init__(
        self,
        path: Path,
        kind: str,
        names: Sequence[str],
        pairs: Iterable[Sides],
        settings: Mapping[str, Any],
        resume: bool,
    ) -> None:
        if path.suffix.lower() != ".sgf":
            raise ValueError(f"{path}: a {kind} is saved as SGF, so the name must end in .sgf")
        self.games: dict[Sides, list[PlayedGame]] = {sides: [] for sides in pairs}
        self._records = path
        self._path = journal_of(path)
        self._kind = kind
        self._format = f"connect6 {kind}"
        self._names = names
        self._settings = json.loads(json.dumps(settings))
        if resume and self._path.exists():
            self._load()
        elif resume and path.exists():
            raise ValueError(f"{path} cannot be resumed without {self._path.name}")
        elif used := next((file for file in (path, self._path) if file.exists()), None):
            raise ValueError(f"{used} already exists; resume that {kind}, or choose another name")

    def add(self, sides: Sides, game: PlayedGame) -> None:
        """Save a game."""
        if not self._path.exists():
            header = {"format": self._format, "version": _VERSION, "settings": self._settings}
            write_atomically(self._path, _line(header))
        date = datetime.date.today().isoformat()
        stones = " ".join(map(str, game.stones))
        entry = {field.name: getattr(game, field.name) for field in fields(game)}
        entry |= {"stones": stones, "outcome": str(game.outcome), "date": date}
        if self._kind == TOURNAMENT:
            entry["players"] = [side + 1 for side in sides]
        _append(self._path, _line(entry))
        _append(self._records, self._sgf(sides, game, date))

    def _load(self) -> None:
        data = self._path.read_bytes()
        *lines, torn = data.split(b"\n")
        self._check_header(lines[0] if lines else b"")
        records, seen = [], set()
        for number, line in enumerate(lines[1:], 2):
            try:
                entry = json.loads(line)
                game = _read_game(entry)
                first, second = entry["players"] if self._kind == TOURNAMENT else (1, 2)
                sides = first - 1, second - 1
                if (sides, game.number) in seen or game.number < 1:
                    raise ValueError(game.number)
                self.games[sides].append(game)
                records.append(self._sgf(sides, game, str(entry["date"])))
            except (ValueError, TypeError, LookupError, ArithmeticError, RecursionError):
                raise ValueError(f"{self._path}, line {number}: the journal is damaged") from None
            seen.add((sides, game.number))
        if torn:
            os.truncate(self._path, len(data) - len(torn))
        # Complete an SGF that was cut short or lost. One that was edited is left as it is.
        expected = b"".join(records)
        found = self._records.read_bytes() if self._records.exists() else b""
        if expected.startswith(found):
            _append(self._records, expected[len(found) :])

    def _check_header(self, line: bytes) -> None:
        try:
            header = json.loads(line)
            if header["format"] != self._format:
                raise ValueError(header["format"])
            newer = header["version"] > _VERSION
            saved = {} if newer else dict(header["settings"])
        except (ValueError, TypeError, LookupError, RecursionError):
            raise ValueError(f"{self._path} is not the journal of a {self._kind}") from None
        if newer:
            raise ValueError(f"{self._path} was written by a newer release of Connect6")
        for key in {**self._settings, **saved}:
            before, now = saved.get(key), self._settings.get(key)
            if before != now:
                raise ValueError(
                    f"{self._records} was played with other settings: "
                    f"{key} was {_show(before)} and is now {_show(now)}"
                )

    def _sgf(self, sides: Sides, game: PlayedGame, date: str) -> bytes:
        order = (0, 1) if game.first_color is Color.BLACK else (1, 0)
        record = Record(
            game.game,
            black=self._names[sides[order[0]]],
            white=self._names[sides[order[1]]],
            result=game.outcome,
            ending="" if game.ending in (SIX, FULL_BOARD, DEAD_DRAW) else game.ending,
            date=date,
            event=f"{self._kind.capitalize()}, game {game.number}",
        )
        notes = [f"The opening has {game.opening_stones} stones."]
        for color, side in zip(("Black", "White"), order, strict=True):
            turns = f"{game.turns[side]} turn{'s' * (game.turns[side] != 1)}"
            notes.append(f"{color} took {game.seconds[side]:.3f} s for {turns}.")
        if game.reason:
            notes.append(f"{'White' if game.outcome is Outcome.BLACK else 'Black'} {game.reason}.")
        elif game.ending == DEAD_DRAW:
            notes.append("Drawn, since neither side has room left for a six.")
        record.tree.root.comment = "\n".join(notes)
        return format_games([record], "sgf").encode(errors="replace")


def _read_game(entry: Any) -> PlayedGame:
    first_seconds, second_seconds = map(float, entry["seconds"])
    first_turns, second_turns = map(int, entry["turns"])
    game = PlayedGame(
        number=int(entry["number"]),
        stones=Game(str(entry["stones"])).stones,
        opening_stones=int(entry["opening_stones"]),
        outcome={str(outcome): outcome for outcome in Outcome}[entry["outcome"]],
        ending=str(entry["ending"]),
        reason=str(entry["reason"]),
        seconds=(first_seconds, second_seconds),
        turns=(first_turns, second_turns),
    )
    counts = (game.opening_stones, *game.turns)
    if not all(0 <= count <= len(game.stones) for count in counts):
        raise ValueError("a count is impossible")
    if not all(0 <= seconds <= _LONGEST_SECONDS for seconds in game.seconds):
        raise ValueError("a time is impossible")
    return game


def _show(value: object) -> str:
    return "not set" if value is None else json.dumps(value, ensure_ascii=False)


def _line(entry: Mapping[str, Any]) -> bytes:
    return json.dumps(entry).encode() + b"\n"


def _append(path: Path, data: bytes) -> None:
    with naming(path), path.open("ab") as file:
        file.write(data)
