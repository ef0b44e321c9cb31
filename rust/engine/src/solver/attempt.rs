//! One question put to the solver, worked at with ever more effort, in instalments.

use super::verdict::{Bounds, Cut};
use super::{Kind, Proof, wide};
use crate::board::{Color, PointSet, Turn};
use crate::eval::best_points;
use crate::k;
use crate::work::{Halt, MAX_TURNS, Worker};

/// Nodes allowed for writing out a proof's main line, beyond any limit: a few milliseconds.
const LINE_NODES: u64 = 4_000;
/// The least that is spent on looking for a shorter win.
const SHORTEN_NODES: u64 = 5_000;

/// What is to be proved of the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Wins,
    WinsBy(Turn),
    Loses,
    LosesBy(Turn),
}

impl Goal {
    pub fn is_win(self) -> bool {
        matches!(self, Self::Wins | Self::WinsBy(_))
    }
}

/// How an [`Attempt`] stands.
#[derive(Clone, Debug)]
pub enum Progress {
    Proved(Proof),
    /// There is no proof of the kind asked for.
    Refuted,
    Open,
}

/// The work on one kind of win.
#[derive(Clone, Copy, Debug)]
struct Track {
    kind: Kind,
    effort: i32,
    spent: u64,
    exhausted: bool,
}

#[derive(Clone, Debug)]
pub struct Attempt {
    goal: Goal,
    color: Color,
    stones: usize,
    turns: u32,
    tracks: Vec<Track>,
    /// The latest defence that was not refuted.
    holds: Option<Turn>,
}

/// A proof before its line is written out.
#[derive(Clone, Copy)]
struct Found {
    kind: Kind,
    turn: Option<Turn>,
    win_in: u32,
}

impl Attempt {
    /// `color` is to place `stones`. Wins of `kind` and of the simpler kinds count.
    pub fn new(goal: Goal, color: Color, stones: usize, kind: Kind) -> Self {
        let kinds = [Kind::Double, Kind::Single, Kind::Quiet].into_iter().filter(|&k| k <= kind);
        let tracks = kinds.map(|kind| Track { kind, effort: 8, spent: 0, exhausted: false });
        Self { goal, color, stones, turns: MAX_TURNS, tracks: tracks.collect(), holds: None }
    }

    /// Only wins within `turns` count.
    pub fn within(self, turns: u32) -> Self {
        Self { turns: turns.min(MAX_TURNS), ..self }
    }

    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// Works for about `nodes` more, and on success for a while longer to shorten the win.
    pub fn advance(&mut self, worker: &mut Worker<'_>, nodes: u64) -> Result<Progress, Halt> {
        let Some(found) = worker.within(nodes, |worker| self.find(worker))? else {
            return Ok(Progress::Open);
        };
        let Some(mut found) = found else {
            return Ok(if self.tracks.iter().all(|track| track.exhausted) {
                Progress::Refuted
            } else {
                Progress::Open
            });
        };
        let patience = (k(5, 2) as u64 * self.spent()).max(k(6, SHORTEN_NODES as i32) as u64);
        while found.win_in > if self.goal.is_win() { 2 } else { 1 } {
            let mut shorter =
                Self::new(self.goal, self.color, self.stones, found.kind).within(found.win_in - 1);
            if let Ok(Some(Some(better))) = worker.within(patience, |worker| shorter.find(worker)) {
                found = better;
            } else {
                // The defence that stands up to a shorter win is the longest.
                found.turn = shorter.holds.or(found.turn);
                break;
            }
        }
        Ok(Progress::Proved(self.write_out(worker, found)))
    }

    fn spent(&self) -> u64 {
        self.tracks.iter().map(|track| track.spent).sum()
    }

