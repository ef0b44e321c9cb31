"""The verifier accepts true proofs, and names the place where a tampered one fails."""

import random
import zlib
from concurrent.futures import CancelledError
from copy import deepcopy
from pathlib import Path

import pytest

import connect6_core as c6
import endgames
import naive
from connect6_core import proof_file
from connect6_core.point import indices_of, names
from endgames import endgame, game_of
from fights import position
from proof_checker import check_proof
from proof_steps import HEADER, Step, build, parse, play_every_defence

SAMPLE = Path(__file__).parents[2] / "compatibility/samples/quiet.c6proof"


@pytest.fixture
def verify(tmp_path):
    def verify(*contents):
        path = tmp_path / "proof.c6proof"
        path.write_bytes(contents[0] if len(contents) == 1 else build(*contents))
        return c6.verify(path)

    return verify


@pytest.fixture
def sample():
    return parse(SAMPLE.read_bytes())


def line_of(game):
    return "/".join(map(names, (*game.setup, game.stones)))


def step(game, turn, answers=(), more="", defence=""):
    """A step for Black in a set-up position, with `more` stones after a `defence`."""
    black, white = (set(indices_of(stones)) for stones in game.setup)
    black, white = black | set(indices_of(more)), white | set(indices_of(defence))
    return Step(black, white, set(indices_of(turn)), list(answers))


def test_the_stored_sample_is_a_win_with_a_quiet_turn(sample):
    proof = c6.verify(SAMPLE)
    assert (proof.game, str(proof.verdict), proof.win_in) == (c6.Game("J10 A1 S2"), "win", 9)
    game = proof.game
    game.play(proof.turn)
    assert game.threats(c6.Color.BLACK).stones_to_block == 0
    assert parse(build(*sample)) == sample


def test_brute_force_agrees_on_every_defence_to_a_quiet_turn():
    game = position("C3 D3 C15 D15 K9 K10 K11 Q3 Q4", "A19 S19 S1 A11 S9 J19 K19 J1 G7 E8")
    proof = c6.solve(game, kind="any", turn="E3 E15", nodes=1_000_000, threads=1)
    assert play_every_defence(proof._proof, game._rules, proof.win_in) >= 340 * 339 // 2


def test_a_defence_left_out_is_named(sample, verify):
    line, steps = sample
    forced = next(at for at, step in enumerate(steps) if len(step.answers) == 1)
    for at in (forced, len(steps) - 1):
        cut = deepcopy(steps)
        cut[at].answers.pop()
        with pytest.raises(c6.ProofError, match=rf"step {at + 1} \(winner .* has no answer"):
            verify(line, cut)


def test_a_stone_of_the_winner_moved_is_refused(sample, verify):
    line, steps = sample
    for at in random.Random(0).sample(range(len(steps)), 5):
        moved = deepcopy(steps)
        moved[at].turn = {min(moved[at].turn), 360}
        with pytest.raises(c6.ProofError, match=rf"step {at + 1} "):
            verify(line, moved)


@pytest.mark.parametrize("other", ["J10 A1 I11", "J10 A1 S3", "J10 A1 S2 I9", "K10 A1 S2"])
def test_a_proof_does_not_pass_for_another_position(sample, verify, other):
    with pytest.raises(c6.ProofError, match="not about the position"):
        verify(f"//{other}", sample[1])


def test_a_stone_of_the_loser_moved_into_the_fight_is_refused(sample, verify):
    steps = sample[1]
    steps[-1].defender = set(indices_of("A1 L11"))
    with pytest.raises(c6.ProofError, match="has no answer"):
        verify("//J10 A1 L11", steps)


def test_a_zone_shrunk_to_the_points_used_is_refused(verify):
    """White's stone goes from N12 to L19. No step uses that row, but a four can be made on it."""
    black, white = "C3 D3 C15 D15 K9 K10 Q3 Q4 P15", "A19 S19 S1 A11 S9 J19 J1 G7 E8"
    game, other = position(black, f"{white} N12"), position(black, f"{white} L19")
    proof = c6.solve(game, kind="any", turn="E3 K11", nodes=1_000_000, threads=1)
    steps = parse(proof_file.encode(proof._proof))[1]
    assert all(step.turn.isdisjoint(indices_of("H19 I19 K19 L19 M19")) for step in steps)
    steps[-1].defender = set(indices_of(other.setup[1]))
    with pytest.raises(c6.ProofError, match=r"the defence [E-P]19 [E-P]19 has no answer"):
        verify(line_of(other), steps)


def test_a_threat_of_the_defender_beats_a_triple_threat(verify):
    for white, is_true in (("A10 B10 C10", True), ("A10 B10 C10 D10", False)):
        game = position("D4 E4 F4 M7 M8 M9", white)
        steps = [step(game, "G4 M10")]
        if is_true:
            assert verify(line_of(game), steps).win_in == 2
        else:
            with pytest.raises(c6.ProofError, match="the defender makes six first"):
                verify(line_of(game), steps)


