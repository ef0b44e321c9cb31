//! Steps as bytes, in the layout that `verify/file.rs` reads, and lemmas back from them.

use std::collections::HashMap;
use std::sync::Arc;

use super::lemma::{Lemma, Position, ProofNode};
use crate::board::{PointSet, Size, Turn};
use crate::verify::{self, ProofError};

#[derive(Default)]
struct Writer {
    bytes: Vec<u8>,
    count: usize,
    last: Position,
    numbers: HashMap<*const ProofNode, usize>,
}

/// The steps below `claims`, then the claims themselves, which come with the attacker's stones.
pub fn write(claims: &[(PointSet, Arc<ProofNode>)]) -> Vec<u8> {
    let mut writer = Writer::default();
    claims.iter().for_each(|(attacker, step)| writer.answers(*attacker, step));
    claims.iter().for_each(|(attacker, step)| writer.step(*attacker, step));
    writer.bytes
}

impl Writer {
    fn answers(&mut self, mut attacker: PointSet, step: &ProofNode) {
        attacker.extend(step.turn.into_iter().flat_map(Turn::stones));
        for answer in &step.answers {
            if !self.numbers.contains_key(&Arc::as_ptr(answer)) {
                self.answers(attacker, answer);
                self.numbers.insert(Arc::as_ptr(answer), self.count);
                self.step(attacker, answer);
            }
        }
    }

    fn step(&mut self, attacker: PointSet, step: &ProofNode) {
        self.changes(self.last.attacker, attacker);
        self.changes(self.last.defender, step.defender);
        self.changes(PointSet::EMPTY, step.turn.into_iter().flat_map(Turn::stones).collect());
        self.number(step.answers.len());
        for answer in &step.answers {
            self.number(self.count - 1 - self.numbers[&Arc::as_ptr(answer)]);
        }
        self.last = Position { attacker, defender: step.defender, ..self.last };
        self.count += 1;
    }

    fn changes(&mut self, before: PointSet, after: PointSet) {
        let changes = (before - after) | (after - before);
        self.number(changes.count());
        changes.into_iter().for_each(|point| self.number(point.index()));
    }

    fn number(&mut self, mut number: usize) {
        while number >= 128 {
            self.bytes.push(number as u8 | 128);
            number >>= 7;
        }
        self.bytes.push(number as u8);
    }
}

/// The lemmas of the last `count` steps in `bytes`. A false one is caught with the proof that uses it.
pub fn read(
    size: Size,
    bytes: &[u8],
    count: usize,
) -> Result<Vec<(PointSet, Arc<Lemma>)>, ProofError> {
    let mut lemmas: Vec<(PointSet, Arc<Lemma>)> = Vec::new();
    for (step, number) in verify::read(bytes)?.into_iter().zip(1..) {
        let position = Position { size, attacker: step.attacker, defender: step.defender };
        let next = position.attacked(step.turn).attacker;
        let answers = step.answers.iter().map(|&at| &lemmas[at as usize]);
        let fits = ((next - step.attacker) & size.points()).count() == 2
            && answers.clone().all(|answer| answer.0 == next);
        let turn = step.turn.filter(|_| fits).ok_or(ProofError::Damaged(number))?;
        let answers = Vec::from_iter(answers.map(|answer| answer.1.clone()));
        lemmas.push((step.attacker, Arc::new(Lemma::new(position, turn, &answers))));
    }
    Ok(lemmas.split_off(lemmas.len().saturating_sub(count)))
}

/// Step `at` of some that have been checked, with those below it.
pub fn linked(steps: &[verify::Step], at: usize) -> Arc<ProofNode> {
    let mut linked: Vec<Arc<ProofNode>> = Vec::new();
    for step in &steps[..=at] {
        let answers = step.answers.iter().map(|&at| linked[at as usize].clone()).collect();
        linked.push(ProofNode::new(step.defender, step.turn, answers));
    }
    linked.swap_remove(at)
}
