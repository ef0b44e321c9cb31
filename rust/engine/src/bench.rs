//! Timings of the engine's smallest steps, to set beside the speed of the search.

use std::hint::black_box;
use std::time::Instant;

use crate::board::{Game, Turn};
use crate::eval::{Evaluator, InstructionSet, Network};

/// Seconds for one call of `step`, on pairs of the free points nearest to the centre.
fn time_pairs(game: &Game, rounds: usize, mut step: impl FnMut(Turn)) -> f64 {
    let mut points: Vec<_> = game.stones().empty().into_iter().collect();
    points.sort_by_key(|point| point.distance(game.size().centre()));
    let pairs: Vec<_> = points.chunks_exact(2).take(32).map(|p| Turn::new(p[0], p[1])).collect();
    let started = Instant::now();
    pairs.iter().cycle().take(rounds).for_each(|&turn| step(turn));
    started.elapsed().as_secs_f64() / rounds as f64
}

/// Seconds to place a pair on the search's board and take it back.
pub fn place_and_undo(game: &Game, rounds: usize) -> f64 {
    let mut board = game.board();
    time_pairs(game, rounds, |turn| {
        black_box(&mut board).play(turn, game.to_move());
        black_box(&mut board).undo(turn);
    })
}

/// Seconds to update the network for a pair and read its value, on the vector or the scalar path.
pub fn evaluate(game: &Game, rounds: usize, vector: bool) -> f64 {
    let (network, color) = (Network::built_in(), game.to_move());
    let eval = Evaluator::new(&network, game.size());
    let mut eval = if vector { eval } else { eval.on(InstructionSet::Scalar) };
    let stones = game.board().placed().to_vec();
    time_pairs(game, rounds, |turn| {
        eval.sync(&stones);
        turn.stones().for_each(|point| eval.push(point, color));
        black_box(eval.value(!color));
    })
}
