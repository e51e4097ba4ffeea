//! Cuts lines into the cells of a row. `csv-core` reads the cells that are in quotes.

use std::{mem, ops::Range};

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::{
    cell::{self, Cell},
    unit,
};

/// What separates the cells of a row.
#[derive(Clone, Copy)]
pub struct Delimiter {
    /// The character by which the preview names it.
    pub shown: char,
    /// The one byte at which a line is split.
    byte: u8,
    /// Other spellings, which are replaced by `byte` first.
    aliases: &'static [&'static str],
}

/// This control character stands in for a delimiter that has no byte of its own.
const UNIT_SEPARATOR: u8 = 0x1F;

impl Delimiter {
    /// The delimiters to try, in order of preference. A comma or a space is the likeliest to be part of a cell.
    pub const USUAL: [Self; 10] = [
        Self::of(b'\t'),
        Self::of(b';'),
        Self::of(b'|'),
        Self { shown: '，', byte: UNIT_SEPARATOR, aliases: &["，", "；", "、"] },
        Self::of(b','),
        // Someone who switches a Chinese input method on and off while typing gets both commas.
        Self { shown: '，', byte: b',', aliases: &["，"] },
        Self { shown: ' ', byte: b' ', aliases: &["\t", "\u{3000}"] },
        // Web pages put no-break spaces between cells. This comes second, as they also group thousands.
        Self { shown: ' ', byte: b' ', aliases: &["\t", "\u{A0}"] },
        // A numbered list of points, such as `1. 2, 3`, has both spaces and commas.
        Self { shown: ' ', byte: b' ', aliases: &["\t", ", "] },
        // In aligned columns, two spaces separate the cells and a single space does not.
        Self { shown: ' ', byte: UNIT_SEPARATOR, aliases: &["\t", "  "] },
    ];

    /// The delimiter that is this one ASCII character.
    pub const fn of(byte: u8) -> Self {
        Self { shown: byte as char, byte, aliases: &[] }
    }

    /// Whether cells are separated by spaces. A run of them counts as one, so no cell is ever empty.
    pub fn is_spaces(self) -> bool {
        self.shown == ' '
    }

    /// Whether `line` has this delimiter in any of its spellings.
    pub fn occurs_in(self, line: &str) -> bool {
        line.as_bytes().contains(&self.byte) || self.aliases.iter().any(|alias| line.contains(alias))
    }

    /// `text` from where its first cell starts.
    #[inline(always)]
    fn skip_padding(self, text: &str) -> &str {
        text.trim_start_matches(|next| if next == char::from(self.byte) { self.is_spaces() } else { is_blank(next) })
    }
}

fn is_blank(character: char) -> bool {
    matches!(character, ' ' | '\t' | '\n' | '\u{A0}' | '\u{3000}' | '\u{FEFF}')
}

/// `text` without spaces or a byte-order mark at either end.
#[inline(always)]
pub fn trim(text: &str) -> &str {
    // Most cells have no padding, and their bytes show that sooner than their decoded characters do.
    if let [b'!'..0x80, .., b'!'..0x80] = text.as_bytes() { text } else { text.trim_matches(is_blank) }
}

/// Whether a line is a comment, or a rule such as the one under a Markdown header.
pub fn is_comment(line: &str) -> bool {
    let line = trim(line);
    match line.as_bytes().first() {
        Some(b'#') => !cell::starts_with_error(line),
        Some(b'-' | b'+' | b':' | b'|') => {
            line.bytes().all(|byte| b"-=+:| \t".contains(&byte)) && line.matches('-').count() > 2
        }
        _ => false,
    }
}

/// The cells of one row.
#[derive(Clone, Default)]
pub struct Record {
    /// The line on which the row starts.
    pub line: usize,
    /// The line on which it ends, which is a later one if a quoted cell holds a line break.
    pub last_line: usize,
    /// Whether its first cell was in quotes.
    pub starts_quoted: bool,
    /// What each cell holds.
    pub cells: Vec<Cell>,
    /// The number of cells up to the last that is not empty.
    pub filled: usize,
    /// How many cells are numbers.
    pub numbers: usize,
    /// The text of all the cells, end to end, and where each one lies in it.
    text: String,
    spans: Vec<Range<usize>>,
}

