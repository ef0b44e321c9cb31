"""A proof as a file, and as steps that the verifier has accepted. See docs/proofs.md."""

from __future__ import annotations

import zlib
from collections.abc import Callable
from pathlib import Path

from connect6_core import _native
from connect6_core.errors import ProofError
from connect6_core.game import Game
from connect6_core.point import SIZE, names

SUFFIX = ".c6proof"

_SIGNATURE = b"Connect6 proof "
_FIRST, _SECOND = _HEADERS = (_SIGNATURE + b"1\n", _SIGNATURE + b"2\n")
"""The second version adds the board's size, and draws."""
_MOST_BYTES = 256 << 20
_TOO_LARGE = f"the proof is larger than the limit of {_MOST_BYTES >> 20} MB"


class Steps:
    """A checked proof about `game`. Raises ProofError if it is false. A draw has no steps."""

    def __init__(self, game: Game, data: bytes, stop: _native.Stop | None = None) -> None:
        self.game, self.data = game.copy(), data
        self.checked = _native.Checked(data, [game._rules], stop)
        self.top = self.checked.count() - 1
        """The number of the step about `game` itself."""

    def __reduce__(self) -> tuple[Callable[[Game, bytes], Steps], tuple[Game, bytes]]:
        return Steps, (self.game, self.data)


def encode(game: Game, steps: bytes) -> bytes:
    """The contents of a proof file, in the oldest version that can hold it."""
    header, position = _FIRST, "/".join(map(names, (*game.setup, game.stones)))
    if game.size != SIZE or not steps:
        header, position = _SECOND, f"{game.size}/{position}"
    return header + zlib.compress(f"{position}\n".encode() + steps)


def decode(data: bytes, stop: _native.Stop | None = None) -> Steps:
    """The proof in the contents of a file, once it is checked."""
    if not data.startswith(_SIGNATURE):
        raise ProofError("this is not a proof file; `connect6 solve --kind any -o FILE` writes one")
    if data[len(_FIRST) - 1 :].startswith(b"\r"):
        raise ProofError("the file is damaged: it was copied as text, which changed its line ends")
    if not data.startswith(_HEADERS):
        raise ProofError("the file is damaged, or is of a version that needs a newer Connect6")
    if len(data) >= _MOST_BYTES:
        raise ProofError(_TOO_LARGE)
    inflater = zlib.decompressobj()
    try:
        body = inflater.decompress(data[len(_FIRST) :], _MOST_BYTES)
    except zlib.error:
        raise ProofError("the file is damaged") from None
    if len(body) >= _MOST_BYTES:
        raise ProofError(_TOO_LARGE)
    if not inflater.eof or inflater.unused_data:
        raise ProofError(
            f"the file is damaged: {'more follows' if inflater.eof else 'it lacks'} its end"
        )
    position, _, steps = body.partition(b"\n")
    try:
        line = position[:4096].decode("ascii")
        size, black, white, played = (f"{SIZE}/{line}" if data.startswith(_FIRST) else line).split(
            "/"
        )
        game = Game.from_position(black, white, size=int(size))
        for stone in played.split():
            game.place(stone)
    except ValueError as error:
        raise ProofError(f"its position is damaged: {error}") from None
    return Steps(game, steps, stop)


def read(path: Path, stop: _native.Stop | None = None) -> Steps:
    """The proof in a file, once it is checked."""
    with path.open("rb") as file:
        data = file.read(len(_FIRST))
        if data in _HEADERS:
            data += file.read(_MOST_BYTES)
    try:
        return decode(data, stop)
    except ProofError as error:
        raise ProofError(f"{path}: {error}") from None
