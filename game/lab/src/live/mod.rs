//! The model at work in a running game. Everything slow happens on other threads, and nothing here
//! ever waits for them.

mod cue;
mod film;
mod refitter;
mod released;
mod shaper;
mod showcase;
mod solver;
mod stringer;

pub use refitter::{Refit, Refitter};
pub use released::*;
pub use shaper::{BallShaper, Moment, Picture};
pub use showcase::{Showcase, ShowcaseOrder};
pub use solver::{Cost, SkinnedModel, Solver};
pub use stringer::Stringer;

/// Workers leave one core to the thread that draws. They sleep while there is nothing to solve.
fn workers(name: &'static str) -> Result<rayon::ThreadPool, crate::Error> {
    at_least(1, name)
}

fn at_least(fewest: usize, name: &'static str) -> Result<rayon::ThreadPool, crate::Error> {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads((cores - 1).clamp(fewest, 8))
        .thread_name(move |index| format!("{name} {index}"));
    Ok(pool.build()?)
}
