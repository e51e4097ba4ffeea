//! Chunks of text → lines. The opening lines are held until they show the layout; no others are kept.

use std::mem;

use super::{MAX_BYTES, MAX_ROW_BYTES, Table, body::Body, layout::Layout, record, refuse, text};
use crate::Error;

/// The layout is judged from this many lines that may be data, or from fewer if they are long.
const SAMPLE_LINES: usize = 200;
const SAMPLE_BYTES: usize = 32_000;
/// The data must start within this many lines.
const OPENING_LINES: usize = 5_000;

/// Reads a table piece by piece. Where the pieces are cut makes no difference.
#[derive(Default)]
pub struct Reader {
    expected: usize,
    received: usize,
    /// The start of a line whose end has not come yet.
    partial: Vec<u8>,
    /// Whether the last line ended in `\r`, so that a `\n` now belongs to it.
    after_return: bool,
    lines: usize,
    opening: Vec<Vec<u8>>,
    sample_lines: usize,
    sample_bytes: usize,
    body: Option<Box<Body>>,
}

impl Reader {
    /// A reader that knows about how many bytes will come. It refuses too many at once, and sizes its columns to fit,
    /// where a default one leaves up to as much memory again unused.
    pub fn expecting(bytes: usize) -> Result<Self, Error> {
        check_size(bytes)?;
        Ok(Self { expected: bytes, ..Self::default() })
    }

    pub fn push(&mut self, utf8: &[u8]) -> Result<(), Error> {
        check_size(self.received + utf8.len())?;
        self.received += utf8.len();
        let mut rest = utf8;
        while let [first, others @ ..] = rest {
            if mem::take(&mut self.after_return) && *first == b'\n' {
                rest = others;
                continue;
            }
            let mut quick = None;
            if let Some(body) = self.body.as_mut().filter(|_| self.partial.is_empty()) {
                body.make_room(self.received - rest.len(), self.expected);
                quick = body.take_plain(rest, self.lines + 1);
            }
            let end = match quick {
                Some(end) => end,
                None => {
                    let end = rest.iter().position(|&byte| byte == b'\n' || byte == b'\r');
                    let piece = &rest[..end.unwrap_or(rest.len())];
                    if self.partial.len() + piece.len() > MAX_ROW_BYTES {
                        return refuse("table-long-line", &[&(self.lines + 1), &(MAX_ROW_BYTES / 1_000_000)]);
                    }
                    let Some(end) = end else {
                        self.partial.extend_from_slice(piece);
                        break;
                    };
                    self.end_line(piece)?;
                    end
                }
            };
            self.lines += 1;
            self.after_return = rest[end] == b'\r';
            rest = &rest[end + 1..];
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<Table, Error> {
        self.end_line(&[])?;
        let body = match self.body.take() {
            Some(body) => body,
            None => begin(&self.opening)?,
        };
        body.finish()
    }

    /// Takes the line whose last piece this is.
    fn end_line(&mut self, piece: &[u8]) -> Result<(), Error> {
        if self.partial.is_empty() {
            return self.take_line(piece);
        }
        let mut line = mem::take(&mut self.partial);
        line.extend_from_slice(piece);
        self.take_line(&line)
    }

    fn take_line(&mut self, line: &[u8]) -> Result<(), Error> {
        let number = self.lines + 1;
        if number == 1 && is_workbook(line) {
            return refuse("table-workbook", &[]);
        }
        if text::is_garbled(line) {
            return refuse("table-encoding", &[&number]);
        }
        if let Some(body) = &mut self.body {
            body.take(line, number)?;
        } else {
            self.opening.push(line.into());
            if !record::is_remark(line) {
                self.sample_lines += usize::from(line.iter().any(u8::is_ascii_digit));
                self.sample_bytes += line.len();
            }
            let most_bytes = if self.sample_lines > 3 { SAMPLE_BYTES } else { 2 * MAX_ROW_BYTES };
            if self.sample_lines == SAMPLE_LINES || self.sample_bytes > most_bytes || number == OPENING_LINES {
                self.body = Some(begin(&mem::take(&mut self.opening))?);
            }
        }
        Ok(())
    }
}

fn begin(opening: &[Vec<u8>]) -> Result<Box<Body>, Error> {
    let mut body = Box::new(Body::new(Layout::find(opening)?));
    for (index, line) in opening.iter().enumerate() {
        body.take(line, index + 1)?;
    }
    Ok(body)
}

fn check_size(bytes: usize) -> Result<(), Error> {
    if bytes > MAX_BYTES { refuse("table-too-big", &[&(MAX_BYTES / 1_000_000)]) } else { Ok(()) }
}

/// Whether this starts a zip (.xlsx, .ods) or an OLE file (.xls). Of the latter's signature, decoding spares two bytes.
fn is_workbook(line: &[u8]) -> bool {
    let start = &line[..line.len().min(24)];
    start.starts_with(b"PK\x03\x04") || (text::count(start, 0x11) > 0 && text::count(start, 0x1A) > 0)
}
