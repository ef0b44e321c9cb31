"""Version 1 of a game's file: windows left these."""

from pathlib import Path

import pytest

import connect6_core as c6
from connect6_qt.app import App
from connect6_qt.model import Ending, GameOptions, Session, Settings, TimeControl
from connect6_qt.model.history import History
from connect6_qt.storage import game_file
from qt_driver import Puppet, stones

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support", extend=True)


@pytest.fixture
def apps(qtbot, samples):
    apps = [App(Settings(samples / "games-2.0"), Session(seat=Puppet().seat)) for _ in range(3)]
    for app in apps:
        app.begin()
    yield sorted(apps, key=lambda app: app.session.game_id)
    for app in apps:
        app.close()
        app.window.deleteLater()


def test_each_game_comes_back_as_it_was_left(apps):
    live, retry, studied = (app.session for app in apps)
    assert (stones(live), live.stakes.rated) == ("J10 K11 K9 I9 I11 L11 L9 H8", True)
    assert live.options == GameOptions(level=4, clock=TimeControl(600, 5))
    assert [live.clock.left(color) for color in c6.Color] == [606.77, 609.97]
    live.stakes.note_help()
    live.undo()
    assert (live.clock.left(c6.Color.BLACK), live.node.comment) == (609.97, "Solid")

    assert (stones(retry), retry.options) == ("G7 H8 H6 F6 F8 J8 J6", GameOptions(level=2, size=13))
    assert (retry.record.game, retry.record.ending) == (c6.Game("G7 H8 H6", size=13), "resignation")
    assert len(apps[1].review.entries) == 2

    assert (studied.record.black, studied.node.comment) == ("Ada", "Not yet saved")
    assert (apps[2].document.path, apps[2].document.unsaved) == (Path("/tmp/club/final.sgf"), True)


@pytest.mark.parametrize(("loser", "played"), [("white", "J10"), ("black", "J10 K11 K9")])
def test_a_changed_game_with_a_friend_yields_only_to_another_end(samples, loser, played):
    """White resigned after K9, and the player then deleted White's turn."""
    record, state = game_file.read(samples / "friend" / "changed.sgf")
    history = History(record, end_followed=state.end_followed)
    history.follow(c6.Game("J10 K11 K9").stones, Ending(c6.Color(loser), "resignation"))
    assert record.game == c6.Game(played)
