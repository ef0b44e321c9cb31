"""What an Engine promises its caller: arguments, limits, threads and levels."""

import dataclasses
import math
import signal
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import connect6_core as c6
from connect6_core import Engine, Game, IllegalStoneError, PointError, Stop
from connect6_core import engine as engine_module
from fights import CALM, after, position
from positions import full_board

UNFINISHED = {
    "empty": Game(),
    "one stone": Game("A1"),
    "mid-turn": Game(CALM + " H8"),
    "calm": Game(CALM),
    "five": position("D4 E4 F4 G4 H4"),
    "must block": position("J10", "D4 E4 F4 G4"),
    "cannot block": position("J10", "D4 E4 F4 G4 M7 M8 M9 M10"),
    "cannot block in mid-turn": position("J10", "D4 E4 F4 G4", stones_left=1),
    **{f"{free} free": Game(full_board()[:-free]) for free in (1, 2, 3, 4)},
}
TINY = [{"time": 0}, {"time": 1e-9}, {"nodes": 1}, {"depth": 1}, {"clock": 0}, {"clock": (0, 9)}]


def untimed(result):
    return dataclasses.replace(result, time=0)


@pytest.mark.parametrize("game", UNFINISHED.values(), ids=UNFINISHED)
@pytest.mark.parametrize(("level", "threads"), [(1, 1), (4, 1), (7, 1), (10, 1), (10, 3)])
def test_any_limit_gives_a_legal_turn(game, level, threads):
    engine, before, stopped = Engine(threads, 1, level=level, seed=0), game.copy(), Stop()
    stopped.set()
    for limit in [*TINY, {"stop": stopped}]:
        result = engine.search(game, **limit)
        after(game, *result.pv)
        assert result.turn == result.pv[0] == result.lines[0].turn
        assert -1 <= result.score <= 1
        assert result.depth >= 1
    assert game == before


def test_limits_of_depth_and_nodes_are_kept():
    assert Engine(1, 1).search(Game(CALM), depth=2).depth == 2
    assert Engine(1, 1).search(Game(CALM), nodes=3000).nodes == 3000
    assert Engine(1, 1).search(Game(CALM), nodes=3000, depth=10**9, time=1e300).nodes == 3000


@pytest.mark.parametrize("limit", [{"time": 0.02}, {"clock": (0.2, 0.01)}, {}])
def test_time_ends_a_search(limit, monkeypatch):
    monkeypatch.setattr(engine_module, "USUAL_SECONDS", 0.02)
    assert Engine(2, 1).search(Game(CALM), **limit).win_in is None


def test_a_forced_turn_does_not_use_its_time():
    game = position("J10 A4", "B4 C4 D4 F4 G4 N7 N8 N9 N11 N12")
    assert set(map(str, Engine(1, 1).search(game, time=1e6).turn)) == {"E4", "N10"}


def test_a_seed_repeats_and_clear_forgets():
    def two_searches(engine):
        return [untimed(engine.search(Game(CALM), nodes=4000, lines=2)) for _ in range(2)]

    engine = Engine(1, 1, seed=5)
    first = two_searches(engine)
    assert two_searches(Engine(1, 1, seed=5)) == first
    engine.clear()
    assert two_searches(engine) == first


def opening(level, seed):
    game, engine = Game(), Engine(1, 1, level=level, seed=seed)
    while len(game.turns) < 6 and game.outcome is None:
        game.play(*engine.search(game, nodes=300).turn)
    return game.stones


@pytest.mark.parametrize("level", [1, 6, 10])
def test_games_differ_unless_seeded(level):
    assert len({opening(level, None) for _ in range(12)}) > 1
    assert opening(level, -1) == opening(level, -1)


def test_two_engines_work_side_by_side():
    def search(seed):
        return untimed(Engine(1, 1, seed=seed).search(Game(CALM), nodes=20_000))

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(search, [1, 2])) == [search(1), search(2)]


