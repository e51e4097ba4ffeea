//! The update rules, as PyTorch's `torch.optim` defines them, and the learning-rate schedules.

use crate::{
    lanes::{Lanes, Shape, Sheet, all, each_row},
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
pub(super) struct Memory {
    pub eta: Sheet,
    /// The running sum or mean of gradients.
    pub velocity: Sheet,
    /// The running sum or mean of squared gradients.
    pub squares: Sheet,
    /// Room for one component's direction.
    pub direction: Sheet,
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
    pub(super) fn update(
        &self,
        shape: Shape,
        steps: usize,
        [theta, gradient]: [&Sheet; 2],
        memory: &mut Memory,
        next: &mut Sheet,
    ) {
        let share = all(if self.schedule == Schedule::Constant { 1.0 } else { self.rate_share(steps) });
        if self.optimizer == Optimizer::Adam {
            memory.beta_powers = [memory.beta_powers[0] * self.beta1, memory.beta_powers[1] * self.beta2];
        }
        each_row!(shape, 0, |row| {
            // Plain descent follows the gradient as it stands, which saves a pass.
            let direction = if self.optimizer == Optimizer::Plain {
                shape.row(gradient, row)
            } else {
                self.steer(row, gradient.row(row), memory);
                shape.row(&memory.direction, 0)
            };
            let (theta, eta, next) = (shape.row(theta, row), shape.row(&memory.eta, 0), shape.row_mut(next, row));
            for group in 0..shape.groups {
                next[group] = theta[group] - eta[group] * share * direction[group];
            }
        });
    }

    /// The direction of one component's step, which each optimizer makes from the gradient and its own memory.
    #[inline(never)]
    fn steer(&self, row: usize, gradient: &[Lanes], memory: &mut Memory) {
        let (one, momentum, epsilon) = (all(1.0), all(self.momentum), all(self.epsilon));
        let (alpha, beta1, beta2) = (all(self.alpha), all(self.beta1), all(self.beta2));
        let (bias1, bias2) = (all(1.0 - memory.beta_powers[0]), all((1.0 - memory.beta_powers[1]).sqrt()));
        let (velocity, squares) = (memory.velocity.row_mut(row), memory.squares.row_mut(row));
        let direction = memory.direction.row_mut(0);
        for (group, &g) in gradient.iter().enumerate() {
            let (v, s) = (&mut velocity[group], &mut squares[group]);
            direction[group] = match self.optimizer {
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
                    *s = *s * alpha + g * g * (one - alpha);
                    g / (s.sqrt() + epsilon)
                }
                Optimizer::Adam => {
                    *v = *v * beta1 + g * (one - beta1);
                    *s = *s * beta2 + g * g * (one - beta2);
                    *v / ((s.sqrt() / bias2 + epsilon) * bias1)
                }
            };
        }
    }
}
