//! The stop rules. They say when to look at a run, never whether it succeeded.

use super::batch::Points;
use crate::{Error, lanes::Lanes, named::named, number, objective::Objective, options::MethodOptions};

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

    /// A mask of the runs in one group for which the rule fires.
    #[inline(always)]
    pub(super) fn fires(&self, now: &Points, before: &Points, group: usize) -> Lanes {
        let threshold = Lanes::splat(self.threshold);
        let slopes = (0..now.gradient.rows()).map(|row| now.gradient.cell(row, group));
        let is_small = |slope: Lanes| slope.abs().simd_le(threshold);
        match self.rule {
            StopRule::LossChange => (now.loss.cell(0, group) - before.loss.cell(0, group)).abs().simd_lt(threshold),
            StopRule::Gradient => slopes.fold(!Lanes::ZERO, |all, slope| all & is_small(slope)),
            StopRule::AnyGradient => slopes.fold(Lanes::ZERO, |any, slope| any | is_small(slope)),
            StopRule::RelativeGradient => slopes.fold(Lanes::ZERO, |sum, slope| sum + slope * slope).simd_le(threshold),
            StopRule::LossBelow => now.loss.cell(0, group).simd_lt(threshold),
        }
    }
}
