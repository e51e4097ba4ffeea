//! The arithmetic of one update. A history keeps neither an optimizer's memory nor a mini-batch's gradient, so the run
//! is taken again as far as the step on show.

use crate::{
    Descent,
    named::{apply, exported},
    problem::Problem,
    work::OPERATIONS_PER_PAUSE,
};

/// The numbers in one update, in working coordinates.
#[apply(exported!)]
#[derive(Clone)]
pub struct Update {
    pub from: Vec<f64>,
    /// The gradient that it followed.
    pub gradient: Vec<f64>,
    pub eta: f64,
    pub memory_before: Vec<Vec<f64>>,
    pub memory_after: Vec<Vec<f64>>,
    pub to: Vec<f64>,
}

pub struct Replay {
    descent: Descent,
    /// The update that led to where the descent stands, if it was the one asked for.
    latest: Option<Update>,
}

impl Replay {
    pub fn new(problem: &Problem) -> Self {
        Self { descent: problem.descent(), latest: None }
    }

    /// Whether it can still get to the update that leads to `step`.
    pub fn can_reach(&self, step: usize) -> bool {
        self.descent.steps < step || (self.descent.steps == step && self.latest.is_some())
    }

    /// Goes a little way towards the update that leads to `step`, and returns that update once it is there.
    pub fn advance_to(&mut self, step: usize, operations_per_step: f64) -> Option<&Update> {
        for _ in 0..(OPERATIONS_PER_PAUSE / operations_per_step).ceil() as usize {
            match step - self.descent.steps {
                0 => break,
                1 => self.latest = Some(self.watch_an_update()),
                _ => {
                    self.latest = None;
                    self.descent.update();
                }
            }
        }
        self.latest.as_ref()
    }

    fn watch_an_update(&mut self) -> Update {
        let descent = &mut self.descent;
        let memory = |descent: &mut Descent| {
            // An optimizer's memory is empty until its first update, and then starts from zeros.
            let padded = |vector: &mut Vec<f64>| {
                if vector.is_empty() { vec![0.0; descent.point.theta.len()] } else { vector.clone() }
            };
            descent.optimizer.memory().into_iter().map(padded).collect()
        };
        let (memory_before, eta) = (memory(descent), descent.settings.rate_after(descent.steps));
        descent.update();
        Update {
            memory_before,
            memory_after: memory(descent),
            eta,
            from: descent.previous.theta.clone(),
            gradient: descent.batches.as_ref().map_or(&descent.previous.gradient[..], |it| it.gradient()).into(),
            to: descent.point.theta.clone(),
        }
    }
}
