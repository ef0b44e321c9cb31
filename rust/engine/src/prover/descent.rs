//! One thread's way down to the most promising open position, and its work there.
//!
//! The attacker follows its easiest turn and the defender its hardest. Each position spends a share
//! of its nodes on *expansions*, which list more turns: the attacker's by a search, and the
//! defender's by a *sweep* through all defences. Most of those fall to a lemma, to double threats
//! or to a hint.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::sync::Arc;

use super::Prover;
use super::cover::Cover;
use super::forced::by_double_threats;
use super::lemma::{Lemma, Position};
use super::library::Hint;
use super::notes::{HOPELESS, Key, Note, difficulty_at};
use crate::board::{Color, Game, POINTS, Point, Turn};
use crate::eval::UNIT;
use crate::search::{Limits, Line, Request, search_alone};
use crate::work::{Claim, Control, Halt, Pairs, Worker};

/// The nodes for double threats when a position is first seen.
const QUICK_PROOF_NODES: u64 = 300;
/// The nodes of a position's first search. Each later one has half as many again as all before it.
const SEARCH_NODES: u64 = 500;
/// The attacks that the first search lists. Each later one lists one more.
const FIRST_ATTACKS: usize = 3;
/// After this many searches, two in three list only a few attacks, so as to look deep.
const WIDE_SEARCHES: u32 = 5;
const FEW_ATTACKS: usize = 2;
/// The difficulty that an attack starts with for each defending stone that it leaves free.
const FREE_STONE: f32 = 1.0;
const MOST_SEARCH_NODES: u64 = 1_000_000;
/// What setting up a search counts as.
const LEAST_SEARCH_NODES: u64 = 50;
/// The nodes of a first sweep, and the defences of each sort that may resist before it ends.
const SWEEP_NODES: u64 = 2_000;
const FIRST_HARD: usize = 2;
/// A position is expanded again when it has taken this many times the nodes of its expansions.
const SEARCH_EVERY: u64 = 18;
/// Sweeps are rare, since most attacks fail, and then their easy defences never needed an answer.
const SWEEP_EVERY: u64 = 250;
/// The hints tried in a position before any search.
const HINTS: usize = 4;
/// A turn that is known to win gets this many times the nodes that its proof took.
const HINT_PATIENCE: u64 = 4;
/// The resisting defences that are kept in view.
const MOST_HARD: usize = 24;

/// How a visit ended.
pub enum Visit<T> {
    Won(T),
    Open,
    /// Other threads are doing all that there is to do here.
    Busy,
}

impl<T> Visit<T> {
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Visit<U> {
        match self {
            Self::Won(proof) => Visit::Won(change(proof)),
            Self::Open => Visit::Open,
            Self::Busy => Visit::Busy,
        }
    }
}

/// Lemmas that, between them, answer every defence.
pub type Answers = Vec<Arc<Lemma>>;

pub struct Descent<'a> {
    pub prover: &'a Prover,
    pub control: &'a Control,
    pub worker: Worker<'a>,
    pub attacker: Color,
    pub position: Position,
    /// The turns that the attacker has left.
    pub turns: u32,
}

impl<'a> Descent<'a> {
    /// Works once at the position, in which the attacker has `stones` to place and no six to make.
    pub fn attack(&mut self, stones: usize) -> Result<Visit<Arc<Lemma>>, Halt> {
        if stones == 2
            && let Some(lemma) = self.try_quick_proof()?
        {
            return Ok(Visit::Won(lemma));
        }
        let (key, started) = ((self.position, true), self.worker.meter.nodes());
        let note = self.note(key);
        if self.turns < 2 {
            return Ok(Visit::Open);
        }
        let ranked = self.prover.notes().ranked(key);
        let due = note.expansions == 0
            || note.difficulty >= HOPELESS
            || note.nodes / SEARCH_EVERY > note.expansion_nodes;
        // A deep search's favourite gets a fair trial, however hard its defences first looked.
        let favourite = ranked.iter().find(|&&(turn, difficulty, nodes)| {
            note.expansions > WIDE_SEARCHES
                && note.turns.first().is_some_and(|first| first.0 == turn)
                && difficulty < HOPELESS
                && nodes < note.expansion_nodes
        });
        let attacks = favourite.into_iter().chain(&ranked).map(|child| child.0);
        let attacks = Vec::from_iter(attacks.filter(|turn| turn.size() == stones));
        let visit = if let Some(turn) = self.known_turn(&ranked).filter(|_| stones == 2) {
            self.try_turn(turn, |descent| descent.defend(2))?
        } else if let Some(_claim) = (due || attacks.is_empty()).then(|| self.claim(key)).flatten()
        {
            self.search(&note, stones)?.map_or(Visit::Open, Visit::Won)
        } else {
            self.try_one(&attacks)?
        };
        let nodes = self.worker.meter.nodes() - started;
        match &visit {
            Visit::Won(lemma) => self.close(lemma, note.nodes + nodes),
            _ => self.prover.notes().update(key, nodes),
        }
        Ok(visit)
    }

