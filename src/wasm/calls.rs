//! The module's calls: options in, results out.

use js_sys::{Float64Array, Int32Array};
use wasm_bindgen::prelude::*;

use super::{
    convert::{ToJs, array, object},
    report,
    table::Table,
};
use crate::{
    Problem, Run,
    descent::Point,
    named::Named,
    options::{Data, Name, Value, link},
    plot::contour,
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
        self.0.objective.data = Some(Data::Loaded(table.0.clone()));
    }
}

#[wasm_bindgen(unchecked_return_type = "import('../../www/types.ts').Point")]
pub fn step(options: &Options) -> Result<JsValue, JsValue> {
    Ok(crate::step(&options.0)?.to_js())
}

#[wasm_bindgen(unchecked_return_type = "import('../../www/types.ts').Result")]
pub fn run(options: &Options) -> Result<JsValue, JsValue> {
    Ok(crate::run(&options.0)?.to_js())
}

#[wasm_bindgen(unchecked_return_type = "import('../../www/types.ts').Basins")]
pub fn basins(options: &Options) -> Result<JsValue, JsValue> {
    let tally = crate::basins(&options.0)?;
    Ok(object! { minima: report::minima(&tally), labels: JsValue::from(Int32Array::from(&tally.labels[..])) })
}

#[wasm_bindgen(unchecked_return_type = "import('../../www/types.ts').Contour[]")]
pub fn contours(heights: &[f64], columns: usize, thresholds: &[f64]) -> JsValue {
    let lines = contour::contours(heights, columns, thresholds);
    array(
        lines.len(),
        &|index| object! { level: lines[index].level, points: floats(lines[index].points.as_flattened()) },
    )
}

#[wasm_bindgen]
pub struct Descent(crate::Descent);

#[wasm_bindgen]
impl Descent {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &Options) -> Result<Self, JsValue> {
        Ok(Self(crate::Descent::new(&Problem::new(&options.0)?)))
    }

    #[wasm_bindgen(unchecked_return_type = "import('../../www/types.ts').Point")]
    pub fn step(&mut self) -> JsValue {
        self.0.step();
        self.0.point().to_js()
    }

    #[wasm_bindgen(unchecked_return_type = "import('../../www/types.ts').Result")]
    pub fn run(&mut self) -> JsValue {
        self.0.take_steps(usize::MAX);
        self.0.clone().run().to_js()
    }

    #[wasm_bindgen(js_name = isOver)]
    pub fn is_over(&self) -> bool {
        self.0.is_over()
    }
}

/// The kebab-case name of an option, however it is spelled.
#[wasm_bindgen(js_name = optionName)]
pub fn option_name(spelling: &str) -> Option<String> {
    Name::find(spelling).map(|name| name.name().into())
}

#[wasm_bindgen(js_name = parseLink, unchecked_return_type = "[string, string][]")]
pub fn parse_link(query: &str) -> JsValue {
    let options = link::parse(query);
    array(options.len(), &|index| [options[index].0.as_str(), &options[index].1].to_js())
}

#[wasm_bindgen(js_name = writeLink)]
pub fn write_link(name: &str, text: &str) -> String {
    link::write(name, text)
}

/// A copy, which is the caller's to keep.
fn floats(values: &[f64]) -> JsValue {
    Float64Array::from(values).into()
}

impl ToJs for Point {
    fn to_js(&self) -> JsValue {
        object! { theta: self.theta, loss: self.loss, gradient: self.gradient }
    }
}

impl ToJs for Run {
    fn to_js(&self) -> JsValue {
        let (objective, regression) = (&self.problem.objective, self.problem.objective.regression());
        object! {
            verdict: self.verdict.name(),
            steps: self.steps(),
            theta: self.end.theta,
            loss: self.end.loss,
            gradient: self.end.gradient,
            history: object! { theta: floats(&self.history.theta), loss: floats(&self.history.loss) },
            etaLimit: objective.eta_limit(),
            exact: regression.map(|it| it.exact.to_js()),
            rows: regression.map(|it| it.summary.rows.len()),
            skipped: regression.map(|it| it.skipped()),
            minima: self.problem.restarts.as_deref().map(report::minima),
        }
    }
}
