"""Files that are easily misread. Each is read rightly, or gets a message that names the cause."""

import csv
import re
import warnings
from pathlib import Path

import pytest

from connect6_core import Game, RecordError, RecordWarning, parse_games, read_games
from connect6_core.records import format_games, scan_games

CASES = Path(__file__).with_name("cases")
with (CASES / "expected.tsv").open(encoding="utf-8") as table:
    EXPECTED = list(csv.DictReader(table, delimiter="\t"))
#: What is said of the files that are not read in silence.
SAID = {
    "skip-i-text.txt": "opens at K10 and has no I.*--lettering",
    "bare-bracket.sgf": r"a '\]' in PB",
    "sgf-ending.sgf": r"closing '\)' is missing",
    "centre-omitted.sgf": "first stone is missing",
    "console-log.txt": "first stone is missing",
    "no-header.csv": "if this is a table, name its columns",
    "bracket-variation.text": "not played, but kept as a comment",
    "game-list.json": "this is JSON",
    "missing-stone.text": "a stone is missing",
    "contradiction.csv": "given as white, but black has made six",
}
WON = "A1 S1 S2 A2 A3 S4 S5 A4 A5 S7 S8 A6"
ONE, TWO = "1.j10 2.k11k9", "1.j10 2.i11i9"


def read(text, **options):
    """The games, and all that is said of them."""
    said = []
    try:
        records = parse_games(text, on_error=said.append, on_warning=said.append, **options)
    except RecordError as error:
        return [], str(error)
    return records, " | ".join(map(str, said))


def silent(text, **options):
    records, said = read(text, **options)
    assert said == ""
    return records


def stones(records):
    return " | ".join(" ".join(map(str, record.game.stones)) for record in records)


def results(records):
    return " | ".join(str(record.result or "") for record in records)


@pytest.mark.parametrize("case", EXPECTED, ids=lambda case: case["file"])
def test_files(case):
    records, said = read((CASES / case["file"]).read_bytes())
    if case["file"] in SAID:
        assert "say" in case["must"]
        assert re.search(SAID[case["file"]], said)
    else:
        assert said == ""
    if records and case["stones"] and "--lettering" not in said:
        found = stones(records), records[0].black, records[0].white, results(records)
        assert found == (case["stones"], case["black"], case["white"], case["result"])


def test_doubts_go_through_warnings_and_point_at_the_caller():
    with pytest.warns(RecordWarning, match="game 1, line 1: .*lettering=") as caught:
        read_games(CASES / "skip-i-text.txt")
    (warning,) = caught
    assert (warning.filename, warning.message.option) == (__file__, "lettering")
    with warnings.catch_warnings(action="error"), pytest.raises(RecordWarning):
        parse_games("K10 L11 L9")


@pytest.mark.parametrize(
    ("text", "lettering", "expected"),
    [
        ("K10 L11:L09", "skip-i", "J10 K11 K9"),
        ("K10 L11:L09", "with-i", "K10 L11 L9"),
        ("K10 T19:A01", None, "J10 S19 A1"),
        ("K10 I11 L9", None, "K10 I11 L9"),
        ("id,moves\n1,k10 l11 h9", "skip-i", "J10 K11 H9"),
        ("id,moves\n1,k10 t11 h9", None, "J10 S11 H9"),
        ("(;B[K10];W[L11];W[T9])", "skip-i", "J10 K11 S9"),
        ("(;B[jj];W[ki])", "skip-i", "J10 K11"),
        ("(;GM[114];B[K10];W[T1])", None, "J10 S1"),
        ("(;FF[4];B[k10];W[l11l9])", None, "K10 L11 L9"),
        ("{[C6][][][][][];B(K,10);W(T,1)}", "skip-i", "J10 S1"),
        ("black JJJJ white KKKI", "skip-i", "J10 K11 K9"),
        ('[Game "Speed Connect6"]\n[Player 1 Name "a"]\n\n1. K10 L11 2. L9 ?', None, "J10 K11 K9"),
        ("black JJ\nwhite KKKI\nblack ABSC", None, "J10 K11 K9 A2 S3"),
        ("new black\nmove JJ\nSearching 1/20\nmove KKKI\nquit", None, "J10 K11 K9"),
        ("black KK\nwhite JJJK", None, "K11 J10 J11"),
        ("black KKKK white JJAB black JJJJ white ABAC", None, "K11 J10 A2 | J10 A2 A3"),
        ("(;GM[connect6];B[180];W[200];W[0])", None, "J10 K11 A1"),
        ("1.Bj10 2.Wk11k9 3.Bb1b2", None, "J10 K11 K9 B1 B2"),
    ],
)
def test_letterings(text, lettering, expected):
    assert stones(silent(text, lettering=lettering)) == expected


