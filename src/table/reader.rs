//! Cuts pieces of text into lines. The opening lines are held until they show the layout, and later ones are not kept.

use std::mem;

use memchr::memchr2;

use super::{MAX_BYTES, MAX_ROW_BYTES, Table, body::Body, layout::Layout, lists, record, refuse, sideways};
use crate::{Error, Fault};

/// The layout is judged from this many lines that have digits, or from this many bytes if the lines are long.
const SAMPLE_LINES: usize = 200;
const SAMPLE_BYTES: usize = 32_000;
/// The data must start within this many lines.
const OPENING_LINES: usize = 5_000;
/// Lists and sideways rows make sense only as a whole, so all of their text is held, up to this limit.
const MAX_HELD_BYTES: usize = 2 * MAX_ROW_BYTES;

/// Reads a table piece by piece, so that a page can stay responsive. Where the pieces are cut makes no difference.
#[derive(Default)]
pub struct Reader {
    expected: usize,
    received: usize,
    /// The start of a line whose end has not come yet.
    partial: String,
    /// Whether the last line ended in `\r`, so that a `\n` now belongs to the same line break.
    after_return: bool,
    lines: usize,
    opening: Opening,
    /// Set once the opening lines have shown the layout.
    body: Option<Body>,
}

impl Reader {
    /// Makes a reader that expects about this many bytes. It refuses too many at once, and sizes its columns to fit,
    /// whereas a default reader may take twice the memory that it needs.
    pub fn expecting(bytes: usize) -> Result<Self, Error> {
        check_size(bytes)?;
        Ok(Self { expected: bytes, ..Self::default() })
    }

    /// Takes the next piece of the text.
    pub fn push(&mut self, text: &str) -> Result<(), Error> {
        self.received += text.len();
        check_size(self.received)?;
        let mut rest = text;
        while let Some(end) = memchr2(b'\n', b'\r', rest.as_bytes()) {
            let is_return = rest.as_bytes()[end] == b'\r';
            let completes_a_break = self.after_return && !is_return && end == 0 && self.partial.is_empty();
            if !completes_a_break {
                self.end_line(&rest[..end])?;
            }
            (self.after_return, rest) = (is_return, &rest[end + 1..]);

            if let Some(body) = self.body.as_mut().filter(|body| body.is_full() && self.expected > 0) {
                body.reserve((self.received - rest.len()) as f64 / self.expected as f64);
            }
        }
        self.check_length(rest)?;
        self.partial.push_str(rest);
        Ok(())
    }

    /// Ends the text, and returns its table.
    pub fn finish(mut self) -> Result<Table, Error> {
        self.end_line("")?;
        let lines = &self.opening.lines;
        match self.body {
            Some(body) => body.finish(),
            None if self.opening.has_lists || lists::are_in(lines) => lists::read(lines),
            None => sideways::read(lines).unwrap_or_else(|| start_body(lines)?.finish()),
        }
    }

    fn check_length(&self, piece: &str) -> Result<(), Error> {
        if self.partial.len() + piece.len() > MAX_ROW_BYTES {
            return refuse(Fault::TableLongLine, &[&(self.lines + 1), &(MAX_ROW_BYTES / 1_000_000)]);
        }
        Ok(())
    }

    /// Takes the line that ends with `piece`.
    fn end_line(&mut self, piece: &str) -> Result<(), Error> {
        self.check_length(piece)?;
        if self.partial.is_empty() {
            return self.take_line(piece);
        }
        let line = mem::take(&mut self.partial) + piece;
        self.take_line(&line)
    }

    fn take_line(&mut self, line: &str) -> Result<(), Error> {
        self.lines += 1;
        if self.lines == 1 && is_workbook(line) {
            return refuse(Fault::TableWorkbook, &[]);
        }
        if is_garbled(line) {
            return refuse(Fault::TableEncoding, &[&self.lines]);
        }
        match &mut self.body {
            Some(body) => body.push(line, self.lines),
            None => self.opening.push(line).map(|body| self.body = body),
        }
    }
}

