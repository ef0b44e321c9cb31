import json
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import connect6_core as c6
import mock_engine
from connect6_cli.main import main

CONNECT6 = [sys.executable, "-m", "connect6_cli"]
ENGINE = "nodes=200,hash=1"


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def mock(fault):
    return f'cmd="{sys.executable}" -S "{mock_engine.__file__}" {fault},name=Mock'


def test_the_report_and_the_default_file(capsys):
    assert main(["match", ENGINE, mock("none"), "--games", "2", "--sprt", "0", "20"]) == 0
    out, err = capsys.readouterr()
    (saved,) = Path().glob("match-*.sgf")
    assert len(list(c6.read_games(saved))) == 2
    for part in ("against Mock", "2-0-0 (100.0%)", "Elo     above", "undecided", saved.name):
        assert part in out
    assert err == ""


def test_json_is_strict_and_resuming_reports_the_whole_match(capsys):
    arguments = ["match", mock("exit"), ENGINE, "-o", "m.sgf", "--json", "--resume", "-n"]
    assert main([*arguments, "2"]) == main([*arguments, "4"]) == 0
    report = json.loads(capsys.readouterr().out.splitlines()[1], parse_constant=pytest.fail)
    assert (report["games"], report["losses"], report["elo"]) == (4, 4, None)
    assert [forfeit["player"] for forfeit in report["forfeits"]] == ["first"] * 4


@pytest.mark.parametrize("protocol", ["cloudict", "SAU"])
def test_our_own_protocol_mode_plays_a_match(capsys, protocol):
    program = f'cmd="{sys.executable}" -m connect6_cli engine --threads 1 --hash 1'
    player = f"{program},init=time 0.01,protocol={protocol}"
    assert main(["match", player, "level=1,hash=1", "-n", "2", "--openings", "none", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["games"], report["forfeits"]) == (2, [])


def test_our_own_gtp_mode_plays_under_a_clock(connect6):
    program = f'cmd="{sys.executable}" -m connect6_cli engine --protocol gtp --threads 1 --hash 1'
    player = f"{program} --time 0.01,protocol=gtp,clock=60+1"
    report = connect6.json("match", player, "level=1,hash=1", "-n", 2)
    assert (report["wins"], report["forfeits"]) == (2, [])


@pytest.mark.parametrize(
    "arguments",
    [["time=x"], [ENGINE, "--resume"], [ENGINE, "-o", "m.txt"], [ENGINE, "--openings", "absent"]],
)
def test_bad_input_gets_one_line(capsys, arguments):
    assert main(["match", ENGINE, *arguments]) == 2
    out, err = capsys.readouterr()
    assert (out, len(err.splitlines())) == ("", 1)


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["match", "cmd=python", "bot.py", ENGINE], "put quotes around"),
        (["tournament", "cmd=python", "bot.py", ENGINE], "put quotes around"),
        (["match", "level=1 time=1", ENGINE], "put a comma before it"),
        (["match", "cmd=bot.py", ENGINE], "put python before"),
        (["tournament", "--gauntlet", ENGINE], "name the levels"),
    ],
)
def test_a_slip_in_the_players_gets_advice(connect6, arguments, advice):
    Path("bot.py").touch()
    assert advice in connect6.refuses(*arguments)


def test_a_key_that_would_go_to_the_program_gets_a_warning(capsys):
    assert main(["match", mock("none clock=60"), "level=1,hash=1", "-n1"]) == 0
    assert "warning: clock= is read as a part of cmd=" in capsys.readouterr().err


