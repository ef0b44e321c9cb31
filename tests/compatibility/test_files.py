"""The files of the library and the commands open whole, and newer ones are left alone."""

import json
import struct
from pathlib import Path

import numpy as np
import pytest

import connect6_core as c6
from connect6_cli.main import main
from connect6_core import _native
from connect6_core.engine import rules_of
from connect6_core.training.shards import Label, LabelledGame, read_shard

pytestmark = pytest.mark.usefixtures("samples")

OPENING = "J10 I10 S1 K10 L10 A19 S19 M10 C16 A7 S7"
WON = f"{OPENING} N10 O10"
RESIGNED = "J10 K11 K9 I9"
PLAYERS = (
    "name=Ours,time=5,nodes=200,depth=3,clock=60+1,hash=1,seed=2",
    "name=Other,cmd=./other --quiet,init=depth 4,init=vcf,timeout=30",
)
MATCH = {"openings": [OPENING], "seed": 7, "sprt": (0, 20), "output": "match.sgf", "resume": True}
TOURNAMENT = ["tournament", "name=A,nodes=200", "name=B,clock=60+1", "name=C,level=9", "-n", "2"]
TOURNAMENT += ["--openings", "opening.txt", "-o", "tournament.sgf", "--resume"]
SECONDS = 0.0015704259999438364
SHARD_SETTINGS = {"nodes": 20, "seed": 3, "size": 19, "network": "built-in"}
SHARD_GAMES = [
    LabelledGame(
        0,
        (180, 200, 162, 181, 179),
        (Label(1, 200, 162, -0.25, 0, 0), Label(3, 181, 179, 1.0, 5, 0)),
    ),
    # Training keeps this game for validation.
    LabelledGame(1, (180, 0, 58), (Label(1, 161, 199, 0.5, 0, 1),)),
    LabelledGame(2, (360,), (Label(1, 18, 342, -1.0, -4, 2),)),
]
TRAIN = ["train", "finished", "-o", "net.c6net", "--steps", "2", "--batch", "4", "--json"]


def text(points):
    return " ".join(map(str, points))


def details(record):
    fields = ("black", "white", "result", "ending", "date", "event", "place")
    return tuple(str(getattr(record, field) or "") for field in fields)


@pytest.mark.parametrize(
    ("file", "known"),
    [
        ("games.sgf", ("黑方", "Wh]ite", "white", "resignation", "2026-12-25", "Open", "Hsinchu")),
        ("contest.txt", ("黑方", "Wh]ite", "white", "", "2026-12-25", "Open", "Hsinchu")),
        ("littlegolem.sgf", ("黑方", "Wh]ite", "white", "resignation", "", "Open", "")),
        ("plain.text", ("",) * 7),
    ],
)
def test_records(file, known):
    resigned, won = c6.read_games(file)[:2]
    assert (text(resigned.game.stones), details(resigned)) == (RESIGNED, known)
    assert (text(won.game.stones), details(won)) == (WON, ("", "", "black", "", "", "", ""))


def test_variations_after_the_last_turn():
    (record,) = c6.read_games("tried.sgf")
    assert (text(record.game.stones), record.result) == ("J10 K11 K9", None)
    assert [text(node.stones) for node in record.tree.root.end().children] == ["I9 I11"]


def test_what_only_sgf_holds():
    resigned, _, set_up = c6.read_games("games.sgf")
    nodes = [
        (text(node.stones), node.comment, node.first_properties, node.properties)
        for node in resigned.tree.root.walk()
    ]
    assert nodes == [
        ("", "Two\nlines", {}, {"GN": ("A name",)}),
        ("J10", "", {}, {}),
        ("K11 K9", "a ] and a \\", {"TR": ("aa", "bb")}, {"BM": ("1",)}),
        ("I9", "", {}, {}),
        ("I11 L9", "", {}, {}),
    ]
    assert (list(map(text, set_up.game.setup)), text(set_up.game.stones)) == (
        ["A1", "B2 C3"],
        "S19",
    )


