"""What a turn comes to in a puzzle: what the analysis proves of it, compared with the task.

A turn is right or wrong only as far as it is proved. The work is counted in nodes on one thread,
so the answer does not depend on the machine. Setting `stop` raises CancelledError.
"""

from __future__ import annotations

import enum
import math
from dataclasses import dataclass

from connect6_core.analysis.advice import Advice, seen_from_before, wins
from connect6_core.analysis.examiner import CLOSER, Examiner, raise_if_set
from connect6_core.analysis.memory import Memory
from connect6_core.analysis.proved import prove_again, winning_line
from connect6_core.analysis.threats import Window
from connect6_core.analysis.walkthrough import WalkPosition
from connect6_core.engine import Line, Stop
from connect6_core.game import Game, Turn, after, all_stones, same_turn, six_now
from connect6_core.goals import ANY_LENGTH
from connect6_core.point import distance
from connect6_core.proof import Proof, Verdict, solve

_EFFORT = 2
_DOUBLE_THREAT_NODES = 1_000_000


class Result(enum.StrEnum):
    """What a turn comes to."""

    SOLVED = enum.auto()
    """It makes six, or it is a defence that holds."""
    WINS = enum.auto()
    """The attack is proved to win. It is answered, and goes on."""
    DELAYS = enum.auto()
    """The defender's threat is answered, and the danger is still there."""
    LOSES = enum.auto()
    ATTACK_OVER = enum.auto()
    """It is proved to end the run of double threats. It might still win in some slower way."""
    MISSES = enum.auto()
    """It is plainly not what was asked for."""
    UNSURE = enum.auto()
    """Nothing is proved."""


@dataclass(frozen=True, slots=True)
class Solution:
    """A turn that does what is asked, and for a win its length."""

    turn: Turn
    win_in: int = 0


@dataclass(frozen=True, slots=True)
class Feedback:
    """The answer to a turn."""

    result: Result
    line: tuple[Turn, ...] = ()
    """The opponent's answer, and for a loss the turns that follow it."""
    solution: Solution | None = None
    """For the position after that answer, if the puzzle goes on and one is found."""
    win_in: int | None = None
    """What is proved of the turn, as in a review."""
    windows: tuple[Window, ...] = ()
    """The lines on the board that show why."""


def find_win(game: Game, stop: Stop) -> Solution | None:
    """The first turn of a win that the side to move is known to have, if it is found again."""
    proof = prove_again(game, ANY_LENGTH, stop)
    raise_if_set(stop)
    return Solution(proof.turn, proof.win_in) if proof.turn and proof.win_in else None


def try_win(game: Game, turn: Turn, known: Solution | None, stop: Stop) -> Feedback:
    """Accepts any turn that is proved to win, and answers it with the longest defence."""
    played, memory = after(game, turn), Memory()
    if played.outcome is not None:
        return _ended(played)
    if known is not None:
        memory.learn_line(game, Line(known.turn, 1.0, known.win_in, (known.turn,)))
    if longest := _longest_block(played, stop):
        memory.learn(played, Advice.proved_by(longest))
    examiner = Examiner(_EFFORT, stop, memory)
    line = examiner.line_of(game, turn, CLOSER)
    if line.win_in is not None and line.win_in < 0:
        return _loses(line)
    # The known turn is proved, though perhaps by more work than the judge does.
    if known and same_turn(turn, known.turn) and 0 < known.win_in < (line.win_in or math.inf):
        line = Line(turn, 1.0, known.win_in, (turn, *line.pv[1:2]))
    if wins(line):
        return _answered(game, line, stop)

    answer = line.pv[1] if line.pv[1:] else examiner.assess(played).best.turn
    answered = after(played, answer)
    spent = answered.outcome is not None or _doubles(answered, stop).verdict is Verdict.NONE
    if spent and _doubles(game, stop).win_in:
        return Feedback(Result.ATTACK_OVER, (answer,))
    return Feedback(Result.UNSURE)


