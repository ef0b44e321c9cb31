//! The prover, and proofs that the verifier has accepted.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::Sender;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use connect6_engine::board::{self, PointSet, Turn};
use connect6_engine::prover::{self, Goal, Hint, Key, Note, Position};
use connect6_engine::{eval, verify};
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::convert::{color, indices, invalid, points, size};
use crate::engine::{Turns, duration, legal_turn, plain_turns, unfinished};
use crate::game::Game;
use crate::network::Network;
use crate::waiting::{Stop, control, wait_for};

pyo3::import_exception!(connect6_core.errors, ProofError);

/// Without it the prover cannot keep to its memory.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[global_allocator]
static ALLOCATOR: connect6_engine::allocator::Allocator = connect6_engine::allocator::Allocator;

/// The milliseconds between two calls of `on_tick`.
const TICK: u64 = 100;

type Stones = Vec<usize>;
/// The attacker's stones, the defender's, and whether the attacker is to move.
type PlainKey = (Stones, Stones, bool);
/// The fields of a `Note`, in their order, but for `lost`.
type PlainNote = (f32, u64, u64, u32, u32, Vec<(Stones, f32)>);
/// The attacker's stones, the defender's, the turn and the nodes.
type PlainHint = (Stones, Stones, Stones, u64);

fn turn(stones: Stones) -> PyResult<Turn> {
    match points(stones)?[..] {
        [only] => Ok(Turn::lone(only)),
        [first, second] => Ok(Turn::new(first, second)),
        _ => Err(invalid("a turn has one stone or two")),
    }
}

fn plain_note(note: Note) -> PlainNote {
    let turns = note.turns.into_iter().map(|(turn, first)| (indices(turn.stones()), first));
    (note.difficulty, note.nodes, note.expansion_nodes, note.expansions, note.open, turns.collect())
}

fn refused(error: verify::ProofError) -> PyErr {
    ProofError::new_err(error.to_string())
}

/// A goal that has been proved, but not yet checked.
#[pyclass(frozen, module = "connect6_core._native")]
pub struct Found(prover::Found);

#[pymethods]
impl Found {
    /// The winner's first turn; no stones if the loser is to move.
    fn turn(&self) -> Stones {
        indices(self.0.turn().into_iter().flat_map(Turn::stones))
    }
}

/// The steps of some proofs.
#[pyfunction]
pub fn write_steps<'py>(py: Python<'py>, proofs: Vec<PyRef<'py, Found>>) -> Bound<'py, PyBytes> {
    let proofs = Vec::from_iter(proofs.iter().map(|found| found.0.clone()));
    PyBytes::new(py, &py.detach(|| prover::write(&proofs)))
}

#[pyclass(frozen, module = "connect6_core._native")]
pub struct Prover(prover::Prover);

impl Prover {
    fn position(&self, attacker: Stones, defender: Stones) -> PyResult<Position> {
        let set = |stones| points(stones).map(PointSet::from_iter);
        Ok(Position { size: self.0.size(), attacker: set(attacker)?, defender: set(defender)? })
    }

    fn key(&self, (attacker, defender, attacking): PlainKey) -> PyResult<Key> {
        Ok((self.position(attacker, defender)?, attacking))
    }
}

#[pymethods]
impl Prover {
    #[new]
    #[pyo3(signature = (threads, memory_mb, side = board::SIZE, network = None))]
    fn new(
        py: Python<'_>,
        threads: usize,
        memory_mb: usize,
        side: usize,
        network: Option<&Network>,
    ) -> PyResult<Self> {
        let (size, network) =
            (size(side)?, network.map_or_else(eval::Network::built_in, |given| given.0.clone()));
        py.detach(|| {
            prover::Prover::new(size, network, threads, memory_mb).map(Self).map_err(invalid)
        })
    }

