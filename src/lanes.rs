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

/// A few quantities (the rows) for each of some runs. The hot loops are written once, for any `Rows`.
pub trait Rows {
    /// Whether it is a [`Lone`].
    const IS_LONE: bool;

    fn rows(&self) -> usize;
    /// The length of a row.
    fn groups(&self) -> usize;
    fn row(&self, row: usize) -> &[Lanes];
    fn row_mut(&mut self, row: usize) -> &mut [Lanes];
}

/// Visits the rows of some [`Rows`] from `first` on. A build for size would never unroll the loop by itself.
macro_rules! each_row {
    ($kind:ty, $first:tt..$rows:expr, |$row:ident| $visit:expr) => {
        if <$kind>::IS_LONE {
            if matches!($first, 0) {
                let $row = 0;
                $visit;
            }
            if $rows == 2 {
                let $row = 1;
                $visit;
            }
        } else {
            for $row in $first..$rows {
                $visit;
            }
        }
    };
}

/// Visits the groups of a row. As with [`each_row`], a [`Lone`] gets no loop.
macro_rules! each_group {
    ($kind:ty, $groups:expr, |$group:ident| $visit:expr) => {
        if <$kind>::IS_LONE {
            let $group = 0;
            $visit;
        } else {
            for $group in 0..$groups {
                $visit;
            }
        }
    };
}

pub(crate) use {each_group, each_row};

/// One or two quantities of a single run. Loops over it compile to straight code that stays in registers.
#[derive(Clone, Copy)]
pub struct Lone {
    cells: [Lanes; 2],
    rows: usize,
}

impl Lone {
    pub const MOST_ROWS: usize = 2;

    /// The run in a sheet that holds only one.
    #[inline(always)]
    pub fn of(sheet: &Sheet) -> Self {
        let [first, last] = [&sheet.cells[0], &sheet.cells[sheet.cells.len() - 1]];
        Self { cells: [all(first.as_array()[0]), all(last.as_array()[0])], rows: sheet.rows }
    }

    #[inline(always)]
    pub fn get(&self, row: usize) -> f64 {
        self.cells[row].as_array()[0]
    }

    #[inline(always)]
    pub fn write_to(&self, sheet: &mut Sheet) {
        each_row!(Self, 0..sheet.cells.len(), |row| sheet.cells[row].as_mut_array()[0] = self.get(row));
    }
}

impl Rows for Lone {
    const IS_LONE: bool = true;

    #[inline(always)]
    fn rows(&self) -> usize {
        self.rows
    }

    #[inline(always)]
    fn groups(&self) -> usize {
        1
    }

    #[inline(always)]
    fn row(&self, row: usize) -> &[Lanes] {
        std::slice::from_ref(&self.cells[row])
    }

    #[inline(always)]
    fn row_mut(&mut self, row: usize) -> &mut [Lanes] {
        std::slice::from_mut(&mut self.cells[row])
    }
}

/// Any number of quantities for any number of runs.
#[derive(Clone, Debug, Default)]
pub struct Sheet {
    cells: Vec<Lanes>,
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
