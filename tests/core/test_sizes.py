"""Boards from 6×6 to 19×19: the rules, the engine and the proofs, against the naive referee."""

import pickle
import random
import zlib

import numpy as np
import pytest

import connect6_core as c6
import endgames
import naive
from connect6_core import Game, proof_file
from connect6_core.game import after, is_dead
from connect6_core.opening.player import BookPlayer
from endgames import endgame, game_of
from naive import names
from proof_checker import check_proof

every_size = pytest.mark.parametrize("size", range(6, 20))


def random_stones(size, seed):
    """A whole game whose stones tend to lie in lines, many of them at the far rim."""
    chance, board, plans = random.Random(seed), naive.Board(size=size), {"black": [], "white": []}
    while not board.outcome:
        plan, empty = plans[board.to_move], board.empty_points()
        if not plan:
            start = chance.choice(chance.choice([empty, empty[-3 * size :]]))
            line = naive.ray(start, chance.choice(naive.DIRECTIONS), 7)
            plan += chance.sample(line, chance.randint(1, len(line)))
        if (point := plan.pop()) in empty:
            board.place(point)
            yield point, board


@every_size
def test_the_rules_agree_with_the_referee(size):
    for seed in range(4):
        game = Game(size=size)
        for point, board in random_stones(size, seed):
            game.place(point)
            assert (game.outcome, game.stones_left) == (board.outcome, board.stones_left)
            for color in () if board.outcome else c6.Color:
                threats = game.threats(color)
                assert set(map(names, threats.windows)) == set(board.threats(color))
                needed, blocks = board.blocks(color)
                assert threats.stones_to_block == needed
                assert set(map(names, threats.blocks)) == blocks - {frozenset()}
        assert names(game.winning_line) == board.winning_line()
        assert list(map(str, game.empty_points())) == board.empty_points()
        assert set(map(names, game.live_windows("black"))) == set(board.live_windows("black"))


@every_size
def test_mirror_images_stay_on_the_board_and_look_the_same_to_the_network(size):
    game = Game([point for point, _ in random_stones(size, 0)][:9], size=size)
    images = [game.transformed(symmetry) for symmetry in range(8)]
    assert np.array_equal(images[1].planes(), game.planes()[:, :, ::-1])
    assert np.array_equal(images[6].planes(), game.planes()[:, ::-1].transpose(0, 2, 1))
    values, policy = c6.Engine(1, 1).evaluate(images)
    assert len(set(values)) == 1
    assert np.allclose(policy[1].reshape(size, size), policy[0].reshape(size, size)[:, ::-1])
    assert np.array_equal(policy[0] > 0, game.legal_mask())


@every_size
def test_engines_play_whole_legal_games(size):
    engines = {"black": c6.Engine(1, 1, seed=size, book=True), "white": c6.Engine(1, 1, level=5)}
    game, board = Game(size=size), naive.Board(size=size)
    while not board.outcome:
        turn = engines[board.to_move].search(game, nodes=300).turn
        game.play(turn)
        for point in turn:
            board.place(str(point))
    assert game.outcome == board.outcome


@every_size
def test_solver_and_prover_agree_with_brute_force(size, tmp_path):
    verdicts = set()
    for seed in range(8):
        board = endgame(seed, 11 + seed % 2, size)
        game = game_of(board)
        for kind in ("double", "single", "quiet"):
            proof = c6.solve(game, kind=kind, nodes=1_000_000, threads=1)
            assert proof.verdict == ("win" if endgames.wins(board, kind) else "none")
        proof = c6.solve(game, kind="any", nodes=5_000, threads=1)
        verdicts.add(proof.verdict)
        assert (proof.verdict == "win") == endgames.wins(board)
        if proof.verdict == "loss":
            assert endgames.loses(board, -proof.win_in)
        if proof.verdict == "win":
            proof.save(tmp_path / f"{seed}.c6proof")
            checked = c6.verify(tmp_path / f"{seed}.c6proof")
            assert checked.game == game
            check_proof(board, checked)
    assert "win" in verdicts


@every_size
def test_a_draw_is_proved_just_when_neither_side_can_make_six(size):
    seen = set()
    for seed in range(12):
        board = endgame(seed, 1 + seed % 6, size)
        game, dead = game_of(board), not any(map(board.can_make_six, naive.OPPONENT))
        assert (c6.solve(game, kind="any", nodes=500, threads=1).verdict == "draw") == dead
        seen.add(dead)
    assert seen == {False, True}


