//! Linear regression with an intercept, by least squares.

mod coordinates;
mod evaluate;
mod samples;
mod solve;
mod summary;
mod svd;

use std::rc::Rc;

use evaluate::Equation;
pub use evaluate::Sampler;
pub use samples::Sample;
pub use summary::{Dataset, Summariser, Summary};

use crate::{
    Error,
    named::named,
    options::{Data, ObjectiveOptions},
    table::Table,
};

named! {
    /// Whether the sum of squares is divided by m or by 2m.
    pub enum Convention { Mse = "mse", HalfMse = "half-mse", }
}

named! {
    pub enum Scale { Standard = "standard", None = "none", }
}

pub struct Regression {
    pub dataset: Rc<Dataset>,
    pub summary: Rc<Summary>,
    pub sample: Option<Sample>,
    pub convention: Convention,
    pub scale: Scale,
    /// The least-squares θ. Where features repeat each other, the one that shares their weight out evenly.
    pub exact: Vec<f64>,
    pub least_loss: f64,
    /// The greatest curvature, in working coordinates, and the least in any direction that matters.
    pub steepest: f64,
    pub shallowest: f64,
    /// Directions in standardised coordinates along which the fit does not change.
    free_directions: Vec<Vec<f64>>,
    /// The loss is the weighted sum of the squares of these triangular equations' errors, and of what no θ explains.
    equations: Vec<Equation>,
    unexplained: f64,
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

impl Regression {
    pub(super) fn new(options: &ObjectiveOptions) -> Result<Self, Error> {
        let (dataset, sample) = match options.data.clone().unwrap_or(Data::Sample(Sample::Noisy100)) {
            Data::Sample(sample) => (Dataset::new(sample.table(options)), Some(sample)),
            Data::Text(text) => (Dataset::new(Table::parse(&text)?), None),
            Data::Loaded(dataset) => (dataset, None),
        };
        let dataset = options.decimal.and_then(|mark| dataset.table.with_decimal(mark)).map_or(dataset, Dataset::new);
        let summary = dataset.summary(dataset.table.select(options.x.as_deref(), options.y.as_deref())?)?;
        let is_textbook = matches!(sample, Some(Sample::Line20 | Sample::Noisy100));
        let scale = options.scale.unwrap_or(if is_textbook { Scale::None } else { Scale::Standard });
        let usual = if sample == Some(Sample::Line20) { Convention::HalfMse } else { Convention::Mse };
        Ok(Self::solve(dataset, summary, sample, options.loss.unwrap_or(usual), scale))
    }

    /// The chosen columns: the features, then y.
    pub fn columns(&self) -> Vec<&[f64]> {
        summary::chosen_columns(&self.dataset.table, &self.summary.selection)
    }

    /// Where a chosen column stands in the table, and its header.
    pub fn source_of(&self, chosen: usize) -> (usize, &str) {
        let selection = &self.summary.selection;
        let index = *selection.x.get(chosen).unwrap_or(&selection.y);
        (index, &self.dataset.table.columns()[index].name)
    }

    pub fn skipped(&self) -> usize {
        self.dataset.table.len() - self.summary.rows.len()
    }

    /// Whether many θ fit equally well, because features repeat each other or outnumber the rows.
    pub fn is_underdetermined(&self) -> bool {
        !self.free_directions.is_empty()
    }

    /// The share of y's variance that a fit with this loss explains. Not a number if y is constant.
    pub fn r_squared(&self, loss: f64) -> f64 {
        let spread = self.summary.spread[self.exact.len() - 1];
        if spread > 0.0 { 1.0 - loss / self.convention.weight() / (spread * spread) } else { f64::NAN }
    }

    /// A component counts as zero below the size at which it explains a thousandth of y's spread.
    pub(super) fn floor(&self, component: usize) -> f64 {
        let (summary, y) = (&self.summary, self.exact.len() - 1);
        // A constant y has no spread to measure by.
        let spread = if summary.spread[y] > 0.0 { summary.spread[y] } else { summary.magnitude(y) };
        let unit = if component == 0 { 1.0 } else { summary.unit(component - 1) };
        1e-3 * spread / unit
    }
}

impl Convention {
    fn weight(self) -> f64 {
        if self == Self::Mse { 1.0 } else { 0.5 }
    }
}
