"""Opening, saving, copying and exporting in the window."""

import errno

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication, QImage
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel, QLineEdit, QMenu

import connect6_core as c6
from qt_driver import Driver

CONTROL = Qt.KeyboardModifier.ControlModifier
OURS = "(;FF[4]GM[511]PB[<b>Ann</b>]PW[Bo];B[jj];W[ki];W[kk]C[<i>fine</i>])"


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "game.sgf"
    path.write_text(OURS)
    return path


def choosing(user, path, kind=0):
    def act(dialog):
        name = dialog.nameFilters()[kind]
        dialog.selectNameFilter(name)
        dialog.filterSelected.emit(name)
        dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()

    return user.in_dialog(act)


def test_a_file_named_at_the_start_opens_for_study(qtbot, open_app, file):
    user = Driver(qtbot, open_app(file))
    qtbot.waitUntil(lambda: user.stones == "J10 K11 K9")
    assert user.session.options.computer is None
    assert user.app.window.windowTitle().startswith("game.sgf")
    assert user.app.table.board.hasFocus()
    user.key(Qt.Key.Key_Left)
    assert user.stones == "J10"
    user.new_game()
    assert user.session.options.computer is c6.Color.WHITE


def test_open_edit_and_save(qtbot, user, app, file):
    with choosing(user, file):
        user.key(Qt.Key.Key_O, CONTROL)
    qtbot.waitUntil(lambda: user.stones == "J10 K11 K9")
    user.press("Go on with the game")
    user.click("A1")
    assert app.window.isWindowModified()
    user.key(Qt.Key.Key_S, CONTROL)
    assert not app.window.isWindowModified()
    (record,) = c6.read_games(file)
    assert (record.game, record.black) == (c6.Game("J10 K11 K9 A1"), "<b>Ann</b>")


def test_esc_leads_from_a_comment_back_to_stepping(user, app, file):
    user.open(file)
    app.study.controls.comment.setFocus()
    user.key(Qt.Key.Key_Escape)
    user.key(Qt.Key.Key_Left)
    assert user.stones == "J10"


def test_markup_in_a_record_stays_text(user, app, file):
    user.open(file)
    assert app.study.controls.comment.toPlainText() == "<i>fine</i>"
    assert app.table.cards[0].accessibleName() == "<b>Ann</b>, Black"
    for label in app.window.findChildren(QLabel):
        assert not label.text() or label.textFormat() == Qt.TextFormat.PlainText


def test_save_adds_the_ending_and_the_file_becomes_recent(user, app, tmp_path):
    user.click("J10")
    with choosing(user, tmp_path / "R&D"):
        user.key(Qt.Key.Key_S, CONTROL)
    assert c6.read_games(tmp_path / "R&D.sgf")[0].game == c6.Game("J10")
    with user.answering("Put it aside"):
        user.new_game()
    title = user.action("Open recent").text()
    (recent,) = [menu for menu in app.window.findChildren(QMenu) if menu.title() == title]
    (action,) = recent.actions()
    assert action.text().startswith("R&&D.sgf")
    action.trigger()
    user.qtbot.waitUntil(lambda: user.stones == "J10")


def test_a_format_that_loses_something_says_so(user, app, file, tmp_path, monkeypatch):
    user.open(file)
    choice = tmp_path / "copy.txt", "contest"
    monkeypatch.setattr("connect6_qt.window.save_commands.file_to_save", lambda *_: choice)
    with user.answering("Save without them", saying="comments"):
        user.menu("Save as…")
    assert choice[0].read_bytes().startswith(b"{[C6]")
    assert app.document.path == file


@pytest.mark.parametrize("entry", ["Save", "Resign"])
def test_enter_never_agrees_to_a_loss(qtbot, user, file, entry):
    file.write_text(content := f"{OURS}\nSee me after")
    user.open(file)
    user.press("Go on with the game")
    with user.in_dialog(lambda box: qtbot.keyClick(box, Qt.Key.Key_Return)):
        user.menu(entry)
    assert (file.read_text(), user.session.record.result) == (content, None)


