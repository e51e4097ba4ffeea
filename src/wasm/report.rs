//! What the page needs to know about a scene. `www/report.ts` has the types.

use wasm_bindgen::JsValue;

use super::convert::{ToJs, array, object};
use crate::{
    Scene,
    descent::Tally,
    named::Named,
    objective::{Regression, Sample},
    options::AtStep,
    plot::hues,
    scene::{Cause, slider_rates},
};

pub fn scene(scene: &Scene) -> JsValue {
    let (problem, objective, figure) = (scene.problem(), scene.objective(), &scene.options.figure);
    let run = |index: usize| {
        let run = &scene.runs[index];
        object! {
            verdict: run.verdict.name(),
            steps: run.steps(),
            theta: run.end.theta,
            loss: run.end.loss,
            start: run.problem.start,
            eta: run.problem.eta,
            optimizer: run.problem.method.optimizer.name(),
        }
    };
    object! {
        runs: array(scene.runs.len(), &run),
        cause: Cause::of(scene).map(Cause::name),
        settings: settings(scene),
        symbols: array(objective.dimension(), &|component| objective.symbol(component).to_js()),
        stableBelow: problem.stable_below(),
        rates: slider_rates(problem),
        views: names(&scene.views()),
        controls: figure.controls.as_deref().map(names),
        atStep: if let AtStep::Step(step) = figure.at_step { Some(step) } else { None },
        showsRuns: !scene.shown_runs().is_empty(),
        regression: objective.regression().map(|it| regression(it, scene.run().end.loss)),
        restarts: problem.restarts.as_deref().map(minima),
        restartHues: problem.restarts.as_deref().map(hues),
    }
}

fn names<T: Named>(choices: &[T]) -> JsValue {
    array(choices.len(), &|index| choices[index].name().to_js())
}

/// The value that each option has, given or not.
fn settings(scene: &Scene) -> JsValue {
    let (problem, options, regression) = (scene.problem(), &scene.options, scene.objective().regression());
    let method = &problem.method;
    object! {
        objective: scene.objective().landscape.map(Named::name),
        formula: scene.objective().landscape.and_then(|it| it.preset()).map(|preset| preset.formula),
        data: regression.and_then(|it| it.sample).map(Named::name),
        points: options.objective.points.unwrap_or(Sample::POINTS),
        noise: options.objective.noise.unwrap_or(Sample::NOISE),
        dataSeed: options.objective.data_seed.unwrap_or(Sample::SEED),
        loss: regression.map(|it| it.convention.name()),
        scale: regression.map(|it| it.scale.name()),
        theta: problem.start,
        eta: problem.eta,
        optimizer: method.optimizer.name(),
        momentum: method.momentum,
        alpha: method.alpha,
        beta1: method.beta1,
        beta2: method.beta2,
        epsilon: method.epsilon,
        schedule: method.schedule.name(),
        decay: method.decay,
        decayEvery: method.decay_every,
        batch: problem.batch,
        restarts: options.restarts,
        seed: problem.seed,
        stop: problem.stop.rule.name(),
        tolerance: problem.stop.tolerance,
        maxSteps: method.max_steps,
        compare: options.figure.compare,
        pair: problem.pair,
        arrows: options.figure.arrows,
        camera: options.figure.camera(),
        autoplay: options.figure.autoplay,
        theme: options.figure.theme.map(Named::name),
    }
}

fn regression(regression: &Regression, loss: f64) -> JsValue {
    let column = |chosen: usize| {
        let (index, name) = regression.source_of(chosen);
        object! { index: index, name: name }
    };
    object! {
        columns: array(regression.exact.len(), &column),
        exact: regression.exact,
        leastLoss: regression.least_loss,
        rows: regression.summary.rows.len(),
        skipped: regression.skipped(),
        rSquared: [loss, regression.least_loss].map(|loss| regression.r_squared(loss)),
        isUnderdetermined: regression.is_underdetermined(),
    }
}

pub fn minima(tally: &Tally) -> JsValue {
    array(tally.basins.len(), &|index| {
        let basin = &tally.basins[index];
        let share = basin.count as f64 / tally.labels.len() as f64;
        object! { theta: basin.minimum.theta, loss: basin.minimum.loss, share: share }
    })
}
