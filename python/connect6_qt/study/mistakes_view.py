"""The stage on which the player's faults are played anew."""

from __future__ import annotations

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QGraphicsItem

from connect6_core.analysis import Entry, Merit
from connect6_core.game import same_turn
from connect6_qt import words
from connect6_qt.accessibility import announce
from connect6_qt.board import BoardStage, marks
from connect6_qt.board.position import Position
from connect6_qt.model import Display, Session, Stage
from connect6_qt.study import phrases
from connect6_qt.study.board_marks import answer_marks, harm_marks
from connect6_qt.study.mistakes import FaultyTurn, Mistakes, Phase
from connect6_qt.widgets import button, heading, panel_column, plain_label, reading_label, row_of


class MistakesView(BoardStage):
    """Asks for a better turn, and says what came of each try."""

    def __init__(self, mistakes: Mistakes, session: Session, display: Display) -> None:
        super().__init__(display)
        self._mistakes, self._session = mistakes, session
        self.board.point_clicked.connect(mistakes.place)
        self.count = plain_label(muted=True)
        self.headline = heading(larger=4)
        self.story = reading_label()
        self.story.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.story.setMinimumHeight(8 * self.fontMetrics().lineSpacing())
        self._retry = button(self.tr("Try again"), mistakes.retry)
        self._answer = button(self.tr("Show the answer"), mistakes.show_answer)
        self._skip = button(self.tr("Skip"), mistakes.next)
        self._next = button(self.tr("Next"), mistakes.next)
        self._leave = button(self.tr("Back to the review"), mistakes.leave)
        self._leave.setShortcut(QKeySequence("Esc"))
        column = panel_column(self.panel)
        for label in (self.count, self.headline, self.story):
            column.addWidget(label)
        column.addLayout(row_of(self._next, self._retry, self._answer, self._skip, None))
        column.addStretch()
        column.addLayout(row_of(None, self._leave))
        mistakes.changed.connect(self._refresh)

    def _refresh(self) -> None:
        mistakes = self._mistakes
        phase, fault, game = mistakes.phase, mistakes.fault, mistakes.game
        self.board.set_position(replace(Position.of(game), lost=phase is Phase.REFUTED))
        self.board.set_ghost(game.to_move if phase is Phase.ASKING else None)
        self.board.set_overlay("review", self._marks(fault) if fault else ())
        count = self.tr("Learn from your mistakes")
        if fault and mistakes.count > 1:
            place = self.tr("{number} of {count}")
            count += f" · {place.format(number=mistakes.number, count=mistakes.count)}"
        self.count.setText(count)
        headline, story = self._tell(fault) if fault else self._tell_of_all()
        if (headline, story) != (self.headline.text(), self.story.text()):
            self.headline.setText(headline)
            self.story.setText(story)
            announce(self.story, f"{headline} {story}")
        open_question = phase in (Phase.ASKING, Phase.JUDGING, Phase.REFUTED)
        self._answer.setVisible(open_question)
        self._skip.setVisible(open_question and mistakes.count > 1)
        for choice, shown in (
            (self._retry, phase is Phase.REFUTED),
            (self._next, phase in (Phase.FOUND, Phase.SHOWN) and mistakes.count > 1),
        ):
            choice.setVisible(shown)
            choice.setDefault(shown)
            choice.setShortcut(QKeySequence("Return" if shown else ""))
        self._leave.setDefault(not open_question and self._next.isHidden())
        status = headline
        if phase is Phase.ASKING:
            one = game.stones_left == 1
            text = (
                self.tr("{color}: 1 stone to place")
                if one
                else self.tr("{color}: 2 stones to place")
            )
            status = text.format(color=words.color(game.to_move))
        self._display.set_status(Stage.MISTAKES, status)

    def _marks(self, fault: FaultyTurn) -> list[QGraphicsItem]:
        mistakes, entry = self._mistakes, fault.entry
        game, verdict = mistakes.game, mistakes.verdict
        if mistakes.phase is Phase.SHOWN:
            return answer_marks(game, entry)
        if mistakes.phase is Phase.REFUTED and verdict and game.outcome is None:
            return harm_marks(game, verdict)
        if mistakes.phase is Phase.ASKING:
            return [marks.Played(point, entry.color) for point in entry.turn if not game[point]]
        return []

    def _tell(self, fault: FaultyTurn) -> tuple[str, str]:
        phase, verdict, entry = self._mistakes.phase, self._mistakes.verdict, fault.entry
        you = self._session.played.person
        if phase is Phase.SHOWN:
            title = self.tr("The answer: {turn}").format(turn=words.turn(entry.best))
            return title, phrases.explanation(entry, you)
        if phase is Phase.FOUND and verdict:
            return self.tr("Well found!"), self._praise(verdict, entry)
        if phase is Phase.REFUTED and verdict:
            again = same_turn(verdict.turn, entry.turn)
            title = self.tr("That is the turn from the game") if again else self.tr("Not that one")
            sentences = [phrases.harm(verdict, you)]
            for answer in verdict.pv[1:2]:
                text, color = self.tr("{color} answers {turn}."), words.color(entry.color.opponent)
                sentences.append(
                    text.format(color=color, turn=phrases.unbroken(words.turn(answer)))
                )
            return title, " ".join(sentences)
        if phase is Phase.JUDGING:
            return self.tr("Let me look…"), ""
        played = self.tr("At turn {number}, {turn} was played.")
        played = played.format(number=entry.number, turn=phrases.unbroken(words.turn(entry.turn)))
        title = self.tr("Find a better turn for {color}").format(color=words.color(entry.color))
        return title, f"{played} {phrases.harm(entry, you, marked=False)}"

    def _praise(self, found: Entry, fault: Entry) -> str:
        if found.win_in == 1:
            return self.tr("That makes six.")
        if (found.win_in or 0) > 0:
            return self.tr("That forces a win, whatever the defence.")
        if found.merit is Merit.ONLY:
            return self.tr("That was the only turn.")
        if found.merit is Merit.BEST or same_turn(found.turn, fault.best):
            return self.tr("That is the best turn.")
        text = self.tr("That is a good turn. So is {turn}.")
        return text.format(turn=phrases.unbroken(words.turn(fault.best)))

    def _tell_of_all(self) -> tuple[str, str]:
        mistakes = self._mistakes
        if mistakes.phase is Phase.REVIEWING:
            return self.tr("Looking through the game…"), ""
        if not mistakes.count:
            return self.tr("No mistakes found"), self.tr("There is nothing to put right here.")
        text = self.tr("You found a better turn for {found} of {count}.")
        title = self.tr("All put right!") if mistakes.found == mistakes.count else self.tr("Done")
        return title, text.format(found=mistakes.found, count=mistakes.count)
