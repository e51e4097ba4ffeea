//! The update rules, which turn a gradient into a step. They give the same numbers as PyTorch's `torch.optim`.

mod adagrad;
mod adam;
mod momentum;
mod nesterov;
mod plain;
mod rmsprop;

pub use self::{adagrad::AdaGrad, adam::Adam, momentum::Momentum, nesterov::Nesterov, plain::Plain, rmsprop::RmsProp};
use crate::named::{apply, named};

/// An update rule. It needs only the first method.
pub trait Optimizer {
    /// Moves θ one step, given the gradient there and the learning rate η.
    ///
    /// Each component is treated alone. That is how one long θ can hold many runs, each with the bits of its own run.
    fn update(&mut self, theta: &mut [f64], gradient: &[f64], eta: f64);

    /// The vectors that it carries from step to step. Each has one number for each component of θ.
    fn memory(&mut self) -> Vec<&mut Vec<f64>> {
        Vec::new()
    }

    /// The share of its velocity that it keeps from one step to the next.
    fn inertia(&self) -> f64 {
        0.0
    }

    /// The highest rate at which it is stable on a bowl, as a multiple of plain descent's.
    ///
    /// An adaptive optimizer has no such limit, since its steps are about η long whatever the slope is.
    fn stability(&self) -> Option<f64> {
        None
    }
}

/// The optimizers that the `optimizer` option can name.
#[apply(named!)]
pub(crate) enum OptimizerName {
    Gd,
    Momentum,
    Nesterov,
    Adagrad,
    Rmsprop,
    Adam,
}

impl OptimizerName {
    pub fn description(self) -> &'static Description {
        match self {
            Self::Gd => &plain::DESCRIPTION,
            Self::Momentum => &momentum::DESCRIPTION,
            Self::Nesterov => &nesterov::DESCRIPTION,
            Self::Adagrad => &adagrad::DESCRIPTION,
            Self::Rmsprop => &rmsprop::DESCRIPTION,
            Self::Adam => &adam::DESCRIPTION,
        }
    }
}

/// All that the options and the page need to know about an optimizer.
pub(crate) struct Description {
    /// Its name in a figure that is drawn without a page.
    pub title: &'static str,
    /// Its rule, as the page shows it and fills it in. The lines before θ's follow the order of [`Optimizer::memory`].
    pub rule: &'static [&'static str],
    pub parameters: &'static [Parameter],
    /// Makes the optimizer from the values of its parameters, in the same order.
    pub build: fn(&[f64]) -> Box<dyn Optimizer>,
    /// For an adaptive optimizer, the default η on a table as a share of y's size: with all rows, and with mini-batches.
    pub table_rates: Option<[f64; 2]>,
}

/// A number that tunes an optimizer.
pub(crate) struct Parameter {
    /// The option that sets it.
    pub option: &'static str,
    /// Its letter in the rule.
    pub symbol: &'static str,
    pub default: f64,
}

/// The optimizer of a run, with a value for each of its parameters.
#[derive(Clone, PartialEq)]
pub(crate) struct Method {
    pub name: OptimizerName,
    pub values: Vec<f64>,
}

impl Method {
    /// `given` looks up the value of an option, if it has one.
    pub fn new(name: OptimizerName, given: impl Fn(&str) -> Option<f64>) -> Self {
        let value = |parameter: &Parameter| given(parameter.option).unwrap_or(parameter.default);
        Self { name, values: name.description().parameters.iter().map(value).collect() }
    }

    /// Whether its steps are about η long, whatever the slope is.
    pub fn is_adaptive(&self) -> bool {
        self.build().stability().is_none()
    }

    /// An optimizer that has taken no step yet.
    pub fn build(&self) -> Box<dyn Optimizer> {
        (self.name.description().build)(&self.values)
    }
}
