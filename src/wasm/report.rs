//! What the page needs to know about a scene.

use super::results::{Minimum, Refusal, minima};
use crate::{
    Run, Scene, Verdict,
    named::{apply, exported},
    optimizer::{OptimizerName, Parameter},
    options::{Data, FigureOptions, FunctionOptions, MethodOptions, View},
    plot::hues,
    problem::{Multistart, Regression},
    scene::{Explanation, Framing, slider_rates},
};

#[apply(exported!)]
pub struct SceneReport {
    /// The reader's run, and then those that `compare` adds.
    runs: Vec<RunSummary>,
    /// What kept the reader's run from the best outcome, if anything did.
    explanation: Option<Explanation>,
    /// The value that each option has, whether or not it was given.
    settings: (FunctionOptions, MethodOptions, FigureOptions),
    /// The options that were passed over, since they would have had no effect.
    unused: Vec<Refusal>,
    /// Whether the start and the rate that are left to their defaults depend on the other options.
    is_tuned: bool,
    optimizer: OptimizerReport,
    /// What θ's components are called.
    symbols: Vec<String>,
    /// The rate above which this optimizer diverges.
    stable_below: Option<f64>,
    /// What the slider snaps to.
    rates: Vec<f64>,
    framing: Framing,
    views: Vec<View>,
    shows_runs: bool,
    regression: Option<RegressionReport>,
    restarts: Option<RestartsReport>,
}

#[apply(exported!)]
pub struct RunSummary {
    verdict: Verdict,
    steps: usize,
    theta: Vec<f64>,
    loss: f64,
    start: Vec<f64>,
    eta: f64,
    optimizer: OptimizerName,
    /// Its colour: 0 for the reader's run, and from 1 for a compared one.
    colour: usize,
    /// For a mini-batch run: how far its predictions end from the best fit's, in standard deviations of y.
    gap: Option<f64>,
}

#[apply(exported!)]
pub struct OptimizerReport {
    /// The update rule, in plain text.
    rule: Vec<&'static str>,
    /// Each parameter's option, its letter in the rule, and its value.
    parameters: Vec<(&'static str, &'static str, f64)>,
}

#[apply(exported!)]
pub struct RegressionReport {
    /// The features, then y.
    columns: Vec<ChosenColumn>,
    exact: Vec<f64>,
    least_loss: f64,
    rows: usize,
    skipped: usize,
    /// Of the run's end, and of the exact fit.
    r_squared: [f64; 2],
    is_underdetermined: bool,
}

#[apply(exported!)]
pub struct ChosenColumn {
    /// Its place among the table's columns, counted from 0.
    index: usize,
    name: String,
}

#[apply(exported!)]
pub struct RestartsReport {
    minima: Vec<Minimum>,
    /// The colour of each minimum, as the number of the run that has it.
    hues: Vec<usize>,
    /// The number of starts that succeeded. Under `loss-below`, a start can do so without heading for a minimum.
    successes: usize,
}

impl From<&Scene> for SceneReport {
    fn from(scene: &Scene) -> Self {
        let (problem, loss) = (scene.problem(), scene.loss());
        let description = problem.method.name.description();
        let parameter = |(parameter, &value): (&Parameter, _)| (parameter.option, parameter.symbol, value);
        Self {
            runs: scene.runs.iter().zip(&scene.colours).map(|(run, &colour)| summary(run, colour)).collect(),
            explanation: scene.explanation,
            settings: (
                function_settings(scene),
                method_settings(scene),
                FigureOptions { frame: None, ..scene.options.figure.clone() },
            ),
            unused: scene.options.unused().into_iter().map(Refusal::from).collect(),
            is_tuned: loss.is_tuned(),
            optimizer: OptimizerReport {
                rule: description.rule.into(),
                parameters: description.parameters.iter().zip(&problem.method.values).map(parameter).collect(),
            },
            symbols: (0..loss.dimension()).map(|component| loss.symbol(component)).collect(),
            stable_below: problem.stable_below(),
            rates: slider_rates(problem),
            framing: scene.frame.framing,
            views: scene.views(),
            shows_runs: !scene.shown_runs().is_empty(),
            regression: loss.regression().map(|it| regression(it, scene.run().end.loss)),
            restarts: problem.restarts.as_deref().map(restarts),
        }
    }
}

fn summary(run: &Run, colour: usize) -> RunSummary {
    let (problem, end) = (&run.problem, &run.end);
    let noisy = problem.loss.regression().filter(|_| problem.settings.batch.is_some());
    RunSummary {
        verdict: run.verdict,
        steps: run.steps(),
        theta: end.theta.clone(),
        loss: end.loss,
        start: problem.start.clone(),
        eta: problem.settings.eta,
        optimizer: problem.method.name,
        colour,
        gap: noisy.map(|regression| regression.model.gap(&problem.loss.to_working(&end.theta))),
    }
}

fn function_settings(scene: &Scene) -> FunctionOptions {
    let (given, regression) = (&scene.options.function, scene.loss().regression());
    let (landscape, recipe) = (given.landscape(), given.recipe());
    FunctionOptions {
        objective: landscape,
        formula: landscape.and_then(|it| it.preset()).map(|preset| preset.formula.into()).or(given.formula.clone()),
        data: regression.and_then(|it| it.sample).map(Data::Sample),
        points: Some(recipe.points),
        noise: Some(recipe.noise),
        data_seed: Some(recipe.seed),
        loss: regression.map(|it| it.convention),
        scale: regression.map(|it| it.features.scale),
        ..given.clone()
    }
}

fn method_settings(scene: &Scene) -> MethodOptions {
    let problem = scene.problem();
    MethodOptions {
        theta: Some(problem.start.clone()),
        eta: Some(problem.settings.eta),
        optimizer: Some(problem.method.name),
        batch: problem.settings.batch,
        stop: Some(problem.settings.stop),
        tolerance: Some(problem.settings.tolerance),
        pair: Some(problem.pair.into()),
        // The page learns what a picture shows from the picture.
        range: None,
        ..scene.options.method.clone()
    }
}

fn regression(regression: &Regression, loss: f64) -> RegressionReport {
    let (features, best) = (&regression.features, regression.model.best_fit());
    let column = |chosen: usize| {
        let (index, name) = features.source_of(chosen);
        ChosenColumn { index, name: name.into() }
    };
    RegressionReport {
        columns: (0..features.dimension()).map(column).collect(),
        exact: best.theta.clone(),
        least_loss: best.loss,
        rows: regression.model.rows(),
        skipped: features.skipped(),
        r_squared: [loss, best.loss].map(|loss| regression.model.score(loss)),
        is_underdetermined: !best.is_unique,
    }
}

fn restarts(many: &Multistart) -> RestartsReport {
    let successes = many.arrivals.iter().filter(|arrival| arrival.steps.is_some()).count();
    RestartsReport { minima: minima(many), hues: hues(many), successes }
}
