"""SOAP (Vyas et al. 2024): Adam, run for each matrix along the main axes of its gradients.

The network's inputs are strongly correlated, so this needs less than half the samples of Adam.
"""

from __future__ import annotations

import math
from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np

from connect6_core.training.model import Weights
from connect6_core.training.shape import Axes

_MEAN_DECAY = 0.9
_SQUARE_DECAY = 0.98
_COVARIANCE_DECAY = 0.97
_WEIGHT_DECAY = 0.01
_LARGEST_NORM = 2.0
_LARGEST_STEP = 3.0
_FIRST_STEPS = 5
_STEPS_BETWEEN_AXES = 30


class State(NamedTuple):
    """What the optimiser keeps from step to step."""

    steps: jax.Array
    mean: Weights
    square: Weights
    """The mean square of the gradient, along the axes."""
    rows: Weights
    """For each matrix, the covariance of its gradient's rows."""
    columns: Weights
    row_axes: Weights
    column_axes: Weights


def start(weights: Weights) -> State:
    """The state before the first step."""
    zeros = {name: jnp.asarray(np.zeros(array.shape, "f4")) for name, array in weights.items()}
    matrices = {name: a.shape for name, a in weights.items() if a.ndim > 1 and "bias" not in name}

    def squares(axis: int, diagonal: float) -> Weights:
        return {
            name: jnp.asarray(
                np.tile(diagonal * np.eye(shape[axis], dtype="f4"), (*shape[:-2], 1, 1))
            )
            for name, shape in matrices.items()
        }

    sides = squares(-2, 0), squares(-1, 0), squares(-2, 1), squares(-1, 1)
    return State(jnp.asarray(np.int32(0)), zeros, zeros, *sides)


def axes_of(field: str, weight: Axes) -> Axes:
    """The axes of the array that a `field` of the state has for a weight with these axes."""
    if field in ("mean", "square"):
        return weight
    side = weight[-2 if field.startswith("row") else -1]
    return [*weight[:-2], side, side]


def rate_at(step: int, steps: int, highest: float) -> float:
    """The learning rate, which warms up for a twentieth of the `steps` and then falls."""
    return highest * min(
        20 * step / steps, 0.01 + 0.99 * (1 + math.cos(math.pi * step / steps)) / 2
    )


def update(weights: Weights, state: State, gradient: Weights, rate: float) -> tuple[Weights, State]:
    """One step down `gradient`."""
    norm = jnp.sqrt(sum(jnp.sum(slopes**2) for slopes in gradient.values()))
    steps, scale = state.steps + 1, _LARGEST_NORM / jnp.maximum(norm, _LARGEST_NORM)
    moved, means, squares, rows, columns = {}, {}, {}, {}, {}
    for name, array in weights.items():
        slopes = scale * gradient[name]
        mean = means[name] = blend(state.mean[name], slopes, _MEAN_DECAY)
        if is_matrix := name in state.rows:
            rows[name] = blend(state.rows[name], slopes @ slopes.mT, _COVARIANCE_DECAY)
            columns[name] = blend(state.columns[name], slopes.mT @ slopes, _COVARIANCE_DECAY)
            left, right = state.row_axes[name], state.column_axes[name]
            slopes, mean = left.mT @ slopes @ right, left.mT @ mean @ right
        squares[name] = blend(state.square[name], slopes**2, _SQUARE_DECAY)
        spread = jnp.sqrt(squares[name] / (1 - _SQUARE_DECAY**steps)) + 1e-8
        step = jnp.clip(mean / (1 - _MEAN_DECAY**steps) / spread, -_LARGEST_STEP, _LARGEST_STEP)
        if is_matrix:
            step = left @ step @ right.mT
        moved[name] = array - rate * (step + _WEIGHT_DECAY * array)
    return moved, state._replace(
        steps=steps, mean=means, square=squares, rows=rows, columns=columns
    )


def realigned(state: State, step: int) -> State:
    """The state with its axes found anew, if that is due after `step`."""
    if step > _FIRST_STEPS and step % _STEPS_BETWEEN_AXES:
        return state
    return state._replace(row_axes=_axes(state.rows), column_axes=_axes(state.columns))


@jax.jit
def _axes(covariances: Weights) -> Weights:
    return {name: jnp.linalg.eigh(array)[1] for name, array in covariances.items()}


def blend(old: jax.Array, new: jax.Array, decay: float) -> jax.Array:
    """One step of a running mean."""
    return decay * old + (1 - decay) * new
