//! One problem, run from many starts: a basin map, or random restarts.

mod starts;

use std::ops::Range;

pub use starts::Starts;

use super::{Loss, MAX_MAP_OPERATIONS, Problem};
use crate::{
    Error, Fault, Options,
    descent::{Ending, Lockstep, Minima},
    objective::{Minimum, minimum_downhill},
    work::{self, OPERATIONS_PER_PAUSE, Progress},
};

/// The most runs that go in lockstep. This many fit the processor's cache.
const MOST_IN_LOCKSTEP: usize = 512;

/// Where each run went.
pub struct Multistart {
    pub starts: Starts,
    /// One for each start.
    pub arrivals: Vec<Arrival>,
    /// The minima that were reached, from left to right.
    pub basins: Vec<Basin>,
}

#[derive(Clone, Copy, Default)]
pub struct Arrival {
    /// The number of steps that it took to succeed, if it did.
    pub steps: Option<u32>,
    /// An index into the basins: the minimum that it converged to or, under `loss-below`, was heading for.
    pub basin: Option<u32>,
}

/// A minimum, in its own units, and the number of runs that reached it.
pub struct Basin {
    pub minimum: Minimum,
    pub count: usize,
}

/// Runs from the centre of every cell of the options' `grid`, which is laid over their `range`.
pub fn basins(options: &Options) -> Result<Multistart, Error> {
    let problem = Problem::of(options)?;
    let counts = match (options.method.grid.as_deref(), problem.start.len()) {
        (None, 1) => [256, 1],
        (None, _) => [64, 64],
        (Some(&[columns]), 1) => [columns, 1],
        (Some(&[columns, rows]), 2..) => [columns, rows],
        (Some(grid), size) => return Err(Error::new("grid", Fault::WrongCount, &[&size.min(2), &grid.len()])),
    };
    let most_cells = problem.most_runs(MAX_MAP_OPERATIONS);
    if counts[0] * counts[1] > most_cells {
        return Err(Error::new("grid", Fault::TooManyCells, &[&problem.settings.max_steps, &most_cells]));
    }
    let starts = Starts::Grid { spans: problem.map_range(), counts };
    Ok(work::finish(async |progress| Multistart::run(&problem, starts, progress).await))
}

impl Multistart {
    pub async fn run(problem: &Problem, starts: Starts, progress: &Progress) -> Self {
        let (count, operations) = (starts.count(), problem.operations_per_step());
        let (mut arrivals, mut minima) = (vec![Arrival::default(); count], Minima::default());
        // The costlier a step is, the fewer runs take it together, so that pauses come as often.
        let together = ((OPERATIONS_PER_PAUSE / operations) as usize).clamp(1, MOST_IN_LOCKSTEP);

        for first in (0..count).step_by(together) {
            let group = first..count.min(first + together);
            let done_after = |share: f64| (first as f64 + share * group.len() as f64) / count as f64;
            let mut runs = lockstep(problem, &starts, group.clone(), minima);
            let mut on_target = Vec::new();
            loop {
                let steps = runs.steps();
                runs.retire(&mut |run, ending, theta| {
                    let arrival = &mut arrivals[first + run];
                    arrival.steps = ending.is_success().then_some(steps as u32);
                    match ending {
                        Ending::AtMinimum(index) => arrival.basin = Some(index as u32),
                        Ending::LowEnough => on_target.push((first + run, theta.to_vec())),
                        _ => {}
                    }
                });
                if runs.going() == 0 {
                    break;
                }
                runs.update();
                let done = done_after(steps as f64 / problem.settings.max_steps as f64);
                progress.report(runs.going() as f64 * operations, done).await;
            }
            minima = runs.into_minima();
            for (run, theta) in on_target {
                arrivals[run].basin = destination(&problem.loss, &theta).map(|minimum| minima.add(minimum) as u32);
                progress.report(100.0 * problem.loss.objective.operations(), done_after(1.0)).await;
            }
            progress.report(group.len() as f64 * operations, done_after(1.0)).await;
        }
        let basins = sort_into_basins(&problem.loss, &minima, &mut arrivals);
        Self { starts, arrivals, basins }
    }

    /// The index of the basin with the lowest minimum.
    pub fn best(&self) -> Option<usize> {
        let loss = |index: usize| self.basins[index].minimum.loss;
        (0..self.basins.len()).reduce(|best, index| if loss(index) < loss(best) { index } else { best })
    }

    /// The same, but only if there are other minima and all of them are plainly higher.
    pub fn clear_best(&self) -> Option<usize> {
        let best = self.best()?;
        let lowest = self.basins[best].minimum.loss;
        let ties = self.basins.iter().filter(|basin| basin.minimum.loss - lowest <= 1e-9 * (1.0 + lowest.abs()));
        (self.basins.len() > 1 && ties.count() == 1).then_some(best)
    }

    /// The first of the listed starts that reached the lowest minimum or, if none reached any, the target.
    pub fn best_start(&self) -> Option<Vec<f64>> {
        let Starts::Points(points) = &self.starts else { return None };
        let best = self.best().map(|index| index as u32);
        Some(points[self.arrivals.iter().position(|arrival| arrival.steps.is_some() && arrival.basin == best)?].clone())
    }
}

fn lockstep(problem: &Problem, starts: &Starts, group: Range<usize>, minima: Minima) -> Lockstep {
    let dimension = problem.loss.dimension();
    let mut thetas = vec![0.0; group.len() * dimension];
    for (index, theta) in group.zip(thetas.chunks_mut(dimension)) {
        // A start goes through its own units even here, so that it has the bits which a click on it would give.
        starts.write(problem, index, theta);
        problem.loss.scaled_features().inspect(|features| features.to_working(theta));
    }
    Lockstep::new(problem.loss.objective.clone(), problem.method.build(), thetas, problem.settings, minima)
}

/// The minimum that a run which stopped at θ was heading for.
fn destination(loss: &Loss, theta: &[f64]) -> Option<Minimum> {
    match loss.regression() {
        Some(regression) => loss.objective.minimum_near(&regression.model.nearest_best(theta)),
        None => minimum_downhill(&*loss.objective, theta),
    }
}

/// The minima that some run reached, from left to right. The arrivals are renumbered to match.
fn sort_into_basins(loss: &Loss, minima: &Minima, arrivals: &mut [Arrival]) -> Vec<Basin> {
    let mut counts = vec![0; minima.found.len()];
    arrivals.iter().filter_map(|arrival| arrival.basin).for_each(|index| counts[index as usize] += 1);
    let (mut basins, mut new_index) = (Vec::new(), vec![0; counts.len()]);
    for &index in minima.in_order().iter().filter(|&&index| counts[index] > 0) {
        let mut minimum = minima.found[index].clone();
        loss.to_own_units(&mut minimum.theta);
        new_index[index] = basins.len() as u32;
        basins.push(Basin { minimum, count: counts[index] });
    }
    arrivals.iter_mut().flat_map(|arrival| &mut arrival.basin).for_each(|index| *index = new_index[*index as usize]);
    basins
}

#[cfg(test)]
mod tests;
