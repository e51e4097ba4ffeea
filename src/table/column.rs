//! A column that has been read, and what kind of values it holds.

use super::{date, decimal::Marks, is_one_of};
use crate::{
    Error,
    named::{apply, exported, named},
    number::shortest,
    span::Span,
};

/// Whole numbers under these names identify their rows.
const IDENTIFIERS: &[&str] =
    &["id", "no", "no.", "#", "row", "rownames", "Unnamed: 0", "zip", "date", "序号", "编号", "学号", "日期"];
/// A name that ends in one of these words may also be a measure, so it marks only a column that runs 1, 2, 3….
const COUNTERS: &[&str] = &["no", "nr", "num", "number", "index", "idx", "obs", "observation", "sn", "serial"];

/// What a column holds, which decides whether a fit uses it by default.
#[apply(named!)]
pub enum Kind {
    /// Numbers that measure something.
    Number,
    /// Nothing that can be fitted.
    Text,
    /// The same number in every row.
    Constant,
    /// Numbers that count, identify or label the rows.
    Counter,
    /// Dates, as days since the earliest.
    Date,
    /// Two words, as 0 and 1.
    TwoWords,
}

/// How a column's numbers were written.
#[apply(exported!)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Style {
    /// The decimal mark is a comma.
    pub decimal_comma: bool,
    /// Digits are grouped in thousands.
    pub grouped: bool,
    /// A currency sign was dropped.
    pub currency: bool,
    /// A percent sign was dropped, so `12%` is 12.
    pub percent: bool,
}

/// One column of a table.
#[derive(Clone, Debug)]
pub struct Column {
    /// Its header, which is empty if the table has none.
    pub name: String,
    /// One value for each row, with NaN where it is missing. A column of text has no values.
    pub values: Vec<f64>,
    /// What the values are.
    pub kind: Kind,
    /// How its numbers were written.
    pub style: Style,
    /// The unit that was dropped from each cell, if there was one.
    pub unit: Option<String>,
    /// For dates: the date that 0 stands for, in days since the start of the year 1.
    pub origin: Option<f64>,
    /// For two words: the words that 0 and 1 stand for.
    pub words: Option<[String; 2]>,
    pub(super) marks: Marks,
    /// Why the column cannot be fitted. A table is refused for this only if the column is chosen.
    pub(super) problem: Option<Error>,
}

impl Column {
    pub(super) fn new(name: String, kind: Kind, values: Vec<f64>) -> Self {
        let (style, marks) = Default::default();
        Self { name, values, kind, style, unit: None, origin: None, words: None, marks, problem: None }
    }

    /// Makes a column of numbers, and works out whether they are constant or only count the rows.
    pub(super) fn of_numbers(name: String, values: Vec<f64>) -> Self {
        let runs = |first: f64, step: f64| {
            values.iter().zip(0..).all(|(&value, row)| value == first + step * f64::from(row) || value.is_nan())
        };
        let kind = match values.iter().find(|value| !value.is_nan()) {
            None => return Self::new(name, Kind::Text, Vec::new()),
            Some(&first) if runs(first, 0.0) => Kind::Constant,
            Some(_) if names_a_counter(&name) && (runs(0.0, 1.0) || runs(1.0, 1.0)) => Kind::Counter,
            Some(_) if names_an_identifier(&name) && are_whole(&values) => Kind::Counter,
            Some(_) => Kind::Number,
        };
        Self::new(name, kind, values)
    }

    /// Takes away the last row, which may have been all that kept the column from being a counter or a constant.
    pub(super) fn drop_last_row(&mut self) {
        self.values.pop();
        if self.kind == Kind::Number {
            self.kind = Self::of_numbers(self.name.clone(), self.values.clone()).kind;
        }
    }

    /// Writes a value as the number, date or word that it stands for.
    pub fn write(&self, value: f64) -> String {
        match (self.origin, &self.words) {
            _ if value.is_nan() => "NA".into(),
            (Some(origin), _) => date::write(origin + value),
            (_, Some(words)) => words[value as usize].clone(),
            _ => shortest(value),
        }
    }

    /// A value such as −999 or 9999 that lies so far from the others that it probably stands for "missing".
    pub fn missing_code(&self) -> Option<f64> {
        let all = Span::of(self.values.iter().copied());
        [all.low, all.high].into_iter().filter(|_| self.kind == Kind::Number).find(|&code| {
            if code.abs() < 99.0 || !shortest(code).chars().all(|character| "-.9".contains(character)) {
                return false;
            }
            let others = Span::of(self.values.iter().copied().filter(|&value| value != code));
            let gap = (others.low - code).max(code - others.high);
            code < 0.0 && others.low >= 0.0 || gap > 2.0 * others.length()
        })
    }
}

pub(super) fn are_whole(values: &[f64]) -> bool {
    values.iter().all(|value| value.fract() == 0.0 || value.is_nan())
}

fn names_a_counter(name: &str) -> bool {
    let last_word = name.trim_end_matches('.').rsplit([' ', '_', '.']).next().unwrap_or_default();
    matches!(name, "" | "i" | "S/N" | "№") || name.ends_with(['号', '#']) || is_one_of(last_word, COUNTERS)
}

/// Whether a name is a known one, or ends as `user_id` and `PassengerId` do.
fn names_an_identifier(name: &str) -> bool {
    is_one_of(name, IDENTIFIERS)
        || matches!(name.as_bytes(), [.., b'_' | b' ', b'i' | b'I', b'd' | b'D'] | [.., b'a'..=b'z' | 0x80.., b'I', b'd' | b'D'])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_column_that_counts_is_a_counter_only_if_its_name_allows() {
        let kind = |name: &str| Column::of_numbers(name.into(), vec![1.0, 2.0, 3.0]).kind;
        for name in ["", "id", "No.", "Sr. No.", "序号", "行号", "index", "PassengerId", "学生ID"] {
            assert_eq!(kind(name), Kind::Counter, "{name}");
        }
        for name in ["hours", "x1", "n", "day", "年级", "paid"] {
            assert_eq!(kind(name), Kind::Number, "{name}");
        }
    }

    #[test]
    fn nines_far_from_the_other_values_look_like_a_code() {
        let code = |values: &[f64]| Column::of_numbers("a".into(), values.into()).missing_code();
        assert_eq!(code(&[120.0, -999.0, 5000.0]), Some(-999.0));
        assert_eq!(code(&[-3.0, -99.99, 4.0]), Some(-99.99));
        assert_eq!(code(&[31.0, 9999.0, 45.0, 9999.0]), Some(9999.0));
        assert_eq!(code(&[499.0, 999.0, 799.0]), None);
        assert_eq!(code(&[-700.0, -999.0, 300.0]), None);
    }
}
