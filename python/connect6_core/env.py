"""Connect6 as a PettingZoo AEC environment, and `Batch` for many games. Needs the extra `env`."""

from __future__ import annotations

import warnings
from collections.abc import Mapping
from typing import Any, ClassVar, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from connect6_core.batch import Batch
from connect6_core.checks import whole
from connect6_core.errors import MissingExtraError
from connect6_core.game import Game
from connect6_core.point import SIZE, Color, checked_size

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv
except ModuleNotFoundError as error:
    raise MissingExtraError("env") from error

__all__ = ["Batch", "Environment", "env"]

_RENDER_MODES = ("ansi", "human")


class Environment(AECEnv):  # type: ignore[misc]  # PettingZoo ships no types.
    """The agents are "black" and "white". After Black's first stone each acts twice in a row.

    An action is a `Game.index`. The winner's reward is 1 and the loser's -1; all others are 0.
    Nothing is random. Copies and pickles keep the whole state, a half-played turn included.
    """

    metadata: ClassVar[dict[str, Any]] = {
        "name": "connect6_v0",
        "render_modes": list(_RENDER_MODES),
        "is_parallelizable": False,
    }

    def __init__(self, render_mode: str | None = None, *, size: int = SIZE) -> None:
        super().__init__()
        if render_mode is not None and render_mode not in _RENDER_MODES:
            raise ValueError(f"render_mode must be 'ansi', 'human' or None, not {render_mode!r}")
        self.render_mode, self.size = render_mode, checked_size(size)
        self.possible_agents = [str(color) for color in Color]
        self.action_spaces = {agent: _actions(self.size) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: _observations(self.size) for agent in self.possible_agents
        }
        self.reset()

    @property
    def game(self) -> Game:
        """A copy of the game so far, to search, draw or save."""
        return self._game.copy()

    def action_space(self, agent: str) -> spaces.Space[Any]:
        """The points, by `Game.index`."""
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        """What `observe` returns."""
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> None:
        """Start from the empty board, or from a copy of the unfinished `options["game"]`.

        `seed` seeds the spaces, so that their samples repeat.
        """
        game = (options or {}).get("game", Game(size=self.size))
        if not isinstance(game, Game):
            raise TypeError(f"options['game'] must be a Game, not {type(game).__name__}")
        if game.size != self.size:
            raise ValueError(f"options['game'] has size {game.size}, not {self.size}")
        if game.outcome is not None:
            raise ValueError("an episode cannot start from a finished game")
        if seed is not None:
            seed = whole("seed", seed, 0, 2**64 - 1)
            every_space = [*self.action_spaces.values(), *self.observation_spaces.values()]
            for offset, space in enumerate(every_space):
                space.seed(seed * len(every_space) + offset)
        self._game = game.copy()
        self.agents = self.possible_agents.copy()
        self.agent_selection = str(game.to_move)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        """The "observation" and the "action_mask", which is all zeros unless `agent` is to act.

        The observation is `Game.planes()` from the agent's side: plane 0 has its own stones, and
        plane 3 is all ones for Black.
        """
        planes, mask = self._game.planes(), self._game.legal_mask().astype(np.int8)
        if Color(agent) is not self._game.to_move:
            planes[[0, 1]] = planes[[1, 0]]
            planes[3] = 1 - planes[3]
            mask[:] = 0
        return {"observation": planes, "action_mask": mask}

    def step(self, action: SupportsIndex | None) -> None:
        """Place one stone. An illegal action raises a ValueError and changes nothing.

        Once the game is over, each agent takes one last step, with None.
        """
        if not self.agents:
            raise ValueError("the episode is over: call reset()")
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None:
            raise ValueError(f"{self.agent_selection} must place a stone: there is no pass")
        self._game.place(self._game.point(action))
        self.agent_selection = str(self._game.to_move)
        if (outcome := self._game.outcome) is not None:
            self.terminations = dict.fromkeys(self.agents, True)
            if (winner := outcome.winner) is not None:
                self.rewards.update({str(winner): 1.0, str(winner.opponent): -1.0})
                self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The board as text: returned in the mode "ansi", and printed in the mode "human"."""
        if self.render_mode == "ansi":
            return str(self._game)
        if self.render_mode == "human":
            print(self._game)
        else:
            warnings.warn("render() needs a render_mode, such as 'ansi'", stacklevel=2)
        return None

    def close(self) -> None:
        """Do nothing, since the environment holds no resources."""


def _actions(size: int) -> spaces.Space[Any]:
    return spaces.Discrete(size * size)


def _observations(size: int) -> spaces.Space[Any]:
    planes = spaces.Box(0, 1, (4, size, size), np.float32)
    mask = spaces.Box(0, 1, (size * size,), np.int8)
    return spaces.Dict({"observation": planes, "action_mask": mask})


def env(render_mode: str | None = None, *, size: int = SIZE) -> Environment:
    """A new environment, with a board of `size`. `render_mode` is "ansi", "human" or None."""
    return Environment(render_mode, size=size)
