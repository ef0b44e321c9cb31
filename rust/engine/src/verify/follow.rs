//! Plays a checked proof out, against any defence.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::step::{StepZone, check};
use super::{ProofError, Step, read, stones_of, verify};
use crate::board::{Game, Point, PointSet, Size, Turn};

/// Zones kept from one question to the next.
const KEPT_ZONES: usize = 50_000;
/// A step with more answers keeps its zone from the check, as it is costly to work out again.
const FEW_ANSWERS: usize = 4;
/// The longest answers whose defences are tried when stubborn ones are looked for.
const LONGEST: usize = 12;

/// Steps that have been checked. They are known by their numbers, from 0.
pub struct Checked {
    size: Size,
    steps: Vec<Step>,
    lengths: Vec<u32>,
    zones: HashMap<usize, StepZone>,
}

impl Checked {
    /// Reads and checks the steps in `bytes`, the last of which is about `game`.
    pub fn new(bytes: &[u8], game: &Game, go_on: &dyn Fn() -> bool) -> Result<Self, ProofError> {
        let steps = read(bytes)?;
        let (mut lengths, mut zones) = (Vec::new(), HashMap::new());
        verify(&steps, game, go_on, |at, zone| {
            lengths.push(zone.win_in);
            if steps[at].answers.len() > FEW_ANSWERS && zones.len() < KEPT_ZONES / 2 {
                zones.insert(at, zone.clone());
            }
        })?;
        Ok(Self { size: game.size(), steps, lengths, zones })
    }

    /// All the steps.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The winner's turns from step `at`, at most.
    pub fn win_in(&self, at: usize) -> u32 {
        self.lengths[at]
    }

    /// The step that goes on in `game`, which follows from step `at` by a defence that leaves the
    /// winner no six.
    pub fn answer(&mut self, at: usize, game: &Game) -> Option<usize> {
        if self.zones.len() > KEPT_ZONES {
            self.zones.clear();
        }
        let defender = stones_of(game, !game.to_move());
        let answers = Vec::from_iter(self.steps[at].answers.iter().map(|&at| at as usize));
        // Working out a zone takes all the steps below it, which a step's own position spares.
        let own = answers.iter().find(|&&at| (defender - self.steps[at].defender).is_empty());
        own.copied().or_else(|| {
            answers.into_iter().find(|&answer| {
                self.work_out_zone(answer);
                let zone = self.zones.get(&answer);
                zone.is_some_and(|zone| zone.room_against(&self.steps[answer], defender).is_some())
            })
        })
    }

    fn work_out_zone(&mut self, at: usize) {
        if self.zones.contains_key(&at) {
            return;
        }
        for answer in self.steps[at].answers.clone() {
            self.work_out_zone(answer as usize);
        }
        let step = &self.steps[at];
        let answers = step.answers.iter().map(|&at| at as usize);
        let zone = check(self.size, step, 2, answers.map(|at| (&self.steps[at], &self.zones[&at])));
        self.zones.insert(at, zone.expect("the step has been checked"));
    }

    /// Some defences in `game`, where the turn of step `at` has been played, the longest first.
    pub fn defences(&mut self, at: usize, game: &Game) -> Vec<Turn> {
        let (board, winner) = (game.board(), !game.to_move());
        let free = game.stones().empty();
        let mut answers = Vec::from_iter(self.steps[at].answers.iter().map(|&at| at as usize));
        answers.sort_by_key(|&answer| Reverse(self.lengths[answer]));
        // An answer's position shows what it was made for, and its turn what would spoil it.
        let answers = answers.iter().take(LONGEST).map(|&answer| &self.steps[answer]);
        let targets = answers.flat_map(|answer| {
            [answer.defender, answer.turn.into_iter().flat_map(Turn::stones).collect()]
        });
        let blocks = board.blocks(winner).turns.into_iter().map(|turn| turn.stones().collect());
        let near_threats = board.gaps_in(winner, 3);

        let mut defences = Vec::new();
        for target in targets.chain(blocks).chain([near_threats]) {
            let pick = |among: PointSet| {
                [among & target, among & near_threats, among].into_iter().flatten().next()
            };
            let threat = |first: &[Point]| match *first {
                [first] => board.open_threat(winner, [first]),
                _ => board.open_threat(winner, []),
            };
            let mut stones = Vec::new();
            for _ in 0..game.stones_left() {
                let among = threat(&stones).map_or(free, |gaps| gaps.stones().collect());
                stones.extend(pick(among - stones.iter().copied().collect()));
            }
            let turn = Turn::new(stones[0], stones[stones.len() - 1]);
            if !defences.contains(&turn) {
                defences.push(turn);
            }
        }
        defences.sort_by_cached_key(|&turn| {
            let game = after(game, turn);
            let answer = game.six().is_none().then(|| self.answer(at, &game)).flatten();
            Reverse(answer.map_or(1, |answer| self.lengths[answer]))
        });
        defences
    }

    /// Both sides' turns from step `at`, which stands in `game`, to the six.
    pub fn line(&mut self, mut at: usize, game: &Game) -> Vec<Turn> {
        let (mut game, mut line) = (game.clone(), Vec::new());
        loop {
            if let Some(turn) = self.steps[at].turn {
                line.push(turn);
                game = after(&game, turn);
            }
            if game.outcome().is_some() {
                return line;
            }
            let defence = self.defences(at, &game)[0];
            line.push(defence);
            game = after(&game, defence);
            if let Some(six) = game.six() {
                line.push(six);
                return line;
            }
            at = self.answer(at, &game).expect("a checked step answers every defence");
        }
    }
}

fn after(game: &Game, turn: Turn) -> Game {
    let mut game = game.clone();
    game.play(&Vec::from_iter(turn.stones())).expect("a checked proof's turns are legal");
    game
}
