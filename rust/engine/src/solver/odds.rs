//! A tiny network that scores attacks by double threats.
//!
//! An attack's score is the logarithm of the odds that it starts a shortest win, against there
//! being no win. It comes from one layer of units, which sum a row of weights for each feature of
//! the position, of the attack's shape and of the lines through its two stones.

use super::attacks::{Attack, Attacker};
use crate::board::lines::{BoardLine, LINES, bits, places, span, windows_in};
use crate::board::{POINTS, Point, PointSet};
use crate::eval::{UNIT, exp, ln};

/// The layer's units.
pub const UNITS: usize = 32;
/// A weight counts in this many parts.
pub const WEIGHT_UNIT: i32 = 256;
/// No score is lower. The scores above it fit in an attack's note.
const LOWEST_SCORE: i32 = -20 * UNIT;

/// The ways in which a side's windows of two and three stones can stand on one line.
const LINE_KINDS: usize = 6 * 4;
/// The ways in which the attacker's windows can hold a point on one line.
const PLACE_KINDS: usize = 28;

// Where each group of features has its first row.
const ATTACKING_LINES: usize = Attack::SHAPES;
const DEFENDING_LINES: usize = ATTACKING_LINES + 2 * LINE_KINDS;
const PLACES: usize = DEFENDING_LINES + 2 * LINE_KINDS;
/// The row that turns the units into a score.
pub const OUTPUT: usize = PLACES + 12 * PLACE_KINDS;
/// All rows of weights.
pub const ROWS: usize = OUTPUT + 1;

/// A number for each unit.
#[derive(Clone, Copy, bytemuck::Zeroable)]
#[repr(align(64))]
pub struct Row([i16; UNITS]);

/// The rows in order, as little-endian numbers. [`super::learning`] makes them.
pub static FILE: &[u8; ROWS * size_of::<Row>()] = include_bytes!("../../attacks.weights");

static WEIGHTS: [Row; ROWS] = {
    let (mut rows, mut at) = ([Row([0; _]); _], 0);
    while at < ROWS * UNITS {
        rows[at / UNITS].0[at % UNITS] = i16::from_le_bytes([FILE[2 * at], FILE[2 * at + 1]]);
        at += 1;
    }
    rows
};

/// The kind of a place, by its windows of one, two and three stones, at three bits each.
static PLACE_KIND: [u8; 512] = {
    let (mut kinds, mut counts) = ([0; 512], 0);
    while counts < 512 {
        kinds[counts] = match (counts % 8, counts / 8 % 8, counts / 64) {
            (ones @ 0..=6, 0, 0) => ones,
            (_, twos @ 1..=5, 0) => 6 + twos,
            (_, twos @ 0..=3, threes @ 1..=4) => 8 + 4 * threes + twos,
            _ => PLACE_KINDS - 1,
        } as u8;
        counts += 1;
    }
    kinds
};

/// What is marked on one line.
#[derive(Clone, Copy, Default)]
struct Marks {
    /// The points that an attack takes for the sake of another line.
    attacking: u32,
    /// The points where a defending stone makes a threat.
    countering: u32,
}

/// A position as the network sees it.
pub struct View<'a> {
    attacker: Attacker<'a>,
    /// The attacker's latest two stones.
    recent: [Point; 2],
}

/// The attacks of a position, and where they lie.
pub struct Layout {
    marks: [Marks; LINES],
    points: PointSet,
}

impl Default for Layout {
    #[inline(always)]
    fn default() -> Self {
        Self { marks: [Marks::default(); _], points: PointSet::EMPTY }
    }
}

impl<'a> View<'a> {
    #[inline(always)]
    pub fn new(attacker: Attacker<'a>) -> Self {
        let placed = attacker.board.placed().iter().rev();
        let mut own = placed.filter(|stone| stone.1 == attacker.color).map(|stone| stone.0);
        Self { attacker, recent: [(); 2].map(|()| own.next().unwrap_or(Point::at(0))) }
    }

    /// Whether one of these `windows` of `line` holds a recent stone.
    #[inline(always)]
    fn is_recent(&self, line: BoardLine, windows: u32) -> bool {
        windows & (line.cover_of(self.recent[0]) | line.cover_of(self.recent[1])) != 0
    }

    /// Visits the rows that all attacks share: one for each line where a side has two stones.
    #[inline(always)]
    pub fn position_rows(&self, mut visit: impl FnMut(usize)) {
        let Attacker { board, color } = self.attacker;
        let kind = |twos: u32, threes: u32| {
            (twos.count_ones().min(5) + 6 * threes.count_ones().min(3)) as usize
        };
        for line in board.active_lines(color) {
            let live = board.live(line, color);
            let (twos, threes) = (live.with(2), live.with(3));
            let is_recent = self.is_recent(line, twos | threes);
            visit(ATTACKING_LINES + 2 * kind(twos, threes) + usize::from(is_recent));
        }
        for line in board.active_lines(!color) {
            let live = board.live(line, !color);
            let is_threat = live.with(4) != 0;
            visit(DEFENDING_LINES + 2 * kind(live.with(2), live.with(3)) + usize::from(is_threat));
        }
    }

