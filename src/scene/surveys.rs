//! The maps that take many runs. They are worked out a slice at a time, and kept while they still hold.

use std::rc::Rc;

use super::{Scene, rates::rate_span};
use crate::{
    Problem,
    descent::{MAX_MAP_WORK, Starts, Survey, Tally},
    number::{log10, power_of_ten, significant},
    options::View,
};

/// Cells across a basin map, coarse first.
const MAP_COLUMNS: [usize; 3] = [32, 96, 288];
const STRIP_COLUMNS: [usize; 2] = [80, 720];
const SWEEP_RATES: usize = 140;

#[derive(Default)]
pub struct Surveys {
    basins: Option<Job>,
    sweep: Option<Job>,
}

struct Job {
    problem: Problem,
    /// Each pass is finer than the one before.
    passes: Vec<Starts>,
    passes_done: usize,
    current: Option<Survey>,
    latest: Option<Rc<Tally>>,
}

impl Surveys {
    /// Keeps each map that the scene still shows, and starts afresh on the others.
    pub fn follow(&mut self, scene: &Scene) {
        let views = scene.views();
        self.basins = views.contains(&View::Basins).then(|| Job::for_basins(scene).unless_done_by(self.basins.take()));
        self.sweep = views.contains(&View::Sweep).then(|| Job::for_sweep(scene).unless_done_by(self.sweep.take()));
    }

    /// Every map that the scene shows, at full sharpness.
    pub fn finished(scene: &Scene) -> Self {
        let mut surveys = Self::default();
        surveys.follow(scene);
        while surveys.advance() {}
        surveys
    }

    /// Does a small piece of work, on whichever map is coarsest. Returns whether there was any to do.
    pub fn advance(&mut self) -> bool {
        let open = [&mut self.basins, &mut self.sweep].into_iter().flatten().filter(|job| !job.is_done());
        open.min_by_key(|job| job.passes_done).map(Job::advance).is_some()
    }

    /// The sharpest finished pass for a view.
    pub fn tally(&self, view: View) -> Option<&Rc<Tally>> {
        let job = match view {
            View::Basins => &self.basins,
            View::Sweep => &self.sweep,
            _ => &None,
        };
        job.as_ref()?.latest.as_ref()
    }
}

impl Job {
    fn new(problem: Problem, passes: Vec<Starts>) -> Self {
        Self { problem, passes, passes_done: 0, current: None, latest: None }
    }

    fn for_basins(scene: &Scene) -> Self {
        let mut problem = scene.problem().clone();
        if problem.start.len() <= 2 {
            // The map covers every start, so moving the reader's own must not redo it.
            problem.start.fill(0.0);
        }
        let spans = scene.range;
        let aspect = spans[1].length() / spans[0].length();
        // Far from zero, a fitted range can round to a point, which has no aspect.
        let shape = if aspect.is_nan() { 1.0 } else { aspect.clamp(0.6, 1.0) };
        let grid = |columns: usize, rows: usize| Starts::Grid { spans, counts: [columns, rows] };
        let most_cells = problem.most_runs(MAX_MAP_WORK);
        let passes = if scene.is_curve() {
            STRIP_COLUMNS.map(|columns| grid(columns.min(most_cells), 1)).into()
        } else {
            let widest = (most_cells as f64).sqrt() as usize;
            MAP_COLUMNS
                .map(|columns| columns.min(widest))
                .map(|columns| grid(columns, (columns as f64 * shape) as usize))
                .into()
        };
        Self::new(problem, passes)
    }

    fn for_sweep(scene: &Scene) -> Self {
        let span = rate_span(scene.problem());
        let count = SWEEP_RATES.min(scene.problem().most_runs(MAX_MAP_WORK));
        // The roundest rate in each cell, since the best one is printed and 0.5 is better than 0.491.
        let roundest = |index: usize| {
            let (middle, half) = (span.cell(index, count), span.length() / count as f64 / 2.0);
            let rounded = [1, 2, 3].map(|digits| significant(power_of_ten(middle), digits));
            rounded.into_iter().find(|&rate| (log10(rate) - middle).abs() < half).unwrap_or(rounded[2])
        };
        let rates = (0..count).map(roundest);
        // The sweep covers every rate, so moving the reader's own must not redo it.
        Self::new(Problem { eta: 1.0, ..scene.problem().clone() }, vec![Starts::Rates(rates.collect())])
    }

    fn unless_done_by(self, other: Option<Self>) -> Self {
        let is_same = |other: &Self| {
            other.problem.descends_like(&self.problem)
                && (&other.problem.start, other.problem.pair) == (&self.problem.start, self.problem.pair)
                && other.passes == self.passes
        };
        other.filter(is_same).unwrap_or(self)
    }

    fn is_done(&self) -> bool {
        self.passes_done == self.passes.len()
    }

    fn advance(&mut self) {
        let pass = &self.passes[self.passes_done];
        if !self.current.get_or_insert_with(|| Survey::new(&self.problem, pass.clone())).advance() {
            self.latest = self.current.take().map(|survey| Rc::new(survey.finish()));
            self.passes_done += 1;
        }
    }
}
