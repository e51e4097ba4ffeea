//! Finds the delimiter, the header and the first data row from the opening lines.

use std::mem;

use super::{
    MAX_COLUMNS,
    cell::{Cell, is_whole},
    record::{self, Delimiter, Record, Splitter},
    refuse, text,
};
use crate::Error;

#[rustfmt::skip]
const UNITS: &[&str] = &[
    "m", "cm", "mm", "km", "m2", "m²", "㎡", "ft", "sqft", "g", "kg", "s", "ms", "min", "h", "years", "N", "V", "Hz",
    "USD", "EUR", "$", "€", "%", "°C", "℃", "米", "平方米", "元", "万元",
];

pub struct Layout {
    pub delimiter: Delimiter,
    pub header: Option<Record>,
    /// Added to a column's index, it gives the header's cell for it. R writes no name for the rows' names (−1), and
    /// NIST starts the line with `Data:` (+1).
    pub header_shift: isize,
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
    pub fn find(lines: &[Vec<u8>]) -> Result<Self, Error> {
        let mut written = lines.iter().map(|line| text::trim(line)).filter(|line| !line.is_empty());
        let Some(first) = written.next() else { return refuse("table-empty", &[]) };
        let declared = match *first.strip_prefix(b"\"").unwrap_or(first) {
            [b's', b'e', b'p', b'=', byte, ..] if text::count(b",;|:~^!@&*/", byte) > 0 => Some([Delimiter::of(byte)]),
            _ => None,
        };
        let mut best: Option<Self> = None;
        for (index, &delimiter) in declared.as_ref().map_or(&Delimiter::USUAL[..], |one| one).iter().enumerate() {
            // The first is always tried, as a table of one column has no delimiter.
            if (index == 0 || lines.iter().any(|line| delimiter.may_occur(line)))
                && let Some(layout) = Self::with(delimiter, lines, declared.is_some())
                && best.as_ref().is_none_or(|best| layout.score > best.score)
            {
                best = Some(layout);
            }
        }
        match best {
            Some(best) if best.filled > MAX_COLUMNS => refuse("table-too-many-columns", &[&MAX_COLUMNS]),
            Some(best) => Ok(best),
            None => refuse("table-no-rows", &[]),
        }
    }

    fn with(delimiter: Delimiter, lines: &[Vec<u8>], mut skip_first: bool) -> Option<Self> {
        let mut splitter = Splitter::new(delimiter);
        let mut rows = Vec::new();
        for (index, line) in lines.iter().enumerate() {
            let is_row = (splitter.open || !record::is_remark(line)) && splitter.feed(line, index + 1);
            if is_row && splitter.record.filled > 0 && !mem::take(&mut skip_first) {
                rows.push(splitter.take_record());
            }
        }
        let (width, score) = commonest_width(&rows)?;
        let regular = || rows.iter().filter(|row| row.cells.len() == width && row.numbers > 0);
        let filled = regular().map(|row| row.filled).max()?;
        let mut numeric = Vec::new();
        for column in 0..filled {
            let (mut numbers, mut texts) = (0, 0);
            for row in regular() {
                numbers += usize::from(row.cells[column].value().is_some());
                texts += usize::from(row.cells[column].is_text());
            }
            numeric.push(numbers >= texts.max(1));
        }
        let mut layout = Self { delimiter, header: None, header_shift: 0, start: 0, width, filled, numeric, score };

        let (header, first) = layout.find_header(&rows);
        layout.start = rows.get(first)?.line;
        let header = match header {
            Some(index) => Some(mem::take(&mut rows[index])),
            None => layout.header_in_comment(lines),
        };
        let first = &rows[first];
        match header {
            Some(header) => layout.adopt(header, first),
            // With no header to go by, a later row that is longer than the first is the suspect one.
            None if delimiter.byte == b',' && first.cells.len() > 1 => {
                (layout.width, layout.filled) = (first.cells.len(), first.cells.len().min(filled));
            }
            None => {}
        }
        Some(layout)
    }

