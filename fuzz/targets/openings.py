"""Files of openings: refused with a ValueError, or games that can go on from a whole turn."""

from connect6_core import Game
from connect6_core.arena.openings import read_openings
from targets import scratch_file

SEEDS = [b"# Two\nJ10 K11 K9  # first\r\nj10,a1,a2\n", b"(;GM[511];B[jj];W[ki];W[kk])(;FF[4])"]
WORDS = ["J10 ", "#", ";B[aa]", "AB[bb]", "moves,"]


def check(data: bytes) -> bool:
    try:
        openings = read_openings(scratch_file("openings", data))
    except ValueError as error:
        assert not isinstance(error, UnicodeError)
        return False
    assert openings
    assert all(not stones or Game(stones).stones_left == 2 for stones in openings)
    return True
