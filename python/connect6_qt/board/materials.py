"""Wood, slate and shell, computed at the size they are shown."""

from __future__ import annotations

from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray
from PySide6.QtGui import QImage

from connect6_core import Color

Field = NDArray[np.floating]

SHELL_PATTERNS = 7
"""How many different white stones there are, so that neighbours do not look stamped."""

STONE_PADDING = 0.25
"""Room for the shadow on each side of a stone's image, in diameters."""


def _image(rgb: Field, alpha: Field) -> QImage:
    height, width = alpha.shape
    pixels = np.dstack([np.clip(rgb, 0, 1) * alpha[..., None], alpha])
    data = (pixels * 255 + 0.5).astype(np.uint8).tobytes()
    image = QImage(data, width, height, 4 * width, QImage.Format.Format_RGBA8888_Premultiplied)
    # The conversion copies, so the image outlives `data`.
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


def _noise(rng: np.random.Generator, shape: tuple[int, int], knots: tuple[int, int]) -> Field:
    """Smooth noise around 0 that changes `knots` times down and across."""
    field: Field = rng.standard_normal((knots[0] + 2, knots[1] + 2)).astype(np.float32)
    for axis in (1, 0):
        place = np.linspace(0, knots[axis], shape[axis], dtype=np.float32)
        index = place.astype(int)
        part = place - np.floor(place)
        weight = np.expand_dims(part * part * (3 - 2 * part), 1 - axis)
        field = field.take(index, axis) * (1 - weight) + field.take(index + 1, axis) * weight
    return field


@cache
def wood() -> QImage:
    """Straight-grained kaya, to be stretched over a square. The grain runs downwards."""
    shape = (256, 1600)
    rng = np.random.default_rng(2003)
    across = np.linspace(0, 1, shape[1], dtype=np.float32)[None, :]
    down = np.linspace(0, 1, shape[0], dtype=np.float32)[:, None]

    # Growth rings of uneven width that wander a little: each darkens slowly and ends sharply.
    years = 84 * across + 1.9 * _noise(rng, shape, (1, 7)) + 0.42 * _noise(rng, shape, (3, 23))
    season = years % 1
    rings = season**3 * np.clip((1 - season) * 7, 0, 1)
    rings *= 1 + 0.38 * _noise(rng, shape, (3, 50))

    shade = (
        0.20 * rings
        + 0.040 * _noise(rng, shape, (2, 9))
        + 0.022 * _noise(rng, shape, (4, 120))
        + 0.028 * _noise(rng, shape, (46, 760))
        + 0.22 * ((across - 0.38) ** 2 + (down - 0.32) ** 2)
    )
    light = np.array([0.925, 0.765, 0.490], dtype=np.float32)
    darkening = np.array([0.27, 0.36, 0.39], dtype=np.float32)
    return _image(light - shade[..., None] * darkening, np.ones(shape, dtype=np.float32))


def _disc(diameter: int) -> tuple[Field, Field]:
    """x and y over a stone's image, in radii from its centre."""
    side = diameter + 2 * round(diameter * STONE_PADDING)
    steps = (np.arange(side) - (side - 1) / 2) / (diameter / 2)
    x, y = np.meshgrid(steps, steps)
    return x, y


@lru_cache(maxsize=16)
def shadow(diameter: int) -> QImage:
    """The shadow of a stone `diameter` pixels wide, the same size as the stone's image."""
    x, y = _disc(diameter)
    soft = np.clip((1.24 - np.hypot(x - 0.10, y - 0.17)) / 0.52, 0, 1)
    contact = np.clip((1.07 - np.hypot(x - 0.02, y - 0.04)) / 0.14, 0, 1)
    alpha = 1 - (1 - 0.50 * soft * soft * (3 - 2 * soft)) * (1 - 0.30 * contact)
    return _image(np.broadcast_to(np.array([0.16, 0.08, 0.0]), (*x.shape, 3)), alpha)


@lru_cache(maxsize=96)
def stone(color: Color, diameter: int, pattern: int = 0) -> QImage:
    """A stone `diameter` pixels wide, lit from the upper left, with padding around it."""
    x, y = _disc(diameter)
    radius = np.hypot(x, y)
    alpha = np.clip((1 - radius) * diameter / 2 + 0.5, 0, 1)
    height = np.sqrt(np.clip(1 - 0.92 * radius**2, 0, 1))
    lit = np.clip(-0.36 * x - 0.46 * y + 0.81 * height, 0, 1)
    # Light that the board throws back on the far rim.
    bounce = (np.clip(0.55 * x + 0.8 * y, 0, 1) ** 4)[..., None] * np.array([1.0, 0.78, 0.45])

    if color is Color.BLACK:
        grey = 0.035 + 0.105 * lit**2 + 0.15 * lit**12 + 0.13 * lit**48
        rgb = grey[..., None] * np.array([0.96, 1.0, 1.09]) + 0.085 * bounce
    else:
        angle = 0.5 + 2.4 * pattern
        along = x * np.cos(angle) + y * np.sin(angle)
        beside = y * np.cos(angle) - x * np.sin(angle)
        growth = along + 0.16 * beside**2
        bands = np.sin((15 + pattern) * growth + 1.6 * np.sin(4 * growth + pattern))
        grey = 0.69 + 0.275 * lit**0.85 + 0.05 * lit**22 - 0.0085 * bands * height
        rgb = grey[..., None] * np.array([1.0, 0.994, 0.975]) + 0.05 * bounce
    return _image(rgb, alpha)


@lru_cache(maxsize=16)
def flat_stone(color: Color, diameter: int) -> QImage:
    """A plain disc with a dark rim, in an image as large as `stone` gives."""
    x, y = _disc(diameter)
    inside = (1 - np.hypot(x, y)) * diameter / 2
    face = np.clip(inside - max(1.0, diameter / 26) + 0.5, 0, 1)[..., None]
    fill = np.array([0.11, 0.13, 0.16] if color is Color.BLACK else [0.99, 0.99, 0.98])
    return _image(
        face * fill + (1 - face) * np.array([0.11, 0.13, 0.16]), (inside + 0.5).clip(0, 1)
    )
