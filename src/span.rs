//! An interval of the number line.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    pub low: f64,
    pub high: f64,
}

impl Span {
    /// Holds nothing, until it is made to [`include`](Self::include) something.
    pub const EMPTY: Self = Self { low: f64::INFINITY, high: f64::NEG_INFINITY };

    pub const fn new(low: f64, high: f64) -> Self {
        Self { low, high }
    }

    pub fn around(middle: f64, reach: f64) -> Self {
        Self::new(middle - reach, middle + reach)
    }

    /// The least span that holds the finite `values`.
    pub fn of(values: impl IntoIterator<Item = f64>) -> Self {
        values.into_iter().fold(Self::EMPTY, Self::include)
    }

    pub fn include(self, value: f64) -> Self {
        if !value.is_finite() {
            return self;
        }
        let low = if value < self.low { value } else { self.low };
        Self::new(low, if value > self.high { value } else { self.high })
    }

    /// The least span that holds both.
    pub fn joined(self, other: Self) -> Self {
        self.include(other.low).include(other.high)
    }

    pub fn contains(self, value: f64) -> bool {
        self.low <= value && value <= self.high
    }

    pub fn length(self) -> f64 {
        self.high - self.low
    }

    /// The value that lies `fraction` of the way from low to high.
    pub fn at(self, fraction: f64) -> f64 {
        self.low + fraction * self.length()
    }

    /// The inverse of [`at`](Self::at).
    pub fn fraction(self, value: f64) -> f64 {
        (value - self.low) / self.length()
    }

    /// The middle of one of `count` equal cells.
    pub fn cell(self, index: usize, count: usize) -> f64 {
        self.at((index as f64 + 0.5) / count as f64)
    }

    /// Longer at each end by `fraction` of its length.
    pub fn padded(self, fraction: f64) -> Self {
        let margin = self.high * fraction - self.low * fraction;
        if margin >= 0.0 { Self::new(self.low - margin, self.high + margin) } else { self }
    }
}
