//! The evaluation: how good a position is, and which points and pairs are worth a look.

mod evaluator;
mod file;
mod gradient;
mod heads;
mod lanes;
mod network;
mod patterns;
mod ranking;
mod regions;
mod shape;
#[cfg(test)]
mod tests;
mod trunk;

pub use evaluator::Evaluator;
pub use file::{NetworkError, write_network};
pub use gradient::{Gradient, Sample};
pub(crate) use lanes::InstructionSet;
pub use network::Network;
pub use patterns::{Cell, PATTERNS, features, pattern_cells, swapped_patterns};
pub(crate) use ranking::{Ranked, WIDTH, best_points, exp, ln};
pub use regions::Tiling;
pub use shape::{Layer, Shape};

/// Values and policy scores are natural logarithms of odds, in this many parts.
pub const UNIT: i32 = 256;
/// No value is further from zero.
pub const MAX_VALUE: i32 = 8 * UNIT;

/// The instructions that the hot code uses on this machine.
pub fn cpu_path() -> &'static str {
    InstructionSet::fastest().name()
}
