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

/// Adds points to a history. It writes into room made ahead, since in a build for size a `push` costs as much as a
/// step, and gives back what is left over when it is dropped.
pub(super) struct Recorder<'a> {
    history: &'a mut History,
    dimension: usize,
    points: usize,
    /// How many points it makes room for at a time.
    block: usize,
}

impl<'a> Recorder<'a> {
    pub fn new(history: &'a mut History, most_points: usize) -> Self {
        Self { dimension: history.dimension(), points: history.loss.len(), block: most_points.clamp(1, 128), history }
    }

    /// Adds the first run's point, which is given in working coordinates.
    #[inline(always)]
    pub fn record<R: Rows>(&mut self, objective: &Objective, theta: &R, loss: &R) {
        if self.points == self.history.loss.len() {
            self.resize(self.points + self.block);
        }
        let point = &mut self.history.theta[self.points * self.dimension..][..theta.rows()];
        each_row!(R, 0..theta.rows(), |row| point[row] = theta.row(row)[0].as_array()[0]);
        objective.to_own_units(point);
        self.history.loss[self.points] = loss.row(0)[0].as_array()[0];
        self.points += 1;
    }

    fn resize(&mut self, points: usize) {
        self.history.theta.resize(points * self.dimension, 0.0);
        self.history.loss.resize(points, 0.0);
    }
}

impl Drop for Recorder<'_> {
    fn drop(&mut self) {
        self.resize(self.points);
    }
}
