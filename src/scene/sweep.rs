//! The same run at many learning rates.

use libm::{exp10, log10};

use super::rate_span;
use crate::{
    Outcome, Verdict,
    number::significant,
    problem::{MAX_MAP_OPERATIONS, Problem},
    work::Progress,
};

const RATES: usize = 140;

pub struct Sweep {
    /// From the lowest rate to the highest.
    pub trials: Vec<Trial>,
    /// The least rate at which the runs are no longer stable, if they show one.
    pub edge: Option<f64>,
}

pub struct Trial {
    pub eta: f64,
    pub verdict: Verdict,
    pub steps: usize,
}

impl Sweep {
    pub async fn run(problem: &Problem, progress: &Progress) -> Self {
        let (span, count) = (rate_span(problem), RATES.min(problem.most_runs(MAX_MAP_OPERATIONS)));
        let mut trials = Vec::new();
        for index in 0..count {
            // Each cell takes its roundest rate, since the best one is printed and 0.5 reads better than 0.491.
            let (middle, half) = (span.cell(index, count), span.length() / count as f64 / 2.0);
            let rounded = [1, 2, 3].map(|digits| significant(exp10(middle), digits));
            let eta = rounded.into_iter().find(|&rate| (log10(rate) - middle).abs() < half).unwrap_or(rounded[2]);
            let outcome = Outcome::in_slices(problem.at_rate(eta).descent(), &progress.part(index, count)).await;
            trials.push(Trial { eta, verdict: outcome.verdict, steps: outcome.history.steps() });
        }
        Self { edge: edge(&trials, problem.stable_below()), trials }
    }

    /// The trial that succeeded in the fewest steps.
    pub fn best(&self) -> Option<&Trial> {
        self.trials.iter().filter(|trial| trial.verdict.is_success()).min_by_key(|trial| trial.steps)
    }
}

/// Where the last stretch of successes gives way to swinging or divergence, with at most slow runs in between.
fn edge(trials: &[Trial], limit_in_theory: Option<f64>) -> Option<f64> {
    // One or two successes among failures are luck, and no stretch.
    let stretch = trials.windows(3).rposition(|three| three.iter().all(|trial| trial.verdict.is_success()))?;
    let last_success = stretch + 2;
    let first_failure = (last_success + 1..trials.len()).find(|&index| trials[index].verdict != Verdict::StepLimit)?;
    let is_unstable = matches!(trials[first_failure].verdict, Verdict::Oscillating | Verdict::Diverged);
    let between = trials[last_success].eta..=trials[first_failure].eta;
    is_unstable.then(|| limit_in_theory.filter(|limit| between.contains(limit)).unwrap_or(*between.end()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{testing::scene, work};

    fn sweep(query: &str) -> Sweep {
        work::finish(async |progress| Sweep::run(scene(query).problem(), progress).await)
    }

    #[test]
    fn the_edge_is_where_the_runs_turn_unstable() {
        assert_eq!(sweep("").edge, Some(1.0));
        // The minimum of each has a curvature of 2.
        for query in ["objective=plateau", "objective=plateau&theta=0.5", "formula=ln(1+x^2)"] {
            assert!(sweep(query).edge.is_some_and(|edge| (1.0..1.07).contains(&edge)), "{query}");
        }
    }

    #[test]
    fn no_edge_is_marked_where_the_runs_show_none() {
        for query in ["objective=plateau&theta=5", "formula=x^2+100y^2&theta=1,0", "formula=x"] {
            assert_eq!(sweep(query).edge, None, "{query}");
        }
    }

    #[test]
    fn reaching_a_target_is_a_success() {
        let sweep = sweep("stop=loss-below&tolerance=-0.9");
        assert_eq!((sweep.best().map(|best| best.verdict), sweep.edge), (Some(Verdict::Reached), Some(1.0)));
    }
}
