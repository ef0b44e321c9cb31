"""Records in any format and encoding: what is read must survive being written and read again."""

from xml.etree import ElementTree

from connect6_core import RecordError, RecordWarning, picture
from connect6_core.records import FORMATS, Record, format_games, losses, parse_games
from connect6_core.records.writing import encode

_WON = "1.a1 2.s1s2 3.a2a3 4.s4s5 5.a4a5 6.s7s8 7.a6b1"
_CONTEST = "{[C6][甲 B][乙 W][先手胜][2025.12.27 11:53 北京][赛];B(J,10)MARK[1];W(K,11);W(L,9)}"
SEEDS = [
    b"(;FF[4]GM[511]PB[A\\]]RE[B+R]AP[a\\:b:1]C[x\\\ny];B[jj]C[one];W[ki]LB[aa:b];W[lk];B[ii])",
    b"(;B[JJ](;W[KI]C[both](;W[LK];B[AA])(;W[II]))(;C[why];W[LK];W[KI];B[BB]RE[W+T]))",
    b"(;GM[511];B[jj];W[kilk](;B[ii];B[hg]TE[1];W[aa])(;B[hg];B[ii](;W[bb])(;W[cc];W[aa])))",
    b"(;GM[1]SZ[19];AB[jj][aa:ba]AW[ki][lk]PL[W];W[ii][hg])\n;B[jj];W[ki]",
    b"(;FF[4]EV[null]PB[A (b)]SO[site];B[j10];W[k11l9];B[i11h13];W[resign])",
    b"(;B[a1];W[s1s2];B[a2a3];W[s4s5];B[a4a5];W[s7s8](;B[a6b1])(;B[b1];B[a6]))",
    "(;CA[Big5]PB[許功蓋];B[jj]C[黑棋好手])".encode("big5"),
    "(;PB[表示];B[jj])".encode("cp932"),
    _CONTEST.encode("gbk"),
    f"{_CONTEST}\r\n{_CONTEST}".encode(),
    b"Black: JJ@@\nWhite: KILK\nBlack: IIHG\nBlack: JJJJ\n",
    f"# Title\n{_WON}\nGame two\n1. B J10 2. W K11-L9 resign\nBlack wins".encode(),
    "J10 K11 K9 1-0".encode("utf-16"),
    b'[Game "Connect6"]\n[Player 1 Name "a"]\n[Result "1-0"]\n\n1. K10 L11 2. T9 J10 1-0\n',
    b'[Black "a"][White "b"]\n1.Bj10 2.Wk11k9 (2.i11i9) {Hm} 3.Bi10h10 *\n',
    b"Result: Draw\nJ10 (K11 K9)\n\nGame 2: 0-1\nBlack moved: (A1)\nTo move: White",
    b"new black\nblack JJJJ white KKKI\nmove ABCD\nWhite resigns",
    b"(;GM[113]PW[a]RE[W](;B[K10];W[L11];W[T9]))\n(;GM[connect6]RE[-1];B[180]P[1:9];W[0])",
    b"(PB[a[3d]];B[jj]C[see [1] here];W[ki]",
    "{{C6}[先手参赛队 甲][后手参赛队 乙][B_Win][][];甲(J,10);乙(K,11);".encode("gbk"),
    b"Black: A2, White: B1\nSize: 15\nG1: H8 I9 I7 ; a note\n\nGame 2\nBlack: c\nWinner: c\nX: Li",
    b"Black: C4\nWhite: D2\nBlack: J10\nWhite: K11 K9\n// l8\n1. J10 2. K11 K9 ; l8\n3. A1",
    "黑方：青松 白方：白鹤\n棋盘：9路\n棋谱：E5 F6 F4\n黑胜".encode("gbk"),
    b"1.K10 2.K11 L11 3.J10 H10 4.A1 A3 5.G10 C5 6.B1 B7 7.L10 M10 1-0",
    b"game,turn,player,moves,size\n7,1,black,G7,13\n7,2,white,H8 H6,\n8,1,B,A1,6\n",
    "{C6;A2;B1;先手胜;2026.03.14合肥;校赛;B(J,10);W(K,11)}".encode(),
    b'(;AB[aa]SZ[9];W[ee])(;GM[connect6]SZ[6];B[35])\n[["J10"], ["K11", "K9"]]',
    b'Games\nid;black;moves;winner\n7;"A\nB";"j10,k11,l9";black\n8;;1.j10 2.k11k9;draw\n',
]
_SGF_WORDS = r"""
    (; ) ][ \ \: ;B[ ;W[ ;B[ab] ;W[cd] ;W[efgh] (;W[kk]) (;B[ll]) (;C[v]) [resign] (;FF[4]
    C[c] PB[p] PW[] RE[?] RE[Void] RE[0] RE[W+x] DT[d] EV[null] GN[g] MARK[2] SO[s]
    AB[bb] AW[cc] AE[jj] PL[B] SZ[19] GM[4] CA[GBK] CA[UTF-7]
"""
_OTHER_WORDS = """
    {[C6] ;B(A,1) ;W(B,2) 流局 平局 Black: White: @@ moves result date 1. j10 resign # ``` ½ Ｊ é 王
    {{C6} 先手参赛队 black white move JJJJ wins resigns Result: 1-0 0-1 2. k10 t5 (2.a1a2) {c}
    [Black GM[113] GM[connect6] winner Size: 6x6 SZ[6] Lettering: with-i Game G1: Note: turn id
    {C6; 黑方： 白方： Player = ; // [Size "9"] {"a":
"""
WORDS = (_SGF_WORDS + _OTHER_WORDS).split()


def check(data: bytes) -> bool:
    errors: list[RecordError] = []
    doubts: list[RecordWarning] = []
    try:
        records = parse_games(data, on_error=errors.append, on_warning=doubts.append)
    except RecordError as error:
        errors, records = [error], []
    assert all("\n" not in str(fault) for fault in (*errors, *doubts))
    for record in records[:3]:
        check_record(record)
    return bool(records) and not errors


def check_record(record: Record) -> None:
    """Each format gives the record back, or has owned up to what it loses."""
    # Records make their nodes late. Neither the main line nor the files may change when they do.
    game = record.game
    formats = FORMATS if game.size == 19 else ("sgf", "text")
    texts = {format: format_games(record, format) for format in formats}
    assert record.tree.root.end().game().stones == game.stones
    for format, text in texts.items():
        (back,) = parse_games(encode(text, format), on_warning=lambda _: None)
        assert back.game.key == game.key, format
        assert back == record or losses(record, format), format
        assert format_games(record, format) == text, format
    if record.black:
        ElementTree.fromstring(picture.svg(game, caption=record.black))
