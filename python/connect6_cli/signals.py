"""Changing what a signal does, for a part of a command."""

from __future__ import annotations

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType

from connect6_core import Stop

Handler = Callable[[int, FrameType | None], object] | signal.Handlers


@contextmanager
def handled(number: signal.Signals, handler: Handler) -> Iterator[None]:
    """Give the signal to `handler`, unless it is ignored. Only the main thread gets signals."""
    before = signal.getsignal(number)
    if threading.current_thread() is not threading.main_thread() or before is signal.SIG_IGN:
        yield
        return
    signal.signal(number, handler)
    try:
        yield
    finally:
        signal.signal(number, before)


class Interrupt:
    """Lets the first Ctrl-C end the work with what is known. The second ends it at once."""

    def __init__(self) -> None:
        self.pressed = False
        self._stop = Stop()

    def stop(self) -> Stop:
        """A Stop for the next search, which Ctrl-C sets."""
        self._stop = Stop()
        if self.pressed:
            self._stop.set()
        return self._stop

    def __call__(self, *_: object) -> None:
        """The handler of the signal."""
        if self.pressed:
            raise KeyboardInterrupt
        self.pressed = True
        self._stop.set()
