//! All that least squares needs from the rows, gathered in one pass.
//!
//! With R the triangular factor of the columns `[1, x…, y]`, the mean squared error of θ is ‖R·(θ, −1)‖². A step then
//! costs the same for twenty rows as for a million. Sums of squares would do too, but lose twice the digits.

use std::{
    cell::{OnceCell, RefCell},
    rc::Rc,
};

use crate::{
    Error,
    lanes::{Lanes, Rows, Sheet, all},
    span::Span,
    table::{Selection, Table},
};

/// Values and spreads must lie between the inverse of this and this, so that their squares stay well within a float.
const LARGEST: f64 = 1e100;
const BLOCK_ROWS: usize = 256;

/// A table, with the summary of the columns last chosen from it.
pub struct Dataset {
    pub table: Table,
    latest: RefCell<Option<Rc<Summary>>>,
}

impl PartialEq for Dataset {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Dataset {
    pub fn new(table: Table) -> Rc<Self> {
        Rc::new(Self { table, latest: RefCell::new(None) })
    }

    pub(super) fn summary(self: &Rc<Self>, selection: Selection) -> Result<Rc<Summary>, Error> {
        let known = self.latest.borrow().clone().filter(|summary| summary.selection == selection);
        known.map_or_else(|| Summariser::new(self, selection).finish(), Ok)
    }
}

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
    /// What a feature is divided by to standardise it. A constant one is only centred.
    pub fn unit(&self, feature: usize) -> f64 {
        if self.spread[feature] > 0.0 { self.spread[feature] } else { 1.0 }
    }

    /// A chosen column's root mean square, or 1 if it is all zeros.
    pub(in crate::objective) fn magnitude(&self, column: usize) -> f64 {
        let size = (self.mean[column] * self.mean[column] + self.spread[column] * self.spread[column]).sqrt();
        if size > 0.0 { size } else { 1.0 }
    }
}

/// Builds a [`Summary`] a block of rows at a time, so that a page can do it between frames.
pub struct Summariser {
    dataset: Rc<Dataset>,
    selection: Selection,
    next_row: usize,
    rows: Vec<u32>,
    factor: Vec<Vec<f64>>,
    extent: Vec<Span>,
}

impl Summariser {
    pub fn new(dataset: &Rc<Dataset>, selection: Selection) -> Self {
        let chosen = selection.x.len() + 1;
        Self {
            dataset: dataset.clone(),
            selection,
            next_row: 0,
            rows: Vec::with_capacity(dataset.table.len()),
            factor: vec![vec![0.0; chosen + 1]; chosen + 1],
            extent: vec![Span::EMPTY; chosen],
        }
    }

    /// Takes in one more block. Returns whether any rows are left.
    pub fn advance(&mut self) -> bool {
        let table = &self.dataset.table;
        let columns = chosen_columns(table, &self.selection);
        let (first, end) = (self.rows.len(), table.len().min(self.next_row + BLOCK_ROWS));
        let is_complete = |&row: &usize| columns.iter().all(|column| !column[row].is_nan());
        self.rows.extend((self.next_row..end).filter(is_complete).map(|row| row as u32));
        self.next_row = end;

        let mut block = Sheet::new(columns.len() + 1, self.rows.len() - first);
        for (slot, &row) in self.rows[first..].iter().enumerate() {
            block.set(0, slot, 1.0);
            for (j, column) in columns.iter().enumerate() {
                // Measuring from the first row keeps the digits of columns that sit far from zero, such as years.
                block.set(j + 1, slot, column[row as usize] - column[self.rows[0] as usize]);
                self.extent[j] = self.extent[j].include(column[row as usize]);
            }
        }
        fold_in(&mut self.factor, &mut block);
        end < table.len()
    }

    /// Takes in the remaining rows, and leaves the summary with the data set for its next use.
    pub fn finish(mut self) -> Result<Rc<Summary>, Error> {
        while self.advance() {}
        let Self { dataset, selection, rows, factor, extent, .. } = self;
        let &first = rows.first().ok_or_else(|| Error::new("data", "no-complete-row", &[]))?;
        let is_extreme = |span: &Span| {
            span.low < -LARGEST || span.high > LARGEST || (span.length() > 0.0 && span.length() < 1.0 / LARGEST)
        };
        if extent.iter().any(is_extreme) {
            return Err(Error::new("data", "extreme-numbers", &[]));
        }
        let (root_rows, columns) = (factor[0][0], chosen_columns(&dataset.table, &selection));
        let mean = (0..columns.len()).map(|j| columns[j][first as usize] + factor[j + 1][0] / root_rows).collect();
        let centred = |column: &Vec<f64>| column[1..].iter().map(|value| value / root_rows).collect();
        let factor: Vec<Vec<f64>> = factor[1..].iter().map(centred).collect();
        let spread = factor.iter().map(|column| super::dot(column, column).sqrt()).collect();
        let summary = Rc::new(Summary { selection, rows, factor, mean, spread, extent, plotted_rows: OnceCell::new() });
        dataset.latest.replace(Some(summary.clone()));
        Ok(summary)
    }
}

/// The features, then y.
pub(super) fn chosen_columns<'a>(table: &'a Table, selection: &Selection) -> Vec<&'a [f64]> {
    selection.x.iter().chain([&selection.y]).map(|&index| &table.columns()[index].values[..]).collect()
}

/// Householder reflections that turn a triangle with a block of rows beneath it into a triangle again.
fn fold_in(factor: &mut [Vec<f64>], block: &mut Sheet) {
    let dot = |a: &[Lanes], b: &[Lanes]| {
        let sums = a.iter().zip(b).fold(Lanes::ZERO, |sum, (&a, &b)| sum + a * b);
        sums.to_array().iter().sum::<f64>()
    };
    for j in 0..factor.len() {
        let below = block.row(j).to_vec();
        let (corner, weight) = (factor[j][j], dot(&below, &below));
        if weight == 0.0 {
            continue;
        }
        let length = (corner * corner + weight).sqrt().copysign(corner);
        factor[j][j] = -length;
        for (k, column) in factor.iter_mut().enumerate().skip(j + 1) {
            let share = (column[j] + dot(&below, block.row(k)) / (corner + length)) / length;
            column[j] -= share * (corner + length);
            block.row_mut(k).iter_mut().zip(&below).for_each(|(cell, &part)| *cell -= part * all(share));
        }
    }
}