def test_a_file_is_replaced_only_by_force_and_only_once_a_game_has_ended(connect6):
    match = "match", ENGINE, "level=1,hash=1", "-o", "m.sgf", "-n"
    Path("m.sgf").write_text("Notes")
    assert "--force to replace it, or" in connect6.refuses(*match, 3)
    assert "cannot run" in connect6.refuses("match", "cmd=./absent", *match[2:], 1, "--force")
    assert Path("m.sgf").read_text() == "Notes"
    connect6(*match, 3, "--force")
    assert "--resume to go on" in connect6.refuses(*match, 1)
    connect6(*match, 1, "--force", "--seed", 1)
    assert connect6.json(*match, 2, "--resume", "--force", "--seed", 1)["games"] == 2
    assert len(list(c6.read_games("m.sgf"))) == 2
    Path("notes.txt").write_text("Notes")
    assert "must end in .sgf" in connect6.refuses(*match, 1, "-o", "notes.txt")


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize("form", [[], ["--json"]])
def test_the_result_is_printed_though_the_disk_is_full(capsys, form):
    Path("m.sgf").symlink_to("/dev/full")
    assert main(["match", ENGINE, "level=1,hash=1", "-n1", "-o", "m.sgf", *form]) == 2
    out, err = capsys.readouterr()
    assert err == "connect6: m.sgf: No space left on device\n"
    if form:
        assert (json.loads(out)["wins"], json.loads(out)["output"]) == (1, None)
    else:
        assert "1-0-0" in out and "Saved" not in out


