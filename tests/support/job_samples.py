"""Jobs for the tests of the job runner, in a module that Dask workers can import."""

import time
from pathlib import Path


def square(number, stop):
    if number < 0:
        raise ValueError("no negative numbers")
    return number * number


def until_stopped(job, stop):
    """Returns at once if it has no folder; else marks its start, waits, and marks its stop."""
    if job is None:
        return "quick"
    folder = Path(job)
    (folder / "started").touch()
    deadline = time.monotonic() + 60
    while not stop.is_set() and time.monotonic() < deadline:
        time.sleep(0.01)
    if stop.is_set():
        (folder / "stopped").touch()
    return "slow"


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)


def first_empty_points(game):
    return game.empty_points()[: game.stones_left]
