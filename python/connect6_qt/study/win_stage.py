"""The stage on which a forced win is explained."""

from __future__ import annotations

from itertools import pairwise

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QHBoxLayout,
    QPushButton,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from connect6_core import Color
from connect6_core.analysis.walkthrough import Step
from connect6_qt import words
from connect6_qt.accessibility import announce
from connect6_qt.board import BoardView
from connect6_qt.board.diagram import stone_icon
from connect6_qt.study import marks, phrases
from connect6_qt.study.explainer import Explainer, State
from connect6_qt.study.parts import table
from connect6_qt.widgets import beside_board, heading, plain_label


class WinStage(QWidget):
    """A board of its own, on which the attack is stepped through and defences are tried."""

    closed = Signal()

    def __init__(self, explainer: Explainer) -> None:
        super().__init__()
        self._explainer = explainer
        self._icons = {color: stone_icon(color) for color in Color}
        self.board = BoardView()
        self.board.point_clicked.connect(explainer.place)
        self.board.wheel_stepped.connect(
            lambda n: explainer.advance() if n > 0 else explainer.back()
        )
        self._fill(beside_board(self, self.board, 340))
        explainer.changed.connect(self._refresh)

    def _fill(self, column: QVBoxLayout) -> None:
        self.headline = heading()
        self.story = plain_label(wrap=True)
        self.story.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.story.setMinimumHeight(6 * self.fontMetrics().lineSpacing())
        self.rows = table(self.tr("Turns of the forced win"), 2)
        self.rows.setToolTip(self.tr("Choose a turn to go back to it"))
        for chosen in (self.rows.itemClicked, self.rows.itemActivated):
            chosen.connect(self._go_back_to_row, Qt.ConnectionType.QueuedConnection)
        self.back = QPushButton(self.tr("Back"))
        self.back.setShortcut("PgUp")
        self.back.clicked.connect(self._explainer.back)
        self.next = QPushButton(self.tr("Next turn"), default=True)
        self.next.setShortcut("PgDown")
        self.next.clicked.connect(self._explainer.advance)
        self.leave = QPushButton(self.tr("Back to the game"))
        self.leave.setShortcut("Esc")
        self.leave.clicked.connect(self.closed)
        buttons = QHBoxLayout()
        buttons.addWidget(self.back)
        buttons.addWidget(self.next, 1)
        column.setContentsMargins(16, 16, 16, 16)
        column.setSpacing(10)
        column.addWidget(self.headline)
        column.addWidget(self.story)
        column.addLayout(buttons)
        column.addWidget(self.rows, 1)
        column.addStretch()
        column.addWidget(self.leave)

    def _go_back_to_row(self) -> None:
        if (row := self.rows.currentIndex().row()) >= 0:
            self._explainer.go_to(row)

    def _refresh(self) -> None:
        explainer, game = self._explainer, self._explainer.game
        steps = explainer.steps
        self.board.set_game(game)
        self.board.set_ghost(game.to_move if explainer.can_defend else None)
        self.board.set_overlay("threats", marks.threat_marks(game) if steps else [])
        headline, story = self._tell(steps[-1]) if steps else self._tell_of_search()
        if (headline, story) != (self.headline.text(), self.story.text()):
            self.headline.setText(headline)
            self.story.setText(story)
            announce(self.story, f"{headline}. {story}")
        for widget in (self.back, self.next, self.rows):
            widget.setVisible(bool(steps))
        self.back.setEnabled(explainer.can_go_back)
        self.next.setEnabled(game.outcome is None and explainer.state is not State.REFUTING)
        defending = bool(steps) and steps[-1].defending
        self.next.setText(self.tr("Best defence") if defending else self.tr("Next turn"))
        # A button's shortcut goes with its text.
        self.next.setShortcut("PgDown")
        self._list(steps)

    def _list(self, steps: list[Step]) -> None:
        self.rows.clear()
        row = QTreeWidgetItem(self.rows, [self.tr("Start")])
        for before, step in pairwise(steps):
            stones = step.game.stones[len(before.game.stones) :]
            row = QTreeWidgetItem(self.rows, [words.turn(stones) + "  "])
            row.setIcon(0, self._icons[before.game.to_move])
            row.setText(1, self._effect(before, step))
        self.rows.setCurrentItem(row)

    def _effect(self, before: Step, step: Step) -> str:
        if before.defending:
            return self.tr("leaves a four") if self._forces(step) else self.tr("defends")
        if step.game.outcome:
            return self.tr("makes six")
        return (
            self.tr("prepares"),
            self.tr("forces 1 stone"),
            self.tr("forces 2 stones"),
            self.tr("cannot be met"),
        )[step.game.threats(step.attacker).stones_to_block]

    def _tell_of_search(self) -> tuple[str, str]:
        state, color = self._explainer.state, words.color(self._explainer.game.to_move)
        if state is State.SEARCHING:
            return self.tr("Looking for a forced win…"), self.tr("This takes ten seconds at most.")
        if state is State.NO_WIN:
            story = self.tr("{color} cannot win by a series of threats from here.")
            return self.tr("No forced win"), story.format(color=color)
        story = self.tr("No forced win was found in the time allowed. There may still be one.")
        return self.tr("Not sure"), story

    def _tell(self, step: Step) -> tuple[str, str]:
        explainer, game = self._explainer, step.game
        headline = self.tr("Proved: {attacker} wins in {turns}")
        if game.outcome:
            headline = self.tr("{attacker} has six in a row")
            story = [self.tr("Go back to try another defence.")]
        elif explainer.state is State.REFUTING:
            story = [self.tr("Working out the answer to {defence}…")]
        elif explainer.state is State.UNREFUTED:
            story = [self.tr("The answer to that defence was not found in time. Try another.")]
        elif not step.defending:
            story = [self.tr("{attacker} to play. Can you see the turn? “Next turn” shows it.")]
        elif explainer.defence:
            story = [self.tr("Place {defender}'s second stone.")]
        else:
            story = [self.tr("{attacker} played {last}.")] if game.last_turn else []
            quiet = self.tr("It threatens nothing yet, but no defence holds.")
            story.append(phrases.threat(game, step.attacker) if self._forces(step) else quiet)
            story = [" ".join(story), self.tr("Try any defence on the board, or see the best.")]
        fields = {
            "attacker": words.color(step.attacker),
            "defender": words.color(step.attacker.opponent),
            "turns": step.win_in,
            "last": words.turn(game.last_turn),
            "defence": words.turn(explainer.defence),
        }
        return headline.format(**fields), "\n\n".join(story).format(**fields)

    def _forces(self, step: Step) -> bool:
        return bool(step.game.threats(step.attacker).windows)
