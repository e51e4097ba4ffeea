//! Tables as people save them: text → numeric columns.
//!
//! `reader` cuts the text into lines, `record` a line into cells, and `cell` reads each one, with `dressed` for the
//! hard ones. `layout` finds the delimiter and the header from the opening lines. `body` then sorts data rows from
//! notes, and `column` gathers their numbers, whose `convention` is settled at the end. `select` chooses x and y.

mod body;
mod cell;
mod column;
mod convention;
mod dressed;
mod layout;
mod notes;
mod reader;
mod record;
mod select;
#[cfg(test)]
mod tests;
mod text;

use std::fmt::Display;

pub use column::{Column, Kind};
pub use notes::{Notes, Stray, Style};
pub use reader::Reader;
pub use select::Selection;

use crate::Error;

pub const MAX_BYTES: usize = 100_000_000;
/// The longest row, with any line breaks inside its quoted cells.
pub const MAX_ROW_BYTES: usize = 1_000_000;
pub const MAX_ROWS: usize = 5_000_000;
pub const MAX_COLUMNS: usize = 1_000;
/// Rows × columns. Short rows are padded, so the limit on bytes alone would not bound the memory.
pub const MAX_CELLS: usize = 50_000_000;
pub const MAX_FEATURES: usize = 100;

#[derive(Debug, Default)]
pub struct Table {
    columns: Vec<Column>,
    len: usize,
    /// `(row, line)` for each row that is not on the line after the row before it.
    jumps: Vec<(usize, usize)>,
    notes: Notes,
}

impl Table {
    pub fn parse(text: &str) -> Result<Self, Error> {
        let mut reader = Reader::expecting(text.len())?;
        reader.push(text.as_bytes())?;
        reader.finish()
    }

    /// A table of generated data. Columns shorter than the longest end in missing values.
    pub fn from_columns(columns: Vec<(String, Vec<f64>)>) -> Self {
        let len = columns.iter().map(|(_, values)| values.len()).max().unwrap_or(0);
        let mut table = Self { len, ..Self::default() };
        for (name, mut values) in columns {
            values.resize(len, f64::NAN);
            table.columns.push(Column::new(name, values));
        }
        table
    }

    /// Every column in the file's order, text ones too.
    pub fn columns(&self) -> &[Column] {
        &self.columns
    }

    /// The number of data rows, complete or not.
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The line of the text on which a row starts, counted from 1.
    pub fn line(&self, row: usize) -> usize {
        let jumps = &self.jumps[..self.jumps.partition_point(|&(first, _)| first <= row)];
        jumps.last().map_or(row + 1, |&(first, line)| line + row - first)
    }

    pub fn notes(&self) -> &Notes {
        &self.notes
    }
}

fn refuse<T>(cause: &'static str, details: &[&dyn Display]) -> Result<T, Error> {
    Err(Error::new("data", cause, details))
}
