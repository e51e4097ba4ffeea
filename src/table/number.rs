//! Reads a number as people write one: with either decimal mark, grouped digits, a currency or percent sign, an
//! accountant's brackets or full-width digits.

use std::borrow::Cow;

use bitflags::bitflags;

use super::is_one_of;

const CURRENCIES: &[&str] =
    &["$", "US$", "R$", "HK$", "NT$", "A$", "C$", "USD", "EUR", "GBP", "CHF", "CNY", "RMB", "JPY", "kr", "Rs"];

bitflags! {
    /// What the spelling of a number tells about its column.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub struct Clues: u16 {
        /// It is a number only if the decimal mark is a point: `1.5`, `1,234,567`.
        const POINT = 1;
        /// It is a number only if the decimal mark is a comma: `1,5`, `1.234.567`.
        const COMMA = 1 << 1;
        /// It is like `1.234`, whose point may be a decimal mark or may group thousands.
        const AMBIGUOUS_POINT = 1 << 2;
        /// It is like `1,234`, whose comma may be either too.
        const AMBIGUOUS_COMMA = 1 << 3;
        /// Its digits are grouped in thousands.
        const GROUPED = 1 << 4;
        /// It has a currency sign.
        const CURRENCY = 1 << 5;
        /// It has a percent sign.
        const PERCENT = 1 << 6;
        /// It is a whole number of three digits, such as is found beside grouped thousands.
        const HUNDREDS = 1 << 7;
        /// It is padded with zeros like a code: `00421`.
        const PADDED = 1 << 8;

        /// It proves which the decimal mark is.
        const PROOF = Self::POINT.bits() | Self::COMMA.bits();
        /// Its value depends on which the decimal mark is.
        const AMBIGUOUS = Self::AMBIGUOUS_POINT.bits() | Self::AMBIGUOUS_COMMA.bits();
    }
}

/// A cell's number, and what its spelling showed.
#[derive(Clone, Copy)]
pub struct Number {
    /// If the number is ambiguous, this is its value when the decimal mark is a point.
    pub value: f64,
    /// What its spelling showed.
    pub clues: Clues,
}

impl Number {
    /// Returns `None` if `text` is not a finite number.
    #[inline(always)]
    pub fn read(text: &str) -> Option<Self> {
        plain(text).or_else(|| formatted(&to_ascii(text)?))
    }
}

/// Reads a number as a program prints one, such as `-1.5e3`.
#[inline(always)]
fn plain(text: &str) -> Option<Number> {
    let value = crate::number::parse(text)?;
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text).as_bytes();
    let (whole, rest) = unsigned.split_at(unsigned.iter().take_while(|byte| byte.is_ascii_digit()).count());
    let clues = match (whole, rest) {
        ([b'1'..=b'9', ..], [b'.', b'0'..=b'9', b'0'..=b'9', _]) if whole.len() <= 3 => Clues::AMBIGUOUS_POINT,
        (_, [b'.', ..]) => Clues::POINT,
        ([b'1'..=b'9', _, _], []) => Clues::HUNDREDS,
        ([b'0', _, _, _, ..], []) => Clues::PADDED,
        _ => Clues::empty(),
    };
    Some(Number { value, clues })
}

/// Respells `text` in ASCII. Returns `None` if it has a character that no number has.
fn to_ascii(text: &str) -> Option<Cow<'_, str>> {
    let respell = |character: char| match character {
        ..'\u{80}' => Some(character),
        '！'..='～' => char::from_u32(u32::from(character) - 0xFEE0),
        '−' | '‐'..='—' => Some('-'),
        '’' => Some('\''),
        '£' | '¥' | '₠'..='₿' | '￡' | '￥' | '元' | '円' => Some('$'),
        _ => character.is_whitespace().then_some(' '),
    };
    if text.is_ascii() { Some(text.into()) } else { text.chars().map(respell).collect() }
}

/// Reads figures with whatever signs stand around them, such as `($1,200.50)`.
fn formatted(text: &str) -> Option<Number> {
    let (before, rest) = text.split_at(text.bytes().position(|byte| matches!(byte, b'0'..=b'9' | b'.' | b','))?);
    let (figures, after) = rest.split_at(rest.bytes().rposition(|byte| byte.is_ascii_digit())? + 1);
    // A whole column of dates or times may come this way, and is quickest to rule out first.
    if matches!(figures.bytes().find(|byte| !byte.is_ascii_digit()), Some(b'-' | b'/' | b':')) {
        return None;
    }
    // Ledgers write 2.50-. After a whole number, as in 2020-, a dash is more likely to open a range.
    let has_trailing_minus = after == "-" && figures.contains(['.', ',']);
    let after = if has_trailing_minus { "" } else { after };
    let symbols = symbol(before.trim_matches(['+', '-', '(', ' ']))? | symbol(after.trim_matches([')', ' ']))?;
    let mut number = with_either_mark(figures)?;
    number.clues |= symbols;

    let count = |text: &str, sign: u8| text.bytes().filter(|&byte| byte == sign).count();
    let brackets = count(before, b'(');
    let minuses = count(before, b'-') + brackets + usize::from(has_trailing_minus);
    if minuses == 1 {
        number.value = -number.value;
    }
    // A line that starts with `%` is a comment in MATLAB.
    (minuses < 2 && brackets == count(after, b')') && count(before, b'%') == 0).then_some(number)
}