def test_a_lettering_must_be_known():
    with pytest.raises(RecordError, match="not one of the letterings"):
        parse_games("J10", lettering="go")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("(;GM[113]PW[a]PB[b]RE[B](;B[K10];W[L11]))", "a|b|white|"),
        ("(;GM[113]PW[a]PB[b]RE[W+R];B[K10])", "a|b|black|resignation"),
        ("(;GM[connect6]RE[-1];B[180])", "||white|resignation"),
        ("(;GM[connect6]RE[-1.000000];B[180])", "||white|"),
        ("(;GM[connect6]RE[0.000000];B[180])", "||draw|"),
        ('[Black "a \\"x\\""] [White "(;B[jj])"]\n1.Bj10 0-1', 'a "x"|(;B[jj])|white|'),
        ('[White "b"]\n[Black "?"]\n[Result "1/2-1/2"]\n\n1.Bj10\n\n1/2-1/2', "|b|draw|"),
        ("Black: Ada\nWhite: Bo\nJ10\nBo wins on time", "Ada|Bo|white|time"),
        ("Black: Ella\nWhite: Emma\nBlack: JJ@@\nWhite: KIKK\nWhite wins", "Ella|Emma|white|"),
        ("{[C6][Ada][Team W][B_Win][][];B(J,10)}", "Ada|Team W|black|"),
        ("{[C6][Bo W][Ada B][W_Win][][];B(J,10)}", "Ada|Bo|white|"),
        (
            "{[C6][先手参赛队 甲(2)][后手参赛队 W队][平局][][];甲(2)(J,10);W队(K,11)",
            "甲(2)|W队|draw|",
        ),
        ("{[C6][先手参赛队 甲][后手参赛队 甲][甲胜][][];甲(J,10);甲(K,11)}", None),
        ("{[C6][甲][乙][乙胜][][];甲(J,10);乙(K,11)}", "甲|乙|white|"),
        ("(PB[a]PW[b]RE[W+T]B[jj])", "a|b|white|time"),
        ("PB[a]PW[b];B[jj];W[ki]", "a|b|None|"),
        ("(PlayerBlack[a]PW[b];B[jj])", "a|b|None|"),
        ("{[C6][先手参赛队 A][后手参赛队 B][后手胜][][];A(J,10);B(K,11)}", "A|B|white|"),
        ("{[C6][A][B][后手胜][][];B(J,10);W(K,11)}", "A|B|white|"),
        ("black,white,winner,result,moves\na,z,z,resign,j10", "a|z|white|resignation"),
    ],
)
def test_players_and_results(text, expected):
    (record,), said = read(text)
    if expected is None:
        assert "not understood" in said
    else:
        assert f"{record.black}|{record.white}|{record.result}|{record.ending}{said}" == expected


@pytest.mark.parametrize(
    ("moves", "properties"),
    [
        (";B[K10]PB[c]", {"PW": ("c",)}),
        ("(;B[K10])(;B[L11]PW[c]RE[W+R])", {"PB": ("c",), "RE": ("B+R",)}),
    ],
)
def test_pente_org_has_its_colors_swapped_in_every_node(moves, properties):
    (record,) = parse_games(f"(;GM[113]PB[b]{moves})")
    assert (record.black, record.white) == ("", "b")
    assert record.tree.root.children[-1].properties == properties
    assert parse_games(format_games(record, "sgf")) == [record]


