"""Two rules: nothing that was typed or played disappears, and no game played changes."""

from connect6_core import read_games
from connect6_qt.friend.remote import RemoteGame
from connect6_qt.model import editing
from connect6_qt.model.history import History
from connect6_qt.storage.document import Document


def work_in(record):
    """Each whole turn, by the turns that lead to it; and the comments."""
    nodes = list(record.tree.root.walk())
    turns = {tuple(frozenset(n.stones) for n in end.path()) for end in nodes if not end.half_played}
    return turns, {node.comment for node in nodes}


def game_played(record):
    return record.game, record.black, record.white, record.result, record.ending


def assert_holds(record, work):
    turns, comments = work_in(record)
    assert work[0] <= turns, "a turn has disappeared"
    assert all(any(old in new for new in comments) for old in work[1]), "a comment is gone"


class Ledger:
    """Holds a window to the rules over all its starts. Only what the user asks for is excused."""

    def __init__(self, monkeypatch, tally, beside=None):
        """`beside` is the ledger of another window on the same games."""
        self._tally = tally
        self._work, self._played = (beside._work, beside._played) if beside else ({}, {})
        self._app = None
        for owner, name in ((History, "remove"), (Document, "give_up_changes")):
            self._excuse(monkeypatch, owner, name, self._work, self._played)
        for owner, name in ((History, "promote"), (History, "reopen"), (editing, "set_details")):
            self._excuse(monkeypatch, owner, name, self._played)
        self._excuse_crossing(monkeypatch)
        self._given_up = set()

    def _excuse(self, monkeypatch, owner, name, *books):
        act = getattr(owner, name)

        def excused(subject, *arguments):
            app = self._app
            if app and subject in (app.session, app.session.history, app.document):
                for book in books:
                    book.pop(app.session.game_id, None)
                if owner is Document:
                    self._given_up.add(app.session.game_id)
            return act(subject, *arguments)

        monkeypatch.setattr(owner, name, excused)

    def _excuse_crossing(self, monkeypatch):
        """A friend who had not seen the end may have acted first, and both boards must agree."""
        receive = RemoteGame.receive

        def excused(game, act):
            if act.seen < game._match.count(game.me):
                self._played.pop(game._saved.game_id, None)
            receive(game, act)

        monkeypatch.setattr(RemoteGame, "receive", excused)

    def watch(self, app):
        self._app = app
        app.session.changed.connect(self._check_board)
        app.session.comment_changed.connect(self._note_comment)
        app.session.leaving.connect(self.check_disk)

    def _note_comment(self):
        session = self._app.session
        self._work[session.game_id] = work_in(session.record)

    def _check_board(self):
        session = self._app.session
        name, record = session.game_id, session.record
        assert_holds(record, self._work.get(name, (set(), set())))
        self._work[name] = work_in(record)
        if name in self._played:
            assert game_played(record) == self._played[name], "the game played has changed"
            self._tally["checks that a game played is unchanged"] += 1
        elif session.history.closed:
            self._played[name] = game_played(record)

    def check_disk(self):
        """The game that leaves the board is in its own file, or else in the user's."""
        app, session = self._app, self._app.session
        if not session.edited or session.game_id in self._given_up:
            return
        path = app.archive.path(session.game_id)
        if not path.exists():
            assert not app.document.unsaved
            path = app.document.path
        (record,) = read_games(path, on_warning=lambda _: None)
        assert_holds(record, work_in(session.record))
        assert game_played(record) == game_played(session.record)
        self._tally["games left, and found on disk"] += 1
