"""Run independent jobs on this machine's cores or on a Dask cluster."""

from __future__ import annotations

import queue
import threading
import uuid
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from typing import Any, Protocol, TypeVar

from connect6_core.checks import cores
from connect6_core.engine import Stop
from connect6_core.errors import MissingExtraError

Job = TypeVar("Job")
Result = TypeVar("Result")

_WAKE_SECONDS = 0.1
_CONNECT_SECONDS = 10


def run_jobs(
    work: Callable[[Job, Stop], Result],
    jobs: Iterable[Job],
    *,
    workers: int | None = None,
    threads: int = 1,
    cluster: str | None = None,
) -> Generator[Result, None, None]:
    """Call `work(job, stop)` once for each job, and yield the results as they finish.

    `jobs` is read lazily, so it may be endless. At most `workers` jobs are under way: by default
    as many as fit the cores, or the cluster's threads at the time, if each job uses `threads`.

    Locally, jobs run on threads, so `work` should spend its time in the engine or waiting. With
    `cluster`, the address of a Dask scheduler, `work`, jobs and results must pickle. A job whose
    worker dies starts again on another, and its result is still yielded exactly once.

    Closing the generator, Ctrl-C, or an exception from a job sets `stop` for the jobs under way.
    They should then return promptly; their results are dropped. Wrap the generator in
    `contextlib.closing` so that an exception in the caller's own loop closes it too.
    """
    if workers is not None and workers < 1:
        raise ValueError(f"the number of workers must be at least 1, not {workers}")
    pool: _Pool
    if cluster is None:
        pool = _Threads(workers or max(1, cores() // threads))
    else:
        pool = _Cluster(cluster, workers, threads)
    waiting = iter(jobs)
    running = 0
    with closing(pool):
        while True:
            for _, job in zip(range(pool.capacity() - running), waiting, strict=False):
                pool.start(work, job)
                running += 1
            if not running:
                return
            try:
                # A wait without a time limit is deaf to Ctrl-C on Windows.
                future = pool.finished.get(timeout=_WAKE_SECONDS)
            except queue.Empty:
                continue
            running -= 1
            yield pool.result(future)


class _Pool(Protocol):
    finished: queue.SimpleQueue[Any]

    def capacity(self) -> int: ...
    def start(self, work: Callable[[Job, Stop], object], job: Job) -> None: ...
    def result(self, future: Any) -> Any: ...
    def close(self) -> None: ...


class _Threads:
    def __init__(self, workers: int) -> None:
        self.finished: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self._workers = workers
        self._executor = ThreadPoolExecutor(self._workers, thread_name_prefix="connect6-job")
        self._stop = Stop()

    def capacity(self) -> int:
        return self._workers

    def start(self, work: Callable[[Job, Stop], object], job: Job) -> None:
        self._executor.submit(work, job, self._stop).add_done_callback(self.finished.put)

    def result(self, future: Any) -> Any:
        return future.result()

    def close(self) -> None:
        self._stop.set()
        self._executor.shutdown(cancel_futures=True)


class _Cluster:
    def __init__(self, address: str, workers: int | None, threads: int) -> None:
        try:
            import distributed
        except ImportError:
            raise MissingExtraError("cluster") from None
        self._dask: Any = distributed
        try:
            self._client = self._dask.Client(
                address, timeout=_CONNECT_SECONDS, set_as_default=False
            )
        except (OSError, ValueError) as error:
            raise OSError(f"no Dask scheduler answers at {address}: {error}") from None
        self.finished: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self._address = address
        self._workers = workers
        self._threads = threads
        self._running: dict[str, Any] = {}

    def capacity(self) -> int:
        if self._workers:
            return self._workers
        try:
            return max(1, sum(self._client.nthreads().values()) // self._threads)
        except (OSError, AttributeError):  # A client that has lost its scheduler has None for it.
            raise self._lost() from None

    def start(self, work: Callable[[Job, Stop], object], job: Job) -> None:
        # Packed in one object, so that Dask does not take a tuple in the job for a task.
        future = self._client.submit(_RemoteJob(work, job), key=f"connect6-{uuid.uuid4().hex}")
        self._running[future.key] = future
        future.add_done_callback(self.finished.put)

    def result(self, future: Any) -> Any:
        del self._running[future.key]
        try:
            return future.result()
        except self._dask.KilledWorker:
            raise OSError("one job has lost its worker too many times") from None
        except self._dask.CancelledError:
            raise self._lost() from None

    def close(self) -> None:
        self._client.close()

    def _lost(self) -> OSError:
        return OSError(f"lost the Dask scheduler at {self._address}")


class _RemoteJob:
    """A job on a Dask worker, which is told to stop once nobody wants its result."""

    def __init__(self, work: Callable[[Job, Stop], object], job: Job) -> None:
        self._work: Any = work
        self._job = job

    def __call__(self) -> object:
        import distributed

        worker: Any = distributed.get_worker()
        key = worker.get_current_task()
        stop, done = Stop(), threading.Event()

        def watch() -> None:
            while not done.wait(_WAKE_SECONDS):
                if getattr(worker.state.tasks.get(key), "state", "cancelled") == "cancelled":
                    stop.set()
                    return

        threading.Thread(target=watch, daemon=True).start()
        try:
            result = self._work(self._job, stop)
        finally:
            done.set()
        if stop.is_set():
            # The scheduler may come to want this task again; it must not get half a job.
            raise distributed.Reschedule
        return result
