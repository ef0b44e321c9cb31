//! The gradient of the training losses, for the trainer on a CPU.
//!
//! One position's work fits in the cache, which makes this many times quicker than array code.
//! The trainer has the same network in JAX, for GPUs, and a test sets the two side by side.

use bytemuck::Zeroable;

use super::heads::{self, FEATURES, Heads, INPUTS, POLICY_GAIN, POLICY_SHIFT};
use super::lanes::{CEILING, CHANNELS, Channels, InstructionSet, Lanes, Row, with_lanes};
use super::regions::{self, GAIN_UNIT, Local, REGIONS, TILES, Tiling, tiles_of};
use super::shape::{HIDDEN, PER_POINT, PER_REGION};
use super::{Network, PATTERNS, UNIT, features, swapped_patterns};
use crate::board::{Color, POINTS, Point, Size};

/// Activations are whole numbers. The float layers see them in this unit.
const STEP: f32 = 1.0 / CEILING as f32;

/// A position, and what the network should say of it.
pub struct Sample<'a> {
    /// The board.
    pub size: Size,
    /// The stones in the order played.
    pub stones: &'a [Point],
    /// Two free points, each half of the policy's target.
    pub best: [Point; 2],
    /// The chance that the side to move wins.
    pub value: f32,
    /// What the value's loss and the policy's count for.
    pub shares: [f32; 2],
}

/// The gradient and the losses, summed over the samples added.
pub struct Gradient<'a> {
    network: &'a Network,
    rows: Box<[RowSlopes; 2 * PATTERNS]>,
    gain: [f32; PER_REGION],
    bias: [f32; PER_REGION],
    heads: Box<Heads>,
    /// Each point's activations in the sample at hand.
    points: Box<[Row; POINTS]>,
    /// The cross-entropies of the value and of the policy, each times its share.
    pub losses: [f32; 2],
}

/// A gradient for each channel of an embedding, aligned with the cache's lines.
#[derive(Clone, Copy, Zeroable)]
#[repr(C, align(64))]
struct RowSlopes([f32; CHANNELS]);

/// A gradient for each of a region's or a tile's channels.
type LocalSlopes = [[f32; PER_REGION]; 2];

impl<'a> Gradient<'a> {
    /// The gradient of no samples.
    pub fn new(network: &'a Network) -> Self {
        Self {
            network,
            rows: bytemuck::zeroed_box(),
            gain: Zeroable::zeroed(),
            bias: Zeroable::zeroed(),
            heads: bytemuck::zeroed_box(),
            points: bytemuck::zeroed_box(),
            losses: [0.0; 2],
        }
    }

    /// Adds a sample.
    pub fn add(&mut self, sample: &Sample<'_>) {
        with_lanes!(InstructionSet::fastest(), |lanes| self.add_with(lanes, sample));
    }

    /// The slope for each number in the network's file, in that order.
    pub fn slopes(&self) -> Vec<f32> {
        let twins: Vec<_> = swapped_patterns().collect();
        let mut slopes =
            Vec::with_capacity(PATTERNS * CHANNELS + 2 * PER_REGION + size_of::<Heads>());
        for rows in self.rows.chunks_exact(PATTERNS) {
            for (row, &twin) in rows.iter().zip(&twins) {
                slopes.extend(
                    row.0.iter().zip(&rows[twin].0[PER_POINT..]).map(|(a, b)| (a + b) * STEP),
                );
            }
        }
        slopes.extend(self.gain.map(|slope| slope / GAIN_UNIT as f32));
        slopes.extend(self.bias.map(|slope| slope * STEP));
        slopes.extend(bytemuck::cast_slice::<Heads, f32>(std::slice::from_ref(&self.heads)));
        slopes
    }

