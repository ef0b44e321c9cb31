//! The main line of a proof, read back from what the solver has kept.

use super::attempt::Finding;
use super::defence::defend;
use super::verdict::Bounds;
use super::{Kind, double, wide};
use crate::board::{Color, Turn};
use crate::work::Worker;

/// Nodes allowed, beyond any limit, for finding parts again that were not kept: a few milliseconds.
const OVERTIME_NODES: u64 = 4_000;

/// Both sides' turns in `found`, which starts with the `stones` of `color`. The line ends early if
/// the rest cannot be found again quickly.
pub fn main_line(
    worker: &mut Worker<'_>,
    mut color: Color,
    mut stones: usize,
    mut attacking: bool,
    found: Finding,
) -> Vec<Turn> {
    let kind = found.kind.min(Kind::Single);
    let mut step = Some((found.turn, found.win_in));
    let mut line = Vec::new();
    let end = worker.meter.nodes() + OVERTIME_NODES;
    worker.meter.overtime = true;
    while let Some((turn, win_in)) = step {
        let turn = match turn {
            Some(turn) if attacking => turn,
            partial => complete_defence(worker, color, stones, partial),
        };
        line.push(turn);
        worker.board.play(turn, color);
        let turns = win_in - u32::from(attacking);
        if turns == 0 {
            break;
        }
        (color, stones, attacking) = (!color, 2, !attacking);
        let (bounds, nodes) =
            (Bounds::new(found.effort, turns), end.saturating_sub(worker.meter.nodes()));
        step = if attacking {
            next_attack(worker, color, kind, bounds, nodes)
        } else {
            Some((next_defence(worker, color, kind, bounds, nodes), turns))
        };
    }
    worker.meter.overtime = false;
    line.iter().rev().for_each(|&turn| worker.board.undo(turn));
    line
}

fn next_attack(
    worker: &mut Worker<'_>,
    color: Color,
    kind: Kind,
    bounds: Bounds,
    nodes: u64,
) -> Option<(Option<Turn>, u32)> {
    let kept = double::known_win(worker, color).filter(|winning| {
        winning.win_in <= bounds.turns
            && !worker.board.has_threat(color)
            && worker.board.has_room_for(winning.turn)
    });
    kept.map(|winning| (Some(winning.turn), winning.win_in)).or_else(|| {
        let deepening = |worker: &mut Worker<'_>| {
            for effort in (4..bounds.effort + 16).step_by(4) {
                if let Ok(win) = wide::attack(worker, color, 2, kind, Bounds { effort, ..bounds })?
                {
                    return Ok(Some((win.turn, win.win_in)));
                }
            }
            Ok(None)
        };
        worker.within(nodes, deepening).ok()??
    })
}

/// The defence after which the win is longest, or some of its stones.
fn next_defence(
    worker: &mut Worker<'_>,
    color: Color,
    kind: Kind,
    bounds: Bounds,
    nodes: u64,
) -> Option<Turn> {
    let blocks = worker.board.blocks(!color);
    if blocks.needed < 2 {
        let proof = worker.within(nodes / 2, |worker| defend(worker, !color, 2, kind, bounds));
        return proof.ok()??.ok()?.turn;
    }
    blocks.turns.into_iter().max_by_key(|&block| {
        worker.board.play(block, color);
        // A longer win than the proof allows is left over from before it was shortened.
        let kept = double::known_win(worker, !color).filter(|win| win.win_in <= bounds.turns);
        worker.board.undo(block);
        kept.map_or(0, |win| win.win_in)
    })
}

/// Fills up a defence whose other stones make no difference, with the likeliest blocks or points.
fn complete_defence(
    worker: &mut Worker<'_>,
    color: Color,
    stones: usize,
    partial: Option<Turn>,
) -> Turn {
    let mut chosen = Vec::from_iter(partial.into_iter().flat_map(Turn::stones));
    chosen.iter().for_each(|&point| worker.board.place(point, color));
    while chosen.len() < stones {
        let blocks = worker.board.gaps_in(!color, 4);
        let points = if blocks.is_empty() { worker.board.stones().empty() } else { blocks };
        let point = worker.best_points(color, stones - chosen.len(), points, 1)[0].1;
        worker.board.place(point, color);
        chosen.push(point);
    }
    let turn = Turn::new(chosen[0], chosen[stones - 1]);
    worker.board.undo(turn);
    turn
}
