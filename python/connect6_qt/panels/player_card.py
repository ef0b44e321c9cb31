"""A player's name, clock and stones in hand."""

from __future__ import annotations

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from connect6_core import Color
from connect6_qt import words
from connect6_qt.board import materials
from connect6_qt.board.painting import stamp
from connect6_qt.model import Session
from connect6_qt.model.clock import SHORT_OF_TIME
from connect6_qt.model.players import captions

_UPRIGHT_WIDTH, _FLAT_WIDTH = 164, 1000
_ALARM = QColor(222, 60, 44)


class PlayerCard(QWidget):
    """One side of the game: upright on the first screen, and flat above the study view."""

    def __init__(self, session: Session, color: Color) -> None:
        super().__init__()
        self._upright = True
        self._session = session
        self._color = color
        session.changed.connect(self._refresh)
        session.clock.ticked.connect(self._refresh)
        self._refresh()

    def set_upright(self, upright: bool) -> None:
        """Chooses the card's shape."""
        self._upright = upright
        self.setMaximumWidth(_UPRIGHT_WIDTH if upright else _FLAT_WIDTH)
        self._refresh()

    def _height(self) -> int:
        text = self.fontMetrics().height()
        if not self._upright:
            return text + 14
        return 112 + 2 * text + (2 * text + 4 if self._session.clock.control else 0)

    def _names(self) -> tuple[str, str]:
        return captions(self._session.kind, self._color)

    def _refresh(self) -> None:
        left = self._session.clock.left(self._color)
        self.setAccessibleName(", ".join(filter(None, self._names())))
        self.setAccessibleDescription("" if left is None else words.clock(left))
        self.setFixedHeight(self._height())
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        session, palette = self._session, self.palette()
        outcome, game = session.outcome, session.history.game
        to_move = outcome is None and game.to_move is self._color
        won = outcome is not None and outcome.winner is self._color
        in_hand = game.stones_left if to_move else 0
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            edge = palette.accent() if to_move else palette.midlight()
            painter.setPen(QPen(QColor(214, 158, 46), 2) if won else QPen(edge, 1 + to_move))
            painter.setBrush(palette.alternateBase())
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 10, 10)
            if self._upright:
                self._paint_upright(painter, in_hand, won)
            else:
                self._paint_flat(painter, in_hand, won)

    def _paint_upright(self, painter: QPainter, in_hand: int, won: bool) -> None:
        middle, text = self.width() / 2, self.fontMetrics().height()
        centred = Qt.AlignmentFlag.AlignHCenter
        name, detail = self._names()
        self._stone(painter, QPointF(middle, 40), 44)
        row = QRectF(10, 72, self.width() - 20, text + 2)
        self._text(painter, row, name, centred, bold=True)
        self._text(painter, row.translated(0, text + 2), detail, centred, muted=True)
        self._clock(painter, row.adjusted(0, 2 * text + 8, 0, 3 * text + 6), centred, 1.7)
        bottom = self.height() - 20
        if won:
            row.moveCenter(QPointF(middle, bottom))
            self._text(painter, row, self.tr("★ Winner"), centred)
        for index in range(in_hand):
            self._stone(painter, QPointF(middle + 19 * index - 9.5 * (in_hand - 1), bottom), 14)

    def _paint_flat(self, painter: QPainter, in_hand: int, won: bool) -> None:
        middle, right = self.height() / 2, Qt.AlignmentFlag.AlignRight
        name, detail = self._names()
        self._stone(painter, QPointF(middle + 2, middle), 18)
        row = QRectF(self.rect()).adjusted(self.height() + 2, 0, -12, 0)
        if taken := self._clock(painter, row, right, 1.2):
            row.adjust(0, 0, -taken - 10, 0)
        if won:
            self._text(painter, row, "★", right)
        for index in range(in_hand):
            self._stone(painter, QPointF(row.right() - 6 - 15 * index, middle), 11)
        row.adjust(0, 0, -15 * (in_hand + won), 0)
        row.adjust(
            self._text(painter, row, name, Qt.AlignmentFlag.AlignLeft, bold=True) + 8, 0, 0, 0
        )
        if self.fontMetrics().horizontalAdvance(detail) < row.width():
            self._text(painter, row, detail, Qt.AlignmentFlag.AlignLeft, muted=True)

    def _stone(self, painter: QPainter, middle: QPointF, size: int) -> None:
        diameter = round(size * self.devicePixelRatioF())
        stamp(painter, middle, materials.stone(self._color, diameter))
        painter.setPen(QPen(QColor(140, 135, 126, 190), 0.8))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(middle, size / 2, size / 2)

    def _clock(self, painter: QPainter, box: QRectF, side: Qt.AlignmentFlag, scale: float) -> int:
        clock = self._session.clock
        left = clock.left(self._color)
        if left is None:
            return 0
        short = left <= SHORT_OF_TIME
        ink = _ALARM if short else None
        waiting = clock.running is not self._color
        return self._text(painter, box, words.clock(left), side, short, waiting, scale, ink)

    def _text(
        self,
        painter: QPainter,
        box: QRectF,
        text: str,
        side: Qt.AlignmentFlag,
        bold: bool = False,
        muted: bool = False,
        scale: float = 1.0,
        ink: QColor | None = None,
    ) -> int:
        """Writes `text`, shortened to fit, and returns its width."""
        font = QFont(self.font())
        font.setBold(bold)
        font.setPointSizeF(self.fontInfo().pointSizeF() * scale)
        painter.setFont(font)
        palette = self.palette()
        painter.setPen(ink or (palette.placeholderText() if muted else palette.text()).color())
        text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(box.width()))
        painter.drawText(box, side | Qt.AlignmentFlag.AlignVCenter, text)
        return painter.fontMetrics().horizontalAdvance(text)
