"""What the app has to tell the user without interrupting."""

from __future__ import annotations

from PySide6.QtCore import QObject, Signal


class Notices(QObject):
    """A notice stays until it is closed. A note in the status bar goes by itself."""

    changed = Signal()
    noted = Signal(str, bool)
    """A note, and whether it is to last until the next."""
    fault = Signal(object)
    """An exception that is the app's own fault."""

    def __init__(self) -> None:
        super().__init__()
        self._notice = ""

    @property
    def notice(self) -> str:
        """The notice that is showing; empty if none is."""
        return self._notice

    def show(self, text: str) -> None:
        """Replaces the notice; with no text, closes it."""
        self._notice = text
        self.changed.emit()

    def withdraw(self, text: str) -> None:
        """Closes the notice if it still says `text`."""
        if text == self._notice:
            self.show("")

    def note(self, text: str, lasting: bool = False) -> None:
        """Shows a short note beside the status."""
        self.noted.emit(text, lasting)

    def report_fault(self, error: BaseException) -> None:
        """Tells of a fault in the app itself."""
        self.fault.emit(error)
