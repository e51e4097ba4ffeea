//! What the module's calls return and throw.

use js_sys::{Float64Array, Int32Array};
use wasm_bindgen::JsValue;

use super::to_js;
use crate::{
    Error, Fault, Run, Verdict,
    named::{apply, exported},
    problem::Multistart,
};

/// A finished run.
#[apply(exported!)]
pub struct RunResult {
    /// How it ended.
    verdict: Verdict,
    /// The number of updates in the history.
    steps: usize,
    /// θ at the end.
    theta: Vec<f64>,
    /// J at the end.
    loss: f64,
    /// ∇J at the end.
    gradient: Vec<f64>,
    history: History,
    /// On a bowl: the rate above which plain descent diverges.
    #[serde(skip_serializing_if = "Option::is_none")]
    eta_limit: Option<f64>,
    /// Regression: the least-squares θ.
    #[serde(skip_serializing_if = "Option::is_none")]
    exact: Option<Vec<f64>>,
    /// Regression: the rows used.
    #[serde(skip_serializing_if = "Option::is_none")]
    rows: Option<usize>,
    /// Regression: the rows left out because a chosen cell is missing.
    #[serde(skip_serializing_if = "Option::is_none")]
    skipped: Option<usize>,
    /// With `restarts`: the minima that they found.
    #[serde(skip_serializing_if = "Option::is_none")]
    minima: Option<Vec<Minimum>>,
}

/// The start and every step, with θ's components side by side.
#[apply(exported!)]
pub struct History {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    theta: Float64Array,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    loss: Float64Array,
}

impl From<&Run> for RunResult {
    fn from(run: &Run) -> Self {
        let regression = run.problem.loss.regression();
        Self {
            verdict: run.verdict,
            steps: run.steps(),
            theta: run.end.theta.clone(),
            loss: run.end.loss,
            gradient: run.end.gradient.clone(),
            history: History { theta: run.history.theta[..].into(), loss: run.history.loss[..].into() },
            eta_limit: run.problem.eta_limit(),
            exact: regression.map(|it| it.exact().into()),
            rows: regression.map(|it| it.model.rows()),
            skipped: regression.map(|it| it.features.skipped()),
            minima: run.problem.restarts.as_deref().map(minima),
        }
    }
}

/// A minimum that some of many runs reached.
#[apply(exported!)]
pub struct Minimum {
    theta: Vec<f64>,
    loss: f64,
    /// The fraction of all the starts that reached it.
    share: f64,
}

pub fn minima(many: &Multistart) -> Vec<Minimum> {
    let share = |count: usize| count as f64 / many.arrivals.len() as f64;
    let basins = many.basins.iter();
    basins
        .map(|it| Minimum { theta: it.minimum.theta.clone(), loss: it.minimum.loss, share: share(it.count) })
        .collect()
}

/// Where the run from each cell of a grid went.
#[apply(exported!)]
pub struct Basins {
    minima: Vec<Minimum>,
    /// For each cell, row by row from the low corner: an index into `minima`, or −1.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    labels: Int32Array,
}

impl From<&Multistart> for Basins {
    fn from(many: &Multistart) -> Self {
        let labels: Vec<i32> = many.arrivals.iter().map(|it| it.basin.map_or(-1, |basin| basin as i32)).collect();
        Self { minima: minima(many), labels: labels[..].into() }
    }
}

/// A contour line.
#[apply(exported!)]
pub struct Contour {
    /// The index of its threshold.
    pub(super) level: usize,
    /// x and y side by side, where (0, 0) is the first height and (1, 0) is the next.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    pub(super) points: Float64Array,
}

/// Why an input was refused, as data.
#[apply(exported!)]
pub struct Refusal {
    /// The option at fault.
    option: String,
    /// A fixed key, such as `not-a-number`.
    cause: Fault,
    /// What fills the blanks of the cause's sentence.
    details: Vec<String>,
    /// The characters at fault in the option's text: the first, and the one after the last.
    #[serde(skip_serializing_if = "Option::is_none")]
    place: Option<[usize; 2]>,
}

impl From<Error> for Refusal {
    fn from(Error { option, cause, details, place }: Error) -> Self {
        Self { option, cause, details, place: place.map(|place| [place.start, place.end]) }
    }
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        to_js(&Refusal::from(error)).map_or_else(|failure| failure, Self::from)
    }
}
