"""Checks of arguments, with messages that name them."""

from __future__ import annotations

import math
import numbers
import operator
import os

MOST_THREADS = 256


def whole(name: str, value: int, least: int, most: int = 2**63 - 1) -> int:
    """`value`, if it is a whole number in range."""
    if isinstance(value, bool) or not isinstance(value, numbers.Integral):
        raise TypeError(f"{name} must be a whole number, not {value!r}")
    if value < least:
        raise ValueError(f"{name} must be at least {least}, not {value}")
    if value > most:
        raise ValueError(f"{name} must be at most {most}, not {value}")
    return operator.index(value)


def seconds(name: str, value: float) -> float:
    """`value`, if it is a finite time that is not negative."""
    if isinstance(value, bool) or not isinstance(value, numbers.Real):
        raise TypeError(f"{name} must be a number of seconds, not {value!r}")
    if not 0 <= value < math.inf:
        raise ValueError(f"{name} must be a finite number of seconds from 0 up, not {value}")
    return float(min(value, 1e9))


def thread_count(threads: int | None) -> int:
    """`threads`, or by default the cores."""
    if threads is None:
        return min(cores(), MOST_THREADS)
    return whole("threads", threads, 1, MOST_THREADS)


def cores() -> int:
    """The number of cores that this process may use."""
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def address(cluster: str) -> str:
    """`cluster`, if it could be the address of a Dask scheduler."""
    if not isinstance(cluster, str) or not cluster.strip():
        raise ValueError(f"cluster must be the address of a Dask scheduler, not {cluster!r}")
    return cluster


def callback(name: str, function: object) -> None:
    """Refuse a `function` that is neither None nor callable."""
    if function is not None and not callable(function):
        raise TypeError(f"{name} must be callable, not {function!r}")
