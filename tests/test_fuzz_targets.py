"""The targets of fuzz/, without the fuzzer: they must keep reaching their parsers."""

import pytest

import targets


@pytest.mark.parametrize("name", targets.NAMES)
def test_a_target_accepts_its_seeds_and_survives_their_being_cut(name):
    target = targets.load(name)
    for seed in target.SEEDS:
        assert target.check(seed), seed
        for length in range(0, len(seed), len(seed) // 8 + 1):
            target.check(seed[:length])
    assert not target.check(bytes(range(256)))
