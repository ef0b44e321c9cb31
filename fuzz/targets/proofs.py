"""Proofs: refused with a ProofError, a certain draw, or played out to the six that they promise."""

import zlib

from connect6_core import Game, ProofError, Verdict, solve, verify
from connect6_core.game import after, is_dead
from connect6_core.proof import stubborn_defences
from targets import scratch_file

_SIGNATURE = b"Connect6 proof "
_WHITE = "A19 D17 S19 Q16 S1 A11 S9 J19"


def _seed(game: Game) -> bytes:
    path = scratch_file("seed.c6proof", b"")
    solve(game, kind="any", nodes=10**6, threads=1).save(path)
    version, _, body = path.read_bytes().removeprefix(_SIGNATURE).partition(b"\n")
    return version + zlib.decompress(body)


# The input is the version's digit, and then what lies inside the checksum.
SEEDS = [
    _seed(Game.from_position("D4 E4 F4 M7 M8 M9 P2", _WHITE)),
    _seed(Game.from_position("D4 E4 M7 M8 C14 D14 E14", _WHITE)),
    _seed(Game.from_position("D4 E4 F4 M7 M8 M9 C14 D14 E14", _WHITE)),
    _seed(Game.from_position("C3 D3 E3 I5 I6 I7 A1", "A11 K11 K1 F11 A6 K9 C9 F1", size=11)),
    _seed(Game.from_position("A1 B3 C5 D2 E4 F6 C4", "A6 B4 C2 D5 E3 F1 D4 B1", size=6)),
]
SEEDS += [b"30/" + seed[1:] for seed in SEEDS if seed.startswith(b"2")]
WORDS = ["/", " J10", "\n"]


def check(data: bytes) -> bool:
    path = scratch_file("proof.c6proof", _SIGNATURE + data[:1] + b"\n" + zlib.compress(data[1:], 1))
    try:
        proof = verify(path)
    except ProofError as error:
        assert str(error).startswith(str(path))
        return False
    if proof.verdict is Verdict.DRAW:
        assert is_dead(proof.game)
        return True
    for part in (proof, *map(proof.reply, stubborn_defences(proof))):
        assert part.win_in is not None
        game = part.game
        winner = game.to_move if part.win_in > 0 else game.to_move.opponent
        outcome = after(game, sum(part.line, ())).outcome
        assert outcome is not None and outcome.winner is winner
        assert len(part.line) <= 2 * abs(part.win_in)
    return True