    /// Which goal was proved, with its proof; and the nodes. A goal is a game, the winner, the most
    /// turns, and the first turn or no stones. `on_tick` gets the nodes so far.
    fn prove(
        &self,
        py: Python<'_>,
        goals: Vec<(Bound<'_, Game>, usize, u32, Stones)>,
        time: Option<f64>,
        nodes: Option<u64>,
        stop: Option<&Stop>,
        on_tick: Option<Py<PyAny>>,
    ) -> PyResult<(Option<(usize, Found)>, u64)> {
        let goal = |(game, winner, turns, first): (Bound<'_, Game>, usize, u32, Stones)| {
            let game = unfinished(&game)?;
            let turn = (!first.is_empty()).then(|| legal_turn(&game, first)).transpose()?;
            Ok(Goal { game, winner: color(winner), turns, turn })
        };
        let goals = goals.into_iter().map(goal).collect::<PyResult<Vec<_>>>()?;
        let control = control(stop);
        control.limit_time(time.map_or(Duration::MAX, duration));
        control.limit_nodes(nodes.unwrap_or(u64::MAX));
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
        Ok((found.map(|(at, found)| (at, Found(found))), control.nodes()))
    }

    fn note(&self, of: PlainKey) -> PyResult<Option<PlainNote>> {
        Ok(self.0.note(self.key(of)?).map(plain_note))
    }

    fn notes_from(&self, nodes: u64) -> Vec<(PlainKey, PlainNote)> {
        let plain = |((at, attacking), note): (Key, Note)| {
            ((indices(at.attacker), indices(at.defender), attacking), plain_note(note))
        };
        self.0.notes_from(nodes).into_iter().map(plain).collect()
    }

    fn add_notes(&self, notes: Vec<(PlainKey, PlainNote)>) -> PyResult<()> {
        for (of, (difficulty, nodes, expansion_nodes, expansions, open, turns)) in notes {
            let turns = turns.into_iter().map(|(stones, first)| Ok((turn(stones)?, first)));
            let turns = turns.collect::<PyResult<_>>()?;
            let note =
                Note { difficulty, nodes, expansion_nodes, expansions, open, lost: false, turns };
            self.0.add_notes([(self.key(of)?, note)]);
        }
        Ok(())
    }

    fn hints(&self) -> Vec<PlainHint> {
        let plain = |Hint { position: at, turn, nodes }| {
            (indices(at.attacker), indices(at.defender), indices(turn.stones()), nodes)
        };
        self.0.hints().into_iter().map(plain).collect()
    }

    fn add_hints(&self, hints: Vec<PlainHint>) -> PyResult<()> {
        for (attacker, defender, stones, nodes) in hints {
            let position = self.position(attacker, defender)?;
            self.0.add_hints([Hint { position, turn: turn(stones)?, nodes }]);
        }
        Ok(())
    }

    fn lemmas<'py>(&self, py: Python<'py>) -> (usize, Bound<'py, PyBytes>) {
        let (count, steps) = py.detach(|| self.0.lemmas());
        (count, PyBytes::new(py, &steps))
    }

    fn add_lemmas(&self, py: Python<'_>, count: usize, steps: &[u8]) -> PyResult<()> {
        py.detach(|| self.0.add_lemmas(count, steps)).map_err(refused)
    }
}

/// Steps that the verifier has accepted. The methods trust that `game` fits step `at`.
#[pyclass(frozen, module = "connect6_core._native")]
pub struct Checked(Mutex<verify::Proof>);

impl Checked {
    fn proof(&self) -> MutexGuard<'_, verify::Proof> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn ask<T: Send>(
        &self,
        game: &Bound<'_, Game>,
        question: impl FnOnce(&mut verify::Proof, &board::Game) -> T + Send,
    ) -> PyResult<T> {
        let (py, game) = (game.py(), unfinished(game)?);
        Ok(py.detach(|| question(&mut self.proof(), &game)))
    }
}

#[pymethods]
impl Checked {
    #[new]
    fn new(
        py: Python<'_>,
        steps: &[u8],
        games: Vec<PyRef<'_, Game>>,
        stop: Option<&Stop>,
    ) -> PyResult<Self> {
        let games = Vec::from_iter(games.iter().map(|game| game.0.clone()));
        let control = control(stop);
        let work = |_: &_| verify::Proof::new(steps, &games, &|| !control.is_over());
        let proof = wait_for(py, &control, work, |_, ()| Ok(()))?.map_err(refused)?;
        Ok(Self(Mutex::new(proof)))
    }

    fn count(&self) -> usize {
        self.proof().steps().len()
    }

    fn win_in(&self, at: usize) -> u32 {
        self.proof().win_in(at)
    }

    /// The winner's turn; no stones if the loser is to move.
    fn turn(&self, at: usize) -> Stones {
        indices(self.proof().steps()[at].turn.into_iter().flat_map(Turn::stones))
    }

    fn answer(&self, at: usize, game: &Bound<'_, Game>) -> PyResult<Option<usize>> {
        self.ask(game, |proof, game| proof.answer(at, game))
    }

    fn defences(&self, at: usize, game: &Bound<'_, Game>) -> PyResult<Turns> {
        self.ask(game, |proof, game| plain_turns(&proof.defences(at, game)))
    }

    fn line(&self, at: usize, game: &Bound<'_, Game>) -> PyResult<Turns> {
        self.ask(game, |proof, game| plain_turns(&proof.line(at, game)))
    }

    /// Step `at` and those below it, as a proof about `game`.
    fn part(&self, at: usize, game: &Bound<'_, Game>) -> PyResult<Found> {
        self.ask(game, |proof, game| Found(prover::Found::within(proof.steps(), at, game)))
    }
}
