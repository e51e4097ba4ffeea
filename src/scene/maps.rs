//! The pictures that take many runs: the basin map and the sweep. They are worked out a slice at a time, and kept for as
//! long as they still hold.

use std::{collections::VecDeque, rc::Rc};

use super::{Scene, Sweep};
use crate::{
    options::View,
    problem::{MAX_MAP_OPERATIONS, Multistart, Problem, Starts},
    work::Job,
};

/// The number of cells across a basin map, in passes from coarse to fine.
const MAP_COLUMNS: &[usize] = &[32, 96, 288];
const STRIP_COLUMNS: &[usize] = &[80, 720];

#[derive(Default)]
pub struct Maps {
    basins: Option<Passes<Multistart>>,
    sweep: Option<Passes<Sweep>>,
}

/// One picture, worked out in passes of which each is finer than the one before.
struct Passes<T> {
    /// All that it depends on.
    inputs: (Problem, Vec<Starts>),
    waiting: VecDeque<Job<T>>,
    latest: Option<Rc<T>>,
}

impl Maps {
    /// Keeps each picture that the scene still shows, and starts afresh on the others.
    pub fn follow(&mut self, scene: &Scene) {
        let views = scene.views();
        self.basins = views.contains(&View::Basins).then(|| basin_map(scene).unless_begun_by(self.basins.take()));
        self.sweep = views.contains(&View::Sweep).then(|| sweep(scene).unless_begun_by(self.sweep.take()));
    }

    /// Every picture that the scene shows, at full sharpness.
    pub fn finished(scene: &Scene) -> Self {
        let mut maps = Self::default();
        maps.follow(scene);
        while maps.advance() {}
        maps
    }

    /// Does a small piece of work on each picture. Returns whether there was any to do.
    pub fn advance(&mut self) -> bool {
        self.basins.as_mut().is_some_and(Passes::advance) | self.sweep.as_mut().is_some_and(Passes::advance)
    }

    /// The sharpest pass of the basin map that is finished.
    pub fn basins(&self) -> Option<&Rc<Multistart>> {
        self.basins.as_ref()?.latest.as_ref()
    }

    pub fn sweep(&self) -> Option<&Rc<Sweep>> {
        self.sweep.as_ref()?.latest.as_ref()
    }
}

fn basin_map(scene: &Scene) -> Passes<Multistart> {
    let mut problem = scene.problem().clone();
    if problem.start.len() <= 2 {
        // The map covers every start, so moving the reader's own must not redo it.
        problem.start.fill(0.0);
    }
    let ([x, y], most_cells) = (scene.frame.spans, problem.most_runs(MAX_MAP_OPERATIONS));
    let spans = [x, if scene.is_curve() { x } else { y }];
    let aspect = spans[1].length() / spans[0].length();
    // Far from zero, a fitted range can round to a point, which has no aspect.
    let shape = if aspect.is_nan() { 1.0 } else { aspect.clamp(0.6, 1.0) };
    let grid = |&columns: &usize| {
        let across = columns.min(most_cells.isqrt());
        let counts =
            if scene.is_curve() { [columns.min(most_cells), 1] } else { [across, (across as f64 * shape) as usize] };
        Starts::Grid { spans, counts }
    };
    let grids: Vec<Starts> = if scene.is_curve() { STRIP_COLUMNS } else { MAP_COLUMNS }.iter().map(grid).collect();
    let pass = |starts: &Starts| {
        let (problem, starts) = (problem.clone(), starts.clone());
        Job::new(async move |progress| Multistart::run(&problem, starts, progress).await)
    };
    Passes { waiting: grids.iter().map(pass).collect(), inputs: (problem, grids), latest: None }
}

fn sweep(scene: &Scene) -> Passes<Sweep> {
    // The sweep covers every rate, so moving the reader's own must not redo it.
    let problem = scene.problem().at_rate(1.0);
    let inputs = (problem.clone(), Vec::new());
    let job = Job::new(async move |progress| Sweep::run(&problem, progress).await);
    Passes { inputs, waiting: [job].into(), latest: None }
}

impl<T> Passes<T> {
    fn unless_begun_by(self, other: Option<Self>) -> Self {
        let (problem, grids) = &self.inputs;
        let is_same = |Self { inputs: (other, other_grids), .. }: &Self| {
            other.descends_like(problem)
                && (&other.start, other.pair, other_grids) == (&problem.start, problem.pair, grids)
        };
        other.filter(is_same).unwrap_or(self)
    }

    fn advance(&mut self) -> bool {
        let Some(job) = self.waiting.front_mut() else { return false };
        if let Some(pass) = job.advance() {
            self.waiting.pop_front();
            self.latest = Some(Rc::new(pass));
        }
        true
    }
}
