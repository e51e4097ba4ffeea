mod choosing;
mod layouts;
mod numbers;
mod properties;

use super::*;

fn read(text: &str) -> Table {
    Table::parse(text).unwrap_or_else(|error| panic!("{error} in {text:?}"))
}

/// The numeric columns as `name=1 2 NaN`, with ` | ` between them.
fn summary(table: &Table) -> String {
    let column = |column: &Column| {
        let values: Vec<_> = column.values.iter().map(f64::to_string).collect();
        format!("{}={}", column.name, values.join(" "))
    };
    table.columns().iter().filter(|column| column.kind != Kind::Text).map(column).collect::<Vec<_>>().join(" | ")
}

/// Checks pairs of a text and its summary or its refusal, and reports every pair that fails.
fn check(cases: &[(&str, &str)]) {
    let mut failures = String::new();
    for (text, expected) in cases {
        let found = Table::parse(text).map_or_else(|error| error.to_string(), |table| summary(&table));
        if found != *expected {
            failures += &format!("{text:?}\n  expected {expected}\n  found    {found}\n");
        }
    }
    assert!(failures.is_empty(), "{failures}");
}
