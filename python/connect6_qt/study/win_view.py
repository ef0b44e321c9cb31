"""The stage on which a forced win is stepped through."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTreeWidgetItem

from connect6_core.analysis.walkthrough import WalkPosition
from connect6_qt import words
from connect6_qt.accessibility import announce
from connect6_qt.board import BoardStage, marks
from connect6_qt.board.diagram import stone_icon
from connect6_qt.model import Display, Stage
from connect6_qt.study import phrases
from connect6_qt.study.walkthrough import WalkState, Walkthrough
from connect6_qt.widgets import button, heading, panel_column, plain_list, reading_label, row_of


class WinView(BoardStage):
    """The attack is shown turn by turn, and any defence can be tried on the board."""

    def __init__(self, walkthrough: Walkthrough, display: Display) -> None:
        super().__init__(display)
        self._walk = walkthrough
        self.board.point_clicked.connect(walkthrough.place)
        self.board.point_hovered.connect(self._mark_threats)
        self.board.wheel_stepped.connect(walkthrough.step)
        self.headline = heading(larger=4)
        self.story = reading_label()
        self.story.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.story.setMinimumHeight(8 * self.fontMetrics().lineSpacing())
        self.rows = plain_list(self.tr("Turns of the forced win"), 2)
        self.rows.setToolTip(self.tr("Choose a turn to go back to it"))
        for chosen in (self.rows.itemClicked, self.rows.itemActivated):
            chosen.connect(self._go_back_to_row, Qt.ConnectionType.QueuedConnection)
        self.back = button(self.tr("Back"), walkthrough.back)
        self.next = button("", walkthrough.advance)
        self.next.setDefault(True)
        self.add = button(
            self.tr("Add to the record"),
            walkthrough.add_to_record,
            self.tr("Keep this win in the game as a variation, to save with it"),
        )
        self.longer = button("", walkthrough.look_longer)
        self.longer.setDefault(True)
        self.leave = button("", walkthrough.leave)
        column = panel_column(self.panel)
        column.addWidget(self.headline)
        column.addWidget(self.story)
        column.addLayout(row_of(self.back, self.next, self.longer))
        column.addWidget(self.rows, 1)
        column.addStretch()
        column.addLayout(row_of(self.add, self.leave))
        walkthrough.changed.connect(self._refresh)

    def _go_back_to_row(self) -> None:
        if (row := self.rows.currentIndex().row()) >= 0:
            self._walk.go_to(row)

    def _mark_threats(self) -> None:
        items = marks.threat_marks(self._walk.game, self.board.hovered) if self._walk.steps else []
        self.board.set_overlay("threats", items)

    def _refresh(self) -> None:
        walk, game, steps = self._walk, self._walk.game, self._walk.steps
        self.board.set_game(game)
        self.board.set_ghost(game.to_move if walk.can_defend else None)
        self._mark_threats()
        headline, story = self._tell(steps[-1]) if steps else self._tell_of_search()
        if (headline, story) != (self.headline.text(), self.story.text()):
            self.headline.setText(headline)
            self.story.setText(story)
            announce(self.story, f"{headline}. {story}")
        for widget in (self.back, self.next, self.rows):
            widget.setVisible(bool(steps))
        self.add.setVisible(walk.can_add)
        self.longer.setVisible(walk.longer_search is not None)
        time = self._duration(walk.longer_search or 0)
        self.longer.setText(self.tr("Look longer ({time})").format(time=time))
        self.back.setEnabled(walk.can_go_back)
        self.next.setEnabled(game.outcome is None and walk.state is not WalkState.REFUTING)
        defending = bool(steps) and steps[-1].defending
        self.next.setText(self.tr("Best defence") if defending else self.tr("Next turn"))
        setting_up = walk.came_from is Stage.SET_UP
        self.leave.setText(
            self.tr("Back to the set-up") if setting_up else self.tr("Back to the game")
        )
        # Setting a button's text clears its shortcut.
        self.leave.setShortcut("Esc")
        self._list(steps)
        self._display.set_status(Stage.WIN, self._status())

    def _status(self) -> str:
        game, note = self._walk.game, self.tr("Nothing that you try here changes your game.")
        two = game.stones_left == 2
        stones = self.tr("Place two stones.") if two else self.tr("Place one stone.")
        return f"{stones} {note}" if self._walk.can_defend else note

    def _list(self, steps: Sequence[WalkPosition]) -> None:
        self.rows.clear()
        row = QTreeWidgetItem(self.rows, [self.tr("Start")])
        for before, step in pairwise(steps):
            stones = step.game.stones[len(before.game.stones) :]
            row = QTreeWidgetItem(self.rows, [words.turn(stones) + "  "])
            row.setIcon(0, stone_icon(before.game.to_move))
            row.setText(1, self._effect(before, step))
        self.rows.setCurrentItem(row)

    def _effect(self, before: WalkPosition, step: WalkPosition) -> str:
        needed = step.game.threats(step.attacker).stones_to_block
        if before.defending:
            return self.tr("can't block it all") if needed else self.tr("defends")
        if step.game.outcome:
            return self.tr("wins")
        return (
            self.tr("prepares the attack"),
            self.tr("takes one stone to block"),
            self.tr("takes both stones to block"),
            self.tr("too much to block"),
        )[needed]

    def _duration(self, seconds: float) -> str:
        if seconds < 120:
            return self.tr("{count} seconds").format(count=round(seconds))
        return self.tr("{count} minutes").format(count=round(seconds / 60))

    def _tell_of_search(self) -> tuple[str, str]:
        side = self._walk.game.to_move
        fields = {
            "color": words.color(side),
            "time": self._duration(self._walk.seconds),
        }
        if self._walk.state is WalkState.SEARCHING:
            headline = self.tr("Looking for a forced win for {color}…")
            story = self.tr("It is {color}'s turn. The search takes {time} at most.")
            return headline.format(**fields), story.format(**fields)
        if self._walk.state is WalkState.CHECKING:
            return self.tr("Checking the proof…"), self.tr("Every defence must have its answer.")
        if self._walk.state is WalkState.DRAWN:
            return self.tr("A certain draw"), self.tr("Nobody can make six any more.")
        story = self.tr("Nothing turned up in {time} for either side. There may still be a win.")
        return self.tr("No forced win found for {color}").format(**fields), story.format(**fields)

    def _tell(self, step: WalkPosition) -> tuple[str, str]:
        walk, game = self._walk, step.game
        headline = self.tr("{attacker} wins in {turns}")
        if game.outcome:
            headline = self.tr("{attacker} has {line}")
            story = [self.tr("Go back to try another defence.")]
        elif walk.state is WalkState.REFUTING and walk.defence:
            story = [self.tr("Working out the answer to {defence}…")]
        elif walk.state is WalkState.REFUTING:
            story = [self.tr("Working out the best defence…")]
        elif walk.state is WalkState.UNREFUTED:
            story = [self.tr("That one takes too long to work out. Try another defence.")]
        elif not step.defending:
            story = [self.tr("{attacker} to play. Can you see the turn? “Next turn” shows it.")]
        elif walk.defence:
            story = [self.tr("Place {defender}'s second stone.")]
        else:
            quiet = self.tr("There is no threat yet, but nothing stops what is coming.")
            invitation = self.tr("Try any defence on the board, or see the best.")
            story = [phrases.threat(game) or quiet, invitation]
        fields = {
            "attacker": words.color(step.attacker),
            "defender": words.color(step.attacker.opponent),
            "turns": step.win_in,
            "line": words.in_a_row(game) if game.winning_line else "",
            "defence": words.turn(walk.defence),
        }
        return headline.format(**fields), "\n\n".join(story).format(**fields)
