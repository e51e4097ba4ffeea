//! Gradient descent with momentum, also called the heavy-ball method.
//!
//! Polyak, "Some methods of speeding up the convergence of iteration methods", 1964.

use super::{Description, Optimizer, Parameter};

/// Steps along a running sum of the gradients. Slopes that agree build up speed, and slopes that alternate cancel.
#[derive(Clone, Debug)]
pub struct Momentum {
    momentum: f64,
    velocity: Vec<f64>,
}

impl Momentum {
    /// `momentum` is μ, the share of the velocity that each step keeps.
    pub fn new(momentum: f64) -> Self {
        Self { momentum, velocity: Vec::new() }
    }
}

impl Optimizer for Momentum {
    fn update(&mut self, theta: &mut [f64], gradient: &[f64], eta: f64) {
        self.velocity.resize(theta.len(), 0.0);
        for ((theta, g), v) in theta.iter_mut().zip(gradient).zip(&mut self.velocity) {
            *v = self.momentum * *v + g;
            *theta -= eta * *v;
        }
    }

    fn memory(&mut self) -> Vec<&mut Vec<f64>> {
        vec![&mut self.velocity]
    }

    fn inertia(&self) -> f64 {
        self.momentum
    }

    fn stability(&self) -> Option<f64> {
        Some(1.0 + self.momentum)
    }
}

pub(super) const DESCRIPTION: Description = Description {
    title: "Momentum",
    rule: &["v ← μ × v + g", "θ ← θ − η × v"],
    parameters: &[Parameter { option: "momentum", symbol: "μ", default: 0.9 }],
    build: |values| Box::new(Momentum::new(values[0])),
    table_rates: None,
};

#[cfg(test)]
mod tests {
    use crate::testing::{assert_follows_pytorch, steps_down_a_ramp};

    #[test]
    fn follows_pytorch() {
        assert_follows_pytorch(
            "optimizer=momentum&eta=0.0002",
            [-1.0875217326927462, 1.0462708533760001],
            [-0.8833136609352815, 0.78678510092306],
        );
    }

    #[test]
    fn builds_up_speed_on_a_steady_slope() {
        assert_eq!(steps_down_a_ramp("optimizer=momentum&momentum=0.5"), [1.0, 1.5, 1.75, 1.875]);
    }
}
