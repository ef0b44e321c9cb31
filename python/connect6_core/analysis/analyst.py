"""The one service behind hints, live analysis, explained wins and reviews."""

from __future__ import annotations

import contextlib
from collections.abc import Callable
from concurrent.futures import CancelledError
from pathlib import Path
from typing import NamedTuple

from connect6_core.analysis.advising import LINES, advice_from
from connect6_core.analysis.entry import Entry
from connect6_core.analysis.examiner import Examiner, raise_if_set, winning_line
from connect6_core.analysis.judging import judge_turn
from connect6_core.analysis.memory import SEEMS_DECIDED, Advice, Memory, book_advice
from connect6_core.analysis.pitch import pitched_entry
from connect6_core.analysis.reviewing import Reviewer
from connect6_core.analysis.walkthrough import Step
from connect6_core.checks import callback, thread_count, whole
from connect6_core.engine import Engine, Line, SearchResult, Stop, flag_of, rules_of
from connect6_core.errors import ProofError
from connect6_core.game import Game, Turn, positions_of, same_turn
from connect6_core.proof import Verdict, solve, verify

MOST_EFFORT = 10_000


class Attempt(NamedTuple):
    """A try at a position in which a better turn was to be found."""

    entry: Entry

    @property
    def accepted(self) -> bool:
        """Whether it is a good turn, though perhaps not the best."""
        return not self.entry.judgement.is_fault and self.entry.reason is None

    @property
    def refutation(self) -> tuple[Turn, ...]:
        """The opponent's answer and the turns that follow it, unless the try is accepted."""
        return () if self.accepted else self.entry.pv[1:]


