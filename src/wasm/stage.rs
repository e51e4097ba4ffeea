//! One element's scene, with what it keeps from frame to frame.

use wasm_bindgen::prelude::*;

use super::{
    calls::Options,
    convert::{ToJs, array, object},
    report,
};
use crate::{
    Descent, Scene,
    named::Named,
    options::View,
    plot::{
        self, Figure, Theme,
        theme::{Role, Word},
    },
    scene::{self, Surveys},
    span::Span,
};

#[wasm_bindgen]
pub struct Stage {
    pub(super) scene: Scene,
    surveys: Surveys,
    theme: Theme,
    /// Counts the changes that outdate every backdrop.
    pub(super) revision: u32,
    replay: Option<Replay>,
}

/// The reader's run, taken again as far as the arithmetic on show.
struct Replay {
    descent: Descent,
    steps: usize,
    /// The optimizer's velocity and squares before the last step.
    old_memory: [Vec<f64>; 2],
}

#[wasm_bindgen]
impl Stage {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &Options) -> Result<Self, JsValue> {
        let (scene, mut surveys) = (Scene::new(&options.0)?, Surveys::default());
        surveys.follow(&scene);
        Ok(Self { scene, surveys, theme: Theme::new(false), revision: 0, replay: None })
    }

    /// Moves on to new options, or stays as it is and says why.
    pub fn update(&mut self, options: &Options) -> Result<(), JsValue> {
        let mut scene = Scene::after(&options.0, &self.scene.runs)?;
        scene.scatter = self.scene.scatter.filter(|_| std::ptr::eq(scene.objective(), self.scene.objective()));
        self.revision += u32::from(!scene.has_backdrops_of(&self.scene));
        self.surveys.follow(&scene);
        if !std::ptr::eq(scene.run(), self.scene.run()) {
            self.replay = None;
        }
        self.scene = scene;
        Ok(())
    }

    /// `colours` and `words` follow the order of [`theme_parts`].
    #[wasm_bindgen(js_name = setTheme)]
    pub fn set_theme(&mut self, colours: Vec<u32>, words: Vec<String>) {
        let theme = Theme { colours, words };
        self.revision += u32::from(theme != self.theme);
        self.theme = theme;
    }

    /// Holds until the next update.
    #[wasm_bindgen(js_name = setRough)]
    pub fn set_rough(&mut self, is_rough: bool) {
        self.scene.is_rough = is_rough;
    }

    /// Does a small piece of the work on the maps. Returns whether there was any to do.
    pub fn advance(&mut self) -> bool {
        self.surveys.advance()
    }

    #[wasm_bindgen(unchecked_return_type = "import('../../www/report.ts').Report")]
    pub fn report(&self) -> JsValue {
        report::scene(&self.scene)
    }

    #[wasm_bindgen(unchecked_return_type = "import('../../www/types.ts').Result")]
    pub fn result(&self) -> JsValue {
        self.scene.run().to_js()
    }

    /// A point of a run's history.
    #[wasm_bindgen(js_name = pointAt, unchecked_return_type = "import('../../www/types.ts').Point")]
    pub fn point_at(&self, run: usize, step: usize) -> JsValue {
        self.scene.runs.get(run).map(|run| run.point_at(step)).to_js()
    }

    /// The numbers in the update that leads to `step`, which is 1 or more.
    #[wasm_bindgen(unchecked_return_type = "import('../../www/report.ts').Workings")]
    pub fn workings(&mut self, step: usize) -> JsValue {
        let problem = self.scene.problem();
        let afresh = || Replay { descent: Descent::new(problem), steps: 0, old_memory: Default::default() };
        let kept = self.replay.take().filter(|replay| replay.steps <= step);
        let Replay { descent, steps, old_memory } = self.replay.insert(kept.unwrap_or_else(afresh));
        if *steps < step {
            descent.take_steps(step - 1 - *steps);
            let [_, _, velocity, squares, _] = descent.workings();
            (*steps, *old_memory) = (step, [velocity, squares]);
            descent.advance();
        }
        let [from, gradient, velocity, squares, to] = descent.workings();
        object! {
            from: from,
            gradient: gradient,
            oldVelocity: old_memory[0],
            oldSquares: old_memory[1],
            velocity: velocity,
            squares: squares,
            to: to,
            eta: problem.eta * problem.method.rate_share(step.saturating_sub(1)),
        }
    }

    /// MathML for a formula as it was understood, then for each derivative. Empty for regression.
    pub fn mathml(&self) -> Vec<String> {
        let Some(formula) = self.scene.objective().formula() else { return Vec::new() };
        let derivatives = (0..formula.variables().len()).map(|variable| formula.derivative_mathml(variable));
        [formula.mathml()].into_iter().chain(derivatives).collect()
    }

    /// NumPy for a formula, then for each derivative. Empty for regression.
    pub fn python(&self) -> Vec<String> {
        let Some(formula) = self.scene.objective().formula() else { return Vec::new() };
        let derivatives = (0..formula.variables().len()).map(|variable| formula.derivative_python(variable));
        [formula.python()].into_iter().chain(derivatives).collect()
    }

    /// The features and then y in one of the rows that a regression uses.
    #[wasm_bindgen(unchecked_return_type = "number[]")]
    pub fn row(&self, index: usize) -> JsValue {
        let Some(regression) = self.scene.objective().regression() else { return JsValue::UNDEFINED };
        let columns = regression.columns();
        array(columns.len(), &|column| columns[column][regression.summary.rows[index] as usize].to_js())
    }

    /// The start that a place in a view stands for. On a basin map, that is the start which coloured its cell.
    #[wasm_bindgen(js_name = startAt, unchecked_return_type = "number[]")]
    pub fn start_at(&self, view: &str, x: f64, y: f64, grain_x: f64, grain_y: f64) -> JsValue {
        let map = View::from_name(view).and_then(|view| self.surveys.tally(view));
        let of_cell = map.and_then(|tally| tally.starts.nearest(self.scene.problem(), [x, y]));
        of_cell.unwrap_or_else(|| self.scene.start_at([x, y], [grain_x, grain_y])).to_js()
    }

    #[wasm_bindgen(js_name = liesWithin)]
    pub fn lies_within(&self, x_low: f64, x_high: f64, y_low: f64, y_high: f64) -> bool {
        self.scene.lies_within([Span::new(x_low, x_high), Span::new(y_low, y_high)])
    }

    #[wasm_bindgen(js_name = randomStart, unchecked_return_type = "number[]")]
    pub fn random_start(&self, seed: u32) -> JsValue {
        self.scene.random_start(seed).to_js()
    }

    /// Changes to the options that mend the run.
    #[wasm_bindgen(unchecked_return_type = "[string, string][] | undefined")]
    pub fn remedy(&self) -> JsValue {
        let pairs = |changes: Vec<(&str, String)>| array(changes.len(), &|i| [changes[i].0, &changes[i].1].to_js());
        scene::remedy(&self.scene).map(pairs).to_js()
    }

    #[wasm_bindgen(unchecked_return_type = "{ optimizer: string, eta: number }[]")]
    pub fn race(&self) -> JsValue {
        let entrants = scene::race(&self.scene.options, self.scene.problem());
        array(entrants.len(), &|index| object! { optimizer: entrants[index].0.name(), eta: entrants[index].1 })
    }

    /// The scene's pictures and a caption, which has a paragraph for each run.
    pub fn svg(&self, width: f64, step: usize, caption: Vec<String>) -> String {
        plot::svg::of_figure(self.figure(step), width, &caption)
    }
}

impl Stage {
    pub(super) fn figure(&self, step: usize) -> Figure<'_> {
        Figure { scene: &self.scene, surveys: &self.surveys, theme: &self.theme, step }
    }
}

/// The names and default values of a theme's colours, and its words in English.
#[wasm_bindgen(js_name = themeParts, unchecked_return_type = "{ roles: string[], colours: number[], words: string[] }")]
pub fn theme_parts(is_dark: bool) -> JsValue {
    object! { roles: Role::NAMES, colours: Theme::new(is_dark).colours, words: Word::NAMES }
}
