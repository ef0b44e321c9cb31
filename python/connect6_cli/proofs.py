"""A proof as `solve` and `verify` print it."""

from __future__ import annotations

from collections.abc import Callable

from connect6_cli import terminal
from connect6_cli.position import line_json, line_text, worth
from connect6_core import Line, Proof, Record, Verdict, annotate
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
    claim = f"{proof.verdict}: {_claim(proof, str(abs(proof.win_in or 0)))}"
    return f"{claim}\nline: {line_text(proof.line)}" if proof.line else claim


def proved_frame(proof: Proof) -> terminal.Frame:
    """The same for a terminal, with the first turn on the board."""
    claim = _claim(proof, terminal.at_most(proof.win_in or 0))
    rows = [f"Proved: {claim}.", "", terminal.numbered(proof.game, proof.line)]
    return terminal.Frame(proof.game, dict.fromkeys(proof.turn or (), "*"), rows)


def _claim(proof: Proof, turns: str) -> str:
    side = str(proof.game.to_move).capitalize()
    if proof.verdict is Verdict.DRAW:
        when = f"after {names(proof.tried)}" if proof.tried else "any more"
        return f"neither side can make six {when}"
    if proof.verdict is Verdict.WIN:
        return f"{side} wins in {turns}, starting with {names(proof.line[0])}"
    if proof.tried is None:
        return f"{side} loses in {turns}, whatever it plays"
    return f"{side} loses in {turns} by {names(proof.tried)}; {names(proof.line[1])} wins"


def progress_text(proof: Proof) -> str:
    """A few words on a proof that is not finished."""
    count = f"{proof.unanswered:,} {'defence' if proof.unanswered == 1 else 'defences'}"
    if proof.tried is None:
        return f"{count} of the side to move without an answer" if proof.unanswered else ""
    return names(proof.tried) + f": {count} without an answer" * bool(proof.unanswered)


def open_text(proof: Proof, worth: Callable[[Line], str] = worth) -> list[str]:
    """The lines that say what is known when nothing is proved."""
    rows = [f"tried {progress_text(proof)}" if proof.tried else progress_text(proof)]
    for line in proof.defences[:_SHOWN]:
        state = "holds" if (line.win_in or 0) > 0 else "is open"
        rows.append(f"  {names(line.turn)} {state} ({worth(line)})")
    return list(filter(None, rows))
