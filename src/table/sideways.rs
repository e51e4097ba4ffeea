//! Reads a table that has a row for each variable, as when homework prints a row of x above a row of y.

use super::{
    Shape, Table,
    body::{self, Series},
    date::Date,
    is_letter, is_one_of,
    layout::Sample,
    record::{self, Record},
    unit,
};
use crate::Error;

/// Reads the whole of a text sideways. Returns `None` if the text should be read upright.
///
/// Each row must have more values than there are rows, so that the table could not be fitted upright. More than two
/// rows must also have names, and no header may stand above them unless the first is named x.
pub fn read(lines: &[String]) -> Option<Result<Table, Error>> {
    let (names, rests): (Vec<&str>, Vec<String>) = lines.iter().map(|line| split_off_name(line)).unzip();
    let sample = Sample::all(&rests).reduce(|best, next| if next.score > best.score { next } else { best })?;
    let (rows, others): (Vec<&Record>, Vec<&Record>) = sample.rows.iter().partition(|row| values_in(row) >= 2);
    if rows.len() < 2 || rows.iter().any(|row| values_in(row) <= rows.len()) {
        return None;
    }
    // Delimiters at the end of a row leave empty cells, which count only if another row has values there.
    let width = rows.iter().map(|row| row.filled).max()?;
    let series: Vec<Series> = rows.iter().map(|row| series_of(row, names[row.line - 1], width)).collect();

    let are_named = series.iter().all(|series| !series.name.is_empty());
    let is_header = |row: &&Record| match are_named {
        true if is_one_of(&series[0].name, &["x"]) => false,
        true => (series[0].cells.len()..=width).contains(&row.filled),
        false => row.filled > 1,
    };
    let has_header = others.iter().copied().rfind(|row| row.line < rows[0].line).filter(is_header).is_some();
    let has_short_rows = others.iter().any(|row| row.line > rows[0].line && row.cells.len() >= width);
    if has_header || has_short_rows || rows.len() > 2 && !are_named {
        return None;
    }
    Some(body::from_series(&series, Shape::Sideways, sample.delimiter).map(|mut table| {
        others.iter().for_each(|row| table.notes.pass_over(row.line));
        table
    }))
}

/// Splits `x = 1, 2, 3` or `x: 1 2 3` into the name and the values. A line without such a name stays whole.
fn split_off_name(line: &str) -> (&str, String) {
    let is_name = |name: &str| record::trim(name).starts_with(is_letter) && !name.contains(['\t', ',', ';']);
    match line.split_once(['=', ':', '：']).filter(|(name, _)| is_name(name) && *name != "sep") {
        Some((name, values)) => (record::trim(name), record::trim(values).trim_start_matches([',', ';']).into()),
        None => ("", line.into()),
    }
}

/// Whether a cell is a date, or a number with or without a unit.
fn is_value(row: &Record, index: usize) -> bool {
    row.cells[index].value().is_some()
        || Date::read(row.text(index)).is_some()
        || unit::split(row.text(index)).is_some()
}

fn values_in(row: &Record) -> usize {
    (0..row.filled).filter(|&index| is_value(row, index)).count()
}

fn series_of<'a>(row: &'a Record, name: &str, width: usize) -> Series<'a> {
    // Between spaces, a name may be several cells.
    let is_word = |&index: &usize| name.is_empty() && row.cells[index].is_text() && !is_value(row, index);
    let words: Vec<&str> = (0..row.filled).take_while(is_word).map(|index| row.text(index)).collect();
    let cells = (words.len()..width.min(row.cells.len())).map(|index| (row.line, row.text(index))).collect();
    Series { name: words.join(" ") + name, cells }
}

#[cfg(test)]
mod tests {
    use super::super::testing::{NAMED, UNNAMED, check};

    #[test]
    fn a_row_for_each_variable_is_read_sideways() {
        check(&[
            ("a\t1.5\t2\t4\nb\t30\t50\t90", NAMED),
            ("a,1.5,2,4,\nb,30,50,90,", NAMED),
            ("Table 1\n| a | 1.5 | 2 | 4 |\n|---|---|---|---|\n| b | 30 | 50 | 90 |", NAMED),
            ("a: 1.5, 2, 4\nb: 30, 50, 90", NAMED),
            ("a = 1,5; 2; 4\nb = 30; 50; 90", NAMED),
            ("a：1.5、2、4\nb：30、50、90", NAMED),
            ("1.5 2 4\n30 50 90", UNNAMED),
            ("Hours studied 1 2 3\nScore 5 7 8", "Hours studied=1 2 3 | Score=5 7 8"),
            ("Time (h) 1 2 3\nMass (g) 5 7 8", "Time (h)=1 2 3 | Mass (g)=5 7 8"),
            ("Pupil,A,B,C\nx,1,2,3\ny,5,7,8", "x=1 2 3 | y=5 7 8"),
            ("年份 2019 2020 2021\n销量 5 7 8", "年份=2019 2020 2021 | 销量=5 7 8"),
            ("day,2024-01-01,2024-01-03,2024-01-04\nb,5,7,8", "day=0 2 3 | b=5 7 8"),
            ("a 1 2 3 4\nb 7 6 8 5\nc 5 7 8 9", "a=1 2 3 4 | b=7 6 8 5 | c=5 7 8 9"),
            ("a 1 2 3 4\nb 5 7 8", "data: table uneven lists [1] [4] [2] [3]"),
        ]);
    }

    #[test]
    fn other_short_tables_stay_upright() {
        check(&[
            ("1 2\n3 5", "=1 3 | =2 5"),
            ("p,1,2\nq,3,5\nr,4,7", "=1 3 4 | =2 5 7"),
            ("a,b,c\n1,2,3\n4,5,7", "a=1 4 | b=2 5 | c=3 7"),
            ("1,2,3,4\n4,5,7,9\n5,5,1,2", "=1 4 5 | =2 5 5 | =3 7 1 | =4 9 2"),
        ]);
    }
}
