//! What "at a minimum" means. Nothing here depends on where the minimum lies, or on where a run started.

use super::{Hessian, Objective, bfgs};
use crate::number::{along, difference, dot, largest, rounding_error};

/// θ is near a minimum if each of its components is within this distance of it, and so is its loss.
pub const NEAR: f64 = 0.01;

/// A local minimum.
#[derive(Clone, Debug)]
pub struct Minimum {
    /// Where it is.
    pub theta: Vec<f64>,
    /// J there.
    pub loss: f64,
    /// How much higher than `loss` a point that is near it may be.
    pub(crate) loss_tolerance: f64,
    /// The greatest curvature there, if J is smooth and curves upwards.
    pub(crate) curvature: Option<f64>,
    /// The second derivatives there, if J is a formula that curves upwards in every direction.
    pub(crate) hessian: Option<Hessian>,
}

impl Minimum {
    /// A minimum of which only the place and the loss are known.
    pub fn new(theta: Vec<f64>, loss: f64) -> Self {
        Self { theta, loss, loss_tolerance: NEAR + rounding_error(loss), curvature: None, hessian: None }
    }

    /// Whether θ and its loss are both within 0.01 of this minimum's, or as near to it as floats can get.
    pub fn is_near(&self, theta: &[f64], loss: f64) -> bool {
        let is_within = |distance: f64| {
            let mut pairs = theta.iter().zip(&self.theta);
            pairs.all(|(value, &target)| (value - target).abs() <= distance + rounding_error(target))
        };
        is_within(if loss - self.loss <= self.loss_tolerance { NEAR } else { 0.0 })
    }

    /// Whether θ lies at the bottom of this minimum's valley: the ground still rises at eight times its distance.
    ///
    /// In a landscape of tiny ripples, every point is within 0.01 of a minimum, and only this tells the slopes apart.
    pub(super) fn is_deep_around(&self, objective: &(impl Objective + ?Sized), theta: &[f64]) -> bool {
        let outwards = difference(theta, &self.theta);
        let falls_at = |multiple| {
            let (_, gradient) = objective.loss_and_gradient(&along(&self.theta, &outwards, multiple));
            dot(&gradient, &outwards) < 0.0
        };
        // Any nearer than this, the direction from the minimum to θ is lost in the error of the search that found it.
        largest(&outwards) <= 1e-5 * NEAR + rounding_error(largest(theta)) || ![2.0, 4.0, 8.0].into_iter().any(falls_at)
    }
}

/// The minimum that is near θ, for an objective of which only the loss and the gradient are known.
pub(super) fn search_beside(objective: &(impl Objective + ?Sized), theta: &[f64]) -> Option<Minimum> {
    let loss_at = |theta: &[f64]| objective.loss_and_gradient(theta).0;
    let search = |from: &[f64]| {
        let bottom = bfgs::minimise(objective, from);
        let minimum = Minimum::new(bottom.clone(), loss_at(&bottom));
        (minimum.is_near(theta, loss_at(theta)) && minimum.is_deep_around(objective, theta)).then_some(minimum)
    };
    let minimum = search(theta)?;
    // A search can also come to rest on a saddle or an inflection. From a little to one side, it would roll off.
    let askew: Vec<f64> = (0..theta.len()).map(|i| 1.0 / (1.0 + 0.618 * i as f64)).collect();
    let comes_back = |side: f64| search(&along(&minimum.theta, &askew, side * NEAR / 100.0)).is_some();
    (comes_back(-1.0) && comes_back(1.0)).then_some(minimum)
}

/// The minimum that lies downhill from θ, however far away, if the ground leads to one.
pub fn minimum_downhill(objective: &dyn Objective, theta: &[f64]) -> Option<Minimum> {
    objective.minimum_near(&bfgs::minimise(objective, theta))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A loss in three variables that knows nothing about itself: (x − 1)² + 10(y − x²)² + z to a power.
    struct Valley(i32);

    impl Objective for Valley {
        fn dimension(&self) -> usize {
            3
        }

        fn evaluate(&self, theta: &[f64], gradient: &mut [f64]) -> f64 {
            let (x, bend, z) = (theta[0], theta[1] - theta[0] * theta[0], theta[2]);
            let by_z = f64::from(self.0) * z.powi(self.0 - 1);
            gradient.copy_from_slice(&[2.0 * (x - 1.0) - 40.0 * x * bend, 20.0 * bend, by_z]);
            (x - 1.0).powi(2) + 10.0 * bend * bend + z.powi(self.0)
        }
    }

    #[test]
    fn the_gradient_alone_tells_a_minimum_from_a_slope_and_an_inflection() {
        for (power, theta, is_minimum) in [
            (2, [1.003, 1.005, -0.002], true),
            (2, [1.0, 1.0, 0.0], true),
            (4, [1.0, 1.0, 0.004], true),
            (2, [1.02, 1.0404, 0.0], false),
            (3, [1.0, 1.0, 0.0], false),
            (3, [1.0, 1.0, 0.005], false),
        ] {
            assert_eq!(Valley(power).minimum_near(&theta).is_some(), is_minimum, "z^{power} at {theta:?}");
        }
    }

    #[test]
    fn a_far_minimum_is_found_downhill() {
        let minimum = minimum_downhill(&Valley(2), &[-3.0, 40.0, 1e4]).unwrap();
        assert!(largest(&difference(&minimum.theta, &[1.0, 1.0, 0.0])) < 1e-5, "{minimum:?}");
    }
}
