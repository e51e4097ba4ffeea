//! Settles whether `1.234` and `1,234` are decimals or thousands, from the evidence of the whole table.

use super::{
    Column, Table,
    notes::Citation,
    number::{Clues, Number},
};
use crate::{
    Error, Fault,
    named::{apply, named},
};

/// The mark between a number's whole part and its fraction.
#[apply(named!)]
pub enum Decimal {
    /// `1,234.5`
    Point,
    /// `1.234,5`
    Comma,
}

/// What the numbers of one column show about its decimal mark.
#[derive(Clone, Debug, Default)]
pub(super) struct Marks {
    /// Every clue that any of the numbers gave.
    pub clues: Clues,
    /// The first cell to give each clue.
    examples: Vec<(Clues, Citation)>,
    /// For each row up to the last ambiguous one, whether its value depends on the mark.
    ambiguous: Vec<bool>,
    /// Whether the values are at present those of a decimal comma.
    uses_comma: bool,
    /// Whether nothing has settled the mark, so that the column cannot be fitted yet.
    is_in_doubt: bool,
}

impl Marks {
    /// Notes the spelling of a row's number.
    pub fn push(&mut self, row: usize, clues: Clues, cite: impl FnOnce() -> Citation) {
        if !self.clues.contains(clues) {
            self.clues |= clues;
            self.examples.push((clues, cite()));
        }
        if clues.intersects(Clues::AMBIGUOUS) {
            self.ambiguous.resize(row, false);
            self.ambiguous.push(true);
        }
    }

    fn example(&self, clues: Clues) -> Option<&Citation> {
        self.examples.iter().find(|(given, _)| given.intersects(clues)).map(|(_, cell)| cell)
    }

    /// Refuses a column that uses both marks, or whose mark is still in doubt.
    pub fn check(&self) -> Result<(), Error> {
        if let (Some(point), Some(comma)) = (self.example(Clues::POINT), self.example(Clues::COMMA)) {
            return Err(Error::new(
                "data",
                Fault::TableMixedMarks,
                &[&point.line, &point.text, &comma.line, &comma.text],
            ));
        }
        let Some(cell) = self.example(Clues::AMBIGUOUS).filter(|_| self.is_in_doubt) else { return Ok(()) };
        let number = Number::read(&cell.text).or_else(|| Some(super::unit::split(&cell.text)?.0));
        let with_point = number.map_or(f64::NAN, |number| number.value);
        let details: [&dyn std::fmt::Display; 4] = [&cell.line, &cell.text, &with_point, &other_reading(with_point)];
        Err(Error::new("decimal", Fault::TableAmbiguous, &details))
    }
}

/// Turns one reading of an ambiguous number into the other: 1.234 into 1234, and back.
fn other_reading(value: f64) -> f64 {
    if value.abs() < 1000.0 { (value * 1000.0).round() } else { value / 1000.0 }
}

impl Column {
    /// Whether the column has numbers such as `1.234`, and none of its own that show how to read them.
    pub fn depends_on_decimal(&self) -> bool {
        self.marks.clues.intersects(Clues::AMBIGUOUS) && !self.marks.clues.intersects(Clues::PROOF)
    }

    fn use_mark(&mut self, mark: Decimal) {
        let (marks, uses_comma) = (&mut self.marks, mark == Decimal::Comma);
        if marks.uses_comma != uses_comma {
            let ambiguous = self.values.iter_mut().zip(&marks.ambiguous).filter(|(_, is_ambiguous)| **is_ambiguous);
            ambiguous.for_each(|(value, _)| *value = other_reading(*value));
        }
        (marks.uses_comma, marks.is_in_doubt) = (uses_comma, false);
        let grouping = if uses_comma { Clues::AMBIGUOUS_POINT } else { Clues::AMBIGUOUS_COMMA };
        self.style.grouped = marks.clues.intersects(Clues::GROUPED | grouping);
        self.style.decimal_comma = uses_comma && marks.clues.intersects(Clues::COMMA | Clues::AMBIGUOUS);
    }

    /// Whether `mark` stands beside a number such as 950, or in an amount of money. It then probably groups thousands.
    fn suggests_grouping(&self, mark: Clues) -> bool {
        self.marks.clues.contains(mark) && self.marks.clues.intersects(Clues::HUNDREDS | Clues::CURRENCY)
    }

    /// Whether numbers such as `210.000` end in two zeros or more on average. Measurements seldom do, but prices do.
    fn has_round_thousands(&self) -> bool {
        let zeros = |value: f64| [10, 100, 1000].iter().filter(|&&ten| other_reading(value) as i32 % ten == 0).count();
        let ambiguous = || self.values.iter().zip(&self.marks.ambiguous).filter(|(_, is_ambiguous)| **is_ambiguous);
        self.marks.clues.contains(Clues::AMBIGUOUS_POINT)
            && ambiguous().map(|(&value, _)| zeros(value)).sum::<usize>() >= 2 * ambiguous().count()
    }
}

