"""The winning chances in the position shown, and its best turns."""

from __future__ import annotations

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QCheckBox, QHeaderView, QTreeWidgetItem, QVBoxLayout, QWidget

from connect6_core import Color, Line
from connect6_core.analysis import Advice, chances
from connect6_core.analysis.hints import LINES
from connect6_qt import words
from connect6_qt.accessibility import announce
from connect6_qt.model import Session
from connect6_qt.study import phrases
from connect6_qt.study.hints import Hints
from connect6_qt.study.review import Review
from connect6_qt.study.walkthrough import Walkthrough
from connect6_qt.widgets import ShortLabel, button, plain_list, row_of

BLACK, WHITE = QColor("#3b3a37"), QColor("#fbfaf6")
_TURNS_TOLD = 5


class ChancesBar(QWidget):
    """Black's share from the left, and White's from the right."""

    def __init__(self) -> None:
        super().__init__()
        self.black: int | None = None
        self.setFixedHeight(self.fontMetrics().height() + 3)
        self.setAccessibleName(self.tr("Winning chances"))
        self.setToolTip(self.accessibleName())

    def set_chances(self, black: int | None) -> None:
        """Shows Black's chances in per cent; None if they are not known."""
        if black != self.black:
            self.black = black
            self.setAccessibleDescription(" ".join(self._labels()))
            self.update()

    def _labels(self) -> list[str]:
        shares = () if self.black is None else (self.black, 100 - self.black)
        return [
            f"{words.color(c)} {phrases.percent(s)}" for c, s in zip(Color, shares, strict=False)
        ]

    def paintEvent(self, event: QPaintEvent) -> None:
        box, outline = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), QPainterPath()
        outline.addRoundedRect(box, 5, 5)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.black is None:
                painter.setPen(self.palette().placeholderText().color())
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, self.accessibleName())
            split = box.width() * (self.black or 0) / 100
            parts = (box.adjusted(0, 0, split - box.width(), 0), box.adjusted(split, 0, 0, 0))
            sides = (Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight)
            for part, fill, ink in zip(parts, (BLACK, WHITE), (WHITE, BLACK), strict=True):
                if self.black is not None and part.width() > 0:
                    # Each part writes both labels, so that one across the border can be read.
                    painter.setClipRect(part)
                    painter.fillPath(outline, fill)
                    painter.setPen(ink)
                    for side, text in zip(sides, self._labels(), strict=True):
                        centred = side | Qt.AlignmentFlag.AlignVCenter
                        painter.drawText(box.adjusted(7, 0, -7, 0), centred, text)
            painter.setClipping(False)
            painter.strokePath(outline, self.palette().mid().color())


