"""`connect6 convert`: records to other formats, and positions to pictures."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Literal

import click

from connect6_cli import reading
from connect6_cli.output import complain
from connect6_cli.reading import SHOWN, located
from connect6_core import picture, records
from connect6_core.errors import RecordError
from connect6_core.files import write_atomically
from connect6_core.game import Game
from connect6_core.records import Record, writing

PICTURES = ("svg", "png")


@click.command("convert")
@click.argument("source", metavar="IN")
@click.argument("target", metavar="OUT")
@click.option(
    "--format",
    "format",
    type=click.Choice([*records.FORMATS, *PICTURES], case_sensitive=False),
    help="What to write, if not what the ending of OUT stands for.",
)
@click.option(
    "--game",
    "number",
    type=click.IntRange(min=1),
    metavar="N",
    help="Take only the Nth game of a collection.",
)
@reading.options
@click.option(
    "--turn",
    type=click.IntRange(min=0),
    metavar="N",
    help="Pictures: show the position after N turns, not the last.",
)
@click.option(
    "--numbers",
    type=click.Choice(["stones", "turns", "none"]),
    help="Pictures: what the numbers on the stones count.  [default: stones]",
)
@click.option(
    "--size",
    type=click.IntRange(100, 8000),
    metavar="PIXELS",
    help="Pictures: the width.  [default: 1000]",
)
@click.option("--json", "as_json", is_flag=True, help="Report what was written as JSON.")
def command(
    source: str,
    target: str,
    format: str | None,
    number: int | None,
    encoding: str | None,
    lettering: str | None,
    turn: int | None,
    numbers: Literal["stones", "turns", "none"] | None,
    size: int | None,
    as_json: bool,
) -> None:
    """Convert records, or draw a position.

    IN is a game or a collection in any known format. The ending of OUT tells what to write:
    .sgf, .txt (the contest format), .text (plain text), .svg or .png. Use - for standard input
    or output.

    Bad games are reported and left out, and the exit status is then 1.
    """
    format = format or _format_of(target)
    if format not in PICTURES and (turn, numbers, size) != (None, None, None):
        raise click.UsageError("--turn, --numbers and --size are for pictures only")
    if as_json and target == "-":
        raise click.UsageError("--json and the converted games cannot share standard output")
    if _is_same_file(source, target):
        raise ValueError(f"{target}: writing over IN could lose a part of it; choose another name")

    errors: list[RecordError] = []
    if number is None:
        games, errors = _read_all(source, reading.scan(source, encoding, lettering))
    else:
        games = [reading.pick(source, number, encoding, lettering)[0]]
    lost = []
    if format in PICTURES:
        if len(games) > 1:
            raise ValueError(f"a picture shows one game of the {len(games):,}; choose with --game")
        shown: picture.Numbers = False if numbers == "none" else numbers or True
        text: str = picture.svg(
            _position(games[0], turn), shown, caption=_caption(games[0], turn), width=size or 1000
        )
        data = _png(text.encode()) if format == "png" else text.encode()
    else:
        lost = records.losses(games, format)
        text = records.format_games(games, format)
        data = text.encode(errors="replace") if target == "-" else writing.encode(text, format)

    if target == "-":
        sys.stdout.buffer.write(data)
    else:
        write_atomically(target, data)

    name = records.FORMATS.get(format, format.upper())
    if lost:
        complain(f"{name} cannot hold: {'; '.join(lost)}")
    if as_json:
        skipped = [{"game": e.game, "line": e.line, "reason": e.reason} for e in errors]
        report = {"format": format, "games": len(games), "lost": lost, "skipped": skipped}
        click.echo(json.dumps(report))
    elif target != "-":
        count = f"{len(games):,} game{'s' * (len(games) > 1)}"
        rest = f", leaving out {len(errors):,} that could not be read" if errors else ""
        click.echo(f"Wrote {count} to {target} in {name}{rest}.")
    if errors:
        raise click.exceptions.Exit(reading.SOME_GAMES_SKIPPED)


def _format_of(target: str) -> str:
    ending = Path(target).suffix.lower()[1:]
    if target == "-" or ending in PICTURES:
        return ending or "sgf"
    try:
        return records.format_for(target)
    except RecordError:
        raise click.UsageError(
            f"{target}: end the name in .sgf, .txt, .text, .svg or .png, or give --format"
        ) from None


def _read_all(
    source: str, found: Iterable[Callable[[], Record]]
) -> tuple[list[Record], list[RecordError]]:
    """The games, at least one, and the errors of those left out."""
    games, errors = [], []
    for read in found:
        try:
            games.append(read())
        except RecordError as error:
            errors.append(RecordError(*error.args))  # Its traceback would keep the reader alive.
    if not games:
        rest = f" (and none of the {len(errors):,} games can be read)" if len(errors) > 1 else ""
        raise ValueError(located(source, f"{errors[0]}{rest}"))
    for fault in errors[:SHOWN]:
        complain(located(source, fault))
    if (more := len(errors) - SHOWN) > 0:
        complain(located(source, f"{more:,} more bad games; --json lists them all"))
    return games, errors


def _is_same_file(source: str, target: str) -> bool:
    return "-" not in (source, target) and Path(target).is_file() and Path(target).samefile(source)


def _position(record: Record, turn: int | None) -> Game:
    if turn is None:
        return record.game
    nodes = [record.tree.root, *record.tree.main_line()]
    if turn >= len(nodes):
        raise ValueError(f"there is no turn {turn}; the game ends with turn {len(nodes) - 1}")
    return nodes[turn].game()


def _caption(record: Record, turn: int | None) -> str:
    parts = [
        f"{side}: {name}"
        for side, name in (("Black", record.black), ("White", record.white))
        if name
    ]
    if turn is not None:
        parts.append(f"after turn {turn}")
    elif record.result is not None:
        winner = record.result.winner
        parts.append(f"{str(winner).capitalize()} wins" if winner else "Draw")
    return " · ".join(parts)


def _png(svg: bytes) -> bytes:
    try:
        from PySide6.QtCore import QBuffer, QByteArray, Qt
        from PySide6.QtGui import QGuiApplication, QImage, QImageWriter, QPainter
        from PySide6.QtSvg import QSvgRenderer
    except ImportError as error:
        raise OSError(f"PNG needs Qt, which did not load ({error}); SVG does not") from None

    if QGuiApplication.instance() is None:
        # Fonts need an application, but no display. Windows has its fonts only in its own plugin.
        QGuiApplication(["connect6", "-platform", "windows" if os.name == "nt" else "offscreen"])
    renderer = QSvgRenderer(QByteArray(svg))
    image = QImage(renderer.defaultSize(), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        renderer.render(painter)
    buffer = QBuffer()
    writer = QImageWriter(buffer, QByteArray(b"png"))
    if not writer.write(image):
        raise OSError(f"the picture could not be made: {writer.errorString()}")
    return bytes(buffer.data().data())
