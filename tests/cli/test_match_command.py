import json
import signal
import subprocess
import sys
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


@pytest.mark.parametrize("protocol", ["cloudict", "sau"])
def test_our_own_protocol_mode_plays_a_match(capsys, protocol):
    program = f'cmd="{sys.executable}" -m connect6_cli engine --threads 1 --hash 1'
    player = f"{program},init=time 0.01,protocol={protocol}"
    assert main(["match", player, "level=1,hash=1", "-n", "2", "--openings", "none", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["games"], report["forfeits"]) == (2, [])


@pytest.mark.parametrize(
    "arguments",
    [["time=x"], [ENGINE, "--resume"], [ENGINE, "-o", "m.txt"], [ENGINE, "--openings", "absent"]],
)
def test_bad_input_gets_one_line(capsys, arguments):
    assert main(["match", ENGINE, *arguments]) == 2
    out, err = capsys.readouterr()
    assert (out, len(err.splitlines())) == ("", 1)


@pytest.mark.skipif(sys.platform == "win32", reason="sends signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_ctrl_c_leaves_no_child(tmp_path, name):
    lifelines = mock_engine.Lifelines(tmp_path)
    # One game waits for the mock, and the other for our own engine.
    command = [*CONNECT6, "match", "time=600,hash=1", mock("parent"), "-j", "2"]
    with subprocess.Popen(
        command,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as match:
        try:
            lifelines.wait_for(4)
            match.send_signal(getattr(signal, name))
            _, errors = match.communicate(timeout=20)
        finally:
            match.kill()
    assert (match.returncode, errors) == (130, b"")
    assert lifelines.all_gone()
