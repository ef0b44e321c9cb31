"""Checkpoints: a run's arrays by name, and its notes. docs/training.md has the format."""

from __future__ import annotations

import io
import json
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import jax
import numpy as np

from ..files import write_atomically
from . import model, optimiser

_VERSION = 3
# What reading a spoilt archive can raise. RuntimeError covers encryption and unknown methods.
_DAMAGE = (
    ValueError,
    KeyError,
    TypeError,
    EOFError,
    OSError,
    RuntimeError,
    zipfile.BadZipFile,
    zlib.error,
)


class Checkpoint(NamedTuple):
    """A checkpoint's contents."""

    weights: model.Weights
    state: optimiser.State
    notes: dict[str, Any]
    digest: int
    """Tells the weights as they were stored from any others."""


def beside(network: Path) -> Path:
    """Where the run that writes `network` keeps its checkpoint."""
    return network.with_suffix(".checkpoint")


def save(
    path: Path, weights: model.Weights, state: optimiser.State, notes: Mapping[str, object]
) -> None:
    """Write the weights and the optimiser's state, with `notes` as JSON."""
    file = io.BytesIO()
    leaves = jax.tree_util.tree_leaves_with_path((weights, state))
    arrays = {_name(place): leaf for place, leaf in leaves}
    notes = {"version": _VERSION, "widths": model.WIDTHS, **notes}
    np.savez_compressed(file, **arrays, notes=np.array(json.dumps(notes)))
    write_atomically(path, file.getvalue())


def load(path: Path) -> Checkpoint:
    """Read a checkpoint. One of version 1 is widened to the present network."""
    data = path.read_bytes()
    try:
        with np.load(io.BytesIO(data), allow_pickle=False) as file:
            notes = json.loads(str(file["notes"]))
            if notes["version"] <= _VERSION:
                return _read(file, {**notes, "run": dict(notes["run"])})
    except _DAMAGE:
        raise damaged(path) from None
    raise ValueError(f"{path} needs a newer Connect6")


def damaged(path: Path) -> ValueError:
    """The error for a file that cannot be used."""
    return ValueError(f"{path} is not a checkpoint of `connect6 train`, or is damaged")


def _read(file: Mapping[str, Any], notes: dict[str, Any]) -> Checkpoint:
    weights = model.initial_weights(0)
    state = optimiser.start(weights)
    if notes["version"] == 1:
        stored = _narrow(file, "")
        weights = model.widen(stored, weights)
        state = state._replace(
            steps=_like(state.steps, file["count"]),
            mean=model.widen(_narrow(file, "mu."), state.mean),
            square=model.widen(_narrow(file, "nu."), state.square),
        )
    else:
        stored, state = jax.tree_util.tree_map_with_path(
            lambda place, leaf: _like(leaf, file[_name(place)]), (weights, state)
        )
        weights = stored
    digest = zlib.crc32(b"".join(stored[name].tobytes() for name in sorted(stored)))
    return Checkpoint(weights, state, notes, digest)


def _narrow(file: Mapping[str, Any], prefix: str) -> dict[str, Any]:
    """The weights in a checkpoint of version 1, or one of Adam's moments."""
    shapes = model.NARROW_SHAPES.items()
    return {name: _like(np.zeros(shape, "f4"), file[prefix + name]) for name, shape in shapes}


def _name(place: tuple[Any, ...]) -> str:
    """Such as "board" or "mean.board"."""
    parts = (getattr(key, "name", None) or getattr(key, "key", None) for key in place)
    return ".".join(filter(None, parts))


def _like(leaf: Any, array: Any) -> Any:
    if (array.shape, array.dtype) != (leaf.shape, leaf.dtype) or not np.isfinite(array).all():
        raise ValueError("an array does not fit")
    return array
