//! Between the engine's types and plain numbers.

use connect6_engine::board::{Color, Point, RuleError};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

pyo3::import_exception!(connect6_core.errors, IllegalStoneError);

pub fn point(index: usize) -> PyResult<Point> {
    Point::new(index).ok_or_else(|| PyValueError::new_err(format!("no point has index {index}")))
}

pub fn points(indices: Vec<usize>) -> PyResult<Vec<Point>> {
    indices.into_iter().map(point).collect()
}

pub fn indices(points: impl IntoIterator<Item = Point>) -> Vec<usize> {
    points.into_iter().map(Point::index).collect()
}

pub fn color(number: usize) -> Color {
    Color::ALL[number % 2]
}

pub fn illegal(error: RuleError) -> PyErr {
    IllegalStoneError::new_err(error.to_string())
}

pub fn invalid(error: impl ToString) -> PyErr {
    PyValueError::new_err(error.to_string())
}
