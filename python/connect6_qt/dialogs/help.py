"""The Help window."""

from __future__ import annotations

from html import escape

from PySide6.QtCore import QUrl
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QListWidget,
    QTextBrowser,
    QWidget,
)

from connect6_qt.board.diagram import diagram
from connect6_qt.dialogs.help_pages import Section, pages

_CELL = 24


class HelpDialog(QDialog):
    """The rules and tips, with diagrams. It can stay open during a game."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("How to play Connect6"))
        self.resize(840, 620)
        self._pages = pages()
        self.topics = QListWidget()
        self.topics.setAccessibleName(self.tr("Topics"))
        self.topics.addItems(list(self._pages))
        self.topics.setSpacing(2)
        self.topics.setFixedWidth(self.topics.sizeHintForColumn(0) + 36)
        self.topics.currentTextChanged.connect(self._show)
        self.text = QTextBrowser()
        self.text.setAccessibleName(self.tr("Help text"))
        self.text.document().setDocumentMargin(16)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)

        layout = QGridLayout(self)
        layout.addWidget(self.topics, 0, 0)
        layout.addWidget(self.text, 0, 1)
        layout.addWidget(buttons, 1, 0, 1, 2)
        self.topics.setCurrentRow(0)

    def _show(self, title: str) -> None:
        rows = "".join(self._row(section) for section in self._pages[title])
        self.text.setHtml(f'<h2>{escape(title)}</h2><table width="100%">{rows}</table>')

    def _row(self, section: Section) -> str:
        text = (
            f'<h3>{escape(section.heading)}</h3><p style="margin-top: 4px; line-height: 115%">'
            f"{escape(section.text)}</p>"
        )
        if not section.diagram:
            return f'<tr><td colspan="2" style="padding-top: 16px">{text}</td></tr>'
        image = diagram(section.diagram, _CELL, self.devicePixelRatioF())
        name = f"diagram:{section.diagram.replace(' ', '/').encode().hex()}"
        self.text.document().addResource(
            QTextDocument.ResourceType.ImageResource, QUrl(name), image
        )
        size = image.deviceIndependentSize().toSize()
        return (
            f'<tr><td style="padding: 16px 18px 0 0">{text}</td>'
            f'<td width="{size.width()}" style="padding-top: 18px">'
            f'<img src="{name}" width="{size.width()}" height="{size.height()}"></td></tr>'
        )
