"""Checkpoints: a run's arrays by name, and its notes.

Version 4 is a NumPy `.npz` archive, read without pickle. Each weight has its name in `shape`. The
optimiser's arrays are named `FIELD.NAME`, for the fields of `optimiser.State`. `notes` is JSON with
the `version`, the `widths`, the `run`'s settings and the `curve` of losses.
"""

from __future__ import annotations

import io
import json
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np

from connect6_core import migrations
from connect6_core.files import write_atomically
from connect6_core.training import model, optimiser, shape

_VERSION = 4
_READERS = ("out", "policy", "policy_bias")
"""Weights whose last axis is for what they read, and not for units of their own."""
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
    notes = {"version": _VERSION, "widths": shape.WIDTHS, **notes}
    np.savez_compressed(file, **arrays, notes=np.array(json.dumps(notes)))
    write_atomically(path, file.getvalue())


def load(path: Path) -> Checkpoint:
    """Read a checkpoint. A narrower network is widened, and computes what it did."""
    data = path.read_bytes()
    try:
        with np.load(io.BytesIO(data), allow_pickle=False) as file:
            notes = json.loads(str(file["notes"]))
            if notes["version"] <= _VERSION:
                arrays, notes = migrations.checkpoint(file, notes)
                if all(notes["widths"][name] <= room for name, room in shape.WIDTHS.items()):
                    return _read(arrays, {**notes, "run": dict(notes["run"])})
    except _DAMAGE:
        raise damaged(path) from None
    raise ValueError(f"{path} needs a newer Connect6, or one built for a wider network")


def damaged(path: Path) -> ValueError:
    """The error for a file that cannot be used."""
    return ValueError(f"{path} is not a checkpoint of `connect6 train`, or is damaged")


def _read(file: Mapping[str, Any], notes: dict[str, Any]) -> Checkpoint:
    narrow, wide = shape.weight_axes(notes["widths"]), shape.weight_axes(shape.WIDTHS)
    names = [name for name, axes in narrow.items() if all(shape.size(axes))]
    fresh = model.initial_weights(0)
    weights = {name: np.array(array) for name, array in fresh.items()}
    for name, array in weights.items():
        # A new unit has fresh weights for its inputs, and nothing reads it yet.
        if name in _READERS or not array.ndim:
            array[...] = 0
        else:
            (old_units,) = shape.places(narrow[name][-1:], wide[name][-1:])
            array[..., old_units] = 0
        if name in names:
            _fill(array, file[name], narrow[name], wide[name])

    state = jax.tree.map(np.array, optimiser.start(fresh))
    _fill(state.steps, file["steps"], [], [])
    for field in notes["fields"] or state._fields[1:]:
        for name, array in getattr(state, field).items():
            if name in names:
                axes = (optimiser.axes_of(field, of[name]) for of in (narrow, wide))
                _fill(array, file[f"{field}.{name}"], *axes)
    digest = zlib.crc32(b"".join(file[name].tobytes() for name in sorted(names)))
    on_device, state = jax.tree.map(jnp.asarray, (weights, state))
    return Checkpoint(on_device, state, notes, digest)


def _name(place: tuple[Any, ...]) -> str:
    """Such as "board" or "mean.board"."""
    parts = (getattr(key, "name", None) or getattr(key, "key", None) for key in place)
    return ".".join(filter(None, parts))


def _fill(array: Any, stored: Any, narrow: shape.Axes, wide: shape.Axes) -> None:
    """Put what was `stored` into its places in a wider `array`."""
    fits = (stored.shape, stored.dtype) == (shape.size(narrow), array.dtype)
    if not fits or not np.isfinite(stored).all():
        raise ValueError("an array does not fit")
    array[shape.places(narrow, wide)] = stored
