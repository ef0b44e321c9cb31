//! What a free point sees along a line.
//!
//! Only five points each way share a window with it. Going outwards, the first stone decides
//! whose windows can reach further, and a stone of the other colour ends them as the edge does.
//! That leaves 120 different *arms*. A *pattern* is an unordered pair of arms, so it is the same
//! in a mirror, and anything built on patterns has the board's eight symmetries.

use std::sync::LazyLock;

use arrayvec::ArrayVec;

use crate::board::lines::places;
use crate::board::{Color, POINTS, Point, PointSet, Size};

/// Points in an arm.
pub const REACH: usize = 5;
const ARMS: usize = 120;
/// The arm that is closed from its first point. No stone changes it.
const CLOSED_ARM: u8 = ARMS as u8 - 1;
/// The arms of a point that is taken, or beyond the rim.
pub(super) const CLOSED_ARMS: Arms = [[CLOSED_ARM; 2]; 4];
/// How many patterns there are.
pub const PATTERNS: usize = ARMS * (ARMS + 1) / 2;

/// One point of an arm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
pub enum Cell {
    Free,
    Black,
    White,
    /// Off the board, or where no live window reaches.
    Closed,
}

type Cells = [Cell; REACH];

/// A point's two arms on each of its four lines: towards the line's start, and towards its end.
pub(super) type Arms = [[u8; 2]; 4];

/// Where a point's four patterns stand in the network's tables.
pub(super) type Rows = [u16; 4];
/// Those of [`CLOSED_ARMS`], which make the last pattern.
pub(super) const CLOSED_ROWS: Rows = {
    let [straight, diagonal] = [PATTERNS as u16 - 1, 2 * PATTERNS as u16 - 1];
    [straight, straight, diagonal, diagonal]
};

/// The most arms that hold one point.
pub(super) const MOST_VIEWERS: usize = 8 * REACH;

/// One arm of `point`, which holds some other point `step + 1` away.
#[derive(Clone, Copy)]
pub(super) struct Viewer {
    pub point: Point,
    pub direction: u8,
    pub side: u8,
    pub step: u8,
}

impl Viewer {
    #[inline(always)]
    pub fn row_in(self, rows: &mut [Rows; POINTS]) -> &mut u16 {
        &mut rows[self.point.index()][usize::from(self.direction % 4)]
    }

    #[inline(always)]
    pub fn arm_in(self, arms: &mut [Arms; POINTS]) -> &mut u8 {
        &mut arms[self.point.index()][usize::from(self.direction % 4)][usize::from(self.side % 2)]
    }
}

/// Closes an arm where its second colour or the edge begins.
fn close(mut cells: Cells) -> Cells {
    let first = cells.into_iter().find(|&cell| cell != Cell::Free);
    let ends = |&cell: &Cell| cell == Cell::Closed || (cell != Cell::Free && Some(cell) != first);
    if let Some(end) = cells.iter().position(ends) {
        cells[end..].fill(Cell::Closed);
    }
    cells
}

pub(super) struct Tables {
    cells: Vec<Cells>,
    /// The arm after a new stone, by its colour, its distance less one, and the arm before.
    pub next: [[[u8; 256]; REACH]; 2],
    /// The arm with the colours exchanged.
    swapped: Vec<u8>,
    /// The empty board of each size, smallest first. A point beyond the rim has closed arms.
    empty_boards: Vec<[Arms; POINTS]>,
    /// For each point, the arms that hold it.
    pub viewers: Vec<ArrayVec<Viewer, MOST_VIEWERS>>,
}

