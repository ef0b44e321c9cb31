"""No game is lost: autosave, restoring, and the player's own games."""

import errno
import json
import os
import sys
from pathlib import Path

import pytest

import connect6_core as c6
from connect6_core import Color
from connect6_qt.model import Terms, TimeControl
from qt_driver import Driver, stones


def autosaves(home):
    return sorted((home / "autosave").glob("*.json"))


@pytest.fixture
def left_in_mid_turn(user, window, puppet):
    window.playing.set_level(6)
    puppet.will_play("J10", "A1 A2")
    user.press("Computer first")
    user.play("K11 K9 L10")
    window.close()
    return "J10 K11 K9 A1 A2 L10"


@pytest.fixture
def full_disk(monkeypatch):
    """Call it to fill the disk; `monkeypatch.undo()` makes room again."""

    def fsync(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    return lambda patch=monkeypatch: patch.setattr("os.fsync", fsync)


def test_the_next_start_restores_the_game(left_in_mid_turn, home, open_window):
    (home / "settings.ini").unlink()
    session = open_window().session
    assert stones(session) == left_in_mid_turn
    assert (session.terms.computer, session.terms.level) == (Color.BLACK, 6)
    assert session.can_place


@pytest.mark.parametrize("holder", ["", "{pid}\n", "1\nconnect6\nanother-host\n"])
def test_a_lock_that_nobody_holds_hides_no_game(left_in_mid_turn, home, open_window, holder):
    """A crash may leave it empty, and the number of its process or the host's name may change."""
    program = Path(sys.executable).resolve().name
    lock = autosaves(home)[0].with_suffix(".lock")
    lock.write_text(holder.format(pid=f"{os.getpid()}\n{program}\n"))
    assert stones(open_window().session) == left_in_mid_turn


def test_what_a_crash_left_is_cleared_away(left_in_mid_turn, home, open_window):
    folder, (file,) = home / "autosave", autosaves(home)
    for name in (f".{file.name}.0a1b.tmp", "gone.lock", ".gone.json.2c3d.tmp"):
        (folder / name).touch()
    open_window().close()
    assert set(folder.iterdir()) == {file, file.with_suffix(".copy")}


def test_an_autosave_that_cannot_be_read_now_is_restored_later(left_in_mid_turn, open_window):
    def refuse(path):
        raise OSError(errno.EMFILE, "Too many open files")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "read_bytes", refuse)
        window = open_window()
    assert (stones(window.session), window.banner.isVisible()) == ("", True)
    assert stones(open_window().session) == left_in_mid_turn


def test_a_comment_on_a_lone_first_stone_stays_there(user, window, open_window):
    user.press("Two players")
    user.click("J10 K11 K9")
    session = user.session
    session.record.tree.root.children[0].place("K11").comment = "Half a turn"
    session.record_edited()
    window.close()
    assert open_window().session.record.tree == session.record.tree


def test_a_poorer_format_over_the_games_own_file_leaves_it_unsaved(user, window, tmp_path):
    user.press("Two players")
    user.click("J10")
    user.session.node.comment = "Only SGF holds this"
    window.files.document.save(tmp_path / "game.sgf")
    window.files.document.save(tmp_path / "game.sgf", "littlegolem")
    user.press("New game")
    (file,) = window.files.keeping.archive.files()
    assert "Only SGF holds this" in file.read_text()


def test_settings_that_are_absurd_or_a_later_releases_do_no_harm(home, open_window):
    home.mkdir()
    settings = home / "settings.ini"
    settings.write_text(f"[General]\nversion=2\nnew=1\n[window]\npanel={10**30}\n")
    open_window().close()
    assert {"version=2", "new=1"} <= set(settings.read_text().splitlines())


def test_clocks_are_restored_and_wait(user, window, open_window):
    user.session.new_game(Terms(computer=None, clock=TimeControl(60, 7)))
    user.click("J10")
    window.close()
    clock = open_window().session.clock
    assert (clock.left(Color.BLACK), clock.running) == (67, None)


