"""The main window, and the controllers that fill its menus and bars."""

from connect6_qt.window.main_window import MainWindow

__all__ = ["MainWindow"]
