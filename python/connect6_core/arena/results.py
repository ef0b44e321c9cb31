"""What a match reports: each game, and the figures over all of them."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from connect6_core.arena import stats
from connect6_core.game import Game
from connect6_core.point import SIZE, Color, Outcome, Point

SIX, FULL_BOARD, DEAD_DRAW = "six", "full board", "dead draw"
_FORFEITS_SHOWN = 10


@dataclass(frozen=True)
class PlayedGame:
    """One game of a match. Games 1 and 2 share an opening, as do 3 and 4, and so on.

    `ending` is "six", "full board", "dead draw", "resignation", "time" or "forfeit"; for the last
    two, `reason` says what the loser did. `seconds` and `turns` are the first and the second
    player's totals.
    """

    number: int
    stones: tuple[Point, ...] = field(repr=False)
    opening_stones: int
    outcome: Outcome
    ending: str
    reason: str
    seconds: tuple[float, float]
    turns: tuple[int, int]
    size: int = field(default=SIZE, repr=False)

    @property
    def game(self) -> Game:
        """The game, opening included."""
        return Game(self.stones, self.size)

    @property
    def first_color(self) -> Color:
        """The first player's colour."""
        return Color.BLACK if self.number % 2 else Color.WHITE

    @cached_property
    def score(self) -> float:
        """The first player's points: 1, 0.5 or 0."""
        winner = self.outcome.winner
        return 0.5 if winner is None else float(winner is self.first_color)

    @cached_property
    def _identity(self) -> str:
        """Equal for two games of a match only if one repeats the other."""
        turns = [sorted(point.index for point in turn) for turn in self.game.turns]
        return f"{self.first_color} {self.outcome} {turns}"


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
    def repeats(self) -> int:
        """Games that are an earlier one over again, with the same colours."""
        return len(self.games) - len({game._identity for game in self.games})

    @cached_property
    def pairs(self) -> tuple[int, ...]:
        """How many openings, played with both colours, gave 0, 0.5, 1, 1.5 and 2 points."""
        counts = [0] * 5
        for first, second in self._whole_pairs:
            counts[round(2 * (first.score + second.score))] += 1
        return tuple(counts)

    @cached_property
    def _whole_pairs(self) -> list[tuple[PlayedGame, PlayedGame]]:
        games = {game.number: game for game in self.games}
        return [(game, games[n + 1]) for n, game in games.items() if n % 2 and n + 1 in games]

    @cached_property
    def _distinct_pairs(self) -> float:
        return len({game._identity for pair in self._whole_pairs for game in pair}) / 2

    @property
    def _pairs_without_repeats(self) -> list[float]:
        """`pairs`, scaled down to the games that differ: a repeat proves nothing more."""
        return [count * self._distinct_pairs / max(sum(self.pairs), 1) for count in self.pairs]

    @property
    def _is_one_pair_repeated(self) -> bool:
        """Whether it is one pair of games over and over, which shows nothing of chance."""
        return self._distinct_pairs == 1 < sum(self.pairs)

    @property
    def elo(self) -> float:
        """The first player's lead over the whole pairs: 0 without any, infinite after a sweep."""
        return stats.elo(stats.mean_score(self.pairs))

    @cached_property
    def elo_interval(self) -> tuple[float, float]:
        """The 95% confidence interval of `elo`. Repeats do not narrow it."""
        return (
            (-math.inf, math.inf)
            if self._is_one_pair_repeated
            else stats.elo_interval(self._pairs_without_repeats)
        )

    @property
    def elo_error(self) -> float:
        """Half the width of `elo_interval`."""
        low, high = self.elo_interval
        return (high - low) / 2

    @cached_property
    def sprt(self) -> stats.Sprt | None:
        """The state of the sequential test, if there is one."""
        return stats.sprt(self._pairs_without_repeats, *self._bounds) if self._bounds else None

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
        if self._is_one_pair_repeated:
            rating = "unknown: the same games over and over give no error bar"
        elif math.isfinite(self.elo):
            rating = f"{self.elo:+.0f} +/- {self.elo_error:.0f} (95%: {low:+.0f} to {high:+.0f})"
        else:
            rating = f"above {low:+.0f} (95%)" if self.elo > 0 else f"below {high:+.0f} (95%)"
        rows = [
            ("Games", str(len(self.games))),
            ("W-L-D", f"{self.wins}-{self.losses}-{self.draws} ({self.score:.1%})"),
            ("Pairs", f"{' '.join(map(str, self.pairs))} (with 0, 0.5, 1, 1.5, 2 points)"),
            ("Elo", rating if any(self.pairs) else "unknown"),
        ]
        if self.sprt:
            rows.append(("SPRT", sprt_text(self.sprt)))
        rows.append(("s/turn", "{:.3f} against {:.3f}".format(*self.seconds_per_turn)))
        rows += [*repeat_rows([self]), *forfeit_rows({(0, 1): self}, name_opponent=False)]
        return "\n".join([" against ".join(self.names), *report_lines(rows)])


