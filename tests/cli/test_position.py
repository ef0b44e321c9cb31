import io
import sys

import pytest

from connect6_cli.position import pick_record
from connect6_core import Game

COLLECTION = "1.j10 2.j10k11\n1.j10 2.k11k9\n"


def test_a_game_is_picked_from_a_file_from_standard_input_or_from_stones(tmp_path, monkeypatch):
    (tmp_path / "games").write_text(COLLECTION)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(COLLECTION.encode())))
    for source, number, count in [("games", 2, 2), ("-", 2, 2), ("J10 K11 K9", None, 1)]:
        record, total = pick_record(source, number)
        assert (record.game, total) == (Game("J10 K11 K9"), count)


@pytest.mark.parametrize(
    ("number", "message"),
    [(None, "2 games; choose one"), (1, "game 1, line 1: stone 2"), (3, "there is no game 3")],
)
def test_a_bad_pick_names_the_file(tmp_path, number, message):
    (tmp_path / "games").write_text(COLLECTION)
    with pytest.raises(ValueError, match=f"games: .*{message}"):
        pick_record(str(tmp_path / "games"), number)
