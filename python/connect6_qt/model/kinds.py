"""The kinds of game. Each says who plays, and what may be done."""

from __future__ import annotations

import copy
from dataclasses import replace
from typing import ClassVar, Protocol, Self

from connect6_core import Color, Point
from connect6_core.point import SIZE
from connect6_qt.model.game_options import GameOptions
from connect6_qt.model.history import History

_SHORTEST_GAME = 12
"""Stones, when Black wins at once."""


class Remote(Protocol):
    """It takes the player's acts, and has a `RemoteBoard` follow what comes of them."""

    @property
    def over(self) -> bool:
        """Whether the game has ended."""

    @property
    def timed(self) -> Color | None:
        """The colour whose clock runs."""

    @property
    def can_undo(self) -> bool:
        """Whether `undo` would do anything."""

    def place(self, point: Point) -> None:
        """The player places a stone."""

    def undo(self) -> None:
        """The player wants something taken back."""

    def resign(self) -> None:
        """The player gives up."""

    def run_out(self, color: Color) -> None:
        """A clock has reached zero."""


class Kind:
    """What holds for any game that people play at this board. A kind changes nothing itself."""

    is_own: ClassVar[bool] = True
    """Whether the game was played in this app, and so always belongs among the player's games."""
    offers_rematch: ClassVar[bool] = True

    def __init__(self, history: History, options: GameOptions, person: Color | None = None) -> None:
        self.history = history
        self.options = replace(options, size=history.game.size)
        self.person = person
        """The side of the one person at this board, who is "you"; None if there is no such one."""

    def with_options(self, options: GameOptions) -> Self:
        """The same kind under other options. The sides and the board stay as they are."""
        kind = copy.copy(self)
        kind.options = replace(options, computer=self.options.computer, size=self.options.size)
        return kind

    @property
    def remote(self) -> Remote | None:
        """What takes the player's acts, while the game is played on another board too."""
        return None

    @property
    def allows_help(self) -> bool:
        """Whether the player may study, ask for help, and change the options or the turns."""
        return True

    @property
    def keeps_stone(self) -> bool:
        """Whether a person's next stone is work that must be stored."""
        return True

    @property
    def rateable(self) -> bool:
        """Whether the result counts for the rating, if there is no help."""
        return False

    @property
    def is_contest(self) -> bool:
        """Whether the two sides play to win, so that an end is an event."""
        return True

    @property
    def under_way(self) -> bool:
        """Whether the two sides are playing, be it the game itself or a variation."""
        return self.is_contest and not self.history.over

    @property
    def in_progress(self) -> bool:
        """Whether a person has placed a stone, and play is not over."""
        played = any(node.color is not self.options.computer for node in self.history.tip.path())
        return played and not self.history.over

    @property
    def just_ended(self) -> bool:
        """Whether the position shown is where play has ended."""
        return self.is_contest and self.history.at_tip and self.history.outcome is not None

    @property
    def computers_turn(self) -> bool:
        """Whether the next stone in the position shown is the computer's."""
        return self.history.outcome is None and self.history.game.to_move is self.options.computer

    @property
    def persons_turn(self) -> bool:
        """Whether a person at this board has the next stone in the position shown."""
        return self.history.outcome is None and not self.computers_turn

    @property
    def stones_to_undo(self) -> int:
        """How many stones Undo takes back."""
        return min(1, len(self.history.game.stones))

    @property
    def can_undo(self) -> bool:
        """Whether Undo would take anything back, or ask to."""
        return self.history.ending is not None or self.stones_to_undo > 0

    @property
    def can_resign(self) -> bool:
        """Whether the position shown is where the game itself is, and a person has begun it."""
        return self.history.writes_main_line and self.history.at_tip and self.in_progress

    @property
    def can_pause(self) -> bool:
        """Whether there are clocks to stop."""
        return self.history.writes_main_line and self.options.clock is not None

    @property
    def can_go_on(self) -> bool:
        """Whether the game played is unfinished, and a stone would not go on with it."""
        return not (self.history.finished or self.history.writes_main_line)


class TwoPlayers(Kind):
    """Two people at one board."""

    def __init__(self, history: History, options: GameOptions) -> None:
        super().__init__(history, replace(options, computer=None))


class AgainstComputer(Kind):
    """A person against one of our levels, or against an outside engine."""

    def __init__(self, history: History, options: GameOptions, computer: Color) -> None:
        super().__init__(history, replace(options, computer=computer), computer.opponent)
        self._you = computer.opponent

    @property
    def rateable(self) -> bool:
        options = self.options
        return options.size == SIZE and not (options.engine or any(self.history.record.tree.setup))

    @property
    def stones_to_undo(self) -> int:
        return self.history.stones_since_turn_of(self._you)


class WithFriend(Kind):
    """A person against a friend at a distance. Once it is over, it can be studied."""

    offers_rematch = False
    """A friend has to be asked, and their panel does that."""

    def __init__(
        self, history: History, options: GameOptions, friend: Color, friend_id: str, remote: Remote
    ) -> None:
        super().__init__(history, replace(options, computer=None), friend.opponent)
        self.friend_id = friend_id
        self._remote = remote

    @property
    def remote(self) -> Remote | None:
        return None if self._remote.over else self._remote

    @property
    def allows_help(self) -> bool:
        return self._remote.over

    @property
    def is_contest(self) -> bool:
        history = self.history
        return not self._remote.over or (history.over and history.tip.in_main_line)

    @property
    def in_progress(self) -> bool:
        return not self._remote.over

    @property
    def persons_turn(self) -> bool:
        ours = self.history.at_tip and self.history.game.to_move is self.person
        return super().persons_turn and (ours or self._remote.over)

    @property
    def can_undo(self) -> bool:
        return super().can_undo if self._remote.over else self._remote.can_undo

    @property
    def can_pause(self) -> bool:
        return False


class Studying(Kind):
    """A record to look through, in which stones of either side can be tried."""

    is_own = False

    def __init__(self, history: History, options: GameOptions, person: Color | None = None) -> None:
        """`person` is the player's side, if the record is of a game of theirs."""
        super().__init__(history, replace(options, computer=None, clock=None), person)

    @property
    def is_contest(self) -> bool:
        return False

    @property
    def in_progress(self) -> bool:
        return False


class Exploring(Studying):
    """An empty board beside a collection. Its first stones only ask what those games played."""

    @property
    def keeps_stone(self) -> bool:
        return len(self.history.game.stones) + 1 >= _SHORTEST_GAME

    @property
    def can_go_on(self) -> bool:
        return False


def kind_for(history: History, options: GameOptions) -> Kind:
    """The game at this board that `options` ask for."""
    if options.computer is None:
        return TwoPlayers(history, options)
    return AgainstComputer(history, options, options.computer)
