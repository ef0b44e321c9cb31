//! The layer that tells the policy which points make good partners.
//!
//! Each row, column and diagonal sums some channels of its free points, and has an activation of
//! its own for each. A point's pattern on the line sets two *gates*: how much it gives to the line,
//! and how much of the line counts in its score. So the policy sees that a point would fill a
//! window together with one that also builds on another line.
//!
//! The value gains next to nothing from this. So the sums do not follow every stone: they catch up
//! when the policy is asked.

use bytemuck::{Pod, Zeroable};

use super::lanes::{Channels, Lanes, Row};
use super::network::ByPattern;
use super::patterns::{CLOSED_ROWS, Rows};
use super::shape::{FIRST_OF_LINE, PER_LINE, PER_POINT};
use crate::board::lines::{LINES, bits, places};
use crate::board::{POINTS, Point};

/// A gate counts in this many parts, as [`Lanes::scale`] takes it.
pub const GATE_UNIT: i32 = 256;

/// A line's channels: Black's, then White's.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Along(pub [[i16; PER_LINE]; 2]);

impl Channels for Along {}

/// The layer's weights.
pub struct Lines {
    /// The gates from a point to its line.
    pub gives: ByPattern<Along>,
    /// The gates from a line to a point's score.
    pub takes: ByPattern<Along>,
    pub bias: Along,
}

/// The numbers of a point's four lines, in the order of its patterns.
pub fn lines_of(point: Point) -> [usize; 4] {
    places(point).map(|place| place.line.index())
}

/// The part of a row that lines see.
#[inline(always)]
pub fn along(row: &Row) -> Along {
    let mut along = [[0; PER_LINE]; 2];
    along[0].copy_from_slice(&row.0[FIRST_OF_LINE..][..PER_LINE]);
    along[1].copy_from_slice(&row.0[PER_POINT + FIRST_OF_LINE..][..PER_LINE]);
    Along(along)
}

impl Lines {
    /// Each line's activations times the policy's `weights`, given the lines' `sums`.
    #[inline(always)]
    pub fn weigh(
        &self,
        lanes: impl Lanes,
        sums: &[Along; LINES],
        weights: Along,
        weighed: &mut [Along; LINES],
    ) {
        for (weighed, &sum) in weighed.iter_mut().zip(sums) {
            *weighed = lanes.scale(lanes.clip(lanes.add(sum, self.bias)), weights);
        }
    }

    /// Adds to a point's `partial` score what it takes from its four lines.
    #[inline(always)]
    pub fn add_score<L: Lanes>(
        &self,
        lanes: L,
        mut partial: L::Partial,
        weighed: &[Along; LINES],
        point: Point,
        rows: Rows,
    ) -> L::Partial {
        for (place, row) in places(point).iter().zip(rows) {
            let (line, gate) = (weighed[place.line.index()], self.takes[usize::from(row)]);
            partial = lanes.add_dot(partial, line, gate);
        }
        partial
    }
}

/// The lines' sums in the position that the policy was last asked about.
#[derive(Zeroable)]
pub struct LineSums {
    sums: [Along; LINES],
    /// Scratch space for [`Lines::weigh`].
    weighed: [Along; LINES],
    /// What each point was when it was counted in the sums.
    activations: [Along; POINTS],
    rows: [Rows; POINTS],
}

impl LineSums {
    /// The sums of no points.
    pub fn new() -> Box<Self> {
        let mut sums: Box<Self> = bytemuck::zeroed_box();
        sums.rows.fill(CLOSED_ROWS);
        sums
    }

    /// Moves to the position whose points have these `rows`, and these sums of `embeddings`.
    #[inline(always)]
    pub fn catch_up(
        &mut self,
        lanes: impl Lanes,
        lines: &Lines,
        rows: &[Rows; POINTS],
        embeddings: &[Row; POINTS],
    ) {
        const AT_ONCE: usize = u32::BITS as usize;
        let word = bytemuck::must_cast::<Rows, u64>;
        for first in (0..POINTS).step_by(AT_ONCE) {
            let mut changed = 0;
            for bit in 0..AT_ONCE.min(POINTS - first) {
                changed |=
                    u32::from(word(rows[first + bit]) != word(self.rows[first + bit])) << bit;
            }
            for point in bits(changed).map(|bit| Point::at(first + bit as usize)) {
                let at = point.index();
                let (old, old_rows) = (self.activations[at], self.rows[at]);
                let (new, rows) = (lanes.clip(along(&embeddings[at])), rows[at]);
                for direction in 0..4 {
                    let gate = |rows: Rows| lines.gives[usize::from(rows[direction])];
                    let (gained, lost) =
                        (lanes.scale(new, gate(rows)), lanes.scale(old, gate(old_rows)));
                    let sum = &mut self.sums[places(point)[direction].line.index()];
                    *sum = lanes.add(*sum, lanes.sub(gained, lost));
                }
                (self.activations[at], self.rows[at]) = (new, rows);
            }
        }
    }

    /// Gets ready for [`LineSums::add_score`], with the policy's `weights`.
    #[inline(always)]
    pub fn weigh(&mut self, lanes: impl Lanes, lines: &Lines, weights: Along) {
        lines.weigh(lanes, &self.sums, weights, &mut self.weighed);
    }

    /// As [`Lines::add_score`], in this position.
    #[inline(always)]
    pub fn add_score<L: Lanes>(
        &self,
        lanes: L,
        lines: &Lines,
        partial: L::Partial,
        point: Point,
    ) -> L::Partial {
        lines.add_score(lanes, partial, &self.weighed, point, self.rows[point.index()])
    }
}
