//! Positions for the unit tests.

use fastrand::Rng;

use crate::board::{Game, Point};

/// Seeded, unfinished games whose stones crowd into one part of the board, edges included.
pub fn crowded_games(count: u64) -> impl Iterator<Item = Game> {
    (0..count).map(|seed| {
        let mut rng = Rng::with_seed(seed);
        let side = rng.usize(7..13);
        let (left, bottom) = (rng.usize(..=19 - side), rng.usize(..=19 - side));
        let (mut game, stones) = (Game::default(), 2 * rng.usize(2..side * side / 5) + 1);
        while game.count() < stones {
            let point = Point::at((bottom + rng.usize(..side)) * 19 + left + rng.usize(..side));
            if game.place(point).is_ok() && game.outcome().is_some() {
                game.undo();
            }
        }
        game
    })
}
