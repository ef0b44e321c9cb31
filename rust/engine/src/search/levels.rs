//! Levels below full strength.
//!
//! A shallow search would still see every four, which no beginner does. So a low level plays
//! some or all of its turns by eye: it draws stones from the policy, near the latest turn, on a
//! board that lacks the threats it has overlooked.

use fastrand::Rng;

use super::report::Line;
use super::score;
use crate::board::lines::{self, bits};
use crate::board::{Board, Color, Point, PointSet, Turn};
use crate::eval::UNIT;
use crate::solver::{Bounds, double};
use crate::work::{MAX_TURNS, Worker};

/// The highest level.
pub const FULL_STRENGTH: u8 = 10;

/// How a level plays.
#[derive(Clone, Copy, Debug)]
pub struct Level {
    /// The share of turns played by eye.
    pub by_eye: f64,
    /// How far the eye strays from the policy: at 1 it draws stones by their chances.
    temperature: f64,
    /// The chance to miss a four that is gapped, diagonal and far from the latest turn.
    overlook: f64,
    /// The chance to block with one stone where it sees that two are needed.
    half_block: f64,
    /// The longest win that it sees.
    pub solver_turns: u32,
    /// The budget for a turn that is searched.
    pub nodes: u64,
}

const fn level(
    by_eye: f64,
    temperature: f64,
    overlook: f64,
    half_block: f64,
    solver_turns: u32,
    nodes: u64,
) -> Level {
    Level { by_eye, temperature, overlook, half_block, solver_turns, nodes }
}

const LEVELS: [Level; FULL_STRENGTH as usize] = [
    level(1.0, 2.65, 0.66, 0.25, 1, 0),
    level(1.0, 1.9, 0.27, 0.06, 1, 0),
    level(1.0, 1.56, 0.115, 0.0, 2, 0),
    level(0.93, 1.1, 0.035, 0.0, 3, 150),
    level(0.745, 0.73, 0.0, 0.0, 4, 220),
    level(0.41, 0.55, 0.0, 0.0, 8, 410),
    level(0.155, 0.45, 0.0, 0.0, MAX_TURNS, 920),
    level(0.05, 0.38, 0.0, 0.0, MAX_TURNS, 2_200),
    level(0.0, 0.0, 0.0, 0.0, MAX_TURNS, 8_500),
    level(0.0, 0.0, 0.0, 0.0, MAX_TURNS, u64::MAX),
];

impl Level {
    /// Level `number`, from 1 to [`FULL_STRENGTH`].
    pub fn get(number: u8) -> Self {
        LEVELS[usize::from(number.clamp(1, FULL_STRENGTH)) - 1]
    }

    /// A turn chosen without search, for a side that cannot make six.
    pub fn play_by_eye(
        self,
        worker: &mut Worker<'_>,
        color: Color,
        stones: usize,
        rng: &mut Rng,
    ) -> Line {
        let seen = self.perceive(&worker.board, color, rng);
        let real = std::mem::replace(&mut worker.board, seen);
        let mut free = real.stones().empty();
        let bounds = Bounds::new(28, self.solver_turns);
        let win = (stones == 2).then(|| double::attack(worker, color, bounds).ok()?.ok()).flatten();
        let turn = win.map(|win| win.turn).filter(|&turn| real.has_room_for(turn));
        let turn = turn.unwrap_or_else(|| {
            let mut chosen = Vec::new();
            let stops_short = worker.board.blocks(!color).needed > 1 && rng.f64() < self.half_block;
            for left in (1..=stones).rev() {
                let elsewhere = free - worker.board.gaps_in(!color, 4);
                if stops_short && left < stones && !elsewhere.is_empty() {
                    free = elsewhere;
                }
                let point = self.draw(worker, color, left, free, rng);
                worker.board.place(point, color);
                free.remove(point);
                chosen.push(point);
            }
            Turn::new(chosen[0], chosen[stones - 1])
        });
        worker.board = real;
        worker.board.play(turn, color);
        Line { turns: vec![turn], score: score::expectation(-worker.value(!color)), win_in: None }
    }

    /// The board less one stone from each of the opponent's threats that is overlooked.
    fn perceive(self, board: &Board, color: Color, rng: &mut Rng) -> Board {
        let latest: PointSet = board.placed().iter().rev().take(2).map(|stone| stone.0).collect();
        let mut unseen = PointSet::EMPTY;
        for line in board.threat_lines(!color) {
            let threats = board.live(line, !color).with(4);
            let stones = board.stones().on(line, !color) & lines::span(threats);
            let pairs = stones & stones >> 1;
            let gapped = pairs & pairs >> 2 == 0;
            let distant = line.points(stones).all(|point| !latest.contains(point));
            let diagonal = line.direction() >= 2;
            let hidden = 0.1
                + 0.5 * f64::from(gapped)
                + 0.2 * f64::from(diagonal)
                + 0.2 * f64::from(distant);
            if rng.f64() < self.overlook * hidden {
                unseen.extend(bits(stones).skip(3).map(|offset| line.point(offset)));
            }
        }
        let mut seen = Board::new(board.size());
        for &(point, color) in board.placed().iter().filter(|stone| !unseen.contains(stone.0)) {
            seen.place(point, color);
        }
        seen
    }

    /// One of the `free` points: a block if one is seen to be needed, else one near the stones.
    fn draw(
        self,
        worker: &mut Worker<'_>,
        color: Color,
        left: usize,
        free: PointSet,
        rng: &mut Rng,
    ) -> Point {
        let board = &worker.board;
        let blocks = board.blocks(!color).turns.iter().flat_map(|turn| turn.stones()).collect();
        let is_near =
            |point: &Point| board.placed().iter().any(|stone| stone.0.distance(*point) <= 2);
        let near = free.into_iter().filter(is_near).collect();
        let choices =
            [blocks, board.gaps_in(!color, 4), near].into_iter().map(|set: PointSet| set & free);
        let points = choices.into_iter().find(|&set| !set.is_empty()).unwrap_or(free);

        let ranked = worker.best_points(color, left, points, usize::MAX);
        let latest = worker.board.placed().iter().rev().take(3).map(|stone| stone.0);
        // The greatest of these sums is a draw from the softmax (the Gumbel-max method).
        let mut draw = |cost: i32, point: Point| {
            let distance = latest.clone().map(|stone| stone.distance(point)).min().unwrap_or(0);
            let appeal = -f64::from(cost) / f64::from(UNIT) / self.temperature;
            appeal - 0.1 * self.temperature * distance as f64 - (-rng.f64().max(1e-12).ln()).ln()
        };
        let drawn = ranked.into_iter().map(|(cost, point)| (draw(cost, point), point));
        drawn.max_by(|a, b| a.0.total_cmp(&b.0)).expect("a point is free").1
    }
}
