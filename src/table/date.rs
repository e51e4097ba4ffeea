//! Dates. A column of them becomes the number of days since its earliest.

use chrono::{Datelike, Month, NaiveDate};

use super::notes::Citation;
use crate::{Error, Fault};

const SECONDS_IN_A_DAY: f64 = 86_400.0;

/// Where the year, the month and the day stand among a date's three numbers.
type Order = [usize; 3];
const YEAR_FIRST: Order = [0, 1, 2];
const DAY_FIRST: Order = [2, 1, 0];
const MONTH_FIRST: Order = [2, 0, 1];

/// A date as it was written, before its column has settled which number is the day.
#[derive(Clone, Copy)]
pub struct Date {
    numbers: [u16; 3],
    /// Whether the spelling alone shows the order. If so, `numbers` holds the year, the month and the day.
    is_settled: bool,
    /// The time of day.
    seconds: u32,
}

impl Date {
    /// Reads dates such as `2024-01-05`, `2024年1月`, `5/1/24` and `Jan 5, 2024`, with or without a time after them.
    pub fn read(text: &str) -> Option<Self> {
        let (text, seconds) = split_off_time(text)?;
        let mut parts = text.split(is_separator).filter(|part| !part.is_empty());
        let is_name = |month: &str| month.as_bytes()[0].is_ascii_alphabetic();
        let ([year, month, day], is_settled) = match (parts.next()?, parts.next()?, parts.next(), parts.next()) {
            (year, month, day, None) if is_full_year(year) => ([year, month, day.unwrap_or("1")], true),
            (month, year, None, _) if is_full_year(year) => ([year, month, "1"], true),
            (_, _, Some(year), _) if year.len() != 2 && !is_full_year(year) => return None,
            (month, day, Some(year), None) if is_name(month) => ([year, month, day], true),
            (day, month, Some(year), None) if is_name(month) => ([year, month, day], true),
            (first, second, Some(third), None) => ([first, second, third], false),
            _ => return None,
        };
        let month = month.parse().ok().or_else(|| Some(month.parse::<Month>().ok()?.number_from_month() as u16))?;
        let date = Self { numbers: [year.parse().ok()?, month, day.parse().ok()?], is_settled, seconds };
        [YEAR_FIRST, DAY_FIRST, MONTH_FIRST].into_iter().any(|order| date.day(order).is_some()).then_some(date)
    }

    /// The day, if it exists when the date is read in this order.
    fn day(self, order: Order) -> Option<NaiveDate> {
        let [year, month, day] = if self.is_settled { YEAR_FIRST } else { order }.map(|place| self.numbers[place]);
        let year = match year {
            // A year of two digits is taken to lie between 1950 and 2049.
            ..50 => 2000 + year,
            50..100 => 1900 + year,
            _ => year,
        };
        NaiveDate::from_ymd_opt(year.into(), month.into(), day.into())
    }
}

fn is_separator(character: char) -> bool {
    matches!(character, '-' | '/' | '.' | ',' | ' ' | '年' | '月' | '日' | '号')
}

fn is_full_year(text: &str) -> bool {
    matches!(text.as_bytes(), [b'1' | b'2', b'0'..=b'9', _, _])
}

/// Splits `2024-01-05 2:30 PM` into its date and the seconds since midnight. A time zone is ignored.
fn split_off_time(text: &str) -> Option<(&str, u32)> {
    let Some((head, tail)) = text.split_once(':') else { return Some((text, 0)) };
    let (date, hours) = head.rsplit_once([' ', 'T'])?;
    let two_digits = |start: usize| tail.get(start..start + 2)?.parse::<u32>().ok();
    let seconds = if tail.get(2..3) == Some(":") { two_digits(3)? } else { 0 };
    let hours = match (u32::from(hours.parse::<u8>().ok()?), tail.as_bytes()) {
        (hours, [.., b'A' | b'a', b'M' | b'm']) => hours % 12,
        (hours, [.., b'P' | b'p', b'M' | b'm']) => hours % 12 + 12,
        (hours, _) => hours,
    };
    Some((date, 3600 * hours + 60 * two_digits(0)? + seconds))
}

/// The dates of one column, as they arrive.
#[derive(Default)]
pub struct Dates {
    /// One for each row up to the last date so far.
    rows: Vec<Option<Date>>,
    /// How many rows have a date.
    pub count: usize,
    /// The first date whose spelling does not show its order.
    unsettled: Option<Citation>,
}

