//! A game: whose turn it is, what may be played, and how it ends.

use super::{Bitboard, Blocks, Board, Color, Point, Size, Turn};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This side made six.
    Win(Color),
    /// The board is full.
    Draw,
}

/// What the rules refuse.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message says it")]
pub enum RuleError {
    #[error("{0} is already taken")]
    Taken(Point),
    #[error("{0} is off the {1} board")]
    OffBoard(Point, Size),
    #[error("{0} is given twice")]
    Repeated(Point),
    #[error("{0} cannot be played: the game is over")]
    Over(Point),
    #[error("this turn has {left} left to place, not {given}", left = stones(*.left))]
    TurnSize { left: usize, given: usize },
    #[error("no game reaches {black} black and {white} white stones")]
    Counts { black: usize, white: usize },
    #[error("no game reaches this position: it would have ended with an earlier six")]
    EndedEarlier,
}

fn stones(count: usize) -> &'static str {
    ["no stone", "one stone", "two stones"][count]
}

/// A legal game, from the empty board or from a set-up position. A refused call changes nothing.
#[derive(Clone, Debug, Default)]
pub struct Game {
    stones: Bitboard,
    /// The set-up stones, in an order that a game could have had, then those played.
    order: Vec<Point>,
    set_up: usize,
    outcome: Option<Outcome>,
}

impl Game {
    /// A game on an empty board.
    pub fn new(size: Size) -> Self {
        Self { stones: Bitboard::new(size), order: Vec::new(), set_up: 0, outcome: None }
    }

    /// A game that starts from a position which play could reach.
    pub fn from_position(size: Size, black: &[Point], white: &[Point]) -> Result<Self, RuleError> {
        let mut position = Bitboard::new(size);
        for (points, color) in [(black, Color::Black), (white, Color::White)] {
            for &point in points {
                if !size.contains(point) {
                    return Err(RuleError::OffBoard(point, size));
                }
                if !position.is_empty(point) {
                    return Err(RuleError::Repeated(point));
                }
                position.add(point, color);
            }
        }
        let total = black.len() + white.len();
        if (0..total).filter(|&count| Color::after(count) == Color::Black).count() != black.len() {
            return Err(RuleError::Counts { black: black.len(), white: white.len() });
        }
        let mut sides = [black.to_vec(), white.to_vec()];
        for (side, color) in sides.iter_mut().zip(Color::ALL) {
            // A stone that every six needs is dealt last.
            let sixes = position.sixes(color);
            side.sort_by_cached_key(|&point| {
                let ends_game = sixes.contains(point) && {
                    let mut before = position.clone();
                    before.remove(point, color);
                    before.sixes(color).is_empty()
                };
                (ends_game, point)
            });
        }
        let mut sides = sides.map(Vec::into_iter);
        let mut game = Self { set_up: total, ..Self::new(size) };
        while let Some(point) = sides[game.to_move() as usize].next() {
            game.place(point).map_err(|_| RuleError::EndedEarlier)?;
        }
        Ok(game)
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.stones.size()
    }

    /// Where the stones are.
    pub fn stones(&self) -> &Bitboard {
        &self.stones
    }

    /// The stones of the set-up position.
    pub fn set_up(&self) -> &[Point] {
        &self.order[..self.set_up]
    }

    /// The stones played since the set-up, in order.
    pub fn played(&self) -> &[Point] {
        &self.order[self.set_up..]
    }

    /// The stones played, turn by turn. The first and last turns may be part of one.
    pub fn turns(&self) -> impl DoubleEndedIterator<Item = &[Point]> {
        self.played().chunk_by(|&a, &b| self.stones.get(a) == self.stones.get(b))
    }

    /// How many stones are on the board.
    pub fn count(&self) -> usize {
        self.order.len()
    }

    /// The side whose stone comes next, or would if the game went on.
    pub fn to_move(&self) -> Color {
        Color::after(self.count())
    }

    /// Stones still to place in this turn; none once the game is over. The last turn on an even
    /// board has one stone, since only one point is left.
    pub fn stones_left(&self) -> usize {
        let room = self.size().area() - self.count();
        if self.outcome.is_some() { 0 } else { room.min(1 + self.count() % 2) }
    }

    /// Whether `color` has a live window that the stones it has yet to place could fill.
    pub fn can_make_six(&self, color: Color) -> bool {
        if let Some(outcome) = self.outcome {
            return outcome == Outcome::Win(color);
        }
        let to_come = (self.count()..self.size().area()).filter(|&n| Color::after(n) == color);
        !self.stones.live_windows(color, 6 - to_come.take(6).count() as u32).is_empty()
    }

    /// Whether neither side can make six, so that every way to go on ends in a draw.
    pub fn is_dead(&self) -> bool {
        !Color::ALL.into_iter().any(|color| self.can_make_six(color))
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Places one stone.
    pub fn place(&mut self, point: Point) -> Result<(), RuleError> {
        if self.outcome.is_some() {
            return Err(RuleError::Over(point));
        }
        if !self.size().contains(point) {
            return Err(RuleError::OffBoard(point, self.size()));
        }
        if !self.stones.is_empty(point) {
            return Err(RuleError::Taken(point));
        }
        let color = self.to_move();
        self.stones.add(point, color);
        self.order.push(point);
        if self.stones.has_six_through(point, color) {
            self.outcome = Some(Outcome::Win(color));
        } else if self.count() == self.size().area() {
            self.outcome = Some(Outcome::Draw);
        }
        Ok(())
    }

    /// Places all the stones left in this turn, or the one that wins; or else none.
    pub fn play(&mut self, turn: &[Point]) -> Result<(), RuleError> {
        let left = self.stones_left();
        let wrong_size = RuleError::TurnSize { left, given: turn.len() };
        match *turn {
            [first, ..] if left == 0 => Err(RuleError::Over(first)),
            [only] => {
                self.place(only)?;
                if left == 2 && self.outcome.is_none() {
                    self.undo();
                    return Err(wrong_size);
                }
                Ok(())
            }
            [first, second] if left == 2 => {
                if first == second {
                    return Err(RuleError::Repeated(first));
                }
                self.place(first)?;
                self.place(second).inspect_err(|_| _ = self.undo())
            }
            _ => Err(wrong_size),
        }
    }

    /// Takes back the latest stone played, if there is one.
    pub fn undo(&mut self) -> Option<Point> {
        let point = *self.played().last()?;
        self.order.pop();
        self.stones.remove(point, self.to_move());
        self.outcome = None;
        Some(point)
    }

    /// The fewest stones with which the side to move makes six in this turn, if it can.
    pub fn six(&self) -> Option<Turn> {
        if self.outcome.is_some() {
            return None;
        }
        self.board().six(self.to_move(), self.stones_left())
    }

    /// How the threats of `color` can be met. A six cannot.
    pub fn blocks(&self, color: Color) -> Blocks {
        if self.outcome == Some(Outcome::Win(color)) {
            return Blocks { needed: 3, turns: Default::default() };
        }
        self.board().blocks(color)
    }

    /// The position with its live windows counted.
    pub fn board(&self) -> Board {
        let mut board = Board::new(self.size());
        for (count, &point) in self.order.iter().enumerate() {
            board.place(point, Color::after(count));
        }
        board
    }
}
