"""Plain text, tags and tables: what fits the grammar is read, and the rest is refused by name."""

import re

import pytest

from connect6_core import Game, Record, RecordError, parse_games
from connect6_core.records import format_games, limits

A, B = "J10 K11 K9 I10 H10", "J10 I11 I9"
ONE, TWO = "1. J10 2. K11 K9 3. I10 H10", "1. J10 2. I11 I9"
SIDED = "Black: J10\nWhite: K11 K9\nBlack: I10 H10"
#: Six in a row only if there is no column I.
SKIPPING = "K10 K11 L11 J10 H10 A1 A3 G10 C5 B1 B7 L10 M10"


def read(text):
    """Each game as "stones/black/white/result", and all that is said."""
    said = []
    try:
        records = parse_games(text, on_error=said.append, on_warning=said.append)
    except RecordError as error:
        records, said = [], [error]
    games = (
        f"{' '.join(map(str, r.game.stones))}/{r.black}/{r.white}/{r.result or ''}".rstrip("/")
        for r in records
    )
    return " | ".join(games), " | ".join(map(str, said))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f'[Black "a"]\n[White "b"]\n\n[Black "c"]\n[White "d"]\n\n{ONE}', f"/a/b | {A}/c/d"),
        (f'[Black "a"]\n\n1-0\n\n[White "d"]\n{ONE}', f"/a//black | {A}//d"),
        (
            f'{ONE}\n\n[Black "a"]\n[Result "0-1"]\n0-1\n[Black "c"]\n{TWO}',
            f"{A} | /a//white | {B}/c",
        ),
        (
            f'[Black "a"]\n{ONE} 1-0\n\n[Black "c"]\n[Result "0-1"]\n\n0-1',
            f"{A}/a//black | /c//white",
        ),
        (f'[Black "a"]\n{{No show.}} 0-1\n[Black "c"]\n{{Hm.}}\n{ONE}', f"/a//white | {A}/c"),
        (f"Black: a\nWhite: b\nResult: 0-1\n\nBlack: c\nWhite: d\n{ONE}", f"/a/b/white | {A}/c/d"),
        (f"Black: a\nWhite: b\n{ONE}\n\nBlack: c\nWhite: d\nDraw", f"{A}/a/b | /c/d/draw"),
        (f"Game 1\nBlack: a\nWhite wins by forfeit\n\nGame 2\n{ONE}", f"/a//white | {A}"),
        (f"黑方：甲\n白方：乙\n白胜\n\n黑方：丙\n白方：丁\n{ONE}", f"/甲/乙/white | {A}/丙/丁"),
        (f"1.\n{ONE}\n1.\n1. J10\n1.", f" | {A} |  | J10 | "),
    ],
)
def test_a_game_with_no_stones_takes_none_of_the_next(text, expected):
    assert read(text) == (expected, "")