    /// Fills in a blank `layout`.
    #[inline(always)]
    pub fn lay_out(&self, attacks: &[Attack], layout: &mut Layout) {
        let Attacker { board, color } = self.attacker;
        for attack in attacks {
            attack.turn().ends().into_iter().for_each(|point| layout.points.insert(point));
        }
        for point in layout.points {
            let mut is_strong = [0; 4];
            for (is_strong, place) in is_strong.iter_mut().zip(places(point)) {
                let live = board.live(place.line, color);
                *is_strong = u32::from((live.with(2) | live.with(3)) & u32::from(place.cover) != 0);
            }
            let lines: u32 = is_strong.iter().sum();
            for (place, is_strong) in places(point).iter().zip(is_strong) {
                layout.marks[place.line.index()].attacking |=
                    u32::from(lines > is_strong) << place.offset;
            }
        }
        for line in board.active_lines(!color) {
            let threes = board.live(line, !color).with(3);
            for offset in bits(span(threes) & board.stones().gaps(line)) {
                for place in places(line.point(offset)) {
                    layout.marks[place.line.index()].countering |= 1 << place.offset;
                }
            }
        }
    }

    /// The rows for an attacking stone on `point`, one for each of its lines.
    #[inline(always)]
    pub fn point_rows(&self, layout: &Layout, point: Point) -> [usize; 4] {
        let Attacker { board, color } = self.attacker;
        let mut rows = [0; 4];
        for (row, place) in rows.iter_mut().zip(places(point)) {
            let (line, marks) = (place.line, &layout.marks[place.line.index()]);
            let live = board.live(line, color).among(place.cover);
            let (ones, strong) = (live.with(1), live.with(2) | live.with(3));
            let counts =
                ones.count_ones() | live.with(2).count_ones() << 3 | live.with(3).count_ones() << 6;
            let empty = windows_in(board.stones().gaps(line)) & u32::from(place.cover);
            let weak = if ones == 0 { empty } else { ones };
            // The other points of its best windows, where later attacks or blocks will fall.
            let near = span(if strong == 0 { weak } else { strong }) & !(1 << place.offset);
            *row = PLACES
                + 12 * usize::from(PLACE_KIND[counts as usize % 512])
                + 4 * (near & marks.attacking).count_ones().min(2) as usize
                + 2 * usize::from(near & marks.countering != 0)
                + usize::from(self.is_recent(line, ones | strong));
        }
        rows
    }

    /// Notes its score in each of the `attacks`, and returns the log-odds that any wins.
    /// `by_point` is scratch space.
    #[inline(always)]
    pub fn score(&self, attacks: &mut [Attack], by_point: &mut [Row; POINTS]) -> i32 {
        let (weights, mut position, mut layout) = (&WEIGHTS, Row([0; _]), Layout::default());
        self.position_rows(
            #[inline(always)]
            |row| position = add(position, weights[row]),
        );
        self.lay_out(attacks, &mut layout);
        for point in layout.points {
            let [a, b, c, d] = self.point_rows(&layout, point);
            by_point[point.index()] = add(add(weights[a], weights[b]), add(weights[c], weights[d]));
        }
        let mut total = 0.0;
        for attack in attacks {
            let [a, b] = attack.turn().ends();
            let stones = add(by_point[a.index()], by_point[b.index()]);
            let score =
                output(add(add(position, weights[attack.shape()]), stones), weights[OUTPUT]);
            let note = (score - LOWEST_SCORE).clamp(0, Attack::NOTES as i32 - 1);
            *attack = attack.with_note(note as u32);
            total += exp(note + LOWEST_SCORE);
        }
        ln(total)
    }
}

/// The score that [`View::score`] has noted.
#[inline(always)]
pub fn score_of(attack: Attack) -> i32 {
    attack.note() as i32 + LOWEST_SCORE
}

/// Minus the logarithm of the chance of a win, given its log-odds.
#[inline(always)]
pub fn doubt(log_odds: i32) -> i32 {
    ln(1.0 + exp(-log_odds))
}

#[inline(always)]
fn output(sums: Row, weights: Row) -> i32 {
    let mut total = 0i32;
    for (&sum, &weight) in sums.0.iter().zip(&weights.0) {
        total = total.wrapping_add(i32::from(sum.max(0)) * i32::from(weight));
    }
    total / (WEIGHT_UNIT * WEIGHT_UNIT / UNIT)
}

#[inline(always)]
fn add(mut sums: Row, row: Row) -> Row {
    for (sum, &weight) in sums.0.iter_mut().zip(&row.0) {
        *sum = sum.wrapping_add(weight);
    }
    sums
}
