//! Why a run ended as it did. A cause is named only where the run, or the ground around it, shows it to be true.

mod evidence;

use crate::{
    Run, Settings, StopRule, Verdict,
    named::{apply, exported, named},
    number::largest,
    problem::Problem,
    span::Span,
    work::Progress,
};

/// What kept a run from the best outcome.
#[apply(named!)]
pub enum Cause {
    /// It converged, but there is lower ground in view.
    LocalMinimum,
    /// η is at or above the bowl's stability limit.
    PastTheLimit,
    RateTooHigh,
    /// η is stable, but each step lands almost as far away on the other side.
    Overshoots,
    /// One step on a steep slope threw it far past the low ground.
    Thrown,
    RateTooLow,
    RateDecayed,
    /// An adaptive optimizer's steps stay about η long.
    StepsDoNotShrink,
    TooFewSteps,
    LooseTolerance,
    /// `loss-below` asks for less than the minimum has to give.
    TargetTooLow,
    OneComponent,
    UnequalScales,
    IllConditioned,
    /// A formula's steep walls keep η too low for the valley's floor.
    NarrowValley,
    /// It is on a plateau.
    Flat,
    /// The minimum ahead has no curvature, as on x⁴.
    FlatBottom,
    /// The ground ahead levels out and then falls on, as on x³.
    Inflection,
    /// It is on a maximum or a saddle.
    Perched,
    Kink,
    Noise,
    Unbounded,
    /// A step goes over the edge of the domain.
    Overstep,
}

/// A cause, with the number that its sentence quotes.
#[apply(exported!)]
#[derive(Clone, Copy, Debug)]
pub struct Explanation {
    pub cause: Cause,
    /// The stability limit, the step that threw it, or the loss at the minimum.
    pub figure: Option<f64>,
}

impl From<Cause> for Explanation {
    fn from(cause: Cause) -> Self {
        Self { cause, figure: None }
    }
}

/// Past this ratio of curvatures, plain descent cannot finish in its usual 10,000 steps at any rate.
const HOPELESS_CONDITION: f64 = 2_000.0;

impl Explanation {
    /// `None` if the run did as well as it could. `view` is the part of the landscape that the reader sees.
    pub async fn of(run: &Run, view: [Span; 2], progress: &Progress) -> Option<Self> {
        Some(match run.verdict {
            Verdict::Reached => return None,
            Verdict::Converged => return evidence::sees_lower_ground(run, view).then(|| Cause::LocalMinimum.into()),
            Verdict::Stationary if evidence::rests_on_an_inflection(run) => Cause::Inflection.into(),
            Verdict::Stationary => Cause::Perched.into(),
            Verdict::OutOfDomain => Cause::Overstep.into(),
            Verdict::Diverged => Self::of_a_runaway(run, progress).await,
            Verdict::Oscillating => Self::of_a_swing(run),
            Verdict::Stalled | Verdict::StepLimit if run.problem.settings.batch.is_some() => {
                // The noise is to blame only if the same run on all the rows gets there.
                let settings = Settings { batch: None, ..run.problem.settings };
                let quiet = Problem { settings, ..run.problem.clone() }.run(progress).await;
                match (quiet.verdict, quiet.minimum_near_the_end()) {
                    (Verdict::Reached, _) | (_, Some(_)) => Cause::Noise.into(),
                    (Verdict::Diverged | Verdict::Oscillating, _) => Self::of_a_high_rate(&quiet.problem),
                    _ => Self::of_a_crawl(&quiet),
                }
            }
            Verdict::Stalled | Verdict::StepLimit => Self::of_a_crawl(run),
        })
    }

    async fn of_a_runaway(run: &Run, progress: &Progress) -> Self {
        let problem = &run.problem;
        let is_stable = problem.stable_below().is_none_or(|limit| problem.settings.eta < limit);
        let falls = run.end.loss < run.history.loss[0] && is_stable && problem.loss.least().is_none();
        if falls && !evidence::converges_more_slowly(run, progress).await {
            Cause::Unbounded.into()
        } else {
            Self::of_a_high_rate(problem)
        }
    }