class Analyst:
    """Analyses one thing at a time, and remembers what it has found and what it has advised.

    Hints, reviews and proofs share that memory, so they agree. A method with a `stop` raises
    CancelledError if that is set before it ends. The others do not search, and may be called from
    another thread meanwhile.
    """

    def __init__(self, threads: int | None = None, effort: int = 1, hash_mb: int = 64) -> None:
        self._threads = thread_count(threads)
        self._effort = whole("effort", effort, 1, MOST_EFFORT)
        self._hash_mb = hash_mb
        self._engine: Engine | None = None
        self._memory = Memory()
        # How many positions of each reviewed game were proved when its review ended.
        self._reviewed: dict[tuple[int, ...], int] = {}

    def known(self, game: Game) -> Advice | None:
        """The surest that any hint, review or proof has found about the position."""
        return self._memory.recall(game)

    def knows_more(self, game: Game) -> bool:
        """Whether a position of `game` has been proved since its review."""
        keys, proved = self._proofs_in(game)
        return proved > self._reviewed.get(keys, proved)

    def was_advised(self, game: Game, turn: Turn) -> bool:
        """Whether `turn` was among the hints for `game`."""
        return self._memory.was_advised(game, turn)

    def advise(
        self,
        game: Game,
        time: float,
        stop: Stop,
        on_progress: Callable[[Advice], object] | None = None,
        *,
        hint: bool = True,
        book: bool = False,
    ) -> Advice:
        """The best few turns after `time` seconds at most; in mid-turn, the best second stones.

        Where the game seems decided but nothing is proved, the prover gets as long again.
        Pass `hint=False` if nobody is about to play there: a review then owes these turns no trust.
        With `book`, a position of the opening book gets the book's turns, without a search.
        """
        if book and (known := book_advice(game)) and (known.won or not self._memory.proof(game)):
            self._memory.learn_line(game, known.best)
            for line in known.lines[:LINES] if hint else ():
                self._memory.note_hint(game, line.turn)
            return known
        examiner = self._examiner(stop)

        def given(found: Advice) -> Advice:
            self._memory.learn(game, found)
            advice = self._memory.recall(game) or found
            if advice.win_in is None and advice.best.win_in is not None:
                advice = found  # The deeper search's turns have all been refuted since.
            for line in advice.lines if hint else ():
                self._memory.note_hint(game, line.turn)
            return advice

        def report(result: SearchResult) -> None:
            with contextlib.suppress(CancelledError):
                if on_progress is not None:
                    on_progress(given(advice_from(examiner, game, result)))

        if self._engine is None:
            self._engine = Engine(self._threads, self._hash_mb, seed=0)
        result = self._engine.search(game, time=time, lines=LINES, stop=stop, on_progress=report)
        raise_if_set(stop)
        advice = advice_from(examiner, game, result)
        if advice.win_in is None and abs(advice.score) >= SEEMS_DECIDED:
            report(result)
            found = self._solve(game, time, stop)
            advice = Advice.proved_by(found) if isinstance(found, Line) else advice
        return given(advice)

    def find_win(self, game: Game, time: float, stop: Stop) -> Line | Verdict:
        """The line of a forced win for either side, or else the prover's verdict.

        If the side to move is the one that loses, the line is its most stubborn defence.
        """
        examiner = self._examiner(stop)
        position = examiner.assess(game)
        if position.win_in is None:
            position = examiner.reassess(game)
        found = position.best if position.win_in is not None else self._solve(game, time, stop)
        if isinstance(found, Line):
            self._memory.learn(game, Advice.proved_by(found))
        return found

    def open_proof(self, path: Path, stop: Stop) -> Step:
        """Checks a proof file, learns it, and returns the start of a walk through it."""
        proof = verify(path, stop=stop)
        line = winning_line(proof)
        if line is None:
            raise ProofError(f"{path}: it proves a draw, so there is no win to walk through")
        self._memory.learn(proof.game, Advice.proved_by(line))
        return Step.first(proof.game, line)

    def judge(self, game: Game, turn: Turn, stop: Stop) -> Entry:
        """What a review would say of `turn`, if the game ended with it."""
        return judge_turn(self._examiner(stop), game, turn)

    def attempt(
        self,
        game: Game,
        turn: Turn,
        stop: Stop,
        horizon: int | None = None,
        fault: Entry | None = None,
    ) -> Attempt:
        """Judges another try in `game`, where the turn played was `fault`."""
        if fault is not None and same_turn(turn, fault.turn):
            return Attempt(fault)
        return Attempt(pitched_entry(game, self.judge(game, turn, stop), horizon))

    def review(
        self,
        game: Game,
        stop: Stop | None = None,
        on_progress: Callable[[float], object] | None = None,
        *,
        on_draft: Callable[[tuple[Entry, ...]], object] | None = None,
    ) -> tuple[Entry, ...]:
        """As `connect6_core.review`, but with the proofs known, and trusting the hints given."""
        self._memory.make_room()
        entries = Reviewer(
            game, self._effort, self._threads, self._memory, stop, on_progress, on_draft
        ).run()
        keys, proved = self._proofs_in(game)
        self._reviewed[keys] = proved
        return entries

    def _examiner(self, stop: Stop) -> Examiner:
        self._memory.make_room()
        return Examiner(self._effort, stop, self._memory)

    def _solve(self, game: Game, time: float, stop: Stop) -> Line | Verdict:
        proof = solve(game, time=time, threads=self._threads, stop=stop, kind="any")
        raise_if_set(stop)
        return winning_line(proof) or proof.verdict

    def _proofs_in(self, game: Game) -> tuple[tuple[int, ...], int]:
        positions = positions_of(game)
        proved = sum(self._memory.proof(position) is not None for position in positions)
        return tuple(position.key for position in positions), proved


def review(
    game: Game,
    *,
    effort: int = 1,
    threads: int | None = None,
    stop: Stop | None = None,
    on_progress: Callable[[float], object] | None = None,
) -> tuple[Entry, ...]:
    """Judge every turn of `game`: one entry a turn, with `.turn`, `.best` and `.judgement`.

    The work is counted in nodes, so one release always gives a game the same review, with any
    number of `threads` (by default the machine's cores). `effort` multiplies that work.
    `on_progress` gets the share done, from 0 to 1, on the caller's thread. Setting `stop` makes
    the call raise `concurrent.futures.CancelledError`.
    """
    rules_of(game)
    flag_of(stop)
    callback("on_progress", on_progress)
    return Analyst(threads, effort).review(game, stop, on_progress)
