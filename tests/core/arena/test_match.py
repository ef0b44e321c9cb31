import re
import sys
import time
from itertools import count

import numpy as np
import pytest

import connect6_core as c6
import mock_engine
from connect6_core.arena import runner
from connect6_core.arena.options import EngineOptions
from job_samples import first_empty_points

ENGINE = "nodes=300,hash=1,name=Ours"
BOOK = ["J10 K11 K9", "J10 J11 K9"]


def stones(result):
    return [game.stones for game in result.games]


def test_each_opening_is_played_with_both_colours(tmp_path):
    output = tmp_path / "match.sgf"
    result = c6.match(ENGINE, first_empty_points, 4, output=output, workers=1)
    assert (result.wins, result.losses, result.draws) == (4, 0, 0)
    assert result.pairs == (0, 0, 0, 0, 2)
    assert min(result.seconds_per_turn) > 0
    openings = [game.stones[: game.opening_stones] for game in result.games]
    assert openings[0] == openings[1] != openings[2] == openings[3]
    records = list(c6.read_games(output))
    assert [record.game for record in records] == [game.game for game in result.games]
    assert [record.black for record in records] == ["Ours", "first_empty_points"] * 2
    assert [record.result for record in records] == [c6.Outcome.BLACK, c6.Outcome.WHITE] * 2


@pytest.mark.parametrize("size", [6, 7, 12, 15])
def test_a_match_on_a_smaller_board_is_saved_and_resumed(tmp_path, size):
    options = {"size": size, "output": tmp_path / "match.sgf", "resume": True}
    c6.match(ENGINE, first_empty_points, 1, **options)
    result = c6.match(ENGINE, first_empty_points, 2, **options)
    games = [record.game for record in c6.read_games(options["output"])]
    assert games == [game.game for game in result.games]
    assert ({game.size for game in games}, result.losses) == ({size}, 0)
    assert not any(game.reason for game in result.games)


def test_a_seed_fixes_the_games_however_many_run_at_once():
    def play(seed, workers):
        players = "level=2,hash=1", "level=1,hash=1"
        return stones(c6.match(*players, 4, openings=BOOK, seed=seed, workers=workers))

    assert play(1, workers=1) == play(1, workers=3) != play(2, workers=3)


@pytest.mark.parametrize(("fault", "ending"), [("exit", "forfeit"), ("hang", "time")])
def test_a_failing_engine_forfeits_and_the_match_goes_on(tmp_path, fault, ending):
    output = tmp_path / "match.sgf"
    faulty = mock_engine.player(
        tmp_path, fault, name="Faulty", clock=0.3 if fault == "hang" else 30
    )
    result = c6.match(faulty, ENGINE, 2, openings=BOOK, output=output, workers=2)
    assert result.losses == 2
    assert f"game 2: Faulty {result.games[1].reason}" in str(result)
    for record in c6.read_games(output):
        assert record.ending == ending
        assert record.result is (c6.Outcome.BLACK if record.black == "Ours" else c6.Outcome.WHITE)
        assert result.games[int(record.event[-1]) - 1].reason in record.tree.root.comment


def test_a_forfeit_quotes_the_last_lines_each_way(tmp_path):
    (game,) = c6.match(mock_engine.player(tmp_path, "occupied"), ENGINE, 1, openings=BOOK).games
    assert game.reason.startswith("played JJSS (J10 S19), which is illegal")
    assert game.reason.endswith(
        "it was last sent 'black JJJJ', 'white KKKI', 'next', "
        "and last wrote 'name Mock', 'Searching 1/1', 'move JJSS'"
    )


@pytest.mark.parametrize(
    ("fault", "timeout", "cause"),
    [
        ("stillborn", 30, "exited with status 1, saying 'No module named numpy'"),
        ("deaf", 0.3, "gave no name within 0.3 s; .* Does it flush"),
    ],
)
def test_a_program_that_never_answers_ends_the_match(tmp_path, fault, timeout, cause):
    program = mock_engine.player(tmp_path, fault, name="Bot", timeout=timeout)
    with pytest.raises(OSError, match=f"Bot did not start: it {cause}"):
        c6.match(ENGINE, program, 20, openings=BOOK, output=tmp_path / "match.sgf")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("order", [1, -1])
def test_a_program_that_never_plays_a_turn_ends_the_match(tmp_path, order):
    players = [ENGINE, mock_engine.player(tmp_path, "exit", name="Bot")][::order]
    with pytest.raises(OSError, match="Bot has not played one turn in 4 games: it exited"):
        c6.match(*players, 20, openings=BOOK, workers=1)


