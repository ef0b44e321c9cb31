//! Makes the weights that score attacks. The example `learn_attacks` runs it.

mod fit;
mod lessons;

pub use fit::fit;
pub use lessons::{Lesson, lessons};
