"""The PettingZoo environment."""

import copy
import importlib
import pickle
import sys

import numpy as np
import pytest

from connect6_core import Game, Point
from connect6_core.errors import MissingExtraError
from positions import full_board, with_shape

pettingzoo_test = pytest.importorskip("pettingzoo.test")
wrappers = pytest.importorskip("pettingzoo.utils.wrappers")
from connect6_core.env import env  # noqa: E402


def after(stones, **options):
    environment = env(**options)
    environment.reset()
    for point in Game(stones).stones:
        environment.step(point.index)
    return environment


# PettingZoo gives this advice to its own board games too, but exempts them by name.
@pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo.test.api_test")
def test_pettingzoo_api_test():
    pettingzoo_test.api_test(env(), num_cycles=400)


def test_pettingzoo_seed_test():
    pettingzoo_test.seed_test(env)


def test_pettingzoo_render_test():
    pettingzoo_test.render_test(env)


def test_the_wrappers_of_pettingzoos_own_board_games_fit():
    inner = wrappers.TerminateIllegalWrapper(env(), illegal_reward=-1)
    environment = wrappers.OrderEnforcingWrapper(wrappers.AssertOutOfBoundsWrapper(inner))
    for _ in range(2):
        environment.reset()
        results = {}
        for agent in environment.agent_iter():
            _, results[agent], terminated, _, _ = environment.last()
            environment.step(None if terminated else 180)
        assert (results, environment.game) == ({"black": 0, "white": -1}, Game("J10"))


def test_rewards_keep_the_order_of_the_agents():
    environment = after(with_shape("white", "A1 B1 C1 D1 E1 F1"))
    assert list(environment.rewards.items()) == [("black", -1), ("white", 1)]


def test_the_same_agent_acts_twice_in_a_row():
    environment, agents = env(), []
    for action, agent in enumerate(environment.agent_iter(6)):
        agents.append(agent)
        environment.step(action)
    assert agents == ["black", "white", "white", "black", "black", "white"]


def test_each_agent_sees_the_board_from_its_own_side():
    environment = after("B1 A3")
    white, black = environment.observe("white"), environment.observe("black")
    assert np.array_equal(white["observation"], Game("B1 A3").planes())
    assert np.flatnonzero(white["action_mask"] == 0).tolist() == [1, 38]
    assert np.argwhere(black["observation"][:2]).tolist() == [[0, 0, 1], [1, 2, 0]]
    assert black["observation"][3].all()
    assert not black["action_mask"].any()


@pytest.mark.parametrize(
    ("stones", "black", "white"),
    [
        (with_shape("black", "A1 B1 C1 D1 E1 F1"), 1, -1),
        (with_shape("white", "A1 B1 C1 D1 E1 F1"), -1, 1),
        (full_board(), 0, 0),
    ],
)
def test_both_agents_learn_the_result(stones, black, white):
    environment, results = after(stones), {}
    for agent in environment.agent_iter():
        observation, results[agent], terminated, truncated, _ = environment.last()
        assert (terminated, truncated, observation["action_mask"].any()) == (True, False, False)
        environment.step(None)
    assert results == {"black": black, "white": white}
    with pytest.raises(ValueError, match="reset"):
        environment.step(0)


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda e: pickle.loads(pickle.dumps(e))])
def test_copies_keep_a_half_played_turn(clone):
    environment = after("J10 K11")
    twin = clone(environment)
    assert twin.agent_selection == "white"
    twin.step(Point.parse("K9").index)
    assert (twin.agent_selection, twin.game) == ("black", Game("J10 K11 K9"))
    assert (environment.agent_selection, environment.game) == ("white", Game("J10 K11"))


@pytest.mark.parametrize("action", [180, -1, 361, None, 1.5, "A1"])
def test_an_illegal_action_changes_nothing(action):
    environment = after("J10 K11")
    with pytest.raises((ValueError, TypeError)):
        environment.step(action)
    assert (environment.agent_selection, environment.game) == ("white", Game("J10 K11"))


def test_an_episode_can_start_from_a_position():
    environment, start = env(), Game("J10 K11")
    environment.reset(options={"game": start})
    environment.step(np.int64(0))
    assert (start, environment.game) == (Game("J10 K11"), Game("J10 K11 A1"))
    with pytest.raises(ValueError, match="finished"):
        environment.reset(options={"game": Game(full_board())})


def test_a_seed_repeats_the_samples():
    def samples(seed):
        environment = env()
        environment.reset(seed=seed)
        return [environment.action_space("black").sample() for _ in range(10)]

    assert samples(1) == samples(1) != samples(2)


def test_rendering(capsys):
    assert after("J10", render_mode="ansi").render() == str(Game("J10"))
    after("J10", render_mode="human")
    assert capsys.readouterr().out == f"{Game('J10')}\n"
    with pytest.warns(UserWarning, match="render_mode"):
        assert env().render() is None
    with pytest.raises(ValueError, match="render_mode"):
        env(render_mode="film")


def test_without_the_extra_the_error_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    monkeypatch.delitem(sys.modules, "connect6_core.env")
    with pytest.raises(MissingExtraError, match=r"\.\[env\]"):
        importlib.import_module("connect6_core.env")


def test_a_smaller_board_has_its_own_spaces_and_actions():
    environment = env(size=9)
    environment.step(np.int64(10))
    assert environment.game == Game("B2", size=9)
    assert environment.action_space("white").n == 81
    assert environment.observation_space("white").contains(environment.observe("white"))
    with pytest.raises(ValueError, match="0 to 80"):
        environment.step(81)
    with pytest.raises(ValueError, match="size 19, not 9"):
        environment.reset(options={"game": Game()})
