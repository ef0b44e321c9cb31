"""A folder of shards that is being filled: game N belongs to shard N // 1000."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from connect6_core.files import append, write_atomically
from connect6_core.training.shards import (
    END,
    OPEN_SUFFIX,
    SUFFIX,
    LabelledGame,
    encode_game,
    encode_start,
    read_shard,
)

GAMES_PER_SHARD = 1000


def _shards_in(folder: Path) -> list[Path]:
    return sorted({*folder.glob(f"shard-*{SUFFIX}"), *folder.glob(f"shard-*{OPEN_SUFFIX}")})


class ShardStore:
    """Knows which of `games` games are still to play, and saves each as soon as it is added."""

    def __init__(self, folder: Path, games: int, settings: dict[str, object]) -> None:
        self._folder = folder
        self._games = games
        self._settings = settings
        self._missing: dict[int, set[int]] = {}
        self._finished: set[int] = set()
        self.done = 0
        for path in _shards_in(folder):
            self._resume(path)

    def to_play(self) -> Iterator[int]:
        """The numbers of the games that are not saved yet."""
        for shard in range(-(-self._games // GAMES_PER_SHARD)):
            if shard not in self._finished:
                if shard not in self._missing:
                    self._missing[shard] = self._wanted(shard)
                    write_atomically(self._path(shard), encode_start(self._settings))
                yield from sorted(self._missing[shard])

    def add(self, game: LabelledGame) -> None:
        """Save one of the games from `to_play`."""
        shard = game.number // GAMES_PER_SHARD
        append(self._path(shard), encode_game(game))
        self._missing[shard].remove(game.number)
        self.done += 1
        self._close_if_full(shard)

    def _resume(self, path: Path) -> None:
        contents = read_shard(path)
        for name, value in self._settings.items():
            if (stored := contents.settings.get(name)) != value:
                then = "another network" if name == "network" else f"{name} {stored}, not {value}"
                raise ValueError(
                    f"{path} was played with {then}: use the same settings, or another folder"
                )
        number = path.stem.removeprefix("shard-")
        if not number.isdecimal() or path.stem != self._path(int(number)).stem:
            raise ValueError(f"{path} has been renamed: move it out of this folder")
        shard = int(number)
        wanted = self._wanted(shard)
        missing = wanted - {game.number for game in contents.games}
        self.done += len(wanted) - len(missing)
        if not missing and path.suffix == SUFFIX:
            self._finished.add(shard)
            return
        # Written afresh, to drop a torn game or the mark of a shard that ended a shorter run.
        path.replace(self._path(shard))
        games = b"".join(map(encode_game, contents.games))
        write_atomically(self._path(shard), encode_start(self._settings) + games)
        self._missing[shard] = missing
        self._close_if_full(shard)

    def _close_if_full(self, shard: int) -> None:
        if not self._missing[shard]:
            append(self._path(shard), END)
            self._path(shard).replace(self._path(shard).with_suffix(SUFFIX))
            del self._missing[shard]
            self._finished.add(shard)

    def _wanted(self, shard: int) -> set[int]:
        first = shard * GAMES_PER_SHARD
        return set(range(first, min(first + GAMES_PER_SHARD, self._games)))

    def _path(self, shard: int) -> Path:
        return self._folder / f"shard-{shard:05}{OPEN_SUFFIX}"
