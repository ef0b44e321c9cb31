//! The prover, and what it knows of its work.

use std::collections::HashSet;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::Sender;

use connect6_engine::board::{self, PointSet, Size};
use connect6_engine::prover::{self, Position};
use connect6_engine::{eval, verify};
use pyo3::prelude::*;

use crate::convert::{Turns, color, indices, invalid, points, size, turn};
use crate::engine::{legal_turn, unfinished};
use crate::game::Game;
use crate::network::Network;
use crate::proof::{Finding, Proof, refused};
use crate::waiting::{Limits, wait_for};

/// Without it the prover cannot keep to its memory.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[global_allocator]
static ALLOCATOR: connect6_engine::allocator::Allocator = connect6_engine::allocator::Allocator;

/// The milliseconds between two calls of `on_tick`.
const TICK: u64 = 100;

type Stones = Vec<usize>;

/// As `prover::Goal`. `turn` has no stones if the first turn is free.
#[pyclass(frozen, module = "connect6_core._native")]
pub struct Goal(prover::Goal);

#[pymethods]
impl Goal {
    #[new]
    fn new(game: &Bound<'_, Game>, winner: usize, turn: Stones, turns: u32) -> PyResult<Self> {
        let game = unfinished(game)?;
        let turn = (!turn.is_empty()).then(|| legal_turn(&game, turn)).transpose()?;
        Ok(Self(prover::Goal { game, winner: color(winner), turns, turn }))
    }

    fn key(&self) -> Key {
        plain_key(self.0.key())
    }
}

/// A position of the prover's work, and whether the attacker is to move in it.
#[pyclass(frozen, get_all, from_py_object, module = "connect6_core._native")]
#[derive(Clone)]
pub struct Key {
    attacker: Stones,
    defender: Stones,
    attacking: bool,
}

#[pymethods]
impl Key {
    #[new]
    fn new(attacker: Stones, defender: Stones, attacking: bool) -> Self {
        Self { attacker, defender, attacking }
    }

    /// The position after a turn of the side to move.
    fn after(&self, turn: Stones) -> Self {
        let mut next = Self { attacking: !self.attacking, ..self.clone() };
        if self.attacking { &mut next.attacker } else { &mut next.defender }.extend(turn);
        next
    }
}

/// As `prover::Note`, with its key. `difficulties` has one for each of the `turns`.
#[pyclass(frozen, get_all, from_py_object, module = "connect6_core._native")]
#[derive(Clone)]
pub struct Note {
    key: Key,
    difficulty: f32,
    nodes: u64,
    expansion_nodes: u64,
    expansions: u32,
    unanswered: u32,
    turns: Turns,
    difficulties: Vec<f32>,
}

#[pymethods]
impl Note {
    #[new]
    #[expect(clippy::too_many_arguments, reason = "they are its fields")]
    fn new(
        key: Key,
        difficulty: f32,
        nodes: u64,
        expansion_nodes: u64,
        expansions: u32,
        unanswered: u32,
        turns: Turns,
        difficulties: Vec<f32>,
    ) -> Self {
        Self {
            key,
            difficulty,
            nodes,
            expansion_nodes,
            expansions,
            unanswered,
            turns,
            difficulties,
        }
    }
}

fn plain_key((position, attacking): prover::Key) -> Key {
    Key::new(indices(position.attacker), indices(position.defender), attacking)
}

fn plain_note(key: prover::Key, note: prover::Note) -> Note {
    let prover::Note { difficulty, nodes, expansion_nodes, expansions, unanswered, .. } = note;
    let key = plain_key(key);
    let (turns, difficulties) =
        note.turns.into_iter().map(|(turn, first)| (indices(turn.stones()), first)).unzip();
    Note { key, difficulty, nodes, expansion_nodes, expansions, unanswered, turns, difficulties }
}

/// As `prover::Hint`.
#[pyclass(frozen, get_all, from_py_object, module = "connect6_core._native")]
#[derive(Clone)]
pub struct Hint {
    attacker: Stones,
    defender: Stones,
    turn: Stones,
    nodes: u64,
}

#[pymethods]
impl Hint {
    #[new]
    fn new(attacker: Stones, defender: Stones, turn: Stones, nodes: u64) -> Self {
        Self { attacker, defender, turn, nodes }
    }
}

/// Steps, of which the last `count` are lemmas.
#[pyclass(frozen, get_all, module = "connect6_core._native")]
pub struct Lemmas {
    count: usize,
    steps: Vec<u8>,
}

fn position(size: Size, attacker: Stones, defender: Stones) -> PyResult<Position> {
    let set = |stones| points(stones).map(PointSet::from_iter);
    Ok(Position { size, attacker: set(attacker)?, defender: set(defender)? })
}

#[pyclass(frozen, module = "connect6_core._native")]
pub struct Prover(prover::Prover);

impl Prover {
    fn key(&self, key: Key) -> PyResult<prover::Key> {
        Ok((position(self.0.size(), key.attacker, key.defender)?, key.attacking))
    }
}

