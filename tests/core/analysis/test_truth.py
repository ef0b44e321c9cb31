"""Every reason and every hint of real games, held against the naive referee."""

import csv
from collections import Counter
from itertools import islice

import pytest

import connect6_core as c6
from connect6_core.analysis import Analyst, examiner
from connect6_core.analysis.hints import hint_for
from connect6_core.analysis.pitch import pitched
from connect6_core.game import positions_of
from naive import COORDINATES, OPPONENT, THROUGH, Board, names

GAMES = 4


def played(board, *turns):
    board = board.copy()
    for turn in turns:
        for point in turn:
            board.place(str(point))
    return board


def holds(board, color, windows, counts):
    """Whether there are windows, and each is live for `color` with one of these counts."""
    live, own = board.live_windows(color), board.stones[color]
    return bool(windows) and all(w in live and len(w & own) in counts for w in windows)


def is_idle(before, following, stone):
    me, (x, y) = before.to_move, COORDINATES[stone]
    own, enemy = following.stones[me] - {stone}, before.stones[OPPONENT[me]]
    builds = any(window & own and not window & enemy for window in THROUGH[stone])
    blocks = any(window & enemy and not window & before.stones[me] for window in THROUGH[stone])
    near = any(max(abs(x - a), abs(y - b)) == 1 for a, b in map(COORDINATES.get, own))
    return not (builds or blocks or near)


def is_true_reason(board, entry):
    me, other, reason = board.to_move, OPPONENT[board.to_move], entry.reason
    following, better = played(board, entry.pv[0]), played(board, entry.best)
    windows, points = list(map(names, reason.windows)), names(reason.points)

    def left_open(count):
        is_met = all(window & points and window & names(entry.best) for window in windows)
        return is_met and holds(following, other, windows, [count])

    return {
        "six missed": lambda: played(board, reason.points).winner == me != following.winner,
        "six left open": lambda: (
            played(following, reason.points).winner == other and not better.threats(other)
        ),
        "forced win let go": lambda: entry.best_win_in > 0 >= (entry.win_in or 0),
        "forced win allowed": lambda: entry.win_in < 0 <= (entry.best_win_in or 0),
        "wasted stone": lambda: all(is_idle(board, following, stone) for stone in points),
        "three left open": lambda: left_open(3) and played(following, points).threats(other),
        "two left open": lambda: left_open(2),
        "initiative given up": lambda: better.threats(me) and not following.threats(me),
        "empty threat": lambda: (
            following.threats(me)
            and not (played(following, entry.pv[1]).threats(me) or better.threats(me))
        ),
        "three missed": lambda: holds(better, me, windows, [3, 4, 5]),
        "weaker turn": lambda: entry.best_score > entry.score and points <= names(entry.best),
    }[reason.cause]()


def is_true_hint(board, hint):
    me, other = board.to_move, OPPONENT[board.to_move]
    following, windows = played(board, hint.turn), list(map(names, hint.windows))
    is_shown = names(hint.points) <= board.stones[hint.color] and set(hint.where) & set(hint.turn)
    return (
        is_shown
        and {
            "make six": lambda: following.winner == me,
            "too many threats": lambda: board.blocks(other)[0] > board.stones_left,
            "block six": lambda: (
                board.blocks(other)[0] == hint.to_block and not following.threats(other)
            ),
            "force win": lambda: 0 < hint.win_in <= 3,
            "make four": lambda: holds(following, me, windows, [4, 5]),
            "block three": lambda: holds(board, other, windows, [3]),
            "make three": lambda: holds(following, me, windows, [3]),
            "block two": lambda: holds(board, other, windows, [2]),
            "make two": lambda: holds(following, me, windows, [2]),
            "stay close": lambda: holds(board, other, windows, [1]),
            "centre": lambda: not len(board),
            "open space": lambda: not windows,
        }[hint.topic]()
    )


def check(games):
    """Returns how often each reason and each topic was checked."""
    checked = Counter()
    for game in games:
        analyst = Analyst(threads=1)
        entries = analyst.review(game)
        rows = zip(positions_of(game), entries, pitched(game, entries, 2), strict=False)
        for position, *versions in rows:
            board, hint = Board.of(position), hint_for(position, analyst.known(position), 3)
            assert is_true_hint(board, hint), (position, hint)
            checked[hint.topic] += 1
            for entry in versions:
                assert entry.reason or not entry.judgement.is_fault
                if entry.reason:
                    assert is_true_reason(board, entry), (position, entry)
                    checked[entry.reason.cause] += 1
    return checked


@pytest.fixture(autouse=True)
def _small_budget(monkeypatch):
    monkeypatch.setattr(examiner, "NODES", 300)


def test_in_games_of_beginners():
    result = c6.match(c6.Engine(level=1, seed=1), c6.Engine(level=2, seed=2), games=2, seed=1)
    assert len(check(each.game for each in result.games)) >= 8


def test_in_real_games(shared):
    with (shared / "games/connect6_cleaned.csv").open() as file:
        rows = list(islice(csv.DictReader(file), GAMES))
    assert len(check(c6.Game(row["moves"].split(",")) for row in rows)) >= 8
