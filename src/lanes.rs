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
    shape: Shape,
}

/// How a sheet is laid out.
///
/// The hot loops take it as an argument. Given the constant [`Shape::LONE_PAIR`], the compiler makes of the same
/// source a version with no loops at all.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Shape {
    pub rows: usize,
    /// The length of the part of each row that is in use.
    pub groups: usize,
    stride: usize,
    pub(crate) is_unrolled: bool,
}

impl Shape {
    /// One run of two components, such as a line's fit.
    pub const LONE_PAIR: Self = Self { rows: 2, groups: 1, stride: 1, is_unrolled: true };

    #[inline(always)]
    pub fn is_lone_pair(self) -> bool {
        self.rows == 2 && self.stride == 1
    }

    #[inline(always)]
    pub fn row(self, sheet: &Sheet, row: usize) -> &[Lanes] {
        &sheet.cells[row * self.stride..][..self.groups]
    }

    #[inline(always)]
    pub fn row_mut(self, sheet: &mut Sheet, row: usize) -> &mut [Lanes] {
        &mut sheet.cells[row * self.stride..][..self.groups]
    }
}

/// Visits a shape's rows from `first` on. A build for size would never unroll the loop by itself.
macro_rules! each_row {
    ($shape:expr, $first:expr, |$row:ident| $visit:expr) => {
        if $shape.is_unrolled {
            if matches!($first, 0) {
                let $row = 0;
                $visit;
            }
            let $row = 1;
            $visit;
        } else {
            for $row in $first..$shape.rows {
                $visit;
            }
        }
    };
}

pub(crate) use each_row;

impl Sheet {
    /// A sheet of zeros.
    pub fn new(rows: usize, runs: usize) -> Self {
        let stride = runs.div_ceil(WIDTH);
        let shape = Shape { rows, groups: stride, stride, is_unrolled: false };
        Self { cells: vec![Lanes::ZERO; rows * stride], shape }
    }

    #[inline(always)]
    pub fn shape(&self) -> Shape {
        // Spelled out, so that the compiler sees that it need not keep the unrolled version.
        Shape { is_unrolled: false, ..self.shape }
    }

    #[inline(always)]
    pub fn rows(&self) -> usize {
        self.shape.rows
    }

    #[inline(always)]
    pub fn groups(&self) -> usize {
        self.shape.groups
    }

    #[inline(always)]
    pub fn row(&self, row: usize) -> &[Lanes] {
        self.shape.row(self, row)
    }

    #[inline(always)]
    pub fn row_mut(&mut self, row: usize) -> &mut [Lanes] {
        self.shape.row_mut(self, row)
    }

    #[inline(always)]
    pub fn get(&self, row: usize, run: usize) -> f64 {
        self.cells[row * self.shape.stride + run / WIDTH].as_array()[run % WIDTH]
    }

    #[inline(always)]
    pub fn set(&mut self, row: usize, run: usize, value: f64) {
        self.cells[row * self.shape.stride + run / WIDTH].as_mut_array()[run % WIDTH] = value;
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
        self.shape.groups = runs.div_ceil(WIDTH);
    }
}
