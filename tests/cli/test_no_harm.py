"""What every command that writes a file does to the files, the games and the terminal."""

import io
import itertools
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import connect6_core as c6
from connect6_cli import reading
from connect6_cli.commands import analyze, review, solve, verify
from connect6_cli.main import main
from connect6_core.analysis import examiner

WIN_IN_1 = "J10 A1 S1 K10 L10 A19 S19 M10 C16 A7 S7"
ADA = "(;GM[511]PB[Ada]PW[Ben];B[jj];W[aa];W[sa];B[kj];B[lj];W[as];W[ss])"
WRITERS = {
    "solve": ["solve", "in.sgf", "--threads", 1, "-o"],
    "analyze": ["analyze", "in.sgf", "--threads", 1, "--nodes", 300, "-o"],
    "review": ["review", "in.sgf", "--threads", 1, "-o"],
    "convert": ["convert", "in.sgf"],
    "verify": ["verify", "in.c6proof", "-o"],
}
each_writer = pytest.mark.parametrize("name", WRITERS)
each_reader = pytest.mark.parametrize("name", ["solve", "analyze", "review", "convert"])


@pytest.fixture(autouse=True)
def _inputs(connect6, monkeypatch):
    monkeypatch.setattr(examiner, "NODES", 200)
    Path("in.sgf").write_text(ADA)
    c6.solve(c6.Game(WIN_IN_1), kind="any", threads=1).save("in.c6proof")


@pytest.fixture
def run(capsys):
    return lambda *words: (main(list(map(str, words))), *capsys.readouterr())


@each_writer
def test_a_file_is_replaced_only_with_force(connect6, name):
    Path("all.sgf").write_text(ADA * 2)
    assert "all.sgf exists; give --force" in connect6.refuses(*WRITERS[name], "all.sgf")
    assert Path("all.sgf").read_text() == ADA * 2
    connect6(*WRITERS[name], "all.sgf", "--force")
    assert len(c6.read_games("all.sgf")) == 1


@pytest.mark.parametrize(("answer", "status"), [("y\n", 0), ("n\n", 2), ("\n", 2), ("", 130)])
def test_a_terminal_is_asked(run, monkeypatch, answer, status):
    Path("all.sgf").write_text(ADA * 2)
    monkeypatch.setattr(sys, "stdin", io.StringIO(answer))
    for stream in (sys.stdin, sys.stderr):
        monkeypatch.setattr(stream, "isatty", lambda: True)
    done = run("convert", "in.sgf", "all.sgf")
    assert done[0] == status and "all.sgf exists. Replace it?" in done[2]
    assert len(c6.read_games("all.sgf")) == (2 if status else 1)


@each_writer
@pytest.mark.parametrize("out", ["notes.doc", "notes"])
def test_an_ending_that_names_no_format_is_refused(connect6, name, out):
    Path(out).write_text("mine")
    assert ".sgf" in connect6.refuses(*WRITERS[name], out, "--force")
    assert Path(out).read_text() == "mine"


@pytest.mark.parametrize("name", ["solve", "analyze", "review"])
def test_the_game_played_stays_as_it_is(connect6, name):
    connect6(*WRITERS[name], "out.sgf")
    ((before,), (after,)) = c6.read_games("in.sgf"), c6.read_games("out.sgf")
    assert (after.game, after.result, after.black) == (before.game, None, "Ada")
    assert len(list(after.tree.root.walk())) > len(list(before.tree.root.walk()))
    assert "RE[" not in Path("out.sgf").read_text()


@each_reader
@pytest.mark.parametrize(
    ("data", "lost"),
    [
        (f"Round 1\n{ADA}".encode(), "the text outside its games"),
        (ADA.replace("Ada", "黑方先手队伍").encode("gbk"), "its original bytes"),
        (ADA.replace("Ada", "Ada[3d]").encode(), "the parts that could not be read"),
    ],
)
def test_saving_over_the_input_says_what_it_would_lose(run, name, data, lost):
    Path("in.sgf").write_bytes(data)
    status, _, err = run(*WRITERS[name], "in.sgf")
    assert status == 2 and f"would lose {lost}" in err and Path("in.sgf").read_bytes() == data
    status, _, err = run(*WRITERS[name], "in.sgf", "--force")
    assert status == 0 and f"loses {lost}" in err
    assert run(*WRITERS[name], "in.sgf", "--force")[::2] == (0, "")


def test_saving_over_the_input_says_that_a_spare_stone_would_go(connect6):
    won = ";B[jj];W[aa];W[sa];B[kj];B[lj];W[as];W[ss];B[mj];B[nj];W[ca];W[ea];B[oj]"
    Path("in.sgf").write_text(f"(;GM[511]{won};B[cc])")
    assert "lose a stone that was placed after" in connect6.refuses("convert", "in.sgf", "in.sgf")
    Path("in.sgf").write_text(f"(;GM[511]{won})")
    assert "lose" not in connect6.refuses("convert", "in.sgf", "in.sgf")


