//! What the trainer and the benchmark need of the engine's insides.

use connect6_engine::{bench, eval};
use pyo3::prelude::*;

use crate::convert::{invalid, points};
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

/// A network's own view of a position: its value, and each free point's score, in nats.
#[pyfunction]
pub fn evaluate(game: &Game, network: &[u8]) -> PyResult<(f64, Vec<f64>)> {
    let (game, network) = (&game.0, eval::Network::from_bytes(network).map_err(invalid)?);
    let mut evaluator = eval::Evaluator::new(&network);
    evaluator.sync(game.board().placed());
    let free: Vec<_> = game.stones().empty().into_iter().collect();
    let mut scores = vec![0; free.len()];
    evaluator.policy(game.to_move(), game.stones_left(), &free, &mut scores);
    let nats = |score| f64::from(score) / f64::from(eval::UNIT);
    Ok((nats(evaluator.value(game.to_move())), scores.into_iter().map(nats).collect()))
}

/// Seconds for a pair: to place and undo it, and to evaluate it on the vector and scalar paths.
#[pyfunction]
pub fn time_steps(game: &Game, rounds: usize) -> (f64, f64, f64) {
    let evaluate = |vector| bench::evaluate(&game.0, rounds, vector);
    (bench::place_and_undo(&game.0, rounds), evaluate(true), evaluate(false))
}
