//! Lists and ranks the turns that make threats.
//!
//! A turn's *force* is the sum, over its lines, of the stones needed to block on that line.
//! Threats on crossing lines may share a point, so force can exceed the true number of stones to
//! block, but it never falls short: no attack is missed, and each is checked on the board.

use arrayvec::ArrayVec;

use crate::board::lines::{Line, bits, cover, places, span};
use crate::board::{Board, Color, POINTS, Point, PointSet, Turn};
use crate::k;

/// An attack in one sortable word: its rank's score, whether it may be a triple threat, the turn.
pub fn unpack(attack: u32) -> (Option<Turn>, bool) {
    (Turn::unpack(attack.into()), attack >> Turn::BITS >= TRIPLE)
}

const TRIPLE: u32 = 4096;

/// The stones needed to block `threats` on one line whose free points are `gaps`, up to two.
#[inline(always)]
fn line_force(threats: u32, gaps: u32) -> u32 {
    if threats == 0 {
        return 0;
    }
    let shared = 0x3f << threats.trailing_zeros() & 0x3f << threats.ilog2();
    if shared & gaps == 0 { 2 } else { 1 }
}

/// The side that attacks. It has no threat yet.
#[derive(Clone, Copy)]
pub struct Attacker<'a> {
    pub board: &'a Board,
    pub color: Color,
    /// Its latest attack. Those that build on it come first.
    pub previous: Option<Turn>,
}

