//! The rules: points, stones, windows, threats and whole games.

mod bitboard;
mod game;
pub(crate) mod lines;
mod point;
mod point_set;
mod size;
#[cfg(test)]
mod tests;
mod threats;
mod turn;
mod windows;

pub use bitboard::Bitboard;
pub use game::{Game, Outcome, RuleError};
pub use point::{Color, POINTS, Point, SIZE};
pub use point_set::PointSet;
pub use size::Size;
pub use threats::Blocks;
pub use turn::Turn;
pub use windows::Board;
