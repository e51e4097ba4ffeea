//! Finds the delimiter, the header and the first data row from the opening lines.

use std::cmp::Reverse;

use super::{
    MAX_COLUMNS,
    cell::Cell,
    is_one_of,
    record::{self, Delimiter, Record, Splitter},
    refuse,
};
use crate::Error;

const UNITS: &str = "m|cm|mm|km|m2|m²|㎡|ft|sqft|g|kg|s|ms|min|h|years|N|V|Hz|Pa|USD|EUR|$|€|%|°C|℃|米|平方米|元|万元";

pub struct Layout {
    pub delimiter: Delimiter,
    pub header: Option<Record>,
    /// Whether the header lacks a cell for the first column, which names the rows. R writes tables so.
    pub row_names: bool,
    /// The line on which the data starts.
    pub start: usize,
    /// The number of cells in a row.
    pub width: usize,
    /// The same, without the empty ones that trailing delimiters make.
    pub filled: usize,
    /// Which columns hold numbers in the opening lines.
    pub numeric: Vec<bool>,
    score: usize,
}

impl Layout {
    /// Tries each delimiter, and keeps the one that gives the most regular table of numbers.
    pub fn find(lines: &[String]) -> Result<Self, Error> {
        let mut written = lines.iter().map(|line| record::trim(line)).filter(|line| !line.is_empty());
        let Some(first) = written.next() else { return refuse("table-empty", &[]) };
        let declared = match first.as_bytes() {
            [b's', b'e', b'p', b'=', byte, ..] | [b'"', b's', b'e', b'p', b'=', byte, ..] if byte.is_ascii() => {
                Some([Delimiter::of(*byte)])
            }
            _ => None,
        };
        let mut best: Option<Self> = None;
        for &delimiter in declared.as_ref().map_or(&Delimiter::USUAL[..], |one| one) {
            let layout = Self::with(delimiter, lines, declared.is_some());
            if layout.as_ref().map(|layout| layout.score) > best.as_ref().map(|best| best.score) {
                best = layout;
            }
        }
        match best {
            Some(best) if best.filled > MAX_COLUMNS => refuse("table-too-many-columns", &[&MAX_COLUMNS]),
            Some(best) => Ok(best),
            None if written.next().is_none() => refuse("table-no-rows", &[]),
            None => refuse("table-no-numbers", &[]),
        }
    }

    fn with(delimiter: Delimiter, lines: &[String], declared: bool) -> Option<Self> {
        let mut splitter = Splitter::new(delimiter);
        let mut rows = Vec::new();
        for (line, number) in lines.iter().zip(1..) {
            if (splitter.open || !record::is_remark(line)) && splitter.feed(line, number) && splitter.record.filled > 0
            {
                rows.push(splitter.record.clone());
            }
        }
        let rows = rows.get(usize::from(declared)..)?;
        let (width, score) = commonest_width(rows)?;
        let regular = || rows.iter().filter(|row| row.cells.len() == width && row.numbers() > 0);
        let filled = regular().map(|row| row.filled).max()?;
        let numeric = (0..filled).map(|column| is_mostly_numbers(regular().map(|row| row.cells[column]))).collect();
        let mut layout = Self { delimiter, header: None, row_names: false, start: 0, width, filled, numeric, score };

        let (header, first) = layout.find_header(rows)?;
        layout.start = rows[first].line;
        match header.cloned().or_else(|| layout.header_in_comment(lines)) {
            Some(header) => layout.adopt(header, &rows[first]),
            // With no header to go by, a later row that is longer than the first is the suspect one.
            None if delimiter.byte == b',' && rows[first].cells.len() > 1 => {
                (layout.width, layout.filled) = (rows[first].cells.len(), rows[first].cells.len().min(filled));
            }
            None => {}
        }
        Some(layout)
    }

