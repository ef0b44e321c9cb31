//! The engine: iterative-deepening alpha-beta over whole turns, on threads that share one table.
//!
//! Depth counts in eighths of a turn, and a forced block costs less than a free turn. The network
//! lists pairs by their chances, which also set how much each is reduced, or whether it is pruned.
//! The solver runs at every node that the evaluation does not settle, with more effort nearer the
//! root. When it refutes a turn, that proof's zone rules out all turns that would lose the same way.
//!
//! Pruning makes the search's wins mere claims, so the root hands them to the solver. An announced
//! win is looked for first on the next turn, one turn shorter. In a lost position the engine prefers
//! a defence that double threats alone do not beat, and then the longest.
//!
//! All threads run the same search. Each defers a turn that another is at, and leaves a node that
//! another has settled. When one finishes an iteration, the others take over its order of the turns.
//! They share the history, the correction and the zones, so that they want the same turns searched.
//!
//! Games differ through a slight seeded noise in the value, and a random choice among mirror images.

mod engine;
mod history;
mod levels;
mod limits;
mod node;
mod picker;
mod report;
mod root;
mod score;
mod sharing;
mod tuning;
mod visits;

pub(crate) use engine::search_alone;
pub use engine::{Engine, Request};
pub use levels::FULL_STRENGTH;
pub use limits::{Clock, Limits};
pub use report::{Line, Report};
pub use score::expectation;
pub use tuning::{Parameter, Tuning};
pub use visits::visits;
