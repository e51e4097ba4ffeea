//! Stochastic descent, in which each step follows the gradient of a few rows.

use std::{cell::RefCell, rc::Rc};

use super::Settings;
use crate::{objective::Objective, random::Random};

/// A run that draws more rows than this draws the rest for itself, so that those kept take only a megabyte or two.
const MOST_KEPT: usize = 1 << 18;

/// Draws rows at random, with replacement.
pub struct MiniBatches {
    draws: Rc<Draws>,
    /// How many of those this run has used.
    used: usize,
    /// The run's own stream, once it has used all the rows that are kept.
    random: Option<Random>,
    rows: Vec<usize>,
    gradient: Vec<f64>,
}

/// The first rows that a seed draws from one table. Drawing them takes longer than the rest of a step, and they depend
/// on neither the start nor the rate, so runs can share them.
pub struct Draws {
    seed: u32,
    /// The rows so far, and the stream that goes on from them.
    kept: RefCell<(Vec<usize>, Random)>,
}

impl MiniBatches {
    /// `None` if every step uses all the rows.
    pub fn new(settings: &Settings) -> Option<Self> {
        settings.batch.map(|size| Self {
            draws: Rc::new(Draws { seed: settings.seed, kept: RefCell::new((Vec::new(), Random::new(settings.seed))) }),
            used: 0,
            random: None,
            rows: vec![0; size],
            gradient: Vec::new(),
        })
    }

    /// Shares the `latest` draws from the same table if they have the same seed, and else takes their place.
    pub fn share(&mut self, latest: &mut Option<Rc<Draws>>) {
        latest.take_if(|latest| latest.seed != self.draws.seed);
        self.draws = latest.get_or_insert_with(|| self.draws.clone()).clone();
    }

    /// Draws the next mini-batch, and returns its gradient at each of the θ that lie end to end in `thetas`.
    pub fn next_gradient(&mut self, objective: &dyn Objective, thetas: &[f64]) -> &[f64] {
        let dimension = objective.dimension();
        self.draw(objective.rows());
        self.gradient.resize(thetas.len(), 0.0);
        for (theta, gradient) in thetas.chunks(dimension).zip(self.gradient.chunks_mut(dimension)) {
            objective.batch_gradient(&self.rows, theta, gradient);
        }
        &self.gradient
    }

    fn draw(&mut self, count: usize) {
        let (kept, random) = &mut *self.draws.kept.borrow_mut();
        let end = MOST_KEPT.min(self.used + self.rows.len());
        while kept.len() < end {
            kept.push(random.below(count));
        }
        let (shared, own) = self.rows.split_at_mut(end - self.used);
        shared.copy_from_slice(&kept[self.used..end]);
        own.fill_with(|| self.random.get_or_insert_with(|| random.clone()).below(count));
        self.used = end;
    }

    /// What [`next_gradient`](Self::next_gradient) last returned. It is empty before the first step.
    pub fn gradient(&self) -> &[f64] {
        &self.gradient
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{assert_close, run};

    #[test]
    fn a_step_follows_the_gradient_of_the_rows_drawn() {
        let run = run("data=noisy-100&batch=3&seed=5&eta=0.1&max-steps=1");
        let (columns, mut random) = (run.problem.loss.regression().unwrap().features.columns(), Random::new(5));
        let mut theta = [0.0; 2];
        for row in (0..3).map(|_| random.below(100)) {
            let pull = 0.1 * 2.0 / 3.0 * columns[1][row];
            theta = [theta[0] + pull, theta[1] + pull * columns[0][row]];
        }
        assert_close(&run.end.theta, &theta, 1e-14);
    }

    #[test]
    fn runs_that_share_their_draws_get_the_rows_of_their_own_seed() {
        let mut latest = None;
        // The first run stops early, the second goes past all that is kept, and the last has another seed.
        for (seed, size, steps) in [(1, 7, 10), (1, 1_000, 300), (1, 30_000, 10), (2, 3, 5)] {
            let mut batches = MiniBatches::new(&Settings { batch: Some(size), seed, ..Settings::default() }).unwrap();
            batches.share(&mut latest);
            let mut random = Random::new(seed);
            for _ in 0..steps {
                batches.draw(100);
                assert!(batches.rows.iter().all(|&row| row == random.below(100)), "{size}");
            }
            assert_eq!(latest.as_ref().unwrap().kept.borrow().0.len(), MOST_KEPT.min(size * steps));
        }
    }

    #[test]
    fn runs_of_one_loss_share_their_draws() {
        let problem = run("data=noisy-100&batch=4&max-steps=50").problem;
        assert_eq!(problem.at_rate(0.5).descent().batches.unwrap().draws.kept.borrow().0.len(), 200);
    }

    #[test]
    fn the_seed_decides_the_path() {
        let path = |seed| run(&format!("data=noisy-100&batch=4&max-steps=50&seed={seed}")).history;
        assert_eq!(path(1), path(1));
        assert_ne!(path(1), path(2));
    }

    #[test]
    fn a_batch_of_every_row_is_plain_descent() {
        assert_eq!(run("data=line-20&batch=20").history, run("data=line-20").history);
    }
}
