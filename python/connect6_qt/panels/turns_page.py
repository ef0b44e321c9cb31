"""The side panel's page for the record: turns, variations and comments."""

from __future__ import annotations

from collections.abc import Sequence
from string import ascii_lowercase

from PySide6.QtGui import QAction, QHideEvent, QShowEvent
from PySide6.QtWidgets import (
    QHBoxLayout,
    QListWidget,
    QMenu,
    QPlainTextEdit,
    QPushButton,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from connect6_core import Point
from connect6_core.records import Node
from connect6_qt import words
from connect6_qt.board import BoardView
from connect6_qt.board.items import LetterItem
from connect6_qt.model import Session
from connect6_qt.panels.turn_list import TurnList
from connect6_qt.widgets import ShortLabel, confirm, plain_label, without_mnemonic

_OVERLAY = "variations"


class TurnsPage(QWidget):
    """Shows the line, the other turns tried at this point, and this turn's comment."""

    def __init__(
        self, session: Session, board: BoardView, steps: Sequence[QAction], play_on: QMenu
    ) -> None:
        super().__init__()
        self._session = session
        self._board = board
        self._commented: Node | None = None
        self._typed = ""
        self.summary = ShortLabel(muted=True)
        self.turns = TurnList(session)
        self.setFocusProxy(self.turns)
        self.comment = QPlainTextEdit(tabChangesFocus=True)
        self.comment.setPlaceholderText(self.tr("Comment on this turn"))
        self.comment.setAccessibleName(self.comment.placeholderText())
        self.comment.setFixedHeight(5 * self.fontMetrics().lineSpacing() + 18)
        # A file dropped here is to be opened, as anywhere in the window.
        self.comment.setAcceptDrops(False)
        self.comment.viewport().setAcceptDrops(False)
        self.comment.textChanged.connect(self._store_comment)

        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.summary)
        layout.addWidget(self.turns, 1)
        layout.addWidget(self._build_variations())
        layout.addWidget(self.comment)
        layout.addLayout(self._build_buttons(steps, play_on))
        session.changed.connect(self._refresh)

    def _build_variations(self) -> QWidget:
        self.variations = QListWidget()
        self.variations.setAccessibleName(self.tr("Variations at this turn"))
        self.variations.setFixedHeight(3 * (self.fontMetrics().height() + 7) + 4)
        self.variations.currentRowChanged.connect(self._choose_variation)
        self._promote = QPushButton(self.tr("Make main line"))
        self._promote.clicked.connect(self._promote_line)
        delete = QPushButton(self.tr("Delete…"))
        delete.clicked.connect(self._delete_line)
        buttons = QVBoxLayout()
        buttons.addWidget(self._promote)
        buttons.addWidget(delete)
        row = QHBoxLayout()
        row.addWidget(self.variations, 1)
        row.addLayout(buttons)
        self._variations_box = QWidget()
        layout = QVBoxLayout(self._variations_box)
        layout.setContentsMargins(0, 2, 0, 2)
        layout.addWidget(plain_label(self.variations.accessibleName(), muted=True))
        layout.addLayout(row)
        return self._variations_box

    def _build_buttons(self, steps: Sequence[QAction], play_on: QMenu) -> QHBoxLayout:
        row = QHBoxLayout()
        row.setSpacing(2)
        for action in steps:
            button = QToolButton()
            button.setDefaultAction(action)
            row.addWidget(button)
        row.addStretch()
        self._play_on = QToolButton(popupMode=QToolButton.ToolButtonPopupMode.InstantPopup)
        self._play_on.setText(without_mnemonic(play_on.title()))
        self._play_on.setToolTip(self.tr("Play this position against the computer"))
        self._play_on.setMenu(play_on)
        row.addWidget(self._play_on)
        return row

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self._board.set_overlay(_OVERLAY)

    def _alternatives(self) -> list[Node]:
        parent = self._session.node.parent
        return parent.children if parent and len(parent.children) > 1 else []

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        session, record, node = self._session, self._session.record, self._session.node
        details = (words.result(record.result) if record.result else "", record.date, record.event)
        self.summary.set_text(" · ".join(filter(None, details)))
        self._play_on.setEnabled(session.outcome is None)
        if node is not self._commented or node.comment != self._typed:
            self._commented = None
            self.comment.setPlainText(node.comment)
            self._commented, self._typed = node, node.comment
        self._refresh_variations()
        self.turns.refresh()

    def _refresh_variations(self) -> None:
        node, game = self._session.node, self._session.history.game
        alternatives = self._alternatives()
        letters: dict[Point, str] = {}
        self.variations.blockSignals(True)
        self.variations.clear()
        for index, other in enumerate(alternatives):
            letter = ascii_lowercase[index] if index < len(ascii_lowercase) else str(index + 1)
            self.variations.addItem(f"{letter}   {words.turn(other.stones)}")
            if other is node:
                self.variations.setCurrentRow(index)
            for point in other.stones:
                if game[point] is None:
                    letters.setdefault(point, letter)
        self.variations.blockSignals(False)
        self._board.set_overlay(_OVERLAY, [LetterItem(*mark) for mark in letters.items()])
        self._promote.setEnabled(any(node.address))
        self._variations_box.setVisible(bool(alternatives))
        if layout := self.layout():
            layout.activate()

    def _choose_variation(self, row: int) -> None:
        if 0 <= row < len(alternatives := self._alternatives()):
            self._session.go_to(alternatives[row])

    def _promote_line(self) -> None:
        self._session.edit_tree(lambda history: history.promote(history.node))

    def _delete_line(self) -> None:
        node = self._session.node
        question = self.tr("Delete the variation {turn}?").format(turn=words.turn(node.stones))
        cost = self.tr("Every turn and comment after it goes too. This cannot be undone.")
        # The computer plays on while the question is open, and a file being read may arrive.
        if confirm(self, question, cost, self.tr("Delete")) and node in self._session.line():
            self._session.edit_tree(lambda history: history.remove(node))

    def _store_comment(self) -> None:
        if self._commented is not None:
            self._typed = self._commented.comment = self.comment.toPlainText()
            self._session.record_edited()