/// Gives each column the mark that its own numbers prove, or else the one that the rest of the table points to.
pub(super) fn settle(columns: &mut [Column], delimiter: char) {
    let proof = |clues: Clues| match clues & Clues::PROOF {
        Clues::POINT => Some(Decimal::Point),
        Clues::COMMA => Some(Decimal::Comma),
        _ => None,
    };
    let all_clues = columns.iter().fold(Clues::empty(), |clues, column| clues | column.marks.clues);
    let is_unproven = !all_clues.intersects(Clues::PROOF);
    let points_may_group = is_unproven && points_may_group(columns);
    let commas_group = columns.iter().any(|column| column.suggests_grouping(Clues::AMBIGUOUS_COMMA));

    for column in columns {
        let clues = column.marks.clues;
        let is_point_likely = match delimiter {
            ',' | '，' => true,
            // Semicolons are the delimiter in the countries that write a decimal comma.
            ';' => false,
            _ => !points_may_group && (commas_group || !clues.contains(Clues::AMBIGUOUS_COMMA)),
        };
        let mark = proof(clues).or(proof(all_clues)).or((is_unproven && is_point_likely).then_some(Decimal::Point));
        column.use_mark(mark.unwrap_or(Decimal::Point));
        column.marks.is_in_doubt = mark.is_none();
    }
}

fn points_may_group(columns: &[Column]) -> bool {
    let numeric = || columns.iter().filter(|column| !column.values.is_empty());
    // A program that prints three decimals does so in every column, so its `1.000` stands beside `2.345`.
    let has_whole_numbers = numeric().any(|column| !column.depends_on_decimal());
    numeric().any(|column| column.suggests_grouping(Clues::AMBIGUOUS_POINT))
        || has_whole_numbers && numeric().any(Column::has_round_thousands)
        || numeric().all(Column::has_round_thousands)
}

impl Table {
    /// The table as it reads with this decimal mark, or `None` if it reads that way already.
    ///
    /// A column whose own numbers prove its mark keeps it, since `1.5` has only one reading.
    pub fn with_decimal(&self, mark: Decimal) -> Option<Self> {
        let changes = |column: &Column| {
            column.depends_on_decimal()
                && (column.marks.is_in_doubt || column.marks.uses_comma != (mark == Decimal::Comma))
        };
        let mut table = self.columns.iter().any(changes).then(|| self.clone())?;
        table.columns.iter_mut().filter(|column| changes(column)).for_each(|column| column.use_mark(mark));
        Some(table)
    }
}

#[cfg(test)]
mod tests {
    use super::{
        super::testing::{check, choose, read, summary},
        *,
    };

    #[test]
    fn the_rest_of_the_table_settles_three_digits_after_a_mark() {
        check(&[
            ("a;b\n1;1.950\n2;3.300,25", "a=1 2 | b=1950 3300.25"),
            ("a;b\n1,5;1.950\n2;2,125", "a=1.5 2 | b=1950 2.125"),
            ("a;b\n0.5;1.950\n2;2,125", "a=0.5 2 | b=1.95 2125"),
            ("a,b\n1,1.950\n2,\"2,125\"", "a=1 2 | b=1.95 2125"),
            ("a\tb\n950\t250,000\n1,200\t310,000", "a=950 1200 | b=250000 310000"),
            ("a\tb\n1\t$1,950\n2\t$2,125", "a=1 2 | b=1950 2125"),
        ]);
    }

    #[test]
    fn ordinary_decimals_raise_no_question() {
        for text in ["10\t2.345\n25\t4.120\n30\t6.500", "1.000\t2.345\n2.000\t4.121", "50,210.000\n80,330.000"] {
            assert_eq!(choose(text, &[], None), "[1] → 2", "{text}");
        }
    }

    #[test]
    fn a_chosen_column_in_doubt_is_refused_with_both_readings() {
        for (text, details) in [
            ("a\tb\n1\t950\n2\t1.200", "[3] [1.200] [1.2] [1200]"),
            ("a\tb\n50\t210.000\n80\t330.500", "[2] [210.000] [210] [210000]"),
            ("a\tb\n50\t210.000 kg\n80\t330.250 kg", "[2] [210.000 kg] [210] [210000]"),
            ("a\tb\n1\t1,950\n2\t2,125", "[2] [1,950] [1950] [1.95]"),
            ("a;b\n1;1.950\n2;2.125", "[2] [1.950] [1.95] [1950]"),
            ("a;b;c\n0.5;0,5;1.950\n1;1;2", "[2] [1.950] [1.95] [1950]"),
        ] {
            assert_eq!(choose(text, &[], None), format!("decimal: table ambiguous {details}"));
        }
        assert_eq!(choose("a;b\n1;2.5\n2;3,5", &[], None), "data: table mixed marks [2] [2.5] [3] [3,5]");
        assert_eq!(choose("a;b;c\n1;5;1.950\n2;7;2.125", &["a"], Some("b")), "[1] → 2");
    }

    #[test]
    fn a_given_mark_decides_either_way() {
        let comma = read("a\tb\n50\t210.000\n80\t950").with_decimal(Decimal::Comma).unwrap();
        assert_eq!(summary(&comma), "a=50 80 | b=210000 950");
        assert!(comma.select(None, None).is_ok() && comma.with_decimal(Decimal::Comma).is_none());
        assert_eq!(summary(&comma.with_decimal(Decimal::Point).unwrap()), "a=50 80 | b=210 950");
    }

    #[test]
    fn evidence_on_the_last_line_counts() {
        let table = read(&format!("a\tb\n{}7\t0,5", "1\t1.001\n2\t2,002\n".repeat(500)));
        assert!(table.columns()[1].values[..1000].chunks(2).all(|pair| pair == [1001., 2.002]));
    }
}
