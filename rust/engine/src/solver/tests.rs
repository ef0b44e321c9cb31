//! The solver's parts against brute force. The Python tests check whole proofs.

use std::collections::HashSet;

use super::attacks::Attacker;
use super::{Bounds, Zone, check, double};
use crate::board::{Board, Color, Game, PointSet, Turn};
use crate::eval::Network;
use crate::testing::crowded_games;
use crate::work::{Control, Table, Worker};

fn pairs(points: PointSet) -> impl Iterator<Item = Turn> {
    points
        .into_iter()
        .flat_map(move |a| points.into_iter().filter(move |&b| a < b).map(move |b| Turn::new(a, b)))
}

/// Games in which the side to move cannot make six at once.
fn open_games(count: u64) -> impl Iterator<Item = Game> {
    crowded_games(count).filter(|game| !game.board().has_threat(game.to_move()))
}

fn forced(board: &mut Board, color: Color, turn: Turn) -> usize {
    board.play(turn, color);
    let forced = if board.has_threat(!color) { 0 } else { board.blocks(color).needed };
    board.undo(turn);
    forced
}

#[test]
fn every_attack_is_listed_once() {
    let mut seen = [0; 4];
    for game in open_games(120) {
        let (mut board, color) = (game.board(), game.to_move());
        let all: Vec<_> = pairs(board.stones().empty())
            .map(|turn| (turn, forced(&mut board, color, turn)))
            .collect();
        for (least, seen) in seen.iter_mut().enumerate().skip(1) {
            let mut attacks = Vec::new();
            let attacker = Attacker { board: &board, color };
            assert!(!attacker.list(least as u32, 400, &mut attacks));
            let listed: HashSet<_> = attacks.iter().map(|attack| attack.turn()).collect();
            assert_eq!(listed.len(), attacks.len());
            for (turn, _) in all.iter().filter(|(_, forced)| *forced >= least) {
                assert!(listed.contains(turn), "{turn:?} after {:?}", game.played());
                *seen += 1;
            }
        }
    }
    assert!(seen[3] > 0);
}

#[test]
fn defences_outside_a_zone_still_lose() {
    let (network, control) = (Network::built_in(), Control::default());
    let table = Table::new(4096, 1).unwrap();
    let mut long_wins = 0;
    for game in open_games(400) {
        let color = game.to_move();
        let worker = &mut Worker::new(game.board(), &network, &table, &control);
        let Ok(Ok(winning)) = double::attack(worker, color, Bounds::new(16, 5)) else { continue };
        let mut zone = Zone::default();
        assert!(check(worker, color, winning.win_in, &mut zone).unwrap().is_some());
        long_wins += usize::from(winning.win_in > 3);
        let outside = pairs(zone.ring(2) - zone.ring(1))
            .filter(|turn| !zone.partners(turn.ends()[0]).contains(turn.ends()[1]));
        let far = pairs(game.stones().empty() - zone.ring(2)).step_by(997);
        for turn in outside.step_by(7).chain(far) {
            let still = worker.after(turn, !color, |worker| {
                check(worker, color, winning.win_in, &mut Zone::default())
            });
            assert!(still.unwrap().is_some(), "{turn:?} after {:?}", game.played());
        }
    }
    assert!(long_wins > 3);
}

#[test]
fn no_rank_within_the_effort_is_beyond_the_room() {
    for effort in 0..60 {
        assert!(Bounds::rank_cost(Bounds::ranks(effort)) > effort, "{effort}");
    }
}
