"""Run a match or a tournament: pair the games, play them, save them and keep the score."""

from __future__ import annotations

import os
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from functools import partial
from itertools import count
from pathlib import Path

from connect6_core.arena.command import SCRIPTS
from connect6_core.arena.fingerprints import Files, digest, first_changed
from connect6_core.arena.journal import MATCH, Journal, check_ending
from connect6_core.arena.lineup import (
    PlayerSpec,
    anchored,
    check_board,
    names_of,
    player_of,
    settings_of,
)
from connect6_core.arena.openings import Opening, check_openings, generate, read_openings
from connect6_core.arena.options import ProgramOptions
from connect6_core.arena.players import FunctionPlayer
from connect6_core.arena.referee import Fixture, play_game
from connect6_core.arena.results import Matches, MatchResult, PlayedGame, Sides
from connect6_core.arena.stats import sprt_bounds
from connect6_core.arena.traffic import log_line, open_log
from connect6_core.arena.versions import Version, change, change_of_file, files_of, version_of
from connect6_core.checks import callback, whole
from connect6_core.engine import Stop
from connect6_core.game import Game
from connect6_core.jobs import run_jobs
from connect6_core.locks import reserved
from connect6_core.point import SIZE, checked_size, names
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
    size: int = SIZE,
    openings: Openings = None,
    seed: int = 0,
    sprt: tuple[float, float] | None = None,
    output: FilePath | None = None,
    resume: bool = False,
    force: bool = False,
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

    The board has `size` points a side. Each opening is played with both colours. They are generated
    from `seed`, unless `openings` gives a file, the games themselves, or "none" for the empty
    board. With `sprt=(elo0, elo1)` the match ends as soon as that test is decided.

    `output` names an SGF file that gets each game as it ends. If it exists, `resume` goes on with
    the match saved there, and `force` replaces it. `log` names a file for every line to and from
    outside programs.

    `workers` games run at once, by default as many as the cores allow, here or on the Dask
    scheduler at `cluster`; with a function playing here, one. `on_progress` gets the result so
    far, on the caller's thread.
    """
    callback("on_progress", on_progress)
    contest = Contest(MATCH, [first, second], [(0, 1)], games, size, openings, seed, sprt)
    return contest.play(
        output=output,
        resume=resume,
        force=force,
        log=log,
        workers=workers,
        cluster=cluster,
        on_progress=lambda matches: on_progress and on_progress(matches[0, 1]),
    )[0, 1]


@dataclass(frozen=True)
class _Job:
    sides: Sides
    fixture: Fixture
    files: Files
    """The players' files, as they were when the contest began."""
    is_remote: bool
    labels: tuple[str, str] | None
    """What starts each side's lines in the log, if there is one."""


