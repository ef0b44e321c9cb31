//! Wins by unbroken double threats: both of the defender's stones are forced at every turn.

use super::attacks::{Attacker, unpack};
use super::verdict::{Bounds, Cut, Memory, Strike, Verdict};
use super::zone::Zone;
use crate::board::{Color, Turn};
use crate::work::{Halt, Space, Worker};
use crate::{cpu, k};

/// What the best attack costs.
fn base_cost() -> i32 {
    k(3, 2)
}

/// The attacker's latest turn, if the defender's reply to it is the latest on the board.
#[inline(always)]
fn previous_attack(worker: &Worker<'_>, bounds: Bounds) -> Option<Turn> {
    match *worker.board.placed() {
        [.., (a, _), (b, _), _, _] if bounds.ply > 0 => Some(Turn::new(a, b)),
        _ => None,
    }
}

/// Looks for a win for `color`, which has two stones to place.
pub fn attack(
    worker: &mut Worker<'_>,
    color: Color,
    bounds: Bounds,
) -> Result<Verdict<Strike>, Halt> {
    cpu::fast(
        #[inline(always)]
        || find_attack(worker, color, bounds),
    )
}

#[inline(always)]
fn find_attack(
    worker: &mut Worker<'_>,
    color: Color,
    bounds: Bounds,
) -> Result<Verdict<Strike>, Halt> {
    if worker.board.has_threat(color) {
        return Ok(worker
            .board
            .six(color, 2)
            .map(|turn| Strike { turn, win_in: 1 })
            .ok_or(Cut::NONE));
    }
    if bounds.turns < 2 {
        return Ok(Err(Cut::TURNS));
    }
    let key = worker.key(Space::DoubleThreats, color);
    worker.table.prefetch(key);

    let start = worker.attacks.len();
    let room = if bounds.turns > 2 { Bounds::ranks(bounds.effort - base_cost()) } else { 0 };
    let previous = previous_attack(worker, bounds);
    let left_out =
        Attacker { board: &worker.board, color, previous }.list(2, room, &mut worker.attacks);
    if worker.attacks.len() == start {
        return Ok(Err(Cut::NONE));
    }

    let memory = Memory::load(worker.table, key);
    let known = memory
        .win()
        .filter(|win| win.win_in <= bounds.turns && worker.board.has_room_for(win.turn));
    let verdict = match (known, memory.failure(bounds)) {
        (Some(strike), _) => Ok(Ok(strike)),
        (_, Some(cut)) => Ok(Err(cut)),
        _ => try_attacks(worker, color, bounds, start, left_out)
            .inspect(|&verdict| memory.save(worker.table, key, bounds, verdict)),
    };
    worker.attacks.truncate(start);
    verdict
}

/// Tries the attack that last won at this ply, then those listed from `start`, best first.
#[inline(always)]
fn try_attacks(
    worker: &mut Worker<'_>,
    color: Color,
    bounds: Bounds,
    start: usize,
    left_out: bool,
) -> Result<Verdict<Strike>, Halt> {
    let short = if bounds.turns > 2 { Cut::EFFORT } else { Cut::TURNS };
    let mut cut = if left_out { short } else { Cut::NONE };
    let may_go_on = bounds.turns > 2 && bounds.effort >= base_cost();

    let killer = worker.killers[color as usize][bounds.ply].filter(|&turn| {
        let board = &worker.board;
        may_go_on
            && board.has_room_for(turn)
            && Attacker { board, color, previous: None }.force(turn) >= 2
            && board.open_threat(!color, turn.ends()).is_none()
    });
    let listed = &mut worker.attacks[start..];
    listed.sort_unstable_by(|a, b| b.cmp(a));
    let (count, triple_first) = (listed.len(), unpack(listed[0]).1);
    let killer = killer.filter(|_| !triple_first);
    // Helper threads start elsewhere in the list, and so divide the large subtrees.
    let shift = if bounds.effort >= 28 { worker.id * 5 % count.min(8) } else { 0 };

    for step in usize::from(killer.is_none())..=count {
        let (turn, cost) = if step == 0 {
            (killer, k(4, 1))
        } else {
            let rank =
                if step <= count.min(8) { (step - 1 + shift) % count.min(8) } else { step - 1 };
            let (turn, triple) = unpack(worker.attacks[start + rank]);
            let cost = base_cost() + Bounds::rank_cost(rank);
            if !triple && (!may_go_on || cost > bounds.effort) {
                cut |= short;
                if shift == 0 || step > 8 {
                    break;
                }
                continue;
            }
            (turn.filter(|&turn| Some(turn) != killer), cost)
        };
        let Some(turn) = turn else { continue };
        match worker.after(
            turn,
            color,
            #[inline(always)]
            |worker| defend(worker, color, bounds.spend(cost)),
        )? {
            Ok(rest) => {
                worker.killers[color as usize][bounds.ply] = Some(turn);
                return Ok(Ok(Strike { turn, win_in: rest + 1 }));
            }
            Err(more) => cut |= more,
        }
    }
    Ok(Err(cut))
}

