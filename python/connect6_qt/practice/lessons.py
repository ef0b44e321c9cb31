"""The lesson on the rules, and the list of all lessons. Their ids are stored with the progress."""

from __future__ import annotations

from PySide6.QtCore import QCoreApplication

from connect6_core.analysis import drills
from connect6_qt.practice import tips_attack, tips_threats
from connect6_qt.practice.exercise import Chapter
from connect6_qt.practice.opening import opening
from connect6_qt.practice.remarks import LessonJudge
from connect6_qt.practice.steps import step

translate = QCoreApplication.translate


def lessons() -> list[Chapter]:
    """The rules, then one lesson for each tip in Help, then the opening."""
    return [
        _rules(),
        tips_threats.counting(),
        tips_threats.fours(),
        tips_attack.splitting(),
        tips_attack.windows(),
        tips_attack.initiative(),
        opening(),
    ]


def _rules() -> Chapter:
    first = step(
        "first-stone",
        translate("Lessons", "Black opens with one stone"),
        translate(
            "Lessons",
            "Stones go where the lines cross. They never move and are never captured. Click any "
            "point to open the game; most players start at the centre.",
        ),
        LessonJudge(
            drills.anywhere,
            translate(
                "Lessons", "White answers with two stones. From now on every turn is two stones."
            ),
            answered=True,
        ),
        solution="J10",
    )
    pair = step(
        "two-stones",
        translate("Lessons", "Then two stones a turn"),
        translate(
            "Lessons",
            "The blue dots mark White's latest turn. Place your two stones on any empty points, "
            "together or far apart.",
        ),
        LessonJudge(
            drills.anywhere,
            translate(
                "Lessons",
                "You have three stones to White's two. Whoever has just played is one stone "
                "ahead, and that is why the game is fair.",
            ),
        ),
        stones="J10 K11 K9",
        solution="I9 I11",
    )
    six = step(
        "six",
        translate("Lessons", "Six in a row wins"),
        translate(
            "Lessons",
            "The line must be unbroken: across, up and down, or diagonal. Win with this turn.",
        ),
        LessonJudge(
            drills.six,
            translate("Lessons", "Four in a row was enough, because a turn is two stones."),
            translate("Lessons", "Add both stones to your row of four, and leave no gap."),
        ),
        black="H10 I10 J10 K10 J12",
        white="I9 J9 K11 I11 L8 H12",
        solution="G10 L10",
    )
    seven = step(
        "seven",
        translate("Lessons", "Seven counts too"),
        translate(
            "Lessons",
            "The game ends with the stone that completes a line, even if it is the first of its "
            "turn. Win with a single stone.",
        ),
        LessonJudge(
            drills.six,
            translate(
                "Lessons",
                "No shape is forbidden. Only one rule is left: a full board without a line is a "
                "draw.",
            ),
            translate("Lessons", "Look along the diagonal for a gap of one point."),
        ),
        black="G7 H8 I9 K11 L12 M13 I11",
        white="H7 J9 K9 I10 J12 K12 L11 M11",
        solution="J10",
    )
    return Chapter("rules", translate("Lessons", "The rules"), (first, pair, six, seven))
