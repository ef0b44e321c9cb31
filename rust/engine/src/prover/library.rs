//! What has been proved so far, filed under the attacker's stones.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;

use super::lemma::{Lemma, LemmaZone, Position};
use crate::board::{PointSet, Turn};
use crate::cpu;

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

/// All that is known with one set of attacking stones.
#[derive(Default)]
struct Bucket {
    /// Each with the points that it uses, so that most can be ruled out without reading them.
    zoned: Vec<(PointSet, Arc<Lemma>)>,
    /// By the defender's stones.
    exact: HashMap<PointSet, Arc<Lemma>>,
    hints: Vec<Hint>,
}

#[derive(Default)]
pub struct Library {
    buckets: HashMap<PointSet, Bucket>,
    /// About how much memory the lemmas take.
    pub bytes: usize,
}

fn weight(lemma: &Lemma) -> usize {
    200 + lemma.zone.as_ref().map_or(0, |_| size_of::<LemmaZone>()) + lemma.step.bytes()
}

impl Library {
    /// A lemma by which the attacker, to move, wins within `turns`.
    pub fn find(&self, position: Position, turns: u32) -> Option<Arc<Lemma>> {
        let bucket = self.buckets.get(&position.attacker)?;
        let defender = position.defender;
        let is_short = |lemma: &Lemma| lemma.step.win_in <= turns;
        if let Some(lemma) = bucket.exact.get(&defender).filter(|lemma| is_short(lemma)) {
            return Some(lemma.clone());
        }
        cpu::fast(
            #[inline(always)]
            || {
                for (used, lemma) in &bucket.zoned {
                    if used.is_disjoint(&defender)
                        && is_short(lemma)
                        && lemma.room_against(defender).is_some()
                    {
                        return Some(lemma.clone());
                    }
                }
                None
            },
        )
    }

    pub fn add(&mut self, attacker: PointSet, lemma: &Arc<Lemma>) {
        self.bytes += weight(lemma);
        let bucket = self.buckets.entry(attacker).or_default();
        match &lemma.zone {
            Some(zone) => bucket.zoned.push((zone.used, lemma.clone())),
            None => _ = bucket.exact.insert(lemma.step.defender, lemma.clone()),
        }
    }

    /// Adds `lemma` unless it has one with the same stones and turn.
    pub fn add_if_new(&mut self, attacker: PointSet, lemma: &Arc<Lemma>) {
        let step = &lemma.step;
        let is_known = self.buckets.get(&attacker).is_some_and(|bucket| {
            let mut steps = bucket.zoned.iter().map(|(_, old)| &old.step);
            bucket.exact.contains_key(&step.defender)
                || steps.any(|old| (old.defender, old.turn) == (step.defender, step.turn))
        });
        if !is_known {
            self.add(attacker, lemma);
        }
    }

    pub fn add_hint(&mut self, hint: Hint) {
        let hints = &mut self.buckets.entry(hint.position.attacker).or_default().hints;
        if hint.turn.size() == 2 && hints.iter().all(|old| old.position != hint.position) {
            hints.push(hint);
        }
    }

    /// The hint that won in this very position.
    pub fn hint_at(&self, position: Position) -> Option<Hint> {
        let hints = &self.buckets.get(&position.attacker)?.hints;
        hints.iter().find(|hint| hint.position == position).copied()
    }

    /// Up to `most` free turns that won with the same attacking stones: first against the most of
    /// these defending stones, and of those the cheapest.
    pub fn hints_for(&self, position: Position, most: usize) -> Vec<Turn> {
        let hints =
            self.buckets.get(&position.attacker).into_iter().flat_map(|bucket| &bucket.hints);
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
        self.buckets.values().flat_map(|bucket| &bucket.hints).copied().collect()
    }

    /// Every lemma, with the attacker's stones.
    pub fn lemmas(&self) -> Vec<(PointSet, Arc<Lemma>)> {
        let mut all = Vec::new();
        for (&attacker, bucket) in &self.buckets {
            let lemmas = bucket.zoned.iter().map(|(_, lemma)| lemma).chain(bucket.exact.values());
            all.extend(lemmas.map(|lemma| (attacker, lemma.clone())));
        }
        all
    }

    /// Forgets the lemmas with a zone that no other builds on. They are the quickest to find again.
    pub fn thin_out(&mut self) {
        for bucket in self.buckets.values_mut() {
            bucket.zoned.retain(|(_, lemma)| Arc::strong_count(&lemma.step) > 1);
        }
        self.buckets
            .retain(|_, s| !(s.zoned.is_empty() && s.exact.is_empty() && s.hints.is_empty()));
        self.bytes = self.lemmas().iter().map(|(_, lemma)| weight(lemma)).sum();
    }
}
