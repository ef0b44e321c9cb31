//! The network's first layer, updated stone by stone.
//!
//! Each free point holds the sum of its four patterns' embeddings, and the *totals* hold the sums
//! of their activations. A stone changes one pattern at each of at most 40 points.

use bytemuck::Zeroable;

use super::Network;
use super::heads::{self, POLICY_SHIFT};
use super::lanes::{Channels, InstructionSet, Lanes, Row, Scalar, with_lanes};
use super::lines::LineSums;
use super::patterns::{
    Arms, CLOSED_ARMS, CLOSED_ROWS, MOST_VIEWERS, Rows, TABLES, Viewer, row_number,
};
use super::regions::{self, Local, REGIONS, TILES, Tiling};
use crate::board::{Color, POINTS, Point, PointSet, Size};

type Stone = (Point, Color);

/// One arm that a stone changes.
#[derive(Clone, Copy)]
struct Change {
    viewer: Viewer,
    before: u8,
    after: u8,
    old_row: u16,
    new_row: u16,
}

/// The free points' activations, summed over the board and over each tile.
#[derive(Clone, Copy)]
struct Totals {
    board: Row,
    tiles: [Local; TILES],
}

impl Totals {
    const ZERO: Self = Self { board: Row([0; _]), tiles: [Local([[0; _]; _]); _] };

    #[inline(always)]
    fn value(&self, lanes: impl Lanes, network: &Network, color: Color) -> i32 {
        let regions = network.regions.activate(lanes, &self.tiles, |_, _| ());
        let inputs = heads::inputs(&self.board, &regions, color);
        network.heads.value(&network.trunk.hidden(lanes, &inputs, 0))
    }
}

/// A stone, and what it takes to lift it again.
#[derive(Clone, Copy)]
struct Frame {
    /// The totals once the stone is down.
    totals: Totals,
    stone: Stone,
    arms: Arms,
    rows: Rows,
    count: usize,
    changes: [Change; MOST_VIEWERS],
}

impl Frame {
    fn blank() -> Self {
        let (point, arms) = (Point::at(0), Arms::default());
        let viewer = Viewer { point, direction: 0, side: 0, step: 0 };
        let changes = [Change { viewer, before: 0, after: 0, old_row: 0, new_row: 0 }; _];
        Self {
            totals: Totals::ZERO,
            stone: (point, Color::Black),
            arms,
            rows: CLOSED_ROWS,
            count: 0,
            changes,
        }
    }
}

/// Evaluates positions. Most of the solver's nodes need no value, so it does not follow the board
/// stone by stone: [`Evaluator::sync`] catches up.
pub struct Evaluator<'a> {
    network: &'a Network,
    instructions: InstructionSet,
    tiling: Tiling,
    arms: [Arms; POINTS],
    rows: [Rows; POINTS],
    sums: Box<[Row; POINTS]>,
    lines: Box<LineSums>,
    /// One for the empty board, then one for each stone down, up to `stones`. Others are spare.
    frames: Vec<Frame>,
    stones: usize,
    taken: PointSet,
    /// The stone that was last imagined.
    imagined: Option<Point>,
}

impl<'a> Evaluator<'a> {
    /// An evaluator of the empty board, with vector instructions if the CPU has them.
    pub fn new(network: &'a Network, size: Size) -> Self {
        let (arms, tiling) = (TABLES.empty_board(size), Tiling::new(size));
        let mut sums: Box<[Row; POINTS]> = bytemuck::zeroed_box();
        let rows: [Rows; _] = arms.map(|arms| std::array::from_fn(|at| row_number(at, arms[at])));
        let mut empty = Frame::blank();
        for point in size.points() {
            let sum = &mut sums[point.index()];
            for row in rows[point.index()] {
                *sum = Scalar.add(*sum, network.rows[usize::from(row)]);
            }
            let activations = Scalar.clip(*sum);
            empty.totals.board = Scalar.add(empty.totals.board, activations);
            regions::add_to_tile(Scalar, &mut empty.totals.tiles, tiling.of(point), &activations);
        }
        Self {
            network,
            instructions: InstructionSet::fastest(),
            tiling,
            arms,
            rows,
            sums,
            lines: LineSums::new(),
            frames: vec![empty],
            stones: 0,
            taken: PointSet::EMPTY,
            imagined: None,
        }
    }

