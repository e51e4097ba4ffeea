//! A fair race: the optimizers want very different rates, so each gets the one that suits it.

use super::slider_rates;
use crate::{
    Options, Problem,
    descent::{Method, Optimizer, Starts, Survey},
    named::Named,
};

/// The work that the search may spend on one trial run, which keeps a click quick on large problems.
const WORK_PER_TRIAL: f64 = 20_000.0;

/// Each optimizer with the rate at which it converges soonest from the problem's start, or a cautious one.
pub fn race(options: &Options, problem: &Problem) -> Vec<(Optimizer, f64)> {
    let entrant = |&optimizer: &Optimizer| {
        let mut options = options.method;
        options.optimizer = Some(optimizer);
        let mut trial = Problem { method: Method::new(&options), ..problem.clone() };
        trial.method.max_steps = trial.method.max_steps.min((WORK_PER_TRIAL / problem.work_per_step()) as usize);
        let rates = slider_rates(&trial);
        let tally = Survey::new(&trial, Starts::Rates(rates.clone())).finish();
        let quickest =
            (0..rates.len()).filter(|&index| tally.labels[index] >= 0).min_by_key(|&index| tally.steps[index]);
        (optimizer, rates[quickest.unwrap_or(rates.len() / 2)])
    };
    Optimizer::ALL.iter().map(entrant).collect()
}