/// After an attack that left the defender no threat: the turns that `color` still needs against
/// the longest defence.
#[inline(always)]
pub fn defend(worker: &mut Worker<'_>, color: Color, bounds: Bounds) -> Result<Verdict<u32>, Halt> {
    let mut blocks = worker.board.blocks(color);
    match blocks.needed {
        0 | 1 => return Ok(Err(Cut::NONE)),
        2 if bounds.turns < 2 => return Ok(Err(Cut::TURNS)),
        _ => {}
    }
    // One block that holds is enough, so the likeliest goes first.
    if blocks.turns.len() > 1 {
        let board = &worker.board;
        let likeliest = (0..blocks.turns.len()).max_by_key(|&at| {
            let [a, b] = blocks.turns[at].ends();
            Attacker { board, color, previous: None }.resistance(a, b)
        });
        blocks.turns.swap(0, likeliest.unwrap_or(0));
    }
    let mut longest = 1;
    for block in blocks.turns {
        match worker.after(
            block,
            !color,
            #[inline(always)]
            |worker| attack(worker, color, bounds),
        )? {
            Ok(strike) => longest = longest.max(strike.win_in),
            Err(cut) => return Ok(Err(cut)),
        }
    }
    Ok(Ok(longest))
}

/// The win for `color` that the table holds, unchecked.
pub fn known_win(worker: &Worker<'_>, color: Color) -> Option<Strike> {
    Memory::load(worker.table, worker.key(Space::DoubleThreats, color)).win()
}

/// The first turn of a win within `turns` that was found before, though the table may have lost it.
fn recall(worker: &mut Worker<'_>, color: Color, turns: u32) -> Result<Option<Strike>, Halt> {
    if let Some(turn) = worker.board.six(color, 2) {
        return Ok(Some(Strike { turn, win_in: 1 }));
    }
    if let Some(strike) = known_win(worker, color).filter(|strike| strike.win_in <= turns) {
        return Ok(Some(strike));
    }
    for effort in (8..Bounds::MAX_EFFORT).step_by(4) {
        match attack(worker, color, Bounds::new(effort, turns))? {
            Err(Cut { effort: true, .. }) => {}
            verdict => return Ok(verdict.ok()),
        }
    }
    Ok(None)
}

/// Plays a win that was found through every defence, and adds what it needs to `zone`. The table
/// only suggests turns here, so a wrong entry cannot pass for a proof.
pub fn check(
    worker: &mut Worker<'_>,
    color: Color,
    turns: u32,
    zone: &mut Zone,
) -> Result<Option<Strike>, Halt> {
    let Some(strike @ Strike { turn, win_in }) = recall(worker, color, turns)? else {
        return Ok(None);
    };
    zone.add_points(turn.stones().collect());
    if worker.board.has_threat(color) {
        return Ok(Some(strike));
    }
    if win_in < 2 || !worker.board.has_room_for(turn) {
        return Ok(None);
    }
    worker.after(turn, color, |worker| {
        let blocks = worker.board.blocks(color);
        if blocks.needed < 2 || worker.board.has_threat(!color) {
            return Ok(None);
        }
        zone.add_defender_to_play(&worker.board, color);
        for block in blocks.turns {
            if worker
                .after(block, !color, |worker| check(worker, color, win_in - 1, zone))?
                .is_none()
            {
                return Ok(None);
            }
        }
        Ok(Some(strike))
    })
}
