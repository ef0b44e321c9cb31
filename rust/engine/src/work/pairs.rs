//! Lists a side's turns, likeliest first, and no more of them than are asked for.
//!
//! A pair is as likely as its first stone, times its second stone once the first is down. A first
//! stone's partners are scored only when its pairs could be the next to come.

use arrayvec::ArrayVec;

use super::Worker;
use crate::board::lines::reach;
use crate::board::{Color, Point, PointSet, Turn};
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
    /// The best points before any stone is down: partners wherever the first stone goes.
    shortlist: PointSet,
    waiting: ArrayVec<(i32, Turn), { WIDTH * PARTNERS }>,
    given: ArrayVec<Turn, { WIDTH * PARTNERS }>,
}

impl Pairs {
    /// The turns of `color`. The policy is not asked until one is wanted.
    pub fn new(color: Color) -> Self {
        Self {
            color,
            firsts: Ranked::new(),
            expanded: 0,
            shortlist: PointSet::EMPTY,
            waiting: ArrayVec::new(),
            given: ArrayVec::new(),
        }
    }

    /// The next turn and its cost. `partners` says which second stones may go with a first.
    pub fn next(
        &mut self,
        worker: &mut Worker<'_>,
        partners: impl Fn(Point) -> PointSet,
    ) -> Option<(i32, Turn)> {
        self.next_favouring(worker, partners, |_| 0)
    }

    /// About what the next turn will cost, without asking the policy; `None` if none is left.
    pub fn next_cost(&self) -> Option<i32> {
        let unexpanded = self.firsts.get(self.expanded).map(|first| first.0 + PARTNER_COST);
        self.waiting.iter().map(|pair| pair.0).chain(unexpanded).min()
    }

    /// The next turn, with each point's `bonus` taken off its cost.
    pub fn next_favouring(
        &mut self,
        worker: &mut Worker<'_>,
        partners: impl Fn(Point) -> PointSet,
        bonus: impl Fn(Point) -> i32,
    ) -> Option<(i32, Turn)> {
        if self.firsts.is_empty() {
            self.list_firsts(worker, &bonus);
        }
        loop {
            let best = self.waiting.iter().enumerate().min_by_key(|(_, pair)| pair.0);
            let best = best.map(|(at, pair)| (at, pair.0));
            match self.firsts.get(self.expanded) {
                Some(&(cost, first)) if best.is_none_or(|(_, best)| cost + PARTNER_COST < best) => {
                    self.expanded += 1;
                    self.expand(worker, cost, first, partners(first), &bonus);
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

    fn list_firsts(&mut self, worker: &mut Worker<'_>, bonus: impl Fn(Point) -> i32) {
        let empty = worker.board.stones().empty();
        let near = (worker.board.size().points() - empty).surroundings() & empty;
        let points = if near.count() > WIDTH { near } else { empty };
        self.firsts = worker.best_points(self.color, 2, points, WIDTH);
        self.shortlist = self.firsts.iter().map(|&(_, point)| point).collect();
        if let Some(threat) = worker.board.open_threat(!self.color, []) {
            self.firsts = worker.best_points(self.color, 2, threat.stones().collect(), 2);
        }
        self.firsts.iter_mut().for_each(|(cost, point)| *cost -= bonus(*point));
        self.firsts.sort_by_key(|first| first.0);
        self.prefetch(worker, 0);
    }

    /// How many partners each first stone gets.
    fn most_partners(&self) -> usize {
        if self.firsts.len() > 2 { PARTNERS } else { WIDTH }
    }

    /// Starts to fetch the partners of the first stone `at`.
    fn prefetch(&self, worker: &Worker<'_>, at: usize) {
        if let Some(&(_, first)) = self.firsts.get(at) {
            worker.prefetch_ranking(self.color, Some(first), self.most_partners());
        }
    }

    fn expand(
        &mut self,
        worker: &mut Worker<'_>,
        cost: i32,
        first: Point,
        allowed: PointSet,
        bonus: impl Fn(Point) -> i32,
    ) {
        self.prefetch(worker, self.expanded);
        let mut points = worker.board.completions(!self.color, first) & allowed;
        if points.count() > 2 * WIDTH {
            points &= self.shortlist | reach(first);
        }
        for (more, second) in worker.best_partners(self.color, first, points, self.most_partners())
        {
            self.waiting.push((cost + more - bonus(second), Turn::new(first, second)));
        }
    }
}
