//! The sums of pattern weights at each point, kept up to date with a board on demand.

use super::network::Row;
use super::patterns::{Arms, TABLES, for_each_viewer, pattern};
use super::{MAX_VALUE, Network};
use crate::board::{Color, POINTS, Point, PointSet};
use crate::cpu;

struct Frame {
    stone: (Point, Color),
    totals: [i32; 2],
    changes: usize,
}

/// Evaluates positions. Most of the solver's nodes need no value, so it does not follow the board
/// stone by stone: [`Evaluator::sync`] catches up.
pub struct Evaluator<'a> {
    network: &'a Network,
    arms: [Arms; POINTS],
    sums: [Row; POINTS],
    totals: [i32; 2],
    free: PointSet,
    frames: Vec<Frame>,
    /// Arms as they were before each change: point, direction, side and arm.
    changes: Vec<(Point, u8, u8, u8)>,
}

#[inline(always)]
fn replace(sum: &mut Row, old: &Row, new: &Row) {
    let pairs = old.as_flattened().iter().zip(new.as_flattened());
    for (sum, (old, new)) in sum.as_flattened_mut().iter_mut().zip(pairs) {
        *sum = sum.wrapping_add(new.wrapping_sub(*old));
    }
}

impl<'a> Evaluator<'a> {
    /// An evaluator of the empty board.
    pub fn new(network: &'a Network) -> Self {
        let arms = TABLES.empty_board;
        let sums = arms.map(|lines| {
            let mut sum = Row::default();
            lines
                .iter()
                .for_each(|&a| replace(&mut sum, &Row::default(), &network.rows[pattern(a)]));
            sum
        });
        let totals = [0, 1].map(|side| sums.iter().map(|sum| i32::from(sum[side][0])).sum());
        Self { network, arms, sums, totals, free: PointSet::ALL, frames: vec![], changes: vec![] }
    }

    /// Moves to the position with these stones, reusing those that both start with.
    pub fn sync(&mut self, stones: &[(Point, Color)]) {
        let shared = self.frames.iter().zip(stones).take_while(|(f, s)| f.stone == **s).count();
        while self.frames.len() > shared {
            pop(self);
        }
        stones[shared..].iter().for_each(|&(point, color)| self.push(point, color));
    }

    /// Adds a stone, until the next sync.
    pub fn push(&mut self, point: Point, color: Color) {
        push(self, point, color);
    }

    /// The log-odds that `color` wins, at the start of its turn.
    pub fn value(&self, color: Color) -> i32 {
        (self.totals[color as usize] / 4 + self.network.tempo).clamp(-MAX_VALUE, MAX_VALUE)
    }

    /// Scores free `points` for the next stone of `color`, which has `stones_left` to place.
    pub fn policy(&self, color: Color, stones_left: usize, points: &[Point], scores: &mut [i32]) {
        for (point, score) in points.iter().zip(scores) {
            *score = self.sums[point.index()][color as usize][3 - stones_left].into();
        }
    }
}

fn push(eval: &mut Evaluator<'_>, stone: Point, color: Color) {
    cpu::fast(
        #[inline(always)]
        || {
            let (next, rows) = (&TABLES.next[color as usize], &eval.network.rows);
            eval.frames.push(Frame {
                stone: (stone, color),
                totals: eval.totals,
                changes: eval.changes.len(),
            });
            eval.free.remove(stone);
            let mut totals =
                [0, 1].map(|side| eval.totals[side] - i32::from(eval.sums[stone.index()][side][0]));
            for_each_viewer(stone, |point, direction, side, step| {
                let arms = &mut eval.arms[point.index()][direction];
                let (before, after) = (arms[side], next[step][usize::from(arms[side])]);
                if before != after && eval.free.contains(point) {
                    let old = &rows[pattern(*arms)];
                    arms[side] = after;
                    let new = &rows[pattern(*arms)];
                    replace(&mut eval.sums[point.index()], old, new);
                    totals = [0, 1].map(|side| {
                        totals[side] + i32::from(new[side][0]) - i32::from(old[side][0])
                    });
                    eval.changes.push((point, direction as u8, side as u8, before));
                }
            });
            eval.totals = totals;
        },
    )
}

fn pop(eval: &mut Evaluator<'_>) {
    let Some(frame) = eval.frames.pop() else { return };
    let rows = &eval.network.rows;
    for (point, direction, side, before) in eval.changes.drain(frame.changes..) {
        let arms = &mut eval.arms[point.index()][usize::from(direction)];
        let old = &rows[pattern(*arms)];
        arms[usize::from(side)] = before;
        replace(&mut eval.sums[point.index()], old, &rows[pattern(*arms)]);
    }
    eval.free.insert(frame.stone.0);
    eval.totals = frame.totals;
}
