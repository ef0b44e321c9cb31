"""A forced win, followed turn by turn against any defence."""

from __future__ import annotations

from typing import NamedTuple

from connect6_core.analysis.proved import ProvedLine, prove_again
from connect6_core.engine import Engine, Line, Stop
from connect6_core.game import Game, Turn, after, same_turn
from connect6_core.point import Color
from connect6_core.proof import Proof

_DEFENCE_NODES = 20_000


class WalkPosition(NamedTuple):
    """A position within a forced win. It never changes; `advance` makes the next."""

    game: Game
    attacker: Color
    win_in: int
    """The attacker's turns still needed, at most; 0 once the six is made."""
    line: tuple[Turn, ...]
    """The turns expected from here. It may stop before the six."""
    proof: Proof | None = None
    """The proof that stands here, or whose first turn has just been played."""

    @classmethod
    def first(cls, game: Game, line: Line) -> WalkPosition:
        """The start of a line that is proved to win, or to lose, for the side to move."""
        if line.win_in is None:
            raise ValueError("nothing is proved of that line")
        attacker = game.to_move if line.win_in > 0 else game.to_move.opponent
        proof = line.proof if isinstance(line, ProvedLine) else None
        if proof is not None and (proof.game.key != game.key or proof.line != line.pv):
            proof = None
        return cls(game.copy(), attacker, abs(line.win_in), line.pv, proof)

    @property
    def defending(self) -> bool:
        """Whether it is the defender's turn."""
        return self.game.outcome is None and self.game.to_move is not self.attacker

    def advance(self, stop: Stop, defence: Turn | None = None) -> WalkPosition | None:
        """The step after the attacker's turn, `defence`, or else the most stubborn defence.

        Refuting a defence may take a while. None means that it was not done in time.
        """
        if not self.defending:
            return self.attacked()
        defence = defence or self.stubborn_defence(stop)
        game = after(self.game, defence)
        if self.proof is not None:
            rest = self.proof.reply(*defence, stop=stop)
        elif len(self.line) > 1 and same_turn(defence, self.line[0]):
            return WalkPosition(game, self.attacker, self.win_in, self.line[1:])
        else:
            rest = prove_again(game, self.win_in, stop)
        if rest.win_in is None:
            return None
        return WalkPosition(game, self.attacker, rest.win_in, rest.line, rest)

    def attacked(self) -> WalkPosition:
        """The step after the attacker's turn, which is due."""
        game = after(self.game, self.line[0])
        left = 0 if game.outcome else self.win_in - 1
        return WalkPosition(game, self.attacker, left, self.line[1:], self.proof)

    def stubborn_defence(self, stop: Stop) -> Turn:
        """The defence that is expected here."""
        if self.line:
            return self.line[0]
        engine = Engine(threads=1, hash_mb=2, seed=0)
        return engine.search(self.game, nodes=_DEFENCE_NODES, stop=stop).turn
