"""A proof as a line of play."""

from __future__ import annotations

from dataclasses import dataclass, field

from connect6_core.engine import Line
from connect6_core.proof import Proof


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