@pytest.mark.parametrize(
    ("words", "result", "ending"),
    [
        ("White wins by resignation", "white", "resignation"),
        ("Black won on time.", "black", "time"),
        ("Black lost on time", "white", "time"),
        ("White resigns", "black", "resignation"),
        ("Black resigned, White wins", "white", "resignation"),
        ("White surrendered", "black", "resignation"),
        ("resign", "white", "resignation"),
        ("1-0 (White resigns)", "black", "resignation"),
        ("{Black forfeits} 0-1", "white", "forfeit"),
        ("(White wins)", "white", ""),
        ("Winner: White", "white", ""),
        ("Won by White", "white", ""),
        ("Result: B+T", "black", "time"),
        ("0–1", "white", ""),
        ("½-½", "draw", ""),
        ("Draw agreed", "draw", ""),
        ("白方认输", "black", "resignation"),
        ("黑胜", "black", ""),
        ("*", "None", ""),
    ],
)
@pytest.mark.parametrize("layout", [ONE + "\n{}", ONE + " {}", "J10 K11 K9\n\n{}\n"])
def test_results_in_words(layout, words, result, ending):
    (record,) = silent(layout.format(words))
    assert (record.game, str(record.result), record.ending) == (Game("J10 K11 K9"), result, ending)


@pytest.mark.parametrize(
    "words",
    ["To move: Black", "Next: White", "Black to play and win", "Turn: black", "Side to move: B"],
)
@pytest.mark.parametrize("layout", [ONE + "\n{}", "{}\n" + ONE])
def test_words_that_are_no_result(layout, words):
    assert results(silent(layout.format(words))) == ""


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"Black wins\n{ONE}\nWhite wins\n{TWO}", "black | white"),
        (f"{ONE}\nBlack wins\n{TWO}\nWhite wins", "black | white"),
        (f"{ONE}\nBlack wins\n\n{TWO}", "black | "),
        (f"{ONE}\n\nWhite wins\n{TWO}", " | white"),
        (f"{ONE}\nGame 2\nResult: 0-1\n{TWO}", " | white"),
        (f"{ONE}\nGame 2: White wins\n{TWO}", " | white"),
        (f"Ada - Bo 1-0\n{ONE}\nBo - Ada (0-1)\n{TWO}", "black | white"),
        (f"{ONE}\nWhat a fight\nBlack wins\n\nNext\n{TWO}", "black | "),
        (f"Black wins\n\n{ONE}\n\nWhite wins\n\n{TWO}", "black | white"),
        (f"Black wins\n{ONE}\n1-0\nWhite wins\n{TWO}\n0-1", "black | white"),
        (f"1-0 {ONE}\n0-1 {TWO}", "black | white"),
        (f"Black wins: {ONE}\nWhite wins: {TWO}", "black | white"),
        ("Black wins\nJ10 K11 K9\n\nWhite wins\nJ10 I11 I9", "black | white"),
        ("J10 K11 K9 1-0 J10 I11 I9 0-1", "black | white"),
        ("J10 K11 K9\nDraw\nJ10 I11 I9", "draw | "),
        ("J10 K11 K9 resign\nJ10 I11 I9", "white | "),
        ("J10 K11 K9 *\nJ10 I11 I9 1-0", " | black"),
        ("J10 K11 K9\nBlack: Cy\nWhite: Di\nJ10 I11 I9", " | "),
        ("Game 1: J10 K11 K9\nGame 2: J10 I11 I9", " | "),
        ("B J10\nW K11 K9\nBlack wins\nB\nJ10\nW\nI11 I9", "black | "),
        (f'[Result "1-0"]\n\n{ONE}\n\n1-0\n\n[Result "*"]\n\n{TWO} *', "black | "),
        ("Draw\nblack JJJJ\nwhite KKKI\n\nWhite wins\nblack JJJJ\nwhite IKII", "draw | white"),
    ],
)
def test_a_result_belongs_to_its_own_game(text, expected):
    records = silent(text)
    assert (stones(records), results(records)) == ("J10 K11 K9 | J10 I11 I9", expected)


