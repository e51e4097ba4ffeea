//! The only part that knows JavaScript. `www/core.ts` gives these bindings their types.

mod calls;
mod canvas;
mod convert;
mod report;
mod stage;
mod table;

pub use convert::parse_decimal;

/// Smaller and quicker than the default.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
