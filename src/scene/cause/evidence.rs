//! What a run's path, and the ground around it, can show.

use super::Cause;
use crate::{
    Run, Settings, Verdict,
    number::{along, bisect, difference, dot, largest, rounding_error},
    objective::{Hessian, NEAR},
    problem::Problem,
    scene::Plane,
    span::Span,
    work::Progress,
};

/// The loss and gradient at θ, which is in its own units. That makes this right for formulas only.
fn ground(run: &Run, theta: &[f64]) -> (f64, Vec<f64>) {
    run.problem.loss.objective.loss_and_gradient(theta)
}

/// Whether the last step all but undid the one before it.
pub fn overshoots(run: &Run) -> bool {
    let back = |steps: usize| run.history.distance(run.steps().saturating_sub(steps), run.steps());
    back(2) < 0.02 * back(1) && back(1) > rounding_error(largest(&run.end.theta))
}

/// Whether η is a tiny share of what the ground would bear.
pub fn is_timid(run: &Run) -> bool {
    let Problem { loss, start, settings, range, .. } = &run.problem;
    if run.problem.method.is_adaptive() {
        return settings.eta < 1e-3 * range[0].length();
    }
    settings.eta * loss.curvature_at(start).max(loss.curvature_at(&run.end.theta)) < 0.01
}

/// Whether an adaptive optimizer, whose steps are at most about η long, has had a way of many times η to go.
pub fn is_marching(run: &Run) -> bool {
    run.problem.method.is_adaptive() && run.history.distance(0, run.steps()) > 100.0 * run.problem.settings.eta
}

/// Whether the same start converges at a much lower rate. If so, the run must have jumped over that minimum.
pub async fn converges_more_slowly(run: &Run, progress: &Progress) -> bool {
    let problem = &run.problem;
    let eta = (problem.settings.eta / 10.0).min(problem.loss.best_guess().eta);
    let settings = Settings { eta, max_steps: Settings::default().max_steps, ..problem.settings };
    Problem { settings, ..problem.clone() }.run(progress).await.verdict == Verdict::Converged
}

/// Whether the ground at the end barely curves, compared with the rest of the landscape.
pub fn is_on_a_plateau(run: &Run) -> bool {
    let Problem { loss, range, start, .. } = &run.problem;
    let across = |index| loss.curvature_at(&range.iter().map(|span| span.cell(index, 8)).collect::<Vec<_>>());
    let here = loss.curvature_at(&run.end.theta);
    let usual = Span::of((0..8).map(across)).include(loss.curvature_at(start)).high;
    let is_underflow = here == 0.0 && largest(&run.end.gradient) == 0.0;
    here < (0.05 * usual).min(0.1) || is_underflow
}

/// Whether the run is creeping towards a level point that has no curvature, and which kind that is.
///
/// Newton's steps towards such a point shrink by a steady ratio, so their sum says where it is. The slope at the same
/// distance beyond it then tells a flat bottom from an inflection.
pub fn level_ground_ahead(run: &Run) -> Option<Cause> {
    let formula = run.problem.loss.formula()?;
    let newton_step = |theta: &[f64]| {
        let (hessian, slope) = (Hessian::of(formula, theta), ground(run, theta).1);
        let step = hessian.newton_step([slope[0], slope[slope.len() - 1]]).filter(|_| hessian.is_bowl())?;
        Some(step[..theta.len()].to_vec())
    };
    // The first step settles any direction that does curve.
    let theta = along(&run.end.theta, &newton_step(&run.end.theta)?, 1.0);
    let first = newton_step(&theta)?;
    let ratio = dot(&newton_step(&along(&theta, &first, 1.0))?, &first) / dot(&first, &first);
    let steepness = |amount: f64| largest(&ground(run, &along(&theta, &first, amount)).1);
    // Along a curved valley the steps can shrink like that too, but then their sum leads up the wall.
    if !(0.4..0.999).contains(&ratio) || steepness(1.0 / (1.0 - ratio)) > 0.1 * steepness(0.0) {
        return None;
    }
    let beyond = along(&theta, &first, 2.0 / (1.0 - ratio));
    match dot(&ground(run, &beyond).1, &first) / dot(&ground(run, &theta).1, &first) {
        ..-0.1 => Some(Cause::FlatBottom),
        0.1.. => Some(Cause::Inflection),
        _ => None,
    }
}

/// Whether a formula's valley has walls that are hundreds of times more curved than its floor, and η suits the walls.
pub fn is_in_a_narrow_valley(run: &Run) -> bool {
    let Some(formula) = run.problem.loss.formula() else { return false };
    let [floor, walls] = Hessian::of(formula, &run.end.theta).eigenvalues();
    walls > 500.0 * floor.abs() && floor != 0.0 && run.problem.settings.eta * walls > 0.1
}

/// Whether a curve slopes the same way on both sides of where the run rests.
pub fn rests_on_an_inflection(run: &Run) -> bool {
    let [x] = run.end.theta[..] else { return false };
    ground(run, &[x - NEAR]).1[0].signum() == ground(run, &[x + NEAR]).1[0].signum()
}

/// The number of the step that threw the run, if its longest step dwarfs its neighbours and flew past lower ground.
pub fn throwing_step(run: &Run) -> Option<usize> {
    let history = run.problem.loss.formula().map(|_| &run.history)?;
    let (step, longest) = history.step_lengths(0..run.steps()).enumerate().max_by(|a, b| a.1.total_cmp(&b.1))?;
    let neighbours = history.step_length(step + 1).max(step.checked_sub(1).map_or(0.0, |it| history.step_length(it)));
    let (from, leap) = (history.theta_at(step), difference(history.theta_at(step + 1), history.theta_at(step)));
    let passes_lower_ground =
        || (2..40).any(|halvings| ground(run, &along(from, &leap, 0.5f64.powi(halvings))).0 < history.loss[step + 1]);
    let stands_out = step + 1 < run.steps() && longest > 5.0 * neighbours;
    (stands_out && passes_lower_ground()).then_some(step + 1)
}

/// Whether one of the last steps crossed a corner, where the slope flips at once instead of passing through zero.
pub fn jumps_a_kink(run: &Run) -> bool {
    let crosses = |step: usize| {
        let (from, to) = (run.history.theta_at(step), run.history.theta_at(step + 1));
        let way = difference(to, from);
        let rise = |share: f64| dot(&ground(run, &along(from, &way, share)).1, &way);
        let ends = bisect([0.0, 1.0], 12, rise);
        rise(ends[1]) - rise(ends[0]) > 0.2 * (rise(0.0).abs() + rise(1.0).abs())
    };
    run.problem.loss.formula().is_some() && (run.steps().saturating_sub(16)..run.steps()).any(crosses)
}

/// Whether some of the landscape in view is lower than the minimum that the run converged to.
pub fn sees_lower_ground(run: &Run, view: [Span; 2]) -> bool {
    let (Some(minimum), None) = (&run.minimum, run.problem.loss.least()) else { return false };
    let heights = Plane::of(&run.problem).heights(view, if minimum.theta.len() == 1 { [512, 1] } else { [49, 49] });
    // A lone value is no ground: x^x has one at each negative whole number.
    let stretches = heights.windows(2).filter(|pair| !(pair[0] + pair[1]).is_nan());
    let ground = Span::of(stretches.map(|pair| pair[0].min(pair[1])));
    // The bottom of a kink is known to fewer digits than that of a bowl.
    ground.low < minimum.loss - rounding_error(minimum.loss) - (1e-8 * ground.length()).min(1e-6)
}
