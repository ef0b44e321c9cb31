//! Why one step of a proof holds.
//!
//! A step is checked in its own position, which also yields its *zone*: the extra defending
//! stones that leave it valid. They must keep off the points that it uses, and must not give the
//! defender four in a window. So one step can answer many defences. Fewer defending stones never
//! hurt the attacker, so a step also stands where some of its own are missing.

use std::sync::OnceLock;

use super::{Fault, Step};
use crate::board::{Bitboard, Color, POINTS, Point, PointSet, SIZE, Size, Turn};

/// The windows of the largest board.
const WINDOWS: usize = 924;
/// The room in a window that holds an attacking stone: more than could be used.
const DEAD: i8 = 100;

/// The windows of one board, by number. Numbers that a smaller board leaves over have no points.
struct Windows {
    points: Vec<PointSet>,
    through: [Vec<usize>; POINTS],
}

impl Windows {
    fn of(size: Size) -> &'static Self {
        static BY_SIDE: [OnceLock<Windows>; SIZE + 1] = [const { OnceLock::new() }; _];
        BY_SIDE[size.side()].get_or_init(|| {
            let windows = Bitboard::new(size).live_windows(Color::Black, 0);
            let mut points: Vec<_> = windows.into_iter().map(PointSet::from_iter).collect();
            points.resize(WINDOWS, PointSet::EMPTY);
            let holding =
                |at| (0..WINDOWS).filter(|&w| points[w].contains(Point::at(at))).collect();
            Self { through: std::array::from_fn(holding), points }
        })
    }

    /// How many of `stones` lie in each window.
    fn counts(&self, stones: PointSet) -> [i8; WINDOWS] {
        let mut counts = [0; WINDOWS];
        let windows = stones.into_iter().flat_map(|stone| &self.through[stone.index()]);
        windows.for_each(|&w| counts[w] += 1);
        counts
    }
}

fn least(counts: &[i8; WINDOWS]) -> i8 {
    counts.iter().copied().fold(i8::MAX, i8::min)
}

/// The windows whose count is `wanted`. They are few, so 32 are passed over at a time.
fn with_count(
    counts: &[i8; WINDOWS],
    wanted: impl Fn(i8) -> bool + Copy,
) -> impl Iterator<Item = usize> {
    let has_any = move |block: &[i8]| block.iter().fold(false, |any, &count| any | wanted(count));
    let blocks = counts.chunks(32).enumerate().filter(move |(_, block)| has_any(block));
    let windows = blocks.flat_map(|(at, block)| 32 * at..32 * at + block.len());
    windows.filter(move |&w| wanted(counts[w]))
}

/// The extra defending stones that leave a checked step valid.
#[derive(Clone)]
pub struct StepZone {
    windows: &'static Windows,
    /// The points that must stay free.
    used: PointSet,
    /// How many more defending stones each window may get.
    room: [i8; WINDOWS],
    /// The attacker's turns to the six, at most.
    pub win_in: u32,
}

impl StepZone {
    /// The room that `step`, whose zone this is, has left if it stands against `defender`.
    pub fn room_against(&self, step: &Step, defender: PointSet) -> Option<[i8; WINDOWS]> {
        let mut room = self.windows.counts(defender - step.defender);
        room.iter_mut().zip(&self.room).for_each(|(left, all)| *left = all - *left);
        (self.used.is_disjoint(&defender) && least(&room) >= 0).then_some(room)
    }
}