def test_a_short_question_leaves_its_buttons_room_for_their_words(user, file):
    user.open(file)
    user.session.set_comment(user.session.node, "Mine")

    def measure(box):
        for button in box.buttons():
            assert button.width() >= button.sizeHint().width(), button.text()
        user.press("Don't save", box)

    with user.in_dialog(measure):
        user.new_game()


def test_save_never_replaces_another_programs_file_unasked(user, app, tmp_path):
    path = tmp_path / "golem.sgf"
    path.write_text("(;FF[4]PB[A]PW[B];B[j10];W[k11j9])")
    user.open(path)
    with user.in_dialog(lambda dialog: dialog.reject()):
        user.menu("Save")
    assert path.read_text() == "(;FF[4]PB[A]PW[B];B[j10];W[k11j9])"


def test_save_asks_if_another_window_has_written_the_file(user, app, file):
    user.open(file)
    c6.write_games(file, c6.Game("A1"))
    with user.answering("Cancel", saying="has changed"):
        user.menu("Save")
    assert c6.read_games(file)[0].game == c6.Game("A1")
    with user.answering("Replace it"):
        user.menu("Save")
    assert c6.read_games(file)[0].game == c6.Game("J10 K11 K9")


@pytest.mark.parametrize(
    ("data", "lost"),
    [
        (f"Round 2\n{OURS}\nSee me after".encode(), "the text outside its games"),
        ("(;GM[511]PB[林小明和他的朋友们];B[jj])".encode("gbk"), "encoding was guessed"),
    ],
)
def test_saving_over_the_input_says_first_what_would_be_lost(user, file, data, lost):
    file.write_bytes(data)
    user.open(file)
    with user.answering("Cancel", saying=lost):
        user.menu("Save")
    assert file.read_bytes() == data
    with user.answering("Replace it"):
        user.menu("Save")
    user.menu("Save")
    assert c6.read_games(file) == [user.session.record]


@pytest.mark.parametrize("name", ["game.sgf", "game.png"])
def test_save_as_cuts_no_collection_and_follows_the_ending(user, app, file, monkeypatch, name):
    file.write_text(3 * OURS)
    user.click("J10")
    monkeypatch.setattr("connect6_qt.dialogs.file_choice._run", lambda *_: [file.with_name(name)])
    button, said = ("Cancel", "its 3 games") if name == file.name else ("OK", "must end in")
    with user.answering(button, saying=said):
        user.menu("Save as…")
    assert (file.read_text(), file.with_suffix(".png").exists()) == (3 * OURS, False)


