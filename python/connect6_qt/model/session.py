"""The game on the board: it takes the players' stones, and sets computer and clocks going."""

from __future__ import annotations

import datetime
import uuid
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from PySide6.QtCore import QObject, Signal, SignalInstance

from connect6_core import Color, Game, Outcome, Point
from connect6_core.arena.players import Seat
from connect6_core.game import Turn
from connect6_core.records import Node, Record
from connect6_core.records.record import RESIGNATION, TIME
from connect6_qt.model.clock import Clock
from connect6_qt.model.computer import Computer
from connect6_qt.model.game_options import Ending, GameOptions
from connect6_qt.model.history import History
from connect6_qt.model.kinds import AgainstComputer, Kind, Studying, kind_for
from connect6_qt.model.players import options_by_names, record_name, rename, take_seat
from connect6_qt.model.stakes import Stakes

Guard = Callable[[Game, Point], bool]


def new_game_id() -> str:
    """A name for a game's file. Such names sort by when their games began."""
    return f"{datetime.datetime.now():%Y%m%d-%H%M%S}-{uuid.uuid4().hex[:8]}"


class Session(QObject):
    """One game at a time. Its `kind` says what may be done, and its `stakes` whether it is rated.

    What may not be done at the moment (a stone out of turn, Undo with nothing to undo) does
    nothing. Signals come after the change is complete. `navigation` and `editing` build on this.
    """

    leaving = Signal()
    """The game on the board is about to be replaced."""
    game_replaced = Signal()
    """A new, opened or set-up game is on the board; Nodes of the old one are void."""
    position_changed = Signal()
    """The board shows something else, for whatever reason."""
    stone_placed = Signal()
    """A stone has been played, by whichever side. Redo is not play."""
    game_ended = Signal()
    """The game played has just ended: by a six, a full board, resignation or time."""
    record_changed = Signal()
    """The record's turns or details have changed."""
    changed = Signal()
    """Anything but a comment has changed; it follows each of the five signals above."""
    comment_changed = Signal()
    """Sent for every key typed, so it is kept apart from `changed`."""
    computer_failed = Signal(str)

    def __init__(
        self,
        options: GameOptions | None = None,
        seat: Callable[[GameOptions], Seat] = take_seat,
        pace: float = 0.4,
    ) -> None:
        super().__init__()
        self.clock = Clock(self)
        self.clock.ran_out.connect(self._lose_on_time)
        self.stakes = Stakes(lambda: self._played, self)
        self.stakes.changed.connect(self._revise)
        self._guards: list[Guard] = []
        self._holds: Callable[[], bool] = lambda: False
        self._away = self._on_break = self._closed = False
        self._revision = 0
        self._computer = Computer(seat, pace, self)
        self._computer.decided.connect(self._settle)
        self._computer.stone_ready.connect(self._put)
        self._computer.failed.connect(self._stall)
        self._computer.resigned.connect(self._accept_resignation)
        self.new_game(options or GameOptions())

    # What is on the board

    @property
    def kind(self) -> Kind:
        """Who plays at the moment, and what may be done."""
        return self._kind

    @property
    def played(self) -> Kind:
        """The kind of the game played. It differs from `kind` in a retry, and in studying it."""
        return self._played

    @property
    def options(self) -> GameOptions:
        """Those of `kind`."""
        return self._kind.options

    @property
    def history(self) -> History:
        """The place in the tree, to read from."""
        return self._kind.history

    @property
    def game(self) -> Game:
        """A copy of the position shown."""
        return self.history.game.copy()

    @property
    def record(self) -> Record:
        """The whole game, to read from."""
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
    def game_id(self) -> str:
        """The game's name among the player's games and results."""
        return self._game_id

    @property
    def revision(self) -> int:
        """A number that grows with every change worth storing. Looking around is none."""
        return self._revision

    @property
    def edited(self) -> int:
        """The revision at which the record last changed; 0 until the user adds something to it."""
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
    def held(self) -> bool:
        """Whether the computer waits for the coach to pass the player's turn."""
        return self._holds()

    @property
    def stalled(self) -> bool:
        """Whether the computer has failed, and waits for `play_now` to try again."""
        return self._stalled

    @property
    def thinking(self) -> bool:
        """Whether the computer is choosing or placing its turn."""
        return self._computer.busy

    @property
    def can_place(self) -> bool:
        """Whether a person may place a stone now."""
        return self._kind.persons_turn and not self.paused

    @property
    def can_play_now(self) -> bool:
        """Whether `play_now` would do anything. An outside engine cannot be hurried."""
        deaf = self.thinking and bool(self.options.engine)
        waits = self.paused or self.held or deaf
        return self._kind.under_way and self._kind.computers_turn and not waits

    # Starting

    def new_game(self, options: GameOptions | None = None, start: Game | None = None) -> None:
        """Starts a game from the empty board or from `start`, with new options or the same."""
        options = options or self.options
        record = Record(start or Game(size=options.size), date=datetime.date.today().isoformat())
        record.black, record.white = (record_name(options, color) for color in Color)
        # A position that was set up is work to be kept, even before a stone is played in it.
        edited = any(record.tree.setup)
        self.load(kind_for(History(record), options), helped=start is not None, edited=edited)

    def load(
        self,
        played: Kind,
        kind: Kind | None = None,
        *,
        helped: bool = True,
        edited: bool = False,
        game_id: str = "",
        times: dict[Color, float] | None = None,
        timed_from: int = 0,
    ) -> None:
        """Puts another game on the board. `times` and `timed_from` are as in `Clock.reset`."""
        self._computer.cancel()
        self.leaving.emit()
        self._played, self._kind = played, kind or played
        self._game_id = game_id or new_game_id()
        self.stakes.reset(helped)
        self._stalled = self._clock_started = self._on_break = False
        self._revision += 1
        self._edited = self._revision if edited else 0
        self.clock.reset(played.options.clock, times, timed_from)
        self._settle(self.game_replaced, self.position_changed)

    def set_options(self, options: GameOptions) -> None:
        """Changes level, engine or clocks, and keeps the game. In mid-game that is help."""
        if options == self.options or not (self._kind.allows_help and self.stakes.allow_aid()):
            return
        self._interrupt()
        old, of_the_game = self.options, self._kind is self._played and not self.history.closed
        self._kind, self._stalled = self._kind.with_options(options), False
        if of_the_game:
            self._played = self._kind
            rename(self.record, old, self.options)
            if self.options.clock != old.clock:
                self._clock_started = False
                self.clock.reset(self.options.clock, timed_from=len(self.record.tree.main_line()))
        self._revise()

    def play_on(self, person: Color | None = None) -> None:
        """Plays a variation from the position shown against the computer, without clocks.

        The person takes the side to move, unless another is given.
        """
        if self._kind.allows_help and self.stakes.allow_help():
            self._interrupt()
            history, self._stalled = self.history, False
            history.start_variation()
            computer = (person or history.game.to_move).opponent
            self._kind = AgainstComputer(history, replace(self.options, clock=None), computer)
            # Moving play may have dropped a lone first stone from the tree.
            self._revise(self.position_changed)

    def go_on(self) -> None:
        """Goes on with the unfinished game played, from its last stone."""
        if self._kind.can_go_on:
            self._interrupt()
            if self.history.closed:
                self._played = kind_for(self.history, options_by_names(self.record, self.options))
                self.stakes.reset(helped=True)
                self.clock.reset(None)
            self.history.reopen()
            self._kind, self._stalled = self._played, False
            self._revise(self.position_changed)

    # Playing

    def add_guard(self, guard: Guard) -> None:
        """Has `guard` asked before each stone of a person's. It refuses one by returning False."""
        self._guards.append(guard)

    def place(self, point: Point, *, looking: bool = False) -> bool:
        """Places a person's stone if it is allowed, and says whether it was.

        A stone placed only for `looking` gives no reason to store the game.
        """
        if not self.can_place or self.history.game[point] is not None:
            return False
        if remote := self._kind.remote:
            remote.place(point)
            return True
        if not all(guard(self.game, point) for guard in self._guards) or not self._resume_here():
            return False
        if not self.can_place:
            # Play has come back from a variation to the game, in which it is the computer's turn.
            self._settle(self.position_changed)
            return False
        if self._played.rateable and not self.stakes.rated:
            # Note the help now, or switching the aid off would make the game rated again.
            self.stakes.note_help()
        self._put(point, by_user=self._kind.keeps_stone and not looking)
        return True

    def play(self, turn: Turn, *, looking: bool = False) -> None:
        """Places a person's stones, as far as that is allowed."""
        for point in turn:
            if not self.place(point, looking=looking):
                break

    def play_now(self) -> None:
        """Cuts the computer's thinking short, which is help, or has it play from the turn shown."""
        if self.thinking:
            if self.can_play_now and self.stakes.allow_help():
                self._computer.hurry()
        elif self.can_play_now and self._resume_here():
            self._settle(self.position_changed)

    def resign(self) -> None:
        """Resigns the game played for the person; with two players, for the side to move."""
        self._interrupt()
        if remote := self._kind.remote:
            remote.resign()
        elif self.history.writes_main_line:
            self.history.go_to(self.history.tip)
            self._end(self._kind.person or self.history.game.to_move, RESIGNATION)

    def undo(self) -> None:
        """Takes back one stone, or everything since the person's last turn began.

        After the end of the game, that starts a variation.
        """
        if remote := self._kind.remote:
            remote.undo()
        elif self._kind.can_undo and self.stakes.allow_help():
            self._interrupt()
            self._resume_here()
            if self._kind.can_undo:
                self.history.undo(self._kind.stones_to_undo)
            self._rewind()

    def redo(self) -> None:
        """Puts back what `undo` took."""
        if self.history.can_redo:
            self._computer.cancel()
            self.history.redo()
            self._rewind()

    def follow(self, stones: Sequence[Point], ending: Ending | None) -> None:
        """Makes these the stones and the ending of the game played, as a remote game tells."""
        self._computer.cancel()
        history, self._kind = self.history, self._played
        record = self.record
        before, end = record.tree.stones, (record.result, record.ending)
        history.follow(stones, ending)
        news = [self.position_changed]
        if len(record.tree.stones) > len(before):
            self.clock.note_in(self.node)
            news.append(self.stone_placed)
        moved = record.tree.stones != before or (record.result, record.ending) != end
        self._edit(*news, ended=moved and history.closed, by_user=moved)

    # Waiting

    def go_to(self, node: Node) -> None:
        """Shows another turn. The computer and the clocks wait until play is shown again."""
        if node is not self.node:
            self._interrupt()
            self.history.go_to(node)
            self._settle(self.position_changed)

    def set_away(self, away: bool) -> None:
        """Holds the clocks and the computer while the player is busy with something else."""
        if away != self._away and not self._closed:
            self._interrupt()
            self._away = away
            self._settle()

    def hold_while(self, holds: Callable[[], bool]) -> None:
        """The computer and the clocks wait while this is true. Call `refresh` when it ends."""
        self._holds = holds

    def set_on_break(self, on_break: bool) -> None:
        """Pauses the game at the player's wish, or lets it go on."""
        if on_break != self._on_break:
            self._interrupt()
            self._on_break = on_break
            # The clocks of a restored game wait for a stone, or for this.
            self._clock_started |= not on_break and self._played.in_progress
            self._settle()

    def refresh(self) -> None:
        """Takes up a change outside the session on which its kind or its stakes depend."""
        if not self._closed:
            self._settle()

    def close(self) -> None:
        """Stops the clocks and the computer for good."""
        if not self._closed:
            self._closed = self._away = True
            self.clock.run(None)
            self._computer.close()

    # Editing

    @contextmanager
    def editing(self, *, turns_played: bool = False) -> Iterator[Record]:
        """Stops the computer while the record is changed, and then emits the signals.

        After a change to the `turns_played`, the game goes on from its new end or is studied.
        """
        self._interrupt()
        try:
            yield self.record
        finally:
            if self.history.writes_main_line:
                self._kind = self._played
            elif turns_played and self.history.closed:
                self._kind = Studying(self.history, self.options, self._played.person)
            self._edit(self.position_changed, by_user=True)

    def set_comment(self, node: Node, text: str) -> None:
        """Replaces the comment on a turn."""
        if text != node.comment:
            node.comment = text
            self._edited = self._revision = self._revision + 1
            self.comment_changed.emit()

    def note_findings(self) -> None:
        """Notes a review in the record. That alone does not add a record to Your games."""
        self._revise()

    def _put(self, point: Point, by_user: bool = False) -> None:
        history = self.history
        color, in_the_game = history.game.to_move, history.writes_main_line
        history.place(point)
        if in_the_game:
            self._clock_started = True
            if not self.node.half_played:
                self.clock.finish_turn(color)
                self.clock.note_in(self.node)
        ended = in_the_game and history.closed
        self._edit(self.position_changed, self.stone_placed, ended=ended, by_user=by_user)

    def _end(self, loser: Color, reason: str) -> None:
        self.history.end(Ending(loser, reason))
        self._edit(self.position_changed, ended=True, by_user=True)

    def _lose_on_time(self, color: Color) -> None:
        if remote := self._kind.remote:
            remote.run_out(color)
        else:
            self._computer.cancel()
            self._end(color, TIME)

    def _accept_resignation(self) -> None:
        if self.history.writes_main_line:
            self._end(self.history.game.to_move, RESIGNATION)
        else:
            self._stall(self.tr("It gives this variation up."))

    def _stall(self, reason: str) -> None:
        self._stalled = True
        self._settle()
        self.computer_failed.emit(reason)

    def _interrupt(self) -> None:
        """Stops the computer. A turn that it has begun to put down is finished at once."""
        stones = self._computer.cancel()
        if stones and self.node.half_played:
            self._put(stones[0])
            self._computer.cancel()

    def _resume_here(self) -> bool:
        """Moves play to the turn shown, unless the player declines that help."""
        if not self.history.at_tip:
            if not self.stakes.allow_help():
                return False
            self._revision += 1
            self.history.resume_here()
            if self.history.writes_main_line:
                self._kind = self._played
        self._stalled = False
        return True

    def _rewind(self) -> None:
        self._stalled = False
        if self.history.writes_main_line or self.history.closed:
            self.clock.rewind(self.node)
        self._edit(self.position_changed)

    def _revise(self, *news: SignalInstance) -> None:
        self._revision += 1
        self._settle(*news)

    def _edit(self, *news: SignalInstance, ended: bool = False, by_user: bool = False) -> None:
        if by_user or self._edited:
            self._edited = self._revision + 1
        self._revise(*news, self.record_changed, *([self.game_ended] if ended else []))

    def _settle(self, *news: SignalInstance) -> None:
        """Starts or stops the computer and the clocks, then emits `news` and `changed`."""
        kind, history, options = self._kind, self.history, self.options
        self._on_break = self._on_break and kind.can_pause
        waits = self.paused or self._stalled or self.held
        live = history.at_tip and self.outcome is None and not waits
        to_move = history.game.to_move
        if live and kind.computers_turn and not self.thinking:
            left, control = self.clock.left(to_move), options.clock
            clock = (left or control.seconds, control.increment) if control else None
            self._computer.ask(history.game, options, clock)
        if live and options.ponders and not kind.computers_turn and history.game.stones:
            self._computer.ponder(history.game, options)
        else:
            self._computer.stop_pondering()
        placing = self.thinking and not self._computer.searching
        timed = live and history.writes_main_line and self._clock_started and not placing
        self.clock.run(kind.remote.timed if kind.remote else to_move if timed else None)
        for signal in news:
            signal.emit()
        self.changed.emit()
