"""Analysis in English words, and written into a record."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from connect6_core.analysis.advice import loses
from connect6_core.analysis.entry import Entry, Judgement, standing
from connect6_core.analysis.proved import winning_line
from connect6_core.analysis.stored import store_review
from connect6_core.engine import Line
from connect6_core.game import Game, Turn
from connect6_core.point import names
from connect6_core.proof import Proof, Verdict, stubborn_defences
from connect6_core.records import Node, Record

_ADDED = "ADDED"
"""Our private property. It lists what we put where other programs show it: each line that we added
to the comment, and "BM". Only what it lists is ever replaced."""
_REVIEW, _ANALYSIS = "Review: ", "Analysis: "
_BAD_TURN = {Judgement.MISTAKE: "1", Judgement.MISSED_WIN: "2", Judgement.LOSING: "2"}
"""Values of SGF's BM property: bad, and very bad."""
# A proof's main lines: so many defences, at each of so many of the defender's first turns.
_DEFENCES, _BRANCHING_TURNS = 5, 2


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
    and the most stubborn other defences.
    The game played and the user's comments stay as they are. Our own earlier words are replaced.
    Raises ValueError if the analysis is of another game.
    """
    if not isinstance(record, Record | Game):
        raise TypeError(f"record must be a Record or a Game, not {type(record).__name__}")
    record = Record(record) if isinstance(record, Game) else record.copy()
    if not isinstance(entries, Proof):
        add_review(record.tree.main_line(), entries)
    elif line := winning_line(entries):
        node = node_of(record, entries.game)
        add_proof(node, line)
        _add_defences(node, entries, _BRANCHING_TURNS)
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
    store_review(nodes, entries)
    for node, entry in zip(nodes, entries, strict=True):
        _note(node, _REVIEW, describe(entry))
        _mark_fault(node, entry.judgement)
        if _has_a_remedy(entry) and node.parent is not None:
            _note(_add_line(node.parent, entry.best_line), _REVIEW, describe(_as_played(entry)))


def add_proof(node: Node, line: Line, text: str | None = None, walked: Sequence[Turn] = ()) -> None:
    """Writes a line from `node` into its comment, and adds its turn; if it is proved, all of them.

    `walked` is another line from there to add. All are variations, also after the last turn.
    An estimate adds nothing where we have written a proved line.
    """
    # Only an estimate is given as a percentage.
    if line.win_in is None and any("%" not in note for note in _added(node, _ANALYSIS)):
        return
    if text is None:
        turns = ", ".join(map(names, line.pv))
        text = f"{node.game().to_move} {standing(line.score, line.win_in)}: {turns}"
    _note(node, _ANALYSIS, text)
    _add_line(node, line)
    _add_turns(node, walked)


def comment_without_review(node: Node) -> str:
    """A turn's comment, less the line that `add_review` put there."""
    return _without(node.comment, _added(node, _REVIEW))


def _add_defences(node: Node, proof: Proof, turns: int) -> None:
    """Adds the most stubborn defences of the first so many turns, each with its line."""
    for defence in stubborn_defences(proof)[:_DEFENCES] if turns else ():
        attacked = _add_turns(node, proof.line[:1]) if proof.verdict is Verdict.WIN else node
        defended, rest = _add_turns(attacked, [defence]), proof.reply(defence)
        if line := winning_line(rest):
            _note(defended, _ANALYSIS, f"{rest.game.to_move} wins in {rest.win_in}")
            _add_line(defended, line)
            _add_defences(defended, rest, turns - 1)


def _has_a_remedy(entry: Entry) -> bool:
    wanted = entry.reason is not None or entry.last_chance
    is_too_late = loses(entry.best_line) and not entry.judgement.is_fault
    return wanted and not is_too_late and not set(entry.turn) <= set(entry.best)


def _as_played(entry: Entry) -> Entry:
    """The entry that the better turn would have got."""
    good = replace(entry, judgement=Judgement.GOOD, last_chance=False, reason=None)
    return replace(
        good, turn=entry.best, score=entry.best_score, win_in=entry.best_win_in, pv=entry.best_pv
    )


def _add_line(node: Node, line: Line) -> Node:
    """Adds the line's turn, whose node is returned, and the rest if it is proved."""
    first = _add_turns(node, [line.turn])
    _add_turns(first, line.pv[1:] if line.win_in else ())
    return first


def _add_turns(node: Node, turns: Sequence[Turn]) -> Node:
    if node.half_played and turns and node.parent is not None:
        # A second stone would complete the node itself, which may have a comment as it stands.
        node, turns = node.parent, [node.stones + turns[0], *turns[1:]]
    for turn in turns:
        node = node.play(*turn, variation=True)
    return node


def _note(node: Node, kind: str, text: str) -> None:
    """Puts a line into the comment, in place of our earlier one of that kind."""
    line, earlier = kind + " ".join(text.splitlines()), _added(node, kind)
    node.comment = _without(node.comment, earlier)
    # Earlier releases wrote such lines without listing them, so those count as the user's.
    is_new = line not in node.comment.split("\n")
    if is_new:
        node.comment += f"\n{line}" if node.comment else line
    _list(node, kind, line if is_new else None)


def _mark_fault(node: Node, judgement: Judgement) -> None:
    if _added(node, "BM"):
        node.properties.pop("BM", None)
    is_ours = judgement.is_fault and not node.properties.keys() & {"BM", "TE", "DO", "IT"}
    if is_ours:
        node.properties["BM"] = (_BAD_TURN[judgement],)
    _list(node, "BM", "BM" if is_ours else None)


def _added(node: Node, kind: str) -> list[str]:
    return [value for value in node.properties.get(_ADDED, ()) if value.startswith(kind)]


def _list(node: Node, kind: str, value: str | None) -> None:
    """Makes `value` all that is listed of its kind."""
    values = [known for known in node.properties.pop(_ADDED, ()) if not known.startswith(kind)]
    values += [value] if value else []
    if values:
        node.properties[_ADDED] = tuple(sorted(values))


def _without(comment: str, added: Sequence[str]) -> str:
    lines = comment.split("\n")
    for line in added:
        if line in lines:
            lines.remove(line)
    return "\n".join(lines)
