//! The effort that an attack by double threats takes, given its score.
//!
//! The numbers are those that found the most wins for the nodes, in positions from searches.

use super::attacks::Attack;
use super::odds::{doubt, score_of};
use crate::eval::UNIT;

/// What a certain attack costs.
pub const BASE_COST: i32 = 2;
/// What the attack that last won at the same ply costs at least.
const KILLER_COST: i32 = 3;
/// The effort that stands for a chance `e` times smaller.
const PER_NAT: i32 = 5;
/// From this effort on no attack costs anything, so that a search can show that there is no win.
const BOUNDLESS: i32 = 160;

/// The costs of one position's attacks.
#[derive(Clone, Copy)]
pub struct Costs {
    /// The score of an attack that costs the least.
    par: i32,
    /// The effort that must be left over, because the position may hold no win at all.
    reserve: i32,
    effort: i32,
}

impl Costs {
    /// For scored `attacks`, with the log-odds that any of them wins, and `effort` to spend.
    #[inline(always)]
    pub fn new(attacks: &[Attack], any_wins: i32, effort: i32) -> Self {
        // Attacks that are equally likely often all win, so they do not quite share their chance.
        let best = attacks.iter().map(|&attack| score_of(attack)).max().unwrap_or(any_wins);
        Self { par: best + (any_wins - best) * 3 / 5, reserve: as_effort(doubt(any_wins)), effort }
    }

    /// The cost of `attack`.
    #[inline(always)]
    pub fn of(self, attack: Attack) -> i32 {
        BASE_COST + as_effort((self.par - score_of(attack)).max(0))
    }

    /// The cost of the attack that last won at this ply, which may be among those `listed`.
    #[inline(always)]
    pub fn of_killer(self, listed: Option<&Attack>) -> i32 {
        KILLER_COST + listed.map_or(0, |&attack| (self.of(attack) - BASE_COST) * 2 / 5)
    }

    /// Whether an attack of this cost is worth a try.
    #[inline(always)]
    pub fn allow(self, cost: i32) -> bool {
        (cost + self.reserve <= self.effort) | (self.effort >= BOUNDLESS)
    }

    /// What an attack of this cost takes from the effort of the search below it.
    #[inline(always)]
    pub fn spent(self, cost: i32) -> i32 {
        if self.effort >= BOUNDLESS { 0 } else { cost + self.reserve * 2 / 5 }
    }
}

#[inline(always)]
fn as_effort(nats: i32) -> i32 {
    (PER_NAT * nats + UNIT / 2) / UNIT
}
