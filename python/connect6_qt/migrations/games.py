"""Releases 1.0.0 and 1.1.0 kept a file for each line of a game, and autosaves as JSON.

All that they kept of one game is merged into its one file, and then moved unchanged to the folder
`before-2.0`. Merging the same again changes nothing, so a run that was killed is simply repeated.
What cannot be read stays where it is.
"""

from __future__ import annotations

import contextlib
import json
import os
import re
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from typing import Any, Literal

import msgspec

from connect6_core import Color, Record
from connect6_core.records import Node, parse_games, read_games
from connect6_core.records.tree import Properties
from connect6_qt.model import GameOptions, Settings
from connect6_qt.model.history import checksum_of
from connect6_qt.model.players import options_by_names
from connect6_qt.model.settings import options_from_fields, options_to_fields
from connect6_qt.storage import game_file
from connect6_qt.storage.archive import Archive
from connect6_qt.storage.autosave import RESUME_FOLDER
from connect6_qt.storage.document import Origin
from connect6_qt.storage.game_file import State, StoredGame, Variation

_ORIGINALS = "before-2.0"
_ID = r"(?:\d{8}-\d{6}|0-0)-[0-9a-f]{8}"
_LINE_FILE = re.compile(rf"({_ID})-[0-9a-f]{{8}}\.sgf")
_USUAL = options_to_fields(GameOptions())
"""For the options that a release did not have."""
_WRITERS = 16
"""Each file waits for the disk, and many can wait together."""
_UNREADABLE = (OSError, ValueError, KeyError, TypeError, RecursionError)


class _Result(msgspec.Struct):
    game: str
    result: str


class _Autosave(msgspec.Struct):
    version: Literal[1]
    sgf: str
    stones: list[str]
    leads: bool
    """Whether `stones` were the game played, and not a variation."""
    terms: dict[str, Any]
    times: dict[Color, float]
    id: str
    assisted: bool
    name: str
    path: str
    fingerprint: str
    unsaved: bool


@dataclass
class _Version:
    """One game as it was stored at one time."""

    record: Record
    time: int
    files: list[Path]
    autosave: _Autosave | None = None
    options: GameOptions | None = None


def migrate(settings: Settings) -> None:
    """Raises OSError if a game cannot be written, after trying all the others."""
    autosaves: dict[str, list[_Version]] = defaultdict(list)
    for files in _autosave_files(settings):
        if (version := _read_autosave(files, settings)) and version.autosave:
            autosaves[version.autosave.id].append(version)
    lines = _line_files(settings)
    if not (autosaves or lines):
        return
    archive, results = Archive(settings), _first_results(settings)

    def migrate_game(game_id: str) -> None:
        versions = [*filter(None, map(_read_line, lines.get(game_id, ())))]
        try:
            if versions := versions + autosaves.get(game_id, []):
                _migrate_game(game_id, versions, results.get(game_id), archive, settings)
        except ValueError as error:
            raise OSError(f"{archive.path(game_id)}: {error}") from error

    with ThreadPoolExecutor(_WRITERS) as pool:
        jobs = [pool.submit(migrate_game, game_id) for game_id in {**autosaves, **lines}]
    for job in jobs:
        job.result()


def _migrate_game(
    game_id: str, versions: list[_Version], result: str | None, archive: Archive, settings: Settings
) -> None:
    path = archive.path(game_id)
    versions.sort(key=lambda version: version.time)
    latest = next((version for version in reversed(versions) if version.autosave), None)
    with archive.lock(game_id):
        played = None if path.exists() else _game_played(versions, result)
        record, state = (played.record, None) if played else game_file.read(path)
        for version in versions:
            if version is not played:
                _merge(version.record.tree.root, record.tree.root)
        state = state or _state(record, latest, latest is played)
        if played and state.kind == "study" and record.result:
            # It may be the last game with a friend, which must not undo later changes to it.
            state = msgspec.structs.replace(state, end_followed=checksum_of(record))
        game_file.write(path, StoredGame(record, state))
    if latest is not None:
        marker = settings.subfolder(RESUME_FOLDER) / game_id
        marker.touch()
        os.utime(marker, ns=(latest.time, latest.time))
    for file in (file for version in versions for file in version.files):
        move_aside(file, settings)


def move_aside(file: Path, settings: Settings) -> None:
    """Moves a file that has been migrated to the folder of originals, and replaces nothing."""
    folder = settings.subfolder(f"{_ORIGINALS}/{file.parent.name}")
    names = (folder / (f"{n}-{file.name}" if n else file.name) for n in count())
    file.rename(next(name for name in names if not name.exists()))


def _game_played(versions: list[_Version], result: str | None) -> _Version:
    """The game as it first ended, or else as it was last left.

    A retry was stored as a game of its own. It may differ from the result that was noted, it holds
    the first ending as a variation, and it is the later file unless the folder has been copied.
    """
    ended = [version for version in versions if version.record.result is not None]
    if len(ended) < 2:
        return (ended or sorted(versions, key=lambda v: v.autosave is not None))[-1]

    def rank(version: _Version) -> tuple[bool, int]:
        record, computer = version.record, options_by_names(version.record, GameOptions()).computer
        lost = record.result is not None and record.result.winner is computer
        keys = {node.game().key for node in record.tree.root.walk()}
        held = sum(other.record.game.key in keys for other in ended)
        return result is not None and lost != (result == "lost"), held

    return min(ended, key=rank)