@each_reader
def test_even_force_drops_no_game_of_the_input(connect6, name):
    Path("in.sgf").write_text(ADA * 2)
    assert "lose games" in connect6.refuses(*WRITERS[name], "in.sgf", "--game", 2, "--force")
    Path("more.sgf").write_text(ADA)
    from_folder = [word if word != "in.sgf" else "." for word in WRITERS[name]]
    assert "files that are read" in connect6.refuses(*from_folder, "in.sgf", "--game", 1, "--force")


@pytest.mark.parametrize(
    "words",
    [
        *([*WRITERS[name], "out.sgf"] for name in ("solve", "analyze", "review", "verify")),
        [*WRITERS["solve"], "out.c6proof"],
        [*WRITERS["analyze"], "out.svg"],
    ],
)
@pytest.mark.parametrize("failing", ["fsync", "open"])
def test_a_result_is_printed_though_its_file_cannot_be_written(run, monkeypatch, words, failing):
    def refuse(*_, **__):
        raise OSError(30, "Read-only file system")

    monkeypatch.setattr(os, failing, refuse)
    status, out, err = run(*words, "--json")
    assert status == 2 and json.loads(out)
    assert err.endswith(f"{words[-1]}: Read-only file system\n")


@pytest.mark.parametrize(
    ("module", "words", "key"),
    [
        (analyze, ["analyze"], "turn"),
        (solve, ["solve"], "verdict"),
        (solve, ["solve", "--kind", "any"], "verdict"),
    ],
)
@pytest.mark.parametrize("batch", [[], ["--game", "all"]])
def test_ctrl_c_with_json_prints_the_best_so_far(run, monkeypatch, module, words, key, batch):
    def pressed(record, turn):
        signal.raise_signal(signal.SIGINT)
        return record.game

    monkeypatch.setattr(module, "position_in", pressed)
    status, out, _ = run(*words, "J10 I9 K9", *batch, "--time", 100, "--threads", 1, "--json")
    assert status == 130 and json.loads(out)[key]


def press_ctrl_c_in_review(monkeypatch, number):
    numbers = itertools.count(1)

    def pressed(game, **options):
        if next(numbers) == number:
            options["on_progress"] = lambda share: signal.raise_signal(signal.SIGINT)
        return c6.review(game, **options)

    monkeypatch.setattr(review, "review", pressed)


@pytest.mark.parametrize("batch", [[], ["--game", "all"]])
def test_ctrl_c_in_a_review_says_that_it_is_unfinished_and_writes_nothing(run, monkeypatch, batch):
    press_ctrl_c_in_review(monkeypatch, 1)
    Path("out.sgf").write_text("an earlier review")
    status, out, _ = run(*WRITERS["review"], "out.sgf", "--force", *batch, "--json")
    found = json.loads(out)
    assert (status, found["finished"], len(found["turns"])) == (130, False, 0)
    assert Path("out.sgf").read_text() == "an earlier review"


@pytest.mark.parametrize(("number", "games", "finished"), [(2, 1, False), (3, 2, True)])
def test_a_summary_says_whether_it_counts_every_game(run, monkeypatch, number, games, finished):
    Path("in.sgf").write_text(ADA * 2)
    words = ["review", "in.sgf", "--player", "Ada", "--summary", "--threads", 1]
    press_ctrl_c_in_review(monkeypatch, number)
    found = json.loads(run(*words, "--json")[1])
    assert (found["games"], found["finished"]) == (games, finished)
    press_ctrl_c_in_review(monkeypatch, number)
    assert ("Stopped early" in run(*words)[1]) is not finished


@each_writer
@pytest.mark.parametrize("out", ["in.sgf", "new.sgf"])
def test_what_is_saved_to_the_output_during_the_run_is_kept(run, monkeypatch, name, out):
    def saving(work):
        def saved(*args, **kwargs):
            done = work(*args, **kwargs)
            Path(out).write_text(ADA * 2)
            return done

        return saved

    monkeypatch.setattr(reading, "select", saving(reading.select))
    monkeypatch.setattr(verify, "verify", saving(c6.verify))
    Path(out.replace(".", "-2.")).write_text("mine")
    spare = out.replace(".", "-3.")
    status, _, err = run(*WRITERS[name], out, "--force")
    assert status == 2 and f"{out} changed during the run" in err and spare in err
    assert Path(out).read_text() == ADA * 2 and len(c6.read_games(spare)) == 1


def test_even_force_drops_no_game_of_a_file_on_standard_input():
    Path("in.sgf").write_text(ADA * 2)
    words = [sys.executable, "-m", "connect6_cli", "convert", "-", "in.sgf", "--game", "1"]
    with Path("in.sgf").open("rb") as file:
        done = subprocess.run([*words, "--force"], stdin=file, capture_output=True, check=False)
    assert (done.returncode, Path("in.sgf").read_text()) == (2, ADA * 2)
    assert b"lose games" in done.stderr