def try_defence(game: Game, turn: Turn, known: Solution | None, stop: Stop) -> Feedback:
    """Accepts any turn that is proved to end the opponent's double threats and is not lost.

    A threat only puts the question off: it is answered, and the position is looked at again.
    """
    played, memory = after(game, turn), Memory()
    if played.outcome is not None:
        return _ended(played)
    attack = _doubles(played, stop)
    if refutation := winning_line(attack):
        memory.learn_line(played, refutation)
    examiner = Examiner(_EFFORT, stop, memory)
    line = examiner.line_of(game, turn, CLOSER)
    if line.win_in is not None and line.win_in > 0:
        return Feedback(Result.SOLVED, win_in=line.win_in)

    forces = played.threats(game.to_move).stones_to_block > 0
    holds = not forces and attack.verdict is Verdict.NONE
    # The stored turn does what the task says, even if a later engine sees a slower loss.
    if line.win_in is not None and not (holds and known and same_turn(turn, known.turn)):
        return _loses(line)
    if forces:
        return _after_a_threat(examiner, played, stop)
    return Feedback(Result.SOLVED if holds else Result.UNSURE)


def after_pass(game: Game) -> Game:
    """A copy of `game` after a turn far from the fight, which shows what the opponent threatens."""
    game = game.copy()
    for _ in range(game.stones_left):
        stones, empty = all_stones(game), game.empty_points()
        corners = [point for point in empty if {point.column, point.row} <= {0, game.size - 1}]
        room = {p: min((distance(p, s) for s in stones), default=0) for p in corners or empty}
        game.place(max(room, key=room.__getitem__))
    return game


def _answered(game: Game, win: Line, stop: Stop) -> Feedback:
    """Plays a win's first turn and a stubborn defence, and finds how it goes on."""
    attacked = WalkPosition.first(game, win).attacked()
    defence = attacked.stubborn_defence(stop)
    rest = attacked.advance(stop, defence)
    raise_if_set(stop)
    solution = rest and Solution(rest.line[0], rest.win_in)
    return Feedback(Result.WINS, (defence,), solution, win.win_in)


def _ended(played: Game) -> Feedback:
    if played.outcome is not None and played.outcome.winner is not None:
        return Feedback(Result.SOLVED, win_in=1)
    return Feedback(Result.MISSES)


def _loses(line: Line) -> Feedback:
    return Feedback(Result.LOSES, line.pv[1:], win_in=line.win_in)


def _longest_block(played: Game, stop: Stop) -> Line | None:
    """The most stubborn answer to a double threat, if every answer loses to more of them."""
    threats = played.threats(played.to_move.opponent)
    if threats.stones_to_block != 2 or six_now(played):
        return None
    proofs = [(block, _doubles(after(played, block), stop)) for block in threats.blocks]
    # A block that is not refuted lasts longest of all.
    block, proof = max(proofs, key=lambda pair: (pair[1].win_in or math.inf, pair[1].nodes))
    line = winning_line(proof)
    return None if line is None else seen_from_before(block, Advice.proved_by(line))


def _after_a_threat(examiner: Examiner, played: Game, stop: Stop) -> Feedback:
    """Answers the defender's threat, and looks whether the danger is still there."""
    answer = examiner.assess(played).best.turn
    answered = after(played, answer)
    danger = _doubles(after_pass(answered), stop)
    if danger.verdict is Verdict.NONE:
        return Feedback(Result.SOLVED, (answer,))
    if danger.verdict is Verdict.UNKNOWN:
        return Feedback(Result.UNSURE)
    position = examiner.assess(answered, CLOSER)
    if position.lost:
        refutation = seen_from_before(answer, position)
        return Feedback(Result.LOSES, refutation.pv, win_in=-(refutation.win_in or 0))
    return Feedback(Result.DELAYS, (answer,), Solution(position.best.turn))


def _doubles(game: Game, stop: Stop) -> Proof:
    return solve(game, kind="double", nodes=_DOUBLE_THREAT_NODES, threads=1, stop=stop)