def test_the_log_has_every_line_and_is_added_to(tmp_path):
    log = tmp_path / "traffic.log"
    log.write_text("An earlier run\n")
    c6.match(mock_engine.player(tmp_path, "exit", name="Bot"), ENGINE, 1, openings=BOOK, log=log)
    earlier, *lines = log.read_text().splitlines()
    assert earlier == "An earlier run"
    parts = [re.fullmatch(r"[\d:.]{12} game 1 Bot (.) (.*)", line).groups() for line in lines]
    sent, received, errors = ([text for way, text in parts if way == mark] for mark in "><!")
    assert sent == ["name", "new xxx", "black JJJJ", "white KKKI", "next"]
    assert (len(received), received[-1], errors) == (3, "name Mock", ["out of patterns"])


def test_the_log_holds_no_control_characters(tmp_path):
    log = tmp_path / "traffic.log"
    c6.match(mock_engine.player(tmp_path, "babble"), ENGINE, 1, openings=BOOK, log=log)
    assert log.read_text().endswith("< move \\x1b?\n")


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_full_disk_is_named_and_forfeits_no_game(tmp_path):
    seen = []
    with pytest.raises(OSError, match="No space left on device: '/dev/full'"):
        program = mock_engine.player(tmp_path)
        c6.match(program, ENGINE, 2, openings=BOOK, log="/dev/full", on_progress=seen.append)
    assert [game.ending for game in seen[-1].games] == ["six"]


def test_an_engine_plays_with_its_settings():
    result = c6.match(c6.Engine(level=2, hash_mb=1, seed=5), c6.Engine(2, 1, level=1), 2)
    assert result.names == ("Connect6 hash=1 level=2 seed=5", "Connect6 hash=1 level=1")
    assert stones(result) == stones(c6.match("level=2,hash=1,seed=5", "level=1,hash=1", 2))


def test_a_subclass_of_engine_plays_in_its_own_way():
    class Hasty(c6.Engine):
        def search(self, game):
            return super().search(game, among=[first_empty_points(game)], nodes=1)

    result = c6.match(ENGINE, Hasty(1, 1), 1, openings=BOOK)
    assert stones(result) == stones(c6.match(ENGINE, first_empty_points, 1, openings=BOOK))


@pytest.mark.parametrize(
    "choose",
    [
        lambda game: np.flatnonzero(game.legal_mask())[: game.stones_left],
        lambda game: (point.index for point in first_empty_points(game)),
        lambda game: np.int64(0) if game.stones_left == 1 else first_empty_points(game),
        lambda game: c6.Engine(1, 1).search(game, among=[first_empty_points(game)], nodes=1),
    ],
)
def test_a_function_may_answer_with_indices_or_a_search_result(choose):
    (game,) = c6.match(choose, ENGINE, 1, openings="none").games
    assert (game.stones[0].index, game.ending) == (0, "six")


def test_copies_of_one_game_get_no_error_bar():
    def from_the_top(game):
        return game.empty_points()[-game.stones_left :]

    result = c6.match(first_empty_points, from_the_top, 40, openings=[""], sprt=(0, 400))
    assert (len(result.games), result.repeats, result.elo_error) == (40, 38, float("inf"))
    assert result.sprt.accepted is None
    assert "+/-" not in str(result) and "95%" not in str(result)
    assert "Repeats 38 of the 40 games" in str(result)

    few, many = (c6.match(first_empty_points, from_the_top, n, openings=BOOK) for n in (4, 40))
    assert (few.repeats, many.repeats, "Repeats" in str(few)) == (0, 36, False)
    assert many.elo_interval == pytest.approx(few.elo_interval)


def test_an_illegal_script_forfeits():
    result = c6.match(ENGINE, lambda game: ["J10", "A1"], 1, openings=BOOK)
    assert result.wins == 1
    assert result.games[0].reason.startswith("played J10 A1, which is illegal")


def test_a_function_may_answer_in_text_and_its_own_faults_end_the_match():
    def in_text(game):
        return " ".join(map(str, first_empty_points(game)))

    result = c6.match(ENGINE, in_text, 1, openings=BOOK)
    assert stones(result) == stones(c6.match(ENGINE, first_empty_points, 1, openings=BOOK))
    assert repr(result) == "<MatchResult 'Ours' against 'in_text': 1-0-0>"
    with pytest.raises(TypeError, match="must return a turn's stones, not NoneType"):
        c6.match(ENGINE, lambda game: None, 1, openings=BOOK)
    with pytest.raises(ZeroDivisionError):
        c6.match(ENGINE, lambda game: 1 / 0, 1, openings=BOOK)


def test_openings_may_be_records():
    (played,) = c6.match(ENGINE, first_empty_points, 1, openings=c6.parse_games(BOOK[1])).games
    assert c6.Game(played.stones[: played.opening_stones]) == c6.Game(BOOK[1])


