"""Fitting the network to samples, with checkpoints and curves."""

from __future__ import annotations

import io
import math
import zlib
from collections.abc import Callable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from ..errors import MissingExtraError
from ..files import write_atomically
from .samples import VALIDATION_SHARE, Batch, Samples

try:
    import jax
    import jax.numpy as jnp
    import optax
    from matplotlib.figure import Figure
except ImportError:
    raise MissingExtraError("train") from None

from . import checkpoint, model

_CHECKS = 10
_CPU_PIECE = 32
_VALIDATION_SAMPLES = 8192
# The value is one number a sample, against the policy's 361, and would else be crowded out.
_VALUE_WEIGHT = 6.0


@dataclass(frozen=True)
class Plan:
    """How to train."""

    steps: int
    batch: int
    rate: float
    seed: int


class Losses(NamedTuple):
    """Mean cross-entropies in nats, after `step` steps."""

    step: int
    value: float
    policy: float
    validation_value: float
    validation_policy: float


def fit(
    training: Samples,
    validation: Samples,
    output: Path,
    plan: Plan,
    *,
    start: Path | None = None,
    on_progress: Callable[[int, list[Losses]], object] = lambda step, curve: None,
) -> list[Losses]:
    """Train, and keep the network at `output`, with its checkpoint and its curves beside it.

    A run goes on from its own checkpoint. `start` is another run's, whose weights a new run takes.
    """
    if not len(training) or not len(validation):
        raise ValueError(
            f"too few games: one in {VALIDATION_SHARE} is kept for validation, so play 200 or more"
        )
    optimiser = _optimiser(plan)
    weights = model.initial_weights(plan.seed)
    run: dict[str, object] = {**asdict(plan), "samples": len(training), "start": None}
    if start is not None:
        weights = checkpoint.load(start, weights)[0]
        run["start"] = zlib.crc32(b"".join(weights[name].tobytes() for name in sorted(weights)))
    state, curve = _resume(output, (weights, optimiser.init(weights)), run)
    output.parent.mkdir(parents=True, exist_ok=True)

    @jax.jit
    def learn(state: Any, batch: Batch) -> tuple[Any, jax.Array]:
        weights, memory = state
        gradient, losses = _gradient(weights, batch)
        updates, memory = optimiser.update(gradient, memory, weights)
        return (optax.apply_updates(weights, updates), memory), losses

    recent = []
    for step in range(curve[-1].step + 1 if curve else 1, plan.steps + 1):
        chance = np.random.default_rng([plan.seed, step])
        state, losses = learn(
            state, training.batch(chance.integers(len(training), size=plan.batch), chance)
        )
        recent.append(np.asarray(losses))
        if step == plan.steps or step % -(-plan.steps // _CHECKS) == 0:
            means = [*np.mean(recent, axis=0), *_validate(state[0], validation, plan.batch)]
            if not np.isfinite(means).all():
                raise ValueError("training diverged: try a lower rate")
            curve.append(Losses(step, *map(float, means)))
            recent.clear()
            checkpoint.save(output.with_suffix(".checkpoint"), state, {"run": run, "curve": curve})
            write_atomically(output, model.export(state[0]))
        on_progress(step, curve)
    write_atomically(output, model.export(state[0]))
    write_atomically(output.with_suffix(".png"), _plot(curve))
    return curve


def _optimiser(plan: Plan) -> Any:
    schedule = optax.warmup_cosine_decay_schedule(
        0.0, plan.rate, plan.steps // 20, plan.steps + 1, plan.rate / 100
    )
    return optax.chain(
        optax.clip_by_global_norm(2.0), optax.adamw(schedule, b2=0.98, weight_decay=0.01)
    )


def _resume(output: Path, fresh: Any, run: dict[str, object]) -> tuple[Any, list[Losses]]:
    """The state and the curve so far of the `run` that writes `output`."""
    path = output.with_suffix(".checkpoint")
    if not path.exists():
        if output.exists():
            raise ValueError(f"{output} exists, and has no checkpoint: choose another output")
        return fresh, []
    state, notes = checkpoint.load(path, fresh)
    if notes.get("run") != run:
        raise ValueError(f"{path} is from a run with other data or settings: choose another output")
    try:
        return state, [Losses(int(step), *map(float, losses)) for step, *losses in notes["curve"]]
    except (KeyError, TypeError, ValueError, OverflowError):
        raise checkpoint.damaged(path) from None


def _objective(net: model.Weights, batch: Batch) -> tuple[jax.Array, jax.Array]:
    """The loss and its two parts."""
    value, scores = model.forward(net, jnp.asarray(batch.patterns), jnp.asarray(batch.second))
    policy = -jnp.take_along_axis(jax.nn.log_softmax(scores), batch.points, axis=1).mean(axis=1)
    value = optax.sigmoid_binary_cross_entropy(value, batch.value)
    losses = jnp.stack([value @ batch.value_weight, policy @ batch.policy_weight])
    return _VALUE_WEIGHT * losses[0] + losses[1], losses


def _gradient(weights: model.Weights, batch: Batch) -> tuple[model.Weights, jax.Array]:
    """The gradient and the losses. A CPU takes the batch in pieces that fit in its cache."""
    size = len(batch.value)
    piece = math.gcd(size, _CPU_PIECE) if jax.default_backend() == "cpu" else size
    pieces = jax.tree.map(lambda array: array.reshape(-1, piece, *array.shape[1:]), batch)
    net, pull_back = jax.vjp(model.layers, weights)

    def add(total: Any, piece: Batch) -> tuple[Any, jax.Array]:
        gradient, losses = jax.grad(_objective, has_aux=True)(net, piece)
        return jax.tree.map(jnp.add, total, gradient), losses

    gradient, losses = jax.lax.scan(add, jax.tree.map(jnp.zeros_like, net), pieces)
    return pull_back(gradient)[0], losses.sum(axis=0)


@jax.jit
def _measure(weights: model.Weights, batch: Batch) -> jax.Array:
    return _gradient(weights, batch)[1]  # The compiler drops the unused gradient.


def _validate(weights: model.Weights, samples: Samples, size: int) -> list[float]:
    chance = np.random.default_rng(0)
    chosen = chance.permutation(len(samples))[:_VALIDATION_SAMPLES]
    batches = np.resize(chosen, (-(-len(chosen) // size), size))
    losses = [_measure(weights, samples.batch(indices, chance)) for indices in batches]
    return list(np.mean(losses, axis=0))


def _plot(curve: list[Losses]) -> bytes:
    figure = Figure(figsize=(9, 3.5), layout="constrained")
    steps = [losses.step for losses in curve]
    for place, name in enumerate(("value", "policy"), 1):
        axes = figure.add_subplot(1, 2, place)
        for prefix, label in (("", "training"), ("validation_", "validation")):
            axes.plot(
                steps, [getattr(losses, prefix + name) for losses in curve], ".-", label=label
            )
        axes.set(title=name.capitalize(), xlabel="step", ylabel="cross-entropy (nats)")
        axes.legend()
    file = io.BytesIO()
    figure.savefig(file, format="png", dpi=110)
    return file.getvalue()