    /// Works once at the first of the `attacks` that the other threads leave any work in.
    fn try_one(&mut self, attacks: &[Turn]) -> Result<Visit<Arc<Lemma>>, Halt> {
        for &turn in attacks {
            match self.try_turn(turn, |descent| descent.defend(2))? {
                Visit::Busy => {}
                visit => return Ok(visit),
            }
        }
        Ok(Visit::Busy)
    }

    /// The turn that has won this very position before, and so needs no search. It is given up if
    /// it takes far longer than it did then, as it may when fewer turns are allowed.
    fn known_turn(&self, ranked: &[(Turn, f32, u64)]) -> Option<Turn> {
        let hint = self.prover.library().hint_at(self.position)?;
        let spent = ranked.iter().find(|child| child.0 == hint.turn)?.2;
        (spent < hint.nodes.saturating_mul(HINT_PATIENCE)).then_some(hint.turn)
    }

    /// Works once at the position, in which the defender has `stones` to place.
    pub fn defend(&mut self, stones: usize) -> Result<Visit<Answers>, Halt> {
        let (key, started) = ((self.position, false), self.worker.meter.nodes());
        let note = self.note(key);
        let ranked = self.prover.notes().ranked(key).into_iter().map(|child| child.0);
        let hard = Vec::from_iter(ranked.filter(|defence| defence.size() == stones));
        let most_hard = (FIRST_HARD + note.expansions as usize).min(MOST_HARD / 2);
        let due = note.expansion_nodes == 0 || note.nodes / SWEEP_EVERY > note.expansion_nodes;
        let claim = due.then(|| self.claim((key, "sweep"))).flatten();
        if claim.is_some() || hard.is_empty() {
            return self.sweep(stones, most_hard);
        }
        let visit = self.refute_one(&hard)?;
        self.prover.notes().update(key, self.worker.meter.nodes() - started);
        match visit {
            Visit::Won(()) if hard.len() == 1 => self.sweep(stones, most_hard),
            Visit::Busy => Ok(Visit::Busy),
            _ => Ok(Visit::Open),
        }
    }

    /// Works once at the hardest of the `hard` defences or, if another thread is below that, at the
    /// easiest that is free. One that shares a stone with a taken defence waits, since it will
    /// mostly fall to the same proof.
    fn refute_one(&mut self, hard: &[Turn]) -> Result<Visit<()>, Halt> {
        let mut taken = Vec::<Turn>::new();
        let mut deferred = Vec::new();
        for &defence in hard[..1].iter().chain(hard[1..].iter().rev()) {
            if taken.iter().any(|other| defence.stones().any(|stone| other.contains(stone))) {
                deferred.push(defence);
            } else if let Some(_claim) = self.claim((self.position, defence)) {
                match self.refute(defence)? {
                    Visit::Busy => {}
                    visit => return Ok(visit),
                }
            } else {
                taken.push(defence);
            }
        }
        for defence in taken.into_iter().chain(deferred) {
            match self.refute(defence)? {
                Visit::Busy => {}
                visit => return Ok(visit),
            }
        }
        Ok(Visit::Busy)
    }

    fn refute(&mut self, defence: Turn) -> Result<Visit<()>, Halt> {
        let visit = self.after_defence(defence, |descent| descent.attack(2))?;
        let visit = visit.map_or(Visit::Won(()), |visit| visit.map(drop));
        if matches!(visit, Visit::Won(())) {
            self.edit((self.position, false), |note| note.turns.retain(|hard| hard.0 != defence));
        }
        Ok(visit)
    }

    /// A proof that takes no search: from a lemma, by double threats, or by following a hint.
    pub fn try_quick_proof(&mut self) -> Result<Option<Arc<Lemma>>, Halt> {
        let known = self.prover.library().find(self.position, self.turns);
        known.map_or_else(|| self.try_new_proof(), |lemma| Ok(Some(lemma)))
    }

