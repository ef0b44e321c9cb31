"""Our engine behind the Cloudict and SAU text protocols."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, combinations

from connect6_core.arena.notation import Dialect
from connect6_core.arena.options import EngineOptions, positive_number, whole_number
from connect6_core.arena.protocols.host import legal_turn
from connect6_core.arena.stand_ins import remotest
from connect6_core.engine import USUAL_SECONDS
from connect6_core.game import Game, Turn, unordered
from connect6_core.point import CENTRE, Color, Point, distance

_NAME = "Connect6"
_HELP = """\
  name, name?     identify the engine, to a Cloudict or an SAU host
  new black       start a game and play its first stone
  new white       start a game and wait
  black XYXY      place a turn for Black; likewise white
  next            search, play and answer with a turn
  error           take back the engine's turn and play another
  time SECONDS    the longest that a turn may take
  depth TURNS     the deepest that a search may go, with --obey-depth
  threads N       how many threads search
  level N         strength, from 1 to 10
  print           show the board
  quit            leave"""


class LettersServer:
    """Speaks both protocols. It starts in `dialect`, and then follows the host's greeting."""

    def __init__(
        self,
        options: EngineOptions,
        send: Callable[[str], None],
        dialect: Dialect,
        obey_depth: bool,
    ) -> None:
        self._obey_depth = obey_depth
        self._options = replace(options, time=options.time or USUAL_SECONDS)
        self._engine = options.create()
        self._send = send
        self._dialect = dialect
        self._game = Game()
        # Where in the game's stones the opponent placed none, and a stand-in keeps the count.
        self._gaps: list[int] = []
        # Our answers to the position before the latest turn, if that turn was ours.
        self._answers: list[frozenset[Point]] = []
        self._plain: dict[str, Callable[[], None]] = {
            "name": partial(self._identify, Dialect.CLOUDICT),
            "name?": partial(self._identify, Dialect.SAU),
            "next": self._answer,
            "print": lambda: self._say(str(self._game)),
            "help": lambda: self._say(_HELP),
            "vcf": lambda: None,
            "unvcf": lambda: None,
        }
        self._with_argument: dict[str, Callable[[str], None]] = {
            "new": self._new,
            "black": partial(self._place, color=Color.BLACK),
            "white": partial(self._place, color=Color.WHITE),
            "move": self._reply,
            "error": lambda _: self._answer_again(),
            "end": lambda _: None,
            "time": self._set_time,
            "depth": self._set_depth,
            "threads": self._set_threads,
            "level": self._set_level,
        }

    def handle(self, line: str) -> bool:
        """Carry out one line. Returns whether to go on."""
        command, _, argument = " ".join(line.lower().split()).partition(" ")
        if command in ("quit", "exit"):
            return False
        try:
            if command in self._with_argument:
                self._with_argument[command](argument)
            elif command in self._plain and not argument:
                self._plain[command]()
            elif command:
                raise ValueError("unknown command; try help")
        except ValueError as error:
            self.refuse(str(error))
        return True

    def refuse(self, reason: str) -> None:
        """Answer a bad line."""
        self._say(f"error: {reason}")

    def close(self) -> None:
        """Nothing runs between commands."""

    def _say(self, text: str) -> None:
        """Send free text. SAU takes any output that holds the word "move" for a turn."""
        for line in text.splitlines():
            self._send(re.sub("move", "play", line, flags=re.IGNORECASE))

    def _identify(self, dialect: Dialect) -> None:
        if dialect is not self._dialect:
            # The host's letters keep their meaning, so the board turns over with the rows.
            old = self._dialect
            self._game = Game(dialect.read(old.write([p]))[0] for p in self._game.stones)
            self._dialect, self._answers = dialect, []
        self._send(f"name {_NAME}")

    def _set_time(self, text: str) -> None:
        self._options = replace(self._options, time=positive_number("time", text))

    def _set_depth(self, text: str) -> None:
        depth = whole_number("depth", text)
        if self._obey_depth:
            self._options = replace(self._options, depth=depth)

    def _set_threads(self, text: str) -> None:
        self._rebuild(replace(self._options, threads=whole_number("threads", text)))

    def _set_level(self, text: str) -> None:
        self._rebuild(replace(self._options, level=whole_number("level", text)))

    def _rebuild(self, options: EngineOptions) -> None:
        try:
            self._engine = options.create()
        except (OSError, MemoryError) as error:
            raise ValueError(f"the engine cannot be set up again: {error}") from None
        self._options = options

    def _new(self, color: str) -> None:
        # The engine keeps its table: ConnectMore sends `new` before every turn of a game.
        self._game, self._gaps, self._answers = Game(), [], []
        if color == "black":
            self._play((CENTRE,))

    def _place(self, text: str, color: Color | None = None) -> None:
        stones = self._dialect.read(text)
        self._require_unfinished()
        if color not in (None, self._game.to_move):
            raise ValueError(f"it is {self._game.to_move}'s turn")
        game, gaps = _with_stand_ins(self._game, self._gaps, stones), self._gaps
        if self._dialect is Dialect.SAU and len(stones) < game.stones_left:
            # SAU's referee forwards a turn of one stone, and waits for an answer.
            game.place(stones[0])
            if game.outcome is None:
                gaps = [*gaps, len(game.stones)]
                game.place(remotest(game.stones))
        else:
            game.play(*legal_turn(game, stones))
        self._game, self._gaps, self._answers = game, gaps, []

    def _reply(self, text: str) -> None:
        self._place(text)
        if self._game.outcome is None:
            self._answer()

    def _answer(self) -> None:
        self._require_unfinished()
        turn = self._search(self._game, lines=1)[0]
        self._answers = []
        self._play(turn)

    def _answer_again(self) -> None:
        if not self._answers:
            raise ValueError("there is no turn to take back")
        game = self._game.copy()
        game.undo_turn()
        best = self._search(game, lines=len(self._answers) + 1)
        # A forced turn has no second line: keep as much of it as can be kept.
        first = best[0][0]
        nearby = sorted(game.empty_points(), key=lambda point: distance(point, first))
        for stones in chain(best, combinations(nearby, game.stones_left)):
            turn = _whole_turn(game, legal_turn(game, stones))
            if unordered(turn) not in self._answers:
                self._game = game
                self._play(turn)
                return
        raise ValueError("there is no other turn")

    def _search(self, game: Game, lines: int) -> list[Turn]:
        options = self._options
        result = self._engine.search(game, time=options.time, depth=options.depth, lines=lines)
        return [result.turn, *(line.turn for line in result.lines[1:])]

    def _play(self, turn: Turn) -> None:
        turn = _whole_turn(self._game, turn)
        self._game.play(*turn)
        self._answers.append(unordered(turn))
        self._send(f"move {self._dialect.write(turn)}")

    def _require_unfinished(self) -> None:
        if self._game.outcome is not None:
            raise ValueError("the game is over")


def _whole_turn(game: Game, turn: Turn) -> Turn:
    """Put an idle stone before one that wins alone, since hosts may insist on two."""
    if len(turn) < game.stones_left:
        for point in sorted(game.empty_points(), key=lambda point: distance(point, turn[0])):
            if point != turn[0] and len(legal_turn(game, (point, *turn))) == 2:
                return (point, *turn)
    return turn


def _with_stand_ins(game: Game, gaps: Sequence[int], coming: Turn) -> Game:
    """A copy of `game`, with the stand-ins at `gaps` moved away from old and `coming` stones."""
    stones = list(game.stones)
    for gap in gaps:
        stones[gap] = remotest([*stones[:gap], *stones[gap + 1 :], *coming])
    return Game(stones)
