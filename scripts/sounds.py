"""Makes the window's sounds again: `python scripts/sounds.py`. Each is a few dying sine waves."""

from __future__ import annotations

import sys
import wave
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float64]

FOLDER = Path(__file__).resolve().parents[1] / "python" / "connect6_qt" / "resources" / "sounds"
RATE = 22_050
G4, A4, C5, E5, G5, C6 = 392.0, 440.0, 523.25, 659.26, 783.99, 1046.5


def ring(hertz: float, decay: float, start: float = 0.0, attack: float = 0.004) -> Samples:
    """A sine wave that begins after `start` seconds, and falls to 1/e in `decay` seconds."""
    time = np.arange(round(7 * decay * RATE)) / RATE
    envelope = np.minimum(time / attack, 1) * np.exp(-time / decay)
    return np.pad(envelope * np.sin(2 * np.pi * hertz * time), (round(start * RATE), 0))


def mix(peak: float, *parts: Samples) -> Samples:
    """The parts together, with the loudest sample at `peak`."""
    whole = np.zeros(max(map(len, parts)))
    for part in parts:
        whole[: len(part)] += part
    return whole * (peak / float(np.abs(whole).max()))


def chime(peak: float, gap: float, decay: float, *notes: float) -> Samples:
    """Notes on wooden bars, whose first overtone lies two octaves up."""
    bars = (
        mix(1, ring(note, decay, i * gap), 0.12 * ring(4 * note, decay / 5, i * gap))
        for i, note in enumerate(notes)
    )
    return mix(peak, *bars)


def sounds() -> dict[str, Samples]:
    """Every sound, by the name of its cue."""
    # The board rings low and long, and the stone high and short.
    modes = ((310, 0.022, 0.5), (740, 0.014, 0.8), (1390, 0.008, 1), (2650, 0.004, 0.9))
    modes_of_slate = ((4150, 0.0025, 0.6), (6300, 0.0015, 0.3))
    click = (size * ring(f, decay, attack=0.0003) for f, decay, size in modes + modes_of_slate)
    return {
        "stone": mix(0.3, *click),
        "threat": mix(0.12, ring(E5, 0.05, 0.07), ring(G5, 0.07, 0.15)),
        "low-time": chime(0.18, 0.13, 0.03, C6, C6, C6),
        "won": chime(0.22, 0.11, 0.14, C5, E5, G5, C6),
        "lost": chime(0.16, 0.17, 0.15, C5, A4, G4),
    }


def main(folder: Path = FOLDER) -> None:
    """Writes the sounds as WAV files."""
    for name, samples in sounds().items():
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(np.round(samples * 32767).astype("<i2").tobytes())


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:2]))
