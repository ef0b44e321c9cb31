//! The policy's likeliest points, with their costs.

use arrayvec::ArrayVec;

use super::{Evaluator, UNIT};
use crate::board::{Color, POINTS, Point, PointSet};
use crate::cpu;

/// The most points that are ranked at once.
pub const WIDTH: usize = 24;

/// No point counts as further behind the best, so that its score fits in a word with its index.
const MOST_BEHIND: i32 = 1000 * UNIT;

/// Points with their cost, which is minus the logarithm of their chance; cheapest first.
pub type Ranked = ArrayVec<(i32, Point), WIDTH>;

/// What one part of a [`UNIT`] adds to the bits of a float, which count doublings.
const STEP: i32 = ((1 << 23) as f64 * std::f64::consts::LOG2_E) as i32 / UNIT;

/// `e` to the power of `score`, which is at most zero, within 6%; the same on every machine.
#[inline(always)]
pub fn exp(score: i32) -> f32 {
    f32::from_bits((1f32.to_bits() as i32 + score.max(-30 * UNIT) * STEP) as u32)
}

/// The inverse of [`exp`].
#[inline(always)]
pub fn ln(value: f32) -> i32 {
    (value.to_bits() as i32 - 1f32.to_bits() as i32) / STEP
}

/// The `most` likeliest of `points` for the next stone, in the position that `eval` is at.
pub fn best_points(
    eval: &mut Evaluator<'_>,
    color: Color,
    stones_left: usize,
    points: PointSet,
    most: usize,
) -> Ranked {
    if points.is_empty() || most == 0 {
        return Ranked::new();
    }
    let mut list = ArrayVec::<Point, POINTS>::new();
    for point in points {
        list.push(point);
    }
    let mut scores = [0; POINTS];
    eval.policy(color, stones_left, &list, &mut scores);
    cpu::fast(
        #[inline(always)]
        || rank(&list, &mut scores[..list.len()], most.min(WIDTH).min(list.len())),
    )
}

#[inline(always)]
fn rank(points: &[Point], scores: &mut [i32], most: usize) -> Ranked {
    let mut top = i32::MIN;
    for &score in &*scores {
        top = top.max(score);
    }
    // Raising a bar drops most of the board cheaply, as long as enough points are left.
    let mut bar = i32::MIN;
    for margin in [4 * UNIT, 6 * UNIT, 8 * UNIT] {
        if scores.len() > 2 * most
            && scores.iter().filter(|&&score| score > top - margin).count() >= most
        {
            bar = top - margin;
            break;
        }
    }
    let mut kept = 0;
    for (at, point) in points.iter().enumerate() {
        let score = scores[at];
        scores[kept] = (score - top).max(-MOST_BEHIND) << 9 | point.index() as i32;
        kept += usize::from(score > bar);
    }
    // Each key passes along a sorted row, with no branch, and the lowest falls off its end.
    let mut row = [i32::MIN; WIDTH];
    for &key in &scores[..kept] {
        let mut above = [key; WIDTH];
        above[1..].copy_from_slice(&row[..WIDTH - 1]);
        for (held, above) in row.iter_mut().zip(above) {
            *held = (*held).max(key.min(above));
        }
    }
    let total = ln(row[..most].iter().map(|key| exp(key >> 9)).sum());
    let mut ranked = Ranked::new();
    for key in &row[..most] {
        ranked.push((total - (key >> 9), Point::at((key & 511) as usize)));
    }
    ranked
}