    /// The same evaluator with other instructions.
    pub(crate) fn on(self, instructions: InstructionSet) -> Self {
        Self { instructions, ..self }
    }

    /// Moves to the position with these stones.
    pub fn sync(&mut self, stones: &[Stone]) {
        with_lanes!(self.instructions, |lanes| {
            if let Some(last) = self.approach(lanes, stones) {
                self.place(lanes, last);
            }
        });
    }

    /// The value of the position with these stones, for `color`. This is quicker than a sync,
    /// since the last stone is only imagined, but it leaves the evaluator at some other position.
    pub fn value_of(&mut self, stones: &[Stone], color: Color) -> i32 {
        with_lanes!(self.instructions, |lanes| {
            let last = self.approach(lanes, stones);
            if let Some(last) = last {
                self.imagined = Some(last.0);
                self.follow::<false>(lanes, last);
            }
            self.frames[self.stones + usize::from(last.is_some())].totals.value(
                lanes,
                self.network,
                color,
            )
        })
    }

    /// Adds a stone on a free point, until the next sync.
    pub fn push(&mut self, point: Point, color: Color) {
        with_lanes!(self.instructions, |lanes| self.place(lanes, (point, color)));
    }

    /// The log-odds that `color` wins, at the start of its turn.
    pub fn value(&self, color: Color) -> i32 {
        with_lanes!(self.instructions, |lanes| self.frames[self.stones].totals.value(
            lanes,
            self.network,
            color
        ))
    }

    /// Scores free `points` for the next stone of `color`, which has `stones_left` to place.
    pub fn policy(
        &mut self,
        color: Color,
        stones_left: usize,
        points: &[Point],
        scores: &mut [i32],
    ) {
        with_lanes!(self.instructions, |lanes| {
            let (network, totals) = (self.network, &self.frames[self.stones].totals);
            let mut regions = [Local::all(0); REGIONS];
            let total =
                network.regions.activate(lanes, &totals.tiles, |at, region| regions[at] = region);
            let stone = usize::from(stones_left == 1);
            let inputs = heads::inputs(&totals.board, &total, color);
            let hidden = network.trunk.hidden(lanes, &inputs, stone);
            let weights = network.heads.policy_weights(&hidden, stone);
            let (for_points, for_regions, for_lines) = heads::quantize(&weights, color);
            let from_regions = regions::tile_scores(lanes, &regions, for_regions);
            self.lines.catch_up(lanes, &network.lines, &self.rows, &self.sums);
            self.lines.weigh(lanes, &network.lines, for_lines);
            for (&point, score) in points.iter().zip(scores) {
                let activations = lanes.clip(self.sums[point.index()]);
                let own = lanes.add_dot(Zeroable::zeroed(), activations, for_points);
                let sum = lanes.total(self.lines.add_score(lanes, &network.lines, own, point));
                *score = sum.wrapping_add(from_regions[self.tiling.of(point)]) >> POLICY_SHIFT;
            }
        });
    }

    /// Moves to the position with `stones` but for one, which it returns. It keeps the stones that
    /// it can, in whatever order they came: turns that follow each other often share one.
    #[inline(always)]
    fn approach(&mut self, lanes: impl Lanes, stones: &[Stone]) -> Option<Stone> {
        let held = self.frames[1..=self.stones].iter().map(|frame| &frame.stone);
        let same = held.clone().zip(stones).take_while(|(held, stone)| held == stone).count();
        let rest = &stones[same..];
        let kept = same + held.skip(same).take_while(|stone| rest.contains(stone)).count();
        while self.stones > kept {
            self.lift(lanes);
        }
        let mut last = None;
        for &(mut stone) in rest {
            if self.taken.contains(stone.0) {
                continue;
            }
            // A stone that is wanted twice running will probably be wanted again.
            if let Some(last) = &mut last {
                if self.imagined != Some(stone.0) {
                    std::mem::swap(last, &mut stone);
                }
                self.place(lanes, stone);
            } else {
                last = Some(stone);
            }
        }
        last
    }

