"""Analysis in English words, and written into a record."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from connect6_core.analysis.entry import Entry, Judgement, chances
from connect6_core.analysis.examiner import winning_line
from connect6_core.engine import Line
from connect6_core.game import Game, mid_turn, same_turn
from connect6_core.point import names
from connect6_core.proof import Proof, Verdict, stubborn_defences
from connect6_core.records import Node, Record

# A comment's lines that start with one of these are ours, and are replaced by the next of its kind.
REVIEW_SIGNATURE, _ANALYSIS_SIGNATURE = "Review: ", "Analysis: "
_BAD_TURN = {Judgement.MISTAKE: "1", Judgement.MISSED_WIN: "2", Judgement.LOSING: "2"}
"""Values of SGF's BM property: bad, and very bad."""
# A proof's main lines: so many defences, at each of so many of the defender's first turns.
_DEFENCES, _BRANCHING_TURNS = 5, 2


def standing(score: float, win_in: int | None) -> str:
    """Such as "wins in 4" for what is proved, and "62%" for an estimate."""
    if win_in is None:
        return f"{chances(score, None)}%"
    return f"wins in {win_in}" if win_in > 0 else f"loses in {-win_in}"


def remarks(entry: Entry) -> list[str]:
    """The reason with its points, and the better turn with what it gives, as far as they exist."""
    found = [f"{entry.reason} ({names(entry.reason.points)})"] if entry.reason else []
    if _has_a_remedy(entry):
        better = f"{names(entry.best)} ({standing(entry.best_score, entry.best_win_in)})"
        found.append(f"last chance: {better}" if entry.last_chance else f"better: {better}")
    elif entry.last_chance:
        found.append("last chance")
    return found


def english(entry: Entry) -> str:
    """All that a review says of a turn, in one line."""
    verdict = f"{entry.judgement} ({standing(entry.score, entry.win_in)})"
    return "; ".join([verdict, *remarks(entry)])


def annotate(record: Record | Game, entries: Sequence[Entry] | Proof) -> Record:
    """A copy of `record` with a review of its main line, or a proof about a position in that line.

    A review adds a comment to each turn, and the better turns as variations. A proof adds its line,
    and if its kind is "any" the most stubborn other defences.
    Their earlier comments are replaced, and all else that the record holds is kept.
    Raises ValueError if the analysis is of another game.
    """
    if not isinstance(record, Record | Game):
        raise TypeError(f"record must be a Record or a Game, not {type(record).__name__}")
    record = Record(record) if isinstance(record, Game) else record.copy()
    if not isinstance(entries, Proof):
        add_review(record.tree.main_line(), entries)
    elif line := winning_line(entries):
        add_defences = partial(_add_defences, proof=entries, turns=_BRANCHING_TURNS)
        add_proof(record, node_of(record, entries.game), line, add_more=add_defences)
    else:
        raise ValueError(f"the verdict is '{entries.verdict}': there is no proof to add")
    return record


def node_of(record: Record, game: Game) -> Node:
    """The node of the main line that has the position of `game`."""
    for node in (record.tree.root, *record.tree.main_line()):
        if node.game().key == game.key:
            return node
    raise ValueError("that position is not in the record's main line")


def add_review(
    nodes: Sequence[Node], entries: Sequence[Entry], describe: Callable[[Entry], str] = english
) -> None:
    """Writes each entry at its turn of a line, and each better turn as a variation."""
    if len(nodes) != len(entries):
        raise ValueError(f"the review has {len(entries)} turns, but the game has {len(nodes)}")
    for node, entry in zip(nodes, entries, strict=True):
        if not same_turn(node.stones, entry.turn):
            raise ValueError(
                f"the review is of another game: its turn {entry.number} is {names(entry.turn)}, "
                f"not {names(node.stones)}"
            )
    for node, entry in zip(nodes, entries, strict=True):
        _note(node, REVIEW_SIGNATURE, describe(entry))
        if entry.judgement.is_fault and not node.properties.keys() & {"TE", "DO", "IT"}:
            node.properties.setdefault("BM", (_BAD_TURN[entry.judgement],))
        if _has_a_remedy(entry) and node.parent is not None:
            best = Line(entry.best, entry.best_score, entry.best_win_in, entry.best_pv)
            _note(_add_line(node.parent, best), REVIEW_SIGNATURE, describe(_as_played(entry)))


def add_proof(
    record: Record,
    node: Node,
    line: Line,
    text: str | None = None,
    add_more: Callable[[Node], object] = lambda _: None,
) -> None:
    """Writes a line from `node` into its comment, and adds its turn; if it is proved, all of them.

    `add_more` may add further turns below `node`. Turns are left out where they would change the
    game: after its first stone of two, and past its last turn. Only a proof from the very end of a
    game without a result prolongs it.
    """
    game, end = node.game(), record.tree.root.end()
    if text is None:
        turns = ", ".join(map(names, line.pv))
        text = f"{game.to_move} {standing(line.score, line.win_in)}: {turns}"
    _note(node, _ANALYSIS_SIGNATURE, text)
    if mid_turn(game):
        return
    is_open = record.result is None and not record.ending
    _add_line(node, line)
    add_more(node)
    if not (node is end and is_open and line.win_in is not None):
        end.children.clear()


def _add_defences(node: Node, proof: Proof, turns: int) -> None:
    """Adds the most stubborn defences of the first so many turns, each with its line."""
    for defence in stubborn_defences(proof)[:_DEFENCES] if turns else ():
        attacked = node.play(*proof.line[0]) if proof.verdict is Verdict.WIN else node
        defended, rest = attacked.play(*defence), proof.reply(defence)
        if line := winning_line(rest):
            _note(defended, _ANALYSIS_SIGNATURE, f"{rest.game.to_move} wins in {rest.win_in}")
            _add_line(defended, line)
            _add_defences(defended, rest, turns - 1)


def _has_a_remedy(entry: Entry) -> bool:
    wanted = entry.reason is not None or entry.last_chance
    return wanted and not set(entry.turn) <= set(entry.best)


def _as_played(entry: Entry) -> Entry:
    """The entry that the better turn would have got."""
    good = replace(entry, judgement=Judgement.GOOD, last_chance=False, reason=None)
    return replace(
        good, turn=entry.best, score=entry.best_score, win_in=entry.best_win_in, pv=entry.best_pv
    )


def _add_line(node: Node, line: Line) -> Node:
    first = end = node.play(*line.turn)
    for turn in line.pv[1:] if line.win_in else ():
        end = end.play(*turn)
    return first


def _note(node: Node, signature: str, text: str) -> None:
    kept = [line for line in node.comment.splitlines() if not line.startswith(signature)]
    node.comment = "\n".join([*kept, signature + " ".join(text.splitlines())])
