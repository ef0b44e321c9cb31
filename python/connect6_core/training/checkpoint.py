"""Checkpoints: a run's arrays by name, and its notes. docs/training.md has the format."""

from __future__ import annotations

import io
import json
import zipfile
import zlib
from pathlib import Path
from typing import Any, TypeVar

import jax
import numpy as np

from ..files import write_atomically

State = TypeVar("State")

_VERSION = 1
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


def save(path: Path, state: object, notes: dict[str, object]) -> None:
    """Write the weights and the optimiser's state, with `notes` as JSON."""
    file = io.BytesIO()
    text = json.dumps({"version": _VERSION, **notes})
    arrays = {_name(place): leaf for place, leaf in jax.tree_util.tree_leaves_with_path(state)}
    np.savez(file, **arrays, notes=np.array(text))
    write_atomically(path, file.getvalue())


def load(path: Path, like: State) -> tuple[State, dict[str, Any]]:
    """Arrays shaped as `like`, which is a whole state or only the weights, and the notes."""
    data = path.read_bytes()
    try:
        with np.load(io.BytesIO(data), allow_pickle=False) as file:
            notes = json.loads(str(file["notes"]))
            if notes["version"] <= _VERSION:
                return jax.tree_util.tree_map_with_path(
                    lambda place, leaf: _like(leaf, file[_name(place)]), like
                ), notes
    except _DAMAGE:
        raise damaged(path) from None
    raise ValueError(f"{path} needs a newer Connect6")


def damaged(path: Path) -> ValueError:
    """The error for a file that cannot be used."""
    return ValueError(f"{path} is not a checkpoint of `connect6 train`, or is damaged")


def _name(place: tuple[Any, ...]) -> str:
    """Such as "board" or "mu.board". Positions in tuples are left out: Optax may change them."""
    parts = (getattr(key, "name", None) or getattr(key, "key", None) for key in place)
    return ".".join(filter(None, parts))


def _like(leaf: Any, array: Any) -> Any:
    if (array.shape, array.dtype) != (leaf.shape, leaf.dtype) or not np.isfinite(array).all():
        raise ValueError("an array does not fit")
    return array
