//! Options with every default filled in and checked against each other.

use std::rc::Rc;

use super::{Method, Starts, Stop, Survey, Tally};
use crate::{
    Error, number,
    objective::Objective,
    options::{Options, Range},
    span::Span,
};

/// The most numbers that a history may hold: steps × components.
const MAX_HISTORY: usize = 20_000_000;
/// The most multiplications that one run, or all restarts together, may ask for.
const MAX_WORK: f64 = 2e9;

#[derive(Clone)]
pub struct Problem {
    pub objective: Rc<Objective>,
    /// θ at step 0, in its own units.
    pub start: Vec<f64>,
    pub eta: f64,
    pub method: Method,
    pub stop: Stop,
    /// Rows per step, if fewer than all.
    pub batch: Option<usize>,
    pub seed: u32,
    /// The two components that maps and the `range` option refer to. A lone component is named twice.
    pub pair: [usize; 2],
    /// Where starts are drawn from: one span for each component, in working coordinates.
    pub range: Vec<Span>,
    /// What the random restarts found, if any were asked for.
    pub restarts: Option<Rc<Tally>>,
}

impl Problem {
    pub fn new(options: &Options) -> Result<Self, Error> {
        Self::sharing(options, &[])
    }

    /// As [`new`](Self::new), but takes over whatever `earlier` problems have already worked out.
    pub fn sharing(options: &Options, earlier: &[&Self]) -> Result<Self, Error> {
        let built = earlier.iter().map(|it| &it.objective).find(|it| it.options == options.objective);
        let objective = built.map_or_else(|| Objective::new(&options.objective), |it| Ok(it.clone()))?;
        let rows = objective.regression().map_or(0, |regression| regression.summary.rows.len());
        let batch = options.method.batch.filter(|&batch| batch < rows);
        let pair = pair(options, objective.dimension())?;
        let method = Method::new(&options.method);
        let mut problem = Self {
            start: options.theta.as_ref().unwrap_or(&objective.defaults.theta).clone(),
            eta: options.method.eta.unwrap_or_else(|| objective.default_rate(&method, batch)),
            method,
            stop: Stop::new(&options.method, &objective)?,
            batch,
            seed: options.method.seed,
            pair,
            range: range(options, &objective, pair),
            restarts: None,
            objective,
        };
        problem.check_size(options.restarts)?;
        if options.restarts > 0 {
            let known = earlier.iter().filter(|it| it.descends_like(&problem) && it.range == problem.range);
            let known = known.filter_map(|it| it.restarts.clone()).find(|it| it.labels.len() == options.restarts);
            let survey = || Survey::new(&problem, Starts::random(&problem, options.restarts));
            let tally = known.unwrap_or_else(|| Rc::new(survey().finish()));
            if let (None, Some(best)) = (&options.theta, tally.best_start()) {
                problem.start = best;
            }
            problem.restarts = Some(tally);
        }
        problem.check_start()?;
        Ok(problem)
    }

    /// Whether the same start would give both the same run.
    pub fn descends_like(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.objective, &other.objective)
            && (self.eta, self.method, self.stop) == (other.eta, other.method, other.stop)
            && (self.batch, self.seed) == (other.batch, other.seed)
    }

    /// The range along the two components that maps show.
    pub fn map_range(&self) -> [Span; 2] {
        self.pair.map(|component| self.range[component])
    }

    /// The rate above which this optimizer diverges from anywhere. Only a bowl has one.
    pub fn stable_below(&self) -> Option<f64> {
        Some(self.objective.eta_limit()? * self.method.stability()?)
    }

    /// About how many multiplications one step takes.
    pub fn work_per_step(&self) -> f64 {
        let dimension = self.objective.dimension() as f64;
        let of_regression = dimension * (dimension + self.batch.unwrap_or(0) as f64);
        self.objective.formula().map_or(of_regression, |formula| formula.size() as f64)
    }

    /// How many runs fit into so many multiplications, should each take every step that it may.
    pub fn most_runs(&self, work: f64) -> usize {
        (work / (self.work_per_step() * self.method.max_steps as f64)) as usize
    }

    fn check_size(&self, restarts: usize) -> Result<(), Error> {
        let (dimension, steps) = (self.objective.dimension(), self.method.max_steps);
        if steps > MAX_HISTORY / dimension {
            return Err(Error::new("maxSteps", "history-too-long", &[&dimension, &(MAX_HISTORY / dimension)]));
        }
        let most_runs = self.most_runs(MAX_WORK);
        let most_rows = (MAX_WORK / 2.0 / (dimension * steps) as f64) as usize;
        if self.batch.is_some_and(|batch| batch > most_rows) {
            return Err(Error::new("batch", "batch-too-large", &[&steps, &most_rows]));
        }
        if most_runs == 0 {
            return Err(Error::new("maxSteps", "too-much-work", &[&((MAX_WORK / self.work_per_step()) as usize)]));
        }
        if restarts > most_runs {
            return Err(Error::new("restarts", "too-many-restarts", &[&steps, &most_runs]));
        }
        Ok(())
    }

    fn check_start(&self) -> Result<(), Error> {
        let dimension = self.objective.dimension();
        if self.start.len() != dimension {
            return Err(Error::new("theta", "wrong-count", &[&dimension, &self.start.len()]));
        }
        let mut point = self.start.clone();
        self.objective.to_working(&mut point);
        let (loss, gradient) = self.objective.at(&point);
        if gradient.iter().chain([&loss]).all(|value| value.is_finite()) {
            return Ok(());
        }
        let cause = if self.objective.is_undefined_at(&point) { "start-undefined" } else { "start-overflows" };
        Err(Error::new("theta", cause, &[&number::list(&self.start)]))
    }
}

fn pair(options: &Options, dimension: usize) -> Result<[usize; 2], Error> {
    match options.figure.pair.as_deref() {
        None if dimension > 2 => Ok([1, 2]),
        None => Ok([0, dimension - 1]),
        Some(&[x, y]) if x != y && x.max(y) < dimension => Ok([x, y]),
        Some(_) => Err(Error::new("pair", "bad-pair", &[&(dimension - 1)])),
    }
}

fn range(options: &Options, objective: &Objective, [x, y]: [usize; 2]) -> Vec<Span> {
    let mut range = objective.defaults.range.clone();
    if let Some(Range::Fixed(spans)) = &options.range {
        range[y] = spans[spans.len() - 1];
        range[x] = spans[0];
    }
    range
}
