//! The engine that lasts from turn to turn, and the threads of one search.

use std::cell::Cell;
use std::sync::{Arc, Mutex};

use fastrand::Rng;

use super::levels::{FULL_STRENGTH, Level};
use super::limits::Limits;
use super::node::Searcher;
use super::report::Report;
use super::root::Root;
use super::sharing::Team;
use super::tuning::Tuning;
use crate::board::{Bitboard, Game, Turn};
use crate::eval::Network;
use crate::work::{Control, MAX_TURNS, OutOfMemory, Table, Worker, lock, on_threads};

/// What to search for.
#[derive(Clone, Debug)]
pub struct Request {
    /// When to stop.
    pub limits: Limits,
    /// How many of the best turns to score exactly; at least one.
    pub lines: usize,
    /// The legal turns to choose from; any, if there are none.
    pub among: Vec<Turn>,
    /// Whether the prover asks. It wants the attacks that are the cheapest to prove, and checks the
    /// search's claims itself.
    pub for_proof: bool,
}

impl From<Limits> for Request {
    fn from(limits: Limits) -> Self {
        Self { limits, lines: 1, among: Vec::new(), for_proof: false }
    }
}

/// A win that has been announced.
#[derive(Clone, Copy)]
struct Promise {
    /// The key of the position after the winning turn.
    key: u64,
    turns_left: u32,
}

/// A player, with a table of its own.
pub struct Engine {
    network: Arc<Network>,
    table: Table,
    threads: usize,
    level: Level,
    /// The numbers that shape the search.
    pub tuning: Tuning,
    seed: u64,
    rng: Rng,
    promise: Option<Promise>,
}

impl Engine {
    /// An engine of `level` 1 to [`FULL_STRENGTH`]. Lower levels use one thread.
    pub fn new(
        network: Arc<Network>,
        threads: usize,
        hash_mb: usize,
        level: u8,
        seed: u64,
    ) -> Result<Self, OutOfMemory> {
        let threads = if level < FULL_STRENGTH { 1 } else { threads };
        Ok(Self {
            network,
            table: Table::new(hash_mb.saturating_mul(1024), threads)?,
            threads,
            level: Level::get(level),
            tuning: Tuning::default(),
            seed,
            rng: Rng::with_seed(seed),
            promise: None,
        })
    }

    /// Forgets every search, as if the engine were new.
    pub fn clear(&mut self) {
        self.table.clear();
        self.rng.seed(self.seed);
        self.promise = None;
    }

    /// Draws its random choices from `seed` from now on.
    pub fn reseed(&mut self, seed: u64) {
        self.seed = seed;
        self.rng.seed(seed);
    }

    /// The best turn in an unfinished game. `progress` is called from the search's threads.
    pub fn search(
        &mut self,
        game: &Game,
        request: &Request,
        control: &Control,
        progress: &(dyn Fn(&Report) + Sync),
    ) -> Report {
        assert!(game.outcome().is_none(), "a finished game cannot be searched");
        request.limits.impose(control);
        self.table.age();
        let mut report = self.by_eye(game, request, control).unwrap_or_else(|| {
            control.limit_nodes(self.level.nodes.max(100));
            self.by_search(game, request, control, progress)
        });
        report.count(control);
        let stones = report.turn().stones().map(|point| Bitboard::key_of(point, game.to_move()));
        let key = stones.fold(game.stones().key(), |key, stone| key ^ stone);
        self.promise =
            report.win_in.filter(|&n| n > 1).map(|n| Promise { key, turns_left: n as u32 - 1 });
        report
    }

    fn by_eye(&mut self, game: &Game, request: &Request, control: &Control) -> Option<Report> {
        let must_search =
            game.count() == 0 || !request.among.is_empty() || self.promised_turns(game).is_some();
        if self.rng.f64() >= self.level.by_eye || must_search || game.is_dead() {
            return None;
        }
        let (color, stones) = (game.to_move(), game.stones_left());
        let mut worker = Worker::new(game.board(), &self.network, &self.table, control);
        let no_six = worker.board.six(color, stones).is_none();
        no_six
            .then(|| Report::of(self.level.play_by_eye(&mut worker, color, stones, &mut self.rng)))
    }

    fn by_search(
        &mut self,
        game: &Game,
        request: &Request,
        control: &Control,
        progress: &(dyn Fn(&Report) + Sync),
    ) -> Report {
        let (seed, promise) = (self.rng.u64(..), self.promised_turns(game));
        let (best, team) = (Mutex::new(None::<Report>), Team::default());
        on_threads(self.threads, control, || {
            let worker = Worker::new(game.board(), &self.network, &self.table, control);
            let searcher =
                Searcher::new(worker, &self.tuning, &team, seed, self.level.solver_turns);
            let last_turn = Cell::new(None);
            Root::new(searcher, game, request).run(promise, control, &|report| {
                // Of equal depth, the report of a thread that has since changed its mind is newer.
                let last = last_turn.replace(Some((report.depth, report.turn())));
                let changed = last
                    .is_some_and(|(depth, turn)| depth == report.depth && turn != report.turn());
                let mut best = lock(&best);
                if best
                    .as_ref()
                    .is_none_or(|old| supersedes(&report, old, changed || self.threads == 1))
                {
                    let mut shown = report.clone();
                    shown.count(control);
                    progress(&shown);
                    *best = Some(report);
                }
            });
        });
        lock(&best).take().expect("every thread reports at least once")
    }

    /// The turns left of the win announced, if this position follows from it by one defence.
    fn promised_turns(&self, game: &Game) -> Option<u32> {
        let promise = self.promise?;
        let defence = game.turns().next_back()?.iter();
        let key =
            defence.fold(promise.key, |key, &point| key ^ Bitboard::key_of(point, !game.to_move()));
        (key == game.stones().key()).then_some(promise.turns_left)
    }
}

/// A search at full strength on this thread alone, in a table that other work shares.
pub(crate) fn search_alone(
    worker: Worker<'_>,
    game: &Game,
    request: &Request,
    control: &Control,
) -> Report {
    request.limits.impose(control);
    worker.table.age();
    let tuning = if request.for_proof { Tuning::for_proofs() } else { Tuning::default() };
    let (team, latest) = (Team::default(), Cell::new(None));
    let searcher = Searcher::new(worker, &tuning, &team, 0, MAX_TURNS);
    Root::new(searcher, game, request).run(None, control, &|report| latest.set(Some(report)));
    let mut report = latest.take().expect("a search reports at least once");
    report.count(control);
    report
}

/// Whether `new` is worth more than `old`: a proof, a shorter win, or a deeper search.
fn supersedes(new: &Report, old: &Report, wins_ties: bool) -> bool {
    let worth = |report: &Report| match report.win_in {
        Some(turns) => (true, -turns.max(0), report.depth),
        None => (false, 0, report.depth),
    };
    worth(new) > worth(old)
        || (wins_ties && worth(new) == worth(old) && new.lines.len() >= old.lines.len())
}
