//! The positions that a search visits, for training.
//!
//! Most follow turns that no game would hold, and the network has to judge those too.

use std::cell::RefCell;

use super::engine::search_alone;
use super::limits::Limits;
use crate::board::{Game, Point};
use crate::eval::Network;
use crate::work::{Control, OutOfMemory, Table, Worker};

const TABLE_KB: usize = 512;

/// The stones of each position in which a search of the unfinished `game` relies on the network.
pub fn visits(network: &Network, game: &Game, nodes: u64) -> Result<Vec<Vec<Point>>, OutOfMemory> {
    let (table, control, seen) = (Table::new(TABLE_KB, 1)?, Control::default(), RefCell::default());
    let request = Limits { nodes: Some(nodes), ..Limits::default() }.into();
    let on_visit = |stones| Vec::push(&mut seen.borrow_mut(), stones);
    let mut worker = Worker::new(game.board(), network, &table, &control);
    worker.on_visit = Some(&on_visit);
    search_alone(worker, game, &request, &control);
    Ok(seen.take())
}
