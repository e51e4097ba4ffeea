//! Finds the row that names the columns, among the titles and notes that may stand above the data.

use super::{
    date::Date,
    record::{self, Delimiter, Record, Splitter},
    unit,
};

/// Returns the header, if there is one, and the index of the first row of data.
///
/// A row of data has `width` cells, and `numeric` tells which of them should be numbers.
pub fn find<'a>(rows: &'a [Record], width: usize, numeric: &[bool]) -> (Option<&'a Record>, usize) {
    let has_words = |row: &Record| row.misfits(numeric).next().is_some();
    let could_be_header = |row: &Record| has_words(row) && (row.filled > 1 || numeric.len() == 1);
    let enough = numeric.iter().filter(|&&is_numeric| is_numeric).count().min(2);
    let is_plainly_data = |row: &Record| row.cells.len() == width && row.numbers >= enough && !has_words(row);
    let above = &rows[..rows.iter().position(is_plainly_data).unwrap_or(rows.len() - 1)];

    let last_words = above.iter().rposition(|row| row.numbers == 0 && has_words(row) && !is_dated(row, numeric));
    if let Some(last) = last_words.filter(|&last| could_be_header(&rows[last])) {
        if last > 0 && are_units(&rows[last], &rows[last - 1]) {
            return (Some(&rows[last - 1]), last + 1);
        }
        // A row of data can be all blanks and words too, but the header has a different word for each column.
        let is_rival = |&index: &usize| rows[index].numbers == 0 && rows[index].cells.len() == rows[last].cells.len();
        let best = (0..=last).filter(is_rival).max_by_key(|&index| names_in(&rows[index], numeric)).unwrap_or(last);
        return (Some(&rows[best]), best + 1);
    }

    // No row of words alone heads the table, but there may be a header in which some names are numbers.
    let is_data = |row: &Record| match has_words(row) {
        true => row.cells.len() == width && has_typing_slip(row, numeric),
        false => row.numbers > 0 || row.filled > 1,
    };
    let first = above.iter().rposition(|row| !is_data(row)).map_or(0, |index| index + 1);
    match rows[..first].last() {
        Some(row) if could_be_header(row) && row.cells.len() >= numeric.len() => (Some(row), first),
        _ if starts_with_numeric_header(&rows[first..]) => (Some(&rows[first]), first + 1),
        _ => (None, first),
    }
}

/// NumPy and gnuplot keep the names in a comment, which is the last of the lines `above` the data.
pub fn in_comment(above: &[String], delimiter: Delimiter, columns: usize) -> Option<Record> {
    let names = record::trim(above.last()?).strip_prefix('#')?;
    let mut splitter = Splitter::new(delimiter);
    let fits = splitter.feed(names, above.len()) && splitter.record.filled == columns;
    (fits && splitter.record.numbers == 0 && !names.contains(':')).then_some(splitter.record)
}

/// How many columns of numbers get a word from this row that differs from the word before it.
fn names_in(row: &Record, numeric: &[bool]) -> usize {
    let mut names: Vec<&str> = row.misfits(numeric).collect();
    names.dedup();
    names.len()
}

/// Whether a row has a date in a column of labels, as a row of data does.
pub fn is_dated(row: &Record, numeric: &[bool]) -> bool {
    row.texts().zip(numeric).any(|(text, &is_numeric)| !is_numeric && Date::read(text).is_some())
}

/// Whether a row of words and numbers is data with a slip in it (`about 12`), rather than names (`city,2019,2020`).
fn has_typing_slip(row: &Record, numeric: &[bool]) -> bool {
    years_in(row) < row.numbers && row.misfits(numeric).any(|text| text.bytes().any(|byte| byte.is_ascii_digit()))
}

fn years_in(row: &Record) -> usize {
    let is_year = |value: &f64| (1900.0..2100.0).contains(value) && value.fract() == 0.0;
    row.cells.iter().filter_map(|cell| cell.value()).filter(is_year).count()
}

