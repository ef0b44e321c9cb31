"""Jobs on a Dask cluster. Needs the extra `cluster`."""

from __future__ import annotations

import inspect
import math
import queue
import sys
import threading
import time
import uuid
import warnings
from collections.abc import Callable
from concurrent.futures import CancelledError
from functools import cache, partial
from typing import Any, TypeVar

from connect6_core import __version__, networks
from connect6_core.engine import Stop
from connect6_core.errors import MissingExtraError

try:
    import cloudpickle  # type: ignore[import-untyped]
    import distributed
except ImportError:
    raise MissingExtraError("cluster") from None

Job = TypeVar("Job")

_PYTHON = f"{sys.version_info.major}.{sys.version_info.minor}"
_CONNECT_SECONDS = 10
_RECOUNT_SECONDS = 1.0
_WATCH_SECONDS = 0.1
# Dask's types are incomplete.
_dask: Any = distributed


class Cluster:
    """A pool for `jobs.run_jobs` on the scheduler at `address`.

    Dask starts a job again if its worker dies, and holds jobs back while there is no worker.
    """

    def __init__(self, address: str, workers: int | None, threads: int) -> None:
        try:
            with warnings.catch_warnings():
                # Each job checks the versions that matter to it. Dask's own may matter to Dask.
                warnings.filterwarnings("ignore", r"(?s)Mismatched versions(?!.*\| distributed)")
                self._client = _dask.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise OSError(f"no Dask scheduler answers at {address}: {error}") from None
        self.finished: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self._address = address
        self._workers = workers
        self._threads = threads
        self._room = 0
        self._counted = -math.inf
        # Dask cancels a job once nothing refers to its future.
        self._running: set[Any] = set()

    def capacity(self) -> int:
        """How many jobs may be under way. Workers may come and go."""
        if self._client.status != "running":
            raise self._lost()
        if self._workers:
            return self._workers
        if time.monotonic() - self._counted > _RECOUNT_SECONDS:
            try:
                slots = self._client.nthreads().values()
            except OSError:
                raise self._lost() from None
            self._room = sum(max(1, count // self._threads) for count in slots)
            self._counted = time.monotonic()
        return max(1, self._room)

    def start(self, work: Callable[[Job, Stop], object], job: Job) -> None:
        """Send a job. As bytes, it needs nothing of ours on the scheduler."""
        parcel = cloudpickle.dumps(partial(_run_while_wanted, work, job, _built_in_network()))
        names = {"arguments": [_PYTHON, __version__, parcel]}
        future = self._client.submit(eval, _opener(), names, key=f"connect6-{uuid.uuid4().hex}")
        self._running.add(future)
        future.add_done_callback(self.finished.put)

    def result(self, future: Any) -> Any:
        """The result of a job from `finished`, or its exception."""
        self._running.remove(future)
        try:
            return future.result()
        except _dask.KilledWorker:
            raise OSError("one job has lost its Dask worker too many times") from None
        except (CancelledError, _dask.comm.CommClosedError):
            raise self._lost() from None

    def close(self) -> None:
        """Leave the cluster, which cancels the jobs under way."""
        self._client.close()

    def _lost(self) -> OSError:
        return OSError(f"lost the Dask scheduler at {self._address}")


def _open_parcel(python: str, release: str, parcel: bytes) -> object:
    """Check a worker, and only then unpack its job.

    This travels as source text, so it imports all that it needs. The bytecode in a pickle would
    crash another version of Python.
    """
    import pickle
    import sys

    if (ours := f"{sys.version_info.major}.{sys.version_info.minor}") != python:
        raise OSError(f"every Dask worker needs Python {python}, but one has {ours}")
    try:
        from connect6_core import __version__ as found
    except ImportError:
        found = "none"
    if found != release:
        raise OSError(f"every Dask worker needs Connect6 {release}, but one has {found}")
    try:
        run = pickle.loads(parcel)
    except (ImportError, AttributeError) as error:
        raise OSError(f"a Dask worker cannot load the job: {error}") from None
    return run()


@cache
def _opener() -> str:
    """An expression that calls `_open_parcel` with `arguments`."""
    source = inspect.getsource(_open_parcel)
    return f"exec({source!r}, scope := {{}}) or scope['_open_parcel'](*arguments)"


@cache
def _built_in_network() -> str:
    return networks.digest(None)


def _run_while_wanted(work: Callable[[Job, Stop], object], job: Job, network: str) -> object:
    """Run a job on a worker. Dask cannot interrupt a task, so watch for its cancellation."""
    if network != _built_in_network():
        raise OSError("a Dask worker has a build of Connect6 with another built-in network")
    worker = _dask.get_worker()
    key = worker.get_current_task()
    stop, done = Stop(), threading.Event()

    def watch() -> None:
        while not done.wait(_WATCH_SECONDS):
            if getattr(worker.state.tasks.get(key), "state", "cancelled") == "cancelled":
                stop.set()
                return

    threading.Thread(target=watch, daemon=True).start()
    try:
        result = work(job, stop)
    finally:
        done.set()
    if stop.is_set():
        # The scheduler may come to want this task again; it must not get half a job.
        raise _dask.Reschedule
    return result
