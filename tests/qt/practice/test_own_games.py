"""The player's games: their reviews in the background, Your progress, and the drills."""

import pytest

from connect6_core import Color, Game, Outcome, Record, Stop
from connect6_core.analysis import Cause
from connect6_core.analysis.puzzles import Result
from connect6_core.analysis.stored import stored_review
from connect6_qt.model import GameOptions, Stage
from connect6_qt.practice.drill_exercises import drill_exercise
from connect6_qt.practice.drills import Drill
from connect6_qt.storage import game_file
from qt_driver import points

IGNORED_FOUR = "A1 J10 K10 A3 C1 L10 M10 S1 S3 N10 O10"


def store(app, name, you=Color.BLACK, result=Outcome.WHITE, stones=IGNORED_FOUR):
    record = Record(Game(stones), result=result, date="2026-12-30")
    options = GameOptions(computer=you and you.opponent, level=1)
    app.archive.folder.mkdir(parents=True, exist_ok=True)
    state = game_file.State(1, "here", options, you, closed=result is not None)
    game_file.write(app.archive.path(name), game_file.StoredGame(record, state))


def is_reviewed(app, name):
    return bool(stored_review(game_file.read(app.archive.path(name)).record.tree.main_line()))


def catch_up(qtbot, app):
    app.reviewed_games.refresh()
    qtbot.waitUntil(lambda: not app.reviewed_games.busy)


def test_only_finished_games_of_the_player_are_reviewed_and_never_during_play(qtbot, app, user):
    store(app, "a")
    store(app, "two people", you=None)
    store(app, "unfinished", result=None, stones=IGNORED_FOUR[:-8])
    app.archive.path("damaged").write_text("(;")
    app.reviewed_games.refresh()
    user.click("J10")
    assert not app.reviewed_games.busy
    catch_up(qtbot, app)
    assert [game.id for game in app.reviewed_games.waiting] == ["a"] and not is_reviewed(app, "a")
    app.session.resign()
    app.reviewed_games._rest.start(0)
    qtbot.waitUntil(lambda: bool(app.reviewed_games.games))
    assert [is_reviewed(app, name) for name in ("a", "two people")] == [True, False]
    assert Cause.SIX_LEFT_OPEN in [drill.cause for drill in app.practice.stream.due()]


def test_the_review_of_a_game_that_is_open_elsewhere_is_written_later(qtbot, app):
    store(app, "a")
    with app.archive.lock("a"):
        catch_up(qtbot, app)
    assert app.reviewed_games.totals().games == 1 and not is_reviewed(app, "a")
    catch_up(qtbot, app)
    assert is_reviewed(app, "a")


def test_a_review_is_not_written_over_what_another_program_added(qtbot, app):
    store(app, "a")
    path = app.archive.path("a")
    data = path.read_bytes() + b"Ask Ben about this one"
    path.write_bytes(data)
    catch_up(qtbot, app)
    assert app.reviewed_games.totals().games == 1 and path.read_bytes() == data


def test_a_common_fault_leads_to_its_game_and_to_a_drill(qtbot, app, user):
    store(app, "a")
    store(app, "b")
    catch_up(qtbot, app)

    def pressing(text):
        def act(dialog):
            assert len(dialog.accuracy_trend.values) == 2
            (card,) = (c for c in dialog.cards if c.title.text() == "Not blocking a four ×2")
            user.press(text, card)

        with user.in_dialog(act):
            user.menu("Your progress…")

    pressing("Open the game")
    assert (app.session.game_id, app.session.node.stones) == ("b", points("S1 S3"))
    pressing("Drill it")
    attempt = app.practice.attempt
    assert app.display.stage is Stage.PRACTICE and attempt.game == Game(IGNORED_FOUR[:-14])
    user.click("I10 N10", app.practice_view.board)
    qtbot.waitUntil(lambda: attempt.result is Result.SOLVED)


@pytest.mark.parametrize(
    ("turn", "result"), [("I10 O10", Result.SOLVED), ("H10 O10", Result.LOSES)]
)
def test_a_defence_drill_takes_any_block_and_refutes_the_rest(qapp, turn, result):
    drill = Drill("a", IGNORED_FOUR[:-14], cause="six left open", played="S1 S3", best="I10 N10")
    remark = drill_exercise(drill).answer(drill.game(), points(turn), None, Stop())
    assert remark.feedback.result is result
    assert bool(remark.feedback.line) is (result is Result.LOSES)
