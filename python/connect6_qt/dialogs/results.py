"""The dialog with the player's results."""

from __future__ import annotations

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QHeaderView,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from connect6_core.rating import LEVEL_RATINGS
from connect6_qt import words
from connect6_qt.dialogs.rating_graph import RatingGraph
from connect6_qt.storage.results import DRAWN, LOST, WON, WON_WITH_HELP, Results
from connect6_qt.widgets import heading, plain_label


class ResultsDialog(QDialog):
    """The rating, and the games level by level. Accepted if the player takes the level offered."""

    def __init__(self, results: Results, level: int, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Your results"))
        ratings = results.ratings()
        self.suggestion = results.suggestion()
        text = self.tr("Your rating: {rating}") if ratings[1:] else self.tr("No rating yet")
        self.rating = heading(text.format(rating=ratings[-1]), larger=4)
        self.graph = RatingGraph(ratings)
        self.table = table = QTreeWidget()
        table.setRootIsDecorated(False)
        table.setAccessibleName(self.windowTitle())
        columns = {
            WON: self.tr("Won"),
            WON_WITH_HELP: self.tr("Won with help"),
            DRAWN: self.tr("Drawn"),
            LOST: self.tr("Lost"),
        }
        table.setHeaderLabels([self.tr("Opponent"), self.tr("Rating"), *columns.values()])
        table.header().setStretchLastSection(False)
        table.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        table.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        for column in range(1, table.columnCount()):
            table.headerItem().setTextAlignment(column, Qt.AlignmentFlag.AlignCenter)
        for number, tally in results.tally().items():
            counts = (str(tally[result] or "·") for result in columns)
            item = QTreeWidgetItem(
                table, [words.level(number), str(LEVEL_RATINGS[number]), *counts]
            )
            for column in range(1, table.columnCount()):
                item.setTextAlignment(column, Qt.AlignmentFlag.AlignCenter)
            if number == level:
                table.setCurrentItem(item)
        table.setMinimumSize(480, table.sizeHintForRow(0) * (table.topLevelItemCount() + 2))
        note = self.tr(
            "Only games without help count for your rating. Help means Undo, a hint, hurrying the "
            "computer, or a change of options in mid-game. A game that is already lost when you "
            "take help still counts as lost."
        )
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        text = self.tr("Play level {number}, your best match").format(number=self.suggestion)
        buttons.addButton(text, QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)

        layout = QVBoxLayout(self)
        layout.setContentsMargins(18, 18, 18, 14)
        layout.setSpacing(10)
        layout.addWidget(self.rating)
        layout.addWidget(self.graph, 1)
        self.graph.setVisible(len(ratings) > 1)
        layout.addWidget(table)
        layout.addWidget(plain_label(note, wrap=True, muted=True))
        layout.addWidget(buttons)
