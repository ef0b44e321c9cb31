"""From a file's bytes to its text: in the encoding that the user names, or else as chardet says."""

from __future__ import annotations

import re

from connect6_core.errors import RecordError

#: The usual encodings of records, which the window offers.
ENCODINGS = ("utf-8", "gb18030", "cp950", "cp932", "cp949", "cp1252")
_WIDE = ("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
_CANDIDATES = (*ENCODINGS, *_WIDE, "cp1250", "cp1251", "koi8-r")
#: What limits the candidates: SGF's CA, or the start of a contest record.
_FORMAT = re.compile(rb"[(;\]\s]CA\s*\[\s*([\w.:-]{1,20})\s*\]|\{[\[{]?C6[^ ]", re.IGNORECASE)
#: The stones and punctuation between names. With them, a few Chinese names pass for Western text.
_STONES = re.compile(rb"[\x01-/:-?][\x01-\x7f]*[\x01-@\[\]]")


def decode(data: bytes, encoding: str | None = None) -> str:
    """The text in `data`. Raises RecordError."""
    if encoding is None:
        import chardet.registry

        found = _FORMAT.search(data, 0, 2**16)
        declared = found and found[1] and chardet.registry.lookup_encoding(found[1].decode())
        usual = declared or ("gb18030" if found and not found[1] else None)
        guess = chardet.detect(
            data if declared else _STONES.sub(b";", data),
            max_bytes=len(data) + 1,
            # Editors save a file as UTF-8, and leave its old CA behind.
            include_encodings=["utf-8-sig", *((usual, "utf-8") if usual else _CANDIDATES)],
            no_match_encoding=usual or "utf-8",
            prefer_superset=True,
        )
        encoding = guess["encoding"] or "utf-8"  # Control characters can pass for binary data.
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        reason = f"the text is not in the encoding {encoding}; name the right one with --encoding"
        raise RecordError(reason, line=data.count(b"\n", 0, error.start) + 1) from None
    except (LookupError, ValueError):
        raise RecordError(f"{encoding!r} is not a known text encoding") from None