def test_a_tournament(capsys):
    before = Path("tournament.sgf").read_bytes()
    Path("tournament.sgf").unlink()
    Path("opening.txt").write_text(OPENING)
    assert main([*TOURNAMENT, "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert [(p["first"], p["second"], p["wins"], p["losses"]) for p in report["pairings"]] == [
        ("A", "B", 1, 1),
        ("A", "C", 1, 1),
        ("B", "C", 1, 1),
    ]
    for records in (c6.parse_games(before), c6.read_games("tournament.sgf")):
        assert [f"{r.black}{r.white} {r.result} {r.event}" for r in records] == [
            f"{sides} black Tournament, game {number}"
            for pair in ("AB", "AC", "BC")
            for number, sides in ((1, pair), (2, pair[::-1]))
        ]


def test_a_match():
    before = Path("match.sgf").read_bytes()
    result = c6.match(*PLAYERS, 2, **MATCH)
    reason = "exited with status 3"
    assert [
        (game.number, text(game.stones), game.opening_stones, str(game.outcome), game.ending)
        for game in result.games
    ] == [(1, WON, 11, "black", "six"), (2, OPENING, 11, "white", "forfeit")]
    assert [(game.reason, game.turns) for game in result.games] == [("", (1, 0)), (reason, (0, 0))]
    assert [game.seconds for game in result.games] == [(SECONDS, 0), (0, 0)]
    assert [details(record) for record in c6.read_games("match.sgf")] == [
        ("Ours", "Other", "black", "", "2026-12-25", "Match, game 1", ""),
        ("Other", "Ours", "white", "forfeit", "2026-12-25", "Match, game 2", ""),
    ]
    assert Path("match.sgf").read_bytes() == before


def test_a_match_of_our_older_engine_takes_no_more_games():
    before = Path("match.sgf").read_bytes(), Path("match.sgf.journal").read_bytes()
    with pytest.raises(
        ValueError, match=r"Ours is not the same player: our release was 1\.1\.0 or"
    ):
        c6.match(*PLAYERS, 4, **MATCH)
    assert (Path("match.sgf").read_bytes(), Path("match.sgf.journal").read_bytes()) == before


@pytest.mark.parametrize(
    ("file", "count"), [("finished/shard-00000.c6data", 3), ("unfinished/shard-00000.c6part", 2)]
)
def test_shards_open_and_another_network_adds_nothing_to_them(file, count, capsys):
    path = Path(file)
    assert main(["selfplay", str(path.parent), "-n", "4", "--nodes", "20", "--seed", "3"]) == 2
    assert "another network" in capsys.readouterr().err
    shard = read_shard(path)
    assert (shard.settings, shard.games) == (SHARD_SETTINGS, SHARD_GAMES[:count])


def test_a_shard_of_a_smaller_board():
    shard = read_shard(Path("small-board.c6data"))
    assert shard.settings == SHARD_SETTINGS | {"size": 9}
    assert shard.games == [LabelledGame(0, (80, 0, 160), (Label(1, 0, 160, -0.5, 0, 0),), 9)]


def evaluated(network):
    """A network's value of the opening, and its scores of four points."""
    game = c6.Game(OPENING)
    value, scores = _native.evaluate(rules_of(game), Path(network).read_bytes())
    score = dict(zip(map(str, game.empty_points()), scores, strict=True))
    return [value, *(score[name] for name in ("N10", "B2", "C15", "R8"))]


@pytest.mark.parametrize(
    ("network", "numbers"),
    [
        ("net.c6net", [-2.291, -4.218, -5.513, -4.118, -4.410]),
        ("net2.c6net", [5.283, -16.26, 9.961, 9.489, 3.882]),
        ("net3.c6net", [-2.291, -4.218, -5.513, -4.118, -4.410]),
        ("net4.c6net", [5.283, -16.15, 9.961, 9.625, 3.957]),
    ],
)
def test_a_network(network, numbers):
    """The numbers are those that the trainer computed from the same weights."""
    assert evaluated(network) == pytest.approx(numbers, abs=0.02, rel=0.003)
    game = c6.Game(OPENING)
    game.play(*c6.Engine(1, 1, network=network).search(game, nodes=10).turn)
    assert game.outcome is c6.Outcome.BLACK


@pytest.fixture
def trainer():
    pytest.importorskip("jax")
    pytest.importorskip("matplotlib")


@pytest.mark.parametrize("name", ["net", "net2"])
def test_a_checkpoint_gives_its_losses_and_its_network(name, trainer, capsys):
    network = Path(f"{name}.c6net")
    numbers = evaluated(network)
    network.unlink()
    assert main([*TRAIN, "-o", str(network)]) == 0
    names = ("step", "value", "policy", "validation_value", "validation_policy")
    curve = [(1, 0.75, 6.0, 0.625, 5.5), (2, 0.5, 5.0, 0.375, 4.5)]
    assert json.loads(capsys.readouterr().out) == {
        "samples": 2,
        "losses": [dict(zip(names, row, strict=True)) for row in curve],
    }
    assert evaluated(network) == numbers


def test_training_goes_on_from_a_checkpoint_of_version_1(trainer):
    """A step this small must leave the network as it was."""
    further = ["-o", "next.c6net", "--start", "net.checkpoint", "--steps", "1", "--rate", "1e-9"]
    assert main([*TRAIN, *further]) == 0
    assert evaluated("next.c6net") == pytest.approx(evaluated("net.c6net"), abs=0.02)


@pytest.mark.parametrize("file", [f"net{version}.checkpoint" for version in ("", 2, 3, 4)])
def test_a_checkpoint_gives_the_optimisers_state(file, trainer):
    from connect6_core.training import checkpoint

    weights, state, *_ = checkpoint.load(Path(file))
    assert state.steps == 2
    with np.load(file) as stored:
        for name in set(weights) & set(stored):
            weight, mean, square = (
                np.ravel(arrays[name]) for arrays in (weights, state.mean, state.square)
            )
            known = square > 0
            assert known.sum() == np.count_nonzero(stored[name])
            assert np.array_equal(mean[known], weight[known] / 2)
            assert np.array_equal(square[known], weight[known] ** 2)


def change_notes(path, change):
    with np.load(path) as file:
        arrays = dict(file)
    notes = json.loads(str(arrays["notes"]))
    change(notes)
    with path.open("wb") as file:
        np.savez(file, **arrays | {"notes": json.dumps(notes)})


@pytest.mark.parametrize("name", ["net", "net2"])
def test_a_run_that_was_cut_short_goes_on(name, trainer, capsys):
    change_notes(Path(f"{name}.checkpoint"), lambda notes: notes["run"].update(steps=3))
    numbers = evaluated(f"{name}.c6net")
    assert main([*TRAIN, "-o", f"{name}.c6net", "--steps", "3"]) == 0
    *kept, new = json.loads(capsys.readouterr().out)["losses"]
    assert ([row["value"] for row in kept], new["step"]) == ([0.75, 0.5], 3)
    assert evaluated(f"{name}.c6net") != numbers


def newer_checkpoint(path):
    change_notes(path, lambda notes: notes.update(version=5))


def replacing(old, new):
    def change(path):
        assert old in path.read_bytes()
        path.write_bytes(path.read_bytes().replace(old, new, 1))

    return change


NEWER_SHARD = replacing(b"C6SHARD\n\1", b"C6SHARD\n\3")


@pytest.mark.parametrize(
    ("file", "change", "arguments"),
    [
        (
            "match.sgf.journal",
            replacing(b'"version": 1', b'"version": 3'),
            ["match", *PLAYERS, "-o", "match.sgf", "--resume"],
        ),
        ("finished/shard-00000.c6data", NEWER_SHARD, ["selfplay", "finished"]),
        ("unfinished/shard-00000.c6part", NEWER_SHARD, ["selfplay", "unfinished"]),
        (
            "net.c6net",
            replacing(b"C6NETWK\n" + struct.pack("<I", 1), b"C6NETWK\n" + struct.pack("<I", 5)),
            ["analyze", "J10", "--network", "net.c6net"],
        ),
        ("net.checkpoint", newer_checkpoint, TRAIN),
    ],
)
def test_a_newer_file_is_refused_and_kept(file, change, arguments, samples, request, capsys):
    def contents():
        files = (path for path in samples.rglob("*") if path.is_file() and path.name != ".lock")
        return {path: path.read_bytes() for path in files}

    if arguments is TRAIN:
        request.getfixturevalue("trainer")
    change(Path(file))
    before = contents()
    assert main(arguments) == 2
    assert "newer" in capsys.readouterr().err
    assert contents() == before
