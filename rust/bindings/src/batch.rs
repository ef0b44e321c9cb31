//! Many games of one size, stepped together and written into NumPy's arrays.

use std::cell::Cell;

use connect6_engine::board::{self, Color, Outcome, Point, Size};
use pyo3::buffer::{Element, PyBuffer};
use pyo3::prelude::*;

use crate::convert::{IllegalStoneError, invalid, size};
use crate::engine::unfinished;
use crate::game::{FREE, Game};

#[pyclass(module = "connect6_core._native")]
pub struct Batch {
    size: Size,
    /// The point of each action.
    points: Vec<Point>,
    /// None of them is over.
    games: Vec<board::Game>,
    /// Each game's points in the order of the actions, from which planes are quick to fill.
    cells: Vec<u8>,
}

/// The elements of an array that has to have `length` of them.
fn elements<'a, T: Element>(
    py: Python<'a>,
    array: &'a PyBuffer<T>,
    length: usize,
) -> PyResult<&'a [Cell<T>]> {
    let elements = array.as_mut_slice(py).filter(|elements| elements.len() == length);
    elements.ok_or_else(|| invalid("an array has the wrong shape, or cannot be written"))
}

#[pymethods]
impl Batch {
    #[new]
    fn new(side: usize, games: Vec<Bound<'_, Game>>) -> PyResult<Self> {
        let size = size(side)?;
        let cells = games.iter().flat_map(|game| game.borrow().cells()).collect();
        let games = games.iter().map(unfinished).collect::<PyResult<Vec<_>>>()?;
        if games.iter().any(|game| game.size() != size) {
            return Err(invalid(format!("every game must be on the {size} board")));
        }
        Ok(Self { size, points: Vec::from_iter(size.points()), games, cells })
    }

    fn games(&self) -> Vec<Game> {
        self.games.iter().cloned().map(Game).collect()
    }

    /// Places one stone in each game, or else in none. A game that ends starts again.
    fn step(
        &mut self,
        py: Python<'_>,
        actions: PyBuffer<i64>,
        rewards: PyBuffer<f32>,
        done: PyBuffer<u8>,
    ) -> PyResult<()> {
        let (count, area) = (self.games.len(), self.size.area());
        let (rewards, done) = (elements(py, &rewards, count)?, elements(py, &done, count)?);
        let actions = elements(py, &actions, count)?.iter().map(Cell::get);
        for (at, action) in actions.clone().enumerate() {
            let point = self.points[action as usize];
            if self.cells[at * area + action as usize] != FREE {
                let message = format!("actions[{at}] is {action}: {point} is already taken");
                return Err(IllegalStoneError::new_err(message));
            }
        }
        let games = self.games.iter_mut().zip(self.cells.chunks_exact_mut(area));
        for (at, ((game, cells), action)) in games.zip(actions).enumerate() {
            cells[action as usize] = game.to_move() as u8;
            game.place(self.points[action as usize]).expect("the point is free");
            rewards[at].set(matches!(game.outcome(), Some(Outcome::Win(_))).into());
            done[at].set(game.outcome().is_some().into());
            if game.outcome().is_some() {
                *game = board::Game::new(self.size);
                cells.fill(FREE);
            }
        }
        Ok(())
    }

    /// Writes each game's `Game.planes` and `Game.legal_mask`.
    fn observe(&self, py: Python<'_>, planes: PyBuffer<f32>, masks: PyBuffer<u8>) -> PyResult<()> {
        let area = self.size.area();
        let planes = elements(py, &planes, 4 * self.cells.len())?.chunks_exact(4 * area);
        let masks = elements(py, &masks, self.cells.len())?.chunks_exact(area);
        let games = self.games.iter().zip(self.cells.chunks_exact(area));
        for ((game, cells), (planes, mask)) in games.zip(planes.zip(masks)) {
            let (side, plane) = (game.to_move(), |number| &planes[number * area..][..area]);
            mark(plane(0), cells, side as u8);
            mark(plane(1), cells, !side as u8);
            for (number, is_set) in [(2, game.stones_left() == 2), (3, side == Color::Black)] {
                plane(number).iter().for_each(|value| value.set(is_set.into()));
            }
            mark(mask, cells, FREE);
        }
        Ok(())
    }
}

/// Writes a one where a cell holds `wanted`, and a zero elsewhere.
fn mark<T: From<bool>>(values: &[Cell<T>], cells: &[u8], wanted: u8) {
    values.iter().zip(cells).for_each(|(value, &cell)| value.set((cell == wanted).into()));
}
