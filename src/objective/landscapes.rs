//! The built-in landscapes. Each is only a formula, with a range, a start and a rate that show it well.

use crate::{named::named, span::Span};

named! {
    pub enum Landscape {
        Quadratic = "quadratic", Regression = "regression", TwoWells = "two-wells", Ripples = "ripples",
        Plateau = "plateau", Valley = "valley", Saddle = "saddle", Rosenbrock = "rosenbrock",
        Himmelblau = "himmelblau", Rastrigin = "rastrigin",
    }
}

pub struct Preset {
    pub formula: &'static str,
    pub range: Vec<Span>,
    pub theta: Vec<f64>,
    pub eta: f64,
}

impl Landscape {
    /// `None` for regression, whose landscape comes from data.
    pub fn preset(self) -> Option<Preset> {
        let (formula, range, theta, eta): (_, &[f64], &[f64], _) = match self {
            Self::Regression => return None,
            Self::Quadratic => ("(θ − 2.5)² − 1", &[-1.0, 6.0], &[0.0], 0.1),
            Self::TwoWells => ("θ^4 − 2θ² + 0.5θ", &[-1.8, 1.8], &[1.65], 0.02),
            Self::Ripples => ("0.15θ² + sin(3θ)", &[-5.0, 5.0], &[4.4], 0.05),
            Self::Plateau => ("1 − exp(−θ²)", &[-5.0, 5.0], &[2.5], 0.2),
            Self::Valley => ("x² + 25y²", &[-4.5, 1.5, -1.5, 1.5], &[-4.0, 1.0], 0.005),
            Self::Saddle => ("x² − y² + y^4/4", &[-2.5, 2.5, -2.2, 2.2], &[2.0, 0.0], 0.1),
            Self::Rosenbrock => ("(1 − x)² + 100(y − x²)²", &[-2.0, 2.0, -0.8, 2.0], &[-1.2, 1.0], 0.0015),
            Self::Himmelblau => ("(x² + y − 11)² + (x + y² − 7)²", &[-5.0, 5.0, -5.0, 5.0], &[0.0, 0.0], 0.005),
            Self::Rastrigin => ("20 + x² + y² − 10cos(2πx) − 10cos(2πy)", &[-3.5, 3.5, -2.5, 2.5], &[2.4, 1.3], 0.001),
        };
        let range = range.chunks(2).map(|ends| Span::new(ends[0], ends[1])).collect();
        Some(Preset { formula, range, theta: theta.into(), eta })
    }
}
