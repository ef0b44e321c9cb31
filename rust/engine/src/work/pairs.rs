//! Lists a side's turns, likeliest first, and no more of them than are asked for.
//!
//! A pair is as likely as its first stone, times its second stone once the first is down. A first
//! stone's partners are scored only when its pairs could be the next to come.

use arrayvec::ArrayVec;

use super::Worker;
use crate::board::lines::reach;
use crate::board::{Color, POINTS, Point, PointSet, Turn};
use crate::eval::{Ranked, WIDTH};

/// Partners kept for each first stone, when any point could be first.
const PARTNERS: usize = 10;

/// What the best partner of a first stone is taken to cost, until it is known.
const PARTNER_COST: i32 = 290;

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
    pub fn new(worker: &mut Worker<'_>, color: Color) -> Self {
        let mut firsts = worker.best_points(color, 2, worker.board.stones().empty(), WIDTH);
        let shortlist = firsts.iter().map(|&(_, point)| point).collect();
        if let Some(threat) = worker.board.open_threat(!color, []) {
            firsts = worker.best_points(color, 2, threat.stones().collect(), 2);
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
        worker: &mut Worker<'_>,
        partners: impl Fn(Point) -> PointSet,
    ) -> Option<(i32, Turn)> {
        loop {
            let best = self.waiting.iter().enumerate().min_by_key(|(_, pair)| pair.0);
            let best = best.map(|(at, pair)| (at, pair.0));
            match self.firsts.get(self.expanded) {
                Some(&(cost, first)) if best.is_none_or(|(_, best)| cost + PARTNER_COST < best) => {
                    self.expanded += 1;
                    self.expand(worker, cost, first, partners(first));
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

    fn expand(&mut self, worker: &mut Worker<'_>, cost: i32, first: Point, allowed: PointSet) {
        let mut points = worker.board.completions(!self.color, first) & allowed;
        if points.count() > 2 * WIDTH {
            points &= self.shortlist | reach(first);
        }
        let most = if self.firsts.len() > 2 { PARTNERS } else { WIDTH };
        for (more, second) in worker.best_partners(self.color, first, points, most) {
            let bonus = i32::from(self.bonuses[second.index()]);
            self.waiting.push((cost + more - bonus, Turn::new(first, second)));
        }
    }
}
