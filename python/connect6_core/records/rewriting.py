"""What a file holds beside its records, and so loses if they are saved over it."""

from __future__ import annotations

import os
from itertools import chain

from connect6_core.errors import RecordError
from connect6_core.records.decoding import decode
from connect6_core.records.reading import has_spare_stone, parse_games, read_bytes
from connect6_core.records.sgf_syntax import find_games

OUTSIDE_TEXT = "the text outside its games"
GUESSED_BYTES = "its original bytes, whose encoding was guessed"
SPARE_STONE = "a stone that was placed after the six"
DOUBTFUL_PARTS = "the parts that could not be read for certain"


def rewriting_losses(path: str | os.PathLike[str], encoding: str | None = None) -> list[str]:
    """Which of those phrases apply to a file. `encoding` is the one that the user named, if any."""
    data, doubts = read_bytes(path), list[object]()
    try:
        text = decode(data, encoding)
        parse_games(text, on_error=doubts.append, on_warning=doubts.append)
    except RecordError:
        return [DOUBTFUL_PARTS]
    edges = [0, *chain.from_iterable(find_games(text)), len(text)]
    outside = "".join(text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
    lost = {
        OUTSIDE_TEXT: outside.replace("\ufeff", "").strip(),
        GUESSED_BYTES: encoding is None and data not in (text.encode(), text.encode("utf-8-sig")),
        SPARE_STONE: has_spare_stone(text),
        DOUBTFUL_PARTS: doubts,
    }
    return [phrase for phrase, applies in lost.items() if applies]
