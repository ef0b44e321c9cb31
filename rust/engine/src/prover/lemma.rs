//! Proved positions, and the other positions that they settle.
//!
//! The zones here are those that `verify/step.rs` explains, worked out with bit sets. The two must
//! agree, or a proof is refused.

use std::sync::Arc;

use super::cover::Cover;
use super::windows::Windows;
use crate::board::{PointSet, Size, Turn};

/// The stones, by their part in a proof.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    /// The board.
    pub size: Size,
    /// The stones of the side that is to win.
    pub attacker: PointSet,
    /// Those of the other side.
    pub defender: PointSet,
}

impl Position {
    /// The position after the attacker's turn, if there is one.
    pub fn attacked(mut self, turn: Option<Turn>) -> Self {
        self.attacker.extend(turn.into_iter().flat_map(Turn::stones));
        self
    }

    /// The position after the defender's turn.
    pub fn defended(mut self, turn: Turn) -> Self {
        self.defender.extend(turn.stones());
        self
    }

    pub(super) fn free(self) -> PointSet {
        self.size.points() - self.attacker - self.defender
    }
}

/// A part of a proof. The attacker's stones follow from the way to it.
pub struct ProofNode {
    pub defender: PointSet,
    pub turn: Option<Turn>,
    pub win_in: u32,
    pub answers: Box<[Arc<ProofNode>]>,
}

impl ProofNode {
    pub fn new(defender: PointSet, turn: Option<Turn>, answers: Box<[Arc<Self>]>) -> Arc<Self> {
        let longest = answers.iter().map(|answer| answer.win_in).max().unwrap_or(1);
        Arc::new(Self { defender, turn, win_in: longest + u32::from(turn.is_some()), answers })
    }

    /// About how much memory it takes, with the steps that only it holds.
    pub fn bytes(&self) -> usize {
        let own = self.answers.iter().filter(|answer| Arc::strong_count(answer) == 1);
        128 + 8 * self.answers.len() + own.map(|answer| answer.bytes()).sum::<usize>()
    }
}

/// The windows with room for at most none, one, two and three more defending stones.
#[derive(Clone, Copy)]
pub struct Room(pub [Windows; 4]);

impl Room {
    /// One stone less in each of `windows` that has any room.
    #[inline(always)]
    fn spend(&mut self, windows: Windows) {
        for level in 0..3 {
            self.0[level] = self.0[level] | self.0[level + 1] & windows;
        }
    }

    /// What is left with `stones` added, if they fit.
    #[inline(always)]
    fn with(mut self, stones: PointSet) -> Option<Self> {
        for windows in stones.into_iter().map(Windows::through) {
            if !(self.0[0] & windows).is_empty() {
                return None;
            }
            self.spend(windows);
        }
        Some(self)
    }
}

/// The extra defending stones that leave a lemma valid.
pub struct LemmaZone {
    pub used: PointSet,
    room: Room,
}

/// A step with its zone. One that holds a quiet turn has none, and settles only its own position.
pub struct Lemma {
    pub step: Arc<ProofNode>,
    pub zone: Option<Box<LemmaZone>>,
}

impl Lemma {
    /// The lemma that `turn` wins in `position`, where `answers` meet every defence. It leaves out
    /// the defending stones that play no part, so that it settles more.
    pub fn general(position: Position, turn: Turn, answers: &[Arc<Self>]) -> Self {
        if answers.iter().all(|answer| answer.zone.is_some()) {
            let blocked =
                Windows::holding(position.size, position.attacked(Some(turn)).attacker)[3].span();
            let kept = answers.iter().fold(blocked, |kept, answer| kept | answer.step.defender);
            let lemma = Self::new(
                Position { defender: position.defender & kept, ..position },
                turn,
                answers,
            );
            if lemma.room_against(position.defender).is_some() {
                return lemma;
            }
        }
        Self::new(position, turn, answers)
    }

    /// The same for just these stones.
    pub fn new(position: Position, turn: Turn, answers: &[Arc<Self>]) -> Self {
        let zone = zone_of(position, turn, answers).map(Box::new);
        Self { step: ProofNode::new(position.defender, Some(turn), steps_of(answers)), zone }
    }

    /// The room that its zone has left, if it stands against `defender`.
    #[inline(always)]
    pub fn room_against(&self, defender: PointSet) -> Option<Room> {
        let zone = self.zone.as_ref().filter(|zone| zone.used.is_disjoint(&defender))?;
        zone.room.with(defender - self.step.defender)
    }
}

/// Those with a zone come first: they are the cheaper to try when a proof is played out.
pub fn steps_of(answers: &[Arc<Lemma>]) -> Box<[Arc<ProofNode>]> {
    let with = |zone| answers.iter().filter(move |answer| answer.zone.is_some() == zone);
    with(true).chain(with(false)).map(|answer| answer.step.clone()).collect()
}

fn zone_of(position: Position, turn: Turn, answers: &[Arc<Lemma>]) -> Option<LemmaZone> {
    let position = position.attacked(Some(turn));
    let [dead, .., fours] = Windows::holding(position.size, position.attacker);
    let threats = fours - Windows::touching(position.defender);
    if threats.is_empty() || answers.iter().any(|answer| answer.zone.is_none()) {
        return None;
    }
    let live = Windows::all(position.size) - dead;
    let mut room =
        Room([Windows::NONE, Windows::NONE, Windows::NONE, live]).with(position.defender)?;
    let mut used = threats.span() & position.free();
    used.extend(turn.stones());
    let mut cover = Cover::new(position, 2, &[]);
    for answer in answers {
        let Some((mut left, stones)) = cover.remove_answered(answer) else { continue };
        stones.into_iter().for_each(|stones| left.spend(Windows::touching(stones)));
        room.0 = std::array::from_fn(|level| room.0[level] | left.0[level]);
        used |= answer.zone.as_ref()?.used;
    }
    (cover.count() == 0).then_some(LemmaZone { used, room })
}
