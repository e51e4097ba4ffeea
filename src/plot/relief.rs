//! Which heights of a landscape to show, and how to space them.

use crate::{number::ranking, span::Span};

/// A scale from the lowest ground (0) to the highest (1) that spends its detail on the valleys.
pub struct Relief {
    /// The heights worth showing. The spikes around a pole are left out.
    pub span: Span,
    /// Heights count in proportion up to about this far above the lowest, and by their logarithm beyond.
    knee: f64,
}

impl Relief {
    /// `None` if the loss is defined nowhere.
    pub fn of(heights: &[f64]) -> Option<Self> {
        let spread_out = heights.iter().step_by(heights.len() / 600 * 2 + 1);
        let sample: Vec<f64> = spread_out.copied().filter(|height| height.abs() < f64::MAX / 8.0).collect();
        let order = ranking(&sample);
        let last = order.len().checked_sub(1)?;
        let quantile = |share: f64| sample[order[(share * last as f64) as usize]];
        let (all, bulk) = (Span::of(heights.iter().copied()), Span::new(quantile(0.04), quantile(0.96)));
        // A narrow well is as far below the bulk as a pole is, but only a pole goes on falling between samples.
        let is_spike = |end: f64, inner: f64, edge: f64| {
            (end - edge).abs() > 2.0 * bulk.length() && (end - inner).abs() > 0.3 * (end - edge).abs()
        };
        let runner_up = 3.0 / last.max(100) as f64;
        let wide = bulk.padded(0.4);
        let low = if is_spike(all.low, quantile(runner_up), bulk.low) { wide.low } else { all.low };
        let high = if is_spike(all.high, quantile(1.0 - runner_up), bulk.high) { wide.high } else { all.high };
        let span = if high > low { Span::new(low, high) } else { all };
        let share = span.fraction(quantile(0.25));
        Some(Self { span, knee: if share > 0.02 { share * share } else { 4e-4 } })
    }

    pub fn level(&self, height: f64) -> f64 {
        // On level ground, multiplying by zero keeps an undefined height undefined.
        let share = if self.span.length() > 0.0 { self.span.fraction(height).clamp(0.0, 1.0) } else { height * 0.0 };
        libm::log(1.0 + share / self.knee) / libm::log(1.0 + 1.0 / self.knee)
    }

    /// The heights that cut the scale into `bands` equal parts.
    pub fn thresholds(&self, bands: usize) -> Vec<f64> {
        let rise = libm::log(1.0 + 1.0 / self.knee) / bands as f64;
        (1..bands).map(|band| self.span.at(self.knee * (libm::exp(rise * band as f64) - 1.0))).collect()
    }
}
