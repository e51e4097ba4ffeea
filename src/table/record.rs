//! Lines → the cells of one row. `csv-core` knows about quotes; this adds padding and delimiters of several bytes.

use std::mem;

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::{
    cell::{self, Cell},
    text,
};

#[derive(Clone, Copy)]
pub struct Delimiter {
    /// How the preview names it.
    pub shown: char,
    /// The one byte that `csv-core` splits at.
    pub byte: u8,
    /// Other spellings, which are replaced by `byte`.
    aliases: &'static [&'static str],
}

/// Stands in for a delimiter that has no byte of its own.
const UNIT_SEPARATOR: u8 = 0x1F;

impl Delimiter {
    /// In order of preference: a comma or a space is the likeliest to be part of a cell.
    pub const USUAL: [Self; 9] = [
        Self::of(b'\t'),
        Self::of(b';'),
        Self::of(b'|'),
        Self { shown: '，', byte: UNIT_SEPARATOR, aliases: &["，", "；"] },
        Self::of(b','),
        // Typed by hand, with the input method now on and now off.
        Self { shown: '，', byte: b',', aliases: &["，"] },
        Self { shown: ' ', byte: b' ', aliases: &["\t", "\u{3000}"] },
        // Copied from a web page. Second to the one above, where a no-break space groups thousands.
        Self { shown: ' ', byte: b' ', aliases: &["\t", "\u{A0}"] },
        // Aligned columns whose cells hold single spaces.
        Self { shown: ' ', byte: UNIT_SEPARATOR, aliases: &["\t", "  "] },
    ];

    pub const fn of(byte: u8) -> Self {
        Self { shown: byte as char, byte, aliases: &[] }
    }

    /// Whether several in a row count as one, so that no cell is ever empty.
    pub fn runs(self) -> bool {
        self.shown == ' '
    }

    pub fn has_one_spelling(self) -> bool {
        self.aliases.is_empty()
    }

    /// A quick test that rules most delimiters out.
    pub fn may_occur(self, line: &[u8]) -> bool {
        text::count(line, self.byte) > 0 || self.aliases.iter().any(|alias| text::count(line, alias.as_bytes()[0]) > 0)
    }

    /// `rest` of a line from where its next cell starts.
    fn skip_padding(self, mut rest: &[u8]) -> &[u8] {
        if let [b'!'..0x80, ..] = rest {
            return rest;
        }
        if self.runs() {
            rest = &rest[text::span(rest, &[self.byte, b' '])..];
        }
        text::trim_start(rest, self.byte)
    }
}

/// Whether a line is a comment, or a rule such as the one under a Markdown header.
#[inline(never)]
pub fn is_remark(line: &[u8]) -> bool {
    let line = text::trim(line);
    match line.first() {
        Some(b'#') => !cell::starts_with_error(line),
        Some(b'-' | b'+' | b':' | b'|') => text::is_made_of(line, b"-=+:| ") && text::count(line, b'-') > 2,
        _ => false,
    }
}

#[derive(Default)]
pub struct Record {
    /// The line on which it starts.
    pub line: usize,
    /// The line on which it ends.
    pub last_line: usize,
    pub starts_quoted: bool,
    pub cells: Vec<Cell>,
    /// The number of cells up to the last that is not empty.
    pub filled: usize,
    /// How many cells are numbers.
    pub numbers: usize,
    /// The unquoted cells, end to end.
    text: Vec<u8>,
    /// Where each starts and ends.
    bounds: Vec<(usize, usize)>,
}

impl Record {
    /// A cell as written, without its quotes and padding. Empty past the end of the row.
    #[inline(never)]
    pub fn text(&self, index: usize) -> &[u8] {
        self.bounds.get(index).map_or(&[], |&(start, end)| text::trim(&self.text[start..end]))
    }

    /// How many cells pass a `test` of their text.
    #[inline(never)]
    pub fn count(&self, test: fn(Cell, &[u8]) -> bool) -> usize {
        (0..self.filled).filter(|&index| test(self.cells[index], self.text(index))).count()
    }

    /// How many cells hold text in a column that is `numeric`.
    #[inline(never)]
    pub fn labels(&self, numeric: &[bool]) -> usize {
        self.cells.iter().zip(numeric).filter(|&(cell, &numeric)| numeric && cell.is_text()).count()
    }
}

pub struct Splitter {
    delimiter: Delimiter,
    csv: csv_core::Reader,
    input: Vec<u8>,
    /// Whether the last line ended inside quotes.
    pub open: bool,
    pub record: Record,
}

impl Splitter {
    #[inline(never)]
    pub fn new(delimiter: Delimiter) -> Box<Self> {
        let csv = ReaderBuilder::new().delimiter(delimiter.byte).build();
        Box::new(Self { delimiter, csv, input: Vec::new(), open: false, record: Record::default() })
    }

    /// The bytes held for a row that is still open.
    pub fn held(&self) -> usize {
        self.record.text.len() + self.record.cells.len()
    }

    /// Takes the next line, and tells whether it completes `record`.
    pub fn feed(&mut self, line: &[u8], number: usize) -> bool {
        self.respell(line);
        let (record, mut rest) = (&mut self.record, &self.input[..]);
        if !self.open {
            (record.line, record.filled, record.numbers) = (number, 0, 0);
            record.starts_quoted = rest[0] == b'"';
            record.text.clear();
            record.bounds.clear();
            record.cells.clear();
            if rest == b"\n" {
                return true;
            }
        }
        record.last_line = number;
        let mut end = record.text.len();
        record.text.resize(end + rest.len(), 0);
        loop {
            let (result, read, written) = self.csv.read_field(rest, &mut record.text[end..]);
            end += written;
            let ReadFieldResult::Field { record_end } = result else {
                record.text.truncate(end);
                self.open = true;
                return false;
            };
            let start = record.bounds.last().map_or(0, |&(_, end)| end);
            let text = text::trim_around(&record.text[start..end], 0);
            let cell = Cell::read(text);
            record.bounds.push((start, end));
            record.cells.push(cell);
            record.numbers += usize::from(cell.value().is_some());
            if !text.is_empty() {
                record.filled = record.cells.len();
            }
            if record_end {
                self.open = false;
                return true;
            }
            // A quote opens a cell only as its first character.
            rest = self.delimiter.skip_padding(&rest[read..]);
        }
    }

    pub fn take_record(&mut self) -> Record {
        mem::take(&mut self.record)
    }

    /// Writes `line` to `input` as `csv-core` expects it.
    fn respell(&mut self, line: &[u8]) {
        let Delimiter { byte, aliases, .. } = self.delimiter;
        let kept = if self.delimiter.runs() { 0 } else { byte };
        let mut rest = text::trim_around(line, kept);
        if let ([b'|', inner @ .., b'|'], b'|') = (rest, byte) {
            rest = text::trim(inner);
        }
        self.input.clear();
        while !aliases.is_empty() && !rest.is_empty() {
            let alias = aliases.iter().map(|it| it.as_bytes()).find(|it| it[0] == rest[0] && rest.starts_with(it));
            self.input.push(if alias.is_some() { byte } else { rest[0] });
            rest = &rest[alias.map_or(1, <[u8]>::len)..];
        }
        self.input.extend_from_slice(rest);
        self.input.push(b'\n');
    }
}
