//! Positions for the unit tests.

use fastrand::Rng;

use crate::board::{Game, Point, Size};

/// Seeded, unfinished games whose stones crowd into one part of the board, edges included.
/// Every other one is on a smaller board.
pub fn crowded_games(count: u64) -> impl Iterator<Item = Game> {
    (0..count).map(|seed| {
        let mut rng = Rng::with_seed(seed);
        let size = Size::new(if seed % 2 == 0 { 19 } else { rng.usize(6..19) }).unwrap();
        let side = rng.usize(7..13).min(size.side());
        let (left, bottom) = (rng.usize(..=size.side() - side), rng.usize(..=size.side() - side));
        let (mut game, stones) = (Game::new(size), 2 * rng.usize(2..side * side / 5) + 1);
        while game.count() < stones {
            let point = Point::at((bottom + rng.usize(..side)) * 19 + left + rng.usize(..side));
            if game.place(point).is_ok() && game.outcome().is_some() {
                game.undo();
            }
        }
        game
    })
}
