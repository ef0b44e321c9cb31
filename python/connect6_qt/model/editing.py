"""The changes that the user makes to a record on purpose."""

from __future__ import annotations

from collections.abc import Mapping

from connect6_core.records import Node
from connect6_qt.model.session import Session


def remove(session: Session, node: Node) -> None:
    """Deletes a turn and all that follows it. If it was played, that is help, as Undo is."""
    history, played = session.history, node.in_main_line
    if not played or session.stakes.allow_help():
        with session.editing(turns_played=played):
            history.remove(node)


def promote(session: Session, node: Node) -> None:
    """Makes the line through `node` the game played."""
    history = session.history
    if not node.in_main_line and session.stakes.allow_help():
        with session.editing(turns_played=True):
            history.promote(node)


def set_details(session: Session, details: Mapping[str, object]) -> None:
    """Sets fields of the record, such as "black" or "result"."""
    if details:
        with session.editing() as record:
            for name, value in details.items():
                setattr(record, name, value)
