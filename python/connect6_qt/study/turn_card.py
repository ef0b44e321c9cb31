"""The one card that explains the turn shown, or sums up the review."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QPushButton, QSizePolicy

from connect6_core import Color
from connect6_core.analysis import Entry
from connect6_core.analysis.summary import MOMENTS, summary
from connect6_core.records import Node
from connect6_qt import words
from connect6_qt.board.diagram import stone_icon
from connect6_qt.board.marks import fault_icon
from connect6_qt.model import Display, Session
from connect6_qt.panels.card import Card
from connect6_qt.study import phrases
from connect6_qt.study.mistakes import Mistakes
from connect6_qt.study.review import Review
from connect6_qt.study.walkthrough import Walkthrough
from connect6_qt.widgets import button

_LONGEST_DETAILS = 160


class TurnCard(Card):
    """Says why a turn was good or bad once it is judged, and until then what it threatens."""

    def __init__(
        self,
        session: Session,
        display: Display,
        review: Review,
        walkthrough: Walkthrough,
        mistakes: Mistakes,
    ) -> None:
        super().__init__()
        self._session, self._display = session, display
        self._review, self._walkthrough = review, walkthrough
        self._mistakes = mistakes
        self._moments: list[Entry] = []
        self._links = [self._link("", partial(self._go_to_moment, i)) for i in range(MOMENTS)]
        for place, link in enumerate(self._links, 2):
            link.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            self.column.insertWidget(place, link)
        self._summary = self._link(self.tr("Summary"), review.show_summary)
        self.header.addWidget(self._summary)
        self._again = button(
            self.tr("Try again"), mistakes.try_again, self.tr("Look for a better turn yourself")
        )
        self._answer = button(self.tr("Show the answer"), review.show_answers)
        self._learn = button(self.tr("Learn from your mistakes"), mistakes.begin)
        self._deep = QCheckBox(self.tr("Long wins too"))
        self._deep.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._deep.setToolTip(self.tr("Also count forced wins that this level would not find"))
        self._deep.clicked.connect(review.set_deep)
        self.header.insertWidget(2, self._deep)
        self.header.setSpacing(10)
        self._win = button(self.tr("Show how"), self._show_win, self.tr("Step through the win"))
        self._add = button(
            self.tr("Add to the record"),
            review.add_to_record,
            self.tr("Write the review into the game as comments and variations, to save with it"),
        )
        self._renew = button(self.tr("Review this line"), review.start)
        self.add_buttons(self._again, self._answer, self._win, self._learn, self._add, self._renew)
        review.changed.connect(self._refresh)
        self._refresh()

    def _link(self, text: str, act: Callable[[], object]) -> QPushButton:
        link = button(text, act)
        link.setFlat(True)
        link.setCursor(Qt.CursorShape.PointingHandCursor)
        return link

    def _refresh(self) -> None:
        review, entry = self._review, self._review.current
        self._moments = []
        if review.shows_summary:
            self._sum_up()
        elif entry is not None:
            self._explain(entry, self._session.node)
        else:
            self._describe(self._session.node)
        for place, link in enumerate(self._links):
            link.setVisible(place < len(self._moments))
        faulty = entry is not None and (entry.reason is not None or entry.last_chance)
        self._again.setVisible(entry is not None and entry.reason is not None)
        self._answer.setVisible(review.hides_answer)
        self._win.setVisible(faulty and not review.hides_answer and review.proved_win() is not None)
        own = review.shows_summary and review.up_to_date and bool(review.own_faults)
        self._learn.setVisible(own and self._mistakes.possible)
        self._deep.setVisible(review.shows_summary and review.can_pitch)
        self._deep.setChecked(review.horizon is None)
        self._add.setVisible(review.shows_summary)
        self._summary.setVisible(bool(review.entries) and not review.shows_summary)
        other_line = bool(review.entries) and not review.up_to_date and review.possible
        self._renew.setVisible(other_line and not self._session.kind.under_way)

    def _sum_up(self) -> None:
        review, found = self._review, summary(self._review.entries)
        you = self._session.kind.person
        shares = (
            f"{phrases.side(color, you)} {phrases.percent(share)}"
            for color in Color
            if (share := found.accuracy[color]) is not None
        )
        accuracy = " · ".join(shares)
        title = self.tr("Accuracy: {shares}") if accuracy else self.tr("The review is ready")
        self._moments = list(found.moments)
        text = self.tr("The turning points:") if self._moments else self.tr("No mistakes found.")
        self.say(title.format(shares=accuracy), text)
        for link, entry in zip(self._links, self._moments, strict=False):
            fault = review.blame(review.node_of(entry))
            name = phrases.label(entry)
            line = self.tr("Turn {number}, {side}: {judgement}")
            side = phrases.side(entry.color, you)
            link.setText(line.format(number=entry.number, side=side, judgement=name))
            link.setIcon(fault_icon(fault) if fault else stone_icon(entry.color))

    def _explain(self, entry: Entry, node: Node) -> None:
        hinted, fault = self._review.followed_hint(node), self._review.blame(node)
        you = self._session.kind.person
        if self._review.hides_answer:
            text = phrases.harm(entry, you)
        else:
            text = phrases.explanation(entry, you, hinted)
        if entry.reason is None and not entry.last_chance:
            text = self._threat() or text
        title = self._name(node)
        if judgement := self.tr("As hinted") if hinted else phrases.label(entry):
            title = self.tr("{turn}: {judgement}").format(turn=title, judgement=judgement)
        if self._review.refining:
            title = self.tr("{verdict} (still checking)").format(verdict=title)
        self.say(title, text, fault_icon(fault) if fault else stone_icon(entry.color))

    def _describe(self, node: Node) -> None:
        if node.color is not None:
            self.say(self._name(node), self._threat(), stone_icon(node.color))
            return
        record = self._session.record
        details = (words.result(record.result) if record.result else "", record.date, record.event)
        text = words.one_line(" · ".join(filter(None, details)))[:_LONGEST_DETAILS]
        self.say(self.tr("Start of the game"), self._threat() or text)

    def _name(self, node: Node) -> str:
        return f"{len(node.path())}. {words.turn(node.stones)}"

    def _threat(self) -> str:
        """In a game under way this is help, and so waits until the threats are asked for."""
        if self._session.kind.under_way and not self._display.threats:
            return ""
        return phrases.threat(self._session.history.game, self._session.kind.person)

    def _go_to_moment(self, place: int) -> None:
        self._review.show(self._moments[place].number)

    def _show_win(self) -> None:
        if proved := self._review.proved_win():
            self._walkthrough.begin(*proved)
