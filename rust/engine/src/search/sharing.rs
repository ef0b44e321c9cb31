//! How threads share a search. At a node, each defers the turns that another is searching.

use super::history::{Correction, History, Zones};
use super::node::Searcher;
use super::picker::{Pick, Picker};
use super::root::Leader;
use crate::board::Color;
use crate::work::{Claim, Space};

/// What the threads of one search have in common, besides the table.
#[derive(Default)]
pub struct Team {
    pub leader: Leader,
    pub history: History,
    pub correction: Correction,
    pub zones: Zones,
}

/// One thread's share of the turns of `color` at a node.
pub struct Share {
    color: Color,
    started: bool,
    deferred: Vec<Pick>,
}

impl Share {
    pub fn new(color: Color) -> Self {
        Self { color, started: false, deferred: Vec::new() }
    }

    /// The next turn for this thread, with a claim on it to hold during its search.
    pub fn next<'a>(
        &mut self,
        picker: &mut Picker,
        searcher: &mut Searcher<'a>,
    ) -> Option<(Pick, Option<Claim<'a>>)> {
        loop {
            // A turn that another thread has finished is in the table, and may end the node.
            let is_finished =
                |pick: &Pick| !searcher.worker.is_claimed(Space::Search, pick.turn, self.color);
            if let Some(at) = self.deferred.iter().position(is_finished) {
                return Some((self.deferred.remove(at), None));
            }
            let Some(pick) = picker.next(searcher) else {
                return (!self.deferred.is_empty()).then(|| (self.deferred.remove(0), None));
            };
            // All threads search the first turn, since it sets the bound, and those that may
            // well end the node. They divide the rest.
            let is_first = !std::mem::replace(&mut self.started, true);
            let claim = searcher.worker.claim(Space::Search, pick.turn, self.color);
            if claim.is_some() || is_first || pick.is_promising {
                return Some((pick, claim));
            }
            self.deferred.push(Pick { reduction: pick.reduction.or(Some(0)), ..pick });
        }
    }
}
