//! Every point that a run has visited.

use crate::{
    lanes::{Rows, each_row},
    objective::Objective,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct History {
    /// θ at the start and after every step, its components side by side.
    pub theta: Vec<f64>,
    pub loss: Vec<f64>,
}

impl History {
    /// Adds the first run's point, which is given in working coordinates.
    #[inline(always)]
    pub(super) fn record<R: Rows>(&mut self, objective: &Objective, theta: &R, loss: &R) {
        let first = self.theta.len();
        each_row!(R, 0..theta.rows(), |row| self.theta.push(theta.row(row)[0].as_array()[0]));
        objective.to_own_units(&mut self.theta[first..]);
        self.loss.push(loss.row(0)[0].as_array()[0]);
    }

    /// The number of updates.
    pub fn steps(&self) -> usize {
        self.loss.len() - 1
    }

    pub fn dimension(&self) -> usize {
        self.theta.len() / self.loss.len()
    }

    /// θ after `step` updates, or at the end if there were fewer.
    pub fn theta_at(&self, step: usize) -> &[f64] {
        &self.theta[step.min(self.steps()) * self.dimension()..][..self.dimension()]
    }

    /// How far apart θ is at two steps, summed over its components.
    pub fn distance(&self, from: usize, to: usize) -> f64 {
        self.theta_at(from).iter().zip(self.theta_at(to)).map(|(a, b)| (a - b).abs()).sum()
    }

    pub fn last(&self) -> &[f64] {
        self.theta_at(usize::MAX)
    }
}
