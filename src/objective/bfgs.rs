//! A minimiser that needs no learning rate, for finding out where the ground really leads.
//!
//! This is the BFGS method (Nocedal and Wright, *Numerical Optimization*, chapter 6). No run on show ever uses it.

use super::{NEAR, Objective};
use crate::number::{along, difference, dot, largest, rounding_error};

const MOST_STEPS: usize = 300;

/// Goes downhill from `start` for as long as it can, and returns where it stopped.
pub fn minimise(objective: &(impl Objective + ?Sized), start: &[f64]) -> Vec<f64> {
    let mut theta = start.to_vec();
    let (mut loss, mut gradient) = objective.loss_and_gradient(&theta);
    let mut inverse_hessian = InverseHessian::default();
    // Steps start short and at most double, so that the search does not leap over a ridge into another valley.
    let mut longest = NEAR + rounding_error(largest(start));

    for _ in 0..MOST_STEPS {
        let uphill = inverse_hessian.times(&gradient);
        let full = if inverse_hessian.is_known() { 1.0 } else { f64::INFINITY };
        let shares = std::iter::successors(Some(full.min(longest / largest(&uphill))), |share| Some(share / 4.0));
        let lower = shares.take(16).find_map(|share| {
            let next = along(&theta, &uphill, -share);
            let (next_loss, next_gradient) = objective.loss_and_gradient(&next);
            // Where the loss cannot show the fall, a slope that still points the same way vouches for it.
            let has_fallen = next_loss < loss || (next_loss == loss && dot(&next_gradient, &uphill) > 0.0);
            (has_fallen && next_loss.is_finite()).then_some((next, next_loss, next_gradient))
        });
        let Some((next, next_loss, next_gradient)) = lower else { break };

        let step = difference(&next, &theta);
        inverse_hessian.learn(&step, &difference(&next_gradient, &gradient));
        (theta, loss, gradient) = (next, next_loss, next_gradient);
        longest = longest.max(2.0 * largest(&step));
        if largest(&step) <= 1e-12 * NEAR {
            break;
        }
    }
    theta
}

/// An estimate that improves with every step. It has no rows until the ground has been seen to curve upwards.
#[derive(Default)]
struct InverseHessian {
    rows: Vec<Vec<f64>>,
}

impl InverseHessian {
    fn is_known(&self) -> bool {
        !self.rows.is_empty()
    }

    fn times(&self, vector: &[f64]) -> Vec<f64> {
        if self.is_known() { self.rows.iter().map(|row| dot(row, vector)).collect() } else { vector.to_vec() }
    }

    /// Takes in that the step `s` changed the gradient by `y`.
    fn learn(&mut self, s: &[f64], y: &[f64]) {
        let curving = dot(s, y);
        if !(curving > 0.0 && curving.is_normal()) {
            return self.rows.clear();
        }
        if !self.is_known() {
            let diagonal = |i: usize| (0..s.len()).map(|j| if i == j { dot(s, s) / curving } else { 0.0 }).collect();
            self.rows = (0..s.len()).map(diagonal).collect();
        }
        let hy = self.times(y);
        let stretch = 1.0 + dot(y, &hy) / curving;
        for (i, row) in self.rows.iter_mut().enumerate() {
            for (j, entry) in row.iter_mut().enumerate() {
                *entry += (stretch * s[i] * s[j] - hy[i] * s[j] - s[i] * hy[j]) / curving;
            }
        }
    }
}
