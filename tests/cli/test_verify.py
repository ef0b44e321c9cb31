"""`connect6 solve --kind any`, and `connect6 verify` on what it writes."""

import signal
from pathlib import Path

import pytest

import connect6_core as c6
from connect6_cli.commands import solve
from connect6_cli.main import main
from fights import CALM, SINGLE

ANY = ["--kind", "any", "--threads", 1]
LOST = "J10 A1 S1 K10 L10 A19 S19 M10 J11 A9 S9 J12 J13"


@pytest.mark.parametrize(("stones", "verdict"), [(SINGLE, "win"), (LOST, "loss")])
def test_a_proof_is_written_verified_and_shown_as_sgf(connect6, stones, verdict):
    out = connect6("solve", stones, *ANY, "--time", 100, "-o", "p.c6proof")
    assert out.startswith(f"{verdict}: ")
    assert connect6("verify", "p.c6proof", "-o", "p.sgf") == f"verified: {stones}\n{out}"
    answer = connect6.json("verify", "p.c6proof")
    assert (answer["stones"], answer["verdict"]) == (stones.split(), verdict)
    connect6("solve", stones, *ANY, "--time", 100, "-o", "q.sgf")
    for name in ("p.sgf", "q.sgf"):
        [record] = c6.read_games(name)
        assert record.game == c6.Game(stones)
        assert record.tree.root.end().children[0].end().game().outcome == "black"


def test_a_turn_to_try_says_which_defences_are_open_or_win(connect6):
    trying = ["solve", "J10 I9 K9", *ANY, "--turn-to-try", "J9 J11", "--nodes", 20_000]
    assert "\ntried J9 J11: " in connect6(*trying) and " is open (" in connect6(*trying)
    answer = connect6.json(*trying)
    assert answer["tried"] == ["J9", "J11"] and answer["unanswered"] >= len(answer["defences"]) > 0
    out = connect6("solve", "J10 A1 A3 K10 L10 A5 A6", *ANY, "--turn-to-try", "S1 S2")
    assert out.startswith("loss: Black loses in 1 by S1 S2; A2 A4 wins\n")


def test_the_quiet_kind_suggests_this_one(connect6):
    assert "--kind any" in connect6("solve", CALM, "--time", 0, "--kind=quiet")
    assert "--kind any" not in connect6("solve", CALM, "--time", 0, *ANY)


def test_ctrl_c_prints_what_is_known(connect6, capsys, monkeypatch):
    def press(proof):
        if proof.unanswered:
            signal.raise_signal(signal.SIGINT)
        return ""

    monkeypatch.setattr(solve, "progress_text", press)
    options = ["--kind", "any", "--threads", "1", "--time", "100", "-o", "p.c6proof"]
    assert main(["solve", "J10 I9 K9", *options]) == 130
    out, err = capsys.readouterr()
    assert out.startswith("unknown: ") and "without an answer" in out
    assert "p.c6proof is not written" in err and not Path("p.c6proof").exists()


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["solve", "J10", "--store", "db", "--kind=quiet"], "--store needs --kind any"),
        (["solve", "J10", *ANY, "--turn-to-try", "J10 A1"], "J10 is already taken"),
        (["solve", "J10", *ANY, "--store", "game.txt"], "no store"),
        (["solve", "game.txt", *ANY, "-o", "game.txt"], "ending chooses"),
        (["solve", "J10", *ANY, "-o", "no/p.c6proof"], "no folder"),
        (["solve", "game.txt", "--game", "all", *ANY, "-o", "p.c6proof"], "one position"),
        (["verify", "game.txt"], "game.txt: this is not a proof file"),
        (["verify", "game.txt", "-o", "game.txt"], "would lose"),
        (["verify", "missing.c6proof"], "missing.c6proof"),
    ],
)
def test_bad_input_gets_one_line(connect6, arguments, complaint):
    Path("game.txt").write_text(CALM + "\n" * 100)
    assert complaint in connect6.refuses(*arguments)
