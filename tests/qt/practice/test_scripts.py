"""The scripts that mine the puzzles and take their pictures."""

from collections import Counter
from pathlib import Path
from types import SimpleNamespace

import pytest

import connect6_core as c6
from connect6_core.game import after
from connect6_core.training.shards import Label, LabelledGame
from connect6_qt.practice.puzzle import Task, points, rated, shipped

ROOT = Path(__file__).resolve().parents[3]


@pytest.fixture
def mine(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "scripts")
    import mine_positions

    return mine_positions


def games(turns):
    """The shipped wins of one length, as the self-play games that ended in them."""
    chosen = [p.game() for p in shipped() if p.task is Task.WIN and p.turns == turns][:8]
    return [
        LabelledGame(
            number,
            tuple(point.index for point in game.stones),
            (Label(len(game.stones), 0, 0, 1.0, turns, 0),),
        )
        for number, game in enumerate(chosen)
    ]


def test_shorter_wins_come_from_playing_a_proof_on(mine):
    found = mine.collect(games(4), mine.win_puzzles, {2: 2, 3: 2, 4: 1})
    assert [find.length for find in found] == [2, 2, 3, 3, 4]
    assert len({find.number for find in found}) == 5
    for find in found[:2]:
        assert after(find.game, find.turn).threats(find.game.to_move).stones_to_block == 3
    assert found == mine.collect(games(4), mine.win_puzzles, {2: 2, 3: 2, 4: 1})


def test_too_few_games_are_an_error(mine):
    with pytest.raises(ValueError, match="lack 1 of length 9"):
        mine.collect(games(3), mine.wins, {3: 1, 9: 1})


def test_the_benchmark_sets_meet_their_definitions(mine):
    def rows(name):
        lines = (mine.PYTHON / mine.BENCHMARK / name).read_text().splitlines()
        assert len(lines) > 100
        return [line.split("\t") for line in lines[1::4]]

    for _, stones, _ in rows("wins.tsv"):
        assert mine.doubles(c6.Game(stones), 10**6).verdict is c6.Verdict.WIN
    for _, stones, holds, loses, _ in rows("defences.tsv"):
        game = c6.Game(stones)
        held = after(game, points(holds))
        assert held.threats(game.to_move).stones_to_block == 0
        assert mine.doubles(held, 10**6).verdict is c6.Verdict.NONE
        assert mine.doubles(after(game, points(loses)), 10**6).verdict is c6.Verdict.WIN


def test_a_rated_puzzle_is_found_at_the_end_of_a_game_and_rated_by_more_than_its_length(mine):
    import mine_rated_puzzles as miner

    def played(puzzle):
        game = puzzle.game()
        return SimpleNamespace(game=game, outcome=c6.Outcome(game.to_move.value))

    puzzles = [puzzle for puzzle in rated() if puzzle.turns == 4][:12]
    found = miner.collect(map(played, puzzles), {miner.DOUBLE: {4: 3}, miner.SINGLE: {4: 2}})
    assert Counter(win.kind for win in found.values()) == {miner.DOUBLE: 3, miner.SINGLE: 2}
    assert set(found) <= {puzzle.id for puzzle in puzzles}
    assert len(set(map(miner.rating, found.values()))) > 3
