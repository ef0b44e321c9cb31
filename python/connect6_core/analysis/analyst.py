"""The one service behind hints, live analysis, explained wins and reviews."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from connect6_core.analysis.advice import LINES, SEEMS_DECIDED, Advice, loses, seen_from_after
from connect6_core.analysis.entry import Entry, Judgement
from connect6_core.analysis.examiner import CLOSER, DEEPEST, USUAL, Examiner, Task, raise_if_set
from connect6_core.analysis.judging import judge_turn
from connect6_core.analysis.memory import Memory, overturns
from connect6_core.analysis.pitch import pitched_entry
from connect6_core.analysis.proved import winning_line
from connect6_core.analysis.reviewing import Reviewer, Watch, imposed_stones
from connect6_core.analysis.walkthrough import WalkPosition
from connect6_core.checks import callback, thread_count, whole
from connect6_core.engine import Engine, Line, SearchResult, Stop, flag_of, rules_of
from connect6_core.errors import ProofError
from connect6_core.game import Game, Turn, after, positions_of, same_turn
from connect6_core.proof import Verdict, solve, verify
from connect6_core.records import Record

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
    CancelledError if that is set before it ends. `known`, `knows_more` and `was_advised` may be
    called from another thread meanwhile.
    """

    def __init__(self, threads: int | None = None, effort: int = 1, hash_mb: int = 64) -> None:
        self._threads = thread_count(threads)
        self._effort = whole("effort", effort, 1, MOST_EFFORT)
        self._hash_mb = hash_mb
        self._engine: Engine | None = None
        self._memory = Memory()
        # The values that each reviewed game's positions had when its review ended.
        self._reviewed: dict[tuple[int, ...], list[Advice | None]] = {}

    def known(self, game: Game) -> Advice | None:
        """The position's one value, if a hint, a review or a proof has come across it."""
        return self._memory.recall(game)

    def knows_more(self, game: Game) -> bool:
        """Whether something learnt since the review of `game` may change its verdicts."""
        positions = positions_of(game)
        then = self._reviewed.get(tuple(position.key for position in positions), ())
        pairs = zip(map(self._memory.ranked, positions), then, strict=False)
        return any(new and old and overturns(new, old) for new, old in pairs)

    def was_advised(self, game: Game, turn: Turn) -> bool:
        """Whether `turn` was among the hints for `game`."""
        return self._memory.was_advised(game, turn)

    def note_hint(self, game: Game, turn: Turn) -> None:
        """Counts `turn` among the hints for `game`."""
        self._memory.note_hint(game, turn)

    def advise(
        self,
        game: Game,
        time: float,
        stop: Stop,
        on_progress: Callable[[Advice], object] | None = None,
        *,
        hint: bool = True,
        reuse: bool = False,
    ) -> Advice:
        """The best few turns after a search of `time` seconds; in mid-turn, the best second stones.

        Each is then checked in the position after it. Where the game seems decided but nothing is
        proved, the prover gets as long again.
        With `hint=False` the turns are not recorded as hints, which a review would excuse.
        With `reuse`, there is no search where the book, a review or a long search has the value.
        """
        examiner, memory = self._examiner(stop), self._memory

        def current() -> Advice:
            advice = memory.recall(game)
            assert advice is not None, "the position has been examined"
            for line in advice.lines[:LINES] if hint else ():
                memory.note_hint(game, line.turn)
            return advice

        def report(result: SearchResult | None = None) -> None:
            if result is not None:
                memory.learn(game, Advice.found_by(result))
            if on_progress is not None:
                on_progress(current())

        is_examined = examiner.next_task(game, DEEPEST, USUAL) is None or memory.is_settled(game)
        memory.consult_book(game)
        known = memory.recall(game)
        if reuse and known is not None and (known.from_book or is_examined):
            others = () if known.from_book or known.win_in else known.lines[1:]
            tries = [after(game, line.turn) for line in others]
            examiner.work_through(lambda: [examiner.proof_task(each, CLOSER) for each in tries])
            return current()
        examiner.assess(game)
        report()
        if self._engine is None:
            self._engine = Engine(self._threads, self._hash_mb, seed=0)
        result = self._engine.search(game, time=time, lines=LINES, stop=stop, on_progress=report)
        raise_if_set(stop)
        report(result)
        examiner.work_through(lambda: _checks(examiner, game))
        if (advice := current()).win_in is None and abs(advice.score) >= SEEMS_DECIDED:
            report()
            self._solve(game, time, stop)
        return current()

    def find_win(self, game: Game, time: float, stop: Stop) -> Line | Verdict:
        """The line of a forced win for either side, or else the prover's verdict.

        If the side to move is the one that loses, the line is its most stubborn defence.
        """
        position = self._examiner(stop).assess(game)
        return position.best if position.win_in is not None else self._solve(game, time, stop)

    def open_proof(self, path: Path, stop: Stop) -> WalkPosition:
        """Checks a proof file, learns it, and returns the start of a walk through it."""
        proof = verify(path, stop=stop)
        line = winning_line(proof)
        if line is None:
            raise ProofError(f"{path}: it proves a draw, so there is no win to walk through")
        self._memory.learn(proof.game, Advice.proved_by(line))
        return WalkPosition.first(proof.game, line)

    def judge(self, game: Game, turn: Turn, stop: Stop, *, opening: int = 0) -> Entry:
        """What a review would say of `turn`, if the game ended with it."""
        imposed = len(game.stones) < opening
        return judge_turn(self._examiner(stop), game, turn, imposed=imposed)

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
        if fault is not None and horizon is None and self.known(game) is None:
            self._adopt(game, fault)
        # To mend a mistake, the try must be no mistake at all, even one beyond the horizon.
        is_strict = fault is not None and fault.judgement is Judgement.MISTAKE
        entry = self.judge(game, turn, stop)
        return Attempt(pitched_entry(game, entry, horizon, excuses=not is_strict))

    def review(
        self,
        game: Game,
        stop: Stop | None = None,
        on_progress: Callable[[float], object] | None = None,
        *,
        on_draft: Callable[[tuple[Entry, ...]], object] | None = None,
        opening: int = 0,
    ) -> tuple[Entry, ...]:
        """As `connect6_core.review`, but with all that is known, and trusting the hints given.

        `on_draft` gets a first result at once, and again whenever that has been refined.
        `opening` is the number of stones that a match imposed.
        """
        self._memory.make_room()
        watch = Watch(stop, on_progress, on_draft)
        entries = Reviewer(game, opening, self._effort, self._threads, self._memory, watch).run()
        self._settle(game, entries)
        return entries

    def adopt_review(self, game: Game, entries: Sequence[Entry]) -> None:
        """Takes the values of a review that was stored, as if it had just been made."""
        for position, entry in reversed(list(zip(positions_of(game), entries, strict=False))):
            self._adopt(position, entry)
            self._memory.note_played(position, entry.line.turn)
        self._settle(game, entries)

    def _adopt(self, game: Game, entry: Entry) -> None:
        examiner = self._examiner(Stop())
        tier = DEEPEST if entry.judgement.is_fault else USUAL
        for line in (entry.best_line, entry.line):
            self._memory.learn_line(game, line)
            if rest := seen_from_after(line):
                examiner.take_as_examined(after(game, line.turn), rest, tier)
        examiner.take_as_examined(game, entry.best_line, USUAL)

    def _settle(self, game: Game, entries: Sequence[Entry]) -> None:
        """Freezes the values that a finished review shows, those of its better turns included."""
        positions = positions_of(game)
        pairs = zip(positions, entries, strict=False)
        better = [after(before, entry.best) for before, entry in pairs if entry.judgement.is_fault]
        for position in positions + better:
            self._memory.settle(position)
        keys = tuple(position.key for position in positions)
        self._reviewed[keys] = list(map(self._memory.ranked, positions))

    def _examiner(self, stop: Stop) -> Examiner:
        self._memory.make_room()
        return Examiner(self._effort, stop, self._memory)

    def _solve(self, game: Game, time: float, stop: Stop) -> Line | Verdict:
        proof = solve(game, time=time, threads=self._threads, stop=stop, kind="any")
        raise_if_set(stop)
        if line := winning_line(proof):
            self._memory.learn(game, Advice.proved_by(line))
        return line or proof.verdict


