"""What a hint says, in the user's language."""

from __future__ import annotations

from PySide6.QtCore import QCoreApplication

from connect6_core import Color, Game
from connect6_core.analysis.hints import Hint, Topic
from connect6_core.analysis.threats import Window, blocks, runs
from connect6_core.game import Turn, six_now
from connect6_qt import words
from connect6_qt.study.phrases import side, unbroken

translate = QCoreApplication.translate


def urgent(game: Game, you: Color | None) -> str:
    """The six to make or the four to block, without its points; nothing if there is neither."""
    attacker = game.to_move.opponent
    threats = game.threats(attacker)
    if six_now(game):
        return translate("Hint", "{side} can make six now.").format(side=side(game.to_move, you))
    if not threats.stones_to_block:
        return ""
    row = max(_row_in(game, window) for window in threats.windows)
    one_line = len(runs(threats.windows)) == 1
    if not one_line:
        danger = translate("Hint", "{other} can make six on more than one line.")
    elif row == 4:
        danger = translate("Hint", "{other} has four in a row.")
    elif row == 5:
        danger = translate("Hint", "{other} has five in a row.")
    else:
        danger = translate("Hint", "{other} can fill the gap and make six.")
    if not blocks(game).turns and game.stones_left == 1:
        remedy = translate("Hint", "One stone is not enough to block it.")
    elif not blocks(game).turns:
        remedy = translate("Hint", "There are too many threats to block.")
    elif threats.stones_to_block == 1:
        remedy = translate("Hint", "One stone blocks it.")
    elif one_line and row >= 4:
        remedy = translate("Hint", "Block both ends.")
    else:
        remedy = translate("Hint", "It takes both stones to block.")
    return f"{danger} {remedy}".format(other=side(attacker, you))


def what_matters(game: Game, hint: Hint, you: Color | None) -> str:
    """The first step, which names no point."""
    text = {
        Topic.FORCE_WIN: translate(
            "Hint", "{side} can force a win in {turns} turns. It starts with the marked stones."
        ),
        Topic.NO_SIX_LEFT: translate("Hint", "Nobody can make six any more. It will be a draw."),
        Topic.MAKE_FOUR: translate("Hint", "{side} can make a four, which has to be blocked."),
        Topic.BLOCK_THREE: translate(
            "Hint", "{other} can turn three stones into a threat. Block that line first."
        ),
        Topic.MAKE_THREE: translate(
            "Hint", "Nothing is urgent. Build a line of three through a marked stone."
        ),
        Topic.BLOCK_TWO: translate(
            "Hint", "{other} can turn two stones into four in one turn. Get in the way."
        ),
        Topic.MAKE_TWO: translate("Hint", "Nothing is urgent. Line up with a marked stone."),
        Topic.STAY_CLOSE: translate("Hint", "Stay close to the marked stone, and take its room."),
        Topic.CENTRE: translate("Hint", "Start in the middle, where there is room on every side."),
        Topic.OPEN_SPACE: translate("Hint", "Nothing is urgent. Start a new line in open space."),
    }.get(hint.topic)
    if text is None:
        return urgent(game, you)
    mover, other = side(game.to_move, you), side(game.to_move.opponent, you)
    return text.format(side=mover, other=other, turns=hint.win_in)


def what_to_play(hint: Hint, turn: Turn) -> str:
    """The last step, with the stones that are still to be placed."""
    if hint.topic is Topic.TOO_MANY_THREATS:
        text = translate("Hint", "No turn saves the game. You could try {turn}.")
    elif (hint.win_in or 0) < 0:
        text = translate("Hint", "Play {turn}. The attack will go on, but this holds out longest.")
    else:
        text = translate("Hint", "Play {turn}.")
    return text.format(turn=unbroken(words.turn(turn)))


def _row_in(game: Game, window: Window) -> int:
    """How many stones the window holds if they touch, and else 0."""
    places = [place for place, point in enumerate(sorted(window)) if game[point] is not None]
    return len(places) if places[-1] - places[0] < len(places) else 0
