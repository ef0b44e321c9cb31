//! Proves wins and losses with quiet turns at any depth, best first, guided by the search.
//!
//! Its result is a list of steps for [`crate::verify`], and counts only once that accepts it.

mod cover;
mod descent;
mod forced;
mod lemma;
mod library;
mod notes;
mod pack;
mod windows;
mod writing;

use std::sync::{
    Arc, Mutex, MutexGuard, OnceLock, PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard,
};
use std::time::Duration;

use self::descent::{Answers, Descent, Visit};
pub use self::lemma::Position;
use self::lemma::{Lemma, ProofNode, steps_of};
pub use self::library::Hint;
use self::library::Library;
use self::notes::Notes;
pub use self::notes::{Key, Note};
pub(crate) use self::writing::write_out;
use crate::board::{Color, Game, Outcome, PointSet, Size, Turn};
use crate::eval::Network;
use crate::verify::{self, ProofError, stones_of};
use crate::work::{Control, Halt, MAX_TURNS, OutOfMemory, Table, Worker, lock, on_threads};

/// The megabytes that the solver, and each thread's search, add to the table that all share.
const TABLE_MB: usize = 32;
/// The table's kilobytes for each thousand nodes. Clearing a larger one would only take time.
const TABLE_KB_PER_THOUSAND: u64 = 32;
const LEAST_TABLE_KB: usize = 512;
/// About how much memory each thread works in.
const THREAD_BYTES: usize = 512 << 10;
/// About how much memory a note takes, with the slack of its map.
const NOTE_BYTES: usize = 500;
const LEAST_NOTES: usize = 1_000;
/// What setting up a descent counts as.
const VISIT_NODES: u64 = 20;
/// How long a thread waits when the others are doing all that there is to do.
const IDLE: Duration = Duration::from_micros(100);

/// The claim that `winner` wins an unfinished game, whichever side is to move.
#[derive(Clone, Debug)]
pub struct Goal {
    /// The position.
    pub game: Game,
    /// The side that is to win.
    pub winner: Color,
    /// The most turns that it may take.
    pub turns: u32,
    /// The turn that it must start with, if it is to move.
    pub turn: Option<Turn>,
}

impl Goal {
    fn position(&self) -> Position {
        let [attacker, defender] =
            [self.winner, !self.winner].map(|color| stones_of(&self.game, color));
        Position { size: self.game.size(), attacker, defender }
    }

    /// The position that the work starts from.
    pub fn key(&self) -> Key {
        let attacking = self.game.to_move() == self.winner && self.turn.is_none();
        (self.position().attacked(self.turn), attacking)
    }
}

/// A goal that has been proved, but not yet checked.
#[derive(Clone)]
pub struct Found(PointSet, Arc<ProofNode>);

impl Found {
    /// Its steps as bytes.
    pub fn steps(&self) -> Vec<u8> {
        pack::write(&[(self.0, self.1.clone())])
    }

    /// The part of a checked proof from step `at`, which stands in `game`.
    pub(crate) fn within(steps: &[verify::Step], at: usize, game: &Game) -> Self {
        let step = pack::linked(steps, at);
        let loser = if step.turn.is_some() { !game.to_move() } else { game.to_move() };
        Self(
            steps[at].attacker,
            ProofNode::new(stones_of(game, loser), step.turn, step.answers.clone()),
        )
    }
}

/// Keeps what it has proved and tried, so that it gets quicker on similar positions. Any thread may
/// look at that, or add to it, while it works. All of it is about one size of board.
pub struct Prover {
    size: Size,
    network: Arc<Network>,
    table: Table,
    threads: usize,
    library: RwLock<Library>,
    notes: Mutex<Notes>,
    /// For lemmas and notes.
    most_bytes: usize,
}

