//! Alpha-beta below the root.

use std::ops::ControlFlow::{self, Break, Continue};

use arrayvec::ArrayVec;

use super::picker::{Pick, Picker};
use super::score::{self, DECIDED, INFINITE};
use super::sharing::{Share, Team};
use super::tuning::{TURN, Tuning};
use crate::board::{Blocks, Color, Turn};
use crate::eval::{UNIT, WIDTH};
use crate::solver::{Bounds, Zone, check, double, remember_hint};
use crate::work::{Entry, Halt, Space, Worker};

/// A win counts as this much longer for each turn in which the loser had a choice: the winner
/// should prefer the surer win, and the loser the one that is harder to find.
const FREE_TURN: i32 = 12;
/// What a quiet turn takes off the score of the prover's attacker. It leaves hundreds of times as
/// many defences to answer as a threat does.
const QUIET_COST: i32 = UNIT;
const MAX_PLY: usize = 60;

const LOWER_BOUND: u8 = 1;
const UPPER_BOUND: u8 = 2;

/// Where a node stands in the tree, and which scores matter there.
#[derive(Clone, Copy)]
pub struct Node {
    pub color: Color,
    pub depth: i32,
    pub ply: usize,
    /// The ply, plus [`FREE_TURN`] for each turn on the way here that was not wholly forced.
    pub distance: i32,
    pub alpha: i32,
    pub beta: i32,
}

impl Node {
    pub fn is_principal(self) -> bool {
        self.beta - self.alpha > 1
    }

    fn reduced(self, reduction: i32) -> Self {
        Self { depth: self.depth - reduction, ..self }
    }

    fn child(self, depth: i32, beta: i32) -> Self {
        Self {
            color: !self.color,
            depth,
            ply: self.ply + 1,
            distance: self.distance + 1,
            alpha: -beta,
            beta: -self.alpha,
        }
    }
}

/// One thread's search.
pub struct Searcher<'a> {
    pub worker: Worker<'a>,
    /// Seeds a slight noise in the evaluation, so that games differ.
    pub seed: u64,
    /// The longest win that the solver may see.
    pub solver_turns: u32,
    /// The side whose win the prover is after, if it asked for this search.
    pub attacker: Option<Color>,
    pub tuning: &'a Tuning,
    pub team: &'a Team,
    /// The iterations that this thread has finished.
    pub iterations: u32,
    /// The nodes above this one that another thread may settle, with their keys.
    watched: Vec<(u64, Node)>,
    /// The ply of the one that it has settled, and the score, on the way back up to it.
    overtaken: Option<(usize, i32)>,
}

impl<'a> Searcher<'a> {
    pub fn new(
        worker: Worker<'a>,
        tuning: &'a Tuning,
        team: &'a Team,
        seed: u64,
        solver_turns: u32,
    ) -> Self {
        Self {
            worker,
            seed,
            solver_turns,
            attacker: None,
            tuning,
            team,
            iterations: 0,
            watched: Vec::new(),
            overtaken: None,
        }
    }

