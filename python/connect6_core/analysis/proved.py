"""A proof as a line of play, and the proof of a win that was announced without one."""

from __future__ import annotations

from dataclasses import dataclass, field

from connect6_core.engine import Line, Stop
from connect6_core.game import Game
from connect6_core.proof import Proof, solve, win_within

_THREAT_NODES = 1_000_000
_PROVER_NODES = 20_000_000


@dataclass(frozen=True, slots=True)
class ProvedLine(Line):
    """A line with the proof behind it, which answers any defence without a search."""

    proof: Proof = field(repr=False, compare=False)


def winning_line(proof: Proof) -> Line | None:
    """The win that was proved, if any; for a loss, the line of a stubborn defence."""
    if proof.turn is None or proof.win_in is None:
        return None
    return ProvedLine(
        proof.turn, 1.0 if proof.win_in > 0 else -1.0, proof.win_in, proof.line, proof
    )


def prove_again(game: Game, turns: int, stop: Stop) -> Proof:
    """Proves the win that the side to move is known to have, within `turns` if it goes by threats.

    A search, the book and a stored review give only a win's line.
    """
    proof = win_within(game, turns, _THREAT_NODES, stop)
    return proof if proof.win_in else solve(game, nodes=_PROVER_NODES, threads=1, stop=stop)
