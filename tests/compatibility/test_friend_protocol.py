"""Version 1 of what two friends' apps say to each other."""

from connect6_core import Color
from connect6_qt.friend import protocol
from connect6_qt.friend.match import Match, Side


def test_every_kind_of_message_is_read_and_written_as_it_was(samples):
    lines = (samples / "friend" / "messages.jsonl").read_bytes().splitlines()
    messages = list(map(protocol.decode, lines))
    assert list(map(protocol.encode, messages)) == lines
    assert len(set(map(type, messages))) == 10
    assert messages[0] == protocol.Hello(
        "Ann", 0, 0, protocol.Invitation(Color.BLACK, 600_000, 5000)
    )


def test_the_checksum_of_acts(samples):
    lines = (samples / "friend" / "messages.jsonl").read_bytes().splitlines()
    match = Match(protocol.decode(lines[0]).invitation, Side.JOINER)
    match.receive(protocol.decode(lines[2]))
    assert match.check(Side.INVITER, 1) == 3767836429
