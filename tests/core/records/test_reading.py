import re
from pathlib import Path

import pytest

from connect6_core import Game, Outcome, RecordError, parse_games, read_games
from connect6_core.records import format_games, limits

# No symmetry maps this game to itself, so a flipped row would show.
GAME = Game("J10 K11 L9 I11 H13")
WON = "A1 S1 S2 A2 A3 S4 S5 A4 A5 S7 S8 A6"
SGF = "(;FF[4]GM[511];B[jj];W[ki];W[lk];B[ii];B[hg])"
GOLEM = "(;FF[4]EV[null]PB[A (b)]PW[C]SO[site];B[j10];W[k11l9];B[i11h13])"
CONTEST = (
    "{[C6][A B][C W][先手胜][2025.12.27 11:53 北京][赛];"
    "B(J,10)MARK[1];W(K,11);W(L,9)MARK[-2];B(I,11);B(H,13)}"
)
SAU = "Black: JJ@@\nWhite: KILK\nBlack: IIHG\n"
LIST = "1.j10 2.k11l9 3.i11h13"
TABLE = 'game_id,moves,winner\n7,"j10,k11,l9,i11,h13",black\n'
SHARED = Path(__file__).parents[4] / "shared"


def one(text):
    doubts = []
    (record,) = parse_games(text, on_warning=doubts.append)
    assert doubts == []
    return record


def with_errors(text):
    errors = []
    return [record.game for record in parse_games(text, on_error=errors.append)], errors


@pytest.mark.parametrize("text", [SGF, GOLEM, CONTEST, SAU, LIST, TABLE, "J10 K11 L9 I11 H13"])
@pytest.mark.parametrize(
    "save",
    [
        str,
        str.lower,
        str.upper,
        str.title,
        lambda text: "My games (2024), round 1: Ada - Bo\n\n" + text + "\n\n",
        lambda text: f"```text\n{text}\n```\n",
        lambda text: "六子棋 棋谱\n" + text,
        lambda text: text.replace("\n", "\n\n").encode("gbk"),
        lambda text: (text + "\n").replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: (text + "\n").replace("\n", "\r"),
        lambda text: (text + "\n").replace("\n", "\n\r"),
        lambda text: text.encode("utf-16"),
        lambda text: f"\ufeff{text}".encode("utf-16-be"),
        lambda text: text.encode("utf-32"),
    ],
)
def test_every_format_however_it_is_saved(text, save):
    assert one(save(text)).game == GAME


@pytest.mark.parametrize(
    "text",
    [
        "(;GM[511];B[JJ];W[KI];W[LK];B[II];B[HG])",
        "(;B[JJ];W[KI];W[LK];B[II];B[HG]) saved (by hand; twice)",
        ";B[JJ];W[KI];W[LK];B[II];B[HG]",
        "B[JJ];W[KI];W[LK];B[II];B[HG]",
        "(;GM[1]SZ[19]KM[7.5];B[jj];W[ki];W[lk];B[ii];B[hg])",
        "(;GM[40]RU[Connect6]SZ[19:19];B[jj];W[kilk];B[ii][hg])",
        "( ;\nGaMe[511] ;Black[jj]\n; W [ki] ;W[lk];;B[ii]B[hg] )",
        "(;B[j10];W[k11, l9];B[i11 h13])",
        "{[C6][][][][][]\n; B(J,10); W(K,11); W(L,9); B(I,11); B(H,13);",
        "{[C6];B(J,10);W(K,11);W(L,9);B(I,11);B(H,13)}",
        "{[C6][a][b][Black wins][noon][here][cup];B（J，10）；W(K, 11)\nW(L,9),B(I,11)\tB(H,13)}",
        "B(J,10);W(K,11);W(L,9);B(I,11);B(H,13)",
        "Black: Ada\nWhite: Bo\n1. Black : JJJJ\n2. white:KI LK\n3. Black:\tIIHG\nThe end",
        "J10,K11;L9\tI11\n\nH13",
        "1. J10\n2. K11, L9\n3. I11, H13",
        "1. J10 1... K11 L9 2. I11 H13",
        "1) B J10 2) W K11-L9 3) B I11-H13",
        "Black: J10\nWhite: K11 L9\nBlack: I11 H13",
        "Black: Ada\nWhite: Bo\n2024-01-01\nJ10 K11 L9 I11 H13",
        "Moves\nJ10\nK11 L9\nI11 H13",
        "Black\nJ10\nWhite:\nK11 L9\n=====\nB\nI11 H13  # Best\nThanks for the game",
        "ＩＤ,Ｍｏｖｅｓ,winner\n#1,J10 K11 L9 I11 H13,ｗｈｉｔｅ\n# Checked",
        "Moves: J10 K11 L09 I11 H13",
        "Turn,Stones\n1,J10\n2,K11 L9\n3,I11 H13",
        "Turn;Moves\n1;J10\n2;K11 L9\n3;I11 H13",
        "Teams A1 and B3\n" + LIST,
        "Game 3 1.j10 2.k11l9 3.i11h13",
        "# A1 against B3\nJ10K11L9I11H13",
        "Ｊ１０，Ｋ１１　Ｌ９ I11 H13",
        'sep=;\nId;Moves;Winner\n1;"j10,k11,l9,i11,h13";Black\n;;\n',
        "moves\twinner\nj10,k11,l9,i11,h13\tblack",
        'moves\n"j10,k11,l9,i11,h13"',
        'id, moves, note\n1, "1.j10 2.k11l9\n3.i11h13", "(;B[aa])"',
    ],
)
def test_dialects(text):
    assert one(text).game == GAME