class BestTurns(QWidget):
    """Pointing at a turn shows on the board how play might go on, and a click plays it."""

    def __init__(
        self, session: Session, hints: Hints, review: Review, walkthrough: Walkthrough
    ) -> None:
        super().__init__()
        self._session, self._hints, self._walkthrough = session, hints, walkthrough
        self._listed: tuple[Line, ...] = ()
        self._told: Advice | None = None
        self.bar = ChancesBar()
        self.headline = ShortLabel()
        self.headline.setProperty("heading", True)
        self.live = QCheckBox(self.tr("Live"))
        self.live.setToolTip(self.tr("Analyse every position, for up to a minute each"))
        self.live.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.live.clicked.connect(hints.set_live)
        self.rows = plain_list(self.tr("Best turns"), 3)
        self.rows.setToolTip(self.tr("Click a turn to play it"))
        self.rows.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.rows.header().setSectionResizeMode(2, QHeaderView.ResizeMode.Stretch)
        self.rows.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.rows.setMouseTracking(True)
        self.rows.entered.connect(lambda index: hints.point_at(index.row()))
        self.rows.currentItemChanged.connect(self._point_at_current)
        self.rows.clicked.connect(lambda index: self._play(index.row()))
        self.rows.activated.connect(self._play_current)
        self.rows.installEventFilter(self)
        self.ask = button(self.tr("Give me a hint"), hints.ask)
        self.show_win = button(self.tr("Show the win"), self._show_win)
        self.go_back = button(self.tr("Go back to where it went wrong"), review.go_to_last_chance)
        lower = QWidget()
        self._row_height = self.fontMetrics().height() + 4
        lower.setFixedHeight(LINES * self._row_height + 4)
        column = QVBoxLayout(lower)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(4)
        column.addWidget(self.rows)
        column.addLayout(row_of(self.ask, self.show_win, self.go_back, None))
        column.addStretch()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        layout.addWidget(self.bar)
        heading = row_of(self.headline, self.live)
        heading.setStretch(0, 1)
        layout.addLayout(heading)
        layout.addWidget(lower)
        hints.changed.connect(self._refresh)
        self._refresh()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Leave, QEvent.Type.FocusOut, QEvent.Type.Hide):
            self._hints.point_at(None)
        return False

    def _refresh(self) -> None:
        session, hints, advice = self._session, self._hints, self._hints.advice
        game = session.history.game
        self.bar.set_chances(self._black_chances(advice))
        self.headline.set_text(self._headline(advice))
        self.live.setChecked(hints.live)
        lines = advice.lines if advice else ()
        win_in = (advice.win_in or lines[0].win_in or 0) if advice else 0
        # One turn says all about a position that is decided, and leaves room for the buttons.
        self._list(lines[:1] if win_in else lines)
        self.ask.setVisible(advice is None and not hints.searching and game.outcome is None)
        self.ask.setEnabled(hints.possible)
        self.show_win.setVisible(bool(advice and advice.win_in) and win_in != 1)
        self.go_back.setVisible(win_in < 0 and len(game.turns) > 2)
        if advice is not None and hints.marked and advice != self._told and not hints.searching:
            self._told = advice
            announce(self.rows, f"{self.headline.accessibleName()} {words.turn(lines[0].turn)}")

    def _black_chances(self, advice: Advice | None) -> int | None:
        game = self._session.history.game
        if game.outcome is not None:
            return {Color.BLACK: 100, Color.WHITE: 0, None: 50}[game.outcome.winner]
        if advice is None:
            return None
        own = chances(advice.score, advice.win_in)
        return own if game.to_move is Color.BLACK else 100 - own

    def _headline(self, advice: Advice | None) -> str:
        session = self._session
        game = session.history.game
        if game.outcome is not None:
            return words.result(game.outcome)
        if advice is not None:
            return phrases.outlook(advice, game.to_move, session.terms.person)
        return self.tr("Thinking…") if self._hints.searching else self.tr("Best turns")

    def _list(self, lines: tuple[Line, ...]) -> None:
        self.rows.setVisible(bool(lines))
        if lines == self._listed:
            return
        self._listed = lines
        self.rows.blockSignals(True)
        while self.rows.topLevelItemCount() > len(lines):
            self.rows.takeTopLevelItem(len(lines))
        for rank, line in enumerate(lines):
            row = self.rows.topLevelItem(rank) or QTreeWidgetItem(self.rows)
            row.setText(0, f"{words.turn(line.turn)}  ")
            row.setText(1, f"{phrases.standing(line.score, line.win_in)}  ")
            row.setText(2, " · ".join(map(words.turn, line.pv[1:_TURNS_TOLD])))
            row.setForeground(2, self.palette().placeholderText())
        self.rows.blockSignals(False)
        self.rows.setFixedHeight(len(lines) * self._row_height + 4)

    def _point_at_current(self) -> None:
        if self.rows.hasFocus() and (row := self.rows.currentIndex().row()) >= 0:
            self._hints.point_at(row)

    def _play_current(self) -> None:
        # Enter. A double click, which also comes here, has played the turn with its first click.
        if self.rows.hasFocus():
            self._play(self.rows.currentIndex().row())

    def _play(self, rank: int) -> None:
        self.rows.clearSelection()
        if 0 <= rank < len(self._listed):
            self._session.play(self._listed[rank].turn)

    def _show_win(self) -> None:
        proved = (line for line in self._listed if line.win_in is not None)
        self._walkthrough.begin(self._session.node, next(proved, None))
