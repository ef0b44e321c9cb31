//! Positions that the solver labels itself, with the attacks that win soonest.

use fastrand::Rng;

use crate::board::{Board, Color, Game, Point, PointSet, Turn};
use crate::eval::Network;
use crate::solver::attacks::Attacker;
use crate::solver::double::{attack, defend, ordered_blocks};
use crate::solver::odds::View;
use crate::solver::verdict::Bounds;
use crate::work::{Control, Halt, MAX_TURNS, Pairs, Table, Worker};

/// Free stones listed with a stone that makes a double threat alone.
pub(super) const ROOM: usize = 6;
/// The nodes that show a position to have no win worth looking for.
const SOLVER_NODES: u64 = 1500;
/// Lines of play that are tried from each position of a game.
const LINES: usize = 6;
/// The chance to follow an attack further where there is no win.
const FOLLOW_FAILURE: f32 = 0.7;

/// A position, and the attacks that start its shortest wins, if it has any.
pub struct Lesson {
    /// The stones in the order placed.
    pub stones: Vec<Point>,
    /// The attacks.
    pub best: Vec<Turn>,
}

impl Lesson {
    /// The board, and the side to move.
    pub(super) fn position(&self) -> (Board, Color) {
        let mut board = Board::default();
        for (count, &point) in self.stones.iter().enumerate() {
            board.place(point, Color::after(count));
        }
        (board, Color::after(self.stones.len()))
    }
}

/// Lessons from positions like those that a search meets below each of `games`, which are on
/// the full board and at the start of a turn of two stones.
pub fn lessons(games: impl Iterator<Item = Game>, seed: u64) -> Vec<Lesson> {
    let (network, control) = (Network::built_in(), Control::default());
    let table = Table::new(32 << 10, 1).expect("there is memory for a small table");
    let mut teacher = Teacher { rng: Rng::with_seed(seed), lessons: Vec::new() };
    for game in games {
        table.age();
        let worker = &mut Worker::new(game.board(), &network, &table, &control);
        for _ in 0..LINES {
            let turns = teacher.rng.u32(1..=3);
            teacher.wander(worker, game.to_move(), turns).expect("there is no limit");
        }
    }
    teacher.lessons
}

struct Teacher {
    rng: Rng,
    lessons: Vec<Lesson>,
}

impl Teacher {
    /// A rank among `count`, early ones most often.
    fn rank(&mut self, count: usize) -> usize {
        ((count + 1) as f32).powf(self.rng.f32()) as usize - 1
    }

    /// Plays `turns` that the policy finds likely, and labels the position.
    fn wander(&mut self, worker: &mut Worker<'_>, color: Color, turns: u32) -> Result<(), Halt> {
        if turns == 0 || worker.board.has_threat(color) {
            return self.label(worker, color);
        }
        let (mut pairs, rank) = (Pairs::new(color), self.rank(8));
        let likely = std::iter::from_fn(|| pairs.next(worker, |_| PointSet::ALL));
        let Some((_, turn)) = likely.take(rank + 1).last() else { return Ok(()) };
        worker.after(turn, color, |worker| self.wander(worker, !color, turns - 1))
    }

    /// Labels the position, and some that the solver would reach from it.
    fn label(&mut self, worker: &mut Worker<'_>, color: Color) -> Result<(), Halt> {
        if worker.board.has_threat(color) {
            return Ok(());
        }
        let (attacker, mut attacks) = (Attacker { board: &worker.board, color }, Vec::new());
        attacker.list(2, ROOM, &mut attacks);
        if attacks.is_empty() {
            return Ok(());
        }
        View::new(attacker).score(&mut attacks, &mut worker.by_point);
        attacks.sort_unstable_by(|a, b| b.cmp(a));
        let mut best = Vec::new();
        match shortest_win(worker, color)? {
            // A triple threat is tried whatever its score.
            Some(2) => return Ok(()),
            Some(win_in) => {
                for turn in attacks.iter().map(|attack| attack.turn()) {
                    let bounds = Bounds::new(50, win_in).spend(0);
                    let wins = worker.within(SOLVER_NODES / 4, |worker| {
                        worker.after(turn, color, |worker| defend(worker, color, bounds))
                    })?;
                    best.extend(wins.and_then(Result::ok).map(|_| turn));
                }
                if best.is_empty() {
                    return Ok(());
                }
            }
            None => {}
        }
        let follows = !best.is_empty() || self.rng.f32() < FOLLOW_FAILURE;
        let next = self.rng.choice(best.iter().copied());
        let next = next.unwrap_or_else(|| attacks[self.rank(attacks.len())].turn());
        let stones = worker.board.placed().iter().map(|stone| stone.0).collect();
        self.lessons.push(Lesson { stones, best });
        worker.after(next, color, |worker| {
            let blocks = ordered_blocks(&worker.board, color);
            if !follows || blocks.needed != 2 {
                return Ok(());
            }
            worker.after(blocks.turns[0], !color, |worker| self.label(worker, color))
        })
    }
}

/// The turns of the shortest win that can be found.
fn shortest_win(worker: &mut Worker<'_>, color: Color) -> Result<Option<u32>, Halt> {
    let mut shortest = None;
    loop {
        let turns = shortest.map_or(MAX_TURNS, |turns| turns - 1);
        let found = worker.within(SOLVER_NODES, |worker| {
            for effort in (20..Bounds::MAX_EFFORT).step_by(10) {
                match attack(worker, color, Bounds::new(effort, turns))? {
                    Err(limit) if limit.effort => {}
                    verdict => return Ok(verdict.ok()),
                }
            }
            Ok(None)
        })?;
        match found.flatten() {
            Some(winning) => shortest = Some(winning.win_in),
            None => return Ok(shortest),
        }
    }
}
