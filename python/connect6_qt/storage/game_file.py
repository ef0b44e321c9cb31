"""The SGF file of one of the player's games: the record, and what is needed to go on with it.

`TM` and `OT` give the clocks, and `BL` and `WL` the seconds left after each turn. The rest is a
`State`, as JSON in one private property of the first node. A file of another version is opened like
any record, and never written.
"""

from __future__ import annotations

import contextlib
from dataclasses import replace
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec

from connect6_core import Color, RecordError
from connect6_core.records import Record, parse_games, read_bytes, write_games
from connect6_qt.model import GameOptions, Session, Settings
from connect6_qt.model.history import History
from connect6_qt.model.kinds import Kind, Studying, WithFriend, kind_for
from connect6_qt.storage.document import Origin

PROPERTY = "GAME"


class Variation(msgspec.Struct, frozen=True):
    """Where play is, if not in the game itself."""

    address: tuple[int, ...]
    options: GameOptions | None
    """Who plays there; None if stones are only tried."""


class State(msgspec.Struct, frozen=True, omit_defaults=True):
    """Its options name an outside engine by `Settings.program_key`.

    Only the settings hold the command for that key, so no file can name a program to run.
    """

    version: Literal[1]
    kind: Literal["here", "friend", "study"]
    """Played at this board, played with a friend, or a record to which the player has added."""
    options: GameOptions
    you: Color | None = None
    friend: str = ""
    closed: bool = False
    """Whether the game has ended, or came from a file."""
    end_followed: int | None = None
    """As in `History`. It tells a player's change to a friend's game from a file left behind."""
    rated: bool = False
    """Whether the player had no help."""
    times: dict[Color, float] = {}
    """Each side's seconds now."""
    timed_from: int = 0
    """How many turns were played before the clocks were set."""
    variation: Variation | None = None
    origin: Origin | None = None
    """The player's own file that the record belongs to."""

    def __post_init__(self) -> None:
        timed = self.times.keys() == set(Color) and min(self.times.values()) >= 0
        if self.timed_from < 0 or (self.times and not timed):
            raise ValueError("the clocks are impossible")


class StoredGame(NamedTuple):
    """What such a file holds."""

    record: Record
    state: State


def is_ours(path: Path) -> bool:
    """Whether a file has the property, in this version. Raises OSError."""
    return path.is_file() and f'{PROPERTY}[{{"version":1,'.encode() in path.read_bytes()


def read(path: Path) -> StoredGame:
    """Raises OSError, or RecordError if this release did not write the file or it is damaged."""
    return decode(read_bytes(path))


def decode(data: bytes) -> StoredGame:
    """The game in a file's content. Raises RecordError."""
    record, *others = parse_games(data, on_warning=lambda _: None)
    if others:
        raise RecordError("the file holds several games")
    state = state_in(record)
    del record.tree.root.properties[PROPERTY]
    return StoredGame(record, state)


def state_in(record: Record) -> State:
    """What the private property says. Raises RecordError."""
    text = "".join(record.tree.root.properties.get(PROPERTY, ()))
    try:
        return msgspec.json.decode(text, type=State)
    except msgspec.DecodeError as error:
        raise RecordError(f"the property {PROPERTY} cannot be read: {error}") from None


def write(path: Path, game: StoredGame) -> None:
    """Raises OSError or RecordError. The record gains the property, so pass a copy."""
    game.record.tree.root.properties[PROPERTY] = (msgspec.json.encode(game.state).decode(),)
    write_games(path, game.record)


def state_of(session: Session, origin: Origin | None, settings: Settings) -> State:
    """All that there is to know of the game on the board, beside its record."""
    played, kind, history = session.played, session.kind, session.history

    def stored(options: GameOptions) -> GameOptions:
        return replace(options, engine=settings.program_key(options.engine))

    variation = None
    if not history.writes_main_line and (kind.under_way or not history.tip.in_main_line):
        variation = Variation(
            history.tip.address, stored(kind.options) if kind.is_contest else None
        )
    friend = played.friend_id if isinstance(played, WithFriend) else None
    times = {color: left for color in Color if (left := session.clock.left(color)) is not None}
    return State(
        version=1,
        kind="friend" if friend is not None else "here" if played.is_own else "study",
        options=stored(played.options),
        you=played.person,
        friend=friend or "",
        closed=history.closed,
        end_followed=history.end_followed,
        rated=not session.stakes.helped,
        times={color: round(left, 2) for color, left in times.items()},
        timed_from=session.clock.timed_from,
        variation=variation,
        origin=origin,
    )


def studied(stored: State, now: State) -> State:
    """The state of a game that is only being studied: it stays the game that it was."""
    return msgspec.structs.replace(
        stored, variation=now.variation, origin=now.origin, end_followed=now.end_followed
    )


def load(
    session: Session, game_id: str, game: StoredGame, settings: Settings, *, as_left: bool
) -> None:
    """Puts a game on the board: as it was left, or else at the end of the game played.

    A game that is over is studied, and so is one whose opponent is not to be had.
    """
    record, state = game

    def known(options: GameOptions) -> GameOptions | None:
        engine = settings.program(options.engine)
        return None if engine is None else replace(options, engine=engine)

    options = known(state.options) if state.kind == "here" else None
    history = History(
        record, closed=state.closed or options is None, end_followed=state.end_followed
    )
    study = Studying(history, options or session.options, state.you)
    played: Kind = kind_for(history, options) if options else study
    kind = study if history.closed else played
    if as_left and (variation := state.variation):
        # Another program may have rearranged the variations.
        with contextlib.suppress(ValueError):
            history.go_to(record.tree.node_at(variation.address))
            history.start_variation()
            if variation.options and (trying := known(variation.options)):
                kind = played if trying == options else kind_for(history, trying)
    session.load(
        played,
        kind,
        helped=not state.rated,
        game_id=game_id,
        times=state.times,
        timed_from=state.timed_from,
    )
