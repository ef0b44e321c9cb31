//! Proofs of forced wins.
//!
//! An attack costs the more *effort*, the less likely it is to win; a search with more effort is
//! both deeper and wider. So long, natural wins come early, and a search that never ran out of effort
//! has shown that there is no win.
//!
//! When a line of attack has beaten one block, it is replayed with the defender holding the points
//! of all other blocks at once, which spares most of the tree. Against a single threat or a quiet
//! turn the defender first passes, and only the points in that proof's zone need proofs of their
//! own. Every proof is played through again before it is announced, and the table then only
//! suggests turns.

mod attacks;
mod attempt;
mod check;
mod costs;
mod defence;
pub(crate) mod double;
pub mod learning;
mod line;
mod odds;
mod solve;
#[cfg(test)]
mod tests;
mod verdict;
mod wide;
mod zone;

pub(crate) use attacks::Attack;
pub(crate) use attempt::{Attempt, Progress, Question};
pub(crate) use check::{check, stored_win};
pub(crate) use odds::Row;
pub use solve::{ForcedLine, Kind, Solution, solve};
pub(crate) use verdict::{Bounds, LimitHit};
pub(crate) use wide::{Win, remember_hint};
pub(crate) use zone::Zone;
