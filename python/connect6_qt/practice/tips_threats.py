"""The lessons on the first two tips in Help: counting threats, and seeing them."""

from __future__ import annotations

from PySide6.QtCore import QCoreApplication

from connect6_core.analysis import drills
from connect6_qt.practice.exercise import Chapter
from connect6_qt.practice.remarks import LessonJudge
from connect6_qt.practice.steps import step

translate = QCoreApplication.translate


def counting() -> Chapter:
    """Count threats in blocking stones."""
    one = step(
        "block-one",
        translate("Lessons", "A four that takes one stone"),
        translate(
            "Lessons",
            "White has four in a row, and can make six next turn. One end is closed already. Block "
            "the other with a single stone.",
        ),
        LessonJudge(
            drills.blocked,
            translate("Lessons", "A closed four costs one stone. Your other stone is free."),
            translate("Lessons", "White can still fill the outlined points. Take one of them."),
        ),
        black="H10 J11 K9",
        white="I10 J10 K10 L10",
        solution="M10",
        outline=("I10 J10 K10 L10 M10 N10",),
    )
    two = step(
        "block-two",
        translate("Lessons", "A four that takes two"),
        translate(
            "Lessons",
            "This four is open at both ends, so it can grow to the left, to the right, or one "
            "point each way. Stop all three.",
        ),
        LessonJudge(
            drills.blocked,
            translate(
                "Lessons", "An open four costs your whole turn. That is called a double threat."
            ),
            translate("Lessons", "Block both ends, and put at least one stone right next to it."),
        ),
        black="J11 K9 I8",
        white="I10 J10 K10 L10",
        solution="H10 M10",
    )
    three = step(
        "make-three",
        translate("Lessons", "Too many threats to block"),
        translate(
            "Lessons",
            "Now attack. A turn has only two stones, so threats that take three to block win the "
            "game. Make them with this turn.",
        ),
        LessonJudge(
            drills.forcing(3),
            translate(
                "Lessons", "It takes three stones to block, and White has two. You win next turn."
            ),
            translate(
                "Lessons",
                "White can still block everything. Turn each of your threes into a four, and "
                "leave the upper one without a gap.",
            ),
        ),
        black="H12 I12 J12 I8 J8 K8 M10",
        white="H8 I10 J10 K13 L11 G11 J7 M7",
        solution="K12 L8",
    )
    title = translate("Lessons", "1. Count threats")
    return Chapter("counting", title, (one, two, three))


def fours() -> Chapter:
    """Watch every four."""
    own = step(
        "gapped-six",
        translate("Lessons", "A four need not touch"),
        translate(
            "Lessons",
            "No three of your stones are side by side, and yet you can win with this turn.",
        ),
        LessonJudge(
            drills.six,
            translate("Lessons", "Any four within six points will do, wherever the gaps are."),
            translate("Lessons", "Look along the diagonals for four stones and two gaps."),
        ),
        black="G7 I9 J10 L12 K9",
        white="H9 I10 J8 L10 K12 M9",
        solution="H8 K11",
    )
    hidden = step(
        "gapped-block",
        translate("Lessons", "Find White's four"),
        translate("Lessons", "White is one turn from six. Stop it with a single stone."),
        LessonJudge(
            drills.blocked,
            translate("Lessons", "Two pairs with two points between them are easy to overlook."),
            translate("Lessons", "White's four is outlined. Put your stone in one of its gaps."),
        ),
        black="J10 K11 I10 J12 L11",
        white="H13 I12 L9 M8 J9 K12",
        solution="J11",
    )
    far = step(
        "far-fours",
        translate("Lessons", "Look at the whole board"),
        translate(
            "Lessons",
            "Your three in the middle is tempting, but look for White's fours before every turn. "
            "Make this position safe.",
        ),
        LessonJudge(
            drills.blocked,
            translate("Lessons", "There were two fours far apart, and each took one stone."),
            translate("Lessons", "There are two fours, and each needs a stone."),
        ),
        black="H9 I9 J9 F7 D8 M11 L13",
        white="E5 E7 E8 E10 K10 M12 N13 P15",
        solution="E6 L11",
    )
    first = step(
        "win-first",
        translate("Lessons", "Look at your own fours first"),
        translate("Lessons", "White has an open four. Find your best turn."),
        LessonJudge(
            drills.six,
            translate("Lessons", "There is no need to block when you make six first."),
            translate("Lessons", "You have a four of your own, and it is your turn."),
        ),
        black="H10 J10 K10 M10 J11",
        white="I12 J12 K12 L12 I9 L8",
        solution="I10 L10",
    )
    title = translate("Lessons", "2. Watch every four")
    return Chapter("fours", title, (own, hidden, far, first))
