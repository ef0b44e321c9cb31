"""The board stays on whole device pixels."""

import pytest
from PySide6.QtCore import QPointF, QRect
from PySide6.QtGui import QFont, QPainter

from connect6_qt.board import painting


@pytest.mark.parametrize("cell", [21, 27, 32, 47])
@pytest.mark.parametrize("shift", [0, 0.5])
def test_a_partial_repaint_moves_no_pixel(qapp, cell, shift):
    """At a scale of 1.5 a widget can lie between two pixels of the screen."""
    board = painting.board_image(cell, QFont())
    side = board.width()
    screen = painting.blank(side + 2, side + 2)

    def paint(clip):
        with QPainter(screen) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setClipRect(clip)
            painter.translate(side / 2 + shift, side / 2 + shift)
            painter.scale(cell / 100, cell / 100)
            painting.stamp(painter, QPointF(), board)

    paint(screen.rect())
    paint(QRect(201, 233, 60, 60))
    corner, middle = round(shift + 0.1), QRect(100, 100, 250, 250)
    assert screen.copy(middle.translated(corner, corner)) == board.copy(middle)
