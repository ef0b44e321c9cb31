//! Wins by unbroken double threats: both of the defender's stones are forced at every turn.

use super::attacks::Attacker;
use super::check::replay;
use super::costs::{BASE_COST, Costs};
use super::odds::View;
use super::verdict::{Bounds, LimitHit, SolverEntry, Verdict, WinningTurn};
use crate::board::{Blocks, Board, Color};
use crate::cpu;
use crate::work::{Halt, Space, Worker};

/// Threads divide the attacks that have this much effort left.
const SHARED_EFFORT: i32 = 8;

/// Looks for a win for `color`, which has two stones to place.
pub fn attack(
    worker: &mut Worker<'_>,
    color: Color,
    bounds: Bounds,
) -> Result<Verdict<WinningTurn>, Halt> {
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
) -> Result<Verdict<WinningTurn>, Halt> {
    if worker.board.has_threat(color) {
        return Ok(worker
            .board
            .six(color, 2)
            .map(|turn| WinningTurn { turn, win_in: 1 })
            .ok_or(LimitHit::NONE));
    }
    if bounds.turns < 2 {
        return Ok(Err(LimitHit::TURNS));
    }
    if bounds.turns == 2 || bounds.effort < BASE_COST {
        return finish(worker, color, bounds);
    }
    let key = worker.key(Space::DoubleThreats, color);
    let entry = SolverEntry::load(worker.table, key);
    let fits =
        |win: &WinningTurn| win.win_in <= bounds.turns && worker.board.has_room_for(win.turn);
    if let Some(winning) = entry.win().filter(fits) {
        worker.killers[color as usize][bounds.ply] = Some(winning.turn);
        return Ok(Ok(winning));
    }
    if let Some(hit) = entry.failure(bounds) {
        return Ok(Err(hit));
    }

    let (start, room) = (worker.attacks.len(), Bounds::ranks(bounds.effort / 2));
    let left_out = Attacker { board: &worker.board, color }.list(2, room, &mut worker.attacks);
    if worker.attacks.len() == start {
        return Ok(Err(LimitHit::NONE));
    }
    let verdict = try_attacks(worker, color, bounds, start, left_out)?;
    entry.save(worker.table, key, bounds, verdict);
    worker.attacks.truncate(start);
    Ok(verdict)
}

/// The last attack that the bounds allow, which has to be a triple threat. It costs no effort.
#[inline(always)]
fn finish(
    worker: &mut Worker<'_>,
    color: Color,
    bounds: Bounds,
) -> Result<Verdict<WinningTurn>, Halt> {
    let start = worker.attacks.len();
    Attacker { board: &worker.board, color }.list(3, 1, &mut worker.attacks);
    let mut verdict = Err(if bounds.turns == 2 { LimitHit::TURNS } else { LimitHit::EFFORT });
    while worker.attacks.len() > start && verdict.is_err() {
        let Some(turn) = worker.attacks.pop().map(|attack| attack.turn()) else { continue };
        if worker.after(turn, color, |worker| Ok(worker.board.blocks(color).needed > 2))? {
            verdict = Ok(WinningTurn { turn, win_in: 2 });
            worker.killers[color as usize][bounds.ply] = Some(turn);
            SolverEntry::default().save(
                worker.table,
                worker.key(Space::DoubleThreats, color),
                bounds,
                verdict,
            );
        }
    }
    worker.attacks.truncate(start);
    Ok(verdict)
}

