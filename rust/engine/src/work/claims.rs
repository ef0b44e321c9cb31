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

    /// Whether there is more than one thread.
    #[inline(always)]
    pub fn are_shared(&self) -> bool {
        !self.0.is_empty()
    }

    /// Claims `key`, unless another thread has.
    #[inline(always)]
    pub fn claim(&self, key: u64) -> Option<Claim<'_>> {
        let Some(slot) = self.0.get(key as usize % SLOTS) else { return Some(Claim(None)) };
        // The older claim keeps its slot: one that lasts long is the one that saves much work.
        match slot.compare_exchange(0, key, Relaxed, Relaxed) {
            Ok(_) => Some(Claim(Some(slot))),
            Err(held) => (held != key).then(|| Claim(None)),
        }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_claim_outlasts_others_that_fall_on_its_slot() {
        let claims = Claims::new(2);
        let long = claims.claim(7);
        assert!(long.is_some() && claims.claim(7 + SLOTS as u64).is_some());
        assert!(claims.claim(7).is_none());
        drop(long);
        assert!(claims.claim(7).is_some());
    }
}
