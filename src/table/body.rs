//! Sorts the lines of a table into data and notes, and hands each cell of the data to its column.

use std::mem;

use super::{
    Kind, MAX_CELLS, MAX_COLUMNS, MAX_ROW_BYTES, MAX_ROWS, Shape, Table,
    builder::ColumnBuilder,
    decimal, header,
    layout::Layout,
    notes::{LISTED, excerpt},
    record::{self, Delimiter, Record, Splitter},
    refuse,
    summary::{self, Label, Summaries},
};
use crate::{Error, Fault};

/// A longer run of rows with labels such as `Mean` is not the table's closing summary.
const MOST_CLOSING_ROWS: usize = 30;

/// A table whose layout is known, and whose lines are still arriving.
pub struct Body {
    splitter: Splitter,
    rows: Rows,
}

impl Body {
    /// Starts a table that has no rows yet.
    pub fn new(layout: Layout) -> Self {
        Self { splitter: Splitter::new(layout.delimiter), rows: Rows::new(layout) }
    }

    /// Takes the line that has this number in the text.
    pub fn push(&mut self, line: &str, number: usize) -> Result<(), Error> {
        let Self { splitter, rows } = self;
        if !splitter.is_open && (number < rows.layout.start || record::is_comment(line)) {
            let header = rows.layout.header.as_ref();
            let is_in_header = header.is_some_and(|header| (header.line..=header.last_line).contains(&number));
            if !is_in_header && !record::trim(line).is_empty() {
                rows.table.notes.pass_over(number);
            }
        } else if splitter.feed(line, number) {
            rows.push(&mut splitter.record)?;
        } else if splitter.held() > MAX_ROW_BYTES {
            return refuse(Fault::TableOpenQuote, &[&splitter.record.line]);
        }
        Ok(())
    }

    /// Sizes the columns for the whole text, of which `share` has been read. WebAssembly's memory never shrinks, so
    /// every copy that a growing column left behind would stay.
    pub fn reserve(&mut self, share: f64) {
        let rows = &mut self.rows;
        let estimate = (1.03 * rows.table.len as f64 / share) as usize;
        rows.room = estimate.max(rows.table.len + rows.table.len / 8).min(rows.max_rows + 1);
        rows.columns.iter_mut().for_each(|column| column.reserve(rows.room));
    }

    /// Whether the columns have used up the room that they were given.
    pub fn is_full(&self) -> bool {
        self.rows.table.len >= self.rows.room
    }

    /// Ends the table.
    pub fn finish(self) -> Result<Table, Error> {
        if self.splitter.is_open {
            return refuse(Fault::TableOpenQuote, &[&self.splitter.record.line]);
        }
        self.rows.finish()
    }
}

/// The cells of one variable, which a sideways row or a list gave.
pub struct Series<'a> {
    /// Its name, which is empty if it has none.
    pub name: String,
    /// Each cell's line and text.
    pub cells: Vec<(usize, &'a str)>,
}

/// Makes a table that has a column for each of `series`.
pub fn from_series(series: &[Series], shape: Shape, delimiter: Delimiter) -> Result<Table, Error> {
    let first = &series[0].cells;
    if series.len() > MAX_COLUMNS {
        return refuse(Fault::TableTooManyColumns, &[&MAX_COLUMNS]);
    }
    if let Some(Series { cells, .. }) = series.iter().find(|other| other.cells.len() != first.len()) {
        return refuse(Fault::TableUnevenLists, &[&first[0].0, &first.len(), &cells[0].0, &cells.len()]);
    }
    let record = |row: usize| Record::of(first[row].0, series.iter().map(|series| series.cells[row].1));
    let opening: Vec<Record> = (0..first.len().min(200)).map(record).collect();
    let names = series.iter().map(|series| series.name.clone()).collect();
    let mut rows = Rows::new(Layout::of_rows(delimiter, names, &opening));
    rows.table.notes.shape = shape;
    (0..first.len()).try_for_each(|row| rows.push(&mut record(row)))?;
    rows.finish()
}

/// Gathers the records that are data into columns.
struct Rows {
    layout: Layout,
    columns: Vec<ColumnBuilder>,
    table: Table,
    max_rows: usize,
    /// How many rows the columns have room for.
    room: usize,
    /// The line of the last row of data.
    last_line: usize,
    /// The latest rows that are labelled as summaries. They wait until it is known whether more data follows.
    labelled: Vec<(Record, Label)>,
    summaries: Summaries,
}

impl Rows {
    fn new(layout: Layout) -> Self {
        let mut table = Table::default();
        table.notes.delimiter = layout.delimiter.shown;
        table.notes.header = layout.header.as_ref().map(|header| header.line);
        let column =
            |(index, name): (usize, &String)| ColumnBuilder::new(index, name, layout.with_units.contains(&index));
        let columns: Vec<_> = layout.names.iter().enumerate().map(column).collect();
        let max_rows = MAX_ROWS.min(MAX_CELLS / columns.len());
        let (labelled, summaries) = Default::default();
        Self { layout, columns, table, max_rows, room: 4096, last_line: 0, labelled, summaries }
    }

    fn push(&mut self, record: &mut Record) -> Result<(), Error> {
        if self.layout.delimiter.is_spaces() {
            record.join_words(self.layout.width);
        }
        record.read_units(&self.layout.with_units);
        if self.is_note(record) {
            self.pass_over(record);
        } else if let Some(label) = Label::of(record) {
            if self.labelled.len() == MOST_CLOSING_ROWS {
                self.settle_labelled(false)?;
            }
            self.labelled.push((record.clone(), label));
        } else if record.filled > 0 {
            if !self.labelled.is_empty() {
                self.settle_labelled(false)?;
            }
            self.push_data(record)?;
        }
        Ok(())
    }

