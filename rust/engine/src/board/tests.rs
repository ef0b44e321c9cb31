//! The incremental windows against a count from scratch. The Python tests check the rules.

use super::{Board, Color, PointSet, Size, Turn};
use crate::testing::crowded_games;

fn gaps_by_counting(board: &Board, color: Color, stones: u32) -> PointSet {
    let windows = board.stones().live_windows(color, stones).into_iter();
    let gaps = windows.map(|window| window.into_iter().filter(|&p| board.stones().is_empty(p)));
    gaps.filter(|gaps| stones == 4 || gaps.clone().count() == 6 - stones as usize)
        .flatten()
        .collect()
}

#[test]
fn the_largest_board_has_924_windows_and_the_smallest_14() {
    assert_eq!(Board::default().stones().live_windows(Color::Black, 0).len(), 924);
    assert_eq!(Board::new(Size::SMALLEST).stones().live_windows(Color::Black, 0).len(), 14);
}

#[test]
fn live_windows_match_a_count_while_stones_are_lifted() {
    for game in crowded_games(40) {
        let mut board = game.board();
        while !board.placed().is_empty() {
            for (color, stones) in Color::ALL.into_iter().flat_map(|c| (1..=4).map(move |n| (c, n)))
            {
                assert_eq!(board.gaps_in(color, stones), gaps_by_counting(&board, color, stones));
            }
            board.lift();
        }
        assert_eq!(board.stones(), Board::new(game.size()).stones());
    }
}

#[test]
fn completions_are_the_stones_that_leave_no_threat() {
    let mut threatened = 0;
    for game in crowded_games(300) {
        let (mut board, color) = (game.board(), game.to_move());
        let firsts = board.gaps_in(!color, 4);
        threatened += firsts.count();
        for first in firsts {
            let listed = board.completions(!color, first);
            for second in board.stones().empty().into_iter().filter(|&second| second != first) {
                board.play(Turn::new(first, second), color);
                assert_eq!(listed.contains(second), !board.has_threat(!color));
                board.undo(Turn::new(first, second));
            }
        }
    }
    assert!(threatened > 100);
}
