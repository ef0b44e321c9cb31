//! The gradient of the training losses, for the trainer on a CPU.
//!
//! One position's work fits in the cache, which makes this many times quicker than array code.
//! The trainer has the same network in JAX, for GPUs, and a test sets the two side by side.

use bytemuck::Zeroable;

use super::heads::{self, FEATURES, Heads, INPUTS, OUTPUTS, POLICY_GAIN, POLICY_SHIFT};
use super::lanes::{CEILING, CHANNELS, Channels, InstructionSet, Lanes, Row, with_lanes};
use super::lines::{Along, GATE_UNIT, along};
use super::network::ByPattern;
use super::regions::{self, GAIN_UNIT, Local, REGIONS, TILES, Tiling, tiles_of};
use super::shape::{FIRST_OF_LINE, HIDDEN, PER_LINE, PER_POINT, PER_REGION};
use super::{Network, PATTERNS, UNIT, features, swapped_patterns};
use crate::board::lines::{LINES, places};
use crate::board::{Color, POINTS, Point, Size};

/// Activations are whole numbers. The float layers see them in this unit.
const STEP: f32 = 1.0 / CEILING as f32;
const GATE_STEP: f32 = 1.0 / GATE_UNIT as f32;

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
    rows: ByPattern<Slopes<CHANNELS>>,
    gives: ByPattern<LineSlopes>,
    takes: ByPattern<LineSlopes>,
    line_bias: [f32; PER_LINE],
    /// Whether a pattern's gates let anything through. Those that are shut get no slope.
    is_open: Vec<bool>,
    gain: [f32; PER_REGION],
    bias: [f32; PER_REGION],
    heads: Box<Heads>,
    /// Each point's activations in the sample at hand.
    points: Box<[Row; POINTS]>,
    /// The cross-entropies of the value and of the policy, each times its share.
    pub losses: [f32; 2],
}

/// A gradient for each channel of both colours, aligned with the cache's lines.
#[derive(Clone, Copy, Zeroable)]
#[repr(C, align(64))]
struct Slopes<const N: usize>([f32; N]);

type LineSlopes = Slopes<{ 2 * PER_LINE }>;

/// A point on one of its lines where its gates are open, with the number of its pattern there.
#[derive(Clone, Copy, Zeroable)]
struct Link {
    point: u16,
    line: u16,
    row: u16,
}

/// A gradient for each of a region's or a tile's channels.
type LocalSlopes = [[f32; PER_REGION]; 2];

