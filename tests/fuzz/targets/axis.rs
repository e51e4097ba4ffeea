//! Any two floats make an axis with a usable span, whose ticks ascend within it and have labels that differ.
#![no_main]

use descent::internals::{Axis, Scale, Span};

libfuzzer_sys::fuzz_target!(|input: (f64, f64, u8, u8)| {
    let (low, high, scale, room) = input;
    let axis = Axis::new(Span::new(low, high), [Scale::Linear, Scale::Count, Scale::Log][usize::from(scale % 3)]);
    assert!(axis.span.length().is_finite() && axis.span.length() > 0.0);
    let ticks = axis.ticks(f64::from(room) / 8.0);
    for (position, label) in &ticks {
        assert!(axis.span.padded(1e-4).contains(*position), "{position} is off {axis:?}");
        assert!(!label.contains("NaN") && !label.contains("inf"), "{label} on {axis:?}");
    }
    assert!(ticks.windows(2).all(|pair| pair[0].0 < pair[1].0 && pair[0].1 != pair[1].1), "{ticks:?} on {axis:?}");
});
