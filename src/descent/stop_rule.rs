//! The stop rules. They say when to look at a run, and never whether it has succeeded.

use std::slice::ChunksExact;

use super::Settings;
use crate::{
    named::{apply, named},
    number::largest,
    objective::Objective,
};

/// When a run should stop.
#[apply(named!)]
pub enum StopRule {
    /// A step changes J by less than the tolerance.
    LossChange,
    /// No slope is steeper than the tolerance.
    Gradient,
    /// At least one slope is that gentle. This is a common mistake, which is here so that it can be shown.
    AnyGradient,
    /// The gradient's length is at most the tolerance times its length at θ = 0.
    RelativeGradient,
    /// J is below the tolerance.
    LossBelow,
}

/// A rule with its threshold.
#[derive(Clone, Copy)]
pub(super) struct Criterion {
    rule: StopRule,
    tolerance: f64,
    /// The relative rule multiplies slopes by this before it squares them, so that extreme units cannot overflow.
    scale: f64,
    /// The relative rule's bound on the sum of those squares.
    squared_bound: f64,
}

impl Criterion {
    pub fn new(objective: &dyn Objective, &Settings { stop: rule, tolerance, .. }: &Settings) -> Self {
        let (_, at_zero) = objective.loss_and_gradient(&vec![0.0; objective.dimension()]);
        let scale = if largest(&at_zero).is_normal() { 1.0 / largest(&at_zero) } else { 1.0 };
        let squared_bound = at_zero.iter().map(|slope| (slope * scale * tolerance).powi(2)).sum();
        Self { rule, tolerance, scale, squared_bound }
    }

    /// Whether the rule fires at a point. At the start, `last_loss` is infinite.
    pub fn fires(&self, last_loss: f64, loss: f64, gradient: &[f64]) -> bool {
        self.last_to_fire(&[last_loss], &[loss], gradient.chunks_exact(gradient.len())).is_some()
    }

    /// Of several runs, the last one for which the rule fires.
    pub fn last_to_fire(&self, last_losses: &[f64], losses: &[f64], mut gradients: ChunksExact<f64>) -> Option<usize> {
        let Self { tolerance, scale, squared_bound, .. } = *self;
        let is_gentle = |slope: &f64| slope.abs() <= tolerance;
        match self.rule {
            StopRule::LossChange => {
                losses.iter().zip(last_losses).rposition(|(loss, last)| (loss - last).abs() < tolerance)
            }
            // The first slope alone rules out most runs, with no inner loop.
            StopRule::Gradient => gradients.rposition(|it| is_gentle(&it[0]) && it[1..].iter().all(is_gentle)),
            StopRule::AnyGradient => gradients.rposition(|gradient| gradient.iter().any(is_gentle)),
            StopRule::RelativeGradient => {
                gradients.rposition(|it| it.iter().map(|slope| (slope * scale).powi(2)).sum::<f64>() <= squared_bound)
            }
            StopRule::LossBelow => losses.iter().rposition(|&loss| loss < tolerance),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::{Run, Verdict, testing::run};

    #[track_caller]
    fn assert_ends_when(query: &str, holds: impl Fn(&Run, usize) -> bool) {
        let run = run(&format!("formula=(x-1)^2+3(y+2)^2&theta=4,4&eta=0.05&tolerance=1e-4&{query}"));
        assert_eq!((1..=run.steps()).find(|&step| holds(&run, step)), Some(run.steps()), "{query}");
    }

    #[test]
    fn each_rule_fires_by_its_definition() {
        let slopes = |run: &Run, step| run.point_at(step).gradient;
        let is_small = |slope: &f64| slope.abs() <= 1e-4;
        assert_ends_when("stop=loss-change", |run, step| {
            (run.history.loss[step] - run.history.loss[step - 1]).abs() < 1e-4
        });
        assert_ends_when("stop=gradient", |run, step| slopes(run, step).iter().all(is_small));
        assert_ends_when("stop=any-gradient", |run, step| slopes(run, step).iter().any(is_small));
        assert_ends_when("stop=loss-below", |run, step| run.history.loss[step] < 1e-4);
        assert_ends_when("stop=relative-gradient", |run, step| {
            slopes(run, step)[0].hypot(slopes(run, step)[1]) <= 1e-4 * 2f64.hypot(12.0)
        });
    }

    #[test]
    fn rules_that_need_no_step_are_tried_at_the_start() {
        for (query, verdict, steps) in [
            ("theta=2.5&stop=gradient", Verdict::Converged, 0),
            ("theta=2.5&stop=relative-gradient&optimizer=adam", Verdict::Converged, 0),
            ("theta=2.5&stop=loss-change", Verdict::Converged, 1),
            ("theta=2&stop=loss-below&tolerance=-0.5", Verdict::Reached, 0),
            ("data=line-20&theta=-10.3,2&stop=any-gradient", Verdict::Stalled, 0),
        ] {
            assert_eq!((run(query).verdict, run(query).steps()), (verdict, steps), "{query}");
        }
    }
}
