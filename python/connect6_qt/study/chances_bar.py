"""The winning chances in the position shown."""

from __future__ import annotations

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from connect6_core import Color
from connect6_core.analysis import chances
from connect6_qt import words
from connect6_qt.model import Session
from connect6_qt.study import phrases
from connect6_qt.study.hints import Hints

BLACK, WHITE = QColor("#3b3a37"), QColor("#fbfaf6")


class ChancesBar(QWidget):
    """Black's share from the left, and White's from the right."""

    def __init__(self, session: Session, hints: Hints) -> None:
        super().__init__()
        self._session, self._hints = session, hints
        self.black: int | None = None
        self.setFixedHeight(self.fontMetrics().height() + 3)
        self.setAccessibleName(self.tr("Winning chances"))
        self.setToolTip(self.accessibleName())
        hints.changed.connect(self._refresh)

    def _chances(self) -> int | None:
        game, advice = self._session.history.game, self._hints.advice
        if game.outcome is not None:
            return {Color.BLACK: 100, Color.WHITE: 0, None: 50}[game.outcome.winner]
        if advice is None:
            return None
        own = chances(advice.score, advice.win_in)
        return own if game.to_move is Color.BLACK else 100 - own

    def _refresh(self) -> None:
        if (black := self._chances()) != self.black:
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
