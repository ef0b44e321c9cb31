import contextlib
import pickle
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from connect6_core import (
    Game,
    IllegalStoneError,
    Outcome,
    Point,
    RecordError,
    parse_games,
    read_games,
    write_games,
)
from connect6_core.records import FORMATS, GameTree, Record, format_games, limits, losses
from connect6_core.records.writing import encode

seeded = settings(derandomize=True, deadline=None, max_examples=100, database=None)

PIECES = [*"[]\\();:{} \t<>&\"'王表é", "(;FF[4]", ";B[jj]", "{[C6]", "B(J,10)", "][", "moves,"]
lines = st.lists(
    st.sampled_from(PIECES) | st.characters(codec="utf-8", exclude_characters="\r\n"), max_size=5
).map("".join)
texts = st.lists(lines, max_size=2).map("\n".join)
properties = st.dictionaries(
    st.sampled_from(["MARK", "LB", "XYZ", "FG"]),
    st.lists(texts, min_size=1, max_size=2).map(tuple),
    max_size=2,
)


@st.composite
def records(draw):
    """Any tree that a window could build. Each side keeps to its own row, so some lines win."""
    rng = draw(st.randoms(use_true_random=True))
    setup = rng.choice([("", ""), ("", ""), ("J10", "K11"), ("J10 A9 B9", "K11 K9")])
    tree = GameTree(Game.from_position(*setup))
    node = tree.root
    for _ in range(rng.randrange(40)):
        if rng.random() < 0.15:
            node = rng.choice(list(tree.root.walk()))
        game = node.game()
        point = Point(rng.randrange(7), 0 if str(game.to_move) == "black" else 18)
        if game.outcome is None and game[point] is None:
            node = node.place(point)
    for _ in range(rng.randrange(3)):
        node = rng.choice(list(tree.root.walk()))
        node.comment, node.properties = draw(texts), draw(properties)
        if len(node.stones) == 2:
            node.first_properties = draw(properties)
    record = Record(tree, result=rng.choice([None, *Outcome]))
    if record.result is not Outcome.DRAW:
        record.ending = rng.choice(["", "", "resignation", "time", "forfeit"])
    for field in rng.sample(["black", "white", "date", "event", "place"], rng.randrange(4)):
        setattr(record, field, draw(lines))
    return record


def through(games, format):
    return parse_games(encode(format_games(games, format), format), on_warning=str)


@seeded
@given(st.lists(records(), min_size=1, max_size=2))
def test_any_tree_survives_sgf(games):
    assert losses(games, "sgf") == []
    assert through(games, "sgf") == games


@pytest.mark.parametrize("format", ["contest", "littlegolem", "text"])
@seeded
@given(st.lists(records(), min_size=1, max_size=3))
def test_other_formats_keep_the_position_and_own_up_to_the_rest(format, games):
    for game, back in zip(games, through(games, format), strict=True):
        assert back.game.key == game.game.key
        assert bool(losses(game, format)) == (back != game)


@seeded
@given(records(), st.sampled_from(list(FORMATS)), st.randoms(use_true_random=True))
def test_damaged_files_raise_nothing_but_record_errors(record, format, rng):
    sound = encode(format_games([record] * 2, format), format)
    for _ in range(10):
        data = bytearray(sound)
        for _ in range(rng.randrange(1, 4)):
            at = rng.randrange(len(data) + 1)
            data[at : at + rng.randrange(4)] = rng.choice([*PIECES, "", "\n", "1"]).encode()
        with contextlib.suppress(RecordError):
            read = parse_games(bytes(data), on_error=str, on_warning=str)
            assert not read or through(read, "sgf") == read


@pytest.mark.parametrize(
    ("format", "expected"),
    [
        (
            "sgf",
            "(;FF[4]GM[511]SZ[19]CA[UTF-8]PB[A\\]]PW[王]DT[2024-01-02]RE[B+R]\n;B[jj];W[ki];W[lk])",
        ),
        ("contest", "{[C6][A] B][王 W][先手胜][2024-01-02][];B(J,10);W(K,11);W(L,9)}"),
        ("littlegolem", "(;FF[4]EV[null]PB[A\\]]PW[王];B[j10];W[k11l9];W[resign])"),
        ("text", "J10 K11 L9"),
    ],
)
def test_what_is_written(format, expected):
    record = Record(Game("J10 K11 L9"), black="A]", white="王", date="2024-01-02")
    record.result, record.ending = Outcome.BLACK, "resignation"
    assert format_games(record, format) == expected + "\n"