/// The lines that have come before the layout is known.
#[derive(Default)]
struct Opening {
    lines: Vec<String>,
    lines_with_digits: usize,
    /// The length of the lines, apart from comments.
    bytes: usize,
    has_lists: bool,
}

impl Opening {
    /// Holds a line. Once enough are held to show an upright table, returns its body with those lines in it.
    fn push(&mut self, line: &str) -> Result<Option<Body>, Error> {
        self.lines.push(line.into());
        if self.has_lists || !record::is_comment(line) {
            self.lines_with_digits += usize::from(line.bytes().any(|byte| byte.is_ascii_digit()));
            self.bytes += line.len() + 1;
        }
        let is_enough = self.lines_with_digits >= SAMPLE_LINES
            || self.bytes > if self.lines_with_digits > 3 { SAMPLE_BYTES } else { MAX_HELD_BYTES }
            || self.lines.len() >= OPENING_LINES;
        self.has_lists = self.has_lists || is_enough && lists::are_in(&self.lines);
        match self.has_lists {
            true if self.bytes > MAX_HELD_BYTES => refuse(Fault::TableLongLists, &[&(MAX_HELD_BYTES / 1_000_000)]),
            false if is_enough => start_body(&mem::take(&mut self.lines)).map(Some),
            _ => Ok(None),
        }
    }
}

fn start_body(opening: &[String]) -> Result<Body, Error> {
    let mut body = Body::new(Layout::find(opening)?);
    opening.iter().zip(1..).try_for_each(|(line, number)| body.push(line, number))?;
    Ok(body)
}

fn check_size(bytes: usize) -> Result<(), Error> {
    if bytes > MAX_BYTES { refuse(Fault::TableTooBig, &[&(MAX_BYTES / 1_000_000)]) } else { Ok(()) }
}

/// Whether a line starts a zip file (.xlsx, .ods), or has the two characters that remain of an .xls file's signature.
fn is_workbook(line: &str) -> bool {
    let starts_with = |control: u8| line.bytes().take(24).any(|byte| byte == control);
    line.starts_with("PK\x03\x04") || starts_with(0x11) && starts_with(0x1A)
}

/// Decoding in the wrong encoding leaves U+FFFD behind, or for UTF-16, a NUL beside each letter.
fn is_garbled(line: &str) -> bool {
    // Searching for the characters' first bytes is far quicker, and rules out nearly every line.
    memchr2(0, 0xEF, line.as_bytes()).is_some() && line.contains(['\0', '\u{FFFD}'])
}

#[cfg(test)]
mod properties;

#[cfg(test)]
mod tests {
    use super::{
        super::{MAX_CELLS, MAX_COLUMNS, MAX_ROWS, testing::check},
        *,
    };

    #[test]
    fn names_what_is_not_a_table() {
        check(&[
            (" \n\n", "data: table empty"),
            ("a,b\n", "data: table no rows"),
            ("a,b\nred,oak", "data: table no rows"),
            ("a,b\n1,2\n\u{FFFD},3", "data: table encoding [3]"),
            ("a\0,\0b\0", "data: table encoding [1]"),
            ("PK\x03\x04\x14\0", "data: table workbook"),
            (&String::from_utf8_lossy(b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1\0"), "data: table workbook"),
        ]);
    }

    #[test]
    fn refuses_what_is_past_a_limit() {
        let wide = "1,".repeat(MAX_COLUMNS);
        check(&[
            (&format!("{wide}1"), "data: table too many columns [1000]"),
            (&"1".repeat(MAX_ROW_BYTES + 1), "data: table long line [1] [1]"),
            (&"1\n".repeat(MAX_ROWS + 1), "data: table too many rows [5000000] [1]"),
            (
                &(format!("{wide}\n").repeat(30) + &"1\n".repeat(MAX_CELLS / MAX_COLUMNS)),
                "data: table too many rows [50000] [1000]",
            ),
        ]);
        assert_eq!(Reader::expecting(MAX_BYTES + 1).err().unwrap().cause, Fault::TableTooBig);
    }
}
