import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

import connect6_core as c6
import naive
from connect6_core.arena.notation import Dialect
from connect6_core.arena.options import EngineOptions
from connect6_core.arena.serving import serve

# Black has J10 to N10, and White is to play.
BLACK_FIVE = "new x\nblack JJ\nwhite AAAC\nblack KJLJ\nwhite AEIJ\nblack MJNJ\n"


def talk(script, **options):
    sink = io.BytesIO()
    source = io.BytesIO(script if isinstance(script, bytes) else script.encode())
    serve(source, sink, EngineOptions(time=0.02, hash=1), **options)
    return sink.getvalue().decode().splitlines()


def stones(reply, dialect=Dialect.CLOUDICT):
    word, letters = reply.split()
    assert word == "move"
    return dialect.read(letters)


def test_the_dialects_count_rows_from_opposite_sides():
    point = c6.Point.parse("K11")
    assert Dialect.CLOUDICT.write([point]) == "KK"
    assert Dialect.SAU.write([point]) == "KI@@"
    assert Dialect.SAU.read("KI@@") == Dialect.CLOUDICT.read("kkKK") == (point,)


def test_each_host_is_greeted_in_its_own_way():
    assert talk("name\nnew black\n") == ["name Connect6", "move JJ"]
    assert talk("name?\r\nnew black\r\n") == ["name Connect6", "move JJ@@"]
    assert talk("\ufeffname") == ["name Connect6"]


@pytest.mark.parametrize(("greeting", "point"), [("name", "K11"), ("name?", "K9")])
def test_the_board_is_shown_the_right_way_up(greeting, point):
    board = str(c6.Game(point)).splitlines()
    assert talk(f"{greeting}\nblack KK\nprint\n")[1:] == board
    assert talk(f"black KK\n{greeting}\nprint\n")[1:] == board


def test_settings_are_silent_and_quit_ends():
    script = "depth 4\nvcf\nunvcf\ntime 0.5\nthreads 1\nlevel 3\nnew white\nend black\n\nquit\nname"
    assert talk(script) == []


@pytest.mark.parametrize("first", ["JJ", "JJJJ", "JJ@@", "jj"])
def test_a_turn_is_answered_and_played(first):
    reply, *board = talk(f"new white\nmove {first}\nprint\n")
    assert board == str(c6.Game(["J10", *stones(reply)])).splitlines()


def test_a_replayed_game_is_defended():
    (reply,) = talk(BLACK_FIVE + "next\n")
    assert c6.Point.parse("O10") in stones(reply)


def test_a_one_stone_win_is_sent_as_a_whole_turn():
    reply, over = talk(BLACK_FIVE + "move SSSQ\nnext\n")
    game = c6.Game("J10 A1 A3 K10 L10 A5 I10 M10 N10 S19 S17")
    assert len(stones(reply)) == 2
    game.play(*stones(reply))
    assert game.outcome is c6.Outcome.BLACK
    assert over == "error: the game is over"


@pytest.mark.parametrize("win", ["OJ", "OJ@@", "OJBB", "BBOJ"])
def test_the_loser_is_sent_the_winning_turn(win):
    assert talk(BLACK_FIVE + f"white SSSQ\nmove {win}\nend\nnew black\n") == ["move JJ"]


@pytest.mark.parametrize("lone", ["{0}@@", "{0}{0}"])
def test_sau_turns_of_one_stone_are_answered_to_the_end(lone):
    # The corners come first, where a missing stone is most likely to be imagined.
    wishes = ["JJ", "AA", "AS", "SA", "SS", "AJ", "SJ", "JA", "JS", *(f"{c}C" for c in "CFILOR")]
    mine, theirs, sink = [], [], io.BytesIO()

    class Referee:
        def readline(self, limit):
            answers = sink.getvalue().decode().splitlines()
            if not answers:
                return b"name?\n"
            assert len(answers) == 1 + len(theirs)
            if theirs:
                mine.extend(stones(answers[-1], Dialect.SAU))
            if any(window <= set(map(str, mine)) for window in naive.WINDOWS):
                return b""
            wish = next(w for w in wishes if Dialect.SAU.read(w)[0] not in mine + theirs)
            theirs.extend(Dialect.SAU.read(wish))
            return f"move {lone.format(wish)}\n".encode()

    serve(Referee(), sink, EngineOptions(time=0.02, hash=1))
    assert len({*mine, *theirs}) == 3 * len(theirs) > 6


def test_a_four_made_by_lone_stones_is_blocked():
    # Black has J10 to L10, and adds M10 alone.
    script = "name?\nblack JJ\nwhite AAAC\nblack KJLJ\nwhite SSSQ\nmove MJ@@\nerror\n"
    _, first, second = talk(script)
    game = c6.Game("J10 A19 A17 K10 L10 S1 S3 M10 S19")
    game.play(*stones(first, Dialect.SAU))
    assert game.threats(c6.Color.BLACK).stones_to_block == 0
    assert len(stones(second)) == 2


@pytest.mark.parametrize("start", ["new black\n", "move JJ\n", BLACK_FIVE + "move SSSQ\n"])
def test_a_refused_turn_is_replaced_by_a_new_one(start):
    replies = talk(start + "error\n" * 3)
    assert len({frozenset(stones(reply)) for reply in replies}) == 4


def test_a_refused_turn_leaves_the_board():
    _, second, *board = talk("move JJ\nerror\nprint\n")
    assert board == str(c6.Game(["J10", *stones(second)])).splitlines()


@pytest.mark.parametrize(
    "line",
    [
        *("move", "move JJKK", "move KKJJ", "move KK", "move KKK", "move ZZZZ", "move @@@@"),
        *("black KKLL", "white KKLLMM", "remove it", "next please", "error", "x" * 20_000),
        *("time 0", "time nan", "time move", "depth -1", "threads 0", "level 11", "level"),
        *("threads 99999999999999", "depth 1e3"),
    ],
    ids=lambda line: line[:24],
)
def test_a_bad_line_is_answered_and_changes_nothing(line):
    answer, *board = talk(f"black JJ\n{line}\nprint\n")
    assert answer.startswith("error: ")
    assert "move" not in answer
    assert board == str(c6.Game("J10")).splitlines()


def test_the_longest_line():
    longest = "name".ljust(4095) + "\n"
    assert talk(f"{longest} {longest}{longest}") == [
        "name Connect6",
        "error: the line is longer than 4096 bytes",
        "name Connect6",
    ]


def test_help_cannot_be_taken_for_a_reply():
    lines = talk("help\n")
    assert lines
    assert not any("move" in line or line.startswith("name") for line in lines)


def test_a_huge_depth_still_answers_within_the_time():
    assert len(stones(*talk("depth 9999999999999\nmove JJ\n"))) == 2


@given(st.binary())
def test_any_bytes_are_survived(noise):
    assert talk(noise + b"\nname\n")[-1] == "name Connect6"
