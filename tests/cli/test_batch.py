"""Choosing the games that `solve`, `analyze` and `review` work on."""

import io
import json
import sys
from collections import Counter
from pathlib import Path

import pytest

import connect6_core as c6
from analysed import IGNORED_FOUR
from connect6_cli.commands import solve
from connect6_cli.main import main
from connect6_core.analysis import examiner

# Black had a win in 2, and leaves White's three to attack instead.
WIN_LET_GO = "J10 J13 K13 K10 L10 L13 A19 E3 E4 A12 S12 E5 Q16 H19 N1 A7 S7"
QUICK = {"solve": ["--nodes", 500], "analyze": ["--nodes", 500, "--hash", 1], "review": []}
each_command = pytest.mark.parametrize("command", QUICK)


@pytest.fixture
def run(connect6, monkeypatch, capsys):
    monkeypatch.setattr(examiner, "NODES", 100)
    games = [
        c6.Record(c6.Game(WIN_LET_GO), black="Ann", white="Bob"),
        c6.Record(c6.Game("J10 K11 K9"), black="Anna", white="Bob"),
        c6.Record(c6.Game(IGNORED_FOUR), black="Cy", white="Ann"),
    ]
    c6.write_games("club.sgf", games)
    Path("one-bad.text").write_text("1.j10 2.j10k11\n1.j10 2.k11k9\n")

    def run(command, *arguments):
        turn = [] if command == "review" or "--turn" in arguments else ["--turn", -1]
        words = [command, *arguments, *turn, *QUICK[command], "--threads", 1]
        return main(list(map(str, words))), *capsys.readouterr()

    return run


def objects(out):
    return list(map(json.loads, out.splitlines()))


@each_command
def test_all_gives_one_line_a_game_and_one_annotated_file(run, command):
    status, out, err = run(command, "club.sgf", "--game", "all", "--json", "-o", "out.sgf")
    assert (status, err) == (0, "")
    headers = [(found["game"], found["black"], found["white"]) for found in objects(out)]
    assert headers == [(1, "Ann", "Bob"), (2, "Anna", "Bob"), (3, "Cy", "Ann")]
    alone = json.loads(run(command, "club.sgf", "--game", 3, "--json")[1])
    assert (alone | {"time": 0}).items() <= (objects(out)[2] | {"time": 0}).items()

    before, after = c6.read_games("club.sgf"), c6.read_games("out.sgf")
    assert [(r.game, r.black) for r in after] == [(r.game, r.black) for r in before]
    fork = after[0].tree.main_line()[-2]
    assert "wins in 2" in fork.comment + fork.children[1].comment
    assert fork.children[1].end().game().outcome is c6.Outcome.BLACK


@pytest.mark.parametrize(("name", "numbers"), [("ann", [1, 3]), ("ANNA", [2]), ("bo", [1, 2])])
def test_a_player_is_found_by_the_whole_name_or_else_by_a_part(run, name, numbers):
    out = run("solve", "club.sgf", "--player", name, "--json", "-o", "out.sgf")[1]
    assert [found["game"] for found in objects(out)] == numbers
    assert len(c6.read_games("out.sgf")) == len(numbers)


def test_the_text_names_each_game(run):
    out = run("solve", "club.sgf", "--player", "Cy")[1]
    assert out.startswith("Game 3: Cy (Black) against Ann (White)\nwin: Black wins in 1")


def test_games_that_are_bad_or_too_short_are_named_and_the_rest_is_done(run):
    status, out, err = run("review", "one-bad.text", "--game", "all", "--json")
    assert (status, [found["game"] for found in objects(out)]) == (1, [2])
    assert "one-bad.text: game 1, line 1: stone 2" in err
    status, out, _ = run("solve", "club.sgf", "--game", "all", "--turn", 6, "--json")
    skipped = [found.get("skipped") for found in objects(out)]
    assert (status, skipped) == (1, [None, "there is no turn 6: the last is 2", None])
    status, _, err = run("solve", "club.sgf", "--game", "all", "--turn", 60)
    assert (status, err) == (2, "connect6: club.sgf: every game was skipped\n")


def test_what_is_done_is_written_after_ctrl_c(run, monkeypatch):
    proofs = [c6.solve(c6.Game(WIN_LET_GO.removesuffix(" A7 S7")), threads=1)]

    def interrupted(*args, **kwargs):
        if not proofs:
            raise KeyboardInterrupt
        return proofs.pop()

    monkeypatch.setattr(solve, "solve", interrupted)
    assert run("solve", "club.sgf", "--game", "all", "-o", "club.sgf", "--force")[0] == 130
    first, _, _ = c6.read_games("club.sgf")
    assert "wins in 2" in first.tree.main_line()[-2].comment


