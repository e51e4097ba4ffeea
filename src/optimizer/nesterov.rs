//! Nesterov's accelerated gradient, in the form that deep-learning libraries use.
//!
//! Sutskever, Martens, Dahl and Hinton, "On the importance of initialization and momentum in deep learning", 2013.

use super::{Description, Optimizer, Parameter};

/// Like momentum, but it steps along the velocity that it expects to have next, so it brakes sooner.
#[derive(Clone, Debug)]
pub struct Nesterov {
    momentum: f64,
    velocity: Vec<f64>,
}

impl Nesterov {
    /// `momentum` is μ, the share of the velocity that each step keeps.
    pub fn new(momentum: f64) -> Self {
        Self { momentum, velocity: Vec::new() }
    }
}

impl Optimizer for Nesterov {
    fn update(&mut self, theta: &mut [f64], gradient: &[f64], eta: f64) {
        self.velocity.resize(theta.len(), 0.0);
        for ((theta, g), v) in theta.iter_mut().zip(gradient).zip(&mut self.velocity) {
            *v = self.momentum * *v + g;
            *theta -= eta * (g + self.momentum * *v);
        }
    }

    fn memory(&mut self) -> Vec<&mut Vec<f64>> {
        vec![&mut self.velocity]
    }

    fn inertia(&self) -> f64 {
        self.momentum
    }

    fn stability(&self) -> Option<f64> {
        Some((1.0 + self.momentum) / (1.0 + 2.0 * self.momentum))
    }
}

pub(super) const DESCRIPTION: Description = Description {
    title: "Nesterov",
    rule: &["v ← μ × v + g", "θ ← θ − η × (g + μ × v)"],
    parameters: &[Parameter { option: "momentum", symbol: "μ", default: 0.9 }],
    build: |values| Box::new(Nesterov::new(values[0])),
    table_rates: None,
};

#[cfg(test)]
mod tests {
    use crate::testing::{assert_follows_pytorch, steps_down_a_ramp};

    #[test]
    fn follows_pytorch() {
        assert_follows_pytorch(
            "optimizer=nesterov&eta=0.0002",
            [-1.0447169100756906, 1.0641610197859839],
            [-0.9265001565617816, 0.8664473703654283],
        );
    }

    #[test]
    fn is_one_step_ahead_of_momentum_on_a_steady_slope() {
        assert_eq!(steps_down_a_ramp("optimizer=nesterov&momentum=0.5"), [1.5, 1.75, 1.875, 1.9375]);
    }
}
