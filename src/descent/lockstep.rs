//! Many runs at once, which differ only in their starts.
//!
//! Their θ lie end to end in one long vector, which the optimizer updates as it would any θ. A formula evaluates them
//! together, which is what makes a basin map quick. Each run gets the same bits, and the same ending, as it would alone.

use std::{mem, rc::Rc};

use super::{Ending, MiniBatches, Minima, Settings, Step, Termination, Trend, history::PointRef};
use crate::{objective::Objective, optimizer::Optimizer};

pub struct Lockstep {
    objective: Rc<dyn Objective>,
    optimizer: Box<dyn Optimizer>,
    settings: Settings,
    batches: Option<MiniBatches>,
    steps: usize,
    points: Points,
    previous: Points,
    termination: Termination,
    /// For each run that is still going, the place of its start among the starts, and its trend.
    runs: Vec<(usize, Trend)>,
}

#[derive(Clone)]
struct Points {
    dimension: usize,
    thetas: Vec<f64>,
    losses: Vec<f64>,
    gradients: Vec<f64>,
}

impl Lockstep {
    /// `starts` holds one or more θ, end to end. Endings refer to `minima`, which grows as the runs find more.
    pub fn new(
        objective: Rc<dyn Objective>,
        optimizer: Box<dyn Optimizer>,
        starts: Vec<f64>,
        settings: Settings,
        minima: Minima,
    ) -> Self {
        let dimension = objective.dimension();
        let count = starts.len() / dimension;
        let mut points = Points { dimension, losses: vec![0.0; count], gradients: starts.clone(), thetas: starts };
        objective.evaluate_many(&points.thetas, &mut points.losses, &mut points.gradients);
        let mut termination = Termination::new(objective.clone(), &*optimizer, settings);
        termination.minima = minima;
        let runs = (0..count).map(|index| (index, Trend::default())).collect();
        let (batches, previous) = (MiniBatches::new(&settings), points.clone());
        Self { objective, optimizer, settings, batches, steps: 0, points, previous, termination, runs }
    }

    /// The number of runs that are still going.
    pub fn going(&self) -> usize {
        self.runs.len()
    }

    /// The number of updates that those runs have had.
    pub fn steps(&self) -> usize {
        self.steps
    }

    pub fn into_minima(self) -> Minima {
        self.termination.minima
    }

    /// Takes one step in every run, as [`Descent::update`](super::Descent::update) does in one.
    pub fn update(&mut self) {
        let Self { points, previous, .. } = self;
        mem::swap(points, previous);
        points.keep(self.runs.len());
        points.thetas.copy_from_slice(&previous.thetas);
        let gradients = match &mut self.batches {
            Some(batches) => batches.next_gradient(&*self.objective, &previous.thetas),
            None => &previous.gradients,
        };
        self.optimizer.update(&mut points.thetas, gradients, self.settings.rate_after(self.steps));
        self.objective.evaluate_many(&points.thetas, &mut points.losses, &mut points.gradients);
        self.steps += 1;
    }

    /// Takes out the runs that end where they now stand. `report` gets each one's place among the starts, its ending
    /// and its θ.
    pub fn retire(&mut self, report: &mut dyn FnMut(usize, Ending, &[f64])) {
        // This goes from the back, so that the last run, which fills any gap, has been checked already.
        let mut unchecked = self.runs.len();
        while let Some(run) = self.last_to_check(unchecked) {
            let components = run * self.points.dimension..(run + 1) * self.points.dimension;
            let step = Step {
                number: self.steps,
                from: self.previous.get(run),
                to: self.points.get(run),
                batch_gradient: self.batches.as_ref().and_then(|batches| batches.gradient().get(components)),
            };
            let (start, trend) = &mut self.runs[run];
            if let Some(ending) = self.termination.check(&step, trend) {
                report(*start, ending, step.to.theta);
                self.remove(run);
            }
            unchecked = run;
        }
    }

    /// The last of the first `count` runs that may have ended. At most steps none has, so this is the hot loop.
    fn last_to_check(&self, count: usize) -> Option<usize> {
        // A run that is not finite never recovers, so it is enough to look for those now and then.
        let Some(criterion) = self.termination.quick_test(self.steps).filter(|_| !self.steps.is_multiple_of(256))
        else {
            return count.checked_sub(1);
        };
        let Points { dimension, losses, gradients, .. } = &self.points;
        let gradients = gradients[..count * dimension].chunks_exact(*dimension);
        criterion.last_to_fire(&self.previous.losses[..count], &losses[..count], gradients)
    }

    fn remove(&mut self, run: usize) {
        let Points { dimension, thetas, losses, gradients } = &mut self.points;
        self.runs.swap_remove(run);
        losses.swap_remove(run);
        // An optimizer has no memory before its first step.
        for vector in [thetas, gradients].into_iter().chain(self.optimizer.memory()).filter(|it| !it.is_empty()) {
            for component in (run * *dimension..(run + 1) * *dimension).rev() {
                vector.swap_remove(component);
            }
        }
    }
}

impl Points {
    fn get(&self, run: usize) -> PointRef<'_> {
        let components = run * self.dimension..(run + 1) * self.dimension;
        PointRef {
            theta: &self.thetas[components.clone()],
            loss: self.losses[run],
            gradient: &self.gradients[components],
        }
    }

    fn keep(&mut self, runs: usize) {
        self.thetas.truncate(runs * self.dimension);
        self.losses.truncate(runs);
        self.gradients.truncate(runs * self.dimension);
    }
}
