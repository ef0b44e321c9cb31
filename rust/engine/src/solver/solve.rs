//! The solver as a whole: one position, any number of threads.

use super::{Attempt, Progress, Question};
use crate::board::{Game, Turn};
use crate::eval::Network;
use crate::work::{Control, OutOfMemory, Table, Worker, on_threads};

/// Most wins are found within this many nodes, sooner than a large table could be cleared.
const QUICK_NODES: u64 = 30_000;
const QUICK_KILOBYTES: usize = 512;
const FULL_KILOBYTES: usize = 32 * 1024;

/// The wins that count. Each kind includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// Every turn before the six forces both of the defender's stones.
    Double,
    /// Every turn forces at least one.
    Single,
    /// The first turn may force nothing.
    Quiet,
}

impl Kind {
    /// The stones that the first turn must force.
    pub(super) fn least_forced(self) -> usize {
        2 - self as usize
    }
}

/// A forced win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ForcedLine {
    /// The winner's turns, at most, the one that makes six included.
    pub win_in: u32,
    /// Both sides' turns against a stubborn defence, from the side to move's. Never empty.
    pub line: Vec<Turn>,
}

/// The solver's answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solution {
    /// The side to move wins.
    Win(ForcedLine),
    /// It has no win of the kind asked for.
    None,
    /// A limit was reached first.
    Unknown,
}

/// Looks for a win of `kind` within `turns` for the side to move in an unfinished game.
pub fn solve(
    game: &Game,
    network: &Network,
    kind: Kind,
    turns: u32,
    threads: usize,
    control: &Control,
) -> Result<Solution, OutOfMemory> {
    if !game.can_make_six(game.to_move()) {
        return Ok(Solution::None);
    }
    let attempt =
        Attempt::new(Question::Wins, game.to_move(), game.stones_left(), kind).within(turns);
    let run = |table: &Table, nodes| {
        let mut worker = Worker::new(game.board(), network, table, control);
        match attempt.clone().advance(&mut worker, nodes) {
            Ok(Progress::Proved(proof)) => Solution::Win(proof),
            Ok(Progress::Refuted) => Solution::None,
            Ok(Progress::Open) | Err(_) => Solution::Unknown,
        }
    };
    let quick = run(&Table::new(QUICK_KILOBYTES, 1)?, QUICK_NODES);
    if quick != Solution::Unknown || control.allowance() == 0 {
        return Ok(quick);
    }
    // Clearing a table cannot be interrupted, so a short solve gets no more than it can fill.
    let kilobytes = (control.time_left().as_millis() * 64).min(FULL_KILOBYTES as u128) as usize;
    let table = Table::new(kilobytes.max(QUICK_KILOBYTES), threads)?;
    let solutions = on_threads(threads, control, || run(&table, u64::MAX));
    let best = solutions.into_iter().min_by_key(|solution| match solution {
        Solution::Win(proof) => proof.win_in,
        Solution::None => u32::MAX - 1,
        Solution::Unknown => u32::MAX,
    });
    Ok(best.unwrap_or(Solution::Unknown))
}
