//! Every option's name and limits, once. Calls, attributes and links all arrive here as text.

pub mod link;
mod value;

use std::rc::Rc;

pub use value::Value;

use crate::{
    Error,
    descent::{Optimizer, Schedule, StopRule},
    named::{Named, named},
    objective::{Convention, Dataset, Landscape, Sample, Scale},
    span::Span,
    table::Decimal,
};

pub const MAX_STEPS: usize = 1_000_000;
const MAX_POINTS: usize = 1_000_000;
const MAX_RESTARTS: usize = 1_000;
const MAX_GRID: usize = 2_048;
const MAX_COMPARED: usize = 7;

named! {
    /// An option's name, as attributes and links spell it.
    pub enum Name {
        Objective = "objective", Formula = "formula", Data = "data", Points = "points", Noise = "noise",
        DataSeed = "data-seed", X = "x", Y = "y", Loss = "loss", Scale = "scale", Decimal = "decimal",
        Theta = "theta", Eta = "eta", Optimizer = "optimizer", Momentum = "momentum", Alpha = "alpha",
        Beta1 = "beta1", Beta2 = "beta2", Epsilon = "epsilon", Schedule = "schedule", Decay = "decay",
        DecayEvery = "decay-every", Batch = "batch", Restarts = "restarts", Seed = "seed",
        Stop = "stop", Tolerance = "tolerance", MaxSteps = "max-steps", Range = "range", Grid = "grid",
        Views = "views", Controls = "controls", AtStep = "at-step", Compare = "compare", Pair = "pair",
        Arrows = "arrows", Camera = "camera", Autoplay = "autoplay", Theme = "theme", Lang = "lang",
    }
}

named! {
    pub enum View {
        Landscape = "landscape", Surface = "surface", Data = "data", Fit = "fit", Loss = "loss", Basins = "basins",
        Sweep = "sweep", Maths = "maths", Steps = "steps", Result = "result",
    }
}

named! {
    pub enum Control {
        None = "none", All = "all", Theta = "theta", Eta = "eta", Play = "play", Optimizer = "optimizer",
        Stop = "stop", Formula = "formula", Data = "data", Compare = "compare", Share = "share",
    }
}

named! {
    pub enum Appearance { Auto = "auto", Light = "light", Dark = "dark", }
}

