//! Large arrays that are read all over. On huge pages, the search is about 5% faster.

use std::mem::MaybeUninit;
use std::sync::Mutex;

use bytemuck::Zeroable;

use crate::work::{Control, lock, on_threads};

const HUGE_PAGE: usize = 2 << 20;

/// `count` values that `threads` have zeroed, or `None` if the system refuses the memory.
pub fn zeroed<T: Zeroable + Send>(count: usize, threads: usize) -> Option<Box<[T]>> {
    let mut values = Vec::new();
    values.try_reserve_exact(count).ok()?;
    ask_for_huge_pages(values.spare_capacity_mut());
    let parts = values.spare_capacity_mut().chunks_mut(2 * HUGE_PAGE / size_of::<T>());
    let (threads, parts) = (threads.min(parts.len()).max(1), Mutex::new(parts));
    let next_part = || lock(&parts).next();
    on_threads(threads, &Control::default(), || {
        while let Some(part) = next_part() {
            part.iter_mut().for_each(|value| _ = value.write(T::zeroed()));
        }
    });
    // SAFETY: every part has been zeroed, and zeros are a valid `T`.
    unsafe { values.set_len(count) };
    Some(values.into_boxed_slice())
}

/// Starts to fetch the cache line where `value` begins.
#[inline(always)]
pub fn prefetch<T>(value: &T) {
    let address = std::ptr::from_ref(value);
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 CPU has SSE, and a prefetch has no effect that a program can see.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(address.cast());
    }
    let _ = address;
}

#[cfg(target_os = "linux")]
fn ask_for_huge_pages<T>(memory: &mut [MaybeUninit<T>]) {
    let start = memory.as_mut_ptr().cast::<libc::c_void>();
    let skipped = start.align_offset(HUGE_PAGE);
    if let Some(bytes) = size_of_val(memory).checked_sub(skipped) {
        // SAFETY: the range is within `memory`, and the advice changes none of its contents.
        unsafe { libc::madvise(start.add(skipped), bytes, libc::MADV_HUGEPAGE) };
    }
}

#[cfg(not(target_os = "linux"))]
fn ask_for_huge_pages<T>(_: &mut [MaybeUninit<T>]) {}
