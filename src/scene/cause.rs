//! Why a run ended as it did.

use super::{Plane, Scene};
use crate::{Problem, Run, Verdict, descent::StopRule, named::named, objective::Scale, span::Span};

named! {
    pub enum Cause {
        /// It converged, but there is lower ground in view.
        LocalMinimum = "local-minimum",
        RateTooHigh = "rate-too-high",
        RateTooLow = "rate-too-low",
        RateDecayed = "rate-decayed",
        TooFewSteps = "too-few-steps",
        LooseTolerance = "loose-tolerance",
        OneComponent = "one-component",
        UnequalScales = "unequal-scales",
        IllConditioned = "ill-conditioned",
        Flat = "flat",
        Perched = "perched",
        Kink = "kink",
        Noise = "noise",
        Unbounded = "unbounded",
        Overstep = "overstep",
    }
}

/// Past this ratio of curvatures, plain descent cannot finish in its usual 10,000 steps at any rate.
const HOPELESS_CONDITION: f64 = 2_000.0;

impl Cause {
    /// What kept the reader's run from the best outcome. `None` if nothing did.
    pub fn of(scene: &Scene) -> Option<Self> {
        let run = scene.run();
        let Run { problem, history, .. } = run;
        let has_fallen = run.end.loss < history.loss[0];
        let is_stable = problem.stable_below().is_none_or(|limit| problem.eta < limit);
        let blame_the_rate =
            || badly_scaled(problem).filter(|&it| it == Self::UnequalScales).unwrap_or(Self::RateTooHigh);
        Some(match run.verdict {
            Verdict::Reached => return None,
            Verdict::Converged => return sees_lower_ground(scene).then_some(Self::LocalMinimum),
            Verdict::Stationary => Self::Perched,
            Verdict::OutOfDomain => Self::Overstep,
            Verdict::Diverged if has_fallen && is_stable && problem.objective.least_loss().is_none() => Self::Unbounded,
            Verdict::Oscillating if problem.batch.is_some() => Self::Noise,
            Verdict::Oscillating if jumps_a_kink(run) => Self::Kink,
            Verdict::Diverged | Verdict::Oscillating => blame_the_rate(),
            Verdict::Stalled | Verdict::StepLimit => Self::of_a_crawl(run),
        })
    }

    fn of_a_crawl(run: &Run) -> Self {
        let Run { problem, end, .. } = run;
        let is_stalled = run.verdict == Verdict::Stalled;
        let curvature = problem.objective.steepest_at(&end.theta);
        // An adaptive step is about η long whatever the slope.
        let is_timid = match problem.method.stability() {
            Some(_) => problem.eta * curvature.max(problem.objective.steepest_at(&problem.start)) < 0.01,
            None => problem.eta < 1e-3 * problem.range[0].length(),
        };
        // The last stretch down to a flat bottom, as on x⁴, is no plateau: its end is in sight.
        let has_end_in_sight = curvature > 1e-6 && end.gradient.iter().all(|slope| slope.abs() < 0.03 * curvature);
        let is_flat = curvature < (0.05 * usual_curvature(run)).min(0.1) && !has_end_in_sight;
        let tolerance = problem.stop.tolerance;
        let is_steep = |slope: &f64| slope.abs() > tolerance;
        if is_stalled && problem.stop.rule == StopRule::AnyGradient && end.gradient.iter().any(is_steep) {
            Self::OneComponent
        } else if !is_stalled && (problem.method.max_steps < 100 || problem.objective.is_minimum(&end.theta)) {
            Self::TooFewSteps
        } else if let Some(cause) = badly_scaled(problem) {
            cause
        } else if problem.method.rate_share(run.steps()) < 0.01 {
            Self::RateDecayed
        } else if bounces(run) {
            Self::RateTooHigh
        } else if is_flat {
            Self::Flat
        } else if is_timid {
            Self::RateTooLow
        } else if is_stalled {
            Self::LooseTolerance
        } else {
            Self::TooFewSteps
        }
    }
}

/// Whether the last step all but undid the one before it.
fn bounces(run: &Run) -> bool {
    let back = |steps: usize| run.history.distance(run.steps().saturating_sub(steps), run.steps());
    run.problem.batch.is_none() && back(2) < 0.02 * back(1)
}

/// Whether one of the last steps crossed a corner, where the slope flips at once instead of passing through zero.
fn jumps_a_kink(run: &Run) -> bool {
    let crosses = |step: usize| {
        let (from, to) = (run.history.theta_at(step), run.history.theta_at(step + 1));
        let rise = |share: f64| -> f64 {
            let point: Vec<f64> = from.iter().zip(to).map(|(from, to)| from + (to - from) * share).collect();
            run.problem.objective.at(&point).1.iter().enumerate().map(|(i, slope)| slope * (to[i] - from[i])).sum()
        };
        let mut ends = [0.0, 1.0];
        for _ in 0..12 {
            let middle = (ends[0] + ends[1]) / 2.0;
            ends[usize::from(rise(middle) > 0.0)] = middle;
        }
        rise(ends[1]) - rise(ends[0]) > 0.2 * (rise(0.0).abs() + rise(1.0).abs())
    };
    run.problem.objective.formula().is_some() && (run.steps().saturating_sub(16)..run.steps()).any(crosses)
}

/// Data whose curvatures are too unequal for any one rate, and whether scaling would help.
fn badly_scaled(problem: &Problem) -> Option<Cause> {
    let regression = problem.objective.regression().filter(|it| it.steepest > HOPELESS_CONDITION * it.shallowest)?;
    Some(if regression.scale == Scale::None { Cause::UnequalScales } else { Cause::IllConditioned })
}

/// How sharply the landscape bends, at the ends of the run and along a line through its range.
fn usual_curvature(run: &Run) -> f64 {
    let Problem { objective, range, start, .. } = &run.problem;
    let across = |index| objective.steepest_at(&range.iter().map(|span| span.cell(index, 8)).collect::<Vec<_>>());
    let at_the_ends = objective.steepest_at(start).max(objective.steepest_at(&run.end.theta));
    Span::of((0..8).map(across)).include(at_the_ends).high
}

fn sees_lower_ground(scene: &Scene) -> bool {
    let (Some(minimum), None) = (&scene.run().minimum, scene.objective().least_loss()) else { return false };
    let heights = Plane::of(scene).heights(scene.range, if scene.is_curve() { [512, 1] } else { [49, 49] });
    // A lone value is no ground: x^x has one at each negative whole number.
    let ground =
        Span::of(heights.windows(2).filter(|pair| !(pair[0] + pair[1]).is_nan()).map(|pair| pair[0].min(pair[1])));
    // The bottom of a kink is known to fewer digits than that of a bowl.
    ground.low < minimum.loss - 1e-9 * minimum.loss.abs() - (1e-8 * ground.length()).min(1e-6)
}
