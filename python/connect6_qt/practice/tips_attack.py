"""The lessons on the last three tips in Help: making the most of each stone."""

from __future__ import annotations

from PySide6.QtCore import QCoreApplication

from connect6_core.analysis import drills
from connect6_qt.practice.exercise import Chapter
from connect6_qt.practice.remarks import LessonJudge, on_attack
from connect6_qt.practice.steps import step

translate = QCoreApplication.translate


def splitting() -> Chapter:
    """Split your stones."""
    cheap = step(
        "one-for-two",
        translate("Lessons", "Defend as cheaply as you can"),
        translate(
            "Lessons",
            "Each stone that you save in defence is free to attack. White has two fours. Stop "
            "both with a single stone.",
        ),
        LessonJudge(
            drills.blocked,
            translate("Lessons", "Where threats cross, one stone can do the work of two."),
            translate("Lessons", "White can still make six. Look where the two lines cross."),
        ),
        black="E10 J15 G11 H9 I12 K12 K13",
        white="F10 G10 H10 I10 J11 J12 J13 J14",
        solution="J10",
    )
    split = step(
        "block-and-attack",
        translate("Lessons", "One to defend, one to attack"),
        translate(
            "Lessons",
            "Stop White's four with one stone. With the other, make a threat that takes both of "
            "White's stones to block.",
        ),
        LessonJudge(
            drills.forcing(2),
            translate("Lessons", "You were the defender, and now White has to answer you."),
            translate(
                "Lessons", "One stone closes White's row. The other makes your three an open four."
            ),
        ),
        black="H12 I9 J9 K9 L11",
        white="I12 J12 K12 L12 H10 J7",
        solution="M12 L9",
    )
    both = step(
        "block-that-attacks",
        translate("Lessons", "A block can attack too"),
        translate(
            "Lessons",
            "Two points stop White's four. Choose the better one, and end your turn with threats "
            "that take three stones to block.",
        ),
        LessonJudge(
            drills.forcing(3),
            translate(
                "Lessons", "Your block made a four of its own, and White cannot stop it all."
            ),
            translate(
                "Lessons",
                "Block on the point that also lengthens your column, then make an open four below.",
            ),
        ),
        black="F12 L9 L10 L11 G7 H7 I7",
        white="G12 H12 I12 J12 L8 H9 J9 M10",
        solution="L12 J7",
    )
    title = translate("Lessons", "3. Split your stones")
    return Chapter("splitting", title, (cheap, split, both))


def windows() -> Chapter:
    """Look for room for six."""
    room = step(
        "room-for-six",
        translate("Lessons", "A line needs room for six"),
        translate(
            "Lessons",
            "You have two threes, but only one of them has room to grow into six. Turn that one "
            "into a four with a single stone.",
        ),
        LessonJudge(
            drills.forcing(1),
            translate("Lessons", "The lower three has only five points between White's stones."),
            translate("Lessons", "That is no threat. Count the points between White's stones."),
        ),
        black="I12 J12 K12 I8 J8 K8 H10",
        white="G8 M8 J10 K10 I13 L11 J7 H11",
        solution="L12",
    )
    shut = step(
        "shut-in",
        translate("Lessons", "Take the room away"),
        translate(
            "Lessons",
            "White's three can grow into six in two ways, outlined here. Spoil both with a single "
            "stone.",
        ),
        LessonJudge(
            drills.shut_in,
            translate("Lessons", "Fewer than six points are left between your stones."),
            translate("Lessons", "White still has room for six. Find a point in both outlines."),
        ),
        black="G10 K9 I11",
        white="I10 J10 K10 J12",
        solution="L10",
        outline=("H10 I10 J10 K10 L10 M10", "I10 J10 K10 L10 M10 N10"),
    )
    crossing = step(
        "two-threes",
        translate("Lessons", "Good stones work on several lines"),
        translate(
            "Lessons",
            "Place a single stone that gives you two threes at once, each with room for six.",
        ),
        LessonJudge(
            drills.two_threes,
            translate("Lessons", "One more stone on either line now makes a threat."),
            translate("Lessons", "Follow each of your pairs to the point where their lines cross."),
        ),
        black="H10 I10 K12 K13 N7",
        white="I9 H11 J12 L13 M8 L9",
        solution="K10",
    )
    title = translate("Lessons", "4. Look for room for six")
    return Chapter("windows", title, (room, shut, crossing))


def initiative() -> Chapter:
    """Keep the initiative. The two wins are from self-play."""
    double = step(
        "double-threat",
        translate("Lessons", "Use up your opponent's turn"),
        translate(
            "Lessons",
            "Two stones in an open line are one turn from a double threat. Make a threat that "
            "takes both of White's stones to block.",
        ),
        LessonJudge(
            drills.forcing(2),
            translate(
                "Lessons",
                "White must block with both stones, so you choose again. But those blocks stay on "
                "the board: in a game, save such a threat until it leads somewhere.",
            ),
            translate(
                "Lessons",
                "White still has a stone to spare. Make four in a row with open ends.",
            ),
        ),
        black="I10 J10 L13",
        white="I11 J9 L12 H8",
        solution="H10 K10",
    )
    three = step(
        "chain-of-three",
        translate("Lessons", "Let each threat prepare the next"),
        translate(
            "Lessons",
            "Make a double threat with stones that also line up with your others. Then make "
            "threats that take three stones, and then six: a win in 3.",
        ),
        on_attack,
        stones="F8 E11 G8 G7 I5 C7 E8 F6 H6 J4 D10 F5 F7 F4 F10",
        solution="E5 H8",
        win_in=3,
    )
    four = step(
        "chain-of-four",
        translate("Lessons", "Never let go"),
        translate(
            "Lessons",
            "This is a win in 4. Make a double threat in every turn, and before each one ask "
            "which new pairs it gives you.",
        ),
        on_attack,
        stones="J10 K12 J7 J11 M11 K9 J9 K11 L11 I11 O11",
        solution="L12 M13",
        win_in=4,
    )
    title = translate("Lessons", "5. Keep the initiative")
    return Chapter("initiative", title, (double, three, four))
