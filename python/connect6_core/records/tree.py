"""A game with its variations."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from connect6_core.game import Game
from connect6_core.point import Color, Outcome, Point

Properties = dict[str, tuple[str, ...]]
"""SGF properties by name. The values are plain text, without SGF's escapes."""
Setup = tuple[tuple[Point, ...], tuple[Point, ...]]
Notes = Mapping[int, Mapping[str, tuple[str, ...]]]
"""Properties along a line, by the number of stones played: 0 is the root. C is the comment."""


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


class GameTree:
    """Every line tried in one game: a tree of turns below `root`.

    >>> tree = GameTree(Game("J10 K11 K9"))
    >>> opening = tree.root.children[0]
    >>> opening.play("K9", "K11") is opening.children[0]
    True
    >>> opening.play("I9", "I11").comment = "The same, mirrored."

    Trees compare by content, copy and pickle, however deep they are.
    """

    __slots__ = ("_line", "_notes", "_outcome", "_root", "_source", "setup")

    def __init__(self, game: Game | None = None) -> None:
        """A tree whose only line is `game`, with its set-up position. `game` is not kept."""
        game = Game() if game is None else game
        if not isinstance(game, Game):
            raise TypeError(f"expected a Game, not {type(game).__name__}")
        #: The black and the white points that stand on the board at the root.
        self.setup: Setup = game.setup
        # Most games of a collection are never opened, so nodes are made on first use.
        # Until then, and only until then, the four fields after `_root` stand for them.
        self._root: Node | None = None
        self._line = game.stones
        self._outcome = game.outcome
        self._notes: Notes = {}
        self._source: Callable[[], GameTree] | None = None

    @property
    def root(self) -> Node:
        """The node of the starting position. Its comment is about the game as a whole."""
        if self._root is None:
            self._root = self._adopt(self._source()) if self._source else self._grow()
            self._source = None
        return self._root

    @property
    def stones(self) -> tuple[Point, ...]:
        """The stones of the main line, after the set-up."""
        if self._root is None:
            return self._line
        return tuple(stone for node in self.main_line() for stone in node.stones)

    @property
    def outcome(self) -> Outcome | None:
        """How the main line ends on the board, if it does."""
        return self._outcome if self._root is None else self.game().outcome

    def main_line(self) -> list[Node]:
        """The turns of the main line. The root is not among them."""
        return self.root.continuation()

    def game(self) -> Game:
        """A new Game at the end of the main line."""
        return self._after(self.stones)

    def node_at(self, address: Iterable[int]) -> Node:
        """The node with this `Node.address`. Raises ValueError if there is none."""
        node = self.root
        for index in address:
            if not 0 <= index < len(node.children):
                raise ValueError("the game has no such variation")
            node = node.children[index]
        return node

    def add(self, game: Game) -> Node:
        """Add the turns of `game` that are new, and return the node where it ends."""
        if _as_sets(game.setup) != _as_sets(self.setup):
            raise ValueError("the game starts from another position")
        node = self.root
        for stone in game.stones:
            node = node.place(stone)
        return node

    def copy(self) -> GameTree:
        """An independent tree with the same content."""
        tree = GameTree.__new__(GameTree)
        tree.__setstate__(self.__getstate__())
        return tree

    __copy__ = copy

    def __repr__(self) -> str:
        return f"<GameTree of {len(self.stones)} stones>"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, GameTree):
            return NotImplemented
        return _as_sets(self.setup) == _as_sets(other.setup) and all(
            _content(ours) == _content(theirs)
            for ours, theirs in zip(self.root.walk(), other.root.walk(), strict=True)
        )

    def __getstate__(self) -> tuple[Any, ...]:
        rows = [
            (
                len(node.children),
                (node.stones, node.color, node.half_played),
                (node.comment, dict(node.properties), dict(node.first_properties)),
            )
            for node in (self.root.walk() if self._root or self._source else ())
        ]
        return self.setup, self._line, self._notes, self._outcome, rows

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self.setup, self._line, self._notes, self._outcome, rows = state
        self._root = self._source = None
        parents: list[Node] = []  # One entry for each child that is still to come.
        for child_count, turn, text in rows:
            parent = parents.pop() if parents else None
            node = Node(self, parent, *turn)
            node.comment, node.properties, node.first_properties = text
            if parent is None:
                self._root = node
            else:
                parent.children.append(node)
            parents.extend([node] * child_count)

    def _after(self, stones: Iterable[Point]) -> Game:
        """A new Game with `stones` played from the starting position."""
        if not any(self.setup):
            return Game(stones)
        game = Game.from_position(*self.setup)
        for stone in stones:
            game.place(stone)
        return game

    def _adopt(self, other: GameTree) -> Node:
        for node in other.root.walk():
            node.tree = self
        return other.root

    def _grow(self) -> Node:
        root = node = Node(self)
        _take_notes(root, self._notes.get(0, {}), root.properties)
        game = self._after(())
        played = 0
        for turn in self._after(self._line).turns:
            color = game.to_move
            for stone in turn:
                game.place(stone)
            played += len(turn)
            node = add_child(node, turn, color, is_mid_turn(game, color))
            if len(turn) == 2 and played - 1 in self._notes:
                _take_notes(node, self._notes[played - 1], node.first_properties)
            if played in self._notes:
                _take_notes(node, self._notes[played], node.properties)
        return root


def noted_line(game: Game, notes: Notes) -> GameTree:
    """A tree of one line, with properties along it."""
    tree = GameTree(game)
    tree._notes = notes
    return tree


def deferred(main_line: Game, source: Callable[[], GameTree]) -> GameTree:
    """A tree that asks `source` for its nodes when they are first needed."""
    tree = GameTree(main_line)
    tree._source = source
    return tree


def line_notes(tree: GameTree) -> Notes | None:
    """The notes of a tree that is one line and has made no nodes, else None.

    With `stones`, they tell the whole tree, so that writers need not make nodes.
    """
    return None if tree._root or tree._source else tree._notes


def _take_notes(node: Node, notes: Mapping[str, tuple[str, ...]], properties: Properties) -> None:
    """Put the comments among `notes` on `node`, and the rest into its `properties`."""
    node.comment = join_comments([node.comment, *notes.get("C", ())])
    properties.update((name, values) for name, values in notes.items() if name != "C")


def _as_sets(setup: Setup) -> list[set[Point]]:
    return [set(points) for points in setup]


def _content(node: Node) -> tuple[object, ...]:
    text = node.comment, node.properties, node.first_properties
    return len(node.children), set(node.stones), text
