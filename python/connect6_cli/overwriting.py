"""No command replaces a file without --force, or a yes at a terminal."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from pathlib import Path

import click

from connect6_cli.output import complain, printable


def confirm(path: Path, force: bool, *, lost: Sequence[str] = (), advice: str = "") -> None:
    """Returns if `path` may be written, and raises ValueError if not. Call it before the work.

    `lost` names what replacing the file would lose, and is shown even with `force`.
    `advice` is another way out, such as "--resume to go on with it".
    """
    if not path.is_file():
        return  # It is new, or a pipe or a device, which writing does not replace.
    losses = "; ".join(lost)
    if force:
        if losses:
            complain(f"warning: replacing {path} loses {losses}")
        return
    fact = f"{path} exists" + f", and replacing it would lose {losses}" * bool(losses)
    if not all(stream is not None and stream.isatty() for stream in (sys.stdin, sys.stderr)):
        ways = ", ".join(filter(None, ["--force to replace it", advice]))
        raise ValueError(f"{fact}; give {ways}, or another name")
    if not click.confirm(printable(f"{fact}. Replace it?"), err=True):
        raise ValueError(f"{path} is left as it is")
