//! Recognises rows that sum up the data, such as `Total`, `Mean` and `SD`, so that they are not fitted as points.
//!
//! A label alone is not always enough, since Max is also a person and SD is also a state. For such a label, the row's
//! numbers and its place in the table decide.

use super::{Column, builder::ColumnBuilder, cell::Cell, record::Record};

#[derive(Clone, Copy, PartialEq)]
enum Statistic {
    Sum,
    Mean,
    Max,
    Min,
    Deviation,
    Count,
    /// A statistic that is not checked against the data.
    Other,
}

/// How sure a label alone makes it that its row is a summary.
#[derive(Clone, Copy, PartialEq)]
enum Certainty {
    Certain,
    /// It is enough for the row to close the table.
    Likely,
    /// The row's numbers must be the statistic, or the row must follow another summary.
    Possible,
}

/// What the label of a row says that the row is.
#[derive(Clone, Copy, PartialEq)]
pub struct Label(Statistic, Certainty);

impl Label {
    /// Reads the first cell of a row that is not empty, if it may name a statistic.
    pub fn of(row: &Record) -> Option<Self> {
        use {Certainty::*, Statistic::*};

        let first = row.cells.iter().position(|cell| !matches!(cell, Cell::Missing))?;
        if !row.cells[first].is_text() {
            // pandas labels the quartiles in this way.
            return matches!(row.text(first), "25%" | "50%" | "75%").then_some(Self(Other, Possible));
        }
        // `Std. Dev. (cm):` is looked up as `stddev`.
        let letters = row.text(first).chars().take_while(|letter| !matches!(letter, '(' | '（'));
        let mut word = String::with_capacity(row.text(first).len());
        word.extend(letters.filter(|letter| !matches!(letter, ' ' | '.' | '_' | '*' | ':' | '：' | '\u{3000}')));
        word.make_ascii_lowercase();
        let has = |parts: &[&str]| parts.iter().any(|part| word.starts_with(part) || word.ends_with(part));
        Some(match word.as_str() {
            "totals" | "subtotal" | "grandtotal" | "summe" | "gesamt" | "Σ" | "∑" | "avg" | "mittelwert" | "median"
            | "stdev" | "stddev" | "standarddeviation" | "stderr" | "standarderror" | "variance" | "iqr" => {
                Self(Other, Certain)
            }
            "合计" | "总计" | "小计" | "总和" | "求和" | "合計" | "總計" | "平均" | "平均值" | "平均数" | "平均分"
            | "均值" | "中位数" | "众数" | "标准差" | "標準差" | "标准偏差" | "标准误" | "方差" | "极差" | "最大值"
            | "最小值" | "最高分" | "最低分" => Self(Other, Certain),
            "total" | "sum" => Self(Sum, Likely),
            "mean" | "average" => Self(Mean, Likely),
            "max" | "maximum" | "highest" | "最大" | "最高" => Self(Max, Possible),
            "min" | "minimum" | "lowest" | "最小" | "最低" => Self(Min, Possible),
            "sd" | "std" | "σ" => Self(Deviation, Possible),
            "n" | "count" | "计数" => Self(Count, Possible),
            "se" | "sem" | "var" | "cv" | "mode" | "range" | "q1" | "q3" => Self(Other, Possible),
            _ if has(&["total", "合计", "总"]) => Self(Sum, Possible),
            _ if has(&["mean", "average", "平均", "均值"]) => Self(Mean, Possible),
            _ => return None,
        })
    }
}

/// Decides, in the table's order, which of the labelled rows are summaries.
#[derive(Default)]
pub struct Summaries {
    /// The labels that have turned out to belong to data.
    labels_of_data: Vec<Label>,
    /// How many rows of data there were at the last summary. A subtotal covers the rows after those.
    last_summary: Option<usize>,
}

impl Summaries {
    /// Whether a labelled row that comes after `rows` rows of data is a summary. A closing row has only labelled rows
    /// after it.
    pub fn includes(
        &mut self,
        row: &Record,
        label: Label,
        columns: &[ColumnBuilder],
        rows: usize,
        is_closing: bool,
    ) -> bool {
        let (Label(statistic, certainty), is_new) = (label, !self.labels_of_data.contains(&label));
        let agrees_from = |start| agrees(row, statistic, columns, start);
        let is_summary = match certainty {
            Certainty::Certain => true,
            Certainty::Likely if is_closing && is_new && rows > 1 => true,
            _ if is_closing => self.last_summary == Some(rows) || agrees_from(0),
            // Among the data, a row can only be a subtotal or a group's mean.
            _ => {
                is_new
                    && matches!(statistic, Statistic::Sum | Statistic::Mean)
                    && agrees_from(self.last_summary.unwrap_or(0))
            }
        };
        if is_summary {
            self.last_summary = Some(rows);
        } else if is_new {
            self.labels_of_data.push(label);
        }
        is_summary
    }
}

