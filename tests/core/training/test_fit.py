"""Training: it learns, checkpoints and resumes."""

import io
import json

import numpy as np
import pytest

from connect6_core.training.samples import load
from shard_samples import encoded, played

pytest.importorskip("jax")
pytest.importorskip("matplotlib")
fit = pytest.importorskip("connect6_core.training.fit")

PLAN = fit.Plan(steps=20, batch=32, rate=0.005, seed=0)


@pytest.fixture(scope="module")
def samples(tmp_path_factory):
    shard = tmp_path_factory.mktemp("shards") / "one.c6data"
    shard.write_bytes(encoded(played(200)))
    return load([shard])


@pytest.fixture(scope="module")
def finished(samples, tmp_path_factory):
    """The network's path and the curve of a run that nothing stopped."""
    output = tmp_path_factory.mktemp("run") / "net.c6net"
    return output, fit.fit(*samples, output, PLAN)


def test_it_learns_and_plots(finished):
    output, curve = finished
    assert curve[-1].step == PLAN.steps
    assert curve[-1].validation_policy < curve[0].validation_policy - 0.2
    assert output.with_suffix(".png").read_bytes().startswith(b"\x89PNG")


def test_a_stopped_run_goes_on_from_its_checkpoint_to_the_same_network(samples, finished, tmp_path):
    def interrupt(step, curve):
        if step == 11:
            raise KeyboardInterrupt

    output, steps = tmp_path / "net.c6net", []
    with pytest.raises(KeyboardInterrupt):
        fit.fit(*samples, output, PLAN, on_progress=interrupt)
    curve = fit.fit(*samples, output, PLAN, on_progress=lambda step, curve: steps.append(step))
    assert steps == list(range(11, 21))
    assert (output.read_bytes(), curve) == (finished[0].read_bytes(), finished[1])


def test_a_new_run_can_start_from_the_weights_of_another(samples, finished, tmp_path):
    output, curve = finished
    plan, start = fit.Plan(1, PLAN.batch, 1e-9, 1), output.with_suffix(".checkpoint")
    (losses,) = fit.fit(*samples, tmp_path / "next.c6net", plan, start=start)
    assert losses.validation_policy == pytest.approx(curve[-1].validation_policy, abs=1e-3)


def test_another_runs_checkpoint_is_not_overwritten(samples, finished):
    before = finished[0].read_bytes()
    with pytest.raises(ValueError, match="other data or settings"):
        fit.fit(*samples, finished[0], fit.Plan(21, 32, 0.005, 0))
    assert finished[0].read_bytes() == before


def test_a_network_without_a_checkpoint_is_not_overwritten(samples, tmp_path):
    (tmp_path / "net.c6net").write_bytes(b"mine")
    with pytest.raises(ValueError, match="has no checkpoint"):
        fit.fit(*samples, tmp_path / "net.c6net", PLAN)
    assert (tmp_path / "net.c6net").read_bytes() == b"mine"


def test_other_starting_weights_make_another_run(samples, finished):
    with pytest.raises(ValueError, match="other data or settings"):
        fit.fit(*samples, finished[0], PLAN, start=finished[0].with_suffix(".checkpoint"))


def changed(data, **arrays):
    with np.load(io.BytesIO(data)) as file:
        return archive(**{**file, **arrays})


def without_curve(data):
    with np.load(io.BytesIO(data)) as file:
        return changed(data, notes=json.dumps({**json.loads(str(file["notes"])), "curve": 1}))


def archive(**arrays):
    file = io.BytesIO()
    np.savez(file, **arrays)
    return file.getvalue()


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda data: b"", "not a checkpoint"),
        (lambda data: data[:-100], "damaged"),
        (lambda data: changed(data, out=np.zeros(32, "U1")), "damaged"),
        (lambda data: changed(data, out=np.full(32, np.nan, "f4")), "damaged"),
        (without_curve, "damaged"),
        (lambda data: archive(notes=np.array([{}], object)), "not a checkpoint"),
        (lambda data: archive(notes=json.dumps({"version": 5})), "newer Connect6"),
    ],
)
def test_a_bad_checkpoint_is_refused(samples, finished, tmp_path, spoil, complaint):
    data = finished[0].with_suffix(".checkpoint").read_bytes()
    (tmp_path / "net.checkpoint").write_bytes(spoil(data))
    with pytest.raises(ValueError, match=complaint):
        fit.fit(*samples, tmp_path / "net.c6net", PLAN)
