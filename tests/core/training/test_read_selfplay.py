import numpy as np
import pytest

import connect6_core as c6
from connect6_core.training.shards import END, Label, LabelledGame, encode_game, encode_start
from shard_samples import SETTINGS, encoded

STONES = c6.Game("J10 K11 K9 I10 I9").stones
INDICES = tuple(point.index for point in STONES)


def labelled(win_in):
    """White's turn and then Black's are labelled, the last with `win_in`."""
    labels = Label(1, 200, 162, -0.25, 0, 0), Label(3, 0, 1, 0.5, win_in, 0)
    return LabelledGame(0, INDICES, labels)


def shard(folder, *games, name="shard-00000.c6data"):
    (folder / name).write_bytes(encoded(games))
    return folder / name


def test_each_labelled_position_has_a_row(tmp_path):
    shard(tmp_path, labelled(0))
    (game,) = c6.read_selfplay(str(tmp_path))
    assert game.game == c6.Game(STONES)
    assert np.array_equal(game.planes, [c6.Game(STONES[:n]).planes() for n in (1, 3)])
    assert game.best.tolist() == [[200, 162], [0, 1]]
    assert game.score.tolist() == [-0.25, 0.5]
    assert game.planes.dtype == game.score.dtype == np.float32


def test_a_proof_gives_the_outcome(tmp_path):
    games = c6.read_selfplay(shard(tmp_path, labelled(3), labelled(-2), labelled(0)))
    assert [game.outcome for game in games] == [c6.Outcome.BLACK, c6.Outcome.WHITE, None]


def test_a_game_without_labels_keeps_the_shapes(tmp_path):
    (game,) = c6.read_selfplay(shard(tmp_path, LabelledGame(0, INDICES, ())))
    assert (game.planes.shape, game.best.shape, game.score.shape) == ((0, 4, 19, 19), (0, 2), (0,))


def test_shards_are_read_as_they_are_reached(tmp_path):
    shard(tmp_path, labelled(0))
    past_a_six = (0, 40, 42, 1, 2, 44, 46, 3, 4, 48, 50, 5, 6)
    shard(tmp_path, LabelledGame(7, past_a_six, ()), name="shard-00001.c6data")
    games = c6.read_selfplay(tmp_path)
    assert next(games).game.stones == STONES
    with pytest.raises(ValueError, match=r"shard-00001.c6data: game 7 is damaged"):
        next(games)


def test_a_wrong_path_is_refused_at_once(tmp_path):
    with pytest.raises(FileNotFoundError):
        c6.read_selfplay(tmp_path / "absent")
    with pytest.raises(ValueError, match="holds no shards"):
        c6.read_selfplay(tmp_path)


def test_positions_in_mid_turn_on_a_smaller_board(tmp_path):
    stones = c6.Game("E5 A1 A2", size=9).stones
    label = Label(1, c6.Point("B2").index, c6.Point("I9").index, 0.5, 0, 0)
    played = LabelledGame(0, tuple(point.index for point in stones), (label,), 9)
    (tmp_path / "shard-00000.c6data").write_bytes(
        encode_start(SETTINGS | {"size": 9}) + encode_game(played) + END
    )
    (game,) = c6.read_selfplay(tmp_path, mid_turn=True)
    positions = [c6.Game(stones, size=9) for stones in ("E5", "E5 B2", "E5 I9")]
    assert np.array_equal(game.planes, [position.planes() for position in positions])
    assert game.best.tolist() == [[10, 80], [80, 80], [10, 10]]
    assert (game.game.size, game.score.tolist()) == (9, [0.5] * 3)


def test_a_shard_that_is_finished_while_the_folder_is_read_is_read_too(tmp_path):
    shard(tmp_path, labelled(0))
    being_played = shard(tmp_path, labelled(3), name="shard-00001.c6part")
    games = c6.read_selfplay(tmp_path)
    next(games)
    being_played.rename(being_played.with_suffix(".c6data"))
    assert [game.outcome for game in games] == [c6.Outcome.BLACK]
