"""No game is lost: autosave, restoring, and the player's own games."""

import errno
import threading
from itertools import combinations, islice

import pytest

import connect6_core as c6
from connect6_core import Color
from connect6_core.records.tree import add_child
from connect6_qt.model import GameOptions, TimeControl, navigation
from connect6_qt.storage import document, game_file
from qt_driver import Driver, kept, stones

WON = "A1 S1 S3 B1 C1 S5 S7 D1 E1 S9 S11 F1"


def files(home):
    return sorted((home / "games").glob("*.sgf"))


def own_games(user):
    user.app.autosave.flush()
    user.menu("Your games")
    user.settle()
    return user.app.explorer.collection.records


def reopen(user, row=0):
    own_games(user)
    user.app.study.explorer.games.game_chosen.emit(row)
    user.settle()


def lines(record):
    leaves = (node for node in record.tree.root.walk() if not node.children)
    return {" ".join(map(str, node.game().stones)) for node in leaves}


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


def test_what_a_crash_left_is_cleared_away(left_in_mid_turn, home, open_app):
    (file,) = files(home)
    for name in (f".{file.name}.0a1b.tmp", f".{file.name}.lock"):
        file.with_name(name).touch()
    app = open_app()
    assert stones(app.session) == left_in_mid_turn
    app.window.close()
    assert list(file.parent.iterdir()) == [file]


def test_a_game_that_cannot_be_read_now_is_restored_later(left_in_mid_turn, open_app):
    def refuse(path):
        raise OSError(errno.EMFILE, "Too many open files")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(game_file, "read_bytes", refuse)
        app = open_app()
    assert (stones(app.session), app.banner.isVisible()) == ("", True)
    assert stones(open_app().session) == left_in_mid_turn


def test_a_comment_on_a_lone_first_stone_stays_there(user, app, open_app):
    user.new_game("Two players")
    user.click("J10 K11 K9")
    session = user.session
    session.set_comment(session.record.tree.root.children[0].place("K11"), "Half a turn")
    app.window.close()
    assert open_app().session.record.tree == session.record.tree


def test_a_poorer_format_over_the_games_own_file_leaves_it_unsaved(user, app, tmp_path):
    user.new_game("Two players")
    user.click("J10")
    user.session.set_comment(user.session.node, "Only SGF holds this")
    app.document.save(tmp_path / "game.sgf")
    app.document.save(tmp_path / "game.sgf", "littlegolem")
    with user.answering("Put it aside"):
        user.new_game()
    assert kept(app)[0].tree.root.end().comment == "Only SGF holds this"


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


def test_play_on_starts_the_clock_of_a_restored_game(user, app, open_app):
    user.session.new_game(GameOptions(computer=None, clock=TimeControl(60, 7)))
    user.click("J10")
    app.window.close()
    session = open_app().session
    session.set_on_break(True)
    session.set_on_break(False)
    assert session.clock.running is Color.WHITE


def test_undo_gives_time_back_after_a_restart(user, app, open_app):
    user.session.new_game(GameOptions(computer=None, clock=TimeControl(600)))
    for turn, left in (("J10", 500), ("K11 K9", 400), ("A1 A2", 300), ("B1 B2", 200)):
        user.session.clock.set(user.session.game.to_move, left)
        user.click(turn)
    app.window.close()
    session = open_app().session
    for times in ((300, 400), (300, 400), (500, 400)):
        session.undo()
        assert [session.clock.left(color) for color in Color] == pytest.approx(times, abs=20)


def test_two_windows_keep_a_game_each(qtbot, user, app, open_app):
    user.new_game("Two players")
    user.click("A1")
    app.autosave.flush()
    other = Driver(qtbot, open_app())
    assert other.stones == ""
    other.click("B2")
    assert {str(record.game.stones[0]) for record in own_games(other)} == {"A1", "B2"}
    app.window.close()
    other.app.window.close()
    assert {stones(open_app().session) for _ in range(3)} == {"A1", "B2", ""}


def test_a_game_is_open_in_one_window_at_a_time(qtbot, user, app, open_app):
    user.new_game("Two players")
    user.click(WON)
    app.autosave.flush()
    other = Driver(qtbot, open_app())
    own_games(other)
    with other.answering("OK", saying="open in another window"):
        other.app.study.explorer.games.game_chosen.emit(0)
    user.session.set_comment(user.session.node, "Since the list was read")
    user.session.new_game()
    other.app.study.explorer.games.game_chosen.emit(0)
    assert other.session.node.comment == "Since the list was read"


@pytest.mark.parametrize(
    ("old", "new"), [("(;", "\0"), ('"version":1', '"version":2'), ('"level":6', '"level":99')]
)
def test_a_damaged_or_newer_file_is_reported_and_left_alone(
    left_in_mid_turn, home, open_app, old, new
):
    (file,) = files(home)
    file.write_text(changed := file.read_text().replace(old, new))
    app = open_app()
    assert stones(app.session) == ""
    assert str(file) in app.banner.label.text()
    app.window.close()
    assert file.read_text() == changed


