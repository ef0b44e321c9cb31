//! Lists and ranks the turns that make threats.
//!
//! A turn's *force* is the sum, over its lines, of the stones needed to block on that line.
//! Threats on crossing lines may share a point, so force can exceed the true number of stones to
//! block, but it never falls short: no attack is missed, and each is checked on the board.

use arrayvec::ArrayVec;

use crate::board::lines::{Line, bits, cover, places, reach, span};
use crate::board::{Board, Color, POINTS, Point, PointSet, Turn};

/// An attack in one sortable word: its rank's score, whether it may be a triple threat, the turn.
pub fn unpack(attack: u32) -> (Option<Turn>, bool) {
    (Turn::unpack(attack.into()), attack >> Turn::BITS >= TRIPLE)
}

/// Added to the score of what may be a triple threat.
const TRIPLE: u32 = 4096;
/// Added to the score of an attack that builds on the one before.
const FOLLOW_UP: u32 = 20;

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

    /// How well the defender's `block` would resist: by making threats of their
    /// own, and by spoiling the attacker's other windows.
    #[inline(always)]
    pub fn resistance(self, block: Turn) -> u32 {
        let mut resistance = 0;
        for point in block.ends() {
            resistance += 2 * self.promise(point, None);
            for place in places(point) {
                let (live, cover) =
                    (self.board.live(place.line, !self.color), u32::from(place.cover));
                resistance += 100 * u32::from(live.with(3) & cover != 0)
                    + 10 * u32::from(live.with(2) & cover != 0);
            }
        }
        resistance
    }

    /// Whether any of `windows` holds a stone of the previous attack.
    #[inline(always)]
    fn follows_up(self, line: Line, windows: u32) -> bool {
        let Some([a, b]) = self.previous.map(Turn::ends) else { return false };
        windows & (line.cover_of(a) | line.cover_of(b)) != 0
    }

    /// Appends, in no order, the pairs of force `least` or more that leave the defender no threat.
    /// Where one stone is enough, the other may go anywhere: only the best `room` such free stones
    /// are listed, and the result says whether any were left out.
    #[inline(always)]
    pub fn list(self, least: u32, room: usize, attacks: &mut Vec<u32>) -> bool {
        let mut listing = Listing {
            attacker: self,
            least,
            attacks,
            sharp: PointSet::EMPTY,
            fresh: PointSet::EMPTY,
            power: [0; POINTS],
        };
        listing.find_sharp_points();
        if least > 2 && listing.sharp == PointSet::EMPTY {
            return false;
        }
        listing.add_sharp_pairs();
        listing.add_filled_windows();
        listing.add_free_stones(room.max(1))
    }
}

/// The work of [`Attacker::list`].
struct Listing<'a> {
    attacker: Attacker<'a>,
    least: u32,
    attacks: &'a mut Vec<u32>,
    /// The points where one stone makes a threat.
    sharp: PointSet,
    /// Those of them whose threat builds on the previous attack.
    fresh: PointSet,
    /// The force of one stone on each point.
    power: [u8; POINTS],
}

impl Listing<'_> {
    #[inline(always)]
    fn power(&self, point: Point) -> u32 {
        self.power[point.index()].into()
    }

    /// Lists a pair. `spent` is the line that both stones make a threat on, with its new threats.
    #[inline(always)]
    fn add(&mut self, a: Point, b: Point, force: u32, spent: Option<(Line, u32)>) {
        let attacker = self.attacker;
        if force < self.least || attacker.board.open_threat(!attacker.color, [a, b]).is_some() {
            return;
        }
        let line = spent.map(|(line, _)| line);
        let follows = self.fresh.contains(a)
            || self.fresh.contains(b)
            || spent.is_some_and(|(line, threats)| attacker.follows_up(line, threats));
        let score = attacker.promise(a, line)
            + attacker.promise(b, line)
            + u32::from(follows) * FOLLOW_UP
            + u32::from(force > 2) * TRIPLE;
        self.attacks.push(score << Turn::BITS | Turn::pack(Some(Turn::new(a, b))) as u32);
    }

    #[inline(always)]
    fn find_sharp_points(&mut self) {
        let Attacker { board, color, .. } = self.attacker;
        for line in board.active_lines(color) {
            let (threes, gaps) = (board.live(line, color).with(3), board.stones().gaps(line));
            for offset in bits(span(threes) & gaps) {
                let (point, threats) = (line.point(offset), threes & cover(offset));
                self.power[point.index()] += line_force(threats, gaps ^ 1 << offset) as u8;
                self.sharp.insert(point);
                if self.attacker.follows_up(line, threats) {
                    self.fresh.insert(point);
                }
            }
        }
    }

    /// Two stones that each make a threat.
    #[inline(always)]
    fn add_sharp_pairs(&mut self) {
        let mut others = self.sharp;
        for a in self.sharp {
            others.remove(a);
            let near = reach(a);
            for b in others {
                let apart = self.power(a) + self.power(b);
                let force =
                    if near.contains(b) { self.attacker.force(Turn::new(a, b)) } else { apart };
                self.add(a, b, force, None);
            }
        }
    }

    /// Two stones, not both sharp, that bring a window from two to four.
    #[inline(always)]
    fn add_filled_windows(&mut self) {
        let Attacker { board, color, .. } = self.attacker;
        for line in board.active_lines(color) {
            let (twos, gaps) = (board.live(line, color).with(2), board.stones().gaps(line));
            let (points, mut sharp) = (span(twos) & gaps, 0);
            for offset in bits(points) {
                sharp |= u32::from(self.power(line.point(offset)) > 0) << offset;
            }
            // Without a sharp stone, one window makes a single threat and one line at most a double.
            let alone_enough = self.least <= twos.count_ones().min(2);
            let mut seconds = points & !sharp;
            for first in bits(if alone_enough { points } else { sharp }) {
                seconds &= !(1 << first);
                let (a, windows) = (line.point(first), twos & cover(first));
                let is_sharp = sharp >> first & 1 != 0;
                for second in bits(span(windows) & if is_sharp { points & !sharp } else { seconds })
                {
                    let (b, threats) = (line.point(second), windows & cover(second));
                    let force = if is_sharp {
                        self.attacker.force(Turn::new(a, b))
                    } else {
                        line_force(threats, gaps ^ 1 << first ^ 1 << second)
                    };
                    self.add(a, b, force, Some((line, threats)));
                }
            }
        }
    }

    /// A stone that is enough alone, and a free one. Says whether any were left out.
    #[inline(always)]
    fn add_free_stones(&mut self, room: usize) -> bool {
        let Attacker { board, color, .. } = self.attacker;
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
                free = if chosen == PointSet::EMPTY {
                    free.into_iter().take(1).collect()
                } else {
                    chosen
                };
            }
            for b in free {
                self.add(a, b, self.power(a), None);
            }
        }
        left_out
    }

    /// The `room` points, not sharp, that promise most.
    #[inline(always)]
    fn best_free_stones(&self, room: usize) -> PointSet {
        let Attacker { board, color, .. } = self.attacker;
        let mut points = board.gaps_in(color, 2) - self.sharp;
        if points.count() <= room / 2 {
            points = board.stones().empty() - self.sharp;
        }
        if points.count() <= room {
            return points;
        }
        let mut ranked = ArrayVec::<u32, POINTS>::new();
        for point in points {
            ranked.push(!self.attacker.promise(point, None) << 9 | point.index() as u32);
        }
        ranked.select_nth_unstable(room);
        ranked[..room].iter().map(|key| Point::at((key & 511) as usize)).collect()
    }
}
