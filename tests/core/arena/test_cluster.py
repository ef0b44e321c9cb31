"""Jobs and matches on a real Dask scheduler, with two worker processes on this machine."""

import importlib
import os
import shutil
import sys
from contextlib import closing
from pathlib import Path

import pytest

import connect6_core as c6
import mock_engine
from connect6_cli.main import main
from connect6_core.arena import fingerprints
from connect6_core.jobs import run_jobs
from job_samples import dask_workers, square, until_stopped, wait_until

distributed = pytest.importorskip("distributed")
cluster_module = pytest.importorskip("connect6_core.cluster")


@pytest.fixture(scope="module")
def workers(scheduler, tmp_path_factory):
    with dask_workers(scheduler, tmp_path_factory.mktemp("dask")) as processes:
        yield processes


def test_results_and_failures_come_back(scheduler, workers):
    address = scheduler.scheduler_address
    assert sorted(run_jobs(square, [3, 3, 1, 2], cluster=address)) == [1, 4, 9, 9]
    with pytest.raises(ValueError, match="no negative numbers"):
        list(run_jobs(square, [-1], cluster=address))


def test_a_worker_with_fewer_threads_than_a_job_still_gets_one(scheduler, workers):
    with closing(cluster_module.Cluster(scheduler.scheduler_address, None, threads=2)) as pool:
        assert pool.capacity() == 2


def test_a_worker_with_another_release_is_named(scheduler, workers, monkeypatch):
    monkeypatch.setattr(cluster_module, "__version__", "0.0.1")
    with pytest.raises(OSError, match=f"needs Connect6 0.0.1, but one has {c6.__version__}"):
        list(run_jobs(square, [1], cluster=scheduler.scheduler_address))


@pytest.mark.parametrize(
    ("name", "value", "complaint"),
    [
        ("_PYTHON", "3.99", "needs Python 3.99, but one has 3"),
        ("_built_in_network", lambda: "other", "another built-in network"),
    ],
)
def test_a_worker_that_differs_is_named(scheduler, workers, monkeypatch, name, value, complaint):
    monkeypatch.setattr(cluster_module, name, value)
    with pytest.raises(OSError, match=complaint):
        list(run_jobs(square, [1], cluster=scheduler.scheduler_address))


def test_a_stale_network_on_a_worker_is_refused(scheduler, workers, tmp_path, monkeypatch):
    network = tmp_path / "my.c6net"
    shutil.copy(Path(__file__).parents[3] / "rust/engine/network.c6net", network)
    # The workers share our disk, so it is this process that sees another file.
    monkeypatch.setattr(fingerprints, "_of_file", lambda *_: "newer")
    with pytest.raises(OSError, match=r"my\.c6net is missing on a Dask worker, or differs"):
        c6.match(
            {"network": network}, "level=1", openings=[""], cluster=scheduler.scheduler_address
        )


@pytest.mark.parametrize("command", ["python mock.py", "python -m mock", "./mock.sh"])
def test_a_relative_command_is_found(scheduler, workers, tmp_path, monkeypatch, command):
    if os.name == "nt" and command.endswith(".sh"):
        pytest.skip("a shell script")
    monkeypatch.chdir(tmp_path)
    shutil.copy(mock_engine.__file__, "mock.py")
    Path("mock.sh").write_text(f'#!/bin/sh\nexec "{sys.executable}" mock.py\n')
    Path("mock.sh").chmod(0o755)
    program = {"cmd": command.replace("python", f'"{sys.executable}"')}
    options = {"openings": [""], "cluster": scheduler.scheduler_address}
    assert c6.match(program, "level=4,hash=1", 1, **options).games[0].ending == "six"


def test_a_worker_loads_an_edited_function_again(scheduler, workers, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    Path("bot.py").write_text("from bots_turn import TURN\ndef choose(game): return TURN")
    options = {"openings": ["J10"], "cluster": scheduler.scheduler_address}
    for turn in ("J10 A1", "J10 A2"):
        Path("bots_turn.py").write_text(f"TURN = {turn!r}")
        result = c6.match("function=bot.py:choose", "level=1,hash=1", 4, **options)
        assert all(game.reason.startswith(f"played {turn}") for game in result.games)


def test_a_job_that_a_worker_cannot_import_is_an_error(scheduler, workers, tmp_path, monkeypatch):
    (tmp_path / "only_here.py").write_text("def work(job, stop): pass")
    monkeypatch.syspath_prepend(tmp_path)
    work = importlib.import_module("only_here").work
    with pytest.raises(OSError, match="cannot load the job: No module named 'only_here'"):
        list(run_jobs(work, [1], cluster=scheduler.scheduler_address))


def test_a_network_is_sought_where_the_match_runs(scheduler, workers, tmp_path, monkeypatch):
    shutil.copy(Path(__file__).parents[3] / "rust/engine/network.c6net", tmp_path / "my.c6net")
    monkeypatch.chdir(tmp_path)
    players = "level=1,hash=1,network=my.c6net", "level=1,hash=1"
    remote = c6.match(*players, 1, openings=[""], cluster=scheduler.scheduler_address)
    assert remote.games[0].stones == c6.match(*players, 1, openings=[""]).games[0].stones


def test_a_tournament_of_named_functions_and_programs_is_logged(
    scheduler, workers, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    Path("bot.py").write_text("def choose(game): return game.empty_points()[-game.stones_left :]")
    program = f'cmd="{sys.executable}" -S "{mock_engine.__file__}",dir=.,name=Mock'
    command = ["tournament", "function=bot.py:choose", program, "level=1,hash=1", "-n", "1"]
    options = ["-o", "all.sgf", "--log", "all.log", "--cluster", scheduler.scheduler_address]
    assert main([*command, *options]) == 0
    assert [record.ending for record in c6.read_games("all.sgf")] == [""] * 3
    assert "game 1 Mock (v bot.py:choose) > next" in Path("all.log").read_text()


def test_closing_stops_the_jobs_on_the_workers(scheduler, workers, tmp_path):
    jobs = [str(tmp_path), None]
    with closing(run_jobs(until_stopped, jobs, cluster=scheduler.scheduler_address)) as results:
        assert next(results) == "quick"
        wait_until((tmp_path / "started").exists)
    wait_until((tmp_path / "stopped").exists)


def test_every_game_is_played_once_when_a_worker_is_killed(scheduler, workers, tmp_path):
    marker = tmp_path / "killed"

    def die_once(game):
        if len(game.stones) > 8:
            try:
                marker.touch(exist_ok=False)
            except FileExistsError:
                pass
            else:
                os.kill(os.getpid(), 9)
        return game.empty_points()[: game.stones_left]

    def steady(game):
        return game.empty_points()[: game.stones_left]

    output, engine = tmp_path / "match.sgf", "nodes=200,hash=1"
    remote = c6.match(engine, die_once, 8, cluster=scheduler.scheduler_address, output=output)

    assert sorted(worker.poll() is None for worker in workers) == [False, True]
    assert [game.number for game in remote.games] == list(range(1, 9))
    assert len(list(c6.read_games(output))) == 8
    local = c6.match(engine, steady, 8)
    assert [game.stones for game in remote.games] == [game.stones for game in local.games]


def test_a_lost_scheduler_is_an_error_not_a_hang():
    with distributed.LocalCluster(
        n_workers=0, processes=True, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    ) as cluster:

        def jobs():
            yield 1
            cluster.close()

        with pytest.raises(OSError, match="lost the Dask scheduler"):
            list(run_jobs(square, jobs(), workers=2, cluster=cluster.scheduler_address))
