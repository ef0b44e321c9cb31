"""What an outside engine prints: each answer gives a legal turn or an EngineError."""

import io
import queue
from collections.abc import Callable, Sequence
from unittest.mock import patch

from connect6_core import Game
from connect6_core.arena import client
from connect6_core.arena.notation import Dialect
from connect6_core.arena.process import Listener, Process

SEEDS = [
    b"  name - prints it\nname Cloudict\nSearching 1/2\nmove KKLL\nmove AABB\n",
    b"name? ok\r\nname Team\r\nmove KILH 0.5\r\nmove aacc\r\n",
]
WORDS = ["\nname ", "\nmove ", "@@", "JJ", "SSSR", "\x1b", "\u2028"]


def check(data: bytes) -> bool:
    class Recording(Process):
        """In place of a program, the output that it left."""

        def __init__(
            self, _: object, __: object, wanted: Callable[[str], bool], listen: Listener
        ) -> None:
            self.replies = queue.SimpleQueue()
            self.flooded, self._listen = False, listen
            self._wanted, self._received = wanted, 0
            self._read_replies(io.BytesIO(data))

        def send(self, lines: Sequence[str]) -> None:
            assert all(line.isascii() and line.isprintable() for line in lines)

        def exit_status(self, patience: float = 0.0) -> int:
            return 0

        def end(self, farewell: str | None = None) -> None:
            pass

    with patch.object(client, "Process", Recording):
        played = [_plays_two_turns(dialect) for dialect in Dialect]
    return all(played)


def _plays_two_turns(dialect: Dialect) -> bool:
    game = Game("J10")
    with client.OutsideEngine(["recording"], dialect=dialect) as engine:
        for _ in range(2):
            try:
                turn = engine.turn(game)
            except client.EngineError as error:
                assert f"{error} {error.last_lines}".isprintable()
                return False
            game.play(*turn)
            game.play(*game.empty_points()[100:102])
    return True
