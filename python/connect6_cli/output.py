"""What the commands write to standard error. Results go to standard output."""

from __future__ import annotations

import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol

import click

#: Unicode's controls, which include those that reorder text or break the line.
_CONTROLS = ("Cc", "Cf", "Cs", "Zl", "Zp")


class Update(Protocol):
    """Moves a progress bar."""

    def __call__(self, completed: float, note: str = "") -> None:
        """Say how much is done in all, with a few words to show beside the bar."""


@contextmanager
def progress(description: str, total: float | None) -> Iterator[Update]:
    """Show a bar with the time left on standard error, if that is a terminal.

    `total` is None where the amount of work is unknown. The bar is erased at the end.
    """
    if sys.stderr is None or not sys.stderr.isatty():
        yield lambda completed, note="": None
        return

    from rich import progress as bars
    from rich.console import Console

    display = bars.Progress(
        bars.TextColumn("{task.description}", markup=False),
        bars.BarColumn(),
        bars.MofNCompleteColumn(),
        bars.TimeRemainingColumn(),
        bars.TextColumn("{task.fields[note]}", markup=False),
        console=Console(stderr=True),
        transient=True,
        refresh_per_second=4,
        speed_estimate_period=600,
        # Results are printed above the bar, unless they are meant for a file or a pipe.
        redirect_stdout=sys.stdout is not None and sys.stdout.isatty(),
    )
    with display:
        task = display.add_task(description, total=total, note="")
        yield lambda completed, note="": display.update(task, completed=completed, note=note)


def complain(message: str) -> None:
    """Write `message` to standard error as one line, with no control characters in it."""
    line = " ".join(part.strip() for part in message.splitlines() if part.strip())
    click.echo(f"connect6: {printable(line)}", err=True)


def printable(text: str, keep: str = "") -> str:
    """`text` with its control characters spelt out so that no terminal obeys them, but `keep`."""
    controls = (char for char in set(text) - set(keep) if unicodedata.category(char) in _CONTROLS)
    return text.translate({ord(char): repr(char)[1:-1] for char in controls})
