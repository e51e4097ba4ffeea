//! One cell, which holds a number, a mark for a missing value, or text.

use super::{is_one_of, number::Number};

#[rustfmt::skip]
const MISSING: &[&str] = &[
    "NA", "N/A", "NaN", "null", "None", "<NA>", "n.a.", "missing", "inf", "-inf", "无", "暂无", "缺失",
];

/// What a cell holds. Dates and words are both text until their whole column has been seen.
#[derive(Clone, Copy)]
pub enum Cell {
    /// A number, in any of the spellings that [`Number`] reads.
    Number(Number),
    /// Nothing, or a mark such as `NA`.
    Missing,
    /// Anything else.
    Text,
}

impl Cell {
    /// Reads a cell that has already lost its quotes and padding.
    #[inline(always)]
    pub fn read(text: &str) -> Self {
        match Number::read(text) {
            Some(number) => Self::Number(number),
            None if is_missing(text) => Self::Missing,
            None => Self::Text,
        }
    }

    /// The cell's number, if it holds one.
    pub fn value(self) -> Option<f64> {
        if let Self::Number(number) = self { Some(number.value) } else { None }
    }

    /// Whether the cell holds something other than a number or a missing value.
    pub fn is_text(self) -> bool {
        matches!(self, Self::Text)
    }
}

fn is_missing(text: &str) -> bool {
    let is_placeholder = |character| {
        matches!(character, '?' | '-' | '*' | '.' | '/' | '？' | '－' | '＊' | '／' | '−' | '‐'..='—' | '…')
    };
    // No mark starts with a digit, which rules out a whole column of dates at once.
    !text.starts_with(|first: char| first.is_ascii_digit())
        && (text.chars().all(is_placeholder) || is_one_of(text, MISSING) || starts_with_error(text))
}

/// Whether `text` starts with a spreadsheet's error, such as `#N/A` or `#DIV/0!`.
pub fn starts_with_error(text: &str) -> bool {
    let Some(name) = text.strip_prefix('#') else { return false };
    let rest = name.trim_start_matches(|character| matches!(character, 'A'..='Z' | '/' | '0'));
    name.starts_with("N/A") || name.len() - rest.len() > 2 && rest.starts_with(['!', '?'])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn recognises_marks_for_missing_values() {
        for text in ["", "NA", "n/a", "NaN", "?", "***", "-", "—", "无", "#DIV/0!", "#N/A"] {
            assert!(matches!(Cell::read(text), Cell::Missing), "{text}");
        }
        assert!(Cell::read("#1").is_text());
    }
}
