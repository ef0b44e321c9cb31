//! Wins that leave the defender free stones: after a single threat, or a quiet first turn.
//!
//! The defender first passes with a free stone. If the attacker wins even so, only the points in
//! that proof's zone need a proof of their own.

use super::attacks::{Attacker, unpack};
use super::verdict::{Bounds, Cut, Memory, Strike, Verdict};
use super::zone::Zone;
use super::{Kind, check, double};
use crate::board::{Color, Point, PointSet, Turn};
use crate::eval::{Pairs, best_points};
use crate::work::{Entry, Halt, Space, Worker};

/// What an attack costs beyond its rank, by the stones that it forces.
const COSTS: [i32; 4] = [12, 10, 4, 0];
/// The double threats that end an attack get this much effort more than is left.
const FINISH: i32 = 12;
/// Turns taken from the policy before the rest are listed.
const LIKELY: usize = 32;
/// Wins kept by a thread, at about 200 bytes each.
const MOST_PROOFS: usize = 28_000;

/// A proved win for the attacker.
#[derive(Clone, Copy, Debug)]
pub struct Win {
    /// The attacker's turn; or, from [`defend`], the longest defence tried, if one is whole.
    pub turn: Option<Turn>,
    pub win_in: u32,
    zone: Zone,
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
        return Ok(Err(Cut::TURNS));
    }
    if stones == 1 {
        return try_attacks(worker, color, stones, kind, bounds);
    }
    let key = worker.key(Space::SingleThreats, color);
    let memory = Memory::load(worker.table, key);
    if kind != Kind::Double {
        if let Some(&win) = worker.proofs.get(&key).filter(|win| win.win_in <= bounds.turns) {
            return Ok(Ok(win));
        }
        if let Some(cut) = memory.failure(bounds).filter(|_| kind == Kind::Single) {
            return Ok(Err(cut));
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
        Err(cut) if kind == Kind::Single => memory.save(worker.table, key, bounds, Err(cut)),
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
    let effort = if kind == Kind::Double { bounds.effort } else { bounds.effort + FINISH };
    let Strike { win_in, .. } =
        match double::attack(worker, color, Bounds::new(effort, bounds.turns))? {
            Ok(strike) => strike,
            Err(cut) => return Ok(Err(cut)),
        };
    let mut zone = if kind == Kind::Double { Zone::default() } else { Zone::deep() };
    let checked = check(worker, color, win_in, &mut zone)?;
    Ok(checked
        .map(|Strike { turn, win_in }| Win { turn: Some(turn), win_in, zone })
        .ok_or(Cut::EFFORT))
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
    let Worker { board, eval, .. } = worker;
    let free = board.stones().empty();
    if stones == 1 {
        eval.sync(board.placed());
        let best: Vec<_> = best_points(eval, color, 1, free, LIKELY).iter().map(|p| p.1).collect();
        let rest = free - best.iter().copied().collect();
        return (best.into_iter().chain(rest).map(Turn::lone).collect(), true);
    }
    let hint = worker.table.probe(board.stones().key() ^ Space::Hints.salt(color));
    let mut turns =
        Vec::from_iter(hint.and_then(|hint| hint.turn).filter(|&t| board.has_room_for(t)));
    let mut listed = Vec::new();
    let attacker = Attacker { board, color, previous: None };
    let mut complete = !attacker.list(1, room, &mut listed);
    if listed.is_empty() && kind != Kind::Quiet {
        return (Vec::new(), complete);
    }
    let mut pairs = Pairs::new(board, eval, color);
    let likely = std::iter::from_fn(|| pairs.next(board, eval, |_| PointSet::ALL));
    let likely = likely.take(LIKELY.min(4 * room)).map(|(_, turn)| turn);
    turns.extend(likely.filter(|&turn| kind == Kind::Quiet || attacker.force(turn) > 0));
    listed.sort_unstable_by(|a, b| b.cmp(a));
    turns.extend(listed.into_iter().filter_map(|attack| unpack(attack).0));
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
        return Ok(Err(Cut::EFFORT));
    }
    let (turns, complete) = candidates(worker, color, stones, kind, room);
    let mut cut = if complete { Cut::NONE } else { Cut::EFFORT };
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
        cut |= Cut::EFFORT;
        attacks.retain(|&(_, cost)| cost <= bounds.effort);
    }
    if bounds.ply == 0 && !attacks.is_empty() {
        let shift = worker.id % attacks.len();
        attacks.rotate_left(shift);
    }
    for (turn, cost) in attacks {
        match try_turn(worker, color, turn, kind, bounds.spend(cost))? {
            Ok(win) => {
                if stones == 2 && kind == Kind::Single {
                    remember_hint(worker, color, turn);
                }
                return Ok(Ok(win));
            }
            Err(more) => cut |= more,
        }
    }
    Ok(Err(cut))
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
        .map_err(|failure| failure.cut))
}

