//! Adam.
//!
//! Kingma and Ba, "Adam: a method for stochastic optimization", 2015.

use super::{Description, Optimizer, Parameter};

/// Momentum and RMSProp together: a running mean of the gradient, divided by the root of one of its square.
#[derive(Clone, Debug)]
pub struct Adam {
    beta1: f64,
    beta2: f64,
    epsilon: f64,
    mean: Vec<f64>,
    squares: Vec<f64>,
    /// β₁ and β₂ to the power of the steps taken.
    powers: [f64; 2],
}

impl Adam {
    /// Each step keeps `beta1` of the mean and `beta2` of the mean square. `epsilon` keeps the divisor above zero.
    pub fn new(beta1: f64, beta2: f64, epsilon: f64) -> Self {
        Self { beta1, beta2, epsilon, mean: Vec::new(), squares: Vec::new(), powers: [1.0; 2] }
    }
}

impl Optimizer for Adam {
    fn update(&mut self, theta: &mut [f64], gradient: &[f64], eta: f64) {
        self.mean.resize(theta.len(), 0.0);
        self.squares.resize(theta.len(), 0.0);
        // Both means start at zero, so at first they are too small by these factors.
        self.powers = [self.powers[0] * self.beta1, self.powers[1] * self.beta2];
        let (mean_bias, root_bias) = (1.0 - self.powers[0], (1.0 - self.powers[1]).sqrt());

        for (((theta, g), v), s) in theta.iter_mut().zip(gradient).zip(&mut self.mean).zip(&mut self.squares) {
            *v = self.beta1 * *v + (1.0 - self.beta1) * g;
            *s = self.beta2 * *s + (1.0 - self.beta2) * (g * g);
            *theta -= eta * (*v / ((s.sqrt() / root_bias + self.epsilon) * mean_bias));
        }
    }

    fn memory(&mut self) -> Vec<&mut Vec<f64>> {
        vec![&mut self.mean, &mut self.squares]
    }

    fn inertia(&self) -> f64 {
        self.beta1
    }
}

pub(super) const DESCRIPTION: Description = Description {
    title: "Adam",
    rule: &[
        "v ← β₁ × v + (1 − β₁) × g",
        "s ← β₂ × s + (1 − β₂) × g²",
        "θ ← θ − η × (v / (1 − β₁^t)) / (√(s / (1 − β₂^t)) + ε)",
    ],
    parameters: &[
        Parameter { option: "beta1", symbol: "β₁", default: 0.9 },
        Parameter { option: "beta2", symbol: "β₂", default: 0.999 },
        Parameter { option: "epsilon", symbol: "ε", default: 1e-8 },
    ],
    build: |values| Box::new(Adam::new(values[0], values[1], values[2])),
    table_rates: Some([1e-2, 1e-3]),
};

#[cfg(test)]
mod tests {
    use crate::testing::{assert_close, assert_follows_pytorch, run, steps_down_a_ramp};

    #[test]
    fn follows_pytorch() {
        assert_follows_pytorch(
            "optimizer=adam&eta=0.02",
            [-1.1601729267902714, 1.0398446503769474],
            [-1.0412544619277937, 1.0759230714820105],
        );
    }

    #[test]
    fn takes_even_steps_on_a_steady_slope() {
        assert_close(&steps_down_a_ramp("optimizer=adam&epsilon=1"), &[0.5; 4], 1e-12);
    }

    #[test]
    fn without_memory_it_steps_by_the_sign_of_the_slope() {
        let history = run("theta=0&eta=1&optimizer=adam&beta1=0&beta2=0&max-steps=4").history;
        assert_close(&history.theta, &[0.0, 1.0, 2.0, 3.0, 2.0], 1e-7);
    }
}
