"""The judgements of the turns on the board: a whole line's review, and single turns."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from connect6_core import Color, Game, Line
from connect6_core.analysis import Entry, Judgement, last_chance
from connect6_core.analysis.notes import add_review
from connect6_core.analysis.pitch import horizon_of, pitched, pitched_entry
from connect6_core.analysis.reviewing import imposed_stones
from connect6_core.analysis.stored import store_review, stored_review
from connect6_core.records import Node
from connect6_qt.model import Display, Session
from connect6_qt.model.players import level_played, people
from connect6_qt.model.worker import Job
from connect6_qt.study import phrases
from connect6_qt.study.analysis import Analysis


class Review(QObject):
    """Reviews the line shown when asked to. The review lasts while the player tries other turns.

    It is kept in the record, and so is there again when the game is next opened.
    Any other turn is judged as it is shown in the study view, unless a game is under way.
    A first result comes at once, and is refined. After that the verdict in view stays as it is.
    Against a low level, long wins are left out of what is shown, but not of what is stored.
    """

    changed = Signal()
    stored = Signal()
    """A finished review has been put into the record."""

    def __init__(self, session: Session, display: Display, analysis: Analysis) -> None:
        super().__init__()
        self._session, self._display, self._analysis = session, display, analysis
        self._job: Job | None = None
        self._judging: tuple[Node, Job] | None = None
        self._nodes: list[Node] = []
        self._entries: tuple[Entry, ...] = ()
        self._pitched: tuple[Entry, ...] = ()
        self._deep = self._answers_shown = False
        self._is_draft = False
        self._waiting: tuple[Entry, ...] = ()
        self._judged_node: Node | None = None
        self._searched_node: Node | None = None
        self._by_node: dict[Node, Entry | None] = {}
        self._people: set[Color] = set()
        self._hinted: set[Node] = set()
        self._summary_wanted = False
        self._progress = 0.0
        session.game_replaced.connect(self._recall)
        session.position_changed.connect(self._follow_position)
        session.changed.connect(self._follow)
        display.changed.connect(self._follow)

    @property
    def entries(self) -> tuple[Entry, ...]:
        """One for each turn of the reviewed line; a draft of them while it is `running`."""
        return self._pitched if self._entries else ()

    @property
    def can_pitch(self) -> bool:
        """Whether the game is against a level so low that long wins are left out at first."""
        return horizon_of(level_played(self._session.played)) is not None

    @property
    def horizon(self) -> int | None:
        """The longest win that the review, hints and the coach speak of; None for any."""
        return None if self._deep else horizon_of(level_played(self._session.played))

    @property
    def own_faults(self) -> list[Entry]:
        """The entries of the player's turns in which there is something to put right."""
        own = (e for e in self.entries if e.color in self._people and e.reason is not None)
        return [entry for entry in own if not self.followed_hint(self.node_of(entry))]

    @property
    def hides_answer(self) -> bool:
        """Whether the turn shown is a fault of the player's, who may want to find better."""
        entry = self.current
        if entry is None or self._answers_shown or self.followed_hint(self._session.node):
            return False
        return entry.reason is not None and entry.color is self._session.played.person

    @property
    def running(self) -> bool:
        """Whether a line is being reviewed."""
        return self._job is not None

    @property
    def busy(self) -> bool:
        """Whether a line is being reviewed, or a single turn judged for the first time."""
        return self.running or (self._judging is not None and self._searched_node is None)

    @property
    def refining(self) -> bool:
        """Whether the entry of the turn shown is provisional."""
        node = self._session.node
        if node in self._nodes:
            return self._is_draft or (self.running and node is self._searched_node)
        # A single turn is judged again when the first search after it ends.
        awaits_search = node is not self._searched_node and self._analysis.busy
        return node in self._by_node and (self._judging is not None or awaits_search)

    @property
    def progress(self) -> float:
        """The share of the review that is done."""
        return self._progress

    @property
    def possible(self) -> bool:
        """Whether the line shown has a whole turn to review."""
        return len(self._line()) > 1 and self._session.kind.allows_help

    @property
    def up_to_date(self) -> bool:
        """Whether the review, done or under way, is of the line shown."""
        return self._nodes == self._line()

    @property
    def number_shown(self) -> int | None:
        """The place in the reviewed line of the turn shown, from 0 at the start, if it has one."""
        node = self._session.node
        return self._nodes.index(node) if node in self._nodes else None

    @property
    def shows_summary(self) -> bool:
        """Whether the summary is to be shown in place of a turn's judgement."""
        return self._summary_wanted and bool(self._entries)

    @property
    def current(self) -> Entry | None:
        """The entry of the turn shown, if it has one and the summary is not in its place."""
        return None if self.shows_summary else self.entry(self._session.node)

    def entry(self, node: Node) -> Entry | None:
        """A turn's judgement, if it has been judged."""
        return self._by_node.get(node)

    def followed_hint(self, node: Node) -> bool:
        """Whether the turn is a fault that was one of the hints given for it."""
        entry = self.entry(node)
        return node in self._hinted and entry is not None and entry.judgement.is_fault

    def blame(self, node: Node) -> Judgement | None:
        """The turn's judgement, if it is a fault of the one who played it and not of a hint."""
        entry = self.entry(node)
        faulty = entry is not None and entry.judgement.is_fault and node not in self._hinted
        return entry.judgement if entry and faulty else None

    def node_of(self, entry: Entry) -> Node:
        """The turn of one of `entries`."""
        return self._nodes[entry.number]

    def proved_win(self) -> tuple[Node, Line] | None:
        """Where the forced win starts that the current entry speaks of, and its line."""
        entry, node = self.current, self._session.node
        if entry is None or node.parent is None:
            return None
        if entry.judgement is Judgement.MISSED_WIN and entry.best_win_in:
            return node.parent, Line(entry.best, 1.0, entry.best_win_in, entry.best_pv)
        if entry.win_in is None or entry.win_in == 1:
            return None
        if entry.win_in > 0:
            return node.parent, Line(entry.turn, 1.0, entry.win_in, entry.pv)
        # Only this turn is proved to lose, so the win starts after it.
        rest = entry.pv[1:]
        return (node, Line(rest[0], 1.0, -entry.win_in, rest)) if rest else None

    def start(self) -> None:
        """Opens the study view, reviews the line shown unless that is done, and sums it up."""
        if not self._session.stakes.allow_help():
            return
        self._display.set_studying(True)
        self._summary_wanted = True
        if self.possible and not self.up_to_date:
            self._begin(self._line())
        self.changed.emit()

    def go_to_last_chance(self) -> None:
        """Shows the turn at which the side to move went wrong, reviewing the game so far."""
        color = self._session.history.game.to_move

        def show() -> None:
            own = (e for e in self.entries if e.color is color and e.judgement.is_fault)
            entry = last_chance(self.entries, color) or next(own, None)
            if entry is not None:
                self.show(entry.number)
            self._summary_wanted = entry is None
            self.changed.emit()

        node = self._session.node
        played = [node.tree.root, *(turn for turn in node.path() if not turn.half_played)]
        if len(played) > 1:
            self._begin(played, show)
            self.changed.emit()

    def catch_up(self) -> None:
        """Judges the turn shown again after a search, and the line too if a value has changed."""
        if self.running:
            return
        self._searched_node, self._judged_node = self._session.node, None
        if self._entries and self._analysis.analyst.knows_more(game := self._nodes[-1].game()):
            self._run(game, None)
        self._follow()

    def cancel(self) -> None:
        """Stops a review that is under way."""
        if self._job is not None:
            self._job.cancel()
        self._job = None
        if self._is_draft:
            self._by_node.clear()
            self._entries, self._is_draft = (), False
        if not self._entries:
            self._nodes = []
        self.changed.emit()

    def clear(self) -> None:
        """Forgets every judgement."""
        self._entries, self._by_node, self._hinted = (), {}, set()
        self._waiting, self._judged_node, self._searched_node = (), None, None
        self._stop_judging()
        self.cancel()

    def show(self, number: int) -> None:
        """Shows the position after a reviewed turn."""
        if 0 <= number < len(self._nodes):
            self._summary_wanted = False
            self._session.go_to(self._nodes[number])
            self.changed.emit()

    def show_summary(self) -> None:
        """Brings back the summary."""
        self._summary_wanted = True
        self.changed.emit()

    def set_deep(self, deep: bool) -> None:
        """Speaks of wins of any length in this game, or only of those within the level's reach."""
        self._deep, self._by_node, self._judged_node = deep, {}, None
        self._stop_judging()
        if self._entries:
            self._show(self._entries)
        self._follow()

    def show_answers(self) -> None:
        """Stops hiding the better turns in this game."""
        self._answers_shown = True
        self.changed.emit()

    def add_to_record(self) -> None:
        """Writes the review into the record: a comment on each turn, and the better turns."""
        if self._entries:
            nodes, entries = self._nodes[1:], self._entries
            with self._session.editing():
                add_review(nodes, entries, phrases.comment)

    def _recall(self) -> None:
        self._deep = self._answers_shown = False
        self.clear()
        tree = self._session.record.tree
        turns = [node for node in tree.main_line() if not node.half_played]
        if self._session.kind.allows_help and (entries := stored_review(turns)):
            self._nodes = [tree.root, *turns]
            self._people, self._summary_wanted = people(self._session.played), False
            self._show(entries)
            analyst, game = self._analysis.analyst, turns[-1].game()
            self._analysis.start(
                lambda *_: analyst.adopt_review(game, entries), lambda _: self.changed.emit()
            )

    def _line(self) -> list[Node]:
        return [node for node in self._session.history.line() if not node.half_played]

    def _opening(self, node: Node) -> int:
        """How many stones on the way to `node` a match imposed."""
        record = self._session.record
        played = set(record.tree.main_line())
        shared = sum(len(turn.stones) for turn in node.path() if turn in played)
        return min(imposed_stones(record), shared)

    def _begin(self, nodes: list[Node], then: Callable[[], None] | None = None) -> None:
        session = self._session
        self._entries, self._waiting = (), ()
        self.cancel()
        self._nodes, self._progress, self._is_draft = nodes, 0.0, True
        self._people = people(session.played)
        self._run(nodes[-1].game(), then)

    def _run(self, game: Game, then: Callable[[], None] | None) -> None:
        analyst, opening = self._analysis.analyst, self._opening(self._nodes[-1])
        self._job = self._analysis.start(
            lambda stop, tell: analyst.review(game, stop, tell, on_draft=tell, opening=opening),
            partial(self._finish, then),
            self._advance,
        )

    def _advance(self, news: float | tuple[Entry, ...]) -> None:
        if not isinstance(news, tuple):
            self._progress = news
        elif self._is_draft:
            self._show(news)
        self.changed.emit()

    def _show(self, entries: tuple[Entry, ...]) -> None:
        self._entries = entries
        self._pitched = pitched(self._nodes[-1].game(), entries, self.horizon)
        self._by_node.update(zip(self._nodes[1:], self._pitched, strict=True))

    def _finish(self, then: Callable[[], None] | None, entries: tuple[Entry, ...] | None) -> None:
        read = self.current if self._session.node in self._nodes and not self.refining else None
        self._job = None
        if entries is None:
            self.cancel()
            return
        if read is not None and read not in pitched(self._nodes[-1].game(), entries, self.horizon):
            self._waiting = entries
            self.changed.emit()
            return
        self._keep(entries)
        if then is not None:
            then()

    def _keep(self, entries: tuple[Entry, ...]) -> None:
        self._is_draft, self._waiting = False, ()
        self._show(entries)
        judged = (*entries, *self._pitched)
        faults = [e for e in judged if e.judgement.is_fault and e.color in self._people]
        before = [(entry, self._nodes[entry.number - 1].game()) for entry in faults]
        advised = self._analysis.analyst.was_advised
        self._hinted = {self.node_of(e) for e, game in before if advised(game, e.turn)}
        store_review(self._nodes[1:], entries)
        self._session.note_findings()
        self.stored.emit()

    def _follow_position(self) -> None:
        self._summary_wanted = self._summary_wanted and not self._entries
        if any(node.parent and node not in node.parent.children for node in self._nodes):
            self.clear()
        self._judged_node = self._searched_node = None
        if self._waiting and self._entries:
            self._keep(self._waiting)

    def _follow(self) -> None:
        """Has the turn in view judged afresh, if that gives no help in a game."""
        session, node = self._session, self._session.node
        allowed = not session.kind.under_way
        whole = node.parent is not None and not node.half_played
        wanted = allowed and whole and self._display.studying and not session.paused
        if not wanted or node in self._nodes or node is self._judged_node:
            self._stop_judging()
        elif node.parent is not None and (self._judging is None or self._judging[0] is not node):
            self._stop_judging()
            analyst, game, turn = self._analysis.analyst, node.parent.game(), node.stones
            judge = partial(analyst.judge, game, turn, opening=self._opening(node))
            job = self._analysis.start(lambda stop, _: judge(stop), partial(self._judged, node))
            self._judging = node, job
        self.changed.emit()

    def _judged(self, node: Node, entry: Entry | None) -> None:
        self._judging, self._judged_node = None, node
        if node not in self._nodes and node.parent is not None:
            self._by_node[node] = entry and pitched_entry(node.parent.game(), entry, self.horizon)
        self.changed.emit()

    def _stop_judging(self) -> None:
        if self._judging is not None:
            self._judging[1].cancel()
        self._judging = None