    /// The side to move is Black here, as in [`features`].
    #[inline(always)]
    fn add_with(&mut self, lanes: impl Lanes, sample: &Sample<'_>) {
        let (network, patterns) = (self.network, features(sample.size, sample.stones));
        let tiling = Tiling::new(sample.size);
        let stone = 1 - sample.stones.len() % 2;
        let free =
            || Point::all().filter(|point| usize::from(patterns[point.index()][0]) < PATTERNS);
        let rows_of = |point: Point| {
            let [a, b, c, d] = patterns[point.index()].map(usize::from);
            [a, b, PATTERNS + c, PATTERNS + d]
        };

        // 1. Forwards, as the evaluator goes.
        let (mut pool, mut tiles) = (Row::all(0), [Local::all(0); TILES]);
        for point in free() {
            let ([a, b, c, d], rows) = (rows_of(point), &*network.rows);
            let row =
                lanes.clip(lanes.add(lanes.add(rows[a], rows[b]), lanes.add(rows[c], rows[d])));
            self.points[point.index()] = row;
            pool = lanes.add(pool, row);
            regions::add_to_tile(lanes, &mut tiles, tiling.of(point), &row);
        }
        let mut regions = [Local::all(0); REGIONS];
        let total = network.regions.activate(lanes, &tiles, |at, region| regions[at] = region);
        let inputs = heads::inputs(&pool, &total, Color::Black);
        let hidden = network.trunk.hidden(lanes, &inputs, stone);
        let weights = network.heads.policy_weights(&hidden, stone);
        let (for_points, for_regions) = heads::quantize(&weights, Color::Black);
        let from_regions = regions::tile_scores(lanes, &regions, for_regions);
        let mut scores = [f32::NEG_INFINITY; POINTS];
        for point in free() {
            let score =
                lanes.dot(self.points[point.index()], for_points) + from_regions[tiling.of(point)];
            scores[point.index()] = score as f32 / (UNIT << POLICY_SHIFT) as f32;
        }

        // 2. Back from the scores to the policy's weights.
        let by_score = self.policy_loss(scores, sample);
        let (mut by_channel, mut by_tile_score) = ([0.0; CHANNELS], [0.0; TILES]);
        for point in free().filter(|point| by_score[point.index()] != 0.0) {
            let slope = by_score[point.index()];
            by_tile_score[tiling.of(point)] += slope;
            add_activations(&mut by_channel, slope, &self.points[point.index()].0);
        }
        let (mut by_weight, mut by_region_score) = ([0.0; INPUTS], [0.0; REGIONS]);
        for (side, features) in by_weight.chunks_exact_mut(FEATURES).enumerate() {
            features[..PER_POINT].copy_from_slice(&by_channel[side * PER_POINT..][..PER_POINT]);
            for (number, region) in regions.iter().enumerate() {
                by_region_score[number] =
                    tiles_of(number).iter().map(|&at| by_tile_score[at]).sum();
                add_activations(
                    &mut features[PER_POINT..],
                    by_region_score[number],
                    &region.0[side],
                );
            }
        }

        // 3. Through the heads, to the totals that they read.
        let by_total = self.through_heads(sample, stone, &inputs, &hidden, &weights, by_weight);

        // 4. Through the regions, to the tiles.
        let mut by_tile = [LocalSlopes::default(); TILES];
        for (number, region) in regions.iter().enumerate() {
            let sums = regions::sum_of(lanes, number, &tiles);
            let mut by_sums = LocalSlopes::default();
            for (side, by_sum) in by_sums.iter_mut().enumerate() {
                for (channel, by_sum) in by_sum.iter_mut().enumerate() {
                    let at = side * FEATURES + PER_POINT + channel;
                    let slope = by_total[at] + by_region_score[number] * weights[at];
                    let slope = unless_clipped(region.0[side][channel], slope);
                    self.bias[channel] += slope;
                    self.gain[channel] += slope * STEP * f32::from(sums.0[side][channel]);
                    *by_sum =
                        slope * f32::from(network.regions.gain.0[side][channel]) / GAIN_UNIT as f32;
                }
            }
            for tile in tiles_of(number) {
                add_scaled(by_tile[tile].as_flattened_mut(), 1.0, by_sums.as_flattened());
            }
        }

        // 5. To each point's four embeddings.
        let (mut shared, mut per_score) = ([0.0; CHANNELS], [0.0; CHANNELS]);
        for (half, features) in [(0, 0), (PER_POINT, FEATURES)] {
            shared[half..][..PER_POINT].copy_from_slice(&by_total[features..][..PER_POINT]);
            per_score[half..][..PER_POINT].copy_from_slice(&weights[features..][..PER_POINT]);
        }
        let by_tile = by_tile.map(|[own, enemy]| {
            let mut slopes = shared;
            add_scaled(&mut slopes, 1.0, &own);
            add_scaled(&mut slopes[PER_POINT..], 1.0, &enemy);
            slopes
        });
        for point in free() {
            let (from_tile, activations) =
                (&by_tile[tiling.of(point)], &self.points[point.index()].0);
            let mut slopes = [0.0; CHANNELS];
            for (at, slope) in slopes.iter_mut().enumerate() {
                let unclipped = from_tile[at] + by_score[point.index()] * per_score[at];
                *slope = unless_clipped(activations[at], unclipped);
            }
            for row in rows_of(point) {
                add_scaled(&mut self.rows[row].0, 1.0, &slopes);
            }
        }
    }

