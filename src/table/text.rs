//! Small helpers on UTF-8 bytes. Cells stay bytes because decoding them costs more time and code than all the rest.

/// `text` without padding at its start. `kept` is a byte that is not padding here.
#[inline(never)]
pub fn trim_start(mut text: &[u8], kept: u8) -> &[u8] {
    loop {
        text = match text {
            [byte @ (b' ' | b'\t'), rest @ ..] if *byte != kept => rest,
            // A no-break space, an ideographic space, a byte-order mark.
            [0xC2, 0xA0, rest @ ..] | [0xE3, 0x80, 0x80, rest @ ..] | [0xEF, 0xBB, 0xBF, rest @ ..] => rest,
            _ => return text,
        }
    }
}

#[inline(never)]
fn trim_end(mut text: &[u8], kept: u8) -> &[u8] {
    loop {
        text = match text {
            [rest @ .., byte @ (b' ' | b'\t')] if *byte != kept => rest,
            [rest @ .., 0xC2, 0xA0] | [rest @ .., 0xE3, 0x80, 0x80] => rest,
            _ => return text,
        }
    }
}

/// `text` without padding at either end.
#[inline(always)]
pub fn trim_around(text: &[u8], kept: u8) -> &[u8] {
    match text {
        [b'!'..0x80, .., b'!'..0x80] => text,
        _ => trim_end(trim_start(text, kept), kept),
    }
}

#[inline(never)]
pub fn trim(text: &[u8]) -> &[u8] {
    trim_around(text, 0)
}

/// How many bytes at the start of `text` are in `set`.
#[inline(never)]
pub fn span(text: &[u8], set: &[u8]) -> usize {
    text.iter().take_while(|&byte| set.iter().any(|member| member == byte)).count()
}

/// How many bytes at the start of `text` are digits.
pub fn digits(text: &[u8]) -> usize {
    text.iter().take_while(|byte| byte.is_ascii_digit()).count()
}

pub fn is_made_of(text: &[u8], set: &[u8]) -> bool {
    span(text, set) == text.len()
}

#[inline(never)]
pub fn count(text: &[u8], byte: u8) -> usize {
    text.iter().filter(|&&other| other == byte).count()
}

/// Whether `text` is one of `words`, in either case.
#[inline(never)]
pub fn is_one_of(text: &[u8], words: &[&str]) -> bool {
    words.iter().any(|word| word.len() == text.len() && word.as_bytes().eq_ignore_ascii_case(text))
}

/// A cell on one line, cut after about `limit` bytes.
#[inline(never)]
pub fn to_string(cell: &[u8], limit: usize) -> String {
    let mut kept = Vec::new();
    for &byte in cell {
        if kept.len() >= limit && byte & 0xC0 != 0x80 {
            break;
        }
        kept.push(if byte == b'\n' { b' ' } else { byte });
    }
    String::from_utf8(kept).unwrap_or_default()
}

/// The start of a cell, short enough to quote in a message.
pub fn excerpt(cell: &[u8]) -> String {
    to_string(cell, 60)
}

/// Decoding in the wrong encoding leaves U+FFFD, or, for UTF-16, a NUL beside each letter.
pub fn is_garbled(line: &[u8]) -> bool {
    line.iter().any(|byte| !matches!(byte, 1..0x80))
        && (str::from_utf8(line).is_err()
            || count(line, 0) > 0
            || line.windows(3).any(|bytes| matches!(bytes, [0xEF, 0xBF, 0xBD])))
}