def test_python_runs_during_a_search_and_can_stop_it():
    """Only this thread can end the search, so a search that held the GIL would never end."""
    engine, game, stop, started = Engine(2, 1), Game(CALM), Stop(), threading.Event()
    with ThreadPoolExecutor(1) as pool:
        search = pool.submit(engine.search, game, stop=stop, on_progress=lambda _: started.set())
        try:
            assert started.wait(60)
            for busy in (lambda: engine.search(game, nodes=1), engine.clear):
                with pytest.raises(RuntimeError, match="already searching"):
                    busy()
            game.undo_turn()
            assert not search.done()
            assert not stop.is_set()
        finally:
            stop.set()
    after(Game(CALM), search.result().turn)
    assert stop.is_set()


def test_ctrl_c_ends_a_search_and_the_engine_goes_on():
    engine, stop = Engine(2, 1), Stop()
    timer = threading.Timer(0.05, signal.raise_signal, [signal.SIGINT])
    try:
        with pytest.raises(KeyboardInterrupt):
            timer.start()
            engine.search(Game(CALM), stop=stop)
    finally:
        timer.join()
    assert not stop.is_set()
    assert engine.search(Game(CALM), depth=1).nodes > 0


def test_progress_deepens_on_the_callers_thread():
    seen = []
    result = Engine(2, 1).search(
        Game(CALM), depth=3, on_progress=lambda step: seen.append((threading.get_ident(), step))
    )
    depths = [step.depth for _, step in seen]
    assert {thread for thread, _ in seen} == {threading.get_ident()}
    assert depths == sorted(depths)
    assert len(set(depths)) > 1
    assert seen[-1][1].lines == result.lines


def test_an_error_in_on_progress_ends_the_search_and_is_raised():
    engine = Engine(2, 1)
    with pytest.raises(ZeroDivisionError):
        engine.search(Game(CALM), stop=Stop(), on_progress=lambda _: 1 / 0)
    assert engine.search(Game(CALM), depth=1).nodes > 0


@pytest.mark.parametrize("level", range(1, 11))
def test_every_level_completes_a_six(level):
    for game in (position("D4 E4 G4 H4", "M7 M8 M9 M10"), UNFINISHED["five"]):
        result = Engine(1, 1, level=level).search(game)
        assert (after(game, result.turn).outcome.winner, result.win_in) == (game.to_move, 1)


@pytest.mark.parametrize("level", range(1, 10))
def test_lower_levels_keep_their_own_budget(level):
    result = Engine(level=level, hash_mb=1).search(Game(CALM), nodes=10**6)
    assert result.nodes < 150_000


def test_the_lowest_level_may_overlook_a_threat():
    game = position("J10", "D4 E5 G7 H8")

    def blocks(level):
        turns = (Engine(1, 1, level=level, seed=s).search(game, nodes=50).turn for s in range(30))
        return {not after(game, turn).threats(game.to_move.opponent).windows for turn in turns}

    assert blocks(1) == {False, True}
    assert blocks(10) == {True}


def test_only_the_lowest_levels_may_leave_one_end_of_an_open_four():
    game = position("J10", "D4 E4 F4 G4")

    def left_to_block(level):
        turns = (Engine(1, 1, level=level, seed=s).search(game).turn for s in range(60))
        return [after(game, turn).threats(game.to_move.opponent).stones_to_block for turn in turns]

    assert 6 < left_to_block(1).count(1) < 30
    assert not any(left_to_block(5))


@pytest.mark.parametrize(("weak", "strong"), [(1, 5), (3, 7)])
def test_higher_levels_beat_lower_ones(weak, strong):
    won = 0
    for seed in range(8):
        game = Game()
        side = game.to_move if seed % 2 else game.to_move.opponent
        engines = [Engine(1, 1, level=level, seed=seed) for level in (weak, strong)]
        while game.outcome is None:
            game.play(*engines[game.to_move is side].search(game).turn)
        won += game.outcome.winner is side
    assert won >= 6


