"""The app's languages. `scripts/translations.py` keeps the .ts and .qm files here up to date."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QLibraryInfo, QLocale, QTranslator
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QApplication

FOLDER = Path(__file__).parent
SETTING = "view/language"
ENGLISH = "en"
LANGUAGES = {ENGLISH: "English", "zh_CN": "简体中文", "zh_TW": "繁體中文"}
"""Each language's code, and its name in that language."""

# The two scripts draw many of the same characters differently, and Qt would go by the system's
# language alone. These are the usual fonts of Windows, macOS and Linux.
_FONTS = {
    "zh_CN": ("Microsoft YaHei UI", "PingFang SC", "Noto Sans CJK SC", "Source Han Sans SC"),
    "zh_TW": ("Microsoft JhengHei UI", "PingFang TC", "Noto Sans CJK TC", "Source Han Sans TC"),
}


def choose(setting: str, preferred: Iterable[str] | None = None) -> str:
    """The language that `setting` names, or else the first of the system's that the app has."""
    if setting in LANGUAGES:
        return setting
    for locale in map(QLocale, QLocale.system().uiLanguages() if preferred is None else preferred):
        if locale.language() == QLocale.Language.English:
            return ENGLISH
        if locale.language() == QLocale.Language.Chinese:
            return "zh_TW" if locale.script() == QLocale.Script.TraditionalHanScript else "zh_CN"
    return ENGLISH


def catalogue(language: str) -> QTranslator:
    """The app's own texts in `language`. That for English is empty."""
    translator = QTranslator()
    translator.load(f"connect6_{language}", str(FOLDER))
    return translator


@contextmanager
def speaking(app: QApplication, language: str) -> Iterator[None]:
    """Has all that is built meanwhile, Qt's own dialogs too, speak `language`."""
    if language == ENGLISH:
        yield
        return
    standard = QTranslator()
    standard.load(
        f"qtbase_{language}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    )
    translators = (standard, catalogue(language))
    for translator in translators:
        app.installTranslator(translator)
    usual, font = app.font(), app.font()
    font.setFamilies([*font.families(), *filter(QFontDatabase.hasFamily, _FONTS[language])])
    app.setFont(font)
    try:
        yield
    finally:
        app.setFont(usual)
        for translator in translators:
            app.removeTranslator(translator)
