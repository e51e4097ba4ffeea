//! Numbers to text and back.

/// The nearest `f64` to a plain decimal such as `-1.5e3`, if that is what `text` is and the value is finite.
pub fn parse(text: &str) -> Option<f64> {
    text.parse().ok().filter(|value: &f64| value.is_finite())
}

/// The shortest text that reads back as `value`.
pub fn shortest(value: f64) -> String {
    value.to_string()
}
