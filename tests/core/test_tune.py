"""The script that tunes the search's parameters."""

import json
from pathlib import Path

import pytest

import connect6_core as c6
from fights import CALM


@pytest.fixture
def tune(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).resolve().parents[2] / "scripts")
    import tune

    return tune


def test_a_parameter_reaches_the_search():
    def nodes(**values):
        engine = c6.Engine(1, 1, seed=0)
        for name, value in values.items():
            engine._engine.tune(name, value)
        return engine.search(c6.Game(CALM), depth=3).nodes

    assert nodes(width_by_depth=4) != nodes(width_by_depth=50) == nodes(width_by_depth=10**6)
    with pytest.raises(ValueError, match="no parameter is named depth"):
        nodes(depth=1)


def test_values_move_towards_the_winner_and_stay_in_range(tune):
    values = {name: sum(ends) / 2 for name, ends in tune.RANGES.items()}
    trial = next(tune.trials(values, 0))
    tune.move(values, trial, -100)
    assert values == {name: ends[trial.steps[name] < 0] for name, ends in tune.RANGES.items()}


def test_a_run_goes_on_from_its_file(tune, tmp_path):
    file = tmp_path / "tune.json"
    first = tune.tune(file, 1, 0.001, None, 1)
    assert tune.tune(file, 1, 0.001, None, 1) == first
    second = tune.tune(file, 2, 0.001, None, 1)
    assert json.loads(file.read_bytes()) == {"pairs": 2, "values": second}
