//! Sorts the lines of a table into data rows and notes, and hands each cell to its column.

use super::{
    MAX_CELLS, MAX_COLUMNS, MAX_ROW_BYTES, MAX_ROWS, Table,
    cell::{self, Cell, Number},
    column::Draft,
    convention,
    layout::Layout,
    notes::SHOWN,
    record::{self, Record, Splitter},
    refuse, text,
};
use crate::Error;

const TOTALS: &[&str] = &[
    "total",
    "totals",
    "subtotal",
    "grand total",
    "sum",
    "summe",
    "gesamt",
    "合计",
    "总计",
    "小计",
    "总和",
    "合計",
    "總計",
];

pub struct Body {
    layout: Layout,
    splitter: Box<Splitter>,
    drafts: Vec<Draft>,
    table: Table,
    max_rows: usize,
    /// The rows that the columns have room for.
    room: usize,
    /// The line of the last data row.
    last_line: usize,
    /// The numbers of a plain row, held until its end shows that it is one.
    plain: Vec<Number>,
    /// Whether a row with labels may go the quick way: it is sure to hold a number, and cannot repeat the header.
    takes_labels: bool,
}

impl Body {
    pub fn new(layout: Layout) -> Self {
        let width = layout.width.min(MAX_COLUMNS);
        let mut table = Table::default();
        table.notes.delimiter = layout.delimiter.shown;
        table.notes.header = layout.header.as_ref().map(|header| header.line);
        let mut drafts = Vec::new();
        for column in 0..width {
            let cell = column.wrapping_add_signed(layout.header_shift);
            let name = layout.header.as_ref().map_or(&[][..], |header| header.text(cell));
            drafts.push(Draft::new(column, text::to_string(name, usize::MAX)));
        }
        let (splitter, plain) = (Splitter::new(layout.delimiter), vec![Number::default(); layout.filled]);
        let max_rows = MAX_ROWS.min(MAX_CELLS / width);
        let takes_labels = layout.delimiter.has_one_spelling()
            && layout.numeric.contains(&true)
            && layout.header.as_ref().is_none_or(|header| header.numbers == 0);
        Self { layout, splitter, drafts, table, max_rows, room: 4096, last_line: 0, plain, takes_labels }
    }

    /// Sizes the columns for the whole text from the part that has been `read`. WebAssembly's memory never shrinks,
    /// so each copy that a growing column left behind would stay.
    #[inline]
    pub fn make_room(&mut self, read: usize, expected: usize) {
        let rows = self.table.len;
        if rows >= self.room && read < expected {
            let estimate = (rows as f64 * 1.03 * expected as f64 / read as f64) as usize;
            self.room = estimate.max(rows + rows / 8).min(self.max_rows + 1);
            self.drafts.iter_mut().for_each(|draft| draft.make_room(self.room));
        }
    }

    /// The quick way: takes the line at the start of `bytes` if it is nothing but plain numbers and labels, one
    /// per column, that tell nothing new about their columns. Returns where it ends.
    #[inline]
    pub fn take_plain(&mut self, bytes: &[u8], line: usize) -> Option<usize> {
        let (row, delimiter) = (self.table.len, self.layout.delimiter.byte);
        if row < SHOWN || row == self.max_rows || self.splitter.open {
            return None;
        }
        let other_mark = if delimiter == b',' { b'.' } else { b',' };
        let (mut end, width) = (0, self.plain.len());
        for column in 0..width {
            while *bytes.get(end)? == b' ' {
                end += 1;
            }
            let (number, length) = if self.layout.numeric[column] {
                cell::plain(&bytes[end..], other_mark)?
            } else {
                (Number::default(), self.plain_label(&bytes[end..], column)?)
            };
            end += length;
            if *bytes.get(end)? == delimiter {
                end += 1;
            } else if column + 1 < width {
                return None;
            }
            if number.signs & !self.drafts[column].signs != 0 {
                return None;
            }
            self.plain[column] = number;
        }
        if !matches!(bytes.get(end)?, b'\n' | b'\r') || end > MAX_ROW_BYTES {
            return None;
        }
        for column in 0..width {
            if self.layout.numeric[column] {
                self.drafts[column].push(row, self.plain[column]);
            } else {
                self.drafts[column].count_text();
            }
        }
        self.count_row(line);
        Some(end)
    }

    /// The length of the label at the start of `bytes`, if nothing about it could make its row a note.
    #[inline(never)]
    fn plain_label(&self, bytes: &[u8], column: usize) -> Option<usize> {
        if !self.takes_labels || !self.drafts[column].has_cited_enough() {
            return None;
        }
        let delimiter = self.layout.delimiter.byte;
        let end = bytes.iter().position(|&byte| byte == delimiter || matches!(byte, b'\n' | b'\r'))?;
        let label = &bytes[..end];
        let is_bare = matches!(label.first()?, b'0'..=b'9' | b'A'..=b'z' | 0x80..) && text::trim(label).len() == end;
        let may_be_a_note = label.ends_with(b":") || column == 0 && text::is_one_of(label, TOTALS);
        (is_bare && !may_be_a_note && !text::is_garbled(label) && Cell::read(label).is_text()).then_some(end)
    }

