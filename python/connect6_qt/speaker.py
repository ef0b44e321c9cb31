"""Plays the sounds. With no sound device it is silent."""

from __future__ import annotations

import time
from collections.abc import Callable, Generator
from functools import cache
from importlib.resources import files
from queue import SimpleQueue

import miniaudio
import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QObject, QTimer

from connect6_qt.model.cues import Cue
from connect6_qt.model.worker import Worker

Samples = NDArray[np.int16]

BACKENDS = [miniaudio.Backend.WASAPI, miniaudio.Backend.COREAUDIO, miniaudio.Backend.PULSEAUDIO]
"""PipeWire answers as PulseAudio. Bare ALSA would fill the terminal where there is no card."""
_RATE = 44_100
_BUFFER_MILLISECONDS = 25
_IDLE_MILLISECONDS = 60_000
_LOST_SECONDS = 2.0
"""A device that has asked for no samples for this long is gone, whatever its `running` says."""


class Speaker(QObject):
    """Keeps the device open between stones, since opening it can swallow a sound this short."""

    def __init__(self) -> None:
        super().__init__()
        # Only the worker touches the device: a sound server may be slow to answer.
        self._worker = Worker("speaker", self)
        self._device: miniaudio.PlaybackDevice | None = None
        self._due: SimpleQueue[Samples] = SimpleQueue()
        self._asked = 0.0
        self._idle = QTimer(self, singleShot=True, interval=_IDLE_MILLISECONDS)
        self._idle.timeout.connect(
            lambda: self._worker.submit(lambda *_: self._release(), _ignore, _ignore)
        )

    def play(self, cue: Cue) -> None:
        """Starts a sound, over any that is still ringing."""
        self._idle.start()
        self._worker.submit(lambda *_: self._start(cue), _ignore, _ignore)

    def close(self) -> None:
        """Lets go of the device."""
        self._worker.close()
        self._release()

    def _start(self, cue: Cue) -> None:
        silent = time.monotonic() - self._asked > _LOST_SECONDS
        if self._device is None or not self._device.running or silent:
            self._release()
            self._device = miniaudio.PlaybackDevice(
                nchannels=1,
                sample_rate=_RATE,
                buffersize_msec=_BUFFER_MILLISECONDS,
                backends=BACKENDS,
                app_name="Connect6",
            )
            # What the lost device left unplayed is too late now.
            self._due = SimpleQueue()
            stream = mixed(self._due, self._note_request)
            next(stream)
            self._device.start(stream)
            self._note_request()
        self._due.put(samples(cue))

    def _note_request(self) -> None:
        self._asked = time.monotonic()

    def _release(self) -> None:
        device, self._device = self._device, None
        if device is not None:
            device.close()


@cache
def samples(cue: Cue) -> Samples:
    """A cue's sound, at the device's rate."""
    data = files("connect6_qt.resources").joinpath("sounds", f"{cue.value}.wav").read_bytes()
    return np.array(miniaudio.decode(data, nchannels=1, sample_rate=_RATE).samples, np.int16)


def mixed(
    due: SimpleQueue[Samples], asked: Callable[[], object] = lambda: None
) -> Generator[bytes, int, None]:
    """Is sent a number of frames, and yields that much of all the sounds begun so far."""
    ringing: list[Samples] = []
    frames = yield b""
    while True:
        asked()
        # Sounds pile up while a device wakes, and three stones at once would be a bang.
        waiting = [due.get() for _ in range(due.qsize())]
        ringing += {id(sound): sound for sound in waiting}.values()
        total = np.zeros(frames, np.int32)
        for sound in ringing:
            total[: len(sound)] += sound[:frames]
        ringing = [sound[frames:] for sound in ringing if len(sound) > frames]
        frames = yield total.clip(-32768, 32767).astype(np.int16).tobytes()


def _ignore(outcome: object) -> None:
    """A sound that could not be played is not worth a word."""
