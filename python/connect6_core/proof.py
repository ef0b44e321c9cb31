"""The solver and the prover: they prove forced wins and losses, and draws that are certain."""

from __future__ import annotations

import enum
import os
from collections.abc import Callable
from concurrent.futures import CancelledError
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

from connect6_core import _native, networks, proof_file
from connect6_core.checks import callback, seconds, thread_count, whole
from connect6_core.engine import Engine, Line, Stop, flag_of, rules_of
from connect6_core.errors import ProofError
from connect6_core.files import write_atomically
from connect6_core.game import Game, Turn, after, is_dead, same_turn
from connect6_core.goals import ANY_LENGTH, Limits
from connect6_core.opening.wins import BookProof
from connect6_core.point import (
    PointLike,
    Stones,
    indices_of,
    line_names,
    names,
    points_at,
    turn_indices,
)
from connect6_core.prover.run import Resources, Run, Status

Kind = Literal["double", "single", "quiet", "any"]
KINDS: tuple[Kind, ...] = ("double", "single", "quiet", "any")
SOLVE_SECONDS = 10.0
_SCORING_NODES = 20_000


class Verdict(enum.StrEnum):
    """What the solver found. It equals its name, "win", "loss", "draw", "none" or "unknown"."""

    WIN = "win"
    """The side to move wins against every defence."""
    NONE = "none"
    """It has no win of the kind asked for."""
    UNKNOWN = "unknown"
    """A limit was reached first."""
    LOSS = "loss"
    """It loses whatever it plays, or by the turn that was to be tried. Only for kind "any"."""
    DRAW = "draw"
    """Neither side can make six any more, or after the turn to be tried. Only for kind "any"."""


@dataclass(frozen=True, slots=True)
class Proof:
    """The solver's answer about one position."""

    verdict: Verdict
    win_in: int | None
    """The winner's turns at most, the one that makes six included; negative for a loss."""
    line: tuple[Turn, ...]
    """Both sides' turns against a stubborn defence, from the side to move's. A very wide win of the
    solver's or the book's may stop before the six; `reply` goes on from anywhere."""
    nodes: int
    _game: Game = field(repr=False, compare=False)
    tried: Turn | None = None
    """For kind "any", the turn that was to be tried. While the verdict is "unknown" and there was
    none, the most promising; or None if the side to move looks more like losing."""
    defences: tuple[Line, ...] = ()
    """The hardest defences that have no answer, to `tried` if there is one, each as the defender
    sees it. One with a positive `win_in` holds; the others are still open."""
    unanswered: int = 0
    """How many defences have no answer, in all."""
    _proof: _native.Proof | BookProof | None = field(default=None, repr=False, compare=False)
    """For a win or a loss. If `tried` loses, it is the opponent's win after that turn."""

    def __repr__(self) -> str:
        claim = f"{self.verdict} in {abs(self.win_in)}" if self.win_in else str(self.verdict)
        turns = line_names(self.line) or (self.tried and f"tried {names(self.tried)}")
        return f"<Proof {claim}{f': {turns}' if turns else ''}; {self.nodes:,} nodes>"

    @property
    def turn(self) -> Turn | None:
        """For a win, its first turn. For a loss, a stubborn defence."""
        return self.line[0] if self.line else None

    @property
    def game(self) -> Game:
        """A copy of the game that it is about."""
        return self._game.copy()

    def reply(self, *defence: PointLike | Stones, stop: Stop | None = None) -> Proof:
        """The rest of a win, after `turn` and any legal `defence`: a win that is shorter. For a
        loss, the opponent's win after `defence`.

        It is looked up in the proof's steps. A win of the solver's or the book's may have to get
        those first, once, and then `stop` can make the verdict "unknown".
        """
        if self._proof is None or self.turn is None or self.win_in is None:
            raise ValueError(f"the verdict is '{self.verdict}': there is no win to defend against")
        game = after(self._game, self.turn if self.win_in > 0 else ())
        placed = len(game.stones)
        game.play(*defence)
        stones = game.stones[placed:]
        if self._refutes_turn:
            if not same_turn(stones, self.turn):
                raise ValueError(f"only {names(self.turn)} is proved to lose")
            return _proved(self._proof)
        if (proof := _with_steps(self._proof, stop)) is None:
            return Proof(Verdict.UNKNOWN, None, (), 0, game)
        return _proved(proof.reply(indices_of(stones)))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the proof to a file that `verify` can check; `.c6proof` is the usual suffix.

        For a turn that loses or draws, the file is about the position after it.
        """
        if self._proof is None and self.verdict is not Verdict.DRAW:
            raise ValueError(f"the verdict is '{self.verdict}': there is no proof to save")
        proved = _with_steps(self._proof) if self._proof else after(self._game, self.tried or ())
        if proved is None:
            raise MemoryError("the proof's steps take more memory than the prover may use")
        write_atomically(path, proof_file.encode(proved))

    @property
    def _refutes_turn(self) -> bool:
        return self.verdict is Verdict.LOSS and self.tried is not None


def solve(
    game: Game,
    *,
    time: float | None = None,
    nodes: int | None = None,
    threads: int | None = None,
    stop: Stop | None = None,
    kind: Kind | None = None,
    network: str | os.PathLike[str] | None = None,
    turn: Stones | PointLike | None = None,
    store: str | os.PathLike[str] | None = None,
    cluster: str | None = None,
    on_progress: Callable[[Proof], object] | None = None,
) -> Proof:
    """Look for a forced win for the side to move, preferring a short one.

    Each `kind` includes those before it. In a "double" win, every turn before the six forces both
    of the defender's stones, and in a "single" win at least one. In a "quiet" win the first
    turn may force nothing. With "any", every turn may, a loss is looked for too, and a position in
    which neither side can make six is a draw. With no `kind` it tries the quick ones briefly, and
    goes on as "any".

    It ends at `time` in seconds, at `nodes` or at `stop`; with none of them, after 10 s.
    `threads` is by default the machine's cores. `network` is the path of a file written by
    `connect6 train`, which then orders the turns that are tried. Raises ValueError for a finished
    game.

    The rest need "any", or no kind. `turn` is the one turn to prove or refute. `store` is a file
    that keeps the work, so that a later call goes on from there. `cluster` is the address of a
    Dask scheduler whose workers help. `on_progress` gets "unknown" proofs, on the caller's thread.
    """
    if kind is not None and kind not in KINDS:
        raise ValueError(f"kind must be 'double', 'single', 'quiet' or 'any', not {kind!r}")
    if time is None and nodes is None and stop is None:
        time = SOLVE_SECONDS
    time = None if time is None else seconds("time", time)
    nodes = None if nodes is None else whole("nodes", nodes, 1)
    threads = thread_count(threads)
    limits = Limits(time, nodes, flag_of(stop))
    if kind is not None and kind != "any":
        extras = {"turn": turn, "store": store, "cluster": cluster, "on_progress": on_progress}
        if given := [name for name, value in extras.items() if value is not None]:
            raise ValueError(f"{given[0]} needs kind='any'")
        return _by_solver(game, kind, ANY_LENGTH, threads, limits, network)

    callback("on_progress", on_progress)
    game = Game._around(rules_of(game).copy())
    if game.outcome is not None:
        raise ValueError("the game is over: there is no turn to find")
    tried: Turn = ()
    if turn is not None:
        tried = points_at(turn_indices(turn, game.size))
        game.copy().play(tried)
    if is_dead(after(game, tried)):
        return Proof(Verdict.DRAW, None, (), 0, game, tried or None)

    def report(status: Status) -> None:
        if on_progress is not None:
            on_progress(_unknown(game, status))

    network_file, store_file = (None if path is None else Path(path) for path in (network, store))
    resources = Resources(threads, network_file, store_file, cluster)
    run = Run(game, tried, limits, resources, on_progress and report)
    found, status = run.prove(quick_kinds=kind is None and cluster is None), run.status
    if found is None:
        return replace(_unknown(game, status), defences=_scored(game, status))
    proof = _proved(found)
    if proof._game.key != game.key:
        holds = Line(proof.line[0], 1.0, found.win_in, proof.line)
        line = (tried, *proof.line)
        proof = Proof(Verdict.LOSS, -found.win_in, line, 0, game, defences=(holds,), _proof=found)
    return replace(proof, nodes=status.nodes, tried=tried or None)


def verify(path: str | os.PathLike[str], *, stop: Stop | None = None) -> Proof:
    """The proof in a file, once it is checked against every legal defence, without any search.

    Raises ProofError, naming the place, if it is false or damaged; and
    `concurrent.futures.CancelledError` if `stop` is set first.
    """
    flag = flag_of(stop)
    try:
        proved = proof_file.read(Path(path), flag)
    except ProofError:
        if flag is not None and flag.is_set():
            raise CancelledError("the check was stopped") from None
        raise
    return Proof(Verdict.DRAW, None, (), 0, proved) if isinstance(proved, Game) else _proved(proved)


def stubborn_defences(proof: Proof) -> tuple[Turn, ...]:
    """Some of the longest defences to a proof's first turn, or in its lost position."""
    if proof._refutes_turn:
        return proof.line[:1]
    written = _with_steps(proof._proof)
    return () if written is None else tuple(map(points_at, written.defences()))