    /// The score of the position for `node.color`, which has two stones to place.
    pub fn search(&mut self, node: Node) -> Result<i32, Halt> {
        // 1. Positions that the threats on the board decide.
        let board = &self.worker.board;
        if board.has_threat(node.color) {
            return Ok(score::win_in(1, node.distance));
        }
        let key = self.worker.key(Space::Search, node.color);
        let blocks = board.blocks(!node.color);
        if blocks.needed > 2 {
            return Ok(score::loss_in(1, node.distance));
        }
        if board.room() < 2 {
            return Ok(0);
        }
        if node.alpha >= score::win_in(2, node.distance) {
            return Ok(node.alpha);
        }

        // 2. What the table knows.
        let entry = self.worker.table.probe(key);
        if let Some(score) = entry.and_then(|entry| self.settles(entry, node)) {
            return Ok(score);
        }
        let table_turn =
            entry.and_then(|entry| entry.turn).filter(|&turn| self.is_playable(turn, node.color));

        // 3. An evaluation that is good enough needs neither solver nor search.
        let (tuning, in_threat, is_forced) = (self.tuning, blocks.needed == 1, blocks.needed == 2);
        let node = node.reduced(if in_threat { tuning.threat_cost } else { 0 });
        let at_horizon = (node.depth <= 0 && !is_forced) || node.ply >= MAX_PLY;
        self.worker.table.prefetch(self.worker.key(Space::DoubleThreats, node.color));
        let raw = (at_horizon || !is_forced).then(|| self.evaluate(node.color));
        let value = raw.map(|raw| self.refine(raw, node.color, entry));
        // How far the evaluation is above beta, where a bound is all that is asked for.
        let may_prune = !node.is_principal() && node.beta > -DECIDED;
        let lead = value.filter(|_| may_prune).map(|value| value - node.beta);
        let margin =
            if at_horizon { Some(0) } else { tuning.futility_margin(node.depth, in_threat) };
        if let Some((lead, margin)) = lead.zip(margin)
            && lead >= margin
        {
            self.worker.visit(None);
            return Ok(node.beta + lead - margin);
        }

        // 4. A win by double threats. Where a turn will probably reach beta without one, a deep
        // look for it can wait.
        if !at_horizon {
            self.worker.prefetch_ranking(node.color, None, WIDTH);
        }
        let effort = tuning.solver_effort(node.depth, node.is_principal(), value.unwrap_or(0));
        let is_hopeful = !at_horizon && lead.is_some_and(|lead| lead >= -tuning.hopeful_margin);
        let first_effort = if is_hopeful { effort.min(tuning.hopeful_effort) } else { effort };
        if let Some(win) = self.solve(node, first_effort)? {
            return Ok(win);
        }

        // 5. The turns.
        if !is_forced {
            self.worker.visit(None);
        }
        if let Some(value) = value.filter(|_| at_horizon) {
            return Ok(value);
        }
        let searched = self.unless_overtaken(key, node, |searcher| {
            if is_forced {
                return searcher.search_blocks(node, blocks, table_turn);
            }
            let node = Node { distance: node.distance + FREE_TURN, ..node };
            searcher.search_pairs(node, lead, table_turn)
        });
        let Best { score, turn } = match searched? {
            Continue(best) => best,
            Break(score) => return Ok(score),
        };

        // 6. The deep look, if it is needed after all.
        if score < node.beta
            && first_effort < effort
            && let Some(win) = self.solve(node, effort)?
        {
            return Ok(win);
        }

        // 7. Remember the result.
        let flags =
            u8::from(score > node.alpha) * LOWER_BOUND + u8::from(score < node.beta) * UPPER_BOUND;
        if let Some(raw) = raw.filter(|&raw| disproves(score, flags, raw)) {
            self.team.correction.record(node.color, score - raw);
        }
        let turn = if score > node.alpha { turn } else { table_turn };
        let (value, depth) =
            (score::rebase(score, node.distance) as i16, node.depth.clamp(0, 255) as u8);
        self.worker.table.store(key, Entry { turn, value, depth, flags }, 16 + u32::from(depth));
        if let Some(turn) = turn.filter(|_| score >= DECIDED) {
            remember_hint(&self.worker, node.color, turn);
        }
        Ok(score)
    }

    /// The entry's score, if it makes a search of `node` needless.
    fn settles(&self, entry: Entry, node: Node) -> Option<i32> {
        let score = score::rebase(entry.value.into(), -node.distance);
        let bounds = match node.is_principal() {
            // Every thread walks the principal variation, but one search of it is enough.
            true if self.worker.table.claims.are_shared() => LOWER_BOUND | UPPER_BOUND,
            true => return None,
            false if score >= node.beta => LOWER_BOUND,
            false => UPPER_BOUND,
        };
        (i32::from(entry.depth) >= node.depth && entry.flags & bounds == bounds).then_some(score)
    }

    /// Runs `body`, unless another thread settles `node` meanwhile: then breaks with that score.
    #[inline(always)]
    fn unless_overtaken(
        &mut self,
        key: u64,
        node: Node,
        body: impl FnOnce(&mut Self) -> Result<Best, Halt>,
    ) -> Result<ControlFlow<i32, Best>, Halt> {
        let is_watched = self.worker.table.claims.are_shared();
        if is_watched {
            self.watched.push((key, node));
        }
        let result = body(self);
        if is_watched {
            self.watched.pop();
        }
        match self.overtaken.take_if(|(ply, _)| *ply == node.ply) {
            Some((_, score)) => Ok(Break(score)),
            None => result.map(Continue),
        }
    }

    /// Halts the work below a node that another thread has settled, the root included.
    fn check_watched(&mut self) -> Result<(), Halt> {
        self.overtaken = self.watched.iter().find_map(|&(key, node)| {
            Some((node.ply, self.settles(self.worker.table.probe(key)?, node)?))
        });
        if self.overtaken.is_some() || self.team.leader.is_past(self.iterations) {
            Err(Halt)
        } else {
            Ok(())
        }
    }

