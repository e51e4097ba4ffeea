//! Descent itself: update rules, stop rules, the verdict, one run and many.

mod batch;
mod history;
mod optimizer;
mod problem;
mod run;
mod sprint;
mod stop;
mod survey;
mod verdict;

pub use history::History;
pub use optimizer::{Method, Optimizer, Schedule};
pub use problem::Problem;
pub use run::{Descent, Point, Run, run, step};
pub use stop::{Stop, StopRule};
pub use survey::{Basin, MAX_MAP_WORK, Starts, Survey, Tally, basins};
pub use verdict::Verdict;