    /// The same where there is no lemma.
    fn try_new_proof(&mut self) -> Result<Option<Arc<Lemma>>, Halt> {
        let (position, key) = (self.position, (self.position, true));
        let started = self.worker.meter.nodes();
        let known = self.prover.notes().0.get(&key).map(|note| note.turns.clone());
        if known.is_none() {
            if let Some(lemma) = self.by_double_threats(QUICK_PROOF_NODES)? {
                return Ok(Some(lemma));
            }
            let difficulty = self.first_difficulty();
            self.edit(key, |note| note.difficulty = difficulty);
        }
        let mut hints = self.prover.library().hints_for(position, HINTS);
        hints.retain(|&hint| known.iter().flatten().all(|tried| tried.0 != hint));
        for turn in hints {
            if let Visit::Won(lemma) = self.try_turn(turn, |descent| descent.sweep(2, 1))? {
                self.prover.notes().0.remove(&key);
                return Ok(Some(lemma));
            }
            self.edit(key, |note| note.turns.push((turn, HOPELESS)));
        }
        if self.worker.meter.nodes() > started {
            self.prover.notes().update(key, self.worker.meter.nodes() - started);
        }
        Ok(None)
    }

    fn first_difficulty(&mut self) -> f32 {
        let board = &self.worker.board;
        if self.turns < 2
            || self.position.free().count() < 4
            || board.blocks(!self.attacker).needed > 2
        {
            return HOPELESS;
        }
        difficulty_at(self.worker.value(self.attacker) as f32 / UNIT as f32)
    }

    fn by_double_threats(&mut self, nodes: u64) -> Result<Option<Arc<Lemma>>, Halt> {
        let Self { attacker, position, turns, .. } = *self;
        let lemma = by_double_threats(&mut self.worker, attacker, position, turns, nodes)?;
        lemma.iter().for_each(|lemma| self.prover.add_lemma(position.attacker, lemma));
        Ok(lemma)
    }

    /// Asks the search for attacks, deeper and for more of them each time.
    fn search(&mut self, note: &Note, stones: usize) -> Result<Option<Arc<Lemma>>, Halt> {
        let started = self.worker.meter.nodes();
        let nodes = (note.expansion_nodes * 3 / 2).clamp(SEARCH_NODES, MOST_SEARCH_NODES);
        if stones == 2
            && let Some(lemma) = self.by_double_threats(nodes / 3)?
        {
            return Ok(Some(lemma));
        }
        let mut sides = [self.position.attacker, self.position.defender].map(Vec::from_iter);
        sides.rotate_left(self.attacker as usize);
        let game = Game::from_position(self.position.size, &sides[0], &sides[1])
            .ok()
            .filter(|g| g.outcome().is_none());
        let (mut found, mut charged) = (Vec::new(), Ok(()));
        if let Some(game) = game {
            let limits = Limits { nodes: Some(nodes), ..Limits::default() };
            let lines = match note.expansions {
                late @ WIDE_SEARCHES.. if late % 3 != 2 => FEW_ATTACKS,
                earlier => FIRST_ATTACKS + earlier as usize,
            };
            let request = Request { lines, for_proof: true, ..limits.into() };
            let control = self.control.part();
            let Prover { network, table, .. } = self.prover;
            let worker = Worker::new(game.board(), network, table, &control);
            let report = search_alone(worker, &game, &request, &control);
            // A search that the run's end cuts short is kept, if it is long enough to mean
            // something. Otherwise runs that are shorter than it would each start it anew.
            charged = self.worker.meter.charge(report.nodes.max(LEAST_SEARCH_NODES));
            if report.nodes < SEARCH_NODES {
                charged?;
            }
            found.extend(report.lines.iter().map(|line| self.note_attack(line)));
        }
        let spent = (self.worker.meter.nodes() - started).max(nodes / 2);
        self.edit((self.position, true), |note| {
            note.turns.retain(|old| found.iter().all(|new| new.0 != old.0));
            let at = if note.expansions < WIDE_SEARCHES { note.turns.len() } else { 0 };
            note.turns.splice(at..at, found);
            (note.expansion_nodes, note.expansions) =
                (note.expansion_nodes + spent, note.expansions + 1);
        });
        charged.map(|()| None)
    }