def test_a_block_that_makes_a_four_is_not_passed_over(verify):
    """The same two steps win, unless the block at H4 completes four white stones."""
    black = "D4 E4 M7 M8 M9 C14 D14 E14"
    game, other = position(black, "H7 H8 R2"), position(black, "H7 H8 H6")
    answer = step(game, "M10 F14", more="F4 G4", defence="B4 C4 H4 I4")
    assert verify(line_of(game), [answer, step(game, "F4 G4", [0])]).win_in == 3
    with pytest.raises(c6.ProofError, match=r"the defence .4 H4 has no answer"):
        verify(line_of(other), [answer, step(other, "F4 G4", [0])])


def test_an_answer_may_not_add_stones(verify):
    game = position("D4 E4 M7 M8 M9 C14 D14 E14")
    for turn, more in (("M10 F14", "F4 G4 R2"), ("H4", "F4 G4 C4")):
        answer = step(game, turn, more=more, defence="B4 I4")
        with pytest.raises(c6.ProofError, match=r"step 2 .* no whole turn from this position"):
            verify(line_of(game), [answer, step(game, "F4 G4", [0])])


def test_a_full_board_is_no_win(verify):
    game = game_of(endgames.diagram("xx..o"))
    mover, other = game.setup if game.to_move is c6.Color.BLACK else game.setup[::-1]
    stones = (set(indices_of(points)) for points in (mover, other, game.empty_points()))
    with pytest.raises(c6.ProofError, match="the board is full"):
        verify(line_of(game), [Step(*stones, [])])


def test_what_is_accepted_after_tampering_is_still_true(verify):
    """Swap a stone of the loser with an empty point, and keep the steps."""
    chance, seen = random.Random(0), set()
    for seed in range(12):
        board = endgame(seed, 12)
        proof = c6.solve(game_of(board), kind="any", nodes=5_000, threads=1)
        if (proof.win_in or 0) < 2:
            continue
        steps = parse(proof_file.encode(proof._proof))[1]
        for gap in board.empty_points():
            stones = {side: set(own) for side, own in board.stones.items()}
            loser = stones[naive.OPPONENT[board.to_move]]
            loser ^= {gap, chance.choice(sorted(loser))}
            steps[-1].defender = set(indices_of(sorted(loser)))
            line = "/".join([*(" ".join(sorted(own)) for own in stones.values()), ""])
            try:
                accepted = verify(line, steps)
            except c6.ProofError:
                seen.add(False)
                continue
            seen.add(True)
            assert endgames.wins(naive.Board(**stones), "any", accepted.win_in)
            check_proof(accepted.game, accepted)
    assert seen == {False, True}


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        (lambda data: b"", "not a proof file"),
        (lambda data: b"(;GM[511];B[jj])", "not a proof file"),
        (lambda data: data.replace(b"proof 1", b"proof 4"), "newer Connect6"),
        (lambda data: data.replace(b"\n", b"\r\n"), "copied as text"),
        (lambda data: data[:-20], "lacks its end"),
        (lambda data: data + b"\n", "more follows"),
        (lambda data: data[:99] + bytes([data[99] ^ 1]) + data[100:], "damaged"),
        (lambda data: HEADER + zlib.compress(b"//J10 J10\n"), "position is damaged"),
        (lambda data: HEADER + zlib.compress(b"//J10\n"), "step 1 is damaged"),
        (lambda data: HEADER + zlib.compress(b"//J10\n\x01\xff\x7f\0\0\0"), "step 1 is damaged"),
        (lambda data: HEADER + zlib.compress(b"//J10\n\0\0\0\x01\0"), "step 1 is damaged"),
        (lambda data: HEADER + zlib.compress(bytes(2 << 20)), "larger than the limit"),
    ],
)
def test_a_damaged_foreign_or_huge_file_is_named(verify, monkeypatch, change, complaint):
    monkeypatch.setattr(proof_file, "_MOST_BYTES", 1 << 20)
    with pytest.raises(c6.ProofError, match=rf"proof\.c6proof: .*{complaint}"):
        verify(change(SAMPLE.read_bytes()))


def test_an_answer_listed_millions_of_times_is_refused(verify):
    count, many = bytes([0xC0, 0xDE, 0x81, 0x0A]), 21_000_000
    steps = b"\0\0\0\0" + b"\0\0\0" + count + bytes(many)
    with pytest.raises(c6.ProofError, match="step 2 is damaged"):
        verify(HEADER + zlib.compress(b"//J10\n" + steps, 1))


def test_an_answer_listed_again_counts_once(sample, verify):
    line, steps = sample
    steps[-1].answers += steps[-1].answers[:1] * 60_000
    assert verify(line, steps).win_in == 9


def test_a_check_can_be_stopped():
    stop = c6.Stop()
    stop.set()
    with pytest.raises(CancelledError):
        c6.verify(SAMPLE, stop=stop)


def test_the_verifier_uses_only_the_rules():
    folder = Path(__file__).parents[3] / "rust/engine/src/verify"
    uses = [line for path in folder.iterdir() for line in path.read_text().split("crate::")[1:]]
    assert uses and all(use.startswith("board") for use in uses)
