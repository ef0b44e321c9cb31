"""`solve(kind="any")`, against a checker that shares no code with it and against brute force."""

import pickle
import random
import threading

import pytest

import connect6_core as c6
import endgames
import naive
from connect6_core import Game, Verdict
from connect6_core.opening import file
from connect6_core.prover import run
from endgames import endgame, game_of
from fights import CALM, PLENTY, SINGLE, after, own_wins, position
from proof_checker import check_proof, defences

OPENING = "J10 J14 K14"
LOST = "J10 A1 S2 I9 K9"


def prove(game, **options):
    game = Game(game) if isinstance(game, str) else game
    return c6.solve(game, **{"kind": "any", "nodes": PLENTY, "threads": 1} | options)


@pytest.fixture(scope="module")
def opening():
    return prove(OPENING)


@pytest.fixture(scope="module")
def lost():
    return prove(LOST)


def play_out(proof, chance):
    """Follow a win against random defences near the fight, on the naive board."""
    board = naive.Board.of(proof.game)
    winner = board.to_move
    for _ in range(proof.win_in):
        for point in proof.turn:
            board.place(str(point))
        if board.outcome:
            break
        tries = defences(board)
        near = [pair for pair in tries if all(5 < naive.COORDINATES[p][0] < 13 for p in pair)]
        defence = chance.choice(near or tries or [board.empty_points()[:2]])
        for point in defence:
            board.place(point)
        proof = proof.reply(*defence)
    assert board.winner == winner


def test_an_opening_is_proved_and_played_out(opening):
    assert opening.verdict is Verdict.WIN
    assert str(after(Game(OPENING), *opening.line).outcome) == "black"
    assert len(opening.line) <= 2 * opening.win_in - 1
    chance = random.Random(0)
    for _ in range(10):
        play_out(opening, chance)


def test_a_loss_answers_every_turn(lost):
    assert lost.verdict is Verdict.LOSS and lost.win_in < 0
    assert str(after(Game(LOST), *lost.line).outcome) == "black"
    chance = random.Random(0)
    near = [p for p in Game(LOST).empty_points() if max(abs(p.column - 9), abs(p.row - 9)) < 4]
    for _ in range(20):
        win = lost.reply(*chance.sample(near, 2))
        assert win.verdict is Verdict.WIN and win.win_in <= -lost.win_in
        play_out(win, chance)


def test_a_loss_in_the_middle_of_a_turn():
    proof = prove(LOST + " J9")
    assert (proof.verdict, len(proof.turn)) == (Verdict.LOSS, 1)
    assert all(proof.reply(p).win_in <= -proof.win_in for p in proof.game.empty_points()[::9])


@pytest.mark.parametrize("empties", range(1, 15))
def test_nearly_full_boards_agree_with_brute_force(empties):
    for seed in range(6):
        board = endgame(seed, empties)
        proof = prove(game_of(board), nodes=20_000)
        assert (proof.verdict is Verdict.WIN) == endgames.wins(board)
        if proof.verdict is Verdict.WIN:
            assert endgames.wins(board, "any", proof.win_in)
            check_proof(board, proof)
        if proof.verdict is Verdict.LOSS:
            assert endgames.loses(board, -proof.win_in)


@pytest.mark.parametrize("game", own_wins(25))
def test_it_is_no_longer_than_the_solver(game):
    assert prove(game).win_in <= c6.solve(game, nodes=30_000, threads=1, kind="single").win_in


def test_two_threads_give_a_true_proof():
    play_out(prove(OPENING, threads=2), random.Random(1))


def test_one_thread_repeats_exactly():
    first, second = (prove(SINGLE) for _ in range(2))
    assert first == second


def test_a_turn_that_wins(opening):
    proof = prove("J10 A1 S2", turn="I9 K9")
    assert (proof.verdict, proof.turn, proof.tried) == (Verdict.WIN, *[Game("I9 K9").stones] * 2)


def test_a_turn_that_loses_names_the_defence(tmp_path):
    game = position("D4 E4 F4 M7 M8 M9", "C15 D15 E15 F15")
    proof = prove(game, turn="G4 M10")
    assert (proof.verdict, proof.win_in) == (Verdict.LOSS, -1)
    [holds] = proof.defences
    assert holds.win_in == 1 and str(after(game, "G4 M10", holds.turn).outcome) == "white"
    assert proof.reply("M10 G4").win_in == 1
    with pytest.raises(ValueError, match="only G4 M10 is proved to lose"):
        proof.reply("B15 G15")
    proof.save(tmp_path / "p")
    assert c6.verify(tmp_path / "p").game == after(game, "G4 M10")


def test_a_turn_that_stays_open_lists_its_defences():
    proof = prove("J10 I9 K9", turn="J9 J11", nodes=30_000)
    assert (proof.verdict, proof.line) == (Verdict.UNKNOWN, ())
    assert proof.unanswered >= len(proof.defences) > 0
    for line in proof.defences:
        assert line.win_in is None and after(proof.game, proof.tried, line.turn)