impl<'a> Gradient<'a> {
    /// The gradient of no samples.
    pub fn new(network: &'a Network) -> Self {
        let gates = network.lines.gives.iter().zip(network.lines.takes.iter());
        Self {
            network,
            rows: bytemuck::zeroed_box(),
            gives: bytemuck::zeroed_box(),
            takes: bytemuck::zeroed_box(),
            line_bias: Zeroable::zeroed(),
            is_open: gates.map(|(gives, takes)| [gives.0, takes.0] != [[[0; _]; 2]; 2]).collect(),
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
        let mut slopes = Vec::new();
        list_for_black(&self.rows, STEP, &mut slopes);
        list_for_black(&self.gives, GATE_STEP, &mut slopes);
        list_for_black(&self.takes, GATE_STEP, &mut slopes);
        slopes.extend(self.line_bias.map(|slope| slope * STEP));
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
        let (mut links, mut count) = ([Link::zeroed(); 4 * POINTS + 1], 0);
        for point in free() {
            let ([a, b, c, d], rows) = (rows_of(point), &*network.rows);
            let row =
                lanes.clip(lanes.add(lanes.add(rows[a], rows[b]), lanes.add(rows[c], rows[d])));
            self.points[point.index()] = row;
            pool = lanes.add(pool, row);
            regions::add_to_tile(lanes, &mut tiles, tiling.of(point), &row);
            for (place, row) in places(point).iter().zip([a, b, c, d]) {
                let (point, line) = (point.index() as u16, place.line.index() as u16);
                links[count] = Link { point, line, row: row as u16 };
                count += usize::from(self.is_open[row]);
            }
        }
        let (links, mut line_sums) = (&links[..count], [Along::all(0); LINES]);
        for (point, line, row) in links.iter().map(Link::indices) {
            let part = lanes.scale(along(&self.points[point]), network.lines.gives[row]);
            line_sums[line] = lanes.add(line_sums[line], part);
        }
        let mut regions = [Local::all(0); REGIONS];
        let total = network.regions.activate(lanes, &tiles, |at, region| regions[at] = region);
        let inputs = heads::inputs(&pool, &total, Color::Black);
        let hidden = network.trunk.hidden(lanes, &inputs, stone);
        let weights = network.heads.policy_weights(&hidden, stone);
        let (for_points, for_regions, for_lines) = heads::quantize(&weights, Color::Black);
        let from_regions = regions::tile_scores(lanes, &regions, for_regions);
        let mut weighed = [Along::all(0); LINES];
        network.lines.weigh(lanes, &line_sums, for_lines, &mut weighed);
        let mut scores = [f32::NEG_INFINITY; POINTS];
        for point in free() {
            let own = lanes.add_dot(Zeroable::zeroed(), self.points[point.index()], for_points);
            let rows = rows_of(point).map(|row| row as u16);
            let sum = lanes.total(network.lines.add_score(lanes, own, &weighed, point, rows));
            let score = sum.wrapping_add(from_regions[tiling.of(point)]);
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
        let (mut by_weight, mut by_region_score) = ([0.0; OUTPUTS], [0.0; REGIONS]);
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
        let mut lines = [[0.0; 2 * PER_LINE]; LINES];
        for (line, sum) in lines.iter_mut().zip(line_sums) {
            *line = floats(&lanes.clip(lanes.add(sum, network.lines.bias)));
        }
        let from_lines = self.through_lines(links, &lines, &by_score, &weights, &mut by_weight);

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
            let (mut slopes, from_lines) = (*from_tile, &from_lines[point.index()].0);
            add_scaled(&mut slopes[FIRST_OF_LINE..], 1.0, &from_lines[..PER_LINE]);
            add_scaled(&mut slopes[PER_POINT + FIRST_OF_LINE..], 1.0, &from_lines[PER_LINE..]);
            for (at, slope) in slopes.iter_mut().enumerate() {
                let unclipped = *slope + by_score[point.index()] * per_score[at];
                *slope = unless_clipped(activations[at], unclipped);
            }
            for row in rows_of(point) {
                add_scaled(&mut self.rows[row].0, 1.0, &slopes);
            }
        }
    }

    /// Goes back from the scores through the `lines`, given their activations. Fills in their part
    /// of `by_weight`, and returns the slopes of the activations that they read.
    #[inline(always)]
    fn through_lines(
        &mut self,
        links: &[Link],
        lines: &[[f32; 2 * PER_LINE]; LINES],
        by_score: &[f32; POINTS],
        weights: &[f32; OUTPUTS],
        by_weight: &mut [f32; OUTPUTS],
    ) -> [LineSlopes; POINTS] {
        let gates = &self.network.lines;
        let weights: [f32; 2 * PER_LINE] = std::array::from_fn(|at| weights[INPUTS + at]);
        let mut by_line = [LineSlopes::zeroed(); LINES];
        for (point, line, row) in links.iter().map(Link::indices) {
            let slope = by_score[point];
            add_scaled(&mut by_line[line].0, slope * GATE_STEP, &floats(&gates.takes[row]));
            add_products(&mut self.takes[row].0, slope * STEP, &lines[line], &weights);
        }
        let (mut by_weights, mut by_bias) = ([0.0; 2 * PER_LINE], [0.0; 2 * PER_LINE]);
        for (Slopes(slopes), line) in by_line.iter_mut().zip(lines) {
            add_products(&mut by_weights, STEP, line, slopes);
            for ((slope, &activation), weight) in slopes.iter_mut().zip(line).zip(weights) {
                let passes = activation > 0.0 && activation < f32::from(CEILING);
                *slope *= if passes { weight } else { 0.0 };
            }
            add_scaled(&mut by_bias, 1.0, slopes);
        }
        by_weight[INPUTS..].copy_from_slice(&by_weights);
        add_scaled(&mut self.line_bias, 1.0, &by_bias[..PER_LINE]);
        add_scaled(&mut self.line_bias, 1.0, &by_bias[PER_LINE..]);
        let mut by_point = [LineSlopes::zeroed(); POINTS];
        for (point, line, row) in links.iter().map(Link::indices) {
            let (given, slopes) = (floats(&along(&self.points[point])), &by_line[line].0);
            add_products(&mut self.gives[row].0, STEP, &given, slopes);
            add_products(&mut by_point[point].0, GATE_STEP, &floats(&gates.gives[row]), slopes);
        }
        by_point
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
        weights: &[f32; OUTPUTS],
        mut by_weight: [f32; OUTPUTS],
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

impl Link {
    #[inline(always)]
    fn indices(&self) -> (usize, usize, usize) {
        (self.point.into(), self.line.into(), self.row.into())
    }
}

/// Lists the slopes for a table in the file, which has Black's channels and serves both colours.
fn list_for_black<const N: usize>(table: &ByPattern<Slopes<N>>, step: f32, slopes: &mut Vec<f32>) {
    for rows in table.chunks_exact(PATTERNS) {
        for (row, twin) in rows.iter().zip(swapped_patterns()) {
            slopes.extend(row.0.iter().zip(&rows[twin].0[N / 2..]).map(|(a, b)| (a + b) * step));
        }
    }
}

#[inline(always)]
fn floats(along: &Along) -> [f32; 2 * PER_LINE] {
    let mut floats = [0.0; _];
    for (float, &whole) in floats.iter_mut().zip(along.0.as_flattened()) {
        *float = whole.into();
    }
    floats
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
fn add_products<const N: usize>(sums: &mut [f32; N], scale: f32, a: &[f32; N], b: &[f32; N]) {
    let mut new = *sums;
    for (sum, (a, b)) in new.iter_mut().zip(a.iter().zip(b)) {
        *sum += scale * a * b;
    }
    *sums = new;
}

#[inline(always)]
fn add_activations(sums: &mut [f32], scale: f32, activations: &[i16]) {
    for (sum, &activation) in sums.iter_mut().zip(activations) {
        *sum += scale * STEP * f32::from(activation);
    }
}
