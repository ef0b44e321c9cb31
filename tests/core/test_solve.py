"""The solver, against the proof checker and against brute force."""

import pickle
import threading

import pytest

import endgames
import naive
from connect6_core import Engine, Game, IllegalStoneError, Stop, Verdict, solve
from endgames import diagram, endgame, game_of
from fights import CALM, PLENTY, SINGLE, after, own_wins, position
from proof_checker import check_proof, defences

THREES = "D4 E4 F4 M7 M8 M9 F13 G13 P2"
QUIET = "D4 G6 K7 L12 I13"


def solved(game, kind="quiet", threads=1):
    return solve(game, nodes=PLENTY, threads=threads, kind=kind)


def forced_by_attacks(game, proof):
    """The stones that each of the winner's turns forces along the proof's line."""
    attacker, forced = game.to_move, []
    for turn in proof.line:
        game = after(game, turn)
        if game.outcome is None and game.to_move is not attacker:
            forced.append(game.threats(attacker).stones_to_block)
    return forced


@pytest.mark.parametrize("game", own_wins(12), ids=lambda game: len(game.stones))
def test_wins_by_double_threats_hold(game):
    proof = solved(game, "double")
    check_proof(game, proof, sample=None if proof.win_in <= 5 else 1)
    assert min(forced_by_attacks(game, proof)) >= 2
    assert after(game, *proof.line).outcome.winner is game.to_move
    assert len(proof.line) <= 2 * proof.win_in - 1


@pytest.mark.parametrize("threads", [1, 2])
def test_a_win_with_a_single_threat_holds(threads):
    game = Game(SINGLE)
    assert solved(game, "double").verdict is Verdict.NONE
    proof = solved(game, "single", threads)
    check_proof(game, proof, sample=3)
    assert min(forced_by_attacks(game, proof)) >= 1


@pytest.mark.parametrize(("seed", "empties"), [(31, 15), (28, 27), (54, 27)])
def test_a_single_threat_is_proved_against_every_free_stone(seed, empties):
    game = game_of(endgame(seed, empties))
    assert solved(game, "double").verdict is Verdict.NONE
    assert check_proof(game, solved(game, "single")) > empties / 2


def test_a_win_with_a_quiet_turn_holds():
    game = position(QUIET)
    assert solved(game, "single").verdict is Verdict.NONE
    proof = solved(game, threads=2)
    assert forced_by_attacks(game, proof)[0] == 0
    check_proof(game, proof, sample=2)


@pytest.mark.parametrize("empties", range(1, 14))
def test_nearly_full_boards_agree_with_brute_force(empties):
    for seed in range(6):
        board = endgame(seed, empties)
        for kind in ("double", "single", "quiet"):
            proof = solved(game_of(board), kind)
            assert proof.verdict is (Verdict.WIN if endgames.wins(board, kind) else Verdict.NONE)
            if proof.turn:
                check_proof(board, proof)


def test_the_nearly_full_boards_are_of_every_sort():
    boards = [endgame(seed, empties) for seed in range(6) for empties in range(1, 14)]
    sorts = {(board.stones_left, endgames.wins(board, "double")) for board in boards}
    assert len(sorts) == 4


@pytest.mark.parametrize(
    ("text", "stones_left", "win_in"),
    [
        pytest.param("..xxx... # xxx...", 2, 2, id="three to block"),
        pytest.param("..xxx... # xxx... # oooo..", 2, None, id="the defender wins first"),
        pytest.param("xxxx.. # oooo..", 2, 1, id="a six comes before any block"),
        pytest.param("...xxx...", 2, None, id="an open three is two to block"),
        pytest.param("xxxx.. # xxxx.. # xxxx.. # ooooo.", 1, 2, id="three fours"),
        pytest.param(
            "..xxxx . x x x x # #xxxx.. # ooooo.", 1, None, id="two of three fours share a point"
        ),
        pytest.param("xxx... # xxx... # xxx...", 2, None, id="closed threes"),
        pytest.param("xxx.xxx", 1, 1, id="seven wins"),
        pytest.param("xxxx.o # xxxx.", 2, None, id="five is not six"),
        pytest.param("xxxx..", 1, None, id="one stone and a four"),
        pytest.param("xxxx.. # ..xxx...", 1, 2, id="one stone makes three to block"),
        pytest.param("xxxx.. # ..xxx... # ooooo.", 1, None, id="one stone must block"),
        pytest.param("xxxxx.", 1, 1, id="the last point"),
        pytest.param("xxxx..", 2, 1, id="the last two points"),
        pytest.param("xxx...", 1, None, id="the board fills first"),
        pytest.param("################xxx x..", 2, None, id="rows do not wrap"),
    ],
)
def test_traps(text, stones_left, win_in):
    board = diagram(text, stones_left)
    assert endgames.wins(board) == (win_in is not None)
    for symmetry in range(8):
        game = game_of(board).transformed(symmetry)
        proof = solved(game)
        assert (proof.verdict, proof.win_in) == (Verdict.WIN if win_in else Verdict.NONE, win_in)
        if win_in:
            check_proof(game, proof)


