"""What the analysis says, in the user's language."""

from __future__ import annotations

from PySide6.QtCore import QCoreApplication

from connect6_core import Color, Game, Line, Point
from connect6_core.analysis import Certainty, Entry, Judgement
from connect6_core.analysis.entry import chances
from connect6_qt import words
from connect6_qt.study.threats import can_make_six, stones_in

translate = QCoreApplication.translate

_GRIM = -0.7


def threat(game: Game, color: Color) -> str:
    """What the threats of `color` mean for the other side."""
    needed = game.threats(color).stones_to_block
    if needed == 0:
        text = translate("Analysis", "{attacker} has no four.")
    elif can_make_six(game, color):
        text = translate("Analysis", "{attacker} can make six now.")
    elif needed == 1:
        text = translate("Analysis", "{attacker} threatens six. {defender} must spend 1 stone.")
    elif needed == 2:
        text = translate("Analysis", "{attacker} threatens six. {defender} must spend 2 stones.")
    else:
        text = translate(
            "Analysis",
            "{attacker} threatens six. {defender} would need 3 stones or more, "
            "and three cannot be met.",
        )
    return text.format(attacker=words.color(color), defender=words.color(color.opponent))


def windows_through(game: Game, point: Point, color: Color) -> str:
    """How many windows are live for `color` through a point, and how full the best is."""
    windows = game.live_windows(color, point)
    if not windows:
        return translate("Analysis", "{color}: none").format(color=words.color(color))
    most = max(stones_in(game, window) for window in windows)
    if most == 0:
        text = translate("Analysis", "{color}: {count}, all empty")
    else:
        text = translate("Analysis", "{color}: {count}, the best with {stones} of 6 stones")
    return text.format(color=words.color(color), count=len(windows), stones=most)


def standing(score: float, win_in: int | None) -> str:
    """Such as "Wins in 4" for what is proved, and "62%" for an estimate."""
    if win_in is None:
        return translate("Analysis", "{chances}%").format(chances=chances(score, None))
    if win_in > 0:
        return translate("Analysis", "Wins in {turns}").format(turns=win_in)
    return translate("Analysis", "Loses in {turns}").format(turns=-win_in)


def certainty(kind: Certainty) -> str:
    """The word for how sure a line is."""
    return {
        Certainty.PROVED: translate("Analysis", "proved"),
        Certainty.ESTIMATED: translate("Analysis", "estimated"),
        Certainty.NOT_SURE: translate("Analysis", "not sure"),
    }[kind]


def hint(line: Line, kind: Certainty) -> str:
    """A suggested turn in one line, for a screen reader."""
    return f"{words.turn(line.turn)}: {standing(line.score, line.win_in)}, {certainty(kind)}"


def judgement(kind: Judgement) -> str:
    """A judgement's name."""
    return {
        Judgement.FORCED: translate("Analysis", "Forced"),
        Judgement.MISSED_WIN: translate("Analysis", "Missed win"),
        Judgement.LOSING: translate("Analysis", "Losing turn"),
        Judgement.MISTAKE: translate("Analysis", "Mistake"),
        Judgement.GOOD: translate("Analysis", "Good"),
    }[kind]


def explanation(entry: Entry, followed_hint: bool = False) -> str:
    """Why a turn was judged as it was, and what was better."""
    sentences = [_reason(entry)]
    if entry.judgement is Judgement.MISSED_WIN and entry.win_in is not None:
        sentences.append(translate("Analysis", "Now {opponent} wins in {turns}."))
    elif entry.judgement is Judgement.MISSED_WIN:
        sentences.append(translate("Analysis", "This turn is not proved to win: about {chances}%."))
    if followed_hint:
        sentences.append(translate("Analysis", "You followed a hint, which did not see this far."))
    elif entry.last_chance:
        sentences.append(translate("Analysis", "It was the last chance to save the game."))
    return " ".join(sentences).format(
        color=words.color(entry.color),
        opponent=words.color(entry.color.opponent),
        best=words.turn(entry.best),
        turns=abs(entry.win_in or 0),
        best_turns=entry.best_win_in,
        chances=chances(entry.score, entry.win_in),
        best_chances=chances(entry.best_score, entry.best_win_in),
    )


def _reason(entry: Entry) -> str:
    if entry.judgement is Judgement.MISSED_WIN:
        return translate("Analysis", "{best} was a proved win in {best_turns}.")
    if entry.judgement is Judgement.LOSING and entry.best_score < _GRIM:
        return translate(
            "Analysis",
            "It gives {opponent} a proved win in {turns}. "
            "{best} is not proved to lose, though it has only about {best_chances}%.",
        )
    if entry.judgement is Judgement.LOSING:
        return translate(
            "Analysis",
            "It gives {opponent} a proved win in {turns}. "
            "{best} was better: about {best_chances}%.",
        )
    if entry.judgement is Judgement.MISTAKE:
        return translate(
            "Analysis",
            "It leaves {color} about {chances}%. {best} was better: about {best_chances}%.",
        )
    if entry.win_in == 1:
        return translate("Analysis", "Six in a row.")
    if entry.win_in is not None and entry.win_in > 0:
        return translate("Analysis", "Proved: {color} wins in {turns}, counting this turn.")
    if entry.win_in is not None:
        return translate("Analysis", "No turn was found that helps: {opponent} wins in {turns}.")
    if entry.judgement is Judgement.FORCED:
        return translate("Analysis", "There was no real choice. {color} has about {chances}%.")
    return translate("Analysis", "{color}'s winning chances are about {chances}%.")
