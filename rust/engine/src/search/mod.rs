//! The engine: iterative-deepening alpha-beta over whole turns, on threads that share one table.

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

pub(crate) use engine::search_alone;
pub use engine::{Engine, Request};
pub use levels::FULL_STRENGTH;
pub use limits::{Clock, Limits};
pub use report::{Line, Report};
pub use score::expectation;
pub use tuning::{Parameter, Tuning};
