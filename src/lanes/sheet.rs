//! Any number of quantities for any number of runs.

use super::{Lanes, Rows, WIDTH};

#[derive(Clone, Debug, Default)]
pub struct Sheet {
    pub(super) cells: Vec<Lanes>,
    rows: usize,
    /// The length of the part of each row that is in use.
    groups: usize,
    stride: usize,
}

impl Rows for Sheet {
    const IS_LONE: bool = false;

    #[inline(always)]
    fn rows(&self) -> usize {
        self.rows
    }

    #[inline(always)]
    fn groups(&self) -> usize {
        self.groups
    }

    #[inline(always)]
    fn row(&self, row: usize) -> &[Lanes] {
        &self.cells[row * self.stride..][..self.groups]
    }

    #[inline(always)]
    fn row_mut(&mut self, row: usize) -> &mut [Lanes] {
        &mut self.cells[row * self.stride..][..self.groups]
    }
}

impl Sheet {
    /// A sheet of zeros.
    pub fn new(rows: usize, runs: usize) -> Self {
        let stride = runs.div_ceil(WIDTH);
        Self { cells: vec![Lanes::ZERO; rows * stride], rows, groups: stride, stride }
    }

    #[inline(always)]
    pub fn get(&self, row: usize, run: usize) -> f64 {
        self.cells[row * self.stride + run / WIDTH].as_array()[run % WIDTH]
    }

    #[inline(always)]
    pub fn set(&mut self, row: usize, run: usize, value: f64) {
        self.cells[row * self.stride + run / WIDTH].as_mut_array()[run % WIDTH] = value;
    }

    /// One run's column.
    pub fn run(&self, run: usize) -> Vec<f64> {
        (0..self.rows()).map(|row| self.get(row, run)).collect()
    }

    pub fn set_run(&mut self, run: usize, values: &[f64]) {
        values.iter().enumerate().for_each(|(row, &value)| self.set(row, run, value));
    }

    /// Drops a run by moving the last one, at index `last`, into its place.
    pub fn replace_with_last(&mut self, run: usize, last: usize) {
        for row in 0..self.rows() {
            self.set(row, run, self.get(row, last));
        }
        self.keep(last);
    }

    /// Leaves all but the first `runs` out of later work.
    pub fn keep(&mut self, runs: usize) {
        self.groups = runs.div_ceil(WIDTH);
    }
}
