//! A fair race. The optimizers want very different rates, so each gets the one at which it succeeds soonest.

use strum::VariantArray;

use super::{Scene, rate_span};
use crate::{
    named::{apply, exported},
    number::{ranking, significant},
    optimizer::OptimizerName,
    problem::Problem,
    span::Span,
    verdict::succeeds_within,
    work::Progress,
};

/// An optimizer, with its best rate.
#[apply(exported!)]
#[derive(Clone, Copy)]
pub struct Entrant {
    pub optimizer: OptimizerName,
    pub eta: f64,
    /// The number of steps that it takes to succeed, if it does so at any rate.
    pub steps: Option<usize>,
}

/// Every optimizer, from the winner to the last.
pub async fn race(scene: &Scene, progress: &Progress) -> Vec<Entrant> {
    let mut entrants = Vec::new();
    for (index, &optimizer) in OptimizerName::VARIANTS.iter().enumerate() {
        let problem = Problem { method: scene.options.method_for(optimizer), ..scene.problem().clone() };
        entrants.push(enter(&problem, &progress.part(index, OptimizerName::VARIANTS.len())).await);
    }
    let steps: Vec<f64> = entrants.iter().map(|it| it.steps.map_or(f64::INFINITY, |steps| steps as f64)).collect();
    ranking(&steps).into_iter().map(|index| entrants[index]).collect()
}

async fn enter(problem: &Problem, progress: &Progress) -> Entrant {
    // The search reaches past the slider's ends. But an adaptive step is about η long, and one that is longer than the
    // picture is wide would win by a leap that nobody can see.
    let slider = rate_span(problem);
    let decades = Span::new(slider.low - 1.0, slider.high + if problem.method.is_adaptive() { 0.0 } else { 1.0 });
    let rough = rates(decades, 25.0);
    let optimizer = problem.method.name;
    // A rough pass sets a number of steps to beat, which cuts short every run of the fine one.
    let Some(to_beat) = quickest(problem, &rough, None, &progress.part(0, 2)).await else {
        return Entrant { optimizer, eta: lowest_ending(problem, &rough, &progress.part(1, 2)).await, steps: None };
    };
    let fine = quickest(problem, &rates(decades, 1.0), Some(to_beat), &progress.part(1, 2)).await;
    let (eta, steps) = fine.unwrap_or(to_beat);
    Entrant { optimizer, eta, steps: Some(steps) }
}

/// The rate that succeeds soonest, and its number of steps. `best` is the one to beat.
async fn quickest(
    problem: &Problem,
    rates: &[f64],
    mut best: Option<(f64, usize)>,
    progress: &Progress,
) -> Option<(f64, usize)> {
    for (index, &eta) in rates.iter().rev().enumerate() {
        let most_steps = best.map_or(usize::MAX, |(_, steps)| steps.saturating_sub(1));
        let part = progress.part(index, rates.len());
        if let Some(steps) = succeeds_within(problem.at_rate(eta).descent(), most_steps, &part).await
            && best.is_none_or(|(_, least)| steps < least)
        {
            best = Some((eta, steps));
        }
    }
    best
}

/// Rates with two significant digits, from the least, each at least `percent` per cent above the one before.
fn rates(decades: Span, percent: f64) -> Vec<f64> {
    let count = (decades.length() / libm::log10(1.0 + percent / 100.0)) as usize;
    let mut rates: Vec<f64> = (0..count).map(|index| significant(libm::exp10(decades.cell(index, count)), 2)).collect();
    rates.dedup();
    rates
}

/// For an optimizer that never succeeds, the rate that leaves it lowest without running away.
async fn lowest_ending(problem: &Problem, rates: &[f64], progress: &Progress) -> f64 {
    let mut best = (rates[rates.len() / 2], f64::INFINITY);
    for (index, &eta) in rates.iter().enumerate().step_by(3) {
        let run = problem.at_rate(eta).run(&progress.part(index, rates.len())).await;
        if run.verdict != crate::Verdict::Diverged && run.end.loss < best.1 {
            best = (eta, run.end.loss);
        }
    }
    best.0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        named::Named,
        scene::slider_rates,
        testing::{run, scene},
        work,
    };

    fn race_on(query: &str) -> Vec<Entrant> {
        work::finish(async |progress| race(&scene(query), progress).await)
    }

    #[test]
    fn each_entrant_has_its_best_rate_and_they_are_ranked() {
        for query in ["objective=valley", "objective=himmelblau", "data=flats-60&max-steps=2000"] {
            let entrants = race_on(query);
            assert!(entrants.is_sorted_by_key(|entrant| entrant.steps.unwrap_or(usize::MAX)));
            for Entrant { optimizer, eta, steps } in entrants {
                let steps_at = |eta: f64| {
                    let run = run(&format!("{query}&optimizer={}&eta={eta}", optimizer.name()));
                    run.verdict.is_success().then(|| run.steps())
                };
                assert_eq!(steps_at(eta), steps, "{query} {optimizer:?}");
                let others = slider_rates(scene(&format!("{query}&optimizer={}", optimizer.name())).problem());
                assert!(
                    others.into_iter().filter_map(steps_at).all(|other| Some(other) >= steps),
                    "{query} {optimizer:?}"
                );
            }
        }
    }

    #[test]
    fn where_nobody_can_win_everybody_still_gets_a_rate() {
        let entrants = race_on("formula=exp(-x)&max-steps=100");
        assert!(entrants.iter().all(|entrant| entrant.steps.is_none() && entrant.eta.is_normal()));
    }
}
