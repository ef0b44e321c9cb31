"""What is stored of a friend: version 2 in the database, and version 1 in a file."""

import shutil

import pytest

from connect6_core import Color, Game
from connect6_qt.friend import protocol, saved
from connect6_qt.friend.match import Side
from connect6_qt.migrations import friends
from connect6_qt.model import Settings
from connect6_qt.storage.database import Database


def test_a_friend_after_six_games(samples):
    data = (samples / "friend" / "saved.json").read_bytes()
    found, match = saved.decode(data)
    state = match.state
    assert (state.number, state.game, state.color(match.me)) == (
        7,
        Game("G7", size=13),
        Color.WHITE,
    )
    assert (found.id, found.friend, state.score(match.me)) == (
        "630dcd2966c43366-0",
        "小林",
        (5, 1, 0),
    )
    assert match.check(Side.JOINER, match.count(Side.JOINER)) == 1014342079
    assert protocol.encode(found) == data
    with pytest.raises(ValueError, match="version"):
        saved.decode(data.replace(b'"version":2', b'"version":3'))


@pytest.mark.parametrize("damaged", [False, True])
def test_the_file_of_1_1_0_is_migrated_and_kept(samples, tmp_path, damaged):
    sample, folder, database = (
        samples / "friend" / "match.json",
        tmp_path / "friends",
        Database(tmp_path),
    )
    # The second time is as after a kill before the files were moved.
    for _ in range(2):
        folder.mkdir(exist_ok=True)
        shutil.copy(sample, folder / "a.copy")
        (folder / "a.json").write_bytes(sample.read_bytes()[: 100 if damaged else None])
        (folder / "b.json").write_text("{}")
        friends.migrate(Settings(tmp_path), database)
    [(data,)] = database.rows("SELECT saved FROM friends")
    found, match = saved.decode(data)
    state, me = match.state, match.me
    assert (state.number, state.game, state.color(me)) == (3, Game("K11 J10 L10"), Color.BLACK)
    assert (found.friend, found.left, state.left[Color.WHITE]) == ("小林", 581_250, 595_500)
    assert (state.talk[0].text, state.offers[me].wish.value) == ("你好", "draw")
    assert (found.secret, found.servers.mailbox) == (bytes(range(32)), "ws://127.0.0.1:4000/v1")
    assert [file.name for file in folder.iterdir()] == ["b.json"]
    assert (tmp_path / "before-2.0" / "friends" / "a.copy").read_bytes() == sample.read_bytes()