def test_a_game_with_no_room_for_a_six_is_drawn():
    def weave(game):
        # No more than two in a row of one colour, in any direction.
        black = game.to_move is c6.Color.BLACK
        mine = [p for p in game.empty_points() if ((p.column + 2 * p.row) % 4 < 2) == black]
        return mine[: game.stones_left]

    (played,) = c6.match(weave, weave, 1, openings=[""]).games
    assert (played.outcome, played.ending) == (c6.Outcome.DRAW, "dead draw")
    game = played.game
    assert game.outcome is None
    game.undo_turn()
    assert any(game.live_windows(color) for color in c6.Color)


def test_the_clock_runs_down_gains_its_increment_and_can_fall(monkeypatch):
    clocks = []

    class Slow:
        def search(self, game, clock, **limits):
            clocks.append(clock)
            time.sleep(0.05 if len(clocks) == 1 else clock[0] + 0.2)
            return c6.Engine(threads=1, hash_mb=1).search(game, nodes=10)

    monkeypatch.setattr(EngineOptions, "create", lambda self: Slow())
    (game,) = c6.match("clock=2+0.2", first_empty_points, 1, openings=BOOK).games
    assert clocks[0] == (2, 0.2)
    assert 0.2 <= clocks[1][0] <= 2.15
    assert (game.score, game.ending) == (0, "time")


def test_the_referee_keeps_the_clock_of_a_program(tmp_path):
    # The clock, and not the far longer time-out, ends the wait.
    slow = mock_engine.player(tmp_path, "hang", clock="0.2+5", timeout=600)
    (game,) = c6.match(slow, ENGINE, 1, openings=BOOK).games
    assert (game.score, game.ending, game.turns[0]) == (0, "time", 0)
    assert game.reason.startswith("ran out of time; it was last sent")
    (game,) = c6.match(mock_engine.player(tmp_path, clock=60), ENGINE, 1, openings=BOOK).games
    assert game.ending == "six"


def test_the_sprt_ends_the_match_for_good(tmp_path):
    options = {"sprt": (0, 400), "output": tmp_path / "m.sgf", "workers": 1}
    result = c6.match(ENGINE, first_empty_points, 100, **options)
    assert result.sprt.accepted == "H1"
    assert len(result.games) == 10
    assert c6.match(ENGINE, first_empty_points, 100, resume=True, **options) == result


def test_parallel_games_leave_room_for_the_players_threads(monkeypatch):
    asked = {}
    monkeypatch.setattr(
        runner, "run_jobs", lambda *_, **options: asked.update(options) or (x for x in ())
    )
    c6.match("threads=1", "threads=2", 2)
    assert (asked["workers"], asked["threads"]) == (None, 2)
    c6.match("threads=1", first_empty_points, 2)
    assert asked["workers"] == 1


@pytest.mark.parametrize(
    ("second", "options", "complaint"),
    [
        ("level=11", {}, "level"),
        (ENGINE, {"games": 0}, "games must be"),
        (ENGINE, {"sprt": (5, 0)}, "SPRT"),
        (ENGINE, {"sprt": 5}, "two Elo differences"),
        (ENGINE, {"workers": 0}, "workers"),
        (ENGINE, {"workers": 1.5}, "workers"),
        (ENGINE, {"on_progress": 1}, "on_progress"),
        (ENGINE, {"openings": c6.Game()}, "not one game"),
        ({"network": __file__}, {}, "test_match.py: this is not a Connect6 network"),
        ("cmd=x,protocol=sau", {}, "cannot set up an opening"),
        (ENGINE, {"size": 5}, "size must be at least 6"),
        ("cmd=x", {"size": 15}, "Cloudict program plays only on 19×19, not 15×15"),
        ("cmd=x,protocol=sau", {"size": 9, "openings": [""]}, "SAU program plays only on 19×19"),
        ("cmd=x,protocol=botzone-json", {}, "play with --size 15"),
        (ENGINE, {"size": 9, "openings": BOOK}, "opening 1: stone 1: J10 is off the 9×9 board"),
        (ENGINE, {"size": 15, "openings": [c6.Record(c6.Game("H8"))]}, "or 'Size: 15'"),
        (ENGINE, {"openings": [c6.Game("E5", 9)]}, "opening 1: its board has size 9"),
        (lambda game: range(game.stones_left), {"size": 9}, "give game.point"),
        (ENGINE, {"log": "games.sgf"}, "a log is no record"),
        (ENGINE, {"log": "bot.py"}, "a log would damage"),
        ("function=choose", {}, "FILE.py:NAME"),
        ("cmd=./no-such-engine", {}, "cannot run"),
    ],
)
def test_a_match_that_cannot_start_leaves_no_file(tmp_path, second, options, complaint):
    with pytest.raises((ValueError, TypeError, OSError), match=complaint):
        c6.match(ENGINE, second, output=tmp_path / "match.sgf", **options)
    assert not list(tmp_path.iterdir())


