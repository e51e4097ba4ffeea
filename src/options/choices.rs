//! The values of options that are neither numbers nor names from the layers below.

use std::rc::Rc;

use crate::{
    dataset::{Dataset, Sample},
    named::{apply, exported, named},
    span::Span,
};

/// A built-in loss.
#[apply(named!)]
pub enum Landscape {
    Quadratic,
    Regression,
    TwoWells,
    Ripples,
    Plateau,
    Valley,
    Saddle,
    Rosenbrock,
    Himmelblau,
    Rastrigin,
}

/// A picture or a readout.
#[apply(named!)]
pub enum View {
    Landscape,
    Surface,
    Data,
    Fit,
    Loss,
    Basins,
    Sweep,
    Maths,
    Steps,
    Result,
}

/// Something that the reader of an element can change.
#[apply(named!)]
pub enum Control {
    None,
    All,
    Theta,
    Eta,
    Play,
    Optimizer,
    Stop,
    Formula,
    Data,
    Compare,
    Share,
}

/// A colour scheme.
#[apply(named!)]
pub enum Appearance {
    Auto,
    Light,
    Dark,
}

/// How an axis spaces the values of J.
#[apply(named!)]
pub enum Spacing {
    Linear,
    Log,
}

/// How many significant digits a table shows.
#[apply(exported!)]
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(target_arch = "wasm32", tsify(type = "number | \"all\""))]
pub enum Digits {
    /// As many as it takes to give the number exactly.
    All,
    #[serde(untagged)]
    Count(usize),
}

/// Where a table comes from. Only a sample's name is ever sent back to the page.
#[apply(exported!)]
#[derive(Clone, PartialEq)]
#[serde(untagged)]
pub enum Data {
    Sample(Sample),
    #[serde(skip)]
    Text(Rc<str>),
    #[serde(skip)]
    Loaded(Rc<Dataset>),
}

/// A part of the landscape.
#[apply(exported!)]
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(target_arch = "wasm32", tsify(type = "number[] | \"fit\""))]
pub enum Range {
    /// Whatever holds the whole run.
    Fit,
    /// One span, or one for each axis.
    #[serde(skip)]
    Fixed(Vec<Span>),
}

/// The step that is shown.
#[apply(exported!)]
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(target_arch = "wasm32", tsify(type = "number | \"none\""))]
pub enum AtStep {
    /// No run is shown.
    None,
    #[serde(untagged)]
    Step(usize),
}

/// A built-in landscape is a formula, with a range, a start and a rate that show it well.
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
