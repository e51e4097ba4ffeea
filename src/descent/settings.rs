//! How fast a run goes, and when it stops.

use std::f64::consts::PI;

use super::StopRule;
use crate::named::{apply, named};

/// How the learning rate changes as a run goes on.
#[apply(named!)]
pub enum Schedule {
    /// η stays as it is.
    Constant,
    /// η is multiplied by `decay` once every `decay_every` steps.
    Step,
    /// η falls along half a cosine wave, and reaches zero at the step cap.
    Cosine,
}

/// Everything about a run besides its objective, its optimizer and its start.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    /// The learning rate η.
    pub eta: f64,
    /// How η changes.
    pub schedule: Schedule,
    /// What the step schedule multiplies η by.
    pub decay: f64,
    /// How many steps pass between two decays of the step schedule.
    pub decay_every: usize,
    /// The rule that ends the run.
    pub stop: StopRule,
    /// The stop rule's threshold.
    pub tolerance: f64,
    /// Whether the run goes on when the rule fires short of a minimum, and is judged by where it is at the step cap.
    pub waits_for_minimum: bool,
    /// The step cap.
    pub max_steps: usize,
    /// The number of rows in each step's gradient, if it is not all of them.
    pub batch: Option<usize>,
    /// The seed from which mini-batches are drawn.
    pub seed: u32,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            eta: 0.1,
            schedule: Schedule::Constant,
            decay: 0.5,
            decay_every: 100,
            stop: StopRule::LossChange,
            tolerance: 1e-8,
            waits_for_minimum: false,
            max_steps: 10_000,
            batch: None,
            seed: 0,
        }
    }
}

impl Settings {
    /// The learning rate for the next update, once `steps` have been taken. Past the cap it keeps its last value.
    pub fn rate_after(&self, steps: usize) -> f64 {
        let steps = steps.min(self.max_steps.saturating_sub(1));
        let share = match self.schedule {
            Schedule::Constant => 1.0,
            Schedule::Step => libm::pow(self.decay, (steps / self.decay_every.max(1)) as f64),
            Schedule::Cosine => (1.0 + libm::cos(PI * steps as f64 / self.max_steps.max(1) as f64)) / 2.0,
        };
        self.eta * share
    }

    /// Whether the schedule has left less than a hundredth of η by this step.
    pub(crate) fn has_decayed_by(&self, steps: usize) -> bool {
        self.rate_after(steps) < 0.01 * self.eta
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{assert_close, steps_down_a_ramp};

    #[test]
    fn schedules_shrink_the_rate() {
        let swing = 0.5f64.sqrt() / 2.0;
        for (schedule, steps) in [
            ("schedule=constant", [1.0; 4]),
            ("schedule=step&decay=0.1&decay-every=2", [1.0, 1.0, 0.1, 0.1]),
            ("schedule=step&decay=0&decay-every=2", [1.0, 1.0, 0.0, 0.0]),
            ("schedule=cosine", [1.0, 0.5 + swing, 0.5, 0.5 - swing]),
        ] {
            assert_close(&steps_down_a_ramp(schedule), &steps, 1e-12);
        }
    }
}
