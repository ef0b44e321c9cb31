//! How long to search.

use std::time::Duration;

use crate::work::Control;

/// Kept in hand on a clock, for the time that passes outside the search.
const MARGIN: Duration = Duration::from_millis(30);
/// The turns that a clock's time is spread over.
const HORIZON: u32 = 16;

/// A game clock.
#[derive(Clone, Copy, Debug)]
pub struct Clock {
    /// The time that the side to move has.
    pub left: Duration,
    /// What it gains after each turn.
    pub increment: Duration,
}

impl Clock {
    /// The time that a turn should take, and the most that it may.
    fn budget(self) -> (Duration, Duration) {
        let left = self.left.saturating_sub(MARGIN);
        let usual = (left / HORIZON).saturating_add(self.increment);
        let most = usual.saturating_mul(2).min(left / 2);
        (usual.min(most), most)
    }
}

/// The search ends at the first of these.
#[derive(Clone, Copy, Debug, Default)]
pub struct Limits {
    /// Time for this turn.
    pub time: Option<Duration>,
    /// A clock to take the time from.
    pub clock: Option<Clock>,
    /// Turns ahead.
    pub depth: Option<u32>,
    /// Nodes on all threads.
    pub nodes: Option<u64>,
}

impl Limits {
    /// Sets the limits that can cut an iteration short.
    pub(super) fn impose(&self, control: &Control) {
        let times = [self.time, self.clock.map(|clock| clock.budget().1)];
        times.into_iter().flatten().for_each(|time| control.limit_time(time));
        control.limit_nodes(self.nodes.unwrap_or(u64::MAX));
    }

    /// Whether time saved is worth something: in play, as against analysis.
    pub(super) fn is_timed(&self) -> bool {
        self.time.is_some() || self.clock.is_some()
    }

    /// Whether to search deeper after `depth`. A best turn that has just changed earns more time.
    pub(super) fn allow_deeper(&self, depth: u32, elapsed: Duration, settled: bool) -> bool {
        let in_time = |clock: Clock| elapsed < clock.budget().0 / if settled { 2 } else { 1 };
        self.depth.is_none_or(|most| depth < most) && self.clock.is_none_or(in_time)
    }
}
