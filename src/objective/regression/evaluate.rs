//! The loss and its derivatives, in working coordinates.

use super::{Regression, Summary};
use crate::{
    lanes::{Lanes, Rows, all, each_group, each_row},
    random::Random,
    span::Span,
};

/// `coefficients · θ ≈ target`.
#[derive(Clone)]
pub(super) struct Equation {
    pub coefficients: Vec<f64>,
    pub target: f64,
}

/// Draws a mini-batch's rows at random, with replacement.
#[derive(Clone)]
pub struct Sampler {
    count: usize,
    random: Random,
    /// Room for the row last drawn.
    drawn: Equation,
}

impl Sampler {
    pub fn new(count: usize, dimension: usize, seed: u32) -> Self {
        Self { count, random: Random::new(seed), drawn: Equation { coefficients: vec![1.0; dimension], target: 0.0 } }
    }
}

/// One group of runs, and the first component whose coefficient may not be zero.
#[derive(Clone, Copy)]
struct Place {
    group: usize,
    first: usize,
}

impl Regression {
    #[inline(always)]
    pub(in crate::objective) fn evaluate<R: Rows>(&self, theta: &R, loss: &mut R, gradient: &mut R) {
        let weight = self.convention.weight();
        each_group!(R, theta.groups(), |group| {
            let mut sum = all(self.unexplained);
            each_row!(R, 0..theta.rows(), |row| {
                sum += self.equations[row].pull(2.0 * weight, Place { group, first: row }, theta, gradient, row == 0);
            });
            loss.row_mut(0)[group] = sum * all(weight);
        });
    }

    /// The gradient over the next mini-batch.
    #[inline(never)]
    pub fn sample_gradient<R: Rows>(&self, sampler: &mut Sampler, theta: &R, gradient: &mut R) {
        let Sampler { count, random, drawn } = sampler;
        let (Summary { rows, selection, .. }, columns) = (&*self.summary, self.dataset.table.columns());
        let weight = 2.0 * self.convention.weight() / *count as f64;
        for index in 0..*count {
            let row = rows[random.below(rows.len())] as usize;
            for j in 0..selection.x.len() {
                drawn.coefficients[j + 1] = self.working_feature(j, columns[selection.x[j]].values[row]);
            }
            drawn.target = columns[selection.y].values[row];
            each_group!(R, theta.groups(), |group| {
                drawn.pull(weight, Place { group, first: 0 }, theta, gradient, index == 0)
            });
        }
    }

    /// A bound on the curvature that any single row gives the loss.
    pub fn steepest_row(&self) -> f64 {
        let square = |(j, span): (usize, &Span)| {
            let farthest = self.working_feature(j, span.low).abs().max(self.working_feature(j, span.high).abs());
            farthest * farthest
        };
        let features = &self.summary.extent[..self.exact.len() - 1];
        2.0 * self.convention.weight() * (1.0 + features.iter().enumerate().map(square).sum::<f64>())
    }

    /// A second derivative of the loss, in working coordinates.
    pub fn curvature(&self, i: usize, j: usize) -> f64 {
        let sum: f64 = self.equations.iter().map(|it| it.coefficients[i] * it.coefficients[j]).sum();
        2.0 * self.convention.weight() * sum
    }
}

impl Equation {
    /// Adds this equation's share to the gradient, which the first one starts afresh. Returns the squared error.
    #[inline(always)]
    fn pull<R: Rows>(&self, weight: f64, place: Place, theta: &R, gradient: &mut R, is_first: bool) -> Lanes {
        let (Place { group, first }, rows) = (place, theta.rows());
        let (coefficients, mut error) = (&self.coefficients[..rows], all(-self.target));
        each_row!(R, first..rows, |j| error += theta.row(j)[group] * all(coefficients[j]));
        each_row!(R, first..rows, |j| {
            let slope = &mut gradient.row_mut(j)[group];
            let share = error * all(weight * coefficients[j]);
            *slope = if is_first { share } else { *slope + share };
        });
        error * error
    }
}
