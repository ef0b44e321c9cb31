"""The puzzle of the day, the streak, and the stream of rated puzzles."""

import datetime
import statistics
from itertools import pairwise

import pytest

from connect6_qt.practice import tries
from connect6_qt.practice.drills import Drill
from connect6_qt.practice.puzzle import rated
from connect6_qt.practice.stream import DAILY, DRILLS, STREAM, Stream, daily
from connect6_qt.storage.database import Database

MONDAY, DAY = datetime.date(2027, 1, 4), datetime.timedelta(days=1)


class Calendar:
    def __init__(self):
        self.day = MONDAY

    def __call__(self):
        return self.day


@pytest.fixture
def today():
    return Calendar()


@pytest.fixture
def stream(qapp, home, today):
    stream = Stream(Database(home), today)
    stream.open_chapter(STREAM)
    return stream


def rating_of(stream):
    return next(puzzle.rating for puzzle in rated() if puzzle.id == stream.exercise.id)


def test_the_daily_puzzle_is_fixed_by_the_date_and_grows_harder_through_the_week():
    puzzles = [daily(MONDAY + n * DAY) for n in range(3 * 365)]
    assert len({puzzle.id for puzzle in puzzles}) == len(puzzles)
    assert [p.rating for p in puzzles[:7]] == sorted(p.rating for p in puzzles[:7])
    # Players of different releases compare notes.
    assert puzzles[0].id == "b9892236d1dd"


def test_a_streak_lasts_until_a_day_is_left_out(stream, today, home):
    for days in (1, 2, 3):
        stream.refresh()
        stream.open_chapter(DAILY)
        assert (stream.streak, stream.done_today) == (days - 1, False)
        stream.note_solved(unaided=days != 2)
        assert (stream.streak, stream.done_today) == (days, True)
        today.day += DAY
    stream.refresh()
    assert (stream.chapter_index, stream.exercise.id) == (DAILY, daily(today.day).id)
    today.day += DAY
    assert stream.streak == 0
    # Yesterday's, which was still open.
    stream.note_solved(unaided=True)
    again = Stream(Database(home), today)
    assert (again.streak, again.done_today) == (4, False)


@pytest.mark.parametrize("limit", [800, 1700])
def test_puzzles_stay_near_the_rating_which_finds_the_players_limit(stream, limit):
    gaps, new = [], []
    for _ in range(50):
        if not stream.exercise.text.startswith("You missed"):
            gaps.append(abs(rating_of(stream) - stream.rating))
            new.append(stream.exercise.id)
        if rating_of(stream) <= limit:
            stream.note_solved(unaided=True)
        else:
            stream.note_slip()
        stream.advance()
    assert statistics.mean(gaps) < 50 and len(set(new)) == len(new) > 25
    assert stream.rating == pytest.approx(limit, abs=120)


def test_missed_puzzles_and_drills_come_back_ever_later_and_are_rated_once(stream, today):
    missed, drill = stream.exercise.id, Drill("own", "J10")
    stream.note_slip()
    stream.note_solved(unaided=True)
    rating = stream.rating
    stream.keep([drill])
    assert stream.due() == [drill]
    days = {missed: [], "own": []}
    for day in range(100):
        stream.open_chapter(DRILLS)
        while stream.exercise:
            days[stream.exercise.id].append(day)
            stream.note_solved(unaided=True)
            stream.advance()
        today.day += DAY
    assert (days[missed][0], days["own"][0], stream.rating) == (1, 0, rating)
    for seen in days.values():
        gaps = [later - earlier for earlier, later in pairwise(seen)]
        assert len(gaps) > 1 and gaps == sorted(set(gaps))


def test_what_is_due_comes_between_new_puzzles_until_it_is_removed(stream):
    own = [Drill("old", "J10"), Drill("new", "K10")]
    stream.keep(own)
    seen = []
    for _ in range(3):
        stream.advance()
        seen.append(stream.exercise.id if stream.shows_drill else "rated")
    assert seen == ["new", "rated", "old"]
    stream.remove_drill()
    stream.refresh()
    stream.keep(own)
    assert stream.due() == own[1:]


def test_the_stream_goes_on_when_every_puzzle_has_been_seen(stream, home):
    with Database(home).transaction() as sql:
        for puzzle in rated():
            tries.add(sql, tries.Try(puzzle.id, 900, MONDAY, tries.Event.MISSED))
    for _ in range(3):
        last = stream.exercise.id
        stream.advance()
        assert stream.exercise.id != last
