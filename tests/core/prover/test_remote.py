"""The prover on a real Dask scheduler, with worker processes on this machine."""

from contextlib import closing

import pytest

import connect6_core as c6
from connect6_core import _native
from connect6_core.goals import Goal, Limits, prove
from fights import PLENTY
from job_samples import dask_workers, wait_until

pytest.importorskip("distributed")
remote = pytest.importorskip("connect6_core.prover.remote")

LOST = c6.Game("J10 H9 S19 K9 L10")


def test_time_runs_out_though_there_is_no_worker(scheduler):
    address = scheduler.scheduler_address
    proof = c6.solve(c6.Game("J10 I9 K9"), kind="any", time=0.5, threads=1, cluster=address)
    assert proof.verdict is c6.Verdict.UNKNOWN


def test_workers_help_though_one_is_killed(scheduler, tmp_path):
    address = scheduler.scheduler_address
    with dask_workers(scheduler, tmp_path) as workers:
        # Nothing can be proved here, so both jobs last until one worker is killed.
        prover, goals = _native.Prover(1, 64), [Goal(c6.Game("J10 I9 K9 J9 J11"), c6.Color.BLACK)]
        prove(prover, goals, Limits(nodes=30_000))
        with closing(remote.Helpers(address, prover, goals)) as helpers:
            helpers.exchange()
            wait_until(lambda: all(w.processing for w in scheduler.scheduler.workers.values()))
            workers[0].kill()
            keys = set(helpers._under_way)
            wait_until(lambda: helpers._cluster.finished.qsize() == len(keys) == 2)
            helpers.exchange()
            noted = (note.key for note in prover.notes_from(250_000))
            assert keys <= {remote._position(k.attacker, k.defender, 19).key for k in noted}
            assert helpers.nodes > 500_000

        # Nothing is proved in this process meanwhile, so a new lemma is the worker's.
        prover, goals = _native.Prover(1, 64), [Goal(LOST, c6.Color.BLACK)]
        prove(prover, goals, Limits(nodes=15_000))
        lemmas = prover.lemmas().count
        with closing(remote.Helpers(address, prover, goals)) as helpers:
            wait_until(lambda: helpers.exchange() or prover.lemmas().count > lemmas)
        assert prove(prover, goals, Limits(nodes=PLENTY)).proof.win_in < 0
        proof = c6.solve(LOST, kind="any", time=100, threads=1, cluster=address)
        assert proof.verdict is c6.Verdict.LOSS