def test_two_windows_keep_a_game_each(qtbot, user, window, open_window):
    user.press("Two players")
    user.click("A1")
    window.files.keeping.autosave.flush()
    other = Driver(qtbot, open_window())
    assert other.stones == ""
    other.click("B2")
    window.close()
    other.window.close()
    assert {stones(open_window().session) for _ in range(3)} == {"A1", "B2", ""}


@pytest.mark.parametrize("damage", [b"", b"\xff\x00", b"[]", b'{"version": 1, "sgf": 5}'])
def test_a_damaged_autosave_is_restored_from_its_copy(left_in_mid_turn, home, open_window, damage):
    autosaves(home)[0].write_bytes(damage)
    window = open_window()
    assert stones(window.session) == left_in_mid_turn
    assert "damaged" in window.banner.label.text()


def test_an_autosave_with_an_absurd_clock_is_damaged(left_in_mid_turn, home, open_window):
    (file,) = autosaves(home)
    fields = json.loads(file.read_text())
    fields["terms"]["clock"], fields["times"] = 60, {"black": 10**400, "white": 1}
    file.write_text(json.dumps(fields))
    assert stones(open_window().session) == left_in_mid_turn


def test_two_damaged_copies_are_reported_and_set_aside(left_in_mid_turn, home, open_window):
    for file in (home / "autosave").iterdir():
        file.write_bytes(file.read_bytes()[:150])
    window = open_window()
    assert stones(window.session) == ""
    assert str(home / "autosave") in window.banner.label.text()
    assert len(list((home / "autosave").glob("*.damaged"))) == 2


def test_a_later_releases_autosave_is_left_alone(left_in_mid_turn, home, open_window):
    (file,) = autosaves(home)
    file.write_text(json.dumps({"version": 2}))
    open_window().close()
    assert json.loads(file.read_text()) == {"version": 2}


def test_a_full_disk_is_told_and_closing_then_asks(qtbot, user, window, full_disk):
    user.press("Two players")
    with pytest.MonkeyPatch.context() as patch:
        full_disk(patch)
        user.click("J10")
        qtbot.waitUntil(window.banner.isVisible)
        assert "No space left on device" in window.banner.label.text()
        with user.answering("Cancel", saying="could not be kept"):
            window.close()
        assert window.isVisible()
    user.click("K11")
    qtbot.waitUntil(lambda: not window.banner.isVisible())


def test_an_unusable_data_folder_does_not_stop_play(qtbot, home, open_window):
    home.write_text("a file where the folder should be")
    user = Driver(qtbot, open_window())
    user.press("Two players")
    user.click("A1 S1 S3 B1 C1 S5 S7 D1 E1 S9 S11 F1")
    qtbot.waitUntil(user.window.banner.isVisible)
    assert user.status.startswith("Black wins")
    with user.answering("Don't save", saying="could not be kept"):
        user.press("New game")
    assert user.stones == ""


def test_finished_and_abandoned_games_are_kept_and_open(qtbot, user, window, puppet, open_window):
    puppet.will_play("S1 S3", "S5 S7", "S9 S11", "K11 K9")
    user.play("A1 B1 C1 D1 E1 F1")
    user.press("New game")
    user.play("J10")
    with user.answering("Leave it", saying="Your games"):
        user.press("New game")
    window.close()

    again = open_window()
    assert stones(again.session) == ""
    again.files.your_games.trigger()
    page = again.files.opening.page
    qtbot.waitUntil(page.isVisible)
    assert {(row.black, row.white, row.result, row.stones) for row in page.model.rows} == {
        ("You", "Connect6 level 2", c6.Outcome.BLACK, 12),
        ("You", "Connect6 level 2", None, 3),
    }


def test_a_finished_game_outlives_an_undo_and_another_ending(user, window, puppet):
    puppet.will_play("S1 S3", "S5 S7", "S9 S11")
    user.play("A1 B1 C1 D1 E1 F1")
    user.press("Undo")
    with user.answering("Resign"):
        window.playing.resign.trigger()
    kept = [c6.read_games(file)[0] for file in window.files.keeping.archive.files()]
    assert {str(record.result) for record in kept} == {"black", "white"}
