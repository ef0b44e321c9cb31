//! Large arrays that are read all over. On huge pages, the search is about 5% faster.

use std::mem::MaybeUninit;

use bytemuck::Zeroable;

/// `count` zeroed values, or `None` if the system refuses the memory.
pub fn zeroed<T: Zeroable>(count: usize) -> Option<Box<[T]>> {
    let mut values = Vec::new();
    values.try_reserve_exact(count).ok()?;
    ask_for_huge_pages(values.spare_capacity_mut());
    values.resize_with(count, T::zeroed);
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
    const HUGE_PAGE: usize = 2 << 20;
    let start = memory.as_mut_ptr().cast::<libc::c_void>();
    let skipped = start.align_offset(HUGE_PAGE);
    if let Some(bytes) = size_of_val(memory).checked_sub(skipped) {
        // SAFETY: the range is within `memory`, and the advice changes none of its contents.
        unsafe { libc::madvise(start.add(skipped), bytes, libc::MADV_HUGEPAGE) };
    }
}

#[cfg(not(target_os = "linux"))]
fn ask_for_huge_pages<T>(_: &mut [MaybeUninit<T>]) {}
