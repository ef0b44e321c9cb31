//! The network's own view of positions, as `Engine.evaluate` gives it.

use connect6_engine::board::{Game, POINTS, Point};
use connect6_engine::eval::{Evaluator, UNIT};
use connect6_engine::search::expectation;

/// The expected result for the side to move in an unfinished game, and the chance of each point
/// to get its next stone.
pub fn evaluate(evaluator: &mut Evaluator<'_>, game: &Game) -> (f32, [f32; POINTS]) {
    let board = game.board();
    evaluator.sync(board.placed());
    let (color, left) = (game.to_move(), game.stones_left());
    let free: Vec<Point> = game.stones().empty().into_iter().collect();
    let mut scores = vec![0; free.len()];
    evaluator.policy(color, left, &free, &mut scores);

    let scored = || free.iter().copied().zip(scores.iter().copied());
    let (favourite, top) = scored().max_by_key(|&(_, score)| score).expect("a point is free");
    let mut policy = [0.0; POINTS];
    for (point, score) in scored() {
        policy[point.index()] = ((score - top) as f32 / UNIT as f32).exp();
    }
    let total: f32 = policy.iter().sum();

    // The network is not trained on positions that the rules have as good as decided, and it
    // values only whole turns.
    let blocks = board.blocks(!color);
    let value = if board.six(color, left).is_some() {
        1.0
    } else if blocks.needed > left {
        -1.0
    } else if free.len() <= left || game.is_dead() {
        0.0
    } else if left == 2 {
        expectation(evaluator.value(color))
    } else {
        let block = blocks.turns.first().and_then(|turn| turn.stones().next());
        let mut next = game.clone();
        next.place(block.unwrap_or(favourite)).expect("the point is free");
        -f64::from(evaluate(evaluator, &next).0)
    };
    (value as f32, policy.map(|weight| weight / total))
}
