//! AdaGrad.
//!
//! Duchi, Hazan and Singer, "Adaptive subgradient methods for online learning and stochastic optimization", 2011.

use super::{Description, Optimizer, Parameter};

/// Divides each slope by the root of the sum of its past squares, so that steep and gentle components move alike.
#[derive(Clone, Debug)]
pub struct AdaGrad {
    epsilon: f64,
    squares: Vec<f64>,
}

impl AdaGrad {
    /// `epsilon` keeps the divisor above zero.
    pub fn new(epsilon: f64) -> Self {
        Self { epsilon, squares: Vec::new() }
    }
}

impl Optimizer for AdaGrad {
    fn update(&mut self, theta: &mut [f64], gradient: &[f64], eta: f64) {
        self.squares.resize(theta.len(), 0.0);
        for ((theta, g), s) in theta.iter_mut().zip(gradient).zip(&mut self.squares) {
            *s += g * g;
            *theta -= eta * (g / (s.sqrt() + self.epsilon));
        }
    }

    fn memory(&mut self) -> Vec<&mut Vec<f64>> {
        vec![&mut self.squares]
    }
}

pub(super) const DESCRIPTION: Description = Description {
    title: "AdaGrad",
    rule: &["s ← s + g²", "θ ← θ − η × g / (√s + ε)"],
    parameters: &[Parameter { option: "epsilon", symbol: "ε", default: 1e-10 }],
    build: |values| Box::new(AdaGrad::new(values[0])),
    table_rates: Some([0.5, 0.5]),
};

#[cfg(test)]
mod tests {
    use crate::testing::{assert_close, assert_follows_pytorch, steps_down_a_ramp};

    #[test]
    fn follows_pytorch() {
        assert_follows_pytorch(
            "optimizer=adagrad&eta=0.1",
            [-1.0762981580588176, 1.1242535625035377],
            [-1.0258098430291913, 1.0585369621624279],
        );
    }

    #[test]
    fn slows_down_on_a_steady_slope() {
        let expected = [1.0, 2.0, 3.0, 4.0].map(|sum: f64| 1.0 / (sum.sqrt() + 1.0));
        assert_close(&steps_down_a_ramp("optimizer=adagrad&epsilon=1"), &expected, 1e-12);
    }
}