    /// The header, and the index of the first data row. Works upwards from the first row that is plainly data.
    fn find_header<'a>(&self, rows: &'a [Record]) -> Option<(Option<&'a Record>, usize)> {
        let labels = |row: &Record| row.labels(&self.numeric);
        let enough = self.numeric.iter().filter(|&&numeric| numeric).count().clamp(1, 2);
        let is_regular = |row: &Record| row.cells.len() == self.width && row.numbers() > 0;
        let plain = rows.iter().position(|row| is_regular(row) && row.numbers() >= enough && labels(row) == 0);
        let plain = plain.or_else(|| rows.iter().position(is_regular))?;
        let is_heading = |row: &Record| labels(row) > 0 && (row.filled > 1 || self.filled == 1);

        let words = rows[..plain].iter().rposition(|row| row.numbers() == 0 && labels(row) > 0);
        if let Some(index) = words.filter(|&index| is_heading(&rows[index])) {
            let lower = &rows[index];
            let upper = rows[..index].last().filter(|upper| is_heading(upper) && are_units(lower, upper));
            return Some((Some(upper.unwrap_or(lower)), index + 1));
        }
        // No row of words alone heads the table, but some names may be numbers.
        let is_data = |row: &Record| labels(row) == 0 && (row.numbers() > 0 || row.cells.len() == self.width);
        let first = rows[..plain].iter().rposition(|row| !is_data(row) || row.filled < 2).map_or(0, |index| index + 1);
        Some(match rows[..first].last() {
            Some(row) if is_heading(row) && row.cells.len() >= self.filled => (Some(row), first),
            _ if is_numeric_header(&rows[first..]) => (Some(&rows[first]), first + 1),
            // A first row with only its first cell is a title, unless that is a number.
            Some(row) if row.cells[0].value().is_some() => (None, first - 1),
            _ => (None, first),
        })
    }

    /// NumPy and gnuplot keep the names in a comment just above the data.
    fn header_in_comment(&self, lines: &[String]) -> Option<Record> {
        let names = record::trim(lines[..self.start - 1].last()?).strip_prefix('#')?;
        let mut splitter = Splitter::new(self.delimiter);
        let complete = splitter.feed(names, self.start - 1);
        let header = splitter.record;
        let is_prose = header.numbers() > 0 || names.bytes().any(|byte| byte == b':');
        (complete && header.filled == self.filled && !is_prose).then_some(header)
    }

    fn adopt(&mut self, mut header: Record, first: &Record) {
        if self.delimiter.runs() && header.filled > self.filled {
            if header.filled > self.filled + 1 || !header.text(0).ends_with(':') {
                return; // A title, or names with spaces that cannot be matched to the columns.
            }
            header.drop_first();
        }
        // In a file of commas, one cell too many is more likely a number such as 1,200 that lacks its quotes.
        let names_row = first.cells[0].value().is_none_or(|index| index == 0. || index == 1.);
        self.row_names =
            header.cells.len() + 1 == self.filled && (first.starts_quoted || self.delimiter.byte != b',' && names_row);
        if !self.row_names {
            if header.cells.len() == self.width {
                self.score += self.score / 4;
            }
            (self.width, self.filled) = (header.cells.len(), header.filled);
        }
        self.header = Some(header);
    }
}

/// The number of cells that the most rows of numbers have, and a score for how well those rows read.
fn commonest_width(rows: &[Record]) -> Option<(usize, usize)> {
    let mut scores: Vec<(usize, usize)> = Vec::new();
    for row in rows {
        // Two numbers make a point. More count no extra, or cutting `1,234,567` into three would win.
        let score = match row.numbers() {
            0 => continue,
            1 => 2,
            _ if row.texts().zip(&row.cells).any(|(text, cell)| cell.is_text() && is_miscut(text)) => 3,
            _ => 8,
        };
        match scores.iter_mut().find(|(width, _)| *width == row.cells.len()) {
            Some((_, total)) => *total += score,
            None => scores.push((row.cells.len(), score)),
        }
    }
    scores.into_iter().min_by_key(|&(_, score)| Reverse(score))
}

/// Whether text is pieces of numbers around another delimiter, as `5;2` is when `1,5;2,5` is cut at its commas.
fn is_miscut(text: &str) -> bool {
    let is_delimiter = |c| matches!(c, ' ' | '\t' | ';' | '|' | ',' | '，');
    text.chars().any(is_delimiter) && text.chars().all(|c| is_delimiter(c) || matches!(c, '0'..='9' | '.' | '-'))
}

fn is_mostly_numbers(cells: impl Iterator<Item = Cell>) -> bool {
    let (numbers, texts) = cells.fold((0, 0), |(numbers, texts), cell| {
        (numbers + usize::from(cell.value().is_some()), texts + usize::from(cell.is_text()))
    });
    numbers > 0 && numbers >= texts
}

/// Whether `lower` holds the units of the names in `upper`, rather than names under a title or under group names.
fn are_units(lower: &Record, upper: &Record) -> bool {
    let count = |row: &Record| row.texts().filter(|text| !text.is_empty()).count();
    let is_unit = |text: &&str| text.starts_with(['(', '[', '（']) || is_one_of(text, UNITS);
    upper.cells.len() == lower.cells.len()
        && upper.numbers() == 0
        && count(upper) >= count(lower)
        && 2 * lower.texts().filter(is_unit).count() >= count(lower)
}

/// Whether the first row is a header of years, or pandas' `0,1,2`, that the rows below do not resemble.
fn is_numeric_header(rows: &[Record]) -> bool {
    let [first, below @ ..] = rows else { return false };
    let count = first.numbers();
    let is_year = |value: f64| (1900. ..2100.).contains(&value) && value == libm::trunc(value);
    let values = || first.cells.iter().filter_map(|cell| cell.value());
    let others = || below.iter().flat_map(|row| &row.cells).filter_map(|cell| cell.value());
    let years = values().all(is_year) && !others().any(is_year);
    let places = values().zip(0..).all(|(value, place)| value == f64::from(place))
        && (first.text(0).is_empty() || count > 2 && others().take(count).all(|value| value != libm::trunc(value)));
    count > 1 && !below.is_empty() && (years || places)
}
