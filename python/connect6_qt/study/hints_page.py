"""The side panel's page of hints and live analysis, and their marks on the board."""

from __future__ import annotations

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QPushButton, QTreeWidgetItem

from connect6_core import Line
from connect6_core.analysis import Advice, Certainty
from connect6_core.analysis.hints import LINES
from connect6_qt import words
from connect6_qt.accessibility import announce
from connect6_qt.board import BoardView
from connect6_qt.model import Session
from connect6_qt.study import marks, phrases
from connect6_qt.study.hinter import Hinter
from connect6_qt.study.parts import Page, sign_icon, table, with_icon
from connect6_qt.widgets import heading, plain_label

_TURNS_TOLD = 6


class HintsPage(Page):
    """Lists the best few turns. Pointing at one, here or on the board, shows what follows it."""

    explain = Signal(object)
    """A proved Line of the position shown, or None to have one looked for."""

    def __init__(self, session: Session, hinter: Hinter, board: BoardView) -> None:
        super().__init__()
        self._session, self._hinter, self._board = session, hinter, board
        self._listed: Advice | None = None
        self._told: Advice | None = None
        self._marked: tuple[Advice, Line | None] | None = None
        self._pointed_row = -1
        self._icons = {kind: sign_icon(kind) for kind in Certainty}
        self.headline = heading()
        self.status = plain_label(wrap=True, muted=True)
        self.rows = table(self.tr("Suggested turns"), 4)
        self.rows.setFixedHeight(LINES * (max(self.fontMetrics().height(), 16) + 7) + 6)
        self.rows.setMouseTracking(True)
        self.rows.itemEntered.connect(
            lambda row: self._point_at(self.rows.indexOfTopLevelItem(row))
        )
        self.rows.currentItemChanged.connect(lambda: self._point_at(self.rows.currentIndex().row()))
        self.rows.installEventFilter(self)
        self.line = plain_label(wrap=True, muted=True)
        self.ask = QPushButton(self.tr("Give a hint"))
        self.ask.clicked.connect(self._ask)
        self.play = QPushButton(self.tr("Play it"))
        self.play.setToolTip(self.tr("Play the selected turn, or else the first"))
        self.play.clicked.connect(self._play)
        self.why = QPushButton(self.tr("Explain the win"))
        self.why.clicked.connect(self._explain)
        self.live = QCheckBox(self.tr("Analyse every position (live)"))
        self.live.clicked.connect(hinter.set_live)
        self._fill()
        hinter.changed.connect(self._refresh)
        self.watched.connect(self._refresh)
        board.point_hovered.connect(self._mark_board)

    def _fill(self) -> None:
        column, buttons = self.column, QHBoxLayout()
        for button in (self.ask, self.play, self.why):
            buttons.addWidget(button)
        buttons.addStretch()
        for widget in (self.headline, self.status, self.rows):
            column.addWidget(widget)
        column.addLayout(buttons)
        column.addWidget(self.line)
        column.addStretch()
        for kind, text in (
            (Certainty.PROVED, self.tr("Proved: a certain win, or a certain loss.")),
            (Certainty.ESTIMATED, self.tr("Estimated: the winning chances.")),
            (
                Certainty.NOT_SURE,
                self.tr("Not sure: a first look, or a win or loss not yet proved."),
            ),
        ):
            column.addLayout(with_icon(self._icons[kind], plain_label(text, wrap=True, muted=True)))
        column.addSpacing(6)
        column.addWidget(self.live)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Leave, QEvent.Type.FocusOut):
            self._point_at(-1)
        return False

    def _refresh(self) -> None:
        hinter, advice = self._hinter, self._hinter.advice
        if advice != self._listed:
            self._list(advice)
        if not self.in_view:
            return
        self.headline.setText(self._headline(advice))
        self.status.setText(self._status(advice))
        self.live.setChecked(hinter.live)
        self.rows.setVisible(advice is not None or hinter.searching)
        self.ask.setVisible(advice is None and not hinter.searching and not hinter.live)
        self.ask.setEnabled(hinter.possible)
        self.play.setVisible(advice is not None and self._session.can_place)
        self.why.setVisible(advice is not None and advice.win_in not in (None, 1))
        if advice is not None and advice is not self._told and not hinter.searching:
            self._told, best = advice, advice.lines[0]
            announce(self.rows, phrases.hint(best, advice.certainty(best)))

    def _headline(self, advice: Advice | None) -> str:
        session = self._session
        color = session.history.game.to_move
        if session.history.game.outcome:
            return self.tr("The game is over")
        if advice is not None and advice.win_in is not None:
            winner = color if advice.win_in > 0 else color.opponent
            text = self.tr("Proved: {color} wins in {turns}")
            return text.format(color=words.color(winner), turns=abs(advice.win_in))
        if session.node.half_played:
            return self.tr("Best second stones for {color}").format(color=words.color(color))
        return self.tr("Best turns for {color}").format(color=words.color(color))

    def _status(self, advice: Advice | None) -> str:
        if self._session.history.game.outcome:
            return self.tr("Go back to any turn to analyse it.")
        if self._session.thinking:
            return self.tr("Waiting for the computer to play.")
        if advice is None:
            idle = self.tr("A hint shows the best few turns on the board.")
            return self.tr("Thinking…") if self._hinter.searching else idle
        if advice.win_in is not None and advice.win_in < 0:
            return self.tr("No defence holds. This is a stubborn one.")
        if advice.win_in is not None:
            return self.tr("Counted in turns, with the one that makes six.")
        if self._hinter.searching:
            return self.tr("Thinking… Turns ahead: {depth}").format(depth=advice.depth)
        if (advice.lines[0].win_in or 0) < 0:
            return self.tr("No defence was found. This is a stubborn try.")
        return self.tr("Turns looked ahead: {depth}").format(depth=advice.depth)

    def _list(self, advice: Advice | None) -> None:
        chosen = self._chosen() if self.rows.selectedItems() else None
        self._listed = advice
        self.rows.blockSignals(True)
        self.rows.clear()
        for rank, line in enumerate(advice.lines if advice else (), 1):
            kind = advice.certainty(line) if advice else Certainty.NOT_SURE
            standing = phrases.standing(line.score, line.win_in)
            row = QTreeWidgetItem(
                self.rows, [str(rank), f"{words.turn(line.turn)}  ", f"{standing}  "]
            )
            row.setText(3, phrases.certainty(kind))
            row.setIcon(0, self._icons[kind])
            row.setData(0, Qt.ItemDataRole.AccessibleTextRole, phrases.hint(line, kind))
            if chosen is not None and set(chosen.turn) == set(line.turn):
                self.rows.setCurrentItem(row)
        self.rows.blockSignals(False)
        if advice is None:
            self._pointed_row = -1
        self._mark_board()

    def _chosen(self) -> Line | None:
        row = self.rows.currentIndex().row() if self.rows.selectedItems() else 0
        return self._listed.lines[row] if self._listed else None

    def _explain(self) -> None:
        line = self._chosen()
        self.explain.emit(line if line is not None and line.win_in is not None else None)

    def _ask(self) -> None:
        self._board.setFocus()
        self._hinter.ask()

    def _play(self) -> None:
        self._board.setFocus()
        line = self._chosen()
        for point in line.turn if line else ():
            if not self._session.place(point):
                break

    def _point_at(self, row: int) -> None:
        self._pointed_row = row
        self._mark_board()

    def _mark_board(self) -> None:
        advice = self._listed
        if advice is None:
            self._marked = None
            self._board.set_overlay("hints")
            self.line.clear()
            return
        under = (line for line in advice.lines if self._board.hovered in line.turn)
        in_list = 0 <= self._pointed_row < len(advice.lines)
        line = advice.lines[self._pointed_row] if in_list else next(under, None)
        if (advice, line) == self._marked:
            return
        self._marked = advice, line
        if line is None:
            items = marks.pair_marks([(line.turn, advice.certainty(line)) for line in advice.lines])
            self.line.setText(self.tr("Point at a turn to see how play might go on."))
        else:
            items = marks.line_marks(self._session.history.game, line)
            rank = advice.lines.index(line) + 1
            items += marks.pair_marks([(line.turn, advice.certainty(line))], label="1")
            turns = " → ".join(
                words.turn(turn).replace(" ", "\xa0") for turn in line.pv[:_TURNS_TOLD]
            )
            self.line.setText(self.tr("Line {rank}: {turns}").format(rank=rank, turns=turns))
        self._board.set_overlay("hints", items)