Sides = tuple[int, int]
"""The two players of a pairing, by their places in the list of players, from 0."""
Matches = Mapping[Sides, MatchResult]
Row = tuple[str, str]


class Place(NamedTuple):
    """Where a game stands in its file: opening by opening, then by pairing, then by number."""

    opening: int
    sides: Sides
    number: int


def place_of(sides: Sides, game: PlayedGame) -> Place:
    """The place of a game between these players."""
    return Place((game.number - 1) // 2, sides, game.number)


def report_lines(rows: Iterable[Row]) -> list[str]:
    """Each row's heading and text, in two columns."""
    return [f"{heading:<8}{text}" for heading, text in rows]


def sprt_text(test: stats.Sprt) -> str:
    """The state of a sequential test, as a report gives it."""
    state = f"{test.accepted} accepted" if test.accepted else "undecided"
    ratio = f"LLR {test.llr:.2f} ({-test.bound:.2f}, {test.bound:.2f})"
    return f"[{test.elo0:g}, {test.elo1:g}] {ratio}: {state}"


def repeat_rows(results: Sequence[MatchResult]) -> list[Row]:
    """A row that says how many games were repeats, if any was."""
    repeats = sum(result.repeats for result in results)
    games = sum(len(result.games) for result in results)
    text = f"{repeats} of the {games} games, which add no evidence; use more openings"
    return [("Repeats", text)] if repeats else []


def forfeit_rows(matches: Matches, name_opponent: bool) -> list[Row]:
    """A row for each of the first forfeits, which says where the file has the game."""
    texts = []
    played = [(sides, game) for sides, result in matches.items() for game in result.games]
    for place, (sides, game) in enumerate(sorted(played, key=lambda pair: place_of(*pair)), 1):
        if game.reason:
            names = matches[sides].names
            loser, winner = names[game.score == 1], names[game.score == 0]
            against = f" against {winner}" if name_opponent else ""
            in_file = f" (--game {place})" if place != game.number else ""
            texts.append(f"game {game.number}{against}{in_file}: {loser} {game.reason}")
    if len(texts) > _FORFEITS_SHOWN:
        texts[_FORFEITS_SHOWN:] = [f"and {len(texts) - _FORFEITS_SHOWN} more"]
    return [("Forfeit", text) for text in texts]


def finite(value: float) -> float | None:
    """A figure as a JSON value. An infinite one becomes null."""
    return round(value, 2) if math.isfinite(value) else None


def match_values(result: MatchResult) -> dict[str, Any]:
    """The figures of a match as JSON values."""
    test = result.sprt
    return {
        "first": result.names[0],
        "second": result.names[1],
        "games": len(result.games),
        "wins": result.wins,
        "losses": result.losses,
        "draws": result.draws,
        "score": result.score,
        "repeats": result.repeats,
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
