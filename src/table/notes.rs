//! What the reader did with a table, so that the page can show it and nothing is dropped silently.

use crate::named::{apply, exported, named};

/// How many entries each list in [`Notes`] keeps.
pub(super) const LISTED: usize = 6;

/// How the data was set out in the text.
#[apply(named!)]
#[derive(Default)]
pub enum Shape {
    /// Each line is one row.
    #[default]
    Upright,
    /// Each line is one variable, as when homework prints a row of x above a row of y.
    Sideways,
    /// The values stand in brackets, as in a program.
    Lists,
}

/// How a table was read.
#[apply(exported!)]
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Notes {
    /// How the data was set out.
    pub shape: Shape,
    /// What separates the cells. A space stands for any run of spaces and tabs.
    pub delimiter: char,
    /// The line that the columns' names came from.
    pub header: Option<usize>,
    /// The first and last line of the first few stretches that were not data, such as titles, totals and footers.
    pub passed: Vec<(usize, usize)>,
    /// How many lines were not data, listed or not. Empty lines do not count.
    pub passed_count: usize,
    /// The first few words that were found in columns of numbers or dates.
    pub strays: Vec<Citation>,
    /// How many such words there were, listed or not.
    pub stray_count: usize,
    /// The first few data rows, as they were written.
    pub first_rows: Vec<Vec<String>>,
}

impl Notes {
    /// Records that a line is not data.
    pub(super) fn pass_over(&mut self, line: usize) {
        self.passed_count += 1;
        if let Some((_, last)) = self.passed.last_mut().filter(|(_, last)| *last + 1 == line) {
            *last = line;
        } else if self.passed.len() < LISTED {
            self.passed.insert(self.passed.partition_point(|&(first, _)| first < line), (line, line));
        }
    }

    /// Records a column's `count` stray words, of which `first` are the first few.
    pub(super) fn add_strays(&mut self, first: Vec<Citation>, count: usize) {
        self.stray_count += count;
        for stray in first {
            self.strays.insert(self.strays.partition_point(|other| other.line <= stray.line), stray);
        }
        self.strays.truncate(LISTED);
    }
}

/// A cell, as a message quotes it.
#[apply(exported!)]
#[derive(Clone, Debug, PartialEq)]
pub struct Citation {
    /// The line that the cell is on, counted from 1.
    pub line: usize,
    /// The start of the cell's text.
    pub text: String,
}

impl Citation {
    pub(super) fn new(line: usize, text: &str) -> Self {
        Self { line, text: excerpt(text) }
    }
}

/// The start of a cell, on one line and short enough to quote.
pub(super) fn excerpt(text: &str) -> String {
    text.chars().take(60).map(|character| if character == '\n' { ' ' } else { character }).collect()
}

#[cfg(test)]
mod tests {
    use super::{super::testing::read, *};
    use crate::table::Style;

    #[test]
    fn notes_tell_what_was_done() {
        let table = read("Prices\n# net\na;who;b\n1,5;\"x\ny\";1.200 €\n\nlost;z;950 €\n2;z;?\nTotal;;2.150 €");
        assert_eq!((0..table.len()).map(|row| table.line(row)).collect::<Vec<_>>(), [4, 7, 8]);
        let notes = table.notes();
        assert_eq!((notes.delimiter, notes.header, notes.passed_count), (';', Some(3), 3));
        assert_eq!(notes.passed, [(1, 2), (9, 9)]);
        assert_eq!(notes.strays, [Citation::new(7, "lost")]);
        assert_eq!(notes.first_rows[0], ["1,5", "x y", "1.200 €"]);
        let style = Style { decimal_comma: true, grouped: true, currency: true, percent: false };
        assert_eq!(table.columns()[2].style, style);
    }
}
