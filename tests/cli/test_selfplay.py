"""`connect6 selfplay`."""

import sys
from pathlib import Path

import pytest

from shard_samples import NODES, games_in, outline, played

RUN = ("selfplay", "runs/one", "--nodes", NODES)


def test_it_plays_and_goes_on(connect6):
    out = connect6(*RUN, "-n", 2, "--seed", 0)
    assert out == f"{Path('runs/one')} has enough games. Asked for: 2; played now: 2.\n"
    assert connect6.json(*RUN, "-n", 6) == {"games": 6, "played": 4}
    assert games_in(Path("runs/one")) == outline(played(6))
    assert "same settings" in connect6.refuses(*RUN, "--seed", 1)


def test_each_folder_gets_games_of_its_own(connect6):
    for folder in ("one", "two"):
        connect6("selfplay", folder, "--nodes", NODES, "-n", 3)
    assert games_in(Path("one")) != games_in(Path("two"))


def test_a_missing_extra_gets_the_line_that_installs_it(connect6, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    monkeypatch.delitem(sys.modules, "connect6_core.cluster", raising=False)
    assert 'pip install ".[cluster]"' in connect6.refuses(*RUN, "--cluster", "unused")


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["-n", 0], "--games"),
        (["--nodes", 0], "--nodes"),
        (["--nodes", 10**30], "nodes"),
        (["--workers", 0], "--workers"),
        (["--network", "missing.c6net"], "missing.c6net"),
        (["--network", __file__], "not a Connect6 network"),
    ],
)
def test_bad_input_gets_one_line_and_writes_nothing(connect6, arguments, complaint):
    assert complaint in connect6.refuses(*RUN, *arguments)
    assert not Path("runs").exists()
