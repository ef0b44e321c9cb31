//! The defences of one position that no lemma has answered yet.

use super::lemma::{Lemma, Position, Room};
use super::windows::Windows;
use crate::board::{Point, PointSet, Turn};

/// The open defences that share a first stone. A lone stone is its own second.
struct Row {
    first: Point,
    seconds: PointSet,
    /// The second stones that [`Cover::weakest`] passes over.
    deferred: PointSet,
}

pub struct Cover {
    defender: PointSet,
    rows: Vec<Row>,
}

impl Cover {
    /// Every way to place `stones` that leaves the attacker no threat. If it has none to begin
    /// with, `ranked` must list the free points, the strongest first.
    pub fn new(position: Position, stones: usize, ranked: &[Point]) -> Self {
        let free = position.free();
        let mut threats = Vec::new();
        (Windows::holding(position.size, position.attacker)[3]
            - Windows::touching(position.defender))
        .for_each(|window| threats.push(window & free));
        let blocks = threats.first().map(|&gaps| Vec::from_iter(gaps));
        let (mut rows, mut later) = (Vec::new(), free);
        for &first in blocks.as_deref().unwrap_or(ranked) {
            later.remove(first);
            let mut seconds = if stones == 2 { later } else { PointSet::from_iter([first]) };
            threats.iter().filter(|gaps| !gaps.contains(first)).for_each(|&gaps| seconds &= gaps);
            if !seconds.is_empty() {
                rows.push(Row { first, seconds, deferred: PointSet::EMPTY });
            }
        }
        Self { defender: position.defender, rows }
    }

    pub fn count(&self) -> usize {
        self.rows.iter().map(|row| row.seconds.count()).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// The stones that make an open defence with `point`.
    pub fn partners(&self, point: Point) -> PointSet {
        let mut partners = PointSet::EMPTY;
        for row in &self.rows {
            if row.first == point {
                partners |= row.seconds;
            } else if row.seconds.contains(point) {
                partners.insert(row.first);
            }
        }
        partners
    }

    pub fn contains(&self, defence: Turn) -> bool {
        let [a, b] = defence.ends();
        self.partners(a).contains(b)
    }

    /// The open defence with the weakest stone, where `ranked` has the strongest point first.
    pub fn weakest(&self, ranked: &[Point]) -> Option<Turn> {
        let waiting = |row: &Row| row.seconds - row.deferred;
        let all = self.rows.iter().fold(PointSet::EMPTY, |all, row| all | waiting(row));
        let &second = ranked.iter().rfind(|&&point| all.contains(point))?;
        let row = self.rows.iter().rfind(|row| waiting(row).contains(second))?;
        Some(Turn::new(row.first, second))
    }

    /// Has [`Cover::weakest`] pass over `defence`, or over all that share its first stone.
    pub fn defer(&mut self, defence: Turn, with_its_row: bool) {
        let [a, b] = defence.ends();
        for row in self.rows.iter_mut().filter(|row| defence.contains(row.first)) {
            let second = if row.first == a { b } else { a };
            if with_its_row && row.seconds.contains(second) {
                row.deferred = PointSet::ALL;
            }
            row.deferred.insert(second);
        }
    }

    /// Takes out the defences that `lemma` answers. For a lemma with a zone, returns the room that
    /// it had for them, and their first and second stones but for those that it has already.
    pub fn remove_answered(&mut self, lemma: &Lemma) -> Option<(Room, [PointSet; 2])> {
        let own = lemma.step.defender;
        let (room, barred) = match &lemma.zone {
            Some(zone) => {
                let room = lemma.room_against(self.defender)?;
                (Some(room), (zone.used | room.0[0].span()) - own)
            }
            None => (None, PointSet::ALL - own),
        };
        let (mut firsts, mut seconds) = (PointSet::EMPTY, PointSet::EMPTY);
        for row in self.rows.iter_mut().filter(|row| !barred.contains(row.first)) {
            let mut beaten = row.seconds - barred;
            if beaten.is_empty() {
                continue;
            }
            if let Some(room) = room.as_ref().filter(|_| !own.contains(row.first)) {
                let mut crowded = (room.0[1] & Windows::through(row.first)).span() - own;
                crowded.remove(row.first);
                beaten = beaten - crowded;
            }
            if !beaten.is_empty() {
                firsts.insert(row.first);
                seconds |= beaten;
                row.seconds = row.seconds - beaten;
            }
        }
        self.rows.retain(|row| !row.seconds.is_empty());
        let room = room.filter(|_| !firsts.is_empty())?;
        Some((room, [firsts - own, seconds - own]))
    }
}