@pytest.mark.parametrize("play", [ONE, A, "\n" + ONE, "J10\nK11 K9\nI10 H10", SIDED])
@pytest.mark.parametrize(
    ("header", "players"),
    [
        ("Black: A2\nWhite: B1", "A2/B1"),
        ("White: B1\nBlack: A2", "A2/B1"),
        ("Black: A2, White: B1", "A2/B1"),
        ("Black: Ada\nWhite: D2", "Ada/D2"),
        ("Black: C4\nWhite: R2D2", "C4/R2D2"),
        ("Black: A2 Team\nWhite: Team B1", "A2 Team/Team B1"),
        ("Black: A2\nEvent: C6 Open\nWhite: B1", "A2/B1"),
        ('[Black "A2"] [White "B1"]', "A2/B1"),
        ("黑方：A2 白方：B1", "A2/B1"),
        ("先手: 青松\n后手: 白鹤", "青松/白鹤"),
        ("黑棋选手：青松，白棋选手：白鹤", "青松/白鹤"),
        ("Player 1: Ada\nPlayer 2: Bo", "Ada/Bo"),
        ("Player1 = Ada\nPlayer2 = Bo", "Ada/Bo"),
        ("First player: Ada\nSecond player: Bo", "Ada/Bo"),
        ("Black player: Ada Lee   White: Bo", "Ada Lee/Bo"),
        ("- **Black:** Ada\n- **White:** Bo", "Ada/Bo"),
        ("Player 1 (Black): Ada\nPlayer 2 (White): Bo", "Ada/Bo"),
        ('[Player1 "Ada"]\n[Player2 "Bo"]', "Ada/Bo"),
        ('[黑方 "青松"]\n[白方 "白鹤"]', "青松/白鹤"),
    ],
)
def test_players(header, players, play):
    assert read(f"{header}\n{play}") == (f"{A}/{players}", "")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"G1: {A}\nG2: {B}", f"{A} | {B}"),
        (f"G1:\n{A}\nG2:\n{ONE}", f"{A} | {A}"),
        (f"G1：{A}", A),
        (f"R1: {A}", A),
        (f"T1: {ONE}\nT2: {TWO}", f"{A} | {B}"),
        (f"{A}\n{TWO}", f"{A} | {B}"),
        (f"# batch size: 32\n# Connect6, 19x19\n{ONE}\n{TWO}\n{{}}", f"{A} | {B}"),
        ("1. Black: J10\n2. White: K11 K9 {Hm.}\n3. B I10 H10", A),
        ("J10 K11 K9 {C6; or C5} I10 H10", A),
        ("{[C6][a B][b {C6;x W][][][];B(J,10);W(K,11);W(K,9)}", "J10 K11 K9/a/b {C6;x"),
        (f"Black: A2\nWhite: B1\n{A}\nB1 resigns", f"{A}/A2/B1/black"),
        (f"A2 - B1 0-1\n{ONE}", f"{A}///white"),
        ('[\n "J10",\n "K11"\n]', "J10 K11"),
        (f"Ada vs Bo: {A}", A),
        (f"A2 vs B1\n{ONE}", A),
        (f"Game 1: A2 vs B1\n{ONE}", A),
        (f"第一局：{A}\n第二局：{B}", f"{A} | {B}"),
        (f"Black: A2\nWhite: B1\n{ONE}\nWinner: B1", f"{A}/A2/B1/white"),
        (f"Black: A2\nWhite: B1\n{ONE}\nBlack: B1\nWhite: A2\n{TWO}", f"{A}/A2/B1 | {B}/B1/A2"),
        (f"Black: Ada White: Bo {ONE}", f"{A}/Ada/Bo"),
        (f"{ONE}\nComment: L8 M8", A),
        (f"Opening: J10 K11 K9\n{ONE}", A),
        ("Black: J10", "J10"),
        ("Black: J10\nWhite: K11", "J10 K11"),
        ("Black: j10\nWhite: k11k9\nBlack: i10h10", A),
        ("Black: J10\nWhite: K11\nWhite: K9\nBlack: I10\nBlack: H10", A),
        ("Black: J10 White: K11 K9 Black: I10 H10", A),
        ("黑：J10\n白：K11 K9\n黑：I10 H10", A),
        ("Player 1: J10\nPlayer 2: K11 K9\nPlayer 1: I10 H10", A),
        ("J10\nK11:K9\nI10:H10", A),
        ("J10; K11 K9; I10 H10", A),
        ("J10 ; K11 K9 ; I10 H10", A),
        ("J10; K11 K9", "J10 K11 K9"),
        ("J10\nK11; K9\nI10;H10", A),
        ("1. J10\n2. K11; K9\n3. I10;H10", A),
        ("1. J10; 2. K11 K9;\n3. I10 H10; 1-0", f"{A}///black"),
        ("J10 K11 K9 ; better was L8\nI10 H10", A),
        ("J10 K11 K9 // l8 m8\nI10 H10 #l8", A),
        ("J10 K11 K9 {l8 # m8} I10 H10 (not L8)", A),
        ('[Black "a"]\n1. j10 2. k11 k9\n; l8 m8\n3. i10 h10 ; 4. a1 a2?', f"{A}/a"),
        (f"棋谱：{A}\n结果：白胜", f"{A}///white"),
    ],
)
def test_labels_and_comments_are_not_played(text, expected):
    assert read(text) == (expected, "")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Black: C4\nJ10 K11 K9", "line 1: 'C4' may be a name or a stone"),
        ("Black: A2\nWhite: B1", "no stones"),
        (f"Black: a\nWhite: b\n\nBlack: c\nWhite: d\n{ONE}", "game 1, line 1: .* no stones"),
        (f"A2 - B1\n{ONE}", "game 1, line 1: .*may be a title"),
        (f"A2 - B1\n{A}", "line 1: .*may be a title"),
        (f"A2 B1 1-0\n{ONE}", "line 1: .*may be a title"),
        (f"G1\n{A}", "line 1: .*may be a title"),
        (f"G1. {A}", "may be a title"),
        (f"G1:{A}", "may be a title"),
        (f"A2 vs B1\n{A}", "line 1: .*put '# ' before it"),
        ("Ada: J10\nBo: K11 K9", "line 1"),
        (f"{ONE}\nBetter: L8 M8 N8", "line 2: the label 'Better' is not known"),
        (f"Team: A2\n{ONE}", "line 1: the label 'Team'"),
        ("J10 K11 K9 ; l8 m8\nI10 H10", "line 1: '; l8 m8' holds stones"),
        ("J10\nK11 K9; l8 m8\nI10 H10", "line 2: '; l8 m8' holds stones"),
        ("J10 K11 K9\n; l8 m8\nI10 H10", "line 2: '; l8 m8' holds stones"),
        ("J10 K11 K9 -- l8 m8", "is not a point"),
        ("J10 K11 K9 /* l8 m8 */", "is not a point"),
        ("J10 K11 K9 (I10 H10) L8 M8", r"'\(I10 H10\)' holds stones"),
        ("J10 K11 (K9) I10 H10", r"'\(K9\)' holds stones"),
        ("(J10) K11 K9", r"'\(J10\)' holds stones"),
        ("J10 K11 K9 （I10 H10）", "holds stones"),
        ("1. J10 2. K11 K9 (3. I10 H10)", "holds stones"),
        ("1. J10 2. K11 K9 3. I10 (H10)", "holds stones"),
        ("1. J10 2. K11 (K9) 3. I10 H10", "holds stones"),
        ("1. J10 (K11 K9) 2. I10 H10", "holds stones"),
        ("1. J10; L8 M8\n2. K11 K9", "holds stones"),
        ("1. J10 2. K11 K9 3. I10 H10 4. A1 A2 (B1 B2)", "is not played, but kept"),
        *(
            (f"{header}\n{A}", "line 1: .*is not read")
            for header in (
                *(
                    "黑方 青松",
                    "【黑方】青松",
                    "Black Ada",
                    "Black - Ada",
                    "Black,Ada",
                    "[Black Ada]",
                ),
                *("Ada (Black) vs Bo (White)", "# Black: Ada"),
            )
        ),
        ("C6;a;b;先手胜;;;B(J,10);W(K,11)", "is outside any game"),
        (f"Black A2\nWhite B1\n{A}", "may be a title"),
        (f"Black A2\nWhite B1\n{ONE}", "may be a title"),
        (f"{A}\nA2 - B1 1-0", "line 2: .*is not play"),
        (f"{A}\nA2 1-0 B1", "line 2: .*is not play"),
        (f"{A}\nB1 resigns", "line 2: the result 'B1 resigns' is not understood"),
        (f"Ada - Bo\n1-0\n\nCy - Di\n{ONE}", "game 1, line 2: the game has no stones"),
        ("Size: 15\nSize: 13\n1. H8", "size is '15 13'"),
        ("J10 K11 K9 I1 0 H10", "line 1: stone 5: '0' has no stone"),
        ("J10 K11 K9 \u013110", "is not a point"),
        (
            "game,turn,stone1,stone2\n1,1,J10,\n1,2,K11,K9",
            "^game 1, line 2: [^|]*name its columns[^|]*$",
        ),
        ("Black: J10\nWhite: K11 K9\nBlack: A1 A2\nBlack: A3 A4", "line 4: stone 6: A3 is black"),
        ("1.Bj10\n2.Wk11k9\n3.Wa1a2", "line 3: stone 4: A1 is white"),
        ("1. J10 2. K11 K9 (3. I10 H10) 4. L8 M8", "holds stones"),
        (f"Schwarz: Ada\nWeiß: Bo\n{ONE}", "'Schwarz' is not known.*'Weiß' is not known"),
        (f'[Ergebnis "1-0"]\n{ONE}', "'Ergebnis' is not known"),
        (f"nero,moves\nAda,{A}\nBo,{A}", "^line 2: the field 'nero' is not known$"),
        ("Black: Ada\n(;B[jj])", "line 1: 'Black: A' is outside any game"),
        ("黑方：青松\nB(J,10);W(K,11)", "line 1: '黑方：青' is outside any game"),
        ("Board: 15\n1. H8", "'Board' is not known"),
        ("Size: 21\n1. H8", "size is '21'"),
        ("Size: 15x13\n1. H8", "size is '15x13'"),
        ("Size: large\n1. H8", "size is 'large'"),
        ("Size: 15\n1. H8 2. S19 A1", "line 2: stone 2: 'S19' is not a point of the 15×15 board"),
        ("Size: 15\n1. H8\n1. H8", "line 1: the size '15' was taken for later games too"),
        ("(;SZ[9];B[jj])", "'jj' is not a point of the 9×9 board"),
        ("(;SZ[15];B[cc]SZ[13])", "size is '15 13'"),
        ("(;B[cc]SZsee[1])", "size is '1'"),
        ("(;SZ[5];B[cc])", "size is '5'"),
        ("(;SZ[15:13];B[cc])", "size is '15:13'"),
        ("(;GM[1]SZ[15];B[hh];W[ii];B[jj])", "Go or Gomoku"),
        ("game,turn,moves\n7,1,J10\n7,2,K11\n7,3,I10 H10\n7,4,A1 A2", "a stone is missing"),
        ("game,player,moves\n7,black,J10\n7,white,K11\n7,black,I10", "line 4: stone 3"),
    ],
)
def test_what_does_not_fit_is_named(text, message):
    assert re.search(message, read(text)[1])


