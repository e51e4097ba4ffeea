//! The only part that knows JavaScript. `www/core.ts` gives these bindings their types.

mod calls;
mod canvas;
mod convert;
mod report;
mod stage;
mod table;

pub use convert::parse_decimal;
