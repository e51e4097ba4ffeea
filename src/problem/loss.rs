//! The loss that the options describe: an objective, and all that is needed to show it to a reader.

use std::{
    cell::{OnceCell, RefCell},
    rc::Rc,
};

use super::{
    defaults::{Defaults, Guess},
    outlook::Outlook,
    tuning::{self, Tuned},
};
use crate::{
    Error, Fault, Point,
    dataset::{Dataset, Features, Recipe, Sample, Scale},
    descent::Draws,
    formula::Formula,
    objective::{Convention, Hessian, Model, Objective, Quadratic},
    options::{Data, FunctionOptions, Landscape},
    table::Table,
    work::Progress,
};

pub struct Loss {
    pub objective: Rc<dyn Objective>,
    source: Source,
    pub defaults: Defaults,
    /// What it was built from, so that an equal request can share it.
    pub options: FunctionOptions,
    tuned: OnceCell<Option<Tuned>>,
    /// The outlooks from the usual start, and from the latest other one. A drag asks for them on every move.
    outlooks: RefCell<[Option<OutlookFrom>; 2]>,
    /// The rows that the latest mini-batch run drew, for the next to use again.
    pub(super) draws: RefCell<Option<Rc<Draws>>>,
}

/// A start, and the outlook from it.
type OutlookFrom = (Vec<f64>, Outlook);

enum Source {
    Formula(Rc<Formula>),
    Regression(Regression),
}

/// A model, with the data that it fits.
pub struct Regression {
    pub model: Rc<dyn Model>,
    pub features: Features,
    /// `None` for a reader's own table.
    pub sample: Option<Sample>,
    pub convention: Convention,
}

impl Loss {
    pub(super) async fn new(options: &FunctionOptions, progress: &Progress) -> Result<Self, Error> {
        let landscape = options.landscape();
        let preset = landscape.and_then(Landscape::preset);
        let (objective, defaults, source): (Rc<dyn Objective>, _, _) = match options
            .formula
            .as_deref()
            .or(preset.as_ref().map(|preset| preset.formula))
        {
            Some(text) => {
                let formula = Rc::new(Formula::parse(text)?);
                if options.data.is_some() {
                    let rival = if preset.is_some() { "objective" } else { "formula" };
                    return Err(Error::new("data", Fault::Conflict, &[&rival]));
                }
                let defaults = preset.map_or_else(|| Defaults::for_formula(&formula), Defaults::for_preset);
                let is_quadratic = landscape == Some(Landscape::Quadratic);
                (if is_quadratic { Rc::new(Quadratic) } else { formula.clone() }, defaults, Source::Formula(formula))
            }
            None => {
                let regression = Regression::new(options, progress).await?;
                (regression.model.clone(), Defaults::for_regression(&regression), Source::Regression(regression))
            }
        };
        Ok(Self {
            objective,
            source,
            defaults,
            options: options.clone(),
            tuned: OnceCell::new(),
            outlooks: RefCell::default(),
            draws: RefCell::default(),
        })
    }

    /// For a typed formula on which the usual start and rate fail, better ones. They are searched for only once.
    pub async fn tuned(&self, progress: &Progress) -> Option<&Tuned> {
        let formula = self.typed_formula()?;
        if self.tuned.get().is_none() {
            let tuned = tuning::tune(formula, &self.defaults, progress).await;
            self.tuned.get_or_init(|| tuned);
        }
        self.tuned.get()?.as_ref()
    }

    /// Whether [`tuned`](Self::tuned) has found anything. A scene has always asked it.
    pub fn is_tuned(&self) -> bool {
        self.tuned.get().is_some_and(Option::is_some)
    }

    /// The start and the rate that suit plain descent best, of those that are known.
    pub fn best_guess(&self) -> &Guess {
        self.tuned.get().and_then(Option::as_ref).map_or(&self.defaults.guess, |tuned| &tuned.guess)
    }

    /// For a formula, what is worth showing from a start.
    pub fn outlook_from(&self, start: &[f64]) -> Option<Outlook> {
        let (formula, mut outlooks) = (self.formula()?, self.outlooks.borrow_mut());
        let slot = &mut outlooks[usize::from(start != self.best_guess().theta)];
        slot.take_if(|(from, _)| from != start);
        Some(slot.get_or_insert_with(|| (start.into(), Outlook::from_start(formula, start))).1.clone())
    }