@pytest.mark.parametrize(
    ("arguments", "error", "complaint"),
    [
        ({"threads": 0}, ValueError, "threads"),
        ({"threads": 10**6}, ValueError, "threads"),
        ({"threads": 1.5}, TypeError, "threads"),
        ({"threads": True}, TypeError, "threads"),
        ({"hash_mb": 0}, ValueError, "hash_mb"),
        ({"hash_mb": 2**40}, ValueError, "not enough memory"),
        ({"hash_mb": 2**70}, ValueError, "hash_mb"),
        ({"level": 0}, ValueError, "level"),
        ({"level": 11}, ValueError, "level"),
        ({"seed": "1"}, TypeError, "seed"),
        ({"seed": 2**64}, ValueError, "seed"),
        ({"network": "missing.c6net"}, FileNotFoundError, "missing.c6net"),
        ({"network": __file__}, ValueError, "network"),
    ],
)
def test_a_bad_engine_is_refused(arguments, error, complaint):
    with pytest.raises(error, match=complaint):
        Engine(**arguments)


@pytest.mark.parametrize(
    ("arguments", "error", "complaint"),
    [
        ({"time": math.nan}, ValueError, "time"),
        ({"time": math.inf}, ValueError, "time"),
        ({"time": -1}, ValueError, "time"),
        ({"time": "1"}, TypeError, "time"),
        ({"depth": 0}, ValueError, "depth"),
        ({"nodes": 0}, ValueError, "nodes"),
        ({"nodes": 2**64}, ValueError, "nodes"),
        ({"nodes": 1e3}, TypeError, "nodes"),
        ({"lines": 0}, ValueError, "lines"),
        ({"clock": (1, 2, 3)}, ValueError, "clock"),
        ({"clock": (1, math.nan)}, ValueError, "increment"),
        ({"clock": -1}, ValueError, "clock"),
        ({"stop": threading.Event()}, TypeError, "Stop"),
        ({"on_progress": 3}, TypeError, "on_progress"),
        ({"among": []}, ValueError, "among"),
        ({"among": "A1 B1"}, TypeError, "among"),
        ({"among": [[]]}, IllegalStoneError, "stone"),
        ({"among": ["A1"]}, IllegalStoneError, "stone"),
        ({"among": ["A1 J10"]}, IllegalStoneError, "J10"),
        ({"among": ["A1 Z9"]}, PointError, "Z9"),
        ({"game": CALM}, TypeError, "Game"),
        ({"game": Game(full_board())}, ValueError, "over"),
        ({"game": after(UNFINISHED["five"], "I4")}, ValueError, "over"),
    ],
)
def test_a_bad_search_is_refused_and_changes_nothing(arguments, error, complaint):
    engine, fresh = Engine(1, 1, seed=0), Engine(1, 1, seed=0)
    with pytest.raises(error, match=complaint):
        engine.search(**{"game": Game(CALM), **arguments})
    first, second = (untimed(each.search(Game(CALM), nodes=500)) for each in (engine, fresh))
    assert first == second


def test_results_print_briefly():
    game = Game("J10 K9 K11 I10 K8")
    result = Engine(1, 1, seed=0).search(game, nodes=5_000, lines=3)
    assert all(" ".join(map(str, line.turn)) in repr(result) for line in result.lines)
    assert max(len(repr(part)) for part in (result, *result.lines)) < 100
    won = Game.from_position("D4 E4 F4 M7 M8 M9 P2", "A19 D17 S19 Q16 S1 A11 S9 J19")
    assert repr(c6.solve(won, threads=1)).startswith("<Proof win in 2: ")
    four = Game("A1 S1 S3 B1 C1 S5 S9 D1").threats("black")
    assert repr(four) == "<Threats A1-F1; 1 to block; blocks E1, F1>"
    assert repr(game.last_turn) == "(Point('I10'), Point('K8'))"
    assert eval(repr(game.last_turn), vars(c6)) == game.last_turn
