"""Fitting an engine's network to what the teacher says of the positions that its searches visit."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import closing
from functools import partial
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np

from connect6_core import _native
from connect6_core.jobs import run_jobs
from connect6_core.training import model, optimiser
from connect6_core.training.model import Weights
from connect6_core.training.samples import Samples
from distillation import teacher, visits
from distillation.teacher import Positions

_RATE = 0.002
_VALUE_WEIGHT = 45.0
# One position in this many is from a game.
_FROM_GAMES = 4
# A batch comes from few searches. So it is mixed into a pool of this many, and steps draw on that.
_POOL = 256
_STEPS_PER_BATCH = 3
# Finding the optimiser's axes takes a GPU as long as many steps, so it is done less often.
_STEPS_BETWEEN_AXES = 150


class Lessons(NamedTuple):
    """Positions, with the teacher's chance to win and its chance for each point."""

    positions: Positions
    value: jax.Array
    policy: jax.Array


def fit(
    start: Weights,
    teaching: Weights,
    games: Samples,
    steps: int,
    size: int,
    on_step: Callable[[int, jax.Array], object],
) -> Weights:
    """The weights after that many `steps` of `size`. The teacher was made with `start`."""
    net = model.layers(start)
    network = _native.Network(model.export(net))

    def draw(seed: int, _: object) -> Positions:
        chance = np.random.default_rng(seed)
        played = games.batch(chance.integers(len(games), size=size // _FROM_GAMES), chance)
        visited = visits.visited(games, network, seed, size - len(played.counts))
        return Positions.of(jax.tree.map(lambda *parts: np.concatenate(parts), played, visited))

    weights, state, pool, step = start, optimiser.start(start), None, 0
    with closing(run_jobs(draw, range(-(-steps // _STEPS_PER_BATCH)))) as batches:
        for number, positions in enumerate(batches):
            lessons = _teach(teaching, net, positions)
            if pool is None:
                pool = jax.tree.map(lambda part: jnp.repeat(part, min(steps, _POOL), 0), lessons)
            pool = _keep(pool, lessons, number % _POOL * size)
            for _ in range(min(_STEPS_PER_BATCH, steps - step)):
                step += 1
                chosen = np.random.default_rng(step).integers(
                    min(number + 1, _POOL) * size, size=size
                )
                rate = optimiser.rate_at(step, steps, _RATE)
                weights, state, losses = _learn(weights, state, pool, chosen, rate)
                if step < _STEPS_BETWEEN_AXES or not step % _STEPS_BETWEEN_AXES:
                    state = optimiser.realigned(state, step)
                on_step(step, losses)
    return weights


@jax.jit
def _teach(teaching: Weights, net: Weights, positions: Positions) -> Lessons:
    value, scores = teacher.forward(teaching, net, positions)
    return Lessons(positions, jax.nn.sigmoid(value), jax.nn.softmax(scores))


@partial(jax.jit, donate_argnums=0)
def _keep(pool: Lessons, lessons: Lessons, at: Any) -> Any:
    write = partial(jax.lax.dynamic_update_slice_in_dim, start_index=at, axis=0)
    return jax.tree.map(write, pool, lessons)


@jax.jit
def _learn(
    weights: Weights, state: optimiser.State, pool: Lessons, chosen: Any, rate: Any
) -> tuple[Weights, optimiser.State, jax.Array]:
    (patterns, _, sizes, second), chance, policy = jax.tree.map(lambda part: part[chosen], pool)

    def objective(weights: Weights) -> tuple[jax.Array, jax.Array]:
        value, scores = model.forward(model.layers(weights), patterns, sizes, second)
        losses = jnp.stack(
            [
                jnp.mean(jax.nn.softplus(value) - value * chance, where=second == 0),
                -(policy * jax.nn.log_softmax(scores)).sum(axis=1).mean(),
            ]
        )
        return _VALUE_WEIGHT * losses[0] + losses[1], losses

    slopes, losses = jax.grad(objective, has_aux=True)(weights)
    return *optimiser.update(weights, state, slopes, rate), losses
