//! RMSProp.
//!
//! Tieleman and Hinton, lecture 6.5 of the course "Neural Networks for Machine Learning", 2012.

use super::{Description, Optimizer, Parameter};

/// Like AdaGrad, but it forgets old squares, so its steps do not shrink as time goes on.
#[derive(Clone, Debug)]
pub struct RmsProp {
    alpha: f64,
    epsilon: f64,
    squares: Vec<f64>,
}

impl RmsProp {
    /// `alpha` is the share of the mean square that each step keeps, and `epsilon` keeps the divisor above zero.
    pub fn new(alpha: f64, epsilon: f64) -> Self {
        Self { alpha, epsilon, squares: Vec::new() }
    }
}

impl Optimizer for RmsProp {
    fn update(&mut self, theta: &mut [f64], gradient: &[f64], eta: f64) {
        self.squares.resize(theta.len(), 0.0);
        for ((theta, g), s) in theta.iter_mut().zip(gradient).zip(&mut self.squares) {
            *s = self.alpha * *s + (1.0 - self.alpha) * (g * g);
            *theta -= eta * (g / (s.sqrt() + self.epsilon));
        }
    }

    fn memory(&mut self) -> Vec<&mut Vec<f64>> {
        vec![&mut self.squares]
    }
}

pub(super) const DESCRIPTION: Description = Description {
    title: "RMSProp",
    rule: &["s ← α × s + (1 − α) × g²", "θ ← θ − η × g / (√s + ε)"],
    parameters: &[
        Parameter { option: "alpha", symbol: "α", default: 0.99 },
        Parameter { option: "epsilon", symbol: "ε", default: 1e-8 },
    ],
    build: |values| Box::new(RmsProp::new(values[0], values[1])),
    table_rates: Some([1e-3, 1e-3]),
};

#[cfg(test)]
mod tests {
    use crate::testing::{assert_close, assert_follows_pytorch, steps_down_a_ramp};

    #[test]
    fn follows_pytorch() {
        assert_follows_pytorch(
            "optimizer=rmsprop&eta=0.002",
            [-1.1671388126754454, 1.0329585168676492],
            [-1.0632956898305495, 1.1318463336653073],
        );
    }

    #[test]
    fn starts_with_a_long_step_since_its_mean_starts_at_zero() {
        assert_close(&steps_down_a_ramp("optimizer=rmsprop&alpha=0.75")[..1], &[2.0], 1e-7);
    }
}
