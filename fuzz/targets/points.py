"""Typed points and games: refused with the library's own errors, or the same when written again."""

from contextlib import suppress

from connect6_core import Game, IllegalStoneError, Point, PointError

SEEDS = [b"j10", b" S19\n", b"J10 K11,k9", b"A1 S1 S2 A2 A3 S4 S5 A4 A5 S7 S8 A6"]
WORDS = ["A1 ", "S19,", "Ｊ", "１", "²"]


def check(data: bytes) -> bool:
    text = data.decode(errors="surrogateescape")
    with suppress(PointError):
        point = Point.parse(text)
        assert str(point) == text.strip().upper()
    try:
        game = Game(text)
    except (PointError, IllegalStoneError):
        return False
    assert list(map(str, game.stones)) == text.upper().replace(",", " ").split()
    return True