    /// The evaluation of the position for `color`, which has two stones to place.
    pub fn evaluate(&mut self, color: Color) -> i32 {
        let key = self.worker.board.stones().key();
        let noise = (key ^ self.seed).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 60;
        self.worker.value(color) + noise as i32 - 8
    }

    /// A better guess at the score than the network's `raw` value.
    fn refine(&self, raw: i32, color: Color, entry: Option<Entry>) -> i32 {
        let value = raw + self.team.correction.of(color) * self.tuning.correction_share / 100;
        match entry.map(|entry| (entry.value.into(), entry.flags)) {
            Some((score, flags)) if disproves(score, flags, value) => {
                value + (score - value) * self.tuning.table_share / 100
            }
            _ => value,
        }
    }

    fn is_playable(&self, turn: Turn, color: Color) -> bool {
        let board = &self.worker.board;
        board.has_room_for(turn) && board.open_threat(!color, turn.ends()).is_none()
    }

    /// The score of a win by double threats, if `effort` is enough to find one.
    fn solve(&mut self, node: Node, effort: i32) -> Result<Option<i32>, Halt> {
        let (bounds, nodes) =
            (Bounds::new(effort, self.solver_turns), self.tuning.solver_nodes(effort));
        let verdict =
            self.worker.within(nodes, |worker| double::attack(worker, node.color, bounds))?;
        Ok(verdict.and_then(Result::ok).map(|winning| score::win_in(winning.win_in, node.distance)))
    }

    /// The score of `turn`: first with no window and `reduction` less deep, then in full if it may
    /// be best. If it loses to double threats, the zone of that proof comes with it.
    pub fn try_turn(
        &mut self,
        node: Node,
        turn: Turn,
        reduction: Option<i32>,
        wants_zone: bool,
    ) -> Result<(i32, Option<Zone>), Halt> {
        self.check_watched()?;
        self.worker.meter.tick()?;
        self.worker.prefetch_after(Space::Search, turn, node.color);
        self.worker.prefetch_after(Space::Values, turn, node.color);
        self.worker.board.play(turn, node.color);
        let result = self.score_turn(node, reduction).and_then(|score| {
            Ok((
                score,
                if wants_zone && score <= -DECIDED { self.refutation(!node.color)? } else { None },
            ))
        });
        self.worker.board.undo(turn);
        result
    }

    /// The score of the turn just played: that of the reply, less any [`QUIET_COST`].
    #[inline(always)]
    fn score_turn(&mut self, node: Node, reduction: Option<i32>) -> Result<i32, Halt> {
        if self.attacker != Some(node.color) || self.worker.board.has_threat(node.color) {
            return self.score_reply(node, reduction);
        }
        let [alpha, beta] = [node.alpha, node.beta].map(|bound| score::shift(bound, QUIET_COST));
        Ok(score::shift(self.score_reply(Node { alpha, beta, ..node }, reduction)?, -QUIET_COST))
    }

    fn score_reply(&mut self, node: Node, reduction: Option<i32>) -> Result<i32, Halt> {
        let depth = node.depth - TURN;
        if let Some(reduction) = reduction {
            let mut score = -self.search(node.child(depth - reduction, node.alpha + 1))?;
            if score > node.alpha && reduction > 0 && depth > 0 {
                score = -self.search(node.child(depth, node.alpha + 1))?;
            }
            if score <= node.alpha || !node.is_principal() {
                return Ok(score);
            }
        }
        Ok(-self.search(node.child(depth, node.beta))?)
    }

    /// The zone of the win by double threats that `color` has just been found to have.
    fn refutation(&mut self, color: Color) -> Result<Option<Zone>, Halt> {
        let key = self.worker.key(Space::DoubleThreats, color);
        if let Some(zone) = self.team.zones.get(key) {
            return Ok(Some(zone));
        }
        let Some(winning) = double::known_win(&self.worker, color) else { return Ok(None) };
        let mut zone = Zone::default();
        let checked = |worker: &mut Worker<'_>| check(worker, color, winning.win_in, &mut zone);
        if self.worker.within(20_000, checked)?.flatten().is_none() {
            return Ok(None);
        }
        self.team.zones.record(key, zone);
        Ok(Some(zone))
    }

