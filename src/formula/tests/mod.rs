//! Tests of whole formulas, and the helpers that the other modules' tests share.

mod accuracy;
mod properties;

use super::Formula;

#[track_caller]
pub fn formula(text: &str) -> Formula {
    Formula::parse(text).unwrap_or_else(|error| panic!("{text}: {error}"))
}

pub fn close(got: f64, want: f64, within: f64) -> bool {
    got == want || got.is_nan() && want.is_nan() || want.is_finite() && (got - want).abs() <= within * want.abs()
}
