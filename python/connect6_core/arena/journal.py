"""Save a match or a tournament as it goes, so that it can be resumed after any interruption.

There are two files. The SGF holds the games for people and other programs. Beside it, the
journal has a line of JSON for the settings and one for each game; resuming reads only that.
"""

from __future__ import annotations

import datetime
import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import fields
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec

from connect6_core import migrations
from connect6_core.arena.game_file import GameFile
from connect6_core.arena.results import (
    DEAD_DRAW,
    FULL_BOARD,
    SIX,
    Place,
    PlayedGame,
    Sides,
    place_of,
)
from connect6_core.arena.versions import Version
from connect6_core.files import append, write_atomically
from connect6_core.game import Game
from connect6_core.point import Color, Outcome, names
from connect6_core.records import Record, format_games

T = TypeVar("T")

MATCH, TOURNAMENT = "match", "tournament"

_VERSION = 2
_Count = Annotated[int, msgspec.Meta(ge=0)]
_Seconds = Annotated[float, msgspec.Meta(ge=0, le=1e12)]


class _Format(msgspec.Struct):
    """What the first line has in every version."""

    format: str
    version: int


class _Header(_Format):
    settings: dict[str, Any]
    versions: dict[str, Version]


class _Entry(msgspec.Struct):
    """A `PlayedGame` with its date, and in a tournament with the places of its `players`."""

    number: Annotated[int, msgspec.Meta(ge=1)]
    stones: str
    opening_stones: _Count
    outcome: Outcome
    ending: str
    reason: str
    seconds: tuple[_Seconds, _Seconds]
    turns: tuple[_Count, _Count]
    date: str
    players: tuple[int, int] = (0, 0)

    def game(self, size: int) -> PlayedGame:
        """Raises `ValueError` if there can be no such game."""
        values = msgspec.structs.asdict(self)
        values["stones"] = Game(self.stones, size).stones
        del values["date"], values["players"]
        if max(self.opening_stones, *self.turns) > len(values["stones"]):
            raise ValueError("a count is impossible")
        return PlayedGame(**values, size=size)


def journal_of(path: Path) -> Path:
    """The journal that goes with the SGF file at `path`."""
    return path.with_name(f"{path.name}.journal")


def check_ending(path: Path, kind: str) -> None:
    """Raise `ValueError` unless `path` is named as an SGF file."""
    if path.suffix.lower() != ".sgf":
        raise ValueError(f"{path}: a {kind} is saved as SGF, so the name must end in .sgf")


class Journal:
    """The files of one match or tournament, which the caller has reserved, and must `close`.

    `games` holds what earlier runs saved for each of the `pairs`, and `versions` what their players
    were made of. Nothing is written before the first game is added, so a match that cannot start
    leaves no file and, with `force`, replaces none.
    """

    def __init__(
        self,
        path: Path,
        kind: str,
        names: Sequence[str],
        pairs: Iterable[Sides],
        settings: Mapping[str, Any],
        *,
        resume: bool,
        force: bool = False,
    ) -> None:
        self.games: dict[Sides, list[PlayedGame]] = {sides: [] for sides in pairs}
        self.versions: dict[str, Version] = {}
        self._records = path
        self._path = journal_of(path)
        self._kind = kind
        self._format = f"connect6 {kind}"
        self._names = names
        self._settings = json.loads(json.dumps(settings))
        self._file = GameFile(path, {})
        # The whole lines of the earlier games, until they are written again under a new header.
        self._earlier: list[bytes] | None = []
        self._replaces = force and not resume
        if resume and self._path.exists():
            self._load()
        elif resume and path.exists():
            raise ValueError(f"{path} cannot be resumed without {self._path.name}")
        elif not force and (used := next(filter(Path.exists, (path, self._path)), None)):
            raise ValueError(f"{used} already exists; give resume or force, or another name")

    def sort(self) -> None:
        """Put the SGF file of an earlier run in order."""
        if self._earlier:
            self._file.sort()

    def add(self, sides: Sides, game: PlayedGame) -> None:
        """Save a game, by the players that `versions` now describes."""
        date = datetime.date.today().isoformat()
        entry = {field.name: getattr(game, field.name) for field in fields(game)}
        entry |= {"stones": names(game.stones), "date": date}
        del entry["size"]
        if self._kind == TOURNAMENT:
            entry["players"] = [side + 1 for side in sides]
        if self._earlier is None:
            append(self._path, _line(entry))
        else:
            if self._replaces and self._records.is_file():
                write_atomically(self._records, b"")
            header = {"format": self._format, "version": _VERSION, "settings": self._settings}
            lines = [_line(header | {"versions": self.versions}), *self._earlier, _line(entry)]
            write_atomically(self._path, b"".join(lines))
            self._earlier = None
        self._file.add(place_of(sides, game), self._sgf(sides, game, date))

    def close(self) -> None:
        """Bring the SGF file up to date."""
        self._file.flush()

    def _load(self) -> None:
        # What follows the last line break is a torn line, or nothing.
        header, *lines = self._path.read_bytes().split(b"\n")
        self._read_header(header if lines else b"")
        self._earlier = [line + b"\n" for line in lines[:-1]]
        records: dict[Place, bytes] = {}
        for number, line in enumerate(self._earlier, 2):
            try:
                entry = _read(line, _Entry)
                game = entry.game(self._settings["size"])
                first, second = entry.players if self._kind == TOURNAMENT else (1, 2)
                sides = first - 1, second - 1
                if place_of(sides, game) in records:
                    raise ValueError(game.number)
                self.games[sides].append(game)
                records[place_of(sides, game)] = self._sgf(sides, game, entry.date)
            except (ValueError, LookupError, RecursionError):
                raise ValueError(f"{self._path}, line {number}: the journal is damaged") from None
        self._file = GameFile(self._records, records)
        self._file.complete()

    def _read_header(self, line: bytes) -> None:
        try:
            found = _read(line, _Format)
            if found.format != self._format:
                raise ValueError(found.format)
            newer = found.version > _VERSION
            if not newer:
                header = msgspec.convert(migrations.journal_header(json.loads(line)), _Header)
                saved, self.versions = header.settings, header.versions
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


def _read(line: bytes, kind: type[T]) -> T:
    # msgspec's own parser refuses the lone surrogates that a file's name may hold.
    return msgspec.convert(json.loads(line), kind)


def _show(value: object) -> str:
    return "not set" if value is None else json.dumps(value, ensure_ascii=False)


def _line(entry: Mapping[str, Any]) -> bytes:
    return json.dumps(entry).encode() + b"\n"
