"""Proofs: refused with a ProofError, or played out to the six that they promise."""

import zlib

from connect6_core import Game, ProofError, solve, verify
from connect6_core.game import after
from connect6_core.proof import stubborn_defences
from targets import scratch_file

_HEADER = b"Connect6 proof 1\n"
_WHITE = "A19 D17 S19 Q16 S1 A11 S9 J19"


def _body(black: str, white: str) -> bytes:
    path = scratch_file("seed.c6proof", b"")
    solve(Game.from_position(black, white), kind="any", nodes=10**6, threads=1).save(path)
    return zlib.decompress(path.read_bytes().removeprefix(_HEADER))


# The input is what lies inside the checksum.
SEEDS = [
    _body("D4 E4 F4 M7 M8 M9 P2", _WHITE),
    _body("D4 E4 M7 M8 C14 D14 E14", _WHITE),
    _body("D4 E4 F4 M7 M8 M9 C14 D14 E14", _WHITE),
]
WORDS = ["/", " J10", "\n"]


def check(data: bytes) -> bool:
    path = scratch_file("proof.c6proof", _HEADER + zlib.compress(data, 1))
    try:
        proof = verify(path)
    except ProofError as error:
        assert str(error).startswith(str(path))
        return False
    for part in (proof, *map(proof.reply, stubborn_defences(proof))):
        assert part.win_in is not None
        game = part.game
        winner = game.to_move if part.win_in > 0 else game.to_move.opponent
        outcome = after(game, sum(part.line, ())).outcome
        assert outcome is not None and outcome.winner is winner
        assert len(part.line) <= 2 * abs(part.win_in)
    return True
