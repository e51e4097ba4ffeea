//! One run, a step at a time or all at once.

use super::{
    History, Problem, Verdict,
    batch::{Batch, Ending},
    history::Recorder,
    verdict,
};
use crate::{
    Error, Options,
    objective::{Minima, Minimum},
};

/// θ with its loss and gradient, in θ's own units.
#[derive(Clone, Debug, PartialEq)]
pub struct Point {
    pub theta: Vec<f64>,
    pub loss: f64,
    pub gradient: Vec<f64>,
}

/// A finished run.
#[derive(Clone)]
pub struct Run {
    pub problem: Problem,
    pub verdict: Verdict,
    pub history: History,
    /// The last point of the history.
    pub end: Point,
    /// The minimum that it converged to.
    pub minimum: Option<Minimum>,
}

/// A run in progress. It keeps the optimizer's state between steps.
#[derive(Clone)]
pub struct Descent {
    batch: Batch,
    history: History,
    minima: Minima,
    ending: Option<Ending>,
}

/// Descends from the start to the end.
pub fn run(options: &Options) -> Result<Run, Error> {
    Ok(Descent::new(&Problem::new(options)?).run())
}

/// The point after one update, whatever the stop rule says.
pub fn step(options: &Options) -> Result<Point, Error> {
    let mut descent = Descent::new(&Problem::new(options)?);
    if descent.advance() { Ok(descent.point()) } else { Err(Error::new("eta", "step-not-finite", &[])) }
}

impl Descent {
    pub fn new(problem: &Problem) -> Self {
        let mut batch = Batch::new(problem, 0..1, &|_, start| {
            start.copy_from_slice(&problem.start);
            problem.eta
        });
        let mut history = History { theta: problem.start.clone(), loss: vec![batch.now.loss.get(0, 0)] };
        // Room for the usual run, which spares a dozen reallocations.
        let usual = problem.method.max_steps.min(4096);
        history.theta.reserve(usual * problem.start.len());
        history.loss.reserve(usual);
        let mut minima = Minima::default();
        Self { ending: batch.lone_ending(&mut minima), batch, history, minima }
    }

    pub fn is_over(&self) -> bool {
        self.ending.is_some()
    }

    /// Takes so many steps, or as many as are left.
    pub fn take_steps(&mut self, count: usize) {
        let Self { batch, history, minima, ending } = self;
        let last = batch.steps.saturating_add(count).min(batch.problem.method.max_steps);
        let mut recorder = Recorder::new(history, count);
        while ending.is_none() && batch.steps < last {
            batch.sprint(last, batch.problem.stop.threshold, &mut recorder);
            *ending = batch.lone_ending(minima);
        }
    }

    /// Takes one step, unless the run is over.
    pub fn step(&mut self) {
        self.take_steps(1);
    }

    /// Goes on to the end.
    pub fn run(mut self) -> Run {
        self.take_steps(usize::MAX);
        let (end, problem) = (self.point(), self.batch.problem.clone());
        let mut minimum = None;
        let verdict = match self.ending {
            Some(Ending::AtMinimum(index)) => {
                minimum = Some(self.minima.found.swap_remove(index));
                Verdict::Converged
            }
            Some(Ending::Elsewhere) if problem.objective.is_stationary(&end.theta) => Verdict::Stationary,
            Some(Ending::Elsewhere) => Verdict::Stalled,
            Some(Ending::LowEnough) => Verdict::Reached,
            Some(Ending::NotFinite) if self.has_left_the_domain() => Verdict::OutOfDomain,
            Some(Ending::NotFinite) => Verdict::Diverged,
            _ if self.history.steps() == 0 => Verdict::StepLimit,
            Some(Ending::OutOfSteps) | None => {
                let history = std::mem::take(&mut self.history);
                self.history = History { theta: end.theta.clone(), loss: vec![end.loss] };
                let overflows = !self.press_on(verdict::LOOK_AHEAD) && !self.has_left_the_domain();
                let ahead = std::mem::replace(&mut self.history, history);
                verdict::at_the_cap(&problem, &self.history, &ahead, overflows)
            }
        };
        Run { problem, verdict, history: self.history, end, minimum }
    }

    /// The last point of the history.
    pub fn point(&self) -> Point {
        let Batch { now, before, problem, .. } = &self.batch;
        let last_finite = if self.batch.is_finite() { now } else { before };
        let mut gradient = last_finite.gradient.run(0);
        problem.objective.gradient_to_own_units(&mut gradient);
        Point { theta: self.history.last().into(), loss: self.history.loss[self.history.steps()], gradient }
    }

    /// The quantities of the step just taken, in working coordinates: θ before it, the gradient that it used, the
    /// optimizer's velocity and squares, and θ after it.
    pub fn workings(&self) -> [Vec<f64>; 5] {
        let Batch { now, before, memory, sampler, .. } = &self.batch;
        let gradient = sampler.as_ref().map_or(&before.gradient, |(_, sampled)| sampled);
        [&before.theta, gradient, &memory.velocity, &memory.squares, &now.theta].map(|sheet| sheet.run(0))
    }

    /// Takes one step whether or not the run is over, and records it if it is finite.
    pub fn advance(&mut self) -> bool {
        self.press_on(1)
    }

    /// Takes so many steps whatever the stop rule says. Returns whether all were finite.
    fn press_on(&mut self, count: usize) -> bool {
        self.batch.sprint(self.batch.steps + count, f64::NEG_INFINITY, &mut Recorder::new(&mut self.history, count));
        self.batch.is_finite()
    }

    fn has_left_the_domain(&self) -> bool {
        self.batch.problem.objective.is_undefined_at(&self.batch.now.theta.run(0))
    }
}

impl Run {
    pub fn steps(&self) -> usize {
        self.history.steps()
    }

    /// The point after `step` updates, or the last if there were fewer.
    pub fn point_at(&self, step: usize) -> Point {
        if step >= self.steps() {
            return self.end.clone();
        }
        let (objective, theta) = (&self.problem.objective, self.history.theta_at(step));
        let mut point = theta.to_vec();
        objective.to_working(&mut point);
        let (_, mut gradient) = objective.at(&point);
        objective.gradient_to_own_units(&mut gradient);
        Point { theta: theta.into(), loss: self.history.loss[step], gradient }
    }
}
