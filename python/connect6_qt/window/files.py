"""The File menu, and the care that no game is lost."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence

from connect6_qt.storage.document import Document
from connect6_qt.widgets import add_action
from connect6_qt.window.keeping import Keeping
from connect6_qt.window.opening import Opening
from connect6_qt.window.saving import Saving

if TYPE_CHECKING:
    from connect6_qt.window import MainWindow

Standard = QKeySequence.StandardKey


class Files(QObject):
    """Builds the File menu from `Opening`, `Saving` and `Keeping`, and sets the window's title."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self.document = Document(window.session)
        self.saving = Saving(window, self.document)
        self.keeping = Keeping(window, self.document, self.saving)
        self.opening = Opening(window, self.document, self.keeping)
        self._build_menus()
        self.document.changed.connect(self._show_title)
        window.stage_changed.connect(self._follow_stage)

    def _build_menus(self) -> None:
        window, opening, saving = self._window, self.opening, self.saving
        menu = window.file_menu
        self.open = add_action(menu, self.tr("&Open…"), opening.choose_files, Standard.Open)
        add_action(menu, self.tr("Open a &folder…"), opening.choose_folder, "Ctrl+Shift+O")
        self.recent = menu.addMenu(self.tr("Open &recent"))
        menu.aboutToShow.connect(self.list_recent)
        self.your_games = add_action(menu, self.tr("&Your games"), opening.open_own_games)
        menu.addSeparator()
        self.save = add_action(menu, self.tr("&Save"), saving.save, Standard.Save)
        self.save_as = add_action(
            menu, self.tr("Save &as…"), saving.save_as, Standard.SaveAs, "Ctrl+Shift+S"
        )
        self.export = add_action(menu, self.tr("&Export picture…"), saving.export, "Ctrl+E")
        self.details = add_action(menu, self.tr("Game &details…"), saving.edit_details, "Ctrl+I")
        menu.addSeparator()
        leave = add_action(menu, self.tr("&Quit"), window.close, "Ctrl+Q", Standard.Quit)
        # macOS would otherwise guess the role from the text, which may be in any language.
        leave.setMenuRole(QAction.MenuRole.QuitRole)

        menu = window.edit_menu
        self.copy = add_action(menu, self.tr("&Copy game as text"), saving.copy_text, Standard.Copy)
        self.copy_sgf = add_action(menu, self.tr("Copy game as S&GF"), saving.copy_sgf)
        self.paste = add_action(menu, self.tr("&Paste game"), opening.paste, Standard.Paste)

    def begin(self, files: Sequence[Path]) -> None:
        """Opens `files`, or else restores the game that was left unfinished."""
        if files:
            self.opening.open_files(files)
        else:
            self.keeping.restore()

    def list_recent(self) -> None:
        """Fills the menu of recent files, which other windows may have added to."""
        self.recent.clear()
        for path in self.opening.recent():
            text = f"{path.name}  –  {path.parent}".replace("&", "&&")
            add_action(self.recent, text, partial(self.opening.open_files, [path]))
        self.recent.setEnabled(not self.recent.isEmpty())

    def _show_title(self) -> None:
        name = self.document.name
        # Qt reads "[*]" as the place of the mark for unsaved changes; doubled, it is plain text.
        title = f"{name.replace('[*]', '[*][*]')}[*] – Connect6" if name else "Connect6"
        self._window.setWindowModified(False)
        self._window.setWindowTitle(title)
        self._window.setWindowModified(bool(name) and self.document.unsaved)

    def _follow_stage(self, stage: object) -> None:
        for action in (
            self.save,
            self.save_as,
            self.export,
            self.details,
            self.copy,
            self.copy_sgf,
        ):
            action.setEnabled(stage is None)