def test_sgf_details():
    record = one(
        r"(;GM[511]PB[A\]\\]PW[<b>]RE[W+Time]DT[2024-02-31]EV[Cup]PC[Here]XX[1][2]C[Hello]"
        r";B[jj]C[one]C[two];W[ki]TE[1]C[first];W[lk]BM[2];C[after\
wards])"
    )
    assert (record.black, record.white, record.date) == ("A]\\", "<b>", "2024-02-31")
    assert (record.event, record.place) == ("Cup", "Here")
    assert (record.result, record.ending) == (Outcome.WHITE, "time")
    root, (black, white) = record.tree.root, record.tree.main_line()
    assert (root.comment, root.properties) == ("Hello", {"XX": ("1", "2")})
    assert black.comment == "one\ntwo"
    assert white.comment == "first\nafterwards"
    assert (white.first_properties, white.properties) == ({"TE": ("1",)}, {"BM": ("2",)})


def test_variations_branch_in_mid_turn_and_merge_in_either_order():
    text = "(;B[JJ](;W[KI]C[both](;W[LK];B[AA])(;W[II]))(;C[why];W[LK];W[KI];B[BB]))"
    first, second = one(text).tree.root.children[0].children
    assert [node.game() for node in first.children] == [
        Game("J10 K11 L9 A19"),
        Game("J10 K11 L9 B18"),
    ]
    assert second.game() == Game("J10 K11 I11")
    assert (first.comment, second.comment) == ("both\nwhy", "both")


def test_set_up_stones():
    game = one("(;GM[1];AB[jj][aa:ba]AW[ki][lk]PL[W];W[ii];W[hg])").game
    assert game.setup == Game.from_position("J10 A19 B19", "K11 L9").setup
    assert game.stones == GAME.stones[3:]


@pytest.mark.parametrize("text", ["(;GM[511];AB[jj]W[ki])", "(;GM[511](;AB[jj](;W[ki])))"])
def test_a_set_up_may_stand_anywhere_before_the_first_stone(text):
    game = one(text).game
    assert (game.setup, game.stones) == (Game.from_position("J10", "").setup, GAME.stones[1:2])


@pytest.mark.parametrize("line_break", ["\n", "\r", "\r\n", "\n\r"])
def test_each_kind_of_line_break_is_one(line_break):
    record = one("(;PB[A\nB\\\nC]C[one\n\ntw\\\no])".replace("\n", line_break))
    assert (record.black, record.tree.root.comment) == ("A BC", "one\n\ntwo")


def test_game_information_is_found_on_any_node_of_the_main_line():
    record = one("(;RE[?]PB[]AP[a:1];B[jj]PB[Ada];W[ki];W[lk]RE[B+R]RO[3]N[last])")
    assert (record.black, record.result, record.ending) == ("Ada", Outcome.BLACK, "resignation")
    assert record.tree.root.properties == {"AP": ("a:1",), "RO": ("3",)}
    assert record.tree.root.end().properties == {"N": ("last",)}


