//! Threats, and the fewest stones that block them.

use arrayvec::ArrayVec;

use super::lines::bits;
use super::{Board, Color, Point, PointSet, Turn};

/// How a side's threats can be met.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blocks {
    /// The fewest stones that touch every threat: 0, 1, 2, or 3 for three or more.
    pub needed: usize,
    /// Every way to do it with that many stones, if that is one or two.
    pub turns: ArrayVec<Turn, 4>,
}

impl Board {
    /// Whether `color` has a live window of four stones or more.
    #[inline(always)]
    pub fn has_threat(&self, color: Color) -> bool {
        !self.threat_lines(color).is_empty()
    }

    /// The free points of some threat of `color` that none of `blockers` touches.
    /// `color` must not have six already.
    #[inline(always)]
    pub fn open_threat<const N: usize>(&self, color: Color, blockers: [Point; N]) -> Option<Turn> {
        for line in self.threat_lines(color) {
            let touched = blockers.iter().fold(0, |touched, &point| touched | line.cover_of(point));
            let open = self.live(line, color).with(4) & !touched;
            if open != 0 {
                let gaps = self.stones().gaps(line) & 0x3f << open.trailing_zeros();
                return Some(Turn::new(
                    line.point(gaps.trailing_zeros()),
                    line.point(gaps.ilog2()),
                ));
            }
        }
        None
    }

    /// The second stones that, with `first`, leave `color` no threat.
    #[inline(always)]
    pub fn completions(&self, color: Color, first: Point) -> PointSet {
        let Some(left) = self.open_threat(color, [first]) else {
            let mut free = self.stones().empty();
            free.remove(first);
            return free;
        };
        left.stones().filter(|&second| self.open_threat(color, [first, second]).is_none()).collect()
    }

    /// The shortest way for `color` to make six with at most `stones` stones.
    pub fn six(&self, color: Color, stones: usize) -> Option<Turn> {
        for line in self.threat_lines(color) {
            for start in bits(self.live(line, color).with(4)) {
                let gaps = self.stones().gaps(line) & 0x3f << start;
                if gaps.is_power_of_two() {
                    return Some(Turn::lone(line.point(gaps.ilog2())));
                }
            }
        }
        self.open_threat(color, []).filter(|_| stones >= 2)
    }

    /// How the threats of `color` can be met. Any block touches the first threat, so trying its
    /// two free points, and then those of a threat that is left, finds them all.
    #[inline(always)]
    pub fn blocks(&self, color: Color) -> Blocks {
        let mut turns = ArrayVec::new();
        let Some(threat) = self.open_threat(color, []) else {
            return Blocks { needed: 0, turns };
        };
        let mut needed = 3;
        for first in threat.stones() {
            let Some(left) = self.open_threat(color, [first]) else {
                if needed > 1 {
                    turns.clear();
                }
                needed = 1;
                turns.push(Turn::lone(first));
                continue;
            };
            for second in left.stones() {
                let turn = Turn::new(first, second);
                if needed > 1
                    && self.open_threat(color, [first, second]).is_none()
                    && !turns.contains(&turn)
                {
                    needed = 2;
                    turns.push(turn);
                }
            }
        }
        Blocks { needed, turns }
    }
}
