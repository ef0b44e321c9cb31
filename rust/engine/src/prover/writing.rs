//! Writes a win that the solver has announced out as steps.
//!
//! Nothing is tried at a venture. Every defence to such a win loses to threats within the turns
//! that are left, so where no quick proof is found the solver is sure to name a winning turn.

use std::sync::Arc;

use super::cover::Cover;
use super::descent::{Answers, Descent, Visit};
use super::lemma::{Lemma, Position};
use super::{Found, Goal, Hint, Prover, visit};
use crate::board::{Game, Turn};
use crate::eval::Network;
use crate::solver::{Attempt, ForcedLine, Kind, Progress, Question};
use crate::work::{Control, Halt};

/// It only sizes the table: the lemmas are all needed.
const MEMORY_MB: usize = 10;

/// The steps of the solver's `win` for the side to move, unless `control` ends the work first.
pub fn write_out(game: &Game, win: &ForcedLine, control: &Control) -> Option<Found> {
    let prover = Prover::new(game.size(), Network::built_in(), 1, MEMORY_MB, u64::MAX).ok()?;
    let goal = Goal {
        game: game.clone(),
        winner: game.to_move(),
        turns: win.win_in,
        turn: Some(win.line[0]),
    };
    prover.add_hints(hints_along(goal.position(), &win.line));
    visit(&mut prover.descent(game, control), &goal, Descent::answer_all).ok()?
}

/// The attacker's turns in a `line` that it starts in `position`.
fn hints_along(mut position: Position, line: &[Turn]) -> Vec<Hint> {
    let mut hints = Vec::new();
    for turns in line.chunks(2) {
        hints.push(Hint { position, turn: turns[0], nodes: 0 });
        position = position.attacked(Some(turns[0])).defended(turns[turns.len() - 1]);
    }
    hints
}

impl Descent<'_> {
    /// Answers every way for the defender to place `stones`.
    fn answer_all(&mut self, stones: usize) -> Result<Visit<Answers>, Halt> {
        let ranked = self.ranked_points(stones);
        let (mut cover, mut answers) = (Cover::new(self.position, stones, &ranked), Vec::new());
        while let Some(defence) = cover.weakest(&ranked) {
            let lemma = self.after_defence(defence, Self::win_by_threats)?;
            let lemma = lemma.expect("an open defence is legal");
            cover.remove_answered(&lemma);
            assert!(!cover.contains(defence), "a lemma answers the defence that it was made for");
            answers.push(lemma);
        }
        Ok(Visit::Won(answers))
    }

    fn win_by_threats(&mut self) -> Result<Arc<Lemma>, Halt> {
        if let Some(lemma) = self.try_quick_proof()? {
            return Ok(lemma);
        }
        let attempt = Attempt::new(Question::Wins, self.attacker, 2, Kind::Single);
        if let Progress::Proved(win) =
            attempt.within(self.turns).advance(&mut self.worker, u64::MAX)?
        {
            self.prover.add_hints(hints_along(self.position, &win.line));
            if let Visit::Won(lemma) = self.try_turn(win.line[0], |next| next.answer_all(2))? {
                return Ok(lemma);
            }
        }
        panic!("the solver announced a win that it does not have");
    }
}
