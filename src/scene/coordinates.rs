//! Between θ and places on the map, and the part of the map that holds the runs.

use std::ops::RangeInclusive;

use super::Scene;
use crate::{
    History, Run,
    number::{significant, to_grain},
    random::Random,
    span::Span,
};

/// The intercept and slope of the line through two points, without the digits that move it by less than `grain` there.
pub fn line_through([[x0, y0], [x1, y1]]: [[f64; 2]; 2], grain: f64) -> [f64; 2] {
    let slope = to_grain((y1 - y0) / (x1 - x0), grain / (x1 - x0).abs());
    [to_grain((y0 + y1 - slope * (x0 + x1)) / 2.0, grain), slope]
}

impl Scene {
    /// Where θ lies on the map.
    pub(crate) fn project(&self, theta: &[f64]) -> [f64; 2] {
        let pair = self.problem().pair;
        match self.loss().scaled_features() {
            Some(features) => pair.map(|component| features.working_component(theta, component)),
            None => pair.map(|component| theta[component]),
        }
    }

    /// Where θ lies on the landscape: with its loss on a curve, or on a map.
    pub(crate) fn on_landscape(&self, theta: &[f64]) -> [f64; 2] {
        if self.is_curve() { [theta[0], self.loss().objective.loss_and_gradient(theta).0] } else { self.project(theta) }
    }

    /// Where a run stands at a step: θ and its loss on a curve, or two components of θ on a map.
    pub(crate) fn place(&self, run: &Run, step: usize) -> [f64; 2] {
        let step = step.min(run.steps());
        self.track(run, step..=step)[0]
    }

    /// The run's [`place`](Self::place) at each of these steps that it took.
    pub(crate) fn track(&self, run: &Run, steps: RangeInclusive<usize>) -> Vec<[f64; 2]> {
        let (History { theta, loss }, dimension, [x, y]) = (&run.history, run.history.dimension(), self.problem().pair);
        let steps = *steps.start()..run.steps().min(*steps.end()) + 1;
        if self.is_curve() {
            steps.map(|step| [theta[step], loss[step]]).collect()
        } else if self.loss().scaled_features().is_some() {
            steps.map(|step| self.project(run.history.theta_at(step))).collect()
        } else {
            steps.map(|step| [theta[step * dimension + x], theta[step * dimension + y]]).collect()
        }
    }

    /// The reader's start, moved to a place on the map and rounded to within `grain` of it.
    pub(crate) fn start_at(&self, place: [f64; 2], grain: [f64; 2]) -> Vec<f64> {
        let (mut exact, pair) = (self.loss().to_working(&self.problem().start), self.problem().pair);
        (exact[pair[1]], exact[pair[0]]) = (place[1], place[0]);
        self.loss().to_own_units(&mut exact);
        let lands_there = |theta: &[f64]| {
            let landed = self.project(theta);
            (0..theta.len().min(2)).all(|axis| (landed[axis] - place[axis]).abs() <= grain[axis])
        };
        let mut theta = exact.clone();
        for component in 0..theta.len() {
            // Take the fewest digits that land on the same spot. A component that the map hides keeps ten.
            let fewest = if pair.contains(&component) { 0 } else { 10 };
            for digits in fewest..18 {
                theta[component] = if digits == 0 { 0.0 } else { significant(exact[component], digits) };
                if lands_there(&theta) {
                    break;
                }
            }
        }
        theta
    }

    /// A random start in view. It is one where the loss is defined, if such a place is soon found.
    pub(crate) fn random_start(&self, seed: u32) -> Vec<f64> {
        let (mut random, problem) = (Random::new(seed), self.problem());
        let [x, y] = self.frame.spans;
        let spans = [x, if self.is_curve() { x } else { y }];
        let grain = spans.map(|span| span.length() / 500.0);
        let mut draw = || self.start_at(spans.map(|span| span.at(random.uniform())), grain);
        (0..100)
            .map(|_| draw())
            .find(|theta| !self.loss().objective.is_undefined_at(theta))
            .unwrap_or(problem.start.clone())
    }

    /// Whether these spans of the landscape hold every step of every run.
    pub(crate) fn lies_within(&self, [xs, ys]: [Span; 2]) -> bool {
        let mut tracks = self.shown_runs().iter().map(|run| self.track(run, 0..=usize::MAX));
        tracks.all(|track| track.iter().all(|&[x, y]| xs.contains(x) && ys.contains(y)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dragged_line_has_round_numbers() {
        assert_eq!(line_through([[1.0, 7.0013], [2.0, 10.0021]], 0.05), [4.0, 3.0]);
    }

    #[test]
    fn a_dragged_line_passes_through_its_points_however_far_they_are_from_zero() {
        let mut random = Random::new(12);
        let mut size = || (random.uniform() - 0.5) * libm::exp10(8.0 * random.uniform() - 3.0);
        for _ in 0..500 {
            let ([x, y], [width, height]) = ([size(), size()], [size(), size()]);
            let (points, grain) = ([[x, y], [x + width, y + height]], height.abs() / 300.0);
            let [intercept, slope] = line_through(points, grain);
            assert!(points.iter().all(|[x, y]| (intercept + slope * x - y).abs() <= grain), "{points:?}");
        }
    }
}
