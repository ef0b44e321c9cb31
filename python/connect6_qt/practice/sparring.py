"""Practises an opening against the replies of the book or of a collection. It has no widgets."""

from __future__ import annotations

import random
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QCoreApplication

from connect6_core import Color, Game, Stop
from connect6_core.analysis import Analyst, Entry, chances
from connect6_core.analysis.openings import OpeningTurn, choose_reply
from connect6_core.analysis.puzzles import Feedback, Result, Solution
from connect6_core.game import Turn, after
from connect6_qt import words
from connect6_qt.practice.exercise import Exercise, Remark

translate = QCoreApplication.translate

Lookup = Callable[[Game], Sequence[OpeningTurn]]
"""The turns known in a position. Any thread may call it."""
_CHANCE = random.Random()
_MOST_NAMED = 3


class Sparring:
    """A course of one position, which begins again and again. Its chapters are the two sides."""

    def __init__(self, start: Game, side: Color, lookup: Lookup) -> None:
        self._start, self._lookup = start, lookup
        self._round = self._unaided = 0
        self.open_chapter(list(Color).index(side))

    def titles(self) -> list[str]:
        """The chapters' titles."""
        return [
            translate("Sparring", "Practise as Black"),
            translate("Sparring", "Practise as White"),
        ]

    def standing(self) -> str:
        """How it has gone so far."""
        text = translate("Sparring", "Lines played to the end without a slip: {count}")
        return text.format(count=self._unaided)

    def open_chapter(self, index: int) -> None:
        """Begins again, with that side. If it is the other's turn, one is chosen for it."""
        game, text = (
            self._start,
            translate(
                "Sparring",
                "Play a sound turn, and the other side answers as the collection or the book does.",
            ),
        )
        if game.to_move is not list(Color)[index] and (reply := _reply(self._lookup, game)):
            game = after(game, reply.turn)
        self._round += 1
        self.chapter_index = list(Color).index(game.to_move)
        self.exercise = Exercise(
            f"opening/{id(self)}/{self._round}",
            translate("Sparring", "Practise this opening"),
            text,
            game.copy,
            partial(_answer, self._lookup),
            _solution(self._lookup(game)),
        )

    def advance(self) -> None:
        """Begins again, with the same side."""
        self.open_chapter(self.chapter_index)

    def note_solved(self, unaided: bool) -> None:
        """The player has come to the end of what is known."""
        self._unaided += unaided


def _reply(lookup: Lookup, game: Game) -> OpeningTurn | None:
    """None where the line ends, as it does before a turn that would end the game."""
    reply = choose_reply(lookup(game), _CHANCE)
    return reply if reply and after(game, reply.turn).outcome is None else None


def _solution(turns: Sequence[OpeningTurn]) -> Solution:
    return Solution(next((turn.turn for turn in turns if turn.sound), ()))


def _answer(lookup: Lookup, game: Game, turn: Turn, known: Solution | None, stop: Stop) -> Remark:
    turns, played = lookup(game), after(game, turn)
    headline = translate("Sparring", "A sound turn")
    if not any(one.sound and one.covers(turn) for one in turns):
        attempt = Analyst(threads=1).attempt(game, turn, stop)
        if not attempt.accepted:
            return _unsound(attempt.entry, turns)
        if (attempt.entry.win_in or 0) < 0:
            text = translate("Sparring", "This position was lost already, whatever you played.")
            return Remark(
                Feedback(Result.SOLVED), translate("Sparring", "The line ends here"), text
            )
        headline = translate("Sparring", "A playable turn")
    if (reply := _reply(lookup, played)) is None:
        text = translate("Sparring", "No reply to it is known, so the line ends here.")
        return Remark(Feedback(Result.SOLVED), headline, text)
    if reply.played:
        text = translate("Sparring", "{color} answers {turn}. Games that went this way: {games:,}.")
    else:
        text = translate("Sparring", "{color} answers {turn}, from the book.")
    games = reply.played.games if reply.played else 0
    text = text.format(color=words.color(played.to_move), turn=words.turn(reply.turn), games=games)
    solution = _solution(lookup(after(played, reply.turn)))
    return Remark(Feedback(Result.WINS, (reply.turn,), solution), headline, text)


def _unsound(entry: Entry, turns: Sequence[OpeningTurn]) -> Remark:
    if (entry.win_in or 0) < 0:
        feedback = Feedback(Result.LOSES, entry.pv[1:], win_in=entry.win_in)
        text = translate("Sparring", "Now {color} can force a win. Better: {turns}.")
    else:
        feedback = Feedback(Result.MISSES, entry.pv[1:2])
        text = translate("Sparring", "Your chances fall from {before}% to {now}%. Better: {turns}.")
    better = [one.turn for one in turns if one.sound][:_MOST_NAMED] or [entry.best]
    text = text.format(
        color=words.color(entry.color.opponent),
        before=chances(entry.best_score, entry.best_win_in),
        now=chances(entry.score, entry.win_in),
        turns=" · ".join(words.turn(turn).replace(" ", "\xa0") for turn in better),
    )
    return Remark(feedback, translate("Sparring", "That leaves the sound turns"), text)
