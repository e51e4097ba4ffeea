//! The start, rate, stop rule and range that suit each kind of loss.

use super::{Loss, Regression};
use crate::{
    Point, Schedule, Settings, StopRule,
    dataset::Sample,
    formula::Formula,
    number::{largest, round_down, significant},
    objective::{Hessian, Objective},
    optimizer::Method,
    options::{MethodOptions, Preset},
    span::Span,
};

pub struct Defaults {
    pub guess: Guess,
    stop: StopRule,
    tolerance: f64,
    /// One span for each component, in working coordinates.
    pub range: Vec<Span>,
}

/// A start, and a rate for plain descent.
pub struct Guess {
    pub theta: Vec<f64>,
    pub eta: f64,
}

impl Guess {
    /// A start on a formula, with a rate of 0.1, or less if the formula curves sharply there.
    pub fn from_start(formula: &Formula, theta: Vec<f64>) -> Self {
        let curvature = Hessian::of(formula, &theta).steepest();
        Self { theta, eta: if curvature > 5.0 && curvature.is_finite() { round_down(0.5 / curvature) } else { 0.1 } }
    }
}

impl Defaults {
    fn new(guess: Guess, range: Vec<Span>) -> Self {
        let Settings { stop, tolerance, .. } = Settings::default();
        Self { guess, range, stop, tolerance }
    }

    pub(super) fn for_preset(Preset { theta, eta, range, .. }: Preset) -> Self {
        Self::new(Guess { theta, eta }, range)
    }

    pub(super) fn for_formula(formula: &Formula) -> Self {
        const STARTS: [[f64; 2]; 7] =
            [[2.0, 1.5], [0.5, 0.25], [-2.0, -1.5], [1.5, 4.0], [-2.0, 1.5], [2.0, -1.5], [4.5, 4.0]];
        let dimension = formula.dimension();
        let start = STARTS.iter().find(|start| Point::at(formula, &start[..dimension]).is_finite());
        let guess = Guess::from_start(formula, start.unwrap_or(&STARTS[0])[..dimension].into());
        Self::new(guess, vec![Span::new(-5.0, 5.0); dimension])
    }

    pub(super) fn for_regression(regression: &Regression) -> Self {
        let is_line_20 = regression.sample == Some(Sample::Line20);
        let theta = vec![f64::from(is_line_20); regression.features.dimension()];
        let range = framing(regression, &theta);
        let eta = if regression.is_from_a_tutorial() { 0.01 } else { stable_rate(regression) };
        let defaults = Self::new(Guess { theta, eta }, range);
        match regression.sample {
            Some(Sample::Line20) => Self { stop: StopRule::Gradient, tolerance: 1e-5, ..defaults },
            Some(Sample::Noisy100) => defaults,
            _ => Self { stop: StopRule::RelativeGradient, ..defaults },
        }
    }
}

impl Regression {
    fn is_from_a_tutorial(&self) -> bool {
        self.sample.is_some_and(Sample::is_from_a_tutorial)
    }
}

/// The settings that the options give or imply. `plain_rate` is a rate that suits plain descent.
pub(super) fn settings(given: &MethodOptions, loss: &Loss, method: &Method, plain_rate: f64) -> Settings {
    let has_own_rule = given.stop.is_some() || given.tolerance.is_some();
    let mut settings = Settings {
        eta: plain_rate,
        schedule: given.schedule,
        decay: given.decay,
        decay_every: given.decay_every,
        stop: given.stop.unwrap_or(loss.defaults.stop),
        tolerance: given.tolerance.unwrap_or(loss.defaults.tolerance),
        // The relative rule depends on how far y is from zero, and by default the verdict must not.
        waits_for_minimum: loss.defaults.stop == StopRule::RelativeGradient && !has_own_rule,
        max_steps: given.max_steps,
        batch: given.batch.filter(|&batch| batch < loss.objective.rows()),
        seed: given.seed,
    };
    settings.eta = given.eta.unwrap_or_else(|| match loss.regression() {
        Some(regression) => significant(rate_on_data(regression, method, &settings), 2),
        // An adaptive step is about η long, so it gains nothing from a rate that was tuned to the slopes.
        None if method.is_adaptive() => loss.defaults.guess.eta,
        None => plain_rate,
    });
    settings
}

/// Adapts the rate in `settings`, which suits plain descent on all the rows, to the optimizer and the size of a batch.
fn rate_on_data(regression: &Regression, method: &Method, settings: &Settings) -> f64 {
    let (curvature, summary) = (regression.model.best_fit().curvature, &regression.features.summary);
    // A mini-batch can curve as sharply as its most extreme row.
    let bearable = |batch: usize| 0.5 / (curvature.high + regression.model.row_curvature() / batch as f64);
    let plain = settings.batch.map_or(settings.eta, |batch| settings.eta.min(bearable(batch)));
    if regression.is_from_a_tutorial() {
        return plain;
    }
    let (optimizer, size_of_y) = (method.build(), summary.magnitude(summary.y()));
    match (optimizer.stability(), method.name.description().table_rates) {
        // Noise grows with the rate, so this is the least rate that still arrives within the steps allowed.
        (Some(_), _) if settings.batch.is_some() && settings.schedule == Schedule::Constant => {
            let e_foldings = 10.0 + libm::log(size_of_y / summary.unit(summary.y())).max(0.0);
            plain.min(e_foldings / (curvature.low * settings.max_steps as f64)) * (1.0 - optimizer.inertia())
        }
        (Some(stability), _) => plain * stability.min(1.0),
        // An adaptive step is about η long whatever the slope, so on scaled features η is in the units of y.
        (None, Some(shares)) if regression.features.is_scaled() => {
            size_of_y * shares[usize::from(settings.batch.is_some())]
        }
        (None, _) => plain,
    }
}

/// A rate that is gentle enough to watch on easy data, and close to the limit where a shallow direction needs that.
fn stable_rate(regression: &Regression) -> f64 {
    let Span { low, high } = regression.model.best_fit().curvature;
    significant((0.02 / low).max(0.2 / high).min(1.85 / high), 2)
}

/// A box with the proportions of the loss's contours that holds both the start and the exact fit.
fn framing(regression: &Regression, start: &[f64]) -> Vec<Span> {
    let features = &regression.features;
    let (mut start, mut exact) = (start.to_vec(), regression.exact().to_vec());
    features.to_working(&mut start);
    features.to_working(&mut exact);
    // The larger a raw feature is, the narrower the contours are along its weight.
    let width = |i: usize| if i == 0 || features.is_scaled() { 1.0 } else { 1.0 / features.summary.magnitude(i - 1) };
    let widths: Vec<f64> = (0..exact.len()).map(width).collect();
    // Standardised weights move apart from the intercept, whose long way to y's mean would dwarf a map of two of them.
    let has_own_map = exact.len() > 2 && features.is_scaled();
    let distance = |component: usize| {
        let together = usize::from(has_own_map && component > 0)..exact.len();
        let farthest = together.map(|i| (start[i] - exact[i]).abs() / widths[i]).fold(0.0, f64::max);
        if farthest > 0.0 { farthest } else { 1.0 }
    };
    // A narrow axis gets some extra room, so that a thin valley still looks thin and zigzags across it fit.
    let reach = |i: usize| distance(i) * largest(&widths).min(2.5 * widths[i]);
    (0..exact.len()).map(|i| Span::around(0.7 * exact[i] + 0.3 * start[i], reach(i))).collect()
}
