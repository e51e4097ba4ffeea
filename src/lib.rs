//! Gradient descent you can watch.
//!
//! The algorithm is in three modules. An [`objective`] gives J(θ) and its gradient, an [`optimizer`] turns a gradient
//! into a step, and a [`Descent`] repeats that until a stop rule fires. [`Outcome::of`] then says what really happened.
//! `examples/own_objective.rs` puts them together.
//!
//! The rest of the crate leads from text to a picture: text → [`Options`] → [`Run`] → [`Scene`] → [figure](plot).
//!
//! ```
//! let options = descent::Options::from_link("theta=0.5&eta=0.1")?;
//! let run = descent::run(&options)?;
//! assert_eq!((run.verdict, run.steps()), (descent::Verdict::Converged, 44));
//! # Ok::<(), descent::Error>(())
//! ```

#![cfg_attr(not(feature = "fuzzing"), deny(missing_docs))]
// Much of the crate serves only the page, so it is the build for the web that can tell what is unused.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]

// The modules form layers: each one uses only those that are listed above it.
pub mod named;

mod error;
mod number;
mod random;
mod span;
mod work;

mod formula;
mod table;

mod dataset;

pub mod objective;
pub mod optimizer;

mod descent;

mod verdict;

mod options;

mod problem;

mod scene;

pub mod plot;

#[cfg(target_arch = "wasm32")]
mod wasm;

#[cfg(feature = "fuzzing")]
#[doc(hidden)]
pub mod internals;
#[cfg(test)]
mod testing;

pub use crate::{
    descent::{Descent, History, Point, Schedule, Settings, StopRule},
    error::{Error, Fault},
    options::Options,
    problem::{Run, run, step},
    scene::Scene,
    verdict::{Outcome, Verdict},
};
