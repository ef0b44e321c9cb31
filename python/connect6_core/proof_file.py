"""A proof as a file, and as steps that the verifier has accepted. See docs/proofs.md."""

from __future__ import annotations

import zlib
from collections.abc import Callable
from pathlib import Path

from connect6_core import _native
from connect6_core.errors import ProofError
from connect6_core.game import Game
from connect6_core.point import names

SUFFIX = ".c6proof"

_SIGNATURE = b"Connect6 proof "
_HEADER = _SIGNATURE + b"1\n"
_MOST_BYTES = 256 << 20
_TOO_LARGE = f"the proof is larger than the limit of {_MOST_BYTES >> 20} MB"


class Steps:
    """A checked proof about `game`. Raises ProofError if it is false."""

    def __init__(self, game: Game, data: bytes, stop: _native.Stop | None = None) -> None:
        self.game, self.data = game.copy(), data
        self.checked = _native.Checked(data, [game._rules], stop)
        self.top = self.checked.count() - 1
        """The number of the step about `game` itself."""

    def __reduce__(self) -> tuple[Callable[[Game, bytes], Steps], tuple[Game, bytes]]:
        return Steps, (self.game, self.data)


def encode(game: Game, steps: bytes) -> bytes:
    """The contents of a proof file."""
    position = "/".join(map(names, (*game.setup, game.stones)))
    return _HEADER + zlib.compress(f"{position}\n".encode() + steps)


def decode(data: bytes, stop: _native.Stop | None = None) -> Steps:
    """The proof in the contents of a file, once it is checked."""
    if not data.startswith(_SIGNATURE):
        raise ProofError("this is not a proof file; `connect6 solve --kind any -o FILE` writes one")
    if data.startswith(_HEADER[:-1] + b"\r"):
        raise ProofError("the file is damaged: it was copied as text, which changed its line ends")
    if not data.startswith(_HEADER):
        raise ProofError("the file is damaged, or is of a version that needs a newer Connect6")
    if len(data) >= _MOST_BYTES:
        raise ProofError(_TOO_LARGE)
    inflater = zlib.decompressobj()
    try:
        body = inflater.decompress(data[len(_HEADER) :], _MOST_BYTES)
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
        black, white, played = position[:4096].decode("ascii").split("/")
        game = Game.from_position(black, white)
        for stone in played.split():
            game.place(stone)
    except ValueError as error:
        raise ProofError(f"its position is damaged: {error}") from None
    return Steps(game, steps, stop)


def read(path: Path, stop: _native.Stop | None = None) -> Steps:
    """The proof in a file, once it is checked."""
    with path.open("rb") as file:
        data = file.read(len(_HEADER))
        if data == _HEADER:
            data += file.read(_MOST_BYTES)
    try:
        return decode(data, stop)
    except ProofError as error:
        raise ProofError(f"{path}: {error}") from None
