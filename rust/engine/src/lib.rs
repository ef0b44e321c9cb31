//! Connect6: the rules, a solver of forced wins, an evaluation and a parallel search.
//!
//! Each module uses only those before it: [`board`], [`eval`], [`work`], [`solver`], [`search`].

pub mod bench;
pub mod board;
mod cpu;
pub mod eval;
pub mod search;
pub mod solver;
pub mod work;

pub(crate) fn knobs() -> &'static [i32; 32] {
    static K: std::sync::LazyLock<[i32; 32]> = std::sync::LazyLock::new(|| {
        let mut k = [i32::MIN; 32];
        for item in std::env::var("K").unwrap_or_default().split(',').filter(|s| !s.is_empty()) {
            let (i, v) = item.split_once('=').unwrap();
            k[i.parse::<usize>().unwrap()] = v.parse().unwrap();
        }
        k
    });
    &K
}
#[inline(always)]
pub(crate) fn k(i: usize, default: i32) -> i32 {
    let v = knobs()[i];
    if v == i32::MIN { default } else { v }
}
