"""A proof as a file. See docs/proofs.md."""

from __future__ import annotations

import copyreg
import zlib
from pathlib import Path

from connect6_core import _native
from connect6_core.errors import ProofError
from connect6_core.files import read_at_most
from connect6_core.game import Game, is_dead
from connect6_core.point import SIZE, names

SUFFIX = ".c6proof"

_SIGNATURE = b"Connect6 proof "
_FIRST, _SECOND, _THIRD = _HEADERS = tuple(_SIGNATURE + b"%d\n" % version for version in (1, 2, 3))
"""The second version adds the board's size, and draws. The third adds a symmetry."""
_MOST_BYTES = 256 << 20
_TOO_LARGE = f"the proof is larger than the limit of {_MOST_BYTES >> 20} MB"


def encode(proved: _native.Proof | Game) -> bytes:
    """The contents of a proof file, in the oldest version that can hold it. A game stands for the
    claim that it is a draw."""
    if isinstance(proved, Game):
        game, steps, symmetry = proved, b"", 0
    else:
        game, steps, symmetry = Game._around(proved.game), proved.steps(), proved.symmetry
    header, position = _FIRST, "/".join(map(names, (*game.setup, game.stones)))
    if symmetry:
        header, position = _THIRD, f"{symmetry}/{game.size}/{position}"
    elif game.size != SIZE or not steps:
        header, position = _SECOND, f"{game.size}/{position}"
    return header + zlib.compress(f"{position}\n".encode() + steps)


def decode(data: bytes, stop: _native.Stop | None = None) -> _native.Proof | Game:
    """What `encode` was given, once it is checked. Raises ProofError if it is false."""
    if not data.startswith(_SIGNATURE):
        raise ProofError("this is not a proof file; `connect6 solve -o NAME.c6proof` writes one")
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
        left_out = {_FIRST: f"0/{SIZE}/", _SECOND: "0/", _THIRD: ""}[data[: len(_FIRST)]]
        symmetry, size, black, white, played = (left_out + position[:4096].decode("ascii")).split(
            "/"
        )
        game = Game.from_position(black, white, size=int(size))
        for stone in played.split():
            game.place(stone)
        image = game.transformed(int(symmetry))
    except ValueError as error:
        raise ProofError(f"its position is damaged: {error}") from None
    if not steps and is_dead(game):
        return game
    proof = _native.Proof(image._rules, steps, stop).mirrored(game._rules, int(symmetry))
    assert proof is not None, "the steps are about that image"
    return proof


def decode_steps(data: bytes) -> _native.Proof:
    """As `decode`, where only a win or a loss has been written."""
    if isinstance(proved := decode(data), Game):
        raise ProofError("it has no steps")
    return proved


def read(path: Path, stop: _native.Stop | None = None) -> _native.Proof | Game:
    """As `decode`, for a file."""
    with path.open("rb") as file:
        data = file.read(len(_FIRST))
        if data in _HEADERS:
            data += read_at_most(file, _MOST_BYTES)
    try:
        return decode(data, stop)
    except ProofError as error:
        raise ProofError(f"{path}: {error}") from None


copyreg.pickle(_native.Proof, lambda proof: (decode_steps, (encode(proof),)))
