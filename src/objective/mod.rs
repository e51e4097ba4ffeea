//! What descent minimises: a loss J(θ), with its gradient.

mod bfgs;
mod formula;
mod grid;
mod least_squares;
mod minimum;
mod model;
mod quadratic;

pub(crate) use formula::{Hessian, Landmark, landmarks};
pub(crate) use grid::heights;
pub(crate) use least_squares::Convention;
pub use minimum::Minimum;
pub(crate) use minimum::{NEAR, minimum_downhill};
pub(crate) use model::{BestFit, Model, ModelName};
pub use quadratic::Quadratic;

use crate::number::largest;

/// A loss to minimise. It needs only the first two methods. The others let it be quicker, or judged more sharply.
pub trait Objective {
    /// The number of components in θ.
    fn dimension(&self) -> usize;

    /// Returns J(θ), and writes ∇J(θ).
    fn evaluate(&self, theta: &[f64], gradient: &mut [f64]) -> f64;

    /// Evaluates several θ that lie end to end in `thetas`. Each must get the same bits as it would alone.
    fn evaluate_many(&self, thetas: &[f64], losses: &mut [f64], gradients: &mut [f64]) {
        let points = thetas.chunks(self.dimension()).zip(gradients.chunks_mut(self.dimension()));
        for (loss, (theta, gradient)) in losses.iter_mut().zip(points) {
            *loss = self.evaluate(theta, gradient);
        }
    }

    /// About how many arithmetic operations one evaluation takes.
    fn operations(&self) -> f64 {
        5.0 * self.dimension() as f64
    }

    /// If J is a mean over rows of data, the number of rows.
    fn rows(&self) -> usize {
        1
    }

    /// Writes the gradient of the mean over a mini-batch of those rows, which are counted from 0.
    fn batch_gradient(&self, _rows: &[usize], theta: &[f64], gradient: &mut [f64]) {
        self.evaluate(theta, gradient);
    }

    /// The local minimum that θ is near enough to count as converged, if there is one.
    fn minimum_near(&self, theta: &[f64]) -> Option<Minimum> {
        minimum::search_beside(self, theta)
    }

    /// Whether θ, which is near no minimum, rests where the ground is level: on a maximum, a saddle or an inflection.
    fn is_stationary(&self, theta: &[f64]) -> bool {
        largest(&self.loss_and_gradient(theta).1) == 0.0
    }

    /// Whether θ is outside J's domain. A loss that is only too large for a float is inside it.
    fn is_undefined_at(&self, theta: &[f64]) -> bool {
        self.loss_and_gradient(theta).0.is_nan()
    }

    /// What is known of J everywhere, if it is a quadratic that never curves downwards.
    fn bowl(&self) -> Option<Bowl> {
        None
    }

    /// J(θ) and ∇J(θ), for a caller that has no room for the gradient at hand.
    fn loss_and_gradient(&self, theta: &[f64]) -> (f64, Vec<f64>) {
        let mut gradient = vec![0.0; theta.len()];
        (self.evaluate(theta, &mut gradient), gradient)
    }
}

/// The facts about a quadratic loss that hold at every θ.
#[derive(Clone, Copy, Debug)]
pub struct Bowl {
    /// The greatest curvature in any direction: λmax, the Hessian's largest eigenvalue.
    pub curvature: f64,
    /// The loss at the bottom. A trough, which is level or sloping along its length, has none that is known.
    pub least_loss: Option<f64>,
}

impl Bowl {
    /// The rate above which plain descent diverges, 2/λmax.
    pub fn eta_limit(self) -> f64 {
        2.0 / self.curvature
    }
}
