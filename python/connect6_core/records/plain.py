"""Points in the order played: `J10 K11 K9`, or Little Golem's list, `1.j10 2.k11k9`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from connect6_core.errors import RecordError
from connect6_core.game import Game
from connect6_core.point import Outcome, Point
from connect6_core.records import limits
from connect6_core.records.notation import BY_NUMBER, narrow, not_a_point, parse_result
from connect6_core.records.record import RESIGNATION, Record
from connect6_core.records.replay import BadStoneError, replay

_TOKEN = re.compile(r"[a-z][0-9]++|[0-9]++|[^\s,;.:()\[\]\"'|/、。+*–—-][^\s,;.:()\[\]\"'|/、。]*+")
_CLEAN = re.compile(r"(?>[a-s][0-9]{1,2}+|[\s,;])*+")
_POINT = re.compile(r"[a-s][0-9]++")
_WORD = re.compile(r"(?<!\w)[^\W\d]{2,}(?!\w)|[^\W\d\x00-\x7f]|[^\W\d]{4}")
#: Remarks after "# ", rules of underscores and the like, and the fences of pasted Markdown.
_DECORATION = re.compile(r"(?<!\S)#+(?!\S).*|^```\w*|[`=_~]")
_FIRST_TURN = re.compile(r"(?<![\w.])0?1\s*[.)]\s*(?=[a-s][0-9])")
_SCORE = re.compile(r"(?<!\S)(?:1-0|0-1|1/2-1/2)\s*$")
_SIDES = {"b": "B", "black": "B", "w": "W", "white": "W"}
_RESIGN = ("resign", "resigns", "resigned")


@dataclass(slots=True)
class _Draft:
    """A game while it is being read."""

    stones: list[Point] = field(default_factory=list)
    #: The line of each stone, and its side where a word like "Black" stood before it.
    lines: list[int] = field(default_factory=list)
    sides: dict[int, str] = field(default_factory=dict)
    #: Whether there was a turn number, and whether the latest was other than 1.
    numbered: bool = False
    past_first: bool = False
    result: Outcome | None = None
    resigned: bool = False
    error: RecordError | None = None
    #: A line of other words: harmless unless more stones of this game follow.
    remark: RecordError | None = None
    #: A line of words with points among them: a title only if turn number 1 comes next.
    doubt: RecordError | None = None

    def fail(self, reason: str, line: int) -> None:
        self.error = self.error or RecordError(f"stone {len(self.stones) + 1}: {reason}", line=line)

    def finish(self) -> Record | RecordError:
        if error := self.error or self.doubt:
            return error
        count = len(self.stones)
        letters = "".join(self.sides.get(i, "?") for i in range(count)) if self.sides else ""
        try:
            game = replay(self.stones, letters)
        except BadStoneError as bad:
            return RecordError(bad.reason, line=self.lines[bad.index])
        if self.resigned and game.outcome is None:
            winner = Outcome[game.to_move.opponent.name]
            return Record(game, result=self.result or winner, ending=RESIGNATION)
        return Record(game, result=self.result)


def read(text: str) -> Iterator[Record | RecordError]:
    """Each game in `text`, or what is wrong with it. Turn number 1 starts another game."""
    draft = _Draft()
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > limits.MAX_GAME_CHARACTERS:
            draft.error = draft.error or RecordError(limits.TOO_LONG, line=number)
            continue
        line = _normalised(line).rstrip()
        if score := _SCORE.search(line, max(0, len(line) - 7)):
            line = line[: score.start()]
        tokens = _tokens(line, number, draft)
        for index, token in enumerate(tokens):
            if (stone := BY_NUMBER.get(token)) is not None:
                if draft.doubt or draft.remark or draft.resigned:
                    draft.error = draft.error or draft.doubt or draft.remark
                    draft.fail(f"{stone} comes after a resignation", number)
                if len(draft.stones) < 400:
                    draft.stones.append(stone)
                    draft.lines.append(number)
            elif token.isdecimal():
                first = token in ("1", "01")
                if first:
                    draft.doubt = None
                    if _starts_game(draft, tokens[index + 1 : index + 3]):
                        yield draft.finish()
                        draft = _Draft()
                draft.numbered, draft.past_first = True, not first
            elif token in _SIDES:
                draft.sides[len(draft.stones)] = _SIDES[token]
            elif token in _RESIGN:
                draft.resigned = True
                if side := draft.sides.get(len(draft.stones)):
                    draft.result = Outcome.WHITE if side == "B" else Outcome.BLACK
            else:
                draft.fail(not_a_point(token), number)
        if score:
            draft.result = parse_result(score[0])[0]
    if draft.stones or draft.error or draft.doubt or draft.numbered:
        yield draft.finish()


def read_cell(text: str) -> Record | RecordError:
    """The one game in a cell of a table."""
    text = text.lower()
    if _CLEAN.fullmatch(text):
        try:
            stones = [BY_NUMBER[name] for name in _POINT.findall(text)]
            if stones:
                return Record(replay(stones))
        except (KeyError, BadStoneError):
            pass
    games = list(read(text))
    if len(games) == 1:
        return games[0]
    if games:
        return RecordError("the cell holds more than one game")
    return RecordError(not_a_point(text) if text.strip() else "the row has no stones")


def _normalised(text: str) -> str:
    if not text.isascii():
        text = re.sub("[\ufeff\u200b]", " ", narrow(text))
    return _DECORATION.sub(" ", text.lower())


def _tokens(line: str, number: int, draft: _Draft) -> list[str]:
    """The tokens of a line, without a label before its stones; none if it is a title."""
    tokens: list[str] = _TOKEN.findall(line)
    words = [token for token in tokens if token not in BY_NUMBER and not token.isdecimal()]
    if not any(token in BY_NUMBER for token in tokens):
        return _tokens_without_points(line, tokens, words, number, draft)
    if all(word in _SIDES or word in _RESIGN for word in words):
        return tokens
    first = _FIRST_TURN.search(line)
    label, _, rest = line.rpartition(":")
    if first and _is_label(line[: first.start()]):
        tokens = _TOKEN.findall(line[first.start() :])
    elif not draft.stones and _is_label(label):
        tokens = _TOKEN.findall(rest)
    elif not draft.stones and _is_label(tokens[0]):
        reason = f"stone 1: {not_a_point(words[0])}; if this is a title, put '# ' before it"
        draft.doubt = draft.doubt or RecordError(reason, line=number)
        return []
    return tokens


def _tokens_without_points(
    line: str, tokens: list[str], words: list[str], number: int, draft: _Draft
) -> list[str]:
    """What counts in a line with no point: a turn number, a side, a result or a mistyped point."""
    if not words:
        # A date is not a row of turn numbers.
        return tokens if len(tokens) == 1 and (draft.numbered or "." in line) else []
    if len(words) == 1 and words[0] in _SIDES and len(tokens) == 1:
        return tokens
    if draft.stones and any(word in _RESIGN for word in words):
        return [word for word in words if word in _RESIGN or word in _SIDES]
    result = parse_result(line.rpartition(":")[2])[0] if len(line.strip()) > 1 else None
    if result is None and not _WORD.search(line) and any(map(str.isalpha, "".join(words))):
        return tokens
    if draft.stones:
        draft.result = result or draft.result
        reason = f"stone {len(draft.stones) + 1}: {not_a_point(line.strip())}"
        draft.remark = draft.remark or RecordError(reason, line=number)
    return []


def _is_label(text: str) -> bool:
    return bool(_WORD.search(text)) and not any(t in BY_NUMBER for t in _TOKEN.findall(text))


def _starts_game(draft: _Draft, following: list[str]) -> bool:
    """Whether a turn number 1 starts a game, rather than being White's half of `1. ... 1. ...`."""
    if not draft.numbered:
        return bool(draft.remark)
    if draft.past_first or draft.remark or len(draft.stones) != 1:
        return True
    return len(following) < 2 or following[1].isdecimal()


def write(game: Game, numbered: bool) -> str:
    """One line of points. Turn numbers let several games, or an empty one, be told apart."""
    if not game.stones:
        return "1.\n"
    if not numbered:
        return " ".join(map(str, game.stones)) + "\n"
    turns = (f"{number}. {' '.join(map(str, turn))}" for number, turn in enumerate(game.turns, 1))
    return " ".join(turns) + "\n"
