"""The private SGF properties that hold a review."""

import connect6_core as c6
from connect6_core.analysis.stored import stored_review


def test_a_stored_review_opens(samples):
    (record,) = c6.read_games("reviewed.sgf")
    entry = stored_review(record.tree.main_line())[5]
    assert (entry.judgement, entry.win_in, entry.reason) == ("losing", -1, "six left open")
    assert entry.reason.windows and entry.pv[0] == entry.turn != entry.best
