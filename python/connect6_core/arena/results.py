"""What a match reports: each game, and the figures over all of them."""

from __future__ import annotations

import math
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from connect6_core.arena import stats
from connect6_core.game import Game
from connect6_core.point import Color, Outcome, Point

SIX, FULL_BOARD, DEAD_DRAW = "six", "full board", "dead draw"
_FORFEITS_SHOWN = 10


@dataclass(frozen=True)
class PlayedGame:
    """One game of a match. Games 1 and 2 share an opening, as do 3 and 4, and so on.

    `ending` is "six", "full board", "dead draw", "time" or "forfeit"; for the last two, `reason`
    says what the loser did. `seconds` and `turns` are the first and the second player's totals.
    """

    number: int
    stones: tuple[Point, ...] = field(repr=False)
    opening_stones: int
    outcome: Outcome
    ending: str
    reason: str
    seconds: tuple[float, float]
    turns: tuple[int, int]

    @property
    def game(self) -> Game:
        """The game, opening included."""
        return Game(self.stones)

    @property
    def first_color(self) -> Color:
        """The first player's colour."""
        return Color.BLACK if self.number % 2 else Color.WHITE

    @cached_property
    def score(self) -> float:
        """The first player's points: 1, 0.5 or 0."""
        winner = self.outcome.winner
        return 0.5 if winner is None else float(winner is self.first_color)


@dataclass(frozen=True)
class MatchResult:
    """The games of a match so far, and their figures from the first player's side.

    It prints as the report of `connect6 match`.
    """

    names: tuple[str, str]
    games: tuple[PlayedGame, ...]
    _bounds: tuple[float, float] | None = None

    @property
    def wins(self) -> int:
        """Games that the first player won."""
        return sum(game.score == 1 for game in self.games)

    @property
    def losses(self) -> int:
        """Games that the first player lost."""
        return sum(game.score == 0 for game in self.games)

    @property
    def draws(self) -> int:
        """Games drawn."""
        return sum(game.score == 0.5 for game in self.games)

    @property
    def score(self) -> float:
        """The first player's share of the points; a half before the first game."""
        return sum(game.score for game in self.games) / len(self.games) if self.games else 0.5

    @cached_property
    def pairs(self) -> tuple[int, ...]:
        """How many openings, played with both colours, gave 0, 0.5, 1, 1.5 and 2 points."""
        scores = {game.number: game.score for game in self.games}
        counts = [0] * 5
        for number, score in scores.items():
            if number % 2 and number + 1 in scores:
                counts[round(2 * (score + scores[number + 1]))] += 1
        return tuple(counts)

    @property
    def elo(self) -> float:
        """The first player's lead over the whole pairs: 0 without any, infinite after a sweep."""
        return stats.elo(stats.mean_score(self.pairs))

    @cached_property
    def elo_interval(self) -> tuple[float, float]:
        """The 95% confidence interval of `elo`."""
        return stats.elo_interval(self.pairs)

    @property
    def elo_error(self) -> float:
        """Half the width of `elo_interval`."""
        low, high = self.elo_interval
        return (high - low) / 2

    @cached_property
    def sprt(self) -> stats.Sprt | None:
        """The state of the sequential test, if there is one."""
        return stats.sprt(self.pairs, *self._bounds) if self._bounds else None

    @property
    def seconds_per_turn(self) -> tuple[float, float]:
        """The first and the second player's mean time for a turn."""
        first, second = (
            sum(game.seconds[side] for game in self.games)
            / max(1, sum(game.turns[side] for game in self.games))
            for side in (0, 1)
        )
        return first, second

    def __repr__(self) -> str:
        score = f"{self.wins}-{self.losses}-{self.draws}"
        return f"<MatchResult {self.names[0]!r} against {self.names[1]!r}: {score}>"

    def __str__(self) -> str:
        low, high = self.elo_interval
        if math.isfinite(self.elo):
            error = f" +/- {self.elo_error:.0f}" if any(self.pairs) else ""
            rating = f"{self.elo:+.0f}{error} (95%: {low:+.0f} to {high:+.0f})"
        else:
            rating = f"above {low:+.0f} (95%)" if self.elo > 0 else f"below {high:+.0f} (95%)"
        rows = [
            ("Games", str(len(self.games))),
            ("W-L-D", f"{self.wins}-{self.losses}-{self.draws} ({self.score:.1%})"),
            ("Pairs", f"{' '.join(map(str, self.pairs))} (with 0, 0.5, 1, 1.5, 2 points)"),
            ("Elo", rating if any(self.pairs) else "unknown"),
        ]
        if test := self.sprt:
            state = f"{test.accepted} accepted" if test.accepted else "undecided"
            ratio = f"LLR {test.llr:.2f} ({-test.bound:.2f}, {test.bound:.2f})"
            rows.append(("SPRT", f"[{test.elo0:g}, {test.elo1:g}] {ratio}: {state}"))
        rows.append(("s/turn", "{:.3f} against {:.3f}".format(*self.seconds_per_turn)))
        forfeits = [game for game in self.games if game.reason]
        for game in forfeits[:_FORFEITS_SHOWN]:
            rows.append(("Forfeit", f"game {game.number}: {self._loser(game)} {game.reason}"))
        if len(forfeits) > _FORFEITS_SHOWN:
            rows.append(("Forfeit", f"and {len(forfeits) - _FORFEITS_SHOWN} more"))
        return "\n".join([" against ".join(self.names), *(f"{k:<8}{v}" for k, v in rows)])

    def _loser(self, game: PlayedGame) -> str:
        return self.names[game.score == 1]


def summary(result: MatchResult) -> dict[str, Any]:
    """The figures of a match as JSON values. An infinite one becomes null."""

    def finite(value: float) -> float | None:
        return round(value, 2) if math.isfinite(value) else None

    test = result.sprt
    return {
        "first": result.names[0],
        "second": result.names[1],
        "games": len(result.games),
        "wins": result.wins,
        "losses": result.losses,
        "draws": result.draws,
        "score": result.score,
        "pairs": list(result.pairs),
        "elo": finite(result.elo) if any(result.pairs) else None,
        "elo_error": finite(result.elo_error),
        "elo_interval": [finite(end) for end in result.elo_interval],
        "sprt": test and {**vars(test), "bound": test.bound, "accepted": test.accepted},
        "seconds_per_turn": [round(seconds, 6) for seconds in result.seconds_per_turn],
        "forfeits": [
            {
                "game": game.number,
                "player": "second" if game.score == 1 else "first",
                "reason": game.reason,
            }
            for game in result.games
            if game.reason
        ],
    }
