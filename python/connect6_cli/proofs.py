"""A proof as `solve` and `verify` print it."""

from __future__ import annotations

from connect6_cli.position import line_json, line_text, worth
from connect6_core import Proof, Record, Verdict, annotate
from connect6_core.point import names

_SHOWN = 8


def proof_fields(proof: Proof) -> dict[str, object]:
    """For --json."""
    line = line_json(proof.line)
    return {
        "to_move": str(proof.game.to_move),
        "verdict": str(proof.verdict),
        "win_in": proof.win_in,
        "turn": line[0] if line else None,
        "line": line,
        "nodes": proof.nodes,
    }


def attempt_fields(proof: Proof) -> dict[str, object]:
    """What --json adds for the kind "any"."""
    defences = [
        {"turn": list(map(str, line.turn)), "score": line.score, "win_in": line.win_in}
        for line in proof.defences
    ]
    tried = proof.tried and list(map(str, proof.tried))
    return {"tried": tried, "defences": defences, "unanswered": proof.unanswered}


def is_proved(proof: Proof) -> bool:
    """Whether it is a win, a loss or a draw."""
    return proof.verdict in (Verdict.WIN, Verdict.LOSS, Verdict.DRAW)


def with_proof(record: Record, proof: Proof) -> Record:
    """The record with the lines of a win or a loss, if one is proved."""
    return record if proof.win_in is None else annotate(record, proof)


def proved_text(proof: Proof) -> str:
    """A draw; or a win or a loss, and its line."""
    if proof.verdict is Verdict.DRAW:
        when = f"after {names(proof.tried)}" if proof.tried else "any more"
        return f"draw: neither side can make six {when}"
    side, turns = str(proof.game.to_move).capitalize(), abs(proof.win_in or 0)
    if proof.verdict is Verdict.WIN:
        claim = f"{side} wins in {turns}, starting with {names(proof.line[0])}"
    elif proof.tried is None:
        claim = f"{side} loses in {turns}, whatever it plays"
    else:
        claim = f"{side} loses in {turns} by {names(proof.tried)}; {names(proof.line[1])} wins"
    return f"{proof.verdict}: {claim}\nline: {line_text(proof.line)}"


def progress_text(proof: Proof) -> str:
    """A few words on a proof that is not finished."""
    count = f"{proof.unanswered:,} {'defence' if proof.unanswered == 1 else 'defences'}"
    if proof.tried is None:
        return f"{count} of the side to move without an answer" if proof.unanswered else ""
    return names(proof.tried) + f": {count} without an answer" * bool(proof.unanswered)


def open_text(proof: Proof) -> list[str]:
    """The lines that say what is known when nothing is proved."""
    rows = [f"tried {progress_text(proof)}" if proof.tried else progress_text(proof)]
    for line in proof.defences[:_SHOWN]:
        state = "holds" if (line.win_in or 0) > 0 else "is open"
        rows.append(f"  {names(line.turn)} {state} ({worth(line)})")
    return list(filter(None, rows))
