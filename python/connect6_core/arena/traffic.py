"""What passes between the referee and outside programs: the last lines of it, and the log."""

from __future__ import annotations

import datetime
import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from connect6_core.arena.process import COMPLAINT, RECEIVED, SENT
from connect6_core.files import append
from connect6_core.locks import reserved

_LINES_QUOTED = 3
_LONGEST_QUOTE = 200


def quote(text: str) -> str:
    """A program's words as they may be shown: in quotes, short, with no control characters."""
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "...")


class LastLines:
    """The end of a conversation with one program. `str()` quotes the last lines each way."""

    def __init__(self) -> None:
        self._lines = {way: deque[str](maxlen=_LINES_QUOTED) for way in (SENT, RECEIVED, COMPLAINT)}

    def add(self, way: str, line: str) -> None:
        """Note a line, unless it is blank."""
        if line:
            self._lines[way].append(line)

    @property
    def complaint(self) -> str:
        """The last line of standard error, if there was one."""
        return self._lines[COMPLAINT][-1] if self._lines[COMPLAINT] else ""

    def __str__(self) -> str:
        sent, received = (
            ", ".join(map(quote, self._lines[way].copy())) or "nothing" for way in (SENT, RECEIVED)
        )
        return f"it was last sent {sent}, and last wrote {received}"


def log_line(label: str, way: str, line: str) -> str:
    """A line of the log, stamped with the present time."""
    text = f"{datetime.datetime.now().time().isoformat('milliseconds')} {label} {way} {line}"
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in text)


class Log:
    """A file that any thread may add lines to. A failure to write waits for `check`."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._lock = threading.Lock()
        self._failure: OSError | None = None

    def write(self, line: str) -> None:
        """Add a line at once. This never raises, or a full disk would count against a program."""
        with self._lock:
            try:
                append(self._path, f"{line}\n".encode())
            except OSError as error:
                self._failure = error

    def check(self) -> None:
        """Raise OSError if a line was lost."""
        if self._failure is not None:
            raise self._failure


@contextmanager
def open_log(path: Path) -> Iterator[Log]:
    """Reserve the file at `path`, and add to its end."""
    # Held open, so that a bad name fails now, and a named pipe does not end with each line.
    with reserved(path), path.open("ab"):
        yield Log(path)
