"""Threat marks, hints, explained wins, the review, puzzles and lessons.

`Coach` joins the first four to the window. Each has its logic, without widgets, and its view:

    threats          `threats`      `ThreatsPage`
    hints            `Hinter`       `HintsPage`
    forced wins      `Explainer`    `WinStage`
    review           `Reviewer`     `ReviewPage`, with its `Graph`

They share one `Service`, which analyses off the window's thread. `marks` draws on the board and
`phrases` words the findings. `practice` has the puzzles and lessons.
"""
