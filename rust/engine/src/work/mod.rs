//! What the solver and the search both work with: limits, the shared table, a thread's state.

mod claims;
mod eval_cache;
mod meter;
mod pairs;
mod rankings;
mod table;
mod threads;

pub(crate) use claims::Claim;
pub use meter::Control;
pub(crate) use meter::{Halt, Meter};
pub(crate) use pairs::Pairs;
pub use table::OutOfMemory;
pub(crate) use table::{Entry, Space, Table};
pub(crate) use threads::{lock, on_threads};

use std::collections::HashMap;

use crate::board::{Bitboard, Board, Color, POINTS, Point, Turn};
use crate::eval::{Evaluator, Network};

/// No line is followed for more turns than this, by either side.
pub(crate) const MAX_TURNS: u32 = 60;

/// One thread's board and scratch space.
pub(crate) struct Worker<'a> {
    pub board: Board,
    pub eval: Evaluator<'a>,
    pub table: &'a Table,
    pub meter: Meter<'a>,
    /// For each attacker and number of turns into an attack, the turn that last won there.
    pub killers: [[Option<Turn>; MAX_TURNS as usize + 1]; 2],
    /// The attacks listed by each node on the solver's path.
    pub attacks: Vec<crate::solver::Attack>,
    /// Scratch space for scoring them.
    pub by_point: Box<[crate::solver::Row; POINTS]>,
    /// Wins with single threats, whose zones do not fit in the table.
    pub proofs: HashMap<u64, crate::solver::Win>,
    /// Is shown the stones of each position in which the search relies on the network.
    pub on_visit: Option<&'a dyn Fn(Vec<Point>)>,
}

impl<'a> Worker<'a> {
    pub fn new(board: Board, network: &'a Network, table: &'a Table, control: &'a Control) -> Self {
        Self {
            eval: Evaluator::new(network, board.size()),
            board,
            table,
            meter: Meter::new(control),
            killers: [[None; _]; 2],
            attacks: Vec::new(),
            by_point: bytemuck::zeroed_box(),
            proofs: HashMap::new(),
            on_visit: None,
        }
    }

    /// Tells `on_visit` of the position, with a turn's `first` stone if that is down.
    #[inline(always)]
    pub fn visit(&self, first: Option<Point>) {
        if let Some(on_visit) = self.on_visit {
            on_visit(self.board.placed().iter().map(|stone| stone.0).chain(first).collect());
        }
    }

    /// Places `turn`, which counts as a node, runs `body`, and takes the turn back.
    #[inline(always)]
    pub fn after<T>(
        &mut self,
        turn: Turn,
        color: Color,
        body: impl FnOnce(&mut Self) -> Result<T, Halt>,
    ) -> Result<T, Halt> {
        self.meter.tick()?;
        self.board.play(turn, color);
        let result = body(self);
        self.board.undo(turn);
        result
    }

    /// Runs `body` for at most `nodes` more nodes; `None` if that was not enough.
    #[inline(always)]
    pub fn within<T>(
        &mut self,
        nodes: u64,
        body: impl FnOnce(&mut Self) -> Result<T, Halt>,
    ) -> Result<Option<T>, Halt> {
        let outer = self.meter.tighten(nodes);
        let listed = self.attacks.len();
        let result = body(self);
        self.attacks.truncate(listed);
        self.meter.restore(outer);
        match result {
            Ok(value) => Ok(Some(value)),
            Err(Halt) => self.meter.check().map(|()| None),
        }
    }

    /// Claims the work on `turn` in one part of the table, unless another thread is at it.
    #[inline(always)]
    pub fn claim(&self, space: Space, turn: Turn, color: Color) -> Option<Claim<'a>> {
        self.table.claims.claim(self.turn_key(space, turn, color))
    }

    /// Whether a thread is at work on `turn`.
    #[inline(always)]
    pub fn is_claimed(&self, space: Space, turn: Turn, color: Color) -> bool {
        self.table.claims.is_claimed(self.turn_key(space, turn, color))
    }

    #[inline(always)]
    fn turn_key(&self, space: Space, turn: Turn, color: Color) -> u64 {
        let [a, b] = turn.ends().map(|point| Bitboard::key_of(point, color));
        self.key(space, color) ^ a ^ b.rotate_left(1)
    }

    /// Starts to fetch what one part of the table knows of the position after `color` plays `turn`.
    #[inline(always)]
    pub fn prefetch_after(&self, space: Space, turn: Turn, color: Color) {
        let [a, b] = turn.ends().map(|point| Bitboard::key_of(point, color));
        self.table.prefetch(self.key(space, !color) ^ a ^ b);
    }

    /// The position's key in one part of the table, with `color` to play.
    #[inline(always)]
    pub fn key(&self, space: Space, color: Color) -> u64 {
        self.board.stones().key() ^ space.salt(color)
    }
}
