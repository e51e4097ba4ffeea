//! The points that a run visits.

use std::mem;

use crate::{
    named::{apply, exported},
    objective::Objective,
};

/// θ, with the loss and the gradient there.
#[apply(exported!)]
#[derive(Clone, Debug, PartialEq)]
pub struct Point {
    /// The parameters. For regression, the intercept comes first.
    pub theta: Vec<f64>,
    /// J(θ).
    pub loss: f64,
    /// ∇J(θ).
    pub gradient: Vec<f64>,
}

/// A [`Point`] whose numbers are kept elsewhere.
#[derive(Clone, Copy)]
pub(crate) struct PointRef<'a> {
    pub theta: &'a [f64],
    pub loss: f64,
    pub gradient: &'a [f64],
}

impl Point {
    pub(crate) fn at(objective: &dyn Objective, theta: &[f64]) -> Self {
        let (loss, gradient) = objective.loss_and_gradient(theta);
        Self { theta: theta.into(), loss, gradient }
    }

    pub(crate) fn is_finite(&self) -> bool {
        self.borrow().is_finite()
    }

    pub(crate) fn borrow(&self) -> PointRef<'_> {
        PointRef { theta: &self.theta, loss: self.loss, gradient: &self.gradient }
    }

    /// Makes `other` this point, without allocating. This one keeps its θ, and has to be evaluated again.
    pub(super) fn move_into(&mut self, other: &mut Self) {
        mem::swap(self, other);
        self.theta.copy_from_slice(&other.theta);
    }
}

impl PointRef<'_> {
    pub fn is_finite(self) -> bool {
        self.loss.is_finite() && self.theta.iter().zip(self.gradient).all(|(x, g)| x.is_finite() && g.is_finite())
    }
}

/// The start of a run, and the point after each of its steps.
#[derive(Clone, Debug, PartialEq)]
pub struct History {
    /// θ at each point, end to end.
    pub theta: Vec<f64>,
    /// J at each point.
    pub loss: Vec<f64>,
}

impl History {
    pub(crate) fn starting_at(point: &Point) -> Self {
        Self { theta: point.theta.clone(), loss: vec![point.loss] }
    }

    pub(crate) fn record(&mut self, point: &Point) {
        self.theta.extend_from_slice(&point.theta);
        self.loss.push(point.loss);
    }

    /// The number of updates.
    pub fn steps(&self) -> usize {
        self.loss.len() - 1
    }

    /// The number of components in θ.
    pub fn dimension(&self) -> usize {
        self.theta.len() / self.loss.len()
    }

    /// θ after `step` updates, or at the end if there were fewer.
    pub fn theta_at(&self, step: usize) -> &[f64] {
        &self.theta[step.min(self.steps()) * self.dimension()..][..self.dimension()]
    }

    /// How far apart θ is at two steps, summed over its components.
    pub(crate) fn distance(&self, from: usize, to: usize) -> f64 {
        self.theta_at(from).iter().zip(self.theta_at(to)).map(|(a, b)| (a - b).abs()).sum()
    }

    /// The length of the step that leaves the point with this number.
    pub(crate) fn step_length(&self, from: usize) -> f64 {
        self.distance(from, from + 1)
    }

    /// θ at the end.
    pub fn last(&self) -> &[f64] {
        self.theta_at(usize::MAX)
    }
}
