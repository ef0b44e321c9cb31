//! The turns considered at the root.

use std::collections::HashSet;

use crate::board::{Color, Game, Outcome, POINTS, Point, PointSet, Size, Turn};
use crate::eval::UNIT;
use crate::search::score::{self, DECIDED, INFINITE};
use crate::solver::{ForcedLine, Zone};
use crate::work::{Pairs, Worker};

/// Turns taken from the policy at first.
const FIRST_BATCH: usize = 48;
/// Turns added at a time, when those listed lose.
const LATER_BATCH: usize = 32;

/// A turn at the root, and what is known of it.
#[derive(Clone, Debug)]
pub struct RootTurn {
    pub turn: Turn,
    /// How much less likely the policy finds it than its favourite.
    pub cost: i32,
    /// Exact if it is among the best, else an upper bound.
    pub score: i32,
    /// The proof that it wins or loses, as `score` tells, with this turn first in its line.
    pub proof: Option<ForcedLine>,
}

impl RootTurn {
    pub fn new(turn: Turn, cost: i32) -> Self {
        Self { turn, cost, score: -INFINITE, proof: None }
    }

    /// A legal turn that was not picked by the search, and so may make six.
    pub fn given(game: &Game, turn: Turn) -> Self {
        let mut after = game.clone();
        // The second stone is refused if the first has won.
        let _ = turn.stones().try_for_each(|point| after.place(point));
        if after.outcome() == Some(Outcome::Win(game.to_move())) {
            Self::proved(ForcedLine { win_in: 1, line: vec![turn] }, true)
        } else {
            Self::new(turn, 0)
        }
    }

    /// The first turn of a proof that the side to move wins, or that it loses.
    pub fn proved(proof: ForcedLine, wins: bool) -> Self {
        let score =
            if wins { score::win_in(proof.win_in, 0) } else { score::loss_in(proof.win_in, 0) };
        Self { turn: proof.line[0], cost: 0, score, proof: Some(proof) }
    }

    pub fn win_in(&self) -> Option<i32> {
        self.proof.as_ref().map(|proof| proof.win_in as i32 * self.score.signum())
    }

    pub fn is_proved_win(&self) -> bool {
        self.proof.is_some() && self.score > 0
    }

    /// What orders turns: a proved win is better than any that is only claimed.
    pub fn merit(&self) -> (bool, i32) {
        (self.is_proved_win(), self.score)
    }

    pub fn seems_lost(&self) -> bool {
        self.score <= -DECIDED && self.score != -INFINITE
    }
}

/// Hands out turns that block every threat: each once, and one of each set of mirror images.
pub struct Source {
    size: Size,
    color: Color,
    stones: usize,
    /// The symmetries that leave the position as it is.
    pub symmetries: Vec<u8>,
    given: HashSet<Turn>,
}

impl Source {
    pub fn new(game: &Game) -> Self {
        let (size, stones) = (game.size(), game.stones());
        let keeps = |&s: &u8| {
            size.points().into_iter().all(|p| stones.get(p) == stones.get(size.image(p, s)))
        };
        let symmetries = (0..8).filter(keeps).collect();
        Self {
            size,
            color: game.to_move(),
            stones: game.stones_left(),
            symmetries,
            given: HashSet::new(),
        }
    }

    /// Whether `turn` is new. From now on it is not.
    pub fn admit(&mut self, turn: Turn) -> bool {
        let images = self.symmetries.iter().map(|&symmetry| turn.image(self.size, symmetry));
        self.given.insert(images.min().unwrap_or(turn))
    }

    /// The likeliest turns; none if the opponent's threats cannot be met.
    pub fn first_batch(&mut self, worker: &mut Worker<'_>) -> Vec<RootTurn> {
        let ranked: Vec<_> = if worker.board.placed().is_empty() {
            vec![(0, Turn::lone(self.size.centre()))]
        } else if self.stones == 2 {
            let mut pairs = Pairs::new(self.color);
            std::iter::from_fn(|| pairs.next(worker, |_| PointSet::ALL)).collect()
        } else {
            let points = self.lone_stones(worker);
            let best = worker.best_points(self.color, 1, points, FIRST_BATCH);
            best.into_iter().map(|(cost, point)| (cost, Turn::lone(point))).collect()
        };
        let likeliest = ranked.first().map_or(0, |first| first.0);
        let fresh = ranked.into_iter().filter(|&(_, turn)| self.admit(turn));
        fresh.take(FIRST_BATCH).map(|(cost, turn)| RootTurn::new(turn, cost - likeliest)).collect()
    }

    fn lone_stones(&self, worker: &Worker<'_>) -> PointSet {
        let blocks = worker.board.blocks(!self.color);
        match blocks.needed {
            0 => worker.board.stones().empty(),
            1 => blocks.turns.iter().flat_map(|turn| turn.stones()).collect(),
            _ => PointSet::EMPTY,
        }
    }

    /// More turns, out of all that could spoil the proofs with these `zones`.
    pub fn later_batch(&mut self, worker: &mut Worker<'_>, zones: &[Zone]) -> Vec<RootTurn> {
        let points: Vec<_> = worker.board.stones().empty().into_iter().collect();
        let (mut listed, mut scores) = ([0; POINTS], [0; POINTS]);
        worker.eval.sync(worker.board.placed());
        worker.eval.policy(self.color, self.stones, &points, &mut listed[..points.len()]);
        points.iter().zip(listed).for_each(|(point, score)| scores[point.index()] = score);

        let lone = self.lone_stones(worker);
        let mut turns = Vec::new();
        for &first in &points {
            let seconds = match self.stones {
                1 => lone & [first].into_iter().collect(),
                _ => worker.board.completions(!self.color, first),
            };
            let seconds = zones.iter().fold(seconds, |all, zone| all & zone.partners(first));
            let pair = |second: Point| {
                (-scores[first.index()] - scores[second.index()], Turn::new(first, second))
            };
            turns.extend(seconds.into_iter().filter(|&second| first <= second).map(pair));
        }
        let enough = self.symmetries.len() * (self.given.len() + LATER_BATCH);
        if turns.len() > enough {
            turns.select_nth_unstable(enough);
            turns.truncate(enough);
        }
        turns.sort_unstable();
        let fresh = turns.into_iter().filter(|&(_, turn)| self.admit(turn));
        fresh.take(LATER_BATCH).map(|(_, turn)| RootTurn::new(turn, 5 * UNIT)).collect()
    }
}
