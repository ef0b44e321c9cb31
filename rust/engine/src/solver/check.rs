//! Playing a win by double threats through again, to confirm it and to learn its zone.

use super::double::{attack, known_win, ordered_blocks};
use super::verdict::{Bounds, LimitHit, WinningTurn};
use super::zone::Zone;
use crate::board::{Color, PointSet, Turn};
use crate::cpu;
use crate::work::{Halt, Worker};

/// Whether the line of attack that has just won, and is in the killers, beats all of `blocks` at
/// once. The defender gets every point of every block, now and later, and an extra stone never
/// hurts; so this proves in one line what would else take a tree. A failure means nothing.
pub fn replay(
    worker: &mut Worker<'_>,
    color: Color,
    blocks: &[Turn],
    bounds: Bounds,
    mut zone: Option<&mut Zone>,
) -> Result<bool, Halt> {
    let down = worker.board.placed().len();
    let mut points: PointSet = blocks.iter().flat_map(|block| block.ends()).collect();
    let won = cpu::fast(
        #[inline(always)]
        || {
            for ply in bounds.ply..bounds.ply + bounds.turns as usize - 1 {
                let Some(turn) = worker.killers[color as usize][ply] else { break };
                worker.meter.tick()?;
                for point in points {
                    worker.board.place(point, !color);
                }
                if !worker.board.has_room_for(turn) {
                    break;
                }
                worker.meter.tick()?;
                worker.board.play(turn, color);
                let blocks = worker.board.blocks(color);
                if blocks.needed < 2 || worker.board.has_threat(!color) {
                    break;
                }
                if let Some(zone) = zone.as_deref_mut() {
                    zone.add_points(turn.stones().collect());
                    zone.add_defender_to_play(&worker.board, color);
                }
                if blocks.needed > 2 {
                    return Ok(true);
                }
                points = blocks.turns.iter().flat_map(|block| block.ends()).collect();
            }
            Ok(false)
        },
    );
    while worker.board.placed().len() > down {
        worker.board.lift();
    }
    won
}

/// Plays a win within `turns` that was found before through every defence, and adds what it needs
/// to `zone`. The table only suggests turns here, so a wrong entry cannot pass for a proof.
pub fn check(
    worker: &mut Worker<'_>,
    color: Color,
    turns: u32,
    zone: &mut Zone,
) -> Result<Option<WinningTurn>, Halt> {
    check_from(worker, color, Bounds::new(0, turns), zone)
}

fn check_from(
    worker: &mut Worker<'_>,
    color: Color,
    bounds: Bounds,
    zone: &mut Zone,
) -> Result<Option<WinningTurn>, Halt> {
    if let Some(turn) = worker.board.six(color, 2) {
        zone.add_points(turn.stones().collect());
        return Ok(Some(WinningTurn { turn, win_in: 1 }));
    }
    let Some(winning @ WinningTurn { turn, win_in }) = stored_win(worker, color, bounds)? else {
        return Ok(None);
    };
    if win_in < 2 || !worker.board.has_room_for(turn) {
        return Ok(None);
    }
    worker.killers[color as usize][bounds.ply] = Some(turn);
    zone.add_points(turn.stones().collect());
    let rest = Bounds { turns: win_in, ..bounds }.spend(0);
    worker.after(turn, color, |worker| {
        let blocks = cpu::fast(
            #[inline(always)]
            || {
                zone.add_defender_to_play(&worker.board, color);
                ordered_blocks(&worker.board, color)
            },
        );
        if blocks.needed < 2 || worker.board.has_threat(!color) {
            return Ok(None);
        }
        for (at, &block) in blocks.turns.iter().enumerate() {
            let mut wider = *zone;
            if at == 1 && replay(worker, color, &blocks.turns[1..], rest, Some(&mut wider))? {
                *zone = wider;
                break;
            }
            if worker
                .after(block, !color, |worker| check_from(worker, color, rest, zone))?
                .is_none()
            {
                return Ok(None);
            }
        }
        Ok(Some(winning))
    })
}

/// The first turn of a win that is known to exist, from the table or else found again.
pub fn stored_win(
    worker: &mut Worker<'_>,
    color: Color,
    bounds: Bounds,
) -> Result<Option<WinningTurn>, Halt> {
    if let Some(winning) = known_win(worker, color).filter(|winning| winning.win_in <= bounds.turns)
    {
        return Ok(Some(winning));
    }
    for effort in (8..Bounds::MAX_EFFORT).step_by(4) {
        match attack(worker, color, Bounds { effort, ..bounds })? {
            Err(LimitHit { effort: true, .. }) => {}
            verdict => return Ok(verdict.ok()),
        }
    }
    Ok(None)
}
