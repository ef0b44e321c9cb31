"""Paints the board and its stones on whole device pixels, so that they are sharp at any scale."""

from __future__ import annotations

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QImage, QLinearGradient, QPainter, QPainterPath, QPen

from connect6_core import Color, Point
from connect6_core.picture import star_points
from connect6_core.point import SIZE, inverse
from connect6_qt.board import materials
from connect6_qt.board.geometry import MARGIN, STONE
from connect6_qt.model.display import Look

INK = QColor(66, 40, 12, 185)
_LINES = {Look.WOOD: INK, Look.FLAT: QColor(52, 68, 82, 150)}
_LABELS = {Look.WOOD: QColor(84, 54, 20, 215), Look.FLAT: QColor(40, 54, 66)}
_FLAT_BOARD = QColor(190, 203, 210)

SURROUND = 0.42
"""Cells around the wood that its edge and shadow need."""


def line_width(cell: int) -> int:
    """The grid's thickness in pixels, where lines are `cell` pixels apart."""
    return max(1, round(cell / 34))


def stone_diameter(cell: int) -> int:
    """A stone's width in pixels: odd or even as the lines are, so that it sits on their middle."""
    diameter = min(cell, round(cell * STONE))
    return max(2, diameter - (diameter - line_width(cell)) % 2)


def grid_offset(cell: int) -> int:
    """Pixels from the corner of `board_image` to the first line."""
    return round(cell * (MARGIN + SURROUND))


def blank(width: int, height: int) -> QImage:
    """A transparent image."""
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    return image


def board_image(
    cell: int, font: QFont, symmetry: int = 0, look: Look = Look.WOOD, size: int = SIZE
) -> QImage:
    """The empty board with its coordinates and shadow. Lines are `cell` pixels apart."""
    first, width = grid_offset(cell), line_width(cell)
    side = 2 * first + (size - 1) * cell + width
    image = blank(side, side)
    inset = round(cell * SURROUND)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        face = QRectF(inset, inset, side - 2 * inset, side - 2 * inset)
        if look is Look.WOOD:
            _paint_slab(painter, face, cell)
        else:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(_FLAT_BOARD)
            painter.drawRoundedRect(face, cell * 0.22, cell * 0.22)
        _paint_grid(painter, first, cell, _LINES[look], size)
        painter.setPen(_LABELS[look])
        _paint_coordinates(painter, first + width / 2, cell, font, symmetry, size)
    return image


def paint_wood(painter: QPainter, face: QRectF, corner: float, share: float = 1.0) -> None:
    """Fills a rounded rectangle with wood; `share` is how much of the whole board it shows."""
    source = materials.wood()
    wood = source.copy(0, 0, round(source.width() * share), round(source.height() * share)).scaled(
        face.size().toSize(),
        Qt.AspectRatioMode.IgnoreAspectRatio,
        Qt.TransformationMode.SmoothTransformation,
    )
    outline = QPainterPath()
    outline.addRoundedRect(face, corner, corner)
    painter.setBrushOrigin(face.topLeft())
    painter.fillPath(outline, wood)


def _paint_slab(painter: QPainter, face: QRectF, cell: int) -> None:
    corner, thickness = cell * 0.22, max(1, round(cell * 0.11))
    slab = face.adjusted(0, 0, 0, thickness)
    layers = 8
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for layer in range(layers):
        # Rings, not filled shapes: the wood hides the middle anyway.
        step = cell * 0.29 / layers
        reach = step * (layer + 0.5)
        painter.setPen(QPen(QColor(20, 10, 0, round(52 * (1 - layer / layers) ** 2.2)), step))
        ring = slab.adjusted(-reach, -reach * 0.5, reach, reach)
        painter.drawRoundedRect(ring, corner + reach, corner + reach)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(160, 112, 54))
    painter.drawRoundedRect(slab, corner, corner)
    paint_wood(painter, face, corner)

    bevel = QLinearGradient(face.topLeft(), face.bottomLeft())
    bevel.setColorAt(0, QColor(255, 240, 205, 170))
    bevel.setColorAt(1, QColor(255, 228, 175, 70))
    half = line_width(cell) / 2
    painter.setPen(QPen(bevel, 2 * half))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(face.adjusted(half, half, -half, -half), corner, corner)


def _paint_grid(painter: QPainter, first: int, cell: int, ink: QColor, size: int) -> None:
    width = line_width(cell)
    length = (size - 1) * cell + width
    for line in range(size):
        painter.fillRect(first + line * cell, first, width, length, ink)
        painter.fillRect(first, first + line * cell, length, width, ink)
    frame = max(1, width // 2)
    painter.setPen(
        QPen(ink, frame, Qt.PenStyle.SolidLine, Qt.PenCapStyle.FlatCap, Qt.PenJoinStyle.MiterJoin)
    )
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRect(QRectF(first - frame / 2, first - frame / 2, length + frame, length + frame))

    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(ink.rgb()))
    middle = first + width / 2
    for star in star_points(size):
        spot = QPointF(middle + star.column * cell, middle + star.row * cell)
        painter.drawEllipse(spot, cell * 0.105, cell * 0.105)


def _paint_coordinates(
    painter: QPainter, first: float, cell: int, font: QFont, symmetry: int, size: int
) -> None:
    font = QFont(font)
    font.setPixelSize(max(6, round(cell * 0.37)))
    painter.setFont(font)
    sides = (first - 0.82 * cell, first + (size - 1 + 0.82) * cell)
    back = inverse(symmetry)
    # A quarter turn puts the rows' numbers along the top, and the letters down the sides.
    swapped = Point(0, 0).transformed(back).column == Point(1, 0).transformed(back).column
    for line in range(size):
        along = first + line * cell
        name = str(Point(line, size - 1 - line).transformed(back, size))
        across, down = (name[1:], name[0]) if swapped else (name[0], name[1:])
        for side in sides:
            for x, y, text in ((along, side, across), (side, along, down)):
                box = QRectF(x - cell, y - cell, 2 * cell, 2 * cell)
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)


def stone_image(color: Color, point: Point, cell: int, look: Look) -> QImage:
    """The stone that lies on `point`; a point always gets the same shell pattern."""
    if look is Look.FLAT:
        return materials.flat_stone(color, stone_diameter(cell))
    pattern = 0 if color is Color.BLACK else point.column + 3 * point.row
    return materials.stone(color, stone_diameter(cell), pattern % materials.SHELL_PATTERNS)


def pixels_per_unit(painter: QPainter) -> float:
    """How many device pixels one unit of the painter's coordinates covers."""
    return painter.deviceTransform().m11()


def stamp(painter: QPainter, middle: QPointF, image: QImage) -> None:
    """Draws `image` centred on `middle`, one of its pixels to one of the device's."""
    to_device, world = painter.deviceTransform(), painter.worldTransform()
    spot = to_device.map(middle)
    # At a scale of 1.5 a widget can lie between two pixels; every image must go the same way.
    left, top = (math.floor(v - image.width() / 2 + 0.51) for v in (spot.x(), spot.y()))
    painter.setWorldTransform(to_device.inverted()[0] * world)
    painter.drawImage(left, top, image)
    painter.setWorldTransform(world)
