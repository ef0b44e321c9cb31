//! Lists the turns that make threats.
//!
//! A turn's *force* is the sum, over its lines, of the stones needed to block on that line.
//! Threats on crossing lines may share a point, so force can exceed the true number of stones to
//! block, but it never falls short: no attack is missed, and each is checked on the board.

use arrayvec::ArrayVec;

use crate::board::lines::{BoardLine, LINES, LineSet, bits, cover, places, span};
use crate::board::{Board, Color, POINTS, Point, PointSet, Turn};

/// A turn that makes threats, in one word: whether it may be a triple threat, a note, the turn.
/// The note is at first the attack's [`Attack::shape`], and then its score. So the greatest of
/// scored attacks is the one to try first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Attack(u32);

impl Attack {
    /// No note reaches this.
    pub const NOTES: u32 = 1 << 13;
    /// How many shapes there are.
    pub const SHAPES: usize = 40;

    #[inline(always)]
    pub fn turn(self) -> Turn {
        let point = |bits: u32| Point::at(bits as usize % 512);
        Turn::new(point(self.0 >> 9), point(self.0))
    }

    #[inline(always)]
    pub fn may_be_triple(self) -> bool {
        self.0 >> Turn::BITS >= Self::NOTES
    }

    #[inline(always)]
    pub fn note(self) -> u32 {
        (self.0 >> Turn::BITS) % Self::NOTES
    }

    #[inline(always)]
    pub fn with_note(self, note: u32) -> Self {
        Self(self.0 ^ (self.note() ^ note) << Turn::BITS)
    }

    /// How it makes its threats: the force of each stone alone, the windows that need both, and
    /// whether it may be a triple threat.
    #[inline(always)]
    pub fn shape(self) -> usize {
        2 * self.note() as usize + usize::from(self.may_be_triple())
    }
}

/// What a stone promises on one line, by the windows that it brings to two stones and to three.
static PROMISE: [[u8; 8]; 8] = {
    const NEW_TWOS: [u8; 8] = [0, 1, 2, 7, 9, 10, 10, 10];
    const NEW_THREES: [u8; 8] = [0, 10, 14, 26, 30, 30, 30, 30];
    // One new three is worth any number of twos.
    let (mut table, mut twos) = ([NEW_THREES; 8], 0);
    while twos < 8 {
        table[twos][0] = NEW_TWOS[twos];
        twos += 1;
    }
    table
};

/// The stones needed to block `threats` on one line whose free points are `gaps`, up to two.
#[inline(always)]
fn line_force(threats: u32, gaps: u32) -> u32 {
    // The first window ends first, and the last begins last. No branch: it would be mispredicted.
    let first = threats & threats.wrapping_neg();
    let shared = (first * 0x3f) & 0x3f << (threats | 1).ilog2();
    u32::from(threats != 0) << u32::from(shared & gaps == 0)
}

/// The side that attacks. It has no threat yet.
#[derive(Clone, Copy)]
pub struct Attacker<'a> {
    pub board: &'a Board,
    pub color: Color,
}

