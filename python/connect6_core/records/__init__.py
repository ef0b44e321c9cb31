"""Game records: the tree of variations, and reading and writing every common format."""

from connect6_core.records.node import Node
from connect6_core.records.record import Record
from connect6_core.records.tree import GameTree

__all__ = ["GameTree", "Node", "Record"]
