//! Which turns the threads are at, so that one can put off what another is doing (ABDADA). When it
//! comes back, the answer is mostly in the table. This only orders work: a race does no harm.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

const SLOTS: usize = 4096;

/// The keys under search. There is no slot when there is only one thread.
pub struct Claims(Box<[AtomicU64]>);

/// Marks a key as under search until it is dropped.
pub struct Claim<'a>(Option<&'a AtomicU64>);

impl Claims {
    pub fn new(threads: usize) -> Self {
        Self(bytemuck::zeroed_slice_box(if threads > 1 { SLOTS } else { 0 }))
    }

    /// Claims `key`, unless another thread has.
    #[inline(always)]
    pub fn claim(&self, key: u64) -> Option<Claim<'_>> {
        let Some(slot) = self.0.get(key as usize % SLOTS) else { return Some(Claim(None)) };
        (slot.swap(key, Relaxed) != key).then(|| Claim(Some(slot)))
    }

    /// Whether a thread has claimed `key`.
    #[inline(always)]
    pub fn is_claimed(&self, key: u64) -> bool {
        self.0.get(key as usize % SLOTS).is_some_and(|slot| slot.load(Relaxed) == key)
    }
}

impl Drop for Claim<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        if let Some(slot) = self.0 {
            slot.store(0, Relaxed);
        }
    }
}
