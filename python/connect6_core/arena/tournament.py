"""Who meets whom in a tournament, and its standings."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from typing import Any

from rich.cells import cell_len

from connect6_core.arena.ratings import Estimate, rate
from connect6_core.arena.results import (
    Matches,
    MatchResult,
    Sides,
    finite,
    forfeit_rows,
    match_values,
    repeat_rows,
    report_lines,
    sprt_text,
)


def pairs_of(players: int, gauntlet: bool) -> list[Sides]:
    """Every two of the players; in a gauntlet, the first with each of the others."""
    if players < 2:
        advice = "; name the levels to meet, such as level=1 level=3 level=5" * gauntlet
        raise ValueError(f"a tournament needs two players or more{advice}")
    return [sides for sides in combinations(range(players), 2) if not (gauntlet and sides[0])]


@dataclass(frozen=True)
class Standing:
    """One player's figures."""

    name: str
    rating: Estimate
    wins: int
    losses: int
    draws: int

    @property
    def games(self) -> int:
        """Games played."""
        return self.wins + self.losses + self.draws

    @property
    def score(self) -> float:
        """Its share of the points; a half before its first game."""
        return (self.wins + self.draws / 2) / self.games if self.games else 0.5


@dataclass(frozen=True)
class Standings:
    """The figures of a tournament so far. It prints as the report of `connect6 tournament`."""

    names: Sequence[str]
    matches: Matches

    @cached_property
    def players(self) -> list[Standing]:
        """Each player's figures, in the order of `names`."""
        points = {sides: distinct_points(result) for sides, result in self.matches.items()}
        players = []
        for player, rating in enumerate(rate(len(self.names), points)):
            own = [result for sides, result in self.matches.items() if player in sides]
            if all(result._is_one_pair_repeated or not result.games for result in own):
                rating = Estimate(rating.elo, -math.inf, math.inf)
            scores = [
                score for other, _ in enumerate(self.names) for score in self._scores(player, other)
            ]
            counts = (scores.count(score) for score in (1, 0, 0.5))
            players.append(Standing(self.names[player], rating, *counts))
        return players

    def values(self) -> dict[str, Any]:
        """The figures as JSON values."""
        players = [
            {
                "name": player.name,
                **rating_values("elo", player.rating),
                **{
                    key: getattr(player, key)
                    for key in ("wins", "losses", "draws", "games", "score")
                },
            }
            for player in self.players
        ]
        return {"players": players, "pairings": list(map(match_values, self.matches.values()))}

    def __str__(self) -> str:
        rows = [
            ("SPRT", f"{' against '.join(result.names)}: {sprt_text(result.sprt)}")
            for result in self.matches.values()
            if result.sprt
        ]
        results = list(self.matches.values())
        rows += [*repeat_rows(results), *forfeit_rows(self.matches, name_opponent=True)]
        return "\n".join([*_aligned(list(self._crosstable())), *report_lines(rows)])

    def _scores(self, player: int, opponent: int) -> list[float]:
        """The points that `player` took in each game against `opponent`."""
        if (player, opponent) in self.matches:
            return [game.score for game in self.matches[player, opponent].games]
        if (opponent, player) in self.matches:
            return [1 - game.score for game in self.matches[opponent, player].games]
        return []

    def _crosstable(self) -> Iterator[list[str]]:
        ranked = sorted(
            range(len(self.names)), key=lambda at: -round(self.players[at].rating.elo, 3)
        )
        ranks = [str(rank) for rank, _ in enumerate(ranked, 1)]
        yield ["", "Player", "Elo", "+/-", "Games", "Score", *ranks]
        for rank, at in zip(ranks, ranked, strict=True):
            player = self.players[at]
            score = f"{player.score:.1%}" if player.games else ""
            figures = [*_rating_cells(player.rating), str(player.games), score]
            met = (self._scores(at, opponent) for opponent in ranked)
            cells = [f"{sum(s):g}-{len(s) - sum(s):g}" if s else "." for s in met]
            yield [rank, player.name, *figures, *cells]


def distinct_points(result: MatchResult) -> tuple[float, float]:
    """The points won and lost, where a game that repeats another is no further evidence."""
    distinct = len(result.games) - result.repeats
    return distinct * result.score, distinct * (1 - result.score)


def rating_values(key: str, rating: Estimate) -> dict[str, Any]:
    """A rating as JSON values."""
    interval = [finite(rating.low), finite(rating.high)]
    return {
        key: finite(rating.elo),
        f"{key}_error": finite(rating.error),
        f"{key}_interval": interval,
    }


def _rating_cells(rating: Estimate) -> tuple[str, str]:
    if math.isfinite(rating.error):
        return f"{rating.elo:+z.0f}", f"{rating.error:.0f}"
    if math.isfinite(rating.low):
        return f"above {rating.low:+z.0f}", "-"
    if math.isfinite(rating.high):
        return f"below {rating.high:+z.0f}", "-"
    return f"{rating.elo:+z.0f}", "?"


def _aligned(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    """Rows as lines, with the names to the left of their column and the figures to the right."""
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        gaps = [" " * (width - cell_len(cell)) for width, cell in zip(widths, row, strict=True)]
        cells = [gap + cell for gap, cell in zip(gaps, row, strict=True)]
        cells[1] = row[1] + gaps[1]
        yield "  ".join(cells)
