"""Checks on an output. No command replaces a file without --force, or a yes at a terminal."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path

import click

from connect6_cli import reading
from connect6_cli.output import complain, printable
from connect6_core.files import digest_of
from connect6_core.records.writing import rewriting_losses


class Output:
    """A file to be written after some work. Make this before the work reads anything."""

    def __init__(self, path: Path) -> None:
        self.path, self._digest = path, digest_of(path)

    def write(self, write: Callable[[Path], object]) -> None:
        """Calls `write` with the path.

        If something else has saved there meanwhile, `write` gets a free name beside it instead,
        and ValueError then says so.
        """
        if digest_of(self.path) in ("", self._digest):
            write(self.path)
            return
        names = (self.path.with_stem(f"{self.path.stem}-{number}") for number in count(2))
        write(spare := next(name for name in names if not os.path.lexists(name)))
        where = f"; the result is in {spare}" if spare.exists() else ""
        raise ValueError(f"{self.path} changed during the run, and is left as it is{where}")


def checked_suffix(path: Path, endings: Sequence[str]) -> str:
    """The one of `endings` that `path` has. Raises ValueError if none, or if its folder is missing.

    A pipe or a device, whose name tells nothing, gets the first.
    """
    ending = path.suffix.lower()
    if ending not in endings and (path.is_file() or not path.exists()):
        choices = " or ".join(f"NAME{known}" for known in endings)
        raise ValueError(f"{path}: the name's ending chooses the format; give -o {choices}")
    if not path.parent.is_dir():
        raise ValueError(f"{path}: there is no folder {path.parent}")
    return ending if ending in endings else endings[0]


def input_losses(
    path: Path, source: str, encoding: str | None, *, is_whole: bool, more: Sequence[str] = ()
) -> list[str]:
    """What writing the games of `source` to `path` would lose, if they were read from there.

    `is_whole` says that all of them are written, as records. If not, this raises ValueError.
    `more` is what the new format cannot hold.
    """
    if not path.is_file():
        return []
    inputs = reading.input_statuses(source)
    if not any(os.path.samestat(path.stat(), status) for status in inputs):
        return []
    if len(inputs) > 1:
        raise ValueError(f"{path}: it is one of the files that are read; choose another name")
    if not is_whole:
        raise ValueError(f"{path}: writing there would lose games that it holds")
    return [*rewriting_losses(path, encoding), *more]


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
