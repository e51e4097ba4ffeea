//! The verdict on a mini-batch run that used all its steps and did not settle.
//!
//! Any one step of such a run may go uphill or downhill by chance, so every test here rests on a quarter of the run.

use super::{Verdict, is_past_the_limit};
use crate::{
    Descent, History,
    number::{rounding_error, sorted},
};

/// A run hovers if noise explains its height above the minimum to within this factor.
const HOVERING: f64 = 8.0;

pub fn verdict(descent: &Descent, history: &History) -> Verdict {
    let steps = history.steps();
    let least = descent.objective.bowl().and_then(|bowl| bowl.least_loss);
    let least = least.unwrap_or_else(|| history.loss.iter().copied().fold(f64::INFINITY, f64::min));
    let quarter = |index: usize| &history.loss[(steps * index).div_ceil(4)..=(steps * (index + 1)).div_ceil(4)];
    let (start, late) = (history.loss[0], median(quarter(3)));

    // An adaptive optimizer's steps are never much longer than η, so it cannot run away on a bowl.
    let keeps_growing =
        descent.optimizer.stability().is_some() && late > 10.0 * start && late > 4.0 * median(quarter(1));
    if keeps_growing || (late > start && is_past_the_limit(descent, descent.settings.eta)) {
        return Verdict::Diverged;
    }
    let rises = quarter(3).windows(2).filter(|pair| pair[1] > pair[0] + rounding_error(pair[0])).count();
    let goes_up_and_down = rises >= 2 && 5 * rises >= quarter(3).len();
    let hovers = goes_up_and_down && late - least <= HOVERING * descent.trend.noise_floor;
    if hovers && !descent.settings.has_decayed_by(steps) { Verdict::Oscillating } else { Verdict::StepLimit }
}

fn median(values: &[f64]) -> f64 {
    sorted(values)[values.len() / 2]
}
