"""The proof checker accepts true proofs and finds the flaw in false ones."""

from dataclasses import dataclass, field

import pytest

import naive
from connect6_core import Game, solve
from positions import full_board
from proof_checker import FalseProofError, check_proof, defences

FAR = "A19 D17 S19 Q16 S1 A11 S9 J19 N18 A14 S13 G19 C8 Q11"


def board(black, white=""):
    """Black is to place two stones. White gets stones that play no part, to make up the count."""
    black, white = black.split(), white.split()
    white += FAR.split()[: len(black) + 1 - len(white)]
    position = naive.Board(black=black, white=white)
    assert (position.to_move, position.stones_left) == ("black", 2)
    return position


@dataclass
class Claim:
    """A proof written out: the same reply to every defence, but for those in `unless`."""

    stones: str
    win_in: int | None
    then: "Claim | None" = None
    unless: dict = field(default_factory=dict)

    @property
    def turn(self):
        return self.stones.split()

    def reply(self, *defence):
        exceptions = [claim for point, claim in self.unless.items() if point in defence]
        return [*exceptions, self.then or Claim("", None)][0]


FOUR = "D4 E4 F4 G4 P12"
# Each three becomes an open four with one stone, and the pair in row 13 with two.
THREES = "D4 E4 F4 M7 M8 M9 F13 G13 P2"
TWO_FOURS = Claim("G4 M10", 2)


def test_a_win_in_one():
    assert check_proof(board(FOUR), Claim("H4 I4", 1)) == 0
    assert check_proof(board("D4 E4 F4 G4 H4"), Claim("I4", 1)) == 0


def test_three_stones_to_block_leave_no_defence():
    assert check_proof(board(THREES), TWO_FOURS) == 0


def test_each_block_of_a_double_threat_is_tried():
    assert check_proof(board(THREES), Claim("H13 I13", 3, TWO_FOURS)) == 3
    for outer in ("D13", "K13"):
        flawed = Claim("H13 I13", 3, TWO_FOURS, {outer: Claim("", None)})
        with pytest.raises(FalseProofError, match=outer):
            check_proof(board(THREES), flawed)


@pytest.mark.parametrize(
    ("black", "white", "claim", "fault"),
    [
        (FOUR, "", Claim("", None), "no win is claimed"),
        (FOUR, "", Claim("H4 I4", -1), "no win is claimed"),
        (FOUR, "", Claim("H4 J4", 1), "no six comes within win_in"),
        (FOUR, "I4", Claim("H4 I4", 1), "I4 is not free"),
        (FOUR, "", Claim("H4 H4", 1), "H4 is not free"),
        (FOUR, "", Claim("H4", 2), "lacks a stone"),
        (FOUR, "", Claim("H4 I4 J4", 1), "wrong number"),
        ("D4 E4 F4 G4 H4", "", Claim("I4 J4", 1), "follows the end"),
        (THREES, "", Claim("G4 M10", 1), "no six comes within win_in"),
        (THREES, "P1 Q1 R1 S2 O1", TWO_FOURS, "defender makes six first"),
        (THREES, "", Claim("H13 I13", 2, TWO_FOURS), "no nearer"),
        # The forced block at J13 makes a four in column J.
        (THREES, "J14 J15 J16", Claim("H13 I13", 3, TWO_FOURS), "defender makes six first"),
    ],
)
def test_false_proofs_are_rejected(black, white, claim, fault):
    with pytest.raises(FalseProofError, match=fault):
        check_proof(board(black, white), claim)


def test_a_single_threat_leaves_a_free_stone_anywhere():
    """D1 forces a block. The free stone spoils one three at most, and the other two win."""
    position = board("A1 B1 C1 D4 E4 F4 M7 M8 M9 F13 G13 H13 R3")
    unless = dict.fromkeys(naive.ray("A4", (1, 0), 10), Claim("M10 I13", 2))
    unless |= dict.fromkeys(naive.ray("M4", (0, 1), 10), Claim("G4 I13", 2))
    free = len(position.empty_points()) - 2
    assert check_proof(position, Claim("D1 P5", 3, TWO_FOURS, unless)) == 2 * (free - 1) - 1
    with pytest.raises(FalseProofError):
        check_proof(position, Claim("D1 P5", 3, TWO_FOURS))
    with pytest.raises(FalseProofError, match="R17"):
        check_proof(position, Claim("D1 P5", 3, TWO_FOURS, unless | {"R17": Claim("", None)}))


def test_a_quiet_turn_leaves_every_pair():
    assert len(defences(naive.Board(["J10"]))) == 360 * 359 // 2


def test_a_draw_is_no_win():
    stones = full_board()
    with pytest.raises(FalseProofError, match="drawn"):
        check_proof(naive.Board(stones[:-2]), Claim(" ".join(stones[-2:]), 2))
    with pytest.raises(FalseProofError, match="drawn"):
        check_proof(naive.Board(stones[:-4]), Claim(" ".join(stones[-4:-2]), 2))


def test_a_sample_is_limited_and_repeats_with_its_seed():
    def asked(seed):
        seen = []

        class Spy(Claim):
            def reply(self, *defence):
                seen.append(defence)
                return super().reply(*defence)

        with pytest.raises(FalseProofError):
            check_proof(board(THREES), Spy("A7 R5", 3, TWO_FOURS), sample=200, seed=seed)
        return seen

    assert asked(1) == asked(1) != asked(2)
    assert check_proof(board(THREES), Claim("H13 I13", 3, TWO_FOURS), sample=2) == 2


@pytest.mark.parametrize("black", ["D4 E4 F4 M7 M8 F13 G13 N9 O9", "J10 K10 K11 J11 C3"])
def test_a_real_proof_holds_in_its_own_position_only(black):
    position = board(black)
    game = Game.from_position(position.stones["black"], position.stones["white"])
    proof = solve(game, nodes=200_000, threads=1, kind="double")
    assert check_proof(game, proof) >= 3
    with pytest.raises(FalseProofError):
        check_proof(game.transformed(1), proof)
