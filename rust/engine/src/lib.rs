//! Connect6: the rules, a solver of forced wins, an evaluation and a parallel search.

pub mod board;
