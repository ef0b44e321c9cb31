"""The game on the table: who may do what, and when the computer answers."""

from __future__ import annotations

import datetime
import uuid
from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from connect6_core import Color, Game, Outcome, Point
from connect6_core.records import Node, Record
from connect6_core.records.record import RESIGNATION, TIME
from connect6_qt import words
from connect6_qt.model.clock import Clock
from connect6_qt.model.computer import Computer
from connect6_qt.model.history import History
from connect6_qt.model.opponents import Opponent, make_opponent
from connect6_qt.model.terms import Ending, Terms

Guard = Callable[[Game, Point], bool]


class Session(QObject):
    """One game with its variations, its terms, its clocks and the computer that plays in it.

    What may not be done at the moment (a stone out of turn, Undo with nothing to undo) does
    nothing. Signals come after the change is complete.
    """

    game_replaced = Signal()
    """A new, opened or set-up game is on the board; Nodes of the old one are void."""
    position_changed = Signal()
    """The board shows something else, for whatever reason."""
    turns_leaving = Signal()
    """An ending is about to take turns that were undone out of the record."""
    game_ended = Signal()
    """Play has just ended: by a six, a full board, resignation or time."""
    record_changed = Signal()
    """The record's turns, comments or details have changed."""
    changed = Signal()
    """Anything at all has changed; it follows each of the signals above."""
    opponent_failed = Signal(str)

    def __init__(
        self,
        terms: Terms | None = None,
        opponents: Callable[[Terms], Opponent] = make_opponent,
        pace: float = 0.4,
    ) -> None:
        super().__init__()
        self.terms = terms or Terms()
        self.clock = Clock(self)
        self.clock.ran_out.connect(self._lose_on_time)
        self.guards: list[Guard] = []
        """Each is asked before a person's stone is placed, and refuses it by returning False."""
        self.paused = False
        self._computer = Computer(opponents, pace, self)
        self._computer.decided.connect(self._settle)
        self._computer.stone_ready.connect(self._put)
        self._computer.failed.connect(self._stall)
        self._closed = False
        self.new_game()

    # What is on the board

    @property
    def game(self) -> Game:
        """A copy of the position shown."""
        return self.history.game.copy()

    @property
    def record(self) -> Record:
        """The whole game. Call `record_edited` after changing its comments or details."""
        return self.history.record

    @property
    def node(self) -> Node:
        """The turn shown."""
        return self.history.node

    @property
    def outcome(self) -> Outcome | None:
        """The result in the position shown, also by resignation or on time."""
        return self.history.outcome

    @property
    def thinking(self) -> bool:
        """Whether the computer is choosing or placing its turn."""
        return self._computer.busy

    @property
    def computers_turn(self) -> bool:
        """Whether the next stone in the position shown is the computer's."""
        return self.outcome is None and self.history.game.to_move is self.terms.computer

    @property
    def can_place(self) -> bool:
        """Whether a person may place a stone now."""
        return self.outcome is None and not self.computers_turn and not self.paused

    @property
    def can_undo(self) -> bool:
        """Whether `undo` would take anything back."""
        return self.history.ending is not None or self._stones_to_undo() > 0

    @property
    def in_progress(self) -> bool:
        """Whether a person has played in this game, and it is not over."""
        tip = self.history.tip
        played = any(node.color is not self.terms.computer for node in tip.path())
        return played and self.history.tip_ending is None and tip.game().outcome is None

    def line(self) -> list[Node]:
        """The root and the turns of the line shown, to its end."""
        return self.history.line()

    # Starting

    def new_game(self, terms: Terms | None = None, start: Game | None = None) -> None:
        """Starts a game from the empty board or from `start`, on new terms or the same."""
        terms = terms or self.terms
        record = Record(start, date=datetime.date.today().isoformat())
        record.black, record.white = (words.record_name(terms, color) for color in Color)
        self.load(History(record), terms, assisted=start is not None)

    def load(
        self,
        history: History,
        terms: Terms,
        *,
        assisted: bool = True,
        game_id: str = "",
        times: dict[Color, float] | None = None,
    ) -> None:
        """Puts another game on the board."""
        self._computer.cancel()
        self.history, self.terms = history, terms
        self.game_id = game_id or f"{datetime.datetime.now():%Y%m%d-%H%M%S}-{uuid.uuid4().hex[:8]}"
        self.assisted = assisted
        """Whether the player had help. Such a game does not count towards the next level."""
        self.stalled = False
        """Whether the computer has failed, and waits for `play_now` to try again."""
        self._clock_started = False
        self.clock.reset(terms.clock, times)
        self._settle(self.game_replaced.emit, self.position_changed.emit)

    def set_terms(self, terms: Terms) -> None:
        """Changes level, opponent, sides or clocks, and keeps the game."""
        if terms == self.terms:
            return
        self._interrupt()
        old, self.terms, self.stalled = self.terms, terms, False
        self.assisted = self.assisted or self.in_progress
        if terms.clock != old.clock:
            self._clock_started = False
            self.clock.reset(terms.clock)
        if self.history.leads and self.history.tip.game().outcome is None:
            for color in Color:
                if getattr(self.record, str(color)) == words.record_name(old, color):
                    setattr(self.record, str(color), words.record_name(terms, color))
        self._settle()

    # Playing

    def place(self, point: Point) -> bool:
        """Places a person's stone if it is allowed, and says whether it was."""
        if not self.can_place or self.history.game[point] is not None:
            return False
        before = self.node
        if not all(guard(self.game, point) for guard in list(self.guards)):
            return False
        # A guard may have shown a dialog, and the flag may have fallen meanwhile.
        if self.node is not before or not self.can_place:
            return False
        self._resume_here()
        self._put(point)
        return True

    def play_now(self) -> None:
        """Cuts the computer's thinking short, or has it play from the position shown."""
        if self.thinking:
            self._computer.hurry()
        elif self.computers_turn:
            self._resume_here()
            self._settle()

    def play_on(self, human: Color | None = None) -> None:
        """Plays on from the position shown, against the computer; by default as the side to move.

        What followed that position stays in the tree.
        """
        self._interrupt()
        self._resume_here()
        self.assisted = True
        computer = (human or self.history.game.to_move).opponent
        self.set_terms(replace(self.terms, computer=computer))
        self._settle()

    def resign(self) -> None:
        """Resigns for the person; with two players, for the side to move."""
        self._interrupt()
        if self.outcome is None:
            computer = self.terms.computer
            self._end(computer.opponent if computer else self.history.game.to_move, RESIGNATION)

    def undo(self) -> None:
        """Takes back an ending, one stone, or everything since the person's last turn began."""
        if self.can_undo:
            self._interrupt()
            self.assisted = True
            self.history.undo(self._stones_to_undo())
            self._rewind()

    def redo(self) -> None:
        """Puts back what `undo` took."""
        if self.history.can_redo:
            self._computer.cancel()
            self.history.redo()
            self._rewind()

    def set_paused(self, paused: bool) -> None:
        """Holds the clocks and the computer while the player is busy with something else."""
        if paused != self.paused:
            self._interrupt()
            self.paused = paused
            self._settle()

    # Looking around and editing

    def go_to(self, node: Node) -> None:
        """Shows another turn. The computer and the clocks wait until play is shown again."""
        if node is not self.node:
            self._interrupt()
            self.history.go_to(node)
            self._settle(self.position_changed.emit)

    def step(self, turns: int) -> None:
        """Goes forwards or back along the line, stopping on the way at the turn where play is."""
        line = self.line()
        here = line.index(self.node)
        there = min(max(here + turns, 0), len(line) - 1)
        if self.history.tip in line[here + 1 : there]:
            there = line.index(self.history.tip)
        self.go_to(line[there])

    def edit_tree(self, edit: Callable[[History], None]) -> None:
        """Runs an edit such as `History.remove`, with the computer out of the way."""
        self._interrupt()
        edit(self.history)
        self._settle(self.position_changed.emit, self.record_changed.emit)

    def record_edited(self) -> None:
        """Tells everyone that the record's comments or details were changed from outside."""
        self._settle(self.record_changed.emit)

    def close(self) -> None:
        """Stops the clocks and the computer for good."""
        if not self._closed:
            self._closed = self.paused = True
            self.clock.run(None)
            self._computer.close()

    def _stones_to_undo(self) -> int:
        if self.terms.computer is None:
            return min(1, len(self.history.game.stones))
        return self.history.stones_since_turn_of(self.terms.computer.opponent)

    def _put(self, point: Point) -> None:
        game = self.history.game
        color = game.to_move
        self.history.place(point)
        self._clock_started = True
        if not self.node.half_played:
            self.clock.finish_turn(color, len(game.turns))
        ended = [self.game_ended.emit] if game.outcome else []
        self._settle(self.position_changed.emit, self.record_changed.emit, *ended)

    def _end(self, loser: Color, reason: str) -> None:
        if self.node.children:
            self.turns_leaving.emit()
        self.history.end(Ending(loser, reason))
        self._settle(self.position_changed.emit, self.record_changed.emit, self.game_ended.emit)

    def _lose_on_time(self, color: Color) -> None:
        self._computer.cancel()
        self._end(color, TIME)

    def _stall(self, reason: str) -> None:
        self.stalled = True
        self._settle(lambda: self.opponent_failed.emit(reason))

    def _interrupt(self) -> None:
        """Stops the computer. A turn that it has begun to put down is finished at once."""
        stones = self._computer.cancel()
        if stones and self.node.half_played:
            self._put(stones[0])

    def _resume_here(self) -> None:
        self.stalled = False
        if not self.history.at_tip:
            self.assisted = True
            self.history.resume_here()
            self.clock.rewind(len(self.history.game.turns) - self.node.half_played)

    def _rewind(self) -> None:
        self.stalled = False
        self.clock.rewind(len(self.history.game.turns) - self.node.half_played)
        self._settle(self.position_changed.emit, self.record_changed.emit)

    def _settle(self, *news: Callable[[], object]) -> None:
        """Sets the computer and the clocks going if they should be, then spreads the news."""
        live = self.history.at_tip and self.outcome is None and not (self.paused or self.stalled)
        to_move = self.history.game.to_move
        if live and self.computers_turn and not self.thinking:
            left, control = self.clock.left(to_move), self.clock.control
            clock = (max(left, 0.01), control.increment) if control and left is not None else None
            self._computer.ask(self.history.game, self.terms, clock)
        placing = self.thinking and not self._computer.searching
        self.clock.run(to_move if live and self._clock_started and not placing else None)

        for emit in news:
            emit()
        self.changed.emit()