impl Record {
    /// Makes a row from cells that are already apart.
    pub fn of<'a>(line: usize, texts: impl IntoIterator<Item = &'a str>) -> Self {
        let mut record = Self { line, last_line: line, ..Self::default() };
        texts.into_iter().for_each(|text| record.push(text));
        record
    }

    fn push(&mut self, text: &str) {
        let (cell, start) = (Cell::read(text), self.text.len());
        self.text.push_str(text);
        self.spans.push(start..self.text.len());
        self.cells.push(cell);
        self.numbers += usize::from(cell.value().is_some());
        if !text.is_empty() {
            self.filled = self.cells.len();
        }
    }

    /// A cell as it was written, without its quotes and padding. Past the end of the row it is empty.
    #[inline(always)]
    pub fn text(&self, index: usize) -> &str {
        self.spans.get(index).map_or("", |span| &self.text[span.clone()])
    }

    /// The text of each cell up to the last that is not empty.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        (0..self.filled).map(|index| self.text(index))
    }

    /// The cells that hold words although their column is `numeric`.
    pub fn misfits(&self, numeric: &[bool]) -> impl Iterator<Item = &str> {
        let is_misfit = |&index: &usize| numeric[index] && self.cells[index].is_text();
        (0..self.filled.min(numeric.len())).filter(is_misfit).map(|index| self.text(index))
    }

    /// Reads cells such as `62 m²` as numbers, in these columns.
    pub fn read_units(&mut self, columns: &[usize]) {
        for &index in columns {
            if self.cells.get(index).is_some_and(|cell| cell.is_text())
                && let Some((number, _)) = unit::split(self.text(index))
            {
                self.cells[index] = Cell::Number(number);
                self.numbers += 1;
            }
        }
    }

    /// Whether spaces may have cut a cell off from the one before it, as in `New York` or `62 m²`.
    fn may_continue(&self, index: usize) -> bool {
        index > 0
            && self.cells[index].is_text()
            && (self.cells[index - 1].is_text() || unit::is_common(self.text(index)))
    }

    /// The fewest cells that [`join_words`](Self::join_words) could leave.
    pub fn least_width(&self) -> usize {
        (0..self.cells.len()).filter(|&index| !self.may_continue(index)).count()
    }

    /// Puts together what spaces have cut apart, from the left, if that can bring a row of numbers down to `width`.
    pub fn join_words(&mut self, width: usize) {
        if self.cells.len() <= width || self.numbers == 0 || self.least_width() > width {
            return;
        }
        let mut texts: Vec<String> = Vec::new();
        for index in 0..self.cells.len() {
            let is_too_long = texts.len() + self.cells.len() - index > width;
            match texts.last_mut().filter(|_| is_too_long && self.may_continue(index)) {
                Some(last) => last.extend([" ", self.text(index)]),
                None => texts.push(self.text(index).into()),
            }
        }
        *self = Self { last_line: self.last_line, ..Self::of(self.line, texts.iter().map(String::as_str)) };
    }
}

/// Turns lines into records, one at a time.
pub struct Splitter {
    delimiter: Delimiter,
    csv: csv_core::Reader,
    /// `csv-core` writes a quoted cell's text here. So far, it has written `quoted_length` bytes.
    quoted: Vec<u8>,
    quoted_length: usize,
    /// Whether the last line ended inside quotes, so that the row goes on.
    pub is_open: bool,
    /// The latest row.
    pub record: Record,
}

impl Splitter {
    /// Makes a splitter that has seen no lines.
    pub fn new(delimiter: Delimiter) -> Self {
        let csv = ReaderBuilder::new().delimiter(delimiter.byte).build();
        Self { delimiter, csv, quoted: Vec::new(), quoted_length: 0, is_open: false, record: Record::default() }
    }

    /// About how many bytes the unfinished row has taken so far.
    pub fn held(&self) -> usize {
        self.record.text.len() + self.record.cells.len() + self.quoted_length
    }

