"""Threat marks, hints, explained wins, the review, puzzles and lessons.

`Coach` joins the first four to the window. Each has its logic, without widgets, and its view:

    threats          `threats`      `ThreatsPage`
    hints            `Hinter`       `HintsPage`
    forced wins      `Explainer`    `WinStage`
    review           `Reviewer`     `ReviewPage`, with its `Graph`

They share one `Service`, which analyses off the window's thread. `marks` draws on the board and
`phrases` words the findings. `practice` has the puzzles and lessons.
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
