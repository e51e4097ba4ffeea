//! The stop rules. They say when to look at a run, never whether it succeeded.

use super::batch::Points;
use crate::{
    Error,
    lanes::{Lanes, all},
    named::named,
    number,
    objective::Objective,
    options::MethodOptions,
};

named! {
    pub enum StopRule {
        LossChange = "loss-change", Gradient = "gradient", AnyGradient = "any-gradient",
        RelativeGradient = "relative-gradient", LossBelow = "loss-below",
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stop {
    pub rule: StopRule,
    pub tolerance: f64,
    /// What the rule's measure is held against.
    threshold: f64,
}

impl Stop {
    pub(super) fn new(options: &MethodOptions, objective: &Objective) -> Result<Self, Error> {
        let rule = options.stop.unwrap_or(objective.defaults.stop);
        let tolerance = options.tolerance.unwrap_or(objective.defaults.tolerance);
        if tolerance < 0.0 && rule != StopRule::LossBelow {
            return Err(Error::new("tolerance", "negative", &[&number::shortest(tolerance)]));
        }
        let mut threshold = tolerance;
        if rule == StopRule::RelativeGradient {
            let (_, at_zero) = objective.at(&vec![0.0; objective.dimension()]);
            threshold = at_zero.iter().map(|slope| (tolerance * slope) * (tolerance * slope)).sum();
            if at_zero.iter().any(|slope| !slope.is_finite()) {
                return Err(Error::new("stop", "no-gradient-at-zero", &[]));
            }
        }
        Ok(Self { rule, tolerance, threshold })
    }

    /// Masks of the runs in one group for which the rule fires, and of those that are no longer finite.
    #[inline(always)]
    pub(super) fn inspect(&self, now: &Points, before: &Points, group: usize) -> (Lanes, Lanes) {
        let (threshold, loss) = (all(self.threshold), now.loss.cell(0, group));
        // Zero times anything finite is zero, and times anything else is not a number.
        let mut zero = loss * all(0.0);
        let mut size = all(if self.rule == StopRule::AnyGradient { f64::INFINITY } else { 0.0 });
        for row in 0..now.theta.rows() {
            let slope = now.gradient.cell(row, group);
            zero = zero * now.theta.cell(row, group) * slope;
            size = match self.rule {
                StopRule::Gradient => size.fast_max(slope.abs()),
                StopRule::AnyGradient => size.fast_min(slope.abs()),
                _ => size + slope * slope,
            };
        }
        let fires = match self.rule {
            StopRule::LossChange => (loss - before.loss.cell(0, group)).abs().simd_lt(threshold),
            StopRule::LossBelow => loss.simd_lt(threshold),
            _ => size.simd_le(threshold),
        };
        (fires, zero.is_nan())
    }
}
