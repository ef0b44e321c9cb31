"""Self-play: its games, and that each is played once whatever stops it."""

import os
import subprocess
import sys

import pytest

from connect6_core import Game, Point, _native
from connect6_core.training import store
from connect6_core.training.selfplay import selfplay
from connect6_core.training.shards import encode_start, read_shard
from job_samples import wait_until
from shard_samples import NODES, SETTINGS, encoded, games_in, outline, played


def run(folder, games, **options):
    return selfplay(folder, games, **{"nodes": NODES, "seed": 0, "workers": 2, **options})


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.glob("shard*")}


@pytest.fixture
def small_shards(monkeypatch):
    monkeypatch.setattr(store, "GAMES_PER_SHARD", 4)


def test_games_are_legal_and_distinct_and_their_labels_fit():
    assert len({game.stones for game in played(12)}) == 12
    for game in played(12):
        stones = list(map(Point.from_index, game.stones))
        assert Game(stones).stones == tuple(stones)
        assert game.labels[-1].win_in > 0 or len(stones) > 120
        for label in game.labels:
            position = Game(stones[: label.stones])
            assert label.to_block == position.threats(position.to_move.opponent).stones_to_block
            position.play(*map(Point.from_index, {label.first, label.second}))


def test_a_run_fills_its_shards_and_a_longer_one_goes_on(tmp_path, small_shards):
    done = []
    assert run(tmp_path, 6, on_progress=done.append) == 6
    assert done == list(range(7))
    assert (run(tmp_path, 6), run(tmp_path, 2), run(tmp_path, 12)) == (0, 0, 6)
    assert sorted(files_in(tmp_path)) == [f"shard-0000{n}.c6data" for n in range(3)]
    assert games_in(tmp_path) == outline(played(12))


def test_a_torn_game_is_played_again(tmp_path):
    games = played(12)
    (tmp_path / "shard-00000.c6part").write_bytes(encoded([games[7], games[2], games[4]], b"")[:-9])
    assert run(tmp_path, 12) == 10
    assert games_in(tmp_path) == outline(games)


def test_ctrl_c_keeps_the_finished_games(tmp_path, small_shards):
    def interrupt(done):
        if done == 5:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        run(tmp_path, 12, on_progress=interrupt)
    assert run(tmp_path, 12) == 7
    assert games_in(tmp_path) == outline(played(12))


def test_a_killed_run_resumes_and_plays_each_game_once(tmp_path):
    shard = tmp_path / "shard-00000.c6part"
    command = [sys.executable, "-m", "connect6_cli", "selfplay", str(tmp_path), "--workers", "1"]
    settings = ["--nodes", str(NODES), "--seed", "0", "--games", "100000"]
    with subprocess.Popen([*command, *settings]) as process:
        try:
            wait_until(lambda: shard.exists() and shard.stat().st_size > 1500)
        finally:
            process.kill()
    kept = len(games_in(tmp_path))
    assert kept > 0
    assert run(tmp_path, kept + 5) == 5
    assert games_in(tmp_path) == outline(played(kept + 5))


def test_a_second_run_may_not_join_one_under_way(tmp_path):
    def join(done):
        if done == 2:
            with pytest.raises(OSError, match="in use by another run"):
                run(tmp_path, 6)

    assert run(tmp_path, 6, on_progress=join) == 6
    assert games_in(tmp_path) == outline(played(6))


@pytest.mark.parametrize("options", [{"seed": 1}, {"nodes": NODES + 1}, {"size": 9}])
def test_other_settings_are_refused_and_change_nothing(tmp_path, options):
    run(tmp_path, 2)
    before = files_in(tmp_path)
    with pytest.raises(ValueError, match="same settings"):
        run(tmp_path, 4, **options)
    assert files_in(tmp_path) == before


def test_a_folder_is_not_continued_with_another_built_in_network(tmp_path):
    (tmp_path / "shard-00000.c6part").write_bytes(encode_start({**SETTINGS, "network": "0" * 16}))
    with pytest.raises(ValueError, match="same settings"):
        run(tmp_path, 4)


@pytest.mark.parametrize("size", [6, 9, 14])
def test_games_on_a_smaller_board_stay_on_it_and_are_read_with_its_size(tmp_path, size):
    run(tmp_path, 12, size=size)
    games = read_shard(tmp_path / "shard-00000.c6data").games
    assert [game.size for game in games] == [size] * 12
    assert any(game.labels for game in games)


def test_a_network_that_changes_during_a_run_stops_it(tmp_path):
    network = tmp_path / "mine.c6net"
    network.write_bytes(_native.Network.built_in_file())
    with pytest.raises(ValueError, match="not the network that the run began with"):
        run(tmp_path / "games", 2, network=network, on_progress=lambda _: network.write_bytes(b""))
    assert not games_in(tmp_path / "games")


def test_a_renamed_shard_is_refused(tmp_path):
    (tmp_path / "shard-00000 copy.c6data").write_bytes(encoded(played(2)))
    with pytest.raises(ValueError, match="renamed"):
        run(tmp_path, 4)


def test_on_a_cluster_each_game_is_played_once_when_a_worker_is_killed(tmp_path):
    distributed = pytest.importorskip("distributed")
    folder, workers = tmp_path / "shards", []

    def kill_one(done):
        if done == 5:
            workers[0].kill()

    with distributed.LocalCluster(
        n_workers=0, processes=True, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    ) as cluster:
        address = cluster.scheduler_address
        command = [
            *(sys.executable, "-m", "distributed.cli.dask_worker", address),
            *("--host", "127.0.0.1", "--nthreads", "1", "--no-nanny", "--no-dashboard"),
            *("--dashboard-address", "127.0.0.1:0", "--local-directory", str(tmp_path / "dask")),
        ]
        environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
        try:
            for _ in range(2):
                workers.append(
                    subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL)
                )
            wait_until(lambda: len(cluster.scheduler.workers) == 2)
            assert run(folder, 30, workers=4, cluster=address, on_progress=kill_one) == 30
            wait_until(lambda: len(cluster.scheduler.workers) == 1)
        finally:
            for worker in workers:
                worker.kill()
                worker.wait()
    assert games_in(folder) == outline(played(30))
