"""Fitting the network to samples, with checkpoints and curves."""

from __future__ import annotations

import io
from collections.abc import Callable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from connect6_core.errors import MissingExtraError
from connect6_core.files import write_atomically
from connect6_core.locks import reserved
from connect6_core.training.samples import VALIDATION_SHARE, Samples

try:
    import jax
    from matplotlib.figure import Figure
except ImportError:
    raise MissingExtraError("train") from None

from connect6_core.training import checkpoint, model, optimiser
from connect6_core.training.gradient import diverged, gradient

_CHECKS = 10
_VALIDATION_SAMPLES = 32_768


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
    replace: bool = False,
    on_progress: Callable[[int, list[Losses]], object] = lambda step, curve: None,
) -> list[Losses]:
    """Train, and keep the network at `output`, with its checkpoint and its curves beside it.

    A run goes on from its own checkpoint. `start` is another run's, whose weights a new run takes.
    Another run's files, or a network that has no checkpoint, are written over only with `replace`.
    """
    if not len(training) or not len(validation):
        raise ValueError(
            f"too few games: one in {VALIDATION_SHARE} is kept for validation, so play 200 or more"
        )
    weights = model.initial_weights(plan.seed)
    run: dict[str, object] = {**asdict(plan), "samples": len(training), "start": None}
    if start is not None:
        earlier = checkpoint.load(start)
        weights, run["start"] = earlier.weights, earlier.digest
    output.parent.mkdir(parents=True, exist_ok=True)
    with reserved(output):
        if output.exists() and not (replace or checkpoint.beside(output).exists()):
            raise ValueError(f"{output} exists, and has no checkpoint: choose another output")
        weights, state, curve = _resume(output, weights, run, replace)
        recent = []
        for step in range(curve[-1].step + 1 if curve else 1, plan.steps + 1):
            chance = np.random.default_rng([plan.seed, step])
            batch = training.batch(chance.integers(len(training), size=plan.batch), chance)
            net, pull_back = _layers(weights)
            slopes, losses = gradient(net, batch)
            rate = optimiser.rate_at(step, plan.steps, plan.rate)
            weights, state = _learn(weights, state, pull_back, slopes, rate)
            state = optimiser.realigned(state, step)
            recent.append(losses)
            if step == plan.steps or step % -(-plan.steps // _CHECKS) == 0:
                net = _layers(weights)[0]
                means = [*np.mean(recent, axis=0), *_validate(net, validation, plan.batch)]
                if not np.isfinite(means).all():
                    raise diverged()
                curve.append(Losses(step, *map(float, means)))
                recent.clear()
                notes = {"run": run, "curve": curve}
                checkpoint.save(checkpoint.beside(output), weights, state, notes)
                write_atomically(output, model.export(net))
            on_progress(step, curve)
        write_atomically(output, model.export(_layers(weights)[0]))
        write_atomically(output.with_suffix(".png"), _plot(curve))
    return curve


def _resume(
    output: Path, fresh: model.Weights, run: dict[str, object], replace: bool
) -> tuple[model.Weights, optimiser.State, list[Losses]]:
    """The state and the curve so far of the `run` that writes `output`."""
    path = checkpoint.beside(output)
    saved = checkpoint.load(path) if path.exists() else None
    if saved is None or (replace and saved.notes["run"] != run):
        return fresh, optimiser.start(fresh), []
    weights, state, notes, _ = saved
    if notes["run"] != run:
        raise ValueError(
            f"{path} is from a run with other data or settings; "
            "give --force to replace it, or another name"
        )
    try:
        curve = [Losses(int(step), *map(float, losses)) for step, *losses in notes["curve"]]
    except (KeyError, TypeError, ValueError, OverflowError):
        raise checkpoint.damaged(path) from None
    return weights, state, curve


@jax.jit
def _layers(weights: model.Weights) -> tuple[model.Weights, Any]:
    """The engine's layers, and the function that carries a gradient from them to `weights`."""
    return jax.vjp(model.layers, weights)


@jax.jit
def _learn(
    weights: model.Weights,
    state: optimiser.State,
    pull_back: Any,
    slopes: model.Weights,
    rate: float,
) -> tuple[model.Weights, optimiser.State]:
    return optimiser.update(weights, state, pull_back(slopes)[0], rate)


def _validate(net: model.Weights, samples: Samples, size: int) -> list[float]:
    chance = np.random.default_rng(0)
    chosen = chance.choice(len(samples), min(len(samples), _VALIDATION_SAMPLES), replace=False)
    batches = np.resize(chosen, (-(-len(chosen) // size), size))
    losses = [gradient(net, samples.batch(indices, chance))[1] for indices in batches]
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