@pytest.mark.parametrize(
    ("beside", "wins"),
    [("", True), ("o", False), ("#o", False)],
    ids=["no counter", "the inner block counters", "only the outer block counters"],
)
def test_a_block_that_makes_a_counter_threat_spoils_the_attack(beside, wins):
    """E3 F3 makes an open four, and threes in columns E and F. G3 or H3 may make a four too."""
    gap = beside.replace("o", ".")
    rows = [f"####.#{gap}"] * 2 + ["..xx...."] + [f"####xx{beside}"] * 2
    board = diagram(" ".join([*rows, f"####..{beside}", "####..", "####.."]))
    game = game_of(board)
    tempting = Engine(1, 1).search(game, nodes=50_000, among=["E3 F3"])
    assert (tempting.win_in == 3) == wins
    proof = solved(game, "double")
    assert (proof.verdict is Verdict.WIN) == endgames.wins(board, "double")
    if proof.turn:
        check_proof(game, proof)


def test_the_same_stones_with_another_side_or_count_to_move_are_another_position():
    """One table sees a won position, then passes and half turns on nearly the same stones."""
    game, engine = position(THREES), Engine(1, 1)
    assert engine.search(game, nodes=20_000).win_in == 2
    idle = after(game, "B16 C1")
    assert (engine.search(idle, nodes=20_000).win_in or 0) <= 0
    assert engine.search(game, nodes=20_000).win_in == 2


def test_a_limit_gives_unknown_and_never_none():
    for game in (Game(SINGLE), *own_wins(33)):
        verdicts = {solve(game, nodes=3**power, threads=1).verdict for power in range(8)}
        assert Verdict.NONE not in verdicts
    proof = solve(Game(SINGLE), nodes=1)
    assert (str(proof.verdict), proof.turn, proof.win_in, proof.line) == ("unknown", None, None, ())
    assert solve(Game(SINGLE), time=0).verdict is Verdict.UNKNOWN


@pytest.mark.parametrize("symmetry", range(8))
def test_the_eight_symmetries(symmetry):
    won = own_wins(20)[1].transformed(symmetry)
    check_proof(won, solved(won, "double"), sample=2)
    single = Game(SINGLE).transformed(symmetry)
    assert solved(single, "double").verdict is Verdict.NONE
    check_proof(single, solved(single, "single"), sample=1)


@pytest.mark.parametrize("stones", ["", "J10", "J10 K11"])
def test_the_first_turns_have_no_win_by_threats(stones):
    assert solved(Game(stones), "single").verdict is Verdict.NONE


def test_a_win_goes_on_from_either_of_its_first_stones():
    for game in own_wins(34):
        for stone in solved(game, "double").turn:
            half = game.copy()
            half.place(stone)
            proof = solved(half, "double")
            assert len(proof.turn) == 1
            check_proof(half, proof, sample=1)


def test_it_prefers_the_short_win():
    assert solved(position(THREES)).win_in == 2


def test_reply_answers_any_defence_and_keeps_its_own_position():
    game = own_wins(20)[1]
    start, proof = game.copy(), solved(game)
    game.play(*proof.turn)
    for defence in defences(naive.Board.of(game))[:4]:
        assert proof.reply(*defence).win_in < proof.win_in
    idle = proof.reply("a1", "S19")
    assert idle.win_in == 1
    assert after(game, "A1 S19", idle.turn).outcome.winner is start.to_move
    assert pickle.loads(pickle.dumps(proof)).reply("A1", "S19") == idle


def test_reply_refuses_what_cannot_be_played():
    proof = solved(position(THREES))
    for defence in (["A1"], ["A1", "A1"], ["A1", proof.turn[0]], []):
        with pytest.raises(IllegalStoneError):
            proof.reply(*defence)
    with pytest.raises(IllegalStoneError, match="over"):
        proof.reply("A1", "B1").reply("C1", "D1")
    with pytest.raises(ValueError, match="no win"):
        solved(Game("J10"), "double").reply("A1", "B1")


def test_stop_ends_a_solve_that_has_no_limit():
    stop = Stop()
    timer = threading.Timer(0.05, stop.set)
    timer.start()
    assert solve(Game(CALM), stop=stop, threads=2).verdict is Verdict.UNKNOWN
    timer.join()


def test_one_thread_repeats_exactly():
    assert solved(Game(SINGLE)) == solved(Game(SINGLE))


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        ({"kind": "triple"}, ValueError),
        ({"time": float("nan")}, ValueError),
        ({"time": -1}, ValueError),
        ({"time": "1"}, TypeError),
        ({"nodes": 0}, ValueError),
        ({"threads": 0}, ValueError),
        ({"stop": threading.Event()}, TypeError),
        ({"game": CALM}, TypeError),
        ({"game": after(position("D4 E4 F4 G4 H4"), "I4")}, ValueError),
    ],
)
def test_bad_arguments_are_named(arguments, error):
    with pytest.raises(error, match=next(iter(arguments))):
        solve(**{"game": Game(CALM), **arguments})
