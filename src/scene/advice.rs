//! Why a run ended as it did, and what would mend it.

use super::{Plane, Scene};
use crate::{
    Problem, Run, Verdict,
    descent::{Optimizer, Schedule, Starts, StopRule, Survey},
    named::{Named, named},
    number::{list, round_down, shortest},
    objective::Scale,
    options::{MAX_STEPS, Value},
    span::Span,
};

named! {
    pub enum Cause {
        /// It converged, but there is lower ground in view.
        LocalMinimum = "local-minimum",
        RateTooHigh = "rate-too-high",
        RateTooLow = "rate-too-low",
        RateDecayed = "rate-decayed",
        TooFewSteps = "too-few-steps",
        LooseTolerance = "loose-tolerance",
        OneComponent = "one-component",
        UnequalScales = "unequal-scales",
        IllConditioned = "ill-conditioned",
        Flat = "flat",
        Perched = "perched",
        Kink = "kink",
        Noise = "noise",
        Unbounded = "unbounded",
        Overstep = "overstep",
    }
}

/// Past this ratio of curvatures, plain descent cannot finish in its usual 10,000 steps at any rate.
const HOPELESS_CONDITION: f64 = 2_000.0;

impl Cause {
    /// What kept the reader's run from the best outcome. `None` if nothing did.
    pub fn of(scene: &Scene) -> Option<Self> {
        let run = scene.run();
        let Run { problem, history, .. } = run;
        let has_fallen = run.end.loss < history.loss[0];
        let has_kinks = problem.objective.formula().is_some_and(|formula| formula.has_kinks());
        let blame_the_rate =
            || badly_scaled(problem).filter(|&it| it == Self::UnequalScales).unwrap_or(Self::RateTooHigh);
        Some(match run.verdict {
            Verdict::Reached => return None,
            Verdict::Converged => return sees_lower_ground(scene).then_some(Self::LocalMinimum),
            Verdict::Stationary => Self::Perched,
            Verdict::OutOfDomain => Self::Overstep,
            Verdict::Diverged if has_fallen && problem.objective.eta_limit().is_none() => Self::Unbounded,
            Verdict::Oscillating if problem.batch.is_some() => Self::Noise,
            Verdict::Oscillating if has_kinks => Self::Kink,
            Verdict::Diverged | Verdict::Oscillating => blame_the_rate(),
            Verdict::Stalled | Verdict::StepLimit => Self::of_a_crawl(run),
        })
    }

    fn of_a_crawl(run: &Run) -> Self {
        let Run { problem, end, .. } = run;
        let is_stalled = run.verdict == Verdict::Stalled;
        let curvature = usual_curvature(run);
        let is_timid = problem.method.stability().is_some() && problem.eta * curvature < 0.01;
        let tolerance = problem.stop.tolerance;
        let is_steep = |slope: &f64| slope.abs() > tolerance;
        if is_stalled && problem.stop.rule == StopRule::AnyGradient && end.gradient.iter().any(is_steep) {
            Self::OneComponent
        } else if !is_stalled && problem.method.max_steps < 100 {
            Self::TooFewSteps
        } else if let Some(cause) = badly_scaled(problem) {
            cause
        } else if problem.method.rate_share(run.steps()) < 0.01 {
            Self::RateDecayed
        } else if is_stalled && problem.objective.steepest_at(&end.theta) < 1e-3 * curvature {
            Self::Flat
        } else if is_timid {
            Self::RateTooLow
        } else if is_stalled {
            Self::LooseTolerance
        } else {
            Self::TooFewSteps
        }
    }

