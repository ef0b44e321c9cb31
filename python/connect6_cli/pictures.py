"""A position as an SVG or PNG file."""

from __future__ import annotations

import os

FORMATS = ("svg", "png")
ENDINGS = tuple(f".{format}" for format in FORMATS)
WIDTH = 1000


def encode(svg: str, format: str) -> bytes:
    """The picture as the contents of a file."""
    return _png(svg.encode()) if format == "png" else svg.encode()


def _png(svg: bytes) -> bytes:
    try:
        from PySide6.QtCore import QBuffer, QByteArray, Qt
        from PySide6.QtGui import QGuiApplication, QImage, QImageWriter, QPainter
        from PySide6.QtSvg import QSvgRenderer
    except ImportError as error:
        raise OSError(f"PNG needs Qt, which did not load ({error}); SVG does not") from None

    if QGuiApplication.instance() is None:
        # Fonts need an application, but no display. Windows has its fonts only in its own plugin.
        QGuiApplication(["connect6", "-platform", "windows" if os.name == "nt" else "offscreen"])
    renderer = QSvgRenderer(QByteArray(svg))
    image = QImage(renderer.defaultSize(), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        renderer.render(painter)
    buffer = QBuffer()
    writer = QImageWriter(buffer, QByteArray(b"png"))
    if not writer.write(image):
        raise OSError(f"the picture could not be made: {writer.errorString()}")
    return bytes(buffer.data().data())
