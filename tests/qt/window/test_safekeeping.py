"""No game is lost: autosave, restoring, and the player's own games."""

import errno
import json
import os
import sys
import threading
from itertools import combinations, islice
from pathlib import Path

import pytest

import connect6_core as c6
from connect6_core import Color
from connect6_core.records.tree import add_child
from connect6_qt.model import GameOptions, TimeControl
from connect6_qt.storage import autosave, document, snapshot
from qt_driver import Driver, points, stones


def autosaves(home):
    return sorted((home / "autosave").glob("*.json"))


@pytest.fixture
def left_in_mid_turn(user, app, puppet):
    app.commands.game.set_level(6)
    puppet.will_play("J10", "A1 A2")
    user.press("Computer first")
    user.play("K11 K9 L10")
    app.window.close()
    return "J10 K11 K9 A1 A2 L10"


@pytest.fixture
def full_disk(monkeypatch):
    """Call it to fill the disk; `monkeypatch.undo()` makes room again."""

    def fsync(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    return lambda patch=monkeypatch: patch.setattr("os.fsync", fsync)


def test_the_next_start_restores_the_game(left_in_mid_turn, home, open_app):
    (home / "settings.ini").unlink()
    session = open_app().session
    assert stones(session) == left_in_mid_turn
    assert (session.options.computer, session.options.level) == (Color.BLACK, 6)
    assert session.can_place


@pytest.mark.parametrize("holder", ["", "{pid}\n", "1\nconnect6\nanother-host\n"])
def test_a_lock_that_nobody_holds_hides_no_game(left_in_mid_turn, home, open_app, holder):
    """A crash may leave it empty, and the number of its process or the host's name may change."""
    program = Path(sys.executable).resolve().name
    lock = autosaves(home)[0].with_suffix(".lock")
    lock.write_text(holder.format(pid=f"{os.getpid()}\n{program}\n"))
    assert stones(open_app().session) == left_in_mid_turn


def test_what_a_crash_left_is_cleared_away(left_in_mid_turn, home, open_app):
    folder, (file,) = home / "autosave", autosaves(home)
    for name in (f".{file.name}.0a1b.tmp", "gone.lock", ".gone.json.2c3d.tmp"):
        (folder / name).touch()
    open_app().window.close()
    assert set(folder.iterdir()) == {file, file.with_suffix(".copy")}


def test_an_autosave_that_cannot_be_read_now_is_restored_later(left_in_mid_turn, open_app):
    def refuse(path):
        raise OSError(errno.EMFILE, "Too many open files")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "read_bytes", refuse)
        app = open_app()
    assert (stones(app.session), app.banner.isVisible()) == ("", True)
    assert stones(open_app().session) == left_in_mid_turn


def test_a_comment_on_a_lone_first_stone_stays_there(user, app, open_app):
    user.press("Two players")
    user.click("J10 K11 K9")
    session = user.session
    session.set_comment(session.record.tree.root.children[0].place("K11"), "Half a turn")
    app.window.close()
    assert open_app().session.record.tree == session.record.tree


def test_a_poorer_format_over_the_games_own_file_leaves_it_unsaved(user, app, tmp_path):
    user.press("Two players")
    user.click("J10")
    user.session.set_comment(user.session.node, "Only SGF holds this")
    app.document.save(tmp_path / "game.sgf")
    app.document.save(tmp_path / "game.sgf", "littlegolem")
    with user.answering("Leave it"):
        user.press("New game")
    (file,) = app.safekeeping.archive.files()
    assert "Only SGF holds this" in file.read_text()


def test_settings_that_are_absurd_or_a_later_releases_do_no_harm(home, open_app):
    home.mkdir()
    settings = home / "settings.ini"
    settings.write_text(f"[General]\nversion=2\nnew=1\n[window]\npanel={10**30}\n")
    open_app().window.close()
    assert {"version=2", "new=1"} <= set(settings.read_text().splitlines())


