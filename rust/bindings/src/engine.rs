//! The search and the solver.

use std::sync::{Mutex, MutexGuard, TryLockError};
use std::time::Duration;

use connect6_engine::board::{self, Turn};
use connect6_engine::search::{self, Clock, Limits, Report, Request};
use connect6_engine::solver::{self, Kind, Solution};
use connect6_engine::work::OutOfMemory;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use crate::convert::{illegal, indices, invalid, points};
use crate::game::Game;
use crate::network::Network;
use crate::waiting::{Stop, control, wait_for};

pub type Turns = Vec<Vec<usize>>;
/// The lines (turns, score, win in), then win in, depth, nodes and seconds.
type PlainReport = (Vec<(Turns, f64, Option<i32>)>, Option<i32>, u32, u64, f64);

pub fn plain_turns(turns: &[Turn]) -> Turns {
    turns.iter().map(|turn| indices(turn.stones())).collect()
}

fn plain(report: &Report) -> PlainReport {
    let lines = report.lines.iter().map(|line| (plain_turns(&line.turns), line.score, line.win_in));
    (lines.collect(), report.win_in, report.depth, report.nodes, report.time.as_secs_f64())
}

pub fn duration(seconds: f64) -> Duration {
    Duration::try_from_secs_f64(seconds.max(0.0)).unwrap_or(Duration::MAX)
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
    ) -> PyResult<PlainReport> {
        let (py, control, game) = (game.py(), control(stop), unfinished(game)?);
        let among =
            among.into_iter().map(|turn| legal_turn(&game, turn)).collect::<PyResult<_>>()?;
        let clock =
            clock.map(|(left, more)| Clock { left: duration(left), increment: duration(more) });
        let limits = Limits { time: time.map(duration), clock, depth, nodes };
        let request = Request { limits, lines: lines.max(1), among };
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

/// The verdict, the turns to the six, the main line, and the nodes.
#[pyfunction]
#[expect(clippy::too_many_arguments, reason = "they are Python's keyword arguments")]
pub fn solve(
    game: &Bound<'_, Game>,
    network: &Network,
    kind: usize,
    turns: u32,
    time: Option<f64>,
    nodes: Option<u64>,
    threads: usize,
    stop: Option<&Stop>,
) -> PyResult<(&'static str, Option<u32>, Turns, u64)> {
    let (py, control, game) = (game.py(), control(stop), unfinished(game)?);
    control.limit_time(time.map_or(Duration::MAX, duration));
    control.limit_nodes(nodes.unwrap_or(u64::MAX));
    let kind = [Kind::Double, Kind::Single, Kind::Quiet][kind.min(2)];
    let work = |_: &_| solver::solve(&game, &network.0, kind, turns, threads, &control);
    Ok(match wait_for(py, &control, work, |_, ()| Ok(()))?.map_err(invalid)? {
        Solution::Win(proof) => {
            ("win", Some(proof.win_in), plain_turns(&proof.line), control.nodes())
        }
        Solution::None => ("none", None, Vec::new(), control.nodes()),
        Solution::Unknown => ("unknown", None, Vec::new(), control.nodes()),
    })
}
