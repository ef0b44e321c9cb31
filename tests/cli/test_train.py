"""`connect6 train`."""

import signal
import subprocess
import sys
from pathlib import Path

import pytest

from connect6_cli.main import main
from shard_samples import encoded, played

RUN = ("train", "shards", "-o", "nets/best.c6net", "--steps", 2, "--batch", 32)


@pytest.fixture
def shards(connect6):
    Path("shards").mkdir()
    Path("shards/one.c6data").write_bytes(encoded(played(200)))


@pytest.fixture
def extra():
    for name in ("jax", "matplotlib"):
        pytest.importorskip(name)


def test_it_writes_a_network_that_plays(connect6, shards, extra):
    result = connect6.json(*RUN)
    assert [losses["step"] for losses in result["losses"]] == [1, 2]
    written = sorted(path.name for path in Path("nets").iterdir())
    assert written == ["best.c6net", "best.checkpoint", "best.png"]
    assert f"fitted to {result['samples']} positions" in connect6(*RUN)

    play = ("selfplay", "next", "-n", 1, "--nodes", 20)
    assert connect6.json(*play, "--network", "nets/best.c6net")["played"] == 1
    assert "same settings" in connect6.refuses(*play)


def test_a_new_run_replaces_files_only_with_force(connect6, shards, extra):
    Path("nets").mkdir()
    for name in ("nets/best.png", "nets/best.c6net"):
        Path(name).write_text("mine")
        assert f"{Path(name)} exists" in connect6.refuses(*RUN)
    connect6(*RUN, "--force")
    assert Path("nets/best.c6net").read_bytes() != b"mine"


def test_another_run_is_replaced_only_with_force(connect6, shards, extra):
    connect6(*RUN)
    assert "give --force" in connect6.refuses(*RUN, "--steps", 1)
    assert len(connect6.json(*RUN, "--steps", 1, "--force")["losses"]) == 1


def test_ctrl_c_waits_for_the_end_of_a_step(shards, extra, monkeypatch):
    from connect6_core.training import checkpoint, fit

    def pressed(*args, gradient=fit.gradient):
        if not presses:
            presses.append(signal.raise_signal(signal.SIGINT))
        return gradient(*args)

    presses = []
    monkeypatch.setattr(fit, "gradient", pressed)
    assert main(list(map(str, RUN))) == 130
    assert len(checkpoint.load(Path("nets/best.checkpoint")).notes["curve"]) == 1


def test_a_missing_extra_gets_the_line_that_installs_it(shards):
    script = "import sys, connect6_cli.main as m; sys.modules['jax'] = None; sys.exit(m.main())"
    command = [sys.executable, "-c", script, *map(str, RUN)]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert 'pip install ".[train]"' in done.stderr


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["missing"], "missing"),
        (["."], "holds no shards"),
        ([__file__], "not a Connect6 training shard"),
        (["-o", "best.bin"], ".c6net"),
        (["--steps", 0], "--steps"),
        (["--rate", "nan"], "rate"),
        (["--start", __file__], "not a checkpoint"),
    ],
)
def test_bad_input_gets_one_line(connect6, shards, extra, arguments, complaint):
    assert complaint in connect6.refuses(*RUN, *arguments)
    assert not Path("nets/best.c6net").exists()


def test_too_few_games_are_refused(connect6, extra):
    Path("few.c6data").write_bytes(encoded(played(1)))
    assert "too few games" in connect6.refuses("train", "few.c6data", "-o", "best.c6net")
