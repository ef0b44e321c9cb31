//! Connect6: the rules, a solver of forced wins, an evaluation and a parallel search.
//!
//! Each module uses only those before it: [`board`], [`symmetry`], [`eval`], [`work`], [`solver`],
//! [`search`], [`prover`], [`proof`], though a thread's state in `work` holds the solver's wins.
//! A proof's steps are checked by [`verify`], which uses only the board.

pub mod allocator;
pub mod bench;
pub mod board;
mod cpu;
pub mod eval;
mod memory;
pub mod proof;
pub mod prover;
pub mod search;
pub mod solver;
pub mod symmetry;
#[cfg(test)]
mod testing;
pub mod verify;
pub mod work;
