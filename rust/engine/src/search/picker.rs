//! Choosing the next turn at a node where the side to move has a choice.

use arrayvec::ArrayVec;

use super::node::{Node, Searcher};
use crate::board::{Point, PointSet, Turn};
use crate::solver::Zone;
use crate::work::Pairs;

/// A turn to search.
#[derive(Clone, Copy)]
pub struct Pick {
    pub turn: Turn,
    /// How much less deep it is searched at first; `None` while no earlier turn holds.
    pub reduction: Option<i32>,
    /// Whether it has a good chance to end the node, so that the turns after it should wait.
    pub is_promising: bool,
}

/// Gives the table's turn, then the policy's, as many as may well reach beta. Turns that lose do not
/// count, and their refutations rule out others.
pub struct Picker {
    node: Node,
    /// How far the evaluation is above beta, where a bound is all that is asked for.
    lead: Option<i32>,
    table_turn: Option<Turn>,
    pairs: Pairs,
    /// The cost of the policy's first turn.
    likeliest: Option<i32>,
    /// A turn that costs too much to be searched unless all before it lose.
    unlikely: Option<(i32, Turn)>,
    /// The zones of the wins that refuted earlier turns. A turn outside one is left out.
    zones: ArrayVec<Zone, 8>,
    given: usize,
    /// The turns given that are not known to lose.
    holding: usize,
}

impl Picker {
    pub fn new(node: Node, lead: Option<i32>, table_turn: Option<Turn>) -> Self {
        Self {
            node,
            lead,
            table_turn,
            pairs: Pairs::new(node.color),
            likeliest: None,
            unlikely: None,
            zones: ArrayVec::new(),
            given: 0,
            holding: 0,
        }
    }

    /// The next turn, if another is worth a search.
    pub fn next(&mut self, searcher: &mut Searcher<'_>) -> Option<Pick> {
        let (tuning, Node { depth, .. }, rank) = (searcher.tuning, self.node, self.holding);
        let width = tuning.width(depth, self.node.is_principal());
        if rank >= width || self.given >= tuning.most_tries(width, rank > 0) {
            return None;
        }
        let limit = tuning.cost_limit(depth, rank, self.lead);
        if rank > 0 && self.next_cost() > limit {
            return None;
        }
        let (cost, turn) = match self.table_turn.filter(|_| self.given == 0) {
            Some(turn) => (0, turn),
            None => self.unlikely.take().or_else(|| self.ask_policy(searcher))?,
        };
        if rank > 0 && cost > limit {
            self.unlikely = Some((cost, turn));
            return None;
        }
        self.given += 1;
        self.holding += 1;
        let share = if self.node.is_principal() { tuning.principal_reduction } else { 100 };
        let reduction = (rank > 0).then(|| tuning.reduction(depth, rank, cost) * share / 100);
        // It would be searched even with no depth left.
        let is_promising = cost < tuning.cost_limit(0, rank, self.lead);
        Some(Pick { turn, reduction, is_promising })
    }

    /// Whether the zone of another refutation can be used.
    pub fn wants_zone(&self) -> bool {
        !self.zones.is_full()
    }

    /// Notes that a turn given loses, and to a win with which zone, if that is known.
    pub fn refute(&mut self, zone: Option<Zone>) {
        self.holding -= 1;
        self.zones.extend(zone);
    }

    /// About how much more than the likeliest the next turn costs.
    fn next_cost(&self) -> i32 {
        let listed = self.pairs.next_cost().zip(self.likeliest).map(|(cost, least)| cost - least);
        self.unlikely.map(|(cost, _)| cost).or(listed).unwrap_or(0)
    }

    /// The policy's next turn, and how much more it costs than the likeliest.
    fn ask_policy(&mut self, searcher: &mut Searcher<'_>) -> Option<(i32, Turn)> {
        let Searcher { worker, team, tuning, .. } = searcher;
        let bonus = |point| team.history.bonus(self.node.color, point, tuning.history_bonus);
        let partners = |first: Point| {
            self.zones.iter().fold(PointSet::ALL, |all, zone| all & zone.partners(first))
        };
        loop {
            let (cost, turn) = self.pairs.next_favouring(worker, partners, bonus)?;
            let likeliest = *self.likeliest.get_or_insert(cost);
            if self.table_turn != Some(turn) {
                return Some((cost - likeliest, turn));
            }
        }
    }
}
