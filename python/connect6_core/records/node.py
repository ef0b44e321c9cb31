"""One turn in a game tree, and the edits that can be made there."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any

from connect6_core.game import Game
from connect6_core.point import Color, Point

if TYPE_CHECKING:
    from connect6_core.records.tree import GameTree

Properties = dict[str, tuple[str, ...]]
"""SGF properties by name. The values are plain text, without SGF's escapes."""


class Node:
    """A turn and the position after it. The root has no stones and stands for the start.

    Nodes are made by their tree, and compare and hash by identity. Change `comment` and the
    properties freely; change the shape of the tree only through the methods, which keep every
    line legal.
    """

    __slots__ = (
        "children",
        "color",
        "comment",
        "first_properties",
        "half_played",
        "parent",
        "properties",
        "stones",
        "tree",
    )

    def __init__(
        self,
        tree: GameTree,
        parent: Node | None = None,
        stones: tuple[Point, ...] = (),
        color: Color | None = None,
        half_played: bool = False,
    ) -> None:
        self.tree = tree
        self.parent = parent
        #: The turn's stones, in the order first played.
        self.stones = stones
        #: Who played them; None at the root.
        self.color = color
        #: Whether the turn still lacks its second stone. Such a node has no children.
        self.half_played = half_played
        #: The turns tried from here. The first is the main one, the others are variations.
        self.children: list[Node] = []
        self.comment = ""
        #: SGF properties that this library does not interpret, as they stood on the last stone.
        self.properties: Properties = {}
        #: The same for the first of two stones.
        self.first_properties: Properties = {}

    def __repr__(self) -> str:
        return f"<Node {' '.join(map(str, self.stones)) or 'root'}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self.tree).node_at, (self.tree, self.address)

    # Looking around

    def path(self) -> list[Node]:
        """The turns that lead here, this one last. The root is not among them."""
        nodes = []
        node = self
        while node.parent is not None:
            nodes.append(node)
            node = node.parent
        return nodes[::-1]

    def continuation(self) -> list[Node]:
        """The turns after this one, always taking the first child."""
        nodes = []
        node = self
        while node.children:
            node = node.children[0]
            nodes.append(node)
        return nodes

    def end(self) -> Node:
        """The last node of the continuation, or this one if nothing follows."""
        return (self.continuation() or [self])[-1]

    def walk(self) -> Iterator[Node]:
        """This node and all below it: parents before children, main lines before variations."""
        stack = [self]
        while stack:
            node = stack.pop()
            yield node
            stack.extend(reversed(node.children))

    @property
    def address(self) -> tuple[int, ...]:
        """Which child to take at each step from the root; see `GameTree.node_at`."""
        return tuple(node._siblings().index(node) for node in self.path())

    def game(self) -> Game:
        """A new Game at this node."""
        return self.tree._after(stone for node in self.path() for stone in node.stones)

    # Editing

    def place(self, point: Point | str) -> Node:
        """Place one stone, and return the node of the position reached.

        A first stone makes a half-played child. A second stone completes this node; if the
        tree already has that turn, this node is dropped and the old one is returned.
        An illegal stone raises as in `Game.place`, and changes nothing.
        """
        game = self.game()
        color = game.to_move
        game.place(point)
        if not self.half_played or self.parent is None:
            return self._attach(game.stones[-1:], color, is_mid_turn(game, color))
        stones = (*self.stones, game.stones[-1])
        if known := self.parent._child(stones):
            known.comment = join_comments([known.comment, self.comment])
            first = known.stones == stones
            merge(known.first_properties if first else known.properties, self.properties)
            self._siblings().remove(self)
            return known
        self.stones, self.half_played = stones, False
        self.first_properties, self.properties = self.properties, {}
        return self

    def play(self, *points: Point | str) -> Node:
        """Play the rest of the turn, all or nothing as in `Game.play`, and return its node."""
        game = self.game()
        color, before = game.to_move, len(game.stones)
        game.play(*points)
        if self.half_played:
            return self.place(game.stones[-1])
        return self._attach(game.stones[before:], color, False)

    def remove(self) -> Node:
        """Delete this turn and all that follows it, and return the parent."""
        if self.parent is None:
            raise ValueError("the start of a game cannot be removed")
        self.parent.children.remove(self)
        return self.parent

    def promote(self) -> None:
        """Make the line through this node the main line."""
        for node in self.path():
            siblings = node._siblings()
            siblings.remove(node)
            siblings.insert(0, node)

    def _child(self, stones: tuple[Point, ...]) -> Node | None:
        either = (stones, stones[::-1])
        return next((child for child in self.children if child.stones in either), None)

    def _attach(self, stones: tuple[Point, ...], color: Color, half_played: bool) -> Node:
        return self._child(stones) or add_child(self, stones, color, half_played)

    def _siblings(self) -> list[Node]:
        return self.parent.children if self.parent else [self]


def is_mid_turn(game: Game, color: Color) -> bool:
    """Whether `color`, having just placed a stone, has another to place."""
    return game.outcome is None and game.to_move == color


def add_child(parent: Node, stones: tuple[Point, ...], color: Color, half_played: bool) -> Node:
    """A new last child, for callers that know the turn to be legal and new."""
    child = Node(parent.tree, parent, stones, color, half_played)
    parent.children.append(child)
    return child


def join_comments(comments: Iterable[str]) -> str:
    """Comments as the paragraphs of one, each once."""
    return "\n".join(filter(None, dict.fromkeys(comments)))


def merge(properties: Properties, more: Mapping[str, tuple[str, ...]]) -> None:
    """Add to `properties` the values of `more` that it lacks."""
    for name, values in more.items():
        known = properties.get(name)
        properties[name] = values if known is None else tuple(dict.fromkeys(known + values))
