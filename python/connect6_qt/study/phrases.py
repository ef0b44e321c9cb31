"""What the analysis says, in the user's language.

A side that starts a sentence may be "You", so its verb must suit both: "can", "could", "had".
"""

from __future__ import annotations

from PySide6.QtCore import QCoreApplication

from connect6_core import Color, Game, Line
from connect6_core.analysis import REAL_CHANCE, Advice, Cause, Entry, Judgement, Merit, chances
from connect6_core.analysis.summary import Summary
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
    choices = translate("Analysis", ", or ").join(map(unbroken, map(words.turn, surest)))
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
        text = translate("Analysis", "{other} can force a win in {turns}.")
        return text.format(other=side(color.opponent, you), turns=-win_in)
    if (best.win_in or 0) < 0:
        return translate("Analysis", "It looks lost. This is the best try.")
    if advice.from_book:
        return translate("Analysis", "The book has turns for {color}: see Openings").format(
            color=words.color(color)
        )
    if color is you:
        return translate("Analysis", "Your best turns")
    return translate("Analysis", "Best turns for {color}").format(color=words.color(color))


def label(entry: Entry) -> str:
    """A turn's judgement in a word or two; nothing for an ordinary turn."""
    if entry.reason is not None:
        return {
            Cause.SIX_MISSED: translate("Analysis", "Missed six"),
            Cause.SIX_LEFT_OPEN: translate("Analysis", "Failed to block"),
            Cause.WIN_MISSED: translate("Analysis", "Missed win"),
            Cause.WIN_ALLOWED: translate("Analysis", "Lets {color} win"),
            Cause.WASTED_STONE: translate("Analysis", "Wasted stone"),
            Cause.THREE_LEFT_OPEN: translate("Analysis", "Three left open"),
            Cause.INITIATIVE_GIVEN_UP: translate("Analysis", "Gave up the attack"),
            Cause.EMPTY_THREAT: translate("Analysis", "Empty threat"),
            Cause.TWO_LEFT_OPEN: translate("Analysis", "Two left open"),
            Cause.THREE_MISSED: translate("Analysis", "Missed a three"),
            Cause.WEAKER_TURN: translate("Analysis", "Mistake"),
        }[entry.reason.cause].format(color=words.color(entry.color.opponent))
    if entry.last_chance:
        return translate("Analysis", "Last chance")
    if entry.win_in == 1:
        return translate("Analysis", "Wins the game")
    if entry.imposed:
        return translate("Analysis", "Set opening")
    if (entry.win_in or 0) < 0:
        return translate("Analysis", "Already lost")
    if entry.merit is Merit.ONLY:
        return translate("Analysis", "Only turn")
    return translate("Analysis", "Best") if entry.merit is Merit.BEST else ""


def harm(entry: Entry, you: Color | None = None, marked: bool = True) -> str:
    """What is wrong with a turn, without giving the better one away.

    `marked` says whether the board shows the opponent's line.
    """
    if entry.reason is None:
        return translate("Analysis", "From here on, the game slipped away.")
    three, two = (
        translate("Analysis", "{other} can now attack from the marked three."),
        translate("Analysis", "{other} can now build on the marked two."),
    )
    if not marked:
        three = translate("Analysis", "{other} can then attack from a three that was left open.")
        two = translate("Analysis", "{other} can then build on a two that was left open.")
    text = {
        Cause.SIX_MISSED: translate("Analysis", "{side} could have made six."),
        Cause.SIX_LEFT_OPEN: translate("Analysis", "{other} can still make six."),
        Cause.WIN_MISSED: translate("Analysis", "{side} had a forced win in {best_turns} turns."),
        Cause.WIN_ALLOWED: translate("Analysis", "{other} can now force a win in {turns} turns."),
        Cause.WASTED_STONE: translate("Analysis", "No line is built or blocked by {points}."),
        Cause.THREE_LEFT_OPEN: three,
        Cause.INITIATIVE_GIVEN_UP: translate("Analysis", "{side} could have kept attacking."),
        Cause.EMPTY_THREAT: translate(
            "Analysis", "{other} can simply block, and the four gains nothing."
        ),
        Cause.TWO_LEFT_OPEN: two,
        Cause.THREE_MISSED: translate("Analysis", "{side} could have built more lines of three."),
        Cause.WEAKER_TURN: translate("Analysis", "There was a clearly stronger turn."),
    }[entry.reason.cause]
    if entry.reason.cause in (Cause.SIX_MISSED, Cause.WIN_MISSED) and (entry.win_in or 0) < 0:
        text += " " + translate("Analysis", "{other} can now force a win instead.")
    return _filled(text, entry, you)


