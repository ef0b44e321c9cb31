//! Fits the weights that score attacks to lessons.

use fastrand::Rng;

use super::lessons::{Lesson, ROOM};
use crate::solver::attacks::Attacker;
use crate::solver::odds::{Layout, OUTPUT, ROWS, UNITS, View, WEIGHT_UNIT};

/// A lesson as rows of weights.
struct Example {
    shared: Vec<u16>,
    /// Each attack's own rows, and whether it is among the best.
    attacks: Vec<([u16; 9], bool)>,
}

impl Example {
    fn of(lesson: &Lesson) -> Self {
        let (board, color) = lesson.position();
        let attacker = Attacker { board: &board, color };
        let (mut attacks, mut shared) = (Vec::new(), Vec::new());
        attacker.list(2, ROOM, &mut attacks);
        let (view, mut layout) = (View::new(attacker), Layout::default());
        view.lay_out(&attacks, &mut layout);
        view.position_rows(|row| shared.push(row as u16));
        let attacks = attacks.iter().map(|attack| {
            let points = attack.turn().ends().map(|point| view.point_rows(&layout, point));
            let row = |at| *points.as_flattened().get(at).unwrap_or(&attack.shape()) as u16;
            (std::array::from_fn(row), lesson.best.contains(&attack.turn()))
        });
        Self { shared, attacks: attacks.collect() }
    }

    /// Adds the gradient of the cross-entropy to `slopes`, and returns that loss.
    fn learn(&self, weights: &Weights, slopes: &mut Weights) -> f32 {
        let sum = |mut sums: [f32; UNITS], rows: &[u16]| {
            rows.iter().for_each(|&row| add(&mut sums, 1.0, &weights[usize::from(row)]));
            sums
        };
        let shared = sum([0.0; UNITS], &self.shared);
        let forward = self.attacks.iter().map(|(rows, _)| {
            let units = sum(shared, rows).map(|unit| unit.max(0.0));
            let score: f32 = units.iter().zip(weights[OUTPUT]).map(|(unit, by)| unit * by).sum();
            (units, score.clamp(-30.0, 30.0).exp())
        });
        let forward: Vec<_> = forward.collect();
        let all = || self.attacks.iter().zip(&forward);
        let total = 1.0 + forward.iter().map(|(_, odds)| odds).sum::<f32>();
        let best: f32 = all().filter(|(attack, _)| attack.1).map(|(_, (_, odds))| odds).sum();
        let mut by_shared = [0.0; UNITS];
        for ((rows, is_best), (units, odds)) in all() {
            let slope = odds / total - if *is_best { odds / best } else { 0.0 };
            add(&mut slopes[OUTPUT], slope, units);
            let by_unit =
                std::array::from_fn(|at| if units[at] > 0.0 { weights[OUTPUT][at] } else { 0.0 });
            rows.iter().for_each(|&row| add(&mut slopes[usize::from(row)], slope, &by_unit));
            add(&mut by_shared, slope, &by_unit);
        }
        self.shared.iter().for_each(|&row| add(&mut slopes[usize::from(row)], 1.0, &by_shared));
        (total / if best > 0.0 { best } else { 1.0 }).ln()
    }
}

type Weights = [[f32; UNITS]; ROWS];

fn add(sums: &mut [f32; UNITS], scale: f32, values: &[f32; UNITS]) {
    sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += scale * value);
}

/// The weights that fit `lessons` after that many steps of Adam, as the bytes of their file, and
/// the mean loss on the twentieth of the lessons that is held back.
pub fn fit(lessons: &[Lesson], steps: u32) -> (Vec<u8>, f32) {
    const BATCH: usize = 256;
    const RATE: f32 = 0.01;
    const DECAY: f32 = 0.02;
    let examples: Vec<_> = lessons.iter().map(Example::of).collect();
    let (held_back, examples) = examples.split_at(examples.len() / 20);
    let mut rng = Rng::with_seed(0);
    let mut weights: Weights = [(); _].map(|()| [(); _].map(|()| 0.2 * (rng.f32() - 0.5)));
    weights[OUTPUT] = std::array::from_fn(|at| if at % 4 == 0 { 0.5 } else { -0.5 });
    let (mut means, mut squares) = ([0.0; ROWS * UNITS], [1.0; ROWS * UNITS]);
    for step in 0..steps {
        let mut slopes = [[0.0; _]; _];
        for _ in 0..BATCH {
            examples[rng.usize(..examples.len())].learn(&weights, &mut slopes);
        }
        let rate = RATE * (1.0 - step as f32 / steps as f32);
        for (at, weight) in weights.as_flattened_mut().iter_mut().enumerate() {
            let slope = slopes.as_flattened()[at];
            means[at] += 0.1 * (slope - means[at]);
            squares[at] += 0.005 * (slope * slope - squares[at]);
            *weight -= rate * (means[at] / (squares[at].sqrt() + 0.01) + DECAY * *weight);
        }
    }
    let unused = &mut [[0.0; _]; _];
    let loss: f32 = held_back.iter().map(|example| example.learn(&weights, unused)).sum();
    let whole = |weight: &f32| ((weight * WEIGHT_UNIT as f32).round() as i16).to_le_bytes();
    (weights.as_flattened().iter().flat_map(whole).collect(), loss / held_back.len() as f32)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::eval::UNIT;
    use crate::solver::attacks::Attack;
    use crate::solver::learning::lessons;
    use crate::solver::odds::{FILE, score_of};
    use crate::testing::crowded_games;

    fn shipped() -> Weights {
        let numbers = FILE.as_chunks().0;
        let weight = |at: usize| f32::from(i16::from_le_bytes(numbers[at])) / WEIGHT_UNIT as f32;
        std::array::from_fn(|row| std::array::from_fn(|unit| weight(row * UNITS + unit)))
    }

    #[test]
    fn the_solver_scores_as_the_trainer_does() {
        let lessons = lessons(crowded_games(80).step_by(2), 0);
        let wins: Vec<_> = lessons.iter().filter(|lesson| lesson.best.len() == 1).collect();
        let mut compared = 0;
        for lesson in wins {
            let (board, color) = lesson.position();
            let (attacker, mut attacks) = (Attacker { board: &board, color }, Vec::new());
            attacker.list(2, ROOM, &mut attacks);
            View::new(attacker).score(&mut attacks, &mut bytemuck::zeroed_box());
            // A note has no room for scores above 12 nats, where the trainer's go on.
            if attacks.iter().any(|attack| attack.note() == Attack::NOTES - 1) {
                continue;
            }
            let odds = |attack| (score_of(attack) as f32 / UNIT as f32).exp();
            let best = attacks.iter().find(|attack| attack.turn() == lesson.best[0]).unwrap();
            let total = 1.0 + attacks.iter().copied().map(odds).sum::<f32>();
            let loss = Example::of(lesson).learn(&shipped(), &mut [[0.0; _]; _]);
            assert!((loss - (total / odds(*best)).ln()).abs() < 0.02, "{:?}", lesson.stones);
            compared += 1;
        }
        assert!(compared > 10);
    }

    #[test]
    fn fitting_lowers_the_loss_on_lessons_held_back() {
        let lessons = lessons(crowded_games(800).step_by(2), 0);
        let [(_, before), (file, after)] = [0, 150].map(|steps| fit(&lessons, steps));
        assert!(after < 0.8 * before, "{before}, then {after}");
        assert_eq!(file.len(), FILE.len());
    }
}
