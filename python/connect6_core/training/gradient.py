"""The losses of a batch and their gradient: by the engine on a CPU, and by JAX on a GPU."""

from __future__ import annotations

import math
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

import jax
import jax.numpy as jnp
import numpy as np

from connect6_core import _native
from connect6_core.checks import cores
from connect6_core.training import model
from connect6_core.training.samples import Batch
from connect6_core.training.shape import LAYERS

Result = TypeVar("Result")

# The value is one number a sample, against the policy's 361, and would else be crowded out.
_VALUE_WEIGHT = 25.0
# Fewer samples are not worth a thread.
_SMALLEST_PIECE = 512


def gradient(net: model.Weights, batch: Batch) -> tuple[model.Weights, jax.Array]:
    """The gradient for `net`, from `model.layers`, and the losses of the value and the policy."""
    return by_engine(net, batch) if jax.default_backend() == "cpu" else by_jax(net, batch)


def by_engine(net: model.Weights, batch: Batch) -> tuple[model.Weights, jax.Array]:
    """As `gradient`, many times faster than JAX on a CPU."""
    try:
        network = _native.Network(model.export(net))
    except ValueError:
        raise diverged() from None

    def work(piece: Batch) -> tuple[bytes, list[float]]:
        return _native.gradient(
            network,
            piece.stones.tobytes(),
            piece.counts.tolist(),
            piece.sizes.tobytes(),
            piece.points.tobytes(),
            piece.value.tolist(),
            (_VALUE_WEIGHT * piece.value_weight).tolist(),
            piece.policy_weight.tolist(),
        )

    pieces, sums = zip(*_in_pieces(work, batch), strict=True)
    first, *others = (np.frombuffer(piece, np.float32) for piece in pieces)
    flat = sum(others, first)
    slopes: dict[str, Any] = {}
    for name, (_, shape) in LAYERS.items():
        size = math.prod(shape)
        slopes[name], flat = flat[:size].reshape(shape), flat[size:]
    return slopes, np.sum(sums, axis=0) / (_VALUE_WEIGHT, 1)


def by_jax(net: model.Weights, batch: Batch) -> tuple[model.Weights, jax.Array]:
    """As `gradient`, on any device."""
    patterns = np.concatenate(_in_pieces(Batch.patterns, batch))
    # The stones are left behind, since each length of theirs would be compiled anew.
    return _differentiate(net, patterns, batch._replace(stones=batch.stones[:0]))  # type: ignore[no-any-return]


def losses(outputs: tuple[jax.Array, jax.Array], batch: Batch) -> jax.Array:
    """The mean cross-entropies of a network's values and scores for `batch`."""
    value, scores = outputs
    policy = -jnp.take_along_axis(jax.nn.log_softmax(scores), batch.points, axis=1).mean(axis=1)
    value = jax.nn.softplus(value) - value * batch.value
    return jnp.stack([(value * batch.value_weight).sum(), (policy * batch.policy_weight).sum()])


def diverged() -> ValueError:
    """The error for weights or losses that are no longer numbers."""
    return ValueError("training diverged: try a lower rate")


def _objective(
    net: model.Weights, patterns: jax.Array, batch: Batch
) -> tuple[jax.Array, jax.Array]:
    second = jnp.asarray(batch.second())
    both = losses(model.forward(net, patterns, batch.sizes, second), batch)
    return _VALUE_WEIGHT * both[0] + both[1], both


_differentiate = jax.jit(jax.grad(_objective, has_aux=True))


def _in_pieces(work: Callable[[Batch], Result], batch: Batch) -> list[Result]:
    pieces = batch.split(max(1, min(cores(), len(batch.counts) // _SMALLEST_PIECE)))
    with ThreadPoolExecutor(len(pieces)) as pool:
        return list(pool.map(work, pieces))
