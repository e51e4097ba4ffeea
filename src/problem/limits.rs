//! The checks that need more than one option. Each refuses at once, before any work is done.

use super::Problem;
use crate::{Error, Fault, Point, StopRule, number};

/// The most numbers that a history may hold: steps × components.
const MAX_HISTORY: usize = 20_000_000;
/// The most operations that one run, or all the restarts together, may ask for.
const MAX_OPERATIONS: f64 = 2e9;
/// The most operations that one map may ask for. Most runs end early, so it seldom takes a tenth of them.
pub const MAX_MAP_OPERATIONS: f64 = 5e10;

impl Problem {
    pub(super) fn check_stop_rule(&self) -> Result<(), Error> {
        let (rule, tolerance) = (self.settings.stop, self.settings.tolerance);
        if tolerance < 0.0 && rule != StopRule::LossBelow {
            return Err(Error::new("tolerance", Fault::Negative, &[&number::shortest(tolerance)]));
        }
        let at_zero = || self.loss.objective.loss_and_gradient(&vec![0.0; self.loss.dimension()]).1;
        if rule == StopRule::RelativeGradient && at_zero().iter().any(|slope| !slope.is_finite()) {
            return Err(Error::new("stop", Fault::NoGradientAtZero, &[]));
        }
        Ok(())
    }

    pub(super) fn check_size(&self, restarts: usize) -> Result<(), Error> {
        let (dimension, steps) = (self.loss.dimension(), self.settings.max_steps);
        if steps > MAX_HISTORY / dimension {
            return Err(Error::new("maxSteps", Fault::HistoryTooLong, &[&dimension, &(MAX_HISTORY / dimension)]));
        }
        let most_rows = (MAX_OPERATIONS / 2.0 / (dimension * steps) as f64) as usize;
        if self.settings.batch.is_some_and(|batch| batch > most_rows) {
            return Err(Error::new("batch", Fault::BatchTooLarge, &[&steps, &most_rows]));
        }
        let most_runs = self.most_runs(MAX_OPERATIONS);
        if most_runs == 0 {
            let most_steps = (MAX_OPERATIONS / self.operations_per_step()) as usize;
            return Err(Error::new("maxSteps", Fault::TooMuchWork, &[&most_steps]));
        }
        if restarts > most_runs {
            return Err(Error::new("restarts", Fault::TooManyRestarts, &[&steps, &most_runs]));
        }
        Ok(())
    }

    pub(super) fn check_start(&self) -> Result<(), Error> {
        let dimension = self.loss.dimension();
        if self.start.len() != dimension {
            return Err(Error::new("theta", Fault::WrongCount, &[&dimension, &self.start.len()]));
        }
        let (objective, start) = (&self.loss.objective, self.loss.to_working(&self.start));
        if Point::at(&**objective, &start).is_finite() {
            return Ok(());
        }
        let cause = if objective.is_undefined_at(&start) { Fault::StartUndefined } else { Fault::StartOverflows };
        Err(Error::new("theta", cause, &[&number::list(&self.start)]))
    }
}
