"""Plain text that states its size and lettering, and that of earlier releases, which did not."""

import pytest

import connect6_core as c6


def test_sizes_and_a_lettering(samples):
    games = [
        c6.Game("H8 I9 I7", size=15),
        c6.Game("K10 K11 L11 J10 H10 A1 A3 G10 C5 B1 B7 L10 M10"),
        c6.Game(size=6),
    ]
    assert [record.game for record in c6.read_games("sizes.text")] == games


@pytest.mark.parametrize(
    "text", ["K10 L11 H9", "K10 L11 H9\n", "1. K10 2. L11 H9\n1.\n1. K10 2. A1\n"]
)
def test_release_1_always_lettered_with_an_i(text):
    with pytest.warns(c6.RecordWarning, match="A-S with I"):
        assert c6.parse_games(text)[0].game == c6.Game("K10 L11 H9")
