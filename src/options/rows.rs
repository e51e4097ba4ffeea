//! The option table. Each row gives an option's name, type, default and limits.
//!
//! A row is all that it takes to read the option from a call, an attribute and a link, to report its value to the page,
//! and to give it a TypeScript type. A default of `None` means that it depends on the loss or on other options.

use super::{Appearance, AtStep, Control, Data, Digits, Landscape, Options, Range, Spacing, View, value::Reader};
use crate::{
    Error, Schedule, Settings, StopRule,
    dataset::Scale,
    named::{apply, exported},
    objective::{Convention, ModelName},
    optimizer::OptimizerName,
    table::{Decimal, MAX_FEATURES, MAX_ROWS},
};

pub const MAX_STEPS: usize = 1_000_000;
const MAX_COMPARED: usize = 7;

/// Each row reads `name: Type = default => reader(limits)`, where the reader is a method of [`Reader`].
macro_rules! option_table {
    ($(
        $(#[$group_doc:meta])*
        $group:ident: $Group:ident {$(
            $(#[$doc:meta])*
            $name:ident: $type:ty = $default:expr => $reader:ident $(::<$choice:ty>)? ($($limit:expr),*);
        )+}
    )+) => {
        $(
            $(#[$group_doc])*
            #[apply(exported!)]
            #[derive(Clone, PartialEq)]
            pub struct $Group {
                $($(#[$doc])* pub $name: $type,)+
            }

            impl Default for $Group {
                fn default() -> Self {
                    Self { $($name: $default,)+ }
                }
            }
        )+

        pub const FIELDS: &[&str] = &[$($(stringify!($name),)+)+];

        impl Options {
            pub(super) fn set_field(&mut self, field: &str, value: &Reader) -> Result<(), Error> {
                $($(if field == stringify!($name) {
                    self.$group.$name = value.$reader $(::<$choice>)? ($($limit),*)?.into();
                })+)+
                Ok(())
            }
        }
    };
}

option_table! {
    /// The options that decide what J is.
    function: FunctionOptions {
        /// A built-in landscape, or `regression`.
        objective: Option<Landscape> = None => choice::<Landscape>();
        /// The loss in one or two variables, such as `x^2 + 4y^2`. It takes the place of `objective`.
        formula: Option<String> = None => string();
        /// A built-in data set's name, or a table. It implies regression.
        data: Option<Data> = None => data();
        /// The size of `noisy-100`.
        points: Option<usize> = None => whole(1, 1_000_000);
        /// The standard deviation of `noisy-100`'s noise.
        noise: Option<f64> = None => at_least_zero();
        /// NumPy's seed for `noisy-100`.
        data_seed: Option<u32> = None => seed();
        /// The features, by header or by column number from 1.
        x: Option<Vec<String>> = None => columns();
        /// The column to predict.
        y: Option<String> = None => string();
        /// A table's decimal mark. By default, the table's own numbers settle it.
        decimal: Option<Decimal> = None => choice::<Decimal>();
        /// What is fitted to the data.
        model: ModelName = ModelName::Linear => choice::<ModelName>();
        /// Whether the squared errors are divided by m or by 2m.
        loss: Option<Convention> = None => choice::<Convention>();
        /// Whether descent runs on standardised features.
        scale: Option<Scale> = None => choice::<Scale>();
    }

    /// The options that decide where descent starts, how it moves and when it stops.
    method: MethodOptions {
        /// The start. For regression, the intercept comes first.
        theta: Option<Vec<f64>> = None => numbers();
        /// The learning rate, above 0.
        eta: Option<f64> = None => above_zero();
        /// The update rule. It is plain descent by default.
        optimizer: Option<OptimizerName> = None => choice::<OptimizerName>();
        /// The share of its velocity that `momentum` or `nesterov` keeps.
        momentum: Option<f64> = None => below_one();
        /// RMSProp's smoothing. It is not the learning rate, which is `eta`.
        alpha: Option<f64> = None => below_one();
        /// Adam's smoothing of the gradient.
        beta1: Option<f64> = None => below_one();
        /// Adam's smoothing of the squared gradient.
        beta2: Option<f64> = None => below_one();
        /// What keeps an adaptive optimizer's divisor above zero.
        epsilon: Option<f64> = None => above_zero();
        /// How η changes as the run goes on.
        schedule: Schedule = Settings::default().schedule => choice::<Schedule>();
        /// What the `step` schedule multiplies η by.
        decay: f64 = Settings::default().decay => below_one();
        /// The number of steps between two decays.
        decay_every: usize = Settings::default().decay_every => whole(1, MAX_STEPS);
        /// The number of rows in each step's gradient. It is all of them by default.
        batch: Option<usize> = None => whole(1, MAX_ROWS);
        /// The number of random starts. Without `theta`, the run is the best of them.
        restarts: usize = 0 => whole(0, 1_000);
        /// The seed for `batch` and `restarts`.
        seed: u32 = 0 => seed();
        /// The rule that ends the run.
        stop: Option<StopRule> = None => choice::<StopRule>();
        /// The stop rule's threshold. Only `loss-below` may have a negative one.
        tolerance: Option<f64> = None => number();
        /// The step cap.
        max_steps: usize = Settings::default().max_steps => whole(0, MAX_STEPS);
        /// Where restarts are drawn from, and what `basins` maps: `[low, high]` or `[xLow, xHigh, yLow, yHigh]`.
        range: Option<Range> = None => range();
        /// The two components of θ, counted from 0, that a map shows.
        pair: Option<Vec<usize>> = None => wholes(0, MAX_FEATURES);
        /// For `basins`: `[columns]` or `[columns, rows]`.
        grid: Option<Vec<usize>> = None => wholes(1, 2_048);
    }

    /// The options that change the figure, and not the result.
    figure: FigureOptions {
        /// The pictures and readouts on show.
        views: Option<Vec<View>> = None => choices::<View>();
        /// What the reader of an element can change.
        controls: Option<Vec<Control>> = None => choices::<Control>();
        /// The step on show, or `none` for no run. It is the last by default.
        at_step: Option<AtStep> = None => at_step();
        /// More runs, each as a link's overrides: `["eta=0.001", "eta=0.8&theta=5"]`.
        compare: Vec<String> = Vec::new() => runs(MAX_COMPARED);
        /// Within `compare`: whether the run takes none of its settings from the reader's.
        frozen: bool = false => switch();
        /// Within `compare`: which of the compared runs' colours it has. By default, that of its place in the list.
        colour: Option<usize> = None => whole(1, MAX_COMPARED);
        /// A run's name in the pictures and tables.
        label: Option<String> = None => string();
        /// What the landscape shows, spelled as `range` is, or `fit` for the whole run. It changes no number.
        frame: Option<Range> = None => range();
        /// Whether the surface's height is J itself or its logarithm.
        height_axis: Spacing = Spacing::Linear => choice::<Spacing>();
        /// Whether the chart of the loss shows J itself, or the logarithm of J − min J.
        loss_axis: Spacing = Spacing::Log => choice::<Spacing>();
        /// Whether a fit shows how far each point is from the line.
        residuals: bool = false => switch();
        /// The significant digits in `steps`, `result` and `maths`. By default, they are as many as the run needs.
        digits: Option<Digits> = None => digits();
        /// Whether a contour map shows the downhill direction.
        arrows: bool = false => switch();
        /// The surface's turn and tilt, in degrees.
        camera: [f64; 2] = [-30.0, 38.0] => two_numbers();
        /// Whether an element plays its run once it is in sight.
        autoplay: bool = false => switch();
        /// The colours.
        theme: Option<Appearance> = None => choice::<Appearance>();
        /// A language tag, such as `en` or `zh`.
        lang: Option<String> = None => string();
    }
}

impl MethodOptions {
    /// The value that is given for one of an optimizer's parameters.
    pub fn parameter(&self, option: &str) -> Option<f64> {
        match option {
            "momentum" => self.momentum,
            "alpha" => self.alpha,
            "beta1" => self.beta1,
            "beta2" => self.beta2,
            "epsilon" => self.epsilon,
            _ => None,
        }
    }
}
