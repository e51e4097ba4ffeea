//! A single run, up to the next step that needs a closer look. Most runs have one or two components, and those are
//! taken out of their batch for the stretch, so that they stay in registers.

use super::{
    batch::{Batch, Points},
    history::Recorder,
    optimizer::Memory,
};
use crate::lanes::{Lone, Rows, Sheet};

impl Batch {
    /// Takes one step or more, until it has taken `last` in all or a reading is not above `threshold`. Records each
    /// step that is finite.
    pub fn sprint(&mut self, last: usize, threshold: f64, recorder: &mut Recorder) {
        if self.now.theta.rows() <= Lone::MOST_ROWS {
            return self.sprint_alone(last, threshold, recorder);
        }
        loop {
            self.advance();
            if self.is_finite() {
                recorder.record(&self.problem.objective, &self.now.theta, &self.now.loss);
            }
            if !(self.readings.get(0, 0) > threshold && self.steps < last) {
                return;
            }
        }
    }

    #[inline(never)]
    fn sprint_alone(&mut self, last: usize, threshold: f64, recorder: &mut Recorder) {
        let Self { problem, memory: kept, sampler, .. } = self;
        let objective = &*problem.objective;
        let (mut now, mut reading, mut steps) = (Points::of(&self.now), Lone::of(&self.readings), self.steps);
        let (eta, velocity, squares) = (Lone::of(&kept.eta), Lone::of(&kept.velocity), Lone::of(&kept.squares));
        let mut memory = Memory { eta, velocity, squares, beta_powers: kept.beta_powers };
        loop {
            let before = now;
            let mut gradient = before.gradient;
            if let Some((sampler, kept)) = sampler
                && let Some(regression) = objective.regression()
            {
                // Copies, since whatever is lent to a function has to live in memory.
                let (theta, mut sampled) = (before.theta, gradient);
                regression.sample_gradient(sampler, &theta, &mut sampled);
                sampled.write_to(kept);
                gradient = sampled;
            }
            problem.method.update(steps, &before.theta, &gradient, &mut memory, &mut now.theta);
            objective.evaluate_lone(&now.theta, &mut now.loss, &mut now.gradient);
            problem.stop.read(&now, &before, &mut reading);
            steps += 1;
            if !reading.get(0).is_nan() {
                recorder.record(objective, &now.theta, &now.loss);
            }
            if !(reading.get(0) > threshold && steps < last) {
                before.write_to(&mut self.before);
                break;
            }
        }
        now.write_to(&mut self.now);
        reading.write_to(&mut self.readings);
        memory.velocity.write_to(&mut kept.velocity);
        memory.squares.write_to(&mut kept.squares);
        (kept.beta_powers, self.steps) = (memory.beta_powers, steps);
    }
}

impl Points<Lone> {
    #[inline(always)]
    fn of(points: &Points<Sheet>) -> Self {
        Self { theta: Lone::of(&points.theta), loss: Lone::of(&points.loss), gradient: Lone::of(&points.gradient) }
    }

    #[inline(always)]
    fn write_to(&self, points: &mut Points<Sheet>) {
        self.theta.write_to(&mut points.theta);
        self.loss.write_to(&mut points.loss);
        self.gradient.write_to(&mut points.gradient);
    }
}
