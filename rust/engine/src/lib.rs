//! Connect6: the rules, a solver of forced wins, an evaluation and a parallel search.
//!
//! Each module uses only those before it: [`board`], [`eval`], [`work`], [`solver`], [`search`].

pub mod bench;
pub mod board;
mod cpu;
pub mod eval;
pub mod search;
pub mod solver;
#[cfg(test)]
mod testing;
pub mod work;

/// TUNING
pub static mut KNOBS: [i32; 48] = [i32::MIN; 48];
#[inline(always)]
pub(crate) fn k(i: usize, default: i32) -> i32 {
    let v = unsafe { KNOBS[i] };
    if v == i32::MIN { default } else { v }
}
pub(crate) fn cpu_now() -> std::time::Duration {
    unsafe extern "C" {
        fn clock() -> i64;
    }
    std::time::Duration::from_micros(unsafe { clock() } as u64)
}
