//! The geometry of the grid's rows, columns and diagonals.
//!
//! A line's points are the low bits of a word. A set of its windows is a word too: bit `i` is
//! the window of points `i..i + 6`.

use std::ops::BitAnd;
use std::sync::LazyLock;

use super::{POINTS, Point, PointSet, SIZE};

/// Slots in a table of lines: the 112 lines, rounded up so that indexing needs no check.
pub const LINES: usize = 128;

/// A row, column or diagonal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardLine(u8);

/// Where a point lies on one of its four lines.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub line: BoardLine,
    pub offset: u8,
    /// The line's windows that hold the point.
    pub cover: u16,
}

#[derive(Clone, Copy)]
struct Shape {
    start: u16,
    step: u8,
    direction: u8,
}

struct Geometry {
    shapes: [Shape; LINES],
    places: [[Place; 4]; POINTS],
}

static GEOMETRY: Geometry = {
    const STEPS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];
    const fn on_board(column: isize, row: isize) -> bool {
        column >= 0 && row >= 0 && column < SIZE as isize && row < SIZE as isize
    }
    let mut shapes = [Shape { start: 0, step: 0, direction: 0 }; LINES];
    let mut places = [[Place { line: BoardLine(0), offset: 0, cover: 0 }; 4]; POINTS];
    let (mut line, mut task) = (0, 0);
    while task < 4 * POINTS {
        let (direction, start) = (task / POINTS, task % POINTS);
        task += 1;
        let (dx, dy) = STEPS[direction];
        let (x, y) = ((start % SIZE) as isize, (start / SIZE) as isize);
        if on_board(x - dx, y - dy) {
            continue;
        }
        let step = (dy * SIZE as isize + dx) as usize;
        let mut length = 0;
        while on_board(x + dx * length as isize, y + dy * length as isize) {
            length += 1;
        }
        let points = (1u32 << length) - 1;
        shapes[line] = Shape { start: start as u16, step: step as u8, direction: direction as u8 };
        let mut offset = 0;
        while offset < length {
            let cover = (cover(offset as u32) & points >> 5) as u16;
            places[start + offset * step][direction] =
                Place { line: BoardLine(line as u8), offset: offset as u8, cover };
            offset += 1;
        }
        line += 1;
    }
    Geometry { shapes, places }
};

/// The point's places on its row, its column, and its rising and falling diagonals.
#[inline(always)]
pub fn places(point: Point) -> &'static [Place; 4] {
    &GEOMETRY.places[point.index()]
}

/// The windows that would hold the point at `offset` on an endless line.
#[inline(always)]
pub const fn cover(offset: u32) -> u32 {
    0x3f << offset >> 5
}

/// The points that lie in any of `windows`.
#[inline(always)]
pub const fn span(windows: u32) -> u32 {
    let three = windows | windows << 1 | windows << 2;
    three | three << 3
}

/// The windows that lie wholly in `points`.
#[inline(always)]
pub const fn windows_in(points: u32) -> u32 {
    let three = points & points >> 1 & points >> 2;
    three & three >> 3
}

/// The offsets of the set bits, lowest first.
#[inline(always)]
pub fn bits(mut word: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros());
        word &= word.wrapping_sub(1);
        bit
    })
}

impl BoardLine {
    #[inline(always)]
    pub fn index(self) -> usize {
        usize::from(self.0) % LINES
    }

    /// An index into a point's [`places`].
    #[inline(always)]
    pub fn direction(self) -> usize {
        usize::from(GEOMETRY.shapes[self.index()].direction) % 4
    }

    #[inline(always)]
    pub fn point(self, offset: u32) -> Point {
        let shape = &GEOMETRY.shapes[self.index()];
        Point::at(usize::from(shape.start) + offset as usize * usize::from(shape.step))
    }

    /// The points whose bits are set.
    #[inline(always)]
    pub fn points(self, word: u32) -> impl Iterator<Item = Point> {
        bits(word).map(move |offset| self.point(offset))
    }

    /// This line's windows that hold `point`: none if it lies elsewhere.
    #[inline(always)]
    pub fn cover_of(self, point: Point) -> u32 {
        let place = places(point)[self.direction()];
        if place.line == self { place.cover.into() } else { 0 }
    }
}

/// A set of lines.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LineSet(u128);

static LINE_BITS: [u128; LINES] = {
    let mut table = [0; LINES];
    let mut line = 0;
    while line < LINES {
        table[line] = 1 << line;
        line += 1;
    }
    table
};

impl LineSet {
    /// Every line.
    pub const ALL: Self = Self((1 << (6 * SIZE - 2)) - 1);

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub fn insert_if(&mut self, line: BoardLine, condition: bool) {
        self.0 |= LINE_BITS[line.index()] & u128::from(condition).wrapping_neg();
    }

    #[inline(always)]
    pub fn remove_if(&mut self, line: BoardLine, condition: bool) {
        self.0 &= !(LINE_BITS[line.index()] & u128::from(condition).wrapping_neg());
    }
}

impl BitAnd for LineSet {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Iterator for LineSet {
    type Item = BoardLine;

    #[inline(always)]
    fn next(&mut self) -> Option<BoardLine> {
        let line = (self.0 != 0).then(|| BoardLine(self.0.trailing_zeros() as u8));
        self.0 &= self.0.wrapping_sub(1);
        line
    }
}

static REACH: LazyLock<[PointSet; POINTS]> = LazyLock::new(|| {
    std::array::from_fn(|index| {
        let mut reach = PointSet::EMPTY;
        for place in places(Point::at(index)) {
            reach.extend(place.line.points(span(place.cover.into())));
        }
        reach
    })
});

/// The points that share a window with `point`, itself included.
#[inline(always)]
pub fn reach(point: Point) -> PointSet {
    REACH[point.index()]
}
