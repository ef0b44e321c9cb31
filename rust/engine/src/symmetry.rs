//! The eight mirror images of a position, and the one key that they share.

use std::cmp::Ordering;

use crate::board::{Color, Game, Point, Size};

/// What a position and its mirror images have in common: the image whose stones come first,
/// counting out from the centre. Books are filed by it, so the order must never change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PositionKey {
    /// That image's stones, from the centre outwards.
    pub stones: Vec<(Point, Color)>,
    /// The symmetries that turn the position into it, in order. Never empty.
    pub symmetries: Vec<u8>,
}

impl PositionKey {
    /// The key of the position in `game`.
    pub fn of(game: &Game) -> Self {
        let size = game.size();
        let offset = |at: usize| (2 * at).abs_diff(size.side() - 1).pow(2);
        let rank = |&(point, color): &(Point, Color)| {
            (offset(point.column()) + offset(point.row()), point, color as u8)
        };
        let mut key = Self { stones: Vec::new(), symmetries: Vec::new() };
        for symmetry in 0..8 {
            let mut stones = Vec::from_iter(stones_in_image(game, symmetry));
            stones.sort_unstable_by_key(rank);
            let order = stones.iter().map(rank).cmp(key.stones.iter().map(rank));
            if symmetry == 0 || order == Ordering::Less {
                key = Self { stones, symmetries: vec![symmetry] };
            } else if order == Ordering::Equal {
                key.symmetries.push(symmetry);
            }
        }
        key
    }
}

fn stones_in_image(game: &Game, symmetry: u8) -> impl Iterator<Item = (Point, Color)> {
    let stones = game.set_up().iter().chain(game.played()).enumerate();
    stones.map(move |(count, &point)| (game.size().image(point, symmetry), Color::after(count)))
}

/// A game with the image of this one's position.
pub(crate) fn image(game: &Game, symmetry: u8) -> Game {
    if symmetry == 0 {
        return game.clone();
    }
    let mut image = Game::new(game.size());
    for (point, _) in stones_in_image(game, symmetry) {
        image.place(point).expect("the image of a legal game is legal");
    }
    image
}

/// The symmetry that does what `first` and then `second` do.
pub(crate) fn compose(first: u8, second: u8) -> u8 {
    // B1 lies on no axis, so each symmetry takes it to another place.
    let (size, point) = (Size::FULL, Point::at(1));
    let target = size.image(size.image(point, first), second);
    (0..8).find(|&symmetry| size.image(point, symmetry) == target).expect("they form a group")
}

/// The symmetry that undoes `symmetry`.
pub(crate) fn inverse(symmetry: u8) -> u8 {
    (0..8).find(|&other| compose(symmetry, other) == 0).expect("they form a group")
}
