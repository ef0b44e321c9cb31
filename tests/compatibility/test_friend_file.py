"""Version 1 of the file of a game with a friend."""

import pytest

from connect6_core import Color, Game
from connect6_qt.friend import saved
from connect6_qt.storage.slot import NewerVersionError


def test_a_match_in_its_third_game(samples):
    data = (samples / "friend" / "match.json").read_bytes()
    found = saved.decode(data)
    state, me = found.match.state, found.match.me
    assert (state.number, state.game, state.color(me)) == (3, Game("K11 J10 L10"), Color.BLACK)
    assert (found.friend, found.left, state.left[Color.WHITE]) == ("小林", 581_250, 595_500)
    assert (state.talk[0].text, state.offers[me].wish.value) == ("你好", "draw")
    assert saved.encode(found) == data
    with pytest.raises(NewerVersionError):
        saved.decode(data.replace(b'"version": 1', b'"version": 2'))