pub(super) static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    const KINDS: [Cell; 4] = [Cell::Free, Cell::Black, Cell::White, Cell::Closed];
    let mut cells: Vec<Cells> = (0..1 << (2 * REACH))
        .map(|code: usize| close(std::array::from_fn(|step| KINDS[code >> (2 * step) & 3])))
        .collect();
    cells.sort_unstable();
    cells.dedup();
    assert_eq!((cells.len(), cells.last()), (ARMS, Some(&[Cell::Closed; REACH])));
    let number = |arm: Cells| cells.partition_point(|&other| other < close(arm)) as u8;

    let mut next = [[[0; 256]; REACH]; 2];
    for (by_step, stone) in next.iter_mut().zip([Cell::Black, Cell::White]) {
        for (step, by_arm) in by_step.iter_mut().enumerate() {
            for (after, &(mut arm)) in by_arm.iter_mut().zip(&cells) {
                if arm[step] == Cell::Free {
                    arm[step] = stone;
                }
                *after = number(arm);
            }
        }
    }
    let swap = |cell: Cell| KINDS[[0, 2, 1, 3][cell as usize]];
    let swapped = cells.iter().map(|arm| number(arm.map(swap))).collect();
    let open = |length: u32| {
        number(std::array::from_fn(|step| KINDS[if (step as u32) < length { 0 } else { 3 }]))
    };
    let open: [u8; REACH + 1] = std::array::from_fn(|length| open(length as u32));
    let empty_board = |size: Size| {
        let mut arms = [CLOSED_ARMS; POINTS];
        for point in size.points() {
            arms[point.index()] = places(point).map(|place| {
                let (offset, extent) =
                    (u32::from(place.offset), size.extents()[place.line.index()]);
                [offset - extent.trailing_zeros(), extent.ilog2() - offset]
                    .map(|length| open[REACH.min(length as usize)])
            });
        }
        arms
    };
    let empty_boards = Size::all().map(empty_board).collect();
    Tables { cells, next, swapped, empty_boards, viewers: Point::all().map(viewers_of).collect() }
});

impl Tables {
    #[inline(always)]
    pub fn empty_board(&self, size: Size) -> [Arms; POINTS] {
        self.empty_boards[size.side() - Size::SMALLEST.side()]
    }
}

/// The number of the pattern with these two arms.
#[inline(always)]
fn pattern([a, b]: [u8; 2]) -> usize {
    let (low, high) = (usize::from(a.min(b)), usize::from(a.max(b)));
    high * (high + 1) / 2 + low
}

/// Where that pattern stands in the network's tables, which have the diagonals' after the others.
#[inline(always)]
pub(super) fn row_number(direction: usize, arms: [u8; 2]) -> u16 {
    (direction / 2 * PATTERNS + pattern(arms)) as u16
}

fn arm_pairs() -> impl Iterator<Item = [u8; 2]> {
    (0..ARMS as u8).flat_map(|high| (0..=high).map(move |low| [low, high]))
}

/// Each pattern's two arms, nearest point first.
pub fn pattern_cells() -> impl Iterator<Item = [Cells; 2]> {
    arm_pairs().map(|arms| arms.map(|arm| TABLES.cells[usize::from(arm)]))
}

/// For each pattern, the one with the colours exchanged.
pub fn swapped_patterns() -> impl Iterator<Item = usize> {
    arm_pairs().map(|arms| pattern(arms.map(|arm| TABLES.swapped[usize::from(arm)])))
}

/// The arms that hold a stone on `stone`.
fn viewers_of(stone: Point) -> ArrayVec<Viewer, MOST_VIEWERS> {
    let mut viewers = ArrayVec::new();
    for (direction, place) in (0..).zip(places(stone)) {
        let offset = u32::from(place.offset);
        let beyond = Size::FULL.extents()[place.line.index()].ilog2() - offset;
        let mut add = |at: u32, side: u8, step: u32| {
            viewers.push(Viewer { point: place.line.point(at), direction, side, step: step as u8 });
        };
        (0..offset.min(REACH as u32)).for_each(|step| add(offset - 1 - step, 1, step));
        (0..beyond.min(REACH as u32)).for_each(|step| add(offset + 1 + step, 0, step));
    }
    viewers
}

/// Every point's four patterns after `stones`, which alternate as in a game, recoloured so that
/// the side to move is Black. A point that is taken or off the board has [`PATTERNS`] four times.
#[inline(always)]
pub fn features(size: Size, stones: &[Point]) -> [[u16; 4]; POINTS] {
    let tables = &*TABLES;
    let mut arms = tables.empty_board(size);
    for (count, &stone) in stones.iter().enumerate() {
        let next = &tables.next[usize::from(Color::after(count) != Color::after(stones.len()))];
        for viewer in &tables.viewers[stone.index()] {
            let arm = viewer.arm_in(&mut arms);
            *arm = next[usize::from(viewer.step)][usize::from(*arm)];
        }
    }
    let mut patterns = arms.map(|lines| lines.map(|arms| pattern(arms) as u16));
    for point in (PointSet::ALL - size.points()).into_iter().chain(stones.iter().copied()) {
        patterns[point.index()] = [PATTERNS as u16; 4];
    }
    patterns
}
