//! Long work, which the page advances between frames.

use wasm_bindgen::prelude::*;

use crate::work::{self, Progress};

/// Work that has begun. To cancel it, free it.
#[wasm_bindgen]
pub struct Job {
    work: work::Job<Result<JsValue, JsValue>>,
    result: Option<JsValue>,
}

impl Job {
    pub(super) fn new(work: impl AsyncFnOnce(&Progress) -> Result<JsValue, JsValue> + 'static) -> Self {
        Self { work: work::Job::new(work), result: None }
    }
}

#[wasm_bindgen]
impl Job {
    /// Works for well under a millisecond, and returns whether any work is left. It throws if the input is refused.
    pub fn advance(&mut self) -> Result<bool, JsValue> {
        if self.result.is_none()
            && let Some(ending) = self.work.advance()
        {
            self.result = Some(ending.as_ref().map_or(JsValue::UNDEFINED, JsValue::clone));
            ending?;
        }
        Ok(self.result.is_none())
    }

    /// The fraction of the work that is done, from 0 to 1.
    #[wasm_bindgen(getter)]
    pub fn done(&self) -> f64 {
        self.work.done()
    }

    /// What the work gave, once none is left. The call that began it says what type that is.
    #[wasm_bindgen(getter)]
    pub fn result(&self) -> Result<JsValue, JsError> {
        self.result.clone().ok_or_else(|| JsError::new("The work is not finished."))
    }
}
