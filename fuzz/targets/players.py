"""The text that describes a player of a match: refused with a ValueError, or usable."""

from connect6_core.arena.options import ProgramOptions, describe, parse_player

SEEDS = [
    b"time=0.1,threads=2,hash=16,name=A,,B",
    b"clock=60+0.5,level=3,seed=0,nodes=100,depth=2,network=~/a.c6net",
    b"cmd=./engine 'a b',dir=x,init=depth 4,init=vcf,timeout=5,protocol=sau",
    b"function=bots/mine.py:choose,clock=10",
]
WORDS = [*(f",{key}=" for key in ("cmd", "dir", "init", "time", "clock", "network")), "inf", "~"]


def check(data: bytes) -> bool:
    try:
        player = parse_player(data.decode(errors="surrogateescape"))
        if isinstance(player, ProgramOptions):
            player.create()  # This starts nothing.
    except ValueError as error:
        assert not isinstance(error, UnicodeError)
        return False
    assert "\n" not in describe(player)
    return True
