//! Verdicts on awkward landscapes. Most cases are in `verdicts.txt`.

mod common;

use common::{run, verdict_cases};
use descent::{Verdict, named::Named};

#[test]
fn every_verdict_on_a_formula_is_true() {
    let judge = |(query, truths): (String, Vec<&str>)| {
        let verdict = run(&query).verdict.name();
        (!truths.contains(&verdict)).then(|| format!("{query} is {verdict}"))
    };
    assert_eq!(verdict_cases().filter_map(judge).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_verdict_on_data_is_true() {
    for (query, verdict) in [
        ("data=line-20&eta=0.014", Verdict::Diverged),
        ("data=line-20&eta=0.01387&max-steps=20", Verdict::Diverged),
        ("data=line-20&eta=0.01386&max-steps=2000", Verdict::StepLimit),
        ("data=line-20&theta=50,100&max-steps=50", Verdict::StepLimit),
        ("data=line-20&theta=5,2000&stop=loss-change&tolerance=0.1", Verdict::Stalled),
        ("data=line-20&eta=1e-12&stop=loss-change", Verdict::Stalled),
        ("data=line-20&tolerance=0", Verdict::StepLimit),
        ("data=line-20&stop=loss-below&tolerance=1", Verdict::StepLimit),
        ("data=line-20&stop=loss-below&tolerance=1.02", Verdict::Reached),
        ("data=line-20&optimizer=momentum&eta=0.02", Verdict::Converged),
        ("data=line-20&optimizer=nesterov", Verdict::Diverged),
        ("data=noisy-100&theta=1e100,-1e100&eta=0.3", Verdict::Converged),
        ("data=flats-60&eta=1", Verdict::Oscillating),
    ] {
        assert_eq!(run(query).verdict, verdict, "{query}");
    }
}

#[test]
fn converged_means_within_one_percent_or_the_floor() {
    // The rule fires wherever the run starts.
    let converges = |minimum: f64, start: f64| {
        run(&format!("formula=(x-({minimum}))^2&theta={start}&stop=gradient&tolerance=1e9")).verdict
            == Verdict::Converged
    };
    for (minimum, allowed) in [(1e6, 1e4), (-2.5, 0.025), (0.1, 0.001), (0.05, 0.005), (0.011, 0.0089), (0.0, 0.01)] {
        for side in [-1.0, 1.0] {
            assert!(converges(minimum, minimum + side * 0.99 * allowed), "{minimum}");
            assert!(!converges(minimum, minimum + side * 1.01 * allowed), "{minimum}");
        }
    }
}
