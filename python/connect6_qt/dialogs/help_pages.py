"""The text and diagrams of Help. Diagrams are in the notation of `board.diagram`."""

from __future__ import annotations

from dataclasses import dataclass

from PySide6.QtCore import QCoreApplication

translate = QCoreApplication.translate


@dataclass(frozen=True)
class Section:
    """A heading, a paragraph and perhaps a diagram."""

    heading: str
    text: str
    diagram: str = ""


def pages() -> dict[str, list[Section]]:
    """Every page of Help, by its title."""
    return {
        translate("Help", "The rules"): _rules(),
        translate("Help", "Five tips"): _tips(),
        translate("Help", "Using the board"): _board(),
        translate("Help", "About the game"): _background(),
    }


def _rules() -> list[Section]:
    return [
        Section(
            translate("Help", "The goal"),
            translate(
                "Help",
                "Be the first to get six of your stones in an unbroken line: across, up and down, "
                "or diagonally. Stones go where the lines cross. They never move and are never "
                "captured.",
            ),
            "..o..o.. .######. ...oo... ..o..o..",
        ),
        Section(
            translate("Help", "The turns"),
            translate(
                "Help",
                "Black opens with one stone. From then on White and Black take turns to place two "
                "stones each, on any two empty points, together or far apart. The diagram numbers "
                "the first four turns.",
            ),
            "....2.4. ..31.... ...32... ...4....",
        ),
        Section(
            translate("Help", "Why one stone first is fair"),
            translate(
                "Help",
                "Count the stones after each turn: 1–0, 1–2, 3–2, 3–4. Whoever has just played is "
                "exactly one stone ahead, so the lead changes hands every turn and neither side "
                "keeps the advantage of starting.",
            ),
        ),
        Section(
            translate("Help", "The end"),
            translate(
                "Help",
                "The game ends with the stone that completes a line, even if it is the first of "
                "its turn. Seven or more in a row count too. If the board fills up without a "
                "line, the game is a draw.",
            ),
            ".o..o.o. #######. ..oo..o. o....o..",
        ),
    ]


def _tips() -> list[Section]:
    return [
        Section(
            translate("Help", "1. Count threats in blocking stones"),
            translate(
                "Help",
                "Ask how many stones it takes to stop you. The upper four, open at both ends, "
                "takes two; the lower one, closed at one end, takes one. So it takes three "
                "stones to block, and White has only two.",
            ),
            ".+xxxx+. ........ ........ .oxxxx+.",
        ),
        Section(
            translate("Help", "2. Watch every four"),
            translate(
                "Help",
                "With two stones a turn, four is already one turn from six. The four need not "
                "touch: any four stones within six points win next turn if the other two points "
                "are empty. Look for them before every turn, above all on the diagonals.",
            ),
            ".oo++oo. ........ .o+oo+o.",
        ),
        Section(
            translate("Help", "3. Split your stones"),
            translate(
                "Help",
                "If one stone is enough to defend, attack with the other. Here one black stone "
                "stops White's four, and the second makes a three of Black's own.",
            ),
            "xooooX.. ........ ..xxX...",
        ),
        Section(
            translate("Help", "4. Look for room for six"),
            translate(
                "Help",
                "A line is worth building only while it can still grow to six. The upper three "
                "has room; the lower three is shut in and can never win. Good stones work on "
                "several lines at once.",
            ),
            ".-xxx--. ........ o.xxx.o.",
        ),
        Section(
            translate("Help", "5. Keep the initiative"),
            translate(
                "Help",
                "A threat that takes two stones to block uses up your opponent's whole turn, so "
                "you choose again. Make each threat with stones that also prepare the next, and "
                "do not spend a threat that leads nowhere.",
            ),
            "........ .+xxXX+. ....x... ........",
        ),
    ]


def _board() -> list[Section]:
    return [
        Section(
            translate("Help", "Placing stones"),
            translate(
                "Help",
                "Click an empty point. The stones of the latest turn carry a blue dot. While you "
                "hold your second stone, your opponent's last pair keeps a faint ring. The status "
                "bar tells whose turn it is and how many stones are still to place.",
            ),
            "....o... ..Xx.... ...Xo...",
        ),
        Section(
            translate("Help", "Undo, also in mid-turn"),
            translate(
                "Help",
                "After your first stone, Undo lifts just that stone. Otherwise it goes back to "
                "the start of your last turn, taking the computer's answer with it. With two "
                "players it takes one stone at a time. Redo puts back what Undo took.",
            ),
        ),
        Section(
            translate("Help", "From the keyboard"),
            translate(
                "Help",
                "Left and Right walk through the game, as do Page Up, Page Down, Home and End. "
                "To place a stone, type a point such as K11 or press Enter: a cursor appears, "
                "which the arrow keys move until you press Esc. Enter or Space places the stone.",
            ),
        ),
        Section(
            translate("Help", "Choosing an opponent"),
            translate(
                "Help",
                "Level 1 overlooks things, as a newcomer does; level 10 plays as well as it "
                "can. With “Computer first” the computer takes Black and opens. “New game” also "
                "has the coach, clocks, two players at one board, and a friend far away.",
            ),
        ),
    ]


def _background() -> list[Section]:
    return [
        Section(
            translate("Help", "How it differs from Gomoku"),
            translate(
                "Help",
                "In Gomoku each turn is one stone and five in a row wins. Black is never behind "
                "there and can force a win, so tournaments add forbidden shapes or special "
                "openings. Connect6 has two stones a turn and six in a row, and needs neither: "
                "no shape is forbidden.",
            ),
        ),
        Section(
            translate("Help", "Where it comes from"),
            translate(
                "Help",
                "I-Chen Wu, a professor at National Chiao Tung University in Taiwan, devised "
                "Connect6 in 2003.",
            ),
        ),
    ]