    /// The attack that starts `line`, with its first difficulty. The defence that the search expects
    /// is noted as one that resists, so that a wrong attack is soon refuted.
    fn note_attack(&mut self, line: &Line) -> (Turn, f32) {
        let (turn, board) = (line.turns[0], &mut self.worker.board);
        let difficulty = match line.win_in {
            Some(..0) => return (turn, HOPELESS),
            Some(turns) if turns as u32 <= self.turns => difficulty_at(f32::MAX) - 1.0,
            Some(_) => difficulty_at(f32::MAX) + 2.0,
            None => difficulty_at(2.0 * line.score.atanh() as f32),
        };
        board.play(turn, self.attacker);
        let free_stones = 2_usize.saturating_sub(board.blocks(self.attacker).needed);
        board.undo(turn);
        let difficulty = difficulty + FREE_STONE * free_stones as f32;
        if let Some(&defence) = line.turns.get(1) {
            let (key, mut notes) =
                ((self.position.attacked(Some(turn)), false), self.prover.notes());
            let note = notes.0.entry(key).or_insert(Note { difficulty, ..Note::default() });
            if note.turns.iter().all(|hard| hard.0 != defence) {
                note.turns.push((defence, difficulty));
            }
        }
        (turn, difficulty)
    }

    /// Tries a quick proof against each defence, until all are answered, or until `most_hard` of
    /// the likeliest and as many of the others have resisted, or its nodes are spent.
    fn sweep(&mut self, stones: usize, most_hard: usize) -> Result<Visit<Answers>, Halt> {
        let (key, started) = ((self.position, false), self.worker.meter.nodes());
        if self.worker.board.six(!self.attacker, stones).is_some()
            || self.position.free().count() < stones
        {
            self.edit(key, |note| (note.difficulty, note.lost) = (HOPELESS, true));
            return Ok(Visit::Open);
        }
        let note = self.note(key);
        let ranked = self.ranked_points(stones);
        let cover = Cover::new(self.position, stones, &ranked);
        let mut sweep = Sweep { cover, answers: Vec::new(), hard: Vec::new(), shared: false };
        let end = started + note.expansion_nodes.max(SWEEP_NODES);

        // The weakest defence is as good as a pass: its lemma answers all but a few.
        for defence in
            sweep.cover.weakest(&ranked).into_iter().chain(note.turns.iter().map(|t| t.0))
        {
            self.try_defence(&mut sweep, defence)?;
        }
        let mut pairs =
            (stones == 2 && !sweep.cover.is_empty()).then(|| Pairs::new(!self.attacker));
        let mut enough = sweep.hard.len() + most_hard;
        for _ in 0..4 * most_hard {
            let worker = &mut self.worker;
            let pairs =
                pairs.as_mut().filter(|_| sweep.hard.len() < enough && worker.meter.nodes() < end);
            let likeliest =
                pairs.and_then(|pairs| pairs.next(worker, |first| sweep.cover.partners(first)));
            let Some((_, defence)) = likeliest else { break };
            self.try_defence(&mut sweep, defence)?;
        }
        enough = if most_hard == 1 { 1 } else { sweep.hard.len() + most_hard };
        while sweep.hard.len() < enough
            && self.worker.meter.nodes() < end
            && let Some(defence) = sweep.cover.weakest(&ranked)
        {
            if !self.try_defence(&mut sweep, defence)? {
                sweep.cover.defer(defence, true);
            }
        }

        let mut notes = self.prover.notes();
        if sweep.cover.is_empty() {
            notes.0.remove(&key);
            return Ok(Visit::Won(sweep.answers));
        }
        let nodes = self.worker.meter.nodes() - started;
        let note = notes.0.entry(key).or_default();
        let hard = sweep.hard.into_iter().filter(|&defence| sweep.cover.contains(defence));
        note.turns = hard.map(|defence| (defence, difficulty_at(0.0))).collect();
        note.unanswered = sweep.cover.count() as u32;
        note.expansion_nodes += nodes;
        note.expansions += u32::from(!sweep.shared);
        let kept =
            notes.ranked(key).into_iter().take(MOST_HARD).map(|hard| (hard.0, hard.1)).collect();
        notes.0.entry(key).or_default().turns = kept;
        notes.update(key, nodes);
        Ok(Visit::Open)
    }

