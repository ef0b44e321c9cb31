"""Engines of every level play one another: no illegal turn, no false proof, no growth in memory."""

import ctypes
import gc
import os
import random
import sys
from pathlib import Path

import naive
from connect6_core import Engine, Game, Point, Verdict
from connect6_core.proof import win_within
from fights import PLENTY, check_line

CENTRE = [Point(column, row) for column in range(6, 13) for row in range(6, 13)]
CORNER = [Point(column, row) for column in range(6) for row in range(6)]
MOST_NODES = 3000
MOST_GROWTH = {"Python blocks": 500, "kB allocated": 256, "kB resident": 4096}
CHECKED = "proofs put through the checker"
CHECKED_ONE_IN = 10
"""Of the games, those whose first proof of a few turns also goes through the proof checker."""


class Table:
    """One game, followed on the naive board, with every win that is announced in it."""

    def __init__(self, dice, tally):
        self._dice, self._tally = dice, tally
        self.game = Game(dice.sample(dice.choice([CENTRE, CENTRE, CORNER]), dice.randrange(8)))
        self._board = naive.Board.of(self.game)
        self._winner = None
        self._last_turn = None
        """The number of the turn by which `_winner` must have made six."""
        self._wants_check = tally["games"] >= CHECKED_ONE_IN * tally[CHECKED]

    def play_out(self, engines):
        while not self._board.outcome:
            self._take_turn(engines[self._board.to_move])
        assert str(self.game.outcome) == self._board.outcome
        if self._winner:
            assert self._board.winner == self._winner, "the announced winner did not win"
            assert len(self.game.turns) <= self._last_turn, "the announced six came late"
            self._tally["games with an announced win"] += 1
        self._tally["games"] += 1

    def _take_turn(self, engine):
        dice, game, color = self._dice, self.game, self._board.to_move
        mid_turn = bool(game.stones) and game.stones_left == 1
        number = len(game.turns) + (not mid_turn)
        nodes = round(MOST_NODES ** dice.random() ** 0.5)
        result = engine.search(game, nodes=nodes, lines=dice.choice([1, 1, 1, 3]))
        self._tally.update({"searches": 1, "searches in mid-turn": mid_turn})
        for line in result.lines:
            _play(self._board.copy(), line.turn)
        if result.win_in is not None:
            self._note_proof(result, color, number)

        turn = result.turn
        if color == self._winner:
            turns_left = (self._last_turn - number) // 2 + 1
            if result.win_in is None or result.win_in > turns_left:
                turn = self._winning_turn(turns_left)
        elif not self._winner and len(turn) == 2 and dice.random() < 0.1:
            # The other stone is searched for anew.
            self._board.place(str(turn[0]))
            game.place(turn[0])
            return
        _play(self._board, turn)
        game.play(*turn)

    def _note_proof(self, result, color, number):
        if result.win_in > 0:
            winner, last_turn = color, number + 2 * result.win_in - 2
        else:
            winner, last_turn = naive.OPPONENT[color], number - 2 * result.win_in - 1
        assert self._winner in (None, winner), "a win was announced for each side"
        self._winner, self._last_turn = winner, min(last_turn, self._last_turn or last_turn)
        self._tally["proofs announced"] += 1
        if self._wants_check and 3 <= abs(result.win_in) <= 7:
            self._wants_check = False
            check_line(self.game, result.lines[0], sample=3)
            self._tally[CHECKED] += 1

    def _winning_turn(self, turns_left):
        """A low level or a tiny budget may miss the announced win, which must still be there."""
        assert turns_left > 0, "the announced six did not come"
        proof = win_within(self.game, turns_left, PLENTY)
        assert proof.verdict is Verdict.WIN, f"the announced win in {turns_left} is not there"
        self._tally["turns of an announced win left to the solver"] += 1
        return proof.turn


def _play(board, turn):
    stones = board.stones_left
    for point in turn:
        board.place(str(point))
    assert len(turn) == stones or (len(turn) < stones and board.winner), f"{turn} is not a turn"


class _MallocInfo(ctypes.Structure):
    _fields_ = (("fields", ctypes.c_size_t * 10),)


def _memory():
    """Python's allocated blocks and, with glibc, the kilobytes allocated and resident."""
    gc.collect()
    memory = {"Python blocks": sys.getallocatedblocks()}
    if sys.platform == "linux" and hasattr(libc := ctypes.CDLL(None), "mallinfo2"):
        libc.mallinfo2.restype = _MallocInfo
        _, _, _, _, mapped, _, _, in_heaps, _, _ = libc.mallinfo2().fields
        memory["kB allocated"] = (mapped + in_heaps) // 1024
        # Freed tables would count, until malloc finds another use for them.
        libc.malloc_trim(0)
        pages = int(Path("/proc/self/statm").read_text().split()[1])
        memory["kB resident"] = pages * os.sysconf("SC_PAGE_SIZE") // 1024
    return memory


def test_engine_games(length, tally):
    dice = random.Random(1)
    kinds = [(level, 1) for level in range(1, 11)] + [(10, 1)] * 2 + [(10, 2)] * 4

    def new_engine(kind):
        return Engine(kind[1], hash_mb=1, level=kind[0], seed=dice.randrange(2**32))

    def play(games):
        for _ in range(games):
            seats = dice.sample(range(len(kinds)), 2)
            if dice.random() < 0.1:
                engines[seats[0]].clear()
            elif dice.random() < 0.1:
                engines[seats[0]] = new_engine(kinds[seats[0]])
            table = Table(dice, tally)
            try:
                table.play_out({"black": engines[seats[0]], "white": engines[seats[1]]})
            except Exception as error:
                error.add_note(f"(level, threads): {[kinds[seat] for seat in seats]}")
                error.add_note(" ".join(map(str, table.game.stones)))
                raise
            tally["games with an engine of two threads"] += any(kinds[s][1] > 1 for s in seats)

    def memory():
        # The system gives a table its pages only once they are written to.
        for engine in engines:
            engine.clear()
        return _memory()

    engines = [new_engine(kind) for kind in kinds]
    games = length(40, 2000)
    play(games // 4)
    before = memory()
    play(games - games // 4)
    for measure, amount in memory().items():
        tally[f"growth after the first quarter, in {measure}"] = amount - before[measure]
        assert amount - before[measure] < MOST_GROWTH[measure], measure
    assert tally[CHECKED] > 0
    assert tally["searches in mid-turn"] > 0
