"""Clocks, resigning, outside engines and results, with no widgets."""

import shutil
import sys

import pytest

import mock_engine
from connect6_core import Color, Game, Outcome
from connect6_core.arena import command
from connect6_core.rating import nearest_level
from connect6_qt import words
from connect6_qt.model import (
    GameOptions,
    Notices,
    Session,
    TimeControl,
    navigation,
    players,
)
from connect6_qt.model.status import status
from connect6_qt.storage.database import Database
from connect6_qt.storage.results import LOST, WON, WON_WITH_HELP, Results
from connect6_qt.storage.scoring import Scoring
from qt_driver import play, points, stones


@pytest.fixture
def now(monkeypatch):
    """The clocks' idea of the time: add to `now[0]`."""
    now = [0.0]

    class Time:
        monotonic = staticmethod(lambda: now[0])

    monkeypatch.setattr("connect6_qt.model.clock.time", Time)
    return now


def times(session):
    return tuple(session.clock.left(color) for color in Color)


def test_clocks_start_with_the_first_stone_and_gain_by_the_turn(qtbot, session, now):
    session.new_game(GameOptions(computer=None, clock=TimeControl(60, 5)))
    now[0] += 100
    play(qtbot, session, "J10")
    now[0] += 10
    play(qtbot, session, "K11")
    assert times(session) == (65, 50)
    now[0] += 10
    play(qtbot, session, "K9")
    now[0] += 1
    assert times(session) == (64, 45)


def test_undo_and_redo_set_the_clocks_back_and_forth(qtbot, session, now):
    session.new_game(GameOptions(computer=None, clock=TimeControl(60, 5)))
    play(qtbot, session, "J10")
    now[0] += 30
    play(qtbot, session, "K11 K9")
    session.undo()
    assert times(session) == (65, 60)
    session.redo()
    assert times(session) == (65, 35)


def test_clocks_wait_while_the_player_looks_back(qtbot, session, now):
    session.new_game(GameOptions(computer=None, clock=TimeControl(60)))
    play(qtbot, session, "J10")
    navigation.step(session, -1)
    now[0] += 30
    assert times(session) == (60, 60)


def test_the_computer_is_told_its_clock(qtbot, session, puppet, now):
    session.new_game(GameOptions(clock=TimeControl(60, 5)))
    puppet.will_play("K11 K9")
    play(qtbot, session, "J10")
    assert puppet.questions[0][1] == (60, 5)


def test_a_flag_ends_the_game_and_undo_plays_on_in_a_variation(qtbot, session):
    session.new_game(GameOptions(clock=TimeControl(0.05)))
    with qtbot.waitSignal(session.game_ended):
        session.place(*points("J10"))
    assert status(session) == "You won! White ran out of time."
    assert (session.record.result, session.record.ending) == (Outcome.BLACK, "time")
    assert not session.thinking
    session.undo()
    assert (session.outcome, session.record.result, stones(session)) == (None, Outcome.BLACK, "J10")
    assert session.thinking


def test_resigning_and_taking_it_back(qtbot, session, puppet):
    puppet.will_play("K11 K9")
    play(qtbot, session, "J10")
    session.resign()
    assert status(session) == "The computer won. You resigned."
    assert not session.place(*points("A1"))
    session.undo()
    assert (session.can_place, stones(session)) == (True, "J10 K11 K9")
    session.redo()
    assert not session.can_place
    assert (session.record.result, session.record.ending) == (Outcome.WHITE, "resignation")


def test_a_resigned_record_ends_where_the_game_did(qtbot, session, puppet):
    puppet.will_play("K11 K9", "L11 L9")
    play(qtbot, session, "J10 A1 A2")
    session.undo()
    session.resign()
    assert session.record.game == Game("J10 K11 K9")


@pytest.mark.parametrize("by_clock", [False, True])
def test_an_ending_loses_no_turn_that_was_taken_back(qtbot, session, puppet, by_clock):
    puppet.will_play("K11 K9", "L11 L9")
    play(qtbot, session, "J10 A1 A2")
    session.set_comment(session.node, "too slow")
    session.undo()
    if by_clock:
        session.clock.ran_out.emit(Color.BLACK)
    else:
        session.resign()
    assert session.record.game == Game("J10 K11 K9")
    (taken_back,) = session.node.children
    assert taken_back.end().comment == "too slow"


@pytest.mark.parametrize(
    ("seconds", "text"), [(0, "0:00"), (0.1, "0:01"), (247, "4:07"), (3600, "1:00:00")]
)
def test_how_a_clock_reads(seconds, text):
    assert words.clock(seconds) == text


@pytest.fixture
def outside(qtbot, tmp_path):
    """Starts a session against the mock engine with a given fault."""
    script = shutil.copy(mock_engine.__file__, tmp_path / "an engine.py")
    session = Session(pace=0)

    def start(fault, command=None):
        session.new_game(GameOptions(engine=command or f'"{sys.executable}" -S "{script}" {fault}'))
        session.place(*points("J10"))
        return session

    yield start
    session.close()


