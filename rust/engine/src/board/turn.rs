//! One side's one or two stones.

use super::{Point, Size};

/// One or two stones, sorted, so that their order never matters. A lone stone is held twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Turn(Point, Point);

impl Turn {
    /// Bits in [`Turn::pack`].
    pub(crate) const BITS: u32 = 18;

    /// The turn of these stones; the same point twice is one stone.
    #[inline(always)]
    pub fn new(a: Point, b: Point) -> Self {
        Self(a.min(b), a.max(b))
    }

    /// A turn of one stone.
    #[inline(always)]
    pub fn lone(point: Point) -> Self {
        Self(point, point)
    }

    /// Both ends, which are equal for a lone stone.
    #[inline(always)]
    pub fn ends(self) -> [Point; 2] {
        [self.0, self.1]
    }

    /// One or two.
    #[inline(always)]
    pub fn size(self) -> usize {
        1 + usize::from(self.0 != self.1)
    }

    /// The stones.
    #[inline(always)]
    pub fn stones(self) -> impl Iterator<Item = Point> {
        self.ends().into_iter().take(self.size())
    }

    /// Whether one of the stones is on `point`.
    #[inline(always)]
    pub fn contains(self, point: Point) -> bool {
        self.0 == point || self.1 == point
    }

    /// The turn's image under one of a board's symmetries.
    pub fn image(self, size: Size, symmetry: u8) -> Self {
        Self::new(size.image(self.0, symmetry), size.image(self.1, symmetry))
    }

    /// The turn, or its absence, as a field of a table entry.
    #[inline(always)]
    pub(crate) fn pack(turn: Option<Self>) -> u64 {
        turn.map_or((1 << Self::BITS) - 1, |turn| (turn.0.index() << 9 | turn.1.index()) as u64)
    }

    /// Reads the low bits of a table entry.
    #[inline(always)]
    pub(crate) fn unpack(bits: u64) -> Option<Self> {
        Some(Self(Point::new((bits >> 9 & 511) as usize)?, Point::new((bits & 511) as usize)?))
    }
}
