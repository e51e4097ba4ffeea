//! An axis whose span is always finite and above zero. The axes of plotters hang or panic on a diverging run's range.

use chrono::{Datelike, NaiveDate};

use crate::{
    number::{round_down, shortest, significant, to_grain},
    span::Span,
};

/// One side of a chart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Axis {
    /// The values that the axis covers. On a log axis, these and all other positions are the values' log₁₀.
    pub span: Span,
    /// How the ticks are placed and labelled.
    pub scale: Scale,
}

/// How an axis places and labels its ticks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scale {
    /// Ticks are round numbers.
    Linear,
    /// Linear, with ticks at whole numbers only.
    Count,
    /// Ticks are powers of ten, or round numbers if the span is short.
    Log,
    /// Positions are days, and ticks are dates.
    Dates {
        /// The date at position 0, in days since the start of the year 1.
        origin: f64,
    },
}

impl Axis {
    /// Makes an axis over `span`, which is widened or replaced if it is empty, infinite or not a number.
    pub fn new(span: Span, scale: Scale) -> Self {
        let [low, high] = [span.low, span.high].map(|end| end.clamp(-f64::MAX / 4.0, f64::MAX / 4.0));
        let (span, size) = (Span::new(low, high), low.abs().max(high.abs()));
        let least = (1e-10 * size).max(1e-290);
        let span = match span.length() {
            length if length >= least => span,
            length if length > 0.0 => Span::around(span.at(0.5), least),
            0.0 => Span::around(low, (0.1 * size).max(1.0)),
            _ => Span::new(0.0, 1.0),
        };
        Self { span, scale }
    }

    /// The same as [`new`](Self::new), with a linear scale.
    pub fn linear(span: Span) -> Self {
        Self::new(span, Scale::Linear)
    }

    /// Round positions and their labels, at most `room` of them.
    pub fn ticks(self, room: f64) -> Vec<(f64, String)> {
        let Span { low, high } = self.span;
        match self.scale {
            Scale::Log if high - low < 1.5 => {
                let values =
                    round_values(Self::linear(Span::new(libm::exp10(low), libm::exp10(high))).span, room / 2.0, 0.0);
                let ticks = values.into_iter().map(|value| (libm::log10(value), label(value)));
                ticks.filter(|(position, _)| self.span.contains(*position)).collect()
            }
            Scale::Log => {
                let power = |exponent: f64| match exponent.abs() < 300.0 {
                    true => label(significant(libm::exp10(exponent), 1)),
                    false => format!("1e{}", label(exponent)),
                };
                round_values(self.span, room, 1.0).into_iter().map(|exponent| (exponent, power(exponent))).collect()
            }
            Scale::Dates { origin } => {
                let ticks = date_ticks(Span::new(origin + low, origin + high), room);
                ticks.into_iter().map(|(day, label)| (day - origin, label)).collect()
            }
            scale => {
                let values = round_values(self.span, room, f64::from(scale == Scale::Count));
                values.into_iter().map(|value| (value, label(value))).collect()
            }
        }
    }
}

fn round_values(span: Span, room: f64, least_step: f64) -> Vec<f64> {
    let step = round_down(span.length() / room.clamp(5.0, 12.0) * 2.0).max(least_step);
    let slack = 1e-9 * step.min(span.length());
    let first = ((span.low - slack) / step).ceil();
    let multiples = (0..20).map(|index| (first + f64::from(index)) * step);
    multiples.take_while(|&value| value <= span.high + slack).map(|value| to_grain(value, step / 10.0)).collect()
}

