"""Hints, explained wins and reviews, all drawn from one `Analyst`."""

from connect6_core.analysis.analyst import Analyst, review
from connect6_core.analysis.entry import MARGIN, Entry, Judgement
from connect6_core.analysis.hints import Advice, Certainty

__all__ = ["MARGIN", "Advice", "Analyst", "Certainty", "Entry", "Judgement", "review"]
