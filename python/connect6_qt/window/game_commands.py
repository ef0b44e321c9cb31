"""Starting and ending games, choosing the opponent, and stepping on whichever stage is in view."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from connect6_core import Color, Game
from connect6_core.point import SIZE
from connect6_qt.model import Display, GameOptions, Session, Settings, Stage, navigation
from connect6_qt.model.set_up import SetUp
from connect6_qt.practice.attempt import Attempt
from connect6_qt.study.mistakes import Mistakes
from connect6_qt.study.walkthrough import Walkthrough
from connect6_qt.widgets import ask, confirm, warn


class GameCommands(QObject):
    """What the player chooses here is also remembered for the next game."""

    settled = Signal()
    """A choice was made or called off, so controls must show again what holds."""

    def __init__(
        self,
        parent: QWidget,
        session: Session,
        display: Display,
        settings: Settings,
        set_up: SetUp,
        walkthrough: Walkthrough,
        mistakes: Mistakes,
        attempt: Attempt,
        may_replace_game: Callable[[], bool],
    ) -> None:
        """Dialogs open over `parent`."""
        super().__init__(parent)
        self._parent, self._session, self._display = parent, session, display
        self._settings = settings
        self._set_up, self._walkthrough, self._mistakes = set_up, walkthrough, mistakes
        self._attempt, self._may_replace_game = attempt, may_replace_game
        session.computer_failed.connect(self._report_failure)
        session.stakes.ask_before_help(self._confirm_help)
        for model in (set_up, mistakes, attempt):
            model.changed.connect(self.settled)

    @property
    def outside_engine(self) -> str:
        """The command line of the outside engine that plays, or that was chosen last."""
        return self._session.options.engine or self._settings.last_program()

    @property
    def can_undo(self) -> bool:
        """Whether there is something to take back on the stage in view."""
        if self._display.stage is Stage.SET_UP:
            return self._set_up.can_undo
        if self._display.stage is Stage.MISTAKES:
            return self._mistakes.can_retry
        if self._display.stage is Stage.PRACTICE:
            return self._attempt.can_undo
        return not self._session.paused and self._session.kind.can_undo

    @property
    def can_redo(self) -> bool:
        """Whether there is something to put back there."""
        if self._display.stage is Stage.SET_UP:
            return self._set_up.can_redo
        return not self._session.paused and self._session.history.can_redo

    def undo(self) -> None:
        """Takes back the latest stones or change, on the stage in view."""
        others = {
            Stage.SET_UP: self._set_up.undo,
            Stage.MISTAKES: self._mistakes.retry,
            Stage.PRACTICE: self._attempt.undo,
        }
        others.get(self._display.stage, self._session.undo)()

    def redo(self) -> None:
        """Puts back what `undo` took."""
        (self._set_up if self._display.stage is Stage.SET_UP else self._session).redo()

    def step(self, turns: int) -> None:
        """Walks through the forced win, or through the game."""
        if self._display.stage is Stage.WIN:
            self._walkthrough.step(turns)
        else:
            navigation.step(self._session, turns)

    def new_game(self) -> None:
        """Shows the stage on which a game is started."""
        self._display.show_stage(Stage.NEW_GAME, self.tr("Choose your game, and press Start."))

    def start(self, options: GameOptions) -> None:
        """Starts a new game with these options, if the user agrees to leave the present one."""
        if self._may_replace_game():
            self._settings.set_options(options)
            # A game that follows a studied one begins on the calm first screen.
            studying = self._display.studying and self._session.kind.under_way
            self._session.new_game(options)
            self._display.set_studying(studying)
        self.settled.emit()

    def rematch(self, swap: bool = False) -> None:
        """Starts another game against the same opponent, perhaps with the colours swapped."""
        options = self._session.options
        computer = self._session.kind.person if swap else options.computer
        self._change_sides(computer, options.size)

    def play_with_coach(self) -> None:
        """Starts a game against the computer, with the coach."""
        options = self._settings.options()
        self.start(replace(options, computer=options.computer or Color.WHITE, coached=True))

    def toggle_computer_first(self) -> None:
        """Starts a game in which the computer opens, or one in which it no longer does."""
        first = self._session.options.computer is Color.BLACK
        self._change_sides(Color.WHITE if first else Color.BLACK)

    def set_level(self, level: int) -> None:
        """Changes the level, also in mid-game."""
        self.change_options(level=level, engine="")

    def play_outside_engine(self) -> None:
        """Hands the computer's side to the outside engine."""
        self.change_options(engine=self.outside_engine)

    def change_options(self, **changes: Any) -> None:
        """Changes fields of the options, in this game and for later ones."""
        session = self._session
        if replace(session.options, **changes) == session.options or session.stakes.allow_aid():
            self._settings.set_options(replace(self._settings.options(), **changes))
            session.set_options(replace(session.options, **changes))
        self.settled.emit()

    def try_level(self, level: int | None) -> None:
        """Starts a rated game against a level."""
        if level is not None:
            options = self._settings.options()
            computer = options.computer or Color.WHITE
            rated = replace(options, engine="", size=SIZE, coached=False)
            self.start(replace(rated, level=level, computer=computer))

    def resign(self) -> None:
        """Resigns, if the user confirms it."""
        question, record = self.tr("Resign this game?"), self._session.record
        advice = ""
        if self._session.kind.allows_help:
            advice = self.tr("Undo lets you play on in a variation, but the game stays lost.")
        agreed = confirm(self._parent, question, advice, self.tr("Resign"))
        # A file that was being read may have arrived meanwhile.
        if agreed and self._session.record is record:
            self._session.resign()

    def begin_set_up(self) -> None:
        """Shows the set-up stage, with the stones that are on the board."""
        if self._display.stage is not Stage.SET_UP:
            self._set_up.begin(self._session.game)
            self.show_set_up()

    def show_set_up(self) -> None:
        """Shows the set-up stage as it is."""
        status = self.tr("Setting up a position. Your game is waiting.")
        self._display.show_stage(Stage.SET_UP, status)

    def play_set_up(self, game: Game, computer: Color | None) -> None:
        """Starts a game from a position that was set up."""
        if self._may_replace_game():
            self._session.new_game(replace(self._settings.options(), computer=computer), game)
            self._display.show_game()

    def _change_sides(self, computer: Color | None, size: int | None = None) -> None:
        chosen = self._settings.options()
        size = size or chosen.size
        self.start(replace(self._session.options, computer=computer, clock=chosen.clock, size=size))

    def _confirm_help(self) -> bool:
        headline = self.tr("If you do this, the game is no longer rated.")
        cost = self.tr("If it is already lost, it still counts as a loss.")
        text = cost if self._session.stakes.at_risk else ""
        return ask(self._parent, headline, text, self.tr("Go on unrated")) == 0

    def _report_failure(self, reason: str) -> None:
        advice = self.tr("Your game is as it was. “Play now” asks again, or choose a level.")
        warn(self._parent, self.tr("The computer could not play."), f"{reason}\n\n{advice}")
