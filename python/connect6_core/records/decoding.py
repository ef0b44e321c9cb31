"""From a file's bytes to its text: in the encoding that is declared, or else as chardet says."""

from __future__ import annotations

import codecs
import re
from collections.abc import Callable, Iterable
from itertools import chain, islice, pairwise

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
_CANDIDATES = [*ENCODINGS, "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
#: Files that name one of these encodings are really written in its superset.
_SUPERSETS = {
    "gb2312": "gb18030",
    "gbk": "gb18030",
    "big5": "cp950",
    "shift_jis": "cp932",
    "euc_kr": "cp949",
    "iso8859-1": "cp1252",
}
_NOT_FOR_FILES = ("idna", "punycode", "unicode-escape", "raw-unicode-escape", "undefined")
_GAME = re.compile(rb"\xef\xbb\xbf[({]?|\(\s{0,9};\s{0,9}(?i:FF|GM|CA|SZ|AP)\[|\{[\[{][Cc]6")
_CA = re.compile(rb"[Cc](?<=[(;\]\s].)[Aa]\s*\[\s*([\w.:-]{1,20})\s*\]")
#: A few Chinese characters in GBK are often valid UTF-8 by chance, but hardly ever these: a
#: character of three bytes or more, or an accent in a Latin word.
_LONG_CHARACTER = re.compile(rb"[\xe0-\xf4]")
_ONLY_IN_UTF8 = re.compile(rb"[\xe0-\xf4]|[A-Za-z][\xc3-\xcc]|[\xc3-\xc8].[a-z]|\xc2\xbd-")
_WORD = re.compile(rb"[A-Za-z]{0,9}(?:[\x80-\xff\x1b].[A-Za-z0-9]{0,9})+", re.DOTALL)
#: Up to so many games are each asked about alone, as they may be files that were joined.
_FEW_GAMES = 100

Doubt = Callable[[str], object]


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
    if b"\0" in data[:200].rstrip(b"\0") and not _GAME.search(data):
        wide = _detect(data)[0]
        if wide.startswith("utf-16-"):  # Without spaces to go by, chardet swaps the two.
            wide = "utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"
        return data.decode(wide, "replace")
    if (_is_ascii(data) or _LONG_CHARACTER.search(data)) and (text := _try(data, "utf-8")):
        return text

    starts = (match.start() for match in islice(_GAME.finditer(data), limits.MAX_GAMES))
    games = [data[start:stop] for start, stop in pairwise(chain([0], starts, [len(data)]))]
    texts = [_as_declared(game, doubt) for game in games]
    unknown = [index for index, text in enumerate(texts) if text is None]
    shared = _detect(_words(games[index] for index in unknown)) if unknown else ("", False, False)
    for index in unknown:
        game = games[index]
        own = _detect(_words([game])) if 1 < len(unknown) <= _FEW_GAMES else shared
        encoding, ahead, enough = own if own[1] and own[0] != shared[0] else shared
        sure = (ahead and enough) or own == (encoding, True, True)
        if game.startswith(b"{") and _try(game, "gb18030") and "手勝".encode("big5") not in game:
            # The contest format is written in GBK, however little text there is to show it.
            encoding, sure = "gb18030", encoding == "gb18030" or bool(_try(game, "gb2312"))
        texts[index] = text = game.decode(encoding, "replace")
        if "\ufffd" in text:
            doubt(f"some of the text is not valid {encoding}, the likeliest encoding")
        elif not sure:
            doubt(f"there is too little text to be sure that its encoding is {encoding}")
    return "".join(filter(None, texts))


def _as_declared(game: bytes, doubt: Doubt) -> str | None:
    """One game's text, if it is UTF-8 or names its encoding."""
    if _is_ascii(game):
        return game.decode()
    utf8 = _try(game, "utf-8")
    # Editors save as UTF-8 and leave the old CA behind.
    if utf8 and _ONLY_IN_UTF8.search(game):
        return utf8
    if found := _CA.search(game):
        name = found[1].decode()
        # A CA that could be read as ASCII cannot be right about UTF-16, for instance.
        usable = _try(b"(;C[\\]]+)", name, superset=True) == "(;C[\\]]+)"
        if usable and (text := _try(game, name, superset=True)):
            return text
        doubt(f"the text is not in {name}, the encoding that its CA names")
    if utf8 and (chinese := _try(game, "gb2312")):
        encoding, utf8 = ("gb18030", chinese) if game.startswith(b"{") else ("utf-8", utf8)
        doubt(f"the text is valid as both utf-8 and gb18030, and was read as {encoding}")
    return utf8


def _words(games: Iterable[bytes]) -> bytes:
    """The first words that are not ASCII. Among all the stones, they would pass for Western."""
    words = chain.from_iterable(map(_WORD.findall, games))
    return b"".join(b"(;C[%s])" % word for word in dict.fromkeys(islice(words, 10_000)))


def _detect(data: bytes) -> tuple[str, bool, bool]:
    """The likeliest encoding, whether it is well ahead, and whether the text is enough to say."""
    import chardet

    best, *others = chardet.detect_all(
        data, ignore_threshold=True, include_encodings=_CANDIDATES, compat_names=False
    )
    if best["encoding"] is None:
        raise RecordError("this is not a game record but binary data")
    # A name of three characters or fewer can be far ahead in the wrong encoding.
    enough = sum(byte > 127 for byte in set(data)) > 6
    ahead = best["confidence"] > 3 * max([0.001, *(o["confidence"] for o in others)])
    return best["encoding"].replace("big5hkscs", "cp950"), ahead, enough


def _is_ascii(data: bytes) -> bool:
    """ISO-2022-JP keeps to seven bits too, but shifts into its own characters with ESC $."""
    return data.isascii() and b"\x1b$" not in data


def _codec(name: str) -> str:
    name = codecs.lookup(name).name
    if name in _NOT_FOR_FILES:
        raise LookupError(name)
    return _SUPERSETS.get(name, name)


def _try(data: bytes, encoding: str, superset: bool = False) -> str | None:
    try:
        return data.decode(_codec(encoding) if superset else encoding)
    except (UnicodeError, LookupError):
        return None
