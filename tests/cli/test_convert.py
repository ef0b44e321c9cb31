import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from connect6_cli.main import main
from connect6_core import Game, read_games

GOOD = "(;FF[4]PB[[red\\]<b>]PW[Bo];B[jj]C[Hm];W[ki];W[lk])\n"
BAD = "(;FF[4];B[jj];W[jj])\n"


@pytest.fixture
def convert(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(text, *args):
        Path("in.sgf").write_text(text)
        return main(["convert", "in.sgf", *args]), *capsys.readouterr()

    return run


def test_sgf_loses_nothing(convert):
    assert convert(GOOD * 2, "out.sgf") == (0, "Wrote 2 games to out.sgf in SGF.\n", "")
    assert read_games("out.sgf") == read_games("in.sgf")


def test_it_says_what_the_format_cannot_hold(convert):
    status, _, err = convert(GOOD, "out.txt", "--format", "text")
    assert (status, err) == (0, "connect6: plain text cannot hold: players; comments\n")
    assert Path("out.txt").read_text() == "J10 K11 L9\n"


def test_a_bad_game_is_reported_and_the_others_are_written(convert):
    status, out, err = convert(GOOD + BAD + GOOD, "out.txt", "--json")
    assert status == 1
    assert "in.sgf: game 2, line 2: stone 2: J10 is already taken" in err
    assert json.loads(out) == {
        "format": "contest",
        "games": 2,
        "lost": ["comments (2 games)"],
        "skipped": [{"game": 2, "line": 2, "reason": "stone 2: J10 is already taken"}],
    }
    assert [record.black for record in read_games("out.txt")] == ["[red]<b>"] * 2


def test_games_are_numbered_as_in_the_file(convert):
    assert convert(BAD + GOOD + "(;FF[4];B[as])", "out.sgf", "--game", "3")[0] == 0
    assert read_games("out.sgf")[0].game == Game("A1")


def test_games_and_turns_are_chosen_as_in_the_other_commands(convert):
    club = GOOD + "(;PB[Cy]PW[Di];B[aa])" + GOOD
    assert convert(club, "all.sgf", "--game", "all")[0] == 0
    assert convert(club, "bo.sgf", "--player", "bo")[0] == 0
    assert read_games("bo.sgf") == read_games("all.sgf")[::2]
    assert "would lose games" in convert(club, "in.sgf", "--player", "bo", "--force")[2]
    from_end, from_start = (convert(GOOD, "-", "--format=svg", "--turn", n) for n in ("-1", "1"))
    assert from_end == from_start and "after turn 1" in from_end[1]


def test_a_doubt_is_shown_and_can_be_settled(convert):
    status, out, err = convert("K10 L11 L9", "-", "--format", "text")
    assert (status, out) == (0, "K10 L11 L9\n")
    assert err.startswith("connect6: warning: in.sgf: game 1, line 1: the game opens at K10")
    assert err.endswith("settle it with --lettering\n")
    settled = convert("K10 L11 L9", "-", "--format", "text", "--lettering", "skip-i")
    assert settled == (0, "J10 K11 K9\n", "")


def test_only_the_first_warnings_are_shown(convert):
    status, _, err = convert("1.k10\n" * 30, "out.sgf")
    assert (status, len(err.splitlines())) == (0, 21)


def test_standard_input_and_output(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"1.j10 2.k11l9")))
    assert main(["convert", "-", "-", "--format", "text"]) == 0
    assert capsys.readouterr() == ("J10 K11 L9\n", "")


@pytest.mark.parametrize(
    ("text", "args", "message"),
    [
        (BAD, "out.sgf", "in.sgf: game 1, line 1"),
        ("", "out.sgf", "in.sgf: there is no game"),
        (GOOD, "out.doc", "give --format"),
        (GOOD, "missing/out.sgf", f"{Path('missing/out.sgf')}: No such file"),
        (GOOD * 2, "out.svg", "choose with --game"),
        (GOOD, "out.sgf --game 2", "there is no game 2"),
        (GOOD + BAD, "out.sgf --game 2", "game 2, line 2"),
        (GOOD, "out.svg --turn 3", "the last is 2"),
        (GOOD, "out.sgf --turn 1", "for pictures only"),
        (GOOD, "", "too few arguments. Usage: connect6 convert [OPTIONS] IN OUT"),
        (GOOD, "- --json", "cannot share"),
        (GOOD, "in.sgf --format text", "would lose players"),
        (GOOD + BAD, "in.sgf", "would lose games"),
    ],
)
def test_refusals_write_nothing(convert, text, args, message):
    status, out, err = convert(text, *args.split())
    assert (status, out) == (2, "")
    assert message in err.splitlines()[-1]
    assert [path.read_text() for path in Path().iterdir()] == [text]


def test_svg(convert):
    assert convert(GOOD, "out.svg", "--turn", "1")[0] == 0
    picture = Path("out.svg").read_text(encoding="utf-8")
    assert "Black: [red]&lt;b&gt; · White: Bo · after turn 1" in picture
    assert (picture.count("url(#c6-black)"), picture.count("url(#c6-white)")) == (1, 0)


@pytest.mark.parametrize("ending", ["svg", "png"])
def test_qt_is_loaded_for_png_only_and_needs_no_display(tmp_path, ending):
    from PySide6.QtGui import QImage

    source, target = tmp_path / "in.txt", tmp_path / f"out.{ending}"
    source.write_text("A1 S1")
    code = (
        "import sys; from connect6_cli.main import main; "
        "print(main(sys.argv[1:]), 'PySide6' in sys.modules)"
    )
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    done = subprocess.run(
        [sys.executable, "-c", code, "convert", source, target, "--size=828", "--numbers=none"],
        env={name: value for name, value in os.environ.items() if name not in hidden},
        capture_output=True,
        text=True,
        check=True,
    )
    assert done.stdout.splitlines()[-1] == f"0 {ending == 'png'}"
    if ending == "png":
        image = QImage(str(target))
        assert image.width() == 828
        assert image.pixelColor(54, 784).lightness() < 60
        assert image.pixelColor(764, 768).lightness() > 220


@pytest.mark.skipif(os.name != "posix", reason="needs a limit on the size of files")
@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize(
    ("args", "name"),
    [
        ("convert in.sgf -", "standard output"),
        ("convert --help", "standard output"),
        ("convert in.sgf out.sgf", "out.sgf"),
    ],
)
def test_a_disk_that_fills_up_is_an_error_that_names_the_file(tmp_path, args, name, unbuffered):
    (tmp_path / "in.sgf").write_text(GOOD * 300)
    code = (
        "import resource, sys; from connect6_cli.main import main; "
        "resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)); sys.exit(main())"
    )
    with (tmp_path / "output").open("wb") as output:
        done = subprocess.run(
            [sys.executable, "-B", "-c", code, *args.split()],
            cwd=tmp_path,
            env=os.environ | {"PYTHONUNBUFFERED": unbuffered},
            stdout=output,
            stderr=subprocess.PIPE,
            text=True,
        )
    assert (done.returncode, done.stderr) == (2, f"connect6: {name}: File too large\n")
