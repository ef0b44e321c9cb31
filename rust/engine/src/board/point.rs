//! Points and colours.

use std::fmt;
use std::ops::Not;

/// Points along one side of the grid, which is the largest board.
pub const SIZE: usize = 19;
/// Points of the grid.
pub const POINTS: usize = SIZE * SIZE;

/// The colour of a stone or a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Color {
    /// The side that opens.
    Black,
    /// The side that answers.
    White,
}

impl Color {
    /// Both colours, Black first.
    pub const ALL: [Self; 2] = [Self::Black, Self::White];

    /// Who places the next stone when `count` are down: one for Black, then two each.
    pub const fn after(count: usize) -> Self {
        if count.div_ceil(2).is_multiple_of(2) { Self::Black } else { Self::White }
    }
}

impl Not for Color {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }
}

/// An intersection, numbered `row * 19 + column` from A1.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point(u16);

impl Point {
    /// The point with this index, if there is one.
    pub const fn new(index: usize) -> Option<Self> {
        if index < POINTS { Some(Self(index as u16)) } else { None }
    }

    /// The point with an index that is known to be on the grid.
    #[inline(always)]
    pub(crate) const fn at(index: usize) -> Self {
        debug_assert!(index < POINTS);
        Self(index as u16)
    }

    /// Every point of the grid, in the order of their indices.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..POINTS).map(Self::at)
    }

    /// `row * 19 + column`.
    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The column, from 0 at A.
    pub const fn column(self) -> usize {
        self.index() % SIZE
    }

    /// The row, from 0 at the bottom.
    pub const fn row(self) -> usize {
        self.index() / SIZE
    }

    /// Steps to `other`, where a diagonal step counts one.
    pub fn distance(self, other: Self) -> usize {
        self.column().abs_diff(other.column()).max(self.row().abs_diff(other.row()))
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'A' + self.column() as u8), self.row() + 1)
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
