"""Hints, explained wins and reviews, all drawn from one `Analyst`."""

from connect6_core.analysis.advice import Advice
from connect6_core.analysis.analyst import Analyst, Attempt, review
from connect6_core.analysis.entry import MARGIN, Entry, Judgement, Merit, chances
from connect6_core.analysis.notes import annotate
from connect6_core.analysis.reasons import Cause, Reason
from connect6_core.analysis.summary import REAL_CHANCE, Summary, last_chance

__all__ = [
    "MARGIN",
    "REAL_CHANCE",
    "Advice",
    "Analyst",
    "Attempt",
    "Cause",
    "Entry",
    "Judgement",
    "Merit",
    "Reason",
    "Summary",
    "annotate",
    "chances",
    "last_chance",
    "review",
]
