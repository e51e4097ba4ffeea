//! Shorthand that the test files share. Each file uses only some of it.
#![allow(dead_code)]

pub mod figure;

use descent::{Options, Run, options::link, random::Random};

#[track_caller]
pub fn options(query: &str) -> Options {
    Options::from_link(query).unwrap_or_else(|error| panic!("{query}: {error}"))
}

#[track_caller]
pub fn run(query: &str) -> Run {
    descent::run(&options(query)).unwrap_or_else(|error| panic!("{query}: {error}"))
}

/// `within` is relative, except to an expected zero.
#[track_caller]
pub fn assert_close(actual: &[f64], expected: &[f64], within: f64) {
    let is_close = |(a, b): (&f64, &f64)| (a - b).abs() <= within * if *b == 0.0 { 1.0 } else { b.abs() };
    assert!(actual.len() == expected.len() && actual.iter().zip(expected).all(is_close), "{actual:?} ≠ {expected:?}");
}

pub fn exact(run: &Run) -> &[f64] {
    &run.problem.objective.regression().unwrap().exact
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

pub const OPTIMIZERS: [&str; 6] = ["gd", "momentum", "nesterov", "adagrad", "rmsprop", "adam"];

/// The cases of `verdicts.txt`: a link, and the verdicts that would be true of it.
pub fn verdict_cases() -> impl Iterator<Item = (String, Vec<&'static str>)> {
    include_str!("../verdicts.txt").lines().filter_map(|line| line.split_once(" => ")).map(|(setup, verdicts)| {
        let parts: Vec<&str> = setup.split_whitespace().collect();
        let query = format!("formula={}&theta={}&eta={}&{}", parts[0], parts[1], parts[2], parts[3..].concat());
        (query, verdicts.split(' ').collect())
    })
}
