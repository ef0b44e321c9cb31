"""The game on the board: who may do what, and when the computer answers."""

from __future__ import annotations

import datetime
import uuid
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from typing import TypeVar

from PySide6.QtCore import QObject, Signal, SignalInstance

from connect6_core import Color, Game, Outcome, Point
from connect6_core.arena.players import Seat
from connect6_core.game import Turn
from connect6_core.point import SIZE
from connect6_core.records import Node, Record
from connect6_core.records.record import RESIGNATION, TIME
from connect6_qt.model.clock import Clock
from connect6_qt.model.computer import Computer
from connect6_qt.model.game_options import Ending, GameOptions
from connect6_qt.model.history import History
from connect6_qt.model.players import record_name, take_seat
from connect6_qt.model.remote import Remote
from connect6_qt.model.worker import wait_for

T = TypeVar("T")
Guard = Callable[[Game, Point], bool]

ALL_THE_WAY = SIZE * SIZE
"""More turns than any game has."""
_LARGE_TREE = 1000
"""Turns. Copying or writing this many takes a few milliseconds."""


class Session(QObject):
    """One game with its variations, its options, its clocks and the computer that plays in it.

    What may not be done at the moment (a stone out of turn, Undo with nothing to undo) does
    nothing. Signals come after the change is complete.
    """

    game_replaced = Signal()
    """A new, opened or set-up game is on the board; Nodes of the old one are void."""
    position_changed = Signal()
    """The board shows something else, for whatever reason."""
    stone_placed = Signal()
    """A stone has been played, by whichever side. Redo is not play."""
    turns_leaving = Signal()
    """An ending, or a friend's rematch, is about to take turns away unasked."""
    game_ended = Signal()
    """Play has just ended: by a six, a full board, resignation or time."""
    record_changed = Signal()
    """The record's turns or details have changed."""
    changed = Signal()
    """Anything but a comment has changed; it follows each of the signals above."""
    comment_changed = Signal()
    """This comes with every key typed, so it has a signal of its own that few need to hear."""
    computer_failed = Signal(str)

    def __init__(
        self,
        options: GameOptions | None = None,
        seat: Callable[[GameOptions], Seat] = take_seat,
        pace: float = 0.4,
    ) -> None:
        super().__init__()
        self._clock = Clock(self)
        self._clock.ran_out.connect(self._lose_on_time)
        self._guards: list[Guard] = []
        self._remote: Remote | None = None
        self._away = self._on_break = self._closed = False
        self._revision = 0
        self._computer = Computer(seat, pace, self)
        self._computer.decided.connect(self._settle)
        self._computer.stone_ready.connect(self._put)
        self._computer.failed.connect(self._stall)
        self.new_game(options or GameOptions())

    # What is on the board

    @property
    def history(self) -> History:
        """The place in the tree, to read from."""
        return self._history

    @property
    def game(self) -> Game:
        """A copy of the position shown."""
        return self._history.game.copy()

    @property
    def record(self) -> Record:
        """The whole game, to read from."""
        return self._history.record

    @property
    def node(self) -> Node:
        """The turn shown."""
        return self._history.node

    @property
    def outcome(self) -> Outcome | None:
        """The result in the position shown, also by resignation or on time."""
        return self._history.outcome

    @property
    def options(self) -> GameOptions:
        """Who plays, and under what clock."""
        return self._options

    @property
    def clock(self) -> Clock:
        """The clocks, to read from."""
        return self._clock

    @property
    def remote(self) -> Remote | None:
        """What runs this game, if it is one with a friend at a distance."""
        return self._remote

    @property
    def with_friend(self) -> bool:
        """Whether a game with a friend is under way. It allows no help, and no other turns."""
        return self._running_remote() is not None

    @property
    def game_id(self) -> str:
        """The game's name in the archive and in the results."""
        return self._game_id

    @property
    def assisted(self) -> bool:
        """Whether the player had help. Such a game is not rated."""
        return self._assisted

    @property
    def revision(self) -> int:
        """A number that grows with every change worth storing. Looking around is none."""
        return self._revision

    @property
    def edited(self) -> int:
        """The revision at which the record last changed; 0 if it is as it came on the board."""
        return self._edited

    @property
    def paused(self) -> bool:
        """Whether the game waits, because the player is on another stage or has asked it to."""
        return self._away or self._on_break

    @property
    def on_break(self) -> bool:
        """Whether the player has paused the game."""
        return self._on_break

    @property
    def can_take_break(self) -> bool:
        """Whether there are clocks to stop."""
        return self.under_way and self._options.clock is not None and not self.with_friend

    @property
    def stalled(self) -> bool:
        """Whether the computer has failed, and waits for `play_now` to try again."""
        return self._stalled

    @property
    def thinking(self) -> bool:
        """Whether the computer is choosing or placing its turn."""
        return self._computer.busy

    @property
    def computers_turn(self) -> bool:
        """Whether the next stone in the position shown is the computer's."""
        return self.outcome is None and self._history.game.to_move is self._options.computer

    @property
    def can_place(self) -> bool:
        """Whether a person may place a stone now."""
        ours = self._history.at_tip and self._history.game.to_move is self._options.person
        if self.with_friend and not ours:
            return False
        return self.outcome is None and not self.computers_turn and not self.paused

    @property
    def can_play_now(self) -> bool:
        """Whether `play_now` would do anything. An outside engine cannot be hurried."""
        deaf = self.thinking and bool(self._options.engine)
        return self.under_way and self.computers_turn and not (self.paused or deaf)

    @property
    def can_undo(self) -> bool:
        """Whether `undo` would take anything back, or ask to."""
        if remote := self._running_remote():
            return remote.can_undo
        return self._history.ending is not None or self._stones_to_undo() > 0

    @property
    def can_resign(self) -> bool:
        """Whether the position shown is where play is, in a game that a person has begun."""
        return self.under_way and self.in_progress and self._history.at_tip

    @property
    def under_way(self) -> bool:
        """Whether a game is being played, and not one studied that is over or from a record."""
        return not self._studied() and not self._history.over

    @property
    def just_ended(self) -> bool:
        """Whether the position shown is the end of a game that was played here."""
        return not self._studied() and self._history.at_tip and self.outcome is not None

    @property
    def in_progress(self) -> bool:
        """Whether a person has played in this game, and it is not over."""
        played = any(node.color is not self._options.computer for node in self._history.tip.path())
        return self.with_friend or (played and not self._history.over)

    @property
    def is_large(self) -> bool:
        """Whether going through the whole tree would hold up the window."""
        return next(islice(self.record.tree.root.walk(), _LARGE_TREE, None), None) is not None

    def line(self) -> list[Node]:
        """The root and the turns of the line shown, to its end."""
        return self._history.line()

    def read_record(self, read: Callable[[Record], T]) -> T:
        """What `read` makes of the record. A large one is read on a thread, from a copy."""
        record = self.record
        if not self.is_large:
            return read(record)
        while True:
            # The computer may play while the copy is made, and spoil it.
            revision = self._revision
            try:
                copy = wait_for(record.copy)
            except Exception:
                if revision == self._revision:
                    raise
            if revision == self._revision:
                return wait_for(lambda: read(copy))  # noqa: B023

    # Starting

    def new_game(self, options: GameOptions | None = None, start: Game | None = None) -> None:
        """Starts a game from the empty board or from `start`, with new options or the same."""
        options = options or self._options
        record = Record(start, date=datetime.date.today().isoformat())
        record.black, record.white = (record_name(options, color) for color in Color)
        # A position that was set up is work to be kept, even before a stone is played in it.
        edited = any(record.tree.setup)
        self.load(History(record), options, assisted=start is not None, edited=edited)

    def load(
        self,
        history: History,
        options: GameOptions,
        *,
        assisted: bool = True,
        opened: bool = False,
        edited: bool = False,
        game_id: str = "",
        times: dict[Color, float] | None = None,
        remote: Remote | None = None,
    ) -> None:
        """Puts another game on the board. One that is `opened` comes from a record."""
        self._computer.cancel()
        if remote is not None and remote is self._remote:
            # The friend may start a rematch while the player is still making notes.
            self.turns_leaving.emit()
        self._history, self._remote = history, remote
        self._options = options if remote else replace(options, friend=None)
        self._game_id = game_id or f"{datetime.datetime.now():%Y%m%d-%H%M%S}-{uuid.uuid4().hex[:8]}"
        self._assisted, self._opened = assisted, opened
        self._stalled = self._clock_started = self._on_break = False
        self._revision += 1
        self._edited = self._revision if edited else 0
        self._clock.reset(options.clock, times)
        self._settle(self.game_replaced, self.position_changed)

    def set_options(self, options: GameOptions) -> None:
        """Changes level, opponent, sides or clocks, and keeps the game."""
        if options == self._options or self.with_friend:
            return
        self._interrupt()
        old, self._options, self._stalled = self._options, options, False
        self._assisted = self._assisted or self.in_progress
        if options.clock != old.clock:
            self._clock_started = False
            self._clock.reset(options.clock)
        if self._history.writes_main_line and self._history.tip.game().outcome is None:
            for color in Color:
                if getattr(self.record, str(color)) == record_name(old, color):
                    setattr(self.record, str(color), record_name(options, color))
        self._revision += 1
        self._settle()

    def add_guard(self, guard: Guard) -> None:
        """Has `guard` asked before each stone of a person's. It refuses one by returning False."""
        self._guards.append(guard)

    def note_help(self) -> None:
        """Notes that the player has been helped in this game."""
        if not self._assisted:
            self._assisted = True
            self._revision += 1
            self._settle()

    # Playing

    def place(self, point: Point) -> bool:
        """Places a person's stone if it is allowed, and says whether it was."""
        if not self.can_place or self._history.game[point] is not None:
            return False
        if remote := self._running_remote():
            remote.place(point)
            return True
        if not all(guard(self.game, point) for guard in self._guards):
            return False
        self._resume_here()
        self._put(point)
        return True

    def play(self, turn: Turn) -> None:
        """Places a person's stones, as far as that is allowed."""
        for point in turn:
            if not self.place(point):
                break

    def play_now(self) -> None:
        """Cuts the computer's thinking short, or has it play from the position shown."""
        if self.thinking:
            self._computer.hurry()
        elif self.can_play_now:
            self._resume_here()
            self._settle(self.position_changed)

    def play_on(self, human: Color | None = None) -> None:
        """Plays on from the position shown, against the computer; by default as the side to move.

        What followed that position stays in the tree.
        """
        if self.with_friend:
            return
        self._interrupt()
        self._resume_here()
        self._assisted = True
        self._revision += 1
        computer = (human or self._history.game.to_move).opponent
        self.set_options(replace(self._options, computer=computer))
        # A lone first stone where play was has left the tree.
        self._settle(self.position_changed)

    def resign(self) -> None:
        """Resigns for the person; with two players, for the side to move."""
        self._interrupt()
        if remote := self._running_remote():
            remote.resign()
        elif self.outcome is None:
            computer = self._options.computer
            self._end(computer.opponent if computer else self._history.game.to_move, RESIGNATION)

    def undo(self) -> None:
        """Takes back an ending, one stone, or everything since the person's last turn began."""
        if remote := self._running_remote():
            remote.undo()
        elif self.can_undo:
            self._interrupt()
            self._assisted = True
            self._history.undo(self._stones_to_undo())
            self._rewind()

    def redo(self) -> None:
        """Puts back what `undo` took."""
        if self._history.can_redo:
            self._computer.cancel()
            self._history.redo()
            self._rewind()

    def set_away(self, away: bool) -> None:
        """Holds the clocks and the computer while the player is busy with something else."""
        if away != self._away and not self._closed:
            self._interrupt()
            self._away = away
            self._settle()

    def set_on_break(self, on_break: bool) -> None:
        """Pauses the game at the player's wish, or lets it go on."""
        if on_break != self._on_break:
            self._interrupt()
            self._on_break = on_break and self.can_take_break
            self._settle()

    # Following a remote game

    def follow(self, stones: Sequence[Point], ending: Ending | None) -> None:
        """Makes these the game's stones and its ending, and shows it. No variation is left."""
        history = self._history
        history.go_to(history.tip)
        while history.game.stones != tuple(stones[: len(history.game.stones)]):
            history.remove(history.tip)
        added = stones[len(history.game.stones) :]
        for point in added:
            history.place(point)
        if ending is not None:
            history.end(ending)
        placed = [self.stone_placed] if added else []
        self._edit(self.position_changed, *placed, ended=history.over)

    def set_time(self, color: Color, seconds: float) -> None:
        """Sets a clock."""
        self._clock.set(color, seconds)

    def remote_changed(self) -> None:
        """Takes up a change in the remote game that leaves the stones as they are."""
        if not self._closed:
            self._settle()

    # Looking around

    def go_to(self, node: Node) -> None:
        """Shows another turn. The computer and the clocks wait until play is shown again."""
        if node is not self.node:
            self._interrupt()
            self._history.go_to(node)
            self._settle(self.position_changed)

    def step(self, turns: int) -> None:
        """Goes forwards or back along the line, stopping on the way at the turn where play is."""
        line = self.line()
        here = line.index(self.node)
        there = min(max(here + turns, 0), len(line) - 1)
        if self.under_way and self._history.tip in line[here + 1 : there]:
            there = line.index(self._history.tip)
        self.go_to(line[there])

    def switch_variation(self, step: int) -> None:
        """Shows the next or the previous of the turns that were tried in place of this one."""
        if (parent := self.node.parent) is not None:
            others = parent.children
            self.go_to(others[(others.index(self.node) + step) % len(others)])

    def back_to_game(self) -> None:
        """Shows the turn where play is, and ends a break."""
        self.go_to(self._history.tip)
        self.set_on_break(False)

    def back_to_main_line(self) -> None:
        """Shows the turn of the main line at which the variation shown left it."""
        if (fork := self._history.fork()) is not None:
            self.go_to(fork.children[0])

    # Editing

    def remove(self, node: Node) -> None:
        """Deletes a turn and all that follows it. If it was played, that is help, as Undo is."""
        self._interrupt()
        self._assisted = self._assisted or node in self._history.tip.path()
        self._history.remove(node)
        self._edit(self.position_changed)

    def promote(self, node: Node) -> None:
        """Makes the line through `node` the main line."""
        self._interrupt()
        self._history.promote(node)
        self._edit(self.position_changed)

    def set_comment(self, node: Node, text: str) -> None:
        """Replaces the comment on a turn."""
        if text != node.comment:
            node.comment = text
            self._edited = self._revision = self._revision + 1
            self.comment_changed.emit()

    def set_details(self, details: Mapping[str, object]) -> None:
        """Sets fields of the record, such as "black" or "result"."""
        for name, value in details.items():
            setattr(self.record, name, value)
        if details:
            self._edit()

    def annotate(self, write: Callable[[Record], object]) -> None:
        """Has `write` add comments and variations. Turns after the tip count as taken back."""
        self._interrupt()
        write(self.record)
        self._edit(self.position_changed)

    def close(self) -> None:
        """Stops the clocks and the computer for good."""
        if not self._closed:
            self._closed = self._away = True
            self._clock.run(None)
            self._computer.close()

    def _studied(self) -> bool:
        playing_on = self._remote is not None and self._remote.over and not self._history.over
        return (self._opened or playing_on) and self._options.computer is None

    def _running_remote(self) -> Remote | None:
        return None if self._remote is None or self._remote.over else self._remote

    def _stones_to_undo(self) -> int:
        if self._options.computer is None:
            return min(1, len(self._history.game.stones))
        return self._history.stones_since_turn_of(self._options.computer.opponent)

    def _put(self, point: Point) -> None:
        game = self._history.game
        color = game.to_move
        self._history.place(point)
        self._clock_started = True
        if not self.node.half_played:
            self._clock.finish_turn(color, len(game.turns))
        self._edit(self.position_changed, self.stone_placed, ended=game.outcome is not None)

    def _end(self, loser: Color, reason: str) -> None:
        if self.node.children:
            self.turns_leaving.emit()
        self._history.end(Ending(loser, reason))
        self._edit(self.position_changed, ended=True)

    def _lose_on_time(self, color: Color) -> None:
        if remote := self._running_remote():
            remote.run_out(color)
        else:
            self._computer.cancel()
            self._end(color, TIME)

    def _stall(self, reason: str) -> None:
        self._stalled = True
        self._settle()
        self.computer_failed.emit(reason)

    def _interrupt(self) -> None:
        """Stops the computer. A turn that it has begun to put down is finished at once."""
        stones = self._computer.cancel()
        if stones and self.node.half_played:
            self._put(stones[0])

    def _resume_here(self) -> None:
        self._stalled = False
        if not self._history.at_tip:
            self._assisted = True
            self._revision += 1
            self._history.resume_here()
            self._clock.rewind(len(self._history.game.turns) - self.node.half_played)

    def _rewind(self) -> None:
        self._stalled = False
        self._clock.rewind(len(self._history.game.turns) - self.node.half_played)
        self._edit(self.position_changed)

    def _edit(self, *news: SignalInstance, ended: bool = False) -> None:
        self._edited = self._revision = self._revision + 1
        self._settle(*news, self.record_changed, *([self.game_ended] if ended else []))

    def _settle(self, *news: SignalInstance) -> None:
        """Sets the computer and the clocks going if they should be, then spreads the news."""
        history, options = self._history, self._options
        self._on_break = self._on_break and self.can_take_break
        live = history.at_tip and self.outcome is None and not (self.paused or self._stalled)
        to_move = history.game.to_move
        if live and self.computers_turn and not self.thinking:
            left, control = self._clock.left(to_move), self._clock.control
            clock = (max(left, 0.01), control.increment) if control and left is not None else None
            self._computer.ask(history.game, options, clock)
        if live and options.ponders and not self.computers_turn and history.game.stones:
            self._computer.ponder(history.game, options)
        else:
            self._computer.stop_pondering()
        placing = self.thinking and not self._computer.searching
        timed = to_move if live and self.under_way and self._clock_started and not placing else None
        self._clock.run(self._remote.timed if self._remote and not options.computer else timed)
        for signal in news:
            signal.emit()
        self.changed.emit()
