//! Gradient descent you can watch.
//!
//! Data flows one way: text → [`Options`] → [`Problem`] → [`Run`] → [`Scene`] → figure. Only [`plot`] draws, and only
//! the `wasm` module knows JavaScript.
//!
//! ```
//! let options = descent::Options::from_link("theta=0.5&eta=0.1")?;
//! let run = descent::run(&options)?;
//! assert_eq!((run.verdict, run.steps()), (descent::Verdict::Converged, 44));
//! # Ok::<(), descent::Error>(())
//! ```

pub mod descent;
pub mod error;
pub mod formula;
pub mod lanes;
pub mod named;
pub mod number;
pub mod objective;
pub mod options;
pub mod plot;
pub mod random;
pub mod scene;
pub mod span;
pub mod table;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use crate::{
    descent::{Descent, Problem, Run, Verdict, basins, run, step},
    error::Error,
    options::Options,
    scene::Scene,
};
