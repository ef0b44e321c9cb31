//! What the trainer and the benchmark need of the engine's insides.

use connect6_engine::{bench, eval};
use pyo3::prelude::*;

use crate::convert::points;
use crate::game::Game;

/// For each position, given as stones in order: 361 × 4 patterns as little-endian 16-bit numbers.
#[pyfunction]
pub fn features(py: Python<'_>, positions: Vec<Vec<u8>>) -> PyResult<Vec<u8>> {
    py.detach(|| {
        let mut bytes = Vec::new();
        for stones in positions {
            let indices = stones.chunks_exact(2).map(|b| u16::from_le_bytes([b[0], b[1]]).into());
            let patterns = eval::features(&points(indices.collect())?);
            bytes.extend(patterns.as_flattened().iter().flat_map(|pattern| pattern.to_le_bytes()));
        }
        Ok(bytes)
    })
}

/// Each pattern's 2 × 5 points (free, own, enemy or closed), and its twin with colours exchanged.
#[pyfunction]
pub fn patterns() -> (Vec<u8>, Vec<usize>) {
    let cells = eval::pattern_cells().flatten().flatten().map(|cell| cell as u8);
    (cells.collect(), eval::swapped_patterns().collect())
}

/// Seconds to place a pair and take it back.
#[pyfunction]
pub fn time_place_and_undo(game: &Game, rounds: usize) -> f64 {
    bench::place_and_undo(&game.0, rounds)
}
