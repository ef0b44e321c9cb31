"""A review as data: in a record, in a notebook, and on each size of board."""

import pytest

import connect6_core as c6
from analysed import IGNORED_FOUR, game
from connect6_core.analysis import Analyst, examiner
from connect6_core.analysis.stored import store_review, stored_review
from connect6_core.records import format_games


@pytest.fixture(autouse=True)
def _small_budget(monkeypatch):
    monkeypatch.setattr(examiner, "NODES", 500)


def stored(played):
    record, entries = c6.Record(played), c6.review(played)
    store_review(record.tree.main_line(), entries)
    return format_games(record), entries


@pytest.mark.parametrize("undone", [0, 3])
def test_a_review_comes_back_from_its_file(undone):
    played = game(IGNORED_FOUR)
    for _ in range(undone):
        played.undo()
    text, entries = stored(played)
    (record,) = c6.parse_games(text)
    assert stored_review(record.tree.main_line()) == entries
    assert stored_review(c6.Record(played).tree.main_line()) is None


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"version":1', '"version":2'),
        ('"pv":"', '"pv":"J10,'),
        ('"best":"', '"best":"Z9 '),
        ("{", ""),
    ],
)
def test_a_review_that_does_not_fit_is_no_review(old, new):
    (record,) = c6.parse_games(stored(game(IGNORED_FOUR))[0].replace(old, new))
    assert stored_review(record.tree.main_line()) is None


def test_entries_equal_their_names_and_print_briefly():
    entries = c6.review(game(IGNORED_FOUR))
    entry = entries[5]
    assert (entry.judgement, entry.color) == ("losing", "white")
    assert entry.reason == entry.reason.cause == "six left open" != entries[0].reason
    assert entry.reason in {"six left open"} and entry.reason != "six missed"
    assert repr(entry).startswith(
        "<Entry 6, white A7 S7: losing (loses in 1); six left open; best "
    )
    assert max(len(repr(part)) for part in (*entries, entry.reason, c6.summary(entries))) < 90


def test_nothing_known_of_one_size_is_used_for_another():
    # Black's four, from F5 to I5, can become six on 19×19. On 9×9 the rim and E5 shut it in.
    stones = "F5 E5 A1 G5 H5 A9 C9 I5 B3 A7 D1"
    analyst, found = Analyst(threads=1, hash_mb=1), {}
    for size in (19, 9):
        played = c6.Game(stones, size=size)
        found[size] = analyst.review(played)[-1].reason
        advice = analyst.advise(played, 0.05, c6.Stop())
        assert (advice.win_in == 1) == (size == 19)
        assert all(max(p.column, p.row) < size for turn in advice.best.pv for p in turn)
    assert found[19] == "six left open" != found[9]
