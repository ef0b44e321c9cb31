"""Dates sort as dates, however a file spells them."""

import pytest

from connect6_core import Record
from connect6_qt.storage.collection import Collection, Row, Source


@pytest.mark.parametrize(
    "dates",
    [
        ["", "1999", "12/31/2019", "2020.??.??", "2020-3-4", "2020.03.14", "2020年11月2日"],
        ["soon", "5 March 2024", "Apr 1, 2024", "20240502", "2024-06-07,08", "２０２４/７/１"],
        ["2025.12.27 9:05", "2025-12-27T11:53:00", "2025/12/27 1:10 PM", "2025.12.32", "2026.1.1"],
        ["01/02/2024", "02/01/2024", "03/25/2024"],
        ["02/01/2024", "01/02/2024", "25/03/2024"],
        ["2.1.2024", "1.2.2024", "2024-02-10", "45356", "2024-03-06"],
    ],
)
def test_the_table_sorts_by_time(dates):
    collection = Collection(Source("club"), [Record(date=date) for date in reversed(dates)])
    rows = collection.sorted_rows(range(len(dates)), Row._fields.index("date"), descending=False)
    assert [row.date for row in rows] == dates
