import json
import sys
from pathlib import Path

import pytest

import connect6_core as c6
from connect6_core.arena.link import EngineError
from connect6_core.arena.options import parse_player
from connect6_core.point import names

KEEP = ">>>BOTZONE_REQUEST_KEEP_RUNNING<<<"
# Each answers in the top row, and notes what it is sent.
SIMPLE = """
text = sys.stdin.read()
note(text)
n = int(text.split()[0])
print(2 * n, 0, 2 * n + 1, 0)
print("debugging", f"turn {n}", "kept", sep="\\n")
"""
JSON = """
sent = json.loads(note(input()))
x = 2 * len(sent["requests"])
print(json.dumps({"response": dict(x0=x, y0=0, x1=x + 1, y1=0), "data": [x] * 3000}, indent=1))
"""
KEPT = f"""
note("start")
for _ in range(2 * int(note(input())) - 2):
    note(input())
for x in range(2, 14, 2):
    note(input())
    time.sleep(float(sys.argv[1]))
    print(x, 0, x + 1, 0)
    print({KEEP!r}, flush=True)
"""
KEPT_JSON = f"""
for x in range(2, 14, 2):
    note(input())
    print(json.dumps(dict(response=dict(x0=x, y0=0, x1=x + 1, y1=0))), {KEEP!r}, end="", flush=True)
"""


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def bot(script, protocol="botzone", pause=0, **options):
    note = "def note(text):\n    print(text, file=open('heard.txt', 'a'))\n    return text\n"
    Path("bot.py").write_text(f"import json, sys, time\n{note}{script}")
    command = [sys.executable, "-S", "bot.py", str(pause)]
    return parse_player({"cmd": command, "protocol": protocol, **options}).create()


def heard():
    return Path("heard.txt").read_text().splitlines()


def two_turns(engine):
    game = c6.Game("H9", size=15)
    with engine:
        game.play(*engine.turn(game))
        game.play("A1", "O2")
        game.play(*engine.turn(game))
    return names(game.stones)


def test_the_simple_form_gets_the_whole_game_and_its_data_each_turn():
    assert two_turns(bot(SIMPLE)) == "H9 C15 D15 A1 O2 E15 F15"
    assert heard() == [
        *("1", "7 6 -1 -1", ""),
        *("2", "7 6 -1 -1", "2 0 3 0", "0 14 14 13", "turn 1", "kept", ""),
    ]


def test_black_is_first_sent_no_stone_and_an_opening_counts_as_its_own():
    with bot("note(sys.stdin.read()); print('7 7 -1 -1')") as engine:
        assert names(engine.turn(c6.Game(size=15))) == "H8"
    with bot(SIMPLE) as engine:
        engine.turn(c6.Game("H8 A1 B1", size=15))
    assert heard() == ["1", "-1 -1 -1 -1", "", "2", "-1 -1 -1 -1", "7 7 -1 -1", "0 14 1 14", ""]


def test_the_json_form():
    assert two_turns(bot(JSON, "botzone-json")) == "H9 C15 D15 A1 O2 E15 F15"
    first, second = map(json.loads, heard())
    request = {"x0": 7, "y0": 6, "x1": -1, "y1": -1}
    assert first == {"requests": [request], "responses": []}
    assert second == {
        "requests": [request, {"x0": 0, "y0": 14, "x1": 14, "y1": 13}],
        "responses": [{"x0": 2, "y0": 0, "x1": 3, "y1": 0}],
        "data": [2] * 3000,
    }


@pytest.mark.parametrize("pause", [0, 0.8])
def test_a_bot_that_keeps_running_gets_only_the_new_request(pause):
    assert two_turns(bot(KEPT, pause=pause)) == "H9 C15 D15 A1 O2 E15 F15"
    assert heard()[-4:] == ["start", "1", "7 6 -1 -1", "0 14 14 13"]


def test_a_json_bot_that_keeps_running():
    assert two_turns(bot(KEPT_JSON, "botzone-json")) == "H9 C15 D15 A1 O2 E15 F15"
    assert json.loads(heard()[-1]) == {"x0": 0, "y0": 14, "x1": 14, "y1": 13}


def test_a_bot_that_keeps_running_starts_again_after_an_undo():
    with bot(KEPT) as engine:
        engine.turn(c6.Game("H9", size=15))
        engine.turn(c6.Game("H8", size=15))
    assert heard()[-3:] == ["start", "1", "7 7 -1 -1"]


def test_a_bot_that_asks_to_keep_running_and_leaves_is_started_again():
    script = f"n = int(input()); print(2 * n, 0, 2 * n + 1, 0); print({KEEP!r})"
    assert two_turns(bot(script)) == "H9 C15 D15 A1 O2 E15 F15"


@pytest.mark.parametrize(
    ("protocol", "script", "reason"),
    [
        ("botzone", "print('7 6 0 0')", r"played 7 6 0 0 \(H9 A15\), which is illegal"),
        ("botzone", "print('0 0 -1 -1')", r"played 0 0 -1 -1 \(A15\), which is illegal"),
        ("botzone", "print('0 0 15 0')", "x and y run from 0 to 14"),
        ("botzone", "print('thinking')", "a turn is four numbers"),
        ("botzone", "pass", "exited with status 0"),
        ("botzone", "print('0 0 1 1'); sys.exit('oops')", "exited with status 1, saying 'oops'"),
        ("botzone-json", "print('0 0 1 1')", "not JSON with a response of x0, y0, x1, y1"),
        ("botzone-json", 'print(\'{"response": {"x": 1}}\')', "not JSON with a response"),
        ("botzone-json", "print('[' * 99999)", "not JSON with a response"),
    ],
)
def test_a_bad_answer_has_a_reason(protocol, script, reason):
    with bot(script, protocol) as engine, pytest.raises(EngineError, match=reason):
        engine.turn(c6.Game("H9", size=15))


def test_what_the_protocol_cannot_say_is_refused():
    with pytest.raises(ValueError, match="plays only on 15×15, not 19×19"):
        bot(SIMPLE).turn(c6.Game())
    assert not bot(SIMPLE).can_play(c6.Game("H8 A1", size=15))
    with pytest.raises(ValueError, match="takes no init lines"):
        bot(SIMPLE, init="depth 4")
