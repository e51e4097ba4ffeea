//! Linear regression with an intercept, by least squares.

mod samples;
mod summary;
mod svd;

use std::rc::Rc;

pub use samples::Sample;
pub use summary::{Dataset, Summariser, Summary};

use crate::{
    Error,
    lanes::{Lanes, Shape, Sheet, all, each_row},
    named::named,
    options::{Data, ObjectiveOptions},
    random::Random,
    span::Span,
    table::Table,
};

named! {
    /// Whether the sum of squares is divided by m or by 2m.
    pub enum Convention { Mse = "mse", HalfMse = "half-mse", }
}

named! {
    pub enum Scale { Standard = "standard", None = "none", }
}

/// Standardised features whose mix has less variance than this are taken to repeat each other.
const DEPENDENT: f64 = 1e-22;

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

/// One group of runs, and the first component whose coefficient may not be zero.
#[derive(Clone, Copy)]
struct Place {
    shape: Shape,
    group: usize,
    first: usize,
}

/// `coefficients · θ ≈ target`.
struct Equation {
    coefficients: Vec<f64>,
    target: f64,
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

impl Summary {
    /// What a feature is divided by to standardise it. A constant one is only centred.
    pub fn unit(&self, feature: usize) -> f64 {
        if self.spread[feature] > 0.0 { self.spread[feature] } else { 1.0 }
    }

    /// A chosen column's root mean square, or 1 if it is all zeros.
    pub(super) fn magnitude(&self, column: usize) -> f64 {
        let size = (self.mean[column] * self.mean[column] + self.spread[column] * self.spread[column]).sqrt();
        if size > 0.0 { size } else { 1.0 }
    }

    /// The columns of a small matrix that stands in for the design matrix, the intercept's first.
    fn design(&self, scale: Scale) -> Vec<Vec<f64>> {
        let features = self.selection.x.len();
        let column = |j: usize| {
            let (top, unit) = if scale == Scale::Standard { (0.0, self.unit(j)) } else { (self.mean[j], 1.0) };
            [top].into_iter().chain(self.factor[j].iter().map(|value| value / unit)).collect()
        };
        let intercept = (0..features + 2).map(|row| f64::from(row == 0)).collect();
        [intercept].into_iter().chain((0..features).map(column)).collect()
    }

    fn standard_component(&self, theta: &[f64], component: usize) -> f64 {
        if component == 0 {
            theta[0] + dot(&theta[1..], &self.mean)
        } else {
            theta[component] * self.unit(component - 1)
        }
    }

    fn to_standard(&self, theta: &mut [f64]) {
        // The intercept goes first, while the weights that it needs are still in their own units.
        (0..theta.len()).for_each(|component| theta[component] = self.standard_component(theta, component));
    }

    fn to_own_units(&self, point: &mut [f64]) {
        point[1..].iter_mut().enumerate().for_each(|(j, weight)| *weight /= self.unit(j));
        point[0] -= dot(&point[1..], &self.mean);
    }
}

impl Regression {
    pub(super) fn new(options: &ObjectiveOptions) -> Result<Self, Error> {
        let (dataset, sample) = match options.data.clone().unwrap_or(Data::Sample(Sample::Noisy100)) {
            Data::Sample(sample) => (Dataset::new(sample.table(options)), Some(sample)),
            Data::Text(text) => (Dataset::new(Table::parse(&text)?), None),
            Data::Loaded(dataset) => (dataset, None),
        };
        let summary = dataset.summary(dataset.table.select(options.x.as_deref(), options.y.as_deref())?)?;
        let is_textbook = matches!(sample, Some(Sample::Line20 | Sample::Noisy100));
        let scale = options.scale.unwrap_or(if is_textbook { Scale::None } else { Scale::Standard });
        let usual = if sample == Some(Sample::Line20) { Convention::HalfMse } else { Convention::Mse };
        Ok(Self::solve(dataset, summary, sample, options.loss.unwrap_or(usual), scale))
    }