def test_an_empty_line_parts_two_headers():
    first, second = parse_games('[Black "a"]\n\n[Event "Cup"]\n[Black "b"]\n1. J10')
    assert (first, second) == (Record(black="a"), Record(Game("J10"), black="b", event="Cup"))


def test_other_fields_are_kept():
    text = f'[Black "a"]\n[White "b"]\n[Round "3"]\nReferee: Li\nNote: Close.\nGame ID: 7\n{ONE}'
    (record,) = parse_games(text)
    kept = "Round: 3\nReferee: Li\nNote: Close."
    assert record.tree.root.properties == {"GN": ("7",), "GC": (kept,)}


def test_chinese_fields():
    text = f"比赛：校赛\n日期：2026年3月14日 地点：合肥\n{ONE}"
    for source in (text, f"赛事,日期,地点,棋谱\n校赛,2026年3月14日,合肥,{A}"):
        (record,) = parse_games(source)
        assert (record.event, record.date, record.place) == ("校赛", "2026年3月14日", "合肥")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"黑方,白方,结果,moves\n青松,白鹤,黑胜,{A}", f"{A}/青松/白鹤/black"),
        (f"Player 1;Player 2;Winner;Moves\nA2;B1;B1;{A}", f"{A}/A2/B1/white"),
        (f"| P1 | P2 | Moves |\n|---|---|---|\n| a | b | {A} |", f"{A}/a/b"),
        (f"# black,white,moves\na,b,{A}\nc,d,{B}", f"{A}/a/b | {B}/c/d"),
        (f"id,moves,stones\n1,{A},5", A),
        ("id,moves\n1,j10\n2,k9", "J10 | K9"),
        ("id,moves\n1,j10 k11\n2,a1 b2", "J10 K11 | A1 B2"),
        ("game,turn,moves\n7,1,J10\n7,2,J10 K11 K9", "J10 | J10 K11 K9"),
        ("game,turn,move\n1,1,J10\n1,2,K11 K9\n1,3,I10 H10\n2,1,J10\n2,2,I11 I9", f"{A} | {B}"),
        ("turn,moves\n1,J10\n2,K11 K9\n3,I10 H10\n1,J10\n2,I11 I9", f"{A} | {B}"),
        ("game,ply,color,move\n7,1,B,J10\n7,2,W,K11\n7,3,W,K9\n7,4,B,I10\n7,5,B,H10", A),
        ("game_id,moves\n1,J10\n2,J10\n1,K11 K9\n2,I11 I9\n1,I10 H10", f"{A} | {B}"),
        ("id,moves\n1,J10\n2,K11 K9\n3,I10 H10", A),
        ("player,moves\nblack,J10\nwhite,K11 K9\nblack,I10 H10", A),
        ("id,game_id,turn,moves\n1,7,1,J10\n2,7,2,K11 K9\n3,8,1,J10", "J10 K11 K9 | J10"),
        ("game,black,white,moves,result\n7,a,b,J10,\n,,,K11 K9,\n,,,I10 H10,0-1", f"{A}/a/b/white"),
        ("局号,回合,棋手,落子\n1,1,黑,J10\n1,2,白,K11 K9\n1,3,黑,I10 H10", A),
        ("Move,Black,White\n1,J10,K11 K9\n2,I10 H10,", A),
    ],
)
def test_tables(text, expected):
    assert read(text) == (expected, "")


