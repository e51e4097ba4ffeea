//! Gathers one column cell by cell, and decides at the end whether it holds numbers, dates, two words or text.

use super::{
    Column, Kind,
    cell::Cell,
    column::are_whole,
    date::Dates,
    decimal::Marks,
    is_one_of,
    notes::{Citation, LISTED, Notes},
    number::Clues,
    record::Record,
    unit,
    words::Words,
};
use crate::{Error, Fault};

/// A column that is still being read.
#[derive(Default)]
pub struct ColumnBuilder {
    index: usize,
    name: String,
    /// One for each row up to the last number so far, so that a column of text takes no memory.
    values: Vec<f64>,
    numbers: usize,
    marks: Marks,
    has_units: bool,
    /// The first cell's unit, and then the first unit that differs from it.
    units: Vec<(String, Citation)>,
    dates: Dates,
    words: Words,
    /// How many cells hold text other than a date, and the first few of them.
    texts: usize,
    first_texts: Vec<Citation>,
}

impl ColumnBuilder {
    /// Starts the column that takes the cell at `index` from each row.
    pub fn new(index: usize, name: &str, has_units: bool) -> Self {
        Self { index, name: name.replace('\n', " "), has_units, ..Self::default() }
    }

    /// Makes room for this many rows in all.
    pub fn reserve(&mut self, rows: usize) {
        if self.is_numeric() {
            self.values.reserve_exact(rows.saturating_sub(self.values.len()));
        }
    }

    /// Takes this column's cell from a row.
    pub fn push(&mut self, row: usize, record: &Record) {
        let text = || record.text(self.index);
        let cite = || Citation::new(record.line, text());
        match record.cells[self.index] {
            Cell::Number(number) => {
                if self.values.len() < row {
                    self.values.resize(row, f64::NAN);
                }
                self.values.push(number.value);
                self.numbers += 1;
                self.marks.push(row, number.clues, cite);
                if self.has_units && self.units.len() < 2 {
                    let unit = unit::split(text()).map_or("", |(_, unit)| unit);
                    if self.units.first().is_none_or(|(first, _)| !unit::is_same(first, unit)) {
                        self.units.push((unit.into(), cite()));
                    }
                }
            }
            // Beside numbers, 无 ("none") marks a missing value, but beside 有 it means "no".
            Cell::Missing if text() == "无" => self.words.push(row, text()),
            Cell::Missing => {}
            Cell::Text if self.may_hold_dates() && self.dates.push(row, record.line, text()) => {}
            Cell::Text => {
                self.texts += 1;
                self.words.push(row, text());
                if self.first_texts.len() < LISTED {
                    self.first_texts.push(cite());
                }
            }
        }
    }

    /// The numbers so far, with NaN for the rows between them that have none.
    pub fn values(&self) -> &[f64] {
        &self.values
    }

    fn is_numeric(&self) -> bool {
        self.numbers >= (self.texts + self.dates.count).max(1)
    }

    /// Once other cells far outnumber the dates, looking for more would only cost time.
    fn may_hold_dates(&self) -> bool {
        self.numbers + self.texts < self.dates.count + 1000
    }

    /// Whether the column is only the trace of a delimiter at the end of each line.
    pub fn is_unused(&self) -> bool {
        self.name.is_empty() && self.numbers + self.texts + self.dates.count == 0
    }

    /// Makes the column that most of the cells call for, and adds the cells that do not suit it to `notes`.
    pub fn finish(mut self, rows: usize, notes: &mut Notes) -> Column {
        self.read_compact_dates();
        let mut column = if self.is_numeric() {
            return self.into_numbers(rows, notes);
        } else if self.dates.count > self.numbers + self.texts {
            notes.add_strays(self.first_texts, self.texts);
            let days = self.dates.finish();
            Column {
                origin: Some(days.origin),
                problem: days.problem,
                ..Column::new(self.name, Kind::Date, days.values)
            }
        } else if let Some((words, values)) = self.words.finish().filter(|_| self.numbers + self.dates.count == 0) {
            Column { words: Some(words), ..Column::new(self.name, Kind::TwoWords, values) }
        } else {
            return Column::new(self.name, Kind::Text, Vec::new());
        };
        column.values.resize(rows, f64::NAN);
        column
    }

    /// Under a name that says so, numbers such as 20240105 are dates.
    fn read_compact_dates(&mut self) {
        if !is_one_of(&self.name, &["date", "日期"]) || self.dates.count > 0 {
            return;
        }
        let mut dates = Dates::default();
        let is_date = |(row, &value): (usize, &f64)| {
            let digits = value as u32;
            value.is_nan()
                || dates.push(row, 0, &format!("{}-{}-{}", digits / 10_000, digits / 100 % 100, digits % 100))
        };
        if self.values.iter().all(|&value| value >= 1e7 || value.is_nan())
            && self.values.iter().enumerate().all(is_date)
        {
            (self.dates, self.numbers) = (dates, 0);
        }
    }

    fn into_numbers(mut self, rows: usize, notes: &mut Notes) -> Column {
        let mut problem = None;
        if let [(unit, first), (other_unit, other)] = &self.units[..] {
            problem =
                Some(Error::new("data", Fault::TableMixedUnits, &[&first.line, &first.text, &other.line, &other.text]));
            // Codes such as 12A and 7B only look like quantities.
            if ![unit, other_unit].iter().all(|unit| unit.is_empty() || unit::is_common(unit)) {
                return Column { problem, ..Column::new(self.name, Kind::Text, Vec::new()) };
            }
        }
        notes.add_strays(self.first_texts, self.texts + self.dates.count);
        self.values.resize(rows, f64::NAN);
        // pandas and R write no name above their index.
        let is_index = self.index == 0 && self.name.is_empty() && notes.header.is_some();
        // A word that is no known unit and has no space before it, as in 3A or 2班, more often makes a label.
        let is_label = self
            .units
            .iter()
            .any(|(unit, cell)| !unit.is_empty() && !unit::is_common(unit) && !cell.text.contains(' '));
        let (clues, mut column) = (self.marks.clues, Column::of_numbers(self.name, self.values));
        if column.kind == Kind::Number
            && (is_index || is_label || clues.contains(Clues::PADDED))
            && are_whole(&column.values)
        {
            column.kind = Kind::Counter;
        }
        column.style.currency = clues.contains(Clues::CURRENCY);
        column.style.percent = clues.contains(Clues::PERCENT);
        let unit = self.units.pop().map(|(unit, _)| unit).filter(|_| problem.is_none());
        Column { unit, marks: self.marks, problem, ..column }
    }
}
