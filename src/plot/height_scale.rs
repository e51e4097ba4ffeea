//! The scale on which a landscape's heights are contoured, and the heights that are worth showing.

use crate::{
    number::{bisect, sorted, to_grain},
    span::Span,
};

/// Maps heights to levels, from 0 at the lowest to 1 at the highest. The scale is logarithmic, so that it shows the
/// most detail in the valleys.
pub struct HeightScale {
    /// The heights worth showing. The spikes around a pole are left out.
    pub span: Span,
    pub median: f64,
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
        let [bottom, median] = [0.01, 0.5].map(|share| span.fraction(quantile(share)));
        Some(Self { span, median: quantile(0.5), knee: knee(median).max(bottom).max(1e-12) })
    }

    /// A height's level, from 0 to 1.
    pub fn level(&self, height: f64) -> f64 {
        // If all heights are equal, the level is 0. Multiplying by 0 gives that, and keeps NaN as NaN.
        let fraction = if self.span.length() > 0.0 { self.span.fraction(height).clamp(0.0, 1.0) } else { height * 0.0 };
        libm::log(1.0 + fraction / self.knee) / libm::log(1.0 + 1.0 / self.knee)
    }

    /// Round heights that cut the scale into about `bands` equal parts.
    pub fn thresholds(&self, bands: usize) -> Vec<f64> {
        let rise = libm::log(1.0 + 1.0 / self.knee) / bands as f64;
        let height = |band: f64| self.span.at(self.knee * (libm::exp(rise * band) - 1.0));
        let round = |band: usize| roundest(Span::new(height(band as f64 - 0.3), height(band as f64 + 0.3)));
        let mut thresholds: Vec<f64> = (1..bands).filter_map(round).collect();
        thresholds.dedup_by(|later, earlier| later <= earlier);
        thresholds
    }
}

/// The knee that spreads the contours evenly over the map, given the median height as a fraction of the span.
///
/// Half of a bowl lies within 0.7 of its radius, so there the median gets that level. Hills and dales need no bending.
fn knee(median: f64) -> f64 {
    let level = (1.0 - median).clamp(0.5, 0.7);
    let too_straight =
        |power: f64| level - libm::log(1.0 + median / libm::exp10(power)) / libm::log(1.0 + libm::exp10(-power));
    libm::exp10(bisect([-12.0, 2.0], 12, too_straight)[0])
}

/// The number in a span that has the fewest digits, with a last digit of 5 or 2 preferred to any other.
fn roundest(span: Span) -> Option<f64> {
    let coarsest = libm::exp10(libm::log10(span.length()).ceil() + 1.0);
    let steps = [1.0, 0.5, 0.2, 0.1, 0.05, 0.02, 0.01].map(|share| share * coarsest);
    let multiple = |step: f64| to_grain((span.at(0.5) / step).round() * step, step / 10.0);
    steps.into_iter().filter(|step| step.is_normal()).map(multiple).find(|&value| span.contains(value))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::plot::contour::bands;

    #[test]
    fn no_band_takes_over_the_map_and_every_level_is_round() {
        let landscapes: [fn(f64, f64) -> f64; 4] = [
            |x, y| x * x + y * y,
            |x, y| x * x - y * y,
            |x, y| (x + 3.0 * y).exp() + (x - 3.0 * y).exp() + (-x).exp(),
            |x, y| 1e-9 * ((1.0 - x).powi(2) + 100.0 * (y - x * x).powi(2)),
        ];
        for (index, loss) in landscapes.into_iter().enumerate() {
            let heights: Vec<f64> =
                (0..3_600).map(|i| loss(f64::from(i % 60) / 10.0 - 3.0, f64::from(i / 60) / 10.0 - 3.0)).collect();
            let thresholds = HeightScale::of(&heights).unwrap().thresholds(11);
            let bands = bands(&heights, &thresholds);
            assert!(
                (0..11).all(|band| bands.iter().filter(|&&it| it == band).count() < 1_100),
                "{index}: {thresholds:?}"
            );
            assert!(thresholds.iter().all(|&it| it == crate::number::significant(it, 2)), "{thresholds:?}");
        }
    }
}
