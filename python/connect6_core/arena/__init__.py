"""Engines at play: the text protocols, and matches that measure strength."""

from connect6_core.arena.runner import match

__all__ = ["match"]
