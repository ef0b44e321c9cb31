//! What the trainer and the benchmark need of the engine's insides.

use std::num::NonZeroUsize;

use connect6_engine::board::{Point, Size};
use connect6_engine::{bench, eval, search};
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::convert::{invalid, point, size};
use crate::engine::unfinished;
use crate::game::Game;
use crate::network::Network;

fn from_bytes(bytes: &[u8]) -> PyResult<Vec<Point>> {
    bytes.as_chunks().0.iter().map(|&pair| point(u16::from_le_bytes(pair).into())).collect()
}

/// Cuts one long row of `stones` into positions of `counts` stones, each with its board.
fn positions<'a>(
    mut stones: &'a [Point],
    counts: &[usize],
    sizes: &[u8],
) -> PyResult<Vec<(Size, &'a [Point])>> {
    let next = |(&count, &side): (_, &u8)| {
        Ok((
            size(side.into())?,
            stones.split_off(..count).ok_or_else(|| invalid("too few stones"))?,
        ))
    };
    counts.iter().zip(sizes).map(next).collect()
}

/// For each position, 361 × 4 patterns as native 16-bit numbers. The stones are little-endian ones.
#[pyfunction]
pub fn features(
    py: Python<'_>,
    stones: &[u8],
    counts: Vec<usize>,
    sizes: &[u8],
) -> PyResult<Vec<u8>> {
    py.detach(|| {
        let mut bytes = Vec::new();
        for (size, stones) in positions(&from_bytes(stones)?, &counts, sizes)? {
            bytes.extend_from_slice(bytemuck::bytes_of(&eval::features(size, stones)));
        }
        Ok(bytes)
    })
}

/// The slopes of a batch's losses as native 32-bit floats in the order of the file, and the losses.
#[pyfunction]
#[allow(clippy::too_many_arguments, reason = "they are the arrays of a batch")]
pub fn gradient<'py>(
    network: &Bound<'py, Network>,
    stones: &[u8],
    counts: Vec<usize>,
    sizes: &[u8],
    best: &[u8],
    values: Vec<f32>,
    value_shares: Vec<f32>,
    policy_shares: Vec<f32>,
) -> PyResult<(Bound<'py, PyBytes>, [f32; 2])> {
    let (py, network) = (network.py(), &network.get().0);
    let (stones, best) = (from_bytes(stones)?, from_bytes(best)?);
    let positions = positions(&stones, &counts, sizes)?.into_iter().zip(best.as_chunks().0);
    let targets = values.into_iter().zip(value_shares.into_iter().zip(policy_shares));
    let (slopes, losses) = py.detach(|| {
        let mut gradient = eval::Gradient::new(network);
        for (((size, stones), &best), (value, shares)) in positions.zip(targets) {
            gradient.add(&eval::Sample { size, stones, best, value, shares: shares.into() });
        }
        (gradient.slopes(), gradient.losses)
    });
    Ok((PyBytes::new(py, bytemuck::cast_slice(&slopes)), losses))
}

/// One in `every` of the positions that a search visits, as their stones and their counts.
#[pyfunction]
pub fn visits(
    network: &Network,
    game: &Bound<'_, Game>,
    nodes: u64,
    every: NonZeroUsize,
) -> PyResult<(Vec<u8>, Vec<usize>)> {
    let (py, game) = (game.py(), unfinished(game)?);
    py.detach(|| {
        let visits = search::visits(&network.0, &game, nodes).map_err(invalid)?;
        let kept = visits.iter().rev().step_by(every.get());
        let stones = kept.clone().flatten().flat_map(|point| (point.index() as u16).to_le_bytes());
        Ok((stones.collect(), kept.map(Vec::len).collect()))
    })
}

/// Each pattern's 2 × 5 points (free, own, enemy or closed), and its twin with colours exchanged.
#[pyfunction]
pub fn patterns() -> (Vec<u8>, Vec<usize>) {
    let cells = eval::pattern_cells().flatten().flatten().map(|cell| cell as u8);
    (cells.collect(), eval::swapped_patterns().collect())
}

/// For each point of the full grid, whether each region of a board holds it.
#[pyfunction]
pub fn regions(side: usize) -> PyResult<Vec<Vec<bool>>> {
    let tiling = eval::Tiling::new(size(side)?);
    Ok(Point::all().map(|point| tiling.regions_of(point).into()).collect())
}

/// For each point of the full grid, the numbers of its four lines.
#[pyfunction]
pub fn lines() -> Vec<[usize; 4]> {
    Point::all().map(eval::lines_of).collect()
}

/// A network's raw value of a position and score for each free point, in nats. Tests set these
/// beside the trainer's.
#[pyfunction]
pub fn evaluate(game: &Game, network: &[u8]) -> PyResult<(f64, Vec<f64>)> {
    let (game, network) = (&game.0, eval::Network::from_bytes(network).map_err(invalid)?);
    let mut evaluator = eval::Evaluator::new(&network, game.size());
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