/// Tries the attack that last won at this ply, then those listed from `start`, best first.
#[inline(always)]
fn try_attacks(
    worker: &mut Worker<'_>,
    color: Color,
    bounds: Bounds,
    start: usize,
    left_out: bool,
) -> Result<Verdict<WinningTurn>, Halt> {
    let mut hit = if left_out { LimitHit::EFFORT } else { LimitHit::NONE };

    let attacker = Attacker { board: &worker.board, color };
    let listed = &mut worker.attacks[start..];
    let any_wins = View::new(attacker).score(listed, &mut worker.by_point);
    let costs = Costs::new(listed, any_wins, bounds.effort);
    let killer = worker.killers[color as usize][bounds.ply].filter(|&turn| {
        attacker.board.has_room_for(turn)
            && attacker.force(turn) >= 2
            && attacker.board.open_threat(!color, turn.ends()).is_none()
    });
    let killer_cost = costs.of_killer(listed.iter().find(|attack| Some(attack.turn()) == killer));

    let mut count = 0;
    for at in 0..listed.len() {
        let attack = listed[at];
        listed[count] = attack;
        count += usize::from(attack.may_be_triple() | costs.allow(costs.of(attack)));
    }
    if count < listed.len() {
        hit |= LimitHit::EFFORT;
    }
    let listed = &mut listed[..count];
    listed.sort_unstable_by(|a, b| b.cmp(a));
    let triple_first = listed.first().is_some_and(|attack| attack.may_be_triple());
    let killer = killer.filter(|_| !triple_first && costs.allow(killer_cost));

    // The killer is step 0, and each rank is one step later. Deferred steps come round again.
    let mut steps = usize::from(killer.is_none())..count + 1;
    let mut deferred = 0u32;
    loop {
        let (step, first_round) = match steps.next() {
            Some(step) => (step, true),
            None if deferred == 0 => return Ok(Err(hit)),
            None => (deferred.trailing_zeros() as usize, false),
        };
        if !first_round {
            deferred &= deferred - 1;
        }
        let (turn, cost) = if step == 0 {
            (killer, killer_cost)
        } else {
            let attack = worker.attacks[start + step - 1];
            (Some(attack.turn()).filter(|&turn| Some(turn) != killer), costs.of(attack))
        };
        let Some(turn) = turn else { continue };
        let shared = first_round && step < 32 && bounds.effort - cost >= SHARED_EFFORT;
        let claim = shared.then(|| worker.claim(Space::DoubleThreats, turn, color));
        if let Some(None) = claim {
            deferred |= 1 << step;
            continue;
        }
        match worker.after(
            turn,
            color,
            #[inline(always)]
            |worker| defend(worker, color, bounds.spend(costs.spent(cost))),
        )? {
            Ok(rest) => {
                worker.killers[color as usize][bounds.ply] = Some(turn);
                return Ok(Ok(WinningTurn { turn, win_in: rest + 1 }));
            }
            Err(more) => hit |= more,
        }
    }
}

/// After an attack that left the defender no threat: the turns that `color` still needs against
/// the longest defence.
#[inline(always)]
pub(super) fn defend(
    worker: &mut Worker<'_>,
    color: Color,
    bounds: Bounds,
) -> Result<Verdict<u32>, Halt> {
    let mut blocks = worker.board.blocks(color);
    match blocks.needed {
        0 | 1 => return Ok(Err(LimitHit::NONE)),
        2 if bounds.turns < 2 => return Ok(Err(LimitHit::TURNS)),
        _ => {}
    }
    for &block in &blocks.turns {
        worker.prefetch_after(Space::DoubleThreats, block, !color);
    }
    order(&mut blocks, &worker.board, color);
    let mut longest = 1;
    for (at, &block) in blocks.turns.iter().enumerate() {
        if at == 1
            && replay(worker, color, &blocks.turns[1..], Bounds { turns: longest, ..bounds }, None)?
        {
            break;
        }
        match worker.after(
            block,
            !color,
            #[inline(always)]
            |worker| attack(worker, color, bounds),
        )? {
            Ok(winning) => longest = longest.max(winning.win_in),
            Err(hit) => return Ok(Err(hit)),
        }
    }
    Ok(Ok(longest))
}

/// The blocks of `color`'s threats. One that holds is enough, so the likeliest to comes first.
#[inline(always)]
pub fn ordered_blocks(board: &Board, color: Color) -> Blocks {
    let mut blocks = board.blocks(color);
    order(&mut blocks, board, color);
    blocks
}

#[inline(always)]
fn order(blocks: &mut Blocks, board: &Board, color: Color) {
    if blocks.needed == 2 && blocks.turns.len() > 1 {
        let attacker = Attacker { board, color };
        let mut likeliest = (0, 0);
        for (at, &block) in blocks.turns.iter().enumerate() {
            likeliest = likeliest.max((attacker.resistance(block), at));
        }
        blocks.turns.swap(0, likeliest.1);
    }
}

/// The win for `color` that the table holds, unchecked.
pub fn known_win(worker: &Worker<'_>, color: Color) -> Option<WinningTurn> {
    SolverEntry::load(worker.table, worker.key(Space::DoubleThreats, color)).win()
}
