//! Sets of points.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub};

use super::{POINTS, Point, SIZE};

const WORDS: usize = POINTS.div_ceil(64);

/// A set of points, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct PointSet([u64; WORDS]);

impl PointSet {
    /// No point.
    pub const EMPTY: Self = Self([0; WORDS]);
    /// The whole grid, which stands for "anywhere". `Size::points` has a board's own.
    pub const ALL: Self = {
        let mut words = [u64::MAX; WORDS];
        words[WORDS - 1] = (1 << (POINTS % 64)) - 1;
        Self(words)
    };

    /// Adds `point`.
    #[inline(always)]
    pub fn insert(&mut self, point: Point) {
        self.0[point.index() / 64] |= 1 << (point.index() % 64);
    }

    /// Takes `point` out.
    #[inline(always)]
    pub fn remove(&mut self, point: Point) {
        self.0[point.index() / 64] &= !(1 << (point.index() % 64));
    }

    /// Whether `point` is in the set.
    #[inline(always)]
    pub fn contains(&self, point: Point) -> bool {
        self.0[point.index() / 64] >> (point.index() % 64) & 1 != 0
    }

    /// Whether it has no point.
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.is_disjoint(self)
    }

    /// Whether the sets share no point.
    #[inline(always)]
    pub fn is_disjoint(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).fold(0, |shared, (a, b)| shared | a & b) == 0
    }

    /// The set's bits.
    #[inline(always)]
    pub fn words(&self) -> [u64; WORDS] {
        self.0
    }

    /// The points within three rows and three columns of these, and some more beyond the sides.
    #[inline(always)]
    pub(crate) fn surroundings(mut self) -> Self {
        for step in [1, 2, SIZE, 2 * SIZE] {
            let words = self.0;
            for (at, word) in self.0.iter_mut().enumerate() {
                let below = if at > 0 { words[at - 1] } else { 0 };
                let above = if at + 1 < WORDS { words[at + 1] } else { 0 };
                *word |=
                    *word << step | below >> (64 - step) | *word >> step | above << (64 - step);
            }
        }
        self & Self::ALL
    }

    /// How many points there are.
    #[inline(always)]
    pub fn count(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }
}

impl BitOrAssign for PointSet {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        self.0.iter_mut().zip(other.0).for_each(|(word, other)| *word |= other);
    }
}

impl BitAndAssign for PointSet {
    #[inline(always)]
    fn bitand_assign(&mut self, other: Self) {
        self.0.iter_mut().zip(other.0).for_each(|(word, other)| *word &= other);
    }
}

impl BitOr for PointSet {
    type Output = Self;

    #[inline(always)]
    fn bitor(mut self, other: Self) -> Self {
        self |= other;
        self
    }
}

impl BitAnd for PointSet {
    type Output = Self;

    #[inline(always)]
    fn bitand(mut self, other: Self) -> Self {
        self &= other;
        self
    }
}

impl Sub for PointSet {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] & !other.0[at]))
    }
}

impl FromIterator<Point> for PointSet {
    #[inline(always)]
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        let mut set = Self::EMPTY;
        set.extend(points);
        set
    }
}

impl Extend<Point> for PointSet {
    #[inline(always)]
    fn extend<I: IntoIterator<Item = Point>>(&mut self, points: I) {
        for point in points {
            self.insert(point);
        }
    }
}

impl IntoIterator for PointSet {
    type Item = Point;
    type IntoIter = Points;

    #[inline(always)]
    fn into_iter(self) -> Points {
        Points { words: self.0, base: 0, word: self.0[0] }
    }
}

/// The points of a set, in the order of their indices.
pub struct Points {
    words: [u64; WORDS],
    base: usize,
    word: u64,
}

impl Iterator for Points {
    type Item = Point;

    #[inline(always)]
    fn next(&mut self) -> Option<Point> {
        while self.word == 0 {
            self.base += 1;
            self.word = *self.words.get(self.base)?;
        }
        let bit = self.word.trailing_zeros() as usize;
        self.word &= self.word - 1;
        Some(Point::at(self.base * 64 + bit))
    }
}
