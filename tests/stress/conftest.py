"""The stress tests are short, unless pytest is given --stress. Then they print what they did."""

from collections import Counter, defaultdict

import pytest

_TALLIES = defaultdict(Counter)


def pytest_itemcollected(item):
    if item.config.getoption("stress"):
        item.add_marker(pytest.mark.timeout(3600))


def pytest_terminal_summary(terminalreporter, config):
    if config.getoption("stress"):
        for test, tally in _TALLIES.items():
            terminalreporter.section(test)
            for what, count in sorted(tally.items()):
                terminalreporter.line(f"{count:>10,}  {what}")


@pytest.fixture
def length(request):
    """`length(short, full)` is whichever was asked for."""
    return lambda short, full: full if request.config.getoption("stress") else short


@pytest.fixture
def tally(request):
    """A Counter of what this test did. It is printed as a sum over the test's seeds."""
    counts = Counter()
    yield counts
    _TALLIES[request.node.originalname].update(counts)
