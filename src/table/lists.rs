//! Reads data that stands in brackets: lists and arrays from Python, R or MATLAB, and points such as `(1, 2), (2, 4)`.
//!
//! No language is parsed. The innermost brackets that hold values are the lists, and a name before `=`, `<-` or `:`
//! covers the lists that follow it.

use super::{
    Shape, Table,
    body::{self, Series},
    cell::Cell,
    is_one_of,
    record::{self, Delimiter},
    refuse,
};
use crate::{Error, Fault};

const OPENING: [char; 5] = ['[', '(', '{', '（', '【'];
const CLOSING: [char; 5] = [']', ')', '}', '）', '】'];
const COMMAS: [char; 2] = [',', '，'];

/// Each value's line and text.
type Values<'a> = Vec<(usize, &'a str)>;

/// What stands between one pair of brackets.
struct List<'a> {
    /// The text between the list before and this one.
    before: &'a str,
    inside: &'a str,
    line: usize,
}

/// The lists that one name covers.
struct Matrix<'a> {
    name: &'a str,
    rows: Vec<Values<'a>>,
}

/// Whether a text, or the opening of one, has its data in brackets.
pub fn are_in(lines: &[String]) -> bool {
    lines.iter().any(|line| line.contains(OPENING)) && find(&without_comments(lines)).is_some()
}

/// Reads the whole of a text for which [`are_in`] holds.
pub fn read(lines: &[String]) -> Result<Table, Error> {
    let text = without_comments(lines);
    let Some(lists) = find(&text) else { return refuse(Fault::TableNoRows, &[]) };
    let mut matrices: Vec<Matrix> = Vec::new();
    for list in &lists {
        if [list.before, list.inside].iter().any(|text| text.contains('…') || text.contains("...")) {
            return refuse(Fault::TableAbridged, &[&list.line]);
        }
        let (name, rows) = (name_in(list.before), rows_of(list, lists.len() == 1));
        match matrices.last_mut() {
            Some(last) if name.is_empty() => last.rows.extend(rows),
            _ => matrices.push(Matrix { name, rows }),
        }
    }
    // Three or more named pairs are points, since so many variables could not be fitted to two rows.
    if matrices.len() > 2 && matrices.iter().all(|matrix| matches!(&matrix.rows[..], [pair] if pair.len() == 2)) {
        matrices = vec![Matrix { name: "", rows: matrices.into_iter().flat_map(|matrix| matrix.rows).collect() }];
    }
    // The last column is the one that is predicted by default, wherever `y_train` was written.
    let is_y = |name: &str| is_one_of(name.split('_').next().unwrap_or(name), &["y", "ys", "ydata"]);
    if let Some(y) = matrices.iter().position(|matrix| is_y(matrix.name)) {
        matrices[y..].rotate_left(1);
    }
    let is_alone = matrices.len() == 1;
    let mut series = Vec::new();
    for matrix in matrices {
        series.extend(columns_of(matrix, is_alone)?);
    }
    body::from_series(&series, Shape::Lists, Delimiter::of(b','))
}

/// Joins the lines, without their comments and the `...` by which MATLAB continues a line.
fn without_comments(lines: &[String]) -> String {
    let mut text = String::new();
    for line in lines {
        let code = line.split('#').next().and_then(|code| code.split("//").next()).unwrap_or_default();
        let code = record::trim(code.split(" % ").next().unwrap_or_default());
        text += if code.starts_with('%') { "" } else { code.strip_suffix(" ...").unwrap_or(code) };
        text.push('\n');
    }
    text
}

/// Finds the lists. Returns `None` if there are none, or if numbers stand outside them as they do in a table.
fn find(text: &str) -> Option<Vec<List<'_>>> {
    let (mut lists, mut end, mut line) = (Vec::new(), 0, 1);
    for (position, bracket) in text.match_indices(OPENING) {
        let rest = &text[position + bracket.len()..];
        let (inside, after) =
            rest.split_at(rest.find(|next| OPENING.contains(&next) || CLOSING.contains(&next)).unwrap_or(rest.len()));
        if !after.starts_with(OPENING) && holds_data(&text[..position], bracket, inside) {
            let before = &text[end..position];
            line += before.matches('\n').count();
            lists.push(List { before, inside, line });
            line += inside.matches('\n').count();
            end = text.len() - after.len();
        }
    }
    let outside = lists.iter().map(|list| list.before).chain([&text[end..]]);
    // Settings such as `rate = 0.01` and numbering such as `1.` are not data, and a title may have one number.
    let loose = outside.flat_map(str::lines).filter(|line| !line.contains('='));
    let words = loose.flat_map(|line| line.split([' ', '\t', ',', ';', '|', '，']));
    let second_number = words.filter(|word| !word.ends_with('.')).filter_map(|word| Cell::read(word).value()).nth(1);
    (!lists.is_empty() && second_number.is_none()).then_some(lists)
}

