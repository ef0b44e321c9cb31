"""The board widget. It shows a position and reports what the user points at; it knows no rules."""

from __future__ import annotations

from collections.abc import Iterable

from PySide6.QtCore import (
    QEvent,
    QPoint,
    QPointF,
    QRect,
    QRectF,
    QSize,
    Qt,
    QVariantAnimation,
    Signal,
)
from PySide6.QtGui import (
    QFocusEvent,
    QHelpEvent,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import (
    QFrame,
    QGraphicsItem,
    QGraphicsScene,
    QGraphicsView,
    QToolTip,
    QWidget,
)

from connect6_core import Color, Game, Point
from connect6_core.point import SIZE, inverse, on_board
from connect6_qt import words
from connect6_qt.accessibility import announce
from connect6_qt.board import painting
from connect6_qt.board.controls import ARROWS, COMMAND_KEYS, KeyboardCursor, WheelSteps
from connect6_qt.board.geometry import CELL, MARGIN, centre, grid_rect, point_at, turning
from connect6_qt.board.items import PointerItem, PointItem, StonesItem
from connect6_qt.board.position import Position
from connect6_qt.model.display import Look

_DRAWING_MILLISECONDS = 550


class BoardView(QGraphicsView):
    """A board that fills its widget. It never places a stone itself: connect `point_clicked`."""

    point_clicked = Signal(object)
    """The Point chosen by a click, Enter or Space, whether it is empty or not."""
    point_right_clicked = Signal(object)
    point_hovered = Signal(object)
    """The Point under the pointer or the keyboard's cursor, or None."""
    stone_added = Signal()
    """The position in view has grown by just one stone."""
    wheel_stepped = Signal(int)
    """Notches of the wheel: positive forwards through a game, negative back."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setScene(QGraphicsScene(self))
        self.scene().setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self._stones = StonesItem()
        self._pointer = PointerItem()
        self.scene().addItem(self._stones)
        self.scene().addItem(self._pointer)
        self._overlays: dict[str, list[QGraphicsItem]] = {}
        self._ghost: Color | None = None
        self._hovered: Point | None = None
        self._keyboard = KeyboardCursor(SIZE)
        self._wheel = WheelSteps()
        self._position = Position()
        self._symmetry = 0
        self._cell = 0
        self._board: QImage | None = None
        self._drawing = QVariantAnimation(self)
        self._drawing.setDuration(_DRAWING_MILLISECONDS)
        self._drawing.setStartValue(0.0)
        self._drawing.setEndValue(1.0)
        self._drawing.valueChanged.connect(self._draw_line)

        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setTransformationAnchor(QGraphicsView.ViewportAnchor.NoAnchor)
        self.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing)
        self.setAcceptDrops(False)
        self.viewport().setAcceptDrops(False)
        self.viewport().setAutoFillBackground(False)
        self.viewport().setMouseTracking(True)
        self.setMinimumSize(280, 280)
        self.setAccessibleName(self.tr("Board"))
        self.setAccessibleDescription(
            self.tr("Choose a point with the arrow keys or type its name, then press Enter.")
        )

    @property
    def position(self) -> Position:
        """What is shown."""
        return self._position

    @property
    def hovered(self) -> Point | None:
        """The point under the pointer or the keyboard's cursor."""
        return self._hovered

    @property
    def ghost(self) -> Color | None:
        """The colour of the ghost stone that is showing now, if one is."""
        return self._pointer.ghost

    def set_game(self, game: Game) -> None:
        """Shows the position that `game` has now. Later changes to `game` are not followed."""
        self.set_position(Position.of(game))

    def set_position(self, position: Position) -> None:
        """Shows any stones and marks, on a board of the position's size."""
        before, self._position = self._position, position
        self._stones.position = position.transformed(self._symmetry) if self._symmetry else position
        self._stones.update()
        if position.size != before.size:
            self._follow_size()
        self._update_pointer()
        one_more = len(position.stones) == len(before.stones) + 1
        if one_more and before.stones.items() <= position.stones.items() and self.isVisible():
            self.stone_added.emit()
            if position.winning:
                self._draw_line(0.0)
                self._drawing.start()

    def _follow_size(self) -> None:
        self._keyboard = KeyboardCursor(self._position.size)
        self._fit()
        self._redraw()
        self._hover(None)

    def _redraw(self) -> None:
        self._board = None
        for items in self._overlays.values():
            self._place(items)
        self.viewport().update()

    def _draw_line(self, share: float) -> None:
        self._stones.drawn = share
        self._stones.update()

    def set_look(self, look: Look) -> None:
        """Chooses the style of board and stones."""
        if look is not self._stones.look:
            self._stones.look, self._board = look, None
            self.viewport().update()

    def set_ghost(self, color: Color | None) -> None:
        """Sets the colour of the ghost stone over empty points; None when no stone may be put."""
        self._ghost = color
        self._update_pointer()

    def set_numbered(self, numbered: bool) -> None:
        """Shows or hides the turn numbers on the stones."""
        if numbered != self._stones.numbered:
            self._stones.numbered = numbered
            self._stones.update()

    def set_symmetry(self, symmetry: int) -> None:
        """Draws each point where `Point.transformed` takes it. Points keep their names."""
        if symmetry != self._symmetry:
            self._symmetry = symmetry
            self.set_position(self._position)
            self._redraw()

    def set_overlay(self, name: str, items: Iterable[QGraphicsItem] = ()) -> None:
        """Replaces the items of the overlay `name`; with none, clears it.

        Items are in the coordinates of the unturned board (`centre`, `CELL`).
        """
        for item in self._overlays.pop(name, []):
            self.scene().removeItem(item)
        self._overlays[name] = list(items)
        self._place(self._overlays[name])
        for item in self._overlays[name]:
            self.scene().addItem(item)

    def _place(self, items: Iterable[QGraphicsItem]) -> None:
        size = self._position.size
        for item in items:
            if not isinstance(item, PointItem):
                item.setTransform(turning(self._symmetry, size))
            elif on_board(item.point, size):
                item.setPos(self._centre(item.point))
                item.show()
            else:
                # Marks and position are set one after the other, in either order.
                item.hide()

    def _centre(self, point: Point) -> QPointF:
        return centre(point.transformed(self._symmetry, self._position.size))

    def overlay(self, name: str) -> tuple[QGraphicsItem, ...]:
        """The items of the overlay `name`."""
        return tuple(self._overlays.get(name, ()))

    def pixel_of(self, point: Point) -> QPoint:
        """Where `point` lies in `viewport()`."""
        return self.mapFromScene(self._centre(point))

    def sizeHint(self) -> QSize:
        return QSize(620, 620)

    def _fit(self) -> None:
        """Scales the scene so that lines are a whole number of device pixels apart."""
        ratio = self.devicePixelRatioF()
        size = self.viewport().size()
        width, height = size.width() * ratio, size.height() * ratio
        lines = self._position.size
        cell = max(4, int(min(width, height) / (lines - 1 + 2 * (MARGIN + painting.SURROUND))))
        if cell != self._cell:
            self._cell, self._board = cell, None
        span, middle = (lines - 1) * cell, painting.line_width(cell) / 2
        left, top = (width - span) // 2 + middle, (height - span) // 2 + middle
        scale = cell / ratio / CELL
        transform = QTransform(scale, 0, 0, scale, left / ratio, top / ratio)
        transform.translate(0, -grid_rect(lines).top())
        self.setTransform(transform)
        visible = QRectF(0, 0, size.width() - 1, size.height() - 1)
        self.setSceneRect(transform.inverted()[0].mapRect(visible))

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        size = self._position.size
        if self._board is None:
            self._board = painting.board_image(
                self._cell, self.font(), self._symmetry, self._stones.look, size
            )
        painting.stamp(painter, grid_rect(size).center(), self._board)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self._fit()
        overriding = event.type() == QEvent.Type.ShortcutOverride
        if overriding and isinstance(event, QKeyEvent) and self._moves_cursor(event):
            event.accept()
            return True
        return super().event(event)

    def _moves_cursor(self, event: QKeyEvent) -> bool:
        """The window's shortcuts keep the arrow keys, unless the cursor is showing."""
        arrow = event.key() in ARROWS and not event.modifiers() & COMMAND_KEYS
        return arrow and self._pointer.brackets

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave and not self._pointer.brackets:
            self._hover(None)
        if event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            point = self._point_under(QPointF(event.pos()))
            QToolTip.showText(event.globalPos(), self.explanation(point), self)
            return True
        return super().viewportEvent(event)

    def explanation(self, point: Point | None) -> str:
        """What the marks on a point mean: each item's tool tip, the topmost first."""
        if point is None:
            return ""
        spot, position = self._centre(point), self._position
        here = (
            item
            for items in self._overlays.values()
            for item in items
            if (isinstance(item, PointItem) and item.point == point)
            or (not isinstance(item, PointItem) and item.contains(item.mapFromScene(spot)))
        )
        tips = [item.toolTip() for item in sorted(here, key=lambda item: -item.zValue())]
        if point in position.winning:
            tips.append(self.tr("The line that won the game."))
        if point in position.latest:
            tips.append(self.tr("A blue dot marks the latest turn."))
        elif point in position.previous:
            tips.append(self.tr("A blue ring marks the turn before."))
        return "\n".join(filter(None, dict.fromkeys(tips)))

    def _point_under(self, position: QPointF) -> Point | None:
        size = self._position.size
        seen = point_at(self.viewportTransform().inverted()[0].map(position), size)
        return None if seen is None else seen.transformed(inverse(self._symmetry), size)

    def _hover(self, point: Point | None, by_keyboard: bool = False) -> None:
        changed, self._hovered = point != self._hovered, point
        self._pointer.brackets = by_keyboard
        self._update_pointer()
        if changed:
            self.point_hovered.emit(point)

    def _update_pointer(self) -> None:
        point = self._hovered
        free = point is not None and point not in self.position.stones
        self._pointer.ghost = self._ghost if free else None
        if point is not None:
            self._pointer.setPos(self._centre(point))
        self._pointer.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self._point_under(event.position()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = self._point_under(event.position())
        self._hover(point)
        if point is not None and event.button() == Qt.MouseButton.LeftButton:
            self._keyboard.point = point
            self.point_clicked.emit(point)
        elif point is not None and event.button() == Qt.MouseButton.RightButton:
            self.point_right_clicked.emit(point)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if steps := self._wheel.steps(event):
            self.wheel_stepped.emit(steps)
        event.accept()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._keyboard.forget_typing()
            # The first press only shows the cursor, so that no stone lands unseen.
            if not self._pointer.brackets:
                self._show_cursor()
            elif not event.isAutoRepeat():
                self.point_clicked.emit(self._keyboard.point)
        elif event.key() == Qt.Key.Key_Escape and self._pointer.brackets:
            self._hover(None)
        elif self._keyboard.press(event, self._symmetry):
            self._show_cursor()
        else:
            event.ignore()

    def _show_cursor(self) -> None:
        point = self._keyboard.point
        self._hover(point, by_keyboard=True)
        announce(self, words.point_contents(point, self.position.stones.get(point)))

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        # Not on focus: Qt also gives Tab as the reason when a focused widget is merely hidden.
        tab = event.key() in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab)
        if tab and not event.modifiers() & COMMAND_KEYS:
            self._show_cursor()
        else:
            event.ignore()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if self._pointer.brackets:
            self._hover(None)