@pytest.mark.parametrize(
    ("text", "black"),
    [
        ("(;B[jj](;W[aa]PB[Ada])(;W[bb]PB[Bo]))", ""),
        ("(;(;PC[Here];B[jj])(;B[aa]PC[There]))", ""),
        ("(;PB[Ada];B[jj]PB[Bo])", "Ada"),
        ("(;(;PB[Ada])(;C[x]))", "Ada"),
    ],
)
def test_game_information_that_is_not_the_records_own_stays_where_it_is(text, black):
    record = one(text)
    written = format_games(record)
    assert record.black == black
    assert (one(written), written.count("P")) == (record, text.count("P"))


def test_a_variation_that_goes_further_does_not_prolong_the_game():
    record = one("(;B[jj](;W[ki];W[lk])(;W[lk];W[ki];B[ii];B[hg]))")
    assert record.game.stones == GAME.stones[:3]
    assert record.tree.root.end().children[0].game() == GAME


def test_little_golem_details():
    record = one(GOLEM.replace("h13]", "h13];W[resign]"))
    assert (record.black, record.white, record.event) == ("A (b)", "C", "")
    assert (record.result, record.ending) == (Outcome.BLACK, "resignation")
    assert one(LIST + " 4.resign").result is Outcome.BLACK
    assert one("(;FF[4];B[j10];W[resign])").result is Outcome.BLACK
    assert one(GOLEM).result is None


def test_contest_details():
    record = one(CONTEST)
    assert (record.black, record.white, record.result) == ("A", "C", Outcome.BLACK)
    assert (record.date, record.place, record.event) == ("2025.12.27 11:53", "北京", "赛")
    assert [node.properties for node in record.tree.main_line()] == [
        {"MARK": ("1",)},
        {"MARK": ("-2",)},
        {},
    ]
    assert one(CONTEST.replace("先手胜", "平局")).result is Outcome.DRAW
    assert one(CONTEST.replace("先手胜", "流局")).ending == "void"


def test_table_details():
    record = one('Black,White,Moves,Result,Date\nAda,"Bo, Jr.",J10,"Bo, Jr.",2024-01-02')
    assert (record.black, record.white, record.date) == ("Ada", "Bo, Jr.", "2024-01-02")
    assert record.result is Outcome.WHITE
    assert one(TABLE).tree.root.properties == {"GN": ("7",)}


@pytest.mark.parametrize("ending", [" 1-0", "\nBlack wins", "\nResult: B+R"])
def test_a_result_after_plain_text(ending):
    assert one(LIST + ending).result is Outcome.BLACK


