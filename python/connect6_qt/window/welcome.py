"""The card that greets a new player."""

from __future__ import annotations

from collections.abc import Callable

from connect6_qt.model import Display, Session, Settings, Stage
from connect6_qt.panels.card import Card
from connect6_qt.widgets import button


class Welcome(Card):
    """Offers a lesson, the coach or a game, and goes as soon as the player does anything."""

    def __init__(
        self,
        session: Session,
        display: Display,
        settings: Settings,
        open_lessons: Callable[[], object],
        play_with_coach: Callable[[], object],
    ) -> None:
        super().__init__(large=True)
        self._display = display
        lesson = button(self.tr("Take the first lesson"), open_lessons)
        lesson.setDefault(True)
        self._choices = (
            lesson,
            button(self.tr("Play with the coach"), play_with_coach),
            button(self.tr("Play on your own"), self._play),
        )
        for choice in self._choices:
            self.column.addWidget(choice)
        if not settings.first_start:
            self.hide()
        self.say(
            self.tr("Welcome to Connect6"),
            self.tr(
                "Get six in a row. Black starts with one stone, and after that every turn is two."
            ),
        )
        session.position_changed.connect(self.hide)
        display.changed.connect(self._follow)

    def _play(self) -> None:
        self.say(self.tr("You play Black"), self.tr("Click the middle of the board to begin."))
        for choice in self._choices:
            choice.hide()
        self._display.focus_board()

    def _follow(self) -> None:
        if self._display.studying or self._display.stage is not Stage.GAME:
            self.hide()
