"""Small widgets that the analysis pages share."""

from __future__ import annotations

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QHideEvent, QIcon, QPainter, QPixmap, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QHeaderView, QLabel, QTreeWidget, QVBoxLayout, QWidget

from connect6_core import Color
from connect6_core.analysis import Certainty, Judgement
from connect6_qt.board.painting import blank
from connect6_qt.study import marks


class Page(QWidget):
    """A column in the side panel that tells when it comes into view and leaves it."""

    watched = Signal(bool)

    def __init__(self) -> None:
        super().__init__()
        self.in_view = False
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(0, 0, 0, 0)
        self.column.setSpacing(8)

    def showEvent(self, event: QShowEvent) -> None:
        self.in_view = True
        self.watched.emit(True)

    def hideEvent(self, event: QHideEvent) -> None:
        self.in_view = False
        self.watched.emit(False)


def _sign_image(sign: Certainty | Judgement | Color, side: int) -> QPixmap:
    image = blank(side, side)
    box = QRectF(side * 0.14, side * 0.14, side * 0.72, side * 0.72)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if isinstance(sign, Certainty):
            marks.paint_advice(painter, box, sign)
        elif isinstance(sign, Judgement):
            marks.paint_fault(painter, box, sign)
        else:
            marks.paint_block(painter, box, sign)
    return QPixmap.fromImage(image)


def sign_icon(sign: Certainty | Judgement | Color) -> QIcon:
    """A mark of the board as an icon."""
    icon = QIcon()
    for side in (16, 24, 32, 48):
        pixmap = _sign_image(sign, side)
        icon.addPixmap(pixmap)
        icon.addPixmap(pixmap, QIcon.Mode.Selected)
    return icon


def with_icon(icon: QIcon, label: QLabel) -> QHBoxLayout:
    """A row with an icon beside the first line of `label`."""
    picture = QLabel()
    picture.setPixmap(icon.pixmap(16))
    picture.setFixedSize(16, label.fontMetrics().height() + 1)
    label.setAlignment(Qt.AlignmentFlag.AlignTop)
    row = QHBoxLayout()
    row.addWidget(picture, 0, Qt.AlignmentFlag.AlignTop)
    row.addWidget(label, 1)
    return row


def table(name: str, columns: int) -> QTreeWidget:
    """A list with columns as wide as their contents, and no header."""
    rows = QTreeWidget(columnCount=columns)
    rows.setAccessibleName(name)
    rows.setRootIsDecorated(False)
    rows.setUniformRowHeights(True)
    rows.setHeaderHidden(True)
    rows.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    rows.header().setMinimumSectionSize(16)
    rows.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    return rows
