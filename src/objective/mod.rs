//! The loss J(θ): a formula, or least squares on a table.
//!
//! Descent moves in *working* coordinates. They are θ itself, except in regression on standardised features.

mod curvature;
mod defaults;
mod landscapes;
mod minima;
mod regression;
mod terrain;

use std::rc::Rc;

pub use curvature::Curvature;
pub use defaults::Defaults;
pub use landscapes::Landscape;
pub use minima::{Minima, Minimum};
pub use regression::{Convention, Dataset, Regression, Sample, Sampler, Scale, Summariser};

use crate::{
    Error,
    formula::Formula,
    lanes::{Lone, Rows, Sheet, all},
    options::ObjectiveOptions,
};

// One objective is built for a scene and shared, so a box around either variant would save nothing.
#[allow(clippy::large_enum_variant)]
pub enum Loss {
    Formula(Formula),
    Regression(Regression),
}

pub struct Objective {
    pub loss: Loss,
    /// `None` for a typed formula.
    pub landscape: Option<Landscape>,
    pub defaults: Defaults,
    /// What it was built from, so that an equal request can share it.
    pub options: ObjectiveOptions,
}

impl Objective {
    pub fn new(options: &ObjectiveOptions) -> Result<Rc<Self>, Error> {
        let has_recipe = options.points.is_some() || options.noise.is_some() || options.data_seed.is_some();
        let implied = if options.data.is_some() || has_recipe { Landscape::Regression } else { Landscape::Quadratic };
        let landscape = options.landscape.unwrap_or(implied);
        let (loss, defaults) = match (&options.formula, landscape.preset()) {
            (Some(text), _) => {
                let formula = Formula::parse(text)?;
                let defaults = Defaults::for_formula(&formula);
                (Loss::Formula(formula), defaults)
            }
            (None, Some(preset)) => (Loss::Formula(Formula::parse(preset.formula)?), Defaults::for_preset(preset)),
            (None, None) => {
                let regression = Regression::new(options)?;
                let defaults = Defaults::for_regression(&regression);
                (Loss::Regression(regression), defaults)
            }
        };
        if options.data.is_some() && matches!(loss, Loss::Formula(_)) {
            let rival = if options.formula.is_some() { "formula" } else { "objective" };
            return Err(Error::new("data", "conflict", &[&rival]));
        }
        let landscape = options.formula.is_none().then_some(landscape);
        Ok(Rc::new(Self { loss, landscape, defaults, options: options.clone() }))
    }

    pub fn formula(&self) -> Option<&Formula> {
        if let Loss::Formula(formula) = &self.loss { Some(formula) } else { None }
    }

    pub fn regression(&self) -> Option<&Regression> {
        if let Loss::Regression(regression) = &self.loss { Some(regression) } else { None }
    }

    /// Whether working coordinates differ from θ.
    pub fn is_scaled(&self) -> bool {
        self.regression().is_some_and(|regression| regression.scale == Scale::Standard)
    }

    /// The number of components in θ.
    pub fn dimension(&self) -> usize {
        self.defaults.theta.len()
    }

    /// What one component is called: `x`, `θ` or `θ₁`.
    pub fn symbol(&self, component: usize) -> String {
        if let Some(formula) = self.formula() {
            return formula.variables()[component].clone();
        }
        let subscript = |digit: u8| char::from_u32('₀' as u32 + u32::from(digit - b'0'));
        ['θ'].into_iter().chain(component.to_string().bytes().filter_map(subscript)).collect()
    }

    /// The loss and gradient at many points, in working coordinates.
    pub fn evaluate(&self, theta: &Sheet, loss: &mut Sheet, gradient: &mut Sheet) {
        match &self.loss {
            Loss::Formula(formula) => formula.evaluate(theta, loss, gradient),
            Loss::Regression(regression) => regression.evaluate(theta, loss, gradient),
        }
    }

    /// As [`evaluate`](Self::evaluate), and with the same bits.
    #[inline(always)]
    pub fn evaluate_lone(&self, theta: &Lone, loss: &mut Lone, gradient: &mut Lone) {
        match &self.loss {
            Loss::Formula(formula) => {
                let (value, [x, y]) = formula.at([theta.get(0), theta.get(1)]);
                (loss.row_mut(0)[0], gradient.row_mut(0)[0], gradient.row_mut(1)[0]) = (all(value), all(x), all(y));
            }
            Loss::Regression(regression) => regression.evaluate(theta, loss, gradient),
        }
    }

    /// The loss and gradient at one point, in working coordinates.
    pub fn at(&self, point: &[f64]) -> (f64, Vec<f64>) {
        let mut theta = Sheet::new(point.len(), 1);
        let (mut loss, mut gradient) = (Sheet::new(1, 1), theta.clone());
        theta.set_run(0, point);
        self.evaluate(&theta, &mut loss, &mut gradient);
        (loss.get(0, 0), gradient.run(0))
    }

    pub fn to_working(&self, theta: &mut [f64]) {
        if let Loss::Regression(regression) = &self.loss {
            regression.to_working(theta);
        }
    }

    #[inline(always)]
    pub fn to_own_units(&self, point: &mut [f64]) {
        if let Loss::Regression(regression) = &self.loss {
            regression.to_own_units(point);
        }
    }

    pub fn gradient_to_own_units(&self, gradient: &mut [f64]) {
        if let Loss::Regression(regression) = &self.loss {
            regression.gradient_to_own_units(gradient);
        }
    }

    /// The rate above which plain descent diverges from anywhere, 2/λmax. Only a bowl has one.
    pub fn eta_limit(&self) -> Option<f64> {
        match &self.loss {
            Loss::Formula(formula) => Some(2.0 / terrain::bowl(formula)?.steepest()),
            Loss::Regression(regression) => Some(2.0 / regression.steepest),
        }
    }

    /// The largest curvature at θ, which bounds the rates that are stable there.
    pub fn steepest_at(&self, theta: &[f64]) -> f64 {
        match &self.loss {
            Loss::Formula(formula) => Curvature::of(formula, terrain::pair(theta)).steepest(),
            Loss::Regression(regression) => regression.steepest,
        }
    }

    /// The least loss anywhere, where that is known.
    pub fn least_loss(&self) -> Option<f64> {
        match &self.loss {
            Loss::Formula(formula) => {
                let bottom = terrain::bowl(formula)?.newton_step(formula.at([0.0; 2]).1)?;
                Some(formula.at(bottom).0)
            }
            Loss::Regression(regression) => Some(regression.least_loss),
        }
    }

    /// Whether θ, in its own units, is near enough to a minimum to count as converged.
    pub fn is_minimum(&self, theta: &[f64]) -> bool {
        // Only a formula needs the loss and gradient, and its working coordinates are its own.
        let (loss, gradient) = self.at(theta);
        Minima::default().locate(self, theta, loss, &gradient).is_some()
    }

    /// Whether θ, which is no minimum, rests on a maximum or a saddle.
    pub fn is_stationary(&self, theta: &[f64]) -> bool {
        self.formula().is_some_and(|formula| terrain::is_stationary(formula, terrain::pair(theta)))
    }

    /// Whether the loss fails at θ for want of a definition, as against by overflow.
    pub fn is_undefined_at(&self, theta: &[f64]) -> bool {
        let is_finite = theta.iter().all(|value| value.is_finite());
        is_finite && self.formula().is_some_and(|formula| formula.is_undefined_at(terrain::pair(theta)))
    }
}
