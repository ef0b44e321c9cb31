"""The lesson on the opening, with the map of White's first turns that the book cannot refute."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QCoreApplication, QObject, Signal

from connect6_core import Game, Point, Stop
from connect6_core.analysis import chances
from connect6_core.analysis.examiner import CLOSER, Examiner
from connect6_core.analysis.memory import Memory
from connect6_core.analysis.puzzles import Feedback, Result, Solution
from connect6_core.game import Turn, after, mid_turn
from connect6_core.opening.lookup import sound_partners
from connect6_qt import words
from connect6_qt.model.worker import Worker
from connect6_qt.practice.attempt import Attempt
from connect6_qt.practice.exercise import Chapter, Remark
from connect6_qt.practice.steps import step

translate = QCoreApplication.translate

_GOOD_CHANCES = 30


def opening() -> Chapter:
    """Where White's first two stones can go."""
    safe = step(
        "opening-map",
        translate("Lessons", "Where White can begin"),
        translate(
            "Lessons",
            "Most first turns for White are proved to lose. The dots show what is left: "
            "the bigger a dot, the more second stones go with it. Place a stone on one, and "
            "then pick a partner.",
        ),
        partial(_answer, 0),
        stones="J10",
        solution="I11 K11",
    )
    good = step(
        "opening-close",
        translate("Lessons", "Stay close"),
        translate(
            "Lessons",
            "Not losing at once is not yet good. Put both stones near Black's, where they get in "
            "the way of its lines and also line up with each other.",
        ),
        partial(_answer, _GOOD_CHANCES),
        stones="J10",
        solution="I11 K11",
    )
    return Chapter("opening", translate("Lessons", "The opening"), (safe, good))


def _answer(least: int, game: Game, turn: Turn, known: Solution | None, stop: Stop) -> Remark:
    """Accepts a turn that is not proved to lose, and leaves chances of `least` per cent."""
    played = after(game, turn)
    reply = Examiner(1, stop, Memory()).assess(played, CLOSER)
    if reply.won:
        text = translate("Lessons", "Black answers {answer}, and can force a win in {turns}.")
        return Remark(
            Feedback(Result.LOSES, (reply.best.turn,)),
            translate("Lessons", "That loses"),
            text.format(answer=words.turn(reply.best.turn), turns=reply.win_in),
        )
    share = chances(-reply.score, None)
    if share >= _GOOD_CHANCES:
        text = translate("Lessons", "White's winning chances are about {share}%.")
    else:
        text = translate("Lessons", "No win for Black is proved, but White is well behind.")
    result, headline = (
        (Result.SOLVED, translate("Lessons", "White is still in the game"))
        if share >= least
        else (Result.MISSES, translate("Lessons", "There is better"))
    )
    return Remark(Feedback(result), headline, text.format(share=share))


class OpeningMap(QObject):
    """The map of the lesson's first step; after one stone, only its partners."""

    changed = Signal()

    def __init__(self, attempt: Attempt) -> None:
        super().__init__(attempt)
        self._attempt = attempt
        self._worker = Worker("opening map", self)
        self._partners: Mapping[Point, tuple[Point, ...]] | None = None
        attempt.changed.connect(self._follow)

    @property
    def busy(self) -> bool:
        """Whether the map is still being worked out."""
        return self._worker.busy

    def close(self) -> None:
        """Ends the work in the background."""
        self._worker.close()

    def shares(self) -> dict[Point, float]:
        """The points to mark now, each with its dot's size from 0 to 1."""
        game = self._attempt.game
        if not (self._is_wanted() and self._partners and self._attempt.can_place):
            return {}
        if mid_turn(game):
            return dict.fromkeys(self._partners[game.stones[-1]], 0.2)
        most = max(map(len, self._partners.values()))
        return {point: len(others) / most for point, others in self._partners.items() if others}

    def _is_wanted(self) -> bool:
        exercise = self._attempt.exercise
        return exercise is not None and exercise.id == "lesson/opening-map"

    def _follow(self) -> None:
        if self._is_wanted() and self._partners is None and not self.busy:
            self._worker.submit(
                lambda *_: sound_partners(), self._receive, lambda _: self._receive({})
            )
        self.changed.emit()

    def _receive(self, partners: Mapping[Point, tuple[Point, ...]]) -> None:
        self._partners = partners
        self.changed.emit()