@pytest.mark.parametrize(
    "header",
    [
        "{C6;A2;B1;先手胜;2026.03.14 合肥;校赛;",
        "{C6；A2；B1；先手胜；2026.03.14合肥；校赛；",
        "{C6; A2 B; B1 W; 先手胜; 2026.03.14; 合肥; 校赛;\n",
        "{[C6];A2;B1;先手胜;2026.03.14 合肥;校赛;",
        "{[C6];[A2 B];[B1 W];[先手胜];[2026.03.14 合肥];[校赛];",
    ],
)
def test_a_contest_header_parted_by_semicolons(header):
    first, second = parse_games(f"{header}B(J,10);W(K,11)}}\n{header}}}".encode("gbk"))
    details = {"date": "2026.03.14", "place": "合肥", "event": "校赛", "result": first.result}
    assert first == Record(Game("J10 K11"), black="A2", white="B1", **details)
    assert second == Record(black="A2", white="B1", **details)
    assert first.result == "black"


@pytest.mark.parametrize(
    "text",
    [
        '{"moves": ["J10", "K11", "K9"], "winner": "black"}',
        '[\n {\n  "sgf": "(;B[jj])"\n }\n]',
        '{"moves": "J10"}\n{"moves": "K10"}',
        'Exported games\n```json\n{\n "id": 1, "moves": "J10"}\n```',
        "[[9, 9], [10, 10]]",
        '["JJ", "KKKI"]',
        '["J10 K11 K9", "C3 D4 E5"]',
        '[["J10", "K11", "K9"], ["C3", "D4", "E5"]]',
        '[[["J10"], ["K11", "K9"]], [["C3"]]]',
        "[]",
        "{}",
    ],
)
def test_json_is_named(text):
    with pytest.raises(RecordError, match=r"this is JSON.*SGF"):
        parse_games(text.encode())


