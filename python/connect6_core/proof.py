"""The solver and the prover: they prove forced wins and losses, and draws that are certain."""

from __future__ import annotations

import enum
import os
import time as clock
from collections.abc import Callable
from concurrent.futures import CancelledError
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

from . import _native, networks, proof_file
from .checks import callback, seconds, thread_count, whole
from .engine import Engine, Line, Stop, flag_of, rules_of
from .errors import ProofError
from .files import write_atomically
from .game import Game, Turn, after, is_dead, same_turn, six_now
from .goals import ANY_LENGTH
from .opening.lookup import known_win
from .point import PointLike, Stones, line_names, names, points_at, turn_indices
from .prover.run import Limits, Resources, Status, rewritten, run

Kind = Literal["double", "single", "quiet", "any"]
KINDS: tuple[Kind, ...] = ("double", "single", "quiet", "any")
SOLVE_SECONDS = 10.0
_REWRITING_SECONDS = 60.0
_QUICK_NODES = 500_000
"""The most that the quick kinds get before the prover starts, and no more than half of a limit."""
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
    """Both sides' turns against a stubborn defence, from the side to move's. Unless the kind is
    "any", a very wide proof's may stop before the six; `reply` goes on from anywhere."""
    nodes: int
    _game: Game = field(repr=False, compare=False)
    _kind: Kind = field(repr=False, compare=False)
    tried: Turn | None = None
    """For kind "any", the turn that was to be tried. While the verdict is "unknown" and there was
    none, the most promising; or None if the side to move looks more like losing."""
    defences: tuple[Line, ...] = ()
    """The hardest defences that have no answer, to `tried` if there is one, each as the defender
    sees it. One with a positive `win_in` holds; the others are still open."""
    unanswered: int = 0
    """How many defences have no answer, in all."""
    _steps: proof_file.Steps | None = field(default=None, repr=False, compare=False)
    _at: int | None = field(default=None, repr=False, compare=False)
    """The step that stands here, or after `tried` if that loses; None for a six to be made."""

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

        With kind "any" it is looked up. Otherwise it is worked out again, so it can take as long
        as it did within `solve`, and `stop` can make its verdict "unknown".
        """
        if self.turn is None or self.win_in is None:
            raise ValueError(f"the verdict is '{self.verdict}': there is no win to defend against")
        game = after(self._game, self.turn if self.win_in > 0 else ())
        game.play(*defence)
        if self._kind != "any":
            kind: Kind = "double" if self._kind == "double" else "single"
            return _solve(game, kind, self.win_in - 1, None, None, 1, stop)
        is_refutation = self.win_in < 0 and self.tried is not None
        if is_refutation and not same_turn(game.stones[len(self._game.stones) :], self.turn):
            raise ValueError(f"only {names(self.turn)} is proved to lose")
        if self._steps is None or self._at is None or six_now(game):
            return _solve(game, "any", 1, None, None, 1, None)
        at = self._at if is_refutation else self._steps.checked.answer(self._at, game._rules)
        assert at is not None, "a checked proof answers every defence"
        return _from_step(self._steps, at, game)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the proof to a file that `verify` can check; `.c6proof` is the usual suffix.

        For a turn that loses or draws, the file is about the position after it. A win of another
        kind than "any" is first worked out in full, and may come out longer.
        """
        if self.verdict is Verdict.DRAW:
            write_atomically(path, proof_file.encode(after(self._game, self.tried or ()), b""))
            return
        if self.win_in is None:
            raise ValueError(f"the verdict is '{self.verdict}': there is no proof to save")
        if self.win_in < 0 and self.tried is not None:
            self.reply(self.tried).save(path)
            return
        steps, at = self._steps, self._at
        if steps is None or at is None:
            steps = rewritten(self._game, self.line, self.win_in, _REWRITING_SECONDS)
            if steps is None:
                raise ValueError("this win cannot be written out quickly: solve with kind='any'")
            at = steps.top
        data = steps.data
        if at != steps.top:
            data = _native.write_steps([steps.checked.part(at, self._game._rules)])
        write_atomically(path, proof_file.encode(self._game, data))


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
    if kind is not None and kind != "any":
        extras = {"turn": turn, "store": store, "cluster": cluster, "on_progress": on_progress}
        if given := [name for name, value in extras.items() if value is not None]:
            raise ValueError(f"{given[0]} needs kind='any'")
        return _solve(game, kind, ANY_LENGTH, time, nodes, threads, stop, network)

    callback("on_progress", on_progress)
    game = Game._around(rules_of(game).copy())
    if game.outcome is not None:
        raise ValueError("the game is over: there is no turn to find")
    tried: Turn = ()
    if turn is not None:
        tried = points_at(turn_indices(turn, game.size))
        game.copy().play(tried)
    if is_dead(after(game, tried)):
        return Proof(Verdict.DRAW, None, (), 0, game, "any", tried or None)

    spent = 0
    if kind is None and not tried and store is None and cluster is None and not known_win(game):
        started, most = clock.monotonic(), min(_QUICK_NODES, (nodes or 2**62) // 2 + 1)
        quick = _solve(game, "quiet", ANY_LENGTH, time and time / 2, most, threads, stop, network)
        if quick.verdict is Verdict.WIN:
            return quick
        spent = quick.nodes
        time = time and max(0.0, started + time - clock.monotonic())
        nodes = nodes and max(1, nodes - spent)

    def report(status: Status) -> None:
        if on_progress is not None:
            on_progress(_unknown(game, status._replace(nodes=spent + status.nodes)))

    limits, path = Limits(time, nodes, flag_of(stop)), None if store is None else Path(store)
    resources = Resources(threads, None if network is None else Path(network), path, cluster)
    steps, status = run(game, tried, limits, resources, on_progress and report)
    status = status._replace(nodes=spent + status.nodes)
    if steps is None:
        return replace(_unknown(game, status), defences=_scored(game, status))
    proof = _from_step(steps, steps.top, steps.game)
    if steps.game.key != game.key:
        assert proof.win_in is not None
        holds = (Line(proof.line[0], 1.0, proof.win_in, proof.line),)
        lost = Proof(Verdict.LOSS, -proof.win_in, (tried, *proof.line), 0, game, "any")
        proof = replace(lost, defences=holds, _steps=steps, _at=steps.top)
    return replace(proof, nodes=status.nodes, tried=tried or None)


def verify(path: str | os.PathLike[str], *, stop: Stop | None = None) -> Proof:
    """The proof in a file, once it is checked against every legal defence, without any search.

    Raises ProofError, naming the place, if it is false or damaged; and
    `concurrent.futures.CancelledError` if `stop` is set first.
    """
    flag = flag_of(stop)
    try:
        steps = proof_file.read(Path(path), flag)
    except ProofError:
        if flag is not None and flag.is_set():
            raise CancelledError("the check was stopped") from None
        raise
    if not steps.data:
        return Proof(Verdict.DRAW, None, (), 0, steps.game, "any")
    return _from_step(steps, steps.top, steps.game)


def stubborn_defences(proof: Proof) -> tuple[Turn, ...]:
    """Some of the longest defences to a proof's first turn, or in its lost position."""
    if proof._steps is None or proof._at is None or proof.win_in in (None, 1):
        return ()
    if proof.verdict is Verdict.LOSS and proof.tried is not None:
        return (proof.tried,)
    game = after(proof._game, proof.line[0] if proof.verdict is Verdict.WIN else ())
    return tuple(map(points_at, proof._steps.checked.defences(proof._at, game._rules)))


def _from_step(steps: proof_file.Steps, at: int, game: Game) -> Proof:
    checked = steps.checked
    verdict, sign = (Verdict.WIN, 1) if checked.turn(at) else (Verdict.LOSS, -1)
    line = tuple(map(points_at, checked.line(at, game._rules)))
    return Proof(verdict, sign * checked.win_in(at), line, 0, game, "any", _steps=steps, _at=at)


def _unknown(game: Game, status: Status) -> Proof:
    tried = status.turn or None
    return Proof(Verdict.UNKNOWN, None, (), status.nodes, game, "any", tried, (), status.unanswered)


def _scored(game: Game, status: Status) -> tuple[Line, ...]:
    if not status.defences:
        return ()
    game, among = after(game, status.turn), status.defences
    engine = Engine(threads=1, hash_mb=2, seed=0)
    lines = engine.search(game, nodes=_SCORING_NODES, lines=len(among), among=among).lines
    return tuple(line for line in lines if (line.win_in or 0) >= 0)


def _solve(
    game: Game,
    kind: Kind,
    turns: int,
    time: float | None,
    nodes: int | None,
    threads: int,
    stop: Stop | None,
    network: str | os.PathLike[str] | None = None,
) -> Proof:
    rules = rules_of(game).copy()
    verdict, win_in, line, spent = _native.solve(
        rules, networks.load(network), KINDS.index(kind), turns, time, nodes, threads, flag_of(stop)
    )
    return Proof(
        Verdict(verdict), win_in, tuple(map(points_at, line)), spent, Game._around(rules), kind
    )


def win_within(game: Game, turns: int, nodes: int | None, stop: Stop | None = None) -> Proof:
    """Look on one thread for a win by threats that takes no more than `turns`."""
    return _solve(game, "single", turns, None, nodes, 1, stop)