    pub fn take(&mut self, line: &[u8], number: usize) -> Result<(), Error> {
        if !self.splitter.open && (number < self.layout.start || record::is_remark(line)) {
            let in_header = self.layout.header.as_ref().is_some_and(|it| it.line <= number && number <= it.last_line);
            if !in_header && !text::trim(line).is_empty() {
                self.table.notes.pass_over(number);
            }
        } else if !self.splitter.feed(line, number) {
            if self.splitter.held() > MAX_ROW_BYTES {
                return self.unclosed();
            }
        } else if self.is_note(&self.splitter.record) {
            (self.splitter.record.line..number + 1).for_each(|line| self.table.notes.pass_over(line));
        } else if self.splitter.record.filled > 0 {
            self.take_row()?;
        }
        Ok(())
    }

    /// Whether a row among the data is something else: a total, a repeated header, a heading or a footer.
    fn is_note(&self, row: &Record) -> bool {
        let Some(first) = row.cells.iter().position(|cell| cell.is_text()) else { return false };
        let label = row.text(first);
        let is_worded = row.labels(&self.layout.numeric) > 0;
        let is_ragged = row.cells.len() != self.layout.width;
        let is_total = || text::is_one_of(label.strip_suffix(b":").unwrap_or(label), TOTALS);
        let repeats = |header: &Record| {
            header.numbers >= row.numbers && (0..row.filled).all(|index| header.text(index) == row.text(index))
        };
        row.numbers == 0 && (is_worded || is_ragged && row.filled == 1)
            || first == 0 && is_ragged && (self.layout.numeric[0] || label.ends_with(b":"))
            || self.table.len > 0 && is_total() && (0..first).all(|index| row.text(index).is_empty())
            || self.layout.header.as_ref().is_some_and(repeats)
    }

    fn take_row(&mut self) -> Result<(), Error> {
        let (record, row, width) = (&self.splitter.record, self.table.len, self.drafts.len());
        if record.cells.len() > width && record.filled > self.layout.filled {
            return refuse("table-long-row", &[&record.line, &record.filled, &self.layout.filled]);
        }
        if row == self.max_rows {
            return refuse("table-too-many-rows", &[&self.max_rows, &width]);
        }
        if row < SHOWN {
            self.table.notes.first_rows.push((0..width).map(|column| text::excerpt(record.text(column))).collect());
        }
        // Between runs of spaces, nothing shows which cell of a short row is the missing one.
        if !self.layout.delimiter.runs() || record.cells.len() == width {
            self.drafts.iter_mut().take(record.filled).for_each(|draft| draft.take(row, record));
        }
        self.count_row(record.line);
        Ok(())
    }

    #[inline(always)]
    fn count_row(&mut self, line: usize) {
        if line != self.last_line + 1 {
            self.table.jumps.push((self.table.len, line));
        }
        self.last_line = line;
        self.table.len += 1;
    }

    fn unclosed<T>(&self) -> Result<T, Error> {
        refuse("table-open-quote", &[&self.splitter.record.line])
    }

    pub fn finish(self) -> Result<Table, Error> {
        if self.splitter.open {
            return self.unclosed();
        }
        let Self { mut drafts, mut table, layout, .. } = self;
        while drafts.pop_if(|draft| draft.is_unused()).is_some() {}
        if !drafts.iter().any(Draft::is_numeric) {
            return refuse("table-no-numbers", &[]);
        }
        table.notes.first_rows.iter_mut().for_each(|cells| cells.truncate(drafts.len()));
        convention::settle(&mut drafts, layout.delimiter)?;
        if ends_in_sums(&drafts, table.len) {
            table.len -= 1;
            table.notes.pass_over(self.last_line);
            table.notes.first_rows.truncate(table.len);
        }
        for draft in drafts {
            table.columns.push(draft.finish(table.len, &mut table.notes));
        }
        Ok(table)
    }
}

/// Whether the last row is a total without a label. In a few rows or one column, that could be chance.
fn ends_in_sums(drafts: &[Draft], rows: usize) -> bool {
    let mut sums = 0;
    for (value, sum) in drafts.iter().filter_map(|draft| draft.beside_sum(rows - 1)) {
        if (value - sum).abs() > 1e-9 * sum.abs() {
            return false;
        }
        sums += usize::from(sum != 0.);
    }
    rows > 4 && sums > 1
}