def test_a_game_whose_state_is_damaged_still_opens_as_a_record(user, home):
    user.click("J10")
    user.session.new_game()
    (file,) = files(home)
    file.write_text(file.read_text().replace('"level":1', '"level":99'))
    reopen(user)
    assert (user.stones, user.session.history.closed) == ("J10", True)


def test_a_full_disk_is_told_and_closing_then_asks(qtbot, user, app, full_disk):
    user.new_game("Two players")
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


def test_a_later_notice_does_not_bury_a_failed_save(qtbot, user, app, full_disk):
    user.new_game("Two players")
    full_disk()
    user.click("J10")
    qtbot.waitUntil(app.banner.isVisible)
    app.notices.show("Something else")
    user.press("Close this notice", app.banner)
    assert "cannot be saved" in app.banner.label.text()
    user.press("Close this notice", app.banner)
    user.click("K11")
    assert app.autosave.flush() is not None
    user.settle()
    assert not app.banner.isVisible()


def test_an_unusable_data_folder_does_not_stop_play(qtbot, home, open_app):
    home.write_text("a file where the folder should be")
    user = Driver(qtbot, open_app())
    user.new_game("Two players")
    user.click("A1 S1 S3 B1 C1 S5 S7 D1 E1 S9 S11 F1")
    qtbot.waitUntil(user.app.banner.isVisible)
    assert user.status.startswith("Black wins")
    with user.answering("Don't save", saying="could not be kept"):
        user.new_game()
    assert user.stones == ""


def test_finished_and_abandoned_games_are_kept_and_open(qtbot, user, app, puppet, open_app):
    puppet.will_play("S1 S3", "S5 S7", "S9 S11", "K11 K9")
    user.play("A1 B1 C1 D1 E1 F1")
    user.new_game()
    user.play("J10")
    with user.answering("Put it aside", saying="Your games"):
        user.new_game()
    app.window.close()

    again = open_app()
    assert stones(again.session) == ""
    Driver(qtbot, again).menu("Your games")
    qtbot.waitUntil(lambda: bool(again.explorer.rows))
    assert {(row.black, row.white, row.result, row.stones) for row in again.explorer.rows} == {
        ("You", "Connect6 level 1", c6.Outcome.BLACK, 12),
        ("You", "Connect6 level 1", None, 3),
    }


def test_a_finished_game_outlives_undo_and_a_retry_to_the_end(user, app, puppet, home):
    puppet.will_play("A1 B1", "C1 D1", "E1 F1")
    user.play("J10 K10 L10 M10 S1")
    lost = user.session.record.game
    user.press("Undo")
    assert user.button("Go on with the game") is None
    puppet.will_play("S9 S11")
    user.play("E1 M10 N10 O10")
    assert user.status.startswith("You won!")
    (record,) = own_games(user)
    assert (record.game, record.result, len(lines(record))) == (lost, c6.Outcome.WHITE, 2)
    assert len(files(home)) == 1


def test_a_retry_comes_back_at_the_next_start(user, app, puppet, open_app):
    puppet.will_play("K11 K9", "L11 L9")
    user.play("J10")
    user.session.resign()
    user.press("Undo")
    user.play("A1 A2")
    app.window.close()
    session = open_app().session
    assert (stones(session), session.options.computer) == ("J10 K11 K9 A1 A2 L11 L9", Color.WHITE)
    assert (session.record.game, session.record.ending) == (c6.Game("J10 K11 K9"), "resignation")
    assert not session.history.writes_main_line


def test_comments_add_up_however_often_a_game_is_opened(user, app):
    user.new_game("Two players")
    user.click(WON)
    own_games(user)
    user.session.set_comment(user.session.node, "first")
    for text in ("second", "third"):
        reopen(user)
        navigation.step(user.session, -1 - len(text))
        user.session.set_comment(user.session.node, text)
        user.new_game()
    (record,) = own_games(user)
    assert {node.comment for node in record.tree.root.walk()} == {"", "first", "second", "third"}
    assert record.game == c6.Game(WON)


@pytest.mark.parametrize(
    "options",
    [
        GameOptions(Color.WHITE, 5, clock=TimeControl(600, 5)),
        GameOptions(None),
        GameOptions(Color.WHITE, engine="other --deep", protocol="sau", ponder=True),
    ],
)
def test_an_unfinished_game_reopens_as_the_game_that_it_was(user, app, home, options):
    user.session.new_game(options)
    user.click("G7")
    rated = user.session.stakes.rated
    user.session.new_game(GameOptions(level=2))
    reopen(user)
    session = user.session
    assert (user.stones, session.options, session.stakes.rated) == ("G7", options, rated)
    assert session.history.writes_main_line and not app.display.studying
    assert "--deep" not in files(home)[0].read_text()


