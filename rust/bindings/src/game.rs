//! The rules.

use connect6_engine::board::{self, Color, Outcome, Point};
use connect6_engine::symmetry;
use pyo3::prelude::*;

use crate::convert::{
    Turns, color, illegal, indices, plain_turns, point, point_on, points, refusal, size,
};

/// The cell of a free point. Any other has its colour's number.
pub const FREE: u8 = 2;

/// One side's threats, and how they can be met.
#[pyclass(frozen, get_all, module = "connect6_core._native")]
pub struct Threats {
    stones_to_block: usize,
    windows: Vec<Vec<usize>>,
    blocks: Turns,
}

/// As `symmetry::PositionKey`, with the stones by colour.
#[pyclass(frozen, get_all, module = "connect6_core._native")]
pub struct PositionKey {
    black: Vec<usize>,
    white: Vec<usize>,
    symmetries: Vec<usize>,
}

#[pyclass(module = "connect6_core._native")]
pub struct Game(pub board::Game);

#[pymethods]
impl Game {
    #[new]
    fn new(side: usize, black: Vec<usize>, white: Vec<usize>) -> PyResult<Self> {
        let game = board::Game::from_position(size(side)?, &points(black)?, &points(white)?);
        game.map(Self).map_err(illegal)
    }

    fn size(&self) -> usize {
        self.0.size().side()
    }

    /// Replays stones into a game under construction, naming the one that is refused.
    fn extend(&mut self, stones: Vec<usize>) -> PyResult<()> {
        for (number, index) in (1..).zip(stones) {
            let refused = |error| refusal(&error, format!("stone {number}: {error}"));
            self.0.place(point(index)?).map_err(refused)?;
        }
        Ok(())
    }

    fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    fn place(&mut self, index: usize) -> PyResult<()> {
        self.0.place(point(index)?).map_err(illegal)
    }

    fn play(&mut self, turn: Vec<usize>) -> PyResult<()> {
        self.0.play(&points(turn)?).map_err(illegal)
    }

    fn undo(&mut self) -> Option<usize> {
        self.0.undo().map(Point::index)
    }

    fn get(&self, index: usize) -> PyResult<Option<usize>> {
        Ok(self.0.stones().get(point_on(self.0.size(), index)?).map(|color| color as usize))
    }

    /// The point's place in an array of the board's points, row by row.
    fn place_of(&self, index: usize) -> PyResult<usize> {
        let point = point_on(self.0.size(), index)?;
        Ok(point.row() * self.size() + point.column())
    }

    /// One byte a point, row by row.
    pub fn cells(&self) -> Vec<u8> {
        let points = self.0.size().points().into_iter();
        points.map(|point| self.0.stones().get(point).map_or(FREE, |c| c as u8)).collect()
    }

    fn to_move(&self) -> usize {
        self.0.to_move() as usize
    }

    fn stones_left(&self) -> usize {
        self.0.stones_left()
    }

    /// The winner, or 2 for a draw.
    fn outcome(&self) -> Option<usize> {
        self.0.outcome().map(|outcome| match outcome {
            Outcome::Win(color) => color as usize,
            Outcome::Draw => 2,
        })
    }

    fn can_make_six(&self, side: usize) -> bool {
        self.0.can_make_six(color(side))
    }

    fn is_dead(&self) -> bool {
        self.0.is_dead()
    }

    fn key(&self) -> u64 {
        self.0.stones().key()
    }

    fn set_up(&self) -> Vec<usize> {
        indices(self.0.set_up().iter().copied())
    }

    fn played(&self) -> Vec<usize> {
        indices(self.0.played().iter().copied())
    }

    fn turns(&self) -> Vec<Vec<usize>> {
        self.0.turns().map(|turn| indices(turn.iter().copied())).collect()
    }

    fn last_turn(&self) -> Vec<usize> {
        indices(self.0.turns().next_back().unwrap_or_default().iter().copied())
    }

    fn empty_points(&self) -> Vec<usize> {
        indices(self.0.stones().empty())
    }

    fn winning_line(&self) -> Vec<usize> {
        match self.0.outcome() {
            Some(Outcome::Win(color)) => indices(self.0.stones().sixes(color)),
            _ => Vec::new(),
        }
    }

    fn live_windows(&self, side: usize, through: Option<usize>) -> PyResult<Vec<Vec<usize>>> {
        let through = through.map(|index| point_on(self.0.size(), index)).transpose()?;
        let mut windows = self.0.stones().live_windows(color(side), 0);
        windows.retain(|window| through.is_none_or(|point| window.contains(&point)));
        Ok(windows.into_iter().map(indices).collect())
    }

    fn six(&self) -> Vec<usize> {
        self.0.six().map_or_else(Vec::new, |turn| indices(turn.stones()))
    }

    /// Stones to block, the threats' windows, and the smallest blocks.
    fn threats(&self, side: usize) -> Threats {
        let windows = self.0.stones().live_windows(color(side), 4);
        let blocks = self.0.blocks(color(side));
        Threats {
            stones_to_block: blocks.needed,
            windows: windows.into_iter().map(indices).collect(),
            blocks: plain_turns(&blocks.turns),
        }
    }

    fn position_key(&self) -> PositionKey {
        let symmetry::PositionKey { stones, symmetries } = symmetry::PositionKey::of(&self.0);
        let [black, white] = Color::ALL.map(|color| {
            indices(stones.iter().filter(|stone| stone.1 == color).map(|stone| stone.0))
        });
        PositionKey { black, white, symmetries: symmetries.into_iter().map(usize::from).collect() }
    }
}

#[pyfunction]
pub fn side_after(count: usize) -> usize {
    Color::after(count) as usize
}

#[pyfunction]
pub fn transformed(index: usize, symmetry: u8, side: usize) -> PyResult<usize> {
    let size = size(side)?;
    Ok(size.image(point_on(size, index)?, symmetry).index())
}
