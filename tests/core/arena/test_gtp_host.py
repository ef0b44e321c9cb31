import json
import sys
from pathlib import Path

import pytest

import connect6_core as c6
from connect6_core.arena.link import EngineError
from connect6_core.arena.options import parse_player
from connect6_core.point import names

# It has a banner, knows no command but those of a game, and answers genmove from its arguments.
BOT = """
import json, sys
stones, answers = json.loads(sys.argv[1]), json.loads(sys.argv[2])
print("=== A bot ===", flush=True)
for line in sys.stdin:
    print(line, end="", file=open("heard.txt", "a"))
    word = line.split()[0]
    usual = "=" if word in ("name", "boardsize", "clear_board", "play") else " ? unknown command"
    answer = f"= {stones.pop(0)}" if word == "genmove" else answers.get(word, usual)
    print(answer, end="\\r\\n\\r\\n", flush=True)
"""


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("bot.py").write_text(BOT)


def player(*stones, init=(), **answers):
    command = [sys.executable, "-S", "bot.py", json.dumps(stones), json.dumps(answers)]
    return {"cmd": command, "protocol": "gtp", "name": "Bot", "init": init}


def bot(*stones, **options):
    return parse_player(player(*stones, **options)).create()


def heard():
    return ", ".join(Path("heard.txt").read_text().splitlines())


def test_only_new_stones_are_sent_until_some_are_taken_back():
    with bot("L11", "l9", "A1,T19", "B1", init=["level 3", "# no command"], level="=") as engine:
        assert names(engine.turn(c6.Game("J10"))) == "K11 K9"
        assert names(engine.turn(c6.Game("J10 K11 K9 I10 I9"))) == "A1 S19"
        assert names(engine.turn(c6.Game("J10 K11"))) == "B1"
    assert heard().startswith(
        "name, level 3, boardsize 19, clear_board, play B K10, genmove W, genmove W, "
        "play B J10, play B J9, genmove W, "
        "boardsize 19, clear_board, play B K10, play W L11, genmove W"
    )


def test_no_stone_is_asked_for_after_a_six():
    with bot("A1") as engine:
        assert names(engine.turn(c6.Game("B1 S19 S17 C1 D1 S15 S13 E1 F1 S11 S9"))) == "A1"


@pytest.mark.parametrize(
    ("known", "told"),
    [
        ("= false", "time_left W 59 0"),
        ("= true", "kata-time_settings fischer 59.500 0.500, time_left W 59.500 0"),
    ],
)
def test_the_program_is_told_its_clock(known, told):
    with bot("A1", "A2", "A3", "A4", known_command=known) as engine:
        engine.turn(c6.Game("J10"), clock=(59.5, 1))
        engine.turn(c6.Game("J10 A1 A2 K10 L10"), clock=(41, 1))
    assert f"time_settings 60 0 0, known_command kata-time_settings, {told}, genmove W" in heard()
    assert "play B M10, time_left W 41" in heard()


@pytest.mark.parametrize(
    ("stones", "answers", "reason"),
    [
        (["K10"], {}, r"played K10 \(J10\), which is illegal"),
        (["A1", "A1"], {}, r"played A1,A1 \(A1 A1\), which is illegal"),
        (["I5"], {}, "answered 'I5', which is not a turn: .* without I"),
        ([""], {}, "answered '', which is not a turn"),
        (["A1", "PASS"], {}, "passed"),
        ([], {"play": "? illegal move"}, "refused 'play B K10', saying 'illegal move'"),
    ],
)
def test_a_bad_answer_has_a_reason(stones, answers, reason):
    with bot(*stones, **answers) as engine, pytest.raises(EngineError, match=reason):
        engine.turn(c6.Game("J10"))


def test_a_resignation_is_a_loss_and_no_forfeit():
    result = c6.match(player("resign"), "level=1,hash=1", 5, openings=["J10"], output="m.sgf")
    assert [(game.score, game.ending) for game in result.games] == [(0, "resignation")] * 5
    assert "Forfeit" not in str(result)
    assert {record.ending for record in c6.read_games("m.sgf")} == {"resignation"}


def test_a_program_that_refuses_the_board_ends_the_match():
    with pytest.raises(OSError, match="Bot did not start: it refused 'boardsize 19'"):
        c6.match(player(boardsize="? unacceptable size"), "level=1,hash=1", openings=["J10"])