impl Prover {
    /// A prover that keeps to about `memory_mb`, of which its table takes a fifth at most.
    /// `nodes` is the most that it will be given.
    pub fn new(
        size: Size,
        network: Arc<Network>,
        threads: usize,
        memory_mb: usize,
        nodes: u64,
    ) -> Result<Self, OutOfMemory> {
        let most_kb = (TABLE_MB * (1 + threads)).min(memory_mb / 5) << 10;
        let needed_kb = (nodes / 1000 * TABLE_KB_PER_THOUSAND).min(most_kb as u64);
        let table_kb = (needed_kb as usize).max(LEAST_TABLE_KB);
        Ok(Self {
            size,
            network,
            table: Table::new(table_kb, threads)?,
            threads,
            library: RwLock::default(),
            notes: Mutex::default(),
            most_bytes: ((memory_mb << 10).saturating_sub(table_kb) << 10)
                .saturating_sub(threads * THREAD_BYTES),
        })
    }

    /// The size of the boards that it works on.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Works at whichever of `goals` looks easiest, until one is proved, `control` ends the work or
    /// the memory is full. Each thread calls `tick` whenever it is back at the top.
    pub fn prove(
        &self,
        goals: &[Goal],
        control: &Control,
        tick: &(dyn Fn() + Sync),
    ) -> Option<(usize, Found)> {
        assert!(goals.iter().all(|goal| goal.game.size() == self.size), "a goal has another size");
        let found = OnceLock::new();
        let keys = Vec::from_iter(goals.iter().map(Goal::key));
        on_threads(self.threads, control, || {
            let mut descent = self.descent(&goals[0].game, control);
            while self.make_room() {
                let at = self.likeliest(&keys);
                match visit(&mut descent, &goals[at], Descent::defend) {
                    Ok(Some(proof)) => _ = found.set((at, proof)),
                    Ok(None) => {
                        tick();
                        continue;
                    }
                    Err(Halt) => {}
                }
                break;
            }
        });
        found.into_inner()
    }

    fn descent<'a>(&'a self, game: &Game, control: &'a Control) -> Descent<'a> {
        let worker = Worker::new(game.board(), &self.network, &self.table, control);
        let (attacker, position) = (Color::Black, Position::default());
        Descent { prover: self, control, worker, attacker, position, turns: 0 }
    }

    /// Which of `keys` to work at. A hard one still gets a small share.
    fn likeliest(&self, keys: &[Key]) -> usize {
        let notes = self.notes();
        let rank = |at: usize| {
            let note = notes.0.get(&keys[at]);
            note.map_or(0.0, |note| note.difficulty.min(24.0) + 2.0 * (note.nodes as f32).ln_1p())
        };
        (0..keys.len()).min_by(|&a, &b| rank(a).total_cmp(&rank(b))).unwrap_or(0)
    }

    /// Forgets what is cheap, if the memory is full. False if that frees too little.
    fn make_room(&self) -> bool {
        let mut notes = self.notes();
        if notes.0.len() > (self.most_bytes / 4 / NOTE_BYTES).max(LEAST_NOTES) {
            notes.thin_out();
        }
        drop(notes);
        if self.library().bytes <= self.most_bytes * 3 / 4 {
            return true;
        }
        let mut library = self.library_mut();
        library.thin_out();
        library.bytes <= self.most_bytes * 5 / 8
    }

    /// What is noted of a position, with its turns in the order of work.
    pub fn note(&self, key: Key) -> Option<Note> {
        let notes = self.notes();
        let turns = notes.ranked(key).into_iter().map(|(turn, difficulty, _)| (turn, difficulty));
        Some(Note { turns: turns.collect(), ..notes.0.get(&key)?.clone() })
    }

    /// The notes that took at least `nodes`.
    pub fn notes_from(&self, nodes: u64) -> Vec<(Key, Note)> {
        let notes = self.notes();
        let costly = notes.0.iter().filter(|(_, note)| note.nodes >= nodes);
        costly.map(|(key, note)| (*key, note.clone())).collect()
    }

