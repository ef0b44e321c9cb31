//! The size of a board.
//!
//! Every board lies in the bottom left corner of the 19 × 19 grid, so a point has the same name and
//! index on all of them. The points beyond the rim are never free, and no window holds one.

use std::fmt;
use std::sync::LazyLock;

use super::lines::{LINES, places};
use super::{Point, PointSet, SIZE};

/// The number of points along one side of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size(u8);

/// The part of the grid that a board covers.
#[derive(Clone, Copy)]
struct Area {
    points: PointSet,
    /// The same points, line by line.
    extents: [u32; LINES],
}

static AREAS: LazyLock<[Area; SIZE + 1]> = LazyLock::new(|| {
    std::array::from_fn(|side| {
        let points: PointSet = Point::all().filter(|&p| Size(side as u8).contains(p)).collect();
        let mut extents = [0; LINES];
        for place in points.into_iter().flat_map(places) {
            extents[place.line.index()] |= 1 << place.offset;
        }
        Area { points, extents }
    })
});

impl Size {
    /// 6 × 6, the smallest board that has a window.
    pub const SMALLEST: Self = Self(6);
    /// 19 × 19.
    pub const FULL: Self = Self(SIZE as u8);

    /// The size with `side` points along each side, if there is one.
    pub const fn new(side: usize) -> Option<Self> {
        if Self::SMALLEST.side() <= side && side <= SIZE { Some(Self(side as u8)) } else { None }
    }

    /// Every size, smallest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (Self::SMALLEST.0..=Self::FULL.0).map(Self)
    }

    /// Points along one side.
    #[inline(always)]
    pub const fn side(self) -> usize {
        self.0 as usize
    }

    /// Points on the board.
    #[inline(always)]
    pub const fn area(self) -> usize {
        self.side() * self.side()
    }

    /// Whether `point` is on the board.
    pub const fn contains(self, point: Point) -> bool {
        point.column() < self.side() && point.row() < self.side()
    }

    /// The points of the board. They come row by row, as in arrays of `side` × `side`.
    pub fn points(self) -> PointSet {
        AREAS[self.side()].points
    }

    /// For each line of the grid, the bits of its points that are on the board.
    pub(crate) fn extents(self) -> &'static [u32; LINES] {
        &AREAS[self.side()].extents
    }

    /// The centre; on an even board, the upper right of the four middle points.
    pub const fn centre(self) -> Point {
        Point::at(self.side() / 2 * (SIZE + 1))
    }

    /// The image of a point of the board under one of the eight symmetries: bit 0 mirrors the
    /// columns, bit 1 the rows, and bit 2 then swaps columns with rows.
    pub const fn image(self, point: Point, symmetry: u8) -> Point {
        let last = self.side() - 1;
        let column = if symmetry & 1 == 0 { point.column() } else { last - point.column() };
        let row = if symmetry & 2 == 0 { point.row() } else { last - point.row() };
        Point::at(if symmetry & 4 == 0 { row * SIZE + column } else { column * SIZE + row })
    }
}

impl Default for Size {
    fn default() -> Self {
        Self::FULL
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}×{0}", self.0)
    }
}
