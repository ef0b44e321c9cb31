"""The line on the first screen that tells of today's puzzle, or else of the drills due."""

from __future__ import annotations

from collections.abc import Callable

from connect6_qt.model import Display, Session, Stage
from connect6_qt.panels.card import Card
from connect6_qt.practice.stream import DAILY, DRILLS, Stream
from connect6_qt.widgets import button


class DailyReminder(Card):
    """Greets a player who comes back, and goes as soon as they do anything else."""

    def __init__(
        self,
        stream: Stream,
        session: Session,
        display: Display,
        first_start: bool,
        open_chapter: Callable[[int], object],
    ) -> None:
        super().__init__()
        due = len(stream.due())
        if stream.done_today:
            self.say(self.tr("Drills due: {count}").format(count=due))
            self.header.addWidget(button(self.tr("Begin"), lambda: open_chapter(DRILLS)))
        else:
            days = self.tr("Days in a row: {count}").format(count=stream.streak)
            self.say(self.tr("Today's puzzle"), days if stream.streak else "")
            self.header.addWidget(button(self.tr("Solve it"), lambda: open_chapter(DAILY)))
            if due:
                text = self.tr("Drills due: {count}").format(count=due)
                self.add_buttons(button(text, lambda: open_chapter(DRILLS)))
        if first_start or (stream.done_today and not due):
            self.hide()

        def follow() -> None:
            if display.studying or display.stage is not Stage.GAME or not session.kind.allows_help:
                self.hide()

        session.stone_placed.connect(self.hide)
        display.changed.connect(follow)
