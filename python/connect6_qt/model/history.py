"""A place in a record's tree, with Undo and Redo."""

from __future__ import annotations

from connect6_core import Color, Game, Outcome, Point
from connect6_core.records import Node, Record
from connect6_qt.model.game_options import Ending


class History:
    """The tree of a game, the turn being looked at (`node`) and the turn where play is (`tip`).

    Turns taken back stay in the tree, and what is played instead becomes the main line. Turns
    played after merely looking back become a variation. A record must stop where a player resigned
    or lost on time, so turns taken back from there are set aside until that ending is undone.
    """

    def __init__(
        self,
        record: Record,
        node: Node | None = None,
        *,
        writes_main_line: bool | None = None,
        ending: Ending | None = None,
    ) -> None:
        """Play is at `node`, or at the record's end. The keywords restore an autosaved game."""
        self.record = record
        self.node = self.tip = node or record.tree.root.end()
        self.game: Game = self.node.game()
        self.writes_main_line = (
            self._ends_open_game(self.node) if writes_main_line is None else writes_main_line
        )
        """Whether play at the tip writes the record's main line and result."""
        self.tip_ending = ending
        self._leaf = self.node
        self._redo: list[tuple[Point, ...] | Ending] = []
        self._own_half_turn: Node | None = None
        """A lone first stone that was placed here, and is dropped if play moves elsewhere."""
        self._set_aside: list[Node] = []

    @property
    def at_tip(self) -> bool:
        """Whether the position shown is the one where play is."""
        return self.node is self.tip

    @property
    def ending(self) -> Ending | None:
        """The resignation or loss on time in the position shown."""
        return self.tip_ending if self.at_tip else None

    @property
    def outcome(self) -> Outcome | None:
        """The result in the position shown, on or off the board."""
        return self.ending.outcome if self.ending else self.game.outcome

    @property
    def over(self) -> bool:
        """Whether play has ended at the tip."""
        return self.tip_ending is not None or self.tip.game().outcome is not None

    @property
    def can_redo(self) -> bool:
        """Whether something was taken back from the position shown."""
        return self.at_tip and bool(self._redo)

    def line(self) -> list[Node]:
        """The root and every turn of the line being looked at, to its end."""
        ended = self._leaf is self.tip and (self._redo or self.tip_ending)
        rest = [] if ended else self._leaf.continuation()
        return [self.record.tree.root, *self._leaf.path(), *rest]

    def fork(self) -> Node | None:
        """The last turn that the position shown shares with the main line, unless it is on it."""
        forks = (n.parent for n in self.node.path() if n.parent and n.parent.children[0] is not n)
        return next(forks, None)

    def go_to(self, node: Node) -> None:
        """Looks at another turn."""
        if node.tree is not self.record.tree:
            raise ValueError("that turn belongs to another game")
        if node is self.tip or (node in self.tip.path() and node not in self.line()):
            self._leaf = self.tip
        elif node not in self.line():
            self._leaf = node
        self.node, self.game = node, node.game()

    def resume_here(self) -> None:
        """Moves play to the position shown."""
        if self.at_tip:
            return
        if self._own_half_turn is self.tip:
            _step_back(self.tip)
        self._own_half_turn = self.tip_ending = None
        self._redo.clear()
        self._set_aside = []
        self.tip = self._leaf = self.node
        self.writes_main_line = self._ends_open_game(self.node)

    def place(self, point: Point) -> None:
        """Places a stone in the position shown, which must allow it."""
        self.resume_here()
        self._redo.clear()
        self._place(point)

    def end(self, ending: Ending) -> None:
        """Ends the game off the board, in the position shown."""
        self.resume_here()
        self._redo.clear()
        self._set_ending(ending)

    def stones_since_turn_of(self, color: Color) -> int:
        """How many stones are down since `color` began its latest turn; 0 if it has had none."""
        count = 0
        for turn in reversed(self.game.turns):
            count += len(turn)
            if self.game[turn[0]] is color:
                return count
        return 0

    def undo(self, stones: int) -> None:
        """Takes back the ending if there is one, or else so many stones."""
        self.resume_here()
        if self.tip_ending:
            self._redo.append(self.tip_ending)
            self._set_ending(None)
            return
        self._redo.append(self.game.stones[-stones:])
        for _ in range(stones):
            last = self.game.stones[-1]
            self.game.undo()
            rest = [stone for stone in self.node.stones if stone != last]
            node = _step_back(self.node)
            self._arrive(node.place(rest[0]) if rest else node)

    def redo(self) -> None:
        """Puts back what the last `undo` took."""
        step = self._redo.pop()
        if isinstance(step, Ending):
            self._set_ending(step)
        else:
            for point in step:
                self._place(point)

    def remove(self, node: Node) -> None:
        """Deletes a turn and all that follows it."""
        loses_tip, loses_view = node in self.tip.path(), node in self.node.path()
        was_main = node in self.record.tree.main_line()
        parent = node.remove()
        if was_main:
            self.record.result, self.record.ending = None, ""
        if loses_view:
            self.node, self.game = parent, parent.game()
        if loses_tip:
            self.tip, self._set_aside = parent, []
            self._own_half_turn = self.tip_ending = None
            self.writes_main_line = self._ends_open_game(parent)
        self._redo.clear()
        self._leaf = self.node

    def promote(self, node: Node) -> None:
        """Makes the line through `node` the main line; the old line's result goes with it."""
        if node not in self.record.tree.main_line():
            node.promote()
            self.record.result, self.record.ending = None, ""
            self.writes_main_line = self.tip is self.record.tree.root.end()
            self._set_ending(self.tip_ending)

    def _ends_open_game(self, node: Node) -> bool:
        return node is self.record.tree.root.end() and self.record.result is None

    def _place(self, point: Point) -> None:
        self.game.place(point)
        self._arrive(self.node.place(point))
        if self.writes_main_line:
            self.node.promote()

    def _arrive(self, node: Node) -> None:
        self.node = self.tip = self._leaf = node
        self._own_half_turn = node if node.half_played else None

    def _set_ending(self, ending: Ending | None) -> None:
        changes_record = self.writes_main_line and (ending or self.tip_ending)
        self.tip_ending = ending
        if changes_record:
            taken_back = list(self.tip.children)
            self.tip.promote()
            _declare(self.record, self.tip, ending)
            if ending is None:
                self.tip.children.extend(self._set_aside)
            self._set_aside = taken_back


def finished(record: Record, address: tuple[int, ...], ending: Ending | None) -> Record:
    """A copy of `record` whose main line ends at `address`, with the result reached there."""
    record = record.copy()
    end = record.tree.node_at(address)
    end.promote()
    _declare(record, end, ending)
    return record


def _step_back(node: Node) -> Node:
    """The turn before `node`. A lone first stone leaves no branch, unless it has a comment."""
    return node.remove() if node.half_played and not node.comment else node.parent or node


def _declare(record: Record, end: Node, ending: Ending | None) -> None:
    """Gives the record its result. A record stops where its game ended, so later turns go."""
    for child in list(end.children):
        child.remove()
    record.result = ending.outcome if ending else None
    record.ending = ending.reason if ending else ""
