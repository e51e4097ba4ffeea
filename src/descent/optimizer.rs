//! The update rules, as PyTorch's `torch.optim` defines them, and the learning-rate schedules.

use crate::{
    lanes::{Lanes, Rows, all, each_group, each_row},
    named::named,
    options::MethodOptions,
};

named! {
    pub enum Optimizer {
        Plain = "gd", Momentum = "momentum", Nesterov = "nesterov", AdaGrad = "adagrad", RmsProp = "rmsprop",
        Adam = "adam",
    }
}

named! {
    pub enum Schedule { Constant = "constant", Step = "step", Cosine = "cosine", }
}

/// How θ moves, with every default filled in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Method {
    pub optimizer: Optimizer,
    pub momentum: f64,
    pub alpha: f64,
    pub beta1: f64,
    pub beta2: f64,
    pub epsilon: f64,
    pub schedule: Schedule,
    pub decay: f64,
    pub decay_every: usize,
    pub max_steps: usize,
}

/// What the optimizer carries from step to step, for each run.
#[derive(Clone)]
pub(super) struct Memory<R> {
    pub eta: R,
    /// The running sum or mean of gradients.
    pub velocity: R,
    /// The running sum or mean of squared gradients.
    pub squares: R,
    /// β₁ and β₂ to the power of the steps taken, for Adam's bias correction.
    pub beta_powers: [f64; 2],
}

impl Method {
    pub fn new(options: &MethodOptions) -> Self {
        let optimizer = options.optimizer.unwrap_or(Optimizer::Plain);
        Self {
            optimizer,
            momentum: options.momentum.unwrap_or(0.9),
            alpha: options.alpha.unwrap_or(0.99),
            beta1: options.beta1.unwrap_or(0.9),
            beta2: options.beta2.unwrap_or(0.999),
            epsilon: options.epsilon.unwrap_or(if optimizer == Optimizer::AdaGrad { 1e-10 } else { 1e-8 }),
            schedule: options.schedule.unwrap_or(Schedule::Constant),
            decay: options.decay.unwrap_or(0.5),
            decay_every: options.decay_every.unwrap_or(100),
            max_steps: options.max_steps.unwrap_or(10_000),
        }
    }

    /// The share of η that the schedule allows after `steps` steps. Past the cap it holds its last value.
    pub fn rate_share(&self, steps: usize) -> f64 {
        let steps = steps.min(self.max_steps.saturating_sub(1));
        match self.schedule {
            Schedule::Constant => 1.0,
            Schedule::Step if steps < self.decay_every => 1.0,
            Schedule::Step => libm::exp(libm::log(self.decay) * (steps / self.decay_every) as f64),
            Schedule::Cosine => {
                (1.0 + libm::cos(std::f64::consts::PI * steps as f64 / self.max_steps.max(1) as f64)) / 2.0
            }
        }
    }

    /// The share of its velocity that a run keeps from one step to the next.
    pub fn inertia(&self) -> f64 {
        match self.optimizer {
            Optimizer::Momentum | Optimizer::Nesterov => self.momentum,
            Optimizer::Adam => self.beta1,
            _ => 0.0,
        }
    }

    /// How many times plain descent's stability limit this optimizer bears on a bowl. Adaptive ones have no limit.
    pub fn stability(&self) -> Option<f64> {
        match self.optimizer {
            Optimizer::Plain => Some(1.0),
            Optimizer::Momentum => Some(1.0 + self.momentum),
            Optimizer::Nesterov => Some((1.0 + self.momentum) / (1.0 + 2.0 * self.momentum)),
            _ => None,
        }
    }

    /// Writes θ − η·direction to `next`, for every run and component at once.
    #[inline(always)]
    pub(super) fn update<R: Rows>(&self, steps: usize, theta: &R, gradient: &R, memory: &mut Memory<R>, next: &mut R) {
        let Memory { eta, velocity, squares, beta_powers } = memory;
        let share = all(if self.schedule == Schedule::Constant { 1.0 } else { self.rate_share(steps) });
        let mut biases = [1.0, 1.0];
        if self.optimizer == Optimizer::Adam {
            *beta_powers = [beta_powers[0] * self.beta1, beta_powers[1] * self.beta2];
            biases = [1.0 - beta_powers[0], (1.0 - beta_powers[1]).sqrt()];
        }
        let groups = theta.groups();
        each_row!(R, 0..theta.rows(), |row| {
            let (theta, gradient, eta) = (theta.row(row), &gradient.row(row)[..groups], &eta.row(0)[..groups]);
            let next = &mut next.row_mut(row)[..groups];
            // Plain descent has no memory, and a loop that spares it the choice.
            if self.optimizer == Optimizer::Plain {
                each_group!(R, groups, |group| next[group] = theta[group] - eta[group] * share * gradient[group]);
            } else {
                let (velocity, squares) = (velocity.row_mut(row), squares.row_mut(row));
                each_group!(R, groups, |group| {
                    let direction = self.steer(gradient[group], &mut velocity[group], &mut squares[group], biases);
                    next[group] = theta[group] - eta[group] * share * direction;
                });
            }
        });
    }

    /// The direction of a step, which each optimizer makes from the gradient, its velocity and its squares.
    #[inline(always)]
    fn steer(&self, g: Lanes, v: &mut Lanes, s: &mut Lanes, [bias1, bias2]: [f64; 2]) -> Lanes {
        let (momentum, epsilon) = (all(self.momentum), all(self.epsilon));
        match self.optimizer {
            Optimizer::Plain => g,
            Optimizer::Momentum => {
                *v = *v * momentum + g;
                *v
            }
            Optimizer::Nesterov => {
                *v = *v * momentum + g;
                g + *v * momentum
            }
            Optimizer::AdaGrad => {
                *s += g * g;
                g / (s.sqrt() + epsilon)
            }
            Optimizer::RmsProp => {
                *s = *s * all(self.alpha) + g * g * all(1.0 - self.alpha);
                g / (s.sqrt() + epsilon)
            }
            Optimizer::Adam => {
                *v = *v * all(self.beta1) + g * all(1.0 - self.beta1);
                *s = *s * all(self.beta2) + g * g * all(1.0 - self.beta2);
                *v / ((s.sqrt() / all(bias2) + epsilon) * all(bias1))
            }
        }
    }
}