    /// The formula of a typed or built-in landscape.
    pub fn formula(&self) -> Option<&Rc<Formula>> {
        if let Source::Formula(formula) = &self.source { Some(formula) } else { None }
    }

    pub fn typed_formula(&self) -> Option<&Rc<Formula>> {
        self.formula().filter(|_| self.options.formula.is_some())
    }

    pub fn regression(&self) -> Option<&Regression> {
        if let Source::Regression(regression) = &self.source { Some(regression) } else { None }
    }

    /// The features, if they are scaled. Only then do working coordinates differ from θ.
    pub fn scaled_features(&self) -> Option<&Features> {
        Some(&self.regression()?.features).filter(|features| features.is_scaled())
    }

    /// The number of components in θ.
    pub fn dimension(&self) -> usize {
        self.objective.dimension()
    }

    /// What one component is called: `x`, `θ` or `θ₁`.
    pub fn symbol(&self, component: usize) -> String {
        if let Some(formula) = self.formula() {
            return formula.variables()[component].clone();
        }
        let subscript = |digit: u8| char::from_u32('₀' as u32 + u32::from(digit - b'0'));
        ['θ'].into_iter().chain(component.to_string().bytes().filter_map(subscript)).collect()
    }

    /// The least loss anywhere, if that is known.
    pub fn least(&self) -> Option<f64> {
        match &self.source {
            Source::Formula(formula) => formula.bowl()?.least_loss,
            Source::Regression(regression) => Some(regression.model.best_fit().loss),
        }
    }

    /// The greatest curvature at θ, which bounds the rates that are stable there.
    pub fn curvature_at(&self, theta: &[f64]) -> f64 {
        match &self.source {
            Source::Formula(formula) => Hessian::of(formula, theta).steepest(),
            Source::Regression(regression) => regression.model.best_fit().curvature.high,
        }
    }

    /// θ in the coordinates that descent moves in.
    pub fn to_working(&self, theta: &[f64]) -> Vec<f64> {
        let mut theta = theta.to_vec();
        self.scaled_features().inspect(|features| features.to_working(&mut theta));
        theta
    }

    /// Turns one or more θ, which lie end to end, from working coordinates back into their own units.
    pub fn to_own_units(&self, thetas: &mut [f64]) {
        if let Some(features) = self.scaled_features() {
            thetas.chunks_mut(features.dimension()).for_each(|theta| features.to_own_units(theta));
        }
    }

    /// A point of a descent, in its own units.
    pub fn point_in_own_units(&self, mut point: Point) -> Point {
        self.to_own_units(&mut point.theta);
        self.scaled_features().inspect(|features| features.gradient_to_own_units(&mut point.gradient));
        point
    }
}

impl Regression {
    async fn new(options: &FunctionOptions, progress: &Progress) -> Result<Self, Error> {
        let (dataset, sample) = match options.data.clone().unwrap_or(Data::Sample(Sample::Noisy100)) {
            Data::Sample(sample) => {
                (Dataset::new(sample.table(options.recipe(), &progress.part(0, 2)).await), Some(sample))
            }
            Data::Text(text) => (Dataset::new(Table::parse(&text)?), None),
            Data::Loaded(dataset) => (dataset, None),
        };
        let dataset = options.decimal.and_then(|mark| dataset.table.with_decimal(mark)).map_or(dataset, Dataset::new);
        let selection = dataset.table.select(options.x.as_deref(), options.y.as_deref())?;
        let summary = dataset.summary(selection, &progress.part(1, 2)).await?;

        let usual_scale = if sample.is_some_and(Sample::is_from_a_tutorial) { Scale::None } else { Scale::Standard };
        let usual_convention = if sample == Some(Sample::Line20) { Convention::HalfMse } else { Convention::Mse };
        let features = Features { dataset, summary, scale: options.scale.unwrap_or(usual_scale) };
        let convention = options.loss.unwrap_or(usual_convention);
        Ok(Self { model: options.model.build(features.clone(), convention), features, sample, convention })
    }

    /// The best θ, in its own units.
    pub fn exact(&self) -> &[f64] {
        &self.model.best_fit().theta
    }
}

impl FunctionOptions {
    /// The recipe of `noisy-100`.
    pub fn recipe(&self) -> Recipe {
        Recipe {
            points: self.points.unwrap_or(100),
            noise: self.noise.unwrap_or(1.0),
            seed: self.data_seed.unwrap_or(666),
        }
    }
}