    /// The free points, the defender's likeliest first.
    pub fn ranked_points(&mut self, stones: usize) -> Vec<Point> {
        let Worker { board, eval, .. } = &mut self.worker;
        if board.blocks(self.attacker).needed >= 2 {
            return Vec::from_iter(board.gaps_in(self.attacker, 4));
        }
        let (points, mut scores) = (Vec::from_iter(self.position.free()), [0; POINTS]);
        eval.sync(board.placed());
        eval.policy(!self.attacker, stones, &points, &mut scores[..points.len()]);
        let mut scored = Vec::from_iter(scores.into_iter().zip(points));
        scored.sort_unstable_by_key(|&(score, _)| -score);
        scored.into_iter().map(|(_, point)| point).collect()
    }

    /// Tries a quick proof against one defence, if it is open and no other thread is at it.
    /// False if the defence resists.
    fn try_defence(&mut self, sweep: &mut Sweep, defence: Turn) -> Result<bool, Halt> {
        if !sweep.cover.contains(defence) || sweep.hard.contains(&defence) {
            return Ok(true);
        }
        let next = self.position.defended(defence);
        let mut lemma = self.prover.library().find(next, self.turns);
        if lemma.is_some() {
            self.worker.meter.tick()?;
        } else if let Some(_claim) = self.claim((next, false)) {
            lemma = self.after_defence(defence, Self::try_new_proof)?.flatten();
        } else {
            sweep.cover.defer(defence, false);
            sweep.shared = true;
            return Ok(true);
        }
        let Some(lemma) = lemma else {
            sweep.cover.defer(defence, false);
            sweep.hard.push(defence);
            return Ok(false);
        };
        sweep.cover.remove_answered(&lemma);
        sweep.answers.push(lemma);
        Ok(true)
    }

    /// Plays `turn`, has `body` work at the defences, and makes a lemma if it answers them all.
    pub fn try_turn(
        &mut self,
        turn: Turn,
        body: impl FnOnce(&mut Self) -> Result<Visit<Answers>, Halt>,
    ) -> Result<Visit<Arc<Lemma>>, Halt> {
        self.worker.meter.tick()?;
        let before = self.position;
        if self.turns < 2 || !self.worker.board.has_room_for(turn) {
            return Ok(Visit::Open);
        }
        self.worker.board.play(turn, self.attacker);
        (self.position, self.turns) = (before.attacked(Some(turn)), self.turns - 1);
        let visit = body(self);
        (self.position, self.turns) = (before, self.turns + 1);
        self.worker.board.undo(turn);
        Ok(visit?.map(|answers| {
            let lemma = Arc::new(Lemma::general(before, turn, &answers));
            if turn.size() == 2 {
                self.prover.add_lemma(before.attacker, &lemma);
            }
            lemma
        }))
    }

    /// Runs `body` after `defence`, unless that is illegal or leaves a threat. Only a note from a
    /// damaged store could name such a one.
    pub fn after_defence<T>(
        &mut self,
        defence: Turn,
        body: impl FnOnce(&mut Self) -> Result<T, Halt>,
    ) -> Result<Option<T>, Halt> {
        self.worker.meter.tick()?;
        let (before, board) = (self.position, &mut self.worker.board);
        if !board.has_room_for(defence)
            || board.open_threat(self.attacker, defence.ends()).is_some()
        {
            return Ok(None);
        }
        board.play(defence, !self.attacker);
        self.position = before.defended(defence);
        let result = body(self);
        self.position = before;
        self.worker.board.undo(defence);
        result.map(Some)
    }

    /// Drops the note of a position that is won, and keeps its turn as a hint for similar ones.
    fn close(&self, lemma: &Lemma, nodes: u64) {
        let position = self.position;
        let was_open = self.prover.notes().0.remove(&(position, true)).is_some();
        if let Some(turn) = lemma.step.turn.filter(|_| was_open) {
            self.prover.add_hints([Hint { position, turn, nodes }]);
        }
    }

    fn note(&self, key: Key) -> Note {
        self.prover.notes().0.get(&key).cloned().unwrap_or_default()
    }

    fn edit(&self, key: Key, change: impl FnOnce(&mut Note)) {
        change(self.prover.notes().0.entry(key).or_default());
    }

    fn claim(&self, key: impl Hash) -> Option<Claim<'a>> {
        self.prover.table.claims.claim(BuildHasherDefault::<DefaultHasher>::new().hash_one(key))
    }
}

/// The state of one sweep.
struct Sweep {
    cover: Cover,
    answers: Answers,
    /// The defences that have resisted.
    hard: Vec<Turn>,
    /// Whether some were left to another thread.
    shared: bool,
}
