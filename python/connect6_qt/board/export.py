"""A position as a picture file."""

from __future__ import annotations

from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray
from PySide6.QtGui import QGuiApplication, QImageWriter, QPainter

from connect6_core import Game
from connect6_core.files import write_atomically
from connect6_qt.board import painting
from connect6_qt.board.geometry import CELL, grid_rect
from connect6_qt.board.items import paint_position
from connect6_qt.board.position import Position
from connect6_qt.model.display import Look

_CELL_PIXELS = 60


def export_picture(path: Path, game: Game, numbered: bool, look: Look = Look.WOOD) -> None:
    """Writes SVG if the name ends in .svg, else PNG. Raises OSError."""
    if path.suffix.lower() == ".svg":
        write_atomically(path, game.svg("turns" if numbered else False).encode())
        return
    image = painting.board_image(_CELL_PIXELS, QGuiApplication.font(), look=look, size=game.size)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        first = painting.grid_offset(_CELL_PIXELS) + painting.line_width(_CELL_PIXELS) / 2
        painter.translate(first, first)
        painter.scale(_CELL_PIXELS / CELL, _CELL_PIXELS / CELL)
        painter.translate(-grid_rect(game.size).topLeft())
        paint_position(painter, Position.of(game), numbered, look)
    buffer = QBuffer()
    writer = QImageWriter(buffer, QByteArray(b"png"))
    if not writer.write(image):
        raise OSError(writer.errorString())
    write_atomically(path, bytes(buffer.data().data()))
