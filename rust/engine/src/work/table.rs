//! The lock-free hash table that all threads share.
//!
//! A slot is two words, the data and the key XOR the data. A slot torn by two writers, like one
//! that holds another position, fails the comparison with the full 64-bit key.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use bytemuck::Zeroable;

use super::claims::Claims;
use super::rankings::Rankings;
use crate::board::{Color, Turn};
use crate::memory;

/// The system refused the memory for a table.
#[derive(Debug, thiserror::Error)]
#[error("there is not enough memory for a table of {0} MB")]
pub struct OutOfMemory(pub usize);

/// The kinds of entry. Each sees its own keys.
#[derive(Clone, Copy)]
pub enum Space {
    Search,
    DoubleThreats,
    SingleThreats,
    /// Turns that won, or seemed to, for the solver to try first.
    Hints,
    /// What the network said.
    Values,
}

impl Space {
    #[inline(always)]
    pub fn salt(self, color: Color) -> u64 {
        (2 * self as u64 + color as u64 + 1).wrapping_mul(0xd6e8_feb8_6659_fd93)
    }
}

/// What is known of a position. Each [`Space`] gives the numbers its own meaning.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    pub turn: Option<Turn>,
    pub value: i16,
    pub depth: u8,
    pub flags: u8,
}

/// The bytes that rankings get at most. A search seldom comes back to older ones.
const MOST_FOR_RANKINGS: usize = 32 << 20;
const WORTH_SHIFT: u32 = 50;
const GENERATION_SHIFT: u32 = 57;
const SEVEN_BITS: u64 = 127;

#[derive(Zeroable)]
#[repr(align(64))]
struct Bucket([[AtomicU64; 2]; 4]);

pub struct Table {
    buckets: Box<[Bucket]>,
    generation: AtomicU64,
    pub claims: Claims,
    pub(super) rankings: Rankings,
}

impl Table {
    pub fn new(kilobytes: usize, threads: usize) -> Result<Self, OutOfMemory> {
        let bytes = kilobytes.max(1).saturating_mul(1024);
        let for_rankings = (bytes / 4).min(MOST_FOR_RANKINGS);
        let buckets = memory::zeroed((bytes - for_rankings) / size_of::<Bucket>(), threads);
        let (buckets, rankings) = buckets
            .zip(Rankings::new(for_rankings, threads))
            .ok_or(OutOfMemory(kilobytes / 1024))?;
        Ok(Self { buckets, generation: AtomicU64::new(0), claims: Claims::new(threads), rankings })
    }

    pub fn clear(&mut self) {
        bytemuck::fill_zeroes(&mut self.buckets);
        self.generation.store(0, Relaxed);
    }

    /// Makes the present entries give way sooner to new ones.
    pub fn age(&self) {
        self.generation.fetch_add(1, Relaxed);
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> &Bucket {
        &self.buckets[((u128::from(key) * self.buckets.len() as u128) >> 64) as usize]
    }

    /// Starts to fetch the memory that a probe of `key` will read.
    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        memory::prefetch(self.bucket(key));
    }

    #[inline(always)]
    pub fn probe(&self, key: u64) -> Option<Entry> {
        self.bucket(key).0.iter().find_map(|[check, data]| {
            let data = data.load(Relaxed);
            (check.load(Relaxed) ^ data == key).then(|| Entry {
                turn: Turn::unpack(data),
                value: (data >> Turn::BITS) as i16,
                depth: (data >> (Turn::BITS + 16)) as u8,
                flags: (data >> (Turn::BITS + 24)) as u8,
            })
        })
    }

    /// Stores `entry` over the same position, or else over the bucket's least worth, counting
    /// age. `worth` is about four times the binary logarithm of the nodes that the entry saves.
    #[inline(always)]
    pub fn store(&self, key: u64, entry: Entry, worth: u32) {
        let generation = self.generation.load(Relaxed) & SEVEN_BITS;
        let keep = |[check, data]: &&[AtomicU64; 2]| {
            let data = data.load(Relaxed);
            if check.load(Relaxed) ^ data == key {
                return i64::MIN;
            }
            let age = generation.wrapping_sub(data >> GENERATION_SHIFT) & SEVEN_BITS;
            if data == 0 {
                i64::MIN + 1
            } else {
                (data >> WORTH_SHIFT & SEVEN_BITS) as i64 - 16 * age as i64
            }
        };
        let data = Turn::pack(entry.turn)
            | u64::from(entry.value as u16) << Turn::BITS
            | u64::from(entry.depth) << (Turn::BITS + 16)
            | u64::from(entry.flags) << (Turn::BITS + 24)
            | u64::from(worth).min(SEVEN_BITS) << WORTH_SHIFT
            | generation << GENERATION_SHIFT;
        if let Some(slot) = self.bucket(key).0.iter().min_by_key(keep) {
            slot[0].store(key ^ data, Relaxed);
            slot[1].store(data, Relaxed);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Point;

    fn entry_for(key: u64) -> Entry {
        let turn = Turn::new(Point::at(key as usize % 361), Point::at((key >> 9) as usize % 361));
        Entry {
            turn: Some(turn),
            value: (key >> 20) as i16,
            depth: (key >> 36) as u8,
            flags: (key >> 44) as u8,
        }
    }

    #[test]
    fn racing_writers_never_mix_entries() {
        let table = Table::new(1, 1).unwrap();
        let race = |seed| {
            let mut rng = fastrand::Rng::with_seed(seed);
            let mut hits = 0;
            for _ in 0..200_000 {
                let key = rng.u64(1..200).wrapping_mul(0x9e37_79b9_7f4a_7c15);
                if let Some(entry) = table.probe(key) {
                    assert_eq!(entry, entry_for(key));
                    hits += 1;
                }
                table.store(key, entry_for(key), 0);
            }
            assert!(hits > 0);
        };
        std::thread::scope(|scope| (0..4).for_each(|seed| _ = scope.spawn(move || race(seed))));
    }

    #[test]
    fn a_full_bucket_gives_up_its_least_worth() {
        let table = Table::new(1, 1).unwrap();
        for (key, worth) in [(1, 9), (2, 3), (3, 9), (4, 9), (5, 0)] {
            table.store(key, entry_for(key), worth);
        }
        assert_eq!(
            [1, 2, 3, 4, 5].map(|key| table.probe(key).is_some()),
            [true, false, true, true, true]
        );
    }
}