    /// Takes the kinds in turn, the simpler for longer, until one succeeds or all have ended.
    fn find(&mut self, worker: &mut Worker<'_>) -> Result<Option<Found>, Halt> {
        loop {
            let instalment = self.spent().max(2_000);
            let waiting = self.tracks.iter().enumerate();
            let waiting = waiting.filter(|(_, t)| !t.exhausted && t.effort <= Bounds::MAX_EFFORT);
            let Some((at, &track)) =
                waiting.min_by_key(|(at, track)| (track.spent + 5_000 * *at as u64) << at)
            else {
                return Ok(None);
            };
            let before = worker.meter.nodes();
            let bounds = Bounds::new(track.effort, self.turns);
            let result = worker.within(instalment, |worker| self.round(worker, track.kind, bounds));
            let (spent, track) = (worker.meter.nodes() - before, &mut self.tracks[at]);
            track.spent += spent + 1;
            match result? {
                Some(Ok(found)) => return Ok(Some(found)),
                Some(Err(Cut { effort: false, .. })) => track.exhausted = true,
                Some(Err(_)) => {
                    track.effort += if spent < track.spent / 4 { 2 * k(7, 4) } else { k(7, 4) }
                }
                None => {}
            }
        }
    }

    fn round(
        &mut self,
        worker: &mut Worker<'_>,
        kind: Kind,
        bounds: Bounds,
    ) -> Result<Result<Found, Cut>, Halt> {
        let verdict = match self.goal {
            Goal::Wins => wide::attack(worker, self.color, self.stones, kind, bounds)?,
            Goal::WinsBy(turn) => wide::try_turn(worker, self.color, turn, kind, bounds.spend(0))?,
            Goal::LosesBy(turn) => worker
                .after(turn, self.color, |worker| {
                    wide::attack(worker, !self.color, 2, kind, bounds)
                })?
                .map(|win| win.after(turn)),
            Goal::Loses => {
                wide::defend(worker, !self.color, self.stones, kind, bounds)?.map_err(|holds| {
                    self.holds = holds.turn;
                    holds.cut
                })
            }
        };
        Ok(verdict.map(|win| Found { kind, turn: win.turn, win_in: win.win_in }))
    }

    /// The proof with its main line, which ends early if that cannot be found again quickly.
    fn write_out(&self, worker: &mut Worker<'_>, found: Found) -> Proof {
        let (mut color, mut stones, mut found_here) = (self.color, self.stones, found);
        let mut attacking = self.goal.is_win();
        let mut line = Vec::new();
        let end = worker.meter.nodes() + LINE_NODES;
        worker.meter.overtime = true;
        loop {
            let turn = match found_here.turn {
                Some(turn) if attacking => turn,
                partial => complete_defence(worker, color, stones, partial),
            };
            line.push(turn);
            worker.board.play(turn, color);
            let turns = found_here.win_in - u32::from(attacking);
            if turns == 0 {
                break;
            }
            (color, stones, attacking) = (!color, 2, !attacking);
            let goal = if attacking { Goal::Wins } else { Goal::Loses };
            let mut rest =
                Self::new(goal, color, stones, found.kind.min(Kind::Single)).within(turns);
            let nodes = end.saturating_sub(worker.meter.nodes());
            let next = match longest_block(worker, color) {
                Some(turn) if !attacking => {
                    Some(Found { turn: Some(turn), win_in: turns, ..found })
                }
                _ => worker.within(nodes, |worker| rest.find(worker)).ok().flatten().flatten(),
            };
            let Some(next) = next else { break };
            found_here = next;
        }
        worker.meter.overtime = false;
        line.iter().rev().for_each(|&turn| worker.board.undo(turn));
        Proof { win_in: found.win_in, line }
    }
}

/// Of the blocks of a double threat, the one after which the table's win is longest.
fn longest_block(worker: &mut Worker<'_>, color: Color) -> Option<Turn> {
    let blocks = worker.board.blocks(!color);
    blocks.turns.into_iter().filter(|_| blocks.needed == 2).max_by_key(|&block| {
        worker.board.play(block, color);
        let win_in = super::double::known_win(worker, !color).map_or(u32::MAX, |win| win.win_in);
        worker.board.undo(block);
        win_in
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
        let points = if blocks == PointSet::EMPTY { worker.board.stones().empty() } else { blocks };
        worker.eval.sync(worker.board.placed());
        let point = best_points(&worker.eval, color, stones - chosen.len(), points, 1)[0].1;
        worker.board.place(point, color);
        chosen.push(point);
    }
    let turn = Turn::new(chosen[0], chosen[stones - 1]);
    worker.board.undo(turn);
    turn
}