def test_clocks_are_restored_and_wait(user, app, open_app):
    user.session.new_game(GameOptions(computer=None, clock=TimeControl(60, 7)))
    user.click("J10")
    app.window.close()
    clock = open_app().session.clock
    assert (clock.left(Color.BLACK), clock.running) == (67, None)


def test_two_windows_keep_a_game_each(qtbot, user, app, open_app):
    user.press("Two players")
    user.click("A1")
    app.safekeeping.autosave.flush()
    other = Driver(qtbot, open_app())
    assert other.stones == ""
    other.click("B2")
    app.window.close()
    other.app.window.close()
    assert {stones(open_app().session) for _ in range(3)} == {"A1", "B2", ""}


@pytest.mark.parametrize("damage", [b"", b"\xff\x00", b"[]", b'{"version": 1, "sgf": 5}'])
def test_a_damaged_autosave_is_restored_from_its_copy(left_in_mid_turn, home, open_app, damage):
    autosaves(home)[0].write_bytes(damage)
    app = open_app()
    assert stones(app.session) == left_in_mid_turn
    assert "damaged" in app.banner.label.text()


def test_an_autosave_with_an_absurd_clock_is_damaged(left_in_mid_turn, home, open_app):
    (file,) = autosaves(home)
    fields = json.loads(file.read_text())
    fields["terms"]["clock"], fields["times"] = 60, {"black": 10**400, "white": 1}
    file.write_text(json.dumps(fields))
    assert stones(open_app().session) == left_in_mid_turn


def test_two_damaged_copies_are_reported_and_set_aside(left_in_mid_turn, home, open_app):
    for file in (home / "autosave").iterdir():
        file.write_bytes(file.read_bytes()[:150])
    app = open_app()
    assert stones(app.session) == ""
    assert str(home / "autosave") in app.banner.label.text()
    assert len(list((home / "autosave").glob("*.damaged"))) == 2


def test_a_later_releases_autosave_is_left_alone(left_in_mid_turn, home, open_app):
    (file,) = autosaves(home)
    file.write_text(json.dumps({"version": 2}))
    open_app().window.close()
    assert json.loads(file.read_text()) == {"version": 2}


def test_a_full_disk_is_told_and_closing_then_asks(qtbot, user, app, full_disk):
    user.press("Two players")
    with pytest.MonkeyPatch.context() as patch:
        full_disk(patch)
        user.click("J10")
        qtbot.waitUntil(app.banner.isVisible)
        assert "No space left on device" in app.banner.label.text()
        with user.answering("Cancel", saying="could not be kept"):
            app.window.close()
        assert app.window.isVisible()
    user.click("K11")
    qtbot.waitUntil(lambda: not app.banner.isVisible())


def test_an_unusable_data_folder_does_not_stop_play(qtbot, home, open_app):
    home.write_text("a file where the folder should be")
    user = Driver(qtbot, open_app())
    user.press("Two players")
    user.click("A1 S1 S3 B1 C1 S5 S7 D1 E1 S9 S11 F1")
    qtbot.waitUntil(user.app.banner.isVisible)
    assert user.status.startswith("Black wins")
    with user.answering("Don't save", saying="could not be kept"):
        user.press("New game")
    assert user.stones == ""


def test_finished_and_abandoned_games_are_kept_and_open(qtbot, user, app, puppet, open_app):
    puppet.will_play("S1 S3", "S5 S7", "S9 S11", "K11 K9")
    user.play("A1 B1 C1 D1 E1 F1")
    user.press("New game")
    user.play("J10")
    with user.answering("Leave it", saying="Your games"):
        user.press("New game")
    app.window.close()

    again = open_app()
    assert stones(again.session) == ""
    Driver(qtbot, again).menu("Your games")
    qtbot.waitUntil(lambda: bool(again.explorer.rows))
    assert {(row.black, row.white, row.result, row.stones) for row in again.explorer.rows} == {
        ("You", "Connect6 level 1", c6.Outcome.BLACK, 12),
        ("You", "Connect6 level 1", None, 3),
    }


