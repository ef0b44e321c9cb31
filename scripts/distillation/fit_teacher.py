"""Fitting the teacher to the search's labels, by Muon (Jordan et al. 2024) and Adam."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import closing
from functools import cache
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from numpy.typing import NDArray

from connect6_core import _native
from connect6_core.jobs import run_jobs
from connect6_core.point import POINTS, SIZE, SIZES, points_of
from connect6_core.training import gradient, optimiser
from connect6_core.training.model import Weights
from connect6_core.training.samples import Batch, Samples
from distillation import teacher
from distillation.teacher import Positions

_RATE = 0.002
_WEIGHT_DECAY = 0.08
_MEAN_DECAY = 0.93
_SQUARE_DECAY = 0.99
_VALUE_WEIGHT = 10.0
_SYMMETRIES = 8
_FEEDERS = 4

State = tuple[Weights, Weights, Weights]
"""The weights, and the running means of the gradient and of its square."""


def fit(
    weights: Weights,
    net: Weights,
    samples: Samples,
    steps: int,
    size: int,
    on_step: Callable[[int, jax.Array], object],
) -> Weights:
    """The teacher's `weights` after that many `steps` of `size` samples."""
    zeros = jax.tree.map(jnp.zeros_like, weights)
    state = (weights, zeros, zeros)
    batches = run_jobs(lambda seed, _: draw(samples, seed, size), range(steps), workers=_FEEDERS)
    with closing(batches):
        for step, batch in enumerate(batches, 1):
            state, losses = _learn(state, net, *batch, step, optimiser.rate_at(step, steps, _RATE))
            on_step(step, losses)
    return state[0]


def draw(samples: Samples, seed: int, size: int) -> tuple[Positions, Batch]:
    """Random samples, each turned or mirrored at random: their positions and their targets."""
    chance = np.random.default_rng(seed)
    batch = samples.batch(chance.integers(len(samples), size=size), chance)
    table = batch.sizes.astype(int) * _SYMMETRIES + chance.integers(_SYMMETRIES, size=size)
    batch = batch._replace(
        stones=_images()[np.repeat(table, batch.counts), batch.stones],
        points=_images()[table[:, None], batch.points],
    )
    return Positions.of(batch), batch._replace(stones=batch.stones[:0])


@cache
def _images() -> NDArray[np.uint16]:
    """For each size and symmetry, where each point goes."""
    images = np.zeros((SIZE + 1, _SYMMETRIES, len(POINTS)), np.uint16)
    for size in SIZES:
        for point in points_of(size):
            images[size, :, point.index] = [
                _native.transformed(point.index, symmetry, size) for symmetry in range(_SYMMETRIES)
            ]
    return images.reshape(-1, len(POINTS))


@jax.jit
def _learn(
    state: State, net: Weights, positions: Positions, targets: Batch, step: Any, rate: Any
) -> tuple[State, jax.Array]:
    def objective(weights: Weights) -> tuple[jax.Array, jax.Array]:
        losses = gradient.losses(teacher.forward(weights, net, positions), targets)
        return _VALUE_WEIGHT * losses[0] + losses[1], losses

    weights, means, squares = map(dict, state)
    all_slopes, losses = jax.grad(objective, has_aux=True)(weights)
    for name, slopes in all_slopes.items():
        mean = means[name] = optimiser.blend(means[name], slopes, _MEAN_DECAY)
        if slopes.ndim == 2:
            move = _orthogonal(optimiser.blend(mean, slopes, _MEAN_DECAY))
        else:
            squares[name] = optimiser.blend(squares[name], slopes**2, _SQUARE_DECAY)
            move = mean / (jnp.sqrt(squares[name] / (1 - _SQUARE_DECAY**step)) + 1e-8)
        weights[name] -= rate * (move + _WEIGHT_DECAY * weights[name])
    return (weights, means, squares), losses


def _orthogonal(tall: jax.Array) -> jax.Array:
    """The matrix with its singular values brought near one another, as large as a step of Adam."""
    matrix = (tall / (jnp.linalg.norm(tall) + 1e-12)).astype(jnp.bfloat16)
    for _ in range(5):
        gram = matrix.T @ matrix
        matrix = 3.4445 * matrix + matrix @ (2.0315 * gram @ gram - 4.775 * gram)
    return jnp.multiply(matrix.astype("f4"), 0.2 * len(tall) ** 0.5)
