import sys
from pathlib import Path

import pytest

from connect6_core.arena import command

WINDOWS = sys.platform == "win32"


@pytest.fixture
def bot(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = tmp_path / "my engines" / ("bot.exe" if WINDOWS else "bot")
    path.parent.mkdir()
    path.touch()
    return path


def test_quotes_may_stand_anywhere_in_a_word():
    assert command.split('java -Dbook="a b" "x y"z  ""') == ["java", "-Dbook=a b", "x yz", ""]


def test_the_rules_are_the_systems():
    words = command.split(r"C:\bots\a 'b c'")
    assert words == ([r"C:\bots\a", "'b", "c'"] if WINDOWS else ["C:botsa", "b c"])


def test_joined_words_split_again():
    words = ["my engines/棋", 'say "hi"', "it's", "a b\\", ""]
    assert command.split(command.join(words)) == words


@pytest.mark.parametrize("text", ["", "  ", *([] if WINDOWS else ['"bot'])])
def test_a_bad_command_is_refused(text):
    with pytest.raises(ValueError, match=r"empty|closing quotation"):
        command.split(text)


@pytest.mark.parametrize("text", ["{}", '"{}" --fast', "my engines/bot", '"my engines"/bot -x'])
def test_an_engine_under_a_folder_with_a_space(bot, text):
    words = command.split(text.format(bot))
    assert (command.name(words), command.folder(words)) == ("bot", str(bot.parent))
    assert command.located(words, None)[0] == str(bot)


def test_a_script_is_the_engine_and_not_its_interpreter(bot):
    script = bot.with_name("mine.py")
    script.touch()
    words = [sys.executable, "-u", str(script), "--book", __file__]
    assert (command.name(words), command.folder(words)) == ("mine", str(bot.parent))
    assert command.folder([sys.executable, "my engines/mine.py"]) is None


@pytest.mark.parametrize("name", ["bot", "./bot"])
def test_the_program_is_sought_in_its_folder_and_exe_is_tried(bot, name):
    assert command.located([name, "-x"], "my engines") == [str(bot), "-x"]
    assert command.located([name], None) == [name]


def test_the_program_is_sought_on_the_path(bot, monkeypatch):
    bot.chmod(0o755)
    monkeypatch.setenv("PATH", str(bot.parent))
    assert Path(command.located(["bot"], None)[0]) == bot
