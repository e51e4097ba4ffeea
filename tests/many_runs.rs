//! A run gives the same bits however it is taken: alone, a step at a time, or in a batch with others.

mod common;

use common::{OPTIMIZERS, assert_close, options, run};
use descent::{
    Descent, Problem, Verdict, basins,
    descent::{Starts, Survey, Tally},
};

const RULES: [&str; 5] = ["loss-change", "gradient", "any-gradient", "relative-gradient", "loss-below"];

/// Every run of the tally ends at the same step and minimum when it is taken alone.
#[track_caller]
fn assert_agrees(tally: &Tally, query: &str) {
    let problem = Problem::new(&options(query)).unwrap();
    for (index, &label) in tally.labels.iter().enumerate() {
        let mut alone = problem.clone();
        alone.eta = tally.starts.place(&problem, index, &mut alone.start);
        let (run, from) = (Descent::new(&alone).run(), &alone.start);
        assert_eq!(label >= 0, run.verdict == Verdict::Converged, "{query} from {from:?}");
        if let Some(minimum) = &run.minimum {
            assert_eq!(tally.steps[index] as usize, run.steps(), "{query} from {from:?}");
            let mut pairs = minimum.theta.iter().zip(&tally.basins[label as usize].minimum.theta);
            assert!(pairs.all(|(a, b)| (a - b).abs() < 0.011), "{query} from {from:?}");
        }
    }
}

#[test]
fn batches_equal_single_runs_under_every_optimizer_and_rule() {
    for objective in ["objective=himmelblau&eta=0.01", "data=noisy-100&eta=0.1", "data=flats-60&batch=30&eta=0.05"] {
        for (optimizer, rule) in OPTIMIZERS.into_iter().flat_map(|optimizer| RULES.map(|rule| (optimizer, rule))) {
            let query = format!("{objective}&optimizer={optimizer}&stop={rule}&tolerance=1e-4&max-steps=300&grid=5,3");
            assert_agrees(&basins(&options(&query)).unwrap(), &query);
        }
    }
}

#[test]
fn mini_batch_runs_may_end_at_different_steps() {
    for optimizer in OPTIMIZERS {
        let query = format!("data=line-20&batch=7&eta=0.0035&optimizer={optimizer}&tolerance=2&max-steps=60&grid=5,3");
        let tally = basins(&options(&query)).unwrap();
        assert!(tally.steps.iter().any(|&steps| steps != tally.steps[0]), "{query}");
        assert_agrees(&tally, &query);
    }
}

#[test]
fn every_label_agrees_with_run_on_awkward_landscapes() {
    for query in [
        "formula=(x-3)^4&eta=0.01&tolerance=1e-10&range=0,6&grid=41",
        "formula=max(0,|x|-1)&eta=0.3&grid=41",
        "formula=x-ln(x)&eta=1.5&range=0,5&grid=41",
        "formula=sin(5x)/(1+x^2)&eta=0.1&grid=101",
        "formula=|x|+|y|&eta=0.5&range=-2.25,2.25,-2.25,2.25&grid=9,9",
        "formula=(x+y-2)^2&eta=0.1&grid=9,7",
        "formula=(x^2+y^2-4)^2&eta=0.01&grid=9,9",
        "formula=(xy-1)^2&eta=0.02&grid=9,9",
        "formula=x^2y^2&eta=0.02&grid=9,9",
        "objective=saddle&grid=9,9",
        "objective=rastrigin&optimizer=momentum&grid=19,17",
    ] {
        let tally = basins(&options(query)).unwrap();
        assert!(!tally.basins.is_empty(), "{query}");
        assert_agrees(&tally, query);
    }
}

#[test]
fn a_sweep_of_rates_agrees_with_run() {
    let query = "objective=two-wells&max-steps=500";
    let rates = Starts::Rates((1..40).map(|index| 0.01 * f64::from(index)).collect());
    assert_agrees(&Survey::new(&Problem::new(&options(query)).unwrap(), rates).finish(), query);
}

#[test]
fn a_map_finds_each_minimum_once() {
    let tally = basins(&options("objective=himmelblau&grid=33,27")).unwrap();
    let found: Vec<f64> = tally.basins.iter().flat_map(|basin| basin.minimum.theta.clone()).collect();
    assert_close(&found, &[-3.77931, -3.283186, -2.805118, 3.131312, 3.0, 2.0, 3.584428, -1.848126], 1e-6);
    assert_eq!(tally.basins.iter().map(|basin| basin.count).sum::<usize>(), 33 * 27);
    for (query, count) in [("formula=x^2-y^2&grid=9,9", 0), ("formula=(x-50)^4&range=49,51&grid=20", 1)] {
        assert_eq!(basins(&options(query)).unwrap().basins.len(), count, "{query}");
    }
}

#[test]
fn restarts_are_seeded_and_lead_to_the_lowest_minimum() {
    let restarted = |more: &str| run(&format!("objective=two-wells&restarts=20&{more}"));
    assert_close(&restarted("seed=1").end.theta, &[-1.057454], 1e-3);
    assert_eq!(restarted("seed=1").history, restarted("seed=1").history);
    assert_ne!(restarted("seed=1").history, restarted("seed=2").history);
    assert_eq!(restarted("theta=1.5").problem.start, [1.5]);
    assert_agrees(&restarted("").problem.restarts.unwrap(), "objective=two-wells");
}

#[test]
fn stepping_gives_the_same_run() {
    for scene in ["objective=valley", "data=flats-60&batch=5&schedule=cosine", "eta=1.1&theta=1e150", "formula=ln(x)"] {
        for optimizer in OPTIMIZERS {
            let query = format!("{scene}&optimizer={optimizer}&max-steps=200");
            let whole = run(&query);
            let mut descent = Descent::new(&whole.problem);
            for step in 1..=70 {
                descent.step();
                assert_eq!(descent.point().theta, whole.history.theta_at(step), "{query}");
            }
            let rest = descent.run();
            assert_eq!((rest.verdict, rest.history, rest.end), (whole.verdict, whole.history, whole.end), "{query}");
        }
    }
}