    fn solve(
        dataset: Rc<Dataset>,
        summary: Rc<Summary>,
        sample: Option<Sample>,
        convention: Convention,
        scale: Scale,
    ) -> Self {
        let dimension = summary.mean.len();
        let targets = [&summary.mean[dimension - 1..], &summary.factor[dimension - 1][..]].concat();

        let (mut exact, mut misfit, mut free_directions) = (vec![0.0; dimension], targets.clone(), Vec::new());
        for mode in svd::modes(summary.design(Scale::Standard)) {
            if mode.strength < DEPENDENT {
                free_directions.push(mode.direction);
                continue;
            }
            let amount = dot(&mode.image, &misfit) / mode.strength;
            exact.iter_mut().zip(&mode.direction).for_each(|(value, part)| *value += amount * part);
            misfit.iter_mut().zip(&mode.image).for_each(|(value, part)| *value -= amount * part);
        }
        summary.to_own_units(&mut exact);

        let design = summary.design(scale);
        let equation = |(row, &target): (usize, &f64)| Equation {
            coefficients: design.iter().map(|column| column[row]).collect(),
            target,
        };
        let equations = targets[..dimension].iter().enumerate().map(equation).collect();
        let weight = convention.weight();
        let curvatures: Vec<f64> = svd::modes(design).iter().map(|mode| 2.0 * weight * mode.strength).collect();
        let order = crate::number::ranking(&curvatures);
        let (shallowest, steepest) = (curvatures[order[free_directions.len()]], curvatures[order[dimension - 1]]);
        let least_loss = weight * dot(&misfit, &misfit);
        Self {
            dataset,
            summary,
            sample,
            convention,
            scale,
            exact,
            least_loss,
            steepest,
            shallowest,
            free_directions,
            equations,
            unexplained: targets[dimension] * targets[dimension],
        }
    }

    #[inline(always)]
    pub(super) fn evaluate(&self, shape: Shape, theta: &Sheet, loss: &mut Sheet, gradient: &mut Sheet) {
        let weight = self.convention.weight();
        for group in 0..shape.groups {
            let mut sum = all(self.unexplained);
            each_row!(shape, 0, |row| {
                let place = Place { shape, group, first: row };
                sum += self.equations[row].pull(2.0 * weight, place, theta, gradient, row == 0);
            });
            shape.row_mut(loss, 0)[group] = sum * all(weight);
        }
    }

    /// The gradient over `count` rows, drawn at random with replacement.
    #[inline(never)]
    pub fn sample_gradient(&self, count: usize, random: &mut Random, theta: &Sheet, gradient: &mut Sheet) {
        let (Summary { rows, selection, .. }, columns, shape) =
            (&*self.summary, self.dataset.table.columns(), theta.shape());
        let mut equation = Equation { coefficients: vec![1.0; shape.rows], target: 0.0 };
        let weight = 2.0 * self.convention.weight() / count as f64;
        for drawn in 0..count {
            let row = rows[random.below(rows.len())] as usize;
            for (j, &column) in selection.x.iter().enumerate() {
                equation.coefficients[j + 1] = self.working_feature(j, columns[column].values[row]);
            }
            equation.target = columns[selection.y].values[row];
            if shape.is_lone_pair() {
                equation.pull(
                    weight,
                    Place { shape: Shape::LONE_PAIR, group: 0, first: 0 },
                    theta,
                    gradient,
                    drawn == 0,
                );
                continue;
            }
            for group in 0..shape.groups {
                equation.pull(weight, Place { shape, group, first: 0 }, theta, gradient, drawn == 0);
            }
        }
    }

    #[inline(always)]
    fn working_feature(&self, j: usize, value: f64) -> f64 {
        if self.scale == Scale::Standard { (value - self.summary.mean[j]) / self.summary.unit(j) } else { value }
    }