def _add_values(properties: Properties, more: Properties) -> None:
    """Adds to `properties` the values of `more` that it lacks."""
    for name, values in more.items():
        known = properties.get(name)
        properties[name] = values if known is None else tuple(dict.fromkeys(known + values))


def _merge(source: Node, target: Node) -> None:
    """Adds every turn and note below `source`, and leaves the game played as it is."""
    pairs = [(source, target)]
    while pairs:
        theirs, ours = pairs.pop()
        if ours.comment in theirs.comment:
            ours.comment = theirs.comment
        elif theirs.comment not in ours.comment:
            ours.comment = f"{ours.comment}\n{theirs.comment}"
        _add_values(ours.properties, theirs.properties)
        _add_values(ours.first_properties, theirs.first_properties)
        for child in theirs.children:
            if not child.half_played:
                pairs.append((child, ours.play(*child.stones, variation=True)))
            elif child.comment or all(child.stones[0] not in n.stones for n in ours.children):
                pairs.append((child, ours.place(child.stones[0], variation=True)))


def _state(record: Record, latest: _Version | None, is_played: bool) -> State:
    named = options_by_names(record, GameOptions())
    own = named.computer is not None or not (record.black or record.white)
    you = named.computer and named.computer.opponent
    if latest is None or latest.autosave is None or latest.options is None:
        return State(1, "here" if own else "study", named, you)
    saved, options = latest.autosave, latest.options
    origin = (
        Origin(saved.name, saved.path, saved.fingerprint, saved.unsaved) if saved.name else None
    )
    # A game that was played here has a name only if it was then saved under one.
    if is_played and saved.leads and (own or not saved.name):
        you = options.computer and options.computer.opponent
        turns, rated = len(record.tree.main_line()), not saved.assisted
        return State(
            1, "here", options, you, rated=rated, times=saved.times, timed_from=turns, origin=origin
        )
    trying = replace(options, clock=None) if options.computer else None
    variation = Variation(_tip(record, saved).address, trying)
    kind: Literal["here", "study"] = "here" if own and not (is_played and saved.name) else "study"
    return State(1, kind, named, you, variation=variation, origin=origin)


def _tip(record: Record, saved: _Autosave) -> Node:
    """By whole turns, so that a lone first stone in another variation is not taken along."""
    node = record.tree.root
    game = node.game()
    for stone in saved.stones:
        game.place(stone)
    for turn in game.turns:
        whole = len(turn) > 1
        node = node.play(*turn, variation=True) if whole else node.place(turn[0], variation=True)
    return node


def _names(folder: Path) -> list[str]:
    try:
        return sorted(os.listdir(folder))  # noqa: PTH208 (a Path for each of many games is slow)
    except OSError:
        return []


def _line_files(settings: Settings) -> dict[str, list[Path]]:
    folder, files = settings.folder / "games", defaultdict(list)
    for match in filter(None, map(_LINE_FILE.fullmatch, _names(folder))):
        files[match[1]].append(folder / match[0])
    return files


def _autosave_files(settings: Settings) -> list[list[Path]]:
    """Each autosave, with its spare copy last."""
    folder, files = settings.folder / "autosave", defaultdict(list)
    for name in reversed(_names(folder)):
        if name.endswith((".json", ".copy")):
            files[Path(name).stem].append(folder / name)
    return list(files.values())


def _read_line(path: Path) -> _Version | None:
    with contextlib.suppress(*_UNREADABLE):
        (record,) = read_games(path, on_warning=lambda _: None)
        return _Version(record, path.stat().st_mtime_ns, [path])
    return None


def _read_autosave(files: list[Path], settings: Settings) -> _Version | None:
    for file in files:
        with contextlib.suppress(*_UNREADABLE):
            saved = msgspec.convert(json.loads(file.read_bytes()), _Autosave)
            (record,) = parse_games(saved.sgf, on_warning=lambda _: None)
            tip, options = _tip(record, saved), options_from_fields(_USUAL | saved.terms)
            if saved.leads and record.result is None:
                tip.end_game_here()
            if re.fullmatch(_ID, saved.id):
                options = replace(options, engine=settings.program_key(options.engine))
                return _Version(record, file.stat().st_mtime_ns, files, saved, options)
    return None


def _first_results(settings: Settings) -> dict[str, str]:
    results: dict[str, str] = {}
    with contextlib.suppress(OSError):
        for line in (settings.folder / "results.jsonl").read_bytes().splitlines():
            with contextlib.suppress(*_UNREADABLE):
                row = msgspec.json.decode(line, type=_Result)
                results.setdefault(row.game, row.result)
    return results
