//! Reads the steps of a proof. `docs/proofs.md` has the layout.

use super::ProofError;
use crate::board::{POINTS, Point, PointSet, Turn};

/// The most steps that a proof may have.
pub const MOST_STEPS: usize = 4_000_000;
/// The most answers that they may have in all.
const MOST_ANSWERS: usize = 8 * MOST_STEPS;
/// No step needs more answers than there are defences.
const MOST_DEFENCES: usize = POINTS * (POINTS - 1) / 2;

/// The claim that the attacker wins from a position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Step {
    /// The attacker's stones before its turn.
    pub attacker: PointSet,
    /// The defender's stones.
    pub defender: PointSet,
    /// The attacker's turn; none if the defender is to move.
    pub turn: Option<Turn>,
    /// Earlier steps that, between them, answer every defence.
    pub answers: Vec<u32>,
}

/// The steps in `bytes`. Each answer comes before the step that uses it, and counts once.
pub fn read(bytes: &[u8]) -> Result<Vec<Step>, ProofError> {
    let mut reader = Reader(bytes);
    // For each step, the latest one that listed it as an answer.
    let (mut steps, mut listed_by, mut answers) = (Vec::new(), Vec::new(), 0);
    while !reader.0.is_empty() {
        let number = steps.len() + 1;
        let mut step = reader.step(&steps).ok_or(ProofError::Damaged(number))?;
        answers += step.answers.len();
        if number > MOST_STEPS || answers > MOST_ANSWERS {
            return Err(ProofError::TooLarge);
        }
        step.answers.retain(|&at| std::mem::replace(&mut listed_by[at as usize], number) != number);
        steps.push(step);
        listed_by.push(0);
    }
    Ok(steps)
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    /// Seven bits a byte, the lowest first; a set top bit means that more follow.
    fn number(&mut self) -> Option<usize> {
        let length = 1 + self.0.iter().take(4).position(|byte| byte & 128 == 0)?;
        let bytes = self.0.split_off(..length)?;
        Some(bytes.iter().rev().fold(0, |number, byte| number << 7 | usize::from(byte & 127)))
    }

    /// `before`, with each point of a counted list added or taken out.
    fn changed(&mut self, before: PointSet) -> Option<PointSet> {
        let points = (0..self.number()?).map(|_| Point::new(self.number()?));
        let points = points.collect::<Option<PointSet>>()?;
        Some((before - points) | (points - before))
    }

    fn step(&mut self, earlier: &[Step]) -> Option<Step> {
        let before = earlier.last().map(|step| (step.attacker, step.defender)).unwrap_or_default();
        let (attacker, defender) = (self.changed(before.0)?, self.changed(before.1)?);
        let turn = match Vec::from_iter(self.changed(PointSet::EMPTY)?)[..] {
            [] => None,
            [only] => Some(Turn::lone(only)),
            [first, second] => Some(Turn::new(first, second)),
            _ => return None,
        };
        let answer = |back: usize| Some(earlier.len().checked_sub(back + 1)? as u32);
        let count = self.number().filter(|&count| count <= MOST_DEFENCES)?;
        let answers = (0..count).map(|_| answer(self.number()?)).collect::<Option<_>>()?;
        Some(Step { attacker, defender, turn, answers })
    }
}
