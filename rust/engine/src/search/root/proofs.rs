//! The root's questions to the solver. Only their answers are announced as wins or losses.

use super::Root;
use super::turns::RootTurn;
use crate::search::score::DECIDED;
use crate::solver::{Attempt, ForcedLine, Kind, Progress, Question};
use crate::work::{Control, Halt};

impl Root<'_> {
    /// Deals with a six to be made, with threats that cannot be met, and with a certain draw.
    pub(super) fn settle_at_once(&mut self) -> bool {
        let six = self.searcher.worker.board.six(self.color, self.game.stones_left());
        if let Some(six) = six.filter(|_| self.is_free()) {
            self.turns = vec![RootTurn::given(self.game, six)];
            return true;
        }
        if self.turns.is_empty() {
            // This proof takes no node, so no limit can stop it.
            self.searcher.worker.meter.overtime = true;
            let _ = self.prove(Question::Loses, Kind::Double, u64::MAX);
            return true;
        }
        let is_dead = self.game.is_dead();
        if is_dead {
            self.turns.iter_mut().for_each(|turn| turn.score = 0);
        }
        is_dead
    }

    /// Looks for the rest of an announced win before anything else, for over half of the time.
    pub(super) fn keep_promise(&mut self, turns: u32, control: &Control) -> Result<(), Halt> {
        let mut attempt =
            Attempt::new(Question::Wins, self.color, self.game.stones_left(), Kind::Single)
                .within(turns);
        let mut nodes = 1_000;
        while !control.is_half_spent() && nodes < 2_000_000 {
            match attempt.advance(&mut self.searcher.worker, nodes)? {
                Progress::Proved(proof) => self.adopt(proof, true),
                Progress::Refuted => {}
                Progress::Open => {
                    nodes += nodes / 2;
                    continue;
                }
            }
            break;
        }
        Ok(())
    }

    /// Has the solver look into the wins and losses that the search claims.
    pub(super) fn check_claims(&mut self, nodes: u64) -> Result<(), Halt> {
        if self.request.for_proof {
            return Ok(());
        }
        // That the given turns all lose takes a proof for each.
        let every = !self.is_free() && self.turns[0].seems_lost();
        let shown = self.turns.iter().take(if every { usize::MAX } else { self.request.lines });
        let shown = shown.filter(|turn| turn.proof.is_none());
        let claims: Vec<_> = shown.map(|turn| (turn.turn, turn.score)).collect();
        let all_lose = self.is_free() && self.turns[0].seems_lost();
        for (turn, score) in claims {
            if score >= DECIDED {
                self.prove(Question::WinsBy(turn), Kind::Single, nodes)?;
            } else if score <= -DECIDED && (!all_lose || self.request.lines > 1) {
                self.prove(Question::LosesBy(turn), Kind::Single, nodes)?;
            }
        }
        if all_lose {
            self.prove(Question::Loses, Kind::Single, nodes)?;
        }
        Ok(())
    }

    /// Goes on with the attempt at `question`, and adopts its proof.
    pub(super) fn prove(&mut self, question: Question, kind: Kind, nodes: u64) -> Result<(), Halt> {
        let at =
            self.attempts.iter().position(|attempt| attempt.question() == question).unwrap_or_else(
                || {
                    let attempt = Attempt::new(question, self.color, self.game.stones_left(), kind);
                    self.attempts.push(attempt.within(self.searcher.solver_turns));
                    self.attempts.len() - 1
                },
            );
        if let Progress::Proved(proof) =
            self.attempts[at].advance(&mut self.searcher.worker, nodes)?
        {
            self.lost |= question == Question::Loses;
            self.adopt(proof, question.is_win());
        }
        Ok(())
    }

    /// Records a proof about one turn, and keeps the turns shown in order.
    fn adopt(&mut self, proof: ForcedLine, wins: bool) {
        let proved = RootTurn::proved(proof, wins);
        self.source.admit(proved.turn);
        self.turns.retain(|turn| turn.turn != proved.turn);
        self.turns.insert(0, proved);
        self.sort_shown();
    }
}
