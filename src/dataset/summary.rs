//! The means, spreads and QR factor of the chosen columns, gathered in one pass over the rows.
//!
//! With R the triangular factor of the columns `[1, x…, y]`, the sum of the squared errors of θ is ‖R·(θ, −1)‖². So a
//! step of least squares costs the same for twenty rows as for a million. Plain sums of squares would do that too, but
//! they lose twice as many digits.

use std::cell::OnceCell;

use crate::{
    Error, Fault,
    number::dot,
    span::Span,
    table::{Selection, Table},
    work::Progress,
};

/// Values must be below this, and spreads above its inverse, so that their squares stay well within a float's range.
const LARGEST: f64 = 1e100;
/// The rows are folded into the factor in blocks of this many, which fit the processor's cache.
const BLOCK_ROWS: usize = 256;

/// Each list here has an entry for every feature, and then one for y.
pub struct Summary {
    pub selection: Selection,
    /// The rows in which no chosen cell is missing.
    pub rows: Vec<u32>,
    /// R for the centred columns `[x…, y]`, divided by √rows. `factor[j][i]` is row `i` of column `j`.
    pub factor: Vec<Vec<f64>>,
    pub mean: Vec<f64>,
    /// The population standard deviation.
    pub spread: Vec<f64>,
    pub extent: Vec<Span>,
    /// The rows that the plot of predictions draws. It chooses them once, and then redraws them at every step.
    pub plotted_rows: OnceCell<Vec<usize>>,
}

impl Summary {
    pub(super) async fn of(table: &Table, selection: Selection, progress: &Progress) -> Result<Self, Error> {
        let columns = chosen_columns(table, &selection);
        let size = columns.len() + 1;
        let mut rows: Vec<u32> = Vec::with_capacity(table.len());
        let mut factor = vec![vec![0.0; size]; size];
        let mut extent = vec![Span::EMPTY; columns.len()];

        for first in (0..table.len()).step_by(BLOCK_ROWS) {
            let (known, end) = (rows.len(), table.len().min(first + BLOCK_ROWS));
            let is_complete = |&row: &usize| columns.iter().all(|column| !column[row].is_nan());
            rows.extend((first..end).filter(is_complete).map(|row| row as u32));

            let mut block = vec![vec![1.0; rows.len() - known]; size];
            for ((cells, column), extent) in block[1..].iter_mut().zip(&columns).zip(&mut extent) {
                for (cell, &row) in cells.iter_mut().zip(&rows[known..]) {
                    // Measuring from the first row keeps the digits of columns that sit far from zero, such as years.
                    *cell = column[row as usize] - column[rows[0] as usize];
                    *extent = extent.include(column[row as usize]);
                }
            }
            fold_in(&mut factor, &mut block);
            progress.report((BLOCK_ROWS * size * size) as f64, end as f64 / table.len() as f64).await;
        }

        let &origin = rows.first().ok_or_else(|| Error::new("data", Fault::NoCompleteRow, &[]))?;
        if extent.iter().any(is_extreme) {
            return Err(Error::new("data", Fault::ExtremeNumbers, &[]));
        }
        let root_rows = factor[0][0];
        let mean = (0..columns.len()).map(|j| columns[j][origin as usize] + factor[j + 1][0] / root_rows).collect();
        let centred = |column: &Vec<f64>| column[1..].iter().map(|value| value / root_rows).collect();
        let factor: Vec<Vec<f64>> = factor[1..].iter().map(centred).collect();
        let spread = factor.iter().map(|column| dot(column, column).sqrt()).collect();
        Ok(Self { selection, rows, factor, mean, spread, extent, plotted_rows: OnceCell::new() })
    }

    /// The index of y in the lists, which is also the number of features.
    pub fn y(&self) -> usize {
        self.selection.x.len()
    }

    /// What a column is divided by to standardise it. A constant column is only centred.
    pub fn unit(&self, column: usize) -> f64 {
        if self.spread[column] > 0.0 { self.spread[column] } else { 1.0 }
    }

    /// A column's root mean square, or 1 if it is all zeros.
    pub fn magnitude(&self, column: usize) -> f64 {
        let size = (self.mean[column] * self.mean[column] + self.spread[column] * self.spread[column]).sqrt();
        if size > 0.0 { size } else { 1.0 }
    }

    /// One component of the θ that makes the same predictions from standardised features.
    pub fn standard_component(&self, theta: &[f64], component: usize) -> f64 {
        match component {
            0 => theta[0] + dot(&theta[1..], &self.mean),
            _ => theta[component] * self.unit(component - 1),
        }
    }

    /// Turns a θ for the raw features into one for the standardised features.
    pub fn to_standard(&self, theta: &mut [f64]) {
        // The intercept goes first, while the weights that it needs are still in their own units.
        (0..theta.len()).for_each(|component| theta[component] = self.standard_component(theta, component));
    }

    /// The inverse of [`to_standard`](Self::to_standard).
    pub fn to_raw(&self, theta: &mut [f64]) {
        theta[1..].iter_mut().enumerate().for_each(|(j, weight)| *weight /= self.unit(j));
        theta[0] -= dot(&theta[1..], &self.mean);
    }
}

/// The features, then y.
pub(super) fn chosen_columns<'a>(table: &'a Table, selection: &Selection) -> Vec<&'a [f64]> {
    selection.x.iter().chain([&selection.y]).map(|&index| &table.columns()[index].values[..]).collect()
}

fn is_extreme(span: &Span) -> bool {
    span.low < -LARGEST || span.high > LARGEST || (span.length() > 0.0 && span.length() < 1.0 / LARGEST)
}

/// Uses Householder reflections to turn a triangle with a block of rows beneath it into a triangle again.
fn fold_in(factor: &mut [Vec<f64>], block: &mut [Vec<f64>]) {
    for j in 0..factor.len() {
        let [below, later @ ..] = &mut block[j..] else { return };
        let (corner, weight) = (factor[j][j], long_dot(below, below));
        if weight == 0.0 {
            continue;
        }
        let length = (corner * corner + weight).sqrt().copysign(corner);
        factor[j][j] = -length;
        for (column, cells) in factor[j + 1..].iter_mut().zip(later) {
            let share = (column[j] + long_dot(below, cells) / (corner + length)) / length;
            column[j] -= share * (corner + length);
            cells.iter_mut().zip(&*below).for_each(|(cell, part)| *cell -= part * share);
        }
    }
}

/// A dot product with four running sums, whose additions do not have to wait for each other.
fn long_dot(a: &[f64], b: &[f64]) -> f64 {
    let ((a_fours, a_rest), (b_fours, b_rest)) = (a.as_chunks::<4>(), b.as_chunks::<4>());
    let add = |[p, q, r, s]: [f64; 4], (a, b): (&[f64; 4], &[f64; 4])| {
        [p + a[0] * b[0], q + a[1] * b[1], r + a[2] * b[2], s + a[3] * b[3]]
    };
    let mut sums = a_fours.iter().zip(b_fours).fold([0.0; 4], add);
    sums.iter_mut().zip(a_rest.iter().zip(b_rest)).for_each(|(sum, (a, b))| *sum += a * b);
    sums.iter().sum()
}
