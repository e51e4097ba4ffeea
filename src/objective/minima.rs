//! What "at a minimum" means, and the minima met so far.

use super::{
    Curvature, Loss, Objective,
    terrain::{self, pair},
};
use crate::formula::Formula;

/// Each component of θ must lie within this fraction of the minimum's.
pub const NEAR: f64 = 0.01;
/// A formula's minimum at zero allows this distance instead, if the loss is as close.
pub const FLOOR: f64 = 0.01;

#[derive(Clone, Debug)]
pub struct Minimum {
    pub theta: Vec<f64>,
    pub loss: f64,
    bowl: Option<Curvature>,
}

#[derive(Clone, Default)]
pub struct Minima {
    pub found: Vec<Minimum>,
    /// Indices into `found` in the order of θ's first component, to look up neighbours.
    by_position: Vec<usize>,
    /// The last one reached, which the next run most likely reaches too.
    latest: usize,
}

/// How far from `target` a component may be. The floor fades out by ten times its own size.
fn allowance(target: f64, floor: f64) -> f64 {
    (NEAR * target.abs()).max(floor - 0.1 * target.abs())
}

impl Minima {
    /// The index of the minimum that θ is at, if it is at one. θ is in its own units.
    pub fn locate(&mut self, objective: &Objective, theta: &[f64], loss: f64, gradient: &[f64]) -> Option<usize> {
        match &objective.loss {
            Loss::Formula(formula) => self.known_bowl(theta, loss, gradient).or_else(|| {
                let minimum = Minimum::beside(formula, theta).filter(|minimum| minimum.holds(theta, loss))?;
                Some(self.remember(minimum))
            }),
            Loss::Regression(regression) => {
                let best = regression.nearest_exact(theta);
                let is_near = |i: usize| (theta[i] - best[i]).abs() <= allowance(best[i], regression.floor(i));
                let is_near = (0..theta.len()).all(is_near);
                is_near.then(|| self.remember(Minimum { theta: best, loss: regression.least_loss, bowl: None }))
            }
        }
    }

    /// Where in `by_position` the minima lie whose first component is within `reach` of `x`.
    fn around(&self, x: f64, reach: f64) -> std::ops::Range<usize> {
        let before = |edge: f64| self.by_position.partition_point(|&index| self.found[index].theta[0] < edge);
        before(x - reach)..before((x + reach).next_up())
    }

    /// The shortcut that makes maps quick: θ has just the gradient that a bowl already found would give it.
    fn known_bowl(&mut self, theta: &[f64], loss: f64, gradient: &[f64]) -> Option<usize> {
        let (point, slope) = (pair(theta), pair(gradient));
        let is_in = |minimum: &Minimum| {
            let (Some(bowl), bottom) = (minimum.bowl, pair(&minimum.theta)) else { return false };
            let expected = bowl.slope_at([point[0] - bottom[0], point[1] - bottom[1]]);
            let surprise = (slope[0] - expected[0]).abs() + (slope[1] - expected[1]).abs();
            surprise <= 0.02 * (slope[0].abs() + slope[1].abs()) && minimum.holds(theta, loss)
        };
        if !is_in(self.found.get(self.latest)?) {
            let nearby = &self.by_position[self.around(theta[0], FLOOR + NEAR * theta[0].abs())];
            self.latest = nearby.iter().copied().find(|&index| is_in(&self.found[index]))?;
        }
        Some(self.latest)
    }

    fn remember(&mut self, minimum: Minimum) -> usize {
        // A bowl's bottom is known to many digits. A valley of minima is cut into stretches.
        let grain = |value: f64| if minimum.bowl.is_some() { 1e-7 } else { FLOOR } + 1e-7 * value.abs();
        let is_same = |other: &Minimum| minimum.theta.iter().zip(&other.theta).all(|(a, b)| (a - b).abs() <= grain(*a));
        let nearby = &self.by_position[self.around(minimum.theta[0], grain(minimum.theta[0]))];
        if let Some(&index) = nearby.iter().find(|&&index| is_same(&self.found[index])) {
            return index;
        }
        self.by_position.insert(self.around(minimum.theta[0], 0.0).start, self.found.len());
        self.found.push(minimum);
        self.found.len() - 1
    }

    /// Indices into `found`, from left to right.
    pub fn in_order(&self) -> &[usize] {
        &self.by_position
    }
}

impl Minimum {
    fn beside(formula: &Formula, theta: &[f64]) -> Option<Self> {
        let (point, bowl) = terrain::minimum_beside(formula, pair(theta))?;
        Some(Self { theta: point[..theta.len()].into(), loss: formula.at(point).0, bowl })
    }

    fn holds(&self, theta: &[f64], loss: f64) -> bool {
        // In tiny units everything is near zero, so the floor counts only when the loss agrees.
        let floor = if loss - self.loss <= FLOOR { FLOOR } else { 0.0 };
        theta.iter().zip(&self.theta).all(|(value, target)| (value - target).abs() <= allowance(*target, floor))
    }
}
