"""Run a match or a tournament: pair the games, play them, save them and keep the score."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from connect6_core.arena.command import SCRIPTS
from connect6_core.arena.journal import MATCH, Journal
from connect6_core.arena.lineup import (
    PlayerSpec,
    anchored,
    check_board,
    digest,
    names_of,
    player_of,
    settings_of,
)
from connect6_core.arena.openings import Opening, check_openings, generate, read_openings
from connect6_core.arena.options import ProgramOptions
from connect6_core.arena.players import Player, Script
from connect6_core.arena.referee import Fixture, play_game
from connect6_core.arena.results import Matches, MatchResult, PlayedGame, Sides
from connect6_core.arena.stats import sprt_bounds
from connect6_core.arena.traffic import log_line, open_log
from connect6_core.checks import callback, whole
from connect6_core.engine import Stop
from connect6_core.game import Game
from connect6_core.jobs import run_jobs
from connect6_core.locks import reserved
from connect6_core.point import names
from connect6_core.records import Record

FilePath = str | os.PathLike[str]
Openings = FilePath | Iterable[Game | Record | str] | None

#: A program that forfeits so many games before it has ever played a turn is broken, not weak.
_GAMES_WITHOUT_A_TURN = 4


def match(
    first: PlayerSpec,
    second: PlayerSpec,
    games: int = 100,
    *,
    openings: Openings = None,
    seed: int = 0,
    sprt: tuple[float, float] | None = None,
    output: FilePath | None = None,
    resume: bool = False,
    workers: int | None = None,
    cluster: str | None = None,
    on_progress: Callable[[MatchResult], object] | None = None,
    log: FilePath | None = None,
) -> MatchResult:
    """Play a match and return its result, from the side of `first`.

    A player is text such as `"time=0.1,threads=2"` for our engine or `"cmd=./engine,init=depth 4"`
    for an outside program, or a mapping with the same keys; `connect6 match --help` lists them.
    A function that takes the Game and returns a turn's stones is a player too. So is an `Engine`:
    each game gets a new one with its settings.

    Each opening is played with both colours. They are generated from `seed`, unless `openings`
    gives a file or the games themselves. With `sprt=(elo0, elo1)` the match ends as soon as that
    test is decided. `output` names an SGF file that gets each game as it ends, and `resume` goes
    on with the match saved there. `log` names a file for every line to and from outside programs.

    `workers` games run at once, by default as many as the cores allow, here or on the Dask
    scheduler at `cluster`; with a function playing here, one. `on_progress` gets the result so
    far, on the caller's thread.
    """
    callback("on_progress", on_progress)
    contest = Contest(MATCH, [first, second], [(0, 1)], games, openings, seed, sprt)
    return contest.play(
        output=output,
        resume=resume,
        log=log,
        workers=workers,
        cluster=cluster,
        on_progress=lambda matches: on_progress and on_progress(matches[0, 1]),
    )[0, 1]


@dataclass(frozen=True)
class _Job:
    sides: Sides
    fixture: Fixture
    labels: tuple[str, str] | None
    """What starts each side's lines in the log, if there is one."""


