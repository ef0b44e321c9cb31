import contextlib
import os
import re
import subprocess
import sys
import threading
from pathlib import Path

import pytest

import connect6_core as c6
import mock_engine
from connect6_core.arena import stand_ins
from connect6_core.arena.link import EngineError, StoppedError
from connect6_core.arena.notation import Dialect
from connect6_core.arena.options import parse_player
from job_samples import wait_until

GAME = "J10 K11 K9"
NOT_UNDER_WINE = pytest.mark.skipif(
    os.name == "nt" and "WINEPREFIX" in os.environ, reason="Wine's console holds the pipe open"
)


def mock(folder, fault="none", **options):
    return parse_player(mock_engine.player(folder, fault, **options)).create()


def scripted(script, protocol):
    options = {"cmd": [sys.executable, "-Su", "-c", f"exec({script!r})"], "protocol": protocol}
    return parse_player(options).create()


def heard(folder):
    return (folder / "heard.txt").read_text().splitlines()


def names(turn):
    return " ".join(map(str, turn))


def test_the_whole_game_is_sent_before_each_turn(tmp_path):
    game = c6.Game(GAME)
    with mock(tmp_path, init=["depth 4", "vcf"]) as engine:
        assert names(engine.turn(game)) == "A1 B1"
    assert game == c6.Game(GAME)
    lines = ["depth 4", "vcf", "name", "new xxx", "black JJJJ", "white KKKI", "next"]
    assert heard(tmp_path)[:7] == lines


@pytest.mark.parametrize("protocol", ["cloudict", "sau"])
def test_a_program_that_flushes_its_input_loses_no_line(tmp_path, protocol):
    with mock(tmp_path, "forgetful", init=["depth 4", "vcf"], protocol=protocol) as engine:
        assert len(engine.turn(c6.Game("J10"))) == 2
    dialogue = {"cloudict": "name,new xxx,black JJJJ,next", "sau": "name?,new white,move JJ@@"}
    assert ",".join(heard(tmp_path)).startswith(f"depth 4,vcf,{dialogue[protocol]}")


def test_a_line_longer_than_the_pipe_arrives_whole(tmp_path):
    with mock(tmp_path, init=["x" * 200_000]) as engine:
        engine.start()
    assert heard(tmp_path)[0] == "x" * 200_000


@pytest.mark.parametrize("fault", ["none", "deaf"])
def test_no_thread_outlives_its_program(tmp_path, fault):
    with mock(tmp_path, fault, timeout=0.3) as engine, contextlib.suppress(EngineError):
        engine.start()
    wait_until(lambda: all(thread.name != "connect6-pipe" for thread in threading.enumerate()))


@pytest.mark.parametrize("column", [0, 1])
def test_the_manual_shows_what_is_sent(tmp_path, column):
    manual = (Path(__file__).parents[3] / "docs/protocols.md").read_text(encoding="utf-8")
    table = manual.split("| each `init` line | |\n")[1].split("\n\n")[0]
    cells = " ".join(row.split("|")[1 + column] for row in table.splitlines())
    dialect = list(Dialect)[column]
    with mock(tmp_path, protocol=dialect.value) as engine:
        engine.turn(c6.Game("J10"))
        engine._host._known = c6.Game(GAME)  # As if it had answered as the manual's program does.
        engine.turn(c6.Game(f"{GAME} I10 I9"))
    *shown, farewell = re.findall("`(.*?)`", cells)
    # A busy machine may end the program before it notes the last line.
    assert heard(tmp_path) in (shown, [*shown, farewell])


def test_a_set_up_position_is_sent_as_turns(tmp_path):
    with mock(tmp_path) as engine:
        assert names(engine.turn(c6.Game.from_position("A1 B1 C1", "D1 E1"))) == "F1 G1"
        assert names(engine.turn(c6.Game())) == "A1"
        with pytest.raises(ValueError, match="half-played"):
            engine.turn(c6.Game("J10 K11"))
    assert heard(tmp_path)[2:6] == ["black AAAA", "white DAEA", "black BACA", "next"]


def test_a_stone_after_the_six_is_dropped(tmp_path):
    game = c6.Game("B1 S19 S17 C1 D1 S15 S13 E1 F1 S11 S9")
    with mock(tmp_path) as engine:
        assert names(engine.turn(game)) == "A1"


def test_sau_gets_one_turn_at_a_time(tmp_path):
    game = c6.Game("K11")
    with mock(tmp_path, protocol="sau") as engine:
        game.play(*engine.turn(game))
        game.play("A1", "B1")
        assert engine.can_play(game)
        assert names(engine.turn(game)) == "C19 D19"
        assert not engine.can_play(game)
        with pytest.raises(ValueError, match="from the empty board"):
            engine.turn(c6.Game(GAME))
    assert heard(tmp_path)[:4] == ["name?", "new white", "move KI@@", "move ASBS"]


@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        ("hang", "gave no turn within 1 s"),
        ("exit", "exited with status 3, saying 'out of patterns'"),
        pytest.param("close", "closed its output", marks=NOT_UNDER_WINE),
        ("flood", "flooded its output"),
        ("flood-one-line", "flooded its output"),
        ("flood-errors", "flooded its output"),
        ("occupied", r"played JJSS \(J10 S19\), which is illegal"),
        ("babble", r"answered '\\x1b\?', which is not a turn"),
    ],
)
def test_a_failure_has_a_reason_and_ends_the_program(tmp_path, fault, reason):
    lifelines = mock_engine.Lifelines(tmp_path)
    engine = mock(tmp_path, fault, timeout=30)
    engine.start()
    if fault == "hang":
        engine._timeout = 1  # Only now, since a busy machine may take longer to start it.
    with pytest.raises(EngineError, match=reason):
        engine.turn(c6.Game(GAME))
    lifelines.wait_for(1)
    assert lifelines.all_gone()