/// Whether brackets hold data, rather than an index, a function's arguments, a remark or an accountant's minus.
fn holds_data(before: &str, bracket: &str, inside: &str) -> bool {
    // `c(1, 2)` is R's list and `A(1, 2)` is a point, but `reshape(-1, 1)` and `Out[3]` are not data.
    let letters =
        before.chars().rev().take_while(|letter| letter.is_ascii_alphanumeric()).filter(char::is_ascii_alphabetic);
    let is_call = letters.count() > usize::from(bracket == "(");
    let mut values = inside
        .split(|next: char| next.is_whitespace() || next == ';' || COMMAS.contains(&next))
        .filter(|value| !value.is_empty());
    let is_value = |text: &str| {
        text.starts_with(['"', '\'']) || is_one_of(text, &["true", "false", "np.nan"]) || !Cell::read(text).is_text()
    };
    !is_call
        && !inside.contains(['=', ':'])
        && values.next().is_some_and(is_value)
        && (bracket == "[" || values.next().is_some() && !inside.contains(';'))
}

/// The name that is assigned last in `text`, or nothing.
fn name_in(text: &str) -> &str {
    let Some(sign) = text.rfind(['=', '<', ':', '：']) else { return "" };
    let mut name = text[..sign].rsplit(['\n', ',', ';', '{', '=']).next().unwrap_or_default().trim();
    if !name.ends_with(')') {
        name = name.rsplit(['(', ')', ']']).next().unwrap_or_default();
    }
    name.trim_matches(['"', '\'', ' '])
}

/// Splits a list into values. MATLAB ends a row with `;`, or with a line break if no other list is there to pair with.
fn rows_of<'a>(list: &List<'a>, is_alone: bool) -> Vec<Values<'a>> {
    let mut rows = vec![Vec::new()];
    for (text, line) in list.inside.lines().zip(list.line..) {
        for (index, part) in text.split(';').enumerate() {
            if index > 0 {
                rows.push(Vec::new());
            }
            let last = rows.len() - 1;
            rows[last].extend(values_in(part).into_iter().map(|value| (line, value)));
        }
        if is_alone && !text.ends_with(COMMAS) {
            rows.push(Vec::new());
        }
    }
    rows.retain(|row| !row.is_empty());
    rows
}

fn values_in(text: &str) -> Vec<&str> {
    // In `(62, 310,000)`, the comma that has no space after it groups thousands.
    let is_group = |after: &str| after.bytes().take_while(u8::is_ascii_digit).count() == 3;
    let has_groups =
        text.contains(", ") && text.split(',').skip(1).all(|after| after.starts_with(' ') || is_group(after));
    let values: Vec<&str> = match text.contains(COMMAS) {
        true if has_groups => text.split(", ").collect(),
        true => text.split(COMMAS).collect(),
        false => text.split_whitespace().collect(),
    };
    let values = values.into_iter().map(str::trim).filter(|value| !value.is_empty());
    values.map(|value| value.trim_matches(['"', '\'']).trim_start_matches("np.")).collect()
}

/// A single list is one variable. In a matrix, each row is a point, unless it stands alone and is wider than it is tall.
fn columns_of(Matrix { name, rows }: Matrix, is_alone: bool) -> Result<Vec<Series>, Error> {
    let (first, width) = (rows[0][0].0, rows[0].len());
    if let Some(other) = rows.iter().find(|row| row.len() != width) {
        return refuse(Fault::TableUnevenLists, &[&first, &width, &other[0].0, &other.len()]);
    }
    let columns: Vec<Values> = if rows.len() == 1 || is_alone && width > rows.len() {
        rows
    } else {
        (0..width).map(|column| rows.iter().map(|row| row[column]).collect()).collect()
    };
    let count = columns.len();
    let name_of = |number: usize| match count {
        1 => name.into(),
        _ if is_alone || name.is_empty() => String::new(),
        _ => format!("{name}{number}"),
    };
    Ok(columns.into_iter().zip(1..).map(|(cells, number)| Series { name: name_of(number), cells }).collect())
}