class Contest:
    """Matches between some pairs of the players, all on the same openings.

    `kind` is `MATCH` or `TOURNAMENT`. The other arguments are those of `match`.
    """

    def __init__(
        self,
        kind: str,
        players: Sequence[PlayerSpec],
        pairs: Sequence[Sides],
        games: int,
        openings: Openings,
        seed: int,
        sprt: tuple[float, float] | None,
    ) -> None:
        self._kind = kind
        self._games, self._seed = whole("games", games, 1), whole("seed", seed, 0)
        self._bounds = None if sprt is None else sprt_bounds(sprt)
        self._players = [player_of(spec) for spec in players]
        self._openings = _given_openings(openings)
        for player in self._players:
            check_board(player, has_openings=self._openings != [()])
        self.names = names_of(self._players)
        self._matches = {
            (first, second): MatchResult((self.names[first], self.names[second]), (), self._bounds)
            for first, second in pairs
        }

    def play(
        self,
        *,
        output: FilePath | None,
        resume: bool,
        log: FilePath | None,
        workers: int | None,
        cluster: str | None,
        on_progress: Callable[[Matches], object],
    ) -> Matches:
        """Play the games that remain. `on_progress` gets the results whenever there are more."""
        if resume and output is None:
            raise ValueError(f"to resume a {self._kind}, name the file that it was saved in")
        if log is not None and Path(log).suffix.lower() in (".sgf", ".journal"):
            raise ValueError(f"{log}: a log is no record of games, so give it another ending")
        if log is not None and Path(log).suffix.lower() in (*SCRIPTS, ".c6net"):
            raise ValueError(f"{log}: a log would damage a player's file; give it another ending")
        with ExitStack() as stack:
            journal = None
            if output is not None:
                stack.enter_context(reserved(Path(output)))
                journal = self._open_journal(Path(output), resume)
            if any(result.games for result in self._matches.values()):
                on_progress(dict(self._matches))
            if self._is_over():
                return self._matches
            traffic = None if log is None else stack.enter_context(open_log(Path(log)))

            players = self._players
            if cluster is not None:
                players = [anchored(player) for player in players]
            elif workers is None and any(isinstance(player, Script) for player in players):
                # A function may not be safe on several threads, and they would share the GIL.
                workers = 1
            finished = run_jobs(
                partial(_play, write=traffic.write if traffic and cluster is None else None),
                self._jobs(players, logged=traffic is not None),
                workers=workers,
                threads=max(player.threads for player in players),
                cluster=cluster,
            )
            for sides, game, lines in stack.enter_context(closing(finished)):
                if game is not None and not _is_decided(self._matches[sides]):
                    if journal is not None:
                        journal.add(sides, game)
                    self._count(sides, [game])
                    on_progress(dict(self._matches))
                if traffic is not None:
                    for line in lines:
                        traffic.write(line)
                    traffic.check()
                if self._is_over():
                    break
                if game is not None and game.reason:
                    self._require_a_turn(sides[game.score == 1], game.reason)
        return self._matches

    def _require_a_turn(self, player: int, fault: str) -> None:
        """Raises OSError if `player`, who has just forfeited, is a program that cannot play."""
        turns = [
            game.turns[sides.index(player)]
            for sides, result in self._matches.items()
            if player in sides
            for game in result.games
        ]
        is_program = isinstance(self._players[player], ProgramOptions)
        if is_program and len(turns) >= _GAMES_WITHOUT_A_TURN and not any(turns):
            name = self.names[player]
            raise OSError(f"{name} has not played one turn in {len(turns)} games: it {fault}")

    def _open_journal(self, output: Path, resume: bool) -> Journal:
        journal = Journal(output, self._kind, self.names, self._matches, self._settings(), resume)
        for sides, games in journal.games.items():
            if (last := max(map(_number, games), default=0)) > self._games:
                raise ValueError(f"{output} already holds game {last} of only {self._games}")
            self._count(sides, games)
        return journal

    def _count(self, sides: Sides, games: Sequence[PlayedGame]) -> None:
        before = self._matches[sides]
        in_order = sorted([*before.games, *games], key=_number)
        self._matches[sides] = replace(before, games=tuple(in_order))

    def _is_over(self) -> bool:
        return all(len(r.games) == self._games or _is_decided(r) for r in self._matches.values())

    def _jobs(self, players: Sequence[Player], logged: bool) -> Iterator[_Job]:
        """The games that remain, opening by opening, so that a tournament cut short is even."""
        done = {(sides, game.number) for sides, r in self._matches.items() for game in r.games}
        played = [game for result in self._matches.values() for game in result.games]
        for numbers, opening in _rounds(self._games, played, self._openings, self._seed):
            for at, sides in enumerate(self._matches):
                for number in numbers:
                    if (sides, number) not in done and not _is_decided(self._matches[sides]):
                        pair = players[sides[0]], players[sides[1]]
                        fixture = Fixture(number, opening, pair, self._seed + at)
                        yield _Job(sides, fixture, self._labels(sides, number) if logged else None)

    def _labels(self, sides: Sides, number: int) -> tuple[str, str]:
        first, second = self._matches[sides].names
        if self._kind == MATCH:
            return f"game {number} {first}", f"game {number} {second}"
        return f"game {number} {first} (v {second})", f"game {number} {second} (v {first})"

    def _settings(self) -> Mapping[str, object]:
        """Everything that must stay the same for two runs to be one contest."""
        stones = "\n".join(map(names, self._openings or ()))
        settings: dict[str, object] = {
            "openings": digest(stones.encode()) if self._openings else "generated",
            "seed": self._seed,
            "sprt": self._bounds,
        }
        labels = ["first", "second"]
        if self._kind != MATCH:
            labels = [f"player{place}" for place, _ in enumerate(self._players, 1)]
            settings["players"] = len(self._players)
            settings["pairings"] = len(self._matches)
        for label, player in zip(labels, self._players, strict=True):
            settings |= {f"{label}.{key}": value for key, value in settings_of(player).items()}
        return settings


def _play(
    job: _Job, stop: Stop, write: Callable[[str], None] | None
) -> tuple[Sides, PlayedGame | None, list[str]]:
    """Play a game. Without `write`, as on a cluster, its lines for the log come back with it."""
    lines: list[str] = []
    if (labels := job.labels) is None:
        return job.sides, play_game(job.fixture, stop), lines

    def listen(side: int, way: str, line: str) -> None:
        (write or lines.append)(log_line(labels[side], way, line))

    return job.sides, play_game(job.fixture, stop, listen), lines


def _number(game: PlayedGame) -> int:
    return game.number


def _is_decided(result: MatchResult) -> bool:
    return result.sprt is not None and result.sprt.accepted is not None


def _given_openings(openings: Openings) -> list[Opening] | None:
    if openings is None:
        return None
    if isinstance(openings, str | os.PathLike):
        return read_openings(openings)
    if isinstance(openings, Game | Record):
        raise TypeError("openings must be a file or a list of games, not one game")
    return check_openings((f"opening {n}", game) for n, game in enumerate(openings, 1))


def _rounds(
    games: int, played: Sequence[PlayedGame], given: Sequence[Opening] | None, seed: int
) -> Iterator[tuple[range, Opening]]:
    """The numbers of each pair of games, and its opening."""
    # A half-played pair keeps its opening, even if a newer engine would generate another.
    by_pair = {(game.number - 1) // 2: game.stones[: game.opening_stones] for game in played}
    fresh = generate(seed, avoid=list(by_pair.values()))
    for pair, number in enumerate(range(1, games + 1, 2)):
        if pair not in by_pair:
            by_pair[pair] = given[pair % len(given)] if given else next(fresh)
        yield range(number, min(number + 2, games + 1)), by_pair[pair]
