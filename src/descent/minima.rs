//! The minima that some runs have come near, each listed once.

use std::ops::Range;

use super::history::PointRef;
use crate::{
    number::rounding_error,
    objective::{Minimum, NEAR, Objective},
};

#[derive(Default)]
pub struct Minima {
    pub found: Vec<Minimum>,
    /// Indices into `found`, in the order of θ's first component, for looking up neighbours.
    by_position: Vec<usize>,
    /// The last minimum that was reached. The next run is likely to reach it too.
    latest: usize,
}

impl Minima {
    /// The index of the minimum that a point is near, if there is one.
    pub fn locate(&mut self, objective: &dyn Objective, point: PointRef) -> Option<usize> {
        self.known_bowl(point).or_else(|| Some(self.add(objective.minimum_near(point.theta)?)))
    }

    /// Spares a map most of its searches: the point has just the gradient that a bowl already found would give it.
    fn known_bowl(&mut self, point: PointRef) -> Option<usize> {
        let is_in = |minimum: &Minimum| {
            let Some(hessian) = minimum.hessian else { return false };
            let last = point.theta.len() - 1;
            let expected = hessian.times([point.theta[0] - minimum.theta[0], point.theta[last] - minimum.theta[last]]);
            let (x, y) = (point.gradient[0], point.gradient[last]);
            let surprise = (x - expected[0]).abs() + (y - expected[1]).abs();
            surprise <= 0.01 * (x.abs() + y.abs()) && minimum.is_near(point.theta, point.loss)
        };
        if !is_in(self.found.get(self.latest)?) {
            let nearby = &self.by_position[self.around(point.theta[0], NEAR)];
            self.latest = nearby.iter().copied().find(|&index| is_in(&self.found[index]))?;
        }
        Some(self.latest)
    }

    /// Lists a minimum, unless it is listed already. Returns its index.
    pub fn add(&mut self, minimum: Minimum) -> usize {
        // The bottom of a bowl is known to many digits. A valley of minima is cut into stretches.
        let grain = |value: f64| if minimum.hessian.is_some() { 1e-7 } else { NEAR } + rounding_error(value);
        let is_same = |other: &Minimum| minimum.theta.iter().zip(&other.theta).all(|(a, b)| (a - b).abs() <= grain(*a));
        let nearby = &self.by_position[self.around(minimum.theta[0], grain(minimum.theta[0]))];
        if let Some(&index) = nearby.iter().find(|&&index| is_same(&self.found[index])) {
            return index;
        }
        self.by_position.insert(self.around(minimum.theta[0], 0.0).start, self.found.len());
        self.found.push(minimum);
        self.found.len() - 1
    }

    /// Where in `by_position` the minima lie whose first component is within `reach` of `x`.
    fn around(&self, x: f64, reach: f64) -> Range<usize> {
        let before = |edge: f64| self.by_position.partition_point(|&index| self.found[index].theta[0] < edge);
        before(x - reach)..before((x + reach).next_up())
    }

    /// Indices into `found`, from left to right.
    pub fn in_order(&self) -> &[usize] {
        &self.by_position
    }
}
