"""The review of the game on the board, tied to its turns. No widgets."""

from __future__ import annotations

from PySide6.QtCore import QObject, QTimer, Signal

from connect6_core import Color, Game
from connect6_core.analysis import Entry, Judgement
from connect6_core.records import Node
from connect6_qt import words
from connect6_qt.model import Session
from connect6_qt.model.worker import Job
from connect6_qt.study.service import Service


class Reviewer(QObject):
    """Reviews the line shown. The review lasts while the player tries other turns."""

    changed = Signal()
    win_missed = Signal(object)
    """A Game in which a person missed a proved win."""

    def __init__(self, session: Session, service: Service, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._session, self._service = session, service
        self._job: Job | None = None
        self._nodes: list[Node] = []
        self._people: set[Color] = set()
        self._hinted: set[int] = set()
        self._retried: Node | None = None
        self.entries: tuple[Entry, ...] = ()
        self.progress = 0.0
        self._missed: list[Game] = []
        # Each missed win is written to disk, so they go one by one and the window is not held up.
        self._courier = QTimer(self, interval=25)
        self._courier.timeout.connect(self._tell_of_a_missed_win)
        session.game_replaced.connect(self.clear)
        session.record_changed.connect(self._check_nodes)

    @property
    def running(self) -> bool:
        """Whether a review is under way."""
        return self._job is not None

    @property
    def possible(self) -> bool:
        """Whether the line shown has a whole turn to review."""
        return len(self._line()) > 1

    @property
    def up_to_date(self) -> bool:
        """Whether the review, done or under way, is of the line shown."""
        return self._nodes == self._line()

    @property
    def trying(self) -> bool:
        """Whether the board waits for a reviewed turn to be played anew."""
        session = self._session
        return session.history.at_tip and session.can_place and session.node is self._retried

    @property
    def current(self) -> Entry | None:
        """The entry of the turn shown, if it has one."""
        node = self._session.node
        if self.entries and node in self._nodes[1:] and not self.trying:
            return self.entries[self._nodes.index(node) - 1]
        return None

    def start(self) -> None:
        """Reviews the line shown, unless that is done already."""
        if self.up_to_date or not self.possible:
            return
        self.clear()
        self._nodes, record = self._line(), self._session.record
        names = {Color.BLACK: record.black, Color.WHITE: record.white}
        self._people = {color for color in Color if not words.is_own_engine(names[color])}
        self._people -= {self._session.terms.computer}
        game, analyst = self._nodes[-1].game(), self._service.analyst
        if self._session.in_progress:
            self._session.assisted = True
        self._job = self._service.start(
            lambda stop, report: analyst.review(game, stop, report), self._finish, self._advance
        )
        self.changed.emit()

    def clear(self) -> None:
        """Cancels or forgets the review."""
        if self._job is not None:
            self._job.cancel()
        self._job, self._nodes, self.entries, self.progress = None, [], (), 0.0
        self._retried = None
        self.changed.emit()

    def before(self, entry: Entry) -> Game:
        """The position in which the entry's turn was played."""
        return self._nodes[entry.number - 1].game()

    def followed_hint(self, entry: Entry) -> bool:
        """Whether the turn was one of the hints given for it."""
        return entry.number in self._hinted

    def is_blamed(self, entry: Entry) -> bool:
        """Whether the turn is a fault of the one who played it, and not of a hint."""
        return entry.judgement.is_fault and not self.followed_hint(entry)

    def show(self, number: int) -> None:
        """Shows the position after a reviewed turn."""
        if 0 <= number < len(self._nodes):
            self._session.go_to(self._nodes[number])

    def try_again(self, entry: Entry) -> None:
        """Has the player play that turn anew against the computer, in a variation."""
        self.show(entry.number - 1)
        self._retried = self._session.node
        self._session.play_on(entry.color)
        self.changed.emit()

    def _line(self) -> list[Node]:
        return [node for node in self._session.line() if not node.half_played]

    def _check_nodes(self) -> None:
        if any(node.parent and node not in node.parent.children for node in self._nodes):
            self.clear()

    def _advance(self, share: float) -> None:
        self.progress = share
        self.changed.emit()

    def _finish(self, entries: tuple[Entry, ...] | None) -> None:
        if entries is None:
            self.clear()
            return
        self._job, self.entries = None, entries
        people = [e for e in entries if e.judgement.is_fault and e.color in self._people]
        advised = self._service.analyst.was_advised
        self._hinted = {entry.number for entry in people if advised(self.before(entry), entry.turn)}
        self.changed.emit()
        self._missed += (self.before(e) for e in people if e.judgement is Judgement.MISSED_WIN)
        self._courier.start()

    def _tell_of_a_missed_win(self) -> None:
        if self._missed:
            self.win_missed.emit(self._missed.pop(0))
        else:
            self._courier.stop()
