//! From options to runs: every default is filled in, and the options are checked against each other.

mod defaults;
mod limits;
mod loss;
mod multistart;
mod outlook;
mod run;
mod tuning;

use std::rc::Rc;

use defaults::Guess;
pub use limits::MAX_MAP_OPERATIONS;
pub use loss::{Loss, Regression};
pub use multistart::{Arrival, Multistart, Starts, basins};
pub use outlook::Outlook;
pub use run::{Run, run, step};
pub use tuning::has_a_minimum;

use crate::{
    Descent, Error, Fault, Options, Settings,
    optimizer::{Method, OptimizerName},
    options::Range,
    span::Span,
    verdict::{operations_per_step, succeeds_within},
    work::Progress,
};

/// Everything that decides a run.
#[derive(Clone)]
pub struct Problem {
    pub loss: Rc<Loss>,
    /// θ at step 0, in its own units.
    pub start: Vec<f64>,
    pub method: Method,
    pub settings: Settings,
    /// The two components that maps and the `range` option refer to. A lone component is named twice.
    pub pair: [usize; 2],
    /// Where random starts are drawn from: one span for each component, in working coordinates.
    pub range: Vec<Span>,
    /// What the random restarts found, if any were asked for.
    pub restarts: Option<Rc<Multistart>>,
}

impl Problem {
    /// `earlier` problems lend it whatever they have already worked out, so that a drag redoes only what it changes.
    pub async fn new(options: &Options, earlier: &[&Self], progress: &Progress) -> Result<Self, Error> {
        let loss = match earlier.iter().find(|problem| problem.loss.options == options.function) {
            Some(problem) => problem.loss.clone(),
            None => Rc::new(Loss::new(&options.function, &progress.between(0.0, 0.1)).await?),
        };
        let progress = &progress.between(0.1, 1.0);
        let usual = Self::with_guess(options, &loss, &loss.defaults.guess, earlier, progress).await;
        let needs_a_guess = options.method.theta.is_none() || options.method.eta.is_none();
        let is_refused_anyway = usual.as_ref().is_err_and(|error| error.option != "theta");
        // The tuned start and rate stand in only where the usual ones fail.
        if needs_a_guess
            && !is_refused_anyway
            && let Some(tuned) = loss.tuned(progress).await
        {
            if let Ok(problem) = &usual
                && succeeds_within(problem.descent(), usize::MAX, progress).await.is_some()
            {
                return usual;
            }
            return Self::with_guess(options, &loss, &tuned.guess, earlier, progress).await;
        }
        usual
    }

    /// `guess` has the start and the rate, for when the options do not.
    async fn with_guess(
        options: &Options,
        loss: &Rc<Loss>,
        guess: &Guess,
        earlier: &[&Self],
        progress: &Progress,
    ) -> Result<Self, Error> {
        let given = &options.method;
        let method = options.method_for(given.optimizer.unwrap_or(OptimizerName::Gd));
        let pair = pair(given.pair.as_deref(), loss.dimension())?;
        let mut range = loss.defaults.range.clone();
        if let Some(Range::Fixed(spans)) = &given.range {
            (range[pair[1]], range[pair[0]]) = (spans[spans.len() - 1], spans[0]);
        }
        let mut problem = Self {
            loss: loss.clone(),
            start: given.theta.as_ref().unwrap_or(&guess.theta).clone(),
            settings: defaults::settings(given, loss, &method, guess.eta),
            method,
            pair,
            range,
            restarts: None,
        };
        problem.check_stop_rule()?;
        problem.check_size(given.restarts)?;
        if given.restarts > 0 {
            let restarts = problem.restart(given.restarts, earlier, progress).await;
            if let (None, Some(best)) = (&given.theta, restarts.best_start()) {
                problem.start = best;
            }
            problem.restarts = Some(restarts);
        }
        problem.check_start()?;
        Ok(problem)
    }

    async fn restart(&self, count: usize, earlier: &[&Self], progress: &Progress) -> Rc<Multistart> {
        let alike = earlier.iter().filter(|other| other.descends_like(self) && other.range == self.range);
        match alike.filter_map(|other| other.restarts.clone()).find(|known| known.arrivals.len() == count) {
            Some(known) => known,
            None => Rc::new(Multistart::run(self, Starts::random(self, count), progress).await),
        }
    }

    /// The run, before its first step. It moves in working coordinates.
    pub fn descent(&self) -> Descent {
        let start = self.loss.to_working(&self.start);
        let mut descent = Descent::new(self.loss.objective.clone(), self.method.build(), &start, self.settings);
        if let Some(batches) = &mut descent.batches {
            batches.share(&mut self.loss.draws.borrow_mut());
        }
        descent
    }

    /// The same problem at another learning rate.
    pub fn at_rate(&self, eta: f64) -> Self {
        Self { settings: Settings { eta, ..self.settings }, ..self.clone() }
    }

    /// Whether the same start would give both problems the same run.
    pub fn descends_like(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.loss, &other.loss) && self.method == other.method && self.settings == other.settings
    }

    /// The range along the two components that maps show.
    pub fn map_range(&self) -> [Span; 2] {
        self.pair.map(|component| self.range[component])
    }

    /// The rate above which plain descent diverges from anywhere. Only a bowl has one.
    pub fn eta_limit(&self) -> Option<f64> {
        Some(self.loss.objective.bowl()?.eta_limit())
    }

    /// The same limit for this problem's optimizer. An adaptive one has none.
    pub fn stable_below(&self) -> Option<f64> {
        Some(self.eta_limit()? * self.method.build().stability()?)
    }

    pub fn operations_per_step(&self) -> f64 {
        operations_per_step(&*self.loss.objective, &self.settings)
    }

    /// How many runs fit into a number of operations, if each takes every step that it may.
    pub fn most_runs(&self, operations: f64) -> usize {
        (operations / (self.operations_per_step() * self.settings.max_steps as f64)) as usize
    }
}

impl Options {
    /// An optimizer, with whichever of its parameters these options give.
    pub(crate) fn method_for(&self, name: OptimizerName) -> Method {
        Method::new(name, |option| self.method.parameter(option))
    }
}

fn pair(given: Option<&[usize]>, dimension: usize) -> Result<[usize; 2], Error> {
    match given {
        None if dimension > 2 => Ok([1, 2]),
        None => Ok([0, dimension - 1]),
        Some(&[x, y]) if x != y && x.max(y) < dimension => Ok([x, y]),
        Some(_) => Err(Error::new("pair", Fault::BadPair, &[&(dimension - 1)])),
    }
}
