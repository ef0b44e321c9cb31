"""The prover's work in an SQLite file, from which it goes on after a kill.

`proofs` has a row with each finished proof's file. `work` has one for each open position: the steps
proved so far, and the prover's notes as JSON, both in zlib. Rows are filed under the black and the
white stones. On a smaller board, the black ones follow its size and a `/`.
"""

from __future__ import annotations

import sqlite3
import time
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from connect6_core import _native, proof_file
from connect6_core.game import Game, Turn, all_stones
from connect6_core.goals import MEMORY_MB
from connect6_core.point import SIZE, Color, names
from connect6_core.prover.notes import dump_notes, load_notes

_APPLICATION = int.from_bytes(b"C6PS")
_VERSION = 2
"""It adds the smaller boards. A store of version 1 is read as it is."""
_SCHEMA = f"""
BEGIN IMMEDIATE;
PRAGMA application_id = {_APPLICATION};
PRAGMA user_version = {_VERSION};
CREATE TABLE IF NOT EXISTS proofs (black, white, turn, file, PRIMARY KEY (black, white, turn));
CREATE TABLE IF NOT EXISTS work (black, white, lemmas, steps, notes, PRIMARY KEY (black, white));
COMMIT;
"""
_LEAST_NODES = 5_000
"""A note of less work is quicker made again."""
_LEAST_SECONDS = 1.0
_SAVING_SHARE = 0.05


@contextmanager
def opened(path: Path, game: Game) -> Iterator[Store]:
    """What the file at `path`, which need not exist, holds about one position."""
    try:
        with closing(sqlite3.connect(path, timeout=60)) as database:
            # One statement, since another run may be making the tables at this moment.
            [(application, version, tables)] = database.execute(
                "SELECT *, (SELECT count(*) FROM sqlite_master) "
                "FROM pragma_application_id, pragma_user_version"
            )
            if not tables:
                database.executescript(_SCHEMA)
            elif application != _APPLICATION:
                raise ValueError(f"{path}: this database is not a store of the prover")
            elif version not in range(1, _VERSION + 1):
                raise ValueError(f"{path}: a store of version {version} needs a newer Connect6")
            yield Store(path, database, game)
    except sqlite3.OperationalError as error:
        raise OSError(f"{path}: {error}") from None
    except sqlite3.Error as error:
        raise ValueError(
            f"{path}: this is no store of the prover, or is damaged: {error}"
        ) from None


class Store:
    """The proofs about one position, and the unfinished work on it.

    They are about the position's image under `symmetry`: the first that the store knew.
    """

    def __init__(self, path: Path, database: sqlite3.Connection, game: Game) -> None:
        self._path, self._database = path, database
        images = [_columns(game.transformed(symmetry)) for symmetry in range(8)]
        self.symmetry = next((at for at, image in enumerate(images) if self._knows(image)), 0)
        self._position = images[self.symmetry]
        self._due = time.monotonic() + _LEAST_SECONDS
        self._known: int | None = None
        """A hash of the work that this run last read or wrote."""

    def _knows(self, position: tuple[str, str]) -> bool:
        rows = "SELECT black, white FROM proofs UNION ALL SELECT black, white FROM work"
        query = f"SELECT 1 FROM ({rows}) WHERE black = ? AND white = ?"
        return bool(self._database.execute(query, position).fetchall())

    def proof(self, turn: Turn) -> _native.Proof | None:
        """The proof about the position or about one turn in it, checked again."""
        query = "SELECT file FROM proofs WHERE black = ? AND white = ? AND turn = ?"
        row = self._database.execute(query, (*self._position, names(sorted(turn)))).fetchone()
        with self._reading():
            return None if row is None else proof_file.decode_steps(row[0])

    def save_proof(self, turn: Turn, proof: _native.Proof) -> None:
        """Saves a proof. One about the whole position makes the work on that needless."""
        row = (*self._position, names(sorted(turn)), proof_file.encode(proof))
        with self._writing() as database:
            database.execute("REPLACE INTO proofs VALUES (?, ?, ?, ?)", row)
            if not turn:
                database.execute("DELETE FROM work WHERE black = ? AND white = ?", self._position)

    def load_work(self, prover: _native.Prover) -> None:
        """Gives `prover` the work that was kept, unless this run has it already."""
        query = "SELECT lemmas, steps, notes FROM work WHERE black = ? AND white = ?"
        work = self._database.execute(query, self._position).fetchone()
        if work is not None and hash(work) != self._known:
            count, steps, packed = work
            self._known = hash(work)
            with self._reading():
                prover.add_lemmas(count, _unpacked(steps))
                load_notes(prover, _unpacked(packed))

    def save_work(self, prover: _native.Prover) -> None:
        """Adds to the work that was kept, all at once. `prover` gets what other runs have added."""
        started = time.monotonic()
        with self._writing() as database:
            self.load_work(prover)
            notes, lemmas = dump_notes(prover, _LEAST_NODES), prover.lemmas()
            work = (lemmas.count, zlib.compress(lemmas.steps, 1), zlib.compress(notes, 1))
            database.execute("REPLACE INTO work VALUES (?, ?, ?, ?, ?)", (*self._position, *work))
        self._known = hash(work)
        now = time.monotonic()
        self._due = now + max(_LEAST_SECONDS, (now - started) / _SAVING_SHARE)

    def save_work_if_due(self, prover: _native.Prover) -> None:
        """As `save_work`, as often as takes a small share of the time."""
        if time.monotonic() >= self._due:
            self.save_work(prover)

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        """A transaction during which no other run writes."""
        with self._database as database:
            database.execute("BEGIN IMMEDIATE")
            database.execute(f"PRAGMA user_version = {_VERSION}")
            yield database

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except (ValueError, TypeError, LookupError, OverflowError, zlib.error) as error:
            raise ValueError(f"{self._path}: the store is damaged: {error}") from None


def _columns(game: Game) -> tuple[str, str]:
    """What the rows about a position are filed under."""
    stones = sorted(all_stones(game))
    black, white = (names(point for point in stones if game[point] is color) for color in Color)
    return black if game.size == SIZE else f"{game.size}/{black}", white


def _unpacked(data: bytes) -> bytes:
    """No prover writes more than it can hold, so no more than that is unpacked."""
    inflater = zlib.decompressobj()
    content = inflater.decompress(data, MEMORY_MB << 20)
    if not inflater.eof:
        raise ValueError(f"its work is cut short, or is larger than the limit of {MEMORY_MB} MB")
    return content
