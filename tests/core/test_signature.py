"""The search's signature. Change it only with a change that is meant to alter the search."""

from connect6_core.benchmark.speed import signature


def test_the_search_is_unchanged():
    assert signature() == "e99cfd26"