/// Whether a row's numbers are the statistic of their columns, taken over the rows from `start` on.
fn agrees(row: &Record, statistic: Statistic, columns: &[ColumnBuilder], start: usize) -> bool {
    let (mut compared, mut agreeing) = (0, 0);
    for (cell, column) in row.cells.iter().zip(columns) {
        let (Some(given), Some(above)) = (cell.value(), column.values().get(start..)) else { continue };
        let values = || above.iter().copied().filter(|value| !value.is_nan());
        let (count, sum) = (values().count() as f64, values().sum::<f64>());
        let squares = || values().map(|value| (value - sum / count) * (value - sum / count)).sum::<f64>();
        // The tolerances allow for rounding, and for a deviation that divides by n instead of n − 1.
        let (expected, tolerance) = match statistic {
            Statistic::Sum => (sum, 0.01),
            Statistic::Mean => (sum / count, 0.01),
            Statistic::Max => (values().fold(f64::NAN, f64::max), 0.0),
            Statistic::Min => (values().fold(f64::NAN, f64::min), 0.0),
            Statistic::Deviation => ((squares() / (count - 1.0)).sqrt(), 0.2),
            Statistic::Count => (count, 0.0),
            Statistic::Other => return false,
        };
        compared += 1;
        agreeing += usize::from(count > 0.0 && (given - expected).abs() <= tolerance * expected.abs());
    }
    // A row of totals often has a rate or a mean in some of its columns.
    agreeing > 0 && (agreeing == compared || statistic == Statistic::Sum && 2 * agreeing >= compared)
}

/// Whether the last row is a total that has no label. With few rows or one column, that could be chance.
pub fn ends_in_sums(columns: &[Column], rows: usize) -> bool {
    let mut sums = 0;
    for column in columns.iter().filter(|column| column.origin.is_none() && column.words.is_none()) {
        let Some((last, above)) = column.values.split_last().filter(|(last, _)| !last.is_nan()) else { continue };
        let sum: f64 = above.iter().filter(|value| !value.is_nan()).sum();
        if (last - sum).abs() > 1e-9 * sum.abs() {
            return false;
        }
        sums += usize::from(sum != 0.0);
    }
    rows > 4 && sums > 1
}

#[cfg(test)]
mod tests {
    use super::super::testing::{NAMED, check, read};

    const DATA: &str = "who,a,b\nAl,1.5,30\nBo,2,50\nCy,4,90\n";

    #[test]
    fn closing_summaries_are_passed_over_with_a_note() {
        for closing in [
            "Mean,2.5,56.7\nSD,1.3,30.6",
            "Max,4,90\nMin,1.5,30\nN,3,3",
            "SD,1.08,24.9\nAverage (all):,2.5,57",
            "平均值,2.5,56.7\n标准差,1.3,30.6\n最高,4,90",
            "Class average,2.5,56.7",
            "count,3,3\nmean,2.5,56.7\nmin,1.5,30\n50%,2,50",
            "Median,2,50\n\nStd. Dev.,1.3,30.6\nSource: a survey",
        ] {
            let text = DATA.to_owned() + closing;
            check(&[(&text, NAMED)]);
            assert_eq!(read(&text).notes().passed_count, closing.lines().filter(|line| !line.is_empty()).count());
        }
    }

    #[test]
    fn data_whose_label_looks_like_a_summary_is_kept() {
        const FOUR_ROWS: &str = "a=1.5 2 4 3 | b=30 50 90 90";
        check(&[
            (&format!("{DATA}Max,3,90"), FOUR_ROWS),
            (&format!("{DATA}SD,3,90"), FOUR_ROWS),
            (&format!("{DATA}Mean Girls,3,90"), FOUR_ROWS),
            (&format!("{DATA}Min,3,90\nMean,2.6,65"), FOUR_ROWS),
            ("firm,a,b\nShell,1.5,30\nTotal,2,50\nEni,4,90", NAMED),
            ("rating,a,b\nAverage,1.5,30\nGood,2,50\nAverage,4,90", NAMED),
        ]);
    }

    #[test]
    fn subtotals_are_passed_over() {
        check(&[("who,a,b\nAl,1.5,30\nBo,2,50\nTotal,3.5,80\nCy,4,90\nTotal,4,90\nGrand total,7.5,170", NAMED)]);
    }
}
