//! Between the engine's types and plain numbers.

use connect6_engine::board::{Color, Point, RuleError, Size, Turn};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

pyo3::import_exception!(connect6_core.errors, IllegalStoneError);
pyo3::import_exception!(connect6_core.errors, OffBoardError);

pub fn point(index: usize) -> PyResult<Point> {
    Point::new(index).ok_or_else(|| PyValueError::new_err(format!("no point has index {index}")))
}

pub fn size(side: usize) -> PyResult<Size> {
    Size::new(side).ok_or_else(|| invalid(format!("no board has size {side}")))
}

/// A point that has to be on the board.
pub fn point_on(size: Size, index: usize) -> PyResult<Point> {
    let point = point(index)?;
    if size.contains(point) { Ok(point) } else { Err(illegal(RuleError::OffBoard(point, size))) }
}

pub fn points(indices: Vec<usize>) -> PyResult<Vec<Point>> {
    indices.into_iter().map(point).collect()
}

pub fn indices(points: impl IntoIterator<Item = Point>) -> Vec<usize> {
    points.into_iter().map(Point::index).collect()
}

pub type Turns = Vec<Vec<usize>>;

pub fn plain_turns(turns: &[Turn]) -> Turns {
    turns.iter().map(|turn| indices(turn.stones())).collect()
}

pub fn turn(stones: Vec<usize>) -> PyResult<Turn> {
    match points(stones)?[..] {
        [only] => Ok(Turn::lone(only)),
        [first, second] => Ok(Turn::new(first, second)),
        _ => Err(invalid("a turn has one stone or two")),
    }
}

pub fn color(number: usize) -> Color {
    Color::ALL[number % 2]
}

pub fn illegal(error: RuleError) -> PyErr {
    refusal(&error, error.to_string())
}

/// The exception for `error`, with this message.
pub fn refusal(error: &RuleError, message: String) -> PyErr {
    match error {
        RuleError::OffBoard(..) => OffBoardError::new_err(message),
        _ => IllegalStoneError::new_err(message),
    }
}

pub fn invalid(error: impl ToString) -> PyErr {
    PyValueError::new_err(error.to_string())
}
