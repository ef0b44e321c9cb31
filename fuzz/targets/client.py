"""What an outside engine prints: each answer gives a legal turn or an EngineError."""

import io
import queue
from collections.abc import Callable, Sequence
from unittest.mock import patch

from connect6_core import Game
from connect6_core.arena import link
from connect6_core.arena.client import OutsideEngine
from connect6_core.arena.process import Listener, Process
from connect6_core.arena.protocols import PROTOCOLS
from connect6_core.arena.protocols.host import Host

SEEDS = [
    b"  name - prints it\nname Cloudict\nSearching 1/2\nmove KKLL\nmove AABB\n",
    b"name? ok\r\nname Team\r\nmove KILH 0.5\r\nmove aacc\r\n",
    b"= Bot\n\n=\n\n=\n\n=\n\n= L11\n\n= l9\n\n=\n\n=\n\n= A1,B1\n\n",
]
WORDS = [
    "\nname ",
    "\nmove ",
    "@@",
    "JJ",
    "SSSR",
    "\x1b",
    "\u2028",
    "\n= ",
    "\n? ",
    "resign",
    "T19",
]


def check(data: bytes) -> bool:
    class Recording(Process):
        """In place of a program, the output that it left."""

        def __init__(
            self, _: object, __: object, is_whole: Callable[[str], bool], listen: Listener
        ) -> None:
            self.replies = queue.SimpleQueue()
            self.flooded, self._listen, self._is_whole = False, listen, is_whole
            self._received = self._queued = self._delivered = 0
            self._read_replies(io.BytesIO(data))

        def send(self, lines: Sequence[str]) -> None:
            assert all(line.isascii() and line.isprintable() for line in lines)

        def exit_status(self, patience: float = 0.0) -> int:
            return 1

        def end(self, farewell: str | None = None) -> None:
            pass

    with patch.object(link, "Process", Recording):
        played = [_plays_two_turns(protocol) for protocol in PROTOCOLS.values()]
    return any(played)


def _plays_two_turns(protocol: type[Host]) -> bool:
    game = Game("J10")
    with OutsideEngine(["recording"], protocol) as engine:
        for _ in range(2):
            try:
                turn = engine.turn(game)
            except link.EngineError as error:
                assert f"{error} {error.last_lines}".isprintable()
                return False
            game.play(*turn)
            game.play(*game.empty_points()[100:102])
    return True