#[derive(Clone, PartialEq)]
pub enum Data {
    Sample(Sample),
    Text(Rc<str>),
    Loaded(Rc<Dataset>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Range {
    /// Frame the whole run.
    Fit,
    /// One span, or one for each axis.
    Fixed(Vec<Span>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum AtStep {
    #[default]
    Last,
    Step(usize),
    /// Show no run.
    None,
}

/// The options that decide what J is.
#[derive(Clone, Default, PartialEq)]
pub struct ObjectiveOptions {
    pub landscape: Option<Landscape>,
    pub formula: Option<String>,
    pub data: Option<Data>,
    pub points: Option<usize>,
    pub noise: Option<f64>,
    pub data_seed: Option<u32>,
    pub x: Option<Vec<String>>,
    pub y: Option<String>,
    pub loss: Option<Convention>,
    pub scale: Option<Scale>,
    pub decimal: Option<Decimal>,
}

/// The options that decide how descent moves and when it stops.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct MethodOptions {
    pub eta: Option<f64>,
    pub optimizer: Option<Optimizer>,
    pub momentum: Option<f64>,
    pub alpha: Option<f64>,
    pub beta1: Option<f64>,
    pub beta2: Option<f64>,
    pub epsilon: Option<f64>,
    pub schedule: Option<Schedule>,
    pub decay: Option<f64>,
    pub decay_every: Option<usize>,
    pub batch: Option<usize>,
    pub seed: u32,
    pub stop: Option<StopRule>,
    pub tolerance: Option<f64>,
    pub max_steps: Option<usize>,
}

/// The options that change the picture and not the result.
#[derive(Clone, Default)]
pub struct FigureOptions {
    pub views: Option<Vec<View>>,
    pub controls: Option<Vec<Control>>,
    pub at_step: AtStep,
    pub compare: Vec<String>,
    /// Which two components of θ the map shows.
    pub pair: Option<Vec<usize>>,
    pub arrows: bool,
    camera: Option<[f64; 2]>,
    pub autoplay: bool,
    pub theme: Option<Appearance>,
}

/// What the caller asked for. Whatever is left out takes the objective's default.
#[derive(Clone, Default)]
pub struct Options {
    pub objective: ObjectiveOptions,
    pub method: MethodOptions,
    pub theta: Option<Vec<f64>>,
    pub restarts: usize,
    pub range: Option<Range>,
    pub grid: Option<Vec<usize>>,
    pub figure: FigureOptions,
}

impl FigureOptions {
    /// The surface's turn and tilt, in degrees.
    pub fn camera(&self) -> [f64; 2] {
        self.camera.unwrap_or([-30.0, 38.0])
    }
}

impl Name {
    /// Reads either spelling: `max-steps` or `maxSteps`.
    pub fn find(spelling: &str) -> Option<Self> {
        fn letters(text: &str) -> impl Iterator<Item = u8> {
            text.bytes().filter(|&byte| byte != b'-').map(|byte| byte.to_ascii_lowercase())
        }
        Self::ALL.iter().copied().find(|name| letters(name.name()).eq(letters(spelling)))
    }
}

impl Options {
    /// Reads options as a link spells them, such as `data=line-20&theta=1,1`.
    pub fn from_link(query: &str) -> Result<Self, Error> {
        Self::default().with_link(query)
    }

    /// These options, overridden by a link's. Unknown names are passed over, since sites add their own.
    pub fn with_link(&self, query: &str) -> Result<Self, Error> {
        let mut options = self.clone();
        for (name, text) in link::parse(query) {
            options.set(&name, Value::Text(&text))?;
        }
        Ok(options)
    }

    /// Sets one option, or leaves everything as it was and says why not.
    pub fn set(&mut self, spelling: &str, value: Value) -> Result<(), Error> {
        let name = Name::find(spelling).ok_or_else(|| Error::new(spelling, "unknown-option", &[]))?;
        let value = value::Reader { option: spelling, value };
        let Self { objective, method, figure, .. } = self;
        match name {
            Name::Objective => objective.landscape = Some(value.choice()?),
            Name::Formula => objective.formula = Some(value.text()?.into()),
            Name::Data => objective.data = Some(value.data()?),
            Name::Points => objective.points = Some(value.whole(1, MAX_POINTS)?),
            Name::Noise => objective.noise = Some(value.at_least_zero()?),
            Name::DataSeed => objective.data_seed = Some(value.seed()?),
            Name::X => objective.x = Some(value.items(&[',', '，']).into_iter().map(String::from).collect()),
            Name::Y => objective.y = Some(value.text()?.into()),
            Name::Loss => objective.loss = Some(value.choice()?),
            Name::Scale => objective.scale = Some(value.choice()?),
            Name::Decimal => objective.decimal = Some(value.choice()?),

            Name::Eta => method.eta = Some(value.above_zero()?),
            Name::Optimizer => method.optimizer = Some(value.choice()?),
            Name::Momentum => method.momentum = Some(value.fraction()?),
            Name::Alpha => method.alpha = Some(value.fraction()?),
            Name::Beta1 => method.beta1 = Some(value.fraction()?),
            Name::Beta2 => method.beta2 = Some(value.fraction()?),
            Name::Epsilon => method.epsilon = Some(value.above_zero()?),
            Name::Schedule => method.schedule = Some(value.choice()?),
            Name::Decay => method.decay = Some(value.fraction()?),
            Name::DecayEvery => method.decay_every = Some(value.whole(1, MAX_STEPS)?),
            Name::Batch => method.batch = Some(value.whole(1, crate::table::MAX_ROWS)?),
            Name::Seed => method.seed = value.seed()?,
            Name::Stop => method.stop = Some(value.choice()?),
            // Its sign is checked with the rule, since `loss-below` may aim at a negative loss.
            Name::Tolerance => method.tolerance = Some(value.number()?),
            Name::MaxSteps => method.max_steps = Some(value.whole(0, MAX_STEPS)?),

            Name::Theta => self.theta = Some(value.numbers()?),
            Name::Restarts => self.restarts = value.whole(0, MAX_RESTARTS)?,
            Name::Range => self.range = Some(value.range()?),
            Name::Grid => self.grid = Some(value.wholes(1, MAX_GRID)?),

            Name::Views => figure.views = Some(value.choices()?),
            Name::Controls => figure.controls = Some(value.choices()?),
            Name::AtStep => figure.at_step = value.at_step()?,
            Name::Compare => figure.compare = value.compared()?,
            Name::Pair => figure.pair = Some(value.wholes(0, crate::table::MAX_FEATURES)?),
            Name::Arrows => figure.arrows = value.switch(),
            Name::Camera => figure.camera = Some(value.two_numbers()?),
            Name::Autoplay => figure.autoplay = value.switch(),
            Name::Theme => figure.theme = Some(value.choice()?),
            // The words are the page's business.
            Name::Lang => {}
        }
        Ok(())
    }
}