@pytest.mark.parametrize(
    "text",
    [
        "1. J10 2. K11 K9 3. L10 M10 4. A1 A2",
        "1. J10 K11 K9 2. L10 M10 A1 A2",
        "1. J10 2. K11 K9 L10 M10 3. A1 A2",
        "1. J10 K11 2. K9 L10 3. M10 A1 4. A2",
        "1. J10 2. K11 3. K9 4. L10 5. M10 6. A1 7. A2",
        "1. J10 2. K11 K9 4. L10 M10 6. A1 A2",
        "0. J10 1. K11 K9 2. L10 M10 3. A1 A2",
        "J10 1. K11 K9 2. L10 M10 3. A1 A2",
        "1,J10\n2,K11\n2,K9\n3,L10\n3,M10\n4,A1\n4,A2",
        "Turn 1: J10\nTurn 2: K11 K9\nTurn 3: L10 M10\nTurn 4: A1 A2",
        "(1) J10 (2) K11 K9 (3) L10 M10 (4) A1 A2",
        "1. (J10) 2. (K11, K9) 3. (L10, M10) 4. (A1, A2)",
        "(1. J10) (2. K11 K9) (3. L10 M10) (4. A1 A2)",
        "J10 (K11 K9) (L10 M10) (A1 A2)",
        "J10,K11 K9,L10 M10,A1 A2",
        "j10 k11k9 l10m10 a1a2",
        "J10 K11 K9\nL10 M10 A1\nA2",
        "Event: C6 Open\nJ10 K11 K9 L10 M10 A1 A2",
        "J10 K11\nK9 L10\nM10 A1\nA2",
        '["J10", "K11", "K9", "L10", "M10", "A1", "A2"]',
        "Black moved: (J10)\nWhite moved: (K11, K9)\nBlack: L10 M10\nW A1 A2",
        "1.j10 2.k11k9! {or 2.i11i9\n3.a5a6} 3.l10m10?! (better was L9) 4.a1a2",
        "1.j10 2.k11k9\n{Solid.}\n3.l10m10 (best) 4.a1a2",
    ],
)
def test_numbers_and_brackets(text):
    assert stones(silent(text)) == "J10 K11 K9 L10 M10 A1 A2"