@each_command
def test_one_game_is_read_without_the_others(run, command, monkeypatch):
    data = b"1.j10 2.k11k9\n1.j10 2.j10k11\n"
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
    status, out, err = run(command, "-", "--game", 1, "--json")
    assert (status, len(objects(out)), err) == (0, 1, "")


@each_command
def test_a_doubt_is_shown_and_its_option_settles_it(run, command):
    Path("pente.text").write_text("K10 L11 L9 J10 J11")
    status, _, err = run(command, "pente.text", "-o", "out.sgf")
    assert status == 0 and "warning" in err and "--lettering" in err
    for source in ("pente.text", "K10 L11 L9 J10 J11"):
        done = run(command, source, "--lettering", "skip-i", "-o", "out.sgf", "--force")
        assert done[::2] == (0, "")
        assert c6.read_games("out.sgf")[0].game == c6.Game("J10 K11 K9 I10 I11")


def test_the_encoding_is_obeyed_and_names_cannot_steer_the_terminal(run):
    Path("old.sgf").write_bytes("(;FF[4]GM[511]PB[Иван\x1b];B[jj])".encode("koi8-r"))
    assert run("review", "old.sgf", "--encoding", "koi8-r")[1].startswith("Иван\\x1b (Black)")


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["club.sgf"], "club.sgf: there are 3 games; choose one"),
        (["club.sgf", "--game", 4], "there is no game 4"),
        (["club.sgf", "--game", 0], "neither a number from 1 nor 'all'"),
        (["J10", "--game", 2], "there is no game 2"),
        (["one-bad.text", "--game", 1], "game 1, line 1: stone 2"),
        (["club.sgf", "--player", "Dee"], "no game has a player called 'Dee'"),
        (["club.sgf", "--player", "an"], "could be 'Ann', 'Anna'"),
        (["club.sgf", "--player", "Ann", "--game", 1], "leave out --game"),
        (["club.sgf", "--player", "Ann", "-o", "club.sgf"], "would lose games"),
        (["club.sgf", "--game", "all", "-o", "no/out.sgf"], "there is no folder"),
    ],
)
def test_a_bad_choice_gets_one_line(run, arguments, complaint):
    status, out, err = run("solve", *arguments)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert complaint in err
    assert len(c6.read_games("club.sgf")) == 3


@each_command
@pytest.mark.parametrize("out", ["game.text", "-"])
def test_sgf_is_not_written_where_it_does_not_belong(connect6, command, out):
    Path("game.text").write_text("J10 K11 K9")
    assert "give -o NAME.sgf" in connect6.refuses(command, "game.text", "-o", out)
    assert [(path.name, path.read_text()) for path in Path().glob("[!.]*")] == [
        ("game.text", "J10 K11 K9")
    ]


@pytest.mark.parametrize("command", ["analyze", "review", "verify"])
def test_sgf_does_not_replace_a_proof(connect6, command):
    Path("one").touch()
    assert "give -o NAME.sgf" in connect6.refuses(command, "one", "-o", "other.c6proof")


def test_a_store_is_not_replaced_by_the_games(connect6):
    said = connect6.refuses("solve", "J10", "--kind", "any", "--store", "s.sgf", "-o", "s.sgf")
    assert "would lose what the store holds" in said


def test_a_game_in_which_the_turn_to_try_is_illegal_is_skipped(connect6, capsys):
    Path("two.text").write_text("1.j10 2.k11k9\n1.j10 2.i11i9\n")
    tried = ["--kind", "any", "--turn-to-try", "K11 A1", "--nodes", "500"]
    assert main(["solve", "two.text", "--game", "all", *tried]) == 1
    assert "Game 1\nskipped: K11 is already taken\n\nGame 2\n" in capsys.readouterr().out


def test_a_summary_adds_up_one_players_games_alone(run):
    each = objects(run("review", "club.sgf", "--player", "ann", "--json")[1])
    (found,) = objects(run("review", "club.sgf", "--player", "ann", "--summary", "--json")[1])
    own = [
        turn["reason"]
        for game in each
        for turn in game["turns"]
        if game[turn["color"]] == "Ann" and turn["reason"]
    ]
    assert (found["player"], found["games"], found["reasons"]) == ("Ann", 2, Counter(own))
    text = run("review", "club.sgf", "--player", "ann", "--summary")[1]
    assert text.startswith(f"Ann: 2 games, accuracy {found['accuracy']}%\n")
    assert "needs --player" in run("review", "club.sgf", "--summary")[2]