def test_an_sau_program_that_was_ended_cannot_go_on(tmp_path):
    game = c6.Game("K11")
    with mock(tmp_path, protocol="sau") as engine:
        game.play(*engine.turn(game))
    game.play("A1", "B1")
    assert not engine.can_play(game)


@pytest.mark.parametrize(
    ("protocol", "output", "turn"),
    [
        ("cloudict", "  move XXXX - tells a turn\n  move is next\n \tmove aaba \r\n", "A1 B1"),
        ("cloudict", "best move CACB\nmove AABA;0.5\n", "A1 B1"),
        ("sau", "no move yet\nmy move AABA!\n", "A19 B19"),
        ("sau", "move AABA", "A19 B19"),
    ],
)
def test_what_the_real_host_takes_for_a_turn_is_one(protocol, output, turn):
    script = f"print('name X'); input(); input(); input(); print({output!r}, end=''); input()"
    with scripted(script + "; input()", protocol) as engine:
        assert names(engine.turn(c6.Game("J10"))) == turn


@pytest.mark.parametrize(
    ("protocol", "answer"),
    [("cloudict", "AA AB"), ("sau", "AA AB"), ("cloudict", "AAABAC"), ("cloudict", "ordering")],
)
def test_the_start_of_a_malformed_answer_is_not_played(protocol, answer):
    script = f"print('name X'); input(); input(); input(); print('move {answer} now'); input()"
    refused = pytest.raises(EngineError, match=f"answered '{answer}', which is not a turn")
    with scripted(script + "; input()", protocol) as engine, refused:
        engine.turn(c6.Game("J10"))


def test_a_program_that_waits_for_next_is_asked_for_the_first_stone():
    script = """for line in iter(input, 'quit'):
        print({'name': 'name X', 'next': 'move JJJJ'}.get(line, 'ok'))"""
    with scripted(script, "cloudict") as engine:
        assert names(engine.turn(c6.Game())) == "J10"


@pytest.mark.parametrize(
    ("second", "is_legal"), [("move AABA", True), ("move JJJJ", False), ("", False)]
)
def test_sau_refuses_an_illegal_turn_and_takes_another(second, is_legal):
    script = f"""for line in iter(input, 'quit'):
        print({{'name?': 'name X', 'move JJ@@': 'move JJAA', 'error': {second!r}}}.get(line, ''))"""
    with scripted(script, "sau") as engine:
        if is_legal:
            assert names(engine.turn(c6.Game("J10"))) == "A19 B19"
        else:
            with pytest.raises(EngineError, match=r"played JJAA \(J10 A19\), which is illegal"):
                engine.turn(c6.Game("J10"))


@pytest.mark.parametrize(
    ("protocol", "lone"), [("sau", "KI@@"), ("sau", "KIKI"), ("cloudict", "KK")]
)
def test_a_turn_of_one_stone_gets_another_far_away(protocol, lone):
    script = f"""for line in iter(input, 'quit'):
        print('name X' if 'name' in line else 'move {lone}' if line[:4] in 'move next' else '')"""
    with scripted(script, protocol) as engine, pytest.warns(match="left out a stone"):
        assert names(engine.turn(c6.Game("J10"))) == "K11 A1"


def test_an_sau_program_may_play_where_a_stone_was_placed_for_it():
    script = """turns = iter(['KI@@', 'ASLI', 'ASMI'])\nfor line in iter(input, 'quit'):
        print('move ' + next(turns) if 'move' in line else 'name X')"""
    game = c6.Game("J10")
    with scripted(script, "sau") as engine, pytest.warns(match="left out a stone"):
        for answer in ("J11 J12", "H11 H12"):
            game.play(*engine.turn(game))
            game.play(*answer.split())
        assert names(game.stones) == "J10 K11 A1 J11 J12 L11 S1 H11 H12"
        with pytest.raises(EngineError, match="illegal"):
            engine.turn(game)


def test_a_stand_in_never_wins(monkeypatch):
    game = c6.Game("J10 S1 S3 K10 L10 S5 S7 M10 N10 A1 A3")
    assert stand_ins.filled(game, (c6.Point("O10"),)) == (c6.Point("O10"),)
    monkeypatch.setattr(stand_ins, "remotest", lambda _: c6.Point("O10"))
    assert stand_ins.filled(game, (c6.Point("B7"),)) == (c6.Point("B7"),)


def test_a_missing_program_is_named(tmp_path):
    with pytest.raises(OSError, match=r"cannot run .*absent"):
        parse_player({"cmd": str(tmp_path / "absent")}).create().start()


@pytest.mark.parametrize("means", ["stop", "close"])
def test_another_thread_can_call_off_a_turn(tmp_path, means):
    lifelines = mock_engine.Lifelines(tmp_path)
    engine, stop = mock(tmp_path, "parent"), c6.Stop()
    engine.start()
    lifelines.wait_for(2)
    timer = threading.Timer(0.2, stop.set if means == "stop" else engine.close)
    timer.start()
    with pytest.raises(StoppedError):
        engine.turn(c6.Game(GAME), stop)
    timer.join()
    assert lifelines.all_gone()


def test_a_program_does_not_outlive_a_killed_host(tmp_path):
    lifelines = mock_engine.Lifelines(tmp_path)
    players = [mock_engine.player(tmp_path, "parent")] * 2
    script = f"import connect6_core as c6; c6.match(*{players!r}, 1, openings=['J10'])"
    with subprocess.Popen([sys.executable, "-c", script]) as host:
        try:
            lifelines.wait_for(4)
        finally:
            host.kill()
    assert lifelines.all_gone()
