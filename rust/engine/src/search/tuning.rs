//! The numbers that shape the search, tuned together by SPSA on games at about 10 ms a turn.
//!
//! Depths are in eighths of a turn. Scores and policy costs are in `UNIT`s.

use crate::eval::UNIT;
use crate::solver::Bounds;

/// One turn of depth.
pub const TURN: i32 = 8;
/// What a turn costs whose stones are both forced.
pub const FORCED_COST: i32 = 1;
/// How much less deep each block after the first is searched at first.
pub const LATER_BLOCK_REDUCTION: i32 = 6;
/// The depth gained by facing a single threat.
pub const THREAT_EXTENSION: i32 = 1;
/// Half the width of the root's first window around the last score.
pub const ASPIRATION: i32 = 80;

/// How much less deep a turn is searched at first, given its rank and its cost above the likeliest.
pub fn reduction(rank: usize, cost: i32) -> i32 {
    (50 * Bounds::rank_cost(rank) / 4 + 32 * cost.clamp(0, 6 * UNIT) / UNIT) * TURN / 100
}

/// How far above beta the evaluation must be to stand for a search of `depth`, if it may at all.
pub fn futility_margin(depth: i32) -> Option<i32> {
    (depth <= 4 * TURN).then_some(20 + 120 * depth / TURN)
}

/// How many turns that do not lose are searched.
pub fn width(depth: i32, principal: bool) -> usize {
    let width = (2 + 6 * depth / TURN + depth * depth / (TURN * TURN)) as usize;
    if principal { 2 * width } else { width }
}

/// How many turns are tried, losing ones included, once one that `holds` is found and before.
pub fn most_tries(width: usize, holds: bool) -> usize {
    if holds { width + width / 2 } else { 2 * width + 13 }
}

/// How much more than the likeliest a turn may cost and still be searched.
pub fn cost_limit(depth: i32) -> i32 {
    680 + 450 * depth / TURN
}

/// How many turns that do not lose are searched at the root, besides those shown.
pub fn root_width(depth: i32) -> usize {
    (14 * depth / TURN) as usize
}

/// The effort and the nodes that the solver gets at a node: more where more depends on it.
pub fn solver_budget(depth: i32, principal: bool) -> (i32, u64) {
    let effort = 7 + 5 * depth.max(0) / TURN + if principal { 10 } else { 0 };
    (effort, 25 << (effort / 4).min(24))
}

/// The nodes that the solver gets at the root before an iteration, after `nodes` so far.
pub fn root_solver_nodes(nodes: u64) -> u64 {
    (nodes / 8).max(120)
}
