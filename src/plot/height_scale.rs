//! The scale on which a landscape's heights are shaded, contoured and drawn in 3-D.

use crate::{number::sorted, span::Span};

/// Maps heights to levels, from 0 at the lowest to 1 at the highest. The scale is logarithmic, so that it shows the
/// most detail in the valleys.
pub struct HeightScale {
    /// The heights worth showing. The spikes around a pole are left out.
    pub span: Span,
    /// The scale is close to linear up to this fraction of the span, and logarithmic above it.
    knee: f64,
}

impl HeightScale {
    /// A scale that suits these heights, or `None` if none of them is finite.
    pub fn of(heights: &[f64]) -> Option<Self> {
        let spread_out = heights.iter().step_by(heights.len() / 600 * 2 + 1);
        let sample = sorted(&spread_out.copied().filter(|height| height.abs() < f64::MAX / 8.0).collect::<Vec<_>>());
        let last = sample.len().checked_sub(1)?;
        let quantile = |fraction: f64| sample[(fraction * last as f64) as usize];
        let (all, bulk) = (Span::of(heights.iter().copied()), Span::new(quantile(0.04), quantile(0.96)));
        // An extreme height is a spike if it lies far outside the bulk of the heights, and also far from the next most
        // extreme ones. The second test keeps a narrow well, whose lowest heights lie close together.
        let is_spike = |end: f64, inner: f64, edge: f64| {
            (end - edge).abs() > 2.0 * bulk.length() && (end - inner).abs() > 0.3 * (end - edge).abs()
        };
        let runner_up = 3.0 / last.max(100) as f64;
        let wide = bulk.padded(0.4);
        let low = if is_spike(all.low, quantile(runner_up), bulk.low) { wide.low } else { all.low };
        let high = if is_spike(all.high, quantile(1.0 - runner_up), bulk.high) { wide.high } else { all.high };
        let span = if high > low { Span::new(low, high) } else { all };
        let fraction = span.fraction(quantile(0.25));
        Some(Self { span, knee: if fraction > 0.02 { fraction * fraction } else { 4e-4 } })
    }

    /// A height's level, from 0 to 1.
    pub fn level(&self, height: f64) -> f64 {
        // If all heights are equal, the level is 0. Multiplying by 0 gives that, and keeps NaN as NaN.
        let fraction = if self.span.length() > 0.0 { self.span.fraction(height).clamp(0.0, 1.0) } else { height * 0.0 };
        libm::log(1.0 + fraction / self.knee) / libm::log(1.0 + 1.0 / self.knee)
    }

    /// The heights that cut the scale into `bands` equal parts.
    pub fn thresholds(&self, bands: usize) -> Vec<f64> {
        let rise = libm::log(1.0 + 1.0 / self.knee) / bands as f64;
        (1..bands).map(|band| self.span.at(self.knee * (libm::exp(rise * band as f64) - 1.0))).collect()
    }
}