/// Checks `step`, after whose turn the defender places `stones`, given its checked `answers`.
pub fn check<'a>(
    size: Size,
    step: &Step,
    stones: usize,
    answers: impl Iterator<Item = (&'a Step, &'a StepZone)>,
) -> Result<StepZone, Fault> {
    let turn: PointSet = step.turn.into_iter().flat_map(Turn::stones).collect();
    let attacker = step.attacker | turn;
    if let Some(point) = (attacker & step.defender | step.attacker & turn).into_iter().next() {
        return Err(Fault::Taken(point));
    }
    if let Some(point) = ((attacker | step.defender) - size.points()).into_iter().next() {
        return Err(Fault::OffBoard(point));
    }
    let windows = Windows::of(size);
    let (own, enemy) = (windows.counts(attacker), windows.counts(step.defender));
    if own.contains(&6) {
        let six = StepZone { windows, used: turn, room: [DEAD; WINDOWS], win_in: 1 };
        return if step.answers.is_empty() { Ok(six) } else { Err(Fault::Unrelated) };
    }
    let free = size.points() - attacker - step.defender;
    if free.count() < stones {
        return Err(Fault::Drawn);
    }

    // The defender must not be able to make six, whatever the attacker threatens.
    let mut room = [0; WINDOWS];
    for w in 0..WINDOWS {
        room[w] = if own[w] > 0 { DEAD } else { 5 - stones as i8 - enemy[w] };
    }
    if least(&room) < 0 {
        return Err(Fault::DefenderWins);
    }

    // A defence that leaves a threat loses to a six. Each of the others needs an answer.
    let threats = with_count(&own, |own| own >= 4).filter(|&w| enemy[w] == 0);
    let threats: Vec<_> = threats.map(|w| windows.points[w] & free).collect();
    let mut used = threats.iter().fold(turn, |used, &gaps| used | gaps);
    let mut open = defences(free, &threats, stones);
    let mut longest = 1;
    for (answer, zone) in answers {
        if answer.attacker != attacker || answer.turn.is_none_or(|turn| turn.size() != 2) {
            return Err(Fault::Unrelated);
        }
        longest = longest.max(zone.win_in);
        let Some(left) = zone.room_against(answer, step.defender) else { continue };
        let Some([firsts, seconds]) = remove_answered(&mut open, answer, zone, &left) else {
            continue;
        };
        used |= zone.used;
        if !threats.is_empty() {
            // Keep back room for the defence itself, which is known to fit.
            let (firsts, seconds) = (windows.counts(firsts), windows.counts(seconds));
            for w in 0..WINDOWS {
                let spare = (left[w] - firsts[w].min(1) - seconds[w].min(1)).max(0);
                room[w] = if own[w] > 0 { DEAD } else { room[w].min(spare) };
            }
        }
    }
    if let Some(&(first, seconds)) = open.first() {
        let second = seconds.into_iter().next().unwrap_or(first);
        return Err(Fault::Unanswered(Turn::new(first, second)));
    }
    if threats.is_empty() {
        // After a quiet turn both stones can go anywhere, so no more are vouched for.
        room = own.map(|own| if own > 0 { DEAD } else { 0 });
    }
    Ok(StepZone { windows, used, room, win_in: longest + u32::from(step.turn.is_some()) })
}

/// Every defence that touches all `threats`, as first stones with their second stones. A lone stone
/// is its own second.
fn defences(free: PointSet, threats: &[PointSet], stones: usize) -> Vec<(Point, PointSet)> {
    let (mut open, mut later) = (Vec::new(), free);
    for first in *threats.first().unwrap_or(&free) {
        later.remove(first);
        let seconds = if stones == 2 { later } else { PointSet::from_iter([first]) };
        let left = threats.iter().filter(|gaps| !gaps.contains(first));
        open.push((first, left.fold(seconds, |seconds, &gaps| seconds & gaps)));
    }
    open.retain(|row| !row.1.is_empty());
    open
}

/// Takes out of `open` the defences that fit the room which `answer` has `left`. If there are any,
/// returns their first and their second stones, but for those that `answer` has already.
fn remove_answered(
    open: &mut Vec<(Point, PointSet)>,
    answer: &Step,
    zone: &StepZone,
    left: &[i8; WINDOWS],
) -> Option<[PointSet; 2]> {
    let Windows { points, through } = zone.windows;
    let full = with_count(left, |left| left == 0);
    let barred = full.fold(zone.used, |barred, w| barred | points[w]) - answer.defender;
    let (mut firsts, mut seconds) = (PointSet::EMPTY, PointSet::EMPTY);
    for (first, others) in open.iter_mut() {
        let mut beaten = *others - barred;
        if barred.contains(*first) || beaten.is_empty() {
            continue;
        }
        if !answer.defender.contains(*first) {
            // The first stone takes the last room of these windows.
            for &w in through[first.index()].iter().filter(|&&w| left[w] == 1) {
                beaten = beaten - (points[w] - answer.defender - PointSet::from_iter([*first]));
            }
        }
        if !beaten.is_empty() {
            firsts.insert(*first);
            seconds |= beaten;
            *others = *others - beaten;
        }
    }
    open.retain(|row| !row.1.is_empty());
    (!firsts.is_empty()).then(|| [firsts - answer.defender, seconds - answer.defender])
}
