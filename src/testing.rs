//! Shorthand that the tests share. A test states its case as a link, since that is short and a reader can open it.

use crate::{Options, Run, Scene, named::Named, optimizer::OptimizerName, options::link, random::Random};

#[track_caller]
pub fn options(query: &str) -> Options {
    Options::from_link(query).unwrap_or_else(|error| panic!("{query}: {error}"))
}

#[track_caller]
pub fn run(query: &str) -> Run {
    crate::run(&options(query)).unwrap_or_else(|error| panic!("{query}: {error}"))
}

/// `within` is relative, except to an expected zero.
#[track_caller]
pub fn assert_close(actual: &[f64], expected: &[f64], within: f64) {
    let is_close = |(a, b): (&f64, &f64)| (a - b).abs() <= within * if *b == 0.0 { 1.0 } else { b.abs() };
    assert!(actual.len() == expected.len() && actual.iter().zip(expected).all(is_close), "{actual:?} ≠ {expected:?}");
}

pub fn exact(run: &Run) -> &[f64] {
    run.problem.loss.regression().unwrap().exact()
}

/// A link to a table whose last column is y and whose others are all features.
pub fn table(rows: impl IntoIterator<Item = Vec<f64>>) -> String {
    let rows: Vec<Vec<String>> =
        rows.into_iter().map(|row| row.iter().map(|cell| format!("{cell:e}")).collect()).collect();
    let features: Vec<String> = (1..rows[0].len()).map(|column| column.to_string()).collect();
    let lines: Vec<String> = rows.iter().map(|row| row.join("\t")).collect();
    format!("{}&x={}&y={}", link::write("data", &lines.join("\n")), features.join(","), rows[0].len())
}

/// Two correlated features and y = 3 + 2a − b + noise, with each column in its own unit.
pub fn plane(units: [f64; 3], noise: f64) -> String {
    let mut random = Random::new(7);
    table((0..120).map(|_| {
        let a = 1.0 + random.normal();
        let b = 0.8 * a + random.normal();
        vec![a * units[0], b * units[1], (3.0 + 2.0 * a - b + noise * random.normal()) * units[2]]
    }))
}

#[track_caller]
pub fn scene(query: &str) -> Scene {
    Scene::new(&options(query)).unwrap_or_else(|error| panic!("{query}: {error}"))
}

pub fn optimizers() -> impl Iterator<Item = &'static str> {
    OptimizerName::names().into_iter()
}

/// Compares the second and the sixtieth point down Rosenbrock's valley with those that `torch.optim` reaches.
#[track_caller]
pub fn assert_follows_pytorch(method: &str, second: [f64; 2], sixtieth: [f64; 2]) {
    let history = run(&format!("objective=rosenbrock&theta=-1.2,1&tolerance=0&max-steps=60&{method}")).history;
    assert_close(history.theta_at(2), &second, 1e-12);
    assert_close(history.theta_at(60), &sixtieth, 1e-9);
}

/// The lengths of four steps on J = θ at η = 1. The slope is always 1, so they show what the method makes of it.
pub fn steps_down_a_ramp(method: &str) -> Vec<f64> {
    let history = run(&format!("formula=x&theta=0&eta=1&tolerance=0&max-steps=4&{method}")).history;
    history.theta.windows(2).map(|pair| pair[0] - pair[1]).collect()
}
