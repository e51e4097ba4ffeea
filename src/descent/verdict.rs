//! How a run ended. The hard case is the step cap, where a slow swing and a slow escape look alike. There the run is
//! carried on in private for a while, and judged by what it was doing and where that leads.

use std::ops::Range;

use super::{History, Problem};
use crate::{named::named, span::Span};

named! {
    pub enum Verdict {
        /// The stop rule fired at a local minimum.
        Converged = "converged",
        /// The stop rule fired while the point was still creeping.
        Stalled = "stalled",
        /// It rests on a maximum or a saddle.
        Stationary = "stationary",
        /// It keeps swinging and gets no nearer.
        Oscillating = "oscillating",
        /// It is running away.
        Diverged = "diverged",
        /// The next step leaves the formula's domain.
        OutOfDomain = "out-of-domain",
        /// `loss-below` fired.
        Reached = "reached",
        /// It ran out of steps, and nothing else holds.
        StepLimit = "step-limit",
    }
}

/// Long enough that a cycle peaks in every block, and enough blocks that chaos does not pass for a trend.
const BLOCK: usize = 120;
const BLOCKS: usize = 8;
pub(super) const LOOK_AHEAD: usize = BLOCK * BLOCKS;

/// The verdict on a run that used all its steps, one or more. `ahead` is what would follow, and `overflows` whether
/// that blows up.
pub(super) fn at_the_cap(problem: &Problem, past: &History, ahead: &History, overflows: bool) -> Verdict {
    let steps = past.steps();
    if is_perched(problem, past, ahead) {
        return Verdict::Stationary;
    }
    let trends = (ahead.steps() == LOOK_AHEAD).then(|| Trends::of(ahead));
    let runs_away =
        overflows || trends.as_ref().is_some_and(|it| it.climbs(problem, ahead) || falls_for_ever(problem, ahead));
    let window = (steps / 2).min(BLOCK);
    let is_slowing =
        longest_stride(past, steps - window..steps) < 0.9 * longest_stride(past, steps - 2 * window..steps - window);
    if runs_away && (!is_slowing || problem.stable_below().is_some_and(|limit| problem.eta > limit)) {
        return Verdict::Diverged;
    }
    let keeps_swinging = if problem.batch.is_some() {
        hovers_around_the_answer(problem, past)
    } else {
        swings(past, steps.saturating_sub(LOOK_AHEAD)..steps)
            && trends.is_some_and(|it| swings(ahead, LOOK_AHEAD / 2..LOOK_AHEAD) && !it.closes_in())
    };
    if keeps_swinging { Verdict::Oscillating } else { Verdict::StepLimit }
}

/// It is on a maximum or a saddle and will stay there, though no stop rule has said so.
fn is_perched(problem: &Problem, past: &History, ahead: &History) -> bool {
    let (theta, objective) = (past.last(), &problem.objective);
    let stays = ahead.steps() == LOOK_AHEAD && (1..=LOOK_AHEAD).all(|step| ahead.distance(0, step) < 1e-9);
    stays && objective.is_stationary(theta) && !objective.is_minimum(theta)
}

/// The highest loss and the longest stride in each block of steps.
struct Trends {
    loss: [f64; BLOCKS],
    stride: [f64; BLOCKS],
}

impl Trends {
    fn of(ahead: &History) -> Self {
        let block = |index: usize| index * BLOCK..(index + 1) * BLOCK;
        Self {
            loss: std::array::from_fn(|index| Span::of(ahead.loss[block(index)].iter().copied()).high),
            stride: std::array::from_fn(|index| longest_stride(ahead, block(index))),
        }
    }

    /// The loss rises without easing off, as it would if it were only growing into a cycle.
    fn climbs(&self, problem: &Problem, ahead: &History) -> bool {
        let rise = |index: usize| self.loss[index + 1] - self.loss[index];
        // A swing across a kink can lean ever further to one side, but then its other side sinks.
        let lowest = |index: usize| Span::of(ahead.loss[index * BLOCK..][..BLOCK].iter().copied()).low;
        let widens = problem.stable_below().is_some() || lowest(BLOCKS - 1) > lowest(0);
        widens && always_falls(self.loss.map(|loss| -loss)) && rise(BLOCKS - 2) >= 0.99 * rise(0)
    }

    fn closes_in(&self) -> bool {
        let longest = |strides: &[f64]| Span::of(strides.iter().copied()).high;
        let (early, late) = self.stride.split_at(BLOCKS / 2);
        always_falls(self.loss) || always_falls(self.stride) || longest(late) < 0.8 * longest(early)
    }
}

fn always_falls(peaks: [f64; BLOCKS]) -> bool {
    peaks.windows(2).all(|pair| pair[1] < pair[0] - 1e-10 * pair[0].abs())
}

fn longest_stride(history: &History, steps: Range<usize>) -> f64 {
    steps.map(|step| history.distance(step, step + 1)).fold(0.0, f64::max)
}

/// The path doubles back on itself, by more than rounding would.
fn swings(history: &History, steps: Range<usize>) -> bool {
    let (to, straight) = (history.theta_at(steps.end), history.distance(steps.start, steps.end));
    let rounding = 1e-12 * (to.iter().map(|value| value.abs()).sum::<f64>() + 1e-9) * steps.len() as f64;
    steps.map(|step| history.distance(step, step + 1)).sum::<f64>() > 1.5 * straight + rounding
}

/// Straight on from where the run is heading, the loss drops by more with each leap.
fn falls_for_ever(problem: &Problem, ahead: &History) -> bool {
    if problem.objective.formula().is_none() {
        return false;
    }
    // A component that only jitters across a valley is no part of the heading.
    let heading = |i: usize| {
        let visited = Span::of((LOOK_AHEAD / 2..=LOOK_AHEAD).map(|step| ahead.theta_at(step)[i]));
        let moved = ahead.last()[i] - ahead.theta_at(LOOK_AHEAD / 2)[i];
        if moved.abs() > 0.99 * visited.length() { moved } else { 0.0 }
    };
    let (mut loss, mut drop, mut leap) = (ahead.loss[LOOK_AHEAD], 0.0, 1.0);
    while leap < 1e15 && loss.is_finite() {
        let point: Vec<f64> = ahead.last().iter().enumerate().map(|(i, value)| value + heading(i) * leap).collect();
        let next = problem.objective.at(&point).0;
        if next.is_nan() || loss - next <= 1.5 * drop {
            return false;
        }
        (drop, loss, leap) = (loss - next, next, leap * 4.0);
    }
    true
}

/// Noise has lately carried every component to both sides of the exact answer.
fn hovers_around_the_answer(problem: &Problem, past: &History) -> bool {
    let Some(regression) = problem.objective.regression() else { return false };
    let lately = past.steps() / 2..=past.steps();
    let visited = |i: usize| Span::of(lately.clone().map(|step| past.theta_at(step)[i]));
    regression.exact.iter().enumerate().all(|(i, &exact)| visited(i).contains(exact))
}
