"""The file of progress, and the way through a course."""

import json

import pytest

from connect6_core import Game
from connect6_qt.practice import grades, progress
from connect6_qt.practice.course import Course
from connect6_qt.practice.lessons import lessons
from connect6_qt.practice.progress import HELPED, SOLVED, Progress

VERSION_1 = {
    "version": 1,
    "results": {"0123456789ab": "solved", "lesson/six": "helped"},
    "missed_wins": {"ba9876543210": {"stones": "K11 K9", "black": "J10", "white": ""}},
}


@pytest.fixture
def told():
    return []


@pytest.fixture
def start(tmp_path, told):
    def start():
        kept = Progress(tmp_path)
        kept.failed.connect(told.append)
        kept.load()
        return kept

    return start


@pytest.fixture
def file(tmp_path):
    return tmp_path / "practice.json"


def test_the_better_result_is_kept_and_windows_share_the_file(start, told):
    first, second = start(), start()
    first.note("a", unaided=False)
    second.note("b", unaided=False)
    first.note("b", unaided=True)
    second.note("b", unaided=False)
    assert [start().result(name) for name in "abc"] == [HELPED, SOLVED, None]
    assert told == []


def test_version_1_opens_and_unknown_puzzles_keep_their_results(start, file):
    file.write_text(json.dumps(VERSION_1))
    kept = start()
    assert kept.missed_wins()[0].game().stones_left == 2
    kept.note("lesson/six", unaided=False)
    assert json.loads(file.read_text()) == VERSION_1


def test_a_missed_win_is_kept_once_until_it_is_removed(start):
    game = Game.from_position("J10", "K11 K9")
    game.place("A1")
    start().add_missed_wins([game])
    start().add_missed_wins([game.transformed(3)])
    (puzzle,) = start().missed_wins()
    assert puzzle.game() == game
    start().remove_missed_win(puzzle.id)
    assert start().missed_wins() == []
    with pytest.raises(ValueError, match="finished"):
        start().add_missed_wins([Game("A1 S1 S3 A2 A3 S5 S7 A4 A5 S9 S11 A6")])


def changed(**fields):
    return json.dumps(VERSION_1 | fields).encode()


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"\xff\xfe\x00",
        b"[" * 100_000,
        b"[]",
        changed()[:-9],
        changed(version="1"),
        changed(version=0),
        changed(results=[]),
        changed(results={"a": []}),
        changed(results={"a": "maybe"}),
        changed(missed_wins={"a": None}),
        changed(missed_wins={"a": {"stones": "J10 J10", "black": "", "white": ""}}),
        changed(missed_wins={"a": {"stones": 5, "black": "", "white": ""}}),
    ],
    ids=lambda data: str(len(data)),
)
def test_a_damaged_file_is_set_aside_and_named(start, told, file, data):
    earlier = file.with_name("practice-damaged-1.json")
    earlier.write_text("earlier")
    file.write_bytes(data)
    start().note("a", unaided=True)
    (message,) = told
    assert "damaged" in message and message.endswith("practice-damaged-2.json")
    assert file.with_name("practice-damaged-2.json").read_bytes() == data
    assert earlier.read_text() == "earlier"
    assert start().result("a") == SOLVED


def test_a_newer_file_is_left_alone(start, told, file):
    file.write_bytes(changed(version=2))
    kept = start()
    kept.note("a", unaided=True)
    assert kept.result("a") == SOLVED
    assert file.read_bytes() == changed(version=2)
    assert len(told) == 1 and "newer" in told[0]


def test_what_could_not_be_written_is_written_later(start, told, monkeypatch):
    def full(path, data):
        raise OSError(28, "No space left on device")

    kept = start()
    kept.note("a", unaided=True)
    with monkeypatch.context() as patch:
        patch.setattr(progress, "write_atomically", full)
        kept.note("b", unaided=True)
    assert len(told) == 1 and "No space left" in told[0]
    kept.note("c", unaided=True)
    assert [start().result(name) for name in "abc"] == [SOLVED] * 3


def test_a_course_passes_over_what_is_done_and_comes_back_for_the_rest(start):
    kept, chapters = start(), lessons()[:2]
    ids = [exercise.id for chapter in chapters for exercise in chapter.exercises]
    for at in (0, 2, 4):
        kept.note(ids[at], unaided=True)
    course, seen = Course(chapters, kept), []
    for _ in range(5):
        seen.append(ids.index(course.exercise.id))
        course.advance()
    assert seen == [1, 3, 5, 6, 1]
    assert course.totals() == (3, 7)


def test_a_finished_course_is_repeated_in_order_to_its_end(start):
    kept, chapters = start(), lessons()[:2]
    exercises = [exercise for chapter in chapters for exercise in chapter.exercises]
    for exercise in exercises:
        kept.note(exercise.id, unaided=True)
    course = Course(chapters, kept)
    seen = [course.exercise]
    while course.following():
        course.advance()
        seen.append(course.exercise)
    assert seen == exercises


def test_a_course_opens_at_the_last_chapter_unless_that_is_empty(start):
    chapters = [*grades.grades(), grades.missed_wins([])]
    assert Course(chapters, start(), "win-4").chapter.id == "win-4"
    assert Course(chapters, start(), grades.MISSED).chapter.id == "win-2"
    assert Course(chapters, start(), "gone").chapter.id == "win-2"
