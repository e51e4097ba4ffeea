mod accuracy;
mod printing;
mod properties;
mod reading;
mod slopes;

use super::Formula;

#[track_caller]
fn formula(text: &str) -> Formula {
    Formula::parse(text).unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn close(got: f64, want: f64, within: f64) -> bool {
    got == want || got.is_nan() && want.is_nan() || want.is_finite() && (got - want).abs() <= within * want.abs()
}
