//! The scene that one element shows, with what it keeps from frame to frame.

use std::rc::Rc;

use strum::VariantArray;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{calls::Options, job::Job, report::SceneReport, results::RunResult, to_js};
use crate::{
    Point, Scene,
    formula::Formula,
    named::{Named, apply, exported},
    optimizer::OptimizerName,
    options::{AtStep, View},
    plot::{
        self, Figure, Theme,
        reading::Reading,
        theme::{Role, Word},
    },
    scene::{self, Maps, Replay, Update},
    span::Span,
};

#[wasm_bindgen]
pub struct LiveScene {
    pub(super) scene: Scene,
    maps: Maps,
    theme: Theme,
    /// Counts the changes that outdate every backdrop.
    pub(super) revision: u32,
    replay: Option<Replay>,
    reading: Option<Reading>,
    /// Whether a drag is under way.
    #[wasm_bindgen(js_name = isDragged)]
    pub is_dragged: bool,
}

/// A reading, as the page needs it.
#[apply(exported!)]
pub struct Readout {
    lines: Vec<String>,
    /// The step's number, if it lies on a path.
    step: Option<usize>,
}

/// A scene that has been worked out, and is not on show yet.
#[wasm_bindgen]
pub struct NextScene(Scene);

#[wasm_bindgen]
impl LiveScene {
    /// It starts as the default landscape, with no run on it.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Result<Self, JsValue> {
        let mut options = crate::Options::default();
        options.figure.at_step = Some(AtStep::None);
        Ok(Self::showing(Scene::new(&options)?))
    }

    /// The scene for some options, worked out at once.
    pub fn of(options: &Options) -> Result<Self, JsValue> {
        Ok(Self::showing(Scene::new(&options.0)?))
    }

    /// The same scene, for an export to work on while the reader goes on dragging.
    pub fn copy(&self) -> Self {
        Self::showing(self.scene.clone())
    }

    fn showing(scene: Scene) -> Self {
        let mut maps = Maps::default();
        maps.follow(&scene);
        Self { scene, maps, theme: Theme::new(false), revision: 0, replay: None, reading: None, is_dragged: false }
    }

    /// Begins to work out the scene for new options. The job gives a `NextScene`.
    pub fn prepare(&self, options: &Options) -> Job {
        let (options, earlier) = (options.0.clone(), self.scene.runs.clone());
        Job::new(async move |progress| Ok(NextScene(Scene::after(&options, &earlier, progress).await?).into()))
    }

    pub fn show(&mut self, NextScene(mut scene): NextScene) {
        scene.scatter = self.scene.scatter;
        self.revision += u32::from(!scene.has_backdrops_of(&self.scene));
        self.maps.follow(&scene);
        self.replay.take_if(|_| !Rc::ptr_eq(&scene.runs[0], &self.scene.runs[0]));
        (self.scene, self.reading) = (scene, None);
    }

    /// Begins the search for a fix. The job gives a `Fix`, or nothing if there is nothing to fix.
    #[wasm_bindgen(js_name = findFix)]
    pub fn find_fix(&self) -> Job {
        let scene = self.scene.clone();
        Job::new(async move |progress| {
            let fix = scene::fix(&scene, progress).await;
            Ok(serde_wasm_bindgen::to_value(&fix)?)
        })
    }

    /// Begins a race. The job gives every `Entrant`, from the winner to the last.
    pub fn race(&self) -> Job {
        let scene = self.scene.clone();
        Job::new(async move |progress| {
            let entrants = scene::race(&scene, progress).await;
            Ok(serde_wasm_bindgen::to_value(&entrants)?)
        })
    }

    /// The lists follow the order of [`theme_parts`].
    #[wasm_bindgen(js_name = setTheme)]
    pub fn set_theme(&mut self, colours: Vec<u32>, words: Vec<String>, optimizers: Vec<String>) {
        let theme = Theme { colours, words, optimizers };
        self.revision += u32::from(theme != self.theme);
        self.theme = theme;
    }

    /// Does a small piece of the work on the basin map and the sweep. Returns whether there was any to do.
    pub fn advance(&mut self) -> bool {
        self.maps.advance()
    }

    pub fn report(&self) -> Result<Ts<SceneReport>, JsValue> {
        to_js(&SceneReport::from(&self.scene))
    }

    pub fn result(&self) -> Result<Ts<RunResult>, JsValue> {
        to_js(&RunResult::from(self.scene.run()))
    }

    /// A point of a run's history. The reader's run is number 0.
    #[wasm_bindgen(js_name = pointAt)]
    pub fn point_at(&self, run: usize, step: usize) -> Result<Ts<Point>, JsValue> {
        to_js(&self.scene.runs[run].point_at(step))
    }

    /// Works a little towards the numbers in the update that leads to `step`, and returns them once it has them.
    #[wasm_bindgen(js_name = replayTo)]
    pub fn replay_to(&mut self, step: usize) -> Result<Option<Ts<Update>>, JsValue> {
        let (problem, step) = (self.scene.problem(), step.max(1));
        self.replay.take_if(|replay| !replay.can_reach(step));
        let replay = self.replay.get_or_insert_with(|| Replay::new(problem));
        replay.advance_to(step, problem.operations_per_step()).map(to_js).transpose()
    }

    /// MathML for a formula as it was understood, and then for each derivative. It is empty for regression.
    pub fn mathml(&self) -> Vec<String> {
        self.printed(Formula::mathml, Formula::derivative_mathml)
    }

    /// The same, as NumPy expressions.
    pub fn python(&self) -> Vec<String> {
        self.printed(Formula::python, Formula::derivative_python)
    }

    fn printed(&self, print: fn(&Formula) -> String, print_derivative: fn(&Formula, usize) -> String) -> Vec<String> {
        let Some(formula) = self.scene.loss().formula() else { return Vec::new() };
        let derivatives = (0..formula.variables().len()).map(|variable| print_derivative(formula, variable));
        [print(formula)].into_iter().chain(derivatives).collect()
    }

    /// The features and then y, in one of the rows that a regression uses.
    pub fn row(&self, index: usize) -> Vec<f64> {
        let Some(features) = self.scene.loss().regression().map(|it| &it.features) else { return Vec::new() };
        features.columns().iter().map(|column| column[features.summary.rows[index] as usize]).collect()
    }

    /// The start that a place in a view stands for. On a basin map, that is the start which coloured its cell.
    #[wasm_bindgen(js_name = startAt)]
    pub fn start_at(&self, view: &str, x: f64, y: f64, grain_x: f64, grain_y: f64) -> Vec<f64> {
        let map = self.maps.basins().filter(|_| View::from_name(view) == Some(View::Basins));
        let of_cell = map.and_then(|map| map.starts.nearest(self.scene.problem(), [x, y]));
        of_cell.unwrap_or_else(|| self.scene.start_at([x, y], [grain_x, grain_y]))
    }

    /// What each run is called.
    pub fn names(&self) -> Vec<String> {
        self.figure(0).names()
    }

    /// Takes the reading of a step of the reader's run, for every view to mark. With no step, it clears the reading.
    #[wasm_bindgen(js_name = readStep)]
    pub fn read_step(&mut self, view: &str, step: Option<usize>) -> Result<Option<Ts<Readout>>, JsValue> {
        self.take_reading(
            View::from_name(view).zip(step).and_then(|(view, step)| self.figure(0).read_step(view, 0, step)),
        )
    }

    pub(super) fn take_reading(&mut self, reading: Option<Reading>) -> Result<Option<Ts<Readout>>, JsValue> {
        self.reading = reading;
        let readout = |it: Reading| Readout { lines: self.figure(0).tell(&it), step: it.step.map(|[_, step]| step) };
        reading.map(|reading| to_js(&readout(reading))).transpose()
    }

    /// Whether the loss's usual frame would do for a run from θ.
    #[wasm_bindgen(js_name = suitsUsualFrame)]
    pub fn suits_usual_frame(&self, theta: &[f64]) -> bool {
        theta.len() == self.scene.loss().dimension() && self.scene.suits_usual_frame(theta)
    }

    #[wasm_bindgen(js_name = liesWithin)]
    pub fn lies_within(&self, x_low: f64, x_high: f64, y_low: f64, y_high: f64) -> bool {
        self.scene.lies_within([Span::new(x_low, x_high), Span::new(y_low, y_high)])
    }

    #[wasm_bindgen(js_name = randomStart)]
    pub fn random_start(&self, seed: u32) -> Vec<f64> {
        self.scene.random_start(seed)
    }

    /// The scene's pictures and a caption, which has a paragraph for each run.
    pub fn svg(&self, width: f64, step: usize, caption: Vec<String>) -> String {
        plot::svg::of_figure(self.figure(step), width, &caption)
    }

    pub(super) fn figure(&self, step: usize) -> Figure<'_> {
        Figure {
            scene: &self.scene,
            maps: &self.maps,
            theme: &self.theme,
            step,
            reading: self.reading,
            is_hurried: false,
        }
    }
}

/// What a theme is made of.
#[apply(exported!)]
pub struct ThemeParts {
    roles: Vec<Role>,
    /// The default for each role, as `0xRRGGBB`.
    colours: Vec<u32>,
    words: Vec<Word>,
    optimizers: Vec<OptimizerName>,
}

#[wasm_bindgen(js_name = themeParts)]
pub fn theme_parts(is_dark: bool) -> Result<Ts<ThemeParts>, JsValue> {
    to_js(&ThemeParts {
        roles: Role::VARIANTS.into(),
        colours: Theme::new(is_dark).colours,
        words: Word::VARIANTS.into(),
        optimizers: OptimizerName::VARIANTS.into(),
    })
}
