//! Linear regression by least squares: J(θ) is the mean of (θ·x − y)² over the rows, or half of it.

mod fit;
mod solve;
mod svd;

use std::cell::RefCell;

use super::{BestFit, Bowl, Minimum, Objective};
use crate::{
    dataset::Features,
    named::{apply, named},
};

/// Whether the sum of the squared errors is divided by m or by 2m, where m is the number of rows.
#[apply(named!)]
pub enum Convention {
    Mse,
    HalfMse,
}

pub struct LeastSquares {
    features: Features,
    /// 1 for the mean squared error, and ½ for half of it.
    weight: f64,
    /// A few rows (x, y) that stand in for the table: their squared errors add up to its mean squared error, whatever θ
    /// is. They come from its QR factor. There is one for each component of θ, and one for what no θ explains.
    rows: Vec<(Vec<f64>, f64)>,
    best: BestFit,
    /// Directions in standardised coordinates along which the fit does not change.
    free_directions: Vec<Vec<f64>>,
    /// The error in each row of a mini-batch. It is kept between steps to spare an allocation.
    errors: RefCell<Vec<f64>>,
}

/// Adds the gradient of one row's `weight · (θ·x − y)²` to `gradient`. Returns the squared error.
fn add_row(x: &[f64], y: f64, weight: f64, theta: &[f64], gradient: &mut [f64]) -> f64 {
    let error = theta.iter().zip(x).fold(-y, |sum, (theta, x)| sum + theta * x);
    for (slope, x) in gradient.iter_mut().zip(x) {
        *slope += error * (2.0 * weight * x);
    }
    error * error
}

impl Objective for LeastSquares {
    fn dimension(&self) -> usize {
        self.features.dimension()
    }

    fn evaluate(&self, theta: &[f64], gradient: &mut [f64]) -> f64 {
        gradient.fill(0.0);
        let squared_errors = self.rows.iter().map(|(x, y)| add_row(x, *y, self.weight, theta, gradient));
        squared_errors.sum::<f64>() * self.weight
    }

    fn operations(&self) -> f64 {
        (self.dimension() * self.dimension()) as f64
    }

    fn rows(&self) -> usize {
        self.features.summary.rows.len()
    }

    /// A table is kept by columns, so this goes a column at a time: first the errors Xθ − y, and then Xᵀ times those.
    fn batch_gradient(&self, rows: &[usize], theta: &[f64], gradient: &mut [f64]) {
        let (features, errors) = (&self.features, &mut *self.errors.borrow_mut());
        errors.clear();
        errors.extend(features.y_in(rows).map(|y| theta[0] - y));
        for (feature, weight) in theta[1..].iter().enumerate() {
            errors.iter_mut().zip(features.feature_in(rows, feature)).for_each(|(error, x)| *error += weight * x);
        }
        let share = 2.0 * (self.weight / rows.len() as f64);
        gradient[0] = errors.iter().fold(0.0, |sum, error| sum + error * share);
        for (feature, slope) in gradient[1..].iter_mut().enumerate() {
            let pulls = errors.iter().zip(features.feature_in(rows, feature));
            *slope = pulls.fold(0.0, |sum, (error, x)| sum + error * (share * x));
        }
    }

    fn bowl(&self) -> Option<Bowl> {
        Some(Bowl { curvature: self.best.curvature.high, least_loss: Some(self.best.loss) })
    }

    fn minimum_near(&self, theta: &[f64]) -> Option<Minimum> {
        self.best_fit_near(theta)
    }

    fn is_undefined_at(&self, _theta: &[f64]) -> bool {
        false
    }
}

#[cfg(test)]
mod tests;
