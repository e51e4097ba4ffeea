//! One or two quantities of a single run. Loops over them compile to straight code that stays in registers.

use super::{Lanes, Rows, Sheet, all, each_row};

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
        Self { cells: [all(first.as_array()[0]), all(last.as_array()[0])], rows: sheet.rows() }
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
