"""The openings: what the book and the open collection know of the position shown."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from connect6_core import Color, Game
from connect6_core.analysis.openings import OpeningTurn, opening_turns
from connect6_core.game import Turn, mid_turn
from connect6_core.records.explorer import Exploration
from connect6_qt.model import Display, Notices, Session, Settings
from connect6_qt.model.worker import Job, Worker
from connect6_qt.storage import collection as collections
from connect6_qt.storage.archive import Archive
from connect6_qt.storage.collection import Collection, Filter, Row, Source
from connect6_qt.storage.reader import Reader
from connect6_qt.study.hints import Hints

_MOST_TURNS = 60
_COLORS = {str(color): color for color in Color}


@dataclass(frozen=True)
class _Query:
    filter: Filter
    column: int = 0
    descending: bool = False
    only_reached: bool = False


@dataclass(frozen=True)
class _Listing:
    query: _Query | None = None
    selected: Sequence[int] = ()
    """The games that pass the filter."""
    ordered: Sequence[Row] = ()
    """Their rows, sorted."""
    rows: Sequence[Row] = ()
    """The rows that the table lists."""
    reached: int = 0
    turns: Sequence[OpeningTurn] = ()
    game: Game = field(default_factory=Game)


class Explorer(QObject):
    """Filters and explores in the background. The collection is opened again at the next start."""

    changed = Signal()
    opened = Signal()
    """Another collection is open, or none."""
    pointed_changed = Signal()
    practice_wanted = Signal(object, object, object)
    """The Game to start from, the Color to play, and what gives a position's OpeningTurns."""

    def __init__(
        self,
        session: Session,
        display: Display,
        settings: Settings,
        notices: Notices,
        archive: Archive,
        hints: Hints,
    ) -> None:
        super().__init__()
        self._session, self._display, self._settings = session, display, settings
        self._notices, self._archive, self._hints = notices, archive, hints
        self._worker = Worker("explorer", self)
        self._reader = Reader(notices)
        self._job: Job | None = None
        self._collection: Collection | None = None
        self._query, self._answer = _Query(Filter()), _Listing()
        self._asked: tuple[int, _Query, bool] | None = None
        self._pointed: Turn = ()
        self._to_restore, self._outdated = True, False
        self._lists_games = False
        session.position_changed.connect(self._explore)
        display.changed.connect(self._explore)
        hints.changed.connect(self._explore)
        archive.changed.connect(self._outdate_own_games)

    @property
    def collection(self) -> Collection | None:
        """The open collection."""
        return self._collection

    @property
    def filter(self) -> Filter:
        """Which games count, in the table and among the turns alike."""
        return self._query.filter

    @property
    def only_reached(self) -> bool:
        """Whether the table lists only the games that reached the position shown."""
        return self._query.only_reached

    @property
    def lists_games(self) -> bool:
        """Whether the games are wanted rather than the turns, where there is room for only one."""
        return self._lists_games and self._collection is not None

    @property
    def rows(self) -> Sequence[Row]:
        """The games to list."""
        return self._answer.rows

    @property
    def reached(self) -> int:
        """How many of the games that count reached the position shown."""
        return self._answer.reached

    @property
    def turns(self) -> Sequence[OpeningTurn]:
        """What they played next, the most frequent first, and then the book's other turns."""
        return self._answer.turns

    @property
    def position(self) -> Game:
        """The position that `turns` are for, to read from."""
        return self._answer.game

    @property
    def shows_book(self) -> bool:
        """Whether the book is listed. In a game it is help, and so comes with the best turns."""
        return not self._session.kind.under_way or self._hints.advice is not None

    @property
    def can_practise(self) -> bool:
        """Whether there are turns to practise, and that gives no help unasked."""
        return self.shows_book and any(turn.sound or turn.played for turn in self.turns)

    @property
    def pointed(self) -> Turn:
        """The turn that the player points at in the list."""
        return self._pointed

    @property
    def busy(self) -> bool:
        """Whether `rows` and `turns` are still to change."""
        return self._job is not None or self._reader.busy

    def open(self, collection: Collection | None, wanted: Filter | None = None) -> None:
        """Explores another collection, or closes the one that is open."""
        self._to_restore = self._outdated = False
        self._reader.cancel()
        self._collection, self._answer, self._asked = collection, _Listing(), None
        self._query = replace(self._query, filter=wanted or Filter(), only_reached=False)
        self._remember()
        self.opened.emit()
        self._explore()

    def set_filter(self, wanted: Filter) -> None:
        """Narrows the games that count."""
        self._query = replace(self._query, filter=wanted)
        self._remember()
        self._explore()

    def set_lists_games(self, games: bool) -> None:
        """Brings the games to the front, or the turns."""
        self._lists_games = games
        self.changed.emit()

    def set_only_reached(self, only: bool) -> None:
        """Narrows the table to the games that reached the position shown, or widens it."""
        self._query = replace(self._query, only_reached=only)
        self._explore()

    def sort(self, column: int, descending: bool) -> None:
        """Orders the table by a field of `Row`."""
        self._query = replace(self._query, column=column, descending=descending)
        self._explore()

    def point_at(self, turn: Turn) -> None:
        """Previews a turn on the board, or none."""
        if turn != self._pointed:
            self._pointed = turn
            self.pointed_changed.emit()

    def as_listed(self, turn: Turn) -> Turn:
        """The mirror image of `turn` that the list shows, or else `turn` itself."""
        listed = () if self._job else self.turns
        return next((one.turn for one in listed if one.covers(turn)), turn)

    def practise(self) -> None:
        """Asks to practise from here: against the player chosen, or else as the side to move."""
        game, opponent = self._session.game, self.filter.color
        if mid_turn(game):
            game.undo()
        among = self._answer.selected if self.filter != Filter() else None
        side = opponent.opponent if opponent else game.to_move
        self.practice_wanted.emit(game, side, partial(_known, self._collection, among))

    def play(self, turn: OpeningTurn) -> None:
        """Plays one of `turns`. If the game on the board has it already, goes there."""
        session = self._session
        if self._job is not None:
            return
        known = (n for n in session.node.children if turn.covers(n.stones))
        if not session.kind.under_way and (node := next(known, None)):
            session.go_to(node)
        else:
            session.play(turn.turn, looking=not session.kind.under_way)

    def close(self) -> None:
        """Ends the work in the background."""
        self._reader.close()
        self._worker.close()

    def _explore(self) -> None:
        if not self._display.studying:
            return
        if self._to_restore:
            self._to_restore = False
            self._restore()
        if self._outdated:
            self._outdated = False
            self._read_own_games(self.filter)
        game, collection = self._session.game, self._collection
        question = game.key, self._query, self.shows_book
        if question == self._asked:
            return
        self._asked = question
        if self._job is not None:
            self._job.cancel()
        self._job = None
        self.point_at(())
        onwards = [node.stones for node in self._session.node.children]
        work = partial(
            _answer, collection, game, self._query, self._answer, self.shows_book, onwards
        )
        self._job = self._worker.submit(lambda *_: work(), self._receive, self._fail)

    def _receive(self, answer: _Listing) -> None:
        self._job, self._answer = None, answer
        self.changed.emit()

    def _fail(self, error: BaseException) -> None:
        self._receive(_Listing())
        self._notices.report_fault(error)

    def _remember(self) -> None:
        collection, wanted = self._collection, self._query.filter
        source = collection.source if collection else Source("")
        for key, value in {
            "name": source.name,
            "paths": [str(path) for path in source.paths],
            "own": source.own_games,
            "encoding": source.encoding or "",
            "lettering": source.lettering or "",
            "filter": wanted.text,
            "color": str(wanted.color or ""),
        }.items():
            self._settings.set(f"explorer/{key}", value)

    def _restore(self) -> None:
        def text(key: str) -> str:
            return self._settings.get(f"explorer/{key}", "")

        wanted = Filter(text("filter"), _COLORS.get(text("color")))
        paths = tuple(self._settings.paths("explorer/paths"))
        if self._settings.get("explorer/own", False):
            self._lists_games = True
            self._read_own_games(wanted)
        elif paths:
            encoding, lettering = text("encoding") or None, text("lettering") or None
            source = Source(text("name"), paths, encoding=encoding, lettering=lettering)
            read = partial(collections.read, source)
            self._reader.read(source, read, lambda found: self.open(found, wanted), self._give_up)

    def _outdate_own_games(self) -> None:
        """Marks an open list of Your games as stale. It is read again when it is in view."""
        self._outdated = self._collection is not None and self._collection.source.own_games
        self._explore()

    def _read_own_games(self, wanted: Filter) -> None:
        archive = self._archive
        self._reader.read(
            archive.source(),
            lambda _: archive.read(),
            lambda found: self.open(found, wanted),
            self._give_up,
        )

    def _give_up(self, error: BaseException) -> None:
        self._notices.note(self.tr("Your last collection could not be opened"))


def _known(
    collection: Collection | None, among: Sequence[int] | None, game: Game
) -> list[OpeningTurn]:
    return opening_turns(game, collection.index.explore(game, among).turns if collection else ())


def _answer(
    collection: Collection | None,
    game: Game,
    query: _Query,
    earlier: _Listing,
    book: bool,
    onwards: Sequence[Turn],
) -> _Listing:
    """What to list. Among a turn's mirror images, one of the record's `onwards` is preferred."""
    listing, played = _Listing(), Exploration((), ())
    if collection is not None:
        selected, ordered = earlier.selected, earlier.ordered
        if query != earlier.query:
            selected = collection.select(query.filter)
            ordered = collection.sorted_rows(selected, query.column, query.descending)
        played = collection.index.explore(game, selected if query.filter != Filter() else None)
        listed = ordered
        if query.only_reached:
            reached = set(played.games)
            listed = [row for row in ordered if row.number - 1 in reached]
        listing = _Listing(query, selected, ordered, listed, len(played.games))
    known = opening_turns(game, played.turns[:_MOST_TURNS], book)[: 2 * _MOST_TURNS]
    turns = [replace(one, turn=next(filter(one.covers, onwards), one.turn)) for one in known]
    return replace(listing, turns=turns, game=game)