@pytest.mark.parametrize(
    "text",
    [
        WON + " B1",
        "(;B[a1];W[s1s2];B[a2a3];W[s4s5];B[a4a5];W[s7s8];B[a6b1])",
        "(;B[a1];W[s1s2];B[a2a3];W[s4s5];B[a4a5];W[s7s8];B[a6];B[b1]C[spare])",
        f"id,moves\n1,{WON} B1",
    ],
)
def test_a_stone_that_fills_the_winning_turn_is_dropped(text):
    assert one(text).game == Game(WON)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" \n", "empty"),
        ("Dear reader, this is no game.", "no game was found"),
        (b"PK\x03\x04abc", "zip archive"),
        (bytes(range(256)) * 9, "binary data"),
        ("(;GM[1]SZ[19];B[pd]\n;W[dp]\n;B[pp])", "game 1, line 3: stone 3.*Go or Gomoku"),
        ("(;GM[1]RU[Japanese];B[pd])", "record of Go"),
        ("(;GM[4]SZ[15];B[hh])", "record of Gomoku"),
        ("(;GM[11];B[a1];W[b2];B[c3])", "record of Hex"),
        ("(;GM[511]SZ[21];B[gg];W[aa];W[bb])", "size is '21'"),
        ("(;B[jj];W[])", "passes"),
        ("(;B[jj];W[tt])", "passes"),
        ("(;W[jj])", "stone 1: J10 is white, but black is to play"),
        ("(;B[jj];W[kiiihh])", "stone 4: H12 is white, but black"),
        ("(;B[jj]\n(;W[aa])\n(;W[zz]))", "line 3: stone 2: 'zz' is not a point"),
        ("(;B[j10];W[k20k9])", "'k20k9' is not a point"),
        ("(;B[jj];W[ki];AB[aa])", "set up in mid-game"),
        ("(;AB[aa][bb][cc])", "not a Connect6 position"),
        ("(;AB[aa:bb:cc])", "not a rectangle"),
        ("(;B[jj];W[ki];W[lk](;B[aa])\n(;B[ki]))", "line 2: stone 4: K11 is already taken"),
        ("(;B[jj];W[ki];W[lk](;B[aa])\n(;W[bb]))", "line 2: stone 4: B18 is white"),
        ("(;B[jj];W[ki];W[lk](;B[aa])\n;B[bb])", "not valid SGF"),
        ("(;AB[aa]PL[B])", "white plays"),
        ("(;B[jj];W[resign];W[aa])", "after the end"),
        ("(;B[jj]\n;W[ki]?;W[ii])", r"line 2: .*'\?;W\[ii\]\)' is out of place"),
        ("(;B[jj]\n;W[ki", r"line 2: .*closing '\]'"),
        ("(;B[jj]);W[ki];W[ii])", "game 1, line 1: .*follows the game's end"),
        (SGF + "\n" + CONTEST, "game 2, line 2: .*another format"),
        ("{[C5][a][b][][][];B(H,8)}", "record of Gomoku"),
        ("{[HEX][a][b][][][];R(E,7)}", "record of Hex"),
        ("{[C6][a][b][][][];B(J,10);\nW(T,3)}", "line 2: stone 2: 'T,3' is not a point"),
        ("{[C6][a][b][][][];B(J,10);\nW(J,10)}", "line 2: stone 2: J10 is already taken"),
        ("{[C6][a][b][][][];B(J,10);W(K", "stone 2: expected a stone"),
        ("{[C6][a][b][][][];X(J,10);W(K,3)}", "stone 1: expected a stone"),
        ("{[C6][a][b][][][];B(J,10)};W(K,3)", "stone 2: expected a stone"),
        ("{[C6][a][b", "header is cut off"),
        ("Black: JJ@@\nWhite: KIZZ", "line 2: stone 2: 'KIZZ' is not a point"),
        ("Black: JJ@@\nWhite: KILK\nBlak: AABB", "line 3: stone 4: expected a turn"),
        ("Black: JJ@@\nWhite: KI@@\nBlack: AABB", "line 3: stone 3"),
        ("J10 K11\nK20", "line 2: stone 3: 'k20' is not a point"),
        ("J1O\nK11 K9", "line 1: .*not a point"),
        ("J10 K11 oops\nK9", "line 1: stone 3: 'oops'"),
        ("First stone J10\nK11 K9", "line 1: stone 1: 'First stone J10' is not play"),
        ("J10 K11\noops\nK9", "line 2: stone 3: 'oops'"),
        ("J 10\nK11 K9", "line 1: stone 1: 'j 10'"),
        ("id,moves\n", "a header but no games"),
        ("J10 K11 K 9", "stone 3: 'k'"),
        ("J10 K11 K9\nJ10 A1", "line 2: stone 4: J10 is already taken; a new game needs"),
        ("B J10 W K11 B K9", "Go or Gomoku"),
        (WON + " B1 B2", "stone 13: B1 comes after the end"),
        ("A1 S1 S2 A2 A3 S4 S5 A4 A5 S7 S8 B1 A6 B2", "stone 14: B2 comes after the end"),
        ("id,moves,winner\n1,j10,k11,l9,black", "line 2: .*double quotes"),
        ("id,moves,winner\n1,j10,0", "ambiguous"),
        ("id,moves,winner\n1,j10,Ada", "'Ada' is not black, white or draw"),
        ("id,moves,winner\n1,,black", "no stones"),
        ("moves,moves\nj10,j10", "two columns"),
    ],
)
def test_refusals_name_the_cause_and_the_place(text, message):
    with pytest.raises(RecordError, match=message):
        parse_games(text)


