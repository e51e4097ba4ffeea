//! Gradient descent: take a step, see whether to stop, and record where it led.

mod history;
mod lockstep;
mod mini_batch;
mod minima;
mod settings;
mod stop_rule;
mod termination;

use std::rc::Rc;

pub use history::{History, Point};
pub(crate) use lockstep::Lockstep;
pub(crate) use mini_batch::Draws;
use mini_batch::MiniBatches;
pub(crate) use minima::Minima;
pub use settings::{Schedule, Settings};
pub use stop_rule::StopRule;
pub(crate) use termination::Ending;
use termination::{Step, Termination, Trend};

use crate::{objective::Objective, optimizer::Optimizer};

/// One run, in progress.
pub struct Descent {
    pub(crate) objective: Rc<dyn Objective>,
    pub(crate) optimizer: Box<dyn Optimizer>,
    pub(crate) settings: Settings,
    pub(crate) batches: Option<MiniBatches>,
    /// The number of updates so far.
    pub(crate) steps: usize,
    pub(crate) point: Point,
    pub(crate) previous: Point,
    pub(crate) history: History,
    pub(crate) termination: Termination,
    pub(crate) trend: Trend,
    pub(crate) ending: Option<Ending>,
}

impl Descent {
    /// Takes one step, unless the run is over.
    pub fn step(&mut self) {
        if self.is_over() {
            return;
        }
        self.update();
        self.ending = self.check();
        if self.ending != Some(Ending::NotFinite) {
            self.history.record(&self.point);
        }
    }

    /// Moves θ against the gradient, and measures the loss and the gradient where it lands.
    pub(crate) fn update(&mut self) {
        self.point.move_into(&mut self.previous);
        let gradient = match &mut self.batches {
            Some(batches) => batches.next_gradient(&*self.objective, &self.previous.theta),
            None => &self.previous.gradient,
        };
        let eta = self.settings.rate_after(self.steps);
        self.optimizer.update(&mut self.point.theta, gradient, eta);
        self.point.loss = self.objective.evaluate(&self.point.theta, &mut self.point.gradient);
        self.steps += 1;
    }

    /// How the run ends where it now stands, if it does.
    fn check(&mut self) -> Option<Ending> {
        let step = Step {
            number: self.steps,
            from: self.previous.borrow(),
            to: self.point.borrow(),
            batch_gradient: self.batches.as_ref().map(MiniBatches::gradient),
        };
        self.termination.check(&step, &mut self.trend)
    }

    /// A run that stands at `start`, which needs one number for each component of the objective's θ.
    pub fn new(objective: Rc<dyn Objective>, optimizer: Box<dyn Optimizer>, start: &[f64], settings: Settings) -> Self {
        assert_eq!(start.len(), objective.dimension(), "the start needs one number for each component of θ");
        let point = Point::at(&*objective, start);
        let mut descent = Self {
            batches: MiniBatches::new(&settings),
            steps: 0,
            previous: point.clone(),
            history: History::starting_at(&point),
            termination: Termination::new(objective.clone(), &*optimizer, settings),
            trend: Trend::default(),
            ending: None,
            objective,
            optimizer,
            settings,
            point,
        };
        descent.ending = descent.check();
        descent
    }

    /// Whether a stop rule or the step cap has ended the run, or its next point is not finite.
    pub fn is_over(&self) -> bool {
        self.ending.is_some()
    }

    /// The last point of the history.
    pub fn point(&self) -> &Point {
        if self.ending == Some(Ending::NotFinite) { &self.previous } else { &self.point }
    }
}
