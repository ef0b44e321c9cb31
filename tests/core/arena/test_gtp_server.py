import io
import re
import threading

import pytest

import connect6_core as c6
from connect6_core.arena.options import EngineOptions
from connect6_core.arena.serving import serve
from connect6_core.arena.serving.gtp import GtpServer
from connect6_core.arena.serving.gtp_clock import GtpClock
from job_samples import wait_until

# Black has K10 to N10 in GTP's lettering, and White is to play.
BLACK_FOUR = "play B K10\nplay W A1,A3\nplay B L10,M10\nplay W A5,A7\nplay B N10,T1\n"
BLACK_WINS = f"{BLACK_FOUR}play W C1,C3\nplay B O10,P10\n"
INFO = r"info move (\w+) visits [1-9]\d* winrate (\d+) order (\d+) pv \1((?: [A-T]\d+)*)"


def talk(script, **options):
    sink = io.BytesIO()
    options = EngineOptions(**{"time": 0.02, "hash": 1} | options)
    serve(io.BytesIO(script.encode()), sink, options, "gtp")
    *answers, rest = sink.getvalue().decode().split("\n\n")
    assert rest == ""
    return [answer.rstrip() for answer in answers]


def test_numbers_comments_and_blank_lines():
    script = "1 protocol_version\r\n\n# hello\n\t22\tname # who?\n3 fly\nquit\nname\n"
    assert talk(script) == ["=1 2", "=22 Connect6", "?3 unknown command", "="]


def test_every_listed_command_is_known():
    names = talk("list_commands")[0][2:].split()
    assert {"undo", "lz-analyze", "gogui-rules_final_result", "time_left"} < set(names)
    answers = talk("".join(f"known_command {name}\n" for name in [*names, "fly"]))
    assert answers == ["= true"] * len(names) + ["= false"]


def test_the_lettering_has_no_i_and_rows_count_from_the_bottom():
    *_, shown, board = talk("play black j2\nplay WHITE T19\nshowboard\ngogui-rules_board")
    assert shown.splitlines()[1:-1] == str(c6.Game("I2 S19")).splitlines()[:-1]
    assert "".join(shown.splitlines()[-1].split()) == "ABCDEFGHJKLMNOPQRST"
    rows = [row.split() for row in board[2:].splitlines()]
    assert (rows[0][18], rows[17][8], len(rows)) == ("O", "X", 19)


@pytest.mark.parametrize("size", [6, 9, 15])
def test_any_size_is_played(size):
    script = f"boardsize {size}\nclear_board\ngogui-rules_board_size\ngogui-rules_legal_moves\n"
    *_, told, legal, beyond, stone, shown = talk(f"{script}play b Q16\ngenmove b\nshowboard")
    assert (told, len(legal[2:].split()), beyond) == (f"= {size}", size**2, "? illegal move")
    assert stone[2:] in legal.split()
    assert (len(shown.splitlines()), len(shown.splitlines()[-1].split())) == (size + 2, size)


def test_a_turn_is_two_stones_from_one_search(monkeypatch):
    searches, search = [], c6.Engine.search
    monkeypatch.setattr(c6.Engine, "search", lambda *a, **k: searches.append(k) or search(*a, **k))
    side = "gogui-rules_side_to_move\n"
    first, same, second, other = talk(f"{BLACK_FOUR}genmove w\n{side}genmove w\n{side}")[-4:]
    assert (same, other, len(searches)) == ("= white", "= black", 1)
    assert {first[2:], second[2:]} in ({"J10", "O10"}, {"H10", "O10"}, {"J10", "P10"})


def test_undo_takes_back_one_stone_and_the_plan_with_it():
    script = f"{BLACK_FOUR}genmove w\nundo\nundo\nundo\nplay b T1,T3\ngenmove w\ngenmove w\n"
    assert not any(answer.startswith("?") for answer in talk(script))
    assert talk("play b K10\nundo\nundo\nplay b K10") == ["=", "=", "? cannot undo", "="]


def test_the_rules_commands_follow_the_game():
    ask = "gogui-rules_legal_moves\ngogui-rules_final_result\nfinal_score\n"
    legal, result, score = talk(BLACK_FOUR + ask)[-3:]
    assert (len(legal[2:].split()), "K10" in legal, "J10" in legal) == (352, False, True)
    assert (result, score) == ("= The game is not over", "? cannot score")
    assert talk(BLACK_WINS + ask)[-3:] == ["=", "= Black wins", "= B+"]
    over = talk(BLACK_WINS + "genmove w\ngenmove b\nplay w D4")[-3:]
    assert over == ["= resign", "= pass", "? illegal move"]