impl Attacker<'_> {
    /// The force of `turn`.
    #[inline(always)]
    pub fn force(self, turn: Turn) -> u32 {
        let [a, b] = turn.ends();
        let mut force = 0;
        for (a, b) in places(a).iter().zip(places(b)) {
            let on = |line: BoardLine, threats, stones: u32| {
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

    /// What a stone leaves for later attacks.
    #[inline(always)]
    pub fn promise(self, point: Point) -> u32 {
        let mut promise = 0;
        for place in places(point) {
            let live = self.board.live(place.line, self.color).among(place.cover);
            let count = |stones| live.with(stones).count_ones() as usize % 8;
            promise += u32::from(live.with(3) == 0) * u32::from(PROMISE[count(1)][count(2)]);
        }
        promise
    }

    /// How well the defender's `block` would resist: by making threats of their
    /// own, and by spoiling the attacker's other windows.
    #[inline(always)]
    pub fn resistance(self, block: Turn) -> u32 {
        let mut resistance = 0;
        for point in block.ends() {
            for place in places(point) {
                let [own, spoilt] = [!self.color, self.color]
                    .map(|color| self.board.live(place.line, color).among(place.cover));
                resistance += 40 * u32::from(own.with(3) != 0)
                    + 3 * own.with(2).count_ones()
                    + own.count()
                    + spoilt.count();
            }
        }
        resistance
    }

    /// Appends, in no order, the pairs of force `least` or more that leave the defender no threat.
    /// Where one stone is enough, the other may go anywhere: only the best `room` such free stones
    /// are listed, and the result says whether any were left out.
    #[inline(always)]
    pub fn list(self, least: u32, room: usize, attacks: &mut Vec<Attack>) -> bool {
        let mut listing = Listing {
            attacker: self,
            least,
            is_threatened: self.board.has_threat(!self.color),
            attacks,
            sharp: PointSet::EMPTY,
            sharp_on: [0; LINES],
            power: [0; POINTS],
        };
        listing.find_sharp_points();
        if least > 2 && listing.sharp.is_empty() {
            return false;
        }
        listing.add_sharp_pairs();
        for line in self.board.active_lines(self.color) {
            listing.add_filled_windows(line);
        }
        listing.add_free_stones(room.max(1))
    }
}

/// The work of [`Attacker::list`].
struct Listing<'a> {
    attacker: Attacker<'a>,
    least: u32,
    is_threatened: bool,
    attacks: &'a mut Vec<Attack>,
    /// The points where one stone makes a threat.
    sharp: PointSet,
    /// The same points, line by line.
    sharp_on: [u32; LINES],
    /// The force of one stone on each point.
    power: [u8; POINTS],
}

impl Listing<'_> {
    #[inline(always)]
    fn power(&self, point: Point) -> u32 {
        self.power[point.index()].into()
    }

    /// Lists a pair that has force enough, and is together in `windows` of two stones.
    #[inline(always)]
    fn add(&mut self, a: Point, b: Point, force: u32, windows: u32) {
        let Attacker { board, color } = self.attacker;
        if !self.is_threatened || board.open_threat(!color, [a, b]).is_none() {
            let shape = (self.power(a) + self.power(b)).min(4) + 5 * windows.count_ones().min(3);
            let high = shape + u32::from(force > 2) * Attack::NOTES;
            self.attacks
                .push(Attack(high << Turn::BITS | Turn::pack(Some(Turn::new(a, b))) as u32));
        }
    }

    #[inline(always)]
    fn find_sharp_points(&mut self) {
        let Attacker { board, color } = self.attacker;
        for line in board.active_lines(color) {
            let (threes, gaps) = (board.live(line, color).with(3), board.stones().gaps(line));
            for offset in bits(span(threes) & gaps) {
                let (point, threats) = (line.point(offset), threes & cover(offset));
                self.power[point.index()] += line_force(threats, gaps ^ 1 << offset) as u8;
                self.sharp.insert(point);
                for place in places(point) {
                    self.sharp_on[place.line.index()] |= 1 << place.offset;
                }
            }
        }
    }

    /// Two stones that each make a threat, and share no active line.
    #[inline(always)]
    fn add_sharp_pairs(&mut self) {
        let mut earlier = ArrayVec::<(Point, LineSet), POINTS>::new();
        let active = self.attacker.board.active_lines(self.attacker.color);
        for a in self.sharp {
            let mut lines = LineSet::default();
            places(a).iter().for_each(|place| lines.insert_if(place.line, true));
            for &(b, its_lines) in &earlier {
                let force = self.power(a) + self.power(b);
                if (force >= self.least) & (lines & its_lines).is_empty() {
                    self.add(a, b, force, 0);
                }
            }
            earlier.push((a, lines & active));
        }
    }

    /// Two stones on `line` that are both sharp, or that bring a window from two to four.
    #[inline(always)]
    fn add_filled_windows(&mut self, line: BoardLine) {
        let Attacker { board, color } = self.attacker;
        let (live, gaps) = (board.live(line, color), board.stones().gaps(line));
        let (twos, sharp) = (live.with(2), self.sharp_on[line.index()]);
        let mut seconds = gaps;
        for first in bits(if self.least > 1 { sharp } else { sharp | span(twos) & gaps }) {
            seconds ^= 1 << first;
            let others = if sharp >> first & 1 == 0 { 0 } else { sharp };
            for second in bits((span(twos & cover(first)) | others) & seconds) {
                self.add_on_line(line, first, second);
            }
        }
        if self.least == 2 {
            // Without a sharp stone, a double threat takes two windows that share no other free
            // point. So the stones are on the last two free points of the earlier window.
            let mut last_pair = 0;
            for start in bits(twos & !(1 << (twos | 1).ilog2())) {
                let four = gaps & 0x3f << start;
                let three = four & (four - 1);
                let pair = three & (three - 1);
                if pair != last_pair && pair & sharp == 0 {
                    self.add_on_line(line, pair.trailing_zeros(), pair.ilog2());
                }
                last_pair = pair;
            }
        }
    }

    /// Lists the pair at these offsets on `line`, if it has force enough.
    #[inline(always)]
    fn add_on_line(&mut self, line: BoardLine, first: u32, second: u32) {
        let Attacker { board, color } = self.attacker;
        let (live, gaps) = (board.live(line, color), board.stones().gaps(line));
        let (a, b, ca, cb) = (line.point(first), line.point(second), cover(first), cover(second));
        let threats = live.with(3) & (ca | cb) | live.with(2) & ca & cb;
        // What each stone alone does on this line gives way to what the two do together.
        let mut force = self.power(a) + self.power(b);
        if live.with(3) != 0 {
            force -= line_force(live.with(3) & ca, gaps ^ 1 << first)
                + line_force(live.with(3) & cb, gaps ^ 1 << second);
        }
        force += line_force(threats, gaps ^ 1 << first ^ 1 << second);
        if force >= self.least {
            self.add(a, b, force, live.with(2) & ca & cb);
        }
    }

    /// A stone that is enough alone, and a free one. Says whether any were left out.
    #[inline(always)]
    fn add_free_stones(&mut self, room: usize) -> bool {
        let Attacker { board, color } = self.attacker;
        let mut best = None;
        let mut left_out = false;
        for a in self.sharp {
            if self.power(a) < self.least {
                continue;
            }
            let mut free = board.completions(!color, a) - self.sharp;
            for place in places(a) {
                let windows = board.live(place.line, color).with(2) & u32::from(place.cover);
                place.line.points(span(windows)).for_each(|listed| free.remove(listed));
            }
            if free.count() > room.max(2) {
                left_out = true;
                if best.is_none() {
                    best = Some(self.best_free_stones(room));
                }
                let chosen = free & best.unwrap_or_default();
                free = if chosen.is_empty() { free.into_iter().take(1).collect() } else { chosen };
            }
            for b in free {
                self.add(a, b, self.power(a), 0);
            }
        }
        left_out
    }

    /// The `room` points, not sharp, that promise most.
    #[inline(always)]
    fn best_free_stones(&self, room: usize) -> PointSet {
        let Attacker { board, color } = self.attacker;
        let mut points = board.gaps_in(color, 2) - self.sharp;
        if points.count() <= room / 2 {
            points = board.stones().empty() - self.sharp;
        }
        if points.count() <= room {
            return points;
        }
        let mut ranked = ArrayVec::<u32, POINTS>::new();
        for point in points {
            ranked.push(!self.attacker.promise(point) << 9 | point.index() as u32);
        }
        ranked.select_nth_unstable(room);
        ranked[..room].iter().map(|key| Point::at((key & 511) as usize)).collect()
    }
}
