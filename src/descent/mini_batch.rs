//! Stochastic descent, in which each step follows the gradient of a few rows.

use super::Settings;
use crate::{objective::Objective, random::Random};

/// Draws rows at random, with replacement.
pub struct MiniBatches {
    random: Random,
    rows: Vec<usize>,
    gradient: Vec<f64>,
}

impl MiniBatches {
    /// `None` if every step uses all the rows.
    pub fn new(settings: &Settings) -> Option<Self> {
        settings.batch.map(|size| Self {
            random: Random::new(settings.seed),
            rows: vec![0; size],
            gradient: Vec::new(),
        })
    }

    /// Draws the next mini-batch, and returns its gradient at each of the θ that lie end to end in `thetas`.
    pub fn next_gradient(&mut self, objective: &dyn Objective, thetas: &[f64]) -> &[f64] {
        let (count, dimension) = (objective.rows(), objective.dimension());
        self.rows.fill_with(|| self.random.below(count));
        self.gradient.resize(thetas.len(), 0.0);
        for (theta, gradient) in thetas.chunks(dimension).zip(self.gradient.chunks_mut(dimension)) {
            objective.batch_gradient(&self.rows, theta, gradient);
        }
        &self.gradient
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
