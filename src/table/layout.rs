//! Finds the delimiter and the columns from the opening lines, by trying each delimiter in turn.

use super::{
    MAX_COLUMNS,
    date::Date,
    header,
    record::{self, Delimiter, Record, Splitter},
    refuse, unit,
};
use crate::{Error, Fault};

/// The opening lines, cut at one delimiter.
pub struct Sample {
    /// Where they were cut.
    pub delimiter: Delimiter,
    /// Every row that is not empty or a comment.
    pub rows: Vec<Record>,
    /// The number of cells that most rows of numbers have.
    width: usize,
    with_units: Vec<usize>,
    /// The higher this is, the more the rows look like a table of numbers.
    pub score: usize,
}

impl Sample {
    /// Cuts `lines` at each delimiter that they may have, and leaves out the attempts that find no number.
    pub fn all(lines: &[String]) -> impl Iterator<Item = Self> {
        let first = lines.iter().position(|line| !record::trim(line).is_empty()).unwrap_or(0);
        let declared = lines.get(first).and_then(|line| declared_delimiter(line));
        let mut delimiters = declared.map_or(Delimiter::USUAL.to_vec(), |delimiter| vec![delimiter]);
        // The first is always tried, since a table of one column has no delimiter.
        let fallback = delimiters.remove(0);
        delimiters.retain(|delimiter| lines.iter().any(|line| delimiter.occurs_in(line)));
        let skipped = if declared.is_some() { first + 1 } else { 0 };
        [fallback].into_iter().chain(delimiters).filter_map(move |delimiter| Self::cut(lines, skipped, delimiter))
    }

    fn cut(lines: &[String], skipped: usize, delimiter: Delimiter) -> Option<Self> {
        let mut splitter = Splitter::new(delimiter);
        let mut rows = Vec::new();
        for (line, number) in lines.iter().zip(1..).skip(skipped) {
            if (splitter.is_open || !record::is_comment(line))
                && splitter.feed(line, number)
                && splitter.record.filled > 0
            {
                rows.push(splitter.record.clone());
            }
        }
        if delimiter.is_spaces()
            && let Some(width) = width_between_spaces(&rows)
        {
            rows.iter_mut().for_each(|row| row.join_words(width));
        }
        let with_units = columns_with_units(&rows);
        rows.iter_mut().for_each(|row| row.read_units(&with_units));
        let (width, score) = commonest_width(&rows, |row| row.cells.len())?;
        Some(Self { delimiter, rows, width, with_units, score })
    }
}

/// Excel reads the delimiter from a first line such as `sep=;`.
fn declared_delimiter(line: &str) -> Option<Delimiter> {
    let &byte = record::trim(line).trim_start_matches('"').strip_prefix("sep=")?.as_bytes().first()?;
    b",;|:~^!@&*/".contains(&byte).then_some(Delimiter::of(byte))
}

/// Between spaces, a name of several words makes its row too long. The shortest row, or the header, shows the width.
fn width_between_spaces(rows: &[Record]) -> Option<usize> {
    let (least, _) = commonest_width(rows, Record::least_width)?;
    let is_data = |row: &&Record| row.numbers > 0 && row.least_width() == least;
    let above = rows.iter().take_while(|row| !is_data(row)).last();
    rows.iter().filter(is_data).chain(above).map(|row| row.cells.len()).filter(|&width| width >= least).min()
}

/// The columns in which most cells are a number and a unit.
fn columns_with_units(rows: &[Record]) -> Vec<usize> {
    let mut votes: Vec<isize> = Vec::new();
    // The first row may be the header, and a line that has not been cut at all may be a whole row.
    for (place, row) in rows.iter().enumerate().filter(|(_, row)| row.filled > 1) {
        votes.resize(votes.len().max(row.filled), 0);
        for (index, (vote, cell)) in votes.iter_mut().zip(&row.cells).enumerate() {
            if cell.is_text() && unit::split(row.text(index)).is_some() {
                *vote += 1;
            } else if cell.value().is_some() || cell.is_text() && place > 0 {
                *vote -= 1;
            }
        }
    }
    (0..votes.len()).filter(|&column| votes[column] > 0).collect()
}

