//! One cell: a number however it is dressed, a mark for a missing one, or text.

use super::{dressed, text};
use crate::number;

/// What the spelling of a number shows, as a set of the bits below.
pub type Signs = u16;
/// It is a number only if the decimal mark is a point: `1.5`, `1,234,567`.
pub const POINT: Signs = 1;
/// It is a number only if the decimal mark is a comma: `1,5`, `1.234.567`.
pub const COMMA: Signs = 1 << 1;
/// `1.234`, which has two readings.
pub const UNSURE_POINT: Signs = 1 << 2;
/// `1,234`, which has two readings.
pub const UNSURE_COMMA: Signs = 1 << 3;
pub const UNSURE: Signs = UNSURE_POINT | UNSURE_COMMA;
pub const GROUPED: Signs = 1 << 4;
pub const CURRENCY: Signs = 1 << 5;
pub const PERCENT: Signs = 1 << 6;
/// A whole number of three digits, as is found beside grouped thousands.
pub const HUNDREDS: Signs = 1 << 7;
/// `00421`: padded like a code.
pub const PADDED: Signs = 1 << 8;

const MISSING: &[&str] = &["NA", "N/A", "NaN", "null", "None", "<NA>", "n.a.", "missing", "inf", "-inf"];
/// The powers of ten that a float holds exactly.
const TENS: [f64; 23] = [
    1., 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20,
    1e21, 1e22,
];

#[derive(Clone, Copy, Default)]
pub struct Number {
    /// If it has two readings, the one in which the decimal mark is a point.
    pub value: f64,
    pub signs: Signs,
}

#[derive(Clone, Copy)]
pub enum Cell {
    Number(Number),
    Missing,
    Text,
}

impl Cell {
    pub fn read(text: &[u8]) -> Self {
        if let Some(number) = wholly_plain(text) {
            return Self::Number(number);
        }
        let (mut text, mut buffer) = (text, [0; dressed::LONGEST]);
        if text.iter().any(|byte| !byte.is_ascii()) {
            let Some(ascii) = dressed::narrow(text, &mut buffer) else { return Self::Text };
            text = ascii;
        }
        match dressed::read(text) {
            Some(number) => Self::Number(number),
            None if is_missing(text) => Self::Missing,
            None => Self::Text,
        }
    }

    pub fn value(self) -> Option<f64> {
        if let Self::Number(number) = self { Some(number.value) } else { None }
    }

    pub fn is_text(self) -> bool {
        matches!(self, Self::Text)
    }
}

pub fn is_whole(value: f64) -> bool {
    // Unlike the rest of std's float maths, this is exact everywhere and one instruction in WebAssembly.
    value == value.trunc()
}

fn is_missing(text: &[u8]) -> bool {
    text::is_made_of(text, b"?-*./") || text::is_one_of(text, MISSING) || starts_with_error(text)
}

/// Whether `text` starts with a spreadsheet's error, such as `#N/A` or `#DIV/0!`.
pub fn starts_with_error(text: &[u8]) -> bool {
    let [b'#', name @ ..] = text else { return false };
    let length = name.iter().take_while(|byte| matches!(byte, b'A'..=b'Z' | b'/' | b'0')).count();
    name.starts_with(b"N/A") || length > 2 && matches!(name.get(length), Some(b'!' | b'?'))
}

pub fn wholly_plain(text: &[u8]) -> Option<Number> {
    plain(text, b',').filter(|&(_, length)| length == text.len()).map(|(number, _)| number)
}

