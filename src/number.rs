//! Numbers to text and back, and the rounding that makes them pleasant to read.

/// The nearest `f64` to a plain decimal such as `-1.5e3`, if that is what `text` is and the value is finite.
pub fn parse(text: &str) -> Option<f64> {
    text.parse().ok().filter(|value: &f64| value.is_finite())
}

/// The shortest text that reads back as `value`.
pub fn shortest(value: f64) -> String {
    if value == 0.0 || (1e-4..1e15).contains(&value.abs()) { value.to_string() } else { format!("{value:e}") }
}

/// A list as options spell it.
pub fn list(values: &[f64]) -> String {
    values.iter().map(|&value| shortest(value)).collect::<Vec<_>>().join(",")
}

/// `value`, rounded to a number of significant digits.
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
    let unit = libm::exp10(decade(value));
    let leading = [5.0, 2.0].into_iter().find(|leading| leading * unit <= value * (1.0 + 1e-12)).unwrap_or(1.0);
    significant(leading * unit, 1)
}

/// The exponent of `value`'s leading digit.
fn decade(value: f64) -> f64 {
    (libm::log10(value.abs()) + 1e-12).floor()
}

/// How far rounding errors may have carried a computed number of this size: a few hundred units in its last place.
pub fn rounding_error(value: f64) -> f64 {
    1e-13 * value.abs()
}

/// The dot product of two vectors.
pub fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// The vector from `from` to `to`.
pub fn difference(to: &[f64], from: &[f64]) -> Vec<f64> {
    to.iter().zip(from).map(|(to, from)| to - from).collect()
}

/// The point that lies `amount` times `direction` away from `from`.
pub fn along(from: &[f64], direction: &[f64], amount: f64) -> Vec<f64> {
    from.iter().zip(direction).map(|(from, direction)| from + amount * direction).collect()
}

/// The point that lies `fraction` of the way from `from` to `to`, in a plane.
pub fn between(from: [f64; 2], to: [f64; 2], fraction: f64) -> [f64; 2] {
    [from[0] + (to[0] - from[0]) * fraction, from[1] + (to[1] - from[1]) * fraction]
}

/// The size of a vector's largest component.
pub fn largest(vector: &[f64]) -> f64 {
    vector.iter().fold(0.0, |largest, value| value.abs().max(largest))
}

/// Halves a stretch a number of times, and keeps the half in which `rise` turns from falling to rising.
pub fn bisect(mut ends: [f64; 2], halvings: usize, rise: impl Fn(f64) -> f64) -> [f64; 2] {
    for _ in 0..halvings {
        let middle = (ends[0] + ends[1]) / 2.0;
        ends[usize::from(rise(middle) > 0.0)] = middle;
    }
    ends
}

/// The indices of `values`, from the least value to the greatest. Equal values keep their order.
///
/// Every sort goes through here, since each further use of the standard sort would be compiled, and downloaded, anew.
pub fn ranking(values: &[f64]) -> Vec<usize> {
    let mut order: Vec<usize> = (0..values.len()).collect();
    order.sort_unstable_by(|&a, &b| values[a].total_cmp(&values[b]).then(a.cmp(&b)));
    order
}

/// `values`, from the least to the greatest.
pub fn sorted(values: &[f64]) -> Vec<f64> {
    ranking(values).into_iter().map(|index| values[index]).collect()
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
}
