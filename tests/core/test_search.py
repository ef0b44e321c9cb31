"""What the search finds: sixes, blocks, proofs, and several lines."""

import random

import pytest

import endgames
import naive
from connect6_core import Engine, Game, Verdict, solve
from connect6_core.benchmark.positions import OWN_SETS, read_set
from endgames import endgame, game_of
from fights import CALM, PLENTY, SINGLE, after, check_line, check_lost, own_wins, position
from proof_checker import defences

FIVE = position("D4 E4 F4 G4 H4")


def search(game, threads=1, **limits):
    return Engine(threads, 2, seed=0).search(game, **limits)


def as_text(turn):
    return " ".join(sorted(map(str, turn)))


@pytest.mark.parametrize("seed", range(4))
def test_it_makes_six_or_blocks_with_a_single_node(seed):
    chance, game, met = random.Random(seed), Game(), set()
    area = [naive.NAMES[x, y] for x in range(12) for y in range(12)]
    for point in chance.sample(area, len(area)):
        game.place(point)
        if game.outcome:
            game.undo()
            continue
        board, result = naive.Board.of(game), search(game, nodes=1)
        then = after(game, result.turn)
        needed = board.blocks(naive.OPPONENT[board.to_move])[0]
        if any(len(gap) <= board.stones_left for gap in board.gaps(board.to_move)):
            assert (then.outcome.winner, result.win_in) == (game.to_move, 1)
            met.add("six")
        elif needed > board.stones_left:
            assert result.win_in == -1
        elif needed:
            assert not then.threats(then.to_move).windows
            met.add("block")
    assert met == {"six", "block"}


@pytest.mark.parametrize("game", [*own_wins(17), Game(SINGLE)], ids=lambda game: len(game.stones))
def test_announced_wins_and_losses_hold(game):
    win = search(game, nodes=PLENTY)
    assert (win.score, win.lines[0].win_in) == (1, win.win_in)
    check_line(game, win.lines[0], sample=2 if win.win_in <= 6 else 1)

    lost = after(game, win.turn)
    loss = search(lost, threads=2, nodes=PLENTY)
    assert (loss.score, loss.win_in < 0) == (-1, True)
    check_lost(lost, -loss.win_in, sample=2 if loss.win_in >= -5 else 1)


@pytest.mark.parametrize("empties", range(5, 13))
def test_proofs_on_nearly_full_boards_agree_with_brute_force(empties):
    for seed in range(6):
        board = endgame(seed, empties)
        result = search(game_of(board), nodes=20_000, lines=3)
        assert ((result.win_in or 0) > 0) == endgames.wins(board)
        if (result.win_in or 0) < 0:
            assert endgames.loses(board, -result.win_in)
        for line in result.lines:
            after(game_of(board), *line.pv)
            if line.win_in:
                check_line(game_of(board), line, sample=None)


@pytest.mark.parametrize("game", [*own_wins(25), Game(SINGLE)], ids=lambda game: len(game.stones))
def test_a_win_is_followed_to_the_six(game):
    game, engine, chance = game.copy(), Engine(1, 2, seed=0), random.Random(0)
    attacker, result = game.to_move, engine.search(game, nodes=PLENTY)
    while result.win_in > 1:
        game.play(*result.turn)
        game.play(*chance.choice(defences(naive.Board.of(game)) or [game.empty_points()[:2]]))
        promised, result = result.win_in, engine.search(game, nodes=100_000)
        assert 0 < result.win_in < promised
    assert after(game, result.turn).outcome.winner is attacker


def test_when_lost_it_blocks_and_resists_longest():
    for game in own_wins(8)[:4]:
        lost = after(game, solve(game, nodes=PLENTY, threads=1, kind="double").turn)
        lengths = {
            as_text(block): solve(after(lost, block), nodes=PLENTY, threads=1, kind="double").win_in
            for block in lost.threats(game.to_move).blocks
        }
        assert lengths[as_text(search(lost, nodes=PLENTY).turn)] == max(lengths.values())


def test_it_stops_wins_by_double_threats():
    games = [row.game for row in read_set(OWN_SETS[1]).positions[:8]]
    verdicts = [
        solve(after(game, search(game, nodes=30_000).turn), nodes=10**6, kind="double").verdict
        for game in games
    ]
    assert verdicts.count(Verdict.NONE) >= 7


@pytest.mark.parametrize("stones", [CALM, "R13", CALM + " H8", SINGLE])
def test_lines_are_distinct_legal_and_best_first_wherever_the_search_is_cut(stones):
    for nodes in (1, 30, 100, 300, 1000, 3000, 10_000):
        lines = search(Game(stones), nodes=nodes, lines=8).lines
        scores = [line.score for line in lines]
        assert scores == sorted(scores, reverse=True)
        assert len({as_text(line.turn) for line in lines}) == len(lines) <= 8
        for line in lines:
            after(Game(stones), *line.pv)
    assert len(search(Game(CALM), depth=1, lines=8).lines) == 8


def test_every_line_of_a_lost_position_is_lost():
    game = own_wins(20)[1]
    lost = after(game, search(game, nodes=PLENTY).turn)
    result = search(lost, nodes=PLENTY, lines=3)
    assert result.win_in < 0
    for line in result.lines:
        assert line.score == -1
        check_line(lost, line, sample=2)


@pytest.mark.parametrize("threads", [1, 2, 3])
def test_among_scores_each_given_turn_once(threads):
    for _ in range(10):
        among = ["A1 A19", ("L10", "K10"), "K10 L10"]
        result = search(Game(CALM), threads, depth=1, lines=5, among=among)
        assert [as_text(line.turn) for line in result.lines] == ["K10 L10", "A1 A19"]


@pytest.mark.parametrize("level", [1, 10])
def test_among_overrules_a_six_and_a_block(level):
    for game in (FIVE, position("J10", "D4 E4 F4 G4")):
        result = Engine(1, 1, level=level).search(game, nodes=500, among=["B8 B9"])
        assert as_text(result.turn) == "B8 B9"


@pytest.mark.parametrize("six", ["I4", "S8 I4", "A1 I4"])
def test_a_six_among_the_turns_is_taken_at_once_and_can_be_played(six):
    result = search(FIVE, time=0, among=["A1 A2", six])
    assert result.win_in == 1
    assert after(FIVE, result.turn) == after(FIVE, *result.pv) == after(FIVE, six)


def test_among_is_lost_only_if_each_of_its_turns_is():
    game = position("J10", "D4 E4 F4 G4")
    assert search(game, nodes=20_000, among=["B8 B9", "B11 B12"]).win_in == -1
    result = search(game, nodes=2000, lines=2, among=["B8 B9", "C4 H4"])
    assert (as_text(result.turn), result.win_in, result.lines[1].win_in) == ("C4 H4", None, -1)
