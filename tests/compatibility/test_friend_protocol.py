"""What two friends' apps say to each other."""

from typing import get_args

from connect6_core import Color
from connect6_qt.friend import protocol
from connect6_qt.friend.match import Match, Side
from connect6_qt.friend.protocol import Hello, Terms


def test_every_kind_of_message_is_read_and_written_as_it_was(samples):
    lines = (samples / "friend" / "messages-2.jsonl").read_bytes().splitlines()
    messages = list(map(protocol.decode, lines))
    assert list(map(protocol.encode, messages)) == lines
    assert set(map(type, messages)) == set(get_args(protocol.Message))
    assert messages[0] == Hello("Ann", 0, 0, Terms(Color.BLACK, 600_000, 5000, 15))


def test_the_acts_of_protocol_1_keep_their_bytes_and_so_their_checksum(samples):
    lines = (samples / "friend" / "messages.jsonl").read_bytes().splitlines()
    lines = [line for line in lines if b'"seen"' in line]
    acts = list(map(protocol.decode, lines))
    assert list(map(protocol.encode, acts)) == lines
    match = Match.new(Terms(Color.BLACK, 600_000, 5000), Side.JOINER)
    match.receive(acts[0])
    assert match.check(Side.INVITER, 1) == 3767836429
