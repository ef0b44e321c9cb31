"""The first start, the ending, the pause, the sounds and the second board."""

import subprocess
import sys
from pathlib import Path
from queue import SimpleQueue

import miniaudio
import numpy as np
import pytest
from PySide6.QtCore import QEvent, QObject, QRect

from connect6_core import Color, Point
from connect6_qt import speaker
from connect6_qt.model import GameOptions, Stage, TimeControl, navigation
from connect6_qt.model.cues import Cue
from qt_driver import Driver

ROOT = Path(__file__).resolve().parents[3]


def win(user, puppet):
    puppet.will_play("S1 S3", "S5 S7", "S9 S11")
    user.play("A1 B1 C1 D1 E1 F1")


@pytest.fixture
def heard(app):
    cues = []
    app.cues.due.connect(cues.append)
    return cues


def test_the_first_start_offers_a_lesson_and_the_next_does_not(qtbot, user, app, open_app):
    user.press("Take the first lesson")
    assert app.display.stage is Stage.PRACTICE
    assert (app.practice.course.chapter_index, app.practice.course.index) == (0, 0)
    user.press("Back to the game")
    assert not app.welcome.isVisible()
    app.close()
    assert not open_app().welcome.isVisible()


def test_the_first_game_is_against_level_1(user, app, puppet):
    user.press("Play on your own")
    assert app.welcome.title.text() == "You play Black"
    puppet.will_play("K11 K9")
    user.play("J10")
    assert (puppet.options.level, app.welcome.isVisible()) == (1, False)


@pytest.mark.parametrize("studying", [False, True])
def test_the_ending_stands_beside_the_board(user, app, puppet, studying):
    app.display.set_studying(studying)
    win(user, puppet)
    user.settle()
    card, board = app.ending, app.table.board
    assert card.title.text() == "You won!"
    assert card.text.text().startswith("Black wins with six in a row.\nYour first rating: ")
    place = QRect(card.mapTo(app.table, card.rect().topLeft()), card.size())
    assert card.isVisible() and not place.intersects(board.geometry())
    assert app.table.rect().contains(place)
    user.press("Review", card)
    user.settle()
    assert app.review.entries and not card.isVisible()
    user.press("Study")
    assert user.button("Rematch", card)


def test_the_ending_says_why_a_game_is_not_rated(user, app, puppet):
    user.session.stakes.note_help()
    win(user, puppet)
    assert app.ending.text.text().endswith("A game with help is not rated.")


def test_no_other_window_flashes_up_at_a_start(qapp, open_app):
    shown = []

    class Watcher(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Show and watched.isWidgetType() and watched.isWindow():
                shown.append(type(watched).__name__)
            return False

    qapp.installEventFilter(watcher := Watcher())
    open_app().close()
    open_app()
    qapp.removeEventFilter(watcher)
    assert shown == ["MainWindow", "MainWindow"]


@pytest.mark.parametrize(
    ("choice", "computer"), [("Rematch", Color.WHITE), ("Swap colours", Color.BLACK)]
)
def test_the_ending_starts_another_game(user, app, puppet, choice, computer):
    user.menu("Blitz: 3 min, and 3 s a turn")
    win(user, puppet)
    user.press(choice)
    assert user.session.options == GameOptions(computer, clock=TimeControl(180, 3))
    assert (user.stones, app.ending.isVisible()) == ("", False)


def test_a_record_gets_no_ending(user, app, tmp_path):
    (tmp_path / "game.txt").write_text("A1 S1 S3 B1 C1 S5 S7 D1 E1 S9 S11 F1")
    user.open(tmp_path / "game.txt")
    assert user.session.outcome and not app.ending.isVisible()


def test_a_pause_stops_the_clock_and_a_click_only_ends_it(user, app, puppet):
    assert not user.button("Pause")
    user.menu("Rapid: 10 min, and 5 s a turn")
    puppet.will_play("K11 K9")
    user.play("J10")
    user.press("Pause")
    user.press("Practice")
    user.press("Back to the game")
    assert (user.session.clock.running, user.status[:7]) == (None, "Paused.")
    user.click("A1")
    assert (user.session.clock.running, user.stones) == (Color.BLACK, "J10 K11 K9")
    user.press("Pause")
    user.session.resign()
    assert not user.session.paused and not user.session.stakes.helped


def test_stones_a_threat_and_the_end_are_heard(user, puppet, heard):
    win(user, puppet)
    assert heard == [*[Cue.STONE] * 9, Cue.THREAT, *[Cue.STONE] * 3, Cue.WON]
    heard.clear()
    user.press("Undo")
    navigation.step(user.session, -1)
    navigation.back_to_play(user.session)
    user.session.new_game()
    user.session.resign()
    assert heard == [Cue.LOST]


def test_low_time_is_heard_once_and_only_ones_own(user, puppet, heard):
    user.session.new_game(GameOptions(clock=TimeControl(9, 0)))
    user.click("J10")
    assert heard == [Cue.STONE]
    puppet.will_play("K11 K9", "A1 A2")
    user.play("H8 H9")
    assert heard.count(Cue.LOW_TIME) == 1


def test_the_switch_and_the_board_are_remembered(qtbot, user, app, heard, open_app):
    def color(app):
        board = app.table.board
        return board.viewport().grab().toImage().pixelColor(board.pixel_of(Point(0, 0)) * 0.98)

    wood = color(app)
    user.menu("Sounds")
    user.menu("Flat")
    user.click("J10")
    assert heard == [] and wood.red() > wood.blue() and color(app).red() < color(app).blue()
    app.close()
    again = Driver(qtbot, open_app())
    assert not again.action("Sounds").isChecked() and again.action("Flat").isChecked()


def test_the_sounds_are_the_scripts_and_quiet(tmp_path):
    subprocess.run([sys.executable, ROOT / "scripts" / "sounds.py", tmp_path], check=True)
    assert {path.stem for path in tmp_path.glob("*.wav")} == {cue.value for cue in Cue}
    for cue in Cue:
        path = str(tmp_path / f"{cue.value}.wav")
        made = miniaudio.decode_file(path, nchannels=1, sample_rate=44_100).samples
        assert np.allclose(made, speaker.samples(cue), atol=2)
        assert 0.05 < np.abs(made).max() / 32768 < 0.35


def test_sounds_that_overlap_are_added_but_never_pile_up():
    due = SimpleQueue()
    stream = speaker.mixed(due)
    next(stream)
    due.put(np.array([1, 2, 30_000, 4], np.int16))
    assert list(np.frombuffer(stream.send(2), np.int16)) == [1, 2]
    due.put(np.array([30_000], np.int16))
    assert list(np.frombuffer(stream.send(3), np.int16)) == [32_767, 4, 0]
    for _ in range(3):
        due.put(speaker.samples(Cue.STONE))
    assert stream.send(100) == speaker.samples(Cue.STONE)[:100].tobytes()


@pytest.mark.parametrize("backend", ["NULL", "AAUDIO"])
def test_a_sound_is_played_or_passed_over_in_silence(qtbot, monkeypatch, capfd, backend):
    """The null device takes sound as a real one does. AAudio is Android's, so it is not there."""
    monkeypatch.setattr(speaker, "BACKENDS", [miniaudio.Backend[backend]])
    player = speaker.Speaker()
    player.play(Cue.STONE)
    qtbot.waitUntil(lambda: not player._worker.busy and player._due.empty())
    assert (player._device is not None) == (backend == "NULL")
    player.close()
    assert capfd.readouterr() == ("", "")
