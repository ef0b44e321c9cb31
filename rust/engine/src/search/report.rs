//! What a search has found.

use std::time::Duration;

use crate::board::Turn;
use crate::work::Control;

/// One turn that could be played, and what follows.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    /// The turn, then the expected replies. Never empty.
    pub turns: Vec<Turn>,
    /// The expected result for the side to move, from -1 to 1.
    pub score: f64,
    /// The turns to a proved six after this turn: negative if it is the opponent's.
    pub win_in: Option<i32>,
}

/// The state of a search.
#[derive(Clone, Debug)]
pub struct Report {
    /// The best turns, best first. Never empty.
    pub lines: Vec<Line>,
    /// The turns to a proved six with best play: negative if it is the opponent's.
    pub win_in: Option<i32>,
    /// Turns searched ahead.
    pub depth: u32,
    /// Nodes on all threads.
    pub nodes: u64,
    /// Time since the start.
    pub time: Duration,
}

impl Report {
    /// A report of one line that speaks for the position, with its counts still to fill in.
    pub(super) fn of(line: Line) -> Self {
        Self { win_in: line.win_in, lines: vec![line], depth: 1, nodes: 0, time: Duration::ZERO }
    }

    /// Fills in the counts. Even a search that was halted at once has looked one turn ahead.
    pub(super) fn count(&mut self, control: &Control) {
        (self.nodes, self.time, self.depth) =
            (control.nodes(), control.elapsed(), self.depth.max(1));
    }

    /// The turn to play.
    pub fn turn(&self) -> Turn {
        self.lines[0].turns[0]
    }
}
