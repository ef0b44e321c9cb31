"""A place in a record's tree, with Undo and Redo."""

from __future__ import annotations

import zlib
from collections.abc import Sequence

from connect6_core import Color, Game, Outcome, Point
from connect6_core.records import Node, Record
from connect6_qt.model.game_options import Ending


class History:
    """The tree of a game, the turn being looked at (`node`) and the turn where play is (`tip`).

    While a game is being played, its main line ends where play is, and turns taken back stay as
    variations. Once it is `closed`, or after play has moved to another turn, every stone goes into
    a variation. The game played then changes only by `reopen`, `remove` and `promote`.
    """

    def __init__(
        self, record: Record, *, closed: bool = False, end_followed: int | None = None
    ) -> None:
        """Play is at the end of the game played. A game with a result is closed in any case."""
        self.record = record
        self.node = self.tip = self._leaf = record.tree.root.end()
        self.game: Game = self.node.game()
        self._closed = closed or self.finished
        self._writing = not self._closed
        self._end_followed = end_followed
        self._ending: Ending | None = None
        self._redo: list[tuple[Point, ...] | Ending] = []
        self._own_half_turn: Node | None = None
        """A lone first stone that was tried here, and is dropped if play moves elsewhere."""
        self._replayed = self.tip, self.tip.stones, self.game.outcome
        """The last tip asked about, its stones then, and its outcome: every redraw asks."""

    @property
    def closed(self) -> bool:
        """Whether the game played has ended, or has come from a file."""
        return self._closed

    @property
    def end_followed(self) -> int | None:
        """A checksum of the game that `follow` was last given, if that was finished."""
        return self._end_followed

    @property
    def finished(self) -> bool:
        """Whether the record says how the game played ended."""
        return self.record.result is not None or bool(self.record.ending)

    @property
    def writes_main_line(self) -> bool:
        """Whether a stone at the tip belongs to the game played, and not to a variation."""
        return self._writing

    @property
    def at_tip(self) -> bool:
        """Whether the position shown is the one where play is."""
        return self.node is self.tip

    @property
    def turn_start(self) -> Node | None:
        """The turn shown or, if that has only its first stone, the one before it."""
        return self.node.parent if self.node.half_played else self.node

    @property
    def ending(self) -> Ending | None:
        """The resignation, loss on time or agreed draw that has just stopped play here."""
        return self._ending if self.at_tip else None

    @property
    def outcome(self) -> Outcome | None:
        """The result in the position shown, on or off the board."""
        return self.ending.outcome if self.ending else self.game.outcome

    @property
    def over(self) -> bool:
        """Whether play has ended at the tip."""
        if self._replayed[:2] != (self.tip, self.tip.stones):
            self._replayed = self.tip, self.tip.stones, self.tip.game().outcome
        return self._ending is not None or self._replayed[2] is not None

    @property
    def can_redo(self) -> bool:
        """Whether something was taken back from the position shown."""
        return self.at_tip and bool(self._redo)

    def line(self) -> list[Node]:
        """The root and every turn of the line being looked at, to its end."""
        rest = [] if self._leaf is self.tip and self._redo else self._leaf.continuation()
        return [self.record.tree.root, *self._leaf.path(), *rest]

    def fork(self) -> Node | None:
        """The last turn that the position shown shares with the main line, unless it is on it."""
        forks = (n.parent for n in self.node.path() if n.parent and n.parent.main_child is not n)
        return next(forks, None)

    def stones_since_turn_of(self, color: Color) -> int:
        """How many stones are down since `color` began its latest turn; 0 if it has had none."""
        count = 0
        for turn in reversed(self.game.turns):
            count += len(turn)
            if self.game[turn[0]] is color:
                return count
        return 0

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
        """Moves play to the position shown. At the end of an open game, that game goes on."""
        if not self.at_tip:
            self._move_tip()
            self._writing = not self._closed and self.node is self.record.tree.root.end()

    def start_variation(self) -> None:
        """Moves play to the position shown, and leaves the game played as it is."""
        if not self.at_tip:
            self._move_tip()
        self._writing, self._ending = False, None

    def reopen(self) -> None:
        """Moves play to the end of an unfinished game, so that it goes on."""
        self.go_to(self.record.tree.root.end())
        if not self.at_tip:
            self._move_tip()
        self._redo.clear()
        self._closed, self._writing, self._ending = False, True, None

    def place(self, point: Point) -> None:
        """Places a stone in the position shown, which must allow it."""
        self.resume_here()
        self._redo.clear()
        self._place(point)

    def end(self, ending: Ending) -> None:
        """Ends the game played off the board. Play must be at its end."""
        self._redo.clear()
        self.record.result, self.record.ending = ending.outcome, ending.reason
        self._closed, self._writing, self._ending = True, False, ending

    def follow(self, stones: Sequence[Point], ending: Ending | None) -> None:
        """Makes these stones and this ending the game played. Other turns stay as variations.

        If that was done before, and the player has changed the finished game since, it stays so.
        """
        record = self.record
        given = _checksum(stones, ending.outcome, ending.reason) if ending else _checksum(stones)
        if given == self._end_followed and given != checksum_of(record):
            self._closed, self._writing = True, False
            return
        record.result, record.ending = None, ""
        self.reopen()
        while self.game.stones != tuple(stones[: len(self.game.stones)]):
            self.undo(1)
        self._redo.clear()
        for point in stones[len(self.game.stones) :]:
            self._place(point)
        if ending is not None:
            self.end(ending)
        self._closed = self.finished
        self._writing = not self._closed
        self._end_followed = given if self._closed else None

    def undo(self, stones: int) -> None:
        """Lets play go on after an ending if there is one, or else takes back so many stones."""
        self.resume_here()
        if self._ending:
            self._redo.append(self._ending)
            self._ending = None
            return
        self._redo.append(self.game.stones[-stones:])
        for _ in range(stones):
            last = self.game.stones[-1]
            self.game.undo()
            rest = [stone for stone in self.node.stones if stone != last]
            node = self._step_back(self.node)
            if self._writing:
                node.end_game_here()
            self._arrive(node.place(rest[0], variation=not self._writing) if rest else node)

    def redo(self) -> None:
        """Puts back what the last `undo` took."""
        step = self._redo.pop()
        if isinstance(step, Ending):
            self._ending = step
        else:
            for point in step:
                self._place(point)

    def remove(self, node: Node) -> None:
        """Deletes a turn and all that follows it. A game that had it ends before it, undecided."""
        loses_tip, loses_view = node in self.tip.path(), node in self.node.path()
        was_played = node.in_main_line
        parent = node.remove()
        if was_played:
            parent.end_game_here()
            self.record.result, self.record.ending = None, ""
        if loses_view:
            self.node, self.game = parent, parent.game()
        if loses_tip:
            self.tip = parent
            self._own_half_turn = self._ending = None
            self._writing = not self._closed and parent is self.record.tree.root.end()
        self._redo.clear()
        self._leaf = self.node

    def promote(self, node: Node) -> None:
        """Makes the line through `node` the game played; the old line's result goes with it."""
        if not node.in_main_line:
            node.promote()
            self.record.result, self.record.ending = None, ""
            self.tip, self._leaf = self.record.tree.root.end(), self.node
            self._own_half_turn = self._ending = None
            self._redo.clear()
            self._closed = self._closed or self.finished
            self._writing = not self._closed

    def _move_tip(self) -> None:
        if self._own_half_turn is self.tip and not self.tip.in_main_line:
            self._step_back(self.tip)
        self._own_half_turn = self._ending = None
        self._redo.clear()
        self.tip = self._leaf = self.node

    def _place(self, point: Point) -> None:
        self.game.place(point)
        self._arrive(self.node.place(point, variation=not self._writing))
        if self._writing and self.game.outcome is not None:
            self._closed, self._writing = True, False

    def _arrive(self, node: Node) -> None:
        self.node = self.tip = self._leaf = node
        self._own_half_turn = node if node.half_played else None

    def _step_back(self, node: Node) -> Node:
        """The turn before `node`. A lone first stone leaves no branch, unless it has notes."""
        bare = node.half_played and not (node.comment or node.properties)
        if bare and (self._writing or not node.in_main_line):
            return node.remove()
        return node.parent or node


def checksum_of(record: Record) -> int:
    """What `History.end_followed` is after following this game, if it is finished."""
    declared = None if record.result == record.tree.outcome else record.result
    return _checksum(record.tree.stones, declared, record.ending)


def _checksum(stones: Sequence[Point], result: Outcome | None = None, reason: str = "") -> int:
    """It is stored, so it must not change. `result` is one that the board does not show."""
    # The order of a turn's two stones does not matter.
    turns = sorted(((number + 1) // 2, str(stone)) for number, stone in enumerate(stones))
    words = [stone for _, stone in turns] + ([str(result), reason] if result or reason else [])
    return zlib.crc32(" ".join(words).encode())
