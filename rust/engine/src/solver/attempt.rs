//! One question put to the solver, worked at with ever more effort, in instalments.

use super::defence::defend;
use super::line::main_line;
use super::verdict::{Bounds, LimitHit};
use super::{ForcedLine, Kind, wide};
use crate::board::{Color, Turn};
use crate::work::{Halt, MAX_TURNS, Worker};

/// The least that is spent on looking for a shorter win.
const SHORTEN_NODES: u64 = 5_000;

/// The effort added after each round, and twice that after a round that was cheap.
const EFFORT_STEP: i32 = 4;

/// What is to be proved of the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Wins,
    WinsBy(Turn),
    Loses,
    LosesBy(Turn),
}

impl Question {
    pub fn is_win(self) -> bool {
        matches!(self, Self::Wins | Self::WinsBy(_))
    }
}

/// How an [`Attempt`] stands.
#[derive(Clone, Debug)]
pub enum Progress {
    Proved(ForcedLine),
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
    question: Question,
    color: Color,
    stones: usize,
    turns: u32,
    tracks: Vec<Track>,
    /// The latest defence that was not refuted.
    holds: Option<Turn>,
}

/// A proof before its line is written out.
#[derive(Clone, Copy)]
pub struct Finding {
    pub kind: Kind,
    pub effort: i32,
    pub turn: Option<Turn>,
    pub win_in: u32,
}

impl Attempt {
    /// `color` is to place `stones`. Wins of `kind` and of the simpler kinds count.
    pub fn new(question: Question, color: Color, stones: usize, kind: Kind) -> Self {
        let kinds = [Kind::Double, Kind::Single, Kind::Quiet].into_iter().filter(|&k| k <= kind);
        let tracks = kinds.map(|kind| Track { kind, effort: 8, spent: 0, exhausted: false });
        Self { question, color, stones, turns: MAX_TURNS, tracks: tracks.collect(), holds: None }
    }

    /// Only wins within `turns` count.
    pub fn within(self, turns: u32) -> Self {
        Self { turns: turns.min(MAX_TURNS), ..self }
    }

    pub fn question(&self) -> Question {
        self.question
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
        let patience = (2 * self.spent()).max(SHORTEN_NODES);
        while found.win_in > if self.question.is_win() { 2 } else { 1 } {
            let mut shorter = Self::new(self.question, self.color, self.stones, found.kind)
                .within(found.win_in - 1);
            if let Ok(Some(Some(better))) = worker.within(patience, |worker| shorter.find(worker)) {
                found = better;
            } else {
                // The defence that stands up to a shorter win is the longest.
                found.turn = shorter.holds.or(found.turn);
                break;
            }
        }
        if self.question == Question::Loses && found.kind != Kind::Double {
            found.turn = self.hardest_defence(worker, found.turn, patience);
        }
        let line = main_line(worker, self.color, self.stones, self.question.is_win(), found);
        Ok(Progress::Proved(ForcedLine { win_in: found.win_in, line }))
    }

    /// In a position lost to single threats: `longest`, unless that loses to double threats alone,
    /// which are far easier to find, and another defence does not.
    fn hardest_defence(
        &self,
        worker: &mut Worker<'_>,
        longest: Option<Turn>,
        nodes: u64,
    ) -> Option<Turn> {
        let mut survives = |question| {
            let mut attempt = Self::new(question, self.color, self.stones, Kind::Double);
            let refuted =
                matches!(worker.within(nodes, |worker| attempt.find(worker)), Ok(Some(Some(_))));
            (!refuted).then_some(attempt.holds)
        };
        match longest.filter(|turn| turn.size() == self.stones) {
            Some(turn) if survives(Question::LosesBy(turn)).is_some() => longest,
            _ => survives(Question::Loses).unwrap_or(longest),
        }
    }

    fn spent(&self) -> u64 {
        self.tracks.iter().map(|track| track.spent).sum()
    }

    /// Takes the kinds in turn, the simpler for longer, until one succeeds or all have ended.
    fn find(&mut self, worker: &mut Worker<'_>) -> Result<Option<Finding>, Halt> {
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
                Some(Err(LimitHit { effort: false, .. })) => track.exhausted = true,
                Some(Err(_)) => {
                    track.effort +=
                        if spent < track.spent / 4 { 2 * EFFORT_STEP } else { EFFORT_STEP }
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
    ) -> Result<Result<Finding, LimitHit>, Halt> {
        let verdict = match self.question {
            Question::Wins => wide::attack(worker, self.color, self.stones, kind, bounds)?,
            Question::WinsBy(turn) => {
                wide::try_turn(worker, self.color, turn, kind, bounds.spend(0))?
            }
            Question::LosesBy(turn) => worker
                .after(turn, self.color, |worker| {
                    wide::attack(worker, !self.color, 2, kind, bounds)
                })?
                .map(|win| win.after(turn)),
            Question::Loses => {
                defend(worker, !self.color, self.stones, kind, bounds)?.map_err(|holds| {
                    self.holds = holds.turn;
                    holds.hit
                })
            }
        };
        Ok(verdict.map(|win| Finding {
            kind,
            effort: bounds.effort,
            turn: win.turn,
            win_in: win.win_in,
        }))
    }
}