def test_composed_values_keep_their_escaped_colons():
    values = r"AP[My\:App:1.0]XX[a\:b:c\\:d]"
    (record,) = parse_games(f"(;{values})")
    assert record.tree.root.properties == {"AP": ("My:App:1.0",), "XX": ("a:b:c\\:d",)}
    record.tree.root.properties["LB"] = ("aa:1:0",)
    assert values + r"LB[aa:1\:0]" in format_games(pickle.loads(pickle.dumps(record)))


@pytest.mark.parametrize(
    ("fields", "format", "loss"),
    [
        ({"black": "] B ("}, "contest", "some brackets in names, which become full-width ones"),
        ({"result": Outcome.BLACK, "ending": "void"}, "contest", "how the game ended"),
        ({"event": "null"}, "littlegolem", "the event"),
    ],
)
def test_what_would_read_back_otherwise_is_owned_up_to(fields, format, loss):
    record = Record(Game("J10"), **fields)
    assert losses(record, format) == [loss]
    assert through(record, format)[0].result == record.result


def test_values_of_the_wrong_type_are_named():
    with pytest.raises(TypeError, match="date must be text"):
        format_games(Record(date=2024))
    with pytest.raises(TypeError, match="expected a Game"):
        Record("J10")
    with pytest.raises(TypeError, match="expected text or bytes"):
        parse_games(None)


def test_losses_are_counted():
    rich = parse_games("(;PB[A]XX[1]RE[W+T];B[jj]C[c](;W[aa]MARK[1])(;W[bb]))")[0]
    assert losses(rich, "contest") == [
        "how the game ended",
        "variations",
        "comments",
        "the property XX",
    ]
    assert losses([rich, rich, Game()], "text")[:2] == ["players (2 games)", "the result (2 games)"]


@pytest.mark.parametrize(
    ("name", "format", "start"),
    [
        ("a.SGF", None, b"(;FF[4]GM"),
        ("a.txt", None, "{[C6][王 B]".encode("gbk")),
        ("a.text", None, b"1. J10"),
        ("a.sgf", "Little-Golem", b"(;FF[4]EV"),
    ],
)
def test_the_ending_or_the_argument_tells_the_format(tmp_path, name, format, start):
    games = [Record(Game("J10"), black="王"), Game("A1 A2")]
    write_games(tmp_path / name, iter(games), format=format)
    assert (tmp_path / name).read_bytes().startswith(start)
    assert [record.game for record in read_games(tmp_path / name)] == [Game("J10"), Game("A1 A2")]


def test_a_refusal_leaves_the_old_file(tmp_path):
    path = tmp_path / "a.sgf"
    path.write_text("old")
    odd = Record()
    odd.tree.root.properties["B"] = ("jj",)
    for games, format, message in [
        ([], None, "no games"),
        ([Game()], "pgn", "not one of the formats"),
        ([Game(), odd], None, "game 2: 'B' cannot be"),
    ]:
        with pytest.raises(RecordError, match=message):
            write_games(path, games, format=format)
    with pytest.raises(TypeError):
        write_games(path, ["J10"])
    with pytest.raises(RecordError, match="does not tell the format"):
        write_games(tmp_path / "a.doc", [Game()])
    assert path.read_text() == "old"


def test_thousands_of_games_in_one_tree_are_read_back():
    tree = GameTree(Game("J10"))
    free = [Point.from_index(index) for index in range(361) if index != 180]
    rng = random.Random(1)
    opening = tree.root.children[0]
    for _ in range(7000):
        with contextlib.suppress(IllegalStoneError):
            line = GameTree(Game(["J10", *rng.sample(free, 44)])).main_line()[1]
            opening.children.append(line)
    text = format_games(Record(tree))
    assert text.count(";") > 300_000
    (record,) = parse_games(text)
    assert len(record.tree.root.children[0].children) > 6500


@pytest.mark.parametrize(
    ("limit", "value", "message"),
    [
        ("MAX_GAME_CHARACTERS", 100, "game 1: the game is longer"),
        ("MAX_FILE_BYTES", 400, "larger than"),
        ("MAX_GAMES", 1, "more games"),
        ("MAX_LINES", 50, "more lines"),
    ],
)
def test_what_could_not_be_read_is_not_written(tmp_path, monkeypatch, limit, value, message):
    record = Record(Game("J10"))
    record.tree.root.comment = "王\n" * 50
    monkeypatch.setattr(limits, limit, value)
    with pytest.raises(RecordError, match=message):
        write_games(tmp_path / "a.sgf", [record] * 2)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("name", ["a {[C6][b", "a {{C6}[b", "}{{HEX} [b"])
def test_a_name_cannot_start_another_contest_game(name):
    record = Record(Game("J10"), black=name)
    (back,) = parse_games(format_games(record, "contest"))
    assert (back.black, back.game) == (name.replace("[", "［").replace("]", "］"), record.game)
