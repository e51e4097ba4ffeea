//! The only part that knows JavaScript. `www/core.ts` gives these bindings their types.

mod calls;
mod canvas;
mod convert;
mod report;
mod stage;
mod table;

pub use convert::parse_decimal;
use wasm_bindgen::prelude::wasm_bindgen;

/// Sends a panic's message to the console. Without this hook, the browser reports only "unreachable".
#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}
