//! The exact fit and the loss's curvatures, worked out from the table's summary alone.

use super::{BestFit, Convention, LeastSquares, svd};
use crate::{
    dataset::{Features, Scale, Summary},
    number::{along, dot, sorted},
    span::Span,
};

/// Standardised features are taken to repeat each other if some mix of them has less variance than this.
const DEPENDENT: f64 = 1e-22;

impl LeastSquares {
    pub fn new(features: Features, convention: Convention) -> Self {
        let (summary, dimension) = (&features.summary, features.dimension());
        let weight = if convention == Convention::Mse { 1.0 } else { 0.5 };
        let targets = [&summary.mean[summary.y()..], &summary.factor[summary.y()][..]].concat();

        // Each singular direction of the standardised features explains its own part of y.
        let standardised = svd::decompose(design(summary, Scale::Standard));
        let (mut theta, mut residual, mut free_directions) = (vec![0.0; dimension], targets.clone(), Vec::new());
        for part in &standardised {
            if part.squared_value < DEPENDENT {
                free_directions.push(part.direction.clone());
                continue;
            }
            let amount = dot(&part.image, &residual) / part.squared_value;
            theta = along(&theta, &part.direction, amount);
            residual = along(&residual, &part.image, -amount);
        }
        summary.to_raw(&mut theta);

        let curvatures = |parts: &[svd::Singular]| {
            let values = sorted(&parts.iter().map(|part| 2.0 * weight * part.squared_value).collect::<Vec<_>>());
            Span::new(values[free_directions.len()], values[dimension - 1])
        };
        let (columns, scaled) = (design(summary, features.scale), curvatures(&standardised));
        let best = BestFit {
            theta,
            loss: weight * dot(&residual, &residual),
            is_unique: free_directions.is_empty(),
            curvature: if features.is_scaled() { scaled } else { curvatures(&svd::decompose(columns.clone())) },
            scaled_condition: scaled.high / scaled.low,
        };

        let row = |i: usize| (columns.iter().map(|column| column[i]).collect(), targets[i]);
        // The last row of the factor has no x, so it is the part of the loss that no θ explains.
        let rows = [(Vec::new(), targets[dimension])].into_iter().chain((0..dimension).map(row)).collect();
        Self { features, weight, rows, best, free_directions, errors: Vec::new().into() }
    }
}

/// The columns of a small matrix that stands in for the design matrix. The intercept's column is first.
fn design(summary: &Summary, scale: Scale) -> Vec<Vec<f64>> {
    let column = |j: usize| {
        let (top, unit) = if scale == Scale::Standard { (0.0, summary.unit(j)) } else { (summary.mean[j], 1.0) };
        [top].into_iter().chain(summary.factor[j].iter().map(|value| value / unit)).collect()
    };
    let intercept = (0..summary.y() + 2).map(|row| f64::from(row == 0)).collect();
    [intercept].into_iter().chain((0..summary.y()).map(column)).collect()
}
