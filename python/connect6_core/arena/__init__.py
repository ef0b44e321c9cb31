"""Engines at play: the text protocols, and matches that measure strength."""

from connect6_core.arena.results import MatchResult, PlayedGame
from connect6_core.arena.runner import match
from connect6_core.arena.stats import Sprt

__all__ = ["MatchResult", "PlayedGame", "Sprt", "match"]
