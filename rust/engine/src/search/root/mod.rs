//! One thread's iterative deepening, with the solver's work between the iterations.

mod leader;
mod proofs;
mod result;
mod turns;

use std::cmp::Reverse;

pub use self::leader::Leader;
use self::turns::{RootTurn, Source};
use super::engine::Request;
use super::node::{Node, Searcher};
use super::report::Report;
use super::score::{self, DECIDED, INFINITE};
use super::tuning::TURN;
use crate::board::{Color, Game, Turn};
use crate::solver::{Attempt, Kind, Question, Zone};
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
        searcher.attacker = request.for_proof.then(|| game.to_move());
        let mut source = Source::new(game);
        let turns = if request.among.is_empty() {
            source.first_batch(&mut searcher.worker)
        } else {
            source.symmetries = vec![0];
            let among = request.among.iter().filter(|&&turn| source.admit(turn));
            let mut turns: Vec<_> = among.map(|&turn| RootTurn::given(game, turn)).collect();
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
        let shown = if self.is_free() { self.request.lines } else { usize::MAX };
        let shown = shown.min(self.turns.len());
        if !self.lost {
            self.turns[..shown].sort_by_key(|turn| Reverse(turn.merit()));
        }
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
                let nodes = self.searcher.tuning.root_solver_nodes(started);
                self.prove(Question::Wins, Kind::Double, nodes)?;
            }
            if self.is_settled() {
                break;
            }
            self.advance()?;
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

    /// Finishes an iteration, or takes over the result of a thread that has.
    fn advance(&mut self) -> Result<(), Halt> {
        let leader = &self.searcher.team.leader;
        self.searcher.iterations = self.depth;
        let finished = self.iterate();
        if leader.is_past(self.depth) {
            let (depth, mut turns) = leader.latest();
            self.turns.retain(|own| turns.iter().all(|other| other.turn != own.turn));
            turns.iter().for_each(|other| _ = self.source.admit(other.turn));
            turns.append(&mut self.turns);
            (self.depth, self.turns) = (depth, turns);
            return Ok(());
        }
        finished?;
        self.depth += 1;
        leader.offer(self.depth, &self.turns);
        Ok(())
    }

    /// Searches every turn one turn deeper, adding more while nearly all lose.
    fn iterate(&mut self) -> Result<(), Halt> {
        let (mut at, mut rank) = (0, 0);
        for batch in 0.. {
            let mut deferred = Vec::new();
            while let Some(&RootTurn { turn, .. }) = self.turns.get(at) {
                let claim = self.searcher.worker.claim(Space::Search, turn, self.color);
                if claim.is_none() && at >= self.request.lines {
                    deferred.push((turn, rank));
                    rank += 1;
                } else {
                    rank += usize::from(self.visit(at, rank)?);
                }
                at += 1;
            }
            for (turn, its_rank) in deferred {
                // It has moved down a place for each later turn that took the lead.
                let Some(at) = self.turns.iter().position(|t| t.turn == turn) else { continue };
                rank -= usize::from(!self.visit(at, its_rank)?);
            }
            let batches = match rank {
                0 => 2 * self.depth + 2,
                _ => u32::from(rank < FEW.max(self.request.lines)),
            };
            if batch >= batches || !self.is_free() || self.game.count() == 0 {
                break;
            }
            self.turns.extend(self.source.later_batch(&mut self.searcher.worker, &self.zones));
        }
        Ok(())
    }

    /// Searches the turn `at`, and says whether it holds. The best so far stay in order at the
    /// front, whenever the search is halted; no turn after `at` changes its place.
    fn visit(&mut self, at: usize, rank: usize) -> Result<bool, Halt> {
        self.search_turn(at, rank, (self.depth as i32 + 1) * TURN)?;
        let (holds, merit) = (!self.turns[at].seems_lost(), self.turns[at].merit());
        let front = at.min(self.request.lines);
        if let Some(place) = self.turns[..front].iter().position(|turn| turn.merit() < merit) {
            self.turns[place..=at].rotate_right(1);
        }
        Ok(holds)
    }

    /// Scores the turn `at`, which has `rank` turns before it that do not lose.
    fn search_turn(&mut self, at: usize, rank: usize, depth: i32) -> Result<(), Halt> {
        let RootTurn { turn, cost, ref proof, .. } = self.turns[at];
        if proof.is_some() {
            return Ok(());
        }
        let (lines, tuning) = (self.request.lines, self.searcher.tuning);
        if at >= lines && self.is_refuted(turn) {
            self.turns[at].score = score::loss_in(2, 0);
            return Ok(());
        }
        let alpha = if at < lines { -INFINITE } else { self.turns[lines - 1].score };
        if alpha > -DECIDED && self.is_free() && rank >= lines + tuning.root_turns(depth) {
            self.turns[at].score = self.turns[at].score.min(alpha);
            return Ok(());
        }
        let mut node =
            Node { color: self.color, depth, ply: 0, distance: 0, alpha, beta: INFINITE };
        let previous = self.turns[at].score;
        if at < lines && depth > 2 * TURN && previous.abs() < DECIDED {
            (node.alpha, node.beta) = (previous - tuning.aspiration, previous + tuning.aspiration);
        }
        let share = if self.is_free() && rank > 0 { tuning.root_reduction } else { 0 };
        let reduction = (at >= lines).then(|| tuning.reduction(depth, rank, cost) * share / 100);
        loop {
            let (score, zone) =
                self.searcher.try_turn(node, turn, reduction, self.zones.len() < 64)?;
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
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Point;
    use crate::eval::Network;
    use crate::search::Limits;
    use crate::work::{Table, Worker};

    #[test]
    fn a_thread_that_lags_takes_over_the_leader_s_turns_and_keeps_its_others() {
        let mut game = Game::default();
        game.place(game.size().centre()).unwrap();
        let (network, control) = (Network::built_in(), Control::default());
        let (table, request) = (Table::new(64, 2).unwrap(), Limits::default().into());
        let (tuning, team) = Default::default();
        let [mut ahead, mut behind] = [0, 1].map(|seed| {
            let worker = Worker::new(game.board(), &network, &table, &control);
            Root::new(Searcher::new(worker, &tuning, &team, seed, 1), &game, &request)
        });
        let turns = |root: &Root<'_>| Vec::from_iter(root.turns.iter().map(|t| (t.turn, t.score)));
        let its_own = ahead.turns.pop().unwrap().turn;
        (0..3).for_each(|_| ahead.advance().unwrap());

        behind.advance().unwrap();

        assert_eq!((behind.depth, behind.searcher.worker.meter.nodes()), (3, 0));
        assert_eq!(turns(&behind), [turns(&ahead), vec![(its_own, -INFINITE)]].concat());
    }

    #[test]
    fn a_deferred_turn_is_searched_though_a_later_one_takes_the_lead() {
        let point = |column: usize, row: usize| Point::at(row * 19 + column);
        let mut game = Game::default();
        game.place(game.size().centre()).unwrap();
        let in_a_corner = Turn::new(point(0, 0), point(0, 18));
        let claimed = Turn::new(point(18, 0), point(18, 17));
        let near = Turn::new(point(10, 10), point(10, 8));
        let among = vec![in_a_corner, claimed, near];
        let request = Request { among, ..Limits::default().into() };
        let (network, control) = (Network::built_in(), Control::default());
        let table = Table::new(64, 2).unwrap();
        let worker = Worker::new(game.board(), &network, &table, &control);
        let (tuning, team) = Default::default();
        let _held = worker.claim(Space::Search, claimed, game.to_move());
        let mut root = Root::new(Searcher::new(worker, &tuning, &team, 0, 1), &game, &request);

        root.iterate().unwrap();

        assert_eq!(root.turns[0].turn, near);
        assert!(root.turns.iter().all(|turn| turn.score != -INFINITE));
    }
}