@pytest.mark.parametrize(
    "line",
    [
        *("play w K10", "play b A1", "play w I5", "play w A20", "play w pass", "play w A1,K10"),
        *("play w A1,A2,A3", "play x A1", "play w", "genmove b", "genmove", "boardsize 20"),
        *("boardsize 5", "boardsize x", "time_settings 1 nan 0", "time_left w 1", "7", "x" * 9000),
        *("lz-analyze b 10", "lz-analyze avoid w A1 1", "kata-time_settings fischer 1"),
    ],
    ids=lambda line: line[:28],
)
def test_a_bad_command_is_refused_and_changes_nothing(line):
    _, before, answer, after = talk(f"play b K10\nshowboard\n{line}\nshowboard\n")
    assert (answer[0], after) == ("?", before)


@pytest.mark.parametrize(
    ("settings", "option", "time", "clock"),
    [
        ("", None, None, None),
        ("time_settings 60 0 0", None, None, (60, 0)),
        ("time_settings 60 0 0\ntime_left w 7 0\ntime_left b 1 0", 2, 2, (7, 0)),
        ("time_left w -0.5 0", None, None, (0, 0)),
        ("time_settings 0 1 0", None, None, None),
        ("time_settings 0 5 1", None, 4, None),
        ("time_settings 32 50 10", None, 10, None),
        ("time_settings 32 50 10\ntime_left w 5 4", None, 2, None),
        ("kata-time_settings fischer 9.5 0.25", None, None, (9.5, 0.5)),
    ],
)
def test_the_clock_limits_the_search(monkeypatch, settings, option, time, clock):
    asked, search = [], c6.Engine.search

    def quick(engine, game, **limits):
        asked.append(limits)
        return search(engine, game, nodes=10)

    monkeypatch.setattr(c6.Engine, "search", quick)
    talk(f"{settings}\nplay b K10\ngenmove w\n", time=option)
    assert asked == [{"time": time, "clock": clock}]


def test_the_clock_runs_on_if_the_host_is_silent():
    clock = GtpClock(16, period=10, stones=4)
    clock.spend(18)
    clock.spend(0)
    assert clock.limits(2) == (pytest.approx(6.4), None)
    clock.spend(7)
    clock.spend(0)
    assert clock.limits(2) == (4, None)
    clock.restart()
    assert clock.limits(2) == (5, None)


@pytest.mark.parametrize("stones", ["L11,L9", "L11"])
def test_analysis_streams_several_lines_until_any_input(stones):
    sent = []
    # Neither the level nor the book holds the analysis back.
    server = GtpServer(EngineOptions(hash=1, level=1, book=True), sent.append)
    for line in ("play b K10", f"play w {stones}", "5 lz-analyze 1"):
        server.handle(line)
    wait_until(lambda: sum(line.count("info") > 2 for line in sent) > 1)
    server.handle("\n")
    assert not any(thread.name.startswith("connect6-analysis") for thread in threading.enumerate())
    assert (sent[2], sent[-1]) == ("=5 ", "")
    for line in sent[3:-1]:
        assert not re.sub(INFO, "", line).strip()
        points, chances, orders, _ = zip(*re.findall(INFO, line), strict=True)
        assert list(map(int, orders)) == list(range(line.count("info")))
        assert len(set(points)) == len(points)
        assert all(0 <= int(chance) <= 10_000 for chance in chances)


def test_the_winrate_is_for_the_side_to_move():
    sent = []
    server = GtpServer(EngineOptions(hash=1), sent.append)
    for line in f"{BLACK_FOUR}play W C1,C3\nlz-analyze black interval 1 maxmoves 1".splitlines():
        server.handle(line)
    wait_until(lambda: sent[-1].startswith("info"))
    server.close()
    assert re.fullmatch(INFO, sent[-2])[2] == "10000"


def test_the_end_of_input_ends_an_analysis():
    assert talk("lz-analyze\nname\nlz-analyze b 1000") == ["=", "= Connect6", "="]
    assert talk(f"{BLACK_WINS}lz-analyze")[-1] == "="