def test_a_draw_takes_no_work_and_its_file_is_checked(tmp_path):
    # One stone of each side stands in every row, column and long diagonal, once B5 is played.
    black, white = "A1 B3 C5 D2 E4 F6 A6", "A2 C6 D4 E1 F3 C3 A4 E2"
    game = Game.from_position(black, white, size=6)
    game.play("F1", "F2")
    assert not is_dead(game)
    proof = c6.solve(game, kind="any", turn="B5 D1", time=100)
    assert (proof.verdict, proof.nodes, proof.win_in, proof.turn) == ("draw", 0, None, None)
    proof.save(tmp_path / "draw.c6proof")
    checked = c6.verify(tmp_path / "draw.c6proof")
    assert (checked.verdict, checked.game) == ("draw", after(game, proof.tried))
    assert c6.solve(checked.game, kind="quiet").nodes == 0
    result = c6.Engine(1, 1).search(checked.game, time=100, lines=3)
    assert (result.nodes, [line.score for line in result.lines]) == (0, [0, 0, 0])
    (tmp_path / "false.c6proof").write_bytes(proof_file.encode(game))
    with pytest.raises(c6.ProofError):
        c6.verify(tmp_path / "false.c6proof")


def test_nothing_known_of_one_size_is_used_for_another(tmp_path):
    # Black's threes end at the rim of 9×9, where each can be blocked with one stone.
    sides = "G2 H2 I2 B7 B8 B9 E5", "A1 D4 F7 H5 I8 C1 A5 E9"
    small, large = (Game.from_position(*sides, size=size) for size in (9, 19))
    assert small != large and small.key != large.key
    engine, store = c6.Engine(1, 1, seed=0), tmp_path / "db"
    assert engine.search(large, nodes=5_000).win_in == 2
    assert engine.search(small, nodes=5_000).win_in is None
    win = c6.solve(large, kind="any", nodes=5_000, threads=1, store=store)
    assert win.win_in == 2
    assert c6.solve(small, kind="any", nodes=5_000, threads=1, store=store).verdict == "unknown"
    moved = zlib.compress(f"9/{'/'.join(sides)}/\n".encode() + win._proof.steps())
    (tmp_path / "moved.c6proof").write_bytes(b"Connect6 proof 2\n" + moved)
    with pytest.raises(c6.ProofError, match=r"off the board|has no answer"):
        c6.verify(tmp_path / "moved.c6proof")
    assert c6.book(Game("J10")) and not c6.book(Game("J10", size=15))


def test_points_and_places_in_arrays():
    game = Game("H8 A2", size=15)
    assert (game.size, game.index("H8"), str(game.point(15))) == (15, 112, "A2")
    assert np.flatnonzero(~game.legal_mask()).tolist() == [15, 112]
    assert pickle.loads(pickle.dumps(game)) == game == eval(repr(game))
    assert str(game).splitlines()[-1].split() == list("ABCDEFGHIJKLMNO")
    for refused in (game.place, game.play, game.index, game.__getitem__):
        with pytest.raises(c6.PointError, match=r"game\.point\(3\)"):
            refused(np.int64(3))
        with pytest.raises(c6.IllegalStoneError, match="P1 is off the 15×15 board"):
            refused("P1")
    with pytest.raises(c6.PointError, match="0 to 224"):
        game.point(225)
    with pytest.raises(ValueError, match=r"games\[1\] has size 19"):
        c6.Engine(1, 1).evaluate([game, Game()])


@pytest.mark.parametrize("size", [5, 20, -1, 2**70, 15.0, "15", True, None])
def test_other_sizes_are_refused(size):
    with pytest.raises((TypeError, ValueError), match="size must be"):
        Game(size=size)


def test_a_search_is_the_same_after_searches_of_every_other_size():
    def search(engine, size):
        return engine.search(Game("C3 D4 C4 D3 E3", size=size), depth=2, lines=3).lines

    used = c6.Engine(1, 16, seed=0)
    for size in range(19, 5, -1):
        used._engine.reseed(0)
        assert search(used, size) == search(c6.Engine(1, 16, seed=0), size)


def test_a_win_that_the_book_announces_is_not_followed_on_another_board():
    start = Game("J10 J14 K14")
    stones = [*start.stones, *c6.book(start)[0].turn, "A1", "A2"]
    for size, is_followed in ((19, True), (18, False)):
        player = BookPlayer(1, seed=0)
        player.choose(Game(stones, size=size), None, 1_000, None)
        assert (player.nodes > 0) == is_followed


def test_a_size_in_place_of_the_stones_is_named():
    with pytest.raises(TypeError, match="give size=15"):
        Game(15)
