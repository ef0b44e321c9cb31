"""What the commands take for their games: a folder, or typed stones."""

from pathlib import Path

import pytest

from connect6_cli.main import main
from connect6_core import Game, read_games


@pytest.fixture
def club(connect6):
    files = {
        "a.SGF": "(;B[jj])(;B[aa])",
        "more/b.text": "J10 K11 K9",
        "notes.doc": "J10",
        ".old/c.sgf": "(;B[bb])",
    }
    for name, text in files.items():
        Path("club", name).parent.mkdir(parents=True, exist_ok=True)
        Path("club", name).write_text(text)


def test_a_folder_is_one_collection(connect6, club):
    connect6("convert", "club", "all.sgf")
    games = [Game("J10"), Game("A19"), Game("J10 K11 K9")]
    assert [record.game for record in read_games("all.sgf")] == games
    assert connect6("convert", "club", "-", "--game", 3, "--format", "text") == "J10 K11 K9\n"


@pytest.mark.parametrize("command", ["analyze --nodes 10", "solve --nodes 10", "review"])
def test_each_command_takes_a_folder(connect6, club, command):
    assert "choose one with --game" in connect6.refuses(*command.split(), "club")
    assert connect6(*command.split(), "club", "--game", 3, "--threads", 1)


def test_a_bad_file_or_game_is_named_and_costs_only_itself(club, capsys):
    Path("club/bad.sgf").write_text("(;B[cc])\n(;B[zz])")
    Path("club/empty.txt").touch()
    assert main(["convert", "club", "all.sgf"]) == 1
    first, second = capsys.readouterr().err.splitlines()
    assert "club: bad.sgf: game 2, line 2: stone 1: 'zz' is not a point" in first
    assert second.endswith("club: empty.txt: there is no game: the text is empty")
    assert len(read_games("all.sgf")) == 4


def test_a_folder_with_no_record_or_too_many_files(connect6, club, monkeypatch):
    Path("empty").mkdir()
    assert "no file in this folder ends in" in connect6.refuses("convert", "empty", "-")
    monkeypatch.setattr("connect6_core.files.MAX_FILES", 2)
    assert "more files than the limit of 2" in connect6.refuses("convert", "club", "-")


def test_convert_takes_typed_stones(connect6):
    assert connect6("convert", "j10 k11,k9", "-", "--format", "text") == "J10 K11 K9\n"
    skipping = connect6("convert", "K10 L11", "-", "--format", "text", "--lettering", "skip-i")
    assert skipping == "J10 K11\n"
    assert "'Z9' is not a point" in connect6.refuses("convert", "J10 Z9", "-")


@pytest.mark.parametrize("typed", ["1. H8  2. I9 I7", "1.h8 2.i9i7", "H8, I9 I7"])
def test_typed_stones_may_be_numbered_as_the_commands_print_them(connect6, typed):
    connect6("convert", typed, "out.sgf", "--size", 15)
    assert read_games("out.sgf")[0].game == Game("H8 I9 I7", 15)


@pytest.mark.parametrize("name", ["games", "round2", "win.c6proof", "g1.sgf"])
def test_a_mistyped_name_is_not_taken_for_stones(connect6, name):
    assert f"{name}: No such file" in connect6.refuses("review", name)


def test_a_proof_is_sent_to_verify(connect6):
    Path("win.c6proof").write_bytes(b"Connect6 proof 1\n\0")
    assert "`connect6 verify`" in connect6.refuses("solve", "win.c6proof")


def test_the_library_reads_a_folder_too_and_names_its_files(club):
    Path("club/more/c.text").write_text("K10 L11 L9")
    Path("club/empty.txt").touch()
    errors, doubts = [], []
    assert len(read_games("club", on_error=errors.append, on_warning=doubts.append)) == 4
    assert [str(error).split(":")[0] for error in errors] == ["empty.txt"]
    [doubt] = doubts
    assert doubt.reason.startswith(f"{Path('more/c.text')}: game 1, line 1")
    assert doubt.option == "lettering"
