//! Relevance zones: where more defending stones would have to go to spoil a proof.
//!
//! A proof fails only if a stone takes a point that it uses, or if stones give the defender four
//! in a window. Ring `n` (from 0) therefore holds the points used, and the free points of the
//! defender's live windows with `3 - n` stones or more. If the extra stones can be ordered so that
//! the `n`th lies outside ring `n`, the proof stands. From ring 3 on, that is the whole board.

use crate::board::lines::reach;
use crate::board::{Board, Color, Point, PointSet};

#[derive(Clone, Copy, Debug, Default)]
pub struct Zone {
    rings: [PointSet; 3],
    /// Whether the outer ring is kept. It is costly, and only proofs with free stones need it.
    deep: bool,
}

impl Zone {
    /// A zone with all three rings; the default has two.
    pub fn deep() -> Self {
        Self { deep: true, ..Self::default() }
    }

    /// The points where one of `stones` extra stones must go.
    pub fn ring(&self, stones: usize) -> PointSet {
        match stones {
            1 => self.rings[0],
            2 => self.rings[0] | self.rings[1],
            3 if self.deep => self.rings[0] | self.rings[1] | self.rings[2],
            _ => PointSet::ALL,
        }
    }

    /// Adds points that the proof uses.
    #[inline(always)]
    pub fn add_points(&mut self, points: PointSet) {
        self.rings[0] |= points;
    }

    /// Adds what matters when the opponent of `attacker` starts a turn on `board`.
    #[inline(always)]
    pub fn add_defender_to_play(&mut self, board: &Board, attacker: Color) {
        self.rings[0] |= board.gaps_in(attacker, 4) | board.gaps_in(!attacker, 3);
        self.rings[1] |= board.gaps_in(!attacker, 2);
        if self.deep {
            self.rings[2] |= board.gaps_in(!attacker, 1);
        }
    }

    /// Adds the zone of a part of the proof that must also bear `spare` stones of its own.
    pub fn add(&mut self, part: &Self, spare: usize) {
        for (ring, stones) in self.rings.iter_mut().zip(1..) {
            *ring |= part.ring(stones + spare);
        }
    }

    /// The second stones with which `first` could spoil a proof by double threats alone.
    #[inline(always)]
    pub fn partners(&self, first: Point) -> PointSet {
        if self.rings[0].contains(first) {
            PointSet::ALL
        } else if self.rings[1].contains(first) {
            self.rings[0] | self.rings[1] & reach(first)
        } else {
            self.rings[0]
        }
    }
}
