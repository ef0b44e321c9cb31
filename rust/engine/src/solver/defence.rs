//! Refuting every defence, when the defender has free stones.
//!
//! The defender first passes with a free stone. If the attacker wins even so, only the points in
//! that proof's zone need a proof of their own.

use super::Kind;
use super::verdict::{Bounds, LimitHit};
use super::wide::{Win, attack};
use super::zone::Zone;
use crate::board::{Color, Point, PointSet, Turn};
use crate::work::{Halt, Worker};

/// A defence that was not refuted.
#[derive(Clone, Copy, Debug)]
pub struct Holds {
    /// Its stones; fewer than a whole turn if the rest could go anywhere.
    pub turn: Option<Turn>,
    pub hit: LimitHit,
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
        return Ok(Err(Holds { turn: Some(six), hit: LimitHit::NONE }));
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
                Err(hit) => return Ok(Err(Holds { turn: None, hit })),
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
            let cleared = stones == 1 && forced == 0 && !(open - part.zone.ring(1)).is_empty();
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
        worker.best_points(!self.color, stones, open, 1).first().map(|best| best.1)
    }
}
