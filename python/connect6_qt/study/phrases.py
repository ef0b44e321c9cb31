"""What the analysis says, in the user's language.

A side that starts a sentence may be "You", so its verb must suit both: "can", "could", "had".
"""

from __future__ import annotations

from PySide6.QtCore import QCoreApplication

from connect6_core import Color, Game, Line
from connect6_core.analysis import REAL_CHANCE, Advice, Cause, Entry, Judgement, chances
from connect6_core.analysis.threats import blocks
from connect6_core.game import six_now
from connect6_qt import words

translate = QCoreApplication.translate

_ALMOST_SURE = 0.97
_MOST_PAIRS = 4


def side(color: Color, you: Color | None) -> str:
    """A side's name at the start of a sentence."""
    return translate("Analysis", "You") if color is you else words.color(color)


def threat(game: Game, you: Color | None = None) -> str:
    """What the fours on the board mean for the side to move; nothing if there are none."""
    if game.outcome is not None:
        return ""
    defender, attacker = game.to_move, game.to_move.opponent
    if six_now(game):
        return translate("Analysis", "{side} can make six now.").format(side=side(defender, you))
    needed, ways = game.threats(attacker).stones_to_block, blocks(game).turns
    if not needed:
        return ""
    danger = translate("Analysis", "{side} can make six next turn.").format(
        side=side(attacker, you)
    )
    if not ways and game.stones_left == 2:
        text = translate("Analysis", "It takes three stones to block, and a turn has only two.")
    elif not ways:
        text = translate("Analysis", "One stone is not enough to block it.")
    elif needed == 1:
        text = translate("Analysis", "One stone blocks it: {blocks}.")
    elif len(ways) > _MOST_PAIRS:
        text = translate("Analysis", "It takes both stones to block, such as {blocks}.")
    else:
        text = translate("Analysis", "It takes both stones to block: {blocks}.")
    firm = blocks(game).firm
    surest = sorted(ways, key=lambda turn: -sum(point in firm for point in turn))[:_MOST_PAIRS]
    choices = translate("Analysis", ", or ").join(map(_unbroken, map(words.turn, surest)))
    return f"{danger} {text.format(blocks=choices)}"


def standing(score: float, win_in: int | None) -> str:
    """How a turn stands for the side that plays it, such as "Wins in 4" or "62%"."""
    if win_in == 1:
        return translate("Analysis", "Makes six")
    if win_in is not None and win_in > 0:
        return translate("Analysis", "Wins in {turns}").format(turns=win_in)
    if win_in is not None:
        return translate("Analysis", "Loses in {turns}").format(turns=-win_in)
    if score >= _ALMOST_SURE:
        return translate("Analysis", "Almost surely winning")
    if score <= -_ALMOST_SURE:
        return translate("Analysis", "Almost surely losing")
    return percent(chances(score, None))


def percent(share: float) -> str:
    """A share out of 100, such as "62%"."""
    return f"{round(share)}%"


def outlook(advice: Advice, color: Color, you: Color | None) -> str:
    """The heading above the best turns of `color`."""
    win_in, best = advice.win_in, advice.lines[0]
    if win_in == 1:
        return translate("Analysis", "{side} can make six now.").format(side=side(color, you))
    if win_in is not None and win_in > 0:
        text = translate("Analysis", "{side} can force a win in {turns}.")
        return text.format(side=side(color, you), turns=win_in)
    if win_in is not None:
        text = translate("Analysis", "{side} can't stop it. This holds out longest.")
        return text.format(side=side(color, you))
    if (best.win_in or 0) < 0:
        return translate("Analysis", "It looks lost. This is the best try.")
    if advice.from_book:
        return translate("Analysis", "Opening book for {color}").format(color=words.color(color))
    if color is you:
        return translate("Analysis", "Your best turns")
    return translate("Analysis", "Best turns for {color}").format(color=words.color(color))


def label(entry: Entry) -> str:
    """A turn's judgement in a word or two. A fault is named by its reason."""
    if entry.reason is not None:
        return {
            Cause.SIX_MISSED: translate("Analysis", "Missed six"),
            Cause.SIX_LEFT_OPEN: translate("Analysis", "Failed to block"),
            Cause.WIN_MISSED: translate("Analysis", "Missed win"),
            Cause.WIN_ALLOWED: translate("Analysis", "Allows a win"),
            Cause.WASTED_STONE: translate("Analysis", "Wasted stone"),
            Cause.THREE_LEFT_OPEN: translate("Analysis", "Three left open"),
            Cause.INITIATIVE_GIVEN_UP: translate("Analysis", "Gave up the attack"),
            Cause.EMPTY_THREAT: translate("Analysis", "Empty threat"),
            Cause.TWO_LEFT_OPEN: translate("Analysis", "Line left open"),
            Cause.THREE_MISSED: translate("Analysis", "Too slow"),
            Cause.WEAKER_TURN: translate("Analysis", "Mistake"),
        }[entry.reason.cause]
    if entry.last_chance:
        return translate("Analysis", "Last chance")
    if entry.win_in == 1:
        return translate("Analysis", "Wins the game")
    if entry.judgement is not Judgement.FORCED:
        return translate("Analysis", "Good")
    lost = entry.win_in is not None and entry.win_in < 0
    return translate("Analysis", "Too late") if lost else translate("Analysis", "Forced")


