"""SGF that is always well formed, so that the fuzzer's time goes into what the trees mean.

Each byte is a stone, a bracket or a property. The checks are those of `records`.
"""

from connect6_core import Color, Game, Point
from connect6_core.records.notation import lettered
from targets import records

SEEDS = [bytes([0, 1, 2, 24, 3, 4, 28, 4, 3, 5]), bytes([0, 8, 9, 1, 2, 10, 12, 3, 4, 13, 14, 5])]
WORDS: list[str] = []

_STONES, _OPEN, _NEXT, _CLOSE = range(24), range(24, 28), range(28, 32), range(32, 34)
_PIECES = r"""
    ; ; C[a] C[b] C[] C[a][a] N[a] N[b] MARK[1] MARK[1][1] LB[aa:x\:y] XX[\:] GN[g] SO[s] AP[a:b]
    PB[p] PB[] PW[w] EV[null] EV[e] DT[2024.1.2] DT[x] PC[y] PC[2024-01-02] GM[511] SZ[19] FF[4]
    RE[B+] RE[W+R] RE[0] RE[Void] RE[?] RE[x] RE[B+void] RE[time] ;B[resign] ;W[resign]
    AB[ss] AW[sr] AE[ss] PL[W]
"""
_PROPERTIES = _PIECES.split()


def check(data: bytes) -> bool:
    parts = []
    game = Game()
    forks: list[Game] = []
    for byte in data:
        if byte in _STONES and game.outcome is None:
            parts.append(_stone(game, byte))
        elif byte in _OPEN or (byte in _NEXT and not forks):
            forks.append(game.copy())
            parts.append("(;")
        elif byte in _NEXT or (byte in _CLOSE and len(forks) > 1):
            if byte in _CLOSE:
                forks.pop()
                parts.append(")")
            game = forks[-1].copy()
            parts.append(")(;")
        else:
            parts.append(_PROPERTIES[byte % len(_PROPERTIES)])
    # A variation starts with its first stone's node, if it has no properties before that.
    text = "(;" + "".join(parts).replace("(;;", "(;")
    return records.check(f"{text}{')' * (len(forks) + 1)}".encode())


def _stone(game: Game, byte: int) -> str:
    """A node with a stone of the side to move, placed in `game` too; none if the point is taken."""
    # Few points, so that lines meet; and in rows, so that some win.
    point = Point(byte % 8, byte // 8)
    if game[point] is not None:
        return ""
    letter = "B" if game.to_move is Color.BLACK else "W"
    game.place(point)
    return f";{letter}[{lettered(19)[point]}]"
