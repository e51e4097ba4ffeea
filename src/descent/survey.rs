//! Many runs of one problem: a map of starts, random restarts, or a sweep of rates.

use super::{
    Problem,
    batch::{Batch, Ending},
};
use crate::{
    Error, Options,
    number::to_grain,
    objective::{Minima, Minimum},
    random::Random,
    span::Span,
};

/// Runs that advance together. Neighbours end at about the same step, and this many fit the processor's cache.
const BATCH_RUNS: usize = 256;

/// The most multiplications that one map may ask for. Most runs end early, so it seldom takes a tenth of them.
pub const MAX_MAP_WORK: f64 = 5e10;

/// What differs from run to run.
#[derive(Clone, PartialEq)]
pub enum Starts {
    /// The centre of every cell of a plane through the problem's start, row by row from the low corner.
    Grid {
        spans: [Span; 2],
        counts: [usize; 2],
    },
    Points(Vec<Vec<f64>>),
    Rates(Vec<f64>),
}

impl Starts {
    /// Uniform over the problem's range, from its seed, and rounded enough to be read.
    pub fn random(problem: &Problem, count: usize) -> Self {
        let mut random = Random::new(problem.seed);
        let mut draw = |span: &Span| to_grain(span.at(random.uniform()), span.length() / 1e4);
        let start = |_| {
            let mut theta: Vec<f64> = problem.range.iter().map(&mut draw).collect();
            problem.objective.to_own_units(&mut theta);
            theta
        };
        Self::Points((0..count).map(start).collect())
    }

    fn count(&self) -> usize {
        match self {
            Self::Grid { counts, .. } => counts[0] * counts[1],
            Self::Points(points) => points.len(),
            Self::Rates(rates) => rates.len(),
        }
    }

    /// On a grid, the start of the cell that holds `place`, or lies nearest to it.
    pub fn nearest(&self, problem: &Problem, place: [f64; 2]) -> Option<Vec<f64>> {
        let Self::Grid { spans, counts } = self else { return None };
        let cell =
            |axis: usize| ((spans[axis].fraction(place[axis]) * counts[axis] as f64) as usize).min(counts[axis] - 1);
        let mut theta = problem.start.clone();
        self.place(problem, cell(1) * counts[0] + cell(0), &mut theta);
        Some(theta)
    }

    /// Writes one run's start to `theta`, and returns its rate.
    pub fn place(&self, problem: &Problem, index: usize, theta: &mut [f64]) -> f64 {
        let Self::Grid { spans, counts } = self else {
            theta.copy_from_slice(if let Self::Points(points) = self { &points[index] } else { &problem.start });
            return if let Self::Rates(rates) = self { rates[index] } else { problem.eta };
        };
        // Components that the map does not show stay at the problem's start.
        if theta.len() > 2 {
            theta.copy_from_slice(&problem.start);
            problem.objective.to_working(theta);
        }
        theta[problem.pair[1]] = spans[1].cell(index / counts[0], counts[1]);
        theta[problem.pair[0]] = spans[0].cell(index % counts[0], counts[0]);
        problem.objective.to_own_units(theta);
        problem.eta
    }
}

/// A minimum, and how many runs reached it.
pub struct Basin {
    pub minimum: Minimum,
    pub count: usize,
}

/// Where every run went.
pub struct Tally {
    pub starts: Starts,
    /// From left to right.
    pub basins: Vec<Basin>,
    /// For each run, an index into `basins`, or −1 if it did not converge.
    pub labels: Vec<i32>,
    pub steps: Vec<u32>,
}

/// A tally in the making. It works in small pieces, so that a page can do it between frames.
pub struct Survey {
    problem: Problem,
    tally: Tally,
    minima: Minima,
    batch: Option<Batch>,
    started: usize,
}

/// Runs from the centre of every cell of the options' `grid`, laid over their `range`.
pub fn basins(options: &Options) -> Result<Tally, Error> {
    let problem = Problem::new(options)?;
    let counts = match (options.grid.as_deref(), problem.start.len()) {
        (None, 1) => [256, 1],
        (None, _) => [64, 64],
        (Some(&[columns]), 1) => [columns, 1],
        (Some(&[columns, rows]), 2..) => [columns, rows],
        (Some(grid), dimension) => return Err(Error::new("grid", "wrong-count", &[&dimension.min(2), &grid.len()])),
    };
    let most_cells = problem.most_runs(MAX_MAP_WORK);
    if counts[0] * counts[1] > most_cells {
        return Err(Error::new("grid", "too-many-cells", &[&problem.method.max_steps, &most_cells]));
    }
    let spans = problem.map_range();
    Ok(Survey::new(&problem, Starts::Grid { spans, counts }).finish())
}

impl Survey {
    pub fn new(problem: &Problem, starts: Starts) -> Self {
        let count = starts.count();
        let tally = Tally { starts, basins: Vec::new(), labels: vec![-1; count], steps: vec![0; count] };
        Self { problem: problem.clone(), tally, minima: Minima::default(), batch: None, started: 0 }
    }

    /// Takes a few steps in one batch of runs. Returns whether any work is left.
    pub fn advance(&mut self) -> bool {
        let Self { problem, tally, started, .. } = self;
        let mut batch = match self.batch.take() {
            Some(batch) => batch,
            None if *started == tally.labels.len() => return false,
            None => {
                let ids = *started..tally.labels.len().min(*started + BATCH_RUNS);
                *started = ids.end;
                Batch::new(problem, ids, &|index, theta| tally.starts.place(problem, index, theta))
            }
        };
        for _ in 0..8 {
            let steps = batch.steps as u32;
            batch.retire(&mut self.minima, &mut |id, ending| {
                tally.steps[id] = steps;
                if let Ending::AtMinimum(index) = ending {
                    tally.labels[id] = index as i32;
                }
            });
            if batch.is_empty() {
                return true;
            }
            batch.advance();
        }
        self.batch = Some(batch);
        true
    }

    pub fn finish(mut self) -> Tally {
        while self.advance() {}
        let Self { mut tally, minima, .. } = self;
        let mut rank = vec![0; minima.found.len()];
        for &index in minima.in_order() {
            rank[index] = tally.basins.len();
            tally.basins.push(Basin { minimum: minima.found[index].clone(), count: 0 });
        }
        for label in tally.labels.iter_mut().filter(|label| **label >= 0) {
            let basin = rank[*label as usize];
            tally.basins[basin].count += 1;
            *label = basin as i32;
        }
        tally
    }
}

impl Tally {
    /// The index of the basin with the lowest minimum.
    pub fn best(&self) -> Option<usize> {
        let loss = |index: usize| self.basins[index].minimum.loss;
        (0..self.basins.len()).reduce(|best, index| if loss(index) < loss(best) { index } else { best })
    }

    /// As [`best`](Self::best), if there are other minima and all are plainly higher.
    pub fn clear_best(&self) -> Option<usize> {
        let best = self.best()?;
        let lowest = self.basins[best].minimum.loss;
        let ties = self.basins.iter().filter(|basin| basin.minimum.loss - lowest <= 1e-9 * (1.0 + lowest.abs()));
        (self.basins.len() > 1 && ties.count() == 1).then_some(best)
    }

    /// The first of the listed starts that reached the lowest minimum.
    pub fn best_start(&self) -> Option<Vec<f64>> {
        let (Starts::Points(points), best) = (&self.starts, self.best()?) else { return None };
        Some(points[self.labels.iter().position(|&label| label == best as i32)?].clone())
    }
}
