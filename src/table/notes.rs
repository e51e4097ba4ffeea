//! What a preview needs to show, so that nothing is dropped or reinterpreted silently.

/// How many entries each list of [`Notes`] keeps.
pub const SHOWN: usize = 6;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Notes {
    /// What separates the cells. A space stands for runs of spaces and tabs.
    pub delimiter: char,
    /// The line that the names came from.
    pub header: Option<usize>,
    /// The first and last line of the first few stretches that were not data: titles, comments, units, totals, footers.
    pub passed: Vec<(usize, usize)>,
    /// How many lines were not data, listed or not. Empty lines do not count.
    pub passed_count: usize,
    /// The first few cells of numeric columns that held neither a number nor a mark for a missing one.
    pub strays: Vec<Stray>,
    /// How many such cells there were, listed or not.
    pub stray_count: usize,
    /// The first few data rows, as written.
    pub first_rows: Vec<Vec<String>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stray {
    pub line: usize,
    /// An index into the table's columns.
    pub column: usize,
    pub text: String,
}

/// How a column's numbers were written.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Style {
    pub decimal_comma: bool,
    pub grouped: bool,
    pub currency: bool,
    /// `12%` is read as 12.
    pub percent: bool,
}

impl Notes {
    pub(super) fn pass_over(&mut self, line: usize) {
        self.passed_count += 1;
        if let Some((_, last)) = self.passed.last_mut().filter(|(_, last)| *last + 1 == line) {
            *last = line;
        } else if self.passed.len() < SHOWN {
            self.passed.push((line, line));
        }
    }
}
