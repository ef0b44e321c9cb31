//! The choice of instructions, made at run time so that one build serves every machine.

/// Whether this CPU has AVX2 and the bit instructions that came with it, about 2013.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
pub(crate) fn has_avx2() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("lzcnt")
        && is_x86_feature_detected!("popcnt")
}

/// Runs `body`, compiled for the best instructions that this CPU has. Only what is inlined gains,
/// so the closure and the functions that it calls are marked `#[inline(always)]`.
#[inline(always)]
pub(crate) fn fast<T>(body: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if has_avx2() {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn with_avx2<T>(body: impl FnOnce() -> T) -> T {
            body()
        }
        // SAFETY: the CPU has every feature that the function enables.
        return unsafe { with_avx2(body) };
    }
    #[inline(never)]
    fn portable<T>(body: impl FnOnce() -> T) -> T {
        body()
    }
    portable(body)
}
