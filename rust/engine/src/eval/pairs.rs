//! Lists a side's turns, likeliest first, and no more of them than are asked for.
//!
//! A pair is as likely as its first stone, times its second stone once the first is down. A first
//! stone's partners are scored only when its pairs could be the next to come.

use arrayvec::ArrayVec;

use super::{Evaluator, UNIT};
use crate::board::lines::reach;
use crate::board::{Board, Color, POINTS, Point, PointSet, Turn};
use crate::cpu;

/// The most points that are ranked at once, as first stones or as partners.
const WIDTH: usize = 24;
/// Partners kept for each first stone, when any point could be first.
const PARTNERS: usize = 10;

/// What the best partner of a first stone is taken to cost, until it is known.
const PARTNER_COST: i32 = 290;

/// Points with their cost, which is minus the logarithm of their chance; cheapest first.
pub type Ranked = ArrayVec<(i32, Point), WIDTH>;

/// `e` to the power of `score`, which is at most zero, within 6%; the same on every machine.
#[inline(always)]
fn exp(score: i32) -> f32 {
    const STEP: i32 = ((1 << 23) as f64 * std::f64::consts::LOG2_E) as i32 / UNIT;
    f32::from_bits((1f32.to_bits() as i32 + score.max(-30 * UNIT) * STEP) as u32)
}

/// The inverse of [`exp`].
#[inline(always)]
fn ln(value: f32) -> i32 {
    const STEP: i32 = ((1 << 23) as f64 * std::f64::consts::LOG2_E) as i32 / UNIT;
    (value.to_bits() as i32 - 1f32.to_bits() as i32) / STEP
}

/// The `most` likeliest of `points` for the next stone, in the position that `eval` is at.
pub fn best_points(
    eval: &Evaluator<'_>,
    color: Color,
    stones_left: usize,
    points: PointSet,
    most: usize,
) -> Ranked {
    if points == PointSet::EMPTY || most == 0 {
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
        scores[kept] = (score - top) << 9 | point.index() as i32;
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

/// The turns of two stones that leave the opponent no threat.
pub struct Pairs {
    color: Color,
    firsts: Ranked,
    expanded: usize,
    /// What is taken off the cost of each point.
    bonuses: [i16; POINTS],
    /// The best points before any stone is down: partners wherever the first stone goes.
    shortlist: PointSet,
    waiting: ArrayVec<(i32, Turn), { WIDTH * PARTNERS }>,
    given: ArrayVec<Turn, { WIDTH * PARTNERS }>,
}

impl Pairs {
    pub fn new(board: &Board, eval: &mut Evaluator<'_>, color: Color) -> Self {
        eval.sync(board.placed());
        let mut firsts = best_points(eval, color, 2, board.stones().empty(), WIDTH);
        let shortlist = firsts.iter().map(|&(_, point)| point).collect();
        if let Some(threat) = board.open_threat(!color, []) {
            firsts = best_points(eval, color, 2, threat.stones().collect(), 2);
        }
        let (waiting, given) = (ArrayVec::new(), ArrayVec::new());
        Self { color, firsts, expanded: 0, bonuses: [0; _], shortlist, waiting, given }
    }

    /// The same turns, with each point's bonus taken off its cost.
    pub fn favouring(mut self, bonuses: [i16; POINTS]) -> Self {
        self.firsts.iter_mut().for_each(|(cost, at)| *cost -= i32::from(bonuses[at.index()]));
        self.firsts.sort_unstable();
        Self { bonuses, ..self }
    }

    /// The next turn and its cost. `partners` says which second stones may go with a first.
    pub fn next(
        &mut self,
        board: &Board,
        eval: &mut Evaluator<'_>,
        partners: impl Fn(Point) -> PointSet,
    ) -> Option<(i32, Turn)> {
        loop {
            let best = self.waiting.iter().enumerate().min_by_key(|(_, pair)| pair.0);
            let best = best.map(|(at, pair)| (at, pair.0));
            match self.firsts.get(self.expanded) {
                Some(&(cost, first)) if best.is_none_or(|(_, best)| cost + PARTNER_COST < best) => {
                    self.expanded += 1;
                    self.expand(board, eval, cost, first, partners(first));
                }
                _ => {
                    let (cost, turn) = self.waiting.swap_remove(best?.0);
                    let [a, b] = turn.ends();
                    if !self.given.contains(&turn) && partners(a).contains(b) {
                        self.given.push(turn);
                        return Some((cost, turn));
                    }
                }
            }
        }
    }

    fn expand(
        &mut self,
        board: &Board,
        eval: &mut Evaluator<'_>,
        cost: i32,
        first: Point,
        allowed: PointSet,
    ) {
        let mut points = board.completions(!self.color, first) & allowed;
        if points.count() > 2 * WIDTH {
            points &= self.shortlist | reach(first);
        }
        eval.sync(board.placed());
        eval.push(first, self.color);
        let most = if self.firsts.len() > 2 { PARTNERS } else { WIDTH };
        let seconds = best_points(eval, self.color, 1, points, most);
        for (more, second) in seconds {
            let bonus = i32::from(self.bonuses[second.index()]);
            self.waiting.push((cost + more - bonus, Turn::new(first, second)));
        }
    }
}
