"""The app's icon, and line icons that take the colour of the text around them."""

from __future__ import annotations

from importlib.resources import files

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QGuiApplication, QIcon, QIconEngine, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer

_OUTLINES = {
    "new": "M12 5v14M5 12h14",
    "undo": "M9 5 4 10l5 5M4 10h10.5a4.75 4.75 0 0 1 0 9.5H11",
    "redo": "m15 5 5 5-5 5M20 10H9.5a4.75 4.75 0 0 0 0 9.5H13",
    "study": "M4 19.5h16M4.5 15.5l4.5-6 4 3.5 6.5-8",
    "hint": "M9.5 20.5h5M9.5 17.5v-1.7a6.3 6.3 0 1 1 5 0v1.7z",
    "practice": "M2 9.5 10.5 5 19 9.5 10.5 14zM5.5 12v4.5c2.7 2.7 7.3 2.7 10 0V12M19 9.5v6",
    "turn": "M19 12a7 7 0 1 1-2.5-5.4M17 3v4h-4",
    "mark": "M12 5.5 19.5 18.5h-15z",
    "menu": "M5 7h14M5 12h14M5 17h14",
    "close": "m7 7 10 10M17 7 7 17",
    "first": "M6.5 6v12M17 6l-6 6 6 6",
    "back": "m15 6-6 6 6 6",
    "forward": "m9 6 6 6-6 6",
    "last": "M17.5 6v12M7 6l6 6-6 6",
}


def _blank(size: QSize) -> QPixmap:
    pixmap = QPixmap(size)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


class _LineIcon(QIconEngine):
    """Draws an outline when it is needed, so that it follows the scale and the palette."""

    def __init__(self, outline: str) -> None:
        super().__init__()
        self._outline = outline

    def clone(self) -> QIconEngine:
        return _LineIcon(self._outline)

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        disabled = mode == QIcon.Mode.Disabled
        group = QPalette.ColorGroup.Disabled if disabled else QPalette.ColorGroup.Active
        color = QGuiApplication.palette().color(group, QPalette.ColorRole.ButtonText)
        svg = (
            f'<svg viewBox="0 0 24 24"><path d="{self._outline}" fill="none" stroke-width="1.9" '
            f'stroke="{color.name()}" stroke-linecap="round" stroke-linejoin="round"/></svg>'
        )
        QSvgRenderer(svg.encode()).render(painter, QRectF(rect))

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        pixmap = _blank(size)
        with QPainter(pixmap) as painter:
            self.paint(painter, pixmap.rect(), mode, state)
        return pixmap


def line_icon(outline: str) -> QIcon:
    """An icon from one of the names above, or from SVG path data on a 24 by 24 grid."""
    return QIcon(_LineIcon(_OUTLINES.get(outline, outline)))


def app_icon() -> QIcon:
    """The icon of the app."""
    renderer = QSvgRenderer(files(__name__).joinpath("icon.svg").read_bytes())
    icon = QIcon()
    for side in (16, 24, 32, 48, 64, 128, 256):
        pixmap = _blank(QSize(side, side))
        with QPainter(pixmap) as painter:
            renderer.render(painter)
        icon.addPixmap(pixmap)
    return icon