@pytest.mark.parametrize(
    "aside", ["(2.i11i9)", "[2. I11 I9 3. A1 A2]", "(i11 i9)", "\n(2.i11i9 (2.a1a2)\n3.b1b2)\n"]
)
def test_a_variation_is_a_comment_only_among_numbered_turns(aside):
    records, said = read(f"J10 K11 K9 {aside} L10 M10")
    assert (records, "holds stones" in said) == ([], True)
    (record,), said = read(f"1.j10 2.k11k9 {aside} 3.l10m10 4.s1s2")
    assert record.game == Game("J10 K11 K9 L10 M10 S1 S2")
    assert record.tree.main_line()[1].comment == aside.strip()[1:-1]
    assert "not played" in said


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1.j10 2.k11k9 3.i10 4.l9l10", "line 1: the number 4 stands after 4 stones"),
        ("1.j10\n2.k11k9a1\n3.l9l10", "line 3: the number 3"),
        ("1.j10 2.k11 3.i10i11", "a stone is missing"),
        ("1.j10 2.k11k9 4.l9l10", "a stone is missing"),
        ("2.k11k9 3.l9l10", "the number 2 stands after 0 stones"),
        ("1. J10 L11 2. L9 3. A1 A2 4. B1 B2", "a stone is missing"),
        ("id,moves\n1,1.j10 2.k11 3.i10i11 4.a1a2", "line 2: .*a stone is missing"),
        ("J10\nK11\nI10 I11\nL9 L10", "line 3: .*I10 and I11 .*a stone may be missing"),
        ("j10 k11k9 i10 l9l10 a1a2", "L9 and L10 .*a stone may be missing"),
        ("J10, K11 K9, I10, L9 L10", "L9 and L10 .*a stone may be missing"),
        ("J10 K11,K9 I10 L9,L10", "L9 and L10 .*a stone may be missing"),
        ("K11 K9\nI10 I11", "K11 and K9 .*a stone may be missing"),
        ("1.k11k9 2.i10i11", "K11 and K9 .*a stone may be missing"),
        ("J10 K11 K9\nJ10 I11 I9", "line 2: stone 4: each line may be a game"),
        ("j10 k11 k9,1\nc3 d4 e5,0", "name its columns"),
        ('1,"j10,k11,k9",-1', "name its columns"),
        ("J10 K11 K9\n\nC3 D4 E5", "each line may be a game"),
        ("j10 k11 k9\nc3 d4 e5", "line 2: .*each line may be a game"),
        ("1,j10 k11 k9\n2,c3 d4 e5", "each line may be a game"),
        ("j10 k11 k9 a1 a2\nc3 d4 e5\ng1 g2 g3", "each line may be a game"),
        ("J10 K11 K9\nBlack: (3, 4) (5, 6)", r"line 2: 'Black: \(3, 4\).*is not read"),
        ("J10 K11 K9\nblack AABB", "is not read"),
        ("J10\n10,11 10,9\nA1 A2", "is not read"),
        ("J10 K11 K9\n\u04101 \u04122", "is not read"),
        ("Black: J10 I10 H10\nWhite: K11 K9", "I10 is black, but white is to play"),
        ("black,j10 k11 k9\nblack,c3 d4 e5", "K11 is black"),
        ("j10 k11 k9;black\nc3 d4 e5;white", "name its columns"),
        ('1,"j10,k11,k9"\n2,"c3,d4,e5"', "name its columns"),
        ("J10 K11 K9\nblack", "line 2: a side is named last"),
        ('[Variant "Gomoku"]\n1. h8 h9', "Gomoku' cannot be read"),
        ('[FEN "19/19"]\n1.Bh8', "FEN.*cannot be read"),
        ("(;C[c:\\];B[jj];W[ki])", r"C seems to lack its '\]'"),
        ("J10 (K10) K11 K9", "holds stones"),
        ("J10 K11 K9\n-----\nC3 D4 E5", "each line may be a game"),
        (f"{ONE}\nAda beats Bo", "not understood"),
        ("(:PB[a];B[jj])", "or damaged"),
        ("1.j10 2.k11k9 (2.i11i9 3.l10m10", r"'\(2' is not a point"),
        (f"{ONE}\nAda wins", "'Ada wins' is not understood"),
        (f"Black wins\n{ONE} 0-1", "both black and white"),
        (f"{WON} 0-1", "given as white, but black has made six"),
        (f"Draw\n{WON}", "given as draw, but black has made six"),
        ("(;RE[W+];B[a1];W[s1s2];B[a2a3];W[s4s5];B[a4a5];W[s7s8];B[a6])", "black has made six"),
        (". . . . . . . . X O . . . . . . . . .\nA1 A2", "is not read"),
        ("black,white,winner,moves\nA,B,B,j10", "taken as a player's name"),
        ("J10 T5", "read as A-T without I"),
        ("K10 T5 I4", "'t5' is not a point"),
        ("(;B[K10];W[L11];W[L9])", "--lettering"),
        ('[Player 1 Name "a"]\n1. K10 I11', "'i11' is not a point.*without an I"),
        ('[Game "Pente"]\n[Player 1 Name "a"]\n1. K10 L11', "Pente' cannot be read"),
        ('[Black "a"]\n[White "b]\n1.Bj10', "line 2"),
        ("black JJJJ\nwhite KKK", "'KKK' is not a point"),
        ("black JJJJ\nwhite KKKI\nwhite AABB", "A1 is white, but black"),
        ("(;PB[a PW[b];B[jj])", r"PB seems to lack its '\]'"),
        ("(;B[jj];W[ki]C[hm;W[kk])", r"C seems to lack its '\]'"),
        ("(;B[jj]C[a [b] :) c];W[ki];W[kk])", r"a '\]' in text must be"),
        ("(;B[jj];W[ki]C[a [b] :) c])", r"a '\]' in text must be"),
        ("(;PB[a])\n;B[jj];W[ki])", "follows the game's end"),
        ("(;B[jj]C[a[1] and [2] too];W[ki])", r"a '\]' in"),
        ("(;B[jj](;W[aa])(;W[bb])", r"closing '\)' is missing"),
        ("(;B[jj];W[ki];W[kk];B", "cut off"),
        ("(;RE[B+]RE[W+];B[jj])", "both black and white"),
        ("(;AB[aa][bb]AW[aa])", "A19 twice"),
        (f"(;B[jj])\n{ONE}", "game 2, line 2: .*another format"),
        (f"{ONE}\n(;B[jj])", "game 1, line 1: .*another format"),
        (f"{{[C6];B(J,10)}}\n{ONE}", "another format"),
        ("{[C6][先手参赛队 甲][后手参赛队 乙][][][];甲(J,10);丙(K,11)}", "stone 2: expected"),
        ("{[C6][先手参赛队 甲][后手参赛队 乙][][][];甲(J,10);甲(K,11)}", "K11 is black"),
        ('moves,note\nj10,"open\n"j10 k11 k9",x\nj10,y', "closing quote is missing"),
    ],
)
def test_nothing_is_misread_in_silence(text, message):
    assert re.search(message, read(text)[1])


