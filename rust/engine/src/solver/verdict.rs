//! The bounds of a solver's search, its answers, and how the table keeps them.

use std::ops::BitOrAssign;

use crate::board::Turn;
use crate::work::{Entry, MAX_TURNS, Table};

/// How far a search may go.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    /// About four more doubles the nodes, or seven in a search of double threats alone.
    pub effort: i32,
    /// The attacker's turns, the one that makes six included.
    pub turns: u32,
    /// The attacker's turns so far.
    pub ply: usize,
}

impl Bounds {
    pub const MAX_EFFORT: i32 = 250;

    pub fn new(effort: i32, turns: u32) -> Self {
        Self { effort: effort.min(Self::MAX_EFFORT), turns: turns.min(MAX_TURNS), ply: 0 }
    }

    /// The bounds after an attack of this cost.
    #[inline(always)]
    pub fn spend(self, cost: i32) -> Self {
        Self { effort: self.effort - cost, turns: self.turns - 1, ply: self.ply + 1 }
    }

    /// What the attack of this rank costs beyond the first: about `4 log2(rank + 1)`.
    #[inline(always)]
    pub fn rank_cost(rank: usize) -> i32 {
        ((rank.min(60_000) as u64 + 1).pow(4)).ilog2() as i32
    }

    /// A number of ranks beyond which `effort` pays for none.
    #[inline(always)]
    pub fn ranks(effort: i32) -> usize {
        if effort < 0 { 0 } else { ((5 + effort as usize % 4) << (effort / 4).min(20)) / 4 + 1 }
    }
}

/// Which bounds a failed search ran into. With neither, there is no win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LimitHit {
    pub effort: bool,
    pub turns: bool,
}

impl LimitHit {
    pub const NONE: Self = Self { effort: false, turns: false };
    pub const EFFORT: Self = Self { effort: true, turns: false };
    pub const TURNS: Self = Self { effort: false, turns: true };
}

impl BitOrAssign for LimitHit {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        self.effort |= other.effort;
        self.turns |= other.turns;
    }
}

/// A win, or why none was found.
pub type Verdict<W> = Result<W, LimitHit>;

/// A winning turn, and the turns to the six.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WinningTurn {
    pub turn: Turn,
    pub win_in: u32,
}

/// A table entry, read as the shortest win found (`turn`, and its length in `flags`) and the
/// latest failure (its effort in `depth` and its turns in `value`, or `UNBOUNDED` where not hit).
#[derive(Clone, Copy, Default)]
pub struct SolverEntry(Entry);

const UNBOUNDED: u8 = u8::MAX;

impl SolverEntry {
    #[inline(always)]
    pub fn load(table: &Table, key: u64) -> Self {
        Self(table.probe(key).unwrap_or_default())
    }

    #[inline(always)]
    pub fn win(self) -> Option<WinningTurn> {
        self.0.turn.map(|turn| WinningTurn { turn, win_in: self.0.flags.into() })
    }

    /// How a search within `bounds` is known to fail.
    #[inline(always)]
    pub fn failure(self, bounds: Bounds) -> Option<LimitHit> {
        let Entry { depth: effort, value: turns, .. } = self.0;
        (i32::from(effort) >= bounds.effort && turns as u32 >= bounds.turns)
            .then_some(LimitHit { effort: effort != UNBOUNDED, turns: turns != UNBOUNDED.into() })
    }

    /// Adds what a search within `bounds` found.
    #[inline(always)]
    pub fn save(mut self, table: &Table, key: u64, bounds: Bounds, verdict: Verdict<WinningTurn>) {
        match verdict {
            Ok(winning) => (self.0.turn, self.0.flags) = (Some(winning.turn), winning.win_in as u8),
            Err(hit) => {
                self.0.depth = if hit.effort { bounds.effort.max(0) as u8 } else { UNBOUNDED };
                self.0.value = if hit.turns { bounds.turns as i16 } else { UNBOUNDED.into() };
            }
        }
        // A proof is read back when it is checked and played, so its steps outlast failures.
        let worth = match self.win() {
            Some(winning) => 48 + 4 * winning.win_in,
            None => bounds.effort.clamp(0, 48) as u32,
        };
        table.store(key, self.0, worth);
    }
}
