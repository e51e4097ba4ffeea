//! One column: its numbers as they arrive, and what kind of column they make.

use super::{
    cell::{
        COMMA, CURRENCY, Cell, GROUPED, Number, PADDED, PERCENT, POINT, Signs, UNSURE, UNSURE_COMMA, UNSURE_POINT,
        is_whole,
    },
    notes::{Notes, SHOWN, Stray, Style},
    record::Record,
    text,
};
use crate::named::named;

const IDENTIFIERS: &[&str] =
    &["id", "no", "no.", "#", "row", "rownames", "Unnamed: 0", "zip", "date", "序号", "编号", "学号", "日期"];

named! {
    pub enum Kind {
        Number = "number",
        Text = "text",
        Constant = "constant",
        /// Its numbers count the rows or identify them, and measure nothing.
        Counter = "counter",
    }
}

#[derive(Clone, Debug)]
pub struct Column {
    /// Empty without a header.
    pub name: String,
    /// One per row, NaN where it is missing. Empty for a text column.
    pub values: Vec<f64>,
    pub kind: Kind,
    pub style: Style,
}

impl Column {
    pub(super) fn new(name: String, values: Vec<f64>) -> Self {
        let follows = |first: f64, step: f64| {
            values.iter().zip(0..).all(|(&value, row)| value == first + step * f64::from(row) || value.is_nan())
        };
        let kind = match values.iter().find(|value| !value.is_nan()) {
            None => Kind::Text,
            Some(&first) if follows(first, 0.) => Kind::Constant,
            Some(_) if follows(0., 1.) || follows(1., 1.) => Kind::Counter,
            Some(_) => Kind::Number,
        };
        Self { name, values: if kind == Kind::Text { Vec::new() } else { values }, kind, style: Style::default() }
    }
}

/// A column that is still being read.
#[derive(Default)]
pub struct Draft {
    index: usize,
    pub name: String,
    /// Up to the last number so far, so that a column of text takes no memory.
    values: Vec<f64>,
    /// How many of `values` are missing.
    gaps: usize,
    sum: f64,
    /// All that its numbers have shown.
    pub signs: Signs,
    /// The first cell to show each sign.
    examples: Vec<(Signs, Stray)>,
    /// Which values came before the decimal mark was proven, and would change if it were a comma.
    unsure: Vec<bool>,
    texts: usize,
    strays: Vec<Stray>,
    decimal_comma: bool,
}

impl Draft {
    pub fn new(index: usize, name: String) -> Self {
        Self { index, name, ..Self::default() }
    }

    pub fn make_room(&mut self, rows: usize) {
        if self.is_numeric() {
            self.values.reserve_exact(rows.saturating_sub(self.values.len()));
        }
    }

    /// Takes this column's cell of a record.
    pub fn take(&mut self, row: usize, record: &Record) {
        let column = self.index;
        let cite = || Stray { line: record.line, column, text: text::excerpt(record.text(column)) };
        match record.cells[column] {
            Cell::Number(number) => {
                if number.signs & !self.signs != 0 {
                    self.examples.push((number.signs, cite()));
                    self.signs |= number.signs;
                }
                self.push(row, number);
            }
            Cell::Text => {
                self.count_text();
                if !self.has_cited_enough() {
                    self.strays.push(cite());
                }
            }
            Cell::Missing => {}
        }
    }

    pub fn count_text(&mut self) {
        self.texts += 1;
    }

    pub fn has_cited_enough(&self) -> bool {
        self.strays.len() == SHOWN
    }

    #[inline(never)]
    pub fn push(&mut self, row: usize, number: Number) {
        if self.values.len() < row {
            self.gaps += row - self.values.len();
            self.values.resize(row, f64::NAN);
        }
        let is_unsure = number.signs & UNSURE != 0;
        let value = if is_unsure && self.signs & COMMA != 0 { with_decimal_comma(number.value) } else { number.value };
        self.values.push(value);
        self.sum += value;
        if is_unsure && self.signs & (POINT | COMMA) == 0 {
            self.unsure.resize(row, false);
            self.unsure.push(true);
        }
    }

    pub fn is_numeric(&self) -> bool {
        self.values.len() - self.gaps >= self.texts.max(1)
    }

    /// Whether it is only the trace of a trailing delimiter.
    pub fn is_unused(&self) -> bool {
        self.name.is_empty() && self.values.is_empty() && self.texts == 0
    }

    /// The first cell that showed any of `signs`.
    #[inline(never)]
    pub fn example(&self, signs: Signs) -> Option<&Stray> {
        self.examples.iter().find(|(shown, _)| shown & signs != 0).map(|(_, cell)| cell)
    }

    pub fn use_decimal_comma(&mut self) {
        self.decimal_comma = self.signs & (COMMA | UNSURE) != 0;
        for (value, _) in self.values.iter_mut().zip(&self.unsure).filter(|&(_, &unsure)| unsure) {
            let other = with_decimal_comma(*value);
            self.sum += other - *value;
            *value = other;
        }
    }

    /// Its number in the last row, if it has one, and the sum of those above.
    pub fn beside_sum(&self, last_row: usize) -> Option<(f64, f64)> {
        let value = *self.values.get(last_row).filter(|_| self.is_numeric())?;
        Some((value, self.sum - value))
    }

    pub fn finish(mut self, rows: usize, notes: &mut Notes) -> Column {
        if !self.is_numeric() {
            return Column::new(self.name, Vec::new());
        }
        let identifies = self.identifies(notes.header.is_some());
        notes.stray_count += self.texts;
        for stray in self.strays {
            notes.strays.insert(notes.strays.iter().filter(|other| other.line <= stray.line).count(), stray);
        }
        notes.strays.truncate(SHOWN);

        self.values.resize(rows, f64::NAN);
        let mut column = Column::new(self.name, self.values);
        if identifies && column.kind == Kind::Number {
            column.kind = Kind::Counter;
        }
        let shows = |signs| self.signs & signs != 0;
        let grouped = shows(GROUPED | if self.decimal_comma { UNSURE_POINT } else { UNSURE_COMMA });
        column.style =
            Style { decimal_comma: self.decimal_comma, grouped, currency: shows(CURRENCY), percent: shows(PERCENT) };
        column
    }

    /// Whether its name or its padding marks whole numbers as identifiers.
    fn identifies(&self, has_header: bool) -> bool {
        let name = self.name.as_bytes();
        let is_key = matches!(name, [.., b'_' | b' ', b'i' | b'I', b'd' | b'D'] | [.., b'a'..=b'z', b'I', b'd' | b'D']);
        let is_index = has_header && self.index == 0 && name.is_empty();
        (is_key || is_index || text::is_one_of(name, IDENTIFIERS) || self.signs & PADDED != 0)
            && self.values.iter().all(|&value| is_whole(value) || value.is_nan())
    }
}

/// The other reading of an unsure number: 1234 for `1.234`, and 1.234 for `1,234`.
fn with_decimal_comma(value: f64) -> f64 {
    if value.abs() < 1000. { (value * 1000.).round_ties_even() } else { value / 1000. }
}
