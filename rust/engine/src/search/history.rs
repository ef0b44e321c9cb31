//! What a thread learns during one search, and applies all over its tree.

use crate::board::{Color, POINTS, Point, Turn};

/// For each side, the points that have lately cut off where likelier turns failed to.
pub struct History([[i16; POINTS]; 2]);

impl Default for History {
    fn default() -> Self {
        Self([[0; _]; _])
    }
}

impl History {
    /// No entry is further from zero.
    const LIMIT: i32 = 1024;

    /// What a point's record takes off its cost: `most` at best.
    pub fn bonus(&self, color: Color, point: Point, most: i32) -> i32 {
        i32::from(self.0[color as usize][point.index()]) * most / Self::LIMIT
    }

    /// Notes that `best` cut off at `depth`, after the turns that `failed`.
    pub fn record(&mut self, color: Color, best: Turn, failed: &[Turn], depth: i32) {
        if failed.is_empty() {
            return;
        }
        let bonus = (40 + 6 * depth).min(400);
        for point in failed.iter().flat_map(|turn| turn.stones()) {
            self.add(color, point, -bonus / failed.len() as i32);
        }
        best.stones().for_each(|point| self.add(color, point, bonus));
    }

    /// The nearer an entry is to the limit, the less it gains.
    fn add(&mut self, color: Color, point: Point, bonus: i32) {
        let entry = &mut self.0[color as usize][point.index()];
        *entry += (bonus - i32::from(*entry) * bonus.abs() / Self::LIMIT) as i16;
    }
}

/// For each side, how far the search's scores have lately been above the network's values.
///
/// The positions of one tree are alike, so the network tends to misjudge them all in the same way.
#[derive(Default)]
pub struct Correction([i32; 2]);

impl Correction {
    /// The means are kept in this many parts of a score's unit.
    const PARTS: i32 = 16;
    const LARGEST_ERROR: i32 = 200;

    /// The running mean of the errors.
    pub fn of(&self, color: Color) -> i32 {
        self.0[color as usize] / Self::PARTS
    }

    /// Takes in one more error.
    pub fn record(&mut self, color: Color, error: i32) {
        let mean = &mut self.0[color as usize];
        *mean +=
            (Self::PARTS * error.clamp(-Self::LARGEST_ERROR, Self::LARGEST_ERROR) - *mean) / 32;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bonuses_favour_what_cut_off_and_stay_within_the_most() {
        let [shared, good, bad] = [0, 1, 2].map(Point::at);
        let mut history = History::default();
        for _ in 0..100 {
            history.record(Color::White, Turn::new(shared, good), &[Turn::new(shared, bad)], 80);
        }
        let bonuses = [0, 1, 2, 3].map(|at| history.bonus(Color::White, Point::at(at), 150));
        assert_eq!(bonuses[1..4], [150, -150, 0]);
        assert!(bonuses[0].abs() < 50);
        assert_eq!(history.bonus(Color::Black, good, 150), 0);
    }

    #[test]
    fn the_correction_follows_a_steady_error() {
        let mut correction = Correction::default();
        (0..300).for_each(|_| correction.record(Color::Black, -80));
        assert_eq!(Color::ALL.map(|color| correction.of(color)), [-78, 0]);
    }
}
