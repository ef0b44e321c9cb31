"""Rules on a player's turn in a puzzle. A turn is right or wrong only as far as it is proved.

Searches have one thread and a limit of nodes, so a ruling does not depend on the machine's speed.
"""

from __future__ import annotations

from PySide6.QtCore import QCoreApplication

import connect6_core as c6
from connect6_core import Game, Stop
from connect6_core.analysis.examiner import after
from connect6_core.game import Turn
from connect6_qt import words
from connect6_qt.practice.exercise import Ruling, Solution, Verdict
from connect6_qt.practice.puzzle import after_pass

translate = QCoreApplication.translate

_JUDGING_NODES = 200_000
_ANSWER_NODES = 50_000
_FINDING_NODES = 5_000_000
"""For a win that is known to be there."""


def find_win(game: Game, stop: Stop) -> Solution | None:
    """The first turn of a win that the side to move is known to have, if it is found again."""
    proof = c6.solve(game, nodes=_FINDING_NODES, threads=1, stop=stop)
    if proof.turn and proof.win_in:
        return Solution(proof.turn, proof.win_in)
    best = _engine().search(game, nodes=_FINDING_NODES, stop=stop)
    return Solution(best.turn, best.win_in) if best.win_in and best.win_in > 0 else None


def judge_win(game: Game, turn: Turn, known: Solution | None, stop: Stop) -> Ruling:
    """Accepts any turn that is proved to win, and answers it with the longest defence."""
    played = after(game, turn)
    if ruling := _at_a_glance(game, played, stop):
        return ruling
    threats = played.threats(game.to_move)
    if threats.stones_to_block == 2:
        blocks = [(block, _doubles(after(played, block), stop)) for block in threats.blocks]
        if all(proof.win_in for _, proof in blocks):
            block, proof = max(blocks, key=lambda pair: (pair[1].win_in or 0, pair[1].nodes))
            return _wins(game, played, block, Solution(proof.line[0], proof.win_in or 0), known)

    engine = _engine()
    result = engine.search(game, among=[turn], nodes=_JUDGING_NODES, stop=stop)
    if result.win_in and result.win_in < 0 and result.pv[1:]:
        return _loses(played, -result.win_in, result.pv[1:])
    answer = engine.search(played, nodes=_ANSWER_NODES, stop=stop)
    if answer.win_in and answer.win_in > 0:
        return _loses(played, answer.win_in, answer.pv)
    if result.win_in or answer.win_in or _is_known(turn, known):
        defence = result.pv[1] if result.win_in and result.pv[1:] else answer.turn
        return _wins(game, played, defence, find_win(after(played, defence), stop), known)

    if _doubles(game, stop).win_in and _has_no_doubles(after(played, answer.turn), stop):
        text = translate(
            "Practice",
            "{opponent} answers {answer}, and you have no win by double threats left. "
            "No slower win was proved either.",
        )
        headline = translate("Practice", "The attack runs out")
        return Ruling(Verdict.SHORT, headline, _fill(text, played, answer.turn), (answer.turn,))
    return _unsure()


def judge_defence(game: Game, turn: Turn, known: Solution | None, stop: Stop) -> Ruling:
    """Accepts any turn that is proved to end the opponent's double threats and is not lost.

    A threat only puts the question off: it is answered, and the position is looked at again.
    """
    played = after(game, turn)
    if ruling := _at_a_glance(game, played, stop):
        return ruling
    proof = _doubles(played, stop)
    if proof.win_in:
        return _loses(played, proof.win_in, proof.line)
    engine = _engine()
    result = engine.search(game, among=[turn], nodes=_JUDGING_NODES, stop=stop)
    if result.win_in and result.win_in > 0:
        text = translate("Practice", "Better than a defence: that turn is proved to win.")
        return Ruling(Verdict.SOLVED, translate("Practice", "Solved"), text)

    if not played.threats(game.to_move).stones_to_block:
        # The stored turn does what the task says, even if a later engine sees a slower loss.
        if result.win_in and not _is_known(turn, known):
            return _loses(played, -result.win_in, result.pv[1:])
        return _holds(played) if proof.verdict is c6.Verdict.NONE else _unsure()
    if result.win_in:
        return _loses(played, -result.win_in, result.pv[1:])
    return _judge_delay(played, engine, stop)