/// Whether `lower` holds the units of the names in `upper`, rather than names under a title.
fn are_units(lower: &Record, upper: &Record) -> bool {
    let written = |row: &Record| row.texts().filter(|text| !text.is_empty()).count();
    let units = lower.texts().filter(|text| text.starts_with(['(', '[']) || unit::is_common(text)).count();
    upper.cells.len() == lower.cells.len()
        && upper.numbers == 0
        && written(upper) >= written(lower)
        && 2 * units >= written(lower)
}

/// Whether the first row is a header of years, or pandas' `0,1,2`, which the rows below it do not resemble.
fn starts_with_numeric_header(rows: &[Record]) -> bool {
    let [first, second, ..] = rows else { return false };
    let values = |row: &Record| row.cells.iter().filter_map(|cell| cell.value()).collect::<Vec<f64>>();
    let are_years = years_in(first) == first.numbers && rows[1..].iter().all(|row| years_in(row) == 0);
    let counts_from_zero = values(first).iter().zip(0..).all(|(&value, place)| value == f64::from(place));
    let stands_out = first.numbers > 2 && values(second).iter().all(|value| value.fract() != 0.0);
    first.numbers > 1 && (are_years || counts_from_zero && (first.text(0).is_empty() || stands_out))
}

#[cfg(test)]
mod tests {
    use super::super::testing::{NAMED, UNNAMED, check};

    #[test]
    fn an_early_row_of_blanks_and_words_is_not_the_header() {
        check(&[
            ("town,a,b\nA,50,\nB,,tbd\nC,65,175\nD,90,200", "a=50 65 90 | b=NaN 175 200"),
            ("a,b\n,tbd\n1.5,30\n2,50\n4,90", NAMED),
            ("城市,a,b\n甲,待定,待定\n乙,1.5,30\n丙,2,50\n丁,4,90", NAMED),
            ("day,b\n2024-01-01,closed\n2024-01-02,5\n2024-01-04,7", "day=0 1 3 | b=NaN 5 7"),
        ]);
    }

    #[test]
    fn finds_the_header() {
        check(&[
            ("Trial 7, spring\n\n# by hand, twice\na,b\n1.5,30\n2,50\n4,90", NAMED),
            ("Samples,3\nSite,north\n\na,b\n1.5,30\n2,50\n4,90", NAMED),
            ("Size,Cost\na,b\n1.5,30\n2,50\n4,90", NAMED),
            ("a,b\n(m),kg\n1.5,30\n2,50\n4,90", NAMED),
            ("# a b\n1.5 30\n2 50\n4 90", NAMED),
            ("Fit with 3 points\nSlope 24.3\n\nData: a b\n1.5 30\n2 50\n4 90", NAMED),
            ("My results,\n1.5,30\n2,50\n4,90", UNNAMED),
            ("Results of my trial\n1.5 30\n2 50\n4 90", UNNAMED),
            ("\"a\" \"b\"\n\"1\" 1.5 30\n\"2\" 2 50", "=1 2 | a=1.5 2 | b=30 50"),
            ("\"floor\narea\",b\n1,2", "floor area=1 | b=2"),
            ("city,2019,2020\nAsh,3,4\nElm,5,7", "2019=3 5 | 2020=4 7"),
            ("nm,400,500\n1,3,4\n2,5,7", "nm=1 2 | 400=3 5 | 500=4 7"),
            (",0,1\n0,3,4\n1,5,7", "=0 1 | 0=3 5 | 1=4 7"),
            ("0,1,2\n0.5,0.2,0.7\n1,2,3", "0=0.5 1 | 1=0.2 2 | 2=0.7 3"),
            ("0,1\n0.5,1.6", "=0 0.5 | =1 1.6"),
            ("2000,1950\n2001,1800", "=2000 2001 | =1950 1800"),
            ("about 1,30\n2,50\n4,90", "=NaN 2 4 | =30 50 90"),
            ("#N/A,30\n2,50\n4,90", "=NaN 2 4 | =30 50 90"),
            ("kind,a,b\nowl,NA,NA\nowl,2,50", "a=NaN 2 | b=NaN 50"),
        ]);
    }
}
