"""Positions for the tests of the search and the solver, and checks of what they announce."""

import random
from itertools import combinations
from types import SimpleNamespace

import naive
from connect6_core import Game, Verdict
from connect6_core.benchmark.positions import OWN_SETS, read_set
from connect6_core.proof import win_within
from proof_checker import check_proof, defences

CALM = "J10 K9 K11 I10 K8 J9 L9 M9 L11"
"""Undecided, and no turn is forced."""
SINGLE = "J10 J9 K9 J8 I9 K10 K11 K7 I8 H10 K13 K8 K14 I11 J12 F8 L14 H8 M8"
"""A win that needs a single threat."""
PLENTY = 30_000_000
"""Nodes for work that ends by itself."""

_FAR = "A19 D17 S19 Q16 S1 A11 S9 J19 N18 A14 S13 G19 C8 Q11 P1 M1".split()  # noqa: SIM905


def position(black, white="", stones_left=2):
    """Black is to place so many stones. Stones that play no part make up the count."""
    black, white, far = black.split(), white.split(), iter(_FAR)
    while len(black) % 2 == stones_left % 2 or len(black) + stones_left - 1 < len(white):
        black.append(next(far))
    while len(white) < len(black) + stones_left - 1:
        white.append(next(far))
    game = Game.from_position(black, white)
    assert (str(game.to_move), game.stones_left) == ("black", stones_left)
    return game


def own_wins(step):
    """Every `step`th of the benchmark's wins, which run from short to long."""
    return [row.game for row in read_set(OWN_SETS[0]).positions[::step]]


def after(game, *turns):
    """A copy of the game with more turns, each given as text or as points."""
    game = game.copy()
    for turn in turns:
        game.play(*(turn.split() if isinstance(turn, str) else turn))
    return game


def check_line(game, line, sample):
    """Check the `win_in` of one of a search's lines, be it a win or a loss."""
    if line.win_in > 0:

        def reply(*defence):
            return win_within(after(game, line.turn, defence), line.win_in - 1, PLENTY)

        claim = SimpleNamespace(turn=line.turn, win_in=line.win_in, reply=reply)
        check_proof(game, claim, sample=sample)
    else:
        _check_punished(after(game, line.turn), -line.win_in, sample)


def check_lost(game, turns, sample):
    """Check that the side to move, with two stones to place, loses within so many turns."""
    board = naive.Board.of(game)
    assert not board.threats(board.to_move)
    tries = defences(board) or list(combinations(board.empty_points()[:4], 2))
    for defence in random.Random(0).sample(tries, min(len(tries), sample)):
        _check_punished(after(game, defence), turns, sample)


def _check_punished(game, turns, sample):
    proof = win_within(game, turns, PLENTY)
    assert proof.verdict is Verdict.WIN
    assert proof.win_in <= turns
    check_proof(game, proof, sample=sample)