/// The undressed decimal at the start of `bytes`, and its length. Its mark is a point or `other_mark`.
#[inline(never)]
pub fn plain(bytes: &[u8], other_mark: u8) -> Option<(Number, usize)> {
    let at = |index: usize| if index < bytes.len() { bytes[index] } else { 0 };
    let start = usize::from(at(0) == b'-');
    let mut mantissa = 0;
    let mut end = digits(bytes, start, &mut mantissa);
    let whole = end - start;
    let (mark, mut decimals) = (at(end), 0);
    let padded = at(start) == b'0';
    let mut signs = if mark == b'.' || mark == other_mark {
        end = digits(bytes, end + 1, &mut mantissa);
        decimals = end - start - whole - 1;
        let unsure = decimals == 3 && matches!(whole, 1..=3) && !padded;
        match mark {
            b'.' if unsure => UNSURE_POINT,
            b'.' => POINT,
            _ if decimals == 0 => return None,
            _ if unsure => {
                decimals = 0;
                UNSURE_COMMA
            }
            _ => COMMA,
        }
    } else if padded {
        if whole > 3 { PADDED } else { 0 }
    } else if whole == 3 {
        HUNDREDS
    } else {
        0
    };
    // How many of the mantissa's digits lie behind the point, once any exponent has moved it.
    let mut places = Some(decimals as u64);
    if matches!(at(end), b'e' | b'E') {
        let (sign, mut exponent) = (at(end + 1), 0);
        let first = end + 1 + usize::from(matches!(sign, b'+' | b'-'));
        end = digits(bytes, first, &mut exponent);
        let is_short = matches!(end - first, 1..=3) && signs != UNSURE_COMMA;
        places = places
            .filter(|_| is_short)
            .and_then(|it| if sign == b'-' { Some(it + exponent) } else { it.checked_sub(exponent) });
        signs = if signs & (POINT | UNSURE_POINT) != 0 {
            POINT
        } else if signs & (COMMA | UNSURE_COMMA) != 0 {
            COMMA
        } else {
            0
        };
    }
    let value = match places {
        _ if whole + decimals == 0 => return None,
        Some(places @ ..=22) if whole + decimals - usize::from(padded) <= 19 => {
            let size = quotient(mantissa, places as usize);
            if start == 1 { -size } else { size }
        }
        _ => parse(&bytes[..end], signs == COMMA)?,
    };
    Some((Number { value, signs }, end))
}

/// The float nearest to `mantissa / 10^places`.
#[inline(always)]
fn quotient(mantissa: u64, places: usize) -> f64 {
    if mantissa < 1 << 53 {
        // Both operands are exact, so the division rounds once.
        return mantissa as i64 as f64 / TENS[places];
    }
    // Long division leaves bits to spare, and the last of them records whether anything was left over.
    let (dividend, divisor) = (u128::from(mantissa) << 64, u128::from(5u64.pow(places as u32)));
    let whole = dividend / divisor;
    (whole | u128::from(whole * divisor != dividend)) as f64 / (1u128 << (64 + places)) as f64
}

/// The slow way, for a far exponent or very many digits.
fn parse(figures: &[u8], has_comma: bool) -> Option<f64> {
    if !has_comma {
        return number::parse(str::from_utf8(figures).ok()?);
    }
    let pointed: Vec<u8> = figures.iter().map(|&byte| if byte == b',' { b'.' } else { byte }).collect();
    parse(&pointed, false)
}

/// Appends the digits from `index` on to `mantissa`, and returns where they end.
#[inline(always)]
fn digits(bytes: &[u8], mut index: usize, mantissa: &mut u64) -> usize {
    while index < bytes.len() && bytes[index].is_ascii_digit() {
        *mantissa = mantissa.wrapping_mul(10).wrapping_add(u64::from(bytes[index] - b'0'));
        index += 1;
    }
    index
}

#[cfg(test)]
mod exactness {
    use super::wholly_plain;
    use crate::random::Random;

    #[test]
    fn long_numbers_read_as_the_standard_parser_reads_them() {
        let mut random = Random::new(1);
        for _ in 0..20_000 {
            let value = random.normal() * crate::number::power_of_ten(40.0 * random.uniform() - 20.0);
            let digits = random.below(21);
            for text in [format!("{value}"), format!("{value:.digits$e}"), format!("{value:.digits$}")] {
                assert_eq!(wholly_plain(text.as_bytes()).map(|it| it.value), text.parse().ok(), "{text}");
            }
        }
    }
}
