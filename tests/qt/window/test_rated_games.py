"""The player sees whether a game is rated, is told before that ends, and escapes no loss."""

import pytest

from connect6_core.analysis import Analyst
from connect6_core.analysis.stored import store_review
from connect6_qt.model import GameOptions, Stage, navigation
from qt_driver import play


@pytest.fixture
def app(open_app):
    return open_app(asks=True)


@pytest.fixture
def even(user, puppet):
    puppet.will_play("K11 K9")
    user.play("J10")


@pytest.fixture
def lost(user, puppet):
    """White has two open fours."""
    puppet.will_play("J10 K10", "J11 K11", "L10 L11", "M10 M11")
    user.play("A1 S1 A19 S19 A10 S10 J1")


def label(app):
    return app.status_bar.rated.text() if app.status_bar.rated.isVisible() else None


def counted(app):
    return [game.result for game in app.results.all() if game.score is not None]


def hurry(user):
    user.click("A1 A2")
    user.menu("Play now")


def play_elsewhere(user):
    navigation.step(user.session, -2)
    user.click("B2")


HELPS = {
    **{
        name: lambda user, name=name: user.menu(name)
        for name in (
            "Undo",
            "Hint",
            "Live analysis",
            "Find a forced win",
            "Review the game",
            "Mark threats",
            "Warn me before I miss a block",
            "Level 2 · Gentle",
            "As White",
        )
    },
    "hurry": hurry,
    "play elsewhere": play_elsewhere,
}


@pytest.mark.parametrize("name", HELPS)
def test_help_is_given_only_after_a_question(user, app, even, name):
    with user.answering("Cancel", saying="no longer rated"):
        HELPS[name](user)
    assert (label(app), app.settings.options().level) == ("Rated", 1)
    assert not (app.display.studying or app.display.threats or app.warning.enabled)
    assert len(user.session.record.game.stones) == (5 if name == "hurry" else 3)
    with user.answering("Go on unrated"):
        HELPS[name](user)
    app.display.show_game()
    assert (label(app), counted(app)) == ("Not rated", [])


@pytest.mark.parametrize("name", ["Undo", "Hint", "Level 2 · Gentle"])
def test_help_in_a_lost_game_counts_as_its_loss(user, app, lost, name):
    with user.answering("Go on unrated"):
        user.menu(name)
    assert counted(app) == ["lost"]
    user.session.resign()
    assert [(game.result, game.level) for game in app.results.all()] == [("lost", 1)]


def test_leaving_is_resigning_or_putting_aside(user, app, even):
    name = user.session.game_id
    with user.answering("Put it aside"):
        user.new_game()
    assert counted(app) == []
    app.autosave.open(name)
    assert label(app) == "Rated"
    with user.answering("Resign"):
        user.new_game()
    assert (counted(app), user.stones) == (["lost"], "")


def test_a_lost_game_that_is_put_aside_counts_until_it_is_finished(user, app, puppet, lost):
    name = user.session.game_id
    with user.answering("Put it aside"):
        user.new_game()
    assert counted(app) == ["lost"]
    app.autosave.open(name)
    puppet.will_play("S3 S5", "S7 S9")
    user.play("B1 C1 D1 E1 F1")
    assert counted(app) == ["won"]


def test_closing_the_window_on_a_lost_game_puts_it_aside(qtbot, app, puppet, lost, open_app):
    app.window.close()
    again = open_app()
    assert (label(again), counted(again)) == ("Rated", ["lost"])
    puppet.will_play("S3 S5", "S7 S9")
    play(qtbot, again.session, "B1 C1 D1 E1 F1")
    assert counted(again) == ["won"]


def test_a_rated_game_stays_rated_over_a_restart(qtbot, app, even, open_app):
    app.window.close()
    again = open_app()
    assert (label(again), counted(again)) == ("Rated", [])


def test_a_stored_review_is_help_before_the_analyst_has_read_it(user, app, even, monkeypatch):
    name, record = user.session.game_id, user.session.record
    store_review(list(record.tree.main_line()), Analyst(threads=1, hash_mb=1).review(record.game))
    user.session.note_findings()
    user.session.new_game()
    monkeypatch.setattr(Analyst, "adopt_review", lambda *_: None)
    app.autosave.open(name)
    assert app.review.entries and label(app) == "Not rated"


def test_an_aid_unrates_a_new_game_and_keeps_out_of_a_rated_one(user, app, puppet, even):
    name = user.session.game_id
    user.session.new_game()
    user.menu("Mark threats")
    assert label(app) == "Not rated"
    user.menu("Mark threats")
    assert label(app) == "Rated"
    user.menu("Mark threats")
    user.click("J10")
    user.menu("Mark threats")
    assert label(app) == "Not rated"
    user.menu("Mark threats")
    app.autosave.open(name)
    assert (label(app), app.display.threats) == ("Rated", False)
    assert user.action("Mark threats").isChecked()
    user.menu("Mark threats")
    assert (label(app), app.session.stakes.aided) == ("Rated", False)


@pytest.mark.parametrize("aid", ["Mark threats", "Warn me before I miss a block"])
def test_new_game_follows_an_aid_that_is_switched_while_it_is_open(user, app, aid):
    app.display.show_stage(Stage.NEW_GAME)
    for text in ("On your own", "Rated"):
        user.menu(aid)
        assert app.new_game_view.coached.group.button(0).text() == text


@pytest.mark.parametrize(
    ("options", "shown"),
    [
        (GameOptions(size=15), "Not rated"),
        (GameOptions(engine="x"), "Not rated"),
        (GameOptions(None), None),
    ],
)
def test_only_a_level_on_the_full_board_is_rated(user, app, options, shown):
    user.session.new_game(options)
    user.click("G7")
    assert label(app) == shown
    user.session.resign()
    assert app.results.all() == []
