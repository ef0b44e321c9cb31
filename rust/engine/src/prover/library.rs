//! What has been proved so far, filed under the attacker's stones.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;

use super::lemma::{Lemma, Position, Zone};
use crate::board::{PointSet, Turn};

/// A turn that took a search to find, and won.
#[derive(Clone, Copy, Debug)]
pub struct Hint {
    /// Where it won.
    pub position: Position,
    /// The turn.
    pub turn: Turn,
    /// The nodes that its proof took.
    pub nodes: u64,
}

#[derive(Default)]
struct Shelf {
    /// Each with the points that it uses, which rule out most at a glance.
    zoned: Vec<(PointSet, Arc<Lemma>)>,
    /// By the defender's stones.
    exact: HashMap<PointSet, Arc<Lemma>>,
    hints: Vec<Hint>,
}

#[derive(Default)]
pub struct Library {
    shelves: HashMap<PointSet, Shelf>,
    /// About how much memory the lemmas take.
    pub bytes: usize,
}

fn weight(lemma: &Lemma) -> usize {
    200 + lemma.zone.as_ref().map_or(0, |_| size_of::<Zone>()) + lemma.step.bytes()
}

impl Library {
    /// A lemma by which the attacker, to move, wins within `turns`.
    pub fn find(&self, position: Position, turns: u32) -> Option<Arc<Lemma>> {
        let shelf = self.shelves.get(&position.attacker)?;
        let defender = position.defender;
        let clear = shelf.zoned.iter().filter(|(used, _)| *used & defender == PointSet::EMPTY);
        let zoned = clear.map(|(_, lemma)| lemma).filter(|l| l.room_against(defender).is_some());
        shelf
            .exact
            .get(&defender)
            .into_iter()
            .chain(zoned)
            .find(|l| l.step.win_in <= turns)
            .cloned()
    }

    pub fn add(&mut self, attacker: PointSet, lemma: &Arc<Lemma>) {
        self.bytes += weight(lemma);
        let shelf = self.shelves.entry(attacker).or_default();
        match &lemma.zone {
            Some(zone) => shelf.zoned.push((zone.used, lemma.clone())),
            None => _ = shelf.exact.insert(lemma.step.defender, lemma.clone()),
        }
    }

    /// Adds `lemma` unless it has one with the same stones and turn.
    pub fn add_if_new(&mut self, attacker: PointSet, lemma: &Arc<Lemma>) {
        let step = &lemma.step;
        let is_known = self.shelves.get(&attacker).is_some_and(|shelf| {
            let mut steps = shelf.zoned.iter().map(|(_, old)| &old.step);
            shelf.exact.contains_key(&step.defender)
                || steps.any(|old| (old.defender, old.turn) == (step.defender, step.turn))
        });
        if !is_known {
            self.add(attacker, lemma);
        }
    }

    pub fn add_hint(&mut self, hint: Hint) {
        let hints = &mut self.shelves.entry(hint.position.attacker).or_default().hints;
        if hint.turn.size() == 2 && hints.iter().all(|old| old.position != hint.position) {
            hints.push(hint);
        }
    }

    /// Up to `most` free turns that won with the same attacking stones: first against the most of
    /// these defending stones, and of those the cheapest.
    pub fn hints_for(&self, position: Position, most: usize) -> Vec<Turn> {
        let hints = self.shelves.get(&position.attacker).into_iter().flat_map(|shelf| &shelf.hints);
        let is_free = |turn: Turn| turn.stones().all(|point| !position.defender.contains(point));
        let rank = |hint: &Hint| {
            let shared = (hint.position.defender & position.defender).count();
            (Reverse(shared), hint.nodes, hint.turn)
        };
        let mut ranked = Vec::from_iter(hints.filter(|hint| is_free(hint.turn)).map(rank));
        let mut turns = Vec::new();
        while let Some(&(.., turn)) = ranked.iter().min().filter(|_| turns.len() < most) {
            turns.push(turn);
            ranked.retain(|other| other.2 != turn);
        }
        turns
    }

    pub fn hints(&self) -> Vec<Hint> {
        self.shelves.values().flat_map(|shelf| &shelf.hints).copied().collect()
    }

    /// Every lemma, with the attacker's stones.
    pub fn lemmas(&self) -> Vec<(PointSet, Arc<Lemma>)> {
        let mut all = Vec::new();
        for (&attacker, shelf) in &self.shelves {
            let lemmas = shelf.zoned.iter().map(|(_, lemma)| lemma).chain(shelf.exact.values());
            all.extend(lemmas.map(|lemma| (attacker, lemma.clone())));
        }
        all
    }

    /// Forgets the lemmas with a zone that no other builds on. They are the quickest to find again.
    pub fn thin_out(&mut self) {
        for shelf in self.shelves.values_mut() {
            shelf.zoned.retain(|(_, lemma)| Arc::strong_count(&lemma.step) > 1);
        }
        self.shelves
            .retain(|_, s| !(s.zoned.is_empty() && s.exact.is_empty() && s.hints.is_empty()));
        self.bytes = self.lemmas().iter().map(|(_, lemma)| weight(lemma)).sum();
    }
}
