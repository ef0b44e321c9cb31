"""One run of `solve` with any turns allowed: short wins, the book's wins, then the prover."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from connect6_core import _native, networks
from connect6_core.checks import address
from connect6_core.errors import ProofError
from connect6_core.game import Game, Turn, after, can_make_six, six_now
from connect6_core.goals import ANY_LENGTH, MEMORY_MB, Budget, Goal, Limits, easiest, prove
from connect6_core.opening import wins
from connect6_core.opening.lookup import known_win
from connect6_core.opening.wins import BookProof, BookWin, prove_as_announced
from connect6_core.point import SIZE, indices_of, inverse, points_at

if TYPE_CHECKING:
    from connect6_core.prover.store import Store

# The solver's nodes for a short win, which the prover might pass over for a longer one. No try gets
# more than half of what is left.
_BRIEF_NODES, _THREAT_NODES, _QUIET_NODES = 30_000, 120_000, 400_000
_BOOK_NODES = 1_000_000
"""For the steps of a win in the book, which give it a line to the six."""


class Status(NamedTuple):
    """How an unfinished proof stands."""

    nodes: int
    turn: Turn
    """The attack that is being tried; empty if it is rather the side to move that defends."""
    defences: tuple[Turn, ...]
    """The defences that resist, the hardest first."""
    unanswered: int


class Resources(NamedTuple):
    """What a run works with."""

    threads: int
    network: Path | None
    store: Path | None
    cluster: str | None


class Run:
    """The work on one position, or on one `turn` in it."""

    def __init__(
        self,
        game: Game,
        turn: Turn,
        limits: Limits,
        resources: Resources,
        on_progress: Callable[[Status], object] | None,
    ) -> None:
        self._game, self._turn, self._resources = game, turn, resources
        self._symmetry = 0
        """Turns the game that was given into `_game`, which is the image that a store has."""
        self._budget, self._on_progress = Budget(limits), on_progress
        self._network = networks.load(resources.network)
        self._status = Status(0, (), (), 0)

    @property
    def status(self) -> Status:
        """How the work stood when it ended."""
        return self._turned_back(self._status, self._budget.spent)

    def _turned_back(self, status: Status, nodes: int) -> Status:
        turn, *defences = (
            _image(turn, inverse(self._symmetry), self._game.size)
            for turn in (status.turn, *status.defences)
        )
        return Status(nodes, turn, tuple(defences), status.unanswered)

    def prove(self, *, quick_kinds: bool) -> _native.Proof | BookProof | None:
        """A proof about the game, or about the position after the turn if that turn loses.

        With `quick_kinds` the solver gets longer, also for a quiet first turn, and its win or the
        book's is given at once. Otherwise a win first gets its steps, as far as the limits allow.
        """
        if self._resources.cluster is not None:
            address(self._resources.cluster)
        if self._resources.store is not None:
            return self._with_store(self._resources.store)
        if not self._turn:
            proof = self._by_solver("single", _THREAT_NODES) if quick_kinds else self._short_win()
            if proof:
                return proof
        win = _book_win(self._game, self._turn)
        if quick_kinds and win and win.goal.turn:
            return self._by_book(win)
        if quick_kinds and not (win or self._turn):
            return self._by_solver("quiet", _QUIET_NODES) or self._by_prover()
        return self._by_prover(win=win)

    def _by_book(self, win: BookWin) -> _native.Proof | BookProof:
        threads, brief = self._resources.threads, Budget(self._budget.left(1, _BOOK_NODES))
        prover = _native.Prover(threads, MEMORY_MB, SIZE, self._network, _BOOK_NODES)
        proof = prove_as_announced(prover, win, brief)
        self._budget.spent += brief.spent
        return proof or BookProof(win, threads)

    def _by_solver(self, kind: str, nodes: int) -> _native.Proof | None:
        rules, threads = self._game._rules, self._resources.threads
        limits = self._budget.left(0.5, nodes)
        found = _native.solve(rules, self._network, kind, ANY_LENGTH, threads, limits)
        return self._budget.charge(found)

    def _short_win(self) -> _native.Proof | None:
        if proof := self._by_solver("single", _BRIEF_NODES):
            self._budget.spent += proof.write_out(self._budget.left())
        return proof

    def _with_store(self, path: Path) -> _native.Proof | None:
        """A store has work of its own to go on with, so the book is not asked."""
        from connect6_core.prover.store import opened

        given = self._game, after(self._game, self._turn)
        with opened(path, self._game) as store:
            self._symmetry, self._game = store.symmetry, self._game.transformed(store.symmetry)
            self._turn = _image(self._turn, store.symmetry, self._game.size)
            proof = store.proof(self._turn) or self._add_to(store, path)
        if proof is None:
            return None
        for game in given:
            if same := proof.mirrored(game._rules, self._symmetry):
                return same
        raise ValueError(f"{path}: the store is damaged: a proof is filed under another position")

    def _add_to(self, store: Store, path: Path) -> _native.Proof | None:
        try:
            proof = (None if self._turn else self._short_win()) or self._by_prover(store=store)
        except ProofError as error:
            message = f"{path}: the work in this store led to a false proof: {error}"
            raise ProofError(message) from None
        if proof and proof.has_steps:
            store.save_proof(self._turn, proof)
        return proof

    def _by_prover(
        self, win: BookWin | None = None, store: Store | None = None
    ) -> _native.Proof | None:
        (threads, network_file, _, cluster), budget = self._resources, self._budget
        size, nodes = self._game.size, budget.left().nodes
        prover = _native.Prover(threads, MEMORY_MB, size, self._network, nodes)
        goals, helpers = _goals(self._game, self._turn), None

        def tick(nodes: int) -> None:
            if helpers:
                helpers.exchange()
            if store:
                store.save_work_if_due(prover)
            if self._on_progress:
                nodes += budget.spent + (helpers.nodes if helpers else 0)
                self._on_progress(self._turned_back(_status(prover, goals, self._turn), nodes))

        if store:
            store.load_work(prover)
        if win:
            # A side that has begun the book's win may since have thrown it away.
            others = [g for g in goals if g.winner is not win.goal.winner and not win.goal.turn]
            goals = [win.goal, *others]
            if proof := prove_as_announced(prover, win, budget, tick, others):
                return proof
            goals = [win.goal._replace(turns=ANY_LENGTH), *others]
        proof = None
        with ExitStack() as stack:
            if cluster is not None:
                from connect6_core.prover.remote import Helpers

                helpers = Helpers(cluster, prover, goals, network_file)
                stack.enter_context(closing(helpers))
            try:
                proof = budget.charge(prove(prover, goals, budget.left(), tick))
            finally:
                if store and (proof is None or self._turn):
                    store.save_work(prover)
        budget.spent += helpers.nodes if helpers else 0
        self._status = _status(prover, goals, self._turn)
        return proof


def _book_win(game: Game, turn: Turn) -> BookWin | None:
    """The win, for either side, that the book has for the position or for a `turn` in it."""
    if not turn:
        return wins.announced(game) or wins.announced_loss(game)
    following = after(game, turn)
    return wins.announced(following) if known_win(following) else wins.begun_by(game, turn)


def _image(turn: Turn, symmetry: int, size: int) -> Turn:
    """Keeps the order of the stones, since one that makes six has to be the last."""
    return tuple(point.transformed(symmetry, size) for point in turn)


def _goals(game: Game, turn: Turn) -> list[Goal]:
    mover, opponent = game.to_move, game.to_move.opponent
    following = after(game, turn)
    if following.outcome is not None and following.outcome.winner is not None:
        # Of two stones, only the one that makes six may be needed.
        alone = any(after(game, [stone]).outcome for stone in turn)
        return [Goal(game, mover, turn if not alone or len(turn) == 1 else six_now(game))]
    goals = (Goal(game, mover, turn), Goal(following, opponent))
    return [goal for goal in goals if can_make_six(following, goal.winner)]


def _status(prover: _native.Prover, goals: Sequence[Goal], turn: Turn) -> Status:
    """The status of the given turn, or else of the goal that looks the easier."""
    goal = easiest(prover, goals[:1] if turn else goals)
    if turn and goal.turn != turn:
        return Status(0, turn, (), 0)
    key, turn = goal.key(), goal.turn
    note = prover.note(key)
    if note is not None and key.attacking:
        turn = next(iter(_legal(goal.game, note)), ())
        note = prover.note(key.after(indices_of(turn))) if turn else None
    if note is None:
        return Status(0, turn, (), 0)
    # Before the first sweep a note may have the search's defence, and no count.
    defences = _legal(after(goal.game, turn), note)[: note.unanswered]
    return Status(0, turn, defences, note.unanswered)


def _legal(game: Game, note: _native.Note) -> tuple[Turn, ...]:
    """The turns of a note that can be played. One from a damaged store may have others."""
    turns = []
    for stones in note.turns:
        with suppress(ValueError):
            game.copy().play(turn := points_at(stones))
            turns.append(turn)
    return tuple(turns)