def test_an_estimate_replaces_an_estimate_but_never_a_proof(connect6):
    def after(*words):
        connect6(words[0], "in.sgf", *words[1:], "--threads", 1, "-o", "in.sgf", "--force")
        return c6.read_games("in.sgf")[0].tree.root.end().comment

    c6.write_games("in.sgf", c6.Game("J10 J11 K10 K11 I12 J12 I11"))
    assert "%" in after("analyze", "--nodes", 100)
    assert after("analyze", "--nodes", 2000).count("Analysis: ") == 1
    proved = after("solve", "--nodes", 2_000_000)
    assert "black wins in" in proved and "%" not in proved
    assert after("analyze", "--nodes", 100) == proved


@pytest.mark.parametrize("words", [["--turn-to-try", "L10", "l11"], ["--turn-to-try=L10,", "l11"]])
@pytest.mark.parametrize("rest", [[], ["--json"]])
def test_a_turn_to_try_that_lacks_its_quotes_is_refused(connect6, words, rest):
    assert '--turn-to-try "L10 l11"' in connect6.refuses("solve", "J10 K11 K9", *words, *rest)


def test_one_stone_to_try_may_stand_on_either_side_of_a_position(connect6):
    position, turn = ["J10", "K11", "K9", "L11"], ["--turn-to-try", "L10"]
    for words in (position + turn, turn + position):
        assert connect6.json("solve", *words, "--nodes", 100, "--threads", 1)["tried"] == ["L10"]


def test_a_player_s_name_is_found_whatever_its_spacing(connect6):
    names = ["Ada Lee", "Ada Lee ", " ada  lee", "Ada Leeson"]
    Path("in.sgf").write_text("".join(ADA.replace("Ada", name) for name in names))
    assert connect6.json("review", "in.sgf", "--player", "Ada Lee ", "--summary")["games"] == 3


def test_a_player_who_is_only_in_a_bad_game_gets_that_game_s_fault(run):
    Path("in.sgf").write_text(ADA + "(;PB[Cy]PW[Di];B[jj];W[jj];W[kk])")
    status, _, err = run("solve", "in.sgf", "--player", "Cy")
    assert status == 2 and "J10 is already taken" in err and "no game has a player" in err


def test_several_files_are_not_taken_for_stones(connect6):
    assert "one file or folder" in connect6.refuses("convert", "in.sgf", "in.sgf", "out.sgf")


def test_only_a_pipe_gets_control_characters(connect6, monkeypatch):
    Path("in.sgf").write_text("(;PB[a\x1b\\[2J\u202e　b];B[jj]C[\x9b\tc\nd])", encoding="utf-8")
    assert "\x1b" in connect6("convert", "in.sgf", "-")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    shown = connect6("convert", "in.sgf", "-")
    assert "PB[a\\x1b[2J\\u202e　b]" in shown and "C[\\x9b\tc\nd]" in shown
    assert "cannot show PNG" in connect6.refuses("convert", "in.sgf", "-", "--format", "png")


@each_reader
def test_typed_stones_take_a_size(connect6, name):
    words = [
        word for part in WRITERS[name] for word in (["E5", "E6"] if part == "in.sgf" else [part])
    ]
    connect6(*words, "out.sgf", "--size", 9, *["--nodes", 300] * (name == "solve"))
    assert Path("out.sgf").read_text().startswith("(;FF[4]GM[511]SZ[9]CA[UTF-8]\n;B[ee]")
    assert "board is 19, not 9" in connect6.refuses(*WRITERS[name], "new.sgf", "--size", 9)
    assert "--size" in connect6.refuses(*words, "new.sgf", "--size", 20)


def test_pictures_show_the_marks_and_the_best_turns(connect6):
    Path("in.sgf").write_text("(;GM[511];B[jj]LB[aa:here]TR[jj]SQ[bb:cc];W[ki];W[kk])")
    connect6("convert", "in.sgf", "out.svg", "--turn", 1, "--numbers", "none")
    marks = {"J10": "△"} | dict.fromkeys(["B17", "B18", "C17", "C18"], "□") | {"A19": "here"}
    wanted = c6.Game("J10").svg(marks=marks, caption="after turn 1", width=1000)
    assert Path("out.svg").read_text(encoding="utf-8") == wanted

    best = connect6.json("analyze", WIN_IN_1, "--lines", 1, "--nodes", 300, "-o", "best.svg")
    marks, caption = dict.fromkeys(best["turn"], "a"), "Black to play · a: wins in 1"
    wanted = c6.Game(WIN_IN_1).svg(marks=marks, caption=caption, width=1000)
    assert Path("best.svg").read_text(encoding="utf-8") == wanted
    assert "one position" in connect6.refuses("analyze", "J10", "--game", "all", "-o", "x.png")
