//! Where the stones are, and whether six stand in a line.

use super::lines::{BoardLine, LINES, LineSet, bits, places, span, windows_in};
use super::{Color, POINTS, Point, PointSet, Size};

/// Number `n` of the SplitMix64 sequence.
const fn random(n: usize) -> u64 {
    let mut key = (n as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    key = (key ^ key >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    key = (key ^ key >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    key ^ key >> 31
}

/// Zobrist keys. No stored format holds one, so they may change.
static KEYS: [[u64; 2]; POINTS] = {
    let mut keys = [[0; 2]; POINTS];
    let mut n = 0;
    while n < 2 * POINTS {
        keys[n / 2][n % 2] = random(n + 1);
        n += 1;
    }
    keys
};

/// The stones, as one word for each line and colour. It knows nothing of whose turn it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bitboard {
    lines: [[u32; 2]; LINES],
    /// The points of each line that are on the board.
    extents: [u32; LINES],
    empty: PointSet,
    key: u64,
    size: Size,
}

impl Default for Bitboard {
    fn default() -> Self {
        Self::new(Size::FULL)
    }
}

impl Bitboard {
    /// An empty board.
    pub fn new(size: Size) -> Self {
        // Each size has keys of its own, so that nothing known of one is recalled on another.
        let key = if size == Size::FULL { 0 } else { random(2 * POINTS + size.side()) };
        Self { lines: [[0; 2]; LINES], extents: *size.extents(), empty: size.points(), key, size }
    }

    /// The board's size.
    #[inline(always)]
    pub fn size(&self) -> Size {
        self.size
    }

    /// Puts a stone on an empty point.
    #[inline(always)]
    pub(crate) fn add(&mut self, point: Point, color: Color) {
        debug_assert!(self.is_empty(point));
        self.empty.remove(point);
        self.toggle(point, color);
    }

    /// Lifts a stone of that colour.
    #[inline(always)]
    pub(crate) fn remove(&mut self, point: Point, color: Color) {
        debug_assert_eq!(self.get(point), Some(color));
        self.empty.insert(point);
        self.toggle(point, color);
    }

    #[inline(always)]
    fn toggle(&mut self, point: Point, color: Color) {
        for place in places(point) {
            self.lines[place.line.index()][color as usize] ^= 1 << place.offset;
        }
        self.key ^= Self::key_of(point, color);
    }

    /// What one stone adds to [`Bitboard::key`], by exclusive or.
    #[inline(always)]
    pub(crate) fn key_of(point: Point, color: Color) -> u64 {
        KEYS[point.index()][color as usize]
    }

    /// A hash of the stones and the size.
    #[inline(always)]
    pub fn key(&self) -> u64 {
        self.key
    }

    /// The stone on `point`.
    pub fn get(&self, point: Point) -> Option<Color> {
        let place = places(point)[0];
        Color::ALL.into_iter().find(|&color| self.on(place.line, color) >> place.offset & 1 != 0)
    }

    /// Whether `point` is free.
    #[inline(always)]
    pub fn is_empty(&self, point: Point) -> bool {
        self.empty.contains(point)
    }

    /// The free points.
    #[inline(always)]
    pub fn empty(&self) -> PointSet {
        self.empty
    }

    /// One colour's stones on a line.
    #[inline(always)]
    pub(crate) fn on(&self, line: BoardLine, color: Color) -> u32 {
        self.lines[line.index()][color as usize]
    }

    /// The free points of a line.
    #[inline(always)]
    pub(crate) fn gaps(&self, line: BoardLine) -> u32 {
        self.extents[line.index()] ^ self.on(line, Color::Black) ^ self.on(line, Color::White)
    }

    /// Whether a line through `point` holds six or more of `color` in a row.
    pub(crate) fn has_six_through(&self, point: Point, color: Color) -> bool {
        places(point).iter().any(|place| windows_in(self.on(place.line, color)) != 0)
    }

    /// Every stone of `color` that is part of six or more in a row.
    pub fn sixes(&self, color: Color) -> PointSet {
        let mut stones = PointSet::EMPTY;
        for line in LineSet::ALL {
            stones.extend(line.points(span(windows_in(self.on(line, color)))));
        }
        stones
    }

    /// The windows that hold no enemy of `color` and at least `least` of its stones.
    pub fn live_windows(&self, color: Color, least: u32) -> Vec<[Point; 6]> {
        let mut found = Vec::new();
        for line in LineSet::ALL {
            for start in bits(windows_in(self.gaps(line) | self.on(line, color))) {
                if (self.on(line, color) >> start & 0x3f).count_ones() >= least {
                    found.push(std::array::from_fn(|step| line.point(start + step as u32)));
                }
            }
        }
        found
    }
}