@pytest.mark.parametrize("game", [f"{ONE} 1-0", WON])
@pytest.mark.parametrize(("words", "ending"), [("luck ", "luck"), ("r", "resignation")])
def test_unknown_words_beside_a_winner_survive_saving(game, words, ending):
    records, said = read(f'[Result "{words}"]\n{game}')
    assert "not understood" in said
    assert records[0].ending == ending
    assert silent(format_games(records)) == records


def test_unknown_words_of_a_result_are_kept_on_one_line():
    records, said = read("1. J10\n2.: Draw(01\nJK)")
    assert "not understood" in said
    assert records[0].ending == "2.: Draw(01 JK)"
    assert read(format_games(records))[0] == records


def test_damaged_sgf_is_read_whole():
    (record,), _ = read("(PB[a[3d]] RE[W+R];B[jj]C[see [1] here];W[ki];W[kk]")
    assert (record.black, record.ending, stones([record])) == ("a[3d]", "resignation", "J10 K11 K9")
    assert record.tree.main_line()[0].comment == "see [1] here"


@pytest.mark.parametrize(
    ("good", "bad"),
    [
        ("(;FF[4];B[j10])\n", "(;FF[4];B[z99])\n"),
        ("{[C6];B(J,10)}\n", "{[C6];B(Z,99)}\n"),
        ("1.j10\n", "1.z99\n"),
    ],
)
def test_games_are_read_only_when_asked_for(good, bad):
    first, second, third = scan_games(bad + good + bad)
    assert second().game == Game("J10")
    for number, unread in ((3, third), (1, first)):
        with pytest.raises(RecordError, match=f"game {number}, line {number}"):
            unread()


def test_a_line_of_our_own_json_is_a_game():
    assert stones(silent('[["J10"], ["K11", "K9"]]')) == "J10 K11 K9"


@pytest.mark.parametrize("text", ["{J10, K11, K9}", "{J10} {K11 K9}"])
def test_a_game_all_in_braces_is_not_dropped_in_silence(text):
    assert "no stones" in read(text)[1]
    assert stones(silent(f"J10 K11 K9 {text}")) == "J10 K11 K9"