@pytest.mark.parametrize("turn", ["H4", "S5 H4"])
def test_a_turn_that_makes_six(turn):
    assert prove(position("C4 D4 E4 F4 G4"), turn=turn).win_in == 1


def test_a_turn_that_fills_the_board_is_no_win():
    game = game_of(endgames.diagram("xx..o"))
    assert prove(game, turn=game.empty_points(), nodes=500).verdict is Verdict.DRAW


def test_every_proof_can_be_saved_and_verified(opening, lost, tmp_path):
    path, short = tmp_path / "proof.c6proof", prove(position("D4 E4 F4 M7 M8 M9"))
    parts = [opening.reply(*opening.line[1]), opening.reply("A1 A2"), short.reply("A1 A2")]
    others = [c6.solve(Game(SINGLE), nodes=PLENTY, threads=1), pickle.loads(pickle.dumps(lost))]
    for proof in [opening, lost, *parts, *others]:
        proof.save(path)
        again = c6.verify(path)
        assert (again.game, again.verdict, again.turn) == (proof.game, proof.verdict, proof.turn)
        assert abs(again.win_in) <= abs(proof.win_in)
    with pytest.raises(ValueError, match="no proof to save"):
        prove(CALM, nodes=10).save(path)


@pytest.mark.parametrize("kind", ["double", "single", "quiet"])
def test_every_win_of_the_solver_gets_steps_that_are_no_longer(kind, tmp_path):
    games = [*own_wins(25), Game(SINGLE), position("D4 G6 K7 L12 I13")]
    games += [game_of(endgame(seed, empties)) for seed in range(6) for empties in range(1, 14)]
    proofs = [c6.solve(game, kind=kind, nodes=PLENTY // 10, threads=1) for game in games]
    wins = [proof for proof in proofs if proof.win_in]
    for proof in wins:
        proof.save(tmp_path / "proof")
        again = c6.verify(tmp_path / "proof")
        assert (again.game, again.turn) == (proof.game, proof.turn) and again.win_in <= proof.win_in
    assert len(wins) > 10


def test_reply_searches_only_to_get_the_steps():
    proof, stop = c6.solve(Game(SINGLE), kind="single", nodes=PLENTY, threads=1), c6.Stop()
    stop.set()
    assert proof.reply(proof.line[1], stop=stop).verdict is Verdict.UNKNOWN
    rest = proof.reply(proof.line[1])
    assert 0 < rest.win_in < proof.win_in and proof.reply(proof.line[1], stop=stop) == rest


def test_a_short_win_does_not_load_the_book(monkeypatch):
    monkeypatch.setattr(file, "built_in", None)
    assert c6.solve(Game("J10 A1 A3 K10 L10 A5 S6 J12 K12 S1 S3"), threads=1).win_in


def test_the_main_lines_go_into_a_record(lost):
    record = c6.annotate(Game(LOST), lost)
    node = record.tree.main_line()[2]
    assert len(node.children) > 1
    assert {str(child.end().game().outcome) for child in node.children} == {"black"}


def test_limits_give_unknown_and_progress_is_reported():
    assert prove(CALM, time=0, nodes=None).verdict is Verdict.UNKNOWN
    assert prove(CALM, nodes=40_000).nodes <= 41_000
    stop, seen = c6.Stop(), []

    def note(proof):
        seen.append((threading.current_thread(), proof.verdict, proof.nodes > 0))
        stop.set()

    assert prove("J10", stop=stop, on_progress=note).verdict is Verdict.UNKNOWN
    assert seen[0] == (threading.current_thread(), Verdict.UNKNOWN, True)


def test_a_full_memory_ends_the_work(monkeypatch):
    monkeypatch.setattr(run, "MEMORY_MB", 0)
    proof = prove(OPENING)
    assert proof.verdict is Verdict.UNKNOWN and proof.nodes < 1_000_000


@pytest.mark.parametrize(
    ("options", "error", "complaint"),
    [
        ({"turn": "J10 A1"}, c6.IllegalStoneError, "J10"),
        ({"turn": "A1"}, c6.IllegalStoneError, "two stones"),
        ({"turn": ""}, c6.IllegalStoneError, "two stones"),
        ({"turn": "A1 A2", "kind": "quiet"}, ValueError, "turn needs kind='any'"),
        ({"store": "x.db", "kind": "single"}, ValueError, "store needs kind='any'"),
        ({"cluster": " "}, ValueError, "cluster must be"),
        ({"on_progress": 3}, TypeError, "on_progress"),
    ],
)
def test_bad_arguments_are_named(options, error, complaint):
    with pytest.raises(error, match=complaint):
        prove(CALM, **options)