    fn of_a_swing(run: &Run) -> Self {
        if run.problem.settings.batch.is_some() {
            Cause::Noise.into()
        } else if let Some(thrown) = Self::of_a_throw(run) {
            thrown
        } else if evidence::jumps_a_kink(run) {
            Cause::Kink.into()
        } else if run.problem.method.is_adaptive() {
            Cause::StepsDoNotShrink.into()
        } else {
            Self::of_a_high_rate(&run.problem)
        }
    }

    fn of_a_high_rate(problem: &Problem) -> Self {
        match problem.stable_below() {
            _ if poor_conditioning(problem) == Some(Cause::UnequalScales) => Cause::UnequalScales.into(),
            Some(limit) if problem.settings.eta >= limit * (1.0 - 1e-12) => {
                Self { cause: Cause::PastTheLimit, figure: Some(limit) }
            }
            _ => Cause::RateTooHigh.into(),
        }
    }

    fn of_a_throw(run: &Run) -> Option<Self> {
        evidence::throwing_step(run).map(|step| Self { cause: Cause::Thrown, figure: Some(step as f64) })
    }

    /// The run stalled, or ran out of steps.
    fn of_a_crawl(run: &Run) -> Self {
        let Run { problem, end, .. } = run;
        let (settings, is_stalled) = (&problem.settings, run.verdict == Verdict::Stalled);
        if let Some(minimum) = run.minimum_near_the_end() {
            let is_out_of_reach = settings.stop == StopRule::LossBelow && minimum.loss >= settings.tolerance;
            return match is_out_of_reach {
                true => Self { cause: Cause::TargetTooLow, figure: Some(minimum.loss) },
                false if evidence::overshoots(run) => Cause::Overshoots.into(),
                false => Cause::TooFewSteps.into(),
            };
        }
        if let Some(thrown) = Self::of_a_throw(run) {
            return thrown;
        }
        // The usual tolerances are 1e-8 on the loss and 1e-5 on the gradient.
        let is_loose =
            is_stalled && settings.tolerance > if settings.stop == StopRule::LossChange { 1e-6 } else { 1e-3 };
        Self::from(
            if is_stalled && settings.stop == StopRule::AnyGradient && largest(&end.gradient) > settings.tolerance {
                Cause::OneComponent
            } else if !is_stalled && settings.max_steps < 100 {
                Cause::TooFewSteps
            } else if let Some(cause) = poor_conditioning(problem) {
                cause
            } else if evidence::overshoots(run) {
                if problem.method.is_adaptive() { Cause::StepsDoNotShrink } else { Cause::Overshoots }
            } else if let Some(cause) =
                evidence::level_ground_ahead(run).filter(|_| !is_loose && !evidence::is_timid(run))
            {
                cause
            } else if evidence::is_on_a_plateau(run) {
                Cause::Flat
            } else if settings.has_decayed_by(run.steps()) {
                Cause::RateDecayed
            } else if !is_loose && evidence::is_in_a_narrow_valley(run) {
                Cause::NarrowValley
            } else if evidence::is_timid(run) || (!is_stalled && evidence::is_marching(run)) {
                Cause::RateTooLow
            } else if is_stalled {
                Cause::LooseTolerance
            } else {
                Cause::TooFewSteps
            },
        )
    }
}

/// Whether the data's curvatures are too unequal for any one rate, and if so, whether scaling would cure that.
fn poor_conditioning(problem: &Problem) -> Option<Cause> {
    let best = problem.loss.regression()?.model.best_fit();
    let cause = if best.scaled_condition > HOPELESS_CONDITION { Cause::IllConditioned } else { Cause::UnequalScales };
    (best.curvature.high > HOPELESS_CONDITION * best.curvature.low).then_some(cause)
}
