"""Our engine as the program that another host runs."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import closing
from typing import BinaryIO

from connect6_core.arena.notation import Dialect
from connect6_core.arena.options import EngineOptions
from connect6_core.arena.protocols import PROTOCOLS
from connect6_core.arena.serving.gtp import GtpServer
from connect6_core.arena.serving.letters import LettersServer
from connect6_core.point import SIZE

_LONGEST_LINE = 4096


def serve(
    source: BinaryIO,
    sink: BinaryIO,
    options: EngineOptions,
    protocol: str = "cloudict",
    *,
    size: int = SIZE,
    obey_depth: bool = False,
) -> None:
    """Answer the commands from `source` on `sink`, until `quit` or the end of input.

    `size` is that of the board until the host sets another.
    """
    PROTOCOLS[protocol].check_size(size)

    def send(line: str) -> None:
        sink.write(line.encode("ascii", "replace") + b"\n")
        sink.flush()

    server: GtpServer | LettersServer
    if protocol == "gtp":
        server = GtpServer(options, send, size)
    else:
        server = LettersServer(options, send, Dialect(protocol), obey_depth)
    with closing(server):
        for line in _lines(source):
            if line is None:
                server.refuse(f"the line is longer than {_LONGEST_LINE} bytes")
            elif not server.handle(line):
                return


def _lines(source: BinaryIO) -> Iterator[str | None]:
    """The lines of `source`, in bounded memory. None stands for an overlong one."""
    while line := source.readline(_LONGEST_LINE):
        overlong = False
        while len(line) == _LONGEST_LINE and not line.endswith(b"\n"):
            overlong, line = True, source.readline(_LONGEST_LINE)
        yield None if overlong else line.decode("utf-8-sig", "replace")
