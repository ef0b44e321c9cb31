//! Scores: log-odds from the evaluation, and beyond them the wins that the search has seen.
//!
//! The search prunes defences, so its wins are only claims. Nothing is announced as a win until
//! the solver has proved it.

use crate::eval::{MAX_VALUE, UNIT};

/// Six with this very turn. Each later turn, of either side, is one less.
const WIN: i32 = 30_000;
/// A score this far from zero is a win or a loss.
pub const DECIDED: i32 = WIN - 2_000;
/// Beyond every score.
pub const INFINITE: i32 = WIN + 1;

/// The side to move at `distance` from the root makes six on its `turns`th turn.
pub fn win_in(turns: u32, distance: i32) -> i32 {
    WIN - distance - 2 * (turns as i32 - 1)
}

/// Its opponent does.
pub fn loss_in(turns: u32, distance: i32) -> i32 {
    -win_in(turns, distance + 1)
}

/// A score with its distance counted from `plies` further down the tree, as the table keeps it.
pub fn rebase(score: i32, plies: i32) -> i32 {
    if score.abs() >= DECIDED { score + score.signum() * plies } else { score }
}

/// A score with `log_odds` added, unless it is a win or a loss.
pub fn shift(score: i32, log_odds: i32) -> i32 {
    if score.abs() >= DECIDED { score } else { score + log_odds }
}

/// The expected result, from -1 to 1. Only a proof reaches either end.
pub fn expectation(score: i32) -> f64 {
    (f64::from(score.clamp(-MAX_VALUE - UNIT, MAX_VALUE + UNIT)) / f64::from(2 * UNIT)).tanh()
}
