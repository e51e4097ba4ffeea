//! Numbers side by side, so that one instruction advances several runs. Lanes never affect each other, which is why
//! a start gives the same bits alone as in a crowd.

/// One number from each of [`WIDTH`] runs.
pub type Lanes = wide::f64x4;

pub const WIDTH: usize = size_of::<Lanes>() / size_of::<f64>();

/// In a build for size, `Lanes::splat` is a loop through memory, and so is every operator between lanes and an `f64`.
#[inline(always)]
pub const fn all(value: f64) -> Lanes {
    Lanes::new([value, value, value, value])
}

/// A few quantities (the rows) for each of many runs (the columns).
#[derive(Clone, Debug, Default)]
pub struct Sheet {
    cells: Vec<Lanes>,
    rows: usize,
    stride: usize,
    in_use: usize,
}

impl Sheet {
    /// A sheet of zeros.
    pub fn new(rows: usize, runs: usize) -> Self {
        let stride = runs.div_ceil(WIDTH);
        Self { cells: vec![Lanes::ZERO; rows * stride], rows, stride, in_use: stride }
    }

    #[inline(always)]
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The length of each row.
    #[inline(always)]
    pub fn groups(&self) -> usize {
        self.in_use
    }

    #[inline(always)]
    pub fn row(&self, row: usize) -> &[Lanes] {
        &self.cells[row * self.stride..][..self.in_use]
    }

    #[inline(always)]
    pub fn row_mut(&mut self, row: usize) -> &mut [Lanes] {
        &mut self.cells[row * self.stride..][..self.in_use]
    }

    #[inline(always)]
    pub fn get(&self, row: usize, run: usize) -> f64 {
        self.cells[row * self.stride + run / WIDTH].as_array()[run % WIDTH]
    }

    #[inline(always)]
    pub fn set(&mut self, row: usize, run: usize, value: f64) {
        self.cells[row * self.stride + run / WIDTH].as_mut_array()[run % WIDTH] = value;
    }

    #[inline(always)]
    pub fn cell(&self, row: usize, group: usize) -> Lanes {
        self.cells[row * self.stride + group]
    }

    #[inline(always)]
    pub fn cell_mut(&mut self, row: usize, group: usize) -> &mut Lanes {
        &mut self.cells[row * self.stride + group]
    }

    /// One run's column.
    pub fn run(&self, run: usize) -> Vec<f64> {
        (0..self.rows).map(|row| self.get(row, run)).collect()
    }

    pub fn set_run(&mut self, run: usize, values: &[f64]) {
        values.iter().enumerate().for_each(|(row, &value)| self.set(row, run, value));
    }

    /// Drops a run by moving the last one, at index `last`, into its place.
    pub fn replace_with_last(&mut self, run: usize, last: usize) {
        for row in 0..self.rows {
            self.set(row, run, self.get(row, last));
        }
        self.keep(last);
    }

    /// Leaves all but the first `runs` out of later work.
    pub fn keep(&mut self, runs: usize) {
        self.in_use = runs.div_ceil(WIDTH);
    }
}
