//! The network's answers for a worker's position, from the table where it has been asked before.
//!
//! Each iteration and each repeated search comes back to the same positions, so nearly half of the
//! questions are old ones. An answer is the same whether it is cached or worked out.

use super::{Entry, Space, Worker};
use crate::board::{Color, POINTS, Point, PointSet};
use crate::eval::{Ranked, WIDTH, best_points};

/// `key` with one more word of a question in it.
fn mix(key: u64, word: u64) -> u64 {
    let product = u128::from(key ^ word) * 0x9e37_79b9_7f4a_7c15;
    product as u64 ^ (product >> 64) as u64
}

impl Worker<'_> {
    /// The log-odds that `color` wins, at the start of its turn.
    pub fn value(&mut self, color: Color) -> i32 {
        let key = self.key(Space::Values, color);
        if let Some(entry) = self.table.probe(key) {
            return entry.value.into();
        }
        let value = self.eval.value_of(self.board.placed(), color);
        self.table.store(key, Entry { value: value as i16, ..Entry::default() }, 8);
        value
    }

    /// The `most` likeliest of `points` for the next stone of `color`.
    pub fn best_points(
        &mut self,
        color: Color,
        stones_left: usize,
        points: PointSet,
        most: usize,
    ) -> Ranked {
        self.rank(color, None, stones_left, points, most)
    }

    /// The `most` likeliest of `points` for a turn's second stone, if `first` were its first.
    pub fn best_partners(
        &mut self,
        color: Color,
        first: Point,
        points: PointSet,
        most: usize,
    ) -> Ranked {
        self.rank(color, Some(first), 1, points, most)
    }

    /// Starts to fetch a ranking that will soon be asked for.
    #[inline(always)]
    pub fn prefetch_ranking(&self, color: Color, first: Option<Point>, most: usize) {
        self.table.rankings.prefetch(self.ranking_key(color, first, most));
    }

    /// The key of a ranking, but for the points that it is among.
    #[inline(always)]
    fn ranking_key(&self, color: Color, first: Option<Point>, most: usize) -> u64 {
        let question = first.map_or(POINTS, Point::index) + 512 * most.min(WIDTH);
        mix(self.key(Space::Values, color), question as u64)
    }

    fn rank(
        &mut self,
        color: Color,
        first: Option<Point>,
        stones_left: usize,
        points: PointSet,
        most: usize,
    ) -> Ranked {
        let among = points.words().into_iter().fold(stones_left as u64, mix);
        let key = self.ranking_key(color, first, most) ^ among >> 32;
        self.table.rankings.probe(key).unwrap_or_else(|| {
            self.eval.sync(self.board.placed());
            if let Some(first) = first {
                self.visit(Some(first));
                self.eval.push(first, color);
            }
            let ranked = best_points(&mut self.eval, color, stones_left, points, most);
            self.table.rankings.store(key, &ranked);
            ranked
        })
    }
}
