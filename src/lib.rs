//! Gradient descent you can watch.

pub mod error;
pub mod formula;
pub mod lanes;
pub mod named;
pub mod number;
pub mod table;

pub use error::Error;
