"""The player's progress, and the way through a course."""

import pytest

from connect6_qt.practice import grades
from connect6_qt.practice.course import Course
from connect6_qt.practice.lessons import lessons
from connect6_qt.practice.progress import HELPED, SOLVED, Progress
from connect6_qt.storage.database import Database


@pytest.fixture
def start(home):
    return lambda: Progress(Database(home))


def test_the_better_result_is_kept_and_windows_share_the_file(start):
    first, second = start(), start()
    first.note("a", unaided=False)
    second.note("b", unaided=False)
    first.note("b", unaided=True)
    second.note("b", unaided=False)
    assert [start().result(name) for name in "abc"] == [HELPED, SOLVED, None]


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


def test_a_course_opens_at_the_last_chapter_unless_that_is_gone(start):
    chapters = grades.grades()
    assert Course(chapters, start(), "win-4").chapter.id == "win-4"
    assert Course(chapters, start(), "gone").chapter.id == "win-2"