#[pymethods]
impl Prover {
    #[new]
    #[pyo3(signature = (threads, memory_mb, side = board::SIZE, network = None, nodes = None))]
    fn new(
        py: Python<'_>,
        threads: usize,
        memory_mb: usize,
        side: usize,
        network: Option<&Network>,
        nodes: Option<u64>,
    ) -> PyResult<Self> {
        let (size, network) =
            (size(side)?, network.map_or_else(eval::Network::built_in, |given| given.0.clone()));
        py.detach(|| {
            prover::Prover::new(size, network, threads, memory_mb, nodes.unwrap_or(u64::MAX))
                .map(Self)
                .map_err(invalid)
        })
    }

    /// The checked proof of the first goal to be proved. `on_tick` gets the nodes so far.
    fn prove(
        &self,
        py: Python<'_>,
        goals: Vec<PyRef<'_, Goal>>,
        limits: Limits,
        on_tick: Option<Py<PyAny>>,
    ) -> PyResult<Finding> {
        let goals = Vec::from_iter(goals.iter().map(|goal| goal.0.clone()));
        let control = limits.control();
        // The time of the next tick. None is sent while the last is still being dealt with.
        let due = AtomicU64::new(TICK);
        let now = || control.elapsed().as_millis() as u64;
        let work = |sender: &Sender<()>| {
            self.0.prove(&goals, &control, &|| {
                if due
                    .fetch_update(Relaxed, Relaxed, |at| (at <= now()).then_some(u64::MAX))
                    .is_ok()
                {
                    let _ = sender.send(());
                }
            })
        };
        let found = wait_for(py, &control, work, |py, ()| {
            on_tick.iter().try_for_each(|f| f.call1(py, (control.nodes(),)).map(drop))?;
            due.store(now() + TICK, Relaxed);
            Ok(())
        })?;
        let check = |(at, found): (usize, prover::Found)| {
            Proof::checked(py, goals[at].game.clone(), &py.detach(|| found.steps()), None)
        };
        Ok(Finding {
            proof: found.map(check).transpose()?,
            ruled_out: false,
            nodes: control.nodes(),
        })
    }

    fn note(&self, key: Key) -> PyResult<Option<Note>> {
        let key = self.key(key)?;
        Ok(self.0.note(key).map(|note| plain_note(key, note)))
    }

    fn notes_from(&self, nodes: u64) -> Vec<Note> {
        self.0.notes_from(nodes).into_iter().map(|(key, note)| plain_note(key, note)).collect()
    }

    fn add_notes(&self, notes: Vec<Note>) -> PyResult<()> {
        for note in notes {
            let Note { difficulty, nodes, expansion_nodes, expansions, unanswered, .. } = note;
            let turns = note.turns.into_iter().zip(note.difficulties);
            let turns = turns.map(|(stones, first)| Ok((turn(stones)?, first)));
            let (key, turns) = (self.key(note.key)?, turns.collect::<PyResult<_>>()?);
            let lost = false;
            self.0.add_notes([(
                key,
                prover::Note {
                    difficulty,
                    nodes,
                    expansion_nodes,
                    expansions,
                    unanswered,
                    lost,
                    turns,
                },
            )]);
        }
        Ok(())
    }

    fn forget_notes(&self) {
        self.0.forget_notes();
    }

    /// The turns that took a search to find: all, or those that a proof plays.
    #[pyo3(signature = (played_in = None))]
    fn hints(&self, py: Python<'_>, played_in: Option<&Proof>) -> PyResult<Vec<Hint>> {
        let mut hints = self.0.hints();
        if let Some(proof) = played_in {
            let steps = verify::read(&proof.steps(py)?).map_err(refused)?;
            let played: HashSet<_> = steps.iter().map(|step| (step.attacker, step.turn)).collect();
            hints.retain(|hint| played.contains(&(hint.position.attacker, Some(hint.turn))));
        }
        let plain = |prover::Hint { position: at, turn, nodes }| {
            Hint::new(indices(at.attacker), indices(at.defender), indices(turn.stones()), nodes)
        };
        Ok(hints.into_iter().map(plain).collect())
    }

    fn add_hints(&self, hints: Vec<Hint>) -> PyResult<()> {
        for Hint { attacker, defender, turn: stones, nodes } in hints {
            let position = position(self.0.size(), attacker, defender)?;
            self.0.add_hints([prover::Hint { position, turn: turn(stones)?, nodes }]);
        }
        Ok(())
    }

    fn lemmas(&self, py: Python<'_>) -> Lemmas {
        let (count, steps) = py.detach(|| self.0.lemmas());
        Lemmas { count, steps }
    }

    fn add_lemmas(&self, py: Python<'_>, count: usize, steps: &[u8]) -> PyResult<()> {
        py.detach(|| self.0.add_lemmas(count, steps)).map_err(refused)
    }
}