def _checks(examiner: Examiner, game: Game) -> list[Task | None]:
    """What is still to do before the position's best turns can be suggested."""
    advice = examiner.memory.recall(game)
    if advice is None or advice.win_in is not None:
        return []
    if loses(advice.best):
        return [examiner.next_task(game, DEEPEST, CLOSER)]
    return [
        examiner.next_task(after(game, line.turn), CLOSER if line is advice.best else USUAL)
        for line in advice.lines[:LINES]
    ]


def review(
    game: Game | Record,
    *,
    effort: int = 1,
    threads: int | None = None,
    stop: Stop | None = None,
    on_progress: Callable[[float], object] | None = None,
) -> tuple[Entry, ...]:
    """Judge every turn of `game`: one entry a turn, with `.turn`, `.best` and `.judgement`.

    Given the record of a match's game, it blames no turn of the opening that the match imposed.
    The work is counted in nodes, so one release always gives a game the same review, with any
    number of `threads` (by default the machine's cores). `effort` multiplies that work.
    `on_progress` gets the share done, from 0 to 1, on the caller's thread. Setting `stop` makes
    the call raise `concurrent.futures.CancelledError`.
    """
    opening = imposed_stones(game) if isinstance(game, Record) else 0
    game = game.game if isinstance(game, Record) else game
    rules_of(game)
    flag_of(stop)
    callback("on_progress", on_progress)
    return Analyst(threads, effort).review(game, stop, on_progress, opening=opening)
