//! Each rule ends a run at the first step where it holds, unless that is in mid-swing.

mod common;

use common::run;
use descent::{Run, Verdict};

#[track_caller]
fn assert_ends_when(query: &str, holds: impl Fn(&Run, usize) -> bool) {
    let run = run(&format!("formula=(x-1)^2+3(y+2)^2&theta=4,4&eta=0.05&tolerance=1e-4&{query}"));
    assert_eq!((1..=run.steps()).find(|&step| holds(&run, step)), Some(run.steps()), "{query}");
}

#[test]
fn each_rule_fires_by_its_definition() {
    let slopes = |run: &Run, step| run.point_at(step).gradient;
    let is_small = |slope: &f64| slope.abs() <= 1e-4;
    assert_ends_when("stop=loss-change", |run, step| {
        (run.history.loss[step] - run.history.loss[step - 1]).abs() < 1e-4
    });
    assert_ends_when("stop=gradient", |run, step| slopes(run, step).iter().all(is_small));
    assert_ends_when("stop=any-gradient", |run, step| slopes(run, step).iter().any(is_small));
    assert_ends_when("stop=loss-below", |run, step| run.history.loss[step] < 1e-4);
    assert_ends_when("stop=relative-gradient", |run, step| {
        slopes(run, step)[0].hypot(slopes(run, step)[1]) <= 1e-4 * 2f64.hypot(12.0)
    });
}

#[test]
fn rules_that_need_no_step_are_tried_at_the_start() {
    for (query, verdict, steps) in [
        ("theta=2.5&stop=gradient", Verdict::Converged, 0),
        ("theta=2.5&stop=relative-gradient&optimizer=adam", Verdict::Converged, 0),
        ("theta=2.5&stop=loss-change", Verdict::Converged, 1),
        ("theta=2&stop=loss-below&tolerance=-0.5", Verdict::Reached, 0),
        ("data=line-20&theta=-10.3,2&stop=any-gradient", Verdict::Stalled, 0),
    ] {
        assert_eq!((run(query).verdict, run(query).steps()), (verdict, steps), "{query}");
    }
}

#[test]
fn a_firing_in_mid_swing_does_not_end_the_run() {
    let bounce = run("eta=1&max-steps=50");
    assert_eq!((bounce.history.loss[1], bounce.steps()), (bounce.history.loss[0], 50));

    let swing = run("optimizer=momentum&momentum=0.5&eta=0.75");
    assert_eq!((swing.history.loss[2], swing.verdict), (swing.history.loss[1], Verdict::Converged));
}

#[test]
fn a_run_ends_before_a_point_that_is_not_finite() {
    for query in ["eta=1.1", "eta=1e300", "formula=x-ln(x)&theta=2&eta=5", "data=flats-60&eta=50"] {
        let run = run(query);
        assert!(run.steps() < 10_000, "{query}");
        assert!(run.history.theta.iter().chain(&run.history.loss).chain(&run.end.gradient).all(|it| it.is_finite()));
    }
}
