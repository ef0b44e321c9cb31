//! What the threads learn during one search, and apply all over its tree.
//!
//! They share it, so that they want the same turns searched. An update that a race loses does no
//! harm.

use std::collections::HashMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicI16, AtomicI32, Ordering::Relaxed};

use crate::board::{Color, POINTS, Point, Turn};
use crate::solver::Zone;
use crate::work::lock;

/// For each side, the points that have lately cut off where likelier turns failed to.
pub struct History([[AtomicI16; POINTS]; 2]);

impl Default for History {
    fn default() -> Self {
        Self(bytemuck::Zeroable::zeroed())
    }
}

impl History {
    /// No entry is further from zero.
    const LIMIT: i32 = 1024;

    /// What a point's record takes off its cost: `most` at best.
    pub fn bonus(&self, color: Color, point: Point, most: i32) -> i32 {
        i32::from(self.0[color as usize][point.index()].load(Relaxed)) * most / Self::LIMIT
    }

    /// Notes that `best` cut off at `depth`, after the turns that `failed`.
    pub fn record(&self, color: Color, best: Turn, failed: &[Turn], depth: i32) {
        if failed.is_empty() {
            return;
        }
        let bonus = (40 + 6 * depth).min(400);
        for point in failed.iter().flat_map(|turn| turn.stones()) {
            self.add(color, point, -bonus / failed.len() as i32);
        }
        best.stones().for_each(|point| self.add(color, point, bonus));
    }

    /// The nearer an entry is to the limit, the less it gains.
    fn add(&self, color: Color, point: Point, bonus: i32) {
        let entry = &self.0[color as usize][point.index()];
        let old = i32::from(entry.load(Relaxed));
        entry.store((old + bonus - old * bonus.abs() / Self::LIMIT) as i16, Relaxed);
    }
}

/// For each side, how far the search's scores have lately been above the network's values.
///
/// The positions of one tree are alike, so the network tends to misjudge them all in the same way.
#[derive(Default)]
#[repr(align(64))]
pub struct Correction([AtomicI32; 2]);

impl Correction {
    /// The means are kept in this many parts of a score's unit.
    const PARTS: i32 = 16;
    const LARGEST_ERROR: i32 = 200;

    /// The running mean of the errors.
    pub fn of(&self, color: Color) -> i32 {
        self.0[color as usize].load(Relaxed) / Self::PARTS
    }

    /// Takes in one more error.
    pub fn record(&self, color: Color, error: i32) {
        let error = Self::PARTS * error.clamp(-Self::LARGEST_ERROR, Self::LARGEST_ERROR);
        let mean = self.0[color as usize].load(Relaxed);
        self.0[color as usize].store(mean + (error - mean) / 32, Relaxed);
    }
}

/// The zones of the wins met so far, by their positions' keys. Each iteration meets most again.
#[derive(Default)]
pub struct Zones(Mutex<HashMap<u64, Zone>>);

impl Zones {
    const MOST: usize = 7_000;

    pub fn get(&self, key: u64) -> Option<Zone> {
        lock(&self.0).get(&key).copied()
    }

    /// Keeps `zone`, and forgets all others if there are too many.
    pub fn record(&self, key: u64, zone: Zone) {
        let mut zones = lock(&self.0);
        if zones.len() == Self::MOST {
            zones.clear();
        }
        zones.insert(key, zone);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bonuses_favour_what_cut_off_and_stay_within_the_most() {
        let [shared, good, bad] = [0, 1, 2].map(Point::at);
        let history = History::default();
        for _ in 0..100 {
            history.record(Color::White, Turn::new(shared, good), &[Turn::new(shared, bad)], 80);
        }
        let bonuses = [0, 1, 2, 3].map(|at| history.bonus(Color::White, Point::at(at), 150));
        assert_eq!(bonuses[1..4], [150, -150, 0]);
        assert!(bonuses[0].abs() < 50);
        assert_eq!(history.bonus(Color::Black, good, 150), 0);
    }

    #[test]
    fn the_correction_follows_a_steady_error() {
        let correction = Correction::default();
        (0..300).for_each(|_| correction.record(Color::Black, -80));
        assert_eq!(Color::ALL.map(|color| correction.of(color)), [-78, 0]);
    }
}
