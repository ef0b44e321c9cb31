"""The study view, and the walk through a forced win.

The models have no widgets: `hints`, `review`, `walkthrough` and `explorer`. The first three share
one `analysis`, so that what any of them finds is known to all. `phrases` words their findings.

`view` puts `best_turns`, `graph`, `turn_tree`, `turn_card` and `explorer_view` in one panel, and
`board_marks` draws for all of them. `win_view` is a stage of its own.
"""
