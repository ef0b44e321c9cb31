use super::{Evaluator, InstructionSet, Network, NetworkError, best_points};
use crate::board::{Color, Game, Point, PointSet, Size};
use crate::testing::crowded_games;

const FILE: &[u8] = include_bytes!("../../network.c6net");

/// Every output of the network: both values, and each free point's score as either stone.
fn outputs(eval: &mut Evaluator<'_>, game: &Game, symmetry: u8, swap: bool) -> Vec<i32> {
    let recolor = |color: Color| if swap { !color } else { color };
    let board = game.board();
    let stones =
        board.placed().iter().map(|&(p, color)| (game.size().image(p, symmetry), recolor(color)));
    eval.sync(&stones.collect::<Vec<_>>());
    let free: Vec<Point> =
        game.stones().empty().into_iter().map(|p| game.size().image(p, symmetry)).collect();
    let mut all = Vec::new();
    for color in Color::ALL.map(recolor) {
        all.push(eval.value(color));
        for stones_left in [1, 2] {
            let mut scores = vec![0; free.len()];
            eval.policy(color, stones_left, &free, &mut scores);
            all.extend(scores);
        }
    }
    all
}

#[test]
fn each_path_updated_equals_the_scalar_path_afresh() {
    let network = Network::built_in();
    for mut game in crowded_games(30) {
        let on = |set| Evaluator::new(&network, game.size()).on(set);
        let mut reused = Vec::from_iter(InstructionSet::available().map(on));
        for _ in 0..4 {
            let fresh = outputs(
                &mut Evaluator::new(&network, game.size()).on(InstructionSet::Scalar),
                &game,
                0,
                false,
            );
            for eval in &mut reused {
                assert_eq!(outputs(eval, &game, 0, false), fresh);
            }
            assert!(fresh.iter().any(|&output| output != fresh[0]));
            game.undo();
        }
    }
}

#[test]
fn symmetries_and_colours_change_nothing() {
    let network = Network::built_in();
    for game in crowded_games(30) {
        let eval = &mut Evaluator::new(&network, game.size());
        let plain = outputs(eval, &game, 0, false);
        for symmetry in 0..8 {
            assert_eq!(outputs(eval, &game, symmetry, symmetry % 3 == 0), plain);
        }
    }
}

#[test]
fn as_many_points_are_ranked_as_are_asked_for_and_offered() {
    let network = Network::built_in();
    let mut eval = Evaluator::new(&network, Size::FULL);
    for (offered, most, ranked) in [(0, 5, 0), (5, 0, 0), (3, 5, 3), (361, 5, 5)] {
        let points: PointSet = Point::all().take(offered).collect();
        assert_eq!(best_points(&mut eval, Color::Black, 2, points, most).len(), ranked);
    }
}

#[test]
fn a_wider_network_is_told_from_a_damaged_one() {
    let mut file = super::write_network(&[]);
    file[16] += 16;
    assert_eq!(Network::from_bytes(&file).err(), Some(NetworkError::Damaged));
    let check = crc32fast::hash(&file[16..]).to_le_bytes();
    file[12..16].copy_from_slice(&check);
    assert!(matches!(Network::from_bytes(&file), Err(NetworkError::TooWide(_))));
}

#[test]
fn bad_files_are_named() {
    let fault = |bytes: &[u8]| Network::from_bytes(bytes).err();
    let changed = |at: usize, byte: u8| {
        let mut bytes = FILE.to_vec();
        bytes[at] = byte;
        fault(&bytes)
    };
    assert_eq!(fault(FILE), None);
    assert_eq!(fault(b""), Some(NetworkError::Foreign));
    assert_eq!(changed(0, 0), Some(NetworkError::Foreign));
    assert_eq!(changed(8, 0), Some(NetworkError::Damaged));
    assert_eq!(changed(8, 5), Some(NetworkError::Newer(5)));
    assert_eq!(changed(5_000, !FILE[5_000]), Some(NetworkError::Damaged));
    assert_eq!(fault(&[FILE, b"more"].concat()), Some(NetworkError::Damaged));
    for length in [9, 13, 100, FILE.len() - 1] {
        assert_eq!(fault(&FILE[..length]), Some(NetworkError::Truncated));
    }
}

#[test]
fn the_build_is_no_wider_than_the_network_that_ships() {
    let size: usize = super::Shape::ENGINE.layers().iter().map(super::Layer::bytes).sum();
    assert!(size < FILE.len());
}
