"""The signature of the search. The figures of speed are checked with the command."""

from connect6_core import Engine, Game
from connect6_core.benchmark import speed


def test_the_signature_repeats_and_follows_the_search(monkeypatch):
    first = speed.signature()
    assert speed.signature() == first
    monkeypatch.setattr(speed, "_SIGNATURE_DEPTH", 2)
    assert speed.signature() != first


def test_no_position_is_so_easy_that_its_search_ends_early():
    for stones in speed.POSITIONS:
        result = Engine(1, 1, seed=0).search(Game(stones), nodes=30_000)
        assert (result.win_in, result.nodes) == (None, 30_000)
