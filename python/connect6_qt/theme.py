"""The app's colours, light and dark."""

from __future__ import annotations

from pathlib import Path
from string import Template

from PySide6.QtCore import QDir, Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from connect6_qt import resources

_LIGHT = {
    "table": "#ece8e0",
    "bar": "#f7f5f0",
    "base": "#fffefc",
    "text": "#27231e",
    "muted": "#6a645a",
    "faint": "#aaa499",
    "line": "#dbd6cb",
    "edge": "#c6c0b3",
    "hover": "#e9e5dc",
    "accent": "#1766d6",
    "tint": "#d9e6f9",
    "link": "#1259c0",
    "notice": "#fbefc8",
}
_DARK = {
    "table": "#1e1d1b",
    "bar": "#292825",
    "base": "#211f1d",
    "text": "#ebe7df",
    "muted": "#a9a398",
    "faint": "#6b675f",
    "line": "#3b3935",
    "edge": "#514e48",
    "hover": "#383632",
    "accent": "#2f78de",
    "tint": "#2b4160",
    "link": "#7db6ff",
    "notice": "#4a3f1c",
}
_ROLES = {
    "table": ("Window",),
    "bar": ("AlternateBase", "Button"),
    "base": ("Base", "ToolTipBase", "Light"),
    "text": ("WindowText", "Text", "ButtonText", "ToolTipText"),
    "muted": ("PlaceholderText",),
    "line": ("Midlight",),
    "edge": ("Mid", "Dark"),
    "accent": ("Highlight", "Accent"),
    "link": ("Link", "LinkVisited"),
}


def _desktop_is_dark(app: QApplication) -> bool:
    scheme = app.styleHints().colorScheme()
    if scheme != Qt.ColorScheme.Unknown:
        return scheme == Qt.ColorScheme.Dark
    # Some desktops only hand over a palette, which ours then replaces.
    if app.property("startedDark") is None:
        app.setProperty("startedDark", app.palette().window().color().lightness() < 128)
    return bool(app.property("startedDark"))


def apply(appearance: str) -> None:
    """Colours the whole app: "light", "dark", or anything else to follow the desktop."""
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    dark = {"light": False, "dark": True}.get(appearance, _desktop_is_dark(app))
    if app.property("dark") == dark:
        return
    if app.property("dark") is None:
        app.setStyle("Fusion")
    app.setProperty("dark", dark)

    colors = _DARK if dark else _LIGHT
    palette = QPalette(QColor(colors["bar"]), QColor(colors["table"]))
    for name, roles in _ROLES.items():
        for role in roles:
            palette.setColor(QPalette.ColorRole[role], QColor(colors[name]))
    palette.setColor(QPalette.ColorRole.HighlightedText, QColor("white"))
    for role in _ROLES["text"]:
        disabled = QPalette.ColorGroup.Disabled
        palette.setColor(disabled, QPalette.ColorRole[role], QColor(colors["faint"]))
    app.setPalette(palette)

    folder = Path(resources.__file__).parent
    sheet = Template((folder / "style.qss").read_text(encoding="utf-8"))
    QDir.setSearchPaths("connect6", [str(folder)])
    app.setStyleSheet(sheet.safe_substitute(colors))
