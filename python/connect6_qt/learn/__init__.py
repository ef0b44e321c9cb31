"""Threat marks, hints, review, puzzles and lessons. The main window calls `install` once.

What `window` (a `connect6_qt.window.MainWindow`) offers:

The game: `window.session`, a `connect6_qt.session.Session`, which has no widgets
    Signals    `position_changed`, `stone_placed(point)`, `game_ended`, `thinking_changed(bool)`,
               `game_replaced` (old Nodes are void), `record_changed`, and `changed` after any.
    Reading    `.game` (a copy of the position shown), `.record`, `.node`, `.line()` (the root and
               each turn's Node, so `line()[n]` is the position after n turns), `.outcome` (also by
               resignation or time), `.terms` (`.computer`: a Color or None, `.level`),
               `.thinking`, `.can_place`, `.game_id`.
    Acting     `.go_to(node)` only looks; `.play_on(human=None)` plays on from there against the
               computer, in a variation; `.place(point)` is a person's stone.
               `node.play(...)` adds a variation and `node.comment` is free to change; call
               `.record_edited()` afterwards. Set `.assisted = True` when a hint is given.
    Vetoing    `.guards.append(guard)`: `guard(game, point)` is called before each stone of a
               person, may show a dialog, and refuses the stone by returning False.

Boards: `window.board` is the game's `connect6_qt.board.BoardView`; make others freely
    `point_clicked(point)`, `point_hovered(point or None)`, `set_game(game)`, `set_ghost(color)`,
    `set_overlay(name, items)` with QGraphicsItems placed by `centre(point)` and `CELL`, over the
    stones or with `setZValue(UNDER_STONES)`; `pixel_of(point)` for tests. Taken already: the blue
    dot and small blue ring (latest turns), red rings with a line (the win), corner brackets (the
    keyboard), small letters (variations). The board takes plain letters, digits, arrows, Enter
    and Space, so shortcuts need a modifier or a function key.

Places
    `window.learn_menu`          an empty menu, shown once it has an action.
    `window.add_tool(action)`    a button at the right of the toolbar; there is room for two.
    `window.add_offer(action)`   a button in the status bar, shown while the action is visible.
    `window.side_panel`          `add_page(widget, title)` gives a checkable action; `open_page`,
                                 `close_page`, `is_open`; signals `page_opened`, `page_closed`.
    `window.show_stage(widget, status)`  puts a widget (say, a puzzle with its own board) in place
                                 of board and side panel, and pauses the game; `set_stage_status`
                                 changes the status line and `leave_stage()` comes back. The
                                 signal `stage_changed(widget or None)` tells of both.
    `window.notify(text)`        a notice that does not interrupt.
    `connect6_qt.widgets`, `.words`, `.accessibility.announce`, `.resources.line_icon` and
    `.board.diagram` have helpers.

Keeping things: `window.storage`
    `get(key, default)` and `set(key, value)` for settings, `folder` and `subfolder(name)` for data.

Leaving: `window.shutting_down` is emitted once; stop and join every thread in a direct slot.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from connect6_qt.learn import practice
from connect6_qt.learn.coach import Coach

if TYPE_CHECKING:
    from connect6_qt.window import MainWindow


def install(window: MainWindow) -> None:
    """Adds the learning features to `window`."""
    Coach(window)
    practice.install(window)