@pytest.mark.parametrize(
    "text",
    [
        *(
            f"{header}\n1. H8 2. I9 I7"
            for header in (
                *("Board size: 15", "SIZE=15", "Board: 15x15", "size 15", "boardsize 15"),
                *("棋盘：15路", "棋盘大小：15×15", "Connect6 on 15 x 15", "15x15", "Size: 15"),
                *("# Size: 15", "# Connect6 15x15", "{15x15}", "Connect6 15x15\nSize: 15"),
                *('[Size "15"]', '[BoardSize "15x15"]', '[Variant "Connect6 15x15"]'),
            )
        ),
        "H8 I9 I7\nSize: 15",
        "H8 I9 I7 (15x15)",
        "size,moves\n15,H8 I9 I7",
        "Board size: 15\nid,moves\n1,H8 I9 I7",
        "Size: 15\nblack HHHH white IIIG",
        "Size: 15\nBlack: HH@@\nWhite: IGII",
        "(;GM[511]SZ[15];B[hh];W[ig];W[ii])",
        "(;SZ[ 15:15 ];B[h8];W[i9i7])",
        "(;B[hh]SZ[15];W[ig];W[ii])",
        "(;GM[connect6]SZ[15];B[112];W[128];W[98])",
    ],
)
@pytest.mark.filterwarnings("error")
def test_a_stated_size_is_honoured(text):
    assert [record.game for record in parse_games(text)] == [Game("H8 I9 I7", size=15)]


