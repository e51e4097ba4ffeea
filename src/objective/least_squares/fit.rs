//! How a θ compares with the exact fit.

use std::rc::Rc;

use super::{BestFit, LeastSquares, Minimum, Objective};
use crate::{
    number::{along, difference, dot, largest, rounding_error},
    objective::{Hessian, Model},
};

/// θ is near the exact fit if its predictions, and each standardised weight, are within this share of y's standard
/// deviation.
const NEAR_SHARE: f64 = 0.005;

impl LeastSquares {
    pub(super) fn best_fit_near(&self, theta: &[f64]) -> Option<Minimum> {
        let summary = &self.features.summary;
        let allowed = NEAR_SHARE * summary.unit(summary.y()) + rounding_error(summary.mean[summary.y()]);
        let best = self.nearest_best(theta);
        let offset = difference(theta, &best);
        // Where features nearly repeat each other, weights that are far off can still predict well.
        let is_near = self.prediction_error(&offset) <= allowed && largest(&self.standardised(offset)) <= allowed;
        is_near.then(|| Minimum {
            loss_tolerance: self.weight * allowed * allowed,
            curvature: Some(self.best.curvature.high),
            ..Minimum::new(best, self.best.loss)
        })
    }

    /// The root mean square of the change in the predictions when θ moves by `offset`.
    fn prediction_error(&self, offset: &[f64]) -> f64 {
        self.rows.iter().map(|(x, _)| dot(x, offset) * dot(x, offset)).sum::<f64>().sqrt()
    }

    /// A vector in working coordinates, as it would be with standardised features.
    fn standardised(&self, mut vector: Vec<f64>) -> Vec<f64> {
        if !self.features.is_scaled() {
            self.features.summary.to_standard(&mut vector);
        }
        vector
    }

    fn best_theta(&self) -> Vec<f64> {
        let mut theta = self.best.theta.clone();
        self.features.to_working(&mut theta);
        theta
    }
}

impl Model for LeastSquares {
    fn best_fit(&self) -> &BestFit {
        &self.best
    }

    fn nearest_best(&self, theta: &[f64]) -> Vec<f64> {
        let best = self.best_theta();
        let offset = self.standardised(difference(theta, &best));
        let slide = |sum: Vec<f64>, direction: &Vec<f64>| along(&sum, direction, dot(direction, &offset));
        let mut free = self.free_directions.iter().fold(vec![0.0; theta.len()], slide);
        if !self.features.is_scaled() {
            self.features.summary.to_raw(&mut free);
        }
        along(&best, &free, 1.0)
    }

    fn row_curvature(&self) -> f64 {
        2.0 * self.weight * self.features.largest_squared_row()
    }

    /// Not a number if y is constant.
    fn score(&self, loss: f64) -> f64 {
        let spread = self.features.summary.spread[self.features.summary.y()];
        if spread > 0.0 { 1.0 - loss / self.weight / (spread * spread) } else { f64::NAN }
    }

    fn gap(&self, theta: &[f64]) -> f64 {
        let summary = &self.features.summary;
        self.prediction_error(&difference(theta, &self.best_theta())) / summary.unit(summary.y())
    }

    fn section(&self, [i, j]: [usize; 2]) -> Rc<dyn Objective> {
        let second_derivative = |i: usize, j: usize| {
            2.0 * self.weight * self.rows.iter().filter_map(|(x, _)| Some(x.get(i)? * x.get(j)?)).sum::<f64>()
        };
        let hessian = Hessian { xx: second_derivative(i, i), xy: second_derivative(i, j), yy: second_derivative(j, j) };
        let best = self.best_theta();
        Rc::new(Paraboloid { bottom: [best[i], best[j]], least_loss: self.best.loss, hessian })
    }
}

/// A quadratic bowl in two variables. It costs the same to draw however many features the table has.
struct Paraboloid {
    bottom: [f64; 2],
    least_loss: f64,
    hessian: Hessian,
}

impl Objective for Paraboloid {
    fn dimension(&self) -> usize {
        2
    }

    fn evaluate(&self, theta: &[f64], gradient: &mut [f64]) -> f64 {
        let offset = [theta[0] - self.bottom[0], theta[1] - self.bottom[1]];
        [gradient[0], gradient[1]] = self.hessian.times(offset);
        self.least_loss + (gradient[0] * offset[0] + gradient[1] * offset[1]) / 2.0
    }
}