#[cfg(test)]
mod tests {
    use super::super::testing::{NAMED, UNNAMED, check, read};

    #[test]
    fn named_lists_are_columns() {
        check(&[
            ("a = [1.5, 2., 4.]\nb = [30, 50, 90]", NAMED),
            (
                "import numpy as np\n# 3 points, 2 lists\na = np.array([1.5, 2, 4]).reshape(-1, 1)\nb = np.array([30, 50, 90], dtype=float)\nrate = 0.01",
                NAMED,
            ),
            ("a <- c(1.5, 2, 4); b <- c(30, 50, 90)", NAMED),
            ("data.frame(a = c(1.5, 2, 4), b = c(30, 50, 90))", NAMED),
            ("a = [1.5 2 ...\n 4]';\nb = [30; 50; 90]; % in 2 or 3 units", NAMED),
            ("a = [\n  1.5,\n  2, 4,\n]\nb = [30, 50,\n     90]", NAMED),
            ("pd.DataFrame({'a': [1.5, 2, 4], \"b\": [30, 50, 90]})", NAMED),
            ("a = torch.tensor([[1.5], [2.0], [4.0]])\nb = torch.tensor([[30.], [50.], [90.]])", NAMED),
            ("面积=[1，2]\n价格=[300，500]", "面积=1 2 | 价格=300 500"),
            ("y_train = [5, 7, 8]\nX = [[1, 4], [2, 3], [3, np.nan]]", "X1=1 2 3 | X2=4 3 NaN | y_train=5 7 8"),
            ("a = [1, 2, 3]\nb = [7, 6, 8]\nc = [5, 7, 9]", "a=1 2 3 | b=7 6 8 | c=5 7 9"),
            ("day = ['2024-01-01', '2024-01-04']\nb = [5, 7]", "day=0 3 | b=5 7"),
        ]);
    }

    #[test]
    fn points_and_matrices_are_rows() {
        check(&[
            ("(1.5, 30), (2, 50), (4, 90)", UNNAMED),
            ("Exercise 3: fit (x, y) to\nA(1.5,30) B(2,50) and C(4,90).", UNNAMED),
            ("1. (1.5,30)\n2. (2,50)\n3. (4,90)", UNNAMED),
            ("P = (1.5, 30)\nQ = (2, 50)\nR = (4, 90)", UNNAMED),
            ("（1.5，30），（2，50），（4，90）", UNNAMED),
            ("[[ 1.5 30. ]\n [ 2.  50. ]\n [ 4.  90. ]]", UNNAMED),
            ("Out[3]:\narray([[1.5e+00, 3.0e+01],\n       [2.0e+00, 5.0e+01],\n       [4.0e+00, 9.0e+01]])", UNNAMED),
            ("data = [1.5 30; 2 50; 4 90];", UNNAMED),
            ("data = [1.5 30\n2 50\n4 90]", UNNAMED),
            ("[1.5 2 4; 30 50 90]", UNNAMED),
            ("[1.5 2\n 4]\n[30 50\n 90]", UNNAMED),
            ("(62, 310,000), (85, 405,000)", "=62 85 | =310000 405000"),
        ]);
        assert_eq!(read(&format!("[\n{}]", "[1, 2],\n[3, 5],\n".repeat(3000))).len(), 6000);
    }

    #[test]
    fn lists_that_do_not_pair_up_are_refused() {
        check(&[
            ("x = [1, 2, 3]\ny = [4, 5]", "data: table uneven lists [1] [3] [2] [2]"),
            ("(1, 2), (2, 4),\n(3, 5, 6)", "data: table uneven lists [1] [2] [2] [3]"),
            ("[[1 2]\n ...\n [5 6]]", "data: table abridged [3]"),
        ]);
    }

    #[test]
    fn brackets_in_a_table_do_not_make_it_lists() {
        check(&[
            ("Results (2020, 2021)\na,b\n1.5,30\n2,50\n4,90", NAMED),
            ("a\tb\n(5)\t(6)\n(7)\t(9)", "a=-5 -7 | b=-6 -9"),
            ("a\trange\tb\n1.5\t[1, 2]\t30\n2\t[1, 3]\t50\n4\t[3, 5]\t90", NAMED),
        ]);
    }
}
