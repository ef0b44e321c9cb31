//! One thread's iterative deepening, with the solver's work between the iterations.

use std::cmp::Reverse;
use std::time::Duration;

use super::engine::Request;
use super::node::{Node, Searcher, TURN, reduction};
use super::report::{Line, Report};
use super::root_turns::{RootTurn, Source, transformed};
use super::score::{self, DECIDED, INFINITE};
use crate::board::{Color, Game, Turn};
use crate::k;
use crate::solver::{Attempt, Goal, Kind, Progress, Proof, Zone, double};
use crate::work::{Control, Halt, Space};

const MAX_DEPTH: u32 = 30;
/// While fewer turns than this hold, more are listed.
const FEW: usize = 4;

pub struct Root<'a> {
    searcher: Searcher<'a>,
    game: &'a Game,
    request: &'a Request,
    color: Color,
    source: Source,
    /// Best first.
    turns: Vec<RootTurn>,
    /// The zones of the opponent's wins after the turns that lose.
    zones: Vec<Zone>,
    /// The solver's open questions.
    attempts: Vec<Attempt>,
    /// Whether every turn is proved to lose.
    lost: bool,
    depth: u32,
}

impl<'a> Root<'a> {
    pub fn new(mut searcher: Searcher<'a>, game: &'a Game, request: &'a Request) -> Self {
        let mut source = Source::new(game);
        let turns = if request.among.is_empty() {
            source.first_batch(&mut searcher.worker)
        } else {
            source.symmetries = vec![0];
            let among = request.among.iter().filter(|&&turn| source.admit(turn));
            let mut turns: Vec<_> = among.map(|&turn| given_turn(game, turn)).collect();
            turns.sort_by_key(|turn| Reverse(turn.merit()));
            turns
        };
        let (zones, attempts, color) = (Vec::new(), Vec::new(), game.to_move());
        Self {
            searcher,
            game,
            request,
            color,
            source,
            turns,
            zones,
            attempts,
            lost: false,
            depth: 0,
        }
    }

    fn is_free(&self) -> bool {
        self.request.among.is_empty()
    }

    /// Searches until a limit or a proof ends it, and hands each new result to `publish`.
    /// `promise` is the length of a win that the last search announced.
    pub fn run(&mut self, promise: Option<u32>, control: &Control, publish: &dyn Fn(Report)) {
        let mut report = |root: &mut Self| publish(root.report());
        if !self.settle_at_once() {
            match self.deepen(promise, control, &mut report) {
                Ok(()) if !self.is_settled() => return,
                Ok(()) => {}
                Err(Halt) => self.salvage(),
            }
        }
        report(self);
    }

    /// After an iteration that was cut short: if the best turn has just been seen to lose, one that
    /// has not been is a better bet.
    fn salvage(&mut self) {
        if self.turns[0].seems_lost() && !self.lost {
            let hope = self
                .turns
                .iter()
                .position(|turn| !turn.seems_lost() && !self.is_refuted(turn.turn));
            self.turns[..=hope.unwrap_or(0)].rotate_right(1);
        }
        self.sort_shown();
    }

    /// Whether `turn` lies outside the zone of one of the opponent's wins.
    fn is_refuted(&self, turn: Turn) -> bool {
        let [a, b] = turn.ends();
        self.zones.iter().any(|zone| !zone.partners(a).contains(b))
    }

    fn sort_shown(&mut self) {
        let shown = self.request.lines.min(self.turns.len());
        if !self.lost {
            self.turns[..shown].sort_by_key(|turn| Reverse(turn.merit()));
        }
    }

    /// Deals with a six to be made, and with threats that cannot be met.
    fn settle_at_once(&mut self) -> bool {
        let six = self.searcher.worker.board.six(self.color, self.game.stones_left());
        if let Some(six) = six.filter(|_| self.is_free()) {
            self.turns = vec![given_turn(self.game, six)];
            return true;
        }
        if self.turns.is_empty() {
            // This proof takes no node, so no limit can stop it.
            self.searcher.worker.meter.overtime = true;
            let _ = self.prove(Goal::Loses, Kind::Double, u64::MAX);
            return true;
        }
        false
    }

    fn is_settled(&self) -> bool {
        let mut shown = self.turns.iter().take(self.request.lines);
        let all_shown_win = shown.all(RootTurn::is_proved_win);
        self.lost
            || all_shown_win
            || (!self.is_free() && self.turns.iter().all(|t| t.proof.is_some()))
    }