/// The width that the rows of numbers agree on most, and a score for how well the rows of that width read.
fn commonest_width(rows: &[Record], width_of: fn(&Record) -> usize) -> Option<(usize, usize)> {
    let mut scores: Vec<(usize, usize)> = Vec::new();
    for row in rows.iter().filter(|row| row.numbers > 0) {
        let words = || row.texts().zip(&row.cells).filter(|(_, cell)| cell.is_text()).map(|(text, _)| text);
        let is_date = |text: &&str| Date::read(text).is_some();
        // Two values make a point. More earn nothing extra, or cutting `1,234,567` into three would win.
        let score = match row.numbers + words().filter(is_date).count() {
            1 => 2,
            _ if words().any(|text| is_miscut(text) && !is_date(&text)) => 3,
            _ => 8,
        };
        let width = width_of(row);
        match scores.iter_mut().find(|(known, _)| *known == width) {
            Some((_, total)) => *total += score,
            None => scores.push((width, score)),
        }
    }
    scores.into_iter().rev().max_by_key(|&(_, score)| score)
}

/// Whether a cell is pieces of numbers around another delimiter, as `5;2` is when `1,5;2,5` is cut at its commas.
fn is_miscut(text: &str) -> bool {
    let is_figure = |character: char| matches!(character, '0'..='9' | '.' | '-');
    !text.chars().all(is_figure) && text.chars().all(|character| is_figure(character) || " \t;|,，".contains(character))
}

/// How the lines of a table divide into a header, rows and columns.
pub struct Layout {
    /// What separates the cells.
    pub delimiter: Delimiter,
    /// The row that names the columns.
    pub header: Option<Record>,
    /// A name for each column, which is empty if it has none.
    pub names: Vec<String>,
    /// The line on which the data starts.
    pub start: usize,
    /// The number of cells in a row.
    pub width: usize,
    /// The same, without the empty cells that delimiters at the end of each line make.
    pub filled: usize,
    /// For each column, whether it holds numbers in the opening lines.
    pub numeric: Vec<bool>,
    /// The columns whose numbers are followed by units.
    pub with_units: Vec<usize>,
    score: usize,
}

impl Layout {
    /// Keeps the delimiter that gives the most regular table of numbers.
    pub fn find(lines: &[String]) -> Result<Self, Error> {
        if lines.iter().all(|line| record::trim(line).is_empty()) {
            return refuse(Fault::TableEmpty, &[]);
        }
        let layouts = Sample::all(lines).filter_map(|sample| Self::of(sample, lines));
        match layouts.reduce(|best, next| if next.score > best.score { next } else { best }) {
            Some(best) if best.filled > MAX_COLUMNS => refuse(Fault::TableTooManyColumns, &[&MAX_COLUMNS]),
            Some(best) => Ok(best),
            None => refuse(Fault::TableNoRows, &[]),
        }
    }

    /// The layout of rows that were put together from sideways rows or lists, and that are all data.
    pub fn of_rows(delimiter: Delimiter, names: Vec<String>, rows: &[Record]) -> Self {
        let (width, with_units) = (names.len(), columns_with_units(rows));
        let numeric = vec![false; width];
        Self { delimiter, header: None, names, start: 0, width, filled: width, numeric, with_units, score: 0 }
    }

    fn of(Sample { delimiter, rows, width, with_units, score }: Sample, lines: &[String]) -> Option<Self> {
        let regular = || rows.iter().filter(|row| row.cells.len() == width && row.numbers > 0);
        let filled = regular().map(|row| row.filled).max()?;
        let is_numeric = |column: usize| {
            let numbers = regular().filter(|row| row.cells[column].value().is_some()).count();
            numbers >= regular().filter(|row| row.cells[column].is_text()).count().max(1)
        };
        let numeric: Vec<bool> = (0..filled).map(is_numeric).collect();
        let (header, first) = header::find(&rows, width, &numeric);
        let (first, names) = (rows.get(first)?, Vec::new());
        let mut layout =
            Self { delimiter, header: None, names, start: first.line, width, filled, numeric, with_units, score };

        match header.cloned().or_else(|| header::in_comment(&lines[..first.line - 1], delimiter, filled)) {
            Some(header) => layout.take_header(header, first),
            // With no header to go by, a row that is longer than the first is taken to be the faulty one.
            None if has_commas(delimiter) && first.cells.len() > 1 => {
                (layout.width, layout.filled) = (first.cells.len(), first.cells.len().min(filled));
            }
            None => {}
        }
        layout.names.resize(layout.width.min(MAX_COLUMNS), String::new());
        Some(layout)
    }

