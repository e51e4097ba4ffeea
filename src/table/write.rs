//! Writes the chosen columns as CSV, so that a fit can be shared without the rest of its table.

use std::ops::Range;

use super::{Selection, Table, cell::Cell, date::Date, unit};

impl Table {
    /// Writes some `rows` of the features and then y. The header is included if the rows start at 0.
    ///
    /// The whole text reads back as the same values, to the last bit.
    pub fn to_csv(&self, Selection { x, y }: &Selection, rows: Range<usize>) -> String {
        let columns = || x.iter().chain([y]).map(|&index| &self.columns[index]);
        let mut lines = Vec::new();
        if rows.start == 0 {
            let names = columns().zip(1..).map(|(column, number)| match is_word(&column.name) {
                true => quoted(column.name.clone()),
                false if number > x.len() => "y".into(),
                false => format!("x{number}"),
            });
            lines.push(names.collect::<Vec<_>>().join(","));
        }
        for row in rows.start..rows.end.min(self.len) {
            lines.push(columns().map(|column| quoted(column.write(column.values[row]))).collect::<Vec<_>>().join(","));
        }
        lines.push(String::new());
        lines.join("\n")
    }
}

/// Whether a name will be read back as a name, and not as a value in a row of data.
fn is_word(name: &str) -> bool {
    Cell::read(name).is_text() && Date::read(name).is_none() && unit::split(name).is_none()
}

fn quoted(text: String) -> String {
    if text.contains([',', '"', '#', ';', '|', '\t', '\n']) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text
    }
}

#[cfg(test)]
mod tests {
    use super::{super::testing::read, *};

    #[test]
    fn only_the_chosen_columns_are_written_and_they_read_back_the_same() {
        let table = read(
            "who;2019;day;ok;cost, net\nAnn;1,234;13.1.2024 8:30;ja;0,1\nBo;?;2.1.2024;nein;1e-9\nCy;3;5.1.2024;ja;7",
        );
        let selection = Selection { x: vec![3, 1, 2], y: 4 };
        let text = table.to_csv(&selection, 0..2) + &table.to_csv(&selection, 2..9);
        let expected =
            "ok,x2,day,\"cost, net\"\nja,1.234,2024-01-13 08:30:00,0.1\nnein,NA,2024-01-02,1e-9\nja,3,2024-01-05,7\n";
        assert_eq!(text, expected);
        for (copy, original) in read(&text).columns().iter().zip([3, 1, 2, 4]) {
            assert_eq!(format!("{:?}", copy.values), format!("{:?}", table.columns()[original].values));
        }
    }
}
