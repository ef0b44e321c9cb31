//! Counting nodes, and stopping when told to or when a limit is reached.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// Nodes between two looks at the clock: well under a millisecond.
const POLL: u64 = 128;

/// The work was cut short, and its result means nothing.
#[derive(Clone, Copy, Debug)]
pub struct Halt;

/// The limits of one search or solve, shared by its threads. Its clock starts when it is made.
#[derive(Debug)]
pub struct Control {
    started: Instant,
    /// The caller's flag, and those of the work that this is a part of.
    stops: Vec<Arc<AtomicBool>>,
    halted: Arc<AtomicBool>,
    nodes: AtomicU64,
    most_nodes: AtomicU64,
    most_micros: AtomicU64,
}

impl Control {
    /// No limit yet, except that `stop` is obeyed.
    pub fn new(stop: Arc<AtomicBool>) -> Self {
        Self {
            started: Instant::now(),
            stops: vec![stop],
            halted: Arc::default(),
            nodes: AtomicU64::new(0),
            most_nodes: AtomicU64::new(u64::MAX),
            most_micros: AtomicU64::new(u64::MAX),
        }
    }

    /// The limits for a part of this work that counts its own nodes, from now.
    pub(crate) fn part(&self) -> Self {
        let mut part = Self::new(self.halted.clone());
        part.stops.extend_from_slice(&self.stops);
        part.limit_time(self.time_left());
        part.limit_nodes(self.allowance());
        part
    }

    /// Lowers the limit on time.
    pub fn limit_time(&self, time: Duration) {
        self.most_micros.fetch_min(time.as_micros().try_into().unwrap_or(u64::MAX), Relaxed);
    }

    /// Lowers the limit on nodes.
    pub fn limit_nodes(&self, nodes: u64) {
        self.most_nodes.fetch_min(nodes, Relaxed);
    }

    /// Ends the work, without touching the caller's `stop`.
    pub fn halt(&self) {
        self.halted.store(true, Relaxed);
    }

    /// Time since the start.
    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    /// Nodes on all threads; exact once they have ended.
    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    /// Whether a limit has been reached.
    pub fn is_over(&self) -> bool {
        self.allowance() == 0
    }

    /// The time until the limit; very long if there is none.
    pub(crate) fn time_left(&self) -> Duration {
        Duration::from_micros(self.most_micros.load(Relaxed)).saturating_sub(self.elapsed())
    }

    /// Whether more than half of the time or of the nodes is used.
    pub(crate) fn is_half_spent(&self) -> bool {
        self.time_left() < self.elapsed() || self.allowance() < self.nodes()
    }

    /// How many more nodes may be searched: none once any limit is reached.
    pub(crate) fn allowance(&self) -> u64 {
        let over = self.halted.load(Relaxed)
            || self.stops.iter().any(|stop| stop.load(Relaxed))
            || self.time_left().is_zero();
        if over { 0 } else { self.most_nodes.load(Relaxed).saturating_sub(self.nodes()) }
    }
}

impl Default for Control {
    fn default() -> Self {
        Self::new(Arc::default())
    }
}

/// One thread's count of nodes.
pub struct Meter<'a> {
    control: &'a Control,
    nodes: u64,
    reported: u64,
    /// The count up to which the control need not be asked again.
    granted: u64,
    /// The count at which the innermost budget runs out.
    cap: u64,
    /// Whether the control's limits are set aside, to finish off a result.
    pub overtime: bool,
}

impl<'a> Meter<'a> {
    pub fn new(control: &'a Control) -> Self {
        Self { control, nodes: 0, reported: 0, granted: 0, cap: u64::MAX, overtime: false }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Counts a node, if there is room for one.
    #[inline(always)]
    pub fn tick(&mut self) -> Result<(), Halt> {
        self.check()?;
        self.nodes += 1;
        Ok(())
    }

    /// Counts nodes that were searched elsewhere, and says whether there is room for more.
    pub fn charge(&mut self, nodes: u64) -> Result<(), Halt> {
        self.nodes += nodes;
        self.poll();
        self.check()
    }

    /// Whether there is room for another node.
    #[inline(always)]
    pub fn check(&mut self) -> Result<(), Halt> {
        if self.nodes >= self.granted {
            self.poll();
        }
        if self.nodes < self.granted.min(self.cap) { Ok(()) } else { Err(Halt) }
    }

    #[cold]
    fn poll(&mut self) {
        self.report();
        let allowance = if self.overtime { POLL } else { self.control.allowance() };
        self.granted = self.nodes + allowance.min(POLL);
    }

    /// Adds this thread's latest nodes to the control's count.
    pub fn report(&mut self) {
        self.control.nodes.fetch_add(self.nodes - self.reported, Relaxed);
        self.reported = self.nodes;
    }

    /// Starts an inner budget, and returns the outer one for [`Meter::restore`].
    #[inline(always)]
    pub fn tighten(&mut self, nodes: u64) -> u64 {
        let outer = self.cap;
        self.cap = outer.min(self.nodes.saturating_add(nodes));
        outer
    }

    #[inline(always)]
    pub fn restore(&mut self, outer: u64) {
        self.cap = outer;
    }
}

impl Drop for Meter<'_> {
    fn drop(&mut self) {
        self.report();
    }
}