    /// Counts the policy's loss, and returns its slope for each point's score.
    #[inline(always)]
    fn policy_loss(&mut self, scores: [f32; POINTS], sample: &Sample<'_>) -> [f32; POINTS] {
        /// Points this many nats below the best have no chance worth the time.
        const NEGLIGIBLE: f32 = 10.0;
        let (top, share) = (scores.iter().fold(f32::MIN, |a, &b| a.max(b)), sample.shares[1]);
        let mut slopes =
            scores.map(|score| if top - score < NEGLIGIBLE { (score - top).exp() } else { 0.0 });
        let total: f32 = slopes.iter().sum();
        slopes.iter_mut().for_each(|slope| *slope *= share / total);
        for point in sample.best {
            slopes[point.index()] -= share / 2.0;
            self.losses[1] += share / 2.0 * (top + total.ln() - scores[point.index()]);
        }
        slopes
    }

    /// Counts the value's loss, and returns the slope of both losses for each total.
    #[inline(always)]
    fn through_heads(
        &mut self,
        sample: &Sample<'_>,
        stone: usize,
        inputs: &[f32; INPUTS],
        hidden: &[f32; HIDDEN],
        weights: &[f32; INPUTS],
        mut by_weight: [f32; INPUTS],
    ) -> [f32; INPUTS] {
        let (heads, slopes, share) = (&*self.network.heads, &mut *self.heads, sample.shares[0]);
        let (inner, log_odds) = heads.log_odds(hidden);
        let softplus = log_odds.max(0.0) + (-log_odds.abs()).exp().ln_1p();
        self.losses[0] += share * (softplus - sample.value * log_odds);
        let by_value = share * (1.0 / (1.0 + (-log_odds).exp()) - sample.value);
        slopes.out_bias += by_value;
        add_scaled(&mut slopes.out, by_value, &inner);
        let by_inner =
            std::array::from_fn(|at| if inner[at] > 0.0 { by_value * heads.out[at] } else { 0.0 });

        for (slope, weight) in by_weight.iter_mut().zip(weights) {
            *slope *= if weight.abs() < heads::LARGEST_POLICY_WEIGHT { POLICY_GAIN } else { 0.0 };
        }
        let mut by_hidden =
            back(hidden, &heads.value, &by_inner, &mut slopes.value, &mut slopes.value_bias);
        let from_policy = back(
            hidden,
            &heads.policy[stone],
            &by_weight,
            &mut slopes.policy[stone],
            &mut slopes.policy_bias[stone],
        );
        add_scaled(&mut by_hidden, 1.0, &from_policy);

        // An input is zero only if every activation in its total is clipped, so it needs no slope.
        let mut by_total = back(
            inputs,
            &heads.board,
            &by_hidden,
            &mut slopes.board,
            &mut slopes.board_bias[stone],
        );
        for (slope, input) in by_total.iter_mut().zip(inputs) {
            *slope /= 8.0 * (4.0 * input + 1.0);
        }
        by_total
    }
}

/// Goes back through a dense layer: adds to the slopes of its weights, and returns its inputs'.
#[inline(always)]
fn back<const IN: usize, const OUT: usize>(
    inputs: &[f32; IN],
    weights: &[[f32; OUT]; IN],
    by_output: &[f32; OUT],
    by_weight: &mut [[f32; OUT]; IN],
    by_bias: &mut [f32; OUT],
) -> [f32; IN] {
    add_scaled(by_bias, 1.0, by_output);
    let mut by_input = [0.0; IN];
    for at in (0..IN).filter(|&at| inputs[at] > 0.0) {
        add_scaled(&mut by_weight[at], inputs[at], by_output);
        let mut sums = [0.0; 8];
        for (weights, slopes) in weights[at].chunks_exact(8).zip(by_output.chunks_exact(8)) {
            for ((sum, weight), slope) in sums.iter_mut().zip(weights).zip(slopes) {
                *sum += weight * slope;
            }
        }
        by_input[at] = sums.iter().sum();
    }
    by_input
}

#[inline(always)]
fn unless_clipped(activation: i16, slope: f32) -> f32 {
    // A mask, since the compiler makes slow code of a choice.
    let passes = (i32::from(activation) - 1).cast_unsigned() < CEILING as u32 - 1;
    f32::from_bits(slope.to_bits() & u32::from(passes).wrapping_neg())
}

#[inline(always)]
fn add_scaled(sums: &mut [f32], scale: f32, values: &[f32]) {
    for (sum, value) in sums.iter_mut().zip(values) {
        *sum += scale * value;
    }
}

#[inline(always)]
fn add_activations(sums: &mut [f32], scale: f32, activations: &[i16]) {
    for (sum, &activation) in sums.iter_mut().zip(activations) {
        *sum += scale * STEP * f32::from(activation);
    }
}