    /// One change against this cause, as an option's name and text.
    fn change(self, scene: &Scene) -> Option<(&'static str, String)> {
        let problem = scene.problem();
        let Problem { eta, method, stop, .. } = problem;
        let safe_rate = problem.stable_below().map(|limit| 0.4 * limit);
        Some(match self {
            Self::RateTooHigh | Self::Overstep => {
                let lower = safe_rate.unwrap_or((0.4 * eta).min(100.0 * problem.objective.defaults.eta));
                ("eta", shortest(round_down(lower.min(0.4 * eta))))
            }
            Self::RateTooLow => {
                let higher = safe_rate.unwrap_or((0.5 / usual_curvature(scene.run())).min(1e4 * eta));
                ("eta", shortest(round_down(higher)))
            }
            Self::TooFewSteps => ("max-steps", (10 * method.max_steps).clamp(10_000, MAX_STEPS).to_string()),
            Self::LooseTolerance => ("tolerance", shortest(round_down((stop.tolerance / 1e3).min(1e-8)))),
            Self::OneComponent => ("stop", StopRule::Gradient.name().into()),
            Self::UnequalScales => ("scale", Scale::Standard.name().into()),
            Self::IllConditioned if method.optimizer == Optimizer::Plain => {
                ("optimizer", Optimizer::Momentum.name().into())
            }
            Self::IllConditioned => ("momentum", "0.99".into()),
            Self::RateDecayed => ("schedule", Schedule::Constant.name().into()),
            // Noise dies down only if η decays slowly enough.
            Self::Noise if method.schedule == Schedule::Cosine => return Self::TooFewSteps.change(scene),
            Self::Kink | Self::Noise => ("schedule", Schedule::Cosine.name().into()),
            Self::LocalMinimum | Self::Flat | Self::Perched | Self::Unbounded => {
                ("theta", list(&Survey::new(problem, Starts::random(problem, 64)).finish().best_start()?))
            }
        })
    }
}

/// Changes to the options that make the run succeed, found by trying them. `None` if none were found.
pub fn remedy(scene: &Scene) -> Option<Vec<(&'static str, String)>> {
    let (mut scene, mut changes) = (scene.clone(), Vec::new());
    let mut options = scene.options.clone();
    options.figure.compare.clear();
    let mut cause = Cause::of(&scene)?;
    for _ in 0..10 {
        let change = cause.change(&scene).filter(|change| !changes.contains(change))?;
        options.set(change.0, Value::Text(&change.1)).ok()?;
        scene = Scene::after(&options, &scene.runs).ok()?;
        if cause == Cause::UnequalScales {
            // A rate for the raw features means nothing for the scaled ones.
            let eta = shortest(round_down(0.2 * scene.objective().eta_limit()?));
            options.set("eta", Value::Text(&eta)).ok()?;
            scene = Scene::after(&options, &scene.runs).ok()?;
            changes.push(("eta", eta));
        }
        changes.push(change);
        if matches!(scene.run().verdict, Verdict::Converged | Verdict::Reached) {
            return Some(changes);
        }
        cause = Cause::of(&scene)?;
    }
    None
}

/// Data whose curvatures are too unequal for any one rate, and whether scaling would help.
fn badly_scaled(problem: &Problem) -> Option<Cause> {
    let regression = problem.objective.regression().filter(|it| it.steepest > HOPELESS_CONDITION * it.shallowest)?;
    Some(if regression.scale == Scale::None { Cause::UnequalScales } else { Cause::IllConditioned })
}

/// How sharply the landscape bends, at the ends of the run and along a line through its range.
fn usual_curvature(run: &Run) -> f64 {
    let Problem { objective, range, start, .. } = &run.problem;
    let across = |index| objective.steepest_at(&range.iter().map(|span| span.cell(index, 8)).collect::<Vec<_>>());
    let at_the_ends = objective.steepest_at(start).max(objective.steepest_at(&run.end.theta));
    Span::of((0..8).map(across)).include(at_the_ends).high
}

fn sees_lower_ground(scene: &Scene) -> bool {
    let (Some(minimum), None) = (&scene.run().minimum, scene.objective().least_loss()) else { return false };
    let heights = Span::of(Plane::of(scene).heights(scene.range, if scene.is_curve() { [512, 1] } else { [49, 49] }));
    heights.low < minimum.loss - 1e-9 * (minimum.loss.abs() + heights.low.abs()) - 1e-12
}