def test_a_file_cannot_name_a_program_to_run(user, app, home):
    user.session.new_game(GameOptions(engine="other"))
    user.click("J10")
    user.session.new_game(GameOptions())
    (file,) = files(home)
    file.write_text(file.read_text().replace(app.settings.program_key("other"), "stranger"))
    user.open(file)
    assert (user.stones, user.session.options.computer) == ("J10", None)


def test_a_new_game_under_live_analysis_is_not_kept_before_its_first_stone(user, app):
    user.click("J10")
    app.session.stakes.note_help()
    app.hints.set_live(True)
    app.session.new_game()
    assert app.hints.live
    assert [record.game for record in kept(app)] == [c6.Game("J10")]


def test_looking_through_a_collection_adds_nothing(user, app, home, tmp_path):
    c6.write_games(tmp_path / "club.sgf", [c6.Game(WON), c6.Game("J10 K11 K9")])
    user.open(tmp_path / "club.sgf")
    user.click("J10 A1")
    for row in (0, 1):
        app.study.explorer.games.game_chosen.emit(row)
        navigation.step(user.session, -99)
        user.settle()
        app.explorer.play(app.explorer.turns[1 - row])
    user.new_game()
    assert not files(home)


def test_a_whole_game_played_beside_a_collection_is_kept(user, app):
    own_games(user)
    user.click(WON)
    user.new_game()
    assert [lines(record) for record in kept(app)] == [{WON}]


def test_a_comment_on_a_game_of_a_collection_is_kept(user, app, tmp_path):
    c6.write_games(tmp_path / "club.sgf", [c6.Game(WON)] * 2)
    user.open(tmp_path / "club.sgf")
    app.study.explorer.games.game_chosen.emit(1)
    user.session.set_comment(user.session.node, "Mine")
    assert "Your games" in app.status_bar.note.text()
    user.new_game()
    assert [record.tree.root.end().comment for record in own_games(user)] == ["Mine"]
    (row,) = app.explorer.rows
    assert (row.black, row.white, row.file) == ("", "", "club.sgf, game 2")


@pytest.mark.parametrize("answer", ["Save", "Don't save"])
def test_changes_to_a_file_are_kept_until_they_are_settled(
    qtbot, user, app, open_app, home, tmp_path, answer
):
    c6.write_games(path := tmp_path / "game.sgf", c6.Game(WON))
    user.open(path)
    user.session.set_comment(user.session.node, "Mine")
    app.window.close()
    again = Driver(qtbot, open_app())
    assert (again.session.node.comment, again.app.document.path) == ("Mine", path)
    with again.answering(answer, saying="Save the changes"):
        again.new_game()
    assert ("Mine" in path.read_text(), files(home)) == (answer == "Save", [])


@pytest.mark.parametrize("result", ["RE[W+R]", ""])
@pytest.mark.parametrize("last", [";W[ss]", ""])
def test_stones_after_the_end_of_a_record_are_a_variation(user, app, tmp_path, result, last):
    path = tmp_path / "game.sgf"
    path.write_text(f"(;GM[511]PB[Ada]PW[Ben]{result};B[jj];W[aa];W[sa];B[kj];B[lj];W[as]{last})")
    (before,) = c6.read_games(path)
    user.open(path)
    assert bool(user.button("Go on with the game")) == (not result)
    user.click("M10 N10")
    user.menu("Save")
    (after,) = c6.read_games(path)
    assert (after.game, after.result, after.black) == (before.game, before.result, "Ada")
    assert any(line.endswith("M10 N10") for line in lines(after))
    assert user.session.node in [row.node for row in app.study.tree.rows]


def test_going_on_with_a_saved_game_brings_its_level_back(user, puppet, tmp_path):
    record = c6.Record(c6.Game("J10 K11 K9"), white="Connect6 level 4")
    c6.write_games(tmp_path / "game.sgf", record)
    user.open(tmp_path / "game.sgf")
    user.press("Go on with the game")
    puppet.will_play("L11 L9")
    user.play("A1 A2")
    assert (len(user.session.record.game.stones), puppet.options.level) == (7, 4)
    assert not user.session.stakes.rated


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
        for module in (document, game_file):
            patch.setattr(module, "write_games", watched(module.write_games))
        qtbot.keyClicks(app.study.controls.comment, "typed")
        qtbot.waitUntil(lambda: any("typed" in f.read_text() for f in files(home)))
        app.document.save(tmp_path / "large.sgf")
    assert c6.read_games(tmp_path / "large.sgf") == [record]
    assert threads and threading.main_thread() not in threads
    assert len(app.study.tree.rows) < 10
