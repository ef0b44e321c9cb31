//! The board that the search works on: stones, and live windows counted incrementally.

use super::lines::{BoardLine, LINES, LineSet, places, span, windows_in};
use super::{Bitboard, Color, POINTS, Point, PointSet, Size, Turn};

/// One colour's live windows on one line: four 16-bit sets, for windows that hold one, two,
/// three, and four or more stones. A new stone shifts the windows that hold it up one set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Live(u64);

impl Live {
    /// Those that are in `windows`.
    #[inline(always)]
    pub fn among(self, windows: u16) -> Self {
        Self(self.0 & (u64::from(windows) * 0x0001_0001_0001_0001))
    }

    /// How many there are.
    #[inline(always)]
    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// The windows with exactly `stones` (1 to 3), or with 4 and more.
    #[inline(always)]
    pub fn with(self, stones: u32) -> u32 {
        (self.0 >> (16 * (stones - 1))) as u32 & 0xffff
    }
}

/// The lines worth a look, for each colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Summary {
    /// Lines with a live window of two stones or more.
    active: [LineSet; 2],
    /// Lines with a threat.
    threatening: [LineSet; 2],
}

/// What goes with one stone on the board.
#[derive(Clone, Copy, Debug, Default)]
struct Frame {
    /// Its four lines before it was placed.
    live: [[Live; 2]; 4],
    /// The summary once it is down. It is read here, since copying what was just written stalls.
    summary: Summary,
}

/// Stones with their live windows. Either colour may place at any time, so a side can pass.
#[derive(Clone, Debug)]
pub struct Board {
    stones: Bitboard,
    live: [[Live; 2]; LINES],
    placed: Vec<(Point, Color)>,
    /// One for the empty board, then one for each stone placed. The others are spare.
    frames: Box<[Frame; POINTS + 1]>,
}

impl Default for Board {
    fn default() -> Self {
        Self::new(Size::FULL)
    }
}

impl Board {
    /// An empty board.
    pub fn new(size: Size) -> Self {
        Self {
            stones: Bitboard::new(size),
            live: [[Live(0); 2]; LINES],
            placed: Vec::with_capacity(POINTS),
            frames: Box::new([Frame::default(); _]),
        }
    }

    /// The board's size.
    #[inline(always)]
    pub fn size(&self) -> Size {
        self.stones.size()
    }

    /// How many points are free.
    #[inline(always)]
    pub fn room(&self) -> usize {
        self.size().area() - self.placed.len()
    }

    /// Where the stones are.
    #[inline(always)]
    pub fn stones(&self) -> &Bitboard {
        &self.stones
    }

    /// The stones in the order placed.
    #[inline(always)]
    pub fn placed(&self) -> &[(Point, Color)] {
        &self.placed
    }

    /// Puts a stone on an empty point.
    #[inline(always)]
    pub fn place(&mut self, point: Point, color: Color) {
        let (own, enemy) = (color as usize, !color as usize);
        let [before, frame, ..] = &mut self.frames[self.placed.len()..] else { unreachable!() };
        let Summary { active, threatening } = &before.summary;
        let mut active = [active[own], active[enemy]];
        let mut threatening = [threatening[own], threatening[enemy]];
        for (place, saved) in places(point).iter().zip(&mut frame.live) {
            let (line, cover) = (place.line, u64::from(place.cover));
            let first = u64::from(windows_in(self.stones.gaps(line))) & cover;
            let live = &mut self.live[line.index()];
            (saved[own], saved[enemy]) = (live[own], live[enemy]);
            let rising = live[own].0 & (cover * 0x0000_0001_0001_0001);
            live[own].0 = live[own].0 ^ rising | rising << 16 | first;
            live[enemy].0 &= !(cover * 0x0001_0001_0001_0001);
            active[0].insert_if(line, rising != 0);
            threatening[0].insert_if(line, rising >> 32 != 0);
            active[1].remove_if(line, live[enemy].0 >> 16 == 0);
            threatening[1].remove_if(line, live[enemy].0 >> 48 == 0);
        }
        [frame.summary.active[own], frame.summary.active[enemy]] = active;
        [frame.summary.threatening[own], frame.summary.threatening[enemy]] = threatening;
        self.placed.push((point, color));
        self.stones.add(point, color);
    }

    /// Lifts the latest stone, if there is one.
    #[inline(always)]
    pub fn lift(&mut self) {
        let Some((point, color)) = self.placed.pop() else { return };
        for (place, live) in places(point).iter().zip(self.frames[self.placed.len() + 1].live) {
            self.live[place.line.index()] = live;
        }
        self.stones.remove(point, color);
    }

    /// Places a turn's stones.
    #[inline(always)]
    pub fn play(&mut self, turn: Turn, color: Color) {
        for point in turn.stones() {
            self.place(point, color);
        }
    }

    /// Takes back `turn`, which was the latest.
    #[inline(always)]
    pub fn undo(&mut self, turn: Turn) {
        for _ in 0..turn.size() {
            self.lift();
        }
    }

    /// Whether the turn's points are free.
    #[inline(always)]
    pub fn has_room_for(&self, turn: Turn) -> bool {
        turn.ends().iter().all(|&point| self.stones.is_empty(point))
    }

    #[inline(always)]
    pub(crate) fn live(&self, line: BoardLine, color: Color) -> Live {
        self.live[line.index()][color as usize]
    }

    /// The lines on which `color` has a live window of two stones or more.
    #[inline(always)]
    pub(crate) fn active_lines(&self, color: Color) -> LineSet {
        self.frames[self.placed.len()].summary.active[color as usize]
    }

    /// The lines on which `color` has a threat.
    #[inline(always)]
    pub(crate) fn threat_lines(&self, color: Color) -> LineSet {
        self.frames[self.placed.len()].summary.threatening[color as usize]
    }

    /// The free points in `color`'s live windows of exactly `stones` (4 means four or more).
    #[inline(always)]
    pub fn gaps_in(&self, color: Color, stones: u32) -> PointSet {
        let mut gaps = PointSet::EMPTY;
        let lines = match stones {
            1 => LineSet::ALL,
            2 | 3 => self.active_lines(color),
            _ => self.threat_lines(color),
        };
        for line in lines {
            let windows = self.live(line, color).with(stones);
            gaps.extend(line.points(span(windows) & self.stones.gaps(line)));
        }
        gaps
    }
}
