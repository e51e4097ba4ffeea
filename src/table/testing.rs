//! What the tests of this module's files share.

use super::{Column, Kind, Selection, Table};

/// The summary of the small table that most tests spell in their own ways.
pub const NAMED: &str = "a=1.5 2 4 | b=30 50 90";
/// The same table without a header.
pub const UNNAMED: &str = "=1.5 2 4 | =30 50 90";

/// Reads a text that must be a table.
pub fn read(text: &str) -> Table {
    Table::parse(text).unwrap_or_else(|error| panic!("{error} in {text:?}"))
}

/// The columns of numbers and dates as `name=1 2 NaN`, with ` | ` between them.
pub fn summary(table: &Table) -> String {
    let column = |column: &Column| {
        let values: Vec<_> = column.values.iter().map(f64::to_string).collect();
        format!("{}={}", column.name, values.join(" "))
    };
    table
        .columns()
        .iter()
        .filter(|column| !matches!(column.kind, Kind::Text | Kind::TwoWords))
        .map(column)
        .collect::<Vec<_>>()
        .join(" | ")
}

/// Checks pairs of a text and its summary or its refusal, and reports every pair that fails.
pub fn check(cases: &[(&str, &str)]) {
    let mut failures = String::new();
    for (text, expected) in cases {
        let found = Table::parse(text).map_or_else(|error| error.to_string(), |table| summary(&table));
        if found != *expected {
            failures += &format!("{text:?}\n  expected {expected}\n  found    {found}\n");
        }
    }
    assert!(failures.is_empty(), "{failures}");
}

/// The choice as `x → y`, in column numbers from 1, or the refusal.
pub fn choose(text: &str, x: &[&str], y: Option<&str>) -> String {
    let x: Vec<String> = x.iter().map(|&name| name.into()).collect();
    match read(text).select(Some(&x[..]).filter(|x| !x.is_empty()), y) {
        Ok(Selection { x, y }) => format!("{:?} → {}", x.iter().map(|x| x + 1).collect::<Vec<_>>(), y + 1),
        Err(error) => error.to_string(),
    }
}
