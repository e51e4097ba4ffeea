//! What really happened in a run.

mod look_ahead;
mod noisy;

use crate::{
    Descent, History, Point, Settings,
    descent::Ending,
    named::{apply, named},
    objective::{Minimum, Objective},
    work::{self, Progress},
};

/// How a run ended.
#[apply(named!)]
pub enum Verdict {
    /// It settled at a local minimum.
    Converged,
    /// The stop rule fired while it was still creeping.
    Stalled,
    /// It rests on a maximum, a saddle or an inflection.
    Stationary,
    /// It keeps swinging, and gets no nearer.
    Oscillating,
    /// It is running away.
    Diverged,
    /// Its next step would leave the loss's domain.
    OutOfDomain,
    /// The rule `loss-below` fired.
    Reached,
    /// It ran out of steps, and nothing else holds.
    StepLimit,
}

impl Verdict {
    /// Whether the run did what was asked of it.
    pub fn is_success(self) -> bool {
        matches!(self, Self::Converged | Self::Reached)
    }
}

/// A finished run, with its verdict.
#[derive(Clone, Debug)]
pub struct Outcome {
    /// How it ended.
    pub verdict: Verdict,
    /// Every point that it visited.
    pub history: History,
    /// The last of those points.
    pub end: Point,
    /// The minimum that it converged to.
    pub minimum: Option<Minimum>,
}

/// About how many operations a step takes besides the objective's own.
const STEP_OVERHEAD: f64 = 20.0;

impl Outcome {
    /// Takes a run's remaining steps, and judges it.
    pub fn of(descent: Descent) -> Self {
        work::finish(async |progress| Self::in_slices(descent, progress).await)
    }

    pub(crate) async fn in_slices(mut descent: Descent, progress: &Progress) -> Self {
        step_until(&mut descent, usize::MAX, progress).await;
        let end = descent.point().clone();
        let history = std::mem::replace(&mut descent.history, History::starting_at(&end));
        let mut minimum = None;
        let verdict = match descent.ending {
            Some(Ending::AtMinimum(index)) => {
                minimum = Some(descent.termination.minima.found.swap_remove(index));
                Verdict::Converged
            }
            Some(Ending::Elsewhere) if descent.objective.is_stationary(&end.theta) => Verdict::Stationary,
            Some(Ending::Elsewhere) => Verdict::Stalled,
            Some(Ending::LowEnough) => Verdict::Reached,
            Some(Ending::NotFinite) if has_left_the_domain(&descent) => Verdict::OutOfDomain,
            Some(Ending::NotFinite) => Verdict::Diverged,
            _ if history.steps() == 0 => Verdict::StepLimit,
            _ if descent.settings.batch.is_some() => noisy::verdict(&descent, &history),
            _ => look_ahead::verdict(descent, &history, progress).await,
        };
        Self { verdict, history, end, minimum }
    }
}

/// Steps on until a run is over, or has taken `last` steps in all.
pub(crate) async fn step_until(descent: &mut Descent, last: usize, progress: &Progress) {
    let operations = operations_per_step(&*descent.objective, &descent.settings) + STEP_OVERHEAD;
    let per_step = 1.0 / last.min(descent.settings.max_steps) as f64;
    while !descent.is_over() && descent.steps < last {
        descent.step();
        progress.report(operations, descent.steps as f64 * per_step).await;
    }
}

/// The number of steps that a run takes to succeed, if it does so within `most_steps`.
pub(crate) async fn succeeds_within(mut descent: Descent, most_steps: usize, progress: &Progress) -> Option<usize> {
    step_until(&mut descent, most_steps, progress).await;
    descent.ending.is_some_and(Ending::is_success).then_some(descent.steps)
}

/// About how many arithmetic operations one step takes.
pub(crate) fn operations_per_step(objective: &dyn Objective, settings: &Settings) -> f64 {
    objective.operations() + (objective.dimension() * settings.batch.unwrap_or(0)) as f64
}

/// Whether the point that is not finite has no loss by definition, as against one that is too large for a float.
fn has_left_the_domain(descent: &Descent) -> bool {
    let theta = &descent.point.theta;
    theta.iter().all(|value| value.is_finite()) && descent.objective.is_undefined_at(theta)
}

/// Whether the loss is a bowl on which a run's optimizer cannot be stable at this rate.
fn is_past_the_limit(descent: &Descent, eta: f64) -> bool {
    let limit = descent.objective.bowl().zip(descent.optimizer.stability());
    limit.is_some_and(|(bowl, stability)| eta > bowl.eta_limit() * stability)
}

#[cfg(test)]
mod tests;