/// A defence that was not refuted.
#[derive(Clone, Copy, Debug)]
pub struct Holds {
    /// Its stones; fewer than a whole turn if the rest could go anywhere.
    pub turn: Option<Turn>,
    pub cut: Cut,
}

/// Whether `color` wins whatever its opponent does with the `stones` that it has to place.
pub fn defend(
    worker: &mut Worker<'_>,
    color: Color,
    stones: usize,
    kind: Kind,
    bounds: Bounds,
) -> Result<Result<Win, Holds>, Halt> {
    if let Some(six) = worker.board.six(!color, stones) {
        return Ok(Err(Holds { turn: Some(six), cut: Cut::NONE }));
    }
    let defence = Defence { color, kind: kind.min(Kind::Single), bounds };
    let mut result = defence.place(worker, stones, PointSet::EMPTY)?;
    if let Ok(win) = &mut result {
        win.zone.add_defender_to_play(&worker.board, color);
    }
    Ok(result)
}

/// The defender's turn against the attack of `color`, a stone at a time.
#[derive(Clone, Copy)]
struct Defence {
    color: Color,
    kind: Kind,
    bounds: Bounds,
}

impl Defence {
    /// Refutes every way to place `stones` more, except on points that are `settled` already.
    fn place(
        self,
        worker: &mut Worker<'_>,
        stones: usize,
        mut settled: PointSet,
    ) -> Result<Result<Win, Holds>, Halt> {
        let forced = worker.board.blocks(self.color).needed;
        if forced > stones {
            let mut zone = Zone::deep();
            zone.add_points(worker.board.gaps_in(self.color, 4));
            return Ok(Ok(Win { turn: None, win_in: 1, zone }));
        }
        let mut proof = Win { turn: None, win_in: 1, zone: Zone::deep() };
        let mut open = if let Some(threat) = worker.board.open_threat(self.color, []) {
            threat.stones().collect()
        } else {
            let pass = match attack(worker, self.color, 2, self.kind, self.bounds)? {
                Ok(pass) => pass,
                Err(cut) => return Ok(Err(Holds { turn: None, cut })),
            };
            proof.win_in = pass.win_in;
            proof.zone.add(&pass.zone, stones);
            if stones == 0 {
                return Ok(Ok(proof));
            }
            pass.zone.ring(stones) & worker.board.stones().empty()
        } - settled;

        let mut longest = 0;
        while let Some(point) = self.likeliest(worker, stones, open) {
            let part = worker.after(Turn::lone(point), !self.color, |worker| {
                self.place(worker, stones - 1, settled)
            })?;
            let with_point =
                |rest: Option<Turn>| Some(Turn::new(point, rest.map_or(point, |t| t.ends()[0])));
            let part = match part {
                Ok(part) => part,
                Err(holds) => return Ok(Err(Holds { turn: with_point(holds.turn), ..holds })),
            };
            if part.win_in > longest {
                (longest, proof.turn) = (part.win_in, with_point(part.turn));
            }
            proof.win_in = proof.win_in.max(part.win_in);
            open.remove(point);
            // A proof against this stone is one against a pass too, so it may clear other points.
            let cleared = stones == 1 && forced == 0 && open - part.zone.ring(1) != PointSet::EMPTY;
            if cleared {
                open &= part.zone.ring(1);
            }
            proof.zone.add(&part.zone, usize::from(cleared));
            settled.insert(point);
        }
        Ok(Ok(proof))
    }

    fn likeliest(self, worker: &mut Worker<'_>, stones: usize, open: PointSet) -> Option<Point> {
        if open.count() <= 2 {
            return open.into_iter().next();
        }
        worker.eval.sync(worker.board.placed());
        best_points(&worker.eval, !self.color, stones, open, 1).first().map(|best| best.1)
    }
}
