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
        self._open: dict[str, str] = {}
        """The text of each notice by its key, the latest last."""
        self._troubles: set[str] = set()

    @property
    def notice(self) -> str:
        """The latest notice that is still open; empty if none is."""
        return next(reversed(self._open.values()), "")

    def show(self, text: str) -> None:
        """Puts a notice over those that are open."""
        self._open.pop(text, None)
        self._open[text] = text
        self.changed.emit()

    def set_trouble(self, key: str, text: str) -> None:
        """Shows a lasting trouble once, however often it recurs. With no text, it is over."""
        if text and key not in self._troubles:
            self._troubles.add(key)
            self._open[key] = text
            self.changed.emit()
        elif not text and key in self._troubles:
            self._troubles.remove(key)
            self._open.pop(key, None)
            self.changed.emit()

    def dismiss(self) -> None:
        """Closes the latest notice, and so uncovers the one before."""
        if self._open:
            self._open.popitem()
            self.changed.emit()

    def note(self, text: str, lasting: bool = False) -> None:
        """Shows a short note beside the status."""
        self.noted.emit(text, lasting)

    def report_fault(self, error: BaseException) -> None:
        """Tells of a fault in the app itself."""
        self.fault.emit(error)