impl Attacker<'_> {
    /// The force of `turn`.
    #[inline(always)]
    pub fn force(self, turn: Turn) -> u32 {
        let [a, b] = turn.ends();
        let mut force = 0;
        for (a, b) in places(a).iter().zip(places(b)) {
            let on = |line: Line, threats, stones: u32| {
                line_force(threats, self.board.stones().gaps(line) & !stones)
            };
            let (live, ca, cb) =
                (self.board.live(a.line, self.color), u32::from(a.cover), u32::from(b.cover));
            if a.line == b.line {
                let threats = live.with(3) & (ca | cb) | live.with(2) & ca & cb;
                force += on(a.line, threats, 1 << a.offset | 1 << b.offset);
            } else {
                force += on(a.line, live.with(3) & ca, 1 << a.offset);
                force +=
                    on(b.line, self.board.live(b.line, self.color).with(3) & cb, 1 << b.offset);
            }
        }
        force
    }

    /// What a stone leaves for later attacks, on its lines other than `spent`.
    #[inline(always)]
    fn promise(self, point: Point, spent: Option<Line>) -> u32 {
        const NEW_TWOS: [u32; 8] = [0, 1, 2, 7, 9, 10, 10, 10];
        const NEW_THREES: [u32; 8] = [0, 10, 14, 26, 30, 30, 30, 30];
        let mut promise = 0;
        for place in places(point) {
            let (live, cover) = (self.board.live(place.line, self.color), u32::from(place.cover));
            let count = |stones| (live.with(stones) & cover).count_ones() as usize % 8;
            let counts = Some(place.line) != spent && live.with(3) & cover == 0;
            promise += u32::from(counts) * NEW_TWOS[count(1)].max(NEW_THREES[count(2)]);
        }
        promise
    }

    /// How well the defender's stones on `a` and `b` would resist: by making threats of their
    /// own, and by spoiling the attacker's other windows.
    #[inline(always)]
    pub fn resistance(self, a: Point, b: Point) -> u32 {
        let defender = Self { color: !self.color, ..self };
        let stone = |point| 2 * self.promise(point, None) + defender.promise(point, None);
        stone(a) + stone(b) + 100 * defender.force(Turn::new(a, b))
    }

    /// A bonus if any of `windows` holds a stone of the previous attack.
    #[inline(always)]
    fn follow_up(self, line: Line, windows: u32) -> u32 {
        let Some([a, b]) = self.previous.map(Turn::ends) else { return 0 };
        if windows & (line.cover_of(a) | line.cover_of(b)) == 0 { 0 } else { k(1, 16) as u32 }
    }

    /// Appends, in no order, the pairs of force `least` or more that leave the defender no threat.
    /// Where one stone is enough, the other may go anywhere: of those pairs, only about the best
    /// `room` are listed, and the result says whether any were left out.
    #[inline(always)]
    pub fn list(self, least: u32, room: usize, attacks: &mut Vec<u32>) -> bool {
        let Self { board, color, .. } = self;
        let counter = board.has_threat(!color);
        let mut add = |a: Point, b: Point, force: u32, score: u32| {
            if force >= least && !(counter && board.open_threat(!color, [a, b]).is_some()) {
                let score = score + if force > 2 { TRIPLE } else { 0 };
                attacks.push(score << Turn::BITS | Turn::pack(Some(Turn::new(a, b))) as u32);
            }
        };

        // Stones that make a threat alone.
        let mut power = [0u8; POINTS];
        let mut fresh = PointSet::EMPTY;
        let mut sharp = ArrayVec::<(Point, u32), POINTS>::new();
        for line in board.active_lines(color) {
            let (threes, gaps) = (board.live(line, color).with(3), board.stones().gaps(line));
            for offset in bits(span(threes) & gaps) {
                let (point, threats) = (line.point(offset), threes & cover(offset));
                if power[point.index()] == 0 {
                    sharp.push((point, self.promise(point, None)));
                }
                power[point.index()] += line_force(threats, gaps ^ 1 << offset) as u8;
                if self.follow_up(line, threats) > 0 {
                    fresh.insert(point);
                }
            }
        }
        let power = |point: Point| u32::from(power[point.index()]);
        let bonus = |point: Point| if fresh.contains(point) { k(1, 16) as u32 } else { 0 };

        // Two such stones.
        for (at, &(a, promise_a)) in sharp.iter().enumerate() {
            for &(b, promise_b) in &sharp[..at] {
                let force = self.force(Turn::new(a, b));
                add(a, b, force, promise_a + promise_b + bonus(a).max(bonus(b)));
            }
        }

        // Two stones that fill a window of two.
        for line in board.active_lines(color) {
            let (twos, gaps) = (board.live(line, color).with(2), board.stones().gaps(line));
            for first in bits(span(twos) & gaps) {
                let (a, windows) = (line.point(first), twos & cover(first));
                for second in bits(span(windows) & gaps & !1 << first) {
                    let (b, threats) = (line.point(second), windows & cover(second));
                    let force = match (power(a), power(b)) {
                        (0, 0) => line_force(threats, gaps ^ 1 << first ^ 1 << second),
                        (0, _) | (_, 0) => self.force(Turn::new(a, b)),
                        _ => continue,
                    };
                    if force >= least
                        && (force > power(a) + power(b)
                            || force > 2
                            || power(a).max(power(b)) < least)
                    {
                        let promise = self.promise(a, Some(line)) + self.promise(b, Some(line));
                        add(
                            a,
                            b,
                            force,
                            promise + self.follow_up(line, threats).max(bonus(a)).max(bonus(b)),
                        );
                    }
                }
            }
        }

        // One stone that is enough, and a free one.
        let mut left_out = false;
        for &(a, promise) in sharp.iter().filter(|&&(point, _)| power(point) >= least) {
            let mut free = board.completions(!color, a);
            if free.count() > room.max(2) {
                left_out = true;
                free &= board.gaps_in(color, 2);
            }
            let mut best = ArrayVec::<(u32, Point), POINTS>::new();
            free.into_iter()
                .filter(|&b| power(b) == 0 && !self.adds_force(a, b, power(a)))
                .for_each(|b| best.push((self.promise(b, Some(shared_line(a, b))), b)));
            if best.is_empty() && left_out {
                best.extend(board.completions(!color, a).into_iter().next().map(|b| (0, b)));
            }
            if best.len() > room.max(1) {
                best.select_nth_unstable_by(room.max(1), |x, y| y.cmp(x));
                best.truncate(room.max(1));
                left_out = true;
            }
            for (more, b) in best {
                add(a, b, power(a), promise + more + bonus(a) + k(2, 0) as u32);
            }
        }
        left_out
    }

    /// Whether the pair was listed as filling a window of two: `b` adds to the force of `a`.
    #[inline(always)]
    fn adds_force(self, a: Point, b: Point, power: u32) -> bool {
        let line = shared_line(a, b);
        self.board.live(line, self.color).with(2) & line.cover_of(a) & line.cover_of(b) != 0
            && self.force(Turn::new(a, b)) > power.min(2)
    }
}

/// The line through both points, or else some line through `a` alone.
#[inline(always)]
fn shared_line(a: Point, b: Point) -> Line {
    let mut pairs = places(a).iter().zip(places(b));
    pairs.find(|(a, b)| a.line == b.line).map_or(places(a)[0].line, |(a, _)| a.line)
}
