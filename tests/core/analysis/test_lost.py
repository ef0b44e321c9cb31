"""A game is lost only if that is proved."""

import pytest

from connect6_core import Color, Game
from connect6_core.analysis.lost import is_lost


@pytest.mark.parametrize(
    ("stones", "loser"),
    [
        ("J10 K11 K9", None),
        ("J10 K11 K9 K10 L10 A1 A19 M10 N10 I10 O10", None),
        ("J10 A1 S1 K10 L10 A19 S19 M10 C16 A7 S7", Color.WHITE),
        ("J10 A1 S1 K10 L10 A19 S19 M10 C16 A7", Color.WHITE),
        ("A1 J10 K10 S1 A19 J11 K11 S19 A10 L10 L11 S10 J1 M10 M11", Color.BLACK),
    ],
)
def test_only_the_side_that_is_proved_to_lose(stones, loser):
    assert [side for side in Color if is_lost(Game(stones), side)] == [loser] * bool(loser)
