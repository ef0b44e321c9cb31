//! The numbers that shape the search. `scripts/tune.py` tunes them together, by playing games.
//!
//! Depths are in eighths of a turn. Scores and policy costs are in `UNIT`s.

use crate::eval::UNIT;
use crate::solver::Bounds;

/// One turn of depth.
pub const TURN: i32 = 8;

/// One of the numbers, as a tuner sees it.
#[derive(Clone, Copy, Debug)]
pub struct Parameter {
    /// Its name in [`Tuning`].
    pub name: &'static str,
    /// The value that the engine plays with.
    pub value: i32,
    /// The least that makes sense.
    pub least: i32,
    /// The most that makes sense.
    pub most: i32,
}

macro_rules! parameters {
    ($($(#[$doc:meta])* $name:ident = $value:literal in $least:literal..=$most:literal;)*) => {
        /// A value for each parameter.
        #[derive(Clone, Copy, Debug)]
        pub struct Tuning { $($(#[$doc])* pub(super) $name: i32,)* }

        impl Tuning {
            /// Every parameter.
            pub const PARAMETERS: &[Parameter] = &[
                $(Parameter { name: stringify!($name), value: $value, least: $least, most: $most },)*
            ];

            /// Sets a parameter, within its range. Says whether there is one of that name.
            pub fn set(&mut self, name: &str, value: i32) -> bool {
                match name {
                    $(stringify!($name) => self.$name = value.clamp($least, $most),)*
                    _ => return false,
                }
                true
            }
        }

        impl Default for Tuning {
            fn default() -> Self {
                Self { $($name: $value,)* }
            }
        }
    };
}

parameters! {
    /// The depth that a turn costs whose stones are both forced.
    forced_cost = 3 in -4..=8;
    /// How much less deep each block after the first is searched at first.
    later_block_reduction = 7 in 0..=16;
    /// The depth lost by a side that has to block with one stone.
    threat_cost = -1 in -4..=8;
    /// Half the width of the root's first window around the last score.
    aspiration = 105 in 20..=200;

    /// Hundredths of a turn that every turn after the first is reduced by.
    reduction_base = -17 in -50..=100;
    /// The same for each doubling of its rank.
    reduction_by_rank = 20 in 0..=120;
    /// The same for each unit of its cost.
    reduction_by_cost = 34 in 0..=90;
    /// The same for each doubling of its rank and each turn of depth.
    reduction_by_depth = 2 in 0..=20;
    /// The reduction on the principal variation, in percent of that elsewhere.
    principal_reduction = 138 in 50..=170;
    /// The same at the root.
    root_reduction = 41 in 10..=110;

    /// The most that a point's record of cut-offs takes off its cost.
    history_bonus = 225 in 0..=500;
    /// How much of the network's recent error is added to its value, in percent.
    correction_share = 72 in 0..=150;
    /// How far the table's score of a position moves that value, in percent.
    table_share = 77 in 0..=100;

    /// How far above beta the evaluation must be to stand for a search.
    futility_base = 54 in -60..=150;
    /// The same for each turn of depth.
    futility_by_depth = 84 in 20..=250;
    /// What takes the place of `futility_base` when facing a single threat.
    futility_in_threat = 206 in -60..=300;

    /// Four times the number of turns that are searched at the horizon.
    width_base = 12 in 4..=30;
    /// The same for each turn of depth.
    width_by_depth = 12 in 4..=50;
    /// The turns that are tried, beyond twice the width, while all lose.
    desperate_tries = 16 in 0..=40;
    /// How much more than the likeliest a turn may cost and still be searched.
    cost_limit_base = 929 in 200..=1600;
    /// The same for each turn of depth.
    cost_limit_by_depth = 406 in 100..=900;
    /// How much less for each doubling of its rank.
    cost_limit_by_rank = 380 in 0..=600;
    /// How much more for each unit by which the evaluation is above beta, or less if it is below.
    cost_limit_by_lead = 1320 in 200..=1800;
    /// How much more on the principal variation.
    cost_limit_principal = 508 in -200..=1500;
    /// The turns searched at the root for each turn of depth.
    root_width = 16 in 4..=30;

    /// The solver's effort at the horizon.
    effort_base = 14 in 0..=28;
    /// The same for each turn of depth.
    effort_by_depth = 11 in 2..=20;
    /// The same on the principal variation.
    effort_principal = 8 in 0..=34;
    /// The same for each unit by which the side to move is behind.
    effort_behind = 3 in -6..=16;
    /// The most that it gets before the turns are searched, at a node that is likely to reach beta.
    hopeful_effort = 9 in 0..=50;
    /// How far below beta the evaluation of such a node may be.
    hopeful_margin = 33 in -200..=600;
    /// The solver's nodes at no effort. They double with each seven of effort.
    solver_nodes = 30 in 3..=60;
    /// The share of all nodes that the solver gets at the root, in percent.
    root_solver_share = 8 in 2..=30;
}

impl Tuning {
    /// The values that gave the prover the quickest proofs. Its attacker is always far ahead, and
    /// needs the solver most.
    pub(super) fn for_proofs() -> Self {
        Self {
            threat_cost: 4,
            futility_base: 10,
            effort_base: 17,
            effort_behind: 0,
            ..Self::default()
        }
    }

    /// How much less deep a turn is searched at first, given its rank and its cost above the
    /// likeliest.
    pub(super) fn reduction(&self, depth: i32, rank: usize, cost: i32) -> i32 {
        let by_rank = self.reduction_by_rank + self.reduction_by_depth * depth / TURN;
        let by_cost = self.reduction_by_cost * cost.clamp(0, 6 * UNIT) / UNIT;
        (self.reduction_base + by_rank * Bounds::rank_cost(rank) / 4 + by_cost).max(0) * TURN / 100
    }

    /// How far above beta the evaluation must be to stand for a search of `depth`, if it may at all.
    pub(super) fn futility_margin(&self, depth: i32, in_threat: bool) -> Option<i32> {
        let base = if in_threat { self.futility_in_threat } else { self.futility_base };
        (depth <= 4 * TURN).then_some((base + self.futility_by_depth * depth / TURN).max(0))
    }

    /// How many turns that do not lose are searched.
    pub(super) fn width(&self, depth: i32, principal: bool) -> usize {
        let linear = (self.width_base + self.width_by_depth * depth / TURN) / 4;
        let width = (linear + depth * depth / (TURN * TURN)).max(1) as usize;
        if principal { 2 * width } else { width }
    }

    /// How many turns are tried, losing ones included: more while none is known that `holds`.
    pub(super) fn most_tries(&self, width: usize, holds: bool) -> usize {
        if holds { width + width / 2 } else { 2 * width + self.desperate_tries as usize }
    }

    /// How much more than the likeliest a turn may cost and still be searched.
    /// The node's lead over beta says as much about the chance of a cut-off as the policy does.
    pub(super) fn cost_limit(&self, depth: i32, rank: usize, lead: Option<i32>) -> i32 {
        let by_lead = lead.map(|lead| self.cost_limit_by_lead * lead.clamp(-400, 300) / UNIT);
        self.cost_limit_base + self.cost_limit_by_depth * depth / TURN
            - self.cost_limit_by_rank * Bounds::rank_cost(rank) / 4
            + by_lead.unwrap_or(self.cost_limit_principal)
    }

    /// How many turns that do not lose are searched at the root, besides those shown.
    pub(super) fn root_turns(&self, depth: i32) -> usize {
        (self.root_width * depth / TURN) as usize
    }

    /// The effort that the solver gets at a node: more where more depends on it.
    pub(super) fn solver_effort(&self, depth: i32, principal: bool, value: i32) -> i32 {
        self.effort_base
            + self.effort_by_depth * depth.max(0) / TURN
            + self.effort_principal * i32::from(principal)
            - self.effort_behind * value.clamp(-2 * UNIT, 3 * UNIT) / UNIT
    }

    /// The most nodes that it may spend on that effort.
    pub(super) fn solver_nodes(&self, effort: i32) -> u64 {
        (self.solver_nodes as u64) << (effort / 7).clamp(0, 24)
    }

    /// The nodes that the solver gets at the root before an iteration, after `nodes` so far.
    pub(super) fn root_solver_nodes(&self, nodes: u64) -> u64 {
        (nodes / 100 * self.root_solver_share as u64).max(120)
    }
}
