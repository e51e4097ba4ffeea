//! Numbers dressed for people: grouped digits, a currency or percent sign, a typographer's minus, an accountant's
//! brackets, full-width digits.

use super::{
    cell::{self, COMMA, CURRENCY, GROUPED, Number, PERCENT, POINT, Signs, UNSURE_COMMA, UNSURE_POINT},
    text,
};

/// No dressed number is longer, in bytes.
pub const LONGEST: usize = 64;

const CURRENCIES: &[&str] =
    &["$", "US$", "R$", "HK$", "NT$", "A$", "C$", "USD", "EUR", "GBP", "CHF", "CNY", "RMB", "JPY", "kr", "Rs"];

/// Respells `cell` in ASCII, unless it has a character that no number or missing mark has.
pub fn narrow<'a>(cell: &[u8], buffer: &'a mut [u8; LONGEST]) -> Option<&'a [u8]> {
    let mut length = 0;
    for c in str::from_utf8(cell).ok()?.chars() {
        *buffer.get_mut(length)? = match c {
            ..'\u{80}' => c as u8,
            '！'..='～' => (u32::from(c) - 0xFEE0) as u8,
            '−' | '‐'..='–' => b'-',
            '\u{A0}' | '\u{2007}'..='\u{200A}' | '\u{202F}' | '\u{3000}' => b' ',
            '’' => b'\'',
            '£' | '¥' | '₠'..='₿' | '￡' | '￥' | '元' | '円' => b'$',
            '—' | '…' | '无' => b'?',
            _ => return None,
        };
        length += 1;
    }
    Some(&buffer[..length])
}

pub fn read(ascii: &[u8]) -> Option<Number> {
    let (before, rest) = ascii.split_at(ascii.iter().position(|byte| matches!(byte, b'0'..=b'9' | b'.' | b','))?);
    let (figures, after) = rest.split_at(rest.iter().rposition(u8::is_ascii_digit)? + 1);
    // A whole column of dates or times may come this way, and need not be read twice over to be refused.
    if matches!(figures.get(text::digits(figures)), Some(b'-' | b'/' | b':')) {
        return None;
    }
    let mut number = match (read_figures(figures, b'.'), read_figures(figures, b',')) {
        (Some(point), Some(comma)) if point.value == comma.value => point,
        (Some(point), Some(_)) => {
            Number { signs: if point.signs == GROUPED { UNSURE_COMMA } else { UNSURE_POINT }, ..point }
        }
        (Some(point), None) => Number { signs: point.signs | POINT, ..point },
        (None, comma) => Number { signs: comma?.signs | COMMA, ..comma? },
    };
    // Ledgers write 2.50-. After a whole number, as in 2020-, a dash more likely opens a range.
    let has_trailing_minus = after == b"-" && text::count(figures, b'.') + text::count(figures, b',') > 0;
    let after = if has_trailing_minus { &[] } else { after };
    number.signs |= unit(before, b"+-( ")? | unit(after, b") ")?;
    let brackets = text::count(before, b'(');
    let minuses = text::count(before, b'-') + brackets + usize::from(has_trailing_minus);
    if minuses == 1 {
        number.value = -number.value;
    }
    // A line that starts with `%` is a comment in MATLAB.
    (minuses < 2 && brackets == text::count(after, b')') && text::count(before, b'%') == 0).then_some(number)
}

/// What stands beside the figures, apart from `punctuation`.
#[inline(never)]
fn unit(affix: &[u8], punctuation: &[u8]) -> Option<Signs> {
    let mut unit = &affix[text::span(affix, punctuation)..];
    while let [rest @ .., last] = unit
        && text::count(punctuation, *last) > 0
    {
        unit = rest;
    }
    match unit {
        [] => Some(0),
        b"%" => Some(PERCENT),
        _ => text::is_one_of(unit, CURRENCIES).then_some(CURRENCY),
    }
}

/// Reads unsigned figures whose decimal mark is `mark`.
#[inline(never)]
fn read_figures(figures: &[u8], mark: u8) -> Option<Number> {
    let (mut bare, mut length) = ([0; LONGEST], 0);
    let mut separator = None;
    for (index, &byte) in figures.iter().enumerate() {
        if byte != mark && matches!(byte, b'.' | b',' | b'\'' | b' ') {
            if *separator.get_or_insert(byte) != byte || !is_grouped_at(figures, index, mark) {
                return None;
            }
        } else {
            *bare.get_mut(length)? = if byte == mark { b'.' } else { byte };
            length += 1;
        }
    }
    let signs = if separator.is_some() { GROUPED } else { 0 };
    Some(Number { signs, ..cell::wholly_plain(&bare[..length])? })
}

/// Whether the separator at `index` parts groups of three digits, or of two before the last as in India.
fn is_grouped_at(figures: &[u8], index: usize, mark: u8) -> bool {
    let (separator, after) = (figures[index], &figures[index + 1..]);
    let (leading, group) = (text::digits(figures), text::digits(after));
    let fits = match after.get(group) {
        Some(&next) if next == separator => group == 3 || group == 2 && separator == b',' && leading < 3,
        next => group == 3 && next.is_none_or(|&next| next == mark),
    };
    fits && matches!(leading, 1..=3) && figures[0] != b'0' && text::count(&figures[..index], mark) == 0
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_trailing_minus_counts_only_after_a_decimal() {
        let values = ["2.50-", "2,5-", "2020-", "-2.5-"].map(|cell| super::read(cell.as_bytes()).map(|it| it.value));
        assert_eq!(values, [Some(-2.5), Some(-2.5), None, None]);
    }
}
