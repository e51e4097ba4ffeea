//! A run gives the same bits alone as in lockstep with others.

use super::*;
use crate::{
    StopRule,
    named::Named,
    testing::{assert_close, optimizers, options, run},
};

fn map(query: &str) -> Multistart {
    basins(&options(query)).unwrap()
}

/// Every run ends at the same step and the same minimum when it is taken alone.
#[track_caller]
fn assert_agrees(many: &Multistart, query: &str) {
    let problem = Problem::of(&options(query)).unwrap();
    for (index, arrival) in many.arrivals.iter().enumerate() {
        let mut alone = problem.clone();
        many.starts.write(&problem, index, &mut alone.start);
        let (run, from) = (work::finish(async |progress| alone.run(progress).await), &alone.start);
        assert_eq!(arrival.steps, run.verdict.is_success().then(|| run.steps() as u32), "{query} from {from:?}");
        if let Some(minimum) = &run.minimum {
            let mut pairs = minimum.theta.iter().zip(&many.basins[arrival.basin.unwrap() as usize].minimum.theta);
            assert!(pairs.all(|(a, b)| (a - b).abs() < 0.011), "{query} from {from:?}");
        }
    }
}

#[test]
fn lockstep_equals_single_runs_under_every_optimizer_and_rule() {
    for objective in ["objective=himmelblau&eta=0.01", "data=noisy-100&eta=0.1", "data=flats-60&batch=30&eta=0.05"] {
        for (optimizer, rule) in optimizers().flat_map(|it| StopRule::names().into_iter().map(move |rule| (it, rule))) {
            let query = format!("{objective}&optimizer={optimizer}&stop={rule}&tolerance=1e-4&max-steps=300&grid=5,3");
            assert_agrees(&map(&query), &query);
        }
    }
}

#[test]
fn mini_batch_runs_may_end_at_different_steps() {
    for optimizer in optimizers() {
        let rule = "stop=loss-below&tolerance=2&max-steps=3000";
        let query = format!("data=line-20&batch=7&eta=0.0035&optimizer={optimizer}&{rule}&grid=5,5");
        let many = map(&query);
        assert!(many.arrivals.iter().any(|arrival| arrival.steps != many.arrivals[0].steps), "{query}");
        assert_agrees(&many, &query);
    }
}

#[test]
fn every_label_agrees_with_run_on_awkward_landscapes() {
    for query in [
        "formula=(x-3)^4&eta=0.1&tolerance=1e-13&range=2.9,3.1&max-steps=20000&grid=21",
        "formula=max(0,|x|-1)&eta=0.3&grid=41",
        "formula=x-ln(x)&eta=1.5&range=0,5&grid=41",
        "formula=sin(5x)/(1+x^2)&eta=0.1&grid=101",
        "formula=0.001sin(1000x)&eta=1e-5&tolerance=1e-7&range=0,0.02&grid=101",
        "formula=|x|+|y|&eta=0.5&range=-2.25,2.25,-2.25,2.25&grid=9,9",
        "formula=(x+y-2)^2&eta=0.1&grid=9,7",
        "formula=(x^2+y^2-4)^2&eta=0.01&grid=9,9",
        "formula=(xy-1)^2&eta=0.02&grid=9,9",
        "formula=x^2y^2&eta=0.02&grid=9,9",
        "objective=saddle&grid=9,9",
        "objective=rastrigin&optimizer=momentum&grid=19,17",
        "noise=0.01&batch=4&eta=0.05&max-steps=2000&grid=3,3",
    ] {
        let many = map(query);
        assert!(!many.basins.is_empty(), "{query}");
        assert_agrees(&many, query);
    }
}

#[test]
fn a_map_finds_each_minimum_once() {
    let many = map("objective=himmelblau&grid=33,27");
    let found: Vec<f64> = many.basins.iter().flat_map(|basin| basin.minimum.theta.clone()).collect();
    assert_close(&found, &[-3.77931, -3.283186, -2.805118, 3.131312, 3.0, 2.0, 3.584428, -1.848126], 1e-6);
    assert_eq!(many.basins.iter().map(|basin| basin.count).sum::<usize>(), 33 * 27);
    for (query, count) in [
        ("formula=x^2-y^2&grid=9,9", 0),
        ("formula=(x-50)^4&eta=0.1&range=49.995,50.005&grid=20", 1),
        ("eta=1&range=2.49,2.51&max-steps=50&grid=20", 0),
    ] {
        assert_eq!(map(query).basins.len(), count, "{query}");
    }
}

#[test]
fn a_run_that_reaches_its_target_belongs_to_the_minimum_that_it_was_heading_for() {
    let labels = |query: &str| map(query).arrivals.iter().map(|arrival| arrival.basin).collect::<Vec<_>>();
    for (scene, target) in [("objective=himmelblau&grid=12,12", 5), ("data=line-20&grid=4,4", 2)] {
        assert_eq!(labels(&format!("{scene}&stop=loss-below&tolerance={target}")), labels(scene), "{scene}");
    }
    let endless = map("formula=x^3&eta=0.01&range=-2,-1&stop=loss-below&tolerance=-20&grid=5");
    assert!(endless.basins.is_empty() && endless.arrivals.iter().all(|arrival| arrival.steps.is_some()));
}

#[test]
fn restarts_are_seeded_and_lead_to_the_lowest_minimum() {
    let restarted = |more: &str| run(&format!("objective=two-wells&restarts=20&{more}"));
    assert_close(&restarted("seed=1").end.theta, &[-1.057454], 1e-3);
    assert_eq!(restarted("seed=1").history, restarted("seed=1").history);
    assert_ne!(restarted("seed=1").history, restarted("seed=2").history);
    assert_eq!(restarted("theta=1.5").problem.start, [1.5]);
    assert!(restarted("stop=loss-below&tolerance=0").end.theta[0] < 0.0);
    assert_agrees(&restarted("").problem.restarts.unwrap(), "objective=two-wells");
}

#[test]
fn a_grid_must_fit_the_objective_and_the_time_there_is() {
    for (query, cause) in [
        ("grid=4,4", Fault::WrongCount),
        ("objective=saddle&grid=4", Fault::WrongCount),
        ("objective=saddle&grid=2048,2048&max-steps=1000000", Fault::TooManyCells),
    ] {
        let error = basins(&options(query)).err().expect(query);
        assert_eq!((error.option.as_str(), error.cause), ("grid", cause), "{query}");
    }
}
