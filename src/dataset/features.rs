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

    /// Writes one of the complete rows to `x`, as a 1 for the intercept and then each feature. Returns its y.
    pub fn read_row(&self, index: usize, x: &mut [f64]) -> f64 {
        let Summary { rows, selection, .. } = &*self.summary;
        let cell = |column: usize| self.dataset.table.columns()[column].values[rows[index] as usize];
        x[0] = 1.0;
        for (j, (x, &column)) in x[1..].iter_mut().zip(&selection.x).enumerate() {
            *x = self.scaled(j, cell(column));
        }
        cell(selection.y)
    }

    /// An upper bound on ‖x‖² over the rows that [`read_row`](Self::read_row) gives.
    pub fn largest_squared_row(&self) -> f64 {
        let farthest = |j: usize| {
            let extent = self.summary.extent[j];
            self.scaled(j, extent.low).abs().max(self.scaled(j, extent.high).abs())
        };
        1.0 + (0..self.summary.y()).map(|j| farthest(j) * farthest(j)).sum::<f64>()
    }

    fn scaled(&self, feature: usize, value: f64) -> f64 {
        if self.is_scaled() { (value - self.summary.mean[feature]) / self.summary.unit(feature) } else { value }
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