class Contest:
    """Matches between some pairs of the players, all on the same openings.

    `matches` has the results so far. `kind` is `MATCH` or `TOURNAMENT`. The rest is as in `match`.
    """

    def __init__(
        self,
        kind: str,
        players: Sequence[PlayerSpec],
        pairs: Sequence[Sides],
        games: int,
        size: int,
        openings: Openings,
        seed: int,
        sprt: tuple[float, float] | None,
    ) -> None:
        self._kind = kind
        self._games, self._seed = whole("games", games, 1), whole("seed", seed, 0)
        self.size = checked_size(size)
        self._bounds = None if sprt is None else sprt_bounds(sprt)
        self.players = [player_of(spec) for spec in players]
        openings = [""] if isinstance(openings, str) and openings == "none" else openings
        self._openings_file = Path(openings) if isinstance(openings, str | os.PathLike) else None
        self._openings = _given_openings(openings, self.size)
        for player in self.players:
            check_board(player, self.size, has_openings=self._openings != [()])
        self.is_saved = True
        """False once a game could not be written."""
        self.names = names_of(self.players)
        places = [f"player{place}" for place, _ in enumerate(players, 1)]
        # What a journal calls each player.
        self._roles = ["first", "second"] if kind == MATCH else places
        # Games that have ended, and wait for those with lower numbers.
        self._early: dict[tuple[Sides, int], PlayedGame] = {}
        self.matches = {
            (first, second): MatchResult((self.names[first], self.names[second]), (), self._bounds)
            for first, second in pairs
        }

    def play(
        self,
        *,
        output: FilePath | None,
        resume: bool,
        force: bool,
        log: FilePath | None,
        workers: int | None,
        cluster: str | None,
        on_progress: Callable[[Matches], object],
    ) -> Matches:
        """Play the games that remain. `on_progress` gets the results whenever there are more."""
        if resume and output is None:
            raise ValueError(
                f"to resume a {self._kind}, give the file that it was saved in as --output"
            )
        self._check_names(output, log)
        with ExitStack() as stack:
            journal = None
            if output is not None:
                stack.enter_context(reserved(Path(output)))
                journal = self._open_journal(Path(output), resume, force)
                stack.callback(journal.close)
            if any(result.games for result in self.matches.values()):
                on_progress(dict(self.matches))
            if self._is_over():
                return self.matches
            traffic = None if log is None else stack.enter_context(open_log(Path(log)))

            is_remote = cluster is not None
            has_function = any(isinstance(player, FunctionPlayer) for player in self.players)
            if workers is None and has_function and not is_remote:
                # A function may not be safe on several threads, and they would share the GIL.
                workers = 1
            finished = run_jobs(
                partial(_play, write=traffic.write if traffic and not is_remote else None),
                self._jobs(is_remote, logged=traffic is not None),
                workers=workers,
                threads=max(player.threads for player in self.players),
                cluster=cluster,
            )
            for sides, ended, lines in stack.enter_context(closing(finished)):
                for game in self._due(sides, ended):
                    failure = self._save(journal, sides, game)
                    self._count(sides, [game])
                    on_progress(dict(self.matches))
                    if failure is not None:
                        raise failure
                if traffic is not None:
                    for line in lines:
                        traffic.write(line)
                    traffic.check()
                if self._is_over():
                    break
                if ended is not None and ended.reason:
                    self._refuse_broken_program(sides[ended.score == 1], ended.reason)
        return self.matches

    def _check_names(self, output: FilePath | None, log: FilePath | None) -> None:
        """Refuse files that would hold the wrong thing, or damage an input."""
        if output is not None:
            check_ending(Path(output), self._kind)
        if log is not None and Path(log).suffix.lower() in (".sgf", ".journal"):
            raise ValueError(f"{log}: a log is no record of games, so give it another ending")
        if log is not None and Path(log).suffix.lower() in (*SCRIPTS, ".c6net"):
            raise ValueError(f"{log}: a log would damage a player's file; give it another ending")
        for path in filter(os.path.exists, filter(None, (output, log))):
            if self._openings_file is not None and self._openings_file.samefile(path):
                raise ValueError(f"{path} holds the openings; choose another name")

    def _save(self, journal: Journal | None, sides: Sides, game: PlayedGame) -> OSError | None:
        """Returns any failure, since the game is to count in the report all the same."""
        try:
            if journal is not None:
                journal.add(sides, game)
        except OSError as error:
            self.is_saved = False
            return error
        return None

    def _due(self, sides: Sides, game: PlayedGame | None) -> Iterator[PlayedGame]:
        """The games to count now that `game` has ended.

        A sequential test counts games in the order of their numbers. If it counted them as they
        ended, it would stop on a sample with too many short games.
        """
        if game is not None and self._bounds is None:
            yield game
        elif game is not None:
            self._early[sides, game.number] = game
            while not _is_decided(self.matches[sides]):
                counted = set(map(_number, self.matches[sides].games))
                due = next(number for number in count(1) if number not in counted)
                if (sides, due) not in self._early:
                    return
                yield self._early.pop((sides, due))

    def _refuse_broken_program(self, player: int, fault: str) -> None:
        """Raises OSError if `player`, who has just forfeited, is a program that cannot play."""
        turns = [
            game.turns[sides.index(player)]
            for sides, result in self.matches.items()
            if player in sides
            for game in result.games
        ]
        is_program = isinstance(self.players[player], ProgramOptions)
        if is_program and len(turns) >= _GAMES_WITHOUT_A_TURN and not any(turns):
            name = self.names[player]
            raise OSError(f"{name} has not played one turn in {len(turns)} games: it {fault}")

    def _open_journal(self, output: Path, resume: bool, force: bool) -> Journal:
        journal = Journal(
            output,
            self._kind,
            self.names,
            self.matches,
            self._settings(),
            resume=resume,
            force=force,
        )
        for sides, games in journal.games.items():
            if (last := max(map(_number, games), default=0)) > self._games:
                raise ValueError(f"{output} already holds game {last} of only {self._games}")
            self._count(sides, games)
        before = journal.versions
        journal.versions = dict(zip(self._roles, map(version_of, self.players), strict=True))
        if any(journal.games.values()):
            for role, name in zip(self._roles, self.names, strict=True):
                self._check_version(output, name, before.get(role), journal.versions[role])
        journal.sort()
        return journal

    def _check_version(self, output: Path, name: str, before: Version | None, now: Version) -> None:
        """Refuse more games of a player that has changed. Those so far can still be reported."""
        if self._is_over():
            if difference := change_of_file(before or {}, now):
                warnings.warn(f"{difference} since the games in {output}", stacklevel=1)
        elif before is None:
            doubt = f"{output} is from an earlier release, and cannot tell if {name} has changed"
            warnings.warn(doubt, stacklevel=1)
        elif difference := change(before, now):
            raise ValueError(
                f"{output} cannot go on, since {name} is not the same player: {difference}. "
                f"Its games stay as they are; start a new {self._kind} under another name"
            )

    def _count(self, sides: Sides, games: Sequence[PlayedGame]) -> None:
        before = self.matches[sides]
        in_order = sorted([*before.games, *games], key=_number)
        self.matches[sides] = replace(before, games=tuple(in_order))

    def _is_over(self) -> bool:
        return all(len(r.games) == self._games or _is_decided(r) for r in self.matches.values())

    def _jobs(self, is_remote: bool, logged: bool) -> Iterator[_Job]:
        """The games that remain, opening by opening, so that a tournament cut short is even."""
        players = list(map(anchored, self.players)) if is_remote else self.players
        own_files = [files_of(player, is_remote) for player in self.players]
        done = {(sides, game.number) for sides, r in self.matches.items() for game in r.games}
        played = [game for result in self.matches.values() for game in result.games]
        for numbers, opening in _rounds(self._games, played, self._openings, self._seed, self.size):
            for at, sides in enumerate(self.matches):
                for number in numbers:
                    if (sides, number) not in done and not _is_decided(self.matches[sides]):
                        pair = players[sides[0]], players[sides[1]]
                        files = {**own_files[sides[0]], **own_files[sides[1]]}
                        fixture = Fixture(number, opening, pair, self._seed + at, self.size)
                        labels = self._labels(sides, number) if logged else None
                        yield _Job(sides, fixture, files, is_remote, labels)

    def _labels(self, sides: Sides, number: int) -> tuple[str, str]:
        first, second = self.matches[sides].names
        if self._kind == MATCH:
            return f"game {number} {first}", f"game {number} {second}"
        return f"game {number} {first} (v {second})", f"game {number} {second} (v {first})"

    def _settings(self) -> Mapping[str, object]:
        """Everything that must stay the same for two runs to be one contest."""
        stones = "\n".join(map(names, self._openings or ()))
        settings: dict[str, object] = {
            "openings": digest(stones.encode()) if self._openings else "generated",
            "size": self.size,
            "seed": self._seed,
            "sprt": self._bounds,
        }
        if self._kind != MATCH:
            settings["players"] = len(self.players)
            settings["pairings"] = len(self.matches)
        for label, player in zip(self._roles, self.players, strict=True):
            settings |= {f"{label}.{key}": value for key, value in settings_of(player).items()}
        return settings


