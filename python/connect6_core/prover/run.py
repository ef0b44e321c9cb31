"""One run of the prover on one position, with its store and its cluster."""

from __future__ import annotations

import time as clock
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import NamedTuple

from connect6_core import _native, networks
from connect6_core.checks import address
from connect6_core.errors import ProofError
from connect6_core.game import Game, Turn, after, can_make_six, six_now
from connect6_core.goals import (
    ANY_LENGTH,
    MEMORY_MB,
    Goal,
    Note,
    easiest,
    note_of,
    prove,
    stones_of,
)
from connect6_core.opening.lookup import hints_for, known_win
from connect6_core.point import indices_of, points_at
from connect6_core.proof_file import Steps

_SOLVER_NODES = 30_000
"""For a short win by threats, which the prover by itself might pass over for a longer one."""
_REWRITING_NODES = 300_000
_BY_THREATS = 1
"""The solver's number for the kind "single"."""


class Status(NamedTuple):
    """How an unfinished proof stands."""

    nodes: int
    turn: Turn
    """The attack that is being tried; empty if it is rather the side to move that defends."""
    defences: tuple[Turn, ...]
    """The defences that resist, the hardest first."""
    unanswered: int


class Limits(NamedTuple):
    """When a run ends."""

    time: float | None
    nodes: int | None
    stop: _native.Stop | None


class Resources(NamedTuple):
    """What a run works with."""

    threads: int
    network: Path | None
    store: Path | None
    cluster: str | None


def run(
    game: Game,
    turn: Turn,
    limits: Limits,
    resources: Resources,
    on_progress: Callable[[Status], object] | None,
) -> tuple[Steps | None, Status]:
    """A proof about `game`, or about the position after `turn` if that turn loses."""
    started, (threads, network_file, store, cluster) = clock.monotonic(), resources
    network = networks.load(network_file)
    goals, prover = _goals(game, turn), _native.Prover(threads, MEMORY_MB, game.size, network)
    with ExitStack() as stack:
        kept = helpers = None
        if store is not None:
            from connect6_core.prover.store import opened

            kept = stack.enter_context(opened(store, game))
            if proof := kept.proof(turn):
                return _for_these(goals, proof, store), Status(0, (), (), 0)
            kept.load_work(prover)
        if cluster is not None:
            address(cluster)
            from connect6_core.prover.remote import Helpers

            helpers = stack.enter_context(closing(Helpers(cluster, prover, goals, network_file)))

        def status(nodes: int) -> Status:
            return _status(prover, goals, turn, spent + nodes + (helpers.nodes if helpers else 0))

        def tick(nodes: int) -> None:
            if helpers:
                helpers.exchange()
            if kept:
                kept.save_work_if_due(prover)
            if on_progress:
                on_progress(status(nodes))

        def left() -> Limits:
            time = limits.time and max(0.0, started + limits.time - clock.monotonic())
            return Limits(time, limits.nodes and max(0, limits.nodes - spent), limits.stop)

        spent = 0
        found = None
        # A store has work of its own to go on with, which may start with another turn.
        if not turn and not kept and (known := known_win(game)):
            prover.add_hints(hints_for(game))
            goals = [Goal(game, game.to_move, known.turn, known.win_in or ANY_LENGTH)]
        elif not turn:
            found, spent = _short_win(prover, network, game, left(), threads)
        nodes = 0
        try:
            if found is None:
                found, nodes = prove(prover, goals, *left(), tick)
        finally:
            if kept and (found is None or turn):
                kept.save_work(prover)
        try:
            proof = found and Steps(found[0].game, _native.write_steps([found[1]]))
        except ProofError as error:
            if store is None:
                raise
            raise ProofError(
                f"{store}: the work in this store led to a false proof: {error}"
            ) from None
        if kept and proof:
            kept.save_proof(turn, proof)
        return proof, status(nodes)


