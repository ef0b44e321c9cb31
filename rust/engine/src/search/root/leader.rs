//! The root's turns as the first thread to finish an iteration left them.
//!
//! The other threads drop that iteration and go on from there. So all use the same order and the
//! same windows, and the bounds that one stores in the table are those that the others need.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::turns::RootTurn;
use crate::work::lock;

#[derive(Default)]
pub struct Leader {
    /// The iterations finished. It changes only while `turns` is locked.
    depth: AtomicU32,
    turns: Mutex<Vec<RootTurn>>,
}

impl Leader {
    /// Whether some thread has finished more than `depth` iterations.
    #[inline(always)]
    pub fn is_past(&self, depth: u32) -> bool {
        self.depth.load(Relaxed) > depth
    }

    /// Offers the `turns` after that many iterations.
    pub(super) fn offer(&self, depth: u32, turns: &[RootTurn]) {
        let mut held = lock(&self.turns);
        if self.depth.fetch_max(depth, Relaxed) < depth {
            turns.clone_into(&mut held);
        }
    }

    /// The most iterations finished, and the turns after them.
    pub(super) fn latest(&self) -> (u32, Vec<RootTurn>) {
        let turns = lock(&self.turns);
        (self.depth.load(Relaxed), turns.clone())
    }
}
