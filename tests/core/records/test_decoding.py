import pytest

from connect6_core import Record, RecordError, parse_games
from connect6_core.records.writing import encode, format_games

TEXTS = {
    "gb18030": "王小明,北京大学,李娜,黑棋好手,欧阳锋,哈尔滨理工,这步棋很妙。,"
    "玲珑,陈晓燕,赵鑫,沈阳航空,贺兰",
    "big5": "許功蓋,吳毅成,黑棋好手,交通大學,白勝,林順喜,這步棋很妙。,詰棋,顏士淨,黃德彥,溫賢",
    "cp932": "山田太郎,表示,ソフト,黒の勝ち,佐藤,これは好手です。,鈴木一郎,能,中村茂",
    "cp1252": "René,Müller,Jörg Weiß,Ángel,François,Åsa,it’s,José María",
    "utf-8": "王小明,René,Иван,Łukasz,김철수,🙂,Ω,½,Ян,Әсел",
}


def game(text, header=""):
    return f"(;GM[511]{header}PB[{text}];B[jj]C[{text}];W[ki])"


def read(data):
    """The first player's name, and whether `encoding=` was advised."""
    doubts = []
    (record,) = parse_games(data, on_warning=doubts.append)
    return record.black, any(doubt.option == "encoding" for doubt in doubts)


NAMES = [(name, text) for name in TEXTS for text in TEXTS[name].split(",")]


@pytest.mark.parametrize(("encoding", "text"), NAMES)
def test_ca_is_obeyed(encoding, text):
    assert read(game(text, f"CA[{encoding}]").encode(encoding)) == (text, False)


@pytest.mark.parametrize(("encoding", "text"), NAMES)
def test_a_short_name_without_ca_is_read_or_doubted(encoding, text):
    name, doubted = read(game(text).encode(encoding))
    assert name == text or (doubted and encoding != "utf-8")


@pytest.mark.parametrize("encoding", ["gb18030", "big5", "cp932", "utf-8"])
@pytest.mark.parametrize("header", ["", "CA[US-ASCII]", "CA[nonsense]", "CA[hex]"])
def test_enough_text_tells_the_encoding_and_a_wrong_ca_is_reported(encoding, header):
    text = TEXTS[encoding]
    wrong = bool(header) and encoding != "utf-8"
    assert read(game(text, header).encode(encoding)) == (text, wrong)


@pytest.mark.parametrize("name", ["Ștefan Țiriac", "Nguyễn", "Иван", "Σοφία", "Łukasz", "Dvořák"])
def test_valid_utf8_is_not_doubted(name):
    assert read(game(name).encode()) == (name, False)


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        *(("gbk", name) for name in ("王", "袁雪", "陆强", "茅", "玲珑", "吳毅成", "A队", "陶喆")),
        *(("utf-8", name) for name in ("René", "Jörg", "Łukasz", "김철수", "Ångström")),
    ],
)
def test_a_short_name_in_a_contest_file_as_release_1_wrote_it(encoding, name):
    assert read(f"{{[C6][{name} B][ W][][][];B(J,10)}}\n".encode(encoding))[0] == name


@pytest.mark.parametrize("format", ["sgf", "contest", "littlegolem"])
@pytest.mark.parametrize("name", ["王", "袁雪", "Ян", "é", "吳毅成", "Ω", "\0", "{{C6 é"])
def test_what_we_write_leaves_no_doubt(format, name):
    assert read(encode(format_games(Record(black=name), format), format)) == (name, False)


def test_many_stones_do_not_drown_a_few_words(full_board):
    text = format_games(Record(full_board, black="北京大学")).replace("CA[UTF-8]", "")
    assert read(text.encode("gbk")) == ("北京大学", False)


def test_a_contest_file_in_big5():
    assert read("{[C6][交通大學 B][林順喜 W][先手勝][][];B(J,10)}".encode("big5"))[0] == "交通大學"


@pytest.mark.parametrize("stale", ["GB2312", "Big5", "ISO-8859-1", "UTF-16"])
@pytest.mark.parametrize("text", ["王小明", "René"])
def test_a_file_saved_again_as_utf8_keeps_its_old_ca(stale, text):
    assert parse_games(game(text, f"CA[{stale}]").encode())[0].black == text


@pytest.mark.parametrize("name", ["袁雪", "陆强"])
def test_gbk_that_is_utf8_by_chance_is_doubted(name):
    assert read(game(name).encode("gbk"))[1]


def test_ca_decides_where_a_guess_could_not():
    assert parse_games(game("김철수", "CA[EUC-KR]").encode("euc-kr"))[0].black == "김철수"
    assert parse_games(game("山田", "CA[ISO-2022-JP]").encode("iso2022_jp"))[0].black == "山田"
    assert parse_games(game("茅", "CA[GBK]").encode("gbk"))[0].black == "茅"


def test_files_joined_together_keep_their_encodings():
    names = [
        ("王小明", "gbk"),
        ("張三", "utf-8-sig"),
        ("這步棋很妙。", "big5"),
        ("北京大学", "gbk"),
    ]
    data = b"\n".join(game(name).encode(encoding) for name, encoding in names)
    assert [record.black for record in parse_games(data, on_warning=str)] == [
        name for name, _ in names
    ]


def test_a_byte_order_mark_is_obeyed_after_a_long_title():
    assert read(("六子棋" * 50 + game("王")).encode("utf-16")) == ("王", False)


def test_damaged_text_is_doubted():
    assert read(game("王小明 Ada", "CA[UTF-8]").encode().replace(b"Ada", b"Ad\xff"))[1]


def test_the_encoding_can_be_given():
    data = game("Иван").encode("koi8-r")
    assert parse_games(data, encoding="koi8-r")[0].black == "Иван"
    with pytest.raises(RecordError, match="line 1: the text is not in the encoding utf-8"):
        parse_games(data, encoding="utf-8")
    for name in ("klingon", "hex", "idna", "\0"):
        with pytest.raises(RecordError, match="not a known text encoding"):
            parse_games(data, encoding=name)
