//! Lines → the cells of one row. `csv-core` knows about quotes; this adds padding and delimiters of several bytes.

use std::mem;

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::cell::{self, Cell};

#[derive(Clone, Copy, PartialEq)]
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
    pub const USUAL: [Self; 8] = [
        Self::of(b'\t'),
        Self::of(b';'),
        Self::of(b'|'),
        Self::of(b','),
        Self { shown: '，', byte: UNIT_SEPARATOR, aliases: &["，", "；"] },
        // Typed by hand, with the input method now on and now off.
        Self { shown: '，', byte: b',', aliases: &["，"] },
        Self { shown: ' ', byte: b' ', aliases: &["\t", "\u{3000}", "\u{A0}"] },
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

    fn pads(self, c: char) -> bool {
        if c == char::from(self.byte) { self.runs() } else { is_blank(c) }
    }
}

fn is_blank(c: char) -> bool {
    matches!(c, ' ' | '\t' | '\u{A0}' | '\u{200B}' | '\u{3000}' | '\u{FEFF}')
}

pub fn trim(text: &str) -> &str {
    text.trim_matches(is_blank)
}

/// Whether a line is a comment, or a rule such as the one under a Markdown header.
pub fn is_remark(line: &str) -> bool {
    let line = trim(line);
    line.starts_with('#') && !cell::starts_with_error(line)
        || line.bytes().all(|byte| b"-=+:| ".contains(&byte)) && line.bytes().filter(|&byte| byte == b'-').count() > 2
}

#[derive(Clone, Default)]
pub struct Record {
    /// The line on which it starts.
    pub line: usize,
    /// The line on which it ends.
    pub last_line: usize,
    pub starts_quoted: bool,
    pub cells: Vec<Cell>,
    /// The number of cells up to the last that is not empty.
    pub filled: usize,
    text: String,
    ends: Vec<usize>,
}

impl Record {
    /// A cell as written, without its quotes and padding. Empty past the end of the row.
    pub fn text(&self, index: usize) -> &str {
        let Some(&end) = self.ends.get(index) else { return "" };
        trim(&self.text[if index == 0 { 0 } else { self.ends[index - 1] }..end])
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        (0..self.ends.len()).map(|index| self.text(index))
    }

    pub fn drop_first(&mut self) {
        let length = self.ends.remove(0);
        self.text = self.text[length..].into();
        self.ends.iter_mut().for_each(|end| *end -= length);
        self.cells.remove(0);
        self.filled -= 1;
    }

    pub fn numbers(&self) -> usize {
        self.cells.iter().filter(|cell| cell.value().is_some()).count()
    }

    /// How many cells hold text in a column that is `numeric`.
    pub fn labels(&self, numeric: &[bool]) -> usize {
        self.cells.iter().zip(numeric).filter(|&(cell, &numeric)| numeric && cell.is_text()).count()
    }
}

pub struct Splitter {
    delimiter: Delimiter,
    csv: csv_core::Reader,
    input: String,
    /// The unquoted cells so far, end to end.
    output: Vec<u8>,
    /// Whether the last line ended inside quotes.
    pub open: bool,
    pub record: Record,
}

impl Splitter {
    pub fn new(delimiter: Delimiter) -> Self {
        let csv = ReaderBuilder::new().delimiter(delimiter.byte).build();
        Self { delimiter, csv, input: String::new(), output: Vec::new(), open: false, record: Record::default() }
    }

    /// The bytes held for a row that is still open.
    pub fn held(&self) -> usize {
        self.output.len() + self.record.ends.len()
    }

    /// Takes the next line, and tells whether it completes `record`.
    pub fn feed(&mut self, line: &str, number: usize) -> bool {
        self.respell(line);
        let record = &mut self.record;
        if !self.open {
            (record.line, record.starts_quoted) = (number, self.input.starts_with('"'));
            record.ends.clear();
            self.output = mem::take(&mut record.text).into_bytes();
            self.output.clear();
        }
        let (mut rest, mut written) = (self.input.as_str(), self.output.len());
        self.output.resize(written + rest.len(), 0);
        loop {
            let (result, read, wrote) = self.csv.read_field(rest.as_bytes(), &mut self.output[written..]);
            written += wrote;
            let ReadFieldResult::Field { record_end } = result else { break };
            record.ends.push(written);
            if record_end {
                rest = "";
                break;
            }
            // A quote opens a cell only as its first character.
            rest = rest[read..].trim_start_matches(|c| self.delimiter.pads(c));
        }
        self.output.truncate(written);
        self.open = !rest.is_empty() && (self.open || self.input.len() > 1);
        if !self.open {
            record.last_line = number;
            record.text = String::from_utf8(mem::take(&mut self.output)).unwrap_or_default();
            record.cells.clear();
            record.filled = 0;
            for index in 0..record.ends.len() {
                let text = record.text(index);
                let (cell, filled) = (Cell::read(text), if text.is_empty() { record.filled } else { index + 1 });
                record.cells.push(cell);
                record.filled = filled;
            }
        }
        !self.open
    }

    /// Writes `line` to `input` as `csv-core` expects it.
    fn respell(&mut self, line: &str) {
        let delimiter = self.delimiter;
        let mut rest = line.trim_matches(|c| delimiter.pads(c));
        if delimiter.byte == b'|' && rest.len() > 1 && rest.starts_with('|') && rest.ends_with('|') {
            rest = trim(&rest[1..rest.len() - 1]);
        }
        self.input.clear();
        while let Some(next) = rest.chars().next().filter(|_| !delimiter.aliases.is_empty()) {
            let alias = delimiter.aliases.iter().find(|&&alias| rest.starts_with(alias));
            self.input.push(if alias.is_some() { delimiter.byte.into() } else { next });
            rest = &rest[alias.map_or(next.len_utf8(), |alias| alias.len())..];
        }
        self.input.push_str(rest);
        self.input.push('\n');
    }
}
