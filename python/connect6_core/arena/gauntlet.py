"""A gauntlet's first player on the levels' own scale, which is the window's too."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from connect6_core.arena.options import EngineOptions
from connect6_core.arena.players import Player
from connect6_core.arena.ratings import Estimate, performance
from connect6_core.arena.results import Matches, report_lines
from connect6_core.arena.tournament import distinct_points, rating_values
from connect6_core.point import SIZE
from connect6_core.rating import LEVEL_RATINGS, nearest_level


def level_of(player: Player) -> int | None:
    """The level that `player` is, unless a limit, a network or more threads make it another."""
    if not isinstance(player, EngineOptions):
        return None
    plain = EngineOptions(level=player.level)
    harmless = {key: getattr(player, key) for key in ("name", "hash", "seed", "book")}
    return player.level if player == replace(plain, **harmless) else None


def rate_on_levels(
    players: Sequence[Player], matches: Matches, size: int
) -> tuple[str, dict[str, Any]]:
    """The last line of a gauntlet's report, and its JSON values. Both are empty with no level."""
    met = [
        (LEVEL_RATINGS[level], result)
        for (_, opponent), result in matches.items()
        if (level := level_of(players[opponent]))
    ]
    if not met:
        return "", {}
    rating = performance([(elo, *distinct_points(result)) for elo, result in met if size == SIZE])
    text = (
        _text(rating) if size == SIZE else f"none, since the levels are rated on {SIZE}x{SIZE} only"
    )
    name = next(iter(matches.values())).names[0]
    return report_lines([("Rating", f"{name}: {text}")])[0], rating_values("rating", rating)


def _text(rating: Estimate) -> str:
    elo, low, high = rating
    scale = "on the levels' scale"
    if math.isfinite(elo):
        level = nearest_level(round(elo))
        nearest = f"the nearest is level {level}, at {LEVEL_RATINGS[level]}"
        return f"{elo:z.0f} {scale} (95%: {low:z.0f} to {high:z.0f}); {nearest}"
    if math.isfinite(low):
        return f"above {low:z.0f} {scale} (95%), since it won every game"
    if math.isfinite(high):
        return f"below {high:z.0f} {scale} (95%), since it lost every game"
    return "unknown"