class TestResuming:
    @pytest.fixture
    def output(self, tmp_path):
        return tmp_path / "match.sgf"

    @pytest.fixture
    def journal(self, output):
        """The journal of a match of six games that was interrupted after three."""
        calls = count(1)

        def interrupt(result):
            if next(calls) == 3:
                raise KeyboardInterrupt

        with pytest.raises(KeyboardInterrupt):
            c6.match(ENGINE, first_empty_points, 6, output=output, workers=1, on_progress=interrupt)
        return output.with_name("match.sgf.journal")

    def resume(self, output, first=ENGINE, games=6, **options):
        return c6.match(first, first_empty_points, games, output=output, resume=True, **options)

    def numbers(self, output):
        return [int(record.event.split()[-1]) for record in c6.read_games(output)]

    def test_each_remaining_game_is_played_once(self, output, journal):
        before = output.read_bytes()
        assert stones(self.resume(output)) == stones(c6.match(ENGINE, first_empty_points, 6))
        assert output.read_bytes().startswith(before)
        assert self.numbers(output) == [1, 2, 3, 4, 5, 6]

    def test_a_finished_match_can_be_extended(self, output, journal):
        assert self.resume(output) == self.resume(output)
        self.resume(output, games=8)
        assert self.numbers(output) == list(range(1, 9))

    @pytest.mark.parametrize("damage", ["torn journal", "torn records", "lost records"])
    def test_a_write_cut_short_is_mended(self, output, journal, damage):
        if damage == "torn journal":
            journal.write_bytes(journal.read_bytes() + b'{"number": 4, "sto')
        elif damage == "torn records":
            output.write_bytes(output.read_bytes()[:-30])
        else:
            output.unlink()
        assert self.resume(output) == self.resume(output)
        assert self.numbers(output) == [1, 2, 3, 4, 5, 6]

    def test_edited_records_are_kept(self, output, journal):
        output.write_bytes(output.read_bytes().replace(b"The opening", b"My opening"))
        self.resume(output)
        assert output.read_bytes().count(b"My opening") == 3
        assert self.numbers(output) == [1, 2, 3, 4, 5, 6]

    def test_two_runs_at_once_do_not_double_a_game(self, output, journal):
        with pytest.raises(OSError, match="sgf is in use by another run"):
            self.resume(output, on_progress=lambda _: self.resume(output))
        assert len(self.resume(output).games) == 6
        assert self.numbers(output) == [1, 2, 3, 4, 5, 6]

    def test_other_settings_are_refused(self, output, journal):
        before = output.read_bytes(), journal.read_bytes()
        for change, complaint in [
            ({"first": ENGINE.replace("300", "400")}, "first.nodes was 300 and is now 400"),
            ({"seed": 1}, "seed was 0"),
            ({"openings": BOOK}, "openings was"),
            ({"size": 15}, "size was 19 and is now 15"),
            ({"sprt": (0, 10)}, "sprt was not set"),
            ({"games": 2}, "already holds game 3"),
        ]:
            with pytest.raises(ValueError, match=complaint):
                self.resume(output, **change)
        with pytest.raises(ValueError, match="already exists"):
            c6.match(ENGINE, first_empty_points, 6, output=output)
        assert (output.read_bytes(), journal.read_bytes()) == before

    def test_a_bad_journal_is_refused(self, output, journal):
        good = journal.read_bytes()
        for bad, complaint in [
            (b"", "not the journal"),
            (b"[1]\n", "not the journal"),
            (good.replace(b'"release": ', b'"release": 1, "x": '), "not the journal"),
            (good.replace(b'"version": 2', b'"version": 3'), "newer release"),
            (good.replace(b'"number": 2', b'"number": 1'), "line 3: the journal is damaged"),
            (re.sub(rb'"turns": \[\d+', b'"turns": [-1', good), "line 2: the journal is damaged"),
            (good.replace(b'"turns": [', b'"turns": [' + b"9" * 400), "line 2: the journal is"),
            (good.replace(b'"opening_stones": ', b'"opening_stones": 99'), "line 2: the journal"),
            (re.sub(rb'"seconds": \[[^,]+', b'"seconds": [NaN', good), "line 2: the journal is"),
            (good + b"null\n", "line 5: the journal is damaged"),
        ]:
            journal.write_bytes(bad)
            with pytest.raises(ValueError, match=complaint):
                self.resume(output)
        journal.unlink()
        with pytest.raises(ValueError, match="cannot be resumed"):
            self.resume(output)
