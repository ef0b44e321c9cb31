"""Help, About, the choice of language, and the report of a fault in the app."""

from __future__ import annotations

import traceback
from importlib import metadata
from pathlib import Path

from PySide6.QtCore import QObject, Signal, qVersion
from PySide6.QtWidgets import QMessageBox, QWidget

from connect6_qt import translations, words
from connect6_qt.dialogs.help import HelpDialog
from connect6_qt.model import Notices, Settings
from connect6_qt.resources import app_icon
from connect6_qt.widgets import message_box

RULES, TIPS = 0, 1


class HelpCommands(QObject):
    """What the app says about itself."""

    language_chosen = Signal()

    def __init__(self, parent: QWidget, settings: Settings, notices: Notices) -> None:
        """Dialogs open over `parent`."""
        super().__init__(parent)
        self._parent, self._settings = parent, settings
        self.dialog: HelpDialog | None = None
        self._fault_box: QMessageBox | None = None
        notices.fault.connect(self._report_fault)

    @property
    def language(self) -> str:
        """The code of the language chosen, or "system"."""
        stored = self._settings.get(translations.SETTING, "")
        return stored if stored in translations.LANGUAGES else "system"

    def choose_language(self, setting: str) -> None:
        """Stores the choice, and tells of it."""
        self._settings.set(translations.SETTING, setting)
        self.language_chosen.emit()

    def show_help(self, page: int) -> None:
        """Opens Help at RULES or TIPS."""
        self.dialog = self.dialog or HelpDialog(self._parent)
        self.dialog.topics.setCurrentRow(page)
        self.dialog.show()
        self.dialog.raise_()
        self.dialog.activateWindow()

    def show_about(self) -> None:
        """Tells the version, the licence and the data folder."""
        try:
            title = f"Connect6 {metadata.version('connect6')}"
        except metadata.PackageNotFoundError:
            title = "Connect6"
        text = self.tr(
            "Six in a row, two stones a turn: the game that I-Chen Wu devised in 2003.\n\n"
            "Free software under the MIT licence. It uses Qt {qt} under the LGPL.\n\n"
            "Your games and settings are kept in {folder}"
        ).format(qt=qVersion(), folder=self._settings.folder)
        credit = self.tr("The Chinese translations are model-made.")
        box = message_box(self._parent, title, f"{text}\n\n{credit}")
        box.setIconPixmap(app_icon().pixmap(72))
        box.open()

    def _report_fault(self, error: BaseException) -> None:
        """One at a time, since a fault may well repeat with every event."""
        if self._fault_box is not None:
            return
        headline = self.tr("Something went wrong in Connect6. You can go on playing.")
        self._fault_box = box = message_box(self._parent, headline, words.problem(error))
        box.setDetailedText(_origin(error))
        box.finished.connect(lambda: setattr(self, "_fault_box", None))
        box.open()


def _origin(error: BaseException) -> str:
    """One line for a bug report: the kind of error, and where it was raised."""
    frames = traceback.extract_tb(error.__traceback__)[-1:]
    places = (f"{Path(frame.filename).name}:{frame.lineno}" for frame in frames)
    return ", ".join([type(error).__name__, *places])
