"""Lessons, puzzles, drills and the player's progress.

An `Exercise` is a position with a task. The library judges a turn in it, and `remarks` finds the
words. `grades` makes exercises from puzzles and `lessons` writes them out;
a `Course` walks through them, an `Attempt` plays one, and `Progress` keeps the results.
`Stream` picks the rated puzzles and the `drills`, by the `tries` so far and their `schedule`.
`Sparring` plays an opening. `ReviewedGames` finds the drills, and what `ProgressDialog` shows.
`Practice` holds all those models, none of which has widgets, and `PracticeView` shows it.
"""
