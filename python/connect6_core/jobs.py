"""Run independent jobs on this machine's cores or on a Dask cluster."""

from __future__ import annotations

import queue
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from typing import Any, Protocol, TypeVar

from connect6_core.checks import address, cores, whole
from connect6_core.engine import Stop

Job = TypeVar("Job")
Result = TypeVar("Result")

_WAKE_SECONDS = 0.1
_MOST_WORKERS = 4096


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
    if workers is not None:
        workers = whole("workers", workers, 1, _MOST_WORKERS)
    pool: _Pool
    if cluster is None:
        pool = _Threads(workers or max(1, cores() // threads))
    else:
        address(cluster)
        from connect6_core.cluster import Cluster

        pool = Cluster(cluster, workers, threads)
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
