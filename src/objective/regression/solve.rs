//! The exact answer and the loss's curvatures, from the summary alone.

use std::rc::Rc;

use super::{Convention, Dataset, Equation, Regression, Sample, Scale, Summary, dot, svd};
use crate::number::ranking;

/// Standardised features whose mix has less variance than this are taken to repeat each other.
const DEPENDENT: f64 = 1e-22;

impl Regression {
    pub(super) fn solve(
        dataset: Rc<Dataset>,
        summary: Rc<Summary>,
        sample: Option<Sample>,
        convention: Convention,
        scale: Scale,
    ) -> Self {
        let dimension = summary.mean.len();
        let targets = [&summary.mean[dimension - 1..], &summary.factor[dimension - 1][..]].concat();

        let (mut exact, mut misfit, mut free_directions) = (vec![0.0; dimension], targets.clone(), Vec::new());
        for mode in svd::modes(summary.design(Scale::Standard)) {
            if mode.strength < DEPENDENT {
                free_directions.push(mode.direction);
                continue;
            }
            let amount = dot(&mode.image, &misfit) / mode.strength;
            add_multiple(&mut exact, amount, &mode.direction);
            add_multiple(&mut misfit, -amount, &mode.image);
        }
        summary.to_own_units(&mut exact);

        let design = summary.design(scale);
        let equation = |(row, &target): (usize, &f64)| Equation {
            coefficients: design.iter().map(|column| column[row]).collect(),
            target,
        };
        let equations = targets[..dimension].iter().enumerate().map(equation).collect();
        let weight = convention.weight();
        let curvatures: Vec<f64> = svd::modes(design).iter().map(|mode| 2.0 * weight * mode.strength).collect();
        let order = ranking(&curvatures);
        let (shallowest, steepest) = (curvatures[order[free_directions.len()]], curvatures[order[dimension - 1]]);
        let least_loss = weight * dot(&misfit, &misfit);
        Self {
            dataset,
            summary,
            sample,
            convention,
            scale,
            exact,
            least_loss,
            steepest,
            shallowest,
            free_directions,
            equations,
            unexplained: targets[dimension] * targets[dimension],
        }
    }

    /// Of all the θ that fit best, the nearest to `theta`.
    pub(in crate::objective) fn nearest_exact(&self, theta: &[f64]) -> Vec<f64> {
        let mut offset: Vec<f64> = theta.iter().zip(&self.exact).map(|(value, exact)| value - exact).collect();
        self.summary.to_standard(&mut offset);
        let mut free = vec![0.0; theta.len()];
        for direction in &self.free_directions {
            add_multiple(&mut free, dot(direction, &offset), direction);
        }
        self.summary.to_own_units(&mut free);
        free.iter().zip(&self.exact).map(|(free, exact)| free + exact).collect()
    }
}

impl Summary {
    /// The columns of a small matrix that stands in for the design matrix, the intercept's first.
    fn design(&self, scale: Scale) -> Vec<Vec<f64>> {
        let features = self.selection.x.len();
        let column = |j: usize| {
            let (top, unit) = if scale == Scale::Standard { (0.0, self.unit(j)) } else { (self.mean[j], 1.0) };
            [top].into_iter().chain(self.factor[j].iter().map(|value| value / unit)).collect()
        };
        let intercept = (0..features + 2).map(|row| f64::from(row == 0)).collect();
        [intercept].into_iter().chain((0..features).map(column)).collect()
    }
}

fn add_multiple(sum: &mut [f64], amount: f64, vector: &[f64]) {
    sum.iter_mut().zip(vector).for_each(|(value, part)| *value += amount * part);
}
