"""Every text is translated, the compiled files are fresh, and the window uses them."""

import re
import shutil
import subprocess
import sys
from pathlib import Path
from string import Formatter
from xml.etree import ElementTree

import pytest
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QDialogButtonBox, QFileDialog, QLabel, QMenu, QTabBar

from connect6_core.records import parse_games
from connect6_core.records.writing import losses
from connect6_qt import translations, words
from connect6_qt.model import GameOptions, Settings
from qt_driver import Driver, change_language, points, stones

SCRIPT = Path(__file__).resolve().parents[2] / "scripts" / "translations.py"
CHINESE = [code for code in translations.LANGUAGES if code != translations.ENGLISH]
each_language = pytest.mark.parametrize("language", CHINESE)


def messages(language, folder=translations.FOLDER):
    tree = ElementTree.parse(folder / f"connect6_{language}.ts")
    return {
        (context.findtext("name"), message.findtext("source")): message.findtext("translation")
        for context in tree.iter("context")
        for message in context.iter("message")
    }


def placeholders(text):
    return sorted(field[1:] for field in Formatter().parse(text) if field[1] is not None)


def test_every_text_of_the_source_is_translated(tmp_path):
    for path in translations.FOLDER.glob("*.ts"):
        shutil.copy(path, tmp_path)
    done = subprocess.run([sys.executable, SCRIPT, tmp_path], capture_output=True, timeout=120)
    assert done.returncode == 0, done.stdout + done.stderr
    for language in CHINESE:
        assert messages(language, tmp_path) == messages(language), "run scripts/translations.py"


@each_language
def test_placeholders_and_menu_keys_are_kept(language):
    for (_, source), text in messages(language).items():
        assert placeholders(text) == placeholders(source), source
        assert re.findall(r"&\w", text) == re.findall(r"&\w", source.upper()), source


@each_language
def test_the_compiled_file_is_fresh(qapp, language):
    catalogue, wanted = translations.catalogue(language), messages(language)
    assert {key: catalogue.translate(*key) for key in wanted} == wanted


@pytest.mark.parametrize(
    ("setting", "system", "language"),
    [
        ("", ["zh-CN"], "zh_CN"),
        ("", ["zh-SG"], "zh_CN"),
        ("system", ["zh-TW"], "zh_TW"),
        ("", ["zh-HK"], "zh_TW"),
        ("", ["zh-Hans-HK"], "zh_CN"),
        ("", ["ja-JP", "zh-Hant", "en"], "zh_TW"),
        ("", ["en-GB", "zh-CN"], "en"),
        ("damaged", ["de-DE"], "en"),
        ("en", ["zh-CN"], "en"),
        ("zh_TW", ["C"], "zh_TW"),
    ],
)
def test_which_language_is_chosen(setting, system, language):
    assert translations.choose(setting, system) == language


@pytest.mark.parametrize("own", [True, False])
def test_a_change_of_language_shows_at_once_and_keeps_the_game(qtbot, running, home, own):
    old = running.app
    if own:
        old.session.new_game(GameOptions(computer=None))
        old.session.play(points("J10 K11 K9 A1"))
    else:
        old.document.open(*parse_games("J10 K11 K9 A1"), "club")
    old.session.go_to(old.session.record.tree.main_line()[1])
    old.display.set_studying(True)
    new = change_language(qtbot, running)
    assert new.window.isVisible() and new.study.isVisible()
    assert new.menus.actions()[0].text() == "檔案(&F)"
    assert (stones(new.session), len(new.session.record.tree.stones)) == ("J10 K11 K9", 4)
    assert new.session.kind.under_way is own
    assert Settings(home).get(translations.SETTING, "") == "zh_TW"


def test_after_a_change_of_language_save_still_sees_that_a_file_changed(qtbot, running, tmp_path):
    path = tmp_path / "club.sgf"
    path.write_text("(;GM[511];B[jj])")
    Driver(qtbot, running.app).open(path)
    path.write_text("(;GM[511];B[jj]C[From another program])")
    document = change_language(qtbot, running).document
    assert document.path == path and document.changed_on_disk() and not document.unsaved


def test_a_change_of_language_keeps_a_position_that_is_being_set_up(qtbot, running):
    user = Driver(qtbot, running.app)
    running.app.commands.game.begin_set_up()
    user.click("A1 B2", running.app.set_up_view.board)
    new = change_language(qtbot, running)
    assert new.set_up_view.isVisible() and tuple(new.set_up.stones) == points("A1 B2")


def test_a_change_of_language_brings_no_other_game_to_the_board(qtbot, running, open_app):
    other = open_app()
    other.session.place(*points("A1"))
    other.window.close()
    assert stones(change_language(qtbot, running).session) == ""
    assert stones(open_app().session) == "A1"


@each_language
def test_no_english_and_no_key_letter_is_left_in_the_window(qapp, open_app, language):
    with translations.speaking(qapp, language):
        app = open_app()
        app.display.set_studying(True)
        app.menus.rules.trigger()
        app.practice.open(0)
        close = app.commands.help.dialog.findChild(QDialogButtonBox).buttons()[0]
        assert close.text().startswith({"zh_CN": "关闭", "zh_TW": "關閉"}[language])
        shown = [w.text() for w in app.window.findChildren(QAbstractButton) if w is not close]
        shown += [w.text() for w in app.window.findChildren(QLabel)]
        shown += [w.tabText(i) for w in app.window.findChildren(QTabBar) for i in range(w.count())]
        assert not [text for text in shown if re.search(r"\([A-Z]\)", text)]
        shown += [action.text() for action in app.window.findChildren(QAction)]
        shown.append(app.commands.help.dialog.text.toPlainText())
        names = {"English", "Language", "Shift", "Windows"}  # The last two are of encodings.
        assert set(re.findall(r"[A-Za-z]{4,}", " ".join(shown))) == names
        app.commands.help.dialog.close()


def test_no_two_entries_of_a_menu_share_a_key(app):
    for menu in (app.menus, *app.window.findChildren(QMenu)):
        keys = re.findall(r"&(\w)", " ".join(action.text() for action in menu.actions()).upper())
        assert len(keys) == len(set(keys)), keys


def test_the_systems_usual_errors_are_translated(qapp, tmp_path):
    with pytest.raises(OSError) as failure:
        (tmp_path / "a.sgf").read_text()
    with translations.speaking(qapp, "zh_CN"):
        assert words.problem(failure.value) == f"文件或文件夹不存在: {tmp_path / 'a.sgf'}"


def test_what_a_format_cannot_hold_is_translated(qapp):
    (record,) = parse_games("J10 K11 K9")
    record.black, record.date, record.event, record.place = "A", "2003", "B", "C"
    record.tree.root.play("A1").comment = "far"
    record.tree.root.properties["XY"] = ("1",)
    with translations.speaking(qapp, "zh_CN"):
        assert words.losses(losses(record, "text")) == "棋手、日期、赛事、地点、变化、评注、属性 XY"


@each_language
def test_qts_own_file_dialog_is_translated(qapp, tmp_path, language):
    with translations.speaking(qapp, language):
        dialog = QFileDialog(directory=str(tmp_path))
        dialog.setOption(QFileDialog.Option.DontUseNativeDialog)
        labels = [label.text() for label in dialog.findChildren(QLabel)]
    assert labels
    assert not re.findall(r"[a-z]{2,}", " ".join(labels))
