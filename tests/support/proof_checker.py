"""A slow, plain checker of forced wins, which shares no code with the engine.

It plays the proof's turns on the naive board and tries every defence against them. Of a proof it
uses only `.turn`, `.win_in` and `.reply(*defence)`.
"""

import random
from itertools import combinations

import naive


class FalseProofError(AssertionError):
    """A proof does not hold. The message gives the turns that refute it."""


def check_proof(game, proof, *, sample=None, seed=0):
    """Check that `proof` wins for the side to move, and return the number of defences tried.

    `game` is a Game or a naive.Board. A single threat has some 700 defences and a quiet turn some
    60,000, so `sample` may limit how many are tried against each turn; `seed` chooses them. Only
    a check without `sample` is complete.
    """
    board = game if isinstance(game, naive.Board) else naive.Board.of(game)
    if sample is not None and sample < 1:
        raise ValueError("a sample holds at least one defence")
    return _check(board, proof, [], sample, random.Random(seed))


def defences(board):
    """Every turn of the side to move, except those that leave a threat standing."""
    gaps = board.gaps(naive.OPPONENT[board.to_move])
    empty = board.empty_points()
    if board.stones_left == 1:
        return [(point,) for point in empty if all(point in gap for gap in gaps)]
    if not gaps:
        return list(combinations(empty, 2))
    pairs = {(min(a, b), max(a, b)) for a in gaps[0] for b in empty if a != b}
    return sorted(pair for pair in pairs if not any(gap.isdisjoint(pair) for gap in gaps))


def _choose(board, pairs, sample, chance):
    """A sample of defences. Far stones rarely matter, so half are drawn from those in the fight."""
    if sample is None or len(pairs) <= sample:
        return pairs
    fight = {
        point
        for color, own in board.stones.items()
        for window in board.live_windows(color)
        if len(window & own) >= 2
        for point in window
    }
    near = [pair for pair in pairs if fight.issuperset(pair)]
    chosen = set(chance.sample(near, min(len(near), (sample + 1) // 2)))
    others = [pair for pair in pairs if pair not in chosen]
    return sorted(chosen) + chance.sample(others, sample - len(chosen))


def _require(condition, line, fault):
    if not condition:
        turns = " / ".join(" ".join(turn) for turn in line)
        raise FalseProofError(f"{fault}, after: {turns or 'no turn'}")


def _after(board, turn, line):
    """The board after a whole, legal turn."""
    after = board.copy()
    _require(0 < len(turn) <= board.stones_left, line, "the turn has the wrong number of stones")
    for point in turn:
        _require(not after.outcome, line, "a stone follows the end of the game")
        _require(point in after.empty_points(), line, f"{point} is not free")
        after.place(point)
    _require(after.winner or len(turn) == board.stones_left, line, "the turn lacks a stone")
    return after


def _check(board, proof, line, sample, chance):
    _require(proof.turn and proof.win_in and proof.win_in > 0, line, "no win is claimed")
    turn = [str(point) for point in proof.turn]
    line = [*line, turn]
    board = _after(board, turn, line)
    if board.winner:
        return 0
    _require(not board.outcome, line, "the game is drawn")
    _require(proof.win_in > 1, line, "no six comes within win_in")
    _require(not board.threats(board.to_move), line, "the defender makes six first")

    # Any other defence leaves a threat, so the six comes next turn, and win_in allows for that.
    tried = 0
    for defence in _choose(board, defences(board), sample, chance):
        longer = [*line, defence]
        defended = _after(board, defence, longer)
        _require(not defended.outcome, longer, "the game is drawn")
        rest = proof.reply(*defence)
        _require((rest.win_in or 0) < proof.win_in, longer, "the win comes no nearer")
        tried += 1 + _check(defended, rest, longer, sample, chance)
    return tried
