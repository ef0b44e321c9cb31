//! Wins that leave the defender free stones: after a single threat, or a quiet first turn.

use std::cmp::Reverse;

use super::attacks::Attacker;
use super::defence::defend;
use super::verdict::{Bounds, LimitHit, SolverEntry, Verdict, WinningTurn};
use super::zone::Zone;
use super::{Kind, check, double};
use crate::board::{Color, PointSet, Turn};
use crate::work::{Entry, Halt, Pairs, Space, Worker};

/// What an attack costs beyond its rank, by the stones that it forces.
const COSTS: [i32; 4] = [12, 10, 4, 0];
/// The double threats that end an attack get this much effort more than is left.
const FINISH: i32 = 20;
/// Turns taken from the policy before the rest are listed.
const LIKELY: usize = 32;
/// Wins kept by a thread, at about 200 bytes each.
const MOST_PROOFS: usize = 28_000;

/// A proved win for the attacker.
#[derive(Clone, Copy, Debug)]
pub struct Win {
    /// The attacker's turn; or, from [`defend`], the stones of the longest defence tried.
    pub turn: Option<Turn>,
    pub win_in: u32,
    pub(super) zone: Zone,
}

impl Win {
    /// The same win, told from the defence that came before it.
    pub fn after(self, defence: Turn) -> Self {
        Self { turn: Some(defence), ..self }
    }
}

/// Notes that `turn` wins for `color` here, or seems to.
pub fn remember_hint(worker: &Worker<'_>, color: Color, turn: Turn) {
    let entry = Entry { turn: Some(turn), ..Entry::default() };
    worker.table.store(worker.key(Space::Hints, color), entry, 56);
}

/// Looks for a win of `kind` for `color`, which has `stones` to place.
pub fn attack(
    worker: &mut Worker<'_>,
    color: Color,
    stones: usize,
    kind: Kind,
    bounds: Bounds,
) -> Result<Verdict<Win>, Halt> {
    if let Some(turn) = worker.board.six(color, stones) {
        let mut zone = Zone::deep();
        zone.add_points(turn.stones().collect());
        return Ok(Ok(Win { turn: Some(turn), win_in: 1, zone }));
    }
    if bounds.turns < 2 {
        return Ok(Err(LimitHit::TURNS));
    }
    if stones == 1 {
        return try_attacks(worker, color, stones, kind, bounds);
    }
    let key = worker.key(Space::SingleThreats, color);
    let entry = SolverEntry::load(worker.table, key);
    if kind != Kind::Double {
        if let Some(&win) = worker.proofs.get(&key).filter(|win| win.win_in <= bounds.turns) {
            return Ok(Ok(win));
        }
        if let Some(hit) = entry.failure(bounds).filter(|_| kind == Kind::Single) {
            return Ok(Err(hit));
        }
    }
    let verdict = match by_double_threats(worker, color, kind, bounds)? {
        Err(_) if kind != Kind::Double => try_attacks(worker, color, stones, kind, bounds)?,
        verdict => verdict,
    };
    match verdict {
        Ok(win) if kind == Kind::Single => {
            if worker.proofs.len() >= MOST_PROOFS {
                worker.proofs.clear();
            }
            worker.proofs.insert(key, win);
        }
        Err(hit) if kind == Kind::Single => entry.save(worker.table, key, bounds, Err(hit)),
        _ => {}
    }
    Ok(verdict)
}

/// A checked win by double threats alone.
fn by_double_threats(
    worker: &mut Worker<'_>,
    color: Color,
    kind: Kind,
    bounds: Bounds,
) -> Result<Verdict<Win>, Halt> {
    let effort = if kind == Kind::Double { bounds.effort } else { 2 * bounds.effort + FINISH };
    let WinningTurn { win_in, .. } =
        match double::attack(worker, color, Bounds::new(effort, bounds.turns))? {
            Ok(winning) => winning,
            Err(hit) => return Ok(Err(hit)),
        };
    let mut zone = if kind == Kind::Double { Zone::default() } else { Zone::deep() };
    let checked = check(worker, color, win_in, &mut zone)?;
    Ok(checked
        .map(|WinningTurn { turn, win_in }| Win { turn: Some(turn), win_in, zone })
        .ok_or(LimitHit::EFFORT))
}

/// The stones that `turn` would force, if it leaves the defender no threat.
fn forced_by(worker: &mut Worker<'_>, color: Color, turn: Turn) -> Option<usize> {
    worker.board.play(turn, color);
    let forced = (!worker.board.has_threat(!color)).then(|| worker.board.blocks(color).needed);
    worker.board.undo(turn);
    forced
}

