//! The part of the shared table that holds the policy's rankings, which are too long for an entry.
//!
//! As in the rest of it, a slot's first word is its key XOR all its data, which shows a torn slot.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use bytemuck::Zeroable;

use crate::board::Point;
use crate::eval::{Ranked, WIDTH};
use crate::memory;

const POINT_BITS: u32 = 9;
/// Fills the places after a ranking's last point.
const UNUSED: u32 = u32::MAX;

#[derive(Zeroable)]
#[repr(C, align(64))]
struct Slot {
    check: AtomicU64,
    /// Two points to a word, each below its cost.
    data: [AtomicU64; WIDTH / 2],
}

pub struct Rankings(Box<[Slot]>);

/// Each word is turned by its place, so that no two can cancel each other.
fn checksum(data: &[u64]) -> u64 {
    data.iter().fold(0, |sum: u64, word| sum.rotate_left(5) ^ word)
}

impl Rankings {
    /// `None` if the system refuses the memory.
    pub fn new(bytes: usize, threads: usize) -> Option<Self> {
        memory::zeroed((bytes / size_of::<Slot>()).max(1), threads).map(Self)
    }

    fn slot(&self, key: u64) -> &Slot {
        &self.0[(((key >> 32) * self.0.len() as u64) >> 32) as usize]
    }

    /// Starts to fetch the slot of `key`, which depends only on its upper half.
    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        let slot = self.slot(key);
        memory::prefetch(slot);
        memory::prefetch(&slot.data[WIDTH / 2 - 1]);
    }

    pub fn probe(&self, key: u64) -> Option<Ranked> {
        let slot = self.slot(key);
        let data = slot.data.each_ref().map(|word| word.load(Relaxed));
        (slot.check.load(Relaxed) ^ checksum(&data) == key).then(|| {
            let packed: [u32; WIDTH] = bytemuck::cast(data);
            let unpack = |packed: u32| {
                (packed as i32 >> POINT_BITS, Point::at(packed as usize % (1 << POINT_BITS)))
            };
            packed.into_iter().take_while(|&packed| packed != UNUSED).map(unpack).collect()
        })
    }

    /// Stores `ranked` over whatever its slot held.
    pub fn store(&self, key: u64, ranked: &Ranked) {
        let mut packed = [UNUSED; WIDTH];
        for (packed, (cost, point)) in packed.iter_mut().zip(ranked) {
            *packed = (cost << POINT_BITS) as u32 | point.index() as u32;
        }
        let (slot, data): (_, [u64; WIDTH / 2]) = (self.slot(key), bytemuck::cast(packed));
        slot.check.store(key ^ checksum(&data), Relaxed);
        slot.data.iter().zip(data).for_each(|(word, data)| word.store(data, Relaxed));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ranking_for(key: u64) -> Ranked {
        let entry = |at| ((key >> at) as i32 & 0xfff, Point::at((key >> at) as usize % 361));
        (0..key % (WIDTH as u64 + 1)).map(entry).collect()
    }

    #[test]
    fn racing_writers_never_mix_rankings() {
        let rankings = Rankings::new(1024, 1).unwrap();
        let race = |seed| {
            let mut rng = fastrand::Rng::with_seed(seed);
            let mut hits = 0;
            for _ in 0..50_000 {
                let key = rng.u64(1..100).wrapping_mul(0x9e37_79b9_7f4a_7c15);
                if let Some(ranked) = rankings.probe(key) {
                    assert_eq!(ranked, ranking_for(key));
                    hits += 1;
                }
                rankings.store(key, &ranking_for(key));
            }
            assert!(hits > 0);
        };
        std::thread::scope(|scope| (0..4).for_each(|seed| _ = scope.spawn(move || race(seed))));
    }
}
