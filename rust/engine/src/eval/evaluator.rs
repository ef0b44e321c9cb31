//! The network's first layer, updated stone by stone.
//!
//! Each free point holds the sum of its four patterns' embeddings, and the *pool* holds the sum of
//! all their activations. A stone changes one pattern at each of at most 40 points.

use super::heads::TASTE_SHIFT;
use super::lanes::{Lanes, Row, Scalar, Vector};
use super::patterns::{Arms, CLOSED_ARM, REACH, TABLES, for_each_viewer, pattern};
use super::{Network, PATTERNS};
use crate::board::{Color, POINTS, Point};
use crate::cpu;

const MOST_CHANGES: usize = 8 * REACH;

/// One arm that a stone changed.
#[derive(Clone, Copy, Default)]
struct Change {
    point: u16,
    /// Twice the direction, plus the side.
    slot: u8,
    before: u8,
    old_row: u16,
    new_row: u16,
}

/// What it takes to lift a stone again.
#[derive(Clone, Copy)]
struct Frame {
    pool: Row,
    stone: (Point, Color),
    arms: Arms,
    count: usize,
    changes: [Change; MOST_CHANGES],
}

/// Evaluates positions. Most of the solver's nodes need no value, so it does not follow the board
/// stone by stone: [`Evaluator::sync`] catches up.
pub struct Evaluator<'a> {
    network: &'a Network,
    vector: Option<Vector>,
    arms: [Arms; POINTS],
    sums: Box<[Row; POINTS]>,
    pool: Row,
    /// One for each stone down, up to `stones`; those beyond are spare.
    frames: Vec<Frame>,
    stones: usize,
}

/// Evaluates `$body` with `$lanes` bound to the evaluator's instructions.
macro_rules! with_lanes {
    ($vector:expr, |$lanes:ident| $body:expr) => {
        match $vector {
            Some($lanes) => cpu::fast(
                #[inline(always)]
                || $body,
            ),
            None => {
                let $lanes = Scalar;
                $body
            }
        }
    };
}

#[inline(always)]
fn row_number(direction: usize, arms: [u8; 2]) -> usize {
    direction / 2 * PATTERNS + pattern(arms)
}

impl<'a> Evaluator<'a> {
    /// An evaluator of the empty board, with vector instructions if the CPU has them.
    pub fn new(network: &'a Network) -> Self {
        let arms = TABLES.empty_board;
        let mut sums: Box<[Row; POINTS]> = bytemuck::zeroed_box();
        let mut pool = Row::default();
        for (sum, lines) in sums.iter_mut().zip(&arms) {
            for (direction, &arms) in lines.iter().enumerate() {
                *sum = Scalar.add(*sum, network.rows[row_number(direction, arms)]);
            }
            pool = Scalar.add(pool, Scalar.clip(*sum));
        }
        Self { network, vector: Vector::detect(), arms, sums, pool, frames: Vec::new(), stones: 0 }
    }

    /// The same evaluator on the scalar path.
    pub fn scalar(self) -> Self {
        Self { vector: None, ..self }
    }

    /// Moves to the position with these stones, reusing those that both start with.
    pub fn sync(&mut self, stones: &[(Point, Color)]) {
        let held = self.frames[..self.stones].iter();
        let shared = held.zip(stones).take_while(|(frame, stone)| frame.stone == **stone).count();
        with_lanes!(self.vector, |lanes| {
            while self.stones > shared {
                self.lift(lanes);
            }
            for &stone in &stones[shared..] {
                self.place(lanes, stone);
            }
        });
    }

    /// Adds a stone on a free point, until the next sync.
    pub fn push(&mut self, point: Point, color: Color) {
        with_lanes!(self.vector, |lanes| self.place(lanes, (point, color)));
    }

    /// The log-odds that `color` wins, at the start of its turn.
    pub fn value(&self, color: Color) -> i32 {
        with_lanes!(self.vector, |_lanes| self.network.heads.value(&self.pool, color))
    }

    /// Scores free `points` for the next stone of `color`, which has `stones_left` to place.
    pub fn policy(&self, color: Color, stones_left: usize, points: &[Point], scores: &mut [i32]) {
        with_lanes!(self.vector, |lanes| {
            let taste = self.network.heads.taste(&self.pool, color, stones_left);
            for (point, score) in points.iter().zip(scores) {
                *score = lanes.dot(lanes.clip(self.sums[point.index()]), taste) >> TASTE_SHIFT;
            }
        });
    }

    #[inline(always)]
    fn place(&mut self, lanes: impl Lanes, stone: (Point, Color)) {
        let (at, rows, next) =
            (stone.0.index(), &*self.network.rows, &TABLES.next[stone.1 as usize]);
        // A taken point's arms are closed, so that later stones pass it by.
        let arms = std::mem::replace(&mut self.arms[at], [[CLOSED_ARM; 2]; 4]);
        if self.stones == self.frames.len() {
            self.frames.push(Frame {
                pool: self.pool,
                stone,
                arms,
                count: 0,
                changes: [Change::default(); _],
            });
        }
        let frame = &mut self.frames[self.stones];
        (frame.pool, frame.stone, frame.arms) = (self.pool, stone, arms);
        self.stones += 1;

        // Every viewer is written down but only those that change are kept, which needs no branch.
        let mut count = 0;
        for_each_viewer(
            stone.0,
            #[inline(always)]
            |point, direction, side, step| {
                let line = &mut self.arms[point.index()][direction];
                let (before, other) = (line[side], line[1 - side]);
                let after = next[step][usize::from(before)];
                line[side] = after;
                frame.changes[count] = Change {
                    point: point.index() as u16,
                    slot: (2 * direction + side) as u8,
                    before,
                    old_row: row_number(direction, [before, other]) as u16,
                    new_row: row_number(direction, [after, other]) as u16,
                };
                count += usize::from(before != after);
            },
        );
        frame.count = count;

        let mut pool = lanes.sub(self.pool, lanes.clip(self.sums[at]));
        for change in &frame.changes[..count] {
            let sum = &mut self.sums[usize::from(change.point)];
            pool = lanes.sub(pool, lanes.clip(*sum));
            *sum = lanes.add(
                *sum,
                lanes.sub(rows[usize::from(change.new_row)], rows[usize::from(change.old_row)]),
            );
            pool = lanes.add(pool, lanes.clip(*sum));
        }
        self.pool = pool;
    }

    #[inline(always)]
    fn lift(&mut self, lanes: impl Lanes) {
        self.stones -= 1;
        let (frame, rows) = (&self.frames[self.stones], &*self.network.rows);
        for change in &frame.changes[..frame.count] {
            let point = usize::from(change.point);
            self.arms[point].as_flattened_mut()[usize::from(change.slot) % 8] = change.before;
            let sum = &mut self.sums[point];
            *sum = lanes.add(
                *sum,
                lanes.sub(rows[usize::from(change.old_row)], rows[usize::from(change.new_row)]),
            );
        }
        self.arms[frame.stone.0.index()] = frame.arms;
        self.pool = frame.pool;
    }
}
