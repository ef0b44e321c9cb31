"""From a file's bytes to its text.

Often the only clue to an encoding is a name of two or three characters, too few for general
detectors. So each likely encoding is tried, and the reading with the most usual characters wins.
"""

from __future__ import annotations

import codecs
import re
import unicodedata
from collections import Counter
from functools import cache

from connect6_core.errors import RecordError
from connect6_core.records import limits

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
#: In order of preference, where they score the same.
_CANDIDATES = ("utf-8", "gb18030", "cp950", "cp932", "cp1252")
#: Files that name one of these encodings are really written in its superset.
_SUPERSETS = {
    "gb2312": "gb18030",
    "gbk": "gb18030",
    "big5": "cp950",
    "shift_jis": "cp932",
    "euc_kr": "cp949",
    "iso8859-1": "cp1252",
}
#: Python's codecs for other purposes than files.
_NOT_FOR_FILES = ("idna", "punycode", "unicode-escape", "raw-unicode-escape", "undefined")
#: The national standard behind each encoding keeps its frequent characters in one block.
_FREQUENT = {
    "gb18030": ("gb2312", b"\xb0\xa1", b"\xd7\xf9"),
    "cp950": ("big5", b"\xa4\x40", b"\xc6\x7e"),
    "cp932": ("shift_jis", b"\x88\x9f", b"\x98\x72"),
}
_SAMPLE_BYTES = 20_000

_GAME_START = re.compile(rb"(?=\(\s{0,9};\s{0,9}(?:FF|GM|CA|SZ|AP)\[|\{\[C6\])", re.IGNORECASE)
_DECLARED = re.compile(rb"(?<=[;\]\s])CA\s*\[\s*([\w.:-]{1,20})\s*\]", re.IGNORECASE)
_NON_ASCII = re.compile(r"[^\x00-\x7f]")
_WIDE = re.compile("[\u0800-\U0010ffff]")
_LATIN_IN_WORD = re.compile("(?<=[A-Za-z])[À-ÖØ-öø-ſ’]|[À-ÖØ-öø-ſ](?=[a-z])")
_HAN_IN_WORD = re.compile("(?<=[a-z])[\u3400-\u9fff]|[\u3400-\u9fff](?=[a-z])")

#: Characters of the game, of everyday prose, and of family and given names, in simplified and
#: traditional Chinese and in Japanese.
_USUAL = frozenset(
    "黑白棋手先平局流和子六五四三二一七八九十活死眠攻守防迫著着招步法型形妙好必定式中心角下上"
    "左右的是不了在有人我他你大小到以要就出也可能而那得之年作里用道行所然家事成方多去如都同起看"
    "天分部其些主理本前但因只想日月者意力把第此已使情明性知全又点正外高由很最重物向回利新位次常"
    "解答案比决半初名校院市省北南西京台海山江河工科技交通理程序智测友示表功太郎失敗利注意思考"
    "王李陈林周徐朱胡郭何宋唐曹彭曾田董袁潘于余杜魏丁任沈姚姜崔范金石廖夏付邱洪江白孟秦"
    "文志建德美玉英秀芳敏磊洋勇杰涛超平宏俊豪雅婷怡君毅佳宇浩子欣雨思佐藤木井本村川野松伊加吉"
    "胜负后这个们来为国说时会对发过动还进样开从实学队赛届创连变应错误题问结对战级组东号机电脑"
    "张刘杨黄赵吴孙马罗郑谢韩冯邓许萧叶苏吕卢钟谭陆伟丽军刚华龙"
    "勝負後這個們來為國說時會對發過動還進樣開從實學隊賽屆創連變應錯誤題問結戰級組東號機電腦點"
    "陳張劉楊黃趙吳孫馬羅鄭謝韓馮鄧許蕭葉蘇呂盧鍾蔡賴莊偉麗華龍臺灣黒鈴橋渡辺対戦"
    "梁肖蒋汪贾韦邹熊尹薛闫段雷侯史陶黎贺顾毛郝龚邵万钱严覃武戴莫孔汤娜静强艳娟兰霞桂萍红玲芬"
    "燕彬鹏辉斌凯健帆旭宁欢阳亮琳晨瑞兵波博雪倩颖慧丹飞峰晓春簡游詹施顏柯翁傅卓阮溫藍蔣古紀歐"
    "湯康鄒尤巫鐘涂龔嚴傑淑惠冠宗翰承恩柏彥廷詩涵穎雄信賢哲維貞瑋鈞凱銘勳政憲育誠鴻榮慶"
)


def decode(data: bytes, encoding: str | None = None) -> str:
    """The text in `data`. Each game of a collection may have an encoding of its own."""
    if encoding is not None:
        return _decode_strictly(data, encoding)
    if wide := _wide_encoding(data):
        return data.decode(wide, "replace")
    if _is_ascii(data):
        return data.decode("ascii")
    text = _try(data, "utf-8")
    if text is not None and _WIDE.search(text):
        return text

    games = _GAME_START.split(data, limits.MAX_GAMES)
    texts = [_decode_if_certain(game, text is not None) for game in games]
    doubtful = b"\n".join(game for game, known in zip(games, texts, strict=True) if known is None)
    shared = _guess(doubtful)
    return "".join(
        _decode_like(game, shared) if known is None else known
        for game, known in zip(games, texts, strict=True)
    )


