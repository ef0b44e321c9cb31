//! The one kind of proof, whether the solver, the prover or a file gave it.

use std::sync::{Arc, Mutex, OnceLock};

use crate::board::{Color, Game, Point, RuleError, Turn};
use crate::prover::{self, Found};
use crate::solver::ForcedLine;
use crate::symmetry::{compose, image, inverse};
use crate::verify::{Checked, ProofError, stones_of};
use crate::work::{Control, lock};

/// That the side to move wins an unfinished game, or that it loses.
///
/// A win that the solver has announced has only its main line until [`Proof::write_out`]. That must
/// come before whatever needs its steps: `reply`, `defences` and `steps`.
#[derive(Clone)]
pub struct Proof {
    game: Game,
    announced: Option<ForcedLine>,
    place: OnceLock<Place>,
}

/// Where a position stands among steps that the verifier has accepted.
#[derive(Clone)]
struct Place {
    checked: Arc<Mutex<Checked>>,
    at: usize,
    /// Turns the game into the image that the steps are about. The steps themselves are never
    /// mirrored: the verifier's zones depend on the order of the points.
    symmetry: u8,
}

impl Proof {
    /// The solver's win for the side to move.
    pub fn announced(game: Game, win: ForcedLine) -> Self {
        Self { game, announced: Some(win), place: OnceLock::new() }
    }

    /// The proof in `steps`, if the verifier accepts them before `control` ends its work.
    pub fn check(game: Game, steps: &[u8], control: &Control) -> Result<Self, ProofError> {
        let checked = Checked::new(steps, &game, &|| !control.is_over())?;
        let at = checked.steps().len() - 1;
        Ok(Self::at(game, Place { checked: Arc::new(Mutex::new(checked)), at, symmetry: 0 }))
    }

    fn at(game: Game, place: Place) -> Self {
        Self { game, announced: None, place: place.into() }
    }

    /// Whether it has its steps.
    pub fn has_steps(&self) -> bool {
        self.place.get().is_some()
    }

    /// Gives it checked steps, unless `control` ends the work first. The win gets no longer.
    pub fn write_out(&self, control: &Control) -> Result<(), ProofError> {
        if let Some(win) = self.announced.as_ref().filter(|_| !self.has_steps()) {
            let found = prover::write_out(&self.game, win, control).ok_or(ProofError::Stopped)?;
            let written = Self::check(self.game.clone(), &found.steps(), control)?;
            self.place.get_or_init(|| written.place().clone());
        }
        Ok(())
    }

    fn place(&self) -> &Place {
        self.place.get().expect("the proof has been written out")
    }

    /// The game that it is about.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The winner's turns at most, the one that makes six included; negative for a loss.
    pub fn win_in(&self) -> i32 {
        let turns = match self.place.get() {
            Some(place) => lock(&place.checked).win_in(place.at),
            None => self.win().win_in,
        };
        if self.turn().is_some() { turns as i32 } else { -(turns as i32) }
    }

    /// The first turn of a win; none for a loss.
    pub fn turn(&self) -> Option<Turn> {
        let Some(place) = self.place.get() else { return Some(self.win().line[0]) };
        lock(&place.checked).steps()[place.at].turn.map(|turn| self.in_game(turn))
    }

    /// Both sides' turns against a stubborn defence. Without steps it may stop before the six.
    pub fn line(&self) -> Vec<Turn> {
        let Some(place) = self.place.get() else { return self.win().line.clone() };
        let line = lock(&place.checked).line(place.at, &image(&self.game, place.symmetry));
        line.into_iter().map(|turn| self.in_game(turn)).collect()
    }

    fn win(&self) -> &ForcedLine {
        self.announced.as_ref().expect("a proof without steps has been announced")
    }

    /// A turn of the steps, as it is played in the game.
    fn in_game(&self, turn: Turn) -> Turn {
        turn.image(self.game.size(), inverse(self.place().symmetry))
    }

    /// The game with the loser to move: after the first turn of a win.
    pub fn to_defend(&self) -> Game {
        let mut game = self.game.clone();
        // The second stone is refused if the first has won.
        let _ = self.turn().into_iter().flat_map(Turn::stones).try_for_each(|p| game.place(p));
        game
    }

    /// Some of the longest defences in [`Proof::to_defend`], the longest first.
    pub fn defences(&self) -> Vec<Turn> {
        let (game, place) = (self.to_defend(), self.place());
        if game.outcome().is_some() {
            return Vec::new();
        }
        let defences = lock(&place.checked).defences(place.at, &image(&game, place.symmetry));
        defences.into_iter().map(|turn| self.in_game(turn)).collect()
    }

    /// The win after `defence` in [`Proof::to_defend`]. It is looked up.
    pub fn reply(&self, defence: &[Point]) -> Result<Self, RuleError> {
        let mut game = self.to_defend();
        game.play(defence)?;
        if let Some(six) = game.six() {
            return Ok(Self::announced(game, ForcedLine { win_in: 1, line: vec![six] }));
        }
        let place = self.place();
        let at = lock(&place.checked).answer(place.at, &image(&game, place.symmetry));
        let at = at.expect("a checked step answers every defence");
        Ok(Self::at(game, Place { at, ..place.clone() }))
    }

    /// The same proof about `game`, if `symmetry` turns that into this one's position.
    pub fn mirrored(&self, game: Game, symmetry: u8) -> Option<Self> {
        let (size, turned) = (game.size(), image(&game, symmetry));
        let is_same = |color| stones_of(&turned, color) == stones_of(&self.game, color);
        if size != self.game.size() || !Color::ALL.into_iter().all(is_same) {
            return None;
        }
        Some(match self.place.get() {
            Some(place) => Self::at(
                game,
                Place { symmetry: compose(symmetry, place.symmetry), ..place.clone() },
            ),
            None => {
                let line = self.line().into_iter().map(|turn| turn.image(size, inverse(symmetry)));
                Self::announced(game, ForcedLine { line: line.collect(), ..*self.win() })
            }
        })
    }

    /// The symmetry that turns the game into the image that [`Proof::steps`] are about.
    pub fn symmetry(&self) -> u8 {
        self.place.get().map_or(0, |place| place.symmetry)
    }

    /// Its steps as bytes, without those that only an earlier position needs.
    pub fn steps(&self) -> Vec<u8> {
        let place = self.place();
        let game = image(&self.game, place.symmetry);
        Found::within(lock(&place.checked).steps(), place.at, &game).steps()
    }
}
