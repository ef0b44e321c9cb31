"""What the player has solved, and their own puzzles: practice.json. docs/practice.md has it."""

from __future__ import annotations

import itertools
import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from connect6_core import Game
from connect6_core.files import write_atomically
from connect6_qt import words
from connect6_qt.practice.puzzle import Puzzle, Task, position_id
from connect6_qt.storage.slot import NewerVersionError

SOLVED, HELPED = "solved", "helped"
_VERSION = 1
_LARGEST = 16 << 20
_POSITION = ("stones", "black", "white")


@dataclass
class _Contents:
    results: dict[str, str] = field(default_factory=dict)
    """Also of puzzles that are not in this version's set."""
    missed: dict[str, Puzzle] = field(default_factory=dict)


class Progress(QObject):
    """Reads the file again before each change, so that several windows can share it.

    A file that cannot be understood is never written over.
    """

    changed = Signal()
    failed = Signal(str)
    """A message for the player. The same one is not sent twice running."""

    def __init__(self, folder: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._path = folder / "practice.json"
        self._contents = _Contents()
        self._unsaved: list[Callable[[_Contents], object]] = []
        self._told = ""

    def result(self, exercise_id: str) -> str | None:
        """SOLVED, HELPED (after a hint or a miss), or None."""
        return self._contents.results.get(exercise_id)

    def missed_wins(self) -> list[Puzzle]:
        """The player's own puzzles, oldest first."""
        return list(self._contents.missed.values())

    def load(self) -> None:
        """Reads the file."""
        self._read()
        self.changed.emit()

    def note(self, exercise_id: str, unaided: bool) -> None:
        """Records that an exercise was done. The better result stays."""

        def change(contents: _Contents) -> None:
            if contents.results.get(exercise_id) != SOLVED:
                contents.results[exercise_id] = SOLVED if unaided else HELPED

        self._change(change)

    def add_missed_wins(self, games: Iterable[Game]) -> None:
        """Keeps positions as puzzles, each once. Raises ValueError for a finished game."""
        puzzles = []
        for game in games:
            if game.outcome is not None:
                raise ValueError("a finished game cannot be a puzzle")
            stones, black, white = map(words.turn, (game.stones, *game.setup))
            puzzles.append(Puzzle(position_id(game), Task.WIN, 0, "", stones, black, white))
        if puzzles:
            self._change(lambda contents: [contents.missed.setdefault(p.id, p) for p in puzzles])

    def remove_missed_win(self, puzzle_id: str) -> None:
        """Drops one of the player's own puzzles."""
        self._change(lambda contents: contents.missed.pop(puzzle_id, None))

    def _change(self, change: Callable[[_Contents], object]) -> None:
        may_write = self._read()
        change(self._contents)
        self._unsaved.append(change)
        if may_write:
            try:
                self._path.parent.mkdir(parents=True, exist_ok=True)
                write_atomically(self._path, _encode(self._contents))
                self._unsaved, self._told = [], ""
            except OSError as error:
                self._tell_unkept(error)
        self.changed.emit()

    def _read(self) -> bool:
        """Takes in what the file holds, and says whether it may be written."""
        try:
            with self._path.open("rb") as file:
                self._contents = _decode(file.read(_LARGEST))
        except FileNotFoundError:
            return True
        except OSError as error:
            self._tell_unkept(error)
            return False
        except NewerVersionError:
            text = self.tr(
                "{file} is from a newer Connect6. It is left as it is, and what you solve here "
                "is not kept."
            )
            self._tell(text.format(file=self._path))
            return False
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
            return self._set_aside()
        for change in self._unsaved:
            change(self._contents)
        return True

    def _set_aside(self) -> bool:
        names = (self._path.with_name(f"practice-damaged-{n}.json") for n in itertools.count(1))
        try:
            aside = self._path.rename(next(name for name in names if not name.exists()))
        except OSError as error:
            self._tell_unkept(error)
            return False
        text = self.tr(
            "The file with your progress in puzzles and lessons is damaged, so a new one is "
            "begun. The old one is kept as {file}"
        )
        self._tell(text.format(file=aside))
        return True

    def _tell_unkept(self, error: OSError) -> None:
        text = self.tr("Your progress in puzzles and lessons cannot be kept. {reason}")
        self._tell(text.format(reason=words.problem(error)))

    def _tell(self, text: str) -> None:
        if text != self._told:
            self._told = text
            self.failed.emit(text)


def _encode(contents: _Contents) -> bytes:
    missed = {
        puzzle.id: {key: getattr(puzzle, key) for key in _POSITION}
        for puzzle in contents.missed.values()
    }
    fields = {"version": _VERSION, "results": contents.results, "missed_wins": missed}
    return json.dumps(fields, indent=1).encode()


def _decode(data: bytes) -> _Contents:
    fields = json.loads(data)
    if fields["version"] > _VERSION:
        raise NewerVersionError
    contents = _Contents(fields["results"])
    if fields["version"] != _VERSION or not set(contents.results.values()) <= {SOLVED, HELPED}:
        raise ValueError
    for name, position in fields["missed_wins"].items():
        stones, black, white = (position[key].strip() for key in _POSITION)
        contents.missed[name] = puzzle = Puzzle(name, Task.WIN, 0, "", stones, black, white)
        if puzzle.game().outcome is not None:
            raise ValueError
    return contents