@pytest.mark.parametrize(
    ("good", "bad"),
    [
        *((SGF, SGF[:end]) for end in (12, 18, 23, len(SGF) - 2)),
        (SGF, SGF.replace("lk", "jj")),
        (GOLEM, GOLEM[:20]),
        ("(;B[JJ];W[KI];W[LK];B[II];B[HG])", "(;B[JJ];W[KI];W"),
        (CONTEST, CONTEST[:12]),
        (CONTEST, CONTEST[:-4]),
        (CONTEST, CONTEST.replace("C6", "C5")),
        (LIST, "1.j10 2.k11z9"),
        (SAU.strip(), "Black: JJ@@\nWhite: JJKK"),
    ],
)
def test_one_bad_game_does_not_cost_the_others(good, bad):
    games, (error,) = with_errors(f"{good}\n{bad}\n{good}\n{good}")
    assert games == [GAME] * 3
    assert error.game == 2
    assert good.count("\n") + 2 <= error.line <= f"{good}\n{bad}".count("\n") + 1


@pytest.mark.parametrize("bad", ['8,"j10,j10",black', "8"])
def test_one_bad_row_does_not_cost_the_others(bad):
    row = TABLE.splitlines()[1]
    games, (error,) = with_errors(f"{TABLE}{bad}\n{row}\n{row}")
    assert games == [GAME] * 3
    assert (error.game, error.line) == (2, 3)


def test_pasted_lists_one_after_another():
    games, errors = with_errors(f"Game one\n{LIST} 1.j10\n1.a1 2.b1c1\nGame four\n{LIST}")
    assert (games, errors) == ([GAME, Game("J10"), Game("A1 B1 C1"), GAME], [])


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: "(;" * 100_000 + ")" * 100_000, "nested deeper"),
        (lambda: "(;C[" + "x" * 17 * 2**20 + "])", "longer than"),
        (lambda: "J10 " * 5 * 2**20, "longer than"),
        (lambda: "Black: JJ@@\nWhite: " + "K" * 17 * 2**20, "longer than"),
        (lambda: "J10" + "\n" * (limits.MAX_LINES + 1), "more lines"),
        (lambda: "(" + ";AE[aa:ss]" * 6 + ")", "set-up names more points"),
        (lambda: f"(;B[jj];W[aa]C[{'x' * 2**20}]{'(;W[bb])' * 17})", "written out whole"),
    ],
)
def test_limits(make, message):
    with pytest.raises(RecordError, match=message):
        parse_games(make())


def test_bad_games_count_towards_the_limit_on_games(monkeypatch):
    monkeypatch.setattr(limits, "MAX_GAMES", 2)
    assert len(with_errors("1.j10\n1.z9")[0]) == 1
    with pytest.raises(RecordError, match="more games"):
        with_errors("1.j10\n1.z9\n1.j10")


def test_a_quote_that_never_closes_costs_only_the_rows_that_it_runs_over():
    row = TABLE.splitlines()[1]
    games, (error,) = with_errors(f'{TABLE}8,"j10,k11,black\n{row}\n{row}')
    assert games == [GAME] * 2
    assert str(error) == "game 2, line 3: a closing quote is missing, so the row runs on to line 4"


def test_no_pattern_repeats_a_plain_group_possessively():
    """Python before 3.11.5, which Debian 12 has, mismatches those."""
    for path in Path(limits.__file__).parent.glob("*.py"):
        for line in path.read_text(encoding="utf-8").splitlines():
            groups = []
            for found in re.finditer(r"\\.|\[(?:\\.|[^]])*\]|(\(\?>|\()|(\)(?:[*+?]\+)?)", line):
                if found[1]:
                    groups.append(found[1])
                elif found[2] and groups:
                    assert groups.pop() == "(?>" or found[2] == ")", line


def test_a_file_that_is_too_large_is_not_read(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_FILE_BYTES", 10)
    (tmp_path / "big").write_text(SGF)
    with pytest.raises(RecordError, match="larger than the limit"):
        read_games(tmp_path / "big")


@pytest.mark.skipif(not (SHARED / "records").exists(), reason="the real files are not here")
def test_real_files():
    for path in (SHARED / "records").glob("contest-*"):
        (record,) = read_games(path)
        assert (record.white, record.place) == ("B3", "北京")
        assert record.result is record.game.outcome is Outcome.WHITE
        assert format_games(record, "contest").strip().encode("gbk") == path.read_bytes()
    assert read_games(SHARED / "records/sau-1.sgf")[0].game == Game("J10 L11 K12 M10 K9")
    records = read_games(SHARED / "games/connect6_cleaned.csv")
    assert len(records) == 8282
    assert all(record.result is record.game.outcome is not None for record in records)