/// Recognises what may stand beside a number's figures.
fn symbol(text: &str) -> Option<Clues> {
    match text {
        "" => Some(Clues::empty()),
        "%" => Some(Clues::PERCENT),
        _ => is_one_of(text, CURRENCIES).then_some(Clues::CURRENCY),
    }
}

/// Reads unsigned figures under both decimal marks, and notes which of the two make sense.
fn with_either_mark(figures: &str) -> Option<Number> {
    let (number, clues) = match (with_mark(figures, b'.'), with_mark(figures, b',')) {
        (Some(point), Some(comma)) if point.value == comma.value => (point, point.clues),
        (Some(point), Some(_)) if point.clues == Clues::GROUPED => (point, Clues::AMBIGUOUS_COMMA),
        (Some(point), Some(_)) => (point, Clues::AMBIGUOUS_POINT),
        (Some(point), None) => (point, point.clues | Clues::POINT),
        (None, Some(comma)) => (comma, comma.clues | Clues::COMMA),
        (None, None) => return None,
    };
    Some(Number { clues, ..number })
}

/// Reads unsigned figures whose decimal mark is `mark`.
fn with_mark(figures: &str, mark: u8) -> Option<Number> {
    let end = figures.bytes().position(|byte| byte == mark);
    let (whole, rest) = figures.split_at(end.unwrap_or(figures.len()));
    let separator = whole.bytes().find(|byte| !byte.is_ascii_digit());
    if separator.is_some_and(|separator| !is_grouped(whole, separator)) {
        return None;
    }
    let mut bare = String::with_capacity(figures.len());
    bare.extend(whole.chars().filter(char::is_ascii_digit));
    for byte in rest.bytes() {
        match byte {
            _ if byte == mark => bare.push('.'),
            b'.' => return None,
            _ => bare.push(byte.into()),
        }
    }
    let clues = if separator.is_some() { Clues::GROUPED } else { Clues::empty() };
    Some(Number { clues, ..plain(&bare)? })
}

/// Whether `separator` parts the digits in threes, or as India does, in twos before a last three.
fn is_grouped(whole: &str, separator: u8) -> bool {
    let mut groups = whole.as_bytes().split(|&byte| byte == separator);
    let (Some(first @ [b'1'..=b'9', ..]), Some(last)) = (groups.next(), groups.next_back()) else { return false };
    let may_be_indian = separator == b',' && first.len() < 3;
    matches!(separator, b'.' | b',' | b'\'' | b' ')
        && whole.bytes().all(|byte| byte == separator || byte.is_ascii_digit())
        && first.len() <= 3
        && last.len() == 3
        && groups.all(|group| group.len() == 3 || may_be_indian && group.len() == 2)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_numbers_as_people_write_them() {
        #[rustfmt::skip]
        let cases = [
            ("-.17", -0.17), ("3504.", 3504.), ("+2", 2.), ("1,5E-3", 0.0015), ("−4.5", -4.5), ("１２．５", 12.5),
            ("1,234,567.5", 1234567.5), ("1.234.567,5", 1234567.5), ("1\u{202F}234,5", 1234.5), ("1’234.5", 1234.5),
            ("12,34,567", 1234567.), ("$1,200.50", 1200.5), ("-$5", -5.), ("$-5", -5.), ("($5.25)", -5.25),
            ("7,5 €", 7.5), ("￥80", 80.), ("80元", 80.), ("CHF 12", 12.), ("12.5%", 12.5), ("2.50-", -2.5),
            ("2,5-", -2.5), ("0,12345678901234567", 0.12345678901234567), ("1,234e3", 1234.),
        ];
        for (text, value) in cases {
            assert_eq!(Number::read(text).map(|number| number.value), Some(value), "{text}");
        }
    }

    #[test]
    fn dates_codes_and_slips_are_not_numbers() {
        let texts = "2024-01-05|05.01.2024|5.1.24|1/2|12:30|2024年|10.0.0.1|A12|12A|B-52|1,23,4|1 2|1,2345,678|--5|(5|\
                     2020-|-2.5-|1e999|3万|inf";
        for text in texts.split('|') {
            assert!(Number::read(text).is_none(), "{text}");
        }
    }
}
