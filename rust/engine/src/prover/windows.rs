//! Sets of windows, one bit each, numbered as the rules list those of the largest board.

use std::ops::{BitAnd, BitOr, Sub};
use std::sync::LazyLock;

use crate::board::{Bitboard, Color, POINTS, Point, PointSet, SIZE, Size};

const WORDS: usize = 15;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Windows([u64; WORDS]);

struct Tables {
    points: Vec<PointSet>,
    through: [Windows; POINTS],
    /// The windows of each board, by its side.
    all: [Windows; SIZE + 1],
}

static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let windows = Bitboard::default().live_windows(Color::Black, 0);
    let (mut through, mut all) = ([Windows::NONE; POINTS], [Windows::NONE; SIZE + 1]);
    for (at, window) in windows.iter().enumerate() {
        for size in Size::all().filter(|size| window.iter().all(|&point| size.contains(point))) {
            all[size.side()].0[at / 64] |= 1 << (at % 64);
        }
        window.iter().for_each(|point| through[point.index()].0[at / 64] |= 1 << (at % 64));
    }
    Tables { points: windows.into_iter().map(PointSet::from_iter).collect(), through, all }
});

impl Windows {
    pub const NONE: Self = Self([0; WORDS]);

    pub fn all(size: Size) -> Self {
        TABLES.all[size.side()]
    }

    #[inline(always)]
    pub fn through(point: Point) -> Self {
        TABLES.through[point.index()]
    }

    /// The windows that hold any of `points`.
    pub fn touching(points: PointSet) -> Self {
        points.into_iter().fold(Self::NONE, |all, point| all | Self::through(point))
    }

    /// The windows of a board that hold at least one, two, three and four of `stones`.
    pub fn holding(size: Size, stones: PointSet) -> [Self; 4] {
        let all = Self::all(size);
        stones
            .into_iter()
            .map(|stone| Self::through(stone) & all)
            .fold([Self::NONE; 4], |[a, b, c, d], new| {
                [a | new, b | a & new, c | b & new, d | c & new]
            })
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// Calls `visit` with each window's points, in the order of their numbers.
    #[inline(always)]
    pub fn for_each(self, mut visit: impl FnMut(PointSet)) {
        let points = &TABLES.points;
        for (at, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                visit(points[64 * at + word.trailing_zeros() as usize]);
                word &= word - 1;
            }
        }
    }

    /// The points that lie in any of them.
    #[inline(always)]
    pub fn span(self) -> PointSet {
        let mut span = PointSet::EMPTY;
        self.for_each(|points| span |= points);
        span
    }
}

macro_rules! by_word {
    ($trait:ident, $method:ident, |$a:ident, $b:ident| $word:expr) => {
        impl $trait for Windows {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                for (word, $b) in self.0.iter_mut().zip(other.0) {
                    let $a = *word;
                    *word = $word;
                }
                self
            }
        }
    };
}

by_word!(BitOr, bitor, |a, b| a | b);
by_word!(BitAnd, bitand, |a, b| a & b);
by_word!(Sub, sub, |a, b| a & !b);