    /// Matches the names in `header` to the columns, of which `first` is the first row.
    fn take_header(&mut self, header: Record, first: &Record) {
        // In a file of commas, one cell too many is more likely to be a number such as 1,200 that lacks its quotes.
        let starts_with_row_name = first.starts_quoted
            || !has_commas(self.delimiter) && first.cells[0].value().is_none_or(|index| index == 0.0 || index == 1.0);
        let mut names: Vec<String> = header.texts().map(String::from).collect();
        if self.delimiter.is_spaces() && header.filled > self.filled {
            if header.filled > self.filled + 1 || !header.text(0).ends_with(':') {
                // This is a title, or its names hold spaces and cannot be matched to the columns.
                return;
            }
            // NIST's files put `Data:` in front of the names.
            names.remove(0);
        } else if header.cells.len() + 1 == self.filled && starts_with_row_name {
            // R and pandas write no name above the names of the rows.
            names.insert(0, String::new());
        } else {
            if header.cells.len() == self.width {
                self.score += self.score / 4;
            }
            (self.width, self.filled) = (header.cells.len(), header.filled);
        }
        (self.header, self.names) = (Some(header), names);
    }
}

fn has_commas(delimiter: Delimiter) -> bool {
    delimiter.occurs_in(",")
}

#[cfg(test)]
mod tests {
    use super::super::testing::{NAMED, UNNAMED, check};

    #[test]
    fn finds_the_delimiter() {
        check(&[
            ("a,b\r1.5,30\r2,50\r4,90", NAMED),
            ("\u{FEFF}\"a\";\"b\"\r\n1,5;30\r\n2;50\r\n4;90\r\n", NAMED),
            ("a，b\n1.5，30\n2，50\n4，90", NAMED),
            ("a，b\n1.5,30\n2，50\n4, 90", NAMED),
            ("a,note,b\n1.5,朝南，精装,30\n2,,50\n4,旧,90", NAMED),
            ("sep=~\na~b\n1.5~30\n2~50\n4~90", NAMED),
            ("a\t\tb\n1.5\t30\n2\t\t50\n4\t\t90", NAMED),
            ("```\n| a | b |\n|:--|--:|\n| 1.5 | 30 |\n| 2 | 50 |\n| 4 | 90 |\n```", NAMED),
            ("\n\t\ta, b\n\t\t1.5, 30\n\t\t2, 50\n\t\t4, 90\n\t", NAMED),
            ("a,b\n1.5,30,\n2,50,\n4,90,", NAMED),
            ("a,note,b\n1.5, \"x,\n\n# \"\"y\"\"\",30\n2,5\" pipe,50\n4,z,90", NAMED),
            (" 1.5   30\t\"old red\"\n 2     50\t\"b\"\n 4     90\t\"c d e\"", UNNAMED),
            ("town       a    b\nOld Mill   1.5  30\nLee        2    50\nNew Bay    4    90", NAMED),
            ("1.5\u{A0}30\n2 50\n4\u{A0}90", UNNAMED),
            ("0,5，1\u{A0}000,5\n2,5，3,5", "=0.5 2.5 | =1000.5 3.5"),
            ("1. 2, 3\n2. 5, 9\n3. 6, 11", "=1 2 3 | =2 5 6 | =3 9 11"),
            ("1) 1.5, 30\n2) 2, 50\n3) 4, 90", UNNAMED),
            ("1,5 2,5\n3,5 4,5", "=1.5 3.5 | =2.5 4.5"),
            ("1,234,567\t2,345,678\n7,654,321\t8,765,432", "=1234567 7654321 | =2345678 8765432"),
        ]);
    }
}
