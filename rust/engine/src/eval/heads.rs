//! The small dense layers that turn the whole board's activations into a value and a taste.
//!
//! They use floats, always added in the same order, so every machine gets the same bits.

use super::lanes::{CEILING, CHANNELS, HALF, Row};
use super::{MAX_VALUE, UNIT};
use crate::board::Color;

const HIDDEN: usize = 64;
const VALUE_HIDDEN: usize = 16;
const LARGEST_TASTE: f32 = 30.0;
/// A taste's dot product with activations, shifted right by this much, is in [`UNIT`]s.
pub const TASTE_SHIFT: u32 = 9;

/// The weights, in the order of the file. Pairs are for a turn's first and second stone.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Heads {
    board: [[f32; HIDDEN]; CHANNELS],
    board_bias: [[f32; HIDDEN]; 2],
    policy: [[[f32; CHANNELS]; HIDDEN]; 2],
    policy_bias: [[f32; CHANNELS]; 2],
    value: [[f32; VALUE_HIDDEN]; HIDDEN],
    value_bias: [f32; VALUE_HIDDEN],
    out: [f32; VALUE_HIDDEN],
    out_bias: f32,
}

/// `bias + inputs · weights`, four inputs at a time, so that few additions wait on another.
#[inline(always)]
fn layer<const IN: usize, const OUT: usize>(
    inputs: &[f32; IN],
    weights: &[[f32; OUT]; IN],
    bias: &[f32; OUT],
) -> [f32; OUT] {
    let mut sums = *bias;
    for (inputs, rows) in inputs.chunks_exact(4).zip(weights.chunks_exact(4)) {
        for at in 0..OUT {
            sums[at] += (inputs[0] * rows[0][at] + inputs[1] * rows[1][at])
                + (inputs[2] * rows[2][at] + inputs[3] * rows[3][at]);
        }
    }
    sums
}

#[inline(always)]
fn relu<const N: usize>(mut values: [f32; N]) -> [f32; N] {
    for value in &mut values {
        *value = if *value > 0.0 { *value } else { 0.0 };
    }
    values
}

/// The row with the channels of `color` first. Doing it twice undoes it.
#[inline(always)]
fn seen_by(color: Color, row: &Row) -> Row {
    let mut seen = Row::default();
    let (own, other) = (color as usize * HALF, !color as usize * HALF);
    seen.0[..HALF].copy_from_slice(&row.0[own..own + HALF]);
    seen.0[HALF..].copy_from_slice(&row.0[other..other + HALF]);
    seen
}

impl Heads {
    #[inline(always)]
    fn hidden(&self, pool: &Row, color: Color, stone: usize) -> [f32; HIDDEN] {
        let mut inputs = [0.0; CHANNELS];
        for (input, total) in inputs.iter_mut().zip(seen_by(color, pool).0) {
            *input =
                ((f32::from(total as u16) * (1.0 / f32::from(CEILING)) + 1.0).sqrt() - 1.0) / 4.0;
        }
        relu(layer(&inputs, &self.board, &self.board_bias[stone]))
    }

    /// The log-odds that `color` wins, given the activations summed over the free points.
    #[inline(always)]
    pub fn value(&self, pool: &Row, color: Color) -> i32 {
        let inner = relu(layer(&self.hidden(pool, color, 0), &self.value, &self.value_bias));
        let value = inner.iter().zip(self.out).fold(self.out_bias, |sum, (x, w)| sum + x * w);
        ((value * UNIT as f32) as i32).clamp(-MAX_VALUE, MAX_VALUE)
    }

    /// What `color` wants of a point in this position: a weight for each of its activations.
    #[inline(always)]
    pub fn taste(&self, pool: &Row, color: Color, stones_left: usize) -> Row {
        const SCALE: f32 = (UNIT << TASTE_SHIFT) as f32 / CEILING as f32;
        /// Adding this to a small float leaves its nearest integer in the low bits.
        const ROUNDER: f32 = (3 << 22) as f32;
        let stone = usize::from(stones_left == 1);
        let weights =
            layer(&self.hidden(pool, color, stone), &self.policy[stone], &self.policy_bias[stone]);
        let mut taste = Row::default();
        for (whole, weight) in taste.0.iter_mut().zip(weights) {
            *whole = ((4.0 * weight).clamp(-LARGEST_TASTE, LARGEST_TASTE) * SCALE + ROUNDER)
                .to_bits() as i16;
        }
        seen_by(color, &taste)
    }
}
