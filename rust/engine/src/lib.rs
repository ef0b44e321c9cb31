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
