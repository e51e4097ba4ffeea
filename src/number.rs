//! Numbers to text and back, and the rounding that makes them pleasant to read.

/// The nearest `f64` to a plain decimal such as `-1.5e3`, if that is what `text` is and the value is finite.
pub fn parse(text: &str) -> Option<f64> {
    // The browser has an exact parser already, and Rust's would add 14 KB to the download.
    #[cfg(target_arch = "wasm32")]
    let value = crate::wasm::parse_decimal(text);
    #[cfg(not(target_arch = "wasm32"))]
    let value = text.parse::<f64>().ok();
    value.filter(|value| value.is_finite())
}

/// The shortest text that reads back as `value`.
pub fn shortest(value: f64) -> String {
    if value == 0.0 || (1e-4..1e15).contains(&value.abs()) { value.to_string() } else { format!("{value:e}") }
}

/// A list as options spell it.
pub fn list(values: &[f64]) -> String {
    values.iter().map(|&value| shortest(value)).collect::<Vec<_>>().join(",")
}

/// `value` to so many significant digits.
pub fn significant(value: f64, digits: usize) -> f64 {
    parse(&format!("{value:.*e}", digits.clamp(1, 17) - 1)).unwrap_or(value)
}

/// `value` without the digits that are finer than `grain`.
pub fn to_grain(value: f64, grain: f64) -> f64 {
    let digits = decade(value) - decade(grain) + 1.0;
    if digits >= 1.0 { significant(value, digits as usize) } else { 0.0 }
}

/// The largest of 1, 2, 5, 10, 20… (and 0.5, 0.2…) that is at most `value`.
pub fn round_down(value: f64) -> f64 {
    let unit = power_of_ten(decade(value));
    let leading = [5.0, 2.0].into_iter().find(|leading| leading * unit <= value * (1.0 + 1e-12)).unwrap_or(1.0);
    significant(leading * unit, 1)
}

pub fn log10(value: f64) -> f64 {
    libm::log(value) / std::f64::consts::LN_10
}

pub fn power_of_ten(exponent: f64) -> f64 {
    libm::exp(exponent * std::f64::consts::LN_10)
}

/// The exponent of `value`'s leading digit.
fn decade(value: f64) -> f64 {
    (log10(value.abs()) + 1e-12).floor()
}

/// The indices of `values`, from the least value to the greatest.
pub fn ranking(values: &[f64]) -> Vec<usize> {
    // A heap, because the standard sort adds several kilobytes to the download.
    let ordered_bits = |value: f64| {
        // Floats order as their bits do, except that negative ones run backwards.
        let bits = value.to_bits() as i64;
        if bits < 0 { bits ^ i64::MAX } else { bits }
    };
    let keyed = values.iter().enumerate().map(|(index, &value)| (ordered_bits(value), index));
    let mut heap = std::collections::BinaryHeap::new();
    keyed.for_each(|entry| heap.push(entry));
    heap.into_sorted_vec().into_iter().map(|(_, index)| index).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounds_for_reading() {
        assert_eq!([0.0138, 0.001, 0.5, 7e30].map(round_down), [0.01, 0.001, 0.5, 5e30]);
        assert_eq!([1.23456, -1234.5, 0.004, 0.0].map(|value| to_grain(value, 0.02)), [1.23, -1234.5, 0.0, 0.0]);
        assert_eq!(list(&[0.1, -2.0, 1e-8, 1e300]), "0.1,-2,1e-8,1e300");
    }

    #[test]
    fn ranks_across_signs() {
        assert_eq!(ranking(&[0.5, -3.0, f64::INFINITY, -0.25, 0.0]), [1, 3, 4, 0, 2]);
    }
}
