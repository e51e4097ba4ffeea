//! The start, rate, stop rule and range that suit each kind of objective.

use super::{Curvature, Objective, Regression, Sample, Scale, landscapes::Preset};
use crate::{
    descent::{Method, Optimizer, Schedule, StopRule},
    formula::Formula,
    number::{round_down, significant},
    span::Span,
};

pub struct Defaults {
    pub theta: Vec<f64>,
    pub eta: f64,
    pub stop: StopRule,
    pub tolerance: f64,
    /// One span for each component, in working coordinates.
    pub range: Vec<Span>,
}

impl Defaults {
    fn new(theta: Vec<f64>, eta: f64, range: Vec<Span>) -> Self {
        Self { theta, eta, range, stop: StopRule::LossChange, tolerance: 1e-8 }
    }

    pub(super) fn for_preset(preset: Preset) -> Self {
        Self::new(preset.theta, preset.eta, preset.range)
    }

    pub(super) fn for_formula(formula: &Formula) -> Self {
        let starts = [[2.0, 1.5], [0.5, 0.25], [-2.0, -1.5], [1.5, 4.0], [-2.0, 1.5], [2.0, -1.5], [4.5, 4.0]];
        let is_defined = |&start: &[f64; 2]| {
            let (loss, slope) = formula.at(start);
            (loss + slope[0] + slope[1]).is_finite()
        };
        let start = starts.into_iter().find(is_defined).unwrap_or(starts[0]);
        let steepest = Curvature::of(formula, start).steepest();
        let eta = if steepest > 5.0 && steepest.is_finite() { round_down(0.5 / steepest) } else { 0.1 };
        let dimension = formula.variables().len();
        Self::new(start[..dimension].into(), eta, vec![Span::new(-5.0, 5.0); dimension])
    }

    pub(super) fn for_regression(regression: &Regression) -> Self {
        let is_line_20 = regression.sample == Some(Sample::Line20);
        let theta = vec![f64::from(is_line_20); regression.exact.len()];
        let range = framing(regression, &theta);
        let is_textbook = matches!(regression.sample, Some(Sample::Line20 | Sample::Noisy100));
        let defaults = Self::new(theta, if is_textbook { 0.01 } else { stable_rate(regression) }, range);
        match (is_line_20, is_textbook) {
            (true, _) => Self { stop: StopRule::Gradient, tolerance: 1e-5, ..defaults },
            (_, true) => defaults,
            _ => Self { stop: StopRule::RelativeGradient, ..defaults },
        }
    }
}

impl Objective {
    /// The rate when none is given. On a reader's table it suits the optimizer and the size of a batch as well.
    pub fn default_rate(&self, method: &Method, batch: Option<usize>) -> f64 {
        let mut eta = self.defaults.eta;
        let Some(regression) = self.regression() else { return eta };
        if let Some(batch) = batch {
            // A mini-batch can curve as sharply as its most extreme row.
            eta = eta.min(0.5 / (regression.steepest + regression.steepest_row() / batch as f64));
        }
        if !matches!(regression.sample, Some(Sample::Line20 | Sample::Noisy100)) {
            eta = suited_rate(regression, method, batch.is_some(), eta);
        }
        significant(eta, 2)
    }
}

/// Adapts a rate that is stable for plain descent.
fn suited_rate(regression: &Regression, method: &Method, is_noisy: bool, plain: f64) -> f64 {
    let y = regression.exact.len() - 1;
    let size = regression.summary.magnitude(y);
    match method.stability() {
        // Noise grows with the rate, so this is the least that still arrives within the steps allowed.
        Some(_) if is_noisy && method.schedule == Schedule::Constant => {
            let foldings = 10.0 + libm::log(size / regression.summary.unit(y)).max(0.0);
            plain.min(foldings / (regression.shallowest * method.max_steps as f64)) * (1.0 - method.inertia())
        }
        Some(stability) => plain * stability.min(1.0),
        // An adaptive step is about η long whatever the slope, so η is in the units of y.
        None if regression.scale == Scale::Standard => {
            size * match method.optimizer {
                Optimizer::AdaGrad => 0.5,
                Optimizer::Adam if !is_noisy => 1e-2,
                _ => 1e-3,
            }
        }
        None => plain,
    }
}

/// Gentle enough to watch on easy data, and close to the limit where the shallowest direction needs it.
fn stable_rate(regression: &Regression) -> f64 {
    let wanted = 0.02 / regression.shallowest;
    significant(wanted.max(0.2 / regression.steepest).min(1.85 / regression.steepest), 2)
}

/// A box with the proportions of the loss's contours that holds both the start and the exact answer.
fn framing(regression: &Regression, start: &[f64]) -> Vec<Span> {
    let (mut start, mut exact) = (start.to_vec(), regression.exact.clone());
    regression.to_working(&mut start);
    regression.to_working(&mut exact);
    let widths: Vec<f64> = (0..exact.len()).map(|i| regression.contour_width(i)).collect();
    // Standardised weights move apart from the intercept, whose long way to y's mean would dwarf a map of two of them.
    let has_own_map = exact.len() > 2 && regression.scale == super::Scale::Standard;
    let distance = |component: usize| {
        let together = usize::from(has_own_map && component > 0)..exact.len();
        let farthest = together.map(|i| (start[i] - exact[i]).abs() / widths[i]).fold(0.0, f64::max);
        if farthest > 0.0 { farthest } else { 1.0 }
    };
    let widest = Span::of(widths.iter().copied()).high;
    // A narrow axis gets some extra room, so that a thin valley still looks thin and zigzags across it fit.
    let span = |i: usize| Span::around(0.7 * exact[i] + 0.3 * start[i], distance(i) * widest.min(2.5 * widths[i]));
    (0..exact.len()).map(span).collect()
}