def test_ctrl_c_before_any_game_still_prints_json(capsys, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    Path("impatient.py").write_text("def choose(game): raise KeyboardInterrupt")
    for command in (["match"], ["tournament", "--gauntlet"]):
        assert main([*command, "function=impatient.py:choose", "level=1", "--json"]) == 130
        report = json.loads(capsys.readouterr().out, parse_constant=pytest.fail)
        assert (report["finished"], report["output"]) == (False, None)


@pytest.mark.parametrize("protocol", ["botzone", "botzone-json"])
def test_a_botzone_bot_plays_a_match(connect6, protocol):
    Path("bot.py").write_text(
        "import json, re, sys\n"
        "text = sys.stdin.read()\n"
        "numbers = [*map(int, re.findall(r'-?\\b\\d+', text))][text[0] != '{' :]\n"
        "taken = set(zip(numbers[::2], numbers[1::2]))\n"
        "a, b, *_ = [(x, y) for x in range(15) for y in range(15) if (x, y) not in taken]\n"
        "answer = json.dumps({'response': dict(zip(['x0', 'y0', 'x1', 'y1'], a + b))})\n"
        "print(*[answer] if text[0] == '{' else a + b)\n"
    )
    bot = f'cmd="{sys.executable}" -S bot.py,protocol={protocol}'
    report = connect6.json("match", ENGINE, bot, "--size", 15, "-n", 2)
    assert (report["wins"], report["forfeits"]) == (2, [])


def test_the_openings_are_never_written_to(connect6):
    for option, name in (("-o", "few.sgf"), ("--log", "few.txt")):
        Path(name).write_text("J10 K11 K9")
        line = connect6.refuses(
            "match", ENGINE, ENGINE, "--openings", name, option, name, "--force"
        )
        assert ("holds the openings" in line, Path(name).read_text()) == (True, "J10 K11 K9")


def test_a_doubt_about_the_openings_is_one_line(capsys):
    Path("few.sgf").write_text("(;B[jj];W[ki];W[kk]")
    assert main(["match", "level=1", "level=1", "-n", "1", "--openings", "few.sgf"]) == 0
    (line,) = capsys.readouterr().err.splitlines()
    assert line.startswith("connect6: warning: few.sgf: game 1, line 1: a closing ')'")


def test_matches_that_start_in_one_second_keep_their_own_games(monkeypatch, capsys):
    monkeypatch.setattr(time, "strftime", lambda pattern, *_: "match-now")
    # In its first turn, before anything is saved, this player starts another match.
    Path("nested.py").write_text(
        "from connect6_cli.main import main\n"
        "def choose(game):\n"
        "    if not game.stones:\n"
        f"        assert main(['match', {ENGINE!r}, 'level=1,hash=1', '-n', '2']) == 0\n"
        "    return game.empty_points()[: game.stones_left]\n"
    )
    assert main(["match", "function=nested.py:choose", ENGINE, "-n1", "--openings", "none"]) == 0
    assert main(["match", ENGINE, "level=1,hash=1", "-n", "3"]) == 0
    saved = {path.name: len(list(c6.read_games(path))) for path in Path().glob("*.sgf")}
    assert saved == {"match-now.sgf": 1, "match-now-2.sgf": 2, "match-now-3.sgf": 3}
    assert not list(Path().glob(".*"))


def test_a_mistyped_script_is_an_error_and_its_words_are_in_the_log(connect6):
    line = connect6.refuses("match", f'cmd="{sys.executable}" bto.py', ENGINE, "--log", "bot.log")
    assert "did not start: it exited with status 2" in line
    assert "bto.py ! " in Path("bot.log").read_text()
    assert not list(Path().glob("*.sgf*"))


class TestFunctions:
    @pytest.fixture(autouse=True)
    def own_imports(self, monkeypatch):
        monkeypatch.setattr(sys, "path", list(sys.path))

    def write(self, path, body, head=""):
        Path(path).parent.mkdir(exist_ok=True)
        Path(path).write_text(f"{head}\ndef choose(game):\n    {body}\n")

    def test_files_of_one_name_are_two_players_and_their_prints_are_no_result(self, capsys):
        self.write("old/bot.py", "print('hm'); return game.empty_points()[: game.stones_left]")
        self.write("my new/bot.py", "return TURN", head="from bots_helper import TURN")
        Path("my new/bots_helper.py").write_text("TURN = 'S18 S19'")
        players = "function=old/bot.py:choose", "function=my new/bot.py:choose"
        assert main(["match", *players, "-n", "1", "--openings", "none", "--json"]) == 0
        out, err = capsys.readouterr()
        report = json.loads(out)
        assert (report["first"], report["second"]) == ("bot.py:choose (1)", "bot.py:choose (2)")
        assert report["forfeits"][0]["reason"].startswith("played S18 S19, which is illegal")
        assert err == "hm\nhm\n"

    def test_each_player_imports_its_own_modules(self, connect6):
        for folder, turn in (("old", "A1 A2"), ("new", "S18 S19")):
            self.write(f"{folder}/bot.py", "return TURN", head="from bots_turns import TURN")
            Path(folder, "bots_turns.py").write_text(f"TURN = {turn!r}")
        players = "function=old/bot.py:choose", "function=new/bot.py:choose"
        report = connect6.json("match", *players, "-n", 2, "--openings", "none")
        played = {forfeit["reason"].split(",")[0] for forfeit in report["forfeits"]}
        assert played == {"played A1 A2", "played S18 S19"}

    def test_a_module_here_plays_under_a_clock(self, connect6):
        self.write("slow_bots/one.py", "time.sleep(0.2); return 'A1 A2'", head="import time")
        report = connect6.json("match", "function=slow_bots.one:choose,clock=0.01", ENGINE, "-n1")
        assert [forfeit["reason"] for forfeit in report["forfeits"]] == ["ran out of time"]

    @pytest.mark.parametrize(
        ("name", "body", "words"),
        [
            ("bto.py:choose", "pass", "bto.py: no such file"),
            ("bto:choose", "pass", "No module named 'bto'"),
            ("bot.py:chose", "pass", "bot.py has no function chose"),
            ("bot.py:choose", "(", "raised SyntaxError"),
            ("bot.py:choose", "1 / 0", "ZeroDivisionError: division by zero (bot.py, line 3)"),
            ("bot.py:choose", "yield game[400]", "off the board: it runs from 0 to 360 (bot.py, "),
            ("bot.py:choose", "raise SystemExit(0)", "raised SystemExit"),
            ("bot.py:choose", "pass", "must return a turn's stones, not NoneType"),
            ("bot.py:choose", "return [(0, 0), (0, 1)]", "or an index, not tuple"),
        ],
    )
    def test_its_faults_get_one_line(self, connect6, name, body, words):
        self.write("bot.py", body)
        assert words in connect6.refuses("match", f"function={name}", ENGINE, "-n1")


@pytest.mark.skipif(sys.platform == "win32", reason="sends signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_ctrl_c_leaves_no_child(tmp_path, name):
    lifelines = mock_engine.Lifelines(tmp_path)
    # One game waits for the mock, and the other for our own engine.
    command = [*CONNECT6, "match", "time=600,hash=1", mock("parent"), "-j", "2"]
    with subprocess.Popen(
        command,
        stderr=subprocess.PIPE,
    ) as match:
        try:
            lifelines.wait_for(4)
            match.send_signal(getattr(signal, name))
            _, errors = match.communicate(timeout=20)
        finally:
            match.kill()
    assert (match.returncode, errors) == (130, b"")
    assert lifelines.all_gone()
