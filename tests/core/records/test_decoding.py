import pytest

from connect6_core import RecordError, parse_games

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


@pytest.mark.parametrize(
    ("encoding", "text"), [(name, text) for name in TEXTS for text in TEXTS[name].split(",")]
)
@pytest.mark.parametrize("header", ["", "CA[{}]", "CA[UTF-8]", "CA[nonsense]", "CA[hex]"])
def test_names_and_comments_with_a_right_or_wrong_ca_or_none(encoding, text, header):
    (record,) = parse_games(game(text, header.format(encoding)).encode(encoding))
    assert record.black == record.tree.main_line()[0].comment == text


@pytest.mark.parametrize("stale", ["GB2312", "Big5", "ISO-8859-1", "UTF-16"])
@pytest.mark.parametrize("text", ["王小明", "René"])
def test_a_file_saved_again_as_utf8_keeps_its_old_ca(stale, text):
    assert parse_games(game(text, f"CA[{stale}]").encode())[0].black == text


@pytest.mark.parametrize("name", ["袁雪", "陆强"])
def test_gbk_that_is_utf8_by_chance(name):
    assert parse_games(game(name).encode("gbk"))[0].black == name


def test_ca_decides_where_a_guess_could_not():
    assert parse_games(game("김철수", "CA[EUC-KR]").encode("euc-kr"))[0].black == "김철수"
    assert parse_games(game("山田", "CA[ISO-2022-JP]").encode("iso2022_jp"))[0].black == "山田"
    assert parse_games(game("茅", "CA[GBK]").encode("gbk"))[0].black == "茅"


def test_files_joined_together_keep_their_encodings():
    names = [("王小明", "gbk"), ("張三", "utf-8-sig"), ("許功蓋", "big5"), ("北京大学", "gbk")]
    data = b"\n".join(game(name).encode(encoding) for name, encoding in names)
    assert [record.black for record in parse_games(data)] == [name for name, _ in names]


def test_a_damaged_name_costs_only_its_letter():
    data = game("王小明 Ada").encode().replace(b"Ada", b"Ad\xff")
    assert parse_games(data)[0].black == "王小明 Ad\ufffd"


def test_the_encoding_can_be_given():
    data = game("Иван").encode("koi8-r")
    assert parse_games(data, encoding="koi8-r")[0].black == "Иван"
    with pytest.raises(RecordError, match="line 1: the text is not in the encoding utf-8"):
        parse_games(data, encoding="utf-8")
    for name in ("klingon", "hex", "idna", "\0"):
        with pytest.raises(RecordError, match="not a known text encoding"):
            parse_games(data, encoding=name)
