//! A network's weights, which any number of engines may share.

use std::sync::Arc;

use connect6_engine::eval::{self, Evaluator};
use pyo3::prelude::*;

use crate::convert::invalid;
use crate::engine::unfinished;
use crate::evaluation::evaluate;
use crate::game::Game;

#[pyclass(frozen, module = "connect6_core._native")]
pub struct Network(pub Arc<eval::Network>);

#[pymethods]
impl Network {
    /// Reads a file's contents. With none, it is the built-in network.
    #[new]
    fn new(py: Python<'_>, file: Option<&[u8]>) -> PyResult<Self> {
        py.detach(|| match file {
            Some(bytes) => Ok(Self(Arc::new(eval::Network::from_bytes(bytes).map_err(invalid)?))),
            None => Ok(Self(eval::Network::built_in())),
        })
    }

    /// The built-in network's file.
    #[staticmethod]
    fn built_in_file() -> &'static [u8] {
        eval::Network::BUILT_IN_FILE
    }

    /// For each game its value and then its policy, as native 32-bit floats. All have one size.
    fn evaluate(&self, py: Python<'_>, games: Vec<Bound<'_, Game>>) -> PyResult<Vec<u8>> {
        let games = games.iter().map(unfinished).collect::<PyResult<Vec<_>>>()?;
        let size = games.first().map(|game| game.size()).unwrap_or_default();
        if games.iter().any(|game| game.size() != size) {
            return Err(invalid("the games differ in size"));
        }
        Ok(py.detach(|| {
            let mut evaluator = Evaluator::new(&self.0, size);
            let mut bytes = Vec::new();
            for game in &games {
                let (value, policy) = evaluate(&mut evaluator, game);
                bytes.extend(value.to_ne_bytes());
                let points = size.points().into_iter();
                bytes.extend(points.flat_map(|point| policy[point.index()].to_ne_bytes()));
            }
            bytes
        }))
    }
}
