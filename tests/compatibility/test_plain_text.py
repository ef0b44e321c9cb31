"""Plain text that states its size and lettering."""

import connect6_core as c6


def test_sizes_and_a_lettering(samples):
    games = [
        c6.Game("H8 I9 I7", size=15),
        c6.Game("K10 K11 L11 J10 H10 A1 A3 G10 C5 B1 B7 L10 M10"),
        c6.Game(size=6),
    ]
    assert [record.game for record in c6.read_games("sizes.text")] == games
