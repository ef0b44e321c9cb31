//! Proofs, and the solver, which announces them.

use connect6_engine::solver::{self, Kind, Solution};
use connect6_engine::{board, proof, verify};
use pyo3::prelude::*;

use crate::convert::{Turns, illegal, indices, invalid, plain_turns, points};
use crate::engine::unfinished;
use crate::game::Game;
use crate::network::Network;
use crate::waiting::{Limits, Stop, control, wait};

pyo3::import_exception!(connect6_core.errors, ProofError);

pub fn refused(error: verify::ProofError) -> PyErr {
    ProofError::new_err(error.to_string())
}

/// As `proof::Proof`. A method that needs its steps has them written out first.
#[pyclass(frozen, skip_from_py_object, module = "connect6_core._native")]
#[derive(Clone)]
pub struct Proof(proof::Proof);

impl Proof {
    pub fn checked(
        py: Python<'_>,
        game: board::Game,
        steps: &[u8],
        stop: Option<&Stop>,
    ) -> PyResult<Self> {
        let control = control(stop);
        wait(py, &control, || proof::Proof::check(game, steps, &control))?
            .map(Self)
            .map_err(refused)
    }

    fn with_steps<T: Send>(
        &self,
        py: Python<'_>,
        question: impl FnOnce(&proof::Proof) -> T + Send,
    ) -> PyResult<T> {
        if !self.0.has_steps() {
            let control = control(None);
            wait(py, &control, || self.0.write_out(&control))?.map_err(refused)?;
        }
        Ok(py.detach(|| question(&self.0)))
    }
}

#[pymethods]
impl Proof {
    /// Raises ProofError unless the verifier accepts `steps` before `stop` is set.
    #[new]
    fn new(game: &Bound<'_, Game>, steps: &[u8], stop: Option<&Stop>) -> PyResult<Self> {
        let copy = game.try_borrow()?.0.clone();
        Self::checked(game.py(), copy, steps, stop)
    }

    #[getter]
    fn game(&self) -> Game {
        Game(self.0.game().clone())
    }

    #[getter]
    fn win_in(&self) -> i32 {
        self.0.win_in()
    }

    /// No stones for a loss.
    #[getter]
    fn turn(&self) -> Vec<usize> {
        indices(self.0.turn().into_iter().flat_map(board::Turn::stones))
    }

    #[getter]
    fn symmetry(&self) -> u8 {
        self.0.symmetry()
    }

    #[getter]
    fn has_steps(&self) -> bool {
        self.0.has_steps()
    }

    /// Gives it its steps, unless a limit comes first. Returns the nodes.
    fn write_out(&self, py: Python<'_>, limits: Limits) -> PyResult<u64> {
        let control = limits.control();
        match wait(py, &control, || self.0.write_out(&control))? {
            Ok(()) | Err(verify::ProofError::Stopped) => Ok(control.nodes()),
            Err(error) => Err(refused(error)),
        }
    }

    fn line(&self, py: Python<'_>) -> Turns {
        plain_turns(&py.detach(|| self.0.line()))
    }

    fn defences(&self, py: Python<'_>) -> PyResult<Turns> {
        self.with_steps(py, |proof| plain_turns(&proof.defences()))
    }

    fn reply(&self, py: Python<'_>, defence: Vec<usize>) -> PyResult<Self> {
        let defence = points(defence)?;
        self.with_steps(py, |proof| proof.reply(&defence))?.map(Self).map_err(illegal)
    }

    pub fn steps(&self, py: Python<'_>) -> PyResult<Vec<u8>> {
        self.with_steps(py, proof::Proof::steps)
    }

    fn mirrored(&self, game: &Game, symmetry: u8) -> Option<Self> {
        self.0.mirrored(game.0.clone(), symmetry % 8).map(Self)
    }
}

/// What the solver or the prover found.
#[pyclass(frozen, get_all, module = "connect6_core._native")]
pub struct Finding {
    pub proof: Option<Proof>,
    /// Whether it is shown that there is no win of the kind asked for.
    pub ruled_out: bool,
    pub nodes: u64,
}

/// Looks for a win of `kind`, "double", "single" or "quiet", within `turns`.
#[pyfunction]
pub fn solve(
    game: &Bound<'_, Game>,
    network: &Network,
    kind: &str,
    turns: u32,
    threads: usize,
    limits: Limits,
) -> PyResult<Finding> {
    let (py, control, game) = (game.py(), limits.control(), unfinished(game)?);
    let kind = match kind {
        "double" => Kind::Double,
        "single" => Kind::Single,
        "quiet" => Kind::Quiet,
        _ => return Err(invalid(format!("the solver has no kind {kind:?}"))),
    };
    let work = || solver::solve(&game, &network.0, kind, turns, threads, &control);
    let solution = wait(py, &control, work)?.map_err(invalid)?;
    let ruled_out = solution == Solution::None;
    let proof = match solution {
        Solution::Win(win) => Some(Proof(proof::Proof::announced(game, win))),
        Solution::None | Solution::Unknown => None,
    };
    Ok(Finding { proof, ruled_out, nodes: control.nodes() })
}
