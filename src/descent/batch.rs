//! Runs that advance in step, and retire as they end. A single run is a batch of one.

use super::{Optimizer, Problem, StopRule, optimizer::Memory};
use crate::{
    lanes::{Lanes, Rows, Sheet, WIDTH, all},
    objective::{Minima, Sampler},
};

/// Where each run stands, in working coordinates.
#[derive(Clone, Copy)]
pub(super) struct Points<R> {
    pub theta: R,
    pub loss: R,
    pub gradient: R,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Ending {
    /// At the minimum with this index.
    AtMinimum(usize),
    /// The rule fired, and the run is creeping or resting somewhere else.
    Elsewhere,
    LowEnough,
    NotFinite,
    OutOfSteps,
}

/// Takes a run's id and how it ended.
type Report<'a> = &'a mut dyn FnMut(usize, Ending);

#[derive(Clone, Copy)]
struct Runner {
    id: usize,
    /// How many steps in a row the stop rule has fired, and when it last did.
    streak: usize,
    fired_at: usize,
}

#[derive(Clone)]
pub(super) struct Batch {
    pub problem: Problem,
    pub steps: usize,
    // Boxed, since they swap places at every step.
    pub now: Box<Points<Sheet>>,
    pub before: Box<Points<Sheet>>,
    pub memory: Memory<Sheet>,
    runners: Vec<Runner>,
    /// What the stop rule makes of each run.
    pub readings: Sheet,
    /// The source of mini-batches, and room for their gradient. Every run sees the same rows.
    pub sampler: Option<(Sampler, Sheet)>,
    /// Room for one run's θ and gradient.
    scratch: [Vec<f64>; 2],
}

impl Batch {
    /// Starts a run for each of `ids`. `place` writes a run's start, in its own units, and returns its rate.
    pub fn new(problem: &Problem, ids: std::ops::Range<usize>, place: &dyn Fn(usize, &mut [f64]) -> f64) -> Self {
        let dimension = problem.objective.dimension();
        let (vectors, scalars) = (Sheet::new(dimension, ids.len()), Sheet::new(1, ids.len()));
        let mut now = Box::new(Points { theta: vectors.clone(), loss: scalars.clone(), gradient: vectors.clone() });
        let (mut eta, mut start) = (scalars.clone(), vec![0.0; dimension]);
        for (run, id) in ids.clone().enumerate() {
            eta.set(0, run, place(id, &mut start));
            problem.objective.to_working(&mut start);
            now.theta.set_run(run, &start);
        }
        let (mut before, mut readings) = (now.clone(), scalars);
        // There is no change of loss to measure until a step has been taken.
        before.loss.row_mut(0).fill(all(f64::INFINITY));
        now.measure(problem, &before, &mut readings);
        Self {
            problem: problem.clone(),
            steps: 0,
            readings,
            now,
            before,
            sampler: problem.batch.map(|rows| (Sampler::new(rows, dimension, problem.seed), vectors.clone())),
            memory: Memory { eta, velocity: vectors.clone(), squares: vectors, beta_powers: [1.0; 2] },
            runners: ids.map(|id| Runner { id, streak: 0, fired_at: 0 }).collect(),
            scratch: [start.clone(), start],
        }
    }

    pub fn is_empty(&self) -> bool {
        self.runners.is_empty()
    }

    /// Takes one step in every run.
    pub fn advance(&mut self) {
        let Self { problem, now, before, .. } = self;
        std::mem::swap(now, before);
        let mut gradient = &before.gradient;
        if let Some((sampler, sampled)) = &mut self.sampler
            && let Some(regression) = problem.objective.regression()
        {
            regression.sample_gradient(sampler, &before.theta, sampled);
            gradient = sampled;
        }
        problem.method.update(self.steps, &before.theta, gradient, &mut self.memory, &mut now.theta);
        now.measure(problem, before, &mut self.readings);
        self.steps += 1;
    }

    /// Reports each run that ends where it now stands. Returns its place to another, unless it was the only one.
    pub fn retire(&mut self, minima: &mut Minima, report: Report) {
        let is_last_step = self.steps >= self.problem.method.max_steps;
        let threshold = all(if is_last_step { f64::INFINITY } else { self.problem.stop.threshold });
        // From the back, so that the run which fills a gap has been looked at already.
        let mut end = self.readings.groups();
        while let Some(group) = last_alarm(&self.readings.row(0)[..end], threshold) {
            // The last group may have lanes to spare, and what happens in those means nothing.
            let calm = self.readings.row(0)[group].simd_gt(threshold).to_bitmask();
            if group * WIDTH + (calm.trailing_ones() as usize) < self.runners.len() {
                self.retire_from(group, minima, report);
            }
            end = group;
        }
    }

    /// How a batch of one ends where it now stands, if it does.
    pub fn lone_ending(&mut self, minima: &mut Minima) -> Option<Ending> {
        let mut ending = None;
        self.retire(minima, &mut |_, found| ending = Some(found));
        ending
    }