    /// Takes the next line, and returns whether it completes [`record`](Self::record).
    pub fn feed(&mut self, line: &str, number: usize) -> bool {
        let delimiter = self.delimiter;
        let mut line = if delimiter.byte == b'\t' { delimiter.skip_padding(line) } else { trim(line) };
        // A Markdown table has a pipe at both ends of each row.
        if delimiter.byte == b'|'
            && let Some(inner) = line.strip_prefix('|').and_then(|rest| rest.strip_suffix('|'))
        {
            line = trim(inner);
        }
        let mut respelled = None::<String>;
        for alias in delimiter.aliases {
            let text = respelled.as_deref().unwrap_or(line);
            if text.contains(alias) {
                respelled = Some(text.replace(alias, char::from(delimiter.byte).encode_utf8(&mut [0; 4])));
            }
        }
        if !self.is_open {
            self.start_row(number, line.starts_with('"'));
        }
        self.record.last_line = number;
        if self.is_open || !line.is_empty() {
            self.split(respelled.as_deref().unwrap_or(line));
        }
        !self.is_open
    }

    fn start_row(&mut self, line: usize, starts_quoted: bool) {
        let record = &mut self.record;
        (record.line, record.starts_quoted, record.filled, record.numbers) = (line, starts_quoted, 0, 0);
        record.text.clear();
        record.spans.clear();
        record.cells.clear();
    }

    fn split(&mut self, line: &str) {
        let mut rest = Some(line);
        while let Some(text) = rest {
            rest = if self.is_open || text.starts_with('"') { self.take_quoted(text) } else { self.take_bare(text) };
            rest = rest.map(|rest| self.delimiter.skip_padding(rest));
        }
    }

    /// Takes the cell at the start of `text`. Returns the rest of the line, if a delimiter follows the cell.
    fn take_bare<'a>(&mut self, text: &'a str) -> Option<&'a str> {
        let end = text.bytes().position(|byte| byte == self.delimiter.byte);
        self.record.push(trim(&text[..end.unwrap_or(text.len())]));
        Some(&text[end? + 1..])
    }

    /// Does the same for a cell in quotes, which may go on to the next line.
    fn take_quoted<'a>(&mut self, text: &'a str) -> Option<&'a str> {
        self.quoted.resize(self.quoted.len().max(self.quoted_length + text.len() + 1), 0);
        let mut read = |input: &str| {
            let (result, read, written) = self.csv.read_field(input.as_bytes(), &mut self.quoted[self.quoted_length..]);
            self.quoted_length += written;
            matches!(result, ReadFieldResult::Field { .. }).then_some(read)
        };
        // To `csv-core`, empty input means the end of the file.
        let end = if text.is_empty() { None } else { read(text) };
        self.is_open = end.is_none() && read("\n").is_none();
        if !self.is_open {
            let cell = &self.quoted[..mem::take(&mut self.quoted_length)];
            self.record.push(trim(str::from_utf8(cell).expect("only ASCII was taken out of the text")));
        }
        Some(&text[end?..])
    }
}

#[cfg(test)]
mod tests {
    use super::super::testing::check;

    #[test]
    fn names_with_spaces_keep_their_rows() {
        const NAMED: &str = "a=1.5 2 4 | b=30 50 90";
        check(&[
            ("city a b\nNew York 1.5 30\nBoston 2 50\nSalt Lake City 4 90", NAMED),
            ("city a b\nRome 1.5 30\nNew York 2 50\nSan Diego 4 90", NAMED),
            ("city a b\nSalt Lake City 1.5 30\nRio de Janeiro 2 50\nDar es Salaam 4 90", NAMED),
            ("a city b\n1.5 New York 30\n2 Boston 50\n4 San Diego 90", NAMED),
            ("name town a b\nAnn Lee Ely 1.5 30\nBo Rye 2 50\nCy Wu Bath 4 90", NAMED),
            ("New York 1.5 30\nBoston 2 50\nRome 4 90", "=1.5 2 4 | =30 50 90"),
            ("road a b\nElm 1.5 30\nRoute 66 2 50\nOak 4 90", "data: table long row [3] [4] [3]"),
        ]);
    }
}