    fn deepen(
        &mut self,
        promise: Option<u32>,
        control: &Control,
        report: &mut dyn FnMut(&mut Self),
    ) -> Result<(), Halt> {
        let limits = self.request.limits;
        if let Some(turns) = promise.filter(|_| self.is_free()) {
            self.keep_promise(turns, control)?;
        }

        while self.depth < MAX_DEPTH {
            let (before, started) = (self.turns[0].turn, self.searcher.worker.meter.nodes());
            if self.is_free() && self.turns[0].proof.is_none() {
                self.prove(
                    Goal::Wins,
                    Kind::Double,
                    (started / k(27, 8) as u64).max(k(28, 116) as u64),
                )?;
            }
            if self.is_settled() {
                break;
            }
            self.iterate()?;
            self.depth += 1;
            let spent = self.searcher.worker.meter.nodes() - started;
            self.check_claims(spent.max(500))?;
            report(self);
            let forced = self.is_free() && self.turns.len() == 1 && limits.is_timed();
            let elapsed = control.elapsed();
            if self.is_settled()
                || (forced && self.depth >= 2)
                || !limits.allow_deeper(self.depth, elapsed, before == self.turns[0].turn)
            {
                break;
            }
        }
        Ok(())
    }

    /// Looks for the rest of an announced win before anything else, for over half of the time.
    fn keep_promise(&mut self, turns: u32, control: &Control) -> Result<(), Halt> {
        let mut attempt =
            Attempt::new(Goal::Wins, self.color, self.game.stones_left(), Kind::Single)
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

    /// Searches every turn one turn deeper, adding more while nearly all lose.
    fn iterate(&mut self) -> Result<(), Halt> {
        // Every other thread looks half a turn further, so that they do not work in step.
        let depth =
            (self.depth as i32 + 1) * TURN + (self.searcher.worker.id % 2) as i32 * k(29, 4);
        let (mut at, mut rank, mut batches) = (0, 0, 0);
        while at < self.turns.len() {
            self.search_turn(at, rank, depth)?;
            rank += usize::from(!self.turns[at].seems_lost());
            // The best turns so far stay in order at the front, whenever the search is halted.

            let front = at.min(self.request.lines);
            if let Some(place) =
                self.turns[..front].iter().position(|turn| turn.merit() < self.turns[at].merit())
            {
                self.turns[place..=at].rotate_right(1);
            }
            at += 1;
            let wanted = if rank == 0 {
                2 * self.depth + 2
            } else {
                u32::from(rank < FEW.max(self.request.lines))
            };
            if at == self.turns.len() && batches < wanted && self.is_free() && self.game.count() > 0
            {
                batches += 1;
                self.turns.extend(self.source.later_batch(&mut self.searcher.worker, &self.zones));
            }
        }
        Ok(())
    }

    /// Scores the turn `at`, which has `rank` turns before it that do not lose.
    fn search_turn(&mut self, at: usize, rank: usize, depth: i32) -> Result<(), Halt> {
        let RootTurn { turn, cost, ref proof, .. } = self.turns[at];
        if proof.is_some() {
            return Ok(());
        }
        let lines = self.request.lines;
        if at >= lines && self.is_refuted(turn) {
            self.turns[at].score = score::loss_in(2, 0);
            return Ok(());
        }
        let alpha = if at < lines { -INFINITE } else { self.turns[lines - 1].score };
        if alpha > -DECIDED && self.is_free() && rank >= lines + (k(30, 13) * depth / TURN) as usize
        {
            self.turns[at].score = self.turns[at].score.min(alpha);
            return Ok(());
        }
        let mut node =
            Node { color: self.color, depth, ply: 0, distance: 0, alpha, beta: INFINITE };
        let previous = self.turns[at].score;
        if at < lines && depth > 2 * TURN && previous.abs() < DECIDED {
            (node.alpha, node.beta) = (previous - k(31, 52), previous + k(31, 52));
        }
        let less = (at >= lines)
            .then(|| if self.is_free() && rank > 0 { reduction(rank, cost) * 3 / 4 } else { 0 });
        loop {
            let (score, zone) = self.searcher.try_turn(node, turn, less, self.zones.len() < 64)?;
            self.zones.extend(zone);
            if score <= node.alpha && node.alpha > alpha {
                node.alpha = alpha;
            } else if score >= node.beta {
                node.beta = INFINITE;
            } else {
                self.turns[at].score = score;
                return Ok(());
            }
        }
    }

    /// Has the solver look into the wins and losses that the search claims.
    fn check_claims(&mut self, nodes: u64) -> Result<(), Halt> {
        // That the given turns all lose takes a proof for each.
        let every = !self.is_free() && self.turns[0].seems_lost();
        let shown = self.turns.iter().take(if every { usize::MAX } else { self.request.lines });
        let shown = shown.filter(|turn| turn.proof.is_none());
        let claims: Vec<_> = shown.map(|turn| (turn.turn, turn.score)).collect();
        let all_lose = self.is_free() && self.turns[0].seems_lost();
        for (turn, score) in claims {
            if score >= DECIDED {
                self.prove(Goal::WinsBy(turn), Kind::Single, nodes)?;
            } else if score <= -DECIDED && (!all_lose || self.request.lines > 1) {
                self.prove(Goal::LosesBy(turn), Kind::Single, nodes)?;
            }
        }
        if all_lose {
            self.prove(Goal::Loses, Kind::Single, nodes)?;
        }
        Ok(())
    }

    /// Goes on with the attempt at `goal`, and adopts its proof.
    fn prove(&mut self, goal: Goal, kind: Kind, nodes: u64) -> Result<(), Halt> {
        let at =
            self.attempts.iter().position(|attempt| attempt.goal() == goal).unwrap_or_else(|| {
                let attempt = Attempt::new(goal, self.color, self.game.stones_left(), kind);
                self.attempts.push(attempt.within(self.searcher.solver_turns));
                self.attempts.len() - 1
            });
        if let Progress::Proved(proof) =
            self.attempts[at].advance(&mut self.searcher.worker, nodes)?
        {
            self.lost |= goal == Goal::Loses;
            self.adopt(proof, goal.is_win());
        }
        Ok(())
    }

    /// Records a proof about one turn, and keeps the turns shown in order.
    fn adopt(&mut self, proof: Proof, wins: bool) {
        let proved = RootTurn::proved(proof, wins);
        self.source.admit(proved.turn);
        self.turns.retain(|turn| turn.turn != proved.turn);
        self.turns.insert(0, proved);
        self.sort_shown();
    }

    fn report(&mut self) -> Report {
        let symmetries = &self.source.symmetries;
        let symmetry = symmetries[self.searcher.seed as usize % symmetries.len()];
        let scored = self.turns.iter().take(self.request.lines).enumerate();
        let scored = scored.filter(|(at, turn)| *at == 0 || turn.score != -INFINITE);
        let shown: Vec<_> = scored.map(|(_, turn)| turn.clone()).collect();
        let mut lines: Vec<_> = shown.iter().map(|turn| self.line(turn)).collect();
        lines
            .iter_mut()
            .flat_map(|line| &mut line.turns)
            .for_each(|t| *t = transformed(*t, symmetry));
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

    /// The turn with its proof's line, or else with the replies that the table holds.
    fn line(&mut self, root: &RootTurn) -> Line {
        if let Some(proof) = &root.proof {
            let score = root.score.signum().into();
            return Line { turns: proof.line.clone(), score, win_in: root.win_in() };
        }
        let (mut turns, mut color, mut score) = (Vec::new(), self.color, root.score);
        let mut next = Some(root.turn);
        while let Some(turn) = next.filter(|&turn| self.searcher.worker.board.has_room_for(turn)) {
            self.searcher.worker.board.play(turn, color);
            turns.push(turn);
            color = !color;
            if score == -INFINITE {
                score = -self.searcher.evaluate(color);
            }
            let worker = &self.searcher.worker;
            let searched = worker.table.probe(worker.key(Space::Search, color));
            next = double::known_win(worker, color)
                .map(|strike| strike.turn)
                .or(searched.and_then(|e| e.turn));
            next = next.filter(|_| !worker.board.has_threat(color));
        }
        turns.iter().rev().for_each(|&turn| self.searcher.worker.board.undo(turn));
        Line { turns, score: score::expectation(score), win_in: None }
    }
}

/// A legal turn that was not picked by the search, and so may make six.
fn given_turn(game: &Game, turn: Turn) -> RootTurn {
    let mut game = game.clone();
    let color = game.to_move();
    let _ = turn.stones().try_for_each(|point| game.place(point));
    match game.outcome() {
        Some(crate::board::Outcome::Win(winner)) if winner == color => {
            RootTurn::proved(Proof { win_in: 1, line: vec![turn] }, true)
        }
        _ => RootTurn::new(turn, 0),
    }
}