    /// Searches the ways to block with both stones, which cost less depth than a free turn.
    fn search_blocks(
        &mut self,
        node: Node,
        mut blocks: Blocks,
        table_turn: Option<Turn>,
    ) -> Result<Best, Halt> {
        let mut node = node.reduced(self.tuning.forced_cost - TURN);
        if blocks.turns.len() > 1 {
            let points = blocks.turns.iter().flat_map(|turn| turn.stones()).collect();
            let ranked = self.worker.best_points(node.color, 2, points, WIDTH);
            blocks.turns.sort_unstable_by_key(|&turn| {
                let costs = ranked.iter().filter(|(_, point)| turn.ends().contains(point));
                (Some(turn) != table_turn, costs.map(|(cost, _)| cost).sum::<i32>(), turn)
            });
        }
        let mut best = Best::NONE;
        for (rank, turn) in blocks.turns.into_iter().enumerate() {
            let reduction = (rank > 0).then_some(self.tuning.later_block_reduction);
            if best.cuts_off(self.try_turn(node, turn, reduction, false)?.0, turn, &mut node) {
                break;
            }
        }
        Ok(best)
    }

    /// Searches the turns of a side that has a choice, until one reaches beta.
    fn search_pairs(
        &mut self,
        mut node: Node,
        lead: Option<i32>,
        table_turn: Option<Turn>,
    ) -> Result<Best, Halt> {
        let (mut picker, mut share) = (Picker::new(node, lead, table_turn), Share::new(node.color));
        let (mut best, mut failed) = (Best::NONE, ArrayVec::<_, 8>::new());
        while let Some((Pick { turn, reduction, .. }, _claim)) = share.next(&mut picker, self) {
            let (score, zone) = self.try_turn(node, turn, reduction, picker.wants_zone())?;
            if score <= -DECIDED {
                picker.refute(zone);
            }
            if best.cuts_off(score, turn, &mut node) {
                self.team.history.record(node.color, turn, &failed, node.depth);
                break;
            }
            let _ = failed.try_push(turn);
        }
        Ok(best)
    }
}

/// The best of a node's turns so far.
struct Best {
    score: i32,
    turn: Option<Turn>,
}

impl Best {
    const NONE: Self = Self { score: -INFINITE, turn: None };

    /// Takes in a turn's score, raises alpha to it, and says whether it reaches beta.
    fn cuts_off(&mut self, score: i32, turn: Turn, node: &mut Node) -> bool {
        if score > self.score {
            *self = Self { score, turn: Some(turn) };
            node.alpha = node.alpha.max(score);
        }
        score >= node.beta
    }
}

/// Whether a search's undecided `score`, which is the bounds in `flags`, shows `value` to be off.
fn disproves(score: i32, flags: u8, value: i32) -> bool {
    score.abs() < DECIDED && flags & if score > value { LOWER_BOUND } else { UPPER_BOUND } != 0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Game, Point};
    use crate::eval::Network;
    use crate::work::{Control, Table};

    #[test]
    fn only_the_quiet_turns_of_the_prover_s_attacker_cost_it() {
        let point = |column: usize, row: usize| Point::at(row * 19 + column);
        let mut game = Game::default();
        game.play(&[point(9, 9)]).unwrap();
        game.play(&[point(10, 10), point(11, 10)]).unwrap();
        game.play(&[point(9, 10), point(8, 8)]).unwrap();
        let (network, control) = (Network::built_in(), Control::default());
        let score = |turn, attacker| {
            let (table, (tuning, team)) = (Table::new(64, 1).unwrap(), Default::default());
            let worker = Worker::new(game.board(), &network, &table, &control);
            let mut searcher = Searcher::new(worker, &tuning, &team, 0, 1);
            searcher.attacker = attacker;
            let (color, alpha, beta) = (Color::White, -INFINITE, INFINITE);
            let node = Node { color, depth: 0, ply: 0, distance: 0, alpha, beta };
            searcher.try_turn(node, turn, None, false).unwrap().0
        };
        let cost = |turn, attacker| score(turn, None) - score(turn, Some(attacker));
        let quiet = Turn::new(point(10, 11), point(7, 7));
        let threat = Turn::new(point(12, 10), point(13, 10));

        assert_eq!(cost(quiet, Color::White), QUIET_COST);
        assert_eq!((cost(threat, Color::White), cost(quiet, Color::Black)), (0, 0));
    }
}
