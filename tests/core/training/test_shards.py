"""The shard format."""

import struct

import pytest

from connect6_core.training.shards import Label, LabelledGame, find_shards, read_shard
from shard_samples import SETTINGS, encoded

GAMES = [
    LabelledGame(0, (180, 0, 360), (Label(1, 0, 360, -0.25, 0, 0), Label(3, 5, 5, 1.0, 1, 2))),
    LabelledGame(99_999_999, (7,), (Label(1, 8, 9, -1.0, -60, 3),)),
]
WHOLE = encoded(GAMES)


@pytest.fixture
def read(tmp_path):
    def read(data, suffix=".c6data"):
        path = tmp_path / f"shard{suffix}"
        path.write_bytes(data)
        return read_shard(path)

    return read


def test_round_trip(read):
    shard = read(WHOLE)
    assert (shard.settings, shard.games) == (SETTINGS, GAMES)


def test_format_one_stays_readable(read):
    stored = bytes.fromhex(
        "433653484152440a0100020043bfa6a37b7d"
        "1200fff59dfbffe0f50501000700010008000900d08ac403000000000000"
    )
    assert read(stored).games == GAMES[1:]


def test_a_finished_shard_cut_anywhere_is_refused(read):
    for length in range(1, len(WHOLE)):
        with pytest.raises(ValueError, match=r"shard\.c6data: the shard is cut short"):
            read(WHOLE[:length])


def test_a_changed_byte_is_noticed_anywhere(read):
    for at in range(len(WHOLE)):
        with pytest.raises(ValueError, match="shard"):
            read(WHOLE[:at] + bytes([WHOLE[at] ^ 0x10]) + WHOLE[at + 1 :])


@pytest.mark.parametrize("padding", [b"", bytes(100)], ids=["killed", "power cut"])
def test_an_open_shard_loses_only_its_torn_game(read, padding):
    first, both = len(encoded(GAMES[:1], b"")), len(encoded(GAMES, b""))
    for length in range(first, len(WHOLE)):
        games = read(WHOLE[:length] + padding, ".c6part").games
        assert games == (GAMES if length >= both else GAMES[:1])


def test_damage_within_an_open_shard_is_not_taken_for_a_torn_end(read):
    at = len(encoded(GAMES[:1], b"")) - 1
    with pytest.raises(ValueError, match="damaged after 0 games"):
        read(WHOLE[:at] + b"\xff" + WHOLE[at + 1 :], ".c6part")


@pytest.mark.parametrize("data", [b"", b"(;FF[4];B[jj])", b"\x80\x04K\x01."])
def test_a_foreign_file_is_refused(read, data):
    with pytest.raises(ValueError, match="not a Connect6 training shard"):
        read(data)


def test_a_newer_shard_is_refused(read):
    with pytest.raises(ValueError, match=r"format 3.*newer Connect6"):
        read(WHOLE[:8] + struct.pack("<H", 3) + WHOLE[10:])


@pytest.mark.parametrize(
    "game",
    [
        LabelledGame(0, (1, 1), ()),
        LabelledGame(0, (361,), ()),
        LabelledGame(0, (1,), (Label(2, 3, 4, 0, 0, 0),)),
        LabelledGame(0, (1,), (Label(1, 1, 4, 0, 0, 0),)),
        LabelledGame(0, (1,), (Label(1, 3, 361, 0, 0, 0),)),
        LabelledGame(0, (1,), (Label(1, 3, 4, 1.05, 0, 0),)),
    ],
)
def test_an_impossible_game_is_refused(read, game):
    with pytest.raises(ValueError, match="make no sense"):
        read(encoded([game]))


def test_folders_and_files_give_each_shard_once(tmp_path):
    with pytest.raises(ValueError, match="holds no shards"):
        find_shards([tmp_path])
    shards = [tmp_path / "a.c6data", tmp_path / "b.c6part"]
    for path in [*shards, tmp_path / "notes.txt"]:
        path.touch()
    assert find_shards([tmp_path, shards[0], tmp_path]) == shards