/// Ticks at the starts of years, months, days or hours, whichever suit a span of days since the start of the year 1.
fn date_ticks(days: Span, room: f64) -> Vec<(f64, String)> {
    let least_step = days.length() / (room / 1.5).clamp(3.0, 8.0);
    let date = |day: f64| NaiveDate::from_num_days_from_ce_opt(day as i32).unwrap_or_default();
    let multiples = |step: f64, low: f64| (0..20).map(move |index| ((low / step).ceil() + f64::from(index)) * step);
    let round_step = |steps: &[f64], least: f64| steps.iter().copied().find(|&step| step >= least);

    let ticks: Vec<(f64, String)> = if let Some(step) =
        round_step(&[1.0, 5.0, 15.0, 60.0, 180.0, 360.0, 720.0], least_step * 1440.0)
    {
        let label = |minute: f64| match (date(minute / 1440.0), minute as u32 % 1440) {
            (date, 0) => format!("{:02}-{:02}", date.month(), date.day()),
            (_, time) => format!("{}:{:02}", time / 60, time % 60),
        };
        multiples(step, days.low * 1440.0).map(|minute| (minute / 1440.0, label(minute))).collect()
    } else if let Some(step) = round_step(&[1.0, 2.0, 7.0, 14.0], least_step) {
        let label = |date: NaiveDate| format!("{}-{:02}-{:02}", date.year(), date.month(), date.day());
        multiples(step, days.low).map(|day| (day, label(date(day)))).collect()
    } else {
        let months = least_step / 30.5;
        let step = round_step(&[1.0, 2.0, 3.0, 6.0, 12.0], months).unwrap_or(12.0 * round_down(months / 12.0 * 2.5));
        let tick = |months: f64| {
            let (year, month) = ((months / 12.0) as i32, months as u32 % 12 + 1);
            let label = if step < 12.0 { format!("{year}-{month:02}") } else { year.to_string() };
            Some((f64::from(NaiveDate::from_ymd_opt(year, month, 1)?.num_days_from_ce()), label))
        };
        let start = date(days.low);
        multiples(step, f64::from(12 * start.year()) + f64::from(start.month0())).filter_map(tick).collect()
    };
    ticks.into_iter().filter(|(day, _)| days.contains(*day)).collect()
}

/// A number as a figure prints it.
pub fn label(value: f64) -> String {
    // The sign plays no part in the choice, so that both ends of an axis are written alike.
    let (plain, exponential) = (shortest(value.abs()), format!("{:e}", value.abs()));
    let size = if plain.len() > exponential.len().max(6) { exponential } else { plain };
    let text = if value < 0.0 { format!("-{size}") } else { size };
    text.replace('-', "−")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels(low: f64, high: f64, scale: Scale) -> Vec<String> {
        Axis::new(Span::new(low, high), scale).ticks(8.0).into_iter().map(|(_, label)| label).collect()
    }

    #[test]
    fn labels_are_round_and_tell_ticks_apart() {
        assert_eq!(labels(-1.0, 6.0, Scale::Linear), ["−1", "0", "1", "2", "3", "4", "5", "6"]);
        assert_eq!(labels(0.0, 1e-7, Scale::Linear), ["0", "2e−8", "4e−8", "6e−8", "8e−8", "1e−7"]);
        assert_eq!([-1e5, 1e5, -1e6].map(label), ["−100000", "100000", "−1e6"]);
        assert_eq!(labels(0.0, 2.0, Scale::Count), ["0", "1", "2"]);
        assert_eq!(labels(-3.5, 0.5, Scale::Log), ["0.001", "0.01", "0.1", "1"]);
        assert_eq!(labels(libm::log10(2.0), libm::log10(8.1), Scale::Log), ["2", "4", "6", "8"]);
    }

    #[test]
    fn dates_fall_on_the_starts_of_years_months_days_or_hours() {
        let origin = f64::from(NaiveDate::from_ymd_opt(2024, 1, 1).unwrap().num_days_from_ce());
        let dates = |low, high| labels(low, high, Scale::Dates { origin });
        assert_eq!(dates(-100.0, 3000.0), ["2024", "2026", "2028", "2030", "2032"]);
        assert_eq!(dates(-6.0, 97.0), ["2024-01", "2024-02", "2024-03", "2024-04"]);
        assert_eq!(dates(-0.2, 3.2), ["2024-01-01", "2024-01-02", "2024-01-03", "2024-01-04"]);
        assert_eq!(dates(-0.1, 0.8), ["01-01", "6:00", "12:00", "18:00"]);
        assert_eq!(Axis::new(Span::new(1.0, 97.0), Scale::Dates { origin }).ticks(8.0)[0], (31.0, "2024-02".into()));
    }

    #[test]
    fn no_tick_lies_off_a_span_that_holds_no_whole_number() {
        assert!(labels(1e-14, 1e-12, Scale::Count).is_empty());
        assert!(labels(-1e-12, -1e-14, Scale::Count).is_empty());
    }

    #[test]
    fn any_span_becomes_a_usable_one() {
        let ends = [0.0, 1.0, -1e-320, 1e300, f64::MAX, f64::MIN, f64::INFINITY, f64::NAN];
        for (low, high) in ends.iter().flat_map(|&low| ends.map(|high| (low, high))) {
            let axis = Axis::linear(Span::new(low, high));
            assert!(axis.span.length().is_finite() && axis.span.length() > 0.0, "{low} {high}");
            assert!(!axis.ticks(8.0).is_empty(), "{low} {high}");
        }
    }
}
