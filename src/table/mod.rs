//! Reads a table, as people save, type or paste one, into columns of numbers.
//!
//! | Step | Modules |
//! |---|---|
//! | Cut the text into lines, and each line into cells | `reader`, `record` |
//! | Read one cell | `cell`, with `number`, `unit` and `date` |
//! | Find the delimiter and the header from the opening lines | `layout`, `header` |
//! | Recognise data that is not set out in columns | `sideways`, `lists` |
//! | Tell the rows of data from notes and totals | `body`, `summary` |
//! | Gather each column, and decide what it holds | `builder`, `column`, with `decimal` and `words` |
//! | Choose x and y, and write them out again | `select`, `write` |

mod body;
mod builder;
mod cell;
mod column;
mod date;
mod decimal;
mod header;
mod layout;
mod lists;
mod notes;
mod number;
mod reader;
mod record;
mod select;
mod sideways;
mod summary;
#[cfg(test)]
mod testing;
mod unit;
mod words;
mod write;

use std::fmt::Display;

pub use column::{Column, Kind, Style};
pub use decimal::Decimal;
pub use notes::{Notes, Shape};
pub use reader::Reader;
pub use select::Selection;

use crate::{Error, Fault};

/// The most rows that a table may have.
pub const MAX_ROWS: usize = 5_000_000;
/// The most columns that one fit may use as x.
pub const MAX_FEATURES: usize = 100;
const MAX_BYTES: usize = 100_000_000;
/// The longest row, counting any line breaks inside its quoted cells.
const MAX_ROW_BYTES: usize = 1_000_000;
const MAX_COLUMNS: usize = 1_000;
/// Rows × columns. Short rows are padded, so the limit on bytes alone would not bound the memory.
const MAX_CELLS: usize = 50_000_000;

/// Columns of equal length, with notes on how they were read.
#[derive(Clone, Debug, Default)]
pub struct Table {
    columns: Vec<Column>,
    len: usize,
    /// `(row, line)` for each row that does not start on the line after the row before it.
    jumps: Vec<(usize, usize)>,
    notes: Notes,
}

impl Table {
    /// Reads a whole text at once. A [`Reader`] does the same in pieces.
    pub fn parse(text: &str) -> Result<Self, Error> {
        let mut reader = Reader::expecting(text.len())?;
        reader.push(text)?;
        reader.finish()
    }

    /// Makes a table of generated data. Columns shorter than the longest end in missing values.
    pub fn from_columns(columns: Vec<(String, Vec<f64>)>) -> Self {
        let len = columns.iter().map(|(_, values)| values.len()).max().unwrap_or(0);
        let mut table = Self { len, ..Self::default() };
        for (name, mut values) in columns {
            values.resize(len, f64::NAN);
            table.columns.push(Column::of_numbers(name, values));
        }
        table
    }

    /// Every column in the file's order, including those of text.
    pub fn columns(&self) -> &[Column] {
        &self.columns
    }

    /// The number of data rows, complete or not.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether the table has no data rows.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The line of the text on which a row starts, counted from 1.
    pub fn line(&self, row: usize) -> usize {
        let jumps = &self.jumps[..self.jumps.partition_point(|&(first, _)| first <= row)];
        jumps.last().map_or(row + 1, |&(first, line)| line + row - first)
    }

    /// What the reader found and passed over.
    pub fn notes(&self) -> &Notes {
        &self.notes
    }
}

fn refuse<T>(cause: Fault, details: &[&dyn Display]) -> Result<T, Error> {
    Err(Error::new("data", cause, details))
}

/// Whether `text` is one of `words`, in either case.
fn is_one_of(text: &str, words: &[&str]) -> bool {
    words.iter().any(|word| word.eq_ignore_ascii_case(text))
}

/// Whether a character could start a word or a unit, such as `米` or `°C`, in any script.
fn is_letter(character: char) -> bool {
    let is_punctuation = matches!(character, '\u{2000}'..='\u{206F}' | '\u{3000}'..='\u{303F}' | '\u{FF00}'..);
    character.is_ascii_alphabetic() || character >= '°' && !is_punctuation
}
