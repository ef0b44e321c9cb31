"""Training from a teacher, on the positions that searches visit."""

import importlib
import re
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner

from connect6_core import Engine, Game, _native, networks
from connect6_core.engine import rules_of
from connect6_core.point import POINTS
from connect6_core.training.samples import load
from connect6_core.training.shards import find_shards, read_shard
from fights import CALM
from shard_samples import encoded, played

pytest.importorskip("jax")


@pytest.fixture
def distil(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).resolve().parents[3] / "scripts")
    return importlib.import_module("distil")


@pytest.fixture(scope="module")
def shard(tmp_path_factory):
    path = tmp_path_factory.mktemp("shards") / "one.c6data"
    path.write_bytes(encoded(played(200)))
    return path


def games_of(stones, counts):
    positions = np.split(stones, np.cumsum(counts))[:-1]
    return [Game([POINTS[index] for index in position]) for position in positions]


def test_a_search_visits_open_positions_that_follow_its_root():
    root = Game(CALM)
    stones, counts = _native.visits(networks.load(None), rules_of(root), 2000, 1)
    games = games_of(np.frombuffer(stones, "<u2"), counts)
    assert {game.stones_left for game in games} == {1, 2}
    assert len({game.stones for game in games}) > 100
    for game in games:
        assert game.stones[: len(root.stones)] == root.stones
        assert game.outcome is None
    assert len(_native.visits(networks.load(None), rules_of(root), 2000, 10)[1]) == len(
        counts[::10]
    )


def test_the_teacher_sees_the_side_to_moves_stones_and_a_free_target(distil, shard):
    samples = load([shard])[0]
    chance = np.random.default_rng(0)
    batch = samples.batch(np.arange(30), chance)
    boards = distil.teacher.Positions.of(batch).board
    for game, board in zip(games_of(batch.stones, batch.counts), boards, strict=True):
        signs = {None: 0, game.to_move: 1, game.to_move.opponent: -1}
        assert board.tolist() == [signs[game[point]] for point in POINTS]
    turned, targets = distil.fit_teacher.draw(samples, 0, 200)
    assert not np.take_along_axis(turned.board, targets.points.astype(int), axis=1).any()


def test_a_teacher_learns_and_teaches(distil, shard, tmp_path):
    small = "--side-lines 60 --width 16 --teacher-steps 150 --student-steps 4 --batch 16"
    run = CliRunner().invoke(distil.main, [str(tmp_path), str(shard), *small.split()])
    assert run.exit_code == 0, run.exception
    policy = {name: float(loss) for name, loss in re.findall(r"(\w+): .* policy (.+)", run.stdout)}
    assert policy["teacher"] < np.log(len(POINTS)) - 1.5
    assert policy["student"] != policy["start"]
    (side_lines,) = find_shards([tmp_path / "side-lines"])
    assert [1 <= len(game.labels) <= 3 for game in read_shard(side_lines).games] == [True] * 60
    assert Engine(1, 1, network=tmp_path / "student.c6net").search(Game(CALM), depth=1).turn
