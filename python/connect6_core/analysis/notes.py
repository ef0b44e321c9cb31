"""A review in English words, and written into a record."""

from __future__ import annotations

from collections.abc import Sequence

from connect6_core.analysis.entry import Entry, Judgement, chances
from connect6_core.point import names
from connect6_core.records import Node, Record

_SIGNATURE = "Review: "
_BAD_TURN = {Judgement.MISTAKE: "1", Judgement.MISSED_WIN: "2", Judgement.LOSING: "2"}
"""Values of SGF's BM property: bad, and very bad."""


def standing(score: float, win_in: int | None) -> str:
    """Such as "wins in 4" for what is proved, and "62%" for an estimate."""
    if win_in is None:
        return f"{chances(score, None)}%"
    return f"wins in {win_in}" if win_in > 0 else f"loses in {-win_in}"


def remedy(entry: Entry) -> str:
    """For a fault, the better turn and what it gives; else nothing."""
    if not entry.judgement.is_fault:
        return ""
    better = f"{names(entry.best)} ({standing(entry.best_score, entry.best_win_in)})"
    return f"last chance: {better}" if entry.last_chance else f"better: {better}"


def annotated(record: Record, entries: Sequence[Entry]) -> Record:
    """A copy of `record` with the review of its main line in comments, and remedies as variations.

    The comments of an earlier review are replaced. All else that the record holds is kept.
    """
    record = record.copy()
    for node, entry in zip(record.tree.main_line(), entries, strict=True):
        parts = (f"{entry.judgement} ({standing(entry.score, entry.win_in)})", remedy(entry))
        _note(node, "; ".join(filter(None, parts)))
        if entry.judgement.is_fault and node.parent is not None:
            if not node.properties.keys() & {"TE", "DO", "IT"}:
                node.properties.setdefault("BM", (_BAD_TURN[entry.judgement],))
            better = end = node.parent.play(*entry.best)
            _note(better, f"better ({standing(entry.best_score, entry.best_win_in)})")
            for turn in entry.best_pv[1:] if entry.best_win_in else ():
                end = end.play(*turn)
    return record


def _note(node: Node, text: str) -> None:
    kept = [line for line in node.comment.splitlines() if not line.startswith(_SIGNATURE)]
    node.comment = "\n".join([*kept, _SIGNATURE + text])
