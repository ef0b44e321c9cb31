//! A network's weights, which any number of engines may share.

use std::collections::HashMap;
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

    /// The first of a point's channels that lines read.
    #[classattr]
    const FIRST_OF_LINE: usize = eval::FIRST_OF_LINE;

    /// The widths that the engine is built for, by name.
    #[staticmethod]
    fn widths() -> HashMap<&'static str, usize> {
        HashMap::from_iter(eval::Shape::NAMES.into_iter().zip(eval::Shape::ENGINE.widths()))
    }

    /// The arrays of a network with these widths, in the order of the file: each one's name,
    /// whether it holds whole numbers, and for each axis the lengths of its parts.
    #[staticmethod]
    #[pyo3(signature = (*, point, region, hidden, value, line))]
    fn layers(
        point: usize,
        region: usize,
        hidden: usize,
        value: usize,
        line: usize,
    ) -> Vec<(&'static str, bool, Vec<Vec<usize>>)> {
        let layers = eval::Shape { point, region, hidden, value, line }.layers();
        layers.into_iter().map(|layer| (layer.name, layer.is_whole, layer.axes)).collect()
    }

    /// The file that holds these `layers`, which have the engine's widths.
    #[staticmethod]
    fn write(layers: &[u8]) -> Vec<u8> {
        eval::write_network(layers)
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