    #[inline(never)]
    fn retire_from(&mut self, group: usize, minima: &mut Minima, report: Report) {
        let is_last_step = self.steps >= self.problem.method.max_steps;
        for run in (group * WIDTH..self.runners.len().min((group + 1) * WIDTH)).rev() {
            let mut ending = match self.readings.get(0, run) {
                reading if reading.is_nan() => Some(Ending::NotFinite),
                reading if reading <= self.problem.stop.threshold => self.weigh_firing(run, minima, is_last_step),
                _ => None,
            };
            if is_last_step && ending.is_none() {
                ending = Some(self.at_the_cap(run, minima));
            }
            if let Some(ending) = ending {
                report(self.runners[run].id, ending);
                self.remove(run);
            }
        }
    }

    /// Whether the first run's θ, loss and gradient are all finite.
    pub fn is_finite(&self) -> bool {
        !self.readings.get(0, 0).is_nan()
    }

    /// The rule has fired. That ends the run at a minimum or in a crawl, but not in mid-swing.
    fn weigh_firing(&mut self, run: usize, minima: &mut Minima, is_last_step: bool) -> Option<Ending> {
        let rule = self.problem.stop.rule;
        if rule == StopRule::LossBelow {
            return Some(Ending::LowEnough);
        }
        let runner = &mut self.runners[run];
        runner.streak = if runner.fired_at + 1 == self.steps { runner.streak + 1 } else { 1 };
        runner.fired_at = self.steps;
        let streak = runner.streak;

        let is_crawling = streak >= self.patience() && (rule != StopRule::LossChange || self.fell_as_promised(run));
        // A steady bounce fires on every step. Looking ever less often keeps it cheap.
        if (is_crawling || is_last_step || streak.is_power_of_two())
            && let Some(index) = self.locate(run, minima)
        {
            return Some(Ending::AtMinimum(index));
        }
        is_crawling.then_some(Ending::Elsewhere)
    }

    /// How long a rule must hold before it means a crawl. Momentum pauses at each turn, and noise by chance.
    fn patience(&self) -> usize {
        let inertia = self.problem.method.inertia();
        let turning = if inertia > 0.0 && self.steps > 0 { (2.0 / (1.0 - inertia)).min(200.0) as usize } else { 1 };
        if self.sampler.is_some() && self.steps > 0 { turning.max(20) } else { turning }
    }

    /// A crawl loses about as much height as its slope promised. A bounce to the far side does not.
    fn fell_as_promised(&self, run: usize) -> bool {
        let Self { now, before, .. } = self;
        let along = |row| before.gradient.get(row, run) * (before.theta.get(row, run) - now.theta.get(row, run));
        let promised: f64 = (0..now.theta.rows()).map(along).sum();
        let (from, to) = (before.loss.get(0, run), now.loss.get(0, run));
        from - to + 8.0 * f64::EPSILON * to.abs() >= 0.1 * promised
    }

    /// Noise keeps a stop rule from ever firing, so a mini-batch run is judged by where it ends.
    fn at_the_cap(&mut self, run: usize, minima: &mut Minima) -> Ending {
        let is_noisy = self.sampler.is_some() && self.steps > 0;
        is_noisy.then(|| self.locate(run, minima)).flatten().map_or(Ending::OutOfSteps, Ending::AtMinimum)
    }

    fn locate(&mut self, run: usize, minima: &mut Minima) -> Option<usize> {
        let [theta, gradient] = &mut self.scratch;
        for row in 0..theta.len() {
            (theta[row], gradient[row]) = (self.now.theta.get(row, run), self.now.gradient.get(row, run));
        }
        self.problem.objective.to_own_units(theta);
        minima.locate(&self.problem.objective, theta, self.now.loss.get(0, run), gradient)
    }

    fn remove(&mut self, run: usize) {
        self.runners.swap_remove(run);
        let last = self.runners.len();
        if last == 0 {
            return;
        }
        let Self { now, before, memory, .. } = self;
        now.theta.replace_with_last(run, last);
        now.loss.replace_with_last(run, last);
        now.gradient.replace_with_last(run, last);
        memory.eta.replace_with_last(run, last);
        if self.problem.method.optimizer != Optimizer::Plain {
            memory.velocity.replace_with_last(run, last);
            memory.squares.replace_with_last(run, last);
        }
        for sheet in [&mut before.theta, &mut before.loss, &mut before.gradient, &mut self.readings] {
            sheet.keep(last);
        }
    }
}

impl Points<Sheet> {
    /// Fills in all that follows from θ.
    fn measure(&mut self, problem: &Problem, before: &Self, readings: &mut Sheet) {
        problem.objective.evaluate(&self.theta, &mut self.loss, &mut self.gradient);
        problem.stop.read(self, before, readings);
    }
}

/// The last group in which some reading is not above the threshold.
#[inline(always)]
fn last_alarm(readings: &[Lanes], threshold: Lanes) -> Option<usize> {
    let mut group = readings.len();
    while group > 0 {
        group -= 1;
        if !readings[group].simd_gt(threshold).all() {
            return Some(group);
        }
    }
    None
}
