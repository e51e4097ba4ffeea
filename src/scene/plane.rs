//! The loss over the one or two components of θ that a landscape shows.

use std::rc::Rc;

use crate::{objective::Objective, problem::Problem, span::Span};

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
    pub fn heights(&self, spans: [Span; 2], [columns, rows]: [usize; 2]) -> Vec<f64> {
        let place = |span: Span, index: usize, count: usize| span.at(index as f64 / (count - 1).max(1) as f64);
        let dimension = self.0.dimension();
        let mut thetas: Vec<f64> = (0..columns * dimension).map(|i| place(spans[0], i / dimension, columns)).collect();
        let (mut heights, mut gradients) = (vec![0.0; columns * rows], thetas.clone());
        for (row, heights) in heights.chunks_mut(columns).enumerate() {
            if dimension == 2 {
                thetas[1..].iter_mut().step_by(2).for_each(|y| *y = place(spans[1], row, rows));
            }
            self.0.evaluate_many(&thetas, heights, &mut gradients);
        }
        heights
    }
}
