//! Plain gradient descent.
//!
//! Cauchy, "Méthode générale pour la résolution des systèmes d'équations simultanées", 1847.

use super::{Description, Optimizer};

/// Steps against the gradient, by the gradient times the learning rate.
#[derive(Clone, Copy, Debug)]
pub struct Plain;

impl Optimizer for Plain {
    fn update(&mut self, theta: &mut [f64], gradient: &[f64], eta: f64) {
        for (theta, g) in theta.iter_mut().zip(gradient) {
            *theta -= eta * g;
        }
    }

    fn stability(&self) -> Option<f64> {
        Some(1.0)
    }
}

pub(super) const DESCRIPTION: Description = Description {
    title: "Plain descent",
    rule: &["θ ← θ − η × g"],
    parameters: &[],
    build: |_| Box::new(Plain),
    table_rates: None,
};

#[cfg(test)]
mod tests {
    use crate::testing::assert_follows_pytorch;

    #[test]
    fn follows_pytorch() {
        assert_follows_pytorch(
            "optimizer=gd&eta=0.0005",
            [-1.0575819005104001, 1.058890084],
            [-1.008545911858034, 1.0251569901899338],
        );
    }
}
