"""From a file's bytes to its text: in the encoding that is declared, or else as chardet says."""

from __future__ import annotations

import codecs
import re
from collections.abc import Callable, Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from connect6_core.errors import RecordError
from connect6_core.records import limits

#: The encodings that records are written in, each with its name for people.
ENCODINGS = {
    "utf-8": "Unicode (UTF-8)",
    "gb18030": "Simplified Chinese (GBK)",
    "cp950": "Traditional Chinese (Big5)",
    "cp932": "Japanese (Shift-JIS)",
    "cp949": "Korean (EUC-KR)",
    "cp1252": "Western European (Windows-1252)",
}
_WIDE = ("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
#: Files that name one of these encodings are really written in its superset.
_SUPERSETS = {"gb2312": "gb18030", "gbk": "gb18030", "big5": "cp950", "big5hkscs": "cp950"}
_SUPERSETS |= {"shift_jis": "cp932", "euc_kr": "cp949", "iso8859-1": "cp1252"}
_NOT_FOR_FILES = ("idna", "punycode", "unicode-escape", "raw-unicode-escape", "undefined")
#: Where files may have been joined, each in its own encoding.
_GAME = re.compile(rb"\xef\xbb\xbf[({]?|\(\s{0,9};\s{0,9}(?i:FF|GM|CA|SZ|AP)\[|\{[\[{][Cc]6")
_CA = re.compile(rb"[Cc](?<=[(;\]\s].)[Aa]\s*\[\s*([\w.:-]{1,20})\s*\]")
#: One short name in twenty is valid UTF-8 when written in GBK, but it then has none of these.
_MEANT_AS_UTF8 = re.compile("[\u0800-\U0010ffff]|[A-Za-z][À-ɏ]|[À-ɏ][a-z]|½-")
_WORD = re.compile(rb"[A-Za-z]{0,9}(?:[\x80-\xff].[A-Za-z0-9]{0,9})+", re.DOTALL)
#: Up to so many games that declare no encoding are also asked about one by one.
_FEW_GAMES = 100

Doubt = Callable[[str], object]


class _Detection(NamedTuple):
    encoding: str
    #: Whether it is far likelier than any other, and whether it is so on enough text.
    ahead: bool
    sure: bool


def decode(data: bytes, encoding: str | None = None, doubt: Doubt = str) -> str:
    """The text in `data`, where each game may have its own encoding. `doubt` gets the reasons."""
    if encoding is not None:
        try:
            return data.decode(_codec(encoding))
        except UnicodeDecodeError as error:
            line = data.count(b"\n", 0, error.start) + 1
            raise RecordError(f"the text is not in the encoding {encoding}", line=line) from None
        except (LookupError, ValueError):
            raise RecordError(f"{encoding!r} is not a known text encoding") from None
    has_zeros = b"\0" in data[:200].rstrip(b"\0") and not data.startswith(codecs.BOM_UTF8)
    if has_zeros or data.startswith((codecs.BOM_LE, codecs.BOM_BE)):
        wide = _detect(data).encoding
        if wide.startswith("utf-16-"):  # With no byte order mark and no spaces, chardet swaps them.
            wide = "utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"
        return data.decode(wide, "replace")
    if text := _plain(data):
        return text
    starts = (found.start() for found in islice(_GAME.finditer(data), limits.MAX_GAMES))
    games = [data[a:b] for a, b in pairwise([0, *starts, len(data)]) if a < b]
    texts = [_plain(game) or _declared(game, doubt) for game in games]
    detected = _detected([game for game, text in zip(games, texts, strict=True) if not text], doubt)
    return "".join(text or next(detected) for text in texts)


def _plain(data: bytes) -> str | None:
    """The text, if it is ASCII or clearly UTF-8: editors save that and leave the old CA behind."""
    text = _try(data, "utf-8") or ""
    is_ascii = text.isascii() and "\x1b" not in text  # ISO-2022 keeps to seven bits too.
    return text if is_ascii or _MEANT_AS_UTF8.search(text) else None


def _declared(game: bytes, doubt: Doubt) -> str | None:
    """One game's text in the encoding that its CA names, or in its format's usual one."""
    if found := _CA.search(game):
        name = found[1].decode()
        # A CA that could be read as ASCII cannot be right about UTF-16, for instance.
        if _try(b"(;C[\\]]+)", name, _codec) == "(;C[\\]]+)" and (text := _try(game, name, _codec)):
            return text
        doubt(f"the text is not in {name}, the encoding that its CA names")
    utf8, chinese, is_contest = _try(game, "utf-8"), _try(game, "gb2312"), game.startswith(b"{")
    encoding = "gb18030" if chinese and is_contest else "utf-8"
    if utf8 and utf8 != chinese and (chinese or is_contest):
        doubt(f"the text is valid as both utf-8 and gb18030, and was read as {encoding}")
    return _try(game, encoding)


def _detected(games: list[bytes], doubt: Doubt) -> Iterator[str]:
    """Each game's text. They are taken to share an encoding, unless one clearly has its own."""
    shared = _detect(_words(b" ".join(games)))
    for game in games:
        own = _detect(_words(game)) if 1 < len(games) <= _FEW_GAMES else shared
        differs = own.ahead and own.encoding != shared.encoding
        encoding, _, sure = own if own.sure or differs else shared
        if not sure and game.startswith(b"{") and _try(game, "gb18030"):
            encoding, sure = "gb18030", encoding == "gb18030"  # What the contest prescribes.
        text = game.decode(encoding, "replace")
        if "\ufffd" in text:
            doubt(f"some of the text is not valid {encoding}, the likeliest encoding")
        elif not sure:
            doubt(f"there is too little text to be sure that its encoding is {encoding}")
        yield text


def _words(data: bytes) -> bytes:
    """The first words that are not ASCII. Among all the stones, they would pass for Western."""
    words = (found[0] for found in islice(_WORD.finditer(data), 10_000))
    return b"".join(b"(;C[%s])" % word for word in dict.fromkeys(words))


def _detect(data: bytes) -> _Detection:
    import chardet

    best, *others = chardet.detect_all(
        data, ignore_threshold=True, include_encodings=[*ENCODINGS, *_WIDE], compat_names=False
    )
    if best["encoding"] is None:
        raise RecordError("this is not a game record but binary data")
    ahead = best["confidence"] > 3 * max([0.001, *(other["confidence"] for other in others)])
    # A name of three characters or fewer can be far ahead in the wrong encoding.
    enough = sum(byte > 127 for byte in set(data)) > 6
    return _Detection(_codec(best["encoding"]), ahead, ahead and enough)


def _codec(name: str) -> str:
    name = codecs.lookup(name).name
    if name in _NOT_FOR_FILES:
        raise LookupError(name)
    return _SUPERSETS.get(name, name)


def _try(data: bytes, encoding: str, codec: Callable[[str], str] = str) -> str | None:
    try:
        return data.decode(codec(encoding))
    except (UnicodeError, LookupError):
        return None
