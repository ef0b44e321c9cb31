//! The evaluation: how good a position is, and which points and pairs are worth a look.
//!
//! 1. Along each of its four lines, a free point sees one of 7,260 *patterns*.
//! 2. Each pattern has an embedding of 16-bit channels for each colour, one on rows and columns and
//!    one on diagonals. A point's four are summed and clipped. A stone changes at most 40 sums.
//! 3. Each of 36 overlapping *regions* sums some of those channels, and clips them again.
//! 4. The activations of points and regions are summed over the board. Their square roots feed the
//!    *trunk*, a dense layer.
//! 5. From the trunk, one head gives the value. Another gives weights, whose dot product with the
//!    activations of a point and its regions is the point's score as a first or a second stone.
//! 6. The policy alone also sums channels along each whole line, to see a point's partners.
//!
//! The AVX-512, AVX2, NEON and scalar code give the same bits.

mod evaluator;
mod file;
mod gradient;
mod heads;
mod lanes;
mod lines;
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
pub use lines::lines_of;
pub use network::Network;
pub use patterns::{Cell, PATTERNS, features, pattern_cells, swapped_patterns};
pub(crate) use ranking::{Ranked, WIDTH, best_points, exp, ln};
pub use regions::Tiling;
pub use shape::{FIRST_OF_LINE, Layer, Shape};

/// Values and policy scores are natural logarithms of odds, in this many parts.
pub const UNIT: i32 = 256;
/// No value is further from zero.
pub const MAX_VALUE: i32 = 8 * UNIT;

/// The instructions that the hot code uses on this machine.
pub fn cpu_path() -> &'static str {
    InstructionSet::fastest().name()
}
