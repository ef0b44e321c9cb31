"""What can be done at the turn shown: stepping, the choices at a fork, its menu and its comment."""

from __future__ import annotations

from functools import partial
from string import ascii_lowercase

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QGuiApplication, QIcon, QResizeEvent
from PySide6.QtWidgets import QMenu, QPlainTextEdit, QSizePolicy, QToolButton, QVBoxLayout, QWidget

from connect6_core import Color
from connect6_core.records import Node
from connect6_qt import words
from connect6_qt.model import Display, Session, editing, navigation
from connect6_qt.model.navigation import ALL_THE_WAY
from connect6_qt.resources import line_icon
from connect6_qt.widgets import add_action, button, confirm, icon_button, row_of

_MOST_CHOICES = 4
_COMMENT_LINES = 4


def choices(node: Node) -> dict[str, Node]:
    """The first few turns tried after `node`, by their letters; none unless it is a fork."""
    forks = len(node.children) > 1 or node.main_child is None
    return dict(zip(ascii_lowercase[:_MOST_CHOICES], node.children, strict=False)) if forks else {}


class Fork(QWidget):
    """A button for each way on from the turn shown, lettered as on the board."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._buttons = [button("", partial(self._choose, i)) for i in range(_MOST_CHOICES)]
        for choice in self._buttons:
            choice.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        row = row_of(*self._buttons, spacing=4)
        row.setContentsMargins(0, 0, 0, 0)
        self.setLayout(row)
        session.position_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        ways = choices(self._session.node).items()
        texts = [f"{letter}  {words.turn(node.stones)}" for letter, node in ways]
        self.setVisible(bool(texts))
        for index, choice in enumerate(self._buttons):
            choice.setVisible(index < len(texts))
            choice.setText(texts[index] if index < len(texts) else "")

    def _choose(self, index: int) -> None:
        self._session.go_to(self._session.node.children[index])


class CommentBox(QPlainTextEdit):
    """The comment on the turn shown. It grows with its text, up to a few lines."""

    def __init__(self, session: Session) -> None:
        super().__init__(tabChangesFocus=True)
        self._session = session
        self._node: Node | None = None
        self._text = ""
        self.setPlaceholderText(self.tr("Comment on this turn"))
        self.setAccessibleName(self.placeholderText())
        # A file dropped here is to be opened, as anywhere in the window.
        self.setAcceptDrops(False)
        self.viewport().setAcceptDrops(False)
        self.textChanged.connect(self._store)
        self.document().documentLayout().documentSizeChanged.connect(self._fit)
        session.position_changed.connect(self._refresh)
        session.comment_changed.connect(self._refresh)
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        lines = min(max(1, round(self.document().size().height())), _COMMENT_LINES)
        self.setFixedHeight(lines * self.fontMetrics().lineSpacing() + 12)

    def _refresh(self) -> None:
        node = self._session.node
        if node is not self._node or node.comment != self._text:
            self._node = None
            self.setPlainText(node.comment)
            self._node, self._text = node, node.comment

    def _store(self) -> None:
        if self._node is not None:
            self._text = self.toPlainText()
            self._session.set_comment(self._node, self._text)


class TurnControls(QWidget):
    """The comment, above a row of buttons."""

    marks_wanted = Signal(object)
    """The QMenu to fill with the choice of marks."""

    def __init__(self, session: Session, display: Display) -> None:
        super().__init__()
        self._session = session
        self.comment = CommentBox(session)
        self._steps = [
            icon_button(icon, name, partial(navigation.step, session, turns))
            for icon, name, turns in (
                ("first", self.tr("Start of the game"), -ALL_THE_WAY),
                ("back", self.tr("Previous turn"), -1),
                ("forward", self.tr("Next turn"), 1),
                ("last", self.tr("Latest turn"), ALL_THE_WAY),
            )
        ]
        name = self.tr("Back to the main line")
        self._main_line = button(name, partial(navigation.back_to_main_line, session), name)
        self._main_line.setAccessibleName(name)
        self._name_width = self._main_line.sizeHint().width()
        turn = icon_button("turn", self.tr("Turn the board"), display.turn_board)
        self._marks = icon_button("mark", self.tr("Mark points"), self._show_marks_menu)
        self._more = icon_button("menu", self.tr("More for this turn"), self._show_own_menu)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        layout.addWidget(self.comment)
        row = row_of(
            *self._steps, None, self._main_line, None, self._marks, turn, self._more, spacing=2
        )
        row.addStrut(self._main_line.fontMetrics().height() + 9)
        layout.addLayout(row)
        session.position_changed.connect(self._refresh)
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Where its name has no room, the way back to the main line is an icon."""
        icons = self.findChildren(QToolButton)
        fits = sum(icon.sizeHint().width() + 2 for icon in icons) + self._name_width <= self.width()
        self._main_line.setText(self._main_line.accessibleName() if fits else "")
        self._main_line.setIcon(QIcon() if fits else line_icon("undo"))

    def show_menu(self, node: Node, where: QPoint) -> None:
        """Goes to a turn, and opens its menu."""
        session = self._session
        session.go_to(node)
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        # The computer may play on, or a file arrive, while the menu is open.
        session.position_changed.connect(menu.close)
        promote = add_action(
            menu, self.tr("Make this the main line"), lambda: editing.promote(session, node)
        )
        promote.setEnabled(session.history.fork() is not None)
        add_action(menu, self.tr("Write a comment"), self.comment.setFocus)
        add_action(menu, self.tr("Copy the turns up to here"), partial(self._copy, node))
        menu.addSeparator()
        for text, color in (
            (self.tr("Play on as Black"), Color.BLACK),
            (self.tr("Play on as White"), Color.WHITE),
        ):
            action = add_action(menu, text, partial(session.play_on, color))
            action.setEnabled(session.outcome is None)
        menu.addSeparator()
        delete = add_action(menu, self.tr("Delete from here…"), partial(self._delete, node))
        delete.setEnabled(node.parent is not None)
        menu.popup(where)

    def _show_marks_menu(self) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.marks_wanted.emit(menu)
        menu.popup(self._marks.mapToGlobal(QPoint(0, -menu.sizeHint().height())))

    def _show_own_menu(self) -> None:
        self.show_menu(self._session.node, self._more.mapToGlobal(self._more.rect().topLeft()))

    def _copy(self, node: Node) -> None:
        QGuiApplication.clipboard().setText(words.game_text(node.game()))

    def _delete(self, node: Node) -> None:
        question = self.tr("Delete the turn {turn}?").format(turn=words.turn(node.stones))
        cost = self.tr("Every turn and comment after it goes too. This cannot be undone.")
        # The computer plays on while the question is open, and a file being read may arrive.
        if (
            confirm(self, question, cost, self.tr("Delete"))
            and node in self._session.history.line()
        ):
            editing.remove(self._session, node)

    def _refresh(self) -> None:
        session, line = self._session, self._session.history.line()
        for step, end in zip(self._steps, (0, 0, -1, -1), strict=True):
            step.setEnabled(session.node is not line[end])
        has_main_line = session.record.tree.root.main_child is not None
        self._main_line.setVisible(has_main_line and session.history.fork() is not None)
