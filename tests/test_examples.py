"""The programs in examples/."""

import random
import runpy
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from connect6_core import Color, Game, match
from connect6_core.training.selfplay import selfplay
from job_samples import first_empty_points
from naive import names
from positions import interleave
from shard_samples import encoded, played

BOT = str(Path(__file__).parents[1] / "examples" / "mcts_bot.py")
MODEL = str(Path(BOT).with_name("train_model.py"))
FOUR = ["D4", "E4", "H4", "I4"]
OPEN_FOUR = ["M12", "M13", "M14", "M15"]


@pytest.fixture(scope="module")
def choose_turn():
    return runpy.run_path(BOT)["choose_turn"]


def position(color, own, enemy):
    """`color` is to place two stones. Each side also has stones that play no part."""
    if color is Color.BLACK:
        return Game(interleave([*own, "A19"], [*enemy, "S1", "S19"]))
    return Game(interleave([*enemy, "S1"], own))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("color", Color)
def test_the_bot_prefers_a_two_stone_win_to_a_block(choose_turn, color, seed):
    game = position(color, FOUR, OPEN_FOUR)
    assert (game.to_move, game.stones_left) == (color, 2)
    turn = choose_turn(game, 200, random.Random(seed))
    assert names(turn) == {"F4", "G4"}
    game.play(*turn)
    assert game.outcome.winner is color


@pytest.mark.parametrize("color", Color)
def test_the_bot_blocks_an_open_four(choose_turn, color):
    game = position(color, ["A1", "C9", "H2", "G17"], OPEN_FOUR)
    game.play(*choose_turn(game, 200, random.Random(1)))
    assert game.threats(color.opponent).stones_to_block == 0


@pytest.mark.parametrize(("color", "size"), [("black", "19"), ("white", "6")])
def test_the_bot_plays_the_engine_to_the_end(color, size):
    command = [
        sys.executable,
        BOT,
        "--color",
        color,
        "--size",
        size,
        "--simulations",
        "10",
        "--seed",
        "1",
    ]
    last_word = subprocess.check_output(command, text=True).split()[-1]
    assert last_word in ("black", "white", "draw")


def test_the_bot_of_twenty_lines_plays_a_match():
    path = Path(BOT).with_name("bot.py")
    assert len(path.read_text().splitlines()) <= 20
    bot = {"cmd": [sys.executable, "-S", str(path)]}
    result = match(bot, first_empty_points, 4, openings=["", "J10 K11 K9"])
    assert [(game.score, game.ending) for game in result.games] == [(1, "six")] * 4


def test_the_small_model_learns_and_plays_the_levels(tmp_path):
    (tmp_path / "shard-00000.c6data").write_bytes(encoded(played(12)))
    example = runpy.run_path(MODEL)
    positions, targets = example["load"](tmp_path, 12)
    weights = example["train"](positions, targets, steps=30)
    policy = example["policy"](weights, example["features"](positions), positions)
    # A guess would give each target a chance of about 1 in 340.
    assert np.exp(np.log(policy[np.arange(len(targets)), targets]).mean()) > 1 / 100
    assert names(example["choose_turn"](weights, position(Color.BLACK, FOUR, OPEN_FOUR))) == {
        "F4",
        "G4",
    }

    options = ["--steps", "1", "--levels", "1", "--games", "1"]
    out = subprocess.check_output([sys.executable, MODEL, tmp_path, *options], text=True)
    assert out.splitlines()[-1].startswith("Against level 1: ")


def test_the_small_model_plays_on_the_board_of_its_games(tmp_path):
    selfplay(tmp_path, 2, nodes=40, seed=0, size=8, workers=1)
    options = ["--steps", "5", "--levels", "1", "--games", "2"]
    out = subprocess.check_output([sys.executable, MODEL, tmp_path, *options], text=True)
    assert "on 8×8" in out