    /// Lists in the next frame the arms that `stone` changes.
    #[inline(always)]
    fn list_changes(&mut self, stone: Stone) {
        if self.stones + 1 == self.frames.len() {
            self.frames.push(Frame::blank());
        }
        let (tables, frame) = (&*TABLES, &mut self.frames[self.stones + 1]);
        let next = &tables.next[stone.1 as usize];
        // Every viewer is written down but only those that change are kept, which needs no branch.
        let mut count = 0;
        for &viewer in &tables.viewers[stone.0.index()] {
            let before = *viewer.arm_in(&mut self.arms);
            let after = next[usize::from(viewer.step)][usize::from(before)];
            frame.changes[count] = Change { viewer, before, after, old_row: 0, new_row: 0 };
            count += usize::from(before != after);
        }
        for Change { viewer, after, old_row, new_row, .. } in &mut frame.changes[..count] {
            let other = *Viewer { side: viewer.side ^ 1, ..*viewer }.arm_in(&mut self.arms);
            *old_row = *viewer.row_in(&mut self.rows);
            *new_row = row_number(viewer.direction.into(), [*after, other]);
        }
        (frame.stone, frame.count) = (stone, count);
    }

    /// Fills in the next frame for `stone`. The points change too only if it is `PLACED`.
    #[inline(always)]
    fn follow<const PLACED: bool>(&mut self, lanes: impl Lanes, stone: Stone) {
        self.list_changes(stone);
        let [.., before, frame] = &mut self.frames[..self.stones + 2] else { unreachable!() };
        let (tiles, rows) = (&mut frame.totals.tiles, &*self.network.rows);
        *tiles = before.totals.tiles;
        let lost = lanes.sub(Row::all(0), lanes.clip(self.sums[stone.0.index()]));
        regions::add_to_tile(lanes, tiles, self.tiling.of(stone.0), &lost);
        let mut board = lanes.add(before.totals.board, lost);
        for change in &frame.changes[..frame.count] {
            let point = change.viewer.point;
            let old = self.sums[point.index()];
            let new = exchange(lanes, old, rows, change.old_row, change.new_row);
            let gained = lanes.sub(lanes.clip(new), lanes.clip(old));
            board = lanes.add(board, gained);
            regions::add_to_tile(lanes, tiles, self.tiling.of(point), &gained);
            if PLACED {
                self.sums[point.index()] = new;
                *change.viewer.arm_in(&mut self.arms) = change.after;
                *change.viewer.row_in(&mut self.rows) = change.new_row;
            }
        }
        frame.totals.board = board;
    }

    #[inline(always)]
    fn place(&mut self, lanes: impl Lanes, stone: Stone) {
        self.follow::<true>(lanes, stone);
        self.stones += 1;
        self.taken.insert(stone.0);
        // A taken point's arms are closed, so that later stones pass it by.
        let (frame, at) = (&mut self.frames[self.stones], stone.0.index());
        frame.arms = std::mem::replace(&mut self.arms[at], CLOSED_ARMS);
        frame.rows = std::mem::replace(&mut self.rows[at], CLOSED_ROWS);
    }

    #[inline(always)]
    fn lift(&mut self, lanes: impl Lanes) {
        let (frame, rows) = (&self.frames[self.stones], &*self.network.rows);
        for change in &frame.changes[..frame.count] {
            *change.viewer.arm_in(&mut self.arms) = change.before;
            *change.viewer.row_in(&mut self.rows) = change.old_row;
            let sum = &mut self.sums[change.viewer.point.index()];
            *sum = exchange(lanes, *sum, rows, change.new_row, change.old_row);
        }
        self.arms[frame.stone.0.index()] = frame.arms;
        self.rows[frame.stone.0.index()] = frame.rows;
        self.taken.remove(frame.stone.0);
        self.stones -= 1;
    }
}

/// `sum` with one embedding in place of another.
#[inline(always)]
fn exchange(lanes: impl Lanes, sum: Row, rows: &[Row], old: u16, new: u16) -> Row {
    lanes.add(sum, lanes.sub(rows[usize::from(new)], rows[usize::from(old)]))
}