    /// Whether a row among the data is a heading, a footer or a repeat of the header.
    fn is_note(&self, row: &Record) -> bool {
        let Some(first_word) = row.cells.iter().position(|cell| cell.is_text()) else { return false };
        let is_ragged = row.cells.len() != self.layout.width;
        let is_prose = || row.misfits(&self.layout.numeric).next().is_some() || is_ragged && row.filled == 1;
        let repeats =
            |header: &Record| header.numbers >= row.numbers && row.texts().eq(header.texts().take(row.filled));
        row.numbers == 0 && is_prose() && (is_ragged || !header::is_dated(row, &self.layout.numeric))
            || first_word == 0 && is_ragged && (self.layout.numeric[0] || row.text(0).ends_with(':'))
            || self.layout.header.as_ref().is_some_and(repeats)
    }

    fn pass_over(&mut self, record: &Record) {
        (record.line..=record.last_line).for_each(|line| self.table.notes.pass_over(line));
    }

    fn settle_labelled(&mut self, are_closing: bool) -> Result<(), Error> {
        for (record, label) in mem::take(&mut self.labelled) {
            if self.summaries.includes(&record, label, &self.columns, self.table.len, are_closing) {
                self.pass_over(&record);
            } else {
                self.push_data(&record)?;
            }
        }
        Ok(())
    }

    fn push_data(&mut self, record: &Record) -> Result<(), Error> {
        let (row, width) = (self.table.len, self.columns.len());
        if record.cells.len() > width && record.filled > self.layout.filled {
            return refuse(Fault::TableLongRow, &[&record.line, &record.filled, &self.layout.filled]);
        }
        if row == self.max_rows {
            return refuse(Fault::TableTooManyRows, &[&self.max_rows, &width]);
        }
        if row < LISTED {
            self.table.notes.first_rows.push((0..width).map(|column| excerpt(record.text(column))).collect());
        }
        // Between spaces, nothing shows which cell a short row lacks, so all of its cells count as missing.
        if !self.layout.delimiter.is_spaces() || record.cells.len() == width {
            for column in self.columns.iter_mut().take(record.filled) {
                column.push(row, record);
            }
        }
        if record.line != self.last_line + 1 {
            self.table.jumps.push((row, record.line));
        }
        self.last_line = record.line;
        self.table.len += 1;
        Ok(())
    }

    fn finish(mut self) -> Result<Table, Error> {
        self.settle_labelled(true)?;
        let Self { mut columns, mut table, .. } = self;
        while columns.pop_if(|column| column.is_unused()).is_some() {}
        table.notes.first_rows.iter_mut().for_each(|cells| cells.truncate(columns.len()));
        table.columns = columns.into_iter().map(|column| column.finish(table.len, &mut table.notes)).collect();
        if table.columns.iter().all(|column| column.kind == Kind::Text && column.problem.is_none()) {
            return refuse(Fault::TableNoNumbers, &[]);
        }
        decimal::settle(&mut table.columns, table.notes.delimiter);
        if table.notes.shape != Shape::Lists && summary::ends_in_sums(&table.columns, table.len) {
            table.len -= 1;
            table.columns.iter_mut().for_each(|column| column.drop_last_row());
            table.notes.pass_over(self.last_line);
            table.notes.first_rows.truncate(table.len);
        }
        Ok(table)
    }
}

#[cfg(test)]
mod tests {
    use super::super::testing::{NAMED, check};

    #[test]
    fn passes_over_what_is_not_data() {
        check(&[
            ("a,b\n1.5,30\n,\n2,50\na,b\n# 3,70\n4,90\nSource: a survey, 2020, page 4", NAMED),
            ("who,a,b\nAl,1.5,30\nBo,2,50\nCy,4,90\nTotal:,7.5,170\nRounded figures", NAMED),
            ("名,a,b\n甲,1.5,30\n乙,2,50\n丙,4,90\n合计,7.5,170", NAMED),
            ("1,5\n2,7\n4,8\n6,9\n13,29", "=1 2 4 6 | =5 7 8 9"),
            ("1,2\n2,4\n3,6", "=1 2 3 | =2 4 6"),
            ("a,b\n1.5,30\n2,50\n4,90\nMean,56.7", NAMED),
        ]);
    }

    #[test]
    fn never_shifts_a_cell_into_another_column() {
        check(&[
            ("a,b\n1,950\n2,1,200\n3,800", "data: table long row [3] [3] [2]"),
            ("a,b\n1,250,000\n2,450,000", "data: table long row [2] [3] [2]"),
            ("a,b,\n1,950,\n2,1,200,\n3,800,", "data: table long row [3] [3] [2]"),
            ("5,950\n6,1,200\n7,1,500", "data: table long row [2] [3] [2]"),
            ("a b\n70 250 000\n80 450 000", "data: table long row [2] [3] [2]"),
            ("a b c\n1 2 3\n4   6\n7 8 9", "a=1 NaN 7 | b=2 NaN 8 | c=3 NaN 9"),
            ("a,b\n1,2\n3\n5,6", "a=1 3 5 | b=2 NaN 6"),
            ("a,b\n1,2\n\"3,4\n5,6", "data: table open quote [3]"),
        ]);
    }
}
