"""Ways to look around in the game on the board. None of them changes it."""

from __future__ import annotations

from connect6_core.point import SIZE
from connect6_qt.model.session import Session

ALL_THE_WAY = SIZE * SIZE
"""More turns than any game has."""


def step(session: Session, turns: int) -> None:
    """Goes forwards or back along the line, stopping on the way at the turn where play is."""
    line, tip = session.history.line(), session.history.tip
    here = line.index(session.node)
    there = min(max(here + turns, 0), len(line) - 1)
    if session.kind.under_way and tip in line[here + 1 : there]:
        there = line.index(tip)
    session.go_to(line[there])


def switch_variation(session: Session, way: int) -> None:
    """Shows the next or the previous of the turns that were tried in place of this one."""
    if (parent := session.node.parent) is not None:
        others = parent.children
        session.go_to(others[(others.index(session.node) + way) % len(others)])


def back_to_play(session: Session) -> None:
    """Shows the turn where play is, and ends a break."""
    session.go_to(session.history.tip)
    session.set_on_break(False)


def back_to_main_line(session: Session) -> None:
    """Shows the turn of the main line at which the variation shown left it."""
    if (fork := session.history.fork()) is not None:
        session.go_to(fork.main_child or fork)