    /// A bound on the curvature that any single row gives the loss.
    pub fn steepest_row(&self) -> f64 {
        let square = |(j, span): (usize, &Span)| {
            let farthest = self.working_feature(j, span.low).abs().max(self.working_feature(j, span.high).abs());
            farthest * farthest
        };
        let features = &self.summary.extent[..self.exact.len() - 1];
        2.0 * self.convention.weight() * (1.0 + features.iter().enumerate().map(square).sum::<f64>())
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

    pub fn to_working(&self, theta: &mut [f64]) {
        if self.scale == Scale::Standard {
            self.summary.to_standard(theta);
        }
    }

    /// One working coordinate of θ.
    pub fn working_component(&self, theta: &[f64], component: usize) -> f64 {
        if self.scale == Scale::Standard { self.summary.standard_component(theta, component) } else { theta[component] }
    }

    #[inline(always)]
    pub fn to_own_units(&self, point: &mut [f64]) {
        if self.scale == Scale::Standard {
            self.summary.to_own_units(point);
        }
    }

    pub fn gradient_to_own_units(&self, gradient: &mut [f64]) {
        if self.scale == Scale::Standard {
            for j in 1..gradient.len() {
                gradient[j] = gradient[j] * self.summary.unit(j - 1) + gradient[0] * self.summary.mean[j - 1];
            }
        }
    }

    /// Of all the θ that fit best, the nearest to `theta`.
    pub(super) fn nearest_exact(&self, theta: &[f64]) -> Vec<f64> {
        let mut offset: Vec<f64> = theta.iter().zip(&self.exact).map(|(value, exact)| value - exact).collect();
        self.summary.to_standard(&mut offset);
        let mut free = vec![0.0; theta.len()];
        for direction in &self.free_directions {
            let amount = dot(direction, &offset);
            free.iter_mut().zip(direction).for_each(|(value, part)| *value += amount * part);
        }
        self.summary.to_own_units(&mut free);
        free.iter().zip(&self.exact).map(|(free, exact)| free + exact).collect()
    }

    /// A component counts as zero below the size at which it explains a thousandth of y's spread.
    pub(super) fn floor(&self, component: usize) -> f64 {
        let (summary, y) = (&self.summary, self.exact.len() - 1);
        // A constant y has no spread to measure by.
        let spread = if summary.spread[y] > 0.0 { summary.spread[y] } else { summary.magnitude(y) };
        1e-3 * spread / component.checked_sub(1).map_or(1.0, |j| summary.unit(j))
    }

    /// How wide the loss's contours are along one working coordinate, relative to the others.
    pub(super) fn contour_width(&self, component: usize) -> f64 {
        let is_raw_feature = component > 0 && self.scale == Scale::None;
        if is_raw_feature { 1.0 / self.summary.magnitude(component - 1) } else { 1.0 }
    }

    /// A second derivative of the loss, in working coordinates.
    pub fn curvature(&self, i: usize, j: usize) -> f64 {
        let sum: f64 = self.equations.iter().map(|it| it.coefficients[i] * it.coefficients[j]).sum();
        2.0 * self.convention.weight() * sum
    }
}

impl Convention {
    fn weight(self) -> f64 {
        if self == Self::Mse { 1.0 } else { 0.5 }
    }
}

impl Equation {
    /// Adds this equation's share to the gradient, which the first one starts afresh. Returns the squared error.
    #[inline(always)]
    fn pull(&self, weight: f64, place: Place, theta: &Sheet, gradient: &mut Sheet, is_first: bool) -> Lanes {
        let Place { shape, group, first } = place;
        let (coefficients, mut error) = (&self.coefficients[..shape.rows], all(-self.target));
        each_row!(shape, first, |j| error += shape.row(theta, j)[group] * all(coefficients[j]));
        each_row!(shape, first, |j| {
            let slope = &mut shape.row_mut(gradient, j)[group];
            let share = error * all(weight * coefficients[j]);
            *slope = if is_first { share } else { *slope + share };
        });
        error * error
    }
}