/// Turns that may be attacks of `kind`, best first, and whether that is all of them.
fn candidates(
    worker: &mut Worker<'_>,
    color: Color,
    stones: usize,
    kind: Kind,
    room: usize,
) -> (Vec<Turn>, bool) {
    let free = worker.board.stones().empty();
    if stones == 1 {
        let best: Vec<_> = worker.best_points(color, 1, free, LIKELY).iter().map(|p| p.1).collect();
        let rest = free - best.iter().copied().collect();
        return (best.into_iter().chain(rest).map(Turn::lone).collect(), true);
    }
    let board = &worker.board;
    let hint = worker.table.probe(worker.key(Space::Hints, color));
    let mut turns =
        Vec::from_iter(hint.and_then(|hint| hint.turn).filter(|&t| board.has_room_for(t)));
    let mut listed = Vec::new();
    let mut complete = !Attacker { board, color }.list(1, room, &mut listed);
    if listed.is_empty() && kind != Kind::Quiet {
        return (Vec::new(), complete);
    }
    let mut pairs = Pairs::new(color);
    let likely = std::iter::from_fn(|| pairs.next(worker, |_| PointSet::ALL));
    let likely: Vec<_> = likely.take(LIKELY.min(4 * room)).map(|(_, turn)| turn).collect();
    let attacker = Attacker { board: &worker.board, color };
    turns
        .extend(likely.into_iter().filter(|&turn| kind == Kind::Quiet || attacker.force(turn) > 0));
    listed.sort_by_cached_key(|attack| {
        let promise: u32 = attack.turn().stones().map(|point| attacker.promise(point)).sum();
        Reverse((attack.may_be_triple(), promise))
    });
    turns.extend(listed.into_iter().map(|attack| attack.turn()));
    if kind == Kind::Quiet {
        complete = free.count().pow(2) <= 2 * room;
        for a in free.into_iter().filter(|_| complete) {
            turns.extend(free.into_iter().filter(|&b| a < b).map(|b| Turn::new(a, b)));
        }
    }
    let mut seen = std::collections::HashSet::new();
    complete &= turns.len() <= 2 * room + LIKELY;
    turns.truncate(2 * room + LIKELY);
    turns.retain(|&turn| seen.insert(turn));
    (turns, complete)
}

fn try_attacks(
    worker: &mut Worker<'_>,
    color: Color,
    stones: usize,
    kind: Kind,
    bounds: Bounds,
) -> Result<Verdict<Win>, Halt> {
    let room = Bounds::ranks(bounds.effort - COSTS[2]);
    if room == 0 && stones == 2 {
        return Ok(Err(LimitHit::EFFORT));
    }
    let (turns, complete) = candidates(worker, color, stones, kind, room);
    let mut hit = if complete { LimitHit::NONE } else { LimitHit::EFFORT };
    let mut attacks: Vec<_> = turns
        .into_iter()
        .filter_map(|turn| Some((turn, forced_by(worker, color, turn)?)))
        .filter(|&(_, forced)| forced >= kind.least_forced())
        .enumerate()
        .map(|(rank, (turn, forced))| {
            (turn, if forced > 2 { 0 } else { COSTS[forced] + Bounds::rank_cost(rank) })
        })
        .collect();
    if attacks.iter().any(|&(_, cost)| cost > bounds.effort) {
        hit |= LimitHit::EFFORT;
        attacks.retain(|&(_, cost)| cost <= bounds.effort);
    }
    let (mut at, first_round) = (0, attacks.len());
    while let Some(&(turn, cost)) = attacks.get(at) {
        at += 1;
        let claim = worker.claim(Space::SingleThreats, turn, color);
        if claim.is_none() && at <= first_round {
            attacks.push((turn, cost));
            continue;
        }
        match try_turn(worker, color, turn, kind, bounds.spend(cost))? {
            Ok(win) => {
                if stones == 2 && kind == Kind::Single {
                    remember_hint(worker, color, turn);
                }
                return Ok(Ok(win));
            }
            Err(more) => hit |= more,
        }
    }
    Ok(Err(hit))
}

/// Whether `turn` wins for `color`, with `bounds` left after it.
pub fn try_turn(
    worker: &mut Worker<'_>,
    color: Color,
    turn: Turn,
    kind: Kind,
    bounds: Bounds,
) -> Result<Verdict<Win>, Halt> {
    let verdict = worker.after(turn, color, |worker| defend(worker, color, 2, kind, bounds))?;
    Ok(verdict
        .map(|mut win| {
            win.zone.add_points(turn.stones().collect());
            Win { turn: Some(turn), win_in: win.win_in + 1, zone: win.zone }
        })
        .map_err(|failure| failure.hit))
}
