import random
import subprocess
import sys
from collections import Counter

from connect6_core import Game, Outcome, Point, Record
from connect6_core.records.explorer import Exploration, NextTurn, PositionIndex


def points(text):
    return tuple(sorted(map(Point.parse, text.split())))


def named(games):
    """Records that are no copies of each other, whatever their turns."""
    return [Record(game, black=str(number)) for number, game in enumerate(games)]


def canonical(game):
    return min(game.transformed(symmetry).key for symmetry in range(8))


def test_mirrored_turns_count_as_one():
    index = PositionIndex(
        [
            Record(Game("J10 K11 K9 L10 M10"), result=Outcome.BLACK),
            Record(Game("J10 I11 K11"), result=Outcome.WHITE),
            Record(Game("J10 A1 A2"), result=Outcome.DRAW),
            Record(Game("J10")),
            Record(Game("A1")),
        ]
    )
    assert len(index) == 5
    found = index.explore(Game("J10"))
    assert found.games == (0, 1, 2, 3)
    assert found.turns == (
        NextTurn(points("I11 K11"), 2, 1, 1, 0),
        NextTurn(points("A1 A2"), 1, 0, 0, 1),
    )
    assert index.explore(Game("J10 I9 I11")) == Exploration(
        (0, 1), (NextTurn(points("G10 H10"), 1, 1, 0, 0),)
    )
    assert index.explore(Game("J10 A2")).turns == (NextTurn(points("A1"), 1, 0, 0, 1),)
    assert index.explore(Game("B2")) == Exploration((), ())
    assert index.symmetry(Game("J10 K9 K11"), 0) == 0
    assert index.symmetry(Game("J10 K9 K11"), 2) is None


def test_a_turn_is_named_as_it_was_most_played_on_this_board():
    games = ["J10 K11 K9", "J10 I9 K9", "J10 K9 I9", "J10 A1 A2"]
    found = PositionIndex(named(map(Game, games))).explore(Game("J10"))
    assert [entry.turn for entry in found.turns] == [points("I9 K9"), points("A1 A2")]
    assert set(found.turns[0].forms) == set(map(points, ["I9 K9", "I9 I11", "K9 K11", "I11 K11"]))


def test_only_the_chosen_games_count():
    games = [("J10 K11 K9", Outcome.BLACK), ("J10 I9 I11", Outcome.WHITE), ("J10 A1 A2", None)]
    index = PositionIndex(Record(Game(game), result=result) for game, result in games)
    assert index.explore(Game("J10"), [1]) == Exploration(
        (1,), (NextTurn(points("I9 I11"), 1, 0, 1, 0),)
    )
    assert index.explore(Game("J10"), []) == Exploration((), ())


def test_set_up_positions_meet_played_ones():
    started = Game.from_position("J10", "K11")
    started.place("K9")
    index = PositionIndex(named([started, Game("J10 K9 K11")]))
    assert index.explore(Game("J10")).games == (1,)
    assert index.explore(Game.from_position("J10", "K11 K9")).games == (0, 1)
    assert index.explore(Game.from_position("J10", "K11")).turns[0].games == 2


def test_a_game_that_is_there_twice_counts_once():
    game = Game("J10 K11 K9")
    index = PositionIndex(
        [
            Record(game),
            Record(Game("J10 K9 K11"), black="Ada", result=Outcome.BLACK),
            Record(game, black="Ada", white="Bo", date="2026-01-01"),
            Record(game, black="Cy", white="Bo"),
            Record(game, black="Ada", white="Bo", date="2026-01-02"),
            Record(Game("J10 K11 K9 A1")),
        ]
    )
    found = index.explore(Game("J10"))
    assert (found.games, found.turns) == ((0, 3, 4, 5), (NextTurn(points("K9 K11"), 4, 1, 0, 0),))
    assert index.explore(game, among=[1, 2, 3]).games == (1, 3)


def test_sizes_never_mix_and_each_has_its_own_mirror_images():
    games = [Game("A1 B1 C1", size=9), Game("I9 H9 G9", size=9), Game("A1 B1 C1"), Game("I9")]
    index = PositionIndex(map(Record, games))
    assert index.explore(Game(size=9)).games == (0, 1)
    assert index.explore(Game(size=15)).games == ()
    assert index.explore(Game("A1")).games == (2,)
    found = index.explore(Game("I1", size=9))
    assert (found.games, found.turns[0].games) == ((0, 1), 2)
    assert set(found.turns[0].forms) == {points("G1 H1"), points("I2 I3")}
    turned = games[1].transformed(index.symmetry(games[0], 1))
    assert (turned, index.symmetry(games[2], 0)) == (games[0], None)


def test_an_empty_collection():
    assert PositionIndex([]).explore(Game()) == Exploration((), ())


def test_against_a_naive_search():
    rng = random.Random(1)
    near = [Point(column, row) for column in (8, 9, 10) for row in (8, 9, 10)]
    games = [Game(rng.sample(near, rng.randrange(9))) for _ in range(150)]
    # For each game, the positions that it reached, and where each led.
    reached = []
    for game in games:
        steps, before = {canonical(game): None}, []
        for turn in game.turns:
            after = canonical(Game([*before, *turn]))
            for part in [[], *([stone] for stone in turn if len(turn) == 2)]:
                steps[canonical(Game(before + part))] = after
            before += turn
        reached.append(steps)

    index = PositionIndex(named(games))
    for game in games[:60]:
        position = Game(game.stones[: rng.randrange(7)]).transformed(rng.randrange(8))
        key = canonical(position)
        found = index.explore(position)
        assert found.games == tuple(n for n, steps in enumerate(reached) if key in steps)
        led_to = Counter()
        for entry in found.turns:
            led_to[canonical(Game([*position.stones, *entry.turn]))] += entry.games
        assert led_to == Counter(filter(None, (steps.get(key) for steps in reached)))
        for number in found.games[:3]:
            turned = games[number].transformed(index.symmetry(position, number))
            assert all(turned[stone] is position[stone] for stone in position.stones)


def test_reading_records_loads_neither_numpy_nor_qt():
    code = (
        "import sys, connect6_core as c6; c6.parse_games('J10')[0]._repr_svg_(); "
        "sys.exit('numpy' in sys.modules or 'PySide6' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