def _with_steps(
    proof: _native.Proof | BookProof | None, stop: Stop | None = None
) -> _native.Proof | None:
    """The proof once it has its steps, unless `stop` is set first."""
    if isinstance(proof, BookProof):
        return proof.written_out(flag_of(stop))
    if proof and not proof.has_steps:
        proof.write_out(Limits(stop=flag_of(stop)))
    return proof if proof and proof.has_steps else None


def _proved(proof: _native.Proof | BookProof, nodes: int = 0) -> Proof:
    verdict = Verdict.WIN if proof.win_in > 0 else Verdict.LOSS
    line = tuple(map(points_at, proof.line()))
    return Proof(verdict, proof.win_in, line, nodes, Game._around(proof.game), _proof=proof)


def _unknown(game: Game, status: Status) -> Proof:
    tried = status.turn or None
    return Proof(Verdict.UNKNOWN, None, (), status.nodes, game, tried, (), status.unanswered)


def _scored(game: Game, status: Status) -> tuple[Line, ...]:
    if not status.defences:
        return ()
    game, among = after(game, status.turn), status.defences
    engine = Engine(threads=1, hash_mb=2, seed=0)
    lines = engine.search(game, nodes=_SCORING_NODES, lines=len(among), among=among).lines
    return tuple(line for line in lines if (line.win_in or 0) >= 0)


def _by_solver(
    game: Game,
    kind: Kind,
    turns: int,
    threads: int,
    limits: Limits,
    network: str | os.PathLike[str] | None = None,
) -> Proof:
    rules = rules_of(game).copy()
    found = _native.solve(rules, networks.load(network), kind, turns, threads, limits)
    if found.proof is not None:
        return _proved(found.proof, found.nodes)
    verdict = Verdict.NONE if found.ruled_out else Verdict.UNKNOWN
    return Proof(verdict, None, (), found.nodes, Game._around(rules))


def win_within(game: Game, turns: int, nodes: int | None, stop: Stop | None = None) -> Proof:
    """Look on one thread for a win by threats that takes no more than `turns`."""
    return _by_solver(game, "single", turns, 1, Limits(None, nodes, flag_of(stop)))