/// A column of dates as numbers.
pub struct Days {
    /// Days since the earliest date, or NaN in a row with no date.
    pub values: Vec<f64>,
    /// The earliest date, in days since the start of the year 1.
    pub origin: f64,
    /// Set if the column does not settle which number is the day.
    pub problem: Option<Error>,
}

impl Dates {
    /// Takes a cell if it is a date, and returns whether it was.
    pub fn push(&mut self, row: usize, line: usize, text: &str) -> bool {
        let Some(date) = Date::read(text) else { return false };
        self.rows.resize(row, None);
        self.rows.push(Some(date));
        self.count += 1;
        if !date.is_settled {
            self.unsettled.get_or_insert_with(|| Citation::new(line, text));
        }
        true
    }

    /// Reads every date in the one order that suits them all.
    pub fn finish(self) -> Days {
        let unsettled = || self.rows.iter().flatten().filter(|date| !date.is_settled);
        let mut orders = vec![YEAR_FIRST, DAY_FIRST, MONTH_FIRST];
        orders.retain(|&order| unsettled().all(|date| date.day(order).is_some()));
        let order = *orders.first().unwrap_or(&DAY_FIRST);
        // Two orders can both suit and still agree, as they do on 1/1/2020 and 1/1/2021.
        let agrees = |&other: &Order| unsettled().all(|date| date.day(other) == date.day(order));
        let is_settled = !orders.is_empty() && orders.iter().all(agrees);
        let problem = self.unsettled.filter(|_| !is_settled);

        let moment = |date: Date| {
            Some(f64::from(date.day(order)?.num_days_from_ce()) * SECONDS_IN_A_DAY + f64::from(date.seconds))
        };
        let mut values: Vec<f64> = self.rows.iter().map(|date| date.and_then(moment).unwrap_or(f64::NAN)).collect();
        let earliest = values.iter().copied().fold(f64::INFINITY, f64::min);
        values.iter_mut().for_each(|value| *value = (*value - earliest) / SECONDS_IN_A_DAY);
        let problem = problem.map(|date| Error::new("data", Fault::TableDateOrder, &[&date.line, &date.text]));
        Days { values, origin: earliest / SECONDS_IN_A_DAY, problem }
    }
}

/// Writes a number of days since the start of the year 1 as `2024-01-05`, with the time unless it is midnight.
pub fn write(days: f64) -> String {
    let seconds = (days * SECONDS_IN_A_DAY).round() as i64;
    let date = NaiveDate::from_num_days_from_ce_opt((seconds / 86_400) as i32).unwrap_or_default();
    let date = format!("{}-{:02}-{:02}", date.year(), date.month(), date.day());
    match seconds % 86_400 {
        0 => date,
        time => format!("{date} {:02}:{:02}:{:02}", time / 3600, time / 60 % 60, time % 60),
    }
}

#[cfg(test)]
mod tests {
    use super::super::testing::{check, choose, read};

    #[test]
    fn dates_count_days_since_the_earliest() {
        let spellings = [
            ["2024-02-13", "2024-01-05", "2024-03-01"],
            ["2024/2/13", "2024/1/5", "2024/3/1"],
            ["2024年2月13日", "2024年1月5日", "2024年3月"],
            ["13.02.2024", "05.01.2024", "01.03.2024"],
            ["2/13/24", "1/5/24", "3/1/24"],
            ["Feb 13, 2024", "5 January 2024", "01-Mar-24"],
        ];
        for [first, second, third] in spellings {
            let text = format!("day\tb\n{first}\t7\n{second}\t5\n{third}\t9");
            check(&[(&text, "day=39 0 56 | b=7 5 9")]);
            assert_eq!(read(&text).columns()[0].write(0.0), "2024-01-05");
        }
        check(&[
            ("t,b\n2024-01-05T06:00:00Z,1\n2024-01-05 6:00 PM,3\nsoon,4", "t=0 0.5 NaN | b=1 3 4"),
            ("t,b\n1/1/2023,1\n1/1/2024,3", "t=0 365 | b=1 3"),
            ("date,b\n20240131,1\n20240201,3", "date=0 1 | b=1 3"),
        ]);
    }

    #[test]
    fn an_order_that_the_column_does_not_settle_is_refused_if_the_dates_are_needed() {
        assert_eq!(choose("t,b\n1/2/2024,1\n1/3/2024,3", &[], None), "data: table date order [2] [1/2/2024]");
        assert_eq!(choose("t,b\n13/2/2024,1\n2/14/2024,3", &[], None), "data: table date order [2] [13/2/2024]");
        assert_eq!(choose("t,a,b\n1/2/2024,5,1\n1/3/2024,7,3", &[], None), "[2] → 3");
    }
}
