//! Checks a proof against every legal defence, without searching.
//!
//! This uses the rules in [`crate::board`] and nothing else of the engine. `step.rs` is all of the
//! reasoning, `file.rs` reads the bytes, and `follow.rs` plays a checked proof out.

mod file;
mod follow;
mod step;

use std::collections::HashMap;

pub use file::{MOST_STEPS, Step, read};
pub use follow::Checked;
use step::{StepZone, check};

use crate::board::{Color, Game, Point, PointSet, Turn};

/// Zones that may wait for a later step at once, at a kilobyte each.
const MOST_ZONES: usize = 1_000_000;

/// What is wrong with one step.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message says it")]
pub enum Fault {
    #[error("{0} holds two stones")]
    Taken(Point),
    #[error("{0} is off the board")]
    OffBoard(Point),
    #[error("the defender makes six first")]
    DefenderWins,
    #[error("the board is full, with no six")]
    Drawn,
    #[error("the defence {} has no answer", names(.0.stones()))]
    Unanswered(Turn),
    #[error("one of its answers is no whole turn from this position")]
    Unrelated,
    #[error("it is not about the position and the turn that are claimed")]
    OtherPosition,
}

/// Why a proof is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message says it")]
pub enum ProofError {
    #[error("step {0} is damaged")]
    Damaged(usize),
    #[error("the proof is too large to check")]
    TooLarge,
    #[error("step {number} ({position}): {fault}")]
    False { number: usize, position: String, fault: Fault },
    #[error("the check was stopped")]
    Stopped,
}

fn names(points: impl IntoIterator<Item = Point>) -> String {
    points.into_iter().map(|point| point.to_string()).collect::<Vec<_>>().join(" ")
}

fn refuse(steps: &[Step], at: usize, fault: Fault) -> ProofError {
    let Step { attacker, defender, turn, .. } = &steps[at];
    let turn = turn.map(|turn| format!("; winner plays {}", names(turn.stones())));
    let (attacker, defender) = (names(*attacker), names(*defender));
    let position = format!("winner {attacker}; loser {defender}{}", turn.unwrap_or_default());
    ProofError::False { number: at + 1, position, fault }
}

/// One side's stones.
pub fn stones_of(game: &Game, color: Color) -> PointSet {
    Point::all().filter(|&point| game.stones().get(point) == Some(color)).collect()
}

/// Checks every step, and that the last is about `game`. A step with a turn shows that the side to
/// move wins, and one without that it loses. `checked` is shown each step's zone.
fn verify(
    steps: &[Step],
    game: &Game,
    go_on: &dyn Fn() -> bool,
    mut checked: impl FnMut(usize, &StepZone),
) -> Result<(), ProofError> {
    let last = steps.len().checked_sub(1).ok_or(ProofError::Damaged(1))?;
    let mut uses = vec![0; steps.len()];
    steps.iter().flat_map(|step| &step.answers).for_each(|&answer| uses[answer as usize] += 1);

    let mut zones = HashMap::<usize, Box<StepZone>>::new();
    for (at, step) in steps.iter().enumerate() {
        // Only the defender of a lost position can be in the middle of a turn.
        let stones = if at == last && step.turn.is_none() { game.stones_left() } else { 2 };
        let answers = step.answers.iter().map(|&at| (&steps[at as usize], &*zones[&(at as usize)]));
        let zone =
            check(game.size(), step, stones, answers).map_err(|fault| refuse(steps, at, fault))?;
        if at == last && !is_about(step, game) {
            return Err(refuse(steps, at, Fault::OtherPosition));
        }
        checked(at, &zone);
        for &answer in &step.answers {
            uses[answer as usize] -= 1;
            if uses[answer as usize] == 0 {
                zones.remove(&(answer as usize));
            }
        }
        if uses[at] > 0 {
            zones.insert(at, Box::new(zone));
        }
        if zones.len() > MOST_ZONES {
            return Err(ProofError::TooLarge);
        }
        if !go_on() {
            return Err(ProofError::Stopped);
        }
    }
    Ok(())
}

fn is_about(step: &Step, game: &Game) -> bool {
    let winner = if step.turn.is_some() { game.to_move() } else { !game.to_move() };
    let is_legal = |turn: Turn| game.clone().play(&Vec::from_iter(turn.stones())).is_ok();
    game.outcome().is_none()
        && step.attacker == stones_of(game, winner)
        && step.defender == stones_of(game, !winner)
        && step.turn.is_none_or(is_legal)
}
