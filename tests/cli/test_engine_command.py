import io
import subprocess
import sys

import pytest

from connect6_cli.main import main
from connect6_core import Engine


def test_replies_come_at_once_and_the_end_of_input_ends_it():
    command = [sys.executable, "-m", "connect6_cli", "engine", "--time", "0.02", "--threads", "1"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, 0, stdin=pipe, stdout=pipe, stderr=pipe) as engine:
        engine.stdin.write(b"name\r\n")
        assert engine.stdout.readline() == b"name Connect6\n"
        out, err = engine.communicate(b"depth 6\r\nnew xxx\r\nblack JJJJ\r\nnext", timeout=30)
    assert (engine.returncode, out[:5], len(out), err) == (0, b"move ", 10, b"")


@pytest.mark.parametrize(
    ("flags", "depth"), [([], None), (["--ignore-depth"], None), (["--obey-depth"], 4)]
)
def test_a_hosts_depth_weakens_it_only_on_request(monkeypatch, capsys, flags, depth):
    asked, search = [], Engine.search
    monkeypatch.setattr(
        Engine, "search", lambda *args, **limits: asked.append(limits) or search(*args, **limits)
    )
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"depth 4\nmove JJ\n")))
    assert main(["engine", "--time", "0.02", "--threads", "1", "--hash", "1", *flags]) == 0
    assert capsys.readouterr().out.startswith("move ")
    assert [(limits["time"], limits["depth"]) for limits in asked] == [(0.02, depth)]


def test_gtp_starts_on_the_board_given():
    command = [sys.executable, "-m", "connect6_cli", "engine", "--protocol", "gtp", "--size", "9"]
    assert subprocess.check_output(command, input=b"gogui-rules_board_size\n") == b"= 9\n\n"


@pytest.mark.parametrize(
    "option", [["--time", "0"], ["--size", "15"], ["--level", "11"], ["--network", "absent"]]
)
def test_a_bad_option_gets_one_line(capsys, option):
    assert main(["engine", *option]) == 2
    assert len(capsys.readouterr().err.splitlines()) == 1
