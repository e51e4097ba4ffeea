//! Properties that hold for whole families of texts.

use proptest::{
    collection::vec,
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed},
};

use super::*;
use crate::table::{Selection, testing::summary};

#[derive(Clone, Debug)]
struct Dialect {
    delimiter: &'static str,
    /// The decimal mark and the separator of thousands.
    marks: (&'static str, &'static str),
    ending: &'static str,
    title: &'static str,
    quoted: bool,
    trailing: bool,
}

fn dialects() -> impl Strategy<Value = Dialect> {
    let delimiters = select(&[",", ", ", ";", "\t", "，", "   ", " | "][..]);
    let marks = select(&[(".", ""), (",", ""), (".", ","), (",", "."), (",", "\u{A0}"), (".", "'")][..]);
    let titles = select(&["", "\u{FEFF}", "Survey\n\n", "# one, two; 3\n"][..]);
    (delimiters, marks, select(&["\n", "\r\n", "\r"][..]), titles, any::<[bool; 2]>()).prop_map(
        |(delimiter, marks, ending, title, [quoted, trailing])| {
            let quoted = quoted || delimiter.starts_with(',') && (marks.0 == "," || marks.1 == ",");
            Dialect { delimiter, marks, ending, title, quoted, trailing }
        },
    )
}

fn save(rows: &[[i32; 3]], dialect: &Dialect) -> String {
    let amount = |cents: i32| {
        let mut whole = (cents.abs() / 100).to_string();
        for place in (1..whole.len()).rev().skip(2).step_by(3) {
            whole.insert_str(place, dialect.marks.1);
        }
        format!("{}{whole}{}{:02}", if cents < 0 { "-" } else { "" }, dialect.marks.0, cents.abs() % 100)
    };
    let mut text = dialect.title.to_string();
    for cells in [["面积", "b", "c"].map(String::from)].into_iter().chain(rows.iter().map(|row| row.map(amount))) {
        text += &cells.map(|cell| if dialect.quoted { format!("\"{cell}\"") } else { cell }).join(dialect.delimiter);
        text += if dialect.trailing { dialect.delimiter } else { "" };
        text += dialect.ending;
    }
    text
}

fn rows() -> impl Strategy<Value = Vec<[i32; 3]>> {
    let cents = || prop_oneof![-9_999..9_999, -999_999_999..999_999_999];
    prop_oneof![vec([cents(), cents(), cents()], 1..6), vec([cents(), cents(), cents()], 200..230)]
}

/// Scraps of tables and lists, and arbitrary characters.
fn scraps() -> impl Strategy<Value = String> {
    let pieces =
        "1/25/0/234/,/,/./;/\t/ /  /\n/\n/\n/\r/\"/#/-/e/a/|/，/€/(/)/[/]/=/（/NA/Total/Max/sep=/:/2020/m²/年/\u{FEFF}";
    let scraps = vec(select(pieces.split('/').collect::<Vec<_>>()), 0..60).prop_map(|pieces| pieces.concat());
    prop_oneof![9 => scraps, 1 => vec(any::<char>(), 0..40).prop_map(String::from_iter)]
}

fn in_chunks(text: &str, size: usize) -> Result<Table, Error> {
    let mut reader = Reader::default();
    text.chars().collect::<Vec<_>>().chunks(size).try_for_each(|chunk| reader.push(&String::from_iter(chunk)))?;
    reader.finish()
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_dialect_reads_the_same(rows in rows(), dialect in dialects(), size in 1..300_usize) {
        let column = |index: usize| rows.iter().map(|row| f64::from(row[index]) / 100.).collect();
        let expected = Table::from_columns(vec![("面积".into(), column(0)), ("b".into(), column(1)), ("c".into(), column(2))]);
        let table = in_chunks(&save(&rows, &dialect), size).unwrap();
        prop_assert_eq!(summary(&table), summary(&expected));
        prop_assert_eq!(table.line(rows.len() - 1), dialect.title.matches('\n').count() + 1 + rows.len());
    }
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn any_text_reads_the_same_in_any_chunks(scraps in scraps(), opening in select(&["", "", "", "", "", "1,2\n", "1;2\n", "1 2\n", "1\t2\n", "1|2\n"][..])) {
        let text = opening.repeat(200) + &scraps;
        let whole = in_chunks(&text, usize::MAX);
        prop_assert_eq!(format!("{whole:?}"), format!("{:?}", in_chunks(&text, 1)));
        if let Ok(table) = whole && let Ok(Selection { x, y }) = table.select(None, None) {
            prop_assert!(!x.contains(&y));
            prop_assert!(x.iter().chain([&y]).all(|&column| table.columns()[column].values.len() == table.len()));
        }
    }
}
