"""Run a match: pair the games, play them in parallel, save them and keep the score."""

from __future__ import annotations

import hashlib
import os
from bisect import insort
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from connect6_core.arena.journal import Journal
from connect6_core.arena.openings import Opening, check_openings, generate, read_openings
from connect6_core.arena.options import (
    EngineOptions,
    ProgramOptions,
    describe,
    parse_player,
)
from connect6_core.arena.players import Player, Script
from connect6_core.arena.referee import Pairing, play_game
from connect6_core.arena.results import MatchResult, PlayedGame
from connect6_core.arena.stats import sprt_bounds
from connect6_core.checks import callback, whole
from connect6_core.game import Game, Stones
from connect6_core.jobs import run_jobs
from connect6_core.records import Record

PlayerSpec = str | Mapping[str, Any] | Callable[[Game], Stones]
FilePath = str | os.PathLike[str]


def match(
    first: PlayerSpec,
    second: PlayerSpec,
    games: int = 100,
    *,
    openings: FilePath | Iterable[Game | Record | str] | None = None,
    seed: int = 0,
    sprt: tuple[float, float] | None = None,
    output: FilePath | None = None,
    resume: bool = False,
    workers: int | None = None,
    cluster: str | None = None,
    on_progress: Callable[[MatchResult], object] | None = None,
) -> MatchResult:
    """Play a match and return its result, from the side of `first`.

    A player is text such as `"time=0.1,threads=2"` for our engine or `"cmd=./engine,init=depth 4"`
    for an outside program, or a mapping with the same keys; `connect6 match --help` lists them.
    A function that takes the Game and returns a turn's stones is a player too.

    Each opening is played with both colours. They are generated from `seed`, unless `openings`
    gives a file or the games themselves. With `sprt=(elo0, elo1)` the match ends as soon as that
    test is decided. `output` names an SGF file that gets each game as it ends, and `resume` goes
    on with the match saved there.

    `workers` games run at once, by default as many as the cores allow, here or on the Dask
    scheduler at `cluster`; with a function playing here, one. `on_progress` gets the result so
    far, on the caller's thread.
    """
    games, seed = whole("games", games, 1), whole("seed", seed, 0)
    callback("on_progress", on_progress)
    bounds = None if sprt is None else sprt_bounds(sprt)
    players = _player(first), _player(second)
    book = _book(openings)
    if book != [()] and any(isinstance(p, ProgramOptions) and p.protocol == "sau" for p in players):
        raise ValueError("the SAU protocol cannot set up an opening; play from the empty board")
    if resume and output is None:
        raise ValueError("to resume a match, name the file that it was saved in")

    names = _names(players)
    journal = None
    if output is not None:
        journal = Journal(Path(output), names, _settings(players, book, seed, bounds), resume)
    played = sorted(journal.games if journal else [], key=_number)
    if played and played[-1].number > games:
        raise ValueError(f"{output} already holds game {played[-1].number} of only {games}")

    def report() -> MatchResult:
        result = MatchResult(names, tuple(played), bounds)
        if on_progress is not None and played:
            on_progress(result)
        return result

    result = report()
    if len(played) == games or _decided(result):
        return result
    if cluster is not None:
        players = _anchored(players[0]), _anchored(players[1])
    elif workers is None and any(isinstance(player, Script) for player in players):
        # A function may not be safe on several threads, and they would share the GIL.
        workers = 1
    pairings = (
        Pairing(number, opening, players, seed)
        for number, opening in _schedule(games, result.games, book, seed)
    )
    threads = max(player.threads for player in players)
    finished = run_jobs(play_game, pairings, workers=workers, threads=threads, cluster=cluster)
    with closing(finished):
        for game in filter(None, finished):
            if journal is not None:
                journal.add(game)
            insort(played, game, key=_number)
            result = report()
            if _decided(result):
                break
    return result


def _number(game: PlayedGame) -> int:
    return game.number


def _decided(result: MatchResult) -> bool:
    return result.sprt is not None and result.sprt.accepted is not None


def _player(spec: object) -> Player:
    if callable(spec):
        return Script(spec, getattr(spec, "__name__", type(spec).__name__))
    if not isinstance(spec, str | Mapping):
        raise TypeError(f'a player is text such as "time=0.1", a mapping or a function: {spec!r}')
    player = parse_player(spec)
    if isinstance(player, EngineOptions):
        # Refuse a bad level or network before any game starts.
        replace(player, hash=1).create()
    else:
        try:
            player.create()
        except ValueError as error:
            raise ValueError(f"cmd={player.cmd}: {error}") from None
    return player


def _anchored(player: Player) -> Player:
    """`player` with absolute paths, since a cluster's workers start in other folders."""
    if isinstance(player, EngineOptions) and player.network is not None:
        return replace(player, network=str(Path(player.network).absolute()))
    if isinstance(player, ProgramOptions) and player.dir is not None:
        return replace(player, dir=str(Path(player.dir).expanduser().absolute()))
    return player


def _names(players: Sequence[Player]) -> tuple[str, str]:
    first, second = (p.name if isinstance(p, Script) else describe(p) for p in players)
    return (f"{first} (1)", f"{second} (2)") if first == second else (first, second)


def _book(openings: FilePath | Iterable[Game | Record | str] | None) -> list[Opening] | None:
    if openings is None:
        return None
    if isinstance(openings, str | os.PathLike):
        return read_openings(openings)
    if isinstance(openings, Game | Record):
        raise TypeError("openings must be a file or a list of games, not one game")
    return check_openings((f"opening {n}", game) for n, game in enumerate(openings, 1))


def _schedule(
    games: int, played: Sequence[PlayedGame], book: Sequence[Opening] | None, seed: int
) -> Iterator[tuple[int, Opening]]:
    """The number and the opening of each game that remains."""
    done = {game.number for game in played}
    # A half-played pair keeps its opening, even if a newer engine would generate another.
    by_pair = {(game.number - 1) // 2: game.stones[: game.opening_stones] for game in played}
    fresh = generate(seed, avoid=list(by_pair.values()))
    for number in range(1, games + 1):
        pair = (number - 1) // 2
        if pair not in by_pair:
            by_pair[pair] = book[pair % len(book)] if book else next(fresh)
        if number not in done:
            yield number, by_pair[pair]


def _settings(
    players: Sequence[Player],
    book: Sequence[Opening] | None,
    seed: int,
    bounds: tuple[float, float] | None,
) -> dict[str, object]:
    """Everything that must stay the same for two runs to be one match."""
    stones = "\n".join(" ".join(map(str, opening)) for opening in book or ())
    settings: dict[str, object] = {
        "openings": _digest(stones.encode()) if book else "generated",
        "seed": seed,
        "sprt": bounds,
    }
    for side, player in zip(("first", "second"), players, strict=True):
        options = {"script": player.name} if isinstance(player, Script) else asdict(player)
        if isinstance(player, EngineOptions) and player.network is not None:
            options["network_digest"] = _digest(Path(player.network).read_bytes())
        settings |= {f"{side}.{key}": value for key, value in options.items()}
    return settings


def _digest(data: bytes) -> str:
    return f"sha256:{hashlib.sha256(data).hexdigest()[:16]}"