def test_a_finished_game_outlives_an_undo_and_another_ending(user, app, puppet):
    puppet.will_play("S1 S3", "S5 S7", "S9 S11")
    user.play("A1 B1 C1 D1 E1 F1")
    user.press("Undo")
    with user.answering("Resign"):
        user.menu("Resign")
    kept = [c6.read_games(file)[0] for file in app.safekeeping.archive.files()]
    assert {str(record.result) for record in kept} == {"black", "white"}


WON = "A1 S1 S3 B1 C1 S5 S7 D1 E1 S9 S11 F1"


def own_games(user):
    user.menu("Your games")
    user.settle()
    return user.app.explorer.collection.records


@pytest.mark.parametrize("then", ["", "J10 J11"])
def test_a_game_that_goes_on_after_its_end_is_listed_once(user, then):
    user.press("Two players")
    user.click(WON)
    user.press("Undo")
    user.click(then)
    with user.answering("Leave it"):
        user.press("New game")
    (record,) = own_games(user)
    assert (record.game, record.result) == (c6.Game(WON), c6.Outcome.BLACK)
    assert len(record.tree.main_line()[-2].children) == 1 + bool(then)
    assert [turn.games for turn in user.app.explorer.turns] == [1]


def test_an_own_game_that_is_studied_stays_one_game(user, app):
    user.press("Two players")
    user.click(WON)
    user.press("New game")
    own_games(user)
    user.click_row(app.study.explorer.games, 0, twice=True)
    user.session.step(-3)
    user.click("J10 J11")
    user.press("New game")
    (record,) = own_games(user)
    assert record.game == c6.Game(WON)
    assert any(node.stones == points("J10 J11") for node in record.tree.root.walk())


def test_turns_taken_back_before_resigning_are_named_in_the_listed_game(user, puppet):
    puppet.will_play("K11 K9", "L11 L9")
    user.play("J10 A1 A2")
    user.press("Undo")
    user.session.resign()
    (record,) = own_games(user)
    assert (record.game, record.ending) == (c6.Game("J10 K11 K9"), "resignation")
    assert record.tree.root.end().comment == "Taken back: A1 A2, L11 L9"


def test_a_hint_is_in_the_autosave_at_once(qtbot, user, home, puppet):
    puppet.will_play("K11 K9")
    user.play("J10")
    user.press("Hint")
    qtbot.waitUntil(lambda: any(json.loads(f.read_text())["assisted"] for f in autosaves(home)))


def test_the_protocol_and_pondering_are_restored(user, app, open_app):
    options = GameOptions(Color.WHITE, engine="other", protocol="sau", ponder=True)
    user.session.new_game(options)
    user.click("J10")
    app.window.close()
    assert open_app().session.options == options


def test_a_large_tree_is_never_gone_through_on_the_windows_thread(
    qtbot, user, app, home, tmp_path, monkeypatch
):
    record, threads = c6.Record(c6.Game("J10")), set()
    for turn in islice(combinations(record.game.empty_points(), 2), 1500):
        add_child(record.tree.main_line()[0], turn, Color.WHITE, False)
    app.document.open(record, "large")
    app.display.set_studying(True)

    def watched(function):
        def call(*arguments, **options):
            threads.add(threading.current_thread())
            return function(*arguments, **options)

        return call

    with monkeypatch.context() as patch:
        patch.setattr(c6.Record, "copy", watched(c6.Record.copy))
        for module in (autosave, snapshot):
            patch.setattr(module, "format_games", watched(module.format_games))
        patch.setattr(document, "write_games", watched(document.write_games))
        qtbot.keyClicks(app.study.controls.comment, "typed")
        qtbot.waitUntil(lambda: any("typed" in f.read_text() for f in autosaves(home)))
        app.document.save(tmp_path / "large.sgf")
    assert c6.read_games(tmp_path / "large.sgf") == [record]
    assert threads and threading.main_thread() not in threads
    assert len(app.study.tree.rows) < 10
