//! A start and a rate for a typed formula on which the usual ones fail. They are found by trying them.

use std::rc::Rc;

use super::defaults::{Defaults, Guess};
use crate::{
    Descent, Point, Settings,
    descent::Minima,
    formula::Formula,
    number::{difference, largest, ranking, round_down, significant, sorted, to_grain},
    objective::{Hessian, Minimum, NEAR, Objective, minimum_downhill},
    optimizer::Plain,
    span::Span,
    verdict::succeeds_within,
    work::Progress,
};

/// Starts are tried at these distances from a minimum, once the usual start has failed.
const OFFSETS: [f64; 12] = [2.0, -2.0, 1.0, -1.0, 0.5, -0.5, 0.2, -0.2, 0.1, -0.1, 0.05, -0.05];

/// The trials end once they have made this many operations, which take some tens of milliseconds.
const BUDGET: f64 = 1e7;

pub struct Tuned {
    pub guess: Guess,
    /// What to show, if the default range does not hold the start and the minimum.
    pub frame: Option<Vec<Span>>,
}

/// `None` if the usual guess converges, or if it can at least begin and nothing that was tried does better.
pub(super) async fn tune(formula: &Rc<Formula>, defaults: &Defaults, progress: &Progress) -> Option<Tuned> {
    let usual = &defaults.guess;
    let is_too_long = formula.operations() * Settings::default().max_steps as f64 > BUDGET;
    if is_defined(formula, &usual.theta) && (is_too_long || converges(formula, usual, progress).await) {
        return None;
    }
    let seeds = seeds(formula, &usual.theta, progress).await;
    let minima = minima_below(formula, &seeds, if is_too_long { 0 } else { 3 }, progress).await;
    let deadline = progress.operations() + BUDGET;
    for minimum in minima.iter().filter(|minimum| is_rounded(formula, minimum)) {
        for guess in guesses(formula, &usual.theta, minimum) {
            if progress.operations() < deadline && converges(formula, &guess, progress).await {
                let reach = 1.25 * largest(&difference(&guess.theta, &minimum.theta));
                return Some(Tuned { frame: frame(defaults, &guess.theta, &minimum.theta, reach), guess });
            }
        }
    }
    let start = seeds.into_iter().next().filter(|_| !is_defined(formula, &usual.theta))?;
    Some(Tuned { frame: frame(defaults, &start, &start, 5.0), guess: Guess::from_start(formula, start) })
}

/// Whether a minimum is neither a kink nor a flat bottom. At those, a fixed rate converges only by landing on the very
/// spot, which would hide what they have to teach.
fn is_rounded(formula: &Formula, minimum: &Minimum) -> bool {
    let beside: Vec<f64> = minimum.theta.iter().map(|value| value + NEAR).collect();
    let [here, nearby] = [&minimum.theta, &beside].map(|theta| Hessian::of(formula, theta).steepest());
    minimum.curvature.is_some() || (!formula.has_kinks() && here > 1e-3 * nearby)
}

/// The usual start, and then starts ever nearer to the minimum, each with every rate that suits the minimum.
fn guesses(formula: &Formula, usual: &[f64], minimum: &Minimum) -> impl Iterator<Item = Guess> {
    let beside = |offset: f64| {
        let parts = minimum.theta.iter().zip([offset, 0.75 * offset]);
        parts.map(|(centre, offset)| to_grain(centre + offset, offset.abs() / 5.0)).collect()
    };
    let curvature = Hessian::of(formula, &minimum.theta).steepest();
    // A start that happens to be another minimum would converge, and show nothing.
    let is_usable = |theta: &Vec<f64>| is_defined(formula, theta) && formula.minimum_near(theta).is_none();
    let starts = [usual.to_vec()].into_iter().chain(OFFSETS.map(beside)).filter(is_usable);
    starts.flat_map(move |theta| rates_for(curvature).map(move |eta| Guess { theta: theta.clone(), eta }))
}

/// Whether a search from many places, among them `start`, finds any minimum at all.
pub async fn has_a_minimum(formula: &Formula, start: &[f64], progress: &Progress) -> bool {
    if minimum_downhill(formula, start).is_some() {
        return true;
    }
    let seeds = seeds(formula, start, progress).await;
    !minima_below(formula, &seeds, 1, progress).await.is_empty()
}

async fn converges(formula: &Rc<Formula>, &Guess { ref theta, eta }: &Guess, progress: &Progress) -> bool {
    let descent = Descent::new(formula.clone(), Box::new(Plain), theta, Settings { eta, ..Settings::default() });
    succeeds_within(descent, usize::MAX, &progress.between(0.0, 0.0)).await.is_some()
}

fn is_defined(formula: &Formula, theta: &[f64]) -> bool {
    Point::at(formula, theta).is_finite()
}

/// Round rates for a minimum of this curvature. The first is pleasant to watch, the next ones are ever closer to the
/// limit for a long valley, and the last ones are timid, for a valley whose walls are steeper than its bottom.
fn rates_for(curvature: f64) -> impl Iterator<Item = f64> {
    let round = |share: f64| round_down(share / curvature);
    let rates = [round(0.2), round(0.5), significant(1.0 / curvature, 2), significant(1.8 / curvature, 2), round(0.03)];
    rates.into_iter().filter(move |_| curvature.is_normal())
}

