//! Objectives that fit a table.

use std::rc::Rc;

use super::{Convention, Objective, least_squares::LeastSquares};
use crate::{
    dataset::Features,
    named::{apply, named},
    span::Span,
};

/// The models of a table.
#[apply(named!)]
pub enum ModelName {
    Linear,
}

impl ModelName {
    pub fn build(self, features: Features, convention: Convention) -> Rc<dyn Model> {
        match self {
            Self::Linear => Rc::new(LeastSquares::new(features, convention)),
        }
    }
}

/// What the figures and the defaults need of a model besides its loss. Every θ here is in working coordinates.
pub trait Model: Objective {
    fn best_fit(&self) -> &BestFit;

    /// Of all the θ that fit best, the nearest to `theta`. There are many if features repeat each other.
    fn nearest_best(&self, theta: &[f64]) -> Vec<f64>;

    /// The most that the loss of a single row can curve.
    fn row_curvature(&self) -> f64;

    /// How good a fit with this loss is, where 1 is perfect: R², for a line.
    fn score(&self, loss: f64) -> f64;

    /// How far θ's predictions typically are from the best fit's, in standard deviations of y.
    fn gap(&self, theta: &[f64]) -> f64;

    /// J over two components of θ, with the others held at their best values.
    fn section(&self, pair: [usize; 2]) -> Rc<dyn Objective>;
}

/// The answer that descent is looking for.
pub struct BestFit {
    /// The best θ, in its own units. Where features repeat each other, this one shares their weight out evenly.
    pub theta: Vec<f64>,
    pub loss: f64,
    /// Whether no other θ fits as well.
    pub is_unique: bool,
    /// The least curvature in any direction that changes the fit, and the greatest, in working coordinates.
    pub curvature: Span,
    /// The ratio of those two once the features are standardised: the condition number that scaling cannot cure.
    pub scaled_condition: f64,
}
