//! A typed formula as an objective.

mod hessian;
mod landmarks;
mod line_search;
mod neighbourhood;

pub use hessian::Hessian;
pub use landmarks::{Landmark, landmarks};
use neighbourhood::Neighbourhood;

use super::{Bowl, Minimum, Objective};
use crate::formula::Formula;

/// A point, or a vector, in a formula's two variables. A formula in one variable ignores the second.
type Pair = [f64; 2];

fn pair(theta: &[f64]) -> Pair {
    [theta[0], theta.get(1).copied().unwrap_or(0.0)]
}

impl Objective for Formula {
    fn dimension(&self) -> usize {
        self.variables().len()
    }

    fn evaluate(&self, theta: &[f64], gradient: &mut [f64]) -> f64 {
        let (loss, slopes) = self.at(pair(theta));
        gradient[0] = slopes[0];
        if let Some(second) = gradient.get_mut(1) {
            *second = slopes[1];
        }
        loss
    }

    fn evaluate_many(&self, thetas: &[f64], losses: &mut [f64], gradients: &mut [f64]) {
        match self.dimension() {
            1 => self.at_each::<1>(thetas.as_chunks().0, losses, gradients.as_chunks_mut().0),
            _ => self.at_each::<2>(thetas.as_chunks().0, losses, gradients.as_chunks_mut().0),
        }
    }

    fn operations(&self) -> f64 {
        self.size() as f64
    }

    fn minimum_near(&self, theta: &[f64]) -> Option<Minimum> {
        let (point, hessian) = Neighbourhood::of(self, pair(theta)).minimum()?;
        let steepest = hessian.unwrap_or_else(|| Hessian::of(self, point)).steepest();
        let minimum = Minimum {
            curvature: (hessian.is_some() || self.bowl().is_some()).then_some(steepest),
            hessian,
            ..Minimum::new(point[..theta.len()].into(), self.at(point).0)
        };
        (minimum.is_near(theta, self.at(pair(theta)).0) && minimum.is_deep_around(self, theta)).then_some(minimum)
    }

    fn is_stationary(&self, theta: &[f64]) -> bool {
        Neighbourhood::of(self, pair(theta)).is_stationary()
    }

    fn is_undefined_at(&self, theta: &[f64]) -> bool {
        Formula::is_undefined_at(self, pair(theta))
    }

    fn bowl(&self) -> Option<Bowl> {
        self.constant_hessian()?;
        let hessian = Hessian::of(self, [0.0; 2]);
        let [least, greatest] = hessian.eigenvalues();
        let bottom = hessian.newton_step(self.at([0.0; 2]).1);
        let bowl = Bowl { curvature: greatest, least_loss: bottom.map(|bottom| self.at(bottom).0) };
        (greatest > 0.0 && least >= -1e-12 * greatest).then_some(bowl)
    }
}
