"""Version 1 of the file of tries at rated puzzles."""

from datetime import date

from connect6_qt.practice import tries


def test_tries_are_read_and_written_as_they_were(samples):
    found, today = tries.read(samples / "puzzles.jsonl"), date(2026, 12, 25)
    assert found[0] == tries.Try("0123456789ab", 900, date(2026, 12, 24), tries.Event.SOLVED)
    assert (tries.streak(found, today), tries.missed(found, today)) == (1, {"ba9876543210": False})
    for one in found:
        tries.add(samples / "again", one)
    assert (samples / "again").read_text() == (samples / "puzzles.jsonl").read_text()