def _decode_strictly(data: bytes, encoding: str) -> str:
    try:
        return data.decode(_codec(encoding))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise RecordError(f"the text is not in the encoding {encoding}", line=line) from None
    except (LookupError, ValueError):
        raise RecordError(f"{encoding!r} is not a known text encoding") from None


def _is_ascii(data: bytes) -> bool:
    """ISO-2022-JP keeps to seven bits too, but shifts into its own characters with ESC $."""
    return data.isascii() and b"\x1b$" not in data


def _codec(name: str) -> str:
    name = codecs.lookup(name).name
    if name in _NOT_FOR_FILES:
        raise LookupError(name)
    return _SUPERSETS.get(name, name)


def _wide_encoding(data: bytes) -> str | None:
    """UTF-16 or UTF-32, told by a byte order mark or by the zeros in every other byte."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    head = data[:2000]
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if max(even, odd) > len(head) // 8 and min(even, odd) * 4 < max(even, odd):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _try(data: bytes, encoding: str) -> str | None:
    try:
        return data.decode(encoding)
    except UnicodeError:
        return None


def _decode_if_certain(game: bytes, all_utf8: bool) -> str | None:
    """One game's text, if it needs no guess."""
    if _is_ascii(game):
        return game.decode("ascii")
    utf8 = _try(game, "utf-8")
    # Editors save as UTF-8 and leave the old CA behind, so a sound UTF-8 reading comes first.
    if utf8 is not None and (_WIDE.search(utf8) or _LATIN_IN_WORD.search(utf8)):
        return utf8
    if declared := _DECLARED.search(game):
        try:
            encoding = _codec(declared[1].decode("ascii"))
            # A CA that could be read as ASCII cannot be right about UTF-16, for instance.
            usable = _try(b"(;C[\\]]+)", encoding) == "(;C[\\]]+)"
        except LookupError:
            usable = False
        if usable and (text := _try(game, encoding)) is not None:
            return text
    if all_utf8 and utf8 is not None and _is_one_script(utf8):
        return utf8
    return None


def _is_one_script(text: str) -> bool:
    """GBK can be valid UTF-8 by chance, but then reads as a medley of alphabets and accents."""
    letters = {char for char in set(text) if char > "¿"}
    # Two or three rare letters are likelier to be a Chinese name.
    if len(letters) <= 3 and not all(map(_is_in_code_page, letters)):
        return False
    scripts = {unicodedata.name(char, "?").split()[0] for char in letters}
    return scripts <= {"LATIN"} or scripts in ({"CYRILLIC"}, {"GREEK"}, {"HEBREW"}, {"ARABIC"})


def _is_in_code_page(char: str) -> bool:
    return any(char.encode(f"cp{page}", "ignore") for page in range(1250, 1258))


def _decode_like(game: bytes, shared: str) -> str:
    """Read a game as the rest of its file is read, unless that gives nonsense."""
    text = game.decode(shared, "replace")
    if len(game) <= _SAMPLE_BYTES and (_score(text, shared) <= 0 or "\ufffd" in text):
        return game.decode(_guess(game), "replace")
    return text


def _guess(data: bytes) -> str:
    runs = re.finditer(rb"[\x80-\xff][\x00-\x7f]{0,2}", data)
    sample = bytearray()
    end = 0
    for run in runs:
        sample += data[max(end, run.start() - 1) : run.end()]
        end = run.end()
        # Rather end after an ASCII byte, where no character is cut in half.
        if len(sample) > _SAMPLE_BYTES * (1 if len(run[0]) > 1 else 2):
            break
    return max(_CANDIDATES, key=lambda name: _score(sample.decode(name, "replace"), name))


def _score(text: str, encoding: str) -> float:
    """How much `text` looks like words that someone would write in `encoding`."""
    counts = Counter(_NON_ASCII.findall(text))
    score = sum(_weight(char, encoding) * count for char, count in counts.items())
    return score + 3 * len(_LATIN_IN_WORD.findall(text)) - 2 * len(_HAN_IN_WORD.findall(text))


@cache
def _weight(char: str, encoding: str) -> float:
    if char in _USUAL:
        return 4
    if "ぁ" <= char <= "ー":
        # Big5's most frequent characters have the codes of GBK's kana.
        return 4 if encoding in ("cp932", "utf-8") else 0
    if char in "，。、！？：；（）“”《》「」【】…":
        return 2
    if "\u4e00" <= char <= "\u9fff":
        frequent = [
            name
            for name, (standard, first, last) in _FREQUENT.items()
            if first <= char.encode(standard, "ignore") <= last
        ]
        return 1 + len(frequent) / 4 if encoding in frequent or encoding == "utf-8" else -1.5
    if char == "\ufffd":
        return -6
    if not char.isprintable():
        return -4
    return -0.5 if char.isalpha() or char in "–—‘’½×°" else -2
