//! What is worth trying against each cause.

use super::{BUDGET, Changes};
use crate::{
    Run, Schedule, Settings, StopRule, Verdict,
    dataset::Scale,
    named::Named,
    number::{list, round_down, shortest},
    optimizer::OptimizerName,
    options::MAX_STEPS,
    problem::{Multistart, Problem, Starts},
    scene::Cause,
    work::Progress,
};

/// Sets of changes, with the likeliest first.
pub async fn against(cause: Cause, run: &Run, progress: &Progress) -> Vec<Changes> {
    let problem = &run.problem;
    let settings = &problem.settings;
    let default_rate = || ("eta", String::new());
    let cosine = || choose("schedule", Schedule::Cosine);
    let is_stalled = run.verdict == Verdict::Stalled;

    match cause {
        Cause::PastTheLimit | Cause::RateTooHigh | Cause::Overshoots | Cause::Overstep => lower_rates(problem),
        Cause::Thrown => [lower_rates(problem), other_starts(problem, progress).await].concat(),
        Cause::RateTooLow => {
            [higher_rates(run), vec![if is_stalled { tighter(settings) } else { longer(settings) }]].concat()
        }
        Cause::RateDecayed => [vec![vec![choose("schedule", Schedule::Constant)]], higher_rates(run)].concat(),
        Cause::TooFewSteps if settings.tolerance == 0.0 => vec![usual_rule(settings)],
        Cause::TooFewSteps => [vec![longer(settings)], higher_rates(run), more_momentum(problem)].concat(),
        Cause::NarrowValley => {
            [more_momentum(problem), vec![if is_stalled { tighter(settings) } else { longer(settings) }]].concat()
        }
        Cause::TargetTooLow => vec![usual_rule(settings)],
        Cause::LooseTolerance => vec![tighter(settings)],
        Cause::FlatBottom if is_stalled => vec![tighter(settings)],
        Cause::FlatBottom => [vec![longer(settings)], more_momentum(problem)].concat(),
        Cause::OneComponent => vec![vec![choose("stop", StopRule::Gradient)]],
        // A rate for the raw features means nothing for the scaled ones.
        Cause::UnequalScales => vec![vec![choose("scale", Scale::Standard), default_rate()]],
        Cause::IllConditioned if problem.loss.scaled_features().is_none() => {
            vec![vec![choose("scale", Scale::Standard), choose("optimizer", OptimizerName::Momentum), default_rate()]]
        }
        Cause::IllConditioned if is_stalled => vec![tighter(settings)],
        Cause::IllConditioned => [more_momentum(problem), vec![vec![default_rate()], longer(settings)]].concat(),
        Cause::Kink | Cause::StepsDoNotShrink => {
            [vec![vec![cosine()], vec![cosine(), default_rate()]], lower_rates(problem)].concat()
        }
        Cause::Noise if settings.schedule != Schedule::Cosine => {
            // A rate near the limit makes noise of its own, which decays too late.
            let lower = lower_rates(problem).into_iter().take(1).map(|rate| [vec![cosine()], rate].concat());
            [vec![cosine()]].into_iter().chain(lower).collect()
        }
        // Noise dies down only if η decays slowly enough, and failing that, with more rows.
        Cause::Noise => {
            larger_batch(problem).into_iter().chain((settings.max_steps < 100_000).then(|| longer(settings))).collect()
        }
        Cause::Flat => [other_starts(problem, progress).await, higher_rates(run)].concat(),
        Cause::LocalMinimum | Cause::Inflection | Cause::Perched | Cause::Unbounded => {
            other_starts(problem, progress).await
        }
    }
}

fn choose(option: &'static str, choice: impl Named) -> (&'static str, String) {
    (option, choice.name().into())
}

fn rates(rates: impl IntoIterator<Item = f64>) -> Vec<Changes> {
    rates.into_iter().filter(|rate| rate.is_normal()).map(|rate| vec![("eta", shortest(round_down(rate)))]).collect()
}

fn lower_rates(problem: &Problem) -> Vec<Changes> {
    let safe = problem.stable_below().map_or(100.0 * problem.loss.best_guess().eta, |limit| 0.4 * limit);
    let lower = safe.min(0.4 * problem.settings.eta);
    rates([lower, lower / 10.0])
}

fn higher_rates(run: &Run) -> Vec<Changes> {
    let (problem, eta) = (&run.problem, run.problem.settings.eta);
    let bearable = match problem.stable_below() {
        Some(limit) => 0.4 * limit,
        None if problem.method.is_adaptive() => 0.02 * problem.range[0].length(),
        None => (0.5 / problem.loss.curvature_at(&run.end.theta)).min(100.0 * eta.max(problem.loss.best_guess().eta)),
    };
    rates([bearable, 10.0 * eta].into_iter().filter(|&rate| rate >= 2.0 * eta))
}

fn longer(settings: &Settings) -> Changes {
    vec![("max-steps", (10 * settings.max_steps).clamp(10_000, MAX_STEPS).to_string())]
}

/// Half of the rows is the most, since all of them would be no mini-batch at all.
fn larger_batch(problem: &Problem) -> Option<Changes> {
    let (batch, half) = (problem.settings.batch?, problem.loss.objective.rows() / 2);
    (batch < half).then(|| vec![("batch", (8 * batch).min(half).to_string())])
}

/// What is worth trying once all else has failed.
pub fn last_resort(problem: &Problem) -> Option<Changes> {
    problem.settings.batch.map(|_| vec![("batch", problem.loss.objective.rows().to_string())])
}

fn tighter(settings: &Settings) -> Changes {
    vec![("tolerance", shortest(round_down((settings.tolerance / 1e3).min(1e-8))))]
}

/// A rule that can fire at a minimum.
fn usual_rule(settings: &Settings) -> Changes {
    let usual = Settings::default();
    let rule = (settings.stop == StopRule::LossBelow).then(|| choose("stop", usual.stop));
    rule.into_iter().chain([("tolerance", shortest(usual.tolerance))]).collect()
}

fn more_momentum(problem: &Problem) -> Vec<Changes> {
    match problem.method.name {
        OptimizerName::Gd => vec![vec![choose("optimizer", OptimizerName::Momentum)]],
        OptimizerName::Momentum if problem.method.build().inertia() < 0.99 => vec![vec![("momentum", "0.99".into())]],
        _ => Vec::new(),
    }
}

/// The best of some random starts, and the start that this loss has by default.
async fn other_starts(problem: &Problem, progress: &Progress) -> Vec<Changes> {
    let starts = Starts::random(problem, problem.most_runs(BUDGET / 8.0).min(64));
    let best = Multistart::run(problem, starts, progress).await.best_start();
    let usual = Some(problem.loss.best_guess().theta.clone()).filter(|usual| *usual != problem.start);
    best.into_iter().chain(usual).map(|theta| vec![("theta", list(&theta))]).collect()
}
