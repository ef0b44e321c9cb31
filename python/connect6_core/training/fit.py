"""Fitting the network to samples, with checkpoints and curves."""

from __future__ import annotations

import io
import json
import math
import zipfile
from collections.abc import Callable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from ..errors import MissingExtraError
from ..files import write_atomically
from .samples import Batch, Samples

try:
    import jax
    import jax.numpy as jnp
    import optax
    from matplotlib.figure import Figure
except ImportError:
    raise MissingExtraError("train") from None

from . import model

_CHECKPOINT_VERSION = 1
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
        raise ValueError("these shards hold too few games to train and validate on")
    schedule = optax.warmup_cosine_decay_schedule(
        0.0, plan.rate, plan.steps // 20, plan.steps + 1, plan.rate / 100
    )
    optimiser = optax.chain(
        optax.clip_by_global_norm(2.0), optax.adamw(schedule, b2=0.98, weight_decay=0.01)
    )
    weights = model.initial_weights(plan.seed)
    if start is not None:
        weights = _load(start, weights)[0]
    state = (weights, optimiser.init(weights))
    run = {**asdict(plan), "samples": len(training)}
    curve: list[Losses] = []
    checkpoint = output.with_suffix(".checkpoint")
    if checkpoint.exists():
        state, notes = _load(checkpoint, state)
        if notes.get("run") != run:
            raise ValueError(
                f"{checkpoint} is from a run with other data or settings: choose another output"
            )
        curve = [Losses(*losses) for losses in notes["curve"]]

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
            _save(checkpoint, state, {"run": run, "curve": curve})
            write_atomically(output, model.export(state[0]))
        on_progress(step, curve)
    write_atomically(output, model.export(state[0]))
    write_atomically(output.with_suffix(".png"), _plot(curve))
    return curve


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


def _save(path: Path, state: Any, notes: dict[str, object]) -> None:
    file = io.BytesIO()
    text = json.dumps({"version": _CHECKPOINT_VERSION, **notes})
    np.savez(file, *jax.tree.leaves(state), notes=np.array(text))
    write_atomically(path, file.getvalue())


def _load(path: Path, like: Any) -> tuple[Any, dict[str, Any]]:
    """Arrays shaped as `like`, which is the whole state or the weights that it starts with."""
    leaves, structure = jax.tree.flatten(like)
    try:
        with np.load(io.BytesIO(path.read_bytes()), allow_pickle=False) as file:
            notes = json.loads(str(file["notes"]))
            if is_current := notes["version"] == _CHECKPOINT_VERSION:
                arrays = [file[f"arr_{at}"].reshape(leaf.shape) for at, leaf in enumerate(leaves)]
    except (ValueError, KeyError, TypeError, EOFError, zipfile.BadZipFile):
        raise ValueError(f"{path} is not a checkpoint of `connect6 train`, or is damaged") from None
    if not is_current:
        raise ValueError(f"{path} needs a newer Connect6")
    return jax.tree.unflatten(structure, arrays), notes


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
