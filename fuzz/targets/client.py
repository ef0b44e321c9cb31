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
    b"0 0 1 0\ndebug\ndata\n>>>BOTZONE_REQUEST_KEEP_RUNNING<<<\n2 0 3 0\n",
    b'{"response": {"x0": 0, "y0": 0, "x1": 1, "y1": 0}, "data": [1]}\n',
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
            self.replies.put(None)

        def exit_status(self, patience: float = 0.0) -> int:
            return 0

        def end_input(self) -> None:
            pass

        def end(self, farewell: str | None = None) -> None:
            pass

    with patch.object(link, "Process", Recording):
        played = [_plays(protocol) for protocol in PROTOCOLS.values()]
    return any(played)


def _plays(protocol: type[Host]) -> bool:
    game = Game("J10", protocol.sizes[-1])
    with OutsideEngine(["recording"], protocol) as engine:
        for played in range(2):
            try:
                turn = engine.turn(game)
            except link.EngineError as error:
                assert f"{error} {error.last_lines}".isprintable()
                return played > 0
            game.play(*turn)
            game.play(*game.empty_points()[100:102])
    return True
