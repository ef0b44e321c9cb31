"""The choice of language in the View menu."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QT_TRANSLATE_NOOP, QObject
from PySide6.QtGui import QActionGroup

from connect6_qt import translations
from connect6_qt.widgets import add_action

if TYPE_CHECKING:
    from connect6_qt.window import MainWindow

_NEXT_START = QT_TRANSLATE_NOOP("Language", "Connect6 will be in English from its next start.")


class Language(QObject):
    """Stores the choice, which the next start follows."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        menu = window.view_menu.addMenu(self.tr("Lang&uage"))
        self.choices = QActionGroup(self)
        stored = window.storage.get(translations.SETTING, "")
        chosen = stored if stored in translations.LANGUAGES else "system"
        names = {"system": self.tr("Like the &desktop"), **translations.LANGUAGES}
        for code, name in names.items():
            action = add_action(menu, name, partial(self._choose, code), checkable=True)
            action.setChecked(code == chosen)
            self.choices.addAction(action)
        menu.addSeparator()
        menu.addAction(self.tr("The Chinese translations are model-made.")).setEnabled(False)

    def _choose(self, setting: str) -> None:
        self._window.storage.set(translations.SETTING, setting)
        # In the language chosen, which may be the only one that the user reads.
        catalogue = translations.catalogue(translations.choose(setting))
        source = str(_NEXT_START)
        self._window.notify(catalogue.translate("Language", source) or source)
