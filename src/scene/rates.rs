//! The learning rates that are worth trying on a problem.

use libm::{exp10, log10};

use crate::{number::significant, problem::Problem, span::Span};

/// These are round, and about evenly spaced on a log scale.
const LEADING_DIGITS: [f64; 14] = [1.0, 1.1, 1.3, 1.5, 2.0, 2.5, 3.0, 3.5, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0];

/// The log₁₀ of the rates, from a crawl to past the edge of stability. It ignores the start, so it holds still in a drag.
pub fn rate_span(problem: &Problem) -> Span {
    let top = match problem.stable_below() {
        Some(limit) => 2.01 * limit,
        None if problem.method.is_adaptive() => {
            Span::of(problem.loss.defaults.range.iter().map(|span| span.length())).high
        }
        None => 40.0 * problem.loss.best_guess().eta,
    };
    let top = log10(top).clamp(-300.0, 300.0);
    Span::new(top - 3.5, top)
}

/// The values that the slider snaps to, from the least.
pub fn slider_rates(problem: &Problem) -> Vec<f64> {
    let span = rate_span(problem);
    let mut rates = Vec::new();
    for decade in span.low.floor() as i32..=span.high.floor() as i32 {
        let round = LEADING_DIGITS.iter().map(|digits| digits * exp10(f64::from(decade)));
        rates.extend(round.filter(|&rate| span.contains(log10(rate))).map(|rate| significant(rate, 2)));
    }
    rates
}
