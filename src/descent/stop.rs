//! The stop rules. They say when to look at a run, never whether it succeeded.

use super::batch::Points;
use crate::{
    Error,
    lanes::{Lanes, Rows, all, each_group, each_row},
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
    /// The rule fires when its reading is at most this.
    pub(super) threshold: f64,
    /// 1, except for the relative rule. There it brings slopes to about 1 before they are squared, so that extreme
    /// units neither overflow nor vanish.
    scale: f64,
}

impl Stop {
    pub(super) fn new(options: &MethodOptions, objective: &Objective) -> Result<Self, Error> {
        let rule = options.stop.unwrap_or(objective.defaults.stop);
        let tolerance = options.tolerance.unwrap_or(objective.defaults.tolerance);
        if tolerance < 0.0 && rule != StopRule::LossBelow {
            return Err(Error::new("tolerance", "negative", &[&number::shortest(tolerance)]));
        }
        let mut scale = 1.0;
        let threshold = match rule {
            StopRule::LossChange | StopRule::LossBelow => tolerance.next_down(),
            StopRule::Gradient => 0.0,
            StopRule::AnyGradient => objective.dimension() as f64 - 1.0,
            StopRule::RelativeGradient => {
                let (_, at_zero) = objective.at(&vec![0.0; objective.dimension()]);
                if at_zero.iter().any(|slope| !slope.is_finite()) {
                    return Err(Error::new("stop", "no-gradient-at-zero", &[]));
                }
                let largest = at_zero.iter().fold(0.0, |largest, slope| slope.abs().max(largest));
                scale = if largest.is_normal() { 1.0 / largest } else { 1.0 };
                at_zero.iter().map(|slope| slope * scale * tolerance).map(|part| part * part).sum()
            }
        };
        Ok(Self { rule, tolerance, threshold, scale })
    }

    /// Takes each run's reading: the change in loss, the loss, the number of steep slopes or the gradient's square.
    ///
    /// It is not a number if the run is no longer finite, since zero times infinity is not. So one comparison finds
    /// every run that needs a closer look.
    #[inline(always)]
    pub(super) fn read<R: Rows>(&self, now: &Points<R>, before: &Points<R>, readings: &mut R) {
        let (zero, groups) = (all(0.0), now.theta.groups());
        let readings = &mut readings.row_mut(0)[..groups];
        let (loss, last_loss) = (&now.loss.row(0)[..groups], &before.loss.row(0)[..groups]);
        let (of_change, of_loss) =
            (self.rule == StopRule::LossChange, all(f64::from(self.rule == StopRule::LossBelow)));
        each_group!(R, groups, |group| {
            let reading = if of_change { (loss[group] - last_loss[group]).abs() } else { loss[group] * of_loss };
            readings[group] = loss[group] * zero + reading;
        });
        let (tolerance, scale) = (all(self.tolerance), all(self.scale));
        each_row!(R, 0..now.theta.rows(), |row| {
            let (theta, slope) = (now.theta.row(row), &now.gradient.row(row)[..groups]);
            match self.rule {
                StopRule::LossChange | StopRule::LossBelow => add::<R>(readings, theta, slope, |_, zero| zero),
                StopRule::RelativeGradient => {
                    add::<R>(readings, theta, slope, |g, zero| zero + (g * scale) * (g * scale))
                }
                _ => add::<R>(readings, theta, slope, |g, zero| zero + (g.abs().simd_gt(tolerance) & scale)),
            }
        });
    }
}

/// `share` takes a slope, and a zero that is not a number if the slope or θ is not finite.
#[inline(always)]
fn add<R: Rows>(readings: &mut [Lanes], theta: &[Lanes], slope: &[Lanes], share: impl Fn(Lanes, Lanes) -> Lanes) {
    each_group!(R, readings.len(), |group| readings[group] +=
        share(slope[group], theta[group] * all(0.0) * slope[group]));
}
