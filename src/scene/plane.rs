//! The loss over the one or two components of θ that a landscape shows.

use std::rc::Rc;

use crate::{
    objective::{Objective, heights},
    problem::Problem,
    span::Span,
};

pub struct Plane(Rc<dyn Objective>);

impl Plane {
    pub fn of(problem: &Problem) -> Self {
        let section = problem.loss.regression().map(|regression| regression.model.section(problem.pair));
        Self(section.unwrap_or_else(|| problem.loss.objective.clone()))
    }

    /// About how many operations one height takes.
    pub fn operations(&self) -> f64 {
        self.0.operations()
    }

    /// The loss and gradient at a place. A curve ignores the second coordinate.
    pub fn at(&self, place: [f64; 2]) -> (f64, [f64; 2]) {
        let (dimension, mut gradient) = (self.0.dimension(), [0.0; 2]);
        (self.0.evaluate(&place[..dimension], &mut gradient[..dimension]), gradient)
    }

    /// The loss at evenly spaced points that run from edge to edge, row by row from the low corner.
    pub fn heights(&self, spans: [Span; 2], counts: [usize; 2]) -> Vec<f64> {
        heights(&*self.0, spans, counts)
    }
}
