//! The search.

use std::sync::{Mutex, MutexGuard, TryLockError};

use connect6_engine::board::{self, Turn};
use connect6_engine::search::{self, Clock, Limits, Request};
use connect6_engine::work::OutOfMemory;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use crate::convert::{Turns, illegal, invalid, plain_turns, points};
use crate::game::Game;
use crate::network::Network;
use crate::waiting::{Stop, control, duration, wait_for};

/// As `search::Line`.
#[pyclass(frozen, get_all, skip_from_py_object, module = "connect6_core._native")]
#[derive(Clone)]
pub struct Line {
    turns: Turns,
    score: f64,
    win_in: Option<i32>,
}

/// As `search::Report`, with its time in seconds.
#[pyclass(frozen, get_all, skip_from_py_object, module = "connect6_core._native")]
#[derive(Clone)]
pub struct Report {
    lines: Vec<Line>,
    win_in: Option<i32>,
    depth: u32,
    nodes: u64,
    time: f64,
}

fn plain(report: &search::Report) -> Report {
    let line = |&search::Line { ref turns, score, win_in }| Line {
        turns: plain_turns(turns),
        score,
        win_in,
    };
    let search::Report { ref lines, win_in, depth, nodes, time } = *report;
    let lines = lines.iter().map(line).collect();
    Report { lines, win_in, depth, nodes, time: time.as_secs_f64() }
}

/// A copy of the game, so that the caller may go on changing its own.
pub fn unfinished(game: &Bound<'_, Game>) -> PyResult<board::Game> {
    let game = game.try_borrow()?.0.clone();
    if game.outcome().is_some() {
        Err(invalid("the game is over: there is no turn to find"))
    } else {
        Ok(game)
    }
}

pub fn legal_turn(game: &board::Game, stones: Vec<usize>) -> PyResult<Turn> {
    let stones = points(stones)?;
    game.clone().play(&stones).map_err(illegal)?;
    Ok(Turn::new(stones[0], stones[stones.len() - 1]))
}

/// The megabytes that a new table could have. A system may grant more, and end the process later.
fn available_mb() -> u64 {
    let mut system = sysinfo::System::new();
    system.refresh_memory();
    let limit = system.cgroup_limits().map_or(u64::MAX, |limits| limits.total_memory);
    if system.total_memory() == 0 { u64::MAX } else { system.available_memory().min(limit) >> 20 }
}

#[pyclass(frozen, module = "connect6_core._native")]
pub struct Engine(Mutex<search::Engine>);

impl Engine {
    fn idle(&self) -> PyResult<MutexGuard<'_, search::Engine>> {
        match self.0.try_lock() {
            Ok(engine) => Ok(engine),
            Err(TryLockError::Poisoned(engine)) => Ok(engine.into_inner()),
            Err(TryLockError::WouldBlock) => Err(PyRuntimeError::new_err(
                "this engine is already searching: use one Engine for each search at a time",
            )),
        }
    }
}

#[pymethods]
impl Engine {
    #[new]
    fn new(
        py: Python<'_>,
        threads: usize,
        hash_mb: usize,
        level: u8,
        seed: u64,
        network: &Network,
    ) -> PyResult<Self> {
        py.detach(|| {
            if hash_mb > 256 && hash_mb as u64 > available_mb() {
                return Err(invalid(OutOfMemory(hash_mb)));
            }
            let engine = search::Engine::new(network.0.clone(), threads, hash_mb, level, seed);
            Ok(Self(Mutex::new(engine.map_err(invalid)?)))
        })
    }

    fn clear(&self, py: Python<'_>) -> PyResult<()> {
        let engine = &mut *self.idle()?;
        py.detach(|| engine.clear());
        Ok(())
    }

    fn reseed(&self, seed: u64) -> PyResult<()> {
        self.idle()?.reseed(seed);
        Ok(())
    }

    /// Sets one of the search's parameters.
    fn tune(&self, name: &str, value: i32) -> PyResult<()> {
        let is_known = self.idle()?.tuning.set(name, value);
        if is_known { Ok(()) } else { Err(invalid(format!("no parameter is named {name}"))) }
    }

    #[expect(clippy::too_many_arguments, reason = "they are Python's keyword arguments")]
    fn search(
        &self,
        game: &Bound<'_, Game>,
        time: Option<f64>,
        depth: Option<u32>,
        nodes: Option<u64>,
        clock: Option<(f64, f64)>,
        lines: usize,
        among: Turns,
        stop: Option<&Stop>,
        on_progress: Option<Py<PyAny>>,
    ) -> PyResult<Report> {
        let (py, control, game) = (game.py(), control(stop), unfinished(game)?);
        let among =
            among.into_iter().map(|turn| legal_turn(&game, turn)).collect::<PyResult<_>>()?;
        let clock =
            clock.map(|(left, more)| Clock { left: duration(left), increment: duration(more) });
        let limits = Limits { time: time.map(duration), clock, depth, nodes };
        let request = Request { lines: lines.max(1), among, ..limits.into() };
        let engine = &mut *self.idle()?;
        let report = wait_for(
            py,
            &control,
            |sender| {
                engine.search(&game, &request, &control, &|report| {
                    if on_progress.is_some() {
                        // The caller stops listening when it has an exception to raise.
                        let _ = sender.send(plain(report));
                    }
                })
            },
            |py, report| {
                on_progress.iter().try_for_each(|f| f.call1(py, (report.clone(),)).map(drop))
            },
        )?;
        Ok(plain(&report))
    }
}

/// The search's parameters: each one's name, value, least and most.
#[pyfunction]
pub fn parameters() -> Vec<(&'static str, i32, i32, i32)> {
    search::Tuning::PARAMETERS.iter().map(|p| (p.name, p.value, p.least, p.most)).collect()
}
