"""Says in one line how the game stands."""

from __future__ import annotations

from PySide6.QtCore import QCoreApplication

from connect6_core import Outcome
from connect6_core.records.record import RESIGNATION
from connect6_qt import words
from connect6_qt.model.game_options import CLOCKS, TimeControl
from connect6_qt.model.session import Session

translate = QCoreApplication.translate


def status(session: Session) -> str:
    """Whose turn it is and how many stones are to place, or how the game ended."""
    state = " ".join(result(session)).strip() if session.outcome else _turn(session)
    line = session.history.line()
    if session.node is line[-1]:
        declared = session.record.result
        at_end = session.node is session.record.tree.root.end() and not session.kind.under_way
        if declared and at_end and not session.outcome:
            end = translate("Status", "End of the record: {result}")
            return f"{end.format(result=words.result(declared))} · {state}"
        return state
    where = translate("Status", "Turn {number} of {count}")
    return f"{where.format(number=line.index(session.node), count=len(line) - 1)} · {state}"


def _turn(session: Session) -> str:
    game = session.history.game
    if session.on_break:
        text = translate("Status", "Paused. {color} to play: {stones}")
    elif session.thinking:
        text = translate("Status", "The computer is thinking… ({color}, {stones})")
    elif session.held:
        text = translate(
            "Status", "The coach goes over your turn with you. Next: {color}, {stones}"
        )
    elif session.stalled and session.kind.computers_turn:
        text = translate("Status", "The computer could not play. “Play now” asks it again.")
    elif game.to_move is not session.kind.person or not session.kind.is_contest:
        text = translate("Status", "{color} to play: {stones}")
    else:
        text = translate("Status", "Your turn ({color}): {stones}")
    if session.node.half_played:
        stones = translate("Status", "1 more stone to place")
    elif game.stones_left == 1:
        stones = translate("Status", "1 stone to place")
    else:
        stones = translate("Status", "2 stones to place")
    return text.format(color=words.color(game.to_move), stones=stones)


def result(session: Session) -> tuple[str, str]:
    """Who won, unless the rest says so; and how the end came."""
    outcome, ending = session.outcome, session.history.ending
    if ending is not None and ending.loser is None:
        return "", translate("Status", "A draw by agreement.")
    if outcome is None or outcome is Outcome.DRAW or outcome.winner is None:
        return "", translate("Status", "A draw: the board is full.")
    winner = outcome.winner
    you = session.kind.person if session.kind.is_contest else None
    if ending is None:
        how = translate("Status", "{winner} wins with {line}.")
    elif ending.reason == RESIGNATION:
        how = translate("Status", "{loser} resigned.")
    else:
        how = translate("Status", "{loser} ran out of time.")
    line = "" if ending else words.in_a_row(session.history.game)
    loser = translate("Status", "You") if winner.opponent is you else words.color(winner.opponent)
    how = how.format(winner=words.color(winner), loser=loser, line=line)
    if you is None:
        won = translate("Status", "{winner} won.").format(winner=words.color(winner))
        return won if ending else "", how
    if you is winner:
        return translate("Status", "You won!"), how
    if session.options.computer is None:
        return translate("Status", "Your friend won."), how
    return translate("Status", "The computer won."), how


def clock_name(clock: TimeControl | None) -> str:
    """A time control, for a menu."""
    if clock is None:
        return translate("Status", "No clocks")
    names = (
        translate("Status", "Bullet"),
        translate("Status", "Blitz"),
        translate("Status", "Rapid"),
        translate("Status", "Classical"),
    )
    name = dict(zip(CLOCKS, names, strict=True)).get(clock) or translate("Status", "Your own")
    text = translate("Status", "{name}: {minutes:g} min, and {seconds:g} s a turn")
    return text.format(name=name, minutes=clock.seconds / 60, seconds=clock.increment)
