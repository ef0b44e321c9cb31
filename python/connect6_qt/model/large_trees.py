"""Reading a record that is too large to go through on the window's thread."""

from __future__ import annotations

from collections.abc import Callable
from itertools import islice
from typing import TypeVar

from connect6_core.records import Record
from connect6_qt.model.session import Session
from connect6_qt.model.worker import wait_for

T = TypeVar("T")

_LARGE_TREE = 1000
"""Turns. Copying or writing this many takes a few milliseconds."""


def is_large(record: Record, turns: int = _LARGE_TREE) -> bool:
    """Whether the tree has more than so many turns, variations included."""
    return next(islice(record.tree.root.walk(), turns, None), None) is not None


def read_record(session: Session, read: Callable[[Record], T]) -> T:
    """What `read` makes of the session's record. A large one is read on a thread, from a copy."""
    record = session.record
    if not is_large(record):
        return read(record)
    while True:
        # The computer may play while the copy is made, and spoil it.
        revision = session.revision
        try:
            copy = wait_for(record.copy)
        except Exception:
            if revision == session.revision:
                raise
        if revision == session.revision:
            return wait_for(lambda: read(copy))  # noqa: B023
