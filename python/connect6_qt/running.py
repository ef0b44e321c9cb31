"""The app as it runs: one window, which is built anew when the language changes."""

from __future__ import annotations

from contextlib import ExitStack, suppress

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication

from connect6_core import RecordError
from connect6_qt import translations
from connect6_qt.app import App
from connect6_qt.model import Settings, Stage
from connect6_qt.model.kinds import Exploring, WithFriend
from connect6_qt.widgets import confirm


class Running(QObject):
    """Texts are translated as widgets and models are built, so another language takes new ones."""

    rebuilt = Signal()
    """`app` is another, and has yet to begin."""

    def __init__(self, qt: QApplication, settings: Settings) -> None:
        super().__init__()
        self._qt, self._settings = qt, settings
        self._speaking = ExitStack()
        self._build()

    def close(self) -> None:
        """Closes the app, and gives Qt its own language back."""
        self.app.close()
        self._speaking.close()

    def _chosen(self) -> str:
        return translations.choose(self._settings.get(translations.SETTING, ""))

    def _build(self) -> None:
        self._language = self._chosen()
        self._speaking.enter_context(translations.speaking(self._qt, self._language))
        self.app = App(self._settings)
        # Queued, since the menu that was used goes with its window.
        chosen = self.app.commands.help.language_chosen
        chosen.connect(self._follow_language, Qt.ConnectionType.QueuedConnection)
        self.app.window.show()

    def _may_rebuild(self) -> bool:
        app = self.app
        if app.friends.invitation.link.aim is not None:
            headline = self.tr("Changing the language now ends the invitation.")
            advice = self.tr("If you cancel, the language changes at the next start.")
            if not confirm(app.window, headline, advice, self.tr("Change it now")):
                return False
        return app.commands.save.may_close()

    def _follow_language(self) -> None:
        old = self.app
        if self._chosen() == self._language or not self._may_rebuild():
            return
        self.close()
        self._build()
        self.rebuilt.emit()
        _carry_over(old, self.app)
        # Only now, for Qt quits when its last window closes.
        old.window.close()
        old.window.deleteLater()
        old.deleteLater()


def _carry_over(old: App, new: App) -> None:
    """Shows in `new` the game, the turn and the view that `old` had when it was closed."""
    was, session = old.session, new.session
    new.friends.start()
    # Another window may have taken the game in this very moment.
    with suppress(OSError, RecordError):
        _reopen_game(old, new)
    if session.record.tree == was.record.tree:
        session.go_to(session.record.tree.node_at(was.node.address))
    new.display.orient(old.display.symmetry)
    new.display.set_studying(old.display.studying)
    if old.display.stage is Stage.PRACTICE:
        new.practice.toggle()
    elif old.setting_up:
        # Else the next start would show what `old` has just stored.
        new.set_up.restore(new.settings)
        new.set_up.take_over(old.set_up)
        new.commands.game.show_set_up()
    new.friend_panel.line.setText(old.friend_panel.line.text())


def _reopen_game(old: App, new: App) -> None:
    was, played = old.session, old.session.played
    if isinstance(played, WithFriend) and new.friends.reopen(played.friend_id, was.game_id):
        return
    if new.archive.is_stored(was.game_id):
        new.autosave.open(was.game_id, as_left=True)
    elif isinstance(played, Exploring):
        new.document.explore(old.document.name, was.game.size)
        new.session.play(was.game.stones, looking=True)
    elif not played.is_own:
        new.document.open(was.record)
        new.document.restore(old.document.origin)