    /// Adopts the notes that took more work than its own.
    pub fn add_notes(&self, more: impl IntoIterator<Item = (Key, Note)>) {
        let mut notes = self.notes();
        for (key, note) in more {
            if notes.0.get(&key).is_none_or(|own| own.nodes < note.nodes) {
                notes.0.insert(key, note);
            }
        }
    }

    /// Forgets the notes, which mislead once the limit on the turns has changed.
    pub fn forget_notes(&self) {
        *self.notes() = Notes::default();
    }

    /// The winning turns that took a search to find.
    pub fn hints(&self) -> Vec<Hint> {
        self.library().hints()
    }

    /// Has these turns tried first wherever the attacker has the same stones.
    pub fn add_hints(&self, hints: impl IntoIterator<Item = Hint>) {
        let mut library = self.library_mut();
        hints.into_iter().for_each(|hint| library.add_hint(hint));
    }

    /// How many lemmas it has, and their steps.
    pub fn lemmas(&self) -> (usize, Vec<u8>) {
        let lemmas = self.library().lemmas();
        let steps =
            Vec::from_iter(lemmas.into_iter().map(|(stones, lemma)| (stones, lemma.step.clone())));
        (steps.len(), pack::write(&steps))
    }

    /// Adopts what [`Prover::lemmas`] gave.
    pub fn add_lemmas(&self, count: usize, steps: &[u8]) -> Result<(), ProofError> {
        let lemmas = pack::read(self.size, steps, count)?;
        let mut library = self.library_mut();
        lemmas.iter().for_each(|(attacker, lemma)| library.add_if_new(*attacker, lemma));
        Ok(())
    }

    fn add_lemma(&self, attacker: PointSet, lemma: &Arc<Lemma>) {
        self.library_mut().add(attacker, lemma);
    }

    fn library(&self) -> RwLockReadGuard<'_, Library> {
        self.library.read().unwrap_or_else(PoisonError::into_inner)
    }

    fn library_mut(&self) -> RwLockWriteGuard<'_, Library> {
        self.library.write().unwrap_or_else(PoisonError::into_inner)
    }

    fn notes(&self) -> MutexGuard<'_, Notes> {
        lock(&self.notes)
    }
}

/// One descent from the position of `goal`. If the defender is to move there, `defend` makes it.
fn visit<'a>(
    descent: &mut Descent<'a>,
    goal: &Goal,
    defend: fn(&mut Descent<'a>, usize) -> Result<Visit<Answers>, Halt>,
) -> Result<Option<Found>, Halt> {
    let Goal { game, winner, turn, .. } = goal;
    let position = goal.position();
    let found =
        |turn, answers| Found(position.attacker, ProofNode::new(position.defender, turn, answers));
    let mut game = game.clone();
    let turn = turn.or(game.six().filter(|_| game.to_move() == *winner));
    // The second stone is refused if the first has won.
    let _ = turn.into_iter().flat_map(Turn::stones).try_for_each(|point| game.place(point));
    if game.outcome() == Some(Outcome::Win(*winner)) {
        return Ok(Some(found(turn, Box::new([]))));
    }
    descent.worker.meter.charge(VISIT_NODES)?;
    descent.worker.board = game.board();
    (descent.attacker, descent.position) = (*winner, position.attacked(turn));
    descent.turns = goal.turns.min(MAX_TURNS).saturating_sub(turn.is_some().into());
    let stones = game.stones_left().max(1);
    let visit = if game.to_move() == *winner {
        descent.attack(stones)?.map(|lemma| found(lemma.step.turn, lemma.step.answers.clone()))
    } else {
        defend(descent, stones)?.map(|answers| found(turn, steps_of(&answers)))
    };
    if matches!(visit, Visit::Busy) {
        std::thread::sleep(IDLE);
    }
    Ok(if let Visit::Won(found) = visit { Some(found) } else { None })
}
