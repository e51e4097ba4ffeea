//! The points that a run visits.

use std::{mem, ops::Range};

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
        mem::swap(&mut self.gradient, &mut other.gradient);
        other.loss = self.loss;
        // In WebAssembly, `copy_from_slice` calls out to the browser, which takes longer than a loop over a short θ.
        other.theta.iter_mut().zip(&self.theta).for_each(|(to, from)| *to = *from);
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
        // For the same reason as in `Point::move_into`, this is quicker than `extend_from_slice`.
        point.theta.iter().for_each(|&value| self.theta.push(value));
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
        distance(self.theta_at(from), self.theta_at(to))
    }

    /// The length of the step that leaves the point with this number.
    pub(crate) fn step_length(&self, from: usize) -> f64 {
        self.distance(from, from + 1)
    }

    /// The [`step_length`](Self::step_length) of each of these steps.
    pub(crate) fn step_lengths(&self, steps: Range<usize>) -> impl Iterator<Item = f64> {
        let from = |step: usize| self.theta[step * self.dimension()..].chunks_exact(self.dimension());
        from(steps.start).zip(from(steps.start + 1)).take(steps.len()).map(|(from, to)| distance(from, to))
    }

    /// θ at the end.
    pub fn last(&self) -> &[f64] {
        self.theta_at(usize::MAX)
    }
}

fn distance(from: &[f64], to: &[f64]) -> f64 {
    from.iter().zip(to).map(|(from, to)| (from - to).abs()).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn step_lengths_cover_just_the_steps_asked_for() {
        let history = History { theta: vec![0.0, 0.0, 1.0, -1.0, 1.0, 2.0, 5.0, 2.0], loss: vec![0.0; 4] };
        let lengths = |steps| Vec::from_iter(history.step_lengths(steps));
        assert_eq!([lengths(0..3), lengths(1..2), lengths(3..3)], [vec![2.0, 3.0, 4.0], vec![3.0], vec![]]);
    }
}
