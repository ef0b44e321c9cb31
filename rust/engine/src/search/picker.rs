//! The order of the turns at a node where the side to move has a choice.

use arrayvec::ArrayVec;

use crate::board::{Color, Point, PointSet, Turn};
use crate::eval::Pairs;
use crate::solver::Zone;
use crate::work::Worker;

/// Gives the table's turn, then the policy's, which is not asked until they are needed.
pub struct Picker {
    color: Color,
    hint: Option<Turn>,
    hint_given: bool,
    pairs: Option<Pairs>,
    /// The cost of the policy's first turn.
    likeliest: Option<i32>,
    /// The zones of the wins that refuted earlier turns. A turn outside one is left out.
    pub zones: ArrayVec<Zone, 8>,
}

impl Picker {
    pub fn new(color: Color, hint: Option<Turn>) -> Self {
        Self {
            color,
            hint,
            hint_given: false,
            pairs: None,
            likeliest: None,
            zones: ArrayVec::new(),
        }
    }

    /// The next turn, and how much more it costs than the likeliest.
    pub fn next(&mut self, worker: &mut Worker<'_>) -> Option<(i32, Turn)> {
        if let Some(hint) = self.hint.filter(|_| !self.hint_given) {
            self.hint_given = true;
            return Some((0, hint));
        }
        let Worker { board, eval, .. } = worker;
        let pairs = self.pairs.get_or_insert_with(|| Pairs::new(board, eval, self.color));
        let partners = |first: Point| {
            self.zones.iter().fold(PointSet::ALL, |all, zone| all & zone.partners(first))
        };
        loop {
            let (cost, turn) = pairs.next(board, eval, partners)?;
            let likeliest = *self.likeliest.get_or_insert(cost);
            if self.hint != Some(turn) {
                return Some((cost - likeliest, turn));
            }
        }
    }
}
