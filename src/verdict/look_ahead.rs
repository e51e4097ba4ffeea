//! The verdict on a run that used all its steps.
//!
//! At the step cap, a slow swing and a slow escape look alike. So the run goes on for a while, unreported, and is judged
//! by what it was doing and by where that leads.

use std::{array::from_fn, ops::Range};

use super::{STEP_OVERHEAD, Verdict, has_left_the_domain, is_past_the_limit};
use crate::{
    Descent, History,
    number::{along, difference, largest, rounding_error},
    objective::Objective,
    span::Span,
    work::Progress,
};

/// The extra steps are taken in blocks. A block is long enough for a cycle to peak in it, and there are enough blocks
/// that chaos does not pass for a trend.
const BLOCK: usize = 120;
const BLOCKS: usize = 8;
const LOOK_AHEAD: usize = BLOCK * BLOCKS;

/// `past` is the run's history, and `descent` has a fresh one that starts where that ends.
pub async fn verdict(mut descent: Descent, past: &History, progress: &Progress) -> Verdict {
    for _ in 0..LOOK_AHEAD {
        descent.update();
        if !descent.point.is_finite() {
            break;
        }
        descent.history.record(&descent.point);
        progress.report(descent.objective.operations() + STEP_OVERHEAD, 1.0).await;
    }
    let ahead = (descent.history.steps() == LOOK_AHEAD).then(|| Ahead::of(&descent));
    let runs_away = match &ahead {
        Some(ahead) if ahead.is_stationary() => return Verdict::Stationary,
        Some(ahead) => ahead.climbs() || (ahead.falls_for_ever() && !ahead.heads_back_to(past.theta_at(0))),
        None => !has_left_the_domain(&descent),
    };
    if runs_away && (!is_slowing(past) || is_past_the_limit(&descent, descent.settings.eta)) {
        return Verdict::Diverged;
    }
    let steps = past.steps();
    let was_swinging = swings(past, steps.saturating_sub(LOOK_AHEAD)..steps) && !descent.settings.has_decayed_by(steps);
    if was_swinging && ahead.is_some_and(|it| it.keeps_swinging()) { Verdict::Oscillating } else { Verdict::StepLimit }
}

/// The extra steps, all of which were finite.
struct Ahead<'a> {
    objective: &'a dyn Objective,
    history: &'a History,
    /// The lowest and the highest loss in each block.
    losses: [Span; BLOCKS],
    /// The longest step in each block.
    lengths: [f64; BLOCKS],
    /// The loss can drift by this much from block to block through rounding alone.
    drift: f64,
}

impl<'a> Ahead<'a> {
    fn of(Descent { objective, history, .. }: &'a Descent) -> Self {
        let block = |index: usize| index * BLOCK..(index + 1) * BLOCK;
        let first_slope = largest(&objective.loss_and_gradient(history.theta_at(0)).1);
        Self {
            objective: &**objective,
            history,
            losses: from_fn(|index| Span::of(history.loss[block(index)].iter().copied())),
            lengths: from_fn(|index| longest_step(history, block(index))),
            drift: rounding_error(history.loss[0]) + 1e-10 * first_slope * history.step_length(0),
        }
    }

    /// Whether the run is on a maximum or a saddle and will stay there, although no stop rule has said so.
    fn is_stationary(&self) -> bool {
        let theta = self.history.theta_at(0);
        let stays = (1..=LOOK_AHEAD).all(|step| self.history.distance(0, step) < 1e-9);
        stays && self.objective.is_stationary(theta) && self.objective.minimum_near(theta).is_none()
    }

    /// Whether the loss rises without easing off. It would ease off if the run were only growing into a cycle.
    fn climbs(&self) -> bool {
        let rise = |index: usize| self.losses[index + 1].high - self.losses[index].high;
        // A swing across a kink can lean ever further to one side, but then its other side sinks and its steps stay alike.
        let widens = self.objective.bowl().is_some()
            || (self.losses[BLOCKS - 1].low > self.losses[0].low && self.lengths[BLOCKS - 1] > 1.001 * self.lengths[0]);
        let always_rises = (0..BLOCKS - 1).all(|index| rise(index) > self.drift);
        widens && always_rises && rise(BLOCKS - 2) >= 0.99 * rise(0)
    }

    /// Whether, straight on from where the run is heading, the loss drops by more with each leap.
    fn falls_for_ever(&self) -> bool {
        let (history, half) = (self.history, LOOK_AHEAD / 2);
        // A component that only jitters across a valley is no part of the heading.
        let heading = |i: usize| {
            let visited = Span::of((half..=LOOK_AHEAD).map(|step| history.theta_at(step)[i]));
            let moved = history.last()[i] - history.theta_at(half)[i];
            if moved.abs() > 0.99 * visited.length() { moved } else { 0.0 }
        };
        let heading: Vec<f64> = (0..history.dimension()).map(heading).collect();
        let (mut loss, mut drop, mut leap) = (history.loss[LOOK_AHEAD], 0.0, 1.0);
        while leap < 1e15 && loss.is_finite() {
            let (next, _) = self.objective.loss_and_gradient(&along(history.last(), &heading, leap));
            if next.is_nan() || loss - next <= 1.5 * drop {
                return false;
            }
            (drop, loss, leap) = (loss - next, next, leap * 4.0);
        }
        // A bowl with a bottom can look the same from far enough away.
        self.objective.bowl().is_none_or(|bowl| bowl.least_loss.is_none())
    }

    /// Whether the run is getting nearer to its start again, as it does after a steep slope has thrown it far.
    fn heads_back_to(&self, start: &[f64]) -> bool {
        let distance = |theta: &[f64]| largest(&difference(theta, start));
        distance(self.history.last()) < distance(self.history.theta_at(0))
    }

    /// Whether the path goes on doubling back, while neither its loss nor its steps shrink.
    fn keeps_swinging(&self) -> bool {
        let loss_falls = self.losses.windows(2).all(|it| it[1].high < it[0].high - self.drift);
        let steps_shrink = self.lengths.windows(2).all(|it| it[1] < it[0] * (1.0 - 1e-10));
        let (early, late) = self.lengths.split_at(BLOCKS / 2);
        let closes_in = loss_falls || steps_shrink || largest(late) < 0.8 * largest(early);
        swings(self.history, LOOK_AHEAD / 2..LOOK_AHEAD) && !closes_in
    }
}

/// Whether the last steps of a run were clearly shorter than those before them.
fn is_slowing(history: &History) -> bool {
    let (end, window) = (history.steps(), (history.steps() / 2).min(BLOCK));
    longest_step(history, end - window..end) < 0.9 * longest_step(history, end - 2 * window..end - window)
}

fn longest_step(history: &History, steps: Range<usize>) -> f64 {
    history.step_lengths(steps).fold(0.0, f64::max)
}

/// Whether the path doubles back on itself, by more than rounding would make it.
fn swings(history: &History, steps: Range<usize>) -> bool {
    let rounding = (rounding_error(largest(history.theta_at(steps.end))) + 1e-21) * steps.len() as f64;
    let straight = history.distance(steps.start, steps.end);
    history.step_lengths(steps).sum::<f64>() > 1.5 * straight + rounding
}
