//! The root's state as a report, with the line expected after each turn.

use std::time::Duration;

use super::Root;
use super::turns::RootTurn;
use crate::board::Color;
use crate::search::node::Searcher;
use crate::search::report::{Line, Report};
use crate::search::score::{self, INFINITE};
use crate::solver::double;
use crate::work::Space;

impl Root<'_> {
    pub(super) fn report(&mut self) -> Report {
        let symmetries = &self.source.symmetries;
        let symmetry = symmetries[self.searcher.seed as usize % symmetries.len()];
        let scored = self.turns.iter().take(self.request.lines).enumerate();
        let scored = scored.filter(|(at, turn)| *at == 0 || turn.score != -INFINITE);
        let shown: Vec<_> = scored.map(|(_, turn)| turn.clone()).collect();
        let mut lines: Vec<_> =
            shown.iter().map(|turn| self.searcher.line(turn, self.color)).collect();
        lines
            .iter_mut()
            .flat_map(|line| &mut line.turns)
            .for_each(|t| *t = t.image(self.game.size(), symmetry));
        // That the best turn found loses does not prove that all do.
        let all_proved =
            self.lost || (!self.is_free() && self.turns.iter().all(|t| t.proof.is_some()));
        let win_in = lines[0].win_in.filter(|&turns| turns > 0 || all_proved);
        if self.lost {
            lines
                .iter_mut()
                .for_each(|line| (line.score, line.win_in) = (-1.0, line.win_in.or(win_in)));
        }
        // A turn that is proved to lose is worse than one that only seems to, however long it lasts.
        lines.sort_by(|a, b| b.score.total_cmp(&a.score));
        self.searcher.worker.meter.report();
        Report { lines, win_in, depth: self.depth, nodes: 0, time: Duration::ZERO }
    }
}

impl Searcher<'_> {
    /// The turn with its proof's line, or else with the replies that the table holds.
    fn line(&mut self, root: &RootTurn, mut color: Color) -> Line {
        if let Some(proof) = &root.proof {
            let score = root.score.signum().into();
            return Line { turns: proof.line.clone(), score, win_in: root.win_in() };
        }
        let (mut turns, mut score) = (Vec::new(), root.score);
        let mut next = Some(root.turn);
        while let Some(turn) = next.filter(|&turn| self.worker.board.has_room_for(turn)) {
            self.worker.board.play(turn, color);
            turns.push(turn);
            color = !color;
            if score == -INFINITE {
                score = -self.evaluate(color);
            }
            let worker = &self.worker;
            let searched = worker.table.probe(worker.key(Space::Search, color));
            next = double::known_win(worker, color)
                .map(|winning| winning.turn)
                .or(searched.and_then(|e| e.turn));
            next = next.filter(|_| !worker.board.has_threat(color));
        }
        turns.iter().rev().for_each(|&turn| self.worker.board.undo(turn));
        Line { turns, score: score::expectation(score), win_in: None }
    }
}
