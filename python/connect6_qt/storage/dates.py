"""The order of dates, which records keep as they were written."""

from __future__ import annotations

import re
from collections.abc import Sequence
from datetime import datetime, timedelta

from dateutil import parser  # type: ignore[import-untyped]

from connect6_core.records.notation import narrow

#: Read number by number, so that 2024.??.??, 2024年3月5日 and impossible days find their place.
_YEAR_FIRST = re.compile(r"\s*\d{4}\s*[-./年]\s*[\d?](?!.*\d ?[ap]m\b)", re.IGNORECASE)
_YEAR_LAST = re.compile(r"\s*(\d\d?)([-./])(\d\d?)\2\d\d")


def date_keys(dates: Sequence[str]) -> list[tuple[int, ...]]:
    """For each date, a key that sorts it in time. It is empty for text that is no date.

    01/02/2024 has the month first, unless another date such as 25/02/2024 shows otherwise.
    01.02.2024 has the day first.
    """
    texts = {date: narrow(date[:80]) for date in set(dates)}
    days = [found for text in texts.values() if (found := _YEAR_LAST.match(text))]
    day_first = {".", *(found[2] for found in days if int(found[1]) > 12)}
    keys = {date: _key(text, day_first) for date, text in texts.items()}
    return [keys[date] for date in dates]


def _key(text: str, day_first: set[str]) -> tuple[int, ...]:
    if _YEAR_FIRST.match(text):
        return tuple(map(int, re.findall(r"\d+", text)))
    if re.fullmatch(r"\d{5}", text):  # A spreadsheet's count of days.
        return tuple((datetime(1899, 12, 30) + timedelta(int(text))).timetuple()[:3])
    swap = bool((found := _YEAR_LAST.match(text)) and found[2] in day_first)
    try:
        when = parser.parse(text, default=datetime.min, dayfirst=swap, fuzzy=True, ignoretz=True)
    except (ValueError, ArithmeticError):
        return ()
    return tuple(when.timetuple()[:6]) if when.year > 1 else ()
