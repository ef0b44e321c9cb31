"""Standard output that takes all that is written to it, or fails under its own name."""

from __future__ import annotations

import errno
import io
import os
import sys
from typing import Any

from connect6_core.files import naming


class _Output(io.FileIO):
    def write(self, data: Any, /) -> int:
        with naming("standard output"):
            try:
                return super().write(data)
            except OSError as error:
                # This is how Windows says that the reader of a pipe has gone.
                if os.name == "nt" and error.errno == errno.EINVAL:
                    raise BrokenPipeError from None
                raise


def write_whole() -> None:
    """Put a buffer under `sys.stdout`, even with PYTHONUNBUFFERED.

    A disk that fills up takes only a part of a write. A buffer then tries the rest, and fails.
    Without one, Python drops the rest in silence.
    """
    old = sys.stdout
    if old is not sys.__stdout__ or not isinstance(old, io.TextIOWrapper) or old.isatty():
        return
    old.flush()
    sys.stdout = io.TextIOWrapper(
        io.BufferedWriter(_Output(old.fileno(), "w", closefd=False)),
        old.encoding,
        old.errors,
        line_buffering=old.write_through,
    )
