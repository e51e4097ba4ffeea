//! Numbers side by side, so that one instruction advances several runs. Lanes never affect each other, which is why
//! a start gives the same bits alone as in a crowd.

mod lone;
mod sheet;

pub use lone::Lone;
pub use sheet::Sheet;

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
