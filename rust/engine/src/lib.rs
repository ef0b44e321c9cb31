//! Connect6: the rules, a solver of forced wins, an evaluation and a parallel search.
//!
//! Each module uses only those before it: [`board`], [`eval`], [`work`], [`solver`], [`search`],
//! [`prover`], though a thread's state in `work` holds the solver's wins. The prover's results are
//! checked by [`verify`], which uses only the board.

pub mod allocator;
pub mod bench;
pub mod board;
mod cpu;
pub mod eval;
mod memory;
pub mod prover;
pub mod search;
pub mod solver;
#[cfg(test)]
mod testing;
pub mod verify;
pub mod work;
