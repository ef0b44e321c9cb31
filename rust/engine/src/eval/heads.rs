//! The small dense layers that turn the trunk's units into a value, and into the weights with which
//! the policy scores each point.
//!
//! They use floats, always added in the same order, so every machine gets the same bits.

use super::lanes::{CEILING, Channels, Row, nearest};
use super::lines::Along;
use super::regions::Local;
use super::shape::{HIDDEN, PER_LINE, PER_POINT, PER_REGION, VALUE_HIDDEN};
use super::{MAX_VALUE, UNIT};
use crate::board::Color;

/// The inputs of one colour: its channels of the points, then those of the regions.
pub const FEATURES: usize = PER_POINT + PER_REGION;
/// Those of the side to move, then its opponent's.
pub const INPUTS: usize = 2 * FEATURES;
/// The policy has a weight for each input, and then for each of a line's channels.
pub const OUTPUTS: usize = INPUTS + 2 * PER_LINE;
/// No input is larger, since it comes from a total of 16 bits.
pub const LARGEST_INPUT: f32 = 5.5;
/// The policy's weights are its layer's outputs times this, up to the limit below.
pub const POLICY_GAIN: f32 = 4.0;
pub const LARGEST_POLICY_WEIGHT: f32 = 30.0;
/// The dot product of policy weights and activations, shifted right by this much, is in [`UNIT`]s.
pub const POLICY_SHIFT: u32 = 9;

/// The weights, in the order of the file. Pairs are for a turn's first and second stone.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Heads {
    pub board: [[f32; HIDDEN]; INPUTS],
    pub board_bias: [[f32; HIDDEN]; 2],
    pub policy: [[[f32; OUTPUTS]; HIDDEN]; 2],
    pub policy_bias: [[f32; OUTPUTS]; 2],
    pub value: [[f32; VALUE_HIDDEN]; HIDDEN],
    pub value_bias: [f32; VALUE_HIDDEN],
    pub out: [f32; VALUE_HIDDEN],
    pub out_bias: f32,
}

/// `bias + inputs · weights`, where inputs that are not positive count as zero. Many are, so only
/// the others are visited.
#[inline(always)]
fn layer<const IN: usize, const OUT: usize>(
    inputs: &[f32; IN],
    weights: &[[f32; OUT]; IN],
    bias: &[f32; OUT],
) -> [f32; OUT] {
    let (mut positive, mut count) = ([0u16; IN], 0);
    for (at, &input) in inputs.iter().enumerate() {
        positive[count % IN] = at as u16;
        count += usize::from(input > 0.0);
    }
    let mut outputs = *bias;
    // No more sums at a time than the registers hold.
    const { assert!(OUT.is_multiple_of(32)) };
    let wide = OUT / 64 * 64;
    for start in (0..wide).step_by(64) {
        add_rows::<IN, OUT, 64>(inputs, &positive[..count], weights, start, &mut outputs);
    }
    if wide < OUT {
        add_rows::<IN, OUT, 32>(inputs, &positive[..count], weights, wide, &mut outputs);
    }
    outputs
}

/// Adds to `WIDTH` of the `outputs` the products of the `listed` inputs and their weights.
#[inline(always)]
fn add_rows<const IN: usize, const OUT: usize, const WIDTH: usize>(
    inputs: &[f32; IN],
    listed: &[u16],
    weights: &[[f32; OUT]; IN],
    start: usize,
    outputs: &mut [f32; OUT],
) {
    let mut sums = [0.0; WIDTH];
    sums.copy_from_slice(&outputs[start..][..WIDTH]);
    for &at in listed {
        let at = usize::from(at) % IN;
        for (sum, weight) in sums.iter_mut().zip(&weights[at][start..][..WIDTH]) {
            *sum += inputs[at] * weight;
        }
    }
    outputs[start..][..WIDTH].copy_from_slice(&sums);
}

/// The heads' inputs for `color`, from the activations summed over points and over regions.
#[inline(always)]
pub fn inputs(points: &Row, regions: &Local, color: Color) -> [f32; INPUTS] {
    let mut totals = [0; INPUTS];
    for (features, side) in totals.chunks_exact_mut(FEATURES).zip([color, !color]) {
        features[..PER_POINT].copy_from_slice(&points.0[side as usize * PER_POINT..][..PER_POINT]);
        features[PER_POINT..].copy_from_slice(&regions.0[side as usize]);
    }
    let mut inputs = [0.0; INPUTS];
    for (input, total) in inputs.iter_mut().zip(totals) {
        *input = ((f32::from(total as u16) * (1.0 / f32::from(CEILING)) + 1.0).sqrt() - 1.0) / 4.0;
    }
    inputs
}

/// Policy weights as whole numbers in the board's colours: for a point, its regions and its lines.
#[inline(always)]
pub fn quantize(weights: &[f32; OUTPUTS], color: Color) -> (Row, Local, Along) {
    const SCALE: f32 = (UNIT << POLICY_SHIFT) as f32 / CEILING as f32;
    let mut whole = [0; OUTPUTS];
    for (whole, weight) in whole.iter_mut().zip(weights) {
        *whole = nearest(weight * SCALE);
    }
    let (mut points, mut regions) = (Row::all(0), Local::all(0));
    for (features, side) in whole.chunks_exact(FEATURES).zip([color, !color]) {
        points.0[side as usize * PER_POINT..][..PER_POINT].copy_from_slice(&features[..PER_POINT]);
        regions.0[side as usize].copy_from_slice(&features[PER_POINT..]);
    }
    let mut lines = Along::all(0);
    for (features, side) in whole[INPUTS..].chunks_exact(PER_LINE).zip([color, !color]) {
        lines.0[side as usize].copy_from_slice(features);
    }
    (points, regions, lines)
}

impl Heads {
    /// The value's own layer, and the log-odds in nats that the side to move wins.
    #[inline(always)]
    pub fn log_odds(&self, hidden: &[f32; HIDDEN]) -> ([f32; VALUE_HIDDEN], f32) {
        let mut inner = layer(hidden, &self.value, &self.value_bias);
        let mut sums = [0.0; 8];
        for (units, weights) in inner.chunks_exact_mut(8).zip(self.out.chunks_exact(8)) {
            for ((sum, unit), weight) in sums.iter_mut().zip(units).zip(weights) {
                *unit = if *unit > 0.0 { *unit } else { 0.0 };
                *sum += *unit * weight;
            }
        }
        (inner, sums.iter().fold(self.out_bias, |total, sum| total + sum))
    }

    /// The same log-odds as the search counts them.
    #[inline(always)]
    pub fn value(&self, hidden: &[f32; HIDDEN]) -> i32 {
        let (_, log_odds) = self.log_odds(hidden);
        ((log_odds * UNIT as f32) as i32).clamp(-MAX_VALUE, MAX_VALUE)
    }

    /// What the side to move wants of a point in this position: a weight for each activation.
    #[inline(always)]
    pub fn policy_weights(&self, hidden: &[f32; HIDDEN], stone: usize) -> [f32; OUTPUTS] {
        let mut weights = layer(hidden, &self.policy[stone], &self.policy_bias[stone]);
        for weight in &mut weights {
            *weight = (POLICY_GAIN * *weight).clamp(-LARGEST_POLICY_WEIGHT, LARGEST_POLICY_WEIGHT);
        }
        weights
    }
}
