//! Any link is refused with a reason or gives a finite run, and whatever is written into a link reads back.
#![no_main]

use descent::{Options, options::link};

libfuzzer_sys::fuzz_target!(|query: &str| {
    assert_eq!(link::parse(&link::write("formula", query)), [("formula".into(), query.into())]);
    let Ok(mut options) = Options::from_link(query) else { return };
    // Large amounts of honest work would only slow the search.
    options.method.max_steps = Some(options.method.max_steps.map_or(20, |steps| steps.min(20)));
    options.objective.points = options.objective.points.map(|points| points.min(200));
    options.restarts = options.restarts.min(5);
    match descent::run(&options) {
        Ok(run) => assert!(run.history.theta.iter().chain(&run.history.loss).all(|value| value.is_finite())),
        Err(error) => assert!(!error.option.is_empty()),
    }
});