def rewritten(game: Game, line: Sequence[Turn], turns: int, seconds: float) -> Steps | None:
    """The steps of a win that the solver has found, in as many `turns` if that is quickly done."""
    prover = _native.Prover(1, MEMORY_MB, game.size)
    found, _ = _along(prover, game, line, turns, Limits(None, 10 * _REWRITING_NODES, None))
    found = found or prove(prover, [Goal(game, game.to_move, line[0])], seconds)[0]
    return found and Steps(game, _native.write_steps([found[1]]))


def _goals(game: Game, turn: Turn) -> list[Goal]:
    mover, opponent = game.to_move, game.to_move.opponent
    following = after(game, turn)
    if following.outcome is not None and following.outcome.winner is not None:
        # Of two stones, only the one that makes six may be needed.
        alone = any(after(game, [stone]).outcome for stone in turn)
        return [Goal(game, mover, turn if not alone or len(turn) == 1 else six_now(game))]
    goals = (Goal(game, mover, turn), Goal(following, opponent))
    return [goal for goal in goals if can_make_six(following, goal.winner)]


def _for_these(goals: Sequence[Goal], proof: Steps, store: Path) -> Steps:
    """A stored proof, as one about the game that was asked about: the stones' order may differ."""
    for goal in goals:
        if goal.game.key == proof.game.key:
            same = (goal.game.setup, goal.game.stones) == (proof.game.setup, proof.game.stones)
            return proof if same else Steps(goal.game, proof.data)
    raise ValueError(f"{store}: the store is damaged: a proof is filed under another position")


def _short_win(
    prover: _native.Prover, network: _native.Network, game: Game, limits: Limits, threads: int
) -> tuple[tuple[Goal, _native.Found] | None, int]:
    started = clock.monotonic()
    nodes = min(_SOLVER_NODES, (limits.nodes or 2 * _SOLVER_NODES) // 2 + 1)
    _, win_in, line, spent = _native.solve(
        game._rules, network, _BY_THREATS, ANY_LENGTH, limits.time, nodes, threads, limits.stop
    )
    if win_in is None:
        return None, spent
    time = limits.time and max(0.0, started + limits.time - clock.monotonic())
    nodes = min(_REWRITING_NODES, max(0, (limits.nodes or 2**62) - spent))
    turns = list(map(points_at, line))
    found, more = _along(prover, game, turns, win_in, Limits(time, nodes, limits.stop))
    return found, spent + more


def _along(
    prover: _native.Prover, game: Game, line: Sequence[Turn], turns: int, limits: Limits
) -> tuple[tuple[Goal, _native.Found] | None, int]:
    winner, position = game.to_move, game
    for turn in line:
        if position.to_move is winner:
            sides = stones_of(position, winner), stones_of(position, winner.opponent)
            prover.add_hints([(*sides, indices_of(turn), 0)])
        position = after(position, turn)
    return prove(prover, [Goal(game, winner, line[0], turns)], *limits)


def _status(prover: _native.Prover, goals: Sequence[Goal], turn: Turn, nodes: int) -> Status:
    """The status of the given turn, or else of the goal that looks the easier."""
    goal = easiest(prover, goals[:1] if turn else goals)
    winner, loser, attacking = key = goal.key()
    note = note_of(prover, key) if goal.turn == turn else None
    if note is not None and attacking:
        turn = next(iter(_legal(goal.game, note)), ())
        note = note_of(prover, (winner + indices_of(turn), loser, False))
    if note is None:
        return Status(nodes, turn, (), 0)
    return Status(nodes, turn, _legal(after(goal.game, turn), note), note.unanswered)


def _legal(game: Game, note: Note) -> tuple[Turn, ...]:
    """The turns of a note that can be played. One from a damaged store may have others."""
    turns = []
    for stones in note.turns:
        with suppress(ValueError):
            game.copy().play(turn := points_at(stones))
            turns.append(turn)
    return tuple(turns)
