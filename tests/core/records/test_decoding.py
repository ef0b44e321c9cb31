import pytest

from connect6_core import Record, RecordError, parse_games
from connect6_core.records.writing import encode, format_games

pytestmark = pytest.mark.filterwarnings("error")

TEXTS = {
    "gb18030": "王小明,北京大学,李娜,黑棋好手,欧阳锋,哈尔滨理工,这步棋很妙。,"
    "玲珑,陈晓燕,赵鑫,沈阳航空,贺兰",
    "big5": "許功蓋,吳毅成,黑棋好手,交通大學,白勝,林順喜,這步棋很妙。,詰棋,顏士淨,黃德彥,溫賢",
    "cp932": "山田太郎,表示,ソフト,黒の勝ち,佐藤,これは好手です。,鈴木一郎,能,中村茂",
    "cp1251": "Смирнов,Кузнецова,Белые могут выиграть",
    "koi8-r": "Смирнов,Кузнецова,Белые могут выиграть",
    "cp1252": "René,Müller,Jörg Weiß,Ángel,François,it’s,José María",
    "utf-8": "王小明,René,Иван,Łukasz,김철수,🙂,Ω,½,Ян,Әсел",
}


def game(text, header=""):
    return f"(;GM[511]{header}PB[{text}];B[jj]C[{text}];W[ki])"


def black(data, **options):
    return parse_games(data, **options)[-1].black


@pytest.mark.parametrize("encoding", TEXTS)
def test_ca_is_obeyed(encoding):
    for text in TEXTS[encoding].split(","):
        assert black(game(text, f"CA[{encoding}]").encode(encoding)) == text


@pytest.mark.parametrize(
    ("name", "encoding", "text"),
    [
        ("EUC-KR", "euc-kr", "김철수"),
        ("ISO-2022-JP", "iso2022_jp", "山田"),
        ("Big5-HKSCS", "big5hkscs", "黃綉雲"),
        ("GB2312", "gbk", "陶喆"),
    ],
)
def test_ca_names_a_family_of_encodings(name, encoding, text):
    assert black(game(text, f"CA[{name}]").encode(encoding)) == text


@pytest.mark.parametrize("encoding", TEXTS)
@pytest.mark.parametrize("header", ["", "CA[nonsense]", "CA[hex]"])
def test_the_text_tells_the_encoding(encoding, header):
    assert black(game(TEXTS[encoding], header).encode(encoding)) == TEXTS[encoding]


@pytest.mark.parametrize("name", ["Ștefan Țiriac", "Nguyễn", "Ян", "é", "A+B- ~{x~}", "a\x1b[31m"])
def test_utf8_needs_no_ca(name):
    assert black(game(name).encode()) == name


@pytest.mark.parametrize("stale", ["GB2312", "Big5", "ISO-8859-1", "UTF-16", "cp037"])
@pytest.mark.parametrize("text", ["王小明", "René", "Ada"])
def test_a_file_saved_again_as_utf8_keeps_its_old_ca(stale, text):
    assert black(game(text, f"CA[{stale}]").encode()) == text


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        *(("gbk", name) for name in ("王", "玲珑", "吳毅成", "A队", "陶喆", "王\x1b[31m")),
        *(("utf-8", name) for name in ("René", "Jörg", "Łukasz", "김철수", "Ångström")),
    ],
)
def test_a_short_name_in_a_contest_file(encoding, name):
    assert black(f"{{[C6][{name} B][ W][][][];B(J,10)}}\n".encode(encoding)) == name


@pytest.mark.parametrize("format", ["sgf", "contest", "littlegolem"])
@pytest.mark.parametrize("name", ["王", "袁雪", "Ян", "é", "吳毅成", "Ω", "\0", "{{C6 é"])
def test_what_we_write_reads_back(format, name):
    assert black(encode(format_games(Record(black=name), format), format)) == name


@pytest.mark.parametrize("encoding", ["gbk", "utf-8"])
def test_many_stones_do_not_drown_a_few_words(full_board, encoding):
    games = [full_board] * 100 + [Record(black="北京大学")]
    assert black(format_games(games).replace("CA[UTF-8]", "").encode(encoding)) == "北京大学"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32"])
def test_a_byte_order_mark_is_obeyed(encoding):
    assert black(("六子棋" * 50 + game("王 中国")).encode(encoding)) == "王 中国"


@pytest.mark.parametrize(
    "data",
    [
        game("王小明 Ada", "CA[UTF-8]").encode().replace(b"Ada", b"Ad\xff"),
        game("王小明", "CA[US-ASCII]").encode("gbk"),
        "{[C6][王 B];B(J,10)}".encode("gbk") + b"\xff",
        game("Ada").encode("utf-16-le"),
    ],
)
def test_bytes_that_do_not_decode_ask_for_the_encoding(data):
    with pytest.raises(RecordError, match="--encoding"):
        parse_games(data)


def test_the_encoding_can_be_given():
    data = game("Иван", "CA[UTF-8]").encode("cp866")
    assert black(data, encoding="cp866") == "Иван"
    with pytest.raises(RecordError, match="line 1: the text is not in the encoding utf-8"):
        parse_games(data, encoding="utf-8")
    for name in ("klingon", "hex", "\0"):
        with pytest.raises(RecordError, match="not a known text encoding"):
            parse_games(data, encoding=name)