def explanation(entry: Entry, you: Color | None = None, followed_hint: bool = False) -> str:
    """Why a turn was judged as it was, and what was better."""
    if entry.reason:
        sentences = [harm(entry, you), _remedy(entry, entry.reason.cause)]
    elif entry.last_chance:
        slipped = chances(entry.score, entry.win_in) < REAL_CHANCE
        better = translate("Analysis", "{best} would have kept the game open.") if slipped else ""
        sentences = [harm(entry, you), better]
    else:
        sentences = [_no_fault(entry)]
    if followed_hint:
        sentences.append(translate("Analysis", "You followed a hint, which did not see this far."))
    elif entry.last_chance and entry.reason:
        sentences.append(translate("Analysis", "This was the last real chance."))
    return _filled(" ".join(filter(None, sentences)), entry, you)


def decision(found: Summary, you: Color | None) -> str:
    """Where a game was decided, in a sentence; nothing if no turn decided it."""
    entry = found.decided
    if entry is None:
        return ""
    if entry.reason is None:
        text = translate("Analysis", "The game slipped away at turn {number}.")
        return text.format(number=entry.number)
    what = {
        Cause.SIX_MISSED: translate("Analysis", "{side} missed a six"),
        Cause.SIX_LEFT_OPEN: translate("Analysis", "{side} failed to block"),
        Cause.WIN_MISSED: translate("Analysis", "{side} missed a win"),
        Cause.WIN_ALLOWED: translate("Analysis", "{side} allowed a winning attack"),
        Cause.WASTED_STONE: translate("Analysis", "{side} wasted a stone"),
        Cause.THREE_LEFT_OPEN: translate("Analysis", "{side} left a three open"),
        Cause.INITIATIVE_GIVEN_UP: translate("Analysis", "{side} gave up the attack"),
        Cause.EMPTY_THREAT: translate("Analysis", "{side} used up a four for nothing"),
        Cause.TWO_LEFT_OPEN: translate("Analysis", "{side} left a two open"),
        Cause.THREE_MISSED: translate("Analysis", "{side} missed the chance to build a three"),
    }.get(entry.reason.cause) or translate("Analysis", "{side} went wrong")
    text = translate("Analysis", "{mistake} at turn {number}, and that decided the game.")
    return text.format(mistake=_filled(what, entry, you), number=entry.number)


def comment(entry: Entry) -> str:
    """A turn's review as a comment in the record."""
    name = label(entry) or translate("Analysis", "Good")
    text = f"{name} ({standing(entry.score, entry.win_in)})"
    return f"{text}. {explanation(entry)}".replace("\xa0", " ") if entry.reason else text


def proof_comment(color: Color, line: Line) -> str:
    """The comment on the first turn of a proved line of `color`."""
    win_in = line.win_in or 0
    text = translate("Analysis", "{side} can force a win in {turns}.")
    return text.format(side=words.color(color if win_in > 0 else color.opponent), turns=abs(win_in))


def unbroken(text: str) -> str:
    """Keeps a turn's two points on one line."""
    return text.replace(" ", "\xa0")


def _filled(text: str, entry: Entry, you: Color | None) -> str:
    return text.format(
        side=side(entry.color, you),
        other=side(entry.color.opponent, you),
        points=unbroken(words.turn(entry.reason.points)) if entry.reason else "",
        best=unbroken(words.turn(entry.best)),
        turns=abs(entry.win_in or 0),
        best_turns=entry.best_win_in,
    )


def _remedy(entry: Entry, cause: Cause) -> str:
    """The better turn, and what it would have done."""
    best_win_in = entry.best_win_in or 0
    if cause is Cause.SIX_MISSED:
        return translate("Analysis", "{points} completes the line.")
    if cause is Cause.WIN_MISSED:
        return translate("Analysis", "It starts with {best}.")
    if best_win_in > 0:
        return translate("Analysis", "{side} had a win with {best}.")
    if cause is Cause.SIX_LEFT_OPEN and best_win_in < 0:
        return translate("Analysis", "{best} would have blocked it, and held out longer.")
    if cause in (Cause.SIX_LEFT_OPEN, Cause.THREE_LEFT_OPEN, Cause.TWO_LEFT_OPEN):
        return translate("Analysis", "{best} would have blocked it.")
    if cause is Cause.INITIATIVE_GIVEN_UP:
        return translate("Analysis", "{best} would have forced a block.")
    if cause is Cause.WIN_ALLOWED and chances(entry.best_score, entry.best_win_in) >= REAL_CHANCE:
        return translate("Analysis", "{best} would have kept the game open.")
    return translate("Analysis", "{best} was better.")


def _no_fault(entry: Entry) -> str:
    if entry.imposed:
        return translate("Analysis", "The match set this turn.")
    if entry.win_in == 1:
        return translate("Analysis", "That completes the line.")
    if entry.win_in is not None and entry.win_in > 0:
        return translate("Analysis", "{side} can force a win from here, whatever the defence.")
    if entry.win_in is not None:
        return translate("Analysis", "Nothing helps any more. {other} can force a win in {turns}.")
    if entry.judgement is Judgement.FORCED:
        return translate("Analysis", "{side} had to block.")
    if entry.merit is Merit.ONLY:
        return translate("Analysis", "Every other turn that was tried is clearly worse.")
    return translate("Analysis", "No better turn was found.") if entry.merit else ""
