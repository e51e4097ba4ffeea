//! One cell: a number however it is dressed, a mark for a missing one, or text.

use super::is_one_of;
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

const MISSING: &str = "NA|N/A|NaN|null|None|<NA>|n.a.|missing|无|缺失";
const CURRENCIES: &str = "$|¥|￥|£|元|円|US$|R$|HK$|NT$|A$|C$|USD|EUR|GBP|CHF|CNY|RMB|JPY|kr|zł|Kč|Rs";
/// The powers of ten that a mantissa of up to 19 digits can need. Each is exact.
const TENS: [f64; 20] =
    [1., 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19];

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
    pub fn read(text: &str) -> Self {
        let whole = plain(text.as_bytes(), b',').filter(|&(_, length)| length == text.len());
        match whole.map(|(number, _)| number).or_else(|| dressed(text)) {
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

fn is_missing(text: &str) -> bool {
    text.chars().all(|c| matches!(narrow(c), '?' | '-' | '*' | '.' | '/' | '—' | '…'))
        || is_one_of(text, MISSING)
        || starts_with_error(text)
}

/// Whether `text` starts with a spreadsheet's error, such as `#N/A` or `#DIV/0!`.
pub fn starts_with_error(text: &str) -> bool {
    let [b'#', name @ ..] = text.as_bytes() else { return false };
    let length = name.iter().take_while(|byte| matches!(byte, b'A'..=b'Z' | b'/' | b'0')).count();
    name.starts_with(b"N/A") || length > 2 && matches!(name.get(length), Some(b'!' | b'?'))
}

/// The undressed decimal at the start of `bytes`, and its length. Its mark is a point or `other_mark`.
#[inline(always)]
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
            _ if unsure || decimals == 0 => return None,
            _ => COMMA,
        }
    } else if padded {
        if whole > 3 { PADDED } else { 0 }
    } else if whole == 3 {
        HUNDREDS
    } else {
        0
    };
    let scaled = matches!(at(end), b'e' | b'E');
    if scaled {
        end = digits(bytes, end + 1 + usize::from(matches!(at(end + 1), b'+' | b'-')), &mut 0);
        signs = if mark == b'.' { POINT } else { 0 };
    }
    let value = if !scaled && matches!(whole + decimals, 1..=19) && mantissa < 1 << 53 {
        // Both operands are exact, so the quotient is the nearest float.
        let size = mantissa as i64 as f64 / TENS[decimals];
        if start == 1 { -size } else { size }
    } else if whole + decimals == 0 {
        return None;
    } else {
        number::parse(str::from_utf8(&bytes[..end]).ok()?)?
    };
    Some((Number { value, signs }, end))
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

/// The ASCII character that `c` stands for in a number, if any.
fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from((u32::from(c) - 0xFEE0) as u8),
        '−' | '‐'..='–' => '-',
        '\u{A0}' | '\u{2007}'..='\u{200A}' | '\u{202F}' | '\u{3000}' => ' ',
        '’' => '\'',
        '₠'..='₿' => '$',
        _ => c,
    }
}

/// A number with any of: grouped digits, a currency or percent sign, a typographer's minus, an accountant's brackets.
fn dressed(text: &str) -> Option<Number> {
    if text.len() > 100 || !text.chars().any(|c| narrow(c).is_ascii_digit()) {
        return None;
    }
    let narrowed: String;
    let mut text = text;
    if !text.is_ascii() {
        narrowed = text.chars().map(narrow).collect();
        text = &narrowed;
    }
    let start = text.bytes().position(|byte| byte.is_ascii_digit() || byte == b'.' || byte == b',')?;
    let end = text.bytes().rposition(|byte| byte.is_ascii_digit())? + 1;
    let figures = text.as_bytes().get(start..end)?;
    let mut number = match (read_with(figures, b'.'), read_with(figures, b',')) {
        (Some(point), Some(comma)) if point.value == comma.value => point,
        (Some(point), Some(_)) => {
            Number { signs: if point.signs == GROUPED { UNSURE_COMMA } else { UNSURE_POINT }, ..point }
        }
        (Some(point), None) => Number { signs: point.signs | POINT, ..point },
        (None, comma) => Number { signs: comma?.signs | COMMA, ..comma? },
    };

    let (before, after) = (&text[..start], &text[end..]);
    let count = |part: &str, sign| part.bytes().filter(|&byte| byte == sign).count();
    let brackets = count(before, b'(');
    let minuses = count(before, b'-') + brackets;
    if minuses > 1 || brackets != count(after, b')') {
        return None;
    }
    for (affix, signs) in [(before, "+-( "), (after, ") ")] {
        match affix.trim_matches(|c| signs.chars().any(|sign| sign == c)) {
            "" => {}
            "%" if count(before, b'%') == 0 => number.signs |= PERCENT,
            unit if is_one_of(unit, CURRENCIES) => number.signs |= CURRENCY,
            _ => return None,
        }
    }
    Some(Number { value: if minuses == 1 { -number.value } else { number.value }, ..number })
}

/// Reads unsigned figures whose decimal mark is `mark`. Groups must be of three, or of two before the last as in India.
fn read_with(figures: &[u8], mark: u8) -> Option<Number> {
    let whole = figures.iter().position(|&byte| byte == mark || byte | 0x20 == b'e').unwrap_or(figures.len());
    let (whole, rest) = figures.split_at(whole);
    let separator = whole.iter().copied().find(|byte| !byte.is_ascii_digit());
    if let Some(separator) = separator {
        let mut groups = whole.split(|&byte| byte == separator).map(<[u8]>::len);
        let (first, last) = (groups.next()?, groups.next_back()?);
        let size = groups.next().unwrap_or(3);
        let regular = (size == 3 || size == 2 && separator == b',') && groups.all(|group| group == size);
        let scaled = rest.first().is_some_and(|&byte| byte != mark);
        if !(b".,' ".contains(&separator) && regular && (1..=size).contains(&first) && last == 3)
            || whole[0] == b'0'
            || scaled
        {
            return None;
        }
    }
    let (mut bare, mut length) = ([0; 100], 0);
    for (index, &byte) in figures.iter().enumerate() {
        if index >= whole.len() || Some(byte) != separator {
            bare[length] = if byte == mark { b'.' } else { byte };
            length += 1;
        }
    }
    let (number, _) = plain(&bare[..length], b'.').filter(|&(_, read)| read == length)?;
    Some(Number { signs: if separator.is_some() { GROUPED } else { 0 }, ..number })
}