fn frame(defaults: &Defaults, start: &[f64], centre: &[f64], reach: f64) -> Option<Vec<Span>> {
    let is_in_range = |theta: &[f64]| defaults.range.iter().zip(theta).all(|(span, &value)| span.contains(value));
    let frame = centre.iter().map(|&centre| Span::around(centre, reach));
    (!is_in_range(start) || !is_in_range(centre)).then(|| frame.collect())
}

/// Up to `most` different minima that lie downhill from the seeds.
async fn minima_below(formula: &Formula, seeds: &[Vec<f64>], most: usize, progress: &Progress) -> Vec<Minimum> {
    let mut minima = Minima::default();
    for seed in seeds {
        if minima.found.len() < most {
            minimum_downhill(formula, seed).map(|minimum| minima.add(minimum));
            progress.report(1_000.0 * formula.operations(), 0.0).await;
        }
    }
    minima.found
}

/// Places from which to look for a minimum: `first`, and then the nearest and the lowest of many where J is defined.
async fn seeds(formula: &Formula, first: &[f64], progress: &Progress) -> Vec<Vec<f64>> {
    let values = telling_values(formula);
    let mut places = Vec::new();
    for &x in &values {
        let ys = if formula.dimension() == 1 { &values[..1] } else { &values[..] };
        let row = ys.iter().map(|&y| Point::at(formula, &[x, y][..formula.dimension()]));
        places.extend(row.filter(|point| point.is_finite()));
        progress.report(ys.len() as f64 * formula.operations(), 0.0).await;
    }
    let mut seeds: Vec<Vec<f64>> = is_defined(formula, first).then(|| first.to_vec()).into_iter().collect();
    let keys: [fn(&Point) -> f64; 2] = [|point| largest(&point.theta), |point| point.loss];
    for key in keys {
        let order = ranking(&places.iter().map(key).collect::<Vec<_>>());
        seeds.extend(order.into_iter().take(8).map(|index| places[index].theta.clone()));
    }
    seeds
}

/// Round numbers of every size, and numbers beside and between those in the formula, where its domain may begin.
fn telling_values(formula: &Formula) -> Vec<f64> {
    let own = sorted(&formula.numbers().map(f64::abs).filter(|number| number.is_finite()).take(8).collect::<Vec<_>>());
    let between = own.windows(2).map(|pair| (pair[0] + pair[1]) / 2.0);
    let beside = own.iter().flat_map(|number| [number - 0.5, number + 0.5, number + 2.0]);
    let round = [0.003, 0.03, 0.3, 1.0, 3.0, 10.0, 30.0, 100.0, 1e3, 1e4, 1e6];
    round.into_iter().chain(beside).chain(between).flat_map(|value| [value, -value]).collect()
}

#[cfg(test)]
mod tests {
    use crate::{
        Verdict,
        testing::{assert_close, run},
    };

    #[test]
    fn whatever_plain_descent_can_solve_converges_untouched() {
        for (formula, minimum) in [
            ("0.01x^2", &[0.0][..]),
            ("1e-9(x-3)^2", &[3.0]),
            ("0.001(x-50)^2", &[50.0]),
            ("log(x-5)^2", &[6.0]),
            ("x-ln(x-700)", &[701.0]),
            ("-ln(x-20)-ln(21-x)", &[20.5]),
            ("-sqrt(1-(x+40)^2)", &[-40.0]),
            ("4(1/x^12-1/x^6)", &[1.122462]),
            ("-exp(-(x-30)^2)", &[30.0]),
            ("cosh(x-25)", &[25.0]),
            ("x^2-x^4", &[0.0]),
            ("(1-x)^2+10(y-x^2)^2", &[1.0, 1.0]),
            ("(1-x)^2+100(y-x^2)^2", &[1.0, 1.0]),
            ("(1.5-x+xy)^2+(2.25-x+xy^2)^2+(2.625-x+xy^3)^2", &[3.0, 0.5]),
            ("-cos(x)cos(y)exp(-(x-π)^2-(y-π)^2)", &[std::f64::consts::PI; 2]),
            ("ln(x-10)^2+ln(-y-10)^2", &[11.0, -11.0]),
        ] {
            let run = run(&format!("formula={formula}"));
            assert_eq!(run.verdict, Verdict::Converged, "{formula}");
            assert_close(&run.minimum.unwrap().theta, minimum, 1e-6);
        }
    }

    #[test]
    fn the_usual_start_and_rate_stay_wherever_they_work_or_nothing_does() {
        for (query, start, eta) in [
            ("formula=x^2", 2.0, 0.1),
            ("formula=x^4", 2.0, 0.01),
            ("formula=x^3", 2.0, 0.02),
            ("formula=|x|", 2.0, 0.1),
            ("formula=log(x-5)^2&theta=7", 7.0, 0.1),
            ("formula=0.01x^2&eta=20", 2.0, 20.0),
            ("formula=0.01x^2&optimizer=adam", 2.0, 0.1),
        ] {
            let problem = run(query).problem;
            assert_eq!((problem.start[0], problem.settings.eta), (start, eta), "{query}");
        }
    }

    #[test]
    fn a_tuned_run_has_some_way_to_go() {
        assert!(run("formula=(x-1)^2(x-3)^2").steps() > 10);
    }

    #[test]
    fn a_formula_with_no_minimum_still_gets_a_start_in_its_domain() {
        assert_eq!(run("formula=ln(x-50)").verdict, Verdict::OutOfDomain);
    }
}
