"""The store keeps proofs and unfinished work. tests/stress kills it in mid-save."""

import json
import shutil
import sqlite3
import zlib
from contextlib import closing
from pathlib import Path

import pytest

import connect6_core as c6
from connect6_core import _native
from connect6_core.goals import Goal, Limits
from connect6_core.goals import prove as work_at
from connect6_core.point import indices_of, points_at
from connect6_core.prover.store import opened
from fights import PLENTY, SINGLE
from proof_checker import check_proof

SAMPLE = Path(__file__).parents[2] / "compatibility/samples/prover.sqlite"
OPENING = "J10 J14 K14"


def prove(stones, store, **options):
    options = {"nodes": PLENTY, "threads": 1} | options
    return c6.solve(c6.Game(stones), kind="any", store=store, **options)


def execute(path, statement):
    with closing(sqlite3.connect(path)) as database, database:
        return database.execute(statement).fetchall()


@pytest.fixture
def sample(tmp_path):
    return Path(shutil.copy(SAMPLE, tmp_path))


def test_the_stored_sample_holds_a_proof_and_unfinished_work(sample):
    assert prove(SINGLE, sample, nodes=1).verdict is c6.Verdict.WIN
    resumed, fresh = (prove(OPENING, store, nodes=1) for store in (sample, sample.parent / "new"))
    assert resumed.tried and not fresh.tried


def test_runs_that_are_each_too_short_add_up(tmp_path):
    share = prove(OPENING, None).nodes // 3
    proofs = (prove(OPENING, tmp_path / "db", nodes=share) for _ in range(30))
    runs = next(count for count, proof in enumerate(proofs, 1) if proof.win_in)
    assert runs > 1
    again = prove("J10 K14 J14", tmp_path / "db")
    assert (again.nodes, again.game.stones) == (0, c6.Game("J10 K14 J14").stones)
    assert execute(tmp_path / "db", "SELECT * FROM work") == []


def test_two_runs_at_once_add_to_each_others_work(tmp_path):
    game, turns = c6.Game(OPENING), [points_at(indices_of(turn)) for turn in ("I9 K9", "I11 H9")]
    goals = [Goal(game, game.to_move, turn) for turn in turns]
    first, second, later = (_native.Prover(1, 64) for _ in range(3))
    with opened(tmp_path / "db", game) as one, opened(tmp_path / "db", game) as other:
        for prover, goal in zip((first, second), goals, strict=True):
            work_at(prover, [goal], Limits(nodes=30_000))
        counts = [prover.lemmas().count for prover in (first, second)]
        for _ in range(2):
            one.save_work(first)
            other.save_work(second)
    with opened(tmp_path / "db", game) as kept:
        kept.load_work(later)
    assert all(later.note(goal.key()) for goal in goals)
    assert max(counts) < later.lemmas().count <= sum(counts)


@pytest.mark.parametrize("symmetry", range(1, 8))
def test_a_mirror_image_has_the_same_proof_and_work(sample, symmetry, tmp_path):
    def images(turn):
        return {point.transformed(symmetry) for point in turn}

    def both(stones):
        games = c6.Game(stones), c6.Game(stones).transformed(symmetry)
        return [c6.solve(game, nodes=1, threads=1, store=sample) for game in games]

    work, mirrored = both(OPENING)
    assert set(mirrored.tried) == images(work.tried)
    proof, mirrored = both(SINGLE)
    assert list(map(set, mirrored.line)) == list(map(images, proof.line))
    check_proof(mirrored.game, mirrored, sample=1)
    for part in (mirrored, mirrored.reply(mirrored.line[1])):
        part.save(tmp_path / "proof")
        again = c6.verify(tmp_path / "proof")
        assert (again.game, again.turn) == (part.game, part.turn)


def test_a_turn_has_a_proof_of_its_own(tmp_path):
    game, store = "J10 A1 A3 K10 L10 A5 A6", tmp_path / "db"
    for _ in range(2):
        assert prove(game, store, turn="S1 S2").win_in == -1
    assert prove(game, store, nodes=100).verdict is c6.Verdict.UNKNOWN


@pytest.mark.parametrize(
    ("stones", "statement", "complaint"),
    [
        (OPENING, "PRAGMA user_version = 3", "version 3 needs a newer"),
        (OPENING, "PRAGMA application_id = 7", "not a store"),
        (OPENING, "UPDATE work SET steps = substr(steps, 1, 50)", "damaged"),
        (OPENING, "UPDATE work SET notes = 'text'", "damaged"),
        (SINGLE, "UPDATE proofs SET file = substr(file, 1, 50)", "damaged"),
        ("J10", "UPDATE proofs SET black = 'J10', white = ''", "another position"),
    ],
)
def test_a_store_that_cannot_be_used_is_named_and_left_alone(sample, stones, statement, complaint):
    execute(sample, statement)
    before = sample.read_bytes()
    with pytest.raises(ValueError, match=f"prover.sqlite: .*{complaint}"):
        prove(stones, sample)
    assert sample.read_bytes() == before


def test_a_false_step_in_a_store_is_caught_and_the_store_named(sample):
    # The opening is won by A1 B1, with no answer to any defence.
    step = bytes([1, 180, 1, 2, 128, 2, 129, 2, 2, 0, 1, 0])
    execute(sample, f"UPDATE work SET lemmas = 1, steps = x'{zlib.compress(step).hex()}'")
    with pytest.raises(c6.ProofError, match=r"prover\.sqlite: .*has no answer"):
        prove(OPENING, sample)


@pytest.mark.parametrize("attacking", [True, False])
@pytest.mark.parametrize("stones", ["K14 A1", "A1"])
def test_an_illegal_turn_in_a_store_is_never_reported(sample, attacking, stones):
    [(packed,)] = execute(sample, "SELECT notes FROM work")
    notes, hints = json.loads(zlib.decompress(packed))
    illegal = [c6.Point.parse(name).index for name in stones.split()]
    for key, note in notes:
        if key[2] == attacking:
            note[-1] = [[illegal, 8.0]]
    packed = zlib.compress(json.dumps([notes, hints]).encode())
    execute(sample, f"UPDATE work SET notes = x'{packed.hex()}'")
    proof = prove(OPENING, sample, nodes=1)
    assert (bool(proof.tried), proof.defences) == (not attacking, ())


def test_other_files_are_left_alone(tmp_path):
    text = tmp_path / "game.sgf"
    text.write_text("(;GM[511];B[jj])" * 20)
    with pytest.raises(ValueError, match=r"game\.sgf: this is no store"):
        prove(OPENING, text)
    assert text.read_text() == "(;GM[511];B[jj])" * 20
    with pytest.raises(OSError, match="missing"):
        prove(OPENING, tmp_path / "missing/db")