def _play(
    job: _Job, stop: Stop, write: Callable[[str], None] | None
) -> tuple[Sides, PlayedGame | None, list[str]]:
    """Play a game. Without `write`, as on a cluster, its lines for the log come back with it."""
    lines: list[str] = []
    labels = job.labels

    def listen(side: int, way: str, line: str) -> None:
        if labels is not None:
            (write or lines.append)(log_line(labels[side], way, line))

    _check_files(job)
    game = play_game(job.fixture, stop, listen)
    # A program may have been started again in mid-game.
    _check_files(job)
    return job.sides, game, lines


def _check_files(job: _Job) -> None:
    if changed := first_changed(job.files):
        if job.is_remote:
            raise OSError(f"{changed} is missing on a Dask worker, or differs from the one here")
        raise OSError(f"{changed} has changed while games were being played with it")


def _number(game: PlayedGame) -> int:
    return game.number


def _is_decided(result: MatchResult) -> bool:
    return result.sprt is not None and result.sprt.accepted is not None


def _given_openings(openings: Openings, size: int) -> list[Opening] | None:
    if openings is None:
        return None
    if isinstance(openings, str | os.PathLike):
        return read_openings(openings, size)
    if isinstance(openings, Game | Record):
        raise TypeError("openings must be a file or a list of games, not one game")
    return check_openings(((f"opening {n}", game) for n, game in enumerate(openings, 1)), size)


def _rounds(
    games: int, played: Sequence[PlayedGame], given: Sequence[Opening] | None, seed: int, size: int
) -> Iterator[tuple[range, Opening]]:
    """The numbers of each pair of games, and its opening."""
    # A half-played pair keeps its opening, even if a newer engine would generate another.
    by_pair = {(game.number - 1) // 2: game.stones[: game.opening_stones] for game in played}
    fresh = generate(seed, avoid=list(by_pair.values()), size=size)
    for pair, number in enumerate(range(1, games + 1, 2)):
        if pair not in by_pair:
            by_pair[pair] = given[pair % len(given)] if given else next(fresh)
        yield range(number, min(number + 2, games + 1)), by_pair[pair]