def explanation(entry: Entry, you: Color | None = None, followed_hint: bool = False) -> str:
    """Why a turn was judged as it was, and what was better."""
    if entry.reason:
        sentences = [_reason(entry), _consequence(entry)]
    else:
        sentences = [_slipping(entry) if entry.last_chance else _no_fault(entry)]
    if followed_hint:
        sentences.append(translate("Analysis", "You followed a hint, which did not see this far."))
    elif entry.last_chance and entry.reason:
        sentences.append(translate("Analysis", "This was the last real chance."))
    return " ".join(filter(None, sentences)).format(
        side=side(entry.color, you),
        other=side(entry.color.opponent, you),
        points=_unbroken(words.turn(entry.reason.points)) if entry.reason else "",
        best=_unbroken(words.turn(entry.best)),
        turns=abs(entry.win_in or 0),
        best_turns=entry.best_win_in,
        chances=percent(chances(entry.score, entry.win_in)),
        best_chances=percent(chances(entry.best_score, entry.best_win_in)),
    )


def comment(entry: Entry) -> str:
    """A turn's review as a comment in the record."""
    text = f"{label(entry)} ({standing(entry.score, entry.win_in)})"
    return f"{text}. {explanation(entry)}".replace("\xa0", " ") if entry.reason else text


def proof_comment(color: Color, line: Line) -> str:
    """The comment on the first turn of a proved line of `color`."""
    win_in = line.win_in or 0
    text = translate("Analysis", "{side} can force a win in {turns}.")
    return text.format(side=words.color(color if win_in > 0 else color.opponent), turns=abs(win_in))


def _reason(entry: Entry) -> str:
    assert entry.reason is not None
    return {
        Cause.SIX_MISSED: translate("Analysis", "{side} could have made six with {points}."),
        Cause.SIX_LEFT_OPEN: translate("Analysis", "{other} can still make six with {points}."),
        Cause.WIN_MISSED: translate(
            "Analysis", "{side} could have forced a win in {best_turns}, starting with {best}."
        ),
        Cause.WIN_ALLOWED: translate(
            "Analysis", "{other} can now force a win in {turns}, starting with {points}."
        ),
        Cause.WASTED_STONE: translate(
            "Analysis", "{points} neither builds a line nor blocks one. {best} was better."
        ),
        Cause.THREE_LEFT_OPEN: translate(
            "Analysis", "{other} can now attack from the marked line. {best} would have blocked it."
        ),
        Cause.INITIATIVE_GIVEN_UP: translate(
            "Analysis", "{best} would have forced a block and kept the attack going."
        ),
        Cause.EMPTY_THREAT: translate(
            "Analysis", "{other} can simply block, and the four gains nothing. {best} was better."
        ),
        Cause.TWO_LEFT_OPEN: translate(
            "Analysis", "{other} can now build on the marked line. {best} would have blocked it."
        ),
        Cause.THREE_MISSED: translate("Analysis", "{best} would have built more lines of three."),
        Cause.WEAKER_TURN: translate("Analysis", "{best} was stronger."),
    }[entry.reason.cause]


def _consequence(entry: Entry) -> str:
    """What the reason leaves unsaid: the better turn, or what the fault cost."""
    cause = entry.reason.cause if entry.reason else None
    lost, had_win = (entry.win_in or 0) < 0, (entry.best_win_in or 0) > 0
    if cause is Cause.SIX_LEFT_OPEN and (entry.best_win_in or 0) < 0:
        return translate("Analysis", "{best} would have blocked it, and held out longer.")
    if cause is Cause.SIX_LEFT_OPEN:
        return translate("Analysis", "{best} would have blocked it.")
    if cause in (Cause.SIX_MISSED, Cause.WIN_MISSED):
        return translate("Analysis", "{other} can now force a win instead.") if lost else ""
    if had_win:
        return translate("Analysis", "With {best} there was a forced win in {best_turns}.")
    if chances(entry.best_score, entry.best_win_in) < REAL_CHANCE:
        return translate("Analysis", "The game was already slipping away.")
    if cause is Cause.WIN_ALLOWED:
        return translate("Analysis", "{best} would have kept the game open.")
    if lost:
        return translate("Analysis", "The turn played allows a forced win in {turns}.")
    return translate("Analysis", "The winning chances fell from {best_chances} to {chances}.")


def _slipping(entry: Entry) -> str:
    """A last chance that was no fault."""
    text = translate("Analysis", "No single mistake, but from here on the game slipped away.")
    if chances(entry.score, entry.win_in) >= REAL_CHANCE:
        return text
    better = translate("Analysis", "{best} would have kept {best_chances}.")
    return f"{text} {better}"


def _no_fault(entry: Entry) -> str:
    if entry.win_in == 1:
        return translate("Analysis", "That completes the line.")
    if entry.win_in is not None and entry.win_in > 0:
        return translate("Analysis", "{side} can force a win from here, whatever the defence.")
    if entry.win_in is not None:
        return translate("Analysis", "Nothing helps any more. {other} can force a win in {turns}.")
    if entry.judgement is Judgement.FORCED:
        return translate("Analysis", "{side} had to block.")
    return translate("Analysis", "Nothing was clearly better.")


def _unbroken(text: str) -> str:
    """Keeps a turn's two points on one line."""
    return text.replace(" ", "\xa0")
