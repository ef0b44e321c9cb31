//! The dense layer that value and policy share.
//!
//! It is the largest, so it works in whole numbers: as floats its weights would fill a CPU's first
//! cache. Its outputs are within a few thousandths of those that floats would give.

use bytemuck::Zeroable;

use super::heads::{Heads, INPUTS, LARGEST_INPUT};
use super::lanes::{self, Lanes, PairWeights};
use super::shape::HIDDEN;

/// Inputs count in this many parts.
const INPUT_UNIT: f32 = 2048.0;

#[derive(Clone, Copy, Zeroable)]
pub struct Trunk {
    weights: [PairWeights; INPUTS / 2],
    /// What one of each unit's sum is worth.
    steps: [f32; HIDDEN],
    bias: [[f32; HIDDEN]; 2],
}

impl Trunk {
    /// Rounds each unit's weights as finely as leaves its sum within 32 bits.
    pub fn new(heads: &Heads) -> Box<Self> {
        const LARGEST_SUM: f32 = 2e9 / (LARGEST_INPUT * INPUT_UNIT);
        let mut trunk: Box<Self> = bytemuck::zeroed_box();
        trunk.bias = heads.board_bias;
        for unit in 0..HIDDEN {
            let sizes = heads.board.map(|weights| weights[unit].abs());
            let largest = sizes.into_iter().fold(1e-9, f32::max);
            let step = (largest / 32_000.0).max(sizes.iter().sum::<f32>() / LARGEST_SUM);
            for (input, weights) in heads.board.iter().enumerate() {
                trunk.weights[input / 2].0[unit][input % 2] = (weights[unit] / step).round() as i16;
            }
            trunk.steps[unit] = step / INPUT_UNIT;
        }
        trunk
    }

    /// The units, before their activation, for the turn's first (0) or second (1) `stone`.
    #[inline(always)]
    pub fn hidden(&self, lanes: impl Lanes, inputs: &[f32; INPUTS], stone: usize) -> [f32; HIDDEN] {
        let (mut whole, mut sums) = ([0; INPUTS], [0; HIDDEN]);
        for (whole, input) in whole.iter_mut().zip(inputs) {
            *whole = lanes::nearest(input * INPUT_UNIT);
        }
        for (&pair, weights) in whole.as_chunks().0.iter().zip(&self.weights) {
            sums = lanes.add_products(sums, pair, weights);
        }
        let mut hidden = self.bias[stone];
        for ((unit, sum), step) in hidden.iter_mut().zip(sums).zip(&self.steps) {
            *unit += sum as f32 * step;
        }
        hidden
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::eval::Network;
    use crate::eval::lanes::Scalar;

    fn assert_near_floats(heads: &Heads, inputs: [f32; INPUTS], tolerance: f32) {
        let hidden = Trunk::new(heads).hidden(Scalar, &inputs, 1);
        for (unit, got) in hidden.into_iter().enumerate() {
            let products = inputs.iter().zip(&heads.board).map(|(input, row)| input * row[unit]);
            let exact = heads.board_bias[1][unit] + products.sum::<f32>();
            assert!((got - exact).abs() < tolerance, "unit {unit}: {got} for {exact}");
        }
    }

    #[test]
    fn whole_numbers_come_close_to_floats() {
        let mut rng = fastrand::Rng::with_seed(0);
        assert_near_floats(&Network::built_in().heads, std::array::from_fn(|_| rng.f32()), 0.01);
    }

    #[test]
    fn the_largest_inputs_overflow_no_sum() {
        for weight in [-3.0, 0.0, 3.0] {
            let heads = Heads { board: [[weight; _]; _], ..Heads::zeroed() };
            assert_near_floats(&heads, [LARGEST_INPUT; _], 1.0);
        }
    }
}
