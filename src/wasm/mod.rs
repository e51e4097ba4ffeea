//! The only part that knows JavaScript. The TypeScript types of all that passes through here are generated from Rust.

mod calls;
mod canvas;
mod job;
mod live_scene;
mod report;
mod results;
mod table;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Sends a panic's message to the console. Without this hook, the browser reports only "unreachable".
#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}

/// A value as a plain JavaScript object.
///
/// An export must return such an object in a `Result`. Node 20 can crash when it optimises a call that returns one bare.
fn to_js<T: Tsify + Serialize>(value: &T) -> Result<Ts<T>, JsValue> {
    Ok(Ts::new_unchecked(serde_wasm_bindgen::to_value(value)?))
}
