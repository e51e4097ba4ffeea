//! The loss and its derivatives, in working coordinates.

use super::{Regression, Summary};
use crate::{
    lanes::{Lanes, Shape, Sheet, all, each_row},
    random::Random,
    span::Span,
};

/// `coefficients · θ ≈ target`.
pub(super) struct Equation {
    pub coefficients: Vec<f64>,
    pub target: f64,
}

/// One group of runs, and the first component whose coefficient may not be zero.
#[derive(Clone, Copy)]
struct Place {
    shape: Shape,
    group: usize,
    first: usize,
}

impl Regression {
    #[inline(always)]
    pub(in crate::objective) fn evaluate(&self, shape: Shape, theta: &Sheet, loss: &mut Sheet, gradient: &mut Sheet) {
        let weight = self.convention.weight();
        for group in 0..shape.groups {
            let mut sum = all(self.unexplained);
            each_row!(shape, 0, |row| {
                let place = Place { shape, group, first: row };
                sum += self.equations[row].pull(2.0 * weight, place, theta, gradient, row == 0);
            });
            shape.row_mut(loss, 0)[group] = sum * all(weight);
        }
    }

    /// The gradient over `count` rows, drawn at random with replacement.
    #[inline(never)]
    pub fn sample_gradient(&self, count: usize, random: &mut Random, theta: &Sheet, gradient: &mut Sheet) {
        let (Summary { rows, selection, .. }, columns, shape) =
            (&*self.summary, self.dataset.table.columns(), theta.shape());
        let mut equation = Equation { coefficients: vec![1.0; shape.rows], target: 0.0 };
        let weight = 2.0 * self.convention.weight() / count as f64;
        for drawn in 0..count {
            let row = rows[random.below(rows.len())] as usize;
            for (j, &column) in selection.x.iter().enumerate() {
                equation.coefficients[j + 1] = self.working_feature(j, columns[column].values[row]);
            }
            equation.target = columns[selection.y].values[row];
            if shape.is_lone_pair() {
                equation.pull(
                    weight,
                    Place { shape: Shape::LONE_PAIR, group: 0, first: 0 },
                    theta,
                    gradient,
                    drawn == 0,
                );
                continue;
            }
            for group in 0..shape.groups {
                equation.pull(weight, Place { shape, group, first: 0 }, theta, gradient, drawn == 0);
            }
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
    fn pull(&self, weight: f64, place: Place, theta: &Sheet, gradient: &mut Sheet, is_first: bool) -> Lanes {
        let Place { shape, group, first } = place;
        let (coefficients, mut error) = (&self.coefficients[..shape.rows], all(-self.target));
        each_row!(shape, first, |j| error += shape.row(theta, j)[group] * all(coefficients[j]));
        each_row!(shape, first, |j| {
            let slope = &mut shape.row_mut(gradient, j)[group];
            let share = error * all(weight * coefficients[j]);
            *slope = if is_first { share } else { *slope + share };
        });
        error * error
    }
}
