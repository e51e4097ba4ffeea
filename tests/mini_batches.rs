//! Stochastic descent: seeded, and judged with its noise in mind.

mod common;

use common::{assert_close, exact, plane, run};
use descent::{Verdict, random::Random};

#[test]
fn a_step_follows_the_gradient_of_the_rows_drawn() {
    let run = run("data=noisy-100&batch=3&seed=5&eta=0.1&max-steps=1");
    let (columns, mut random) = (run.problem.objective.regression().unwrap().columns(), Random::new(5));
    let mut theta = [0.0; 2];
    for row in (0..3).map(|_| random.below(100)) {
        let pull = 0.1 * 2.0 / 3.0 * columns[1][row];
        theta = [theta[0] + pull, theta[1] + pull * columns[0][row]];
    }
    assert_close(&run.end.theta, &theta, 1e-14);
}

#[test]
fn the_seed_decides_the_path() {
    let path = |seed| run(&format!("data=noisy-100&batch=4&max-steps=50&seed={seed}")).history;
    assert_eq!(path(1), path(1));
    assert_ne!(path(1), path(2));
}

#[test]
fn a_batch_of_every_row_is_plain_descent() {
    assert_eq!(run("data=line-20&batch=20").history, run("data=line-20").history);
}

#[test]
fn the_default_rate_converges_in_any_units() {
    for units in [[1.0; 3], [1e-9, 1e9, 1e-20], [1e3, 1.0, 1e30]] {
        for method in ["batch=1", "batch=16", "batch=4&optimizer=momentum"] {
            let run = run(&format!("{}&{method}", plane(units, 0.1)));
            assert_eq!(run.verdict, Verdict::Converged, "{method}");
            assert_close(&run.end.theta, exact(&run), 0.01);
        }
    }
}

#[test]
fn noise_is_told_from_a_crawl_and_from_divergence() {
    for (query, verdict) in [
        ("batch=1&eta=0.1&noise=5", Verdict::Oscillating),
        ("batch=1&eta=1e-5", Verdict::StepLimit),
        ("batch=1&eta=1", Verdict::Diverged),
        ("batch=1&eta=1&max-steps=30", Verdict::Diverged),
        ("batch=2&eta=0.6&max-steps=100", Verdict::Diverged),
        ("batch=1&eta=0.1&noise=0", Verdict::Converged),
    ] {
        assert_eq!(run(&format!("data=noisy-100&{query}")).verdict, verdict, "{query}");
    }
}