def test_a_set_up_may_stand_before_the_size():
    (record,) = parse_games("(;AB[aa]AW[ai:bi]SZ[9])")
    assert record.game == Game.from_position("A9", "A1 B1", size=9)


@pytest.mark.parametrize("format", ["sgf", "text"])
@pytest.mark.filterwarnings("error")
def test_games_of_several_sizes_come_back_from_one_file(format):
    games = [Game("A1 F6 B5", size=6), Game("J10 S19"), Game(size=13), Game("H8", size=15)]
    assert [record.game for record in parse_games(format_games(games, format))] == games


@pytest.mark.parametrize(
    "text",
    [
        SKIPPING,
        f"id,moves,winner\n1,{SKIPPING.lower()},black",
        f'[Result "1-0"]\n{SKIPPING}',
        "(" + "".join(f";{'BWWB'[n % 4]}[{p}]" for n, p in enumerate(SKIPPING.split())) + ")",
    ],
)
def test_the_six_that_ends_a_game_shows_its_lettering(text):
    assert read(text) == ("J10 J11 K11 I10 H10 A1 A3 G10 C5 B1 B7 K10 L10///black", "")


def test_a_six_across_the_gap_is_only_a_doubt_in_a_game_that_opens_at_j10():
    stones = "J10 K11 L11 K10 H10 A1 A3 G10 C5 B1 B7 L10 M10"
    games, said = read(stones)
    assert (games, "--lettering" in said) == (stones, True)


@pytest.mark.parametrize(
    ("text", "expected", "doubts"),
    [
        ("K10\nL11:H09", "J10 K11 H9", 1),
        ("K10\nL11:L09", "K10 L11 L9", 1),
        ("1. K10 2. L11 L9\n1. K11\n1. K10 2. T1 A1\n", "J10 K11 K9 | J11 | J10 S1 A1", 0),
        (f"id,moves\n1,k10 l11 l9\n2,{SKIPPING}", "J10 K11 K9 | J10 J11 K11 I10", 0),
        ("1.k10 2.l11h9\n1.j10 2.i11i9", "K10 L11 H9 | J10 I11 I9", 1),
        ("1.k10 2.l11l9\n1.j10\n1.k10 2.t1a1", "K10 L11 L9 | J10 | J10 S1 A1", 1),
    ],
)
def test_stones_across_the_gap_and_the_other_games_show_the_lettering(text, expected, doubts):
    games, said = read(text)
    assert (games[: len(expected)], said.count("--lettering")) == (expected, doubts)


@pytest.mark.parametrize("stones", [SKIPPING, "K10 L11 H9"])
@pytest.mark.filterwarnings("error")
def test_we_state_the_lettering_where_a_reader_would_take_the_other(stones):
    assert parse_games(format_games(Game(stones), "text"))[0].game == Game(stones)


@pytest.mark.parametrize(
    "text", ["id,moves\n1,{}", "moves\n{}", 'moves\n"{}"', "id,{},moves\n1,2,j10"]
)
def test_a_cell_that_is_too_long_names_the_limit(text):
    assert "cell is longer than the limit of 131,072" in read(text.format("x" * 131_073))[1]


@pytest.mark.parametrize(
    "game",
    [
        *("(;B[jj])", "1. J10\n", "{[C6];B(J,10)}", "black JJJJ white KKKI\n", f"{SIDED}\n1-0\n"),
        *(f"\nBlack: Ada\nWhite: Bo\n{A}", f"\n黑方：青松\n白方：白鹤\n{A}", f"{A}\n黑胜\n"),
    ],
)
def test_too_many_games_are_refused_before_any_is_read(game, monkeypatch):
    monkeypatch.setattr(limits, "MAX_GAMES", 2)
    monkeypatch.setattr("connect6_core.records.draft.Draft.end", pytest.fail)
    assert read(game * 3) == ("", limits.TOO_MANY_GAMES)
