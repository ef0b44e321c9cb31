"""Jobs for the tests of the job runner, in a module that Dask workers can import."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager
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


@contextmanager
def dask_workers(scheduler, folder):
    """Two worker processes for a scheduler on this machine."""
    command = [
        *(sys.executable, "-m", "distributed.cli.dask_worker", scheduler.scheduler_address),
        *("--host", "127.0.0.1", "--nthreads", "1", "--no-nanny", "--no-dashboard"),
        *("--dashboard-address", "127.0.0.1:0", "--local-directory", str(folder)),
    ]
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    processes = [
        subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) for _ in range(2)
    ]
    try:
        wait_until(lambda: len(scheduler.scheduler.workers) == 2)
        yield processes
    finally:
        for process in processes:
            process.kill()
            process.wait()
