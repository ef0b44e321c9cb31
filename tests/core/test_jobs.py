import itertools
import sys
from contextlib import closing

import pytest

from connect6_core import jobs
from connect6_core.errors import MissingExtraError
from connect6_core.jobs import run_jobs
from job_samples import square, until_stopped, wait_until


def test_every_job_gives_one_result():
    assert sorted(run_jobs(square, range(50), workers=3)) == [n * n for n in range(50)]
    assert list(run_jobs(square, [])) == []


@pytest.mark.parametrize(
    ("options", "at_once"),
    [({"workers": 3}, 3), ({}, 8), ({"threads": 3}, 2), ({"threads": 16}, 1)],
)
def test_jobs_are_taken_only_as_there_is_room(monkeypatch, options, at_once):
    monkeypatch.setattr(jobs, "cores", lambda: 8)
    endless = itertools.count()
    with closing(run_jobs(square, endless, **options)) as results:
        for _ in range(5):
            next(results)
    assert next(endless) == at_once + 4


def test_results_come_as_they_finish_and_closing_stops_the_rest(tmp_path):
    with closing(run_jobs(until_stopped, [tmp_path, None], workers=2)) as results:
        assert next(results) == "quick"
        wait_until((tmp_path / "started").exists)
    assert (tmp_path / "stopped").exists()


def test_a_failure_reaches_the_caller():
    with pytest.raises(ValueError, match="no negative numbers"):
        list(run_jobs(square, [1, -1, 2], workers=2))


@pytest.mark.parametrize(("workers", "complaint"), [(0, "at least 1"), (10**6, "at most 4096")])
def test_too_few_or_too_many_workers_are_refused(workers, complaint):
    with pytest.raises(ValueError, match=complaint):
        list(run_jobs(square, [1], workers=workers))


def test_an_empty_address_is_refused():
    with pytest.raises(ValueError, match="address of a Dask scheduler"):
        list(run_jobs(square, [1], cluster=""))


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    monkeypatch.delitem(sys.modules, "connect6_core.cluster", raising=False)
    with pytest.raises(MissingExtraError, match=r"\[cluster\]"):
        list(run_jobs(square, [1], cluster="unused"))
