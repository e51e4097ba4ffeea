//! The module's calls, which take options and return results.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{
    results::{Basins, Contour, RunResult},
    table::Table,
    to_js,
};
use crate::{
    Point, Run,
    formula::Formula,
    named::{apply, exported},
    options::{Data, Value, kebab_case, link},
    plot::contour,
    problem::{self, Problem},
    scene, work,
};

#[wasm_bindgen]
#[derive(Default)]
pub struct Options(pub(super) crate::Options);

#[wasm_bindgen]
impl Options {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn set(&mut self, name: &str, text: &str) -> Result<(), JsValue> {
        Ok(self.0.set(name, Value::Text(text))?)
    }

    #[wasm_bindgen(js_name = setList)]
    pub fn set_list(&mut self, name: &str, items: Vec<String>) -> Result<(), JsValue> {
        Ok(self.0.set(name, Value::List(&items))?)
    }

    #[wasm_bindgen(js_name = setTable)]
    pub fn set_table(&mut self, table: &Table) {
        self.0.function.data = Some(Data::Loaded(table.0.clone()));
    }
}

#[wasm_bindgen]
pub fn step(options: &Options) -> Result<Ts<Point>, JsValue> {
    to_js(&crate::step(&options.0)?)
}

#[wasm_bindgen]
pub fn run(options: &Options) -> Result<Ts<RunResult>, JsValue> {
    to_js(&RunResult::from(&crate::run(&options.0)?))
}

#[wasm_bindgen]
pub fn basins(options: &Options) -> Result<Ts<Basins>, JsValue> {
    to_js(&Basins::from(&problem::basins(&options.0)?))
}

#[wasm_bindgen]
pub fn contours(heights: &[f64], columns: usize, thresholds: &[f64]) -> Result<Vec<Ts<Contour>>, JsValue> {
    let lines = contour::contours(heights, columns, thresholds);
    lines.iter().map(|line| to_js(&Contour { level: line.level, points: line.points.as_flattened().into() })).collect()
}

/// A run that a script takes one step at a time.
#[wasm_bindgen]
pub struct Descent {
    problem: Problem,
    /// Judging a descent uses it up, so exactly one of these two is there.
    going: Option<crate::Descent>,
    finished: Option<Run>,
}

#[wasm_bindgen]
impl Descent {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &Options) -> Result<Self, JsValue> {
        let problem = Problem::of(&options.0)?;
        Ok(Self { going: Some(problem.descent()), finished: None, problem })
    }

    pub fn step(&mut self) -> Result<Ts<Point>, JsValue> {
        let Some(descent) = &mut self.going else { return to_js(&self.finish().end) };
        descent.step();
        to_js(&self.problem.point_of(descent))
    }

    pub fn run(&mut self) -> Result<Ts<RunResult>, JsValue> {
        to_js(&RunResult::from(self.finish()))
    }

    #[wasm_bindgen(js_name = isOver)]
    pub fn is_over(&self) -> bool {
        self.going.as_ref().is_none_or(crate::Descent::is_over)
    }

    fn finish(&mut self) -> &Run {
        self.finished.get_or_insert_with(|| {
            let descent = self.going.take().expect("a run that has not finished is going");
            work::finish(async |progress| self.problem.finish(descent, progress).await)
        })
    }
}

/// The kebab-case name of an option, however it is spelled.
#[wasm_bindgen(js_name = optionName)]
pub fn option_name(spelling: &str) -> Option<String> {
    kebab_case(spelling)
}

/// The number of variables in a formula, if it can be read.
#[wasm_bindgen(js_name = countVariables)]
pub fn count_variables(formula: &str) -> Option<usize> {
    Formula::parse(formula).ok().map(|formula| formula.variables().len())
}

/// The intercept and slope of the line through two points, rounded to within `grain` of their heights.
#[wasm_bindgen(js_name = lineThrough)]
pub fn line_through(x0: f64, y0: f64, x1: f64, y1: f64, grain: f64) -> Vec<f64> {
    scene::line_through([[x0, y0], [x1, y1]], grain).into()
}

/// Options, each as its name and its text.
#[apply(exported!)]
pub struct Entries(Vec<(String, String)>);

#[wasm_bindgen(js_name = parseLink)]
pub fn parse_link(query: &str) -> Result<Ts<Entries>, JsValue> {
    to_js(&Entries(link::parse(query)))
}

#[wasm_bindgen(js_name = writeLink)]
pub fn write_link(name: &str, text: &str) -> String {
    link::write(name, text)
}
