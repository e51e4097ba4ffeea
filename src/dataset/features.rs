//! The features as descent sees them.
//!
//! Descent moves in *working coordinates*. Without scaling, those are θ itself. With scaling, they are the θ that makes
//! the same predictions from standardised features. Everything that a reader sees is turned back into θ's own units.

use std::rc::Rc;

use super::{Dataset, Summary, summary::chosen_columns};
use crate::named::{apply, named};

/// Whether descent runs on features with mean 0 and standard deviation 1, or on the raw numbers.
#[apply(named!)]
pub enum Scale {
    Standard,
    None,
}

/// The chosen columns of a data set, and their scaling.
#[derive(Clone)]
pub struct Features {
    pub dataset: Rc<Dataset>,
    pub summary: Rc<Summary>,
    pub scale: Scale,
}

impl Features {
    /// The number of components in θ: the intercept, and a weight for each feature.
    pub fn dimension(&self) -> usize {
        self.summary.mean.len()
    }

    pub fn is_scaled(&self) -> bool {
        self.scale == Scale::Standard
    }

    /// The chosen columns in their own units: the features, then y.
    pub fn columns(&self) -> Vec<&[f64]> {
        chosen_columns(&self.dataset.table, &self.summary.selection)
    }

    /// Where a chosen column stands in the table, and its header.
    pub fn source_of(&self, chosen: usize) -> (usize, &str) {
        let selection = &self.summary.selection;
        let index = *selection.x.get(chosen).unwrap_or(&selection.y);
        (index, &self.dataset.table.columns()[index].name)
    }

    /// The number of rows that are left out because a chosen cell is missing.
    pub fn skipped(&self) -> usize {
        self.dataset.table.len() - self.summary.rows.len()
    }

    /// One feature in some of the complete rows, as descent sees it.
    pub fn feature_in(&self, rows: &[usize], feature: usize) -> impl Iterator<Item = f64> {
        self.cells(rows, self.summary.selection.x[feature]).map(self.scaling(feature))
    }

    /// y in some of the complete rows.
    pub fn y_in(&self, rows: &[usize]) -> impl Iterator<Item = f64> {
        self.cells(rows, self.summary.selection.y)
    }

    fn cells(&self, rows: &[usize], column: usize) -> impl Iterator<Item = f64> {
        let (values, complete) = (&self.dataset.table.columns()[column].values[..], &self.summary.rows[..]);
        rows.iter().map(move |&row| values[complete[row] as usize])
    }

    /// An upper bound on ‖x‖² over the rows, where x is a 1 for the intercept and then each feature.
    pub fn largest_squared_row(&self) -> f64 {
        let farthest = |j: usize| {
            let (extent, scaled) = (self.summary.extent[j], self.scaling(j));
            scaled(extent.low).abs().max(scaled(extent.high).abs())
        };
        1.0 + (0..self.summary.y()).map(|j| farthest(j) * farthest(j)).sum::<f64>()
    }

    fn scaling(&self, feature: usize) -> impl Fn(f64) -> f64 {
        let (is_scaled, mean, unit) = (self.is_scaled(), self.summary.mean[feature], self.summary.unit(feature));
        move |value| if is_scaled { (value - mean) / unit } else { value }
    }

    pub fn to_working(&self, theta: &mut [f64]) {
        if self.is_scaled() {
            self.summary.to_standard(theta);
        }
    }

    /// One working coordinate of θ.
    pub fn working_component(&self, theta: &[f64], component: usize) -> f64 {
        if self.is_scaled() { self.summary.standard_component(theta, component) } else { theta[component] }
    }

    pub fn to_own_units(&self, theta: &mut [f64]) {
        if self.is_scaled() {
            self.summary.to_raw(theta);
        }
    }

    pub fn gradient_to_own_units(&self, gradient: &mut [f64]) {
        if self.is_scaled() {
            for j in 1..gradient.len() {
                gradient[j] = gradient[j] * self.summary.unit(j - 1) + gradient[0] * self.summary.mean[j - 1];
            }
        }
    }
}
