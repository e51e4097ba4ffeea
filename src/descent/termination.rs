//! Whether a run ends at the point that it has just reached.
//!
//! A stop rule "fires" when its condition holds, and that alone does not end a run. `loss-change` also fires when θ
//! bounces to the same height on the far side of the valley, and any rule can fire while momentum turns around. So when
//! the rule fires, the run ends only if it has settled at a minimum, or is moving too slowly to get anywhere.

use std::rc::Rc;

use super::{Minima, Schedule, Settings, StopRule, history::PointRef, stop_rule::Criterion};
use crate::{
    number::{largest, rounding_error},
    objective::{Minimum, Objective},
    optimizer::Optimizer,
};

/// Why a run ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    /// It settled at the minimum with this index in [`Termination::minima`].
    AtMinimum(usize),
    /// The rule fired while it was crawling or resting somewhere else.
    Elsewhere,
    /// `loss-below` fired.
    LowEnough,
    /// θ, the loss or the gradient is not finite.
    NotFinite,
    OutOfSteps,
}

impl Ending {
    pub fn is_success(self) -> bool {
        matches!(self, Self::AtMinimum(_) | Self::LowEnough)
    }
}

/// The step that a run has just taken. Step 0 goes from the start to the start.
pub struct Step<'a> {
    pub number: usize,
    pub from: PointRef<'a>,
    pub to: PointRef<'a>,
    /// The gradient that the step followed, if it was that of a mini-batch.
    pub batch_gradient: Option<&'a [f64]>,
}

impl Step<'_> {
    /// How far the loss would have fallen if the ground had kept this gradient all along the step.
    fn promised_fall(&self, gradient: &[f64]) -> f64 {
        gradient.iter().zip(self.from.theta).zip(self.to.theta).map(|((slope, from), to)| slope * (from - to)).sum()
    }
}

/// What is remembered of one run from step to step.
#[derive(Clone, Copy, Default)]
pub struct Trend {
    /// For how many steps in a row the rule has fired, and the last step at which it did.
    streak: usize,
    fired_at: usize,
    /// How far above its minimum the noise of mini-batches keeps the loss, judged over the latest steps.
    pub noise_floor: f64,
}

/// The judge of when runs end. Runs with the same objective, optimizer and settings can share one.
pub struct Termination {
    objective: Rc<dyn Objective>,
    settings: Settings,
    criterion: Criterion,
    inertia: f64,
    stability: Option<f64>,
    /// The minima that those runs have come near.
    pub minima: Minima,
}

impl Termination {
    pub fn new(objective: Rc<dyn Objective>, optimizer: &dyn Optimizer, settings: Settings) -> Self {
        let criterion = Criterion::new(&*objective, &settings);
        let (inertia, stability) = (optimizer.inertia(), optimizer.stability());
        Self { objective, settings, criterion, inertia, stability, minima: Minima::default() }
    }

    /// How the run ends after this step, if it does.
    pub fn check(&mut self, step: &Step, trend: &mut Trend) -> Option<Ending> {
        if !step.to.is_finite() {
            return Some(Ending::NotFinite);
        }
        if let Some(gradient) = step.batch_gradient {
            self.measure_noise(step, gradient, trend);
        }
        let last_loss = if step.number == 0 { f64::INFINITY } else { step.from.loss };
        let fires = self.criterion.fires(last_loss, step.to.loss, step.to.gradient);
        let ending = if fires { self.when_rule_fires(step, trend) } else { None };
        if ending.is_some() || step.number < self.settings.max_steps {
            return ending;
        }
        // With noise, the stop rule may never fire, so a mini-batch run is judged by where it is.
        let is_judged_by_place = step.number > 0 && (self.settings.batch.is_some() || self.settings.waits_for_minimum);
        let settled = if is_judged_by_place && !fires { self.settled(step, trend).flatten() } else { None };
        Some(settled.map_or(Ending::OutOfSteps, Ending::AtMinimum))
    }

    /// The criterion, if [`check`](Self::check) has nothing to do at this step for a finite run where it does not fire.
    pub(super) fn quick_test(&self, step: usize) -> Option<Criterion> {
        (step > 0 && step < self.settings.max_steps && self.settings.batch.is_none()).then_some(self.criterion)
    }

    fn when_rule_fires(&mut self, step: &Step, trend: &mut Trend) -> Option<Ending> {
        if self.settings.stop == StopRule::LossBelow {
            return Some(Ending::LowEnough);
        }
        trend.streak = if trend.fired_at + 1 == step.number { trend.streak + 1 } else { 1 };
        trend.fired_at = step.number;
        let is_crawling = self.is_crawling(step, trend);
        // A steady bounce fires at every step. Looking for a minimum ever less often keeps that cheap.
        if !is_crawling && !trend.streak.is_power_of_two() && step.number < self.settings.max_steps {
            return None;
        }
        match self.settled(step, trend) {
            Some(index) => index.map(Ending::AtMinimum),
            None => (is_crawling && self.may_stall()).then_some(Ending::Elsewhere),
        }
    }

