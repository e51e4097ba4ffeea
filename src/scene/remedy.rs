//! What would mend a run.

use super::{Cause, Scene};
use crate::{
    Problem, Verdict,
    descent::{Optimizer, Schedule, Starts, StopRule, Survey},
    named::Named,
    number::{list, round_down, shortest},
    objective::Scale,
    options::{MAX_STEPS, Value},
};

/// The most multiplications that one trial of a remedy may take.
const MAX_TRIAL_WORK: f64 = 2e8;

/// Changes to the options that make the run succeed, found by trying them. `None` if none were found.
pub fn remedy(scene: &Scene) -> Option<Vec<(&'static str, String)>> {
    let (mut scene, mut changes) = (scene.clone(), Vec::new());
    let mut options = scene.options.clone();
    options.figure.compare.clear();
    let mut cause = Cause::of(&scene)?;
    for _ in 0..10 {
        let change = cause.change(&scene).filter(|change| !changes.contains(change))?;
        let mut apply = |(name, text): (&'static str, String)| {
            options.set(name, Value::Text(&text)).ok()?;
            changes.retain(|(earlier, _)| *earlier != name);
            changes.push((name, text));
            // The reader is waiting, so a trial must be quick.
            Problem::sharing(&options, &[scene.problem()]).ok().filter(|it| it.most_runs(MAX_TRIAL_WORK) > 0)
        };
        let problem = apply(change)?;
        if cause == Cause::UnequalScales {
            // A rate for the raw features means nothing for the scaled ones.
            apply(("eta", shortest(problem.objective.default_rate(&problem.method, problem.batch))))?;
        }
        scene = Scene::after(&options, &scene.runs).ok()?;
        if matches!(scene.run().verdict, Verdict::Converged | Verdict::Reached) {
            return Some(changes);
        }
        cause = Cause::of(&scene)?;
    }
    None
}

impl Cause {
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
                let bearable = match method.stability() {
                    Some(_) => 0.5 / problem.objective.steepest_at(&scene.run().end.theta),
                    None => 0.02 * problem.range[0].length(),
                };
                ("eta", shortest(round_down(safe_rate.unwrap_or(bearable.min(100.0 * eta)))))
            }
            Self::TooFewSteps if stop.tolerance == 0.0 => ("tolerance", "1e-8".into()),
            Self::TooFewSteps => ("max-steps", (10 * method.max_steps).clamp(10_000, MAX_STEPS).to_string()),
            Self::LooseTolerance => ("tolerance", shortest(round_down((stop.tolerance / 1e3).min(1e-8)))),
            Self::OneComponent => ("stop", StopRule::Gradient.name().into()),
            Self::UnequalScales => ("scale", Scale::Standard.name().into()),
            Self::IllConditioned if method.optimizer == Optimizer::Plain => {
                ("optimizer", Optimizer::Momentum.name().into())
            }
            Self::IllConditioned => ("momentum", "0.99".into()),
            Self::RateDecayed => ("schedule", Schedule::Constant.name().into()),
            // Noise dies down only if η decays slowly enough, and failing that with more rows.
            Self::Noise if method.schedule == Schedule::Cosine && method.max_steps < 100_000 => {
                return Self::TooFewSteps.change(scene);
            }
            Self::Noise if method.schedule == Schedule::Cosine => ("batch", (8 * problem.batch?).to_string()),
            Self::Kink | Self::Noise => ("schedule", Schedule::Cosine.name().into()),
            Self::LocalMinimum | Self::Flat | Self::Perched | Self::Unbounded => ("theta", list(&better_start(scene)?)),
        })
    }
}

/// A random start that leads to a lower minimum than the reader's does.
fn better_start(scene: &Scene) -> Option<Vec<f64>> {
    let problem = scene.problem();
    let starts = Starts::random(problem, problem.most_runs(MAX_TRIAL_WORK).min(64));
    let tally = Survey::new(problem, starts).finish();
    let lowest = tally.basins[tally.best()?].minimum.loss;
    match &scene.run().minimum {
        Some(here) if lowest >= here.loss - 1e-9 * here.loss.abs() - 1e-12 => None,
        _ => tally.best_start(),
    }
}