def test_an_outside_engine_plays_in_its_own_folder(qtbot, outside, tmp_path):
    session = outside("none")
    play(qtbot, session, "K10 K11")
    assert len(session.game.stones) == 7
    assert session.record.white == "an engine"
    assert "next" in (tmp_path / "heard.txt").read_text()


@pytest.mark.parametrize(
    ("fault", "said"), [("exit", "an engine exited with status 3"), ("hang", "within 0.5 s")]
)
def test_a_crash_or_silence_ends_in_a_message(qtbot, outside, monkeypatch, fault, said):
    if fault == "hang":
        monkeypatch.setattr(players, "_PATIENCE", 0.5)
    session = outside(fault)
    with qtbot.waitSignal(session.computer_failed) as failure:
        pass
    assert said in failure.args[0]
    assert (stones(session), session.thinking, session.kind.can_undo) == ("J10", False, True)


def test_a_missing_program_ends_in_a_message(qtbot, outside, tmp_path):
    session = outside("", command=f'"{tmp_path / "nonesuch"}"')
    with qtbot.waitSignal(session.computer_failed) as failure:
        pass
    assert "cannot run" in failure.args[0]


def test_an_sau_engine_plays_and_says_what_it_cannot_follow(qtbot):
    line = command.join([sys.executable, "-m", "connect6_cli", "engine", "--level", "1"])
    session = Session(GameOptions(engine=line, protocol="sau"), pace=0)
    try:
        for stone in points("J10 A1 A19"):
            qtbot.waitUntil(lambda: not session.thinking)
            assert session.place(
                next(p for p in (stone, *session.game.empty_points()) if not session.game[p])
            )
        qtbot.waitUntil(lambda: not session.thinking)
        assert len(session.game.stones) == 7
        session.undo()
        with qtbot.waitSignal(session.computer_failed) as failure:
            session.play(session.game.empty_points()[-2:])
        assert "only follow a game from its first turn" in failure.args[0]
    finally:
        session.close()


@pytest.mark.parametrize(
    ("options", "ponders"),
    [
        (GameOptions(level=10, ponder=True), True),
        (GameOptions(level=10), False),
        (GameOptions(ponder=True), False),
    ],
)
def test_only_level_10_thinks_on_your_time_and_only_if_asked(
    qtbot, session, puppet, options, ponders
):
    session.new_game(options)
    puppet.will_play("K11 K9", "L11 L9")
    play(qtbot, session, "J10")
    assert session.can_place
    if ponders:
        qtbot.waitUntil(lambda: bool(puppet.pondered))
        ((game, stop),) = puppet.pondered
        assert (game, stop.is_set()) == (session.game, False)
        session.set_away(True)
        assert stop.is_set()
    else:
        play(qtbot, session, "A1 A2")
        assert not puppet.pondered


def test_pondering_gives_way_to_the_engines_own_turn(qtbot):
    session = Session(GameOptions(level=10, seconds=0.1, ponder=True), pace=0)
    try:
        session.new_game(start=Game("J10 K11 K9"))
        qtbot.wait(30)
        session.play(points("I9 I11"))
        qtbot.waitUntil(lambda: len(session.game.stones) == 7)
    finally:
        session.close()


def win(qtbot, session, puppet, undoing=False):
    session.new_game()
    puppet.will_play("S1 S3", "S5 S7", "S9 S11")
    play(qtbot, session, "A1 B1")
    if undoing:
        session.undo()
        session.redo()
    play(qtbot, session, "C1 D1 E1 F1")


def scored(session, home):
    results = Results(Database(home))
    Scoring(session, results, Notices())
    return results


def test_only_wins_without_help_raise_the_rating_and_suggest_the_next_level(
    qtbot, session, puppet, home
):
    session.new_game(GameOptions(level=2))
    results = scored(session, home)
    win(qtbot, session, puppet)
    win(qtbot, session, puppet, undoing=True)
    assert (len(results.ratings()), results.suggestion()) == (2, 2)
    win(qtbot, session, puppet)
    assert (len(results.ratings()), results.suggestion()) == (3, 3)
    session.new_game()
    session.stakes.note_help()
    session.resign()
    assert len(results.ratings()) == 3
    assert results.tally()[2] == {WON: 2, WON_WITH_HELP: 1, LOST: 1}


def test_nobody_is_sent_down_after_a_win_nor_up_after_a_loss(qtbot, session, puppet, home):
    session.new_game(GameOptions(level=7))
    results = scored(session, home)
    assert results.suggestion() == 1
    win(qtbot, session, puppet)
    assert nearest_level(results.ratings()[-1]) < results.suggestion() == 7
    for _ in range(4):
        win(qtbot, session, puppet)
    session.new_game(GameOptions(level=1))
    session.resign()
    assert nearest_level(results.ratings()[-1]) > results.suggestion() == 1


def test_losses_suggest_the_level_below_and_a_game_counts_once(session, home):
    session.new_game(GameOptions(level=2))
    results = scored(session, home)
    for _ in range(3):
        session.new_game()
        session.resign()
        session.undo()
        session.resign()
    assert results.tally()[2] == {LOST: 3}
    assert results.suggestion() == 1
