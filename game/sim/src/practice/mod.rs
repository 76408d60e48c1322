//! The ball machine and the lesson. Each steps a singles [`Match`](crate::Match) whose first seat
//! is the pupil's; the second stands for the machine, and must be given no intents.

mod lesson;
mod machine;
mod tally;

pub use lesson::Lesson;
pub use machine::{Attempt, Feed, Machine, Target};
pub use tally::Tally;

/// The pupil's seat.
pub const PUPIL: usize = 0;