def _judge_delay(played: Game, engine: c6.Engine, stop: Stop) -> Ruling:
    """Answers the defender's threat, and looks whether the danger is still there."""
    answer = engine.search(played, nodes=_ANSWER_NODES, stop=stop)
    if answer.win_in and answer.win_in > 0:
        return _loses(played, answer.win_in, answer.pv)
    answered = after(played, answer.turn)
    danger = _doubles(after_pass(answered), stop)
    if danger.verdict is c6.Verdict.NONE:
        return _holds(played, answer.turn)
    if not danger.win_in:
        return _unsure()
    best = engine.search(answered, nodes=_JUDGING_NODES, stop=stop)
    if best.win_in and best.win_in < 0:
        return _loses(played, 1 - best.win_in, (answer.turn, *best.pv))
    text = translate(
        "Practice", "{opponent} answers {answer} and still threatens to win. It is your turn again."
    )
    headline = translate("Practice", "That only gains time")
    text = _fill(text, played, answer.turn)
    return Ruling(Verdict.GO_ON, headline, text, (answer.turn,), Solution(best.turn))


def four_left_standing(played: Game, stop: Stop) -> Ruling | None:
    """The ruling on a whole turn that lets the opponent make six at once, if this one does."""
    if not played.threats(played.to_move).stones_to_block:
        return None
    six = _doubles(played, stop).line[:1] or ((),)
    text = translate("Practice", "{opponent} makes six with {answer}.")
    headline = translate("Practice", "A four was left standing")
    return Ruling(Verdict.WRONG, headline, _fill(text, played, six[0]), six)


def _at_a_glance(game: Game, played: Game, stop: Stop) -> Ruling | None:
    if played.outcome is None:
        return four_left_standing(played, stop)
    if played.outcome.winner is game.to_move:
        text = translate("Practice", "Six in a row.")
        return Ruling(Verdict.SOLVED, translate("Practice", "Solved"), text)
    return Ruling(Verdict.WRONG, words.result(played.outcome))


def _wins(
    game: Game, played: Game, defence: Turn, rest: Solution | None, known: Solution | None
) -> Ruling:
    forced = played.threats(game.to_move).stones_to_block
    if forced > 2:
        text = translate(
            "Practice",
            "Your threats take three stones to block, and {opponent} has only two: {answer}. "
            "Now make six.",
        )
    elif rest is None:
        text = translate("Practice", "{opponent} answers {answer}. Go on.")
    else:
        text = translate("Practice", "{opponent} answers {answer}. Now win in {turns}.")
    slower = rest is not None and known is not None and rest.win_in >= known.win_in
    headline = (
        translate("Practice", "That wins too, but more slowly")
        if slower
        else translate("Practice", "That wins")
    )
    text = _fill(text, played, defence, rest.win_in if rest else 0)
    return Ruling(Verdict.GO_ON, headline, text, (defence,), rest)


def _loses(played: Game, turns: int, line: tuple[Turn, ...]) -> Ruling:
    text = translate("Practice", "{opponent} is now proved to win in {turns}.")
    headline = translate("Practice", "That loses")
    return Ruling(Verdict.WRONG, headline, _fill(text, played, turns=turns), line)


def _holds(played: Game, *answer: Turn) -> Ruling:
    text = translate("Practice", "{opponent} has no win by double threats left.")
    return Ruling(Verdict.SOLVED, translate("Practice", "Solved"), _fill(text, played), answer)


def _unsure() -> Ruling:
    text = translate(
        "Practice",
        "That turn was proved neither right nor wrong, so it does not count against you. "
        "Look for a clearer one.",
    )
    return Ruling(Verdict.UNSURE, translate("Practice", "Not sure"), text)


def _fill(text: str, played: Game, answer: Turn = (), turns: int = 0) -> str:
    opponent = words.color(played.to_move)
    return text.format(opponent=opponent, answer=words.turn(answer), turns=turns)


def _is_known(turn: Turn, known: Solution | None) -> bool:
    return known is not None and set(turn) == set(known.turn)


def _doubles(game: Game, stop: Stop) -> c6.Proof:
    return c6.solve(game, kind="double", nodes=5 * _JUDGING_NODES, threads=1, stop=stop)


def _has_no_doubles(game: Game, stop: Stop) -> bool:
    return game.outcome is not None or _doubles(game, stop).verdict is c6.Verdict.NONE


def _engine() -> c6.Engine:
    return c6.Engine(threads=1, hash_mb=8, seed=0)