    /// The indices of the header and of the first data row. Works upwards from the first row that is plainly data.
    fn find_header(&self, rows: &[Record]) -> (Option<usize>, usize) {
        let labels = |row: &Record| row.labels(&self.numeric);
        let is_heading = |row: &Record| labels(row) > 0 && (row.filled > 1 || self.filled == 1);
        let enough = self.numeric.iter().filter(|&&numeric| numeric).count().min(2);
        let is_plain = |row: &Record| row.cells.len() == self.width && row.numbers >= enough && labels(row) == 0;
        let above = &rows[..rows.iter().position(is_plain).unwrap_or(rows.len() - 1)];

        let words = above.iter().rposition(|row| row.numbers == 0 && labels(row) > 0);
        if let Some(index) = words.filter(|&index| is_heading(&rows[index])) {
            let has_units = index > 0 && are_units(&rows[index], &rows[index - 1]);
            return (Some(index - usize::from(has_units)), index + 1);
        }
        // No row of words alone heads the table, but some names may be numbers.
        let is_data = |row: &Record| match labels(row) {
            0 => row.numbers > 0 || row.filled > 1,
            _ => row.cells.len() == self.width && is_spoilt(row, &self.numeric),
        };
        let first = above.iter().rposition(|row| !is_data(row)).map_or(0, |index| index + 1);
        match rows[..first].last() {
            Some(row) if is_heading(row) && row.cells.len() >= self.filled => (Some(first - 1), first),
            _ if is_numeric_header(&rows[first..]) => (Some(first), first + 1),
            _ => (None, first),
        }
    }

    /// NumPy and gnuplot keep the names in a comment just above the data.
    fn header_in_comment(&self, lines: &[Vec<u8>]) -> Option<Record> {
        let [b'#', names @ ..] = text::trim(lines[..self.start - 1].last()?) else { return None };
        let mut splitter = Splitter::new(self.delimiter);
        let fits = splitter.feed(names, self.start - 1) && splitter.record.filled == self.filled;
        (fits && splitter.record.numbers == 0 && text::count(names, b':') == 0).then(|| splitter.take_record())
    }

    fn adopt(&mut self, header: Record, first: &Record) {
        // In a file of commas, one cell too many is more likely a number such as 1,200 that lacks its quotes.
        let is_row_name = first.starts_quoted
            || self.delimiter.byte != b',' && first.cells[0].value().is_none_or(|index| index == 0. || index == 1.);
        if self.delimiter.runs() && header.filled > self.filled {
            if header.filled > self.filled + 1 || header.text(0).last() != Some(&b':') {
                return; // A title, or names with spaces that cannot be matched to the columns.
            }
            self.header_shift = 1;
        } else if header.cells.len() + 1 == self.filled && is_row_name {
            self.header_shift = -1;
        } else {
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
        let score = match row.numbers {
            0 => continue,
            1 => 2,
            _ if row.count(is_miscut) > 0 => 3,
            _ => 8,
        };
        match scores.iter_mut().find(|(width, _)| *width == row.cells.len()) {
            Some((_, total)) => *total += score,
            None => scores.push((row.cells.len(), score)),
        }
    }
    scores.iter().copied().reduce(|best, next| if next.1 > best.1 { next } else { best })
}

/// Whether a cell is pieces of numbers around another delimiter, as `5;2` is when `1,5;2,5` is cut at its commas.
fn is_miscut(cell: Cell, text: &[u8]) -> bool {
    cell.is_text()
        && text::is_made_of(text, "0123456789.- \t;|,，".as_bytes())
        && !text::is_made_of(text, b"0123456789.-")
}

/// Whether a row of words and numbers is data with a slip in it (`about 12`), rather than names (`city,2019,2020`).
fn is_spoilt(row: &Record, numeric: &[bool]) -> bool {
    let has_digit = |(index, &numeric): (usize, &bool)| numeric && row.text(index).iter().any(u8::is_ascii_digit);
    row.numbers > 0
        && row.count(is_year) < row.numbers
        && numeric.iter().enumerate().filter(|&it| has_digit(it)).count() > row.numbers
}

fn is_year(cell: Cell, _: &[u8]) -> bool {
    cell.value().is_some_and(|value| (1900.0..2100.0).contains(&value) && is_whole(value))
}

/// Whether `lower` holds the units of the names in `upper`, rather than names under a title or under group names.
fn are_units(lower: &Record, upper: &Record) -> bool {
    let written = |row: &Record| row.count(|_, text| !text.is_empty());
    let units = lower.count(|_, text| matches!(text, [b'(' | b'[', ..]) || text::is_one_of(text, UNITS));
    upper.cells.len() == lower.cells.len()
        && upper.numbers == 0
        && written(upper) >= written(lower)
        && 2 * units >= written(lower)
}

/// Whether the first row is a header of years, or pandas' `0,1,2`, that the rows below do not resemble.
fn is_numeric_header(rows: &[Record]) -> bool {
    let [first, second, ..] = rows else { return false };
    let years = first.count(is_year) == first.numbers && rows[1..].iter().all(|row| row.count(is_year) == 0);
    let places = first.cells.iter().filter_map(|cell| cell.value()).zip(0..).all(|(value, n)| value == f64::from(n));
    let unlike = first.numbers > 2 && second.count(|cell, _| cell.value().is_some_and(is_whole)) == 0;
    first.numbers > 1 && (years || places && (first.text(0).is_empty() || unlike))
}
