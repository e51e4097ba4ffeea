//! Any link is refused with a reason or gives a finite run, and whatever is written into a link reads back.
#![no_main]

use descent::internals::{link, small_options};

libfuzzer_sys::fuzz_target!(|query: &str| {
    assert_eq!(link::parse(&link::write("formula", query)), [("formula".into(), query.into())]);
    let Some(options) = small_options(query) else { return };
    match descent::run(&options) {
        Ok(run) => assert!(run.history.theta.iter().chain(&run.history.loss).all(|value| value.is_finite())),
        Err(error) => assert!(!error.option.is_empty()),
    }
});