def test_a_failed_save_keeps_the_old_file_and_the_game(user, app, file, monkeypatch):
    def fsync(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    user.open(file)
    user.click("A1")
    monkeypatch.setattr("os.fsync", fsync)
    with user.answering("OK", saying="No space left"):
        user.menu("Save")
    assert (file.read_text(), user.stones) == (OURS, "J10 K11 K9 A1")
    assert app.window.isWindowModified()


def test_exploring_a_collection_does_not_mark_its_file_as_changed(user, app, file):
    file.write_text(2 * OURS)
    user.open(file)
    user.click("J10")
    assert (user.stones, app.document.name) == ("J10", file.name)
    assert not app.window.isWindowModified()


def test_changes_to_a_file_are_not_dropped_unasked(user, file):
    user.open(file)
    user.click("A1")
    with user.answering("Save", saying="Save the changes to game.sgf?"):
        user.new_game()
    assert c6.read_games(file)[0].tree.node_at((0, 0, 0)).game() == c6.Game("J10 K11 K9 A1")


@pytest.mark.parametrize(("text", "said"), [("J10 J10", "J10"), ("", "empty"), (None, "bad.txt")])
def test_a_bad_file_is_explained_and_costs_nothing(user, tmp_path, text, said):
    path = tmp_path / "bad.txt"
    if text is not None:
        path.write_text(text)
    user.click("A1")
    with user.answering("OK", saying=said):
        user.open(path)
    assert user.stones == "A1"


def test_a_folder_opens_as_a_collection_of_its_records(qtbot, user, app, tmp_path):
    club = tmp_path / "club"
    for name in ("a.SGF", "2003/b.txt", ".hidden/c.sgf", "._a.sgf", "notes.doc"):
        (club / name).parent.mkdir(parents=True, exist_ok=True)
        (club / name).write_text(OURS)
    with choosing(user, club):
        user.key(Qt.Key.Key_O, CONTROL | Qt.KeyboardModifier.ShiftModifier)
    page = app.study.explorer
    qtbot.waitUntil(lambda: [row.file for row in app.explorer.rows] == ["b.txt", "a.SGF"])
    assert app.settings.recent_files() == [club]
    page.player.setEditText("b.txt")
    user.settle()
    page.games.selectRow(0)
    qtbot.keyClick(page.games, Qt.Key.Key_Return)
    assert (user.stones, app.document.name) == ("J10 K11 K9", "b.txt")


def test_a_folder_with_no_record_or_too_many_files_is_explained(user, tmp_path, monkeypatch):
    (tmp_path / "notes.doc").touch()
    with user.answering("OK", saying="No file there ends in"):
        user.open(tmp_path)
    monkeypatch.setattr("connect6_core.files.MAX_FILES", 0)
    with user.answering("OK", saying="Open a smaller folder"):
        user.open(tmp_path)


def test_a_doubt_about_the_lettering_is_shown_and_settled(user, app, tmp_path):
    path = tmp_path / "game.txt"
    path.write_text("K10 L11 L9 H8 J9")
    user.open(path)
    assert (user.stones, app.doubts.isVisible()) == ("K10 L11 L9 H8 J9", True)
    user.press("A–T, without I")
    user.settle()
    assert (user.stones, app.doubts.isVisible()) == ("J10 K11 K9 H8 I9", False)


def test_a_file_is_reopened_in_another_encoding(user, tmp_path):
    path = tmp_path / "game.sgf"
    path.write_bytes("(;GM[511]PB[林];B[jj])".encode("cp950"))
    user.open(path)
    for entry, encoding in (
        ("Simplified Chinese (GBK)", "gbk"),
        ("Traditional Chinese (Big5)", "cp950"),
    ):
        user.menu(entry)
        user.settle()
        assert user.session.record.black == "林".encode("cp950").decode(encoding)


def test_copy_and_paste(qtbot, user):
    user.new_game("Two players")
    QGuiApplication.clipboard().setText("1.j10 2.i9l10 3.j8l8")
    user.key(Qt.Key.Key_V, CONTROL)
    qtbot.waitUntil(lambda: bool(user.stones))
    user.click("A1")
    user.key(Qt.Key.Key_C, CONTROL)
    assert QGuiApplication.clipboard().text() == "J10 I9 L10 J8 L8 A1"


def test_drag_and_drop(qtbot, user, app, file):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(file)])
    actions = Qt.DropAction.CopyAction | Qt.DropAction.MoveAction
    rest = actions, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    for event in (QDragEnterEvent(QPoint(500, 350), *rest), QDropEvent(QPointF(500, 350), *rest)):
        QApplication.sendEvent(app.window.windowHandle(), event)
        assert event.dropAction() == Qt.DropAction.CopyAction
    qtbot.waitUntil(lambda: user.stones == "J10 K11 K9")


def test_export_a_picture(user, app, file, tmp_path):
    user.open(file)
    for name, kind in (("board", 0), ("board", 1)):
        with choosing(user, tmp_path / name, kind):
            user.menu("Export picture…")
    image = QImage(str(tmp_path / "board.png"))
    assert image.pixelColor(image.rect().center()).lightness() < 70
    assert (tmp_path / "board.svg").read_text().startswith("<svg")


def test_game_details(user, app, file):
    def edit(dialog):
        user.qtbot.keyClicks(dialog.fields["event"], "Club [night]")
        dialog.winner.setCurrentText("White won")
        user.press("OK", dialog)

    user.open(file)
    with user.in_dialog(edit):
        user.menu("Game details…")
    user.menu("Save")
    (record,) = c6.read_games(file)
    assert (record.event, record.result, record.white) == ("Club [night]", c6.Outcome.WHITE, "Bo")