    /// Whether the rule has held for too long to be chance, and not because of a bounce.
    fn is_crawling(&self, step: &Step, trend: &Trend) -> bool {
        // Momentum pauses at each turn, and noise makes a rule hold now and then.
        let turning = if self.inertia > 0.0 { (2.0 / (1.0 - self.inertia)).min(200.0) as usize } else { 1 };
        let patience = if self.settings.batch.is_some() { turning.max(20) } else { turning };
        // A crawl loses about as much height as its slope promised, and a bounce to the far side does not.
        let fall = step.from.loss - step.to.loss + 8.0 * f64::EPSILON * step.to.loss.abs();
        let is_bounce =
            self.settings.stop == StopRule::LossChange && fall < 0.1 * step.promised_fall(step.from.gradient);
        step.number == 0 || (trend.streak >= patience && !is_bounce)
    }

    /// A decaying rate is meant to bring a noisy run to a crawl, so that is no reason to stop before the cap.
    fn may_stall(&self) -> bool {
        let is_annealing = self.settings.batch.is_some() && self.settings.schedule != Schedule::Constant;
        !self.settings.waits_for_minimum && !is_annealing
    }

    /// `None` if the run is near no minimum. Otherwise the index of that minimum, if the run will also stay there.
    fn settled(&mut self, step: &Step, trend: &Trend) -> Option<Option<usize>> {
        let index = self.minima.locate(&*self.objective, step.to)?;
        let minimum = &self.minima.found[index];
        let stays = match self.settings.batch {
            // While η is still large, the noise must be well within the tolerance. Otherwise the run is only passing by.
            Some(_) => trend.noise_floor <= minimum.loss_tolerance / 4.0 || self.settings.has_decayed_by(step.number),
            None => !self.keeps_bouncing(step, minimum),
        };
        Some(stays.then_some(index))
    }

    /// Whether the step jumped across the minimum to a slope that is just as steep, and nothing will calm that.
    fn keeps_bouncing(&self, step: &Step, minimum: &Minimum) -> bool {
        // The greatest curvature on which this rate is stable. An adaptive optimizer has no such bound.
        let bearable = self.stability.map(|stability| 2.0 * stability / self.settings.eta);
        let is_damped = match (bearable, minimum.curvature) {
            _ if self.settings.schedule != Schedule::Constant => true,
            (Some(bearable), Some(curvature)) => curvature < bearable * (1.0 - 1e-12),
            (Some(_), None) => false,
            (None, _) => self.inertia > 0.0,
        };
        // Where the curvature shows that the rate is too high, a bounce that shrinks a little for now is still one.
        let nearly = if minimum.curvature.is_some() { 0.98 } else { 1.0 - 1e-6 };
        let (from, to, steepest) = (step.from, step.to, largest(step.from.gradient));
        let bounces = |i: usize| {
            let (moved, old, new) = (to.theta[i] - from.theta[i], from.gradient[i], to.gradient[i]);
            let matters = moved.abs() > rounding_error(to.theta[i]) && old.abs() >= 0.1 * steepest;
            // Momentum also coasts across a minimum, but then on ground that curves less than it can bear.
            matters && -new / old >= nearly && bearable.is_none_or(|bearable| (new - old) / moved >= 0.98 * bearable)
        };
        !is_damped && (0..to.theta.len()).any(bounces)
    }

    /// Near a minimum, each step's noise adds as much height as its pull takes away. That balance holds where the loss
    /// is above the minimum by a quarter of the fall that the noise promises, or by more if inertia carries it on.
    fn measure_noise(&self, step: &Step, batch_gradient: &[f64], trend: &mut Trend) {
        let promised_by_noise = step.promised_fall(batch_gradient) - step.promised_fall(step.from.gradient);
        let floor = promised_by_noise / (4.0 * (1.0 - self.inertia));
        // This running mean covers about the last twentieth of the run.
        trend.noise_floor += (floor - trend.noise_floor) / (1.0 + step.number as f64 / 20.0);
    }
}

#[cfg(test)]
mod tests {
    use crate::{Verdict, testing::run};

    #[test]
    fn a_rule_that_fires_in_mid_swing_does_not_end_the_run() {
        let bounce = run("eta=1&max-steps=50");
        assert_eq!((bounce.history.loss[1], bounce.steps()), (bounce.history.loss[0], 50));

        let swing = run("optimizer=momentum&momentum=0.5&eta=0.75");
        assert_eq!((swing.history.loss[2], swing.verdict), (swing.history.loss[1], Verdict::Converged));
    }

    #[test]
    fn a_run_ends_before_a_point_that_is_not_finite() {
        for query in ["eta=1.1", "eta=1e300", "formula=x-ln(x)&theta=2&eta=5", "data=flats-60&eta=50"] {
            let run = run(query);
            let mut numbers = run.history.theta.iter().chain(&run.history.loss).chain(&run.end.gradient);
            assert!(run.steps() < 10_000 && numbers.all(|number| number.is_finite()), "{query}");
        }
    }
}
