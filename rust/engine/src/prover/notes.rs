//! What is known of the positions that are still open. It only guides the work.
//!
//! A *difficulty* is a guess at the natural logarithm of the nodes that a proof will take.

use std::collections::HashMap;

use super::lemma::Position;
use crate::board::Turn;

/// The difficulty of a position that the attacker seems unable to win.
pub const HOPELESS: f32 = 60.0;
/// The difficulty of a win that the search already sees.
const EASIEST: f32 = 8.0;
/// The log-odds that such a win counts as, and the difficulty of each unit less.
const SUREST: f32 = 9.0;
const PER_LOG_ODDS: f32 = 0.8;
/// What the logarithm of the nodes that an attack has taken adds to its rank.
const EFFORT_PENALTY: f32 = 0.1;
/// What the logarithm of the defences not yet seen adds to a difficulty.
const BREADTH: f32 = 0.5;

/// The difficulty of a position in which the attacker has these log-odds.
pub fn difficulty_at(log_odds: f32) -> f32 {
    EASIEST + PER_LOG_ODDS * (SUREST - log_odds.clamp(-SUREST, SUREST))
}

/// A position, and whether the attacker is to move in it.
pub type Key = (Position, bool);

/// The state of the work on one position.
#[derive(Clone, Debug, Default)]
pub struct Note {
    /// How hard its proof looks.
    pub difficulty: f32,
    /// The nodes spent on it and below it.
    pub nodes: u64,
    /// Those of them that went into finding `turns`.
    pub expansion_nodes: u64,
    /// How many times more turns have been listed.
    pub expansions: u32,
    /// How many defences have no answer yet.
    pub unanswered: u32,
    /// Whether the defender makes six here, or the board is full.
    pub lost: bool,
    /// The attacks worth trying or the defences that resist, each with its first difficulty.
    pub turns: Vec<(Turn, f32)>,
}

#[derive(Default)]
pub struct Notes(pub HashMap<Key, Note>);

impl Notes {
    /// The turns of a position, each with its note, or with a new one of its first difficulty.
    pub fn children(&self, (position, attacking): Key) -> Vec<(Turn, f32, u64)> {
        let turns = self.0.get(&(position, attacking)).into_iter().flat_map(|note| &note.turns);
        let child = |&(turn, first): &(Turn, f32)| {
            let next =
                if attacking { position.attacked(Some(turn)) } else { position.defended(turn) };
            let note = self.0.get(&(next, !attacking));
            note.map_or((turn, first, 0), |note| (turn, note.difficulty, note.nodes))
        };
        turns.map(child).collect()
    }

    /// The same in the order of work: the easiest attack first, or the hardest defence.
    pub fn ranked(&self, key: Key) -> Vec<(Turn, f32, u64)> {
        // Penalise attacks that have used many nodes.
        let rank = |&(_, difficulty, nodes): &(Turn, f32, u64)| match key.1 {
            true => difficulty + EFFORT_PENALTY * (nodes as f32 / 5e3).ln_1p(),
            false => -difficulty,
        };
        let mut children = self.children(key);
        children.sort_by(|a, b| rank(a).total_cmp(&rank(b)));
        children
    }

    /// Adds `nodes` to a position's work, and works its difficulty out again from its turns.
    pub fn update(&mut self, key: Key, nodes: u64) {
        let children = self.children(key);
        let difficulties = children.iter().map(|child| child.1);
        let note = self.0.entry(key).or_default();
        note.nodes += nodes;
        if key.1 {
            let easiest = difficulties.fold(HOPELESS, f32::min);
            note.difficulty = if note.expansions > 0 {
                // An untried attack may look easy, but what has resisted long will go on resisting.
                easiest.max((note.nodes as f32).ln_1p())
            } else {
                // Hints alone cannot make it look harder than the evaluation does.
                easiest.min(note.difficulty)
            };
        } else if !note.lost {
            let hard = difficulties.map(f32::exp).sum::<f32>().max(EASIEST.exp() / 4.0);
            let unseen = note.unanswered as f32 / children.len().max(1) as f32;
            note.difficulty = (hard.ln() + BREADTH * unseen.max(1.0).ln()).min(HOPELESS);
        }
    }

    /// Forgets the half of the notes that took the least work.
    pub fn thin_out(&mut self) {
        let mut nodes = Vec::from_iter(self.0.values().map(|note| note.nodes));
        let middle = nodes.len() / 2;
        let median = *nodes.select_nth_unstable(middle).1;
        self.0.retain(|_, note| note.nodes > median);
    }
}
