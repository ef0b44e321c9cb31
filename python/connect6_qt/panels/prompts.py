"""Cards beside the board that ask something, without covering it or stopping the game."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import Signal

from connect6_qt import words
from connect6_qt.model import Session, navigation
from connect6_qt.model.warning import SixWarning
from connect6_qt.panels.card import Card
from connect6_qt.storage.reader import Reader
from connect6_qt.widgets import button, icon_button

_MOST_DOUBTS = 2
_LONGEST_DOUBT = 200


class WaitPrompt(Card):
    """Says that the game waits, because it is paused or an earlier turn is shown."""

    def __init__(self, session: Session) -> None:
        super().__init__(prompt=True)
        self._session = session
        self._back = button("", partial(navigation.back_to_play, session))
        self.header.addWidget(self._back)
        session.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        session = self._session
        looking_back = session.kind.under_way and not session.history.at_tip
        self.setVisible(looking_back or session.on_break)
        self._back.setText(self.tr("Back to the game") if looking_back else self.tr("Play on"))
        if looking_back:
            earlier = self.tr("You are looking at an earlier turn")
            self.say(self.tr("Your game is waiting") if session.kind.allows_help else earlier)
        elif session.on_break:
            self.say(self.tr("Paused"))


class VariationPrompt(Card):
    """Says when a stone does not belong to the game played, and offers to go on with that game."""

    def __init__(self, session: Session) -> None:
        super().__init__(prompt=True)
        self._session = session
        self._go_on = button(self.tr("Go on with the game"), session.go_on)
        self._go_on.setToolTip(self.tr("The stones that you then place belong to the game itself"))
        self.header.addWidget(self._go_on)
        session.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        kind, history = self._session.kind, self._session.history
        aside = not history.writes_main_line if kind.under_way else history.fork() is not None
        trying = kind.is_contest and history.at_tip and aside
        self.setVisible(kind.can_go_on or trying)
        self._go_on.setVisible(kind.can_go_on)
        if trying or not self._session.node.in_main_line:
            self.say(self.tr("This is a variation"))
        elif kind.can_go_on:
            self.say(self.tr("This game is unfinished"))


class SixPrompt(Card):
    """Asks whether a stone that loses at once is meant."""

    def __init__(self, session: Session, warning: SixWarning) -> None:
        super().__init__(prompt=True)
        self._session, self._warning = session, warning
        self.add_buttons(
            button(self.tr("Think again"), warning.dismiss),
            button(self.tr("Play it anyway"), warning.insist),
        )
        warning.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        point = self._warning.held
        self.setVisible(point is not None)
        if point is not None:
            attacker = words.color(self._session.history.game.to_move.opponent)
            text = self.tr("After {point}, {color} can make six. Block on a cross instead.")
            self.say(self.tr("Watch out!"), text.format(point=point, color=attacker))


class DoubtsPrompt(Card):
    """What was doubtful in the records just read, with the choices that settle it."""

    settled = Signal(str)
    """The lettering with which to read them again."""

    def __init__(self, reader: Reader) -> None:
        super().__init__(prompt=True)
        self._reader = reader
        self._letterings = [
            button(text, partial(self.settled.emit, lettering))
            for lettering, text in (
                ("with-i", self.tr("A–S, with I")),
                ("skip-i", self.tr("A–T, without I")),
            )
        ]
        self.add_buttons(*self._letterings)
        self.header.addWidget(icon_button("close", self.tr("Close this notice"), reader.dismiss))
        reader.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        doubts = self._reader.doubts
        self.setVisible(bool(doubts))
        options = {doubt.option for doubt in doubts}
        for choice in self._letterings:
            choice.setVisible("lettering" in options)
        lines = []
        if "lettering" in options:
            lines.append(
                self.tr("Some programs skip the letter I. How are these columns lettered?")
            )
        others = [doubt for doubt in doubts if doubt.option is None]
        for doubt in others[:_MOST_DOUBTS]:
            text = self.tr("Game {number}: {reason}") if doubt.game else "{reason}"
            lines.append(text.format(number=doubt.game, reason=doubt.reason[:_LONGEST_DOUBT]))
        if (more := len(others) - _MOST_DOUBTS) > 0:
            lines.append(self.tr("And {count:,} more.").format(count=more))
        if doubts:
            self.say(self.tr("Please check this record"), "\n".join(lines))
