//! Lemmas from the solver's wins by double threats.

use std::sync::Arc;

use super::lemma::{Lemma, Position};
use crate::board::Color;
use crate::solver::{Bounds, LimitHit, double, stored_win};
use crate::work::{Halt, Worker};

/// The nodes allowed for writing out a win that has been found.
const WRITING_NODES: u64 = 50_000;

/// A win by double threats within `turns` for `color`, if about `nodes` are enough to find one.
pub fn by_double_threats(
    worker: &mut Worker<'_>,
    color: Color,
    position: Position,
    turns: u32,
    nodes: u64,
) -> Result<Option<Arc<Lemma>>, Halt> {
    let Some(mut win_in) = find(worker, color, turns, nodes)? else { return Ok(None) };
    // A shorter win uses fewer points, and so answers more defences.
    while let Some(shorter) = find(worker, color, win_in - 1, nodes / 10)? {
        win_in = shorter;
    }
    let bounds = Bounds::new(0, win_in);
    Ok(worker.within(WRITING_NODES, |worker| write_out(worker, color, position, bounds))?.flatten())
}

fn find(
    worker: &mut Worker<'_>,
    color: Color,
    turns: u32,
    nodes: u64,
) -> Result<Option<u32>, Halt> {
    let deepening = |worker: &mut Worker<'_>| {
        for effort in (4..Bounds::MAX_EFFORT).step_by(4) {
            match double::attack(worker, color, Bounds::new(effort, turns))? {
                Err(LimitHit { effort: true, .. }) => {}
                verdict => return Ok(verdict.ok().map(|winning| winning.win_in)),
            }
        }
        Ok(None)
    };
    Ok(worker.within(nodes, deepening)?.flatten().filter(|&win_in| win_in > 1))
}

fn write_out(
    worker: &mut Worker<'_>,
    color: Color,
    position: Position,
    bounds: Bounds,
) -> Result<Option<Arc<Lemma>>, Halt> {
    let winning = stored_win(worker, color, bounds)?;
    let Some(winning) = winning.filter(|s| s.win_in > 1 && worker.board.has_room_for(s.turn))
    else {
        return Ok(None);
    };
    worker.killers[color as usize][bounds.ply] = Some(winning.turn);
    let rest = Bounds { turns: winning.win_in, ..bounds }.spend(0);
    worker.after(winning.turn, color, |worker| {
        let blocks = double::ordered_blocks(&worker.board, color);
        if blocks.needed < 2 || worker.board.has_threat(!color) {
            return Ok(None);
        }
        let mut answers: Vec<Arc<Lemma>> = Vec::new();
        for block in blocks.turns {
            let next = position.attacked(Some(winning.turn)).defended(block);
            if answers.iter().all(|answer| answer.room_against(next.defender).is_none()) {
                match worker.after(block, !color, |worker| write_out(worker, color, next, rest))? {
                    Some(answer) => answers.push(answer),
                    None => return Ok(None),
                }
            }
        }
        Ok(Some(Arc::new(Lemma::general(position, winning.turn, &answers))))
    })
}
